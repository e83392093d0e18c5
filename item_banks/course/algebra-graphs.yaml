- id: coordinates-first-quadrant
  title: Read a point in the first quadrant
  skills: [coordinates]
  difficulty: 1
  numbers:
    a: 1..7
    b: 1..7
  where: a != b
  text: Write down the coordinates of the point $P$.
  plot:
    x: 0..8
    y: 0..8
    dots: [{at: '(a, b)', label: '$P$'}]
    description: A grid with one marked point.
  answer: (a, b)
  kind: point
  wrong:
    - answer: (b, a)
      misconception: Swaps the coordinates
  hint: Start at the origin, and go across before you go up.
  solution: $P$ is <<a>> across and <<b>> up from the origin, so it is $(<<a>>, <<b>>)$.

- id: coordinates-plot-two-points
  title: Plot points with negative coordinates
  skills: [coordinates]
  difficulty: 2
  numbers:
    a: -5..-1
    b: 1..5
    c: 1..5
    d: -5..-1
  where: a != d and b != -a
  text: Plot the points $(<<a>>, <<b>>)$ and $(<<c>>, <<d>>)$.
  answer: (a, b); (c, d)
  kind: draw-points
  wrong:
    - answer: (b, a); (d, c)
      misconception: Swaps the coordinates
  hint: The first number is across and the second is up or down.
  solution: |
    From the origin, go <<-a>> left and <<b>> up for the first point. Go <<c>> right and <<-d>> down
    for the second.

- id: coordinates-robot-walk
  title: Follow moves on a grid
  skills: [coordinates]
  difficulty: 3
  numbers:
    a: 1..4
    b: 1..4
    c: a+1..9
    d: b+1..9
  where: a - c != b - d and c != d
  text: |
    A robot starts at $(<<a>>, <<b>>)$ on a grid. It moves <<d>> units down and then <<c>> units
    left. What are its coordinates now?
  answer: (a - c, b - d)
  kind: point
  wrong:
    - answer: (a - d, b - c)
      misconception: Swaps the coordinates
    - answer: (a + c, b - d)
      misconception: Confuses left and right
  hint: Moving down changes only one coordinate. Which one?
  solution: |
    Moving left changes $x$: $<<a>> - <<c>> = <<a-c>>$. Moving down changes $y$:
    $<<b>> - <<d>> = <<b-d>>$. The robot is at $(<<a-c>>, <<b-d>>)$.

- id: coordinates-fourth-corner
  title: Complete a rectangle
  skills: [coordinates]
  difficulty: 3
  numbers:
    a: -5..-1
    b: -5..-1
    c: 1..5
    d: 1..5
  where: a != b
  text: |
    $A$, $B$ and $C$ are three corners of the rectangle $ABCD$. Write down the coordinates of $D$.
  plot:
    dots: [{at: '(a, d)', label: '$A$'}, {at: '(c, d)', label: '$B$'}, {at: '(c, b)', label: '$C$'}]
    description: A grid with three marked corners of a rectangle.
  answer: (a, b)
  kind: point
  wrong:
    - answer: (b, a)
      misconception: Swaps the coordinates
    - answer: (-a, -b)
      misconception: Leaves out the minus signs
  hint: The missing corner is in line with $A$ and in line with $C$.
  solution: |
    $D$ is directly below $A$, so $x = <<a>>$. It is level with $C$, so $y = <<b>>$. So $D$ is
    $(<<a>>, <<b>>)$.

- id: coordinates-midpoint
  title: Find a midpoint
  skills: [coordinates]
  difficulty: 4
  numbers:
    a: -7..-1
    b: 1..8
    p: 2..6
    q: 2..6
  where: p != q and a != -p
  text: |
    Find the coordinates of the point halfway between $(<<a>>, <<b>>)$ and $(<<a+2*p>>, <<b-2*q>>)$.
  answer: (a + p, b - q)
  kind: point
  wrong:
    - answer: (p, -q)
      misconception: Halves the distance but does not add it on
    - answer: (2*a + 2*p, 2*b - 2*q)
      misconception: Adds the coordinates but does not halve
  hint: Find the number halfway between the two $x$-coordinates, then do the same for $y$.
  solution: |
    The second point is <<2*p>> right and <<2*q>> down from the first. Half of that is <<p>> right
    and <<q>> down, which leads to $(<<a+p>>, <<b-q>>)$.

