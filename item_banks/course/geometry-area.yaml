- id: perimeter-of-triangle
  title: Perimeter of a triangle
  skills: [perimeter]
  difficulty: 1
  numbers:
    a: 9..12
    b: 6..9
    c: 7..10
  text: Work out the perimeter of this triangle.
  diagram:
    kind: triangle
    sides: a as <<a>> cm; b as <<b>> cm; c as <<c>> cm
  answer: a+b+c
  unit: cm
  hint: The perimeter is the distance all the way round.
  solution: 'Add the three sides: $<<a>> + <<b>> + <<c>> = <<a+b+c>>$ cm.'

- id: perimeter-of-rectangle
  title: Perimeter of a rectangle
  skills: [perimeter]
  difficulty: 2
  numbers:
    a: 9..16
    b: 4..8
  text: Work out the perimeter of this rectangle.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a, b); (0, b)
    sides: <<a>> cm; <<b>> cm
  answer: 2*(a+b)
  unit: cm
  wrong:
    - answer: a*b
      misconception: Finds the area
    - answer: a+b
      misconception: Adds only the labelled sides
  hint: A rectangle has four sides, though only two are labelled.
  solution: |
    Opposite sides are equal, so the perimeter is $<<a>> + <<b>> + <<a>> + <<b>> = <<2*(a+b)>>$
    cm.

- id: perimeter-missing-width
  title: Width from the perimeter
  skills: [perimeter]
  difficulty: 3
  numbers:
    a: 9..18
    b: 3..8
  text: |
    A rectangle has a perimeter of <<2*(a+b)>> cm. Its length is <<a>> cm. Work out its width.
  answer: b
  unit: cm
  wrong:
    - answer: 2*b
      misconception: Does not share the rest between two sides
    - answer: a+2*b
      misconception: Subtracts the length only once
  hint: Two of the four sides are the length.
  solution: |
    The two lengths use $2 \times <<a>> = <<2*a>>$ cm. That leaves <<2*b>> cm for two widths, so
    the width is $<<2*b>> \div 2 = <<b>>$ cm.

- id: perimeter-reshaped-wire
  title: Bending a wire into a new shape
  skills: [perimeter]
  difficulty: 3
  numbers:
    n, name: [[3, word an equilateral triangle], [5, word a regular pentagon], [6, word a regular hexagon]]
    a: 5..18
    b: 4*a/n
  where: mod(4*a, n) = 0
  text: |
    A wire makes a square with sides of <<a>> cm. The same wire is bent to make <<name>>. How long
    is each side of the new shape?
  answer: b
  unit: cm
  wrong:
    - answer: 4*a
      misconception: Stops at the length of the wire
  hint: The length of the wire does not change.
  solution: |
    The wire is $4 \times <<a>> = <<4*a>>$ cm long. It makes <<n>> equal sides, each
    $<<4*a>> \div <<n>> = <<b>>$ cm.

- id: perimeter-of-l-shape
  title: Perimeter with missing sides
  skills: [perimeter]
  difficulty: 4
  numbers:
    a: 10..15
    b: 8..11
    c: 3..5
    g: 4..6
  text: |
    The diagram shows a garden. All its sides meet at right angles. How many metres of fence go
    all the way round it?
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a, c); (g, c); (g, b); (0, b)
    sides: <<a>> m; <<c>> m; _; _; <<g>> m; <<b>> m
  answer: 2*(a+b)
  unit: m
  wrong:
    - answer: a+b+c+g
      misconception: Adds only the labelled sides
  hint: Work out the two unlabelled sides first.
  solution: |
    The missing sides are $<<a>> - <<g>> = <<a-g>>$ m and $<<b>> - <<c>> = <<b-c>>$ m. The total
    is $<<a>> + <<c>> + <<a-g>> + <<b-c>> + <<g>> + <<b>> = <<2*(a+b)>>$ m.

