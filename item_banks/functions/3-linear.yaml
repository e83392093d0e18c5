- id: slope-from-a-formula
  hint: Write the line in the form $y = mx + c$.
  skills: [linear]
  difficulty: 1
  numbers:
    a: 2..7
    b: 1..9
  where: a != b
  text: What is the slope of the line $y = <<b>> - <<a>>x$?
  answer: -a
  wrong:
    - answer: a
      misconception: Drops the sign of the slope
    - answer: b
      misconception: Reads the constant term as the slope
  solution: 'The slope is the coefficient of $x$, with its sign: $<<-a>>$.'

- id: slope-from-two-points
  hint: The slope is the change in $y$ divided by the change in $x$.
  skills: [linear]
  difficulty: 3
  numbers:
    a: -4..-1
    b: -3..5
    p: 2..5
    q: -7..7 except 0
  where: abs(p) != abs(q)
  text: Find the slope of the line through $(<<a>>, <<b>>)$ and $(<<a+p>>, <<b+q>>)$.
  answer: q/p
  wrong:
    - answer: p/q
      misconception: Divides the run by the rise
    - answer: -q/p
      misconception: Subtracts the coordinates in different orders
  solution: |
    The slope is the change in $y$ over the change in $x$:
    $\frac{<<b+q>> - <<b:bracket>>}{<<a+p>> - <<a:bracket>>} = <<q/p>>$.

- problem: line-by-formula
  numbers:
    a: [2, -2, 3, -3]
    b: -4..4 except 0
  where: abs(a) != abs(b)
  text: Let $f(x) = <<a*x+b>>$.
  items:
    - id: line-by-formula-draw
      title: Draw a line from its formula
      hint: Find two points of the line. Try making one coordinate zero.
      skills: [linear]
      difficulty: 2
      text: Draw the graph of the function.
      kind: draw-line
      answer: a*x + b
      points: 2
      wrong:
        - answer: b*x + a
          misconception: Swaps the slope and the intercept
        - answer: -a*x + b
          misconception: Drops the sign of the slope
      solution: |
        Start at $(0, <<b>>)$. One step to the right changes $y$ by $<<a>>$, and one step to the
        left by $<<-a>>$.
    - id: line-by-formula-zero
      title: Zero of a linear function
      skills: [linear]
      difficulty: 3
      text: Find the zero of the function.
      answer: -b/a
      before: $x =$
      points: 2
      wrong:
        - answer: b
          misconception: Confuses the two intercepts
        - answer: b/a
          misconception: Moves a number across without changing its sign
      solution: Solve $<<a*x+b>> = 0$. This gives $<<a>>x = <<-b>>$, so $x = <<-b/a>>$.

- id: line-through-two-points
  hint: The slope is the change in $y$ divided by the change in $x$.
  skills: [linear]
  difficulty: 3
  numbers:
    a: -4..4 except -1, 0, 1
    b: -6..6 except 0
    p: 1..3
    q: p+2..5
  text: A line passes through $(<<p>>, <<a*p+b>>)$ and $(<<q>>, <<a*q+b>>)$.
  parts:
    - text: Find its slope.
      answer: a
      points: 2
      wrong:
        - answer: 1/a
          misconception: Divides the run by the rise
    - text: Find an equation of the line.
      kind: equation
      answer: y = a*x + b
      points: 2
      wrong:
        - answer: y = a*x + a*p + b
          misconception: Takes the height of a given point as the intercept
  solution: |
    The slope is $\frac{<<a*(q-p)>>}{<<q-p>>} = <<a>>$. Putting the first point into
    $y = <<a>>x + c$ gives $c = <<b>>$, so $y = <<a*x+b>>$.

- id: draw-from-point-and-slope
  hint: The slope is the change in $y$ divided by the change in $x$.
  skills: [linear]
  difficulty: 3
  numbers:
    p, q: [[2, 3], [-2, 3], [3, 2], [-3, 2], [-1, 3], [3, 4]]
    a: -2..2 except 0
    b: -2..2 except 0
  text: Draw the line through $(<<a>>, <<b>>)$ with slope $<<p/q>>$.
  kind: draw-line
  answer: p*(x-a)/q + b
  wrong:
    - answer: q*(x-a)/p + b
      misconception: Divides the run by the rise
  solution: |
    From $(<<a>>, <<b>>)$, a run of $<<q>>$ changes $y$ by $<<p>>$. So the line also passes through
    $(<<a+q>>, <<b+p>>)$.