- id: coordinates-other-end
  title: Find the other end of a line segment
  skills: [coordinates]
  difficulty: 5
  numbers:
    a: 1..6
    b: -6..-1
    p: a+1..8
    q: 2..7
  text: |
    $M$ is the midpoint of the line segment $AB$. $A$ is $(<<a>>, <<b>>)$ and $M$ is
    $(<<a-p>>, <<b+q>>)$. Find the coordinates of $B$.
  answer: (a - 2*p, b + 2*q)
  kind: point
  wrong:
    - answer: (a - p/2, b + q/2)
      misconception: Finds the midpoint of the two given points
  hint: The move from $M$ to $B$ is the same as the move from $A$ to $M$.
  solution: |
    From $A$ to $M$ is <<p>> left and <<q>> up. The same move from $M$ leads to
    $(<<a-2*p>>, <<b+2*q>>)$.

- id: line-table-value
  title: Complete a table of values
  skills: [plot_lines]
  difficulty: 1
  numbers:
    a: 2..5
    b: 1..7
    k: 5..8
  text: This is a table of values for $y = <<a*x+b>>$. Find the value of $y$ that is missing.
  diagram: {kind: table, rows: '$x$ | 0 | 1 | 2 | <<k>>; $y$ | <<b>> | <<a+b>> | <<2*a+b>> | ?'}
  answer: a*k + b
  wrong:
    - answer: 3*a + b
      misconception: Ignores the uneven steps in x
  hint: Put the value of $x$ above the gap into the equation.
  solution: When $x = <<k>>$, $y = <<a>> \times <<k>> + <<b>> = <<a*k+b>>$.

- use: functions/draw-a-vertical-line
  skills: [plot_lines]
  difficulty: 2
  hint: Find two points that have this $x$-coordinate.

- id: line-draw-from-equation
  title: Draw a line from its equation
  skills: [plot_lines]
  difficulty: 3
  numbers:
    a: 2..3
    b: -4..-1
  where: a != -b
  text: Draw the line $y = <<a*x+b>>$.
  answer: a*x + b
  kind: draw-line
  wrong:
    - answer: a*x - b
      misconception: Loses a minus sign
    - answer: x + b
      misconception: Leaves out the coefficient of x
  hint: Work out $y$ for two values of $x$, such as 0 and 2.
  solution: |
    When $x = 0$, $y = <<b>>$. When $x = 2$, $y = <<2*a+b>>$. Draw the line through $(0, <<b>>)$ and
    $(2, <<2*a+b>>)$.

- id: line-points-that-fit
  title: Decide which points are on a line
  skills: [plot_lines]
  difficulty: 3
  numbers:
    a: 2..4
    b: 1..5
    k: 3..6
  text: Tick every point that lies on the line $y = <<a*x-b>>$.
  kind: multiple
  choices:
    - text: $(<<k>>, <<a*k-b>>)$
      right: yes
    - text: $(0, <<-b>>)$
      right: yes
    - text: $(<<a*(k+4)-b>>, <<k+4>>)$
      misconception: Swaps the coordinates
    - text: $(<<k+1>>, <<a*(k+1)+b>>)$
      misconception: Loses a minus sign
    - text: $(<<-b>>, 0)$
      misconception: Swaps the coordinates
  hint: Put each point's first coordinate into the equation. Do you get its second?
  solution: |
    When $x = <<k>>$, $y = <<a*k-b>>$, and when $x = 0$, $y = <<-b>>$. So those two points are on
    the line. For each of the others, the equation gives a different value of $y$.

- id: line-missing-coordinate
  title: Find a missing x-coordinate
  skills: [plot_lines]
  difficulty: 4
  numbers:
    a: 2..5
    b: 12..30
    k: 2..9
  where: b != (a + 1)*k
  text: The point $(p, <<b-a*k>>)$ lies on the line $y = <<b>> - <<a>>x$. Find $p$.
  answer: k
  before: $p =$
  wrong:
    - answer: b - a*(b - a*k)
      misconception: Swaps the coordinates
    - answer: -k
      misconception: Drops the sign of a negative coefficient
  hint: You are given the $y$-coordinate. What must be taken away to leave it?
  solution: |
    The point fits the equation, so $<<b>> - <<a>>p = <<b-a*k>>$. Then $<<a>>p$ must be <<a*k>>, so
    $p = <<k>>$.

