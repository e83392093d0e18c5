- id: translate-a-point
  title: Translate a point
  skills: [reflection_translation]
  difficulty: 1
  numbers:
    a: -4..-1
    b: 1..4
    u: 3..6
    v: 2..5
  where: a + u != b - v
  text: |
    Point $P$ is translated <<u>> squares right and <<v>> squares down. Find its new coordinates.
  diagram:
    kind: grid
    x: -6..6 step 1
    y: -5..5 step 1
    points: (a, b) as P
  answer: (a+u, b-v)
  kind: point
  wrong:
    - answer: (a+u, b+v)
      misconception: Moves up instead of down
    - answer: (b-v, a+u)
      misconception: Swaps the coordinates
  hint: Moving right changes the first coordinate. Moving down changes the second.
  solution: |
    $P$ is at $(<<a>>, <<b>>)$. Add <<u>> to $x$ and subtract <<v>> from $y$ to get
    $(<<a+u>>, <<b-v>>)$.

- id: reflect-in-axis
  title: Reflect a point in an axis
  skills: [reflection_translation]
  difficulty: 2
  numbers:
    a: -5..5 except 0
    b: -4..4 except 0
  where: abs(a) != abs(b)
  text: Point $P$ is reflected in the $x$-axis. Find the coordinates of its image.
  diagram:
    kind: grid
    x: -6..6 step 1
    y: -5..5 step 1
    points: (a, b) as P
  answer: (a, -b)
  kind: point
  wrong:
    - answer: (-a, b)
      misconception: Reflects in the other axis
  hint: The $x$-axis is the horizontal one. Go straight across it.
  solution: |
    $P$ is at $(<<a>>, <<b>>)$. Its image is the same distance from the $x$-axis on the other
    side, so only $y$ changes sign: $(<<a>>, <<-b>>)$.

- id: describe-translation
  title: Describe a translation
  skills: [reflection_translation]
  difficulty: 3
  numbers:
    a: 1..3
    b: -4..-3
    u: -7..-5
    v: 4..7
  where: b + v > 0 and a + u < -3
  text: Write the vector that translates triangle $A$ onto triangle $B$.
  diagram:
    kind: grid
    x: -6..6 step 1
    y: -5..6 step 1
    shapes: (a, b), (a+3, b), (a, b+2) as A; (a+u, b+v), (a+u+3, b+v), (a+u, b+v+2) as B
  answer: (u, v)
  kind: vector
  wrong:
    - answer: (-u, -v)
      misconception: Translates B onto A
    - answer: (u+3, v)
      misconception: Counts the gap between the shapes
  hint: Follow one corner of $A$ to the matching corner of $B$.
  solution: |
    The corner $(<<a>>, <<b>>)$ moves to $(<<a+u>>, <<b+v>>)$. That is <<-u>> left and <<v>> up,
    so the vector is $\begin{pmatrix} <<u>> \\ <<v>> \end{pmatrix}$.

- id: reflect-triangle-in-line
  title: Reflect a triangle
  skills: [reflection_translation]
  difficulty: 3
  numbers:
    m: [-1, 1]
    g: 1..2
    b: -3..1
    a: m+g
  text: |
    Reflect the triangle in the dashed line $x = <<m>>$. Place the three corners of its image.
  answer: (m-g, b); (m-g-2, b); (m-g, b+3)
  kind: draw-points
  axes:
    curves:
      - through: (a, b); (a+2, b); (a, b+3); (a, b)
      - x: m
        dashed: yes
    description: A triangle with corners at (<<a>>, <<b>>), (<<a+2>>, <<b>>) and (<<a>>, <<b+3>>), and a vertical dashed line.
  wrong:
    - answer: (-a, b); (-a-2, b); (-a, b+3)
      misconception: Reflects in the y-axis
  hint: Count the squares from each corner to the mirror line.
  solution: |
    Each corner goes the same distance to the other side of the line. The image has corners
    $(<<m-g>>, <<b>>)$, $(<<m-g-2>>, <<b>>)$ and $(<<m-g>>, <<b+3>>)$.

- id: find-mirror-line
  title: Find the mirror line
  skills: [reflection_translation]
  difficulty: 4
  numbers:
    m: 5..7
    g: 1..2
    a: 1..4
  text: |
    Triangle $B$ is a reflection of triangle $A$. Write the equation of the mirror line.
  diagram:
    kind: grid
    x: 0..9 step 1
    y: 0..12 step 1
    shapes: (a, m+g), (a+3, m+g), (a, m+g+2) as A; (a, m-g), (a+3, m-g), (a, m-g-2) as B
  answer: y = m
  kind: equation
  wrong:
    - answer: x = m
      misconception: Names a horizontal line with x
  hint: |
    The mirror line is halfway between matching corners. Which coordinate is the same all along
    it?
  solution: |
    The corners $(<<a>>, <<m+g>>)$ and $(<<a>>, <<m-g>>)$ match. Halfway between them is the
    horizontal line $y = <<m>>$.