- id: draw-from-general-form
  hint: Find two points of the line. Try making one coordinate zero.
  skills: [linear]
  difficulty: 4
  numbers:
    p: 2..5
    q: -5..5 except 0, 1, -1
  where: gcd(p, abs(q)) = 1
  text: Draw the line $<<q*x+p*y>> = <<p*q>>$.
  kind: draw-line
  answer: q - q*x/p
  points: 2
  wrong:
    - answer: p - p*x/q
      misconception: Confuses the two intercepts
  solution: |
    When $y = 0$, $x = <<p>>$. When $x = 0$, $y = <<q>>$. Join $(<<p>>, 0)$ and $(0, <<q>>)$.

- id: draw-a-vertical-line
  skills: [linear]
  difficulty: 2
  numbers:
    a: -5..5 except 0
  text: Draw the line $x = <<a>>$.
  kind: draw-line
  answer: x = a
  wrong:
    - answer: a
      misconception: Swaps horizontal and vertical lines
  solution: Every point on it has the first coordinate $<<a>>$, so the line is vertical.

- id: parallel-line
  hint: What do parallel lines have in common?
  skills: [linear]
  difficulty: 3
  numbers:
    a: -4..4 except 0, 1
    b: 1..7
    p: 1..4
    c: -6..-1
  text: |
    Find an equation of the line through $(<<p>>, <<a*p+c>>)$ that is parallel to $y = <<a*x+b>>$.
  kind: equation
  answer: y = a*x + c
  points: 2
  wrong:
    - answer: y = a*x + a*p + c
      misconception: Takes the height of a given point as the intercept
  solution: |
    Parallel lines have the same slope, $<<a>>$. From $<<a*p+c>> = <<a>> \times <<p>> + c$ we get
    $c = <<c>>$, so $y = <<a*x+c>>$.

- id: perpendicular-line
  hint: The slopes of perpendicular lines multiply to $-1$.
  skills: [linear]
  difficulty: 5
  numbers:
    a: [2, 3, 4, -2, -3]
    b: 1..7
    k: [1, 2, -1]
    c: -5..5 except 0
  text: |
    Find an equation of the line through $(<<a*k>>, <<c-k>>)$ that is perpendicular to
    $y = <<a*x+b>>$.
  kind: equation
  answer: y = -x/a + c
  wrong:
    - answer: y = x/a + c - 2*k
      misconception: Takes the reciprocal slope but keeps its sign
    - answer: y = -a*x + a^2*k + c - k
      misconception: Changes the sign of the slope but takes no reciprocal
  solution: |
    Perpendicular slopes multiply to $-1$, so the slope is $<<-1/a>>$. The point then gives the
    intercept $<<c>>$, so $y = <<-x/a+c>>$.

- id: where-lines-cross
  hint: Where the graphs meet, both formulas give the same $y$.
  skills: [linear]
  difficulty: 4
  numbers:
    a: 2..4
    c: -3..-1
    p: -3..4 except 0
    q: -4..5
  where: p != q
  text: Find the point where the lines $y = <<a*x+q-a*p>>$ and $y = <<c*x+q-c*p>>$ cross.
  kind: point
  answer: (p, q)
  points: 3
  wrong:
    - answer: (q, p)
      misconception: Swaps the coordinates
      points: 1
  solution: |
    Set the right sides equal: $<<a*x+q-a*p>> = <<c*x+q-c*p>>$. So $x = <<p>>$, and either equation
    gives $y = <<q>>$.

- id: gap-in-a-linear-table
  hint: The slope is the change in $y$ divided by the change in $x$.
  skills: [linear]
  difficulty: 3
  numbers:
    a: -4..5 except 0, 1
    b: 1..9
    k: 6..9
  text: |
    The table belongs to a linear function.
    $$\begin{array}{c|c|c|c} x & 1 & 3 & <<k>> \\ \hline y & <<a+b>> & <<3*a+b>> & \square \end{array}$$
    Which number goes in the box?
  answer: a*k + b
  wrong:
    - answer: 5*a + b
      misconception: Ignores the uneven steps in x
  solution: |
    From $x = 1$ to $x = 3$ the value changes by $<<2*a>>$, so the slope is $<<a>>$. Another
    $<<k-3>>$ steps change it by $<<a*(k-3)>>$, to $<<a*k+b>>$.

