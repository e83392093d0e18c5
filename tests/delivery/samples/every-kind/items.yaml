- id: two-parts
  skills: [number]
  text: |
    <img src=x onerror="document.title='injected'"> A table shows a sequence.

    $$\begin{array}{c|c|c|c} n & 1 & 2 & 3 \\ \hline u_n & \frac{1}{2} & \frac{3}{4} & 1 \end{array}$$
  parts:
    - text: Find $u_4$.
      before: $u_4 =$
      answer: 5/4
      form: lowest-terms
    - text: Simplify $3x^2 + \sqrt{4}\,x - 7 + 2x^2 - \left(\frac{6}{2}\right)x + 11 - \log_2 8 + \sin 0$.
      kind: expression
      answer: 5*x^2 - x + 1
      form: simplified
  solution: Each term is $\frac{1}{4}$ more than the last, which the secret phrase quokka confirms.
- id: word
  skills: [number]
  text: What kind of triangle is this?
  diagram:
    kind: triangle
    sides: 5 as 5 cm; 5 as 5 cm; 6 as 6 cm
  kind: word
  answer: isosceles
- id: one-choice
  skills: [graphs]
  text: Which describes the curve $f$?
  plot:
    curves:
      - y: x^2 - 3
        label: $f$
  choices:
    - text: $y = x^2 - 3$
      right: yes
    - $y = x^2 + 3$
    - $y = \frac{3}{x}$
- id: several-choices
  skills: [number]
  kind: multiple
  text: Which are less than $0.\overline{3}$?
  choices:
    - text: $\frac{1}{4}$
      right: yes
    - text: $30\%$
      right: yes
    - $\sqrt[3]{8}$
- id: order
  skills: [number]
  text: Start with the smallest.
  order: ['$\frac{1}{5}$', $0.3$, '$\frac{1}{2}$', $75\%$]
- id: match
  skills: [number]
  text: Match each power with its value.
  pairs: [[$2^3$, $8$], [$3^2$, $9$], ['$4^{-1}$', '$\frac{1}{4}$']]
  extra: [$6$]
- id: points
  skills: [graphs]
  kind: draw-points
  text: Plot $(1, 2)$ and $(-3, 4)$.
  answer: (1, 2); (-3, 4)
- id: line
  skills: [graphs]
  kind: draw-line
  text: Draw $y = 2x - 1$.
  answer: 2*x - 1
- id: parabola
  skills: [graphs]
  kind: draw-parabola
  text: Draw $y = (x - 1)^2 - 2$.
  answer: (x-1)^2 - 2
