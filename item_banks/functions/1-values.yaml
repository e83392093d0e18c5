- id: value-of-a-function
  hint: Replace every $x$ in the formula with the input.
  skills: [values]
  difficulty: 1
  numbers:
    a: 2..6
    b: 1..9
    k: 2..6
  where: (k+b)/a != a*k - b
  text: Let $f(x) = <<a*x-b>>$. Find $f(<<k>>)$.
  answer: a*k - b
  wrong:
    - answer: (k+b)/a
      misconception: Swaps the input and the output
  solution: 'Put $<<k>>$ in place of $x$: $f(<<k>>) = <<a>> \times <<k>> - <<b>> = <<a*k-b>>$.'

- id: value-at-a-negative-input
  hint: Put the number in brackets when you substitute it, and leave adding until last.
  skills: [values]
  difficulty: 3
  numbers:
    a: 2..6
    b: 1..9
    k: -5..-2
  text: Let $f(x) = x^2 - <<a>>x + <<b>>$. Find $f(<<k>>)$.
  answer: k^2 - a*k + b
  points: 2
  wrong:
    - answer: -k^2 - a*k + b
      misconception: Makes the square of a negative number negative
    - answer: k^2 + a*k + b
      misconception: Loses a sign when substituting a negative number
  solution: |
    $f(<<k>>) = <<k>>^2 - <<a>> \times <<k>> + <<b>> = <<k^2>> + <<-a*k>> + <<b>> = <<k^2-a*k+b>>$.

- id: four-quick-values
  hint: Replace every $x$ in the formula with the input.
  skills: [values]
  difficulty: 2
  numbers:
    a: 2..5
    b: 2..7
    k: 2..4
  text: Let $f(x) = <<a>>x^2 - <<b>>$. Find each value.
  parts:
    - text: $f(0)$
      answer: -b
    - text: $f(<<k>>)$
      answer: a*k^2 - b
      wrong:
        - answer: (a*k)^2 - b
          misconception: Squares the coefficient as well
    - text: $f(-1)$
      answer: a - b
      wrong:
        - answer: -a - b
          misconception: Makes the square of a negative number negative
    - text: $f\left(\frac{1}{2}\right)$
      answer: a/4 - b
      wrong:
        - answer: a/2 - b
          misconception: Squares only the numerator of a fraction
  solution: |
    Square first, then multiply by $<<a>>$ and subtract $<<b>>$. The squares are $0$, $<<k^2>>$, $1$
    and $\frac{1}{4}$, so the values are $<<-b>>$, $<<a*k^2-b>>$, $<<a-b>>$ and $<<a/4-b>>$.

- id: input-from-output
  hint: Set the formula equal to the value, and solve.
  skills: [values]
  difficulty: 3
  numbers:
    a: 2..6
    b: 2..12
    k: -6..-2
  where: a*k + b != k
  text: Let $f(x) = <<a*x+b>>$. For which $x$ is the value of the function $<<a*k+b>>$?
  answer: k
  before: $x =$
  wrong:
    - answer: a*(a*k+b) + b
      misconception: Swaps the input and the output
  solution: Solve $<<a*x+b>> = <<a*k+b>>$. This gives $<<a>>x = <<a*k>>$, so $x = <<k>>$.

- id: points-on-a-curve
  hint: Substitute each point's $x$, and compare the result with its $y$.
  skills: [values]
  difficulty: 3
  numbers:
    a: 2..5
    j: 2..3
  text: Tick every point that lies on the graph of $y = x^3 - <<a>>$.
  kind: multiple
  choices:
    - text: $(<<j>>, <<j^3-a>>)$
      right: yes
    - text: $(-1, <<-1-a>>)$
      right: yes
    - text: $(<<-a>>, 0)$
      misconception: Swaps the input and the output
    - text: $(<<-j>>, <<j^3-a>>)$
      misconception: Makes the cube of a negative number positive
    - text: $(1, <<3-a>>)$
      misconception: Multiplies by the exponent
  solution: |
    A point is on the graph when its first coordinate gives its second.
    $<<j>>^3 - <<a>> = <<j^3-a>>$ and $(-1)^3 - <<a>> = <<-1-a>>$. The other three fail this test.

