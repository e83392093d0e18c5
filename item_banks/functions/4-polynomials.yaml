- id: zeros-from-factors
  hint: A product is zero when one of its factors is zero.
  skills: [polynomial]
  difficulty: 1
  numbers:
    p: 1..7
    q: 1..7
  where: p != q
  text: Find the zeros of $f(x) = (x - <<p>>)(x + <<q>>)$.
  kind: set
  answer: '{p, -q}'
  letters: x
  wrong:
    - answer: '{-p, q}'
      misconception: Reads the zeros with the signs in the brackets
  solution: A product is zero when a factor is. So $x = <<p>>$ or $x = <<-q>>$.

- id: vertex-from-vertex-form
  hint: Which $x$ makes the squared bracket zero?
  skills: [polynomial]
  difficulty: 2
  numbers:
    a: [2, 3, -2, -3]
    h: -5..5 except 0
    k: -6..6 except 0
  where: abs(h) != abs(k)
  text: Give the vertex of the parabola $y = <<a*(x-h)^2+k>>$.
  kind: point
  answer: (h, k)
  wrong:
    - answer: (-h, k)
      misconception: Shifts the wrong way along the x-axis
  solution: |
    The square is zero when $x = <<h>>$, and then $y = <<k>>$. The vertex is $(<<h>>, <<k>>)$.

- problem: parabola-by-formula
  numbers:
    h: -3..3 except 0
    d: 1..4
  where: abs(h) != d
  text: Let $f(x) = <<x^2-2*h*x+h^2-d^2>>$.
  items:
    - id: parabola-by-formula-zeros
      title: Zeros of a quadratic
      hint: A product is zero when one of its factors is zero.
      skills: [polynomial]
      difficulty: 3
      text: Find the zeros of the function.
      kind: set
      answer: '{h - d, h + d}'
      letters: x
      points: 2
      wrong:
        - answer: '{d - h, -h - d}'
          misconception: Reads the zeros with the signs in the brackets
      solution: $f(x) = <<(x-h+d)*(x-h-d)>>$, so the zeros are $<<h-d>>$ and $<<h+d>>$.
    - id: parabola-by-formula-vertex
      title: Vertex of a quadratic
      hint: Complete the square.
      skills: [polynomial]
      difficulty: 3
      text: Find the vertex of its graph.
      kind: point
      answer: (h, -d^2)
      points: 2
      wrong:
        - answer: (-h, 3*h^2 - d^2)
          misconception: Leaves the minus out of the formula for the axis
      solution: 'Complete the square: $f(x) = <<(x-h)^2-d^2>>$. The vertex is $(<<h>>, <<-d^2>>)$.'

- id: draw-from-vertex-form
  hint: Which $x$ makes the squared bracket zero?
  skills: [polynomial]
  difficulty: 3
  enemies: [vertex-from-vertex-form]
  numbers:
    a: [1, -1, 2, -2]
    h: -3..3 except 0
    k: -3..3 except 0
  text: Draw the parabola $y = <<a*(x-h)^2+k>>$.
  kind: draw-parabola
  answer: a*(x-h)^2 + k
  points: 2
  wrong:
    - answer: a*(x+h)^2 + k
      misconception: Shifts the wrong way along the x-axis
    - answer: -a*(x-h)^2 + k
      misconception: Opens the parabola the wrong way
      points: 1
  solution: |
    The vertex is $(<<h>>, <<k>>)$. One step to the side changes $y$ by $<<a>>$, so the parabola
    passes through $(<<h+1>>, <<k+a>>)$.

- id: complete-the-square-and-draw
  skills: [polynomial]
  difficulty: 4
  numbers:
    h: -3..3 except 0
    k: -4..3 except 0
  text: Let $f(x) = <<x^2-2*h*x+h^2+k>>$.
  parts:
    - text: Write the function in vertex form, by completing the square.
      kind: expression
      answer: (x-h)^2 + k
      form: vertex
      points: 2
      before: $f(x) =$
      wrong:
        - answer: (x-h)^2 + h^2 + k
          misconception: Does not take away the square that was added
    - text: Draw its graph.
      kind: draw-parabola
      answer: (x-h)^2 + k
      points: 2
      wrong:
        - answer: (x+h)^2 + k
          misconception: Shifts the wrong way along the x-axis
  solution: |
    $<<x^2-2*h*x>> = <<(x-h)^2-h^2>>$, so $f(x) = <<(x-h)^2+k>>$. The graph is the parabola
    $y = x^2$ moved to the vertex $(<<h>>, <<k>>)$.

