- id: number-not-in-the-domain
  hint: A denominator cannot be zero, and a square root needs a number that is not negative.
  skills: [properties]
  difficulty: 1
  numbers:
    a: 1..9
    b: 2..9
  where: a != b
  text: Which real number is not in the domain of $f(x) = \frac{<<a>>}{x + <<b>>}$?
  answer: -b
  wrong:
    - answer: b
      misconception: Moves a number across without changing its sign
    - answer: 0
      misconception: Always leaves out 0 when there is a fraction
  solution: Division by zero has no value, and $x + <<b>> = 0$ when $x = <<-b>>$.

- id: domain-with-two-conditions
  hint: A denominator cannot be zero, and a square root needs a number that is not negative.
  skills: [properties]
  difficulty: 5
  numbers:
    a: 3..8
    b: -4..a-2 except 0
  text: Find the largest possible domain of $f(x) = \frac{\sqrt{<<a>> - x}}{<<x-b>>}$.
  kind: interval
  answer: (-inf, b) U (b, a]
  letters: x
  points: 3
  wrong:
    - answer: (-inf, a]
      misconception: Forgets that a denominator cannot be zero
      points: 1
    - answer: (-inf, b) U (b, a)
      misconception: Leaves out a boundary that belongs
      points: 2
  solution: |
    The root needs $x \le <<a>>$ and the denominator needs $x \ne <<b>>$. So $x < <<b>>$ or
    $<<b>> < x \le <<a>>$.

- id: range-of-an-absolute-value
  skills: [properties]
  difficulty: 3
  numbers:
    h: 1..5
    k: -6..6 except 0
  where: abs(k) != h
  text: Find the range (the set of all values) of $f(x) = <<k>> - |x - <<h>>|$.
  kind: interval
  answer: (-inf, k]
  letters: y, x
  wrong:
    - answer: '[k, inf)'
      misconception: Overlooks a reflection
    - answer: (-inf, k)
      misconception: Leaves out a boundary that belongs
  solution: |
    An absolute value is $0$ or more, and can be as large as we like. So the function takes the
    value $<<k>>$ and everything below it.

- id: even-functions
  hint: An even function has $f(-x) = f(x)$, and an odd one has $f(-x) = -f(x)$.
  skills: [properties]
  difficulty: 3
  numbers:
    a: 2..5
    b: 1..7
  text: Tick every function that is even.
  kind: multiple
  choices:
    - text: $y = <<a>>x^4 - <<b>>$
      right: yes
    - text: $y = |x| + <<b>>$
      right: yes
    - text: $y = \frac{<<b>>}{x^2 + 1}$
      right: yes
    - text: $y = x^2 + <<2*a>>x$
      misconception: Judges by the highest power or by even coefficients
    - text: $y = <<2*a>>x^3$
      misconception: Confuses even and odd functions
    - text: $y = |x + <<b>>|$
      misconception: Takes any symmetric graph to be even
  solution: |
    An even function keeps its value when $x$ is replaced by $-x$. That holds for
    $<<a>>x^4 - <<b>>$, for $|x| + <<b>>$ and for $\frac{<<b>>}{x^2 + 1}$ only.

- id: value-of-an-odd-function
  hint: An even function has $f(-x) = f(x)$, and an odd one has $f(-x) = -f(x)$.
  skills: [properties]
  difficulty: 3
  numbers:
    a: 2..6
    b: 2..9
    c: 1..9
  where: b != c
  text: |
    The function $f$ is odd and the function $g$ is even. Also $f(<<a>>) = <<b>>$ and
    $g(<<a>>) = <<c>>$. Find $f(<<-a>>) + g(<<-a>>)$.
  answer: c - b
  wrong:
    - answer: b - c
      misconception: Confuses even and odd functions
    - answer: -b - c
      misconception: Changes the sign of every value with the sign of x
  solution: |
    An odd function changes sign, so $f(<<-a>>) = <<-b>>$. An even one does not, so
    $g(<<-a>>) = <<c>>$. The sum is $<<c-b>>$.