- id: perimeter-joined-squares
  title: Squares joined in a row
  skills: [perimeter]
  difficulty: 5
  numbers:
    n: 3..6
    a: 3..9
  text: |
    A rectangle is made from <<n>> identical squares in one row. Its perimeter is <<(2*n+2)*a>>
    cm. Work out the perimeter of one square.
  answer: 4*a
  unit: cm
  wrong:
    - answer: (2*n+2)*a/n
      misconception: Divides the perimeter by the number of squares
    - answer: a
      misconception: Stops at the side of a square
  hint: Sketch it. How many sides of the squares lie on the outside?
  solution: |
    The outside has $<<n>> + <<n>> + 2 = <<2*n+2>>$ sides of squares. Each is
    $<<(2*n+2)*a>> \div <<2*n+2>> = <<a>>$ cm, so one square has perimeter
    $4 \times <<a>> = <<4*a>>$ cm.

- id: area-of-rectangle
  title: Area of a rectangle
  skills: [rectangle_area]
  difficulty: 1
  numbers:
    a: 7..12
    b: 3..6
  text: Work out the area of this rectangle.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a, b); (0, b)
    sides: <<a>> cm; <<b>> cm
  answer: a*b
  unit: cm²
  wrong:
    - answer: 2*(a+b)
      misconception: Finds the perimeter
    - answer: a+b
      misconception: Adds the sides
  hint: |
    Imagine it covered in centimetre squares. How many are in a row, and how many rows are there?
  solution: Area = length × width $= <<a>> \times <<b>> = <<a*b>>$ cm².

- id: area-missing-length
  title: Length from the area
  skills: [rectangle_area]
  difficulty: 2
  numbers:
    a: 7..14
    b: 3..6
  text: |
    A rectangular patio has an area of <<a*b>> m². It is <<b>> m wide. How long is it?
  answer: a
  unit: m
  wrong:
    - answer: a*b-b
      misconception: Subtracts instead of dividing
  hint: What do you multiply the width by to get the area?
  solution: Length × <<b>> = <<a*b>>, so the length is $<<a*b>> \div <<b>> = <<a>>$ m.

- id: area-cost-of-carpet
  title: The cost of a carpet
  skills: [rectangle_area]
  difficulty: 3
  numbers:
    a: 4..7
    b: 3..5
    c: [8, 9, 11, 12, 15, 20]
  where:
    - a > b
    - a*b*c != 2*(a+b)*c
  text: |
    A rectangular floor is <<a>> m long and <<b>> m wide. Carpet costs £<<c>> per square metre.
    How much does it cost to cover the floor?
  answer: a*b*c
  unit: £
  form: money
  wrong:
    - answer: 2*(a+b)*c
      misconception: Uses the perimeter
  hint: Find how many square metres of carpet are needed.
  solution: |
    The area is $<<a>> \times <<b>> = <<a*b>>$ m². The cost is $<<a*b>> \times <<c>>$ =
    £<<a*b*c>>.

- id: area-of-l-shape
  title: Area of an L-shape
  skills: [rectangle_area]
  difficulty: 4
  numbers:
    a: 9..12
    b: 7..10
    c: 3..4
    g: 4..6
  text: All the sides of this shape meet at right angles. Work out its area.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a, c); (g, c); (g, b); (0, b)
    sides: <<a>> cm; <<c>> cm; _; _; <<g>> cm; <<b>> cm
  answer: a*c+g*(b-c)
  unit: cm²
  wrong:
    - answer: a*c+g*b
      misconception: Counts the overlap twice
    - answer: a*b
      misconception: Ignores the missing corner
  hint: Split it into two rectangles that do not overlap.
  solution: |
    The bottom rectangle is $<<a>> \times <<c>> = <<a*c>>$ cm². The one above it is
    $<<b>> - <<c>> = <<b-c>>$ cm tall, with area $<<g>> \times <<b-c>> = <<g*(b-c)>>$ cm². The
    total is <<a*c+g*(b-c)>> cm².

- id: area-count-tiles
  title: Tiles for a wall
  skills: [rectangle_area]
  difficulty: 4
  numbers:
    k: [10, 20, 30]
    a: 6..12
    b: 3..5
  text: |
    A rectangular wall is <<a*k>> cm wide and <<b*k>> cm high. How many square tiles with sides of
    <<k>> cm cover it exactly?
  answer: a*b
  wrong:
    - answer: a*b*k
      misconception: Divides the area by the side of a tile
  hint: How many tiles fit along the wall, and how many rows are there?
  solution: |
    $<<a*k>> \div <<k>> = <<a>>$ tiles fit across and $<<b*k>> \div <<k>> = <<b>>$ fit up. That is
    $<<a>> \times <<b>> = <<a*b>>$ tiles.