- id: parameter-from-a-point
  hint: Substitute the values that you know, then solve for the letter that is left.
  skills: [values]
  difficulty: 3
  numbers:
    j: 2..5
    k: 2..6
    b: 1..5
  where: j != k + b
  text: |
    The graph of $y = \frac{c}{x} + <<b>>$ passes through the point $(<<j>>, <<k+b>>)$. Find $c$.
  answer: j*k
  before: $c =$
  wrong:
    - answer: (j-b)*(k+b)
      misconception: Swaps the input and the output
  solution: |
    Substitute the point: $<<k+b>> = \frac{c}{<<j>>} + <<b>>$. So $\frac{c}{<<j>>} = <<k>>$ and
    $c = <<j*k>>$.

- id: piecewise-values
  hint: Decide first which condition the input meets.
  skills: [values]
  difficulty: 3
  numbers:
    k: 1..3
    a: 2..5
    b: 1..6
  where: a*k + b != k^2
  text: |
    $$f(x) = \begin{cases} <<a*x+b>> & \text{if } x < <<k>> \\ x^2 & \text{if } x \ge <<k>> \end{cases}$$
  parts:
    - text: Find $f(-2)$.
      answer: b - 2*a
      points: 2
      wrong:
        - answer: 4
          misconception: Uses the wrong piece of the definition
    - text: Find $f(<<k>>)$.
      answer: k^2
      points: 2
      wrong:
        - answer: a*k + b
          misconception: Uses the wrong piece of the definition
  solution: |
    $-2$ is less than $<<k>>$, so the first line gives $<<a>> \times (-2) + <<b>> = <<b-2*a>>$. The
    second line includes $<<k>>$ itself, and gives $<<k>>^2 = <<k^2>>$.

- id: function-of-a-function
  hint: Start with the inner function.
  skills: [values]
  difficulty: 4
  numbers:
    a: 2..4
    b: 1..5
    c: 1..6
    k: 2..4
  text: Let $f(x) = <<a*x+b>>$ and $g(x) = x^2 - <<c>>$. Find $f(g(<<k>>))$.
  answer: a*(k^2-c) + b
  wrong:
    - answer: (a*k+b)^2 - c
      misconception: Applies the functions in the wrong order
    - answer: (a*k+b)*(k^2-c)
      misconception: Multiplies the functions instead of composing them
  solution: |
    Work from the inside: $g(<<k>>) = <<k^2-c>>$. Then
    $f(<<k^2-c>>) = <<a>> \times <<k^2-c>> + <<b>> = <<a*(k^2-c)+b>>$.

- id: expression-as-input
  hint: Replace every $x$ in the formula with the input.
  skills: [values]
  difficulty: 5
  numbers:
    a: 2..6
    k: 1..4
  where:
    - 2*k != a
    - k != a
  text: |
    Let $f(x) = x^2 - <<a>>x$. Write $f(t + <<k>>)$ as an expression in $t$, with no brackets and
    with like terms collected.
  kind: expression
  answer: t^2 + (2*k-a)*t + k^2 - a*k
  form: expanded
  wrong:
    - answer: t^2 - a*t + k
      misconception: Adds to the output instead of the input
    - answer: t^2 + k^2 - a*t - a*k
      misconception: Squares a sum term by term
  solution: 'Replace every $x$: $(t + <<k>>)^2 - <<a>>(t + <<k>>) = <<t^2+(2*k-a)*t+k^2-a*k>>$.'

- id: values-from-a-table
  skills: [values]
  difficulty: 2
  numbers:
    a: 3..4
    b: 5..9
    c: -4..-1
  text: |
    The table defines a function.
    $$\begin{array}{c|c|c|c|c} x & 1 & 2 & 3 & 4 \\ \hline f(x) & <<a>> & <<b>> & <<c>> & 2 \end{array}$$
    Find $f(2) - f(3)$.
  answer: b - c
  wrong:
    - answer: 4 - c
      misconception: Swaps the input and the output
    - answer: b + c
      misconception: Loses a sign when substituting a negative number
  solution: |
    Below $2$ stands $<<b>>$, and below $3$ stands $<<c>>$. So
    $f(2) - f(3) = <<b>> - <<c:bracket>> = <<b-c>>$.

- id: meaning-of-a-value
  skills: [values]
  difficulty: 2
  numbers:
    a: 3..9
    b: 12..25
  text: |
    A candle is $f(t)$ centimetres tall after burning for $t$ hours. What does $f(<<a>>) = <<b>>$
    say?
  choices:
    - text: After <<a>> hours it is <<b>> cm tall.
      right: yes
    - text: After <<b>> hours it is <<a>> cm tall.
      misconception: Swaps the input and the output
    - text: It burns down by <<b>> cm every <<a>> hours.
      misconception: Reads a value as a rate of change
    - text: It has lost <<b>> cm after <<a>> hours.
      misconception: Reads a value as a change
  solution: |
    The number in the brackets is the input, the time. The number after the equals sign is the
    output, the height.