- use: functions/draw-from-general-form
  skills: [plot_lines]
  difficulty: 5

- id: gradient-from-equation
  title: Read a gradient from an equation
  skills: [gradient_intercept]
  difficulty: 1
  numbers:
    a: 2..9
    b: -9..9 except 0
  where: a != abs(b)
  text: What is the gradient of the line $y = <<a*x+b>>$?
  answer: a
  wrong:
    - answer: b
      misconception: Reads the constant term as the gradient
  hint: Compare the equation with $y = mx + c$.
  solution: |
    In $y = mx + c$ the gradient is $m$, the number that multiplies $x$. Here it is <<a>>.

- id: gradient-from-graph
  title: Read a gradient and an intercept from a graph
  skills: [gradient_intercept]
  difficulty: 2
  numbers:
    a: [2, 3, -2, -3]
    b: -3..3 except 0
  where: a != b
  text: The graph shows a straight line.
  plot: {curves: [a*x + b], description: A straight line on a grid.}
  parts:
    - text: What is its gradient?
      answer: a
      wrong:
        - answer: 1/a
          misconception: Divides the change in x by the change in y
        - answer: -a
          misconception: Drops the sign of the gradient
    - text: At what value of $y$ does it cross the $y$-axis?
      answer: b
      wrong:
        - answer: -b/a
          misconception: Confuses the two intercepts
  hint: Start where the line crosses the $y$-axis, and move one square to the right.
  solution: |
    The line crosses the $y$-axis at $(0, <<b>>)$ and also passes through $(1, <<a+b>>)$. One step
    to the right changes $y$ by $<<a>>$, so the gradient is $<<a>>$.

- id: gradient-from-two-points
  title: Find a gradient from two points
  skills: [gradient_intercept]
  difficulty: 3
  numbers:
    a: -4..3
    b: -3..6
    p: 2..5
    k: -4..4 except -1, 0, 1
  text: Find the gradient of the line through $(<<a>>, <<b>>)$ and $(<<a+p>>, <<b+k*p>>)$.
  answer: k
  wrong:
    - answer: 1/k
      misconception: Divides the change in x by the change in y
    - answer: -k
      misconception: Subtracts the coordinates in different orders
  hint: Find the change in $y$ and the change in $x$, going in the same direction for both.
  solution: |
    The change in $y$ is $<<b+k*p>> - <<b:bracket>> = <<k*p>>$ and the change in $x$ is
    $<<a+p>> - <<a:bracket>> = <<p>>$. The gradient is $<<k*p>> \div <<p>> = <<k>>$.

- id: gradient-draw-fractional
  title: Draw a line from its gradient and intercept
  skills: [gradient_intercept]
  difficulty: 3
  numbers:
    p, q: [[1, 2], [1, 3], [2, 3], [3, 2], [3, 4]]
    b: -3..2 except 0
  text: Draw the line that has gradient $<<p/q>>$ and $y$-intercept $<<b>>$.
  answer: p*x/q + b
  kind: draw-line
  wrong:
    - answer: q*x/p + b
      misconception: Divides the change in x by the change in y
    - answer: p*(x - b)/q
      misconception: Confuses the two intercepts
  hint: Start on the $y$-axis. The bottom of the fraction says how far to go across.
  solution: |
    Start at $(0, <<b>>)$. Go <<q>> right and <<p>> up to reach $(<<q>>, <<b+p>>)$. Draw the line
    through both points.

- id: gradient-rearrange-first
  title: Find a gradient after rearranging
  skills: [gradient_intercept]
  difficulty: 4
  numbers:
    a: 2..9
    b: 2..5
    c: 2..6
  where: a != b
  text: Find the gradient of the line $<<a>>x + <<b>>y = <<b*c>>$.
  answer: -a/b
  wrong:
    - answer: a
      misconception: Reads the gradient before solving for y
    - answer: a/b
      misconception: Drops the sign of the gradient
    - answer: -a
      misconception: Does not divide by the coefficient of y
  hint: Rearrange the equation into the form $y = mx + c$.
  solution: |
    Subtract $<<a>>x$ to get $<<b>>y = -<<a>>x + <<b*c>>$. Divide by <<b>> to get
    $y = <<-a/b>>x + <<c>>$. The gradient is $<<-a/b>>$.