- id: area-path-round-pond
  title: A path round a pond
  skills: [rectangle_area]
  difficulty: 5
  numbers:
    a: 6..10
    b: 3..5
    k: 1..2
  text: |
    A rectangular pond is <<a>> m by <<b>> m. A path <<k>> m wide goes all the way round it, with
    square corners. Work out the area of the path.
  diagram:
    kind: polygon
    points: (0, 0); (a+2*k, 0); (a+2*k, b+2*k); (0, b+2*k)
    hole: (k, k); (a+k, k); (a+k, b+k); (k, b+k)
  answer: (a+2*k)*(b+2*k)-a*b
  unit: m²
  wrong:
    - answer: (a+k)*(b+k)-a*b
      misconception: Adds the path on one side only
    - answer: 2*k*(a+b)
      misconception: Leaves out the corners
  hint: Find the length and width of the outer rectangle. The path is on both sides.
  solution: |
    The outer rectangle is <<a+2*k>> m by <<b+2*k>> m, with area <<(a+2*k)*(b+2*k)>> m². Take away
    the pond: $<<(a+2*k)*(b+2*k)>> - <<a*b>> = <<(a+2*k)*(b+2*k)-a*b>>$ m².

- id: area-right-triangle
  title: Area of a right-angled triangle
  skills: [triangle_parallelogram_area]
  difficulty: 1
  numbers:
    a: 6..12 step 2
    b: 4..9
  text: Work out the area of this triangle.
  diagram:
    kind: triangle
    sides: a as <<a>> cm; b as <<b>> cm
    angles: _; 90 as right
  answer: a*b/2
  unit: cm²
  wrong:
    - answer: a*b
      misconception: Forgets to halve
  hint: The triangle is part of a rectangle. What fraction of it?
  solution: Area $= \frac{1}{2} \times <<a>> \times <<b>> = <<a*b/2>>$ cm².

- id: area-of-parallelogram
  title: Area of a parallelogram
  skills: [triangle_parallelogram_area]
  difficulty: 2
  numbers:
    u, v, c: [[3, 4, 5], [6, 8, 10], [5, 12, 13]]
    a: c+2..c+6
  text: Work out the area of this parallelogram.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a+u, v); (u, v)
    sides: <<a>> cm; <<c>> cm
    heights: <<v>> cm
  answer: a*v
  unit: cm²
  wrong:
    - answer: a*c
      misconception: Uses the sloping side as the height
    - answer: a*v/2
      misconception: Halves, as for a triangle
  hint: Which length is at right angles to the base?
  solution: |
    Use the perpendicular height, not the sloping side. Area $= <<a>> \times <<v>> = <<a*v>>$ cm².

- id: area-obtuse-triangle
  title: A height outside the triangle
  skills: [triangle_parallelogram_area]
  difficulty: 3
  numbers:
    u, v, c: [[3, 4, 5], [6, 8, 10], [5, 12, 13], [8, 6, 10]]
    a: 7..11
  text: Work out the area of the shaded triangle.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a+u, v)
    sides: <<a>> cm; <<c>> cm
    heights: <<v>> cm
  answer: a*v/2
  unit: cm²
  wrong:
    - answer: a*c/2
      misconception: Uses the sloping side as the height
    - answer: a*v
      misconception: Forgets to halve
  hint: The perpendicular height can lie outside the triangle.
  solution: |
    The base is <<a>> cm and the perpendicular height is <<v>> cm. Area
    $= \frac{1}{2} \times <<a>> \times <<v>> = <<a*v/2>>$ cm².