- id: undo-reflection-and-translation
  title: Undo two transformations
  skills: [reflection_translation]
  difficulty: 5
  numbers:
    a: -4..4 except 0
    b: -4..4 except 0
    u: 1..3
    v: -3..-1
  where: abs(a) != abs(b) and abs(b+u) < 6 and abs(a+v) < 6
  text: |
    A point $P$ is reflected in the dashed line $y = x$. Its image is then translated by
    $\begin{pmatrix} <<u>> \\ <<v>> \end{pmatrix}$ and ends at $Q$. Find the coordinates of $P$.
  diagram:
    kind: grid
    x: -6..6 step 1
    y: -6..6 step 1
    points: (b+u, a+v) as Q
    lines: (-6, -6), (6, 6)
  answer: (a, b)
  kind: point
  wrong:
    - answer: (a+v-u, b+u-v)
      misconception: Undoes the steps in the wrong order
    - answer: (b, a)
      misconception: Undoes only the translation
  hint: Start at $Q$ and undo the last step first.
  solution: |
    $Q$ is $(<<b+u>>, <<a+v>>)$. Undo the translation by moving <<u>> left and <<-v>> up, to
    $(<<b>>, <<a>>)$. Reflecting in $y = x$ swaps the coordinates, so $P$ is $(<<a>>, <<b>>)$.

- id: rotation-other-direction
  title: The same rotation the other way
  skills: [rotation]
  difficulty: 1
  numbers:
    a: [30, 45, 60, 90, 120, 135, 270]
  text: |
    A shape is rotated $<<a>>°$ clockwise. What anticlockwise rotation about the same centre, less
    than a full turn, puts it in the same position?
  answer: 360-a
  unit: °
  wrong:
    - answer: 180-a
      misconception: Uses a half turn instead of a full turn
  hint: Together, the two rotations would make one full turn.
  solution: |
    A full turn is $360°$, so going the other way takes $360° - <<a>>° = <<360-a>>°$.

- id: rotation-half-turn
  title: A half turn about the origin
  skills: [rotation]
  difficulty: 2
  numbers:
    a: -5..5 except 0
    b: 1..4
  where: abs(a) != b
  text: Point $P$ is rotated $180°$ about the origin. Find the coordinates of its image.
  diagram:
    kind: grid
    x: -6..6 step 1
    y: -5..5 step 1
    points: (a, b) as P
  answer: (-a, -b)
  kind: point
  wrong:
    - answer: (a, -b)
      misconception: Reflects in the x-axis
    - answer: (-a, b)
      misconception: Reflects in the y-axis
  hint: Draw a line from $P$ through the origin and keep going.
  solution: |
    A half turn takes $P(<<a>>, <<b>>)$ to the same distance on the opposite side of the origin.
    Both coordinates change sign: $(<<-a>>, <<-b>>)$.

- id: rotation-describe
  title: Describe a rotation
  skills: [rotation]
  difficulty: 2
  numbers:
    a: 1..2
    b: 1..3
    k, c, s, name: [[1, 0, 1, word 90° anticlockwise], [2, -1, 0, word 180°], [3, 0, -1, word 90° clockwise]]
  text: Which rotation about the origin takes triangle $A$ onto triangle $B$?
  diagram:
    kind: grid
    x: -6..6 step 1
    y: -6..6 step 1
    shapes: (a, b), (a+3, b), (a, b+2) as A; (c*a-s*b, s*a+c*b), (c*(a+3)-s*b, s*(a+3)+c*b), (c*a-s*(b+2), s*a+c*(b+2)) as B
  choices:
    - text: 90° anticlockwise
      right: k = 1
    - text: 180°
      right: k = 2
    - text: 90° clockwise
      right: k = 3
    - 45° clockwise
  hint: Join the origin to one corner of $A$ and to the matching corner of $B$.
  solution: |
    The corner $(<<a>>, <<b>>)$ moves to $(<<c*a-s*b>>, <<s*a+c*b>>)$. The line from the origin to
    that corner turns through <<name>>.