- id: value-of-a-periodic-function
  hint: Taking a whole period from the input does not change the value.
  skills: [properties]
  difficulty: 3
  numbers:
    p: 4..7
    k: 3..6
    a: 2..9
    b: -9..-2
    c: 11..15
    j: 1..3
  text: |
    A function has the period $<<p>>$. Also $f(1) = <<a>>$, $f(2) = <<b>>$ and $f(3) = <<c>>$. Find
    $f(<<k*p+j>>)$.
  answer: if(j = 1, a, if(j = 2, b, c))
  solution: |
    The values repeat every $<<p>>$, and $<<k*p+j>> = <<k>> \times <<p>> + <<j>>$. So
    $f(<<k*p+j>>) = f(<<j>>) = <<if(j = 1, a, if(j = 2, b, c))>>$.

- id: order-from-decreasing
  skills: [properties]
  difficulty: 2
  numbers:
    a: -6..-2
    b: 1..4
    c: b+1..9
  text: A function $f$ is decreasing on all real numbers. Which of these values is the greatest?
  choices:
    - text: $f(<<a>>)$
      right: yes
    - text: $f(<<c>>)$
      misconception: Confuses increasing and decreasing
    - $f(0)$
    - $f(<<b>>)$
  solution: |
    A decreasing function has greater values further to the left. The smallest input is $<<a>>$, so
    $f(<<a>>)$ is the greatest.

- id: shifted-formula
  hint: A change to the input moves the graph sideways. A change to the output acts up or down.
  skills: [properties]
  difficulty: 3
  numbers:
    h: 2..6
    k: 1..7
  where: h != k
  text: |
    The graph of $y = \sqrt{x}$ is moved $<<h>>$ units to the right and $<<k>>$ down. Write the
    formula of the new graph.
  kind: expression
  answer: sqrt(x - h) - k
  before: $y =$
  points: 2
  wrong:
    - answer: sqrt(x + h) - k
      misconception: Shifts the wrong way along the x-axis
      points: 1
    - answer: sqrt(x - k) + h
      misconception: Swaps the horizontal and the vertical shift
  solution: |
    A move to the right replaces $x$ by $x - <<h>>$. A move down subtracts $<<k>>$ from the value.
    So $y = \sqrt{x - <<h>>} - <<k>>$.

- id: image-of-a-point
  hint: A change to the input moves the graph sideways. A change to the output acts up or down.
  skills: [properties]
  difficulty: 4
  numbers:
    p: -4..4 except 0
    q: 2..5
    a: 2..3
    h: 1..4
    k: 1..5
  text: |
    The graph of $y = f(x)$ has its only peak at $(<<p>>, <<q>>)$. Where is the peak of
    $y = <<a>>f(x + <<h>>) - <<k>>$?
  kind: point
  answer: (p - h, a*q - k)
  wrong:
    - answer: (p + h, a*q - k)
      misconception: Shifts the wrong way along the x-axis
    - answer: (p - h, a*(q - k))
      misconception: Shifts before stretching
  solution: |
    The input $x + <<h>>$ equals $<<p>>$ when $x = <<p-h>>$. The value there is
    $<<a>> \times <<q>> - <<k>> = <<a*q-k>>$.

- id: inverse-of-a-linear-function
  hint: An inverse swaps $x$ and $y$.
  skills: [properties]
  difficulty: 3
  numbers:
    a: 2..6
    b: 1..9
  text: Find the inverse of the function $f(x) = <<a*x-b>>$.
  kind: expression
  answer: (x + b)/a
  before: $f^{-1}(x) =$
  points: 2
  wrong:
    - answer: 1/(a*x - b)
      misconception: Takes the reciprocal for the inverse
    - answer: x/a + b
      misconception: Undoes the operations in the wrong order
  solution: |
    The function multiplies by $<<a>>$ and then subtracts $<<b>>$. The inverse adds $<<b>>$ and then
    divides by $<<a>>$: $\frac{x + <<b>>}{<<a>>}$.