- id: area-triangle-on-grid
  title: A triangle on a grid
  skills: [triangle_parallelogram_area]
  difficulty: 3
  numbers:
    a: 1..2
    b: 4..7
    c: 2..5
    v: [4, 6]
  text: Each square of the grid has an area of 1 cm². Work out the area of the triangle.
  diagram:
    kind: grid
    x: 0..10 step 1
    y: 0..9 step 1
    shapes: (a, 1), (a, 1+b), (a+v, c)
  answer: b*v/2
  unit: cm²
  wrong:
    - answer: b*v
      misconception: Forgets to halve
  hint: Any side can be the base. Choose the one that lies on a grid line.
  solution: |
    Take the upright side as the base: <<b>> cm. The opposite corner is <<v>> cm away from it.
    Area $= \frac{1}{2} \times <<b>> \times <<v>> = <<b*v/2>>$ cm².

- id: area-sail-height
  title: Height from the area
  skills: [triangle_parallelogram_area]
  difficulty: 4
  numbers:
    a: [4, 6, 8]
    v: 5..12
  text: |
    A triangular sail has an area of <<a*v/2>> m² and a base of <<a>> m. Work out its
    perpendicular height.
  answer: v
  unit: m
  wrong:
    - answer: v/2
      misconception: Forgets to double the area
  hint: A parallelogram with the same base and height would have twice the area.
  solution: |
    Base × height $= 2 \times <<a*v/2>> = <<a*v>>$. So the height is $<<a*v>> \div <<a>> = <<v>>$
    m.

- id: area-second-height
  title: The other height of a triangle
  skills: [triangle_parallelogram_area]
  difficulty: 5
  numbers:
    a, b, c: [[3, 4, 5], [6, 8, 10], [15, 20, 25], [30, 40, 50], [9, 12, 15], [12, 16, 20]]
  text: Work out the perpendicular height $h$ of this right-angled triangle.
  diagram:
    kind: triangle
    sides: c as <<c>> cm; a as <<a>> cm; b as <<b>> cm
    angles: _; _; _ as right
    heights: h
  answer: a*b/c
  unit: cm
  show: decimal
  wrong:
    - answer: a*b/(2*c)
      misconception: Forgets to double the area
  hint: |
    Work out the area from the two sides that meet at a right angle. Then use the longest side as
    the base.
  solution: |
    The area is $\frac{1}{2} \times <<a>> \times <<b>> = <<a*b/2>>$ cm². It is also
    $\frac{1}{2} \times <<c>> \times h$. So $h = <<a*b>> \div <<c>> = <<a*b/c:decimal>>$ cm.

- id: area-of-trapezium
  title: Area of a trapezium
  skills: [trapezium_compound_area]
  difficulty: 1
  numbers:
    a: 9..13
    b: 4..6
    v: [4, 6]
  text: Work out the area of this trapezium.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (b+2, v); (2, v)
    sides: <<a>> cm; _; <<b>> cm
    heights: <<v>> cm
  answer: (a+b)*v/2
  unit: cm²
  wrong:
    - answer: (a+b)*v
      misconception: Forgets to halve
    - answer: a*v
      misconception: Uses only one parallel side
  hint: Find the mean of the parallel sides, then use the height.
  solution: Area $= \frac{1}{2} \times (<<a>> + <<b>>) \times <<v>> = <<(a+b)*v/2>>$ cm².

- id: area-shed-wall
  title: A trapezium on its side
  skills: [trapezium_compound_area]
  difficulty: 2
  numbers:
    u, v, c: [[3, 4, 5], [6, 8, 10], [5, 12, 13]]
    b: 4..8
  text: The diagram shows the side wall of a barn. Work out its area.
  diagram:
    kind: polygon
    points: (0, 0); (v, 0); (v, b+u); (0, b)
    sides: <<v>> m; <<b+u>> m; <<c>> m; <<b>> m
    angles: right; right
  answer: (2*b+u)*v/2
  unit: m²
  wrong:
    - answer: (2*b+u)*c/2
      misconception: Uses the sloping side as the height
  hint: Which two sides are parallel? How far apart are they?
  solution: |
    The parallel sides are <<b>> m and <<b+u>> m, and they are <<v>> m apart. Area
    $= \frac{1}{2} \times <<2*b+u>> \times <<v>> = <<(2*b+u)*v/2>>$ m².