- id: gradient-unknown-coordinate
  title: Find a coordinate from a gradient
  skills: [gradient_intercept]
  difficulty: 5
  numbers:
    a: -4..-1
    b: 1..9
    p, q: [[3, 2], [2, 3], [3, 4], [5, 2]]
    j: 2..3
  text: |
    The line through $(<<a>>, <<b>>)$ and $(k, <<b-p*j>>)$ has gradient $<<-p/q>>$. Find $k$.
  answer: a + q*j
  before: $k =$
  wrong:
    - answer: a - q*j
      misconception: Drops the sign of the gradient
    - answer: q*j
      misconception: Gives the change in x instead of the coordinate
  hint: Find the change in $y$ first. What change in $x$ gives this gradient?
  solution: |
    The gradient means that $y$ falls by <<p>> for every <<q>> to the right. Here $y$ falls by
    <<p*j>>, so $x$ rises by $<<j>> \times <<q>> = <<q*j>>$. So $k = <<a>> + <<q*j>> = <<a+q*j>>$.

- id: real-graph-conversion
  title: Read a conversion graph
  skills: [real_life_graphs]
  difficulty: 1
  numbers:
    k: 2..4
    j: 2..5
  text: The graph converts pounds into tokens at a fair. How many tokens do you get for £<<j>>?
  diagram:
    kind: line-graph
    points: (0, 0); (6, 6*k)
    x: 0..6 step 1
    y: 0..6*k step k
    x_title: Pounds (£)
    y_title: Tokens
  answer: j*k
  wrong:
    - answer: j/k
      misconception: Reads from the wrong axis
  hint: Start on the axis for pounds, go up to the line and then across.
  solution: |
    Go up from <<j>> on the horizontal axis to the line, then across to the vertical axis. It reads
    <<j*k>> tokens.

- id: real-graph-rest
  title: Find a stop on a distance–time graph
  skills: [real_life_graphs]
  difficulty: 2
  numbers:
    a: [10, 20, 30]
    b: [10, 20, 30]
    d: 2..4
  where: a != b
  text: The graph shows Mo's cycle ride. For how many minutes did he stop?
  diagram:
    kind: line-graph
    points: (0, 0); (a, 2*d); (a+b, 2*d); (80, 14)
    x: 0..80 step 10
    y: 0..14 step 2
    x_title: Time (minutes)
    y_title: Distance (km)
  answer: b
  unit: min
  wrong:
    - answer: a + b
      misconception: Reads the end of a section instead of its length
    - answer: a
      misconception: Reads the start of a section instead of its length
  hint: While he is stopped, his distance does not change.
  solution: |
    The graph is flat from <<a>> minutes to <<a+b>> minutes. He stopped for
    $<<a+b>> - <<a>> = <<b>>$ minutes.

- id: real-graph-hire-rate
  title: Find a rate from a cost graph
  skills: [real_life_graphs]
  difficulty: 3
  numbers:
    b: [10, 20, 30]
    k: [5, 10, 15]
  where: b != k
  text: |
    The graph shows the cost of hiring a hall. There is a fixed charge, plus a charge for each hour.
    What is the charge for each hour?
  diagram:
    kind: line-graph
    points: (0, b); (4, b+4*k)
    x: 0..4 step 1
    y: 0..90 step 10
    x_title: Time (hours)
    y_title: Cost (£)
  answer: k
  unit: £
  wrong:
    - answer: b
      misconception: Confuses the fixed amount and the rate
    - answer: (b + 4*k)/4
      misconception: Leaves out the fixed amount
  hint: Find how much the cost rises between two points that are easy to read.
  solution: |
    The cost rises from £<<b>> at 0 hours to £<<b+4*k>> at 4 hours. That is £<<4*k>> in 4 hours, so
    each hour costs £<<k>>.

- id: real-graph-draining-tank
  title: Read a falling graph and extend it
  skills: [real_life_graphs]
  difficulty: 3
  numbers:
    k: [5, 10]
    j: 7..10
    b: k*j
  where: mod(b, 10) = 0
  text: |
    The graph shows the water in a tank as it drains. It keeps draining at the same rate. How many
    minutes after the start is the tank empty?
  diagram:
    kind: line-graph
    points: (0, b); (4, b-4*k)
    x: 0..5 step 1
    y: 0..b step 10
    x_title: Time (minutes)
    y_title: Water (litres)
  answer: j
  unit: min
  wrong:
    - answer: j - 4
      misconception: Counts from the end of the graph instead of the start
  hint: Work out how many litres drain away each minute.
  solution: |
    The water falls from <<b>> to <<b-4*k>> litres in 4 minutes, which is <<k>> litres a minute.
    Emptying it takes $<<b>> \div <<k>> = <<j>>$ minutes.

