- id: read-a-point
  hint: The first coordinate goes across, and the second goes up or down.
  skills: [graphs]
  difficulty: 1
  numbers:
    a: -5..5 except 0
    b: -5..5 except 0
  where: abs(a) != abs(b)
  text: Give the coordinates of the point $P$.
  plot:
    dots:
      - at: (a, b)
        label: $P$
    description: Axes with one marked point, P.
  kind: point
  answer: (a, b)
  wrong:
    - answer: (b, a)
      misconception: Swaps the coordinates
  solution: 'Read across first and then up or down: $x = <<a>>$ and $y = <<b>>$.'

- id: place-two-points
  hint: The first coordinate goes across, and the second goes up or down.
  skills: [graphs]
  difficulty: 1
  numbers:
    a: -5..-1
    b: 1..5
    c: -5..-1
  where: a != -b
  text: Place the points $(<<a>>, <<b>>)$ and $(0, <<c>>)$.
  kind: draw-points
  answer: (a, b); (0, c)
  wrong:
    - answer: (b, a); (c, 0)
      misconception: Swaps the coordinates
    - answer: (a, b); (c, 0)
      misconception: Puts a point on the wrong axis
  solution: |
    The first point is $<<-a>>$ to the left and $<<b>>$ up. The second is on the $y$-axis, $<<-c>>$
    below the origin.

- problem: zigzag
  numbers:
    h: -1..1
    s: [1, -1]
  text: The graph shows the whole of a function $f$.
  plot:
    curves:
      - through: (h-5, -2*s); (h-2, 4*s); (h+3, -s); (h+5, -3*s)
    dots:
      - (h-5, -2*s)
      - (h+5, -3*s)
    x: -7..7
    y: -5..5
    description: A graph made of two straight pieces.
  items:
    - id: zigzag-value
      title: Read a value from a graph
      hint: Find the input on the $x$-axis, then go up or down to the graph.
      skills: [graphs]
      difficulty: 2
      text: Read off $f(<<h+4>>)$.
      answer: -2*s
      points: 2
      solution: |
        Go to $<<h+4>>$ on the $x$-axis, then straight up or down to the graph. Its height there is
        $<<-2*s>>$.
    - id: zigzag-zeros
      title: Read zeros from a graph
      hint: Imagine a horizontal line, and see where it meets the graph.
      skills: [graphs]
      difficulty: 3
      text: Find every $x$ for which $f(x) = 0$.
      kind: set
      answer: '{h - 4, h + 2}'
      letters: x
      points: 2
      wrong:
        - answer: '{h + 2}'
          misconception: Finds only one of two solutions
          points: 1
        - answer: '{h - 4}'
          misconception: Finds only one of two solutions
          points: 1
      solution: |
        The value is zero where the graph meets the $x$-axis: at $x = <<h-4>>$ and $x = <<h+2>>$.

- id: inputs-at-a-height
  hint: Imagine a horizontal line, and see where it meets the graph.
  skills: [graphs]
  difficulty: 3
  numbers:
    h: -2..2
    s: [1, -1]
    k: 1..2
  text: The graph shows a function $f$. Find every $x$ for which $f(x) = <<s*k>>$.
  plot:
    curves:
      - through: (h-6, s*(k+3)); (h-1, s*(k-2)); (h+2, s*(k+1)); (h+6, s*(k-3))
    x: -8..8
    y: -5..5
    dots:
      - (h-6, s*(k+3))
      - (h+6, s*(k-3))
    description: A graph made of three straight pieces.
  kind: set
  answer: '{h - 3, h + 1, h + 3}'
  letters: x
  solution: |
    Follow the horizontal line at height $<<s*k>>$. It meets the graph three times: at
    $x = <<h-3>>$, $x = <<h+1>>$ and $x = <<h+3>>$.

- id: highest-and-lowest
  skills: [graphs]
  difficulty: 2
  numbers:
    a: 2..5
    b: -5..-2
    h: -3..-1
    k: 1..3
  where:
    - a != k
    - b != h
  text: The graph shows the whole of a function.
  plot:
    curves:
      - through: (-5, 1); (h, a); (k, b); (5, -1)
    dots:
      - (-5, 1)
      - (5, -1)
    description: A graph that rises, falls and rises again.
  parts:
    - text: What is the greatest value of the function?
      answer: a
      points: 2
      wrong:
        - answer: h
          misconception: Gives the place instead of the value
    - text: At which $x$ does it take its least value?
      answer: k
      before: $x =$
      points: 2
      wrong:
        - answer: b
          misconception: Gives the value instead of the place
  solution: |
    The highest point is $(<<h>>, <<a>>)$, so the greatest value is $<<a>>$. The lowest point is
    $(<<k>>, <<b>>)$, at $x = <<k>>$.