- id: area-house-shape
  title: A rectangle and a triangle
  skills: [trapezium_compound_area]
  difficulty: 3
  numbers:
    a: [6, 8, 10]
    b: 4..6
    v: 2..4
  text: |
    This shape is a triangle on top of a rectangle. Its total height is <<b+v>> cm. Work out its
    area.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a, b); (a/2, b+v); (0, b)
    sides: <<a>> cm; <<b>> cm
    heights: <<b+v>> cm
  answer: a*b+a*v/2
  unit: cm²
  wrong:
    - answer: a*b+a*(b+v)/2
      misconception: Uses the total height for the triangle
    - answer: a*(b+v)
      misconception: Forgets to halve for the triangle
  hint: Work out the height of the triangle alone.
  solution: |
    The rectangle is $<<a>> \times <<b>> = <<a*b>>$ cm². The triangle's height is
    $<<b+v>> - <<b>> = <<v>>$ cm, so its area is
    $\frac{1}{2} \times <<a>> \times <<v>> = <<a*v/2>>$ cm². The total is <<a*b+a*v/2>> cm².

- id: area-corner-cut-off
  title: A rectangle with a corner cut off
  skills: [trapezium_compound_area]
  difficulty: 4
  numbers:
    a: 10..14
    b: 7..9
    u: [4, 6]
    v: 3..4
  text: One corner is cut off a rectangular card. Work out the area of the piece shown.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a, b-v); (a-u, b); (0, b)
    sides: <<a>> cm; <<b-v>> cm; _; <<a-u>> cm; <<b>> cm
    description: A rectangle with its top right corner cut off by a straight line. The bottom is <<a>> cm, the left side is <<b>> cm, the top is <<a-u>> cm and the right side is <<b-v>> cm.
  answer: a*b-u*v/2
  unit: cm²
  wrong:
    - answer: a*b-u*v
      misconception: Takes away a rectangle instead of a triangle
  hint: Find the base and height of the missing triangle.
  solution: |
    The missing triangle has base $<<a>> - <<a-u>> = <<u>>$ cm and height
    $<<b>> - <<b-v>> = <<v>>$ cm, so its area is <<u*v/2>> cm². The card is
    $<<a>> \times <<b>> - <<u*v/2>> = <<a*b-u*v/2>>$ cm².

- id: area-trapezium-missing-side
  title: A parallel side from the area
  skills: [trapezium_compound_area]
  difficulty: 4
  numbers:
    a: 9..14
    b: 4..7
    v: [4, 6, 8]
  text: This trapezium has an area of <<(a+b)*v/2>> cm². Work out the length $x$.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (b+1, v); (1, v)
    sides: <<a>> cm; _; x
    heights: <<v>> cm
  answer: b
  unit: cm
  wrong:
    - answer: a+b
      misconception: Stops at the sum of the parallel sides
  hint: Work backwards from the area to the sum of the parallel sides.
  solution: |
    The parallel sides add up to $2 \times <<(a+b)*v/2>> \div <<v>> = <<a+b>>$ cm. So
    $x = <<a+b>> - <<a>> = <<b>>$ cm.

- id: area-lawn-seed
  title: Seed for a lawn
  skills: [trapezium_compound_area]
  difficulty: 5
  numbers:
    a: 14..20 step 2
    b: 8..12 step 2
    v: 8..10
    k: [20, 25, 30]
    r: (a+b)*v/2-12
  where: mod(r, k) != 0
  text: |
    A garden is a trapezium. It is all lawn except for a rectangular pond, 4 m by 3 m. One box of
    seed covers <<k>> m². How many boxes must be bought to seed the lawn?
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (b, v); (0, v)
    sides: <<a>> m; _; <<b>> m; <<v>> m
    angles: right; _; _; right
    hole: (3, 2); (7, 2); (7, 5); (3, 5)
  answer: ceil(r/k)
  form: whole-number
  wrong:
    - answer: floor(r/k)
      misconception: Rounds the number of boxes down
  hint: Find the area of the lawn alone. Only whole boxes can be bought.
  solution: |
    The garden is $\frac{1}{2} \times (<<a>> + <<b>>) \times <<v>> = <<r+12>>$ m². Without the
    pond, that is <<r>> m². As <<floor(r/k)>> boxes cover only <<k*floor(r/k)>> m², you need
    <<ceil(r/k)>>.