- id: real-graph-speed-home
  title: Find a speed from a distance–time graph
  skills: [real_life_graphs]
  difficulty: 4
  numbers:
    d: [4, 6, 8, 10]
    a: [30, 40]
    b: [20, 30]
  text: |
    Zara cycles to a shop, stays there for a while and cycles home. Find her speed on the way home,
    in km/h.
  diagram:
    kind: line-graph
    points: (0, 0); (a, d); (60, d); (60+b, 0)
    x: 0..90 step 10
    y: 0..12 step 2
    x_title: Time (minutes)
    y_title: Distance from home (km)
  answer: 60*d/b
  unit: km/h
  wrong:
    - answer: d/b
      misconception: Gives the distance per minute instead of per hour
    - answer: 60*d/(60 + b)
      misconception: Reads the end of a section instead of its length
  hint: Use the section that slopes down. How far would she go in 60 minutes?
  solution: |
    She travels <<d>> km home in <<b>> minutes. An hour is <<60/b>> times as long, so her speed is
    $<<d>> \times <<60/b>> = <<60*d/b>>$ km/h.

- id: real-graph-distance-from-speed
  title: Find a distance from a speed–time graph
  skills: [real_life_graphs]
  difficulty: 5
  numbers:
    v: [8, 12, 16, 20]
    a: [10, 20]
    b: [30, 40]
    c: [50, 60]
  text: The graph shows the speed of a tram between two stops. How far apart are the stops?
  diagram:
    kind: line-graph
    points: (0, 0); (a, v); (b, v); (c, 0)
    x: 0..60 step 10
    y: 0..24 step 4
    x_title: Time (seconds)
    y_title: Speed (m/s)
  answer: v*(c + b - a)/2
  unit: m
  wrong:
    - answer: v*c
      misconception: Uses the top speed for the whole journey
  hint: Think about what the area under a speed–time graph measures.
  solution: |
    The distance is the area under the graph. The two triangles have areas <<a*v/2>> and
    <<(c-b)*v/2>>, and the rectangle has area <<(b-a)*v>>. The total is <<v*(c+b-a)/2>> m.

- id: line-equation-from-intercept
  title: Write an equation from a gradient and an intercept
  skills: [equation_of_line]
  difficulty: 1
  numbers:
    a: 2..9
    b: -9..9 except 0
  where: a != b
  text: A line has gradient <<a>> and passes through $(0, <<b>>)$. Write down its equation.
  answer: y = a*x + b
  kind: equation
  wrong:
    - answer: y = b*x + a
      misconception: Swaps the gradient and the intercept
  hint: Use $y = mx + c$. The point is on the $y$-axis.
  solution: |
    The gradient is $m = <<a>>$ and the $y$-intercept is $c = <<b>>$, so $y = <<a*x+b>>$.

- id: line-equation-from-graph
  title: Find the equation of a drawn line
  skills: [equation_of_line]
  difficulty: 2
  numbers:
    a: [2, 3, -1, -2]
    b: -3..3 except 0
  where: a != b
  text: Find the equation of the line.
  plot: {curves: [a*x + b], description: A straight line on a grid.}
  answer: y = a*x + b
  kind: equation
  wrong:
    - answer: y = b*x + a
      misconception: Swaps the gradient and the intercept
    - answer: y = -a*x + b
      misconception: Drops the sign of the gradient
  hint: Read where the line crosses the $y$-axis, then find its gradient.
  solution: |
    The line crosses the $y$-axis at $<<b>>$. One step to the right changes $y$ by $<<a>>$, which is
    the gradient. So $y = <<a*x+b>>$.