- id: rotation-quarter-turn
  title: Rotate a triangle
  skills: [rotation]
  difficulty: 3
  numbers:
    a: 1..3
    b: 1..3
  text: |
    Rotate the triangle $90°$ clockwise about the origin. Place the three corners of its image.
  answer: (b, -a); (b, -a-2); (b+3, -a)
  kind: draw-points
  axes:
    curves:
      - through: (a, b); (a+2, b); (a, b+3); (a, b)
    x: -7..7
    y: -7..7
    description: A triangle with corners at (<<a>>, <<b>>), (<<a+2>>, <<b>>) and (<<a>>, <<b+3>>).
  wrong:
    - answer: (-b, a); (-b, a+2); (-b-3, a)
      misconception: Turns anticlockwise
  hint: |
    Turn one corner at a time. After the turn, what does "right" become? What does "up" become?
  solution: |
    Right becomes down and up becomes right. So $(<<a>>, <<b>>)$ goes to $(<<b>>, <<-a>>)$. The
    other corners go to $(<<b>>, <<-a-2>>)$ and $(<<b+3>>, <<-a>>)$.

- id: rotation-about-a-point
  title: Rotate about another centre
  skills: [rotation]
  difficulty: 4
  numbers:
    p: -2..2 except 0
    q: -2..1 except 0
    u: 2..4
    v: 1..3
  where: u != v
  text: |
    Point $P$ is rotated $90°$ anticlockwise about $C$. Find the coordinates of its image.
  diagram:
    kind: grid
    x: -6..7 step 1
    y: -4..6 step 1
    points: (p, q) as C; (p+u, q+v) as P
  answer: (p-v, q+u)
  kind: point
  wrong:
    - answer: (p+v, q-u)
      misconception: Turns clockwise
    - answer: (-q-v, p+u)
      misconception: Rotates about the origin
  hint: Describe the journey from $C$ to $P$, then turn that journey.
  solution: |
    $P$ is <<u>> right and <<v>> up from $C$. After the turn it is <<u>> up and <<v>> left from
    $C(<<p>>, <<q>>)$, at $(<<p-v>>, <<q+u>>)$.

- id: rotation-find-centre
  title: Find the centre of a rotation
  skills: [rotation]
  difficulty: 5
  numbers:
    p: 1..5
    q: 6..7
    u: 1..2
    v: 1..2
  text: |
    A rotation of $90°$ clockwise takes triangle $A$ onto triangle $B$. Find the coordinates of
    the centre of the rotation.
  diagram:
    kind: grid
    x: 0..11 step 1
    y: 0..12 step 1
    shapes: (p+u, q+v), (p+u+3, q+v), (p+u, q+v+2) as A; (p+v, q-u), (p+v, q-u-3), (p+v+2, q-u) as B
  answer: (p, q)
  kind: point
  wrong:
    - answer: (0, 0)
      misconception: Assumes the centre is the origin
  hint: |
    The centre is the same distance from a corner as from its image. Test a point with two
    different corners.
  solution: |
    Try points that are equally far from the right-angled corners of $A$ and $B$. From
    $(<<p>>, <<q>>)$, the corner of $A$ is <<u>> right and <<v>> up, and that of $B$ is <<u>> down
    and <<v>> right. That is a quarter turn clockwise, so this point is the centre.

- id: enlargement-side-and-angle
  title: What an enlargement changes
  skills: [enlargement]
  difficulty: 1
  numbers:
    a: 4..9
    b: 30..55 step 5
    k: 2..3
  text: |
    This triangle is enlarged by scale factor <<k>>. What are the marked length and the marked
    angle in the enlarged triangle?
  diagram:
    kind: triangle
    sides: a as <<a>> cm
    angles: b as <<b>>°; 75
  parts:
    - before: 'Length:'
      answer: a*k
      unit: cm
      wrong:
        - answer: a+k
          misconception: Adds the scale factor
    - before: 'Angle:'
      answer: b
      unit: °
      wrong:
        - answer: b*k
          misconception: Multiplies the angle by the scale factor
  hint: An enlargement changes the size of a shape, but not its shape.
  solution: |
    Lengths are multiplied by the scale factor: $<<a>> \times <<k>> = <<a*k>>$ cm. Angles do not
    change, so the angle is still $<<b>>°$.

- id: enlargement-scale-factor
  title: Find the scale factor
  skills: [enlargement]
  difficulty: 2
  numbers:
    k: 2..3
    a: 3..4
    b: 3..4
  text: Triangle $B$ is an enlargement of triangle $A$. What is the scale factor?
  diagram:
    kind: grid
    x: 0..18 step 1
    y: 0..13 step 1
    shapes: (1, 1), (1+a, 1), (1, 1+b) as A; (6, 1), (6+k*a, 1), (6, 1+k*b) as B
  answer: k
  wrong:
    - answer: 1/k
      misconception: Gives the scale factor from B to A
    - answer: (k-1)*a
      misconception: Subtracts the lengths
  hint: Compare a side of $B$ with the matching side of $A$.
  solution: |
    The base of $A$ is <<a>> squares and the base of $B$ is <<k*a>>. The scale factor is
    $<<k*a>> \div <<a>> = <<k>>$.