- id: zeros-with-no-constant
  hint: A product is zero when one of its factors is zero.
  skills: [polynomial]
  difficulty: 3
  numbers:
    a: 2..5
    b: 2..9
  where: gcd(a, b) = 1
  text: Find every $x$ at which the graph of $y = <<a*x^2-b*x>>$ meets the $x$-axis.
  kind: set
  answer: '{0, b/a}'
  letters: x
  points: 2
  wrong:
    - answer: '{b/a}'
      misconception: Divides by x and loses the zero at 0
      points: 1
  solution: $<<a*x^2-b*x>> = x(<<a*x-b>>)$, which is zero when $x = 0$ or $x = <<b/a>>$.

- id: irrational-zeros
  hint: Complete the square.
  skills: [polynomial]
  difficulty: 4
  numbers:
    h: -4..4 except 0
    d: [2, 3, 5, 6, 7]
  text: Find the exact zeros of $f(x) = <<x^2-2*h*x+h^2-d>>$.
  kind: set
  answer: '{h - sqrt(d), h + sqrt(d)}'
  letters: x
  wrong:
    - answer: '{-h - sqrt(d), -h + sqrt(d)}'
      misconception: Leaves the minus out of the formula for the axis
    - answer: '{h - 2*sqrt(d), h + 2*sqrt(d)}'
      misconception: Divides only the first term of a sum
  solution: 'Complete the square: $<<(x-h)^2>> = <<d>>$. So $x = <<h>> \pm \sqrt{<<d>>}$.'

- id: how-many-real-zeros
  hint: Look at the discriminant, $b^2 - 4ac$.
  skills: [polynomial]
  difficulty: 3
  numbers:
    a: 2..3
    h: [1, 2, -1, -2]
    k: [0, 0, 1, 2, -1, -3]
  text: How many real zeros does $f(x) = <<a*x^2-2*a*h*x+a*h^2+k>>$ have?
  shuffle: no
  choices:
    - text: None
      right: k > 0
    - text: Exactly one
      right: k = 0
    - text: Two
      right: k < 0
    - Three
  solution: |
    The discriminant is $<<-2*a*h>>^2 - 4 \times <<a>> \times <<a*h^2+k:bracket>> = <<-4*a*k>>$. A
    positive one means two zeros, zero means one, and a negative one means none.

- id: touches-the-axis
  hint: Look at the discriminant, $b^2 - 4ac$.
  skills: [polynomial]
  difficulty: 4
  numbers:
    a: [1, 2, 3]
    h: 2..5
  text: The parabola $y = <<a*x^2+2*a*h*x>> + c$ touches the $x$-axis at a single point. Find $c$.
  answer: a*h^2
  before: $c =$
  wrong:
    - answer: 4*a^2*h^2
      misconception: Leaves the 4a out of the discriminant
  solution: |
    One zero means that the discriminant is zero: $<<2*a*h>>^2 - <<4*a>>c = 0$. So $c = <<a*h^2>>$.

- id: quadratic-inequality
  hint: Find the zeros, then sketch the parabola.
  skills: [polynomial]
  difficulty: 4
  numbers:
    p: -5..-1
    q: 1..6
  where: p != -q
  text: Solve $<<x^2-(p+q)*x+p*q>> > 0$.
  kind: interval
  answer: (-inf, p) U (q, inf)
  letters: x
  points: 3
  wrong:
    - answer: (-inf, p] U [q, inf)
      misconception: Includes the boundary of a strict inequality
      points: 2
    - answer: (p, q)
      misconception: Reads the inequality the wrong way round
      points: 1
    - answer: (q, inf)
      misconception: Finds only one of two intervals
      points: 1
  solution: |
    The zeros are $<<p>>$ and $<<q>>$. The parabola opens upwards, so it is above the axis outside
    them: $x < <<p>>$ or $x > <<q>>$.