- id: line-equation-point-and-gradient
  title: Find an equation from a point and a gradient
  skills: [equation_of_line]
  difficulty: 3
  numbers:
    a: -4..5 except -1, 0, 1
    b: -7..7 except 0
    p: 2..5
  text: |
    Find the equation of the line with gradient $<<a>>$ that passes through $(<<p>>, <<a*p+b>>)$.
  answer: y = a*x + b
  kind: equation
  wrong:
    - answer: y = a*x + a*p + b
      misconception: Takes the height of a given point as the intercept
  hint: Put the gradient and the point into $y = mx + c$, and solve for $c$.
  solution: |
    Substitute the point into $y = <<a>>x + c$: $<<a*p+b>> = <<a*p>> + c$. So $c = <<b>>$ and the
    line is $y = <<a*x+b>>$.

- id: line-equation-spring
  title: Find a linear formula from two measurements
  skills: [equation_of_line]
  difficulty: 3
  numbers:
    a: 2..5
    b: 8..20
    p: 2..3
    q: p+2..7
  text: |
    A spring is $y$ cm long when it holds a mass of $x$ kg. The graph of $y$ against $x$ is a
    straight line. With <<p>> kg the spring is <<a*p+b>> cm long, and with <<q>> kg it is <<a*q+b>>
    cm long. Find the equation of the line.
  answer: y = a*x + b
  kind: equation
  wrong:
    - answer: y = a*x + a*p + b
      misconception: Takes the height of a given point as the intercept
  hint: How much longer does each extra kilogram make the spring?
  solution: |
    An extra <<q-p>> kg adds <<a*(q-p)>> cm, so the gradient is <<a>>. With no mass the length is
    $<<a*p+b>> - <<p>> \times <<a>> = <<b>>$ cm. So $y = <<a*x+b>>$.

- id: line-equation-two-points
  title: Find an equation from two points
  skills: [equation_of_line]
  difficulty: 4
  numbers:
    a: [-1/2, -3/2, 1/2, -2, -3]
    b: -6..6 except 0
    p: [-4, -2]
    q: [2, 4, 6]
  text: Find the equation of the line through $(<<p>>, <<a*p+b>>)$ and $(<<q>>, <<a*q+b>>)$.
  answer: y = a*x + b
  kind: equation
  wrong:
    - answer: y = a*x + a*p + b
      misconception: Takes the height of a given point as the intercept
    - answer: y = (x - p)/a + a*p + b
      misconception: Divides the change in x by the change in y
  hint: Find the gradient, then use either point to find the intercept.
  solution: |
    The gradient is $\frac{<<a*(q-p)>>}{<<q-p>>} = <<a>>$. Put the second point into
    $y = <<a>>x + c$: $<<a*q+b>> = <<a*q>> + c$. So $c = <<b>>$ and $y = <<a*x+b>>$.

- id: line-equation-meets-axis
  title: Find where a line meets the x-axis
  skills: [equation_of_line]
  difficulty: 5
  numbers:
    a: [-3, -2, 2, 3, 4]
    k: 6..12
    p: -3..-1
    q: 1..3
  text: |
    A straight line passes through $(<<p>>, <<a*(p-k)>>)$ and $(<<q>>, <<a*(q-k)>>)$. Find the
    coordinates of the point where it crosses the $x$-axis.
  answer: (k, 0)
  kind: point
  wrong:
    - answer: (0, -a*k)
      misconception: Confuses the two intercepts
    - answer: (-k, 0)
      misconception: Moves a number across without changing its sign
  hint: Find the equation of the line. What is $y$ on the $x$-axis?
  solution: |
    The gradient is $\frac{<<a*(q-p)>>}{<<q-p>>} = <<a>>$, and either point gives the equation
    $y = <<a*x-a*k>>$. On the $x$-axis $y = 0$, so $x = <<k>>$. The point is $(<<k>>, 0)$.

- id: parallel-pick-the-line
  title: Recognise a parallel line
  skills: [parallel_perpendicular_lines]
  difficulty: 1
  numbers:
    a: 2..6
    b: 1..9
    c: 1..9
  where: a != b and b != c
  text: Which line is parallel to $y = <<a*x+b>>$?
  choices:
    - text: $y = <<a*x-c>>$
      right: yes
    - text: $y = <<(a+1)*x+b>>$
      misconception: Matches the intercepts instead of the gradients
    - text: $y = <<-a*x+c>>$
      misconception: Drops the sign of the gradient
    - text: $y = <<b*x+a>>$
      misconception: Swaps the gradient and the intercept
  hint: Which number in the equation controls how steep the line is?
  solution: |
    Parallel lines have equal gradients. The given line has gradient <<a>>, and so does
    $y = <<a*x-c>>$.