- id: enlargement-from-centre
  title: Enlarge from a centre
  skills: [enlargement]
  difficulty: 3
  numbers:
    p: 1..3
    q: 1..2
    u: 1..3
    v: 1..2
    k: 2..3
  text: |
    Point $P$ is a corner of a shape. The shape is enlarged by scale factor <<k>> with centre $C$.
    Find the coordinates of the image of $P$.
  diagram:
    kind: grid
    x: 0..13 step 1
    y: 0..10 step 1
    points: (p, q) as C; (p+u, q+v) as P
  answer: (p+k*u, q+k*v)
  kind: point
  wrong:
    - answer: (k*(p+u), k*(q+v))
      misconception: Uses the origin as the centre
    - answer: (p+(k+1)*u, q+(k+1)*v)
      misconception: Measures from P instead of from the centre
  hint: Count the move from $C$ to $P$. The image is measured from $C$ too.
  solution: |
    $P$ is <<u>> right and <<v>> up from $C$. Multiply by <<k>>: the image is <<k*u>> right and
    <<k*v>> up from $C$, at $(<<p+k*u>>, <<q+k*v>>)$.

- id: enlargement-fractional
  title: A fractional scale factor
  skills: [enlargement]
  difficulty: 4
  numbers:
    p: -5..-4
    q: -5..-3
    u: 2..3
    v: 1..2
  text: |
    Enlarge the triangle by scale factor $\frac{1}{2}$ with centre $C$. Place the three corners of
    its image.
  answer: (p+u, q+v); (p+u+2, q+v); (p+u, q+v+2)
  kind: draw-points
  axes:
    curves:
      - through: (p+2*u, q+2*v); (p+2*u+4, q+2*v); (p+2*u, q+2*v+4); (p+2*u, q+2*v)
    dots:
      - at: (p, q)
        label: $C$
    x: -7..7
    description: C is at (<<p>>, <<q>>). A triangle has corners at (<<p+2*u>>, <<q+2*v>>), (<<p+2*u+4>>, <<q+2*v>>) and (<<p+2*u>>, <<q+2*v+4>>).
  hint: |
    Count the move from $C$ to each corner, then apply the scale factor to that move.
  solution: |
    Each corner moves to halfway between itself and $C$. The image has corners
    $(<<p+u>>, <<q+v>>)$, $(<<p+u+2>>, <<q+v>>)$ and $(<<p+u>>, <<q+v+2>>)$.

- id: enlargement-find-centre
  title: Find the centre of an enlargement
  skills: [enlargement]
  difficulty: 4
  numbers:
    p: 0..3
    q: 1..3
    u: 2..3
    v: 1..2
  text: |
    Triangle $B$ is an enlargement of triangle $A$. Find the coordinates of the centre of
    enlargement.
  diagram:
    kind: grid
    x: 0..14 step 1
    y: 0..12 step 1
    shapes: (p+u, q+v), (p+u+2, q+v), (p+u, q+v+2) as A; (p+2*u, q+2*v), (p+2*u+4, q+2*v), (p+2*u, q+2*v+4) as B
  answer: (p, q)
  kind: point
  wrong:
    - answer: (0, 0)
      misconception: Assumes the centre is the origin
  hint: Imagine straight lines through matching corners. Where do they meet?
  solution: |
    The scale factor is 2, so each corner of $A$ is halfway from the centre to its image. From
    $(<<p+2*u>>, <<q+2*v>>)$ to $(<<p+u>>, <<q+v>>)$ is <<u>> left and <<v>> down. The same move
    again reaches $(<<p>>, <<q>>)$.

- id: enlargement-negative
  title: A negative scale factor
  skills: [enlargement]
  difficulty: 5
  numbers:
    p: 1..2
    q: 1..2
    u: 1..2
    v: 1..2
    k: 2..3
  text: |
    A shape with a corner at $P$ is enlarged by scale factor $-<<k>>$ with centre $C$. Find the
    coordinates of the image of $P$.
  diagram:
    kind: grid
    x: -6..6 step 1
    y: -6..6 step 1
    points: (p, q) as C; (p+u, q+v) as P
  answer: (p-k*u, q-k*v)
  kind: point
  wrong:
    - answer: (p+k*u, q+k*v)
      misconception: Ignores the negative sign
    - answer: (-k*(p+u), -k*(q+v))
      misconception: Uses the origin as the centre
  hint: A negative scale factor reverses the direction from the centre.
  solution: |
    $P$ is <<u>> right and <<v>> up from $C$. The image is <<k*u>> left and <<k*v>> down from $C$,
    at $(<<p-k*u>>, <<q-k*v>>)$.