- id: where-below-the-axis
  skills: [graphs]
  difficulty: 3
  numbers:
    p: -4..-1
    q: p+3..p+6
  text: The graph shows a function $f$. For which $x$ is $f(x) < 0$?
  plot:
    curves:
      - (x-p)*(x-q)/2
    description: A U-shaped curve that crosses the x-axis twice.
  kind: interval
  answer: (p, q)
  letters: x
  points: 2
  wrong:
    - answer: '[p, q]'
      misconception: Includes the boundary of a strict inequality
      points: 1
    - answer: (-inf, 0)
      misconception: Looks at the sign of x instead of the sign of the value
    - answer: (-inf, (p+q)/2)
      misconception: Confuses negative with decreasing
  solution: |
    The graph is below the $x$-axis between the crossings at $<<p>>$ and $<<q>>$. At the crossings
    the value is zero, so $<<p>> < x < <<q>>$.

- problem: two-curves
  numbers:
    p: -3..-1
    q: p+3..p+4
    s: [1, -1]
    c: -1..1
  where:
    - c != 0
    - s*p + c != q
  text: The solid curve is the graph of $f$ and the dashed line is the graph of $g$.
  plot:
    curves:
      - s*x + c - (x-p)*(x-q)
      - y: s*x + c
        dashed: yes
    description: A curve and a dashed line that cross twice.
  items:
    - id: two-curves-equal
      title: Where two graphs meet
      hint: Start where the graphs cross.
      skills: [graphs]
      difficulty: 3
      text: Solve $f(x) = g(x)$.
      kind: set
      answer: '{p, q}'
      letters: x
      points: 2
      wrong:
        - answer: '{s*p + c, s*q + c}'
          misconception: Gives the value instead of the place
      solution: |
        The graphs cross at $(<<p>>, <<s*p+c>>)$ and $(<<q>>, <<s*q+c>>)$. The solutions are the
        first coordinates, $<<p>>$ and $<<q>>$.
    - id: two-curves-gap
      title: Gap between two graphs
      hint: Find the input on the $x$-axis, then go up or down to the graph.
      skills: [graphs]
      difficulty: 4
      text: Find $f(<<p+1>>) - g(<<p+1>>)$.
      answer: q - p - 1
      points: 2
      wrong:
        - answer: p + 1 - q
          misconception: Subtracts in the wrong order
      solution: |
        At $x = <<p+1>>$ the curve is at height $<<s*(p+1)+c+q-p-1>>$ and the line at
        $<<s*(p+1)+c>>$. The difference is $<<q-p-1>>$.

- id: one-graph-above-another
  hint: Start where the graphs cross.
  skills: [graphs]
  difficulty: 5
  numbers:
    h: -2..2
    k: 1..2
    d: 2..3
  text: |
    The solid graph shows $f$ and the dashed line shows $g$. Both go on beyond the picture. For
    which $x$ is $f(x) \ge g(x)$?
  plot:
    curves:
      - 2*abs(x-h) + k - 2*d
      - y: k
        dashed: yes
    description: A V-shaped graph and a dashed horizontal line.
  kind: interval
  answer: (-inf, h-d] U [h+d, inf)
  letters: x
  points: 2
  wrong:
    - answer: (-inf, h-d) U (h+d, inf)
      misconception: Leaves out a boundary that belongs
      points: 1
    - answer: '[h-d, h+d]'
      misconception: Reads the inequality the wrong way round
  solution: |
    The graphs meet at $x = <<h-d>>$ and $x = <<h+d>>$. The solid one is higher outside these, so
    $x \le <<h-d>>$ or $x \ge <<h+d>>$.

- id: journey-with-a-rest
  skills: [graphs]
  difficulty: 3
  numbers:
    a: 2..3
    b: 1..3
    d: 10..25 step 5
    k: 10..20 step 5
  text: |
    The graph shows a cyclist's distance from home in kilometres ($y$) against the time in hours
    ($x$). She rides along one straight road.
  plot:
    curves:
      - through: (0, 0); (a, d); (a+b, d); (a+b+1, d+k); (10, 0)
    x: 0..10
    y: 0..50 step 5
    description: A distance and time graph in four straight pieces.
  parts:
    - text: For how many hours does she stand still?
      answer: b
      points: 2
      unit: h
      wrong:
        - answer: a + b
          misconception: Gives the time when it ends instead of how long it lasts
    - text: How many kilometres does she ride in all?
      answer: 2*(d+k)
      points: 2
      unit: km
      wrong:
        - answer: d + k
          misconception: Counts only the way out
          points: 1
  solution: |
    The graph is level from $x = <<a>>$ to $x = <<a+b>>$, which is $<<b>>$ h. She rides $<<d+k>>$ km
    out and the same distance back, $<<2*(d+k)>>$ km in all.