- id: draining-tank
  skills: [linear]
  difficulty: 3
  numbers:
    a: 15..40 step 5
    k: 8..16
  text: A tank holds $<<a*k>>$ litres of water. A pump takes out $<<a>>$ litres a minute.
  parts:
    - text: Write a formula for the litres left after $t$ minutes, while the pump runs.
      kind: expression
      answer: a*k - a*t
      before: $V =$
      points: 2
      wrong:
        - answer: a*k + a*t
          misconception: Drops the sign of the slope
    - text: After how many minutes is the tank empty?
      answer: k
      points: 2
      unit: min
  solution: |
    The start is $<<a*k>>$ and the slope is $<<-a>>$, so $V = <<a*k-a*t>>$. This is zero when
    $t = <<k>>$.

- id: which-lines-fall
  hint: Write the line in the form $y = mx + c$.
  skills: [linear]
  difficulty: 3
  numbers:
    a: 2..5
    b: 2..7
  text: Tick every line that falls from left to right.
  kind: multiple
  choices:
    - text: $y = <<b>> - <<a>>x$
      right: yes
    - text: $<<a>>x + y = <<b+1>>$
      right: yes
    - text: $x = <<b>> - y$
      right: yes
    - text: $y = <<a>>x - <<b>>$
      misconception: Reads the constant term as the slope
    - text: $y = -<<b>>$
      misconception: Takes a negative value for a falling line
    - text: $<<a>>x - y = <<b+2>>$
      misconception: Reads the slope before solving for y
  solution: |
    Solve each for $y$. A line falls when the coefficient of $x$ is negative, as in
    $y = <<b>> - <<a>>x$, $y = <<b+1>> - <<a>>x$ and $y = <<b>> - x$.

- id: three-points-in-line
  hint: The slope is the change in $y$ divided by the change in $x$.
  skills: [linear]
  difficulty: 4
  numbers:
    a: [2, 3, -2, -3]
    b: -4..4
    p: -3..-1
    q: 1..3
    k: 5..9
  text: |
    The points $(<<p>>, <<a*p+b>>)$, $(<<q>>, <<a*q+b>>)$ and $(c, <<a*k+b>>)$ lie on one line. Find
    $c$.
  answer: k
  before: $c =$
  solution: |
    The first two points give the line $y = <<a*x+b>>$. Solving $<<a*k+b>> = <<a*c+b>>$ gives
    $c = <<k>>$.

- id: slope-from-a-graph
  hint: The slope is the change in $y$ divided by the change in $x$.
  skills: [graphs, linear]
  difficulty: 3
  numbers:
    p, q: [[1, 2], [-1, 2], [2, 3], [-2, 3], [3, 2], [-3, 2]]
    b: -2..2 except 0
  text: The graph shows a line.
  plot:
    curves:
      - p*x/q + b
    dots:
      - (0, b)
      - (q, b+p)
    description: A straight line through two marked grid points.
  parts:
    - text: Find its slope.
      answer: p/q
      points: 2
      wrong:
        - answer: q/p
          misconception: Divides the run by the rise
        - answer: -p/q
          misconception: Drops the sign of the slope
    - text: Find an equation of the line.
      kind: equation
      answer: y = p*x/q + b
      points: 2
  solution: |
    Between the marked points, $x$ grows by $<<q>>$ and $y$ changes by $<<p>>$. The slope is
    $<<p/q>>$ and the intercept is $<<b>>$, so $y = <<p/q>>x + <<b>>$.

- id: linear-from-two-values
  hint: The slope is the change in $y$ divided by the change in $x$.
  skills: [values, linear]
  difficulty: 4
  numbers:
    a: -4..4 except 0, 1
    b: -5..5 except 0
    p: -3..-1
    q: 2..4
    k: [10, 20]
  text: A linear function has $f(<<p>>) = <<a*p+b>>$ and $f(<<q>>) = <<a*q+b>>$. Find $f(<<k>>)$.
  answer: a*k + b
  wrong:
    - answer: (a*q+b)*k/q
      misconception: Treats every linear function as a proportion
  solution: |
    The slope is $\frac{<<a*(q-p)>>}{<<q-p>>} = <<a>>$, and so $f(x) = <<a*x+b>>$. Then
    $f(<<k>>) = <<a*k+b>>$.

- id: triangle-under-a-line
  hint: Find two points of the line. Try making one coordinate zero.
  skills: [linear]
  difficulty: 5
  numbers:
    a: 2..4
    k: 2..6
  text: The line $y = <<a*k>> - <<a>>x$ and the two axes enclose a triangle. Find its area.
  answer: a*k^2/2
  wrong:
    - answer: a*k^2
      misconception: Leaves out the half in the area of a triangle
  solution: |
    The line meets the axes at $(0, <<a*k>>)$ and $(<<k>>, 0)$. The area is
    $\frac{1}{2} \times <<k>> \times <<a*k>> = <<a*k^2/2>>$.