- id: similar-larger-side
  title: A side of the larger triangle
  skills: [similar_shapes]
  difficulty: 1
  numbers:
    a: 6..8
    b: 3..5
    k: 2..4
  text: |
    These triangles are similar. Work out the length $x$. They are not drawn to the same scale.
  diagram:
    - kind: triangle
      sides: a as <<a>> cm; b as <<b>> cm
      angles: _; 90 as right
    - kind: triangle
      sides: a as <<k*a>> cm; b as x
      angles: _; 90 as right
  answer: k*b
  unit: cm
  wrong:
    - answer: b+(k-1)*a
      misconception: Adds the difference instead of multiplying
  hint: Use the two bases to find the scale factor.
  solution: |
    The scale factor is $<<k*a>> \div <<a>> = <<k>>$. So $x = <<b>> \times <<k>> = <<k*b>>$ cm.

- id: similar-smaller-photo
  title: A smaller copy of a photo
  skills: [similar_shapes]
  difficulty: 2
  numbers:
    p, q: [[2, 3], [2, 5], [3, 4], [3, 5]]
    a: 4..6
    b: 7..9
  text: |
    A poster is <<q*a>> cm wide and <<q*b>> cm tall. A mathematically similar print is <<p*a>> cm
    wide. How tall is the print?
  answer: p*b
  unit: cm
  wrong:
    - answer: q*b-(q-p)*a
      misconception: Subtracts the difference instead of multiplying
  hint: What fraction of the poster's width is the print's width?
  solution: |
    The scale factor is $\frac{<<p*a>>}{<<q*a>>} = <<p/q>>$. The print is
    $<<p/q>> \times <<q*b>> = <<p*b>>$ cm tall.

- id: similar-which-rectangle
  title: Which rectangle is similar?
  skills: [similar_shapes]
  difficulty: 2
  numbers:
    a, b: [[4, 6], [6, 10], [4, 10], [6, 8]]
    k: [3, 5]
  text: A rectangle is <<a>> cm by <<b>> cm. Which of these rectangles is similar to it?
  choices:
    - text: <<k*a/2>> cm by <<k*b/2>> cm
      right: yes
    - text: <<a+k>> cm by <<b+k>> cm
      misconception: Adds the same amount to each side
    - text: <<2*a>> cm by <<3*b>> cm
      misconception: Uses a different scale factor for each side
    - text: <<a-1>> cm by <<b-1>> cm
      misconception: Subtracts the same amount from each side
  hint: Both sides must be multiplied by the same number.
  solution: |
    $<<k*a/2>> \div <<a>> = <<k/2:decimal>>$ and $<<k*b/2>> \div <<b>> = <<k/2:decimal>>$. Only
    this rectangle has the same scale factor for both sides.

- id: similar-shadows
  title: Height from a shadow
  skills: [similar_shapes]
  difficulty: 3
  numbers:
    a, b: [[2, 3], [2, 5], [3, 4], [3, 2]]
    k: 4..8
  text: |
    A vertical post <<a>> m tall casts a shadow <<b>> m long on level ground. At the same time, a
    vertical tree beside it casts a shadow <<k*b>> m long. How tall is the tree?
  answer: k*a
  unit: m
  wrong:
    - answer: k*b+a-b
      misconception: Adds the difference instead of multiplying
    - answer: k*b^2/a
      misconception: Uses the ratio upside down
  hint: |
    Each object and its shadow make a right-angled triangle. The two triangles are similar.
  solution: |
    The tree's shadow is $<<k*b>> \div <<b>> = <<k>>$ times as long. So the tree is
    $<<a>> \times <<k>> = <<k*a>>$ m tall.

- id: similar-nested-triangles
  title: One triangle inside another
  skills: [similar_shapes]
  difficulty: 4
  numbers:
    p, q: [[2, 1], [3, 2], [3, 1], [4, 3]]
    a: 3..4
    b: 2..3
  where: a != b
  text: $BE$ is parallel to $CD$. Work out the length $x$.
  diagram:
    kind: polygon
    points: (0, 0); (p*a, 0); ((p+q)*a, 0); ((p+q)*a, (p+q)*b); (p*a, p*b)
    names: A; B; C; D; E
    sides: <<p*a>> cm; <<q*a>> cm; x
    lines: (p*a, p*b), (p*a, 0) as <<p*b>> cm
    description: Triangle ACD, with B on AC and E on AD. AB is <<p*a>> cm, BC is <<q*a>> cm, BE is <<p*b>> cm and CD is x.
  answer: (p+q)*b
  unit: cm
  wrong:
    - answer: q*b
      misconception: Uses BC instead of AC
    - answer: p*b+q*a
      misconception: Adds the difference instead of multiplying
  hint: Sketch triangles $ABE$ and $ACD$ separately. How long is $AC$?
  solution: |
    Triangles $ABE$ and $ACD$ are similar, and $AC = <<(p+q)*a>>$ cm. The scale factor is
    $\frac{<<(p+q)*a>>}{<<p*a>>}$, so $x = <<p*b>> \times <<(p+q)/p>> = <<(p+q)*b>>$ cm.