- id: plot-three-values
  hint: Replace every $x$ in the formula with the input.
  skills: [values]
  difficulty: 3
  numbers:
    a: [4, -4]
    b: -1..1
  text: |
    Let $f(x) = <<a/x+b>>$. Place the three points of its graph at which $x$ is $-2$, $1$ and $4$.
  kind: draw-points
  answer: (-2, b - a/2); (1, a + b); (4, a/4 + b)
  points: 2
  solution: |
    $f(-2) = <<b-a/2>>$, $f(1) = <<a+b>>$ and $f(4) = <<a/4+b>>$. Each point lies at that height
    above or below its $x$.

- problem: root-function
  numbers:
    a: 2..3
    k: 3..5
    j: 2..4
    b: k^2 - a*j
  where: b > 0
  text: Let $f(x) = \sqrt{<<a*x+b>>}$.
  items:
    - id: root-function-value
      hint: Replace every $x$ in the formula with the input.
      skills: [values]
      difficulty: 2
      text: Find $f(<<j>>)$.
      answer: k
      points: 2
      wrong:
        - answer: k^2
          misconception: Leaves out the square root
      solution: $f(<<j>>) = \sqrt{<<a>> \times <<j>> + <<b>>} = \sqrt{<<k^2>>} = <<k>>$.
    - id: root-function-domain
      hint: A denominator cannot be zero, and a square root needs a number that is not negative.
      skills: [properties]
      difficulty: 3
      text: Find the largest possible domain of the function.
      kind: interval
      answer: '[-b/a, inf)'
      letters: x
      points: 2
      wrong:
        - answer: (-b/a, inf)
          misconception: Leaves out a boundary that belongs
          points: 1
        - answer: '[0, inf)'
          misconception: Requires x itself to be positive under a root
      solution: A square root needs $<<a*x+b>> \ge 0$, so $x \ge <<-b/a>>$.

- id: crossing-the-y-axis
  hint: What is $x$ at every point of the $y$-axis?
  skills: [values]
  difficulty: 3
  numbers:
    a: 2..5
    k: 2..4
    c: -4..4 except 0, 1
  text: |
    Find the point at which the graph of $y = \frac{<<a*x+k*c>>}{x + <<k>>}$ meets the $y$-axis.
  kind: point
  answer: (0, c)
  wrong:
    - answer: (c, 0)
      misconception: Swaps the coordinates
    - answer: (-k*c/a, 0)
      misconception: Confuses the two intercepts
  solution: |
    On the $y$-axis $x = 0$, so $y = \frac{<<k*c>>}{<<k>>} = <<c>>$. The point is $(0, <<c>>)$.

- id: two-inputs-one-output
  hint: Set the formula equal to the value, and solve.
  skills: [values]
  difficulty: 4
  numbers:
    h: -4..4 except 0
    k: 2..6
    b: 1..5
  text: |
    Let $f(x) = |<<x-h>>| + <<b>>$. Find every $x$ at which the function has the value $<<k+b>>$.
  kind: set
  answer: '{h - k, h + k}'
  letters: x
  points: 2
  wrong:
    - answer: '{h + k}'
      misconception: Finds only one of two solutions
      points: 1
  solution: |
    $|<<x-h>>| = <<k>>$, so $<<x-h>>$ is $<<k>>$ or $<<-k>>$. That gives $x = <<h+k>>$ or
    $x = <<h-k>>$.

- id: rule-that-steps
  title: Working back through a recurrence
  skills: [values]
  difficulty: 5
  numbers:
    a: 2..3
    b: 1..4
    c: 3..6
  where: a*c - b != c
  text: |
    A function satisfies $f(n + 1) = <<a>>f(n) - <<b>>$ for every whole number $n$. Also
    $f(3) = <<a*(a*c-b)-b>>$. Find $f(1)$.
  answer: c
  wrong:
    - answer: a*c - b
      misconception: Stops one step early
  solution: |
    Go backwards by adding $<<b>>$ and dividing by $<<a>>$. This gives $f(2) = <<a*c-b>>$ and then
    $f(1) = <<c>>$.