- id: parabola-from-its-zeros
  skills: [polynomial]
  difficulty: 4
  numbers:
    a: [2, 3, -2, -1]
    p: -3..-1
    q: 2..4
  where: p != -q
  text: |
    A quadratic function has the zeros $<<p>>$ and $<<q>>$, and its graph passes through
    $(0, <<a*p*q>>)$. Find its formula.
  kind: expression
  answer: a*(x-p)*(x-q)
  before: $f(x) =$
  wrong:
    - answer: (x-p)*(x-q)
      misconception: Leaves out the leading coefficient
    - answer: a*(x+p)*(x+q)
      misconception: Reads the zeros with the signs in the brackets
  solution: |
    $f(x) = a<<(x-p)*(x-q)>>$. At $x = 0$ this is $<<p*q>>a = <<a*p*q>>$, so $a = <<a>>$ and
    $f(x) = <<a*(x-p)*(x-q)>>$.

- id: axis-from-equal-heights
  skills: [polynomial]
  difficulty: 3
  numbers:
    h: -3..4
    d: 2..5
    k: 1..9
  text: |
    A parabola with a vertical axis passes through $(<<h-d>>, <<k>>)$ and $(<<h+d>>, <<k>>)$. Draw
    its axis of symmetry.
  kind: draw-line
  answer: x = h
  wrong:
    - answer: k
      misconception: Swaps horizontal and vertical lines
  axes:
    x: -9..9
    y: -2..10
  solution: |
    The two points are equally high, so the axis lies halfway between them, at $x = <<h>>$.

- problem: thrown-ball
  numbers:
    h: 1..3
    d: h+1..h+3
  text: |
    A ball is thrown from a tower. After $t$ seconds its height above the ground, in metres, is
    $f(t) = <<5*(d^2-h^2)>> + <<10*h>>t - 5t^2$.
  items:
    - id: thrown-ball-top
      hint: Complete the square.
      skills: [polynomial]
      difficulty: 4
      text: What is its greatest height?
      answer: 5*d^2
      unit: m
      points: 2
      wrong:
        - answer: h
          misconception: Gives the place instead of the value
          points: 1
      solution: |
        The vertex is at $t = \frac{<<10*h>>}{10} = <<h>>$. The height then is
        $f(<<h>>) = <<5*d^2>>$ m.
    - id: thrown-ball-lands
      hint: A product is zero when one of its factors is zero.
      skills: [polynomial]
      difficulty: 3
      text: After how many seconds does it reach the ground?
      answer: h + d
      points: 2
      unit: s
      wrong:
        - answer: 2*h
          misconception: Finds when it is back at its starting height
      solution: |
        Divide $f(t) = 0$ by $-5$ and factorise: $<<(t-h-d)*(t-h+d)>> = 0$. Time is positive, so
        $t = <<h+d>>$.

- id: zeros-of-a-cubic
  hint: A product is zero when one of its factors is zero.
  skills: [polynomial]
  difficulty: 4
  numbers:
    p: 1..4
    q: -5..-1
  where: p != -q
  text: Find all the zeros of $f(x) = <<x^3-(p+q)*x^2+p*q*x>>$.
  kind: set
  answer: '{q, 0, p}'
  letters: x
  points: 2
  wrong:
    - answer: '{q, p}'
      misconception: Divides by x and loses the zero at 0
      points: 1
  solution: |
    Take out $x$ and factorise the rest: $f(x) = <<x*(x-p)*(x-q)>>$. The zeros are $<<q>>$, $0$ and
    $<<p>>$.

- id: ends-of-a-polynomial
  skills: [polynomial]
  difficulty: 3
  numbers:
    a: [2, -2, 3, -3]
    n: 3..6
    b: 4..9
  text: |
    What does the graph of $y = <<b>>x^2 + <<a>>x^{<<n>>}$ do far to the left and far to the right?
  shuffle: no
  choices:
    - text: It goes up at both ends.
      right: a > 0 and mod(n, 2) = 0
    - text: It goes down at both ends.
      right: a < 0 and mod(n, 2) = 0
    - text: It goes down on the left and up on the right.
      right: a > 0 and mod(n, 2) = 1
    - text: It goes up on the left and down on the right.
      right: a < 0 and mod(n, 2) = 1
  solution: |
    Far from zero the highest power, $<<a*x^n>>$, decides. For positive $x$ it has the sign of
    $<<a>>$. For negative $x$ it has the sign of $<<a>> \times (-1)^{<<n>>} = <<a*(-1)^n>>$.
    Positive means up and negative means down.