- id: which-have-an-inverse
  skills: [properties]
  difficulty: 4
  numbers:
    a: 2..6
    b: 1..7
  text: |
    Each function is defined for all real numbers. Tick every one that is one-to-one, and so has an
    inverse.
  kind: multiple
  choices:
    - text: $y = x^3 + <<b>>$
      right: yes
    - text: $y = <<b>> - <<a>>x$
      right: yes
    - text: $y = x^2 - <<a>>$
      misconception: Overlooks that two inputs share a value
    - text: $y = |x - <<b>>|$
      misconception: Overlooks that two inputs share a value
    - $y = <<a>>$
  solution: |
    A one-to-one function never takes a value twice. The cubic always rises and the sloping line
    always falls. Each of the others repeats values.

- problem: hyperbola
  numbers:
    a: 1..5
    h: -4..4 except 0
    k: -4..4 except 0
  where: abs(h) != abs(k)
  text: Let $f(x) = \frac{<<a>>}{<<x-h>>} + <<k>>$.
  items:
    - id: hyperbola-vertical-asymptote
      skills: [properties]
      difficulty: 3
      text: Draw the vertical asymptote of its graph.
      kind: draw-line
      answer: x = h
      points: 2
      wrong:
        - answer: x = -h
          misconception: Shifts the wrong way along the x-axis
      solution: The denominator is zero at $x = <<h>>$, and the values grow without bound near it.
    - id: hyperbola-missing-value
      skills: [properties]
      difficulty: 4
      text: Which real number is not a value of the function?
      answer: k
      points: 2
      wrong:
        - answer: h
          misconception: Confuses the domain and the range
        - answer: 0
          misconception: Overlooks a vertical shift
      solution: |
        The fraction can take any value but $0$. So the function takes any value but $<<k>>$.

- id: which-rule-is-a-function
  skills: [properties]
  difficulty: 2
  numbers:
    a: 1..3
    b: 4..6
    c: 7..9
  text: |
    Each list gives all the pairs $(x, y)$ of a relation. In which is $y$ not a function of $x$?
  choices:
    - text: $(<<a>>, <<b>>)$, $(<<b>>, <<c>>)$, $(<<a>>, <<c>>)$
      right: yes
    - text: $(<<a>>, <<c>>)$, $(<<b>>, <<c>>)$, $(<<c>>, <<c>>)$
      misconception: Thinks that a function cannot repeat a value
    - text: $(<<a>>, <<b>>)$, $(<<b>>, <<a>>)$, $(<<c>>, <<a>>)$
      misconception: Thinks that a function cannot repeat a value
    - $(<<a>>, <<a>>)$, $(<<b>>, <<b>>)$, $(<<c>>, <<c>>)$
  solution: |
    A function gives each input just one output. In one list the input $<<a>>$ has two outputs,
    $<<b>>$ and $<<c>>$.

- id: domain-and-range-from-a-graph
  skills: [graphs, properties]
  difficulty: 3
  numbers:
    a: -5..-3
    b: 3..5
    p: -5..-2
    q: 2..5
    h: -1..1
  where:
    - a != p
    - b != q
  text: The graph shows the whole of a function. A hollow dot is not part of it.
  plot:
    curves:
      - through: (a, 1); (h, q); (b, p)
    dots:
      - at: (a, 1)
        hollow: yes
      - (b, p)
    description: A graph in two straight pieces, from a hollow dot to a filled dot.
  parts:
    - text: Give its domain.
      kind: interval
      answer: (a, b]
      letters: x
      points: 2
      wrong:
        - answer: '[a, b]'
          misconception: Reads the value at a hollow dot
          points: 1
        - answer: '[p, q]'
          misconception: Confuses the domain and the range
    - text: Give its range (the set of all values).
      kind: interval
      answer: '[p, q]'
      letters: y, x
      points: 2
      wrong:
        - answer: '[p, 1)'
          misconception: Reads the range from the two ends only
        - answer: (a, b]
          misconception: Confuses the domain and the range
  solution: |
    Across, the graph runs from $<<a>>$ (left out) to $<<b>>$ (included). Its lowest point is at
    height $<<p>>$ and its highest at $<<q>>$, and both belong to it.