- id: similar-crossing-diagonals
  title: Similar triangles in a trapezium
  skills: [similar_shapes]
  difficulty: 5
  numbers:
    p, q: [[3, 2], [5, 3], [2, 1], [5, 2]]
    a: 3..4
    b: 2..4
  where:
    - a != b
    - (p+q)*b > (p+q)*a/2+3
  text: |
    $AB$ is parallel to $DC$. The diagonals cross at a point $E$, and $AC$ is <<(p+q)*b>> cm long.
    Work out the length of $AE$.
  diagram:
    kind: polygon
    points: (0, 0); (p*a, 0); ((p+q)*a/2+1, sqrt(((p+q)*b)^2-((p+q)*a/2+1)^2)); ((p-q)*a/2+1, sqrt(((p+q)*b)^2-((p+q)*a/2+1)^2))
    names: A; B; C; D
    sides: <<p*a>> cm; _; <<q*a>> cm
    lines: (0, 0), ((p+q)*a/2+1, sqrt(((p+q)*b)^2-((p+q)*a/2+1)^2)); (p*a, 0), ((p-q)*a/2+1, sqrt(((p+q)*b)^2-((p+q)*a/2+1)^2))
  answer: p*b
  unit: cm
  wrong:
    - answer: (p+q)*b/2
      misconception: Assumes the diagonals cut each other in half
    - answer: q*b
      misconception: Gives EC
  hint: Alternate angles show that two of the four small triangles are similar.
  solution: |
    Triangles $ABE$ and $CDE$ are similar, so $AE : EC = <<p*a>> : <<q*a>> = <<p>> : <<q>>$. Then
    $AE = <<p/(p+q)>> \times <<(p+q)*b>> = <<p*b>>$ cm.

- id: scale-area-factor
  title: The area scale factor
  skills: [area_volume_scale]
  difficulty: 1
  numbers:
    k: 3..10
  text: A shape is enlarged by scale factor <<k>>. What is its area multiplied by?
  answer: k^2
  wrong:
    - answer: k
      misconception: Uses the length scale factor for area
    - answer: 2*k
      misconception: Doubles instead of squaring
  hint: Think about what happens to a square with sides of 1 cm.
  solution: |
    Both the length and the width are multiplied by <<k>>, so the area is multiplied by
    $<<k>>^2 = <<k^2>>$.

- id: scale-logo-area
  title: Area of a larger logo
  skills: [area_volume_scale]
  difficulty: 2
  numbers:
    a: 3..6
    k: 2..4
    b: 7..15
  text: |
    Two logos are mathematically similar. The smaller is <<a>> cm wide and has an area of <<b>>
    cm². The larger is <<k*a>> cm wide. Work out its area.
  answer: b*k^2
  unit: cm²
  wrong:
    - answer: b*k
      misconception: Uses the length scale factor for area
  hint: Find the length scale factor, then the area scale factor.
  solution: |
    The length scale factor is <<k>>, so the area scale factor is $<<k>>^2 = <<k^2>>$. The area is
    $<<b>> \times <<k^2>> = <<b*k^2>>$ cm².

- id: scale-bottle-volume
  title: Capacity of a larger bottle
  skills: [area_volume_scale]
  difficulty: 3
  numbers:
    a: 6..10
    k: 2..3
    b: 40..90 step 10
  text: |
    Two bottles are mathematically similar. One is <<a>> cm tall and holds <<b>> ml. The other is
    <<k*a>> cm tall. How much does it hold?
  answer: b*k^3
  unit: ml
  wrong:
    - answer: b*k
      misconception: Uses the length scale factor for volume
    - answer: b*k^2
      misconception: Uses the area scale factor for volume
  hint: The taller bottle is also wider and deeper.
  solution: |
    The length scale factor is <<k>>, so the volume scale factor is $<<k>>^3 = <<k^3>>$. It holds
    $<<b>> \times <<k^3>> = <<b*k^3>>$ ml.