- id: line-meets-parabola
  hint: Where the graphs meet, both formulas give the same $y$.
  skills: [linear, polynomial]
  difficulty: 5
  numbers:
    p: -3..-1
    q: 1..4
    a: [1, 2, 3]
    b: 1..5
  where: p != -q
  text: |
    The line through $(0, <<b>>)$ with slope $<<a>>$ meets the parabola
    $y = <<x^2+(a-p-q)*x+b+p*q>>$ at two points. Find the one further to the right.
  kind: point
  answer: (q, a*q + b)
  wrong:
    - answer: (p, a*p + b)
      misconception: Picks the other solution
  solution: |
    The line is $y = <<a*x+b>>$. Setting the two equal gives $<<x^2-(p+q)*x+p*q>> = 0$, so
    $x = <<p>>$ or $x = <<q>>$. The point on the right is $(<<q>>, <<a*q+b>>)$.

- id: parabola-from-its-graph
  skills: [graphs, polynomial]
  difficulty: 4
  numbers:
    a: [2, -2, -1]
    h: -3..3 except 0
    k: -3..3 except 0
  where: h != k and sign(a)*k <= 1
  text: The graph shows a quadratic function.
  plot:
    curves:
      - a*(x-h)^2 + k
    dots:
      - (h+1, k+a)
    description: A parabola with one marked point beside its vertex.
  parts:
    - text: Give its vertex.
      kind: point
      answer: (h, k)
      points: 2
      wrong:
        - answer: (k, h)
          misconception: Swaps the coordinates
    - text: Find its formula.
      kind: expression
      answer: a*(x-h)^2 + k
      before: $f(x) =$
      points: 2
      wrong:
        - answer: (x-h)^2 + k
          misconception: Leaves out the leading coefficient
          points: 1
        - answer: a*(x+h)^2 + k
          misconception: Shifts the wrong way along the x-axis
  solution: |
    The vertex is $(<<h>>, <<k>>)$. One step to the right changes $y$ by $<<a>>$, so
    $f(x) = <<a*(x-h)^2+k>>$.

- id: cubic-from-its-graph
  skills: [graphs, polynomial]
  difficulty: 5
  numbers:
    p: [1, 2, -1, -2]
    q: p - 3*sign(p)
  where: abs(p) != abs(q)
  text: Which formula belongs to the graph?
  plot:
    curves:
      - (x-p)^2*(x-q)
    x: -5..5
    description: A curve with one peak and one dip.
  choices:
    - text: $y = <<(x-p)^2*(x-q)>>$
      right: yes
    - text: $y = <<(x-p)*(x-q)^2>>$
      misconception: Swaps a zero that touches with one that crosses
    - text: $y = <<(x+p)^2*(x+q)>>$
      misconception: Reads the zeros with the signs in the brackets
    - text: $y = <<-(x-p)^2*(x-q)>>$
      misconception: Gets the sign of the leading coefficient wrong
  solution: |
    The graph touches the axis at $<<p>>$, so that factor is squared. It crosses at $<<q>>$ and goes
    up on the right, so $y = <<(x-p)^2*(x-q)>>$.

- id: largest-pen
  skills: [polynomial]
  difficulty: 5
  numbers:
    k: 3..9
  text: |
    A farmer uses $<<4*k>>$ m of fence for three sides of a rectangular pen. A long wall is the
    fourth side. What is the largest possible area, in square metres?
  answer: 2*k^2
  unit: m²
  wrong:
    - answer: k^2
      misconception: Fences all four sides
    - answer: 16*k^2/9
      misconception: Assumes that a square is best
  solution: |
    With two sides of length $x$, the area is $x(<<4*k>> - 2x)$. Its zeros are $0$ and $<<2*k>>$, so
    the vertex is at $x = <<k>>$. The area there is $<<2*k^2>>$.