- id: where-it-increases
  skills: [graphs, properties]
  difficulty: 3
  numbers:
    p: -4..-1
    q: 1..4
    a: -4..-1
    b: 2..5
  where: a != p or b != q
  text: |
    The graph shows the whole of a function. Give the longest interval on which it increases. You
    may include the ends or leave them out.
  plot:
    curves:
      - through: (-6, 3); (p, a); (q, b); (6, -2)
    dots:
      - (-6, 3)
      - (6, -2)
    description: A graph made of three straight pieces.
  kind: interval
  answer: '[p, q]'
  letters: x
  points: 2
  also:
    - (p, q)
    - (p, q]
    - '[p, q)'
  wrong:
    - answer: '[a, b]'
      misconception: Gives the value instead of the place
  solution: Going from left to right, the graph climbs from $x = <<p>>$ to $x = <<q>>$.

- id: reflect-for-the-inverse
  hint: An inverse swaps $x$ and $y$.
  skills: [graphs, properties]
  difficulty: 4
  numbers:
    a: -5..-3
    b: -2..-1
    c: 2..3
    d: 4..5
  text: |
    The graph shows a function $f$ with three marked points. Place the three matching points of the
    graph of its inverse.
  kind: draw-points
  answer: (b, a); (c, 0); (d, 1)
  axes:
    curves:
      - through: (a, b); (0, c); (1, d)
    dots:
      - (a, b)
      - (0, c)
      - (1, d)
    description: A rising graph through three marked points.
  wrong:
    - answer: (a, -b); (0, -c); (1, -d)
      misconception: Reflects in the x-axis for the inverse
    - answer: (-a, b); (0, c); (-1, d)
      misconception: Reflects in the y-axis for the inverse
  solution: |
    The inverse swaps input and output, so swap the coordinates: $(<<b>>, <<a>>)$, $(<<c>>, 0)$ and
    $(<<d>>, 1)$.

- id: transformed-graph
  hint: A change to the input moves the graph sideways. A change to the output acts up or down.
  skills: [graphs, properties]
  difficulty: 4
  enemies: [shifted-formula]
  numbers:
    s: [1, -1]
    h: -3..3 except 0
    k: -2..2 except 0
  text: The dashed graph is $y = |x|$. Find the formula of the solid graph.
  plot:
    curves:
      - s*abs(x-h) + k
      - y: abs(x)
        dashed: yes
    description: Two V-shaped graphs, one dashed and one solid.
  kind: expression
  answer: s*abs(x-h) + k
  before: $y =$
  wrong:
    - answer: s*abs(x+h) + k
      misconception: Shifts the wrong way along the x-axis
    - answer: -s*abs(x-h) + k
      misconception: Gets the reflection wrong
  solution: |
    The corner has moved to $(<<h>>, <<k>>)$, and to the right of it the slope is $<<s>>$. So
    $y = <<s*abs(x-h)+k>>$.

- problem: downward-parabola
  numbers:
    h: -4..4 except 0
    k: 1..9
  where: k != h^2
  text: Let $f(x) = <<-x^2+2*h*x+k-h^2>>$.
  items:
    - id: downward-parabola-decreasing
      hint: Complete the square.
      skills: [polynomial, properties]
      difficulty: 4
      text: |
        Give the longest interval on which the function decreases. You may include the end or leave
        it out.
      kind: interval
      answer: '[h, inf)'
      letters: x
      points: 2
      also:
        - (h, inf)
      wrong:
        - answer: (-inf, h]
          misconception: Opens the parabola the wrong way
        - answer: '[-h, inf)'
          misconception: Leaves the minus out of the formula for the axis
      solution: |
        The parabola opens downwards and its vertex is at $x = <<h>>$. It falls to the right of
        that, for $x \ge <<h>>$.
    - id: downward-parabola-range
      hint: Complete the square.
      skills: [polynomial, properties]
      difficulty: 4
      text: Give the range (the set of all values) of the function.
      kind: interval
      answer: (-inf, k]
      letters: y, x
      points: 2
      wrong:
        - answer: (-inf, k)
          misconception: Leaves out a boundary that belongs
          points: 1
        - answer: '[k, inf)'
          misconception: Opens the parabola the wrong way
      solution: $f(x) = <<-(x-h)^2+k>>$, so the values are $<<k>>$ and everything below it.