- id: scale-length-from-areas
  title: A length from two areas
  skills: [area_volume_scale]
  difficulty: 3
  numbers:
    p, q: [[2, 3], [3, 4], [2, 5], [3, 5]]
    m: [2, 3, 5]
    a: 2..4
  text: |
    Two similar shapes have areas of <<m*p^2>> cm² and <<m*q^2>> cm². The smaller shape is <<p*a>>
    cm long. How long is the larger shape?
  answer: q*a
  unit: cm
  wrong:
    - answer: a*q^2/p
      misconception: Uses the area scale factor for length
  hint: Simplify the area scale factor, then undo the squaring.
  solution: |
    The area scale factor is $\frac{<<m*q^2>>}{<<m*p^2>>} = <<q^2/p^2>>$. Its square root is
    $<<q/p>>$. The length is $<<p*a>> \times <<q/p>> = <<q*a>>$ cm.

- id: scale-mass-to-paint
  title: From mass to surface area
  skills: [area_volume_scale]
  difficulty: 4
  numbers:
    p, q: [[1, 2], [2, 3], [1, 3], [3, 4]]
    m: [2, 3]
    b: [10, 20, 30]
  text: |
    Two solid statues are similar and made of the same stone. Their masses are <<m*p^3>> kg and
    <<m*q^3>> kg. Painting the smaller takes <<b*p^2>> ml of paint. How much paint does the larger
    take?
  answer: b*q^2
  unit: ml
  wrong:
    - answer: b*q^3/p
      misconception: Uses the volume scale factor for area
    - answer: b*p*q
      misconception: Uses the length scale factor for area
  hint: |
    Mass depends on volume, and paint depends on area. Go through the length scale factor.
  solution: |
    The volume scale factor is $<<q^3/p^3>>$. Its cube root, $<<q/p>>$, is the length scale
    factor. So the area scale factor is $<<q^2/p^2>>$, and the paint needed is
    $<<b*p^2>> \times <<q^2/p^2>> = <<b*q^2>>$ ml.

- id: scale-cone-top-up
  title: Filling a cone-shaped glass
  skills: [area_volume_scale]
  difficulty: 5
  numbers:
    p, q: [[1, 2], [2, 3], [1, 3], [3, 4]]
    a: 3..4
    m: [5, 10]
  text: |
    A glass is a cone with its point at the bottom. It is <<q*a>> cm deep. It holds <<m*p^3>> ml
    of juice, which is <<p*a>> cm deep. How much more juice will fill the glass?
  answer: m*(q^3-p^3)
  unit: ml
  wrong:
    - answer: m*q^3
      misconception: Gives the total instead of the extra
    - answer: m*p^2*(q-p)
      misconception: Uses the length scale factor for volume
  hint: The juice makes a smaller cone that is similar to the glass.
  solution: |
    The length scale factor is $<<q/p>>$, so the full glass holds
    $<<m*p^3>> \times <<q^3/p^3>> = <<m*q^3>>$ ml. The extra is
    $<<m*q^3>> - <<m*p^3>> = <<m*(q^3-p^3)>>$ ml.

- id: vector-sum
  title: Add two vectors
  skills: [vectors]
  difficulty: 1
  numbers:
    a: 1..7
    b: -6..-1
    c: -5..5 except 0
    g: 2..8
  text: |
    $\mathbf{p} = \begin{pmatrix} <<a>> \\ <<b>> \end{pmatrix}$ and
    $\mathbf{q} = \begin{pmatrix} <<c>> \\ <<g>> \end{pmatrix}$. Work out
    $\mathbf{p} + \mathbf{q}$.
  answer: (a+c, b+g)
  kind: vector
  wrong:
    - answer: (a+c, g-b)
      misconception: Ignores a negative sign
  hint: Deal with the top numbers, then the bottom numbers.
  solution: |
    Top: $<<a>> + <<c:bracket>> = <<a+c>>$. Bottom: $<<b>> + <<g>> = <<b+g>>$. The sum is
    $\begin{pmatrix} <<a+c>> \\ <<b+g>> \end{pmatrix}$.

- id: vector-between-points
  title: The vector between two points
  skills: [vectors]
  difficulty: 2
  numbers:
    a: 1..5
    b: -3..4
    c: -5..-1
    g: -4..4
  where: b != g
  text: Write $\overrightarrow{AB}$ as a column vector.
  diagram:
    kind: grid
    x: -6..6 step 1
    y: -5..5 step 1
    points: (a, b) as A; (c, g) as B
  answer: (c-a, g-b)
  kind: vector
  wrong:
    - answer: (a-c, b-g)
      misconception: Goes from B to A
  hint: Start at $A$. Left and down are negative.
  solution: |
    Subtract the coordinates of $A(<<a>>, <<b>>)$ from those of $B(<<c>>, <<g>>)$. This gives
    $\begin{pmatrix} <<c-a>> \\ <<g-b>> \end{pmatrix}$.