- id: read-a-scaled-axis
  hint: Check what one square is worth on each axis.
  skills: [graphs]
  difficulty: 3
  numbers:
    a: 12..18 step 2
    b: -6..-2 step 2
    k: 2..4
  text: |
    The graph shows the temperature in °C ($y$) against the time in hours ($x$). By how many degrees
    does it rise from $x = <<k>>$ to $x = <<k+5>>$?
  plot:
    curves:
      - through: (0, 2); (k, b); (k+3, 8); (k+5, a); (12, 6)
    x: 0..12
    y: -8..20 step 2
    description: A temperature graph that dips below zero and then rises.
  answer: a - b
  unit: °C
  wrong:
    - answer: (a-b)/2
      misconception: Counts squares instead of reading the scale
    - answer: a + b
      misconception: Ignores the sign of a value below the axis
  solution: |
    Each square is 2 degrees high. The temperature goes from $<<b>>$ to $<<a>>$, a rise of
    $<<a>> - <<b:bracket>> = <<a-b>>$ degrees.

- id: value-at-a-jump
  skills: [graphs]
  difficulty: 4
  numbers:
    k: -2..2
    a: 1..4
    b: -4..-1
  text: The two pieces together are the graph of one function $f$. Find $f(<<k>>) + f(<<k-2>>)$.
  plot:
    curves:
      - through: (-6, a); (k, a)
      - through: (k, b); (k+4, b+4)
    dots:
      - at: (k, a)
        hollow: yes
      - (k, b)
      - (k+4, b+4)
    description: A graph in two pieces, with a hollow dot and a filled dot at the jump.
  answer: a + b
  wrong:
    - answer: 2*a
      misconception: Reads the value at a hollow dot
  solution: |
    The filled dot gives the value at the jump, so $f(<<k>>) = <<b>>$. On the level piece
    $f(<<k-2>>) = <<a>>$. The sum is $<<a+b>>$.

- id: count-the-solutions
  hint: Imagine a horizontal line, and see where it meets the graph.
  skills: [graphs]
  difficulty: 4
  numbers:
    k: -2..2
    s: [1, -1]
    h: -1..1
  text: |
    The graph shows the whole of a function $f$. For one whole number $c$, the equation $f(x) = c$
    has exactly four solutions. Find $c$.
  plot:
    curves:
      - through: (h-5, k-3*s); (h-3, k+s); (h-1, k-s); (h+2, k+3*s); (h+5, k-2*s)
    dots:
      - (h-5, k-3*s)
      - (h+5, k-2*s)
    description: A zigzag graph of four straight pieces.
  answer: k
  before: $c =$
  solution: |
    Slide a horizontal line up the picture and count where it meets the graph. At height $<<k>>$ it
    meets all four pieces, at four different points.

- id: read-twice
  title: Composite value from a graph
  hint: Start with the inner function.
  skills: [graphs]
  difficulty: 5
  numbers:
    a: 2..4
    b: -4..-2
    c: 1..5
    k: 1..3
  where: k != a
  text: The graph shows a function $f$. Find $f(f(<<-k-1>>))$.
  plot:
    curves:
      - through: (-6, -c); (-k-1, a); (0, c); (a, b); (6, 1)
    description: A graph made of four straight pieces.
  answer: b
  wrong:
    - answer: a
      misconception: Applies the function only once
    - answer: a^2
      misconception: Multiplies the functions instead of composing them
  solution: 'First read $f(<<-k-1>>) = <<a>>$. Then use that as the input: $f(<<a>>) = <<b>>$.'

- id: mark-the-intercepts
  skills: [graphs]
  difficulty: 2
  numbers:
    p: -4..-2
    q: 1..3
    s: [1, -1]
    c: 2..4
  text: Place a point at each of the three places where the graph meets an axis.
  kind: draw-points
  answer: (p, 0); (q, 0); (0, s*c)
  axes:
    curves:
      - s*c*(x-p)*(x-q)/(p*q)
    y: -7..7
    description: A curve that crosses both axes.
  solution: |
    The graph meets the $x$-axis at $(<<p>>, 0)$ and $(<<q>>, 0)$, and the $y$-axis at
    $(0, <<s*c>>)$.

- id: fastest-filling
  skills: [graphs]
  difficulty: 3
  numbers:
    a, b, c, d: [[4, 1, 2, 0], [1, 4, 0, 2], [2, 0, 4, 1], [1, 2, 0, 4], [2, 5, 1, 1], [1, 1, 5, 2]]
  text: |
    The graph shows the litres of water in a tank ($y$) against the time in minutes ($x$). When does
    the tank fill fastest?
  plot:
    curves:
      - through: (0, 1); (2, 1+a); (4, 1+a+b); (6, 1+a+b+c); (8, 1+a+b+c+d)
    x: 0..8
    y: 0..11
    description: A rising graph in four straight pieces.
  shuffle: no
  choices:
    - text: From minute 0 to minute 2
      right: a > max(b, c, d)
    - text: From minute 2 to minute 4
      right: b > max(a, c, d)
    - text: From minute 4 to minute 6
      right: c > max(a, b, d)
    - text: From minute 6 to minute 8
      right: d > max(a, b, c)
  solution: |
    The tank fills fastest where the graph is steepest, not where it is highest. In litres, the four
    pieces rise by $<<a>>$, $<<b>>$, $<<c>>$ and $<<d>>$.