- id: perpendicular-gradient
  title: Find a perpendicular gradient
  skills: [parallel_perpendicular_lines]
  difficulty: 2
  numbers:
    a: [2, 3, 4, 5, -2, -3, 2/3, -3/4, 2/5]
    b: 1..9
  text: A line is perpendicular to $y = <<a>>x + <<b>>$. What is its gradient?
  answer: -1/a
  wrong:
    - answer: 1/a
      misconception: Takes the reciprocal gradient but keeps its sign
    - answer: -a
      misconception: Changes the sign of the gradient but takes no reciprocal
    - answer: a
      misconception: Confuses parallel and perpendicular
  hint: What do the gradients of perpendicular lines multiply to?
  solution: |
    The given gradient is $<<a>>$. Turn it upside down and change its sign to get $<<-1/a>>$. The
    two gradients multiply to $-1$.

- use: functions/parallel-line
  skills: [parallel_perpendicular_lines]
  difficulty: 3
  solution: |
    Parallel lines have the same gradient, $<<a>>$. From $<<a*p+c>> = <<a>> \times <<p>> + c$ we get
    $c = <<c>>$, so $y = <<a*x+c>>$.

- id: perpendicular-find-coefficient
  title: Make two lines perpendicular
  skills: [parallel_perpendicular_lines]
  difficulty: 4
  numbers:
    a: 2..5
    j: 2..4
    b: 1..9
    c: 5..15
  text: The lines $y = <<a*x-b>>$ and $<<j>>x + ky = <<c>>$ are perpendicular. Find $k$.
  answer: a*j
  before: $k =$
  wrong:
    - answer: -a*j
      misconception: Takes the reciprocal gradient but keeps its sign
    - answer: -j/a
      misconception: Confuses parallel and perpendicular
  hint: Make $y$ the subject of the second equation to find its gradient in terms of $k$.
  solution: |
    The first line has gradient <<a>>, so the second needs gradient $<<-1/a>>$. Rearranging shows
    that its gradient is $-\frac{<<j>>}{k}$. These are equal when $k = <<a*j>>$.

- use: functions/perpendicular-line
  skills: [parallel_perpendicular_lines]
  difficulty: 4
  hint: Find the perpendicular gradient first, then use the point.
  solution: |
    Perpendicular gradients multiply to $-1$, so the gradient is $<<-1/a>>$. Substituting the point
    gives $<<c-k>> = <<-k>> + c$, so $c = <<c>>$ and $y = <<-x/a+c>>$.

- id: perpendicular-bisector
  title: Find a perpendicular bisector
  skills: [parallel_perpendicular_lines]
  difficulty: 5
  numbers:
    a: [2, 3, -2, -3]
    p: 1..4
    q: -3..5
  where: q + a*p != 0
  text: |
    Find the equation of the perpendicular bisector of the line segment from $(<<p-a>>, <<q-1>>)$ to
    $(<<p+a>>, <<q+1>>)$.
  answer: y = -a*x + q + a*p
  kind: equation
  wrong:
    - answer: y = a*(x - p) + q
      misconception: Takes the reciprocal gradient but keeps its sign
    - answer: y = (x - p)/a + q
      misconception: Confuses parallel and perpendicular
  hint: The bisector passes through the midpoint, at right angles to the segment.
  solution: |
    The midpoint is $(<<p>>, <<q>>)$. The segment has gradient $<<1/a>>$, so the bisector has
    gradient $<<-a>>$. From $<<q>> = <<-a*p>> + c$ we get $c = <<q+a*p>>$, so $y = <<-a*x+q+a*p>>$.

- id: parabola-turning-point
  title: Read a turning point
  skills: [quadratic_graphs]
  difficulty: 1
  numbers:
    p: -3..3 except 0
    q: -4..-1
  where: p != q
  text: Write down the coordinates of the turning point of this graph.
  plot: {curves: [(x - p)^2 + q], description: A parabola that opens upwards.}
  answer: (p, q)
  kind: point
  wrong:
    - answer: (q, p)
      misconception: Swaps the coordinates
    - answer: (0, p^2 + q)
      misconception: Confuses the turning point with the intercept
  hint: Look for where the curve stops falling and starts to rise.
  solution: |
    The turning point is the lowest point of this curve. It is at $x = <<p>>$ and $y = <<q>>$, so it
    is $(<<p>>, <<q>>)$.