- id: vector-combination
  title: Multiply and subtract vectors
  skills: [vectors]
  difficulty: 3
  numbers:
    a: 1..5
    b: -4..4 except 0
    c: -4..-1
    g: 1..5
    m: 2..4
    n: 2..3
  text: |
    $\mathbf{p} = \begin{pmatrix} <<a>> \\ <<b>> \end{pmatrix}$ and
    $\mathbf{q} = \begin{pmatrix} <<c>> \\ <<g>> \end{pmatrix}$. Work out
    $<<m>>\mathbf{p} - <<n>>\mathbf{q}$.
  answer: (m*a-n*c, m*b-n*g)
  kind: vector
  wrong:
    - answer: (m*a+n*c, m*b-n*g)
      misconception: Subtracts a negative number incorrectly
  hint: Multiply each vector first. Take care when subtracting a negative number.
  solution: |
    $<<m>>\mathbf{p} = \begin{pmatrix} <<m*a>> \\ <<m*b>> \end{pmatrix}$ and
    $<<n>>\mathbf{q} = \begin{pmatrix} <<n*c>> \\ <<n*g>> \end{pmatrix}$. Subtract each row to get
    $\begin{pmatrix} <<m*a-n*c>> \\ <<m*b-n*g>> \end{pmatrix}$.

- id: vector-parallel
  title: Parallel vectors
  skills: [vectors]
  difficulty: 3
  numbers:
    a: 2..5
    b: -5..5 except 0, 1, -1
    m: [-4, -3, -2, 3, 4]
  where: abs(a) != abs(b)
  text: |
    The vectors $\begin{pmatrix} <<a>> \\ <<b>> \end{pmatrix}$ and
    $\begin{pmatrix} <<m*a>> \\ k \end{pmatrix}$ are parallel. Find $k$.
  answer: m*b
  wrong:
    - answer: b+m*a-a
      misconception: Adds instead of multiplying
  hint: One vector is a multiple of the other.
  solution: |
    The top number is multiplied by $<<m>>$, so the bottom one is too:
    $k = <<m>> \times <<b>> = <<m*b>>$.

- id: vector-route-in-trapezium
  title: A route round a trapezium
  skills: [vectors]
  difficulty: 4
  numbers:
    k: 2..4
    m: 2..5
  text: |
    $\overrightarrow{DC} = \mathbf{a}$ and $\overrightarrow{AD} = <<m>>\mathbf{b}$. Side $AB$ is
    parallel to $DC$ and <<k>> times as long. Write $\overrightarrow{BC}$ in terms of $\mathbf{a}$
    and $\mathbf{b}$.
  diagram:
    kind: polygon
    points: (0, 0); (3*k, 0); (4, 4); (1, 4)
    names: A; B; C; D
  answer: m*b-(k-1)*a
  kind: expression
  wrong:
    - answer: m*b+(k+1)*a
      misconception: Ignores the direction along AB
    - answer: (k-1)*a-m*b
      misconception: Goes from C to B
  hint: Go from $B$ to $C$ along sides that you know.
  solution: |
    Go from $B$ to $A$ to $D$ to $C$:
    $-<<k>>\mathbf{a} + <<m>>\mathbf{b} + \mathbf{a} = <<m*b-(k-1)*a>>$.

- id: vector-point-on-line
  title: A point that divides a line
  skills: [vectors]
  difficulty: 5
  numbers:
    p, q: [[1, 2], [2, 1], [1, 3], [3, 1], [2, 3], [3, 2]]
    m: 1..2
    n: p+q
  text: |
    $\overrightarrow{OA} = <<m*n>>\mathbf{a}$ and $\overrightarrow{OB} = <<n>>\mathbf{b}$. Point
    $P$ is on $AB$, with $AP : PB = <<p>> : <<q>>$. Write $\overrightarrow{OP}$ in terms of
    $\mathbf{a}$ and $\mathbf{b}$.
  diagram:
    kind: polygon
    points: (0, 0); (8, 0); (8-5*p/n, 6*p/n); (3, 6)
    names: O; A; P; B
    lines: (0, 0), (8-5*p/n, 6*p/n)
  answer: m*q*a+p*b
  kind: expression
  wrong:
    - answer: m*p*a+q*b
      misconception: Measures the fraction from the wrong end
    - answer: p*b-m*p*a
      misconception: Stops at the vector from A to P
  hint: Find $\overrightarrow{AB}$ first. What fraction of it is $\overrightarrow{AP}$?
  solution: |
    $\overrightarrow{AB} = <<n>>\mathbf{b} - <<m*n>>\mathbf{a}$, and $\overrightarrow{AP}$ is
    $<<p/n>>$ of this, which is $<<p*b-m*p*a>>$. Add $\overrightarrow{OA}$ to get
    $\overrightarrow{OP} = <<m*q*a+p*b>>$.