- id: parabola-read-roots
  title: Read roots from a graph
  skills: [quadratic_graphs]
  difficulty: 2
  numbers:
    p: -4..1 except 0
    d: 2..4
    q: p + d
  where: q != 0 and p != -q
  text: The graph shows $y = <<x^2-(p+q)*x+p*q>>$. Use it to solve $<<x^2-(p+q)*x+p*q>> = 0$.
  plot: {curves: [(x - p)*(x - q)], description: A parabola that crosses the x-axis twice.}
  answer: '{p, q}'
  kind: set
  letters: x
  wrong:
    - answer: '{-p, -q}'
      misconception: Changes the signs of the roots
    - answer: '{p*q}'
      misconception: Confuses the two intercepts
  hint: Where on the graph is $y$ equal to 0?
  solution: $y = 0$ on the $x$-axis. The curve crosses it at $x = <<p>>$ and $x = <<q>>$.

- id: parabola-plot-points
  title: Plot points of a quadratic graph
  skills: [quadratic_graphs]
  difficulty: 3
  numbers:
    b: [-1, 1]
    c: -5..-1
  text: |
    Plot the three points on the graph of $y = <<x^2+b*x+c>>$ where $x$ is $-2$, $0$ and $2$.
  answer: (-2, 4 - 2*b + c); (0, c); (2, 4 + 2*b + c)
  kind: draw-points
  wrong:
    - answer: (-2, -4 - 2*b + c); (0, c); (2, 4 + 2*b + c)
      misconception: Makes the square of a negative number negative
  axes: {x: -4..4, y: -12..6}
  hint: Work out $y$ for each value of $x$. The square of a negative number is positive.
  solution: |
    When $x = -2$, $y = 4 + <<-2*b>> + <<c>> = <<4-2*b+c>>$. When $x = 0$, $y = <<c>>$. When
    $x = 2$, $y = 4 + <<2*b>> + <<c>> = <<4+2*b+c>>$. Plot $(-2, <<4-2*b+c>>)$, $(0, <<c>>)$ and
    $(2, <<4+2*b+c>>)$.

- id: parabola-rocket-height
  title: Read times from the graph of a flight
  skills: [quadratic_graphs]
  difficulty: 3
  numbers:
    p: 2..4
    d: 1..p-1
  where: p != 3*d
  text: |
    The graph shows the height, $y$ metres, of a model rocket $x$ seconds after its launch. For how
    many seconds is the rocket at least <<5*(p^2-d^2)>> m high?
  plot:
    x: 0..2*p
    y: 0..5*p^2+5 step 5
    curves: [5*x*(2*p - x)]
    description: A parabola that rises from the origin and falls back to the x-axis.
  answer: 2*d
  unit: s
  wrong:
    - answer: p - d
      misconception: Reads the start of a section instead of its length
    - answer: p + d
      misconception: Reads the end of a section instead of its length
  hint: Go across from that height. The curve is there twice.
  solution: |
    The rocket is <<5*(p^2-d^2)>> m high at $x = <<p-d>>$ on the way up, and at $x = <<p+d>>$ on the
    way down. The time between is $<<p+d>> - <<p-d>> = <<2*d>>$ seconds.

- use: functions/axis-from-equal-heights
  skills: [quadratic_graphs]
  difficulty: 4
  hint: Two points at the same height are mirror images of each other.

- id: parabola-turning-point-from-roots
  title: Find a turning point from the roots
  skills: [quadratic_graphs]
  difficulty: 5
  numbers:
    p: -3..4 except 0
    d: 2..5
  where: abs(p) != d
  text: |
    The graph of $y = <<-x^2+2*p*x+d^2-p^2>>$ crosses the $x$-axis at $x = <<p-d>>$ and
    $x = <<p+d>>$. Find the coordinates of its turning point.
  answer: (p, d^2)
  kind: point
  wrong:
    - answer: (p, 0)
      misconception: Puts the turning point on the x-axis
    - answer: (p, d^2 + 2*p^2)
      misconception: Squares the minus sign as well
  hint: The curve is symmetrical. Find the $x$-coordinate first.
  solution: |
    The turning point is halfway between the roots, at $x = <<p>>$. There
    $y = <<-p^2>> + <<2*p^2>> + <<d^2-p^2>> = <<d^2>>$. The turning point is $(<<p>>, <<d^2>>)$.
