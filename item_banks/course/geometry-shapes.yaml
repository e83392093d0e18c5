- id: shape-name-polygon
  title: Name the polygon
  skills: [shape_properties]
  difficulty: 1
  numbers:
    n, name: [[5, word pentagon], [6, word hexagon], [8, word octagon], [10, word decagon]]
  text: What is the name of a polygon with this number of sides?
  diagram:
    kind: polygon
    regular: n
  answer: <<name>>
  kind: word
  also:
    - a <<name>>
    - an <<name>>
    - '*regular <<name>>'
  hint: Count the sides. The start of the name comes from that number.
  solution: |
    The shape has <<n>> sides. The name for a polygon with <<n>> sides is "<<name>>".

- id: shape-name-triangle
  title: Name the type of triangle
  skills: [shape_properties]
  difficulty: 2
  numbers:
    k: 2..4
    a, b, c, name, why: [[3, 3, 3, word equilateral, word All three sides are equal], [4, 4, 3, word isosceles, word Exactly two sides are equal], [3, 5, 3, word isosceles, word Exactly two sides are equal], [6, 4, 5, word scalene, word No two sides are equal]]
  text: |
    A triangle has sides of <<k*a>> cm, <<k*b>> cm and <<k*c>> cm. Which word describes it best?
  choices:
    - text: Equilateral
      right: a = b and b = c
    - text: Isosceles
      right: a = b and b != c or a = c and b != c
    - text: Scalene
      right: a != b and b != c and a != c
  hint: How many of the sides are equal?
  solution: <<why>>, so the triangle is <<name>>.

- id: shape-lines-of-symmetry
  title: Lines of symmetry
  skills: [shape_properties]
  difficulty: 2
  numbers:
    p, q, r, u, v, n, name, why: [[6, 6, 3, 0, 3, 2, word rectangle, word It folds exactly in half across and down but not along a diagonal], [5, 8, 4, 3, 4, 2, word rhombus, word It folds exactly in half along each diagonal], [6, 8, 3, 2, 3, 0, word parallelogram, word No fold makes its two halves match], [8, 6, 3, 2, 3, 1, word isosceles trapezium, word It folds exactly in half only through the middles of its parallel sides], [4, 4, 4, 0, 4, 4, word square, word It folds exactly in half across and down and along both diagonals]]
  text: How many lines of symmetry does this <<name>> have?
  diagram:
    kind: polygon
    points: (0, 0); (p, 0); (q, r); (u, v)
  answer: n
  hint: Imagine folding the shape. The two halves must fit exactly on each other.
  solution: <<why>>. So the number of lines of symmetry is <<n>>.

- id: shape-rotational-symmetry
  title: Order of rotational symmetry
  skills: [shape_properties]
  difficulty: 3
  numbers:
    n: [3, 4, 5, 6, 8, 9, 10, 12]
  text: |
    A wheel design is turned about its centre. It first looks the same as at the start after a
    turn of $<<360/n>>°$. What is its order of rotational symmetry?
  answer: n
  wrong:
    - answer: n-1
      misconception: Does not count the full turn
  hint: The order is the number of times that it looks the same in one full turn.
  solution: |
    It looks the same every $<<360/n>>°$. In a full turn that happens $360 \div <<360/n>> = <<n>>$
    times, so the order is <<n>>.

- id: shape-from-diagonals
  title: Name a quadrilateral from its diagonals
  skills: [shape_properties]
  difficulty: 4
  numbers:
    k, name, clue: [[1, word rhombus, word cut each other in half at right angles but are not the same length], [2, word rectangle, word are the same length and cut each other in half but not at right angles], [3, word square, word are the same length and cut each other in half at right angles], [4, word kite, word cross at right angles and exactly one of them is cut in half]]
  text: |
    The diagonals of a quadrilateral <<clue>>. Give the most exact name for the quadrilateral.
  answer: <<name>>
  kind: word
  also:
    - a <<name>>
  hint: Sketch the two diagonals first, then join their ends.
  solution: Draw two lines that <<clue>>. Joining their four ends makes a <<name>>.

- id: shape-fourth-vertex
  title: Complete the parallelogram
  skills: [shape_properties]
  difficulty: 5
  numbers:
    a: 0..2
    b: 0..2
    u: 3..5
    v: 1..2
    p: 1..2
    q: 3..5
  text: |
    $ABCD$ is a parallelogram, with its corners in that order. Find the coordinates of $D$.
  diagram:
    kind: grid
    x: 0..10 step 1
    y: 0..10 step 1
    points: (a, b) as A; (a+u, b+v) as B; (a+u+p, b+v+q) as C
  answer: (a+p, b+q)
  kind: point
  wrong:
    - answer: (a+2*u+p, b+2*v+q)
      misconception: Takes the corners in the wrong order
  hint: Opposite sides of a parallelogram are parallel and the same length.
  solution: |
    From $B$ to $C$ is <<p>> right and <<q>> up. Side $AD$ must match, so go <<p>> right and <<q>>
    up from $A$ to reach $(<<a+p>>, <<b+q>>)$.

- id: solid-cuboid-counts
  title: Parts of a cuboid
  skills: [solids_properties]
  difficulty: 1
  numbers:
    n, name, why: [[6, word faces, word There are 3 pairs of opposite faces], [12, word edges, word There are 4 edges round the top and 4 round the bottom and 4 upright], [8, word vertices, word There are 4 corners at the top and 4 at the bottom]]
    a: 5..8
  text: How many <<name>> does a cuboid have?
  diagram:
    kind: cuboid
    length: a
    height: 3
    depth: 4
  answer: n
  hint: Remember the parts at the back. Dashed lines show hidden edges.
  solution: <<why>>. That makes <<n>> <<name>>.

- id: solid-pyramid-counts
  title: Parts of a pyramid
  skills: [solids_properties]
  difficulty: 2
  numbers:
    a: 5..7
  text: This pyramid has a square base. How many faces and edges does it have?
  diagram:
    kind: pyramid
    length: a
    height: 6
    depth: a
  parts:
    - before: 'Faces:'
      answer: 5
      wrong:
        - answer: 4
          misconception: Leaves out the base
    - before: 'Edges:'
      answer: 8
      wrong:
        - answer: 5
          misconception: Counts the vertices
  hint: Count what belongs to the base, then what slopes up to the top.
  solution: |
    There is 1 square and 4 triangles, so 5 faces. There are 4 edges round the base and 4 sloping
    edges, so 8 edges.

- id: solid-from-net
  title: Name a solid from its net
  skills: [solids_properties]
  difficulty: 2
  numbers:
    k, clue, name: [[1, word two triangles and three rectangles, word triangular prism], [2, word one square and four triangles, word square-based pyramid], [3, word two circles and one rectangle, word cylinder], [4, word four triangles, word tetrahedron]]
  text: The net of a solid is made of <<clue>>. What is the solid?
  choices:
    - text: Triangular prism
      right: k = 1
    - text: Square-based pyramid
      right: k = 2
    - text: Cylinder
      right: k = 3
    - text: Tetrahedron
      right: k = 4
    - Cone
  hint: Picture each solid opened out flat. Which pieces would you see?
  solution: A net shows every surface once. Opening out a <<name>> gives <<clue>>.

- id: solid-prism-edges
  title: Edges of a prism
  skills: [solids_properties]
  difficulty: 3
  numbers:
    n: 5..10
  text: |
    Each end of a prism is a polygon with <<n>> sides. How many edges does the prism have?
  answer: 3*n
  wrong:
    - answer: 2*n
      misconception: Counts only the edges of the two ends
    - answer: n+2
      misconception: Counts the faces
  hint: Count the edges round each end, then the edges that join the ends.
  solution: |
    Each end has <<n>> edges, and <<n>> more join the two ends. That is $3 \times <<n>> = <<3*n>>$
    edges.

- id: solid-wire-frame
  title: Wire for a cuboid frame
  skills: [solids_properties]
  difficulty: 4
  numbers:
    a: 8..15
    b: 3..5
    c: 6..7
  text: |
    Wire is used to make all the edges of this cuboid. What is the total length of wire?
  diagram:
    kind: cuboid
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
  answer: 4*(a+b+c)
  unit: cm
  wrong:
    - answer: 3*(a+b+c)
      misconception: Counts only the visible edges
    - answer: a*b*c
      misconception: Finds the volume
  hint: How many edges have each of the three lengths?
  solution: |
    There are 4 edges of each length, so the total is
    $4 \times (<<a>> + <<b>> + <<c>>) = <<4*(a+b+c)>>$ cm.

- id: solid-pyramid-from-edges
  title: From a pyramid to a prism
  skills: [solids_properties]
  difficulty: 5
  numbers:
    n: 5..12
  text: |
    A pyramid has <<2*n>> edges. A prism has ends that are the same shape as the base of this
    pyramid. How many faces does the prism have?
  answer: n+2
  wrong:
    - answer: n+1
      misconception: Gives the faces of the pyramid
    - answer: 2*n+2
      misconception: Takes every edge as a side of the base
  hint: What fraction of a pyramid's edges go round its base?
  solution: |
    Half of a pyramid's edges go round its base, so the base has <<n>> sides. The prism has <<n>>
    side faces and 2 ends, which makes <<n+2>> faces.

- id: congruent-matching-side
  title: A matching side
  skills: [congruence]
  difficulty: 1
  numbers:
    a: 7..9
    b: 5..6
    c: 10..11
  text: These two triangles are congruent. Find the length $x$.
  diagram:
    - kind: triangle
      sides: c as <<c>> cm; a as <<a>> cm; b as <<b>> cm
    - kind: triangle
      sides: a as <<a>> cm; c as <<c>> cm; b as x
  answer: b
  unit: cm
  hint: Congruent triangles have the same three side lengths.
  solution: |
    Both triangles have sides of <<c>> cm and <<a>> cm. The third sides must match too, so
    $x = <<b>>$ cm.

- id: congruent-matching-angle
  title: A matching angle from the letters
  skills: [congruence]
  difficulty: 2
  numbers:
    a: 42..58
    b: 66..84
  where: 2*a + b != 180 and a + 2*b != 180
  text: |
    Triangles $ABC$ and $PQR$ are congruent, with $AB = PQ$, $BC = QR$ and $CA = RP$. Work out the
    angle at $R$.
  diagram:
    kind: triangle
    angles: a as <<a>>°; b as <<b>>°
    names: A; B; C
  answer: 180-a-b
  unit: °
  wrong:
    - answer: b
      misconception: Matches R with B
    - answer: a
      misconception: Matches R with A
  hint: $R$ is opposite side $PQ$. Which corner of $ABC$ is opposite the matching side?
  solution: |
    $R$ is opposite $PQ$ and $C$ is opposite $AB$, so $R$ matches $C$. The angle is
    $180° - <<a>>° - <<b>>° = <<180-a-b>>°$.

- id: congruent-name-condition
  title: Name the condition
  skills: [congruence]
  difficulty: 3
  numbers:
    k, f, g, j, name, why: [[1, word $AB = PQ$, word $BC = QR$, word $CA = RP$, word SSS, word three pairs of equal sides], [2, word $AB = PQ$, word $BC = QR$, word angle $B$ = angle $Q$, word SAS, word two sides and the angle between them], [3, word angle $A$ = angle $P$, word angle $B$ = angle $Q$, word $AB = PQ$, word ASA, word two angles and the side between them], [4, word $AC = PR$, word $AB = PQ$, word angle $B$ = angle $Q$ = 90°, word RHS, word a right angle with the hypotenuse and one other side]]
  text: |
    In triangles $ABC$ and $PQR$, <<f>>, <<g>> and <<j>>. Write the three-letter condition that
    shows directly that they are congruent.
  answer: <<name>>
  kind: word
  hint: |
    Sketch one triangle and mark the three facts. Where is each angle compared with the sides?
  solution: The facts give <<why>>. That is the condition <<name>>.

- id: congruent-hidden-match
  title: Match sides by their opposite angles
  skills: [congruence]
  difficulty: 4
  numbers:
    a: 44..52
    b: 72..80
    c: 180-a-b
    k: 8..12
    u: round(k*sin(a*pi/180)/sin(c*pi/180), 1)
    v: round(k*sin(b*pi/180)/sin(c*pi/180), 1)
  where: c > a + 4
  text: |
    These triangles are congruent. One of the three marked lengths is equal to $x$. Write that
    length.
  diagram:
    - kind: triangle
      angles: a as <<a>>°; b as <<b>>°
      sides: _ as <<k>> cm; _ as <<u:decimal>> cm; _ as <<v:decimal>> cm
    - kind: triangle
      angles: c as <<c>>°; a as <<a>>°
      sides: _ as x
  answer: v
  unit: cm
  show: decimal
  wrong:
    - answer: k
      misconception: Matches the sides by their position on the page
  hint: |
    Work out the third angle of each triangle. Matching sides are opposite equal angles.
  solution: |
    In the second triangle, the angle opposite $x$ is $180° - <<c>>° - <<a>>° = <<b>>°$. In the
    first, the side opposite $<<b>>°$ is <<v:decimal>> cm. So $x = <<v:decimal>>$ cm.

- id: congruent-enough-facts
  title: Which facts fix a triangle?
  skills: [congruence]
  difficulty: 4
  numbers:
    a: 8..10
    b: 6..7
    p: 25..35 step 5
    q: 65..80 step 5
  text: |
    Two students each draw a triangle $ABC$ from the same facts. Tick every set of facts for which
    their triangles must be congruent.
  kind: multiple
  choices:
    - text: $AB = <<a>>$ cm, $BC = <<b>>$ cm, $CA = 5$ cm
      right: yes
    - text: $AB = <<a>>$ cm, $AC = <<b>>$ cm, angle $A = <<p>>°$
      right: yes
    - text: $AB = <<a>>$ cm, $BC = <<b>>$ cm, angle $A = <<p>>°$
      misconception: Accepts an angle that is not between the two sides
    - text: Angle $A = <<p>>°$, angle $B = <<q>>°$, angle $C = <<180-p-q>>°$
      misconception: Thinks equal angles make triangles congruent
  hint: Check each set against SSS, SAS, ASA and RHS.
  solution: |
    Three sides fix a triangle (SSS). So do $AB$, $AC$ and angle $A$, which is between them (SAS).
    With $AB$, $BC$ and angle $A$, the point $C$ can be in two places. Three angles fix the shape
    but not the size.

- id: congruent-in-a-square
  title: Congruent triangles in a square
  skills: [congruence]
  difficulty: 5
  numbers:
    a: 16..28
    k: 10*tan(a*pi/180)
  text: |
    $ABCD$ is a square. $E$ is on $BC$ and $F$ is on $CD$, with $BE = DF$. Angle $BAE$ is
    $<<a>>°$. Use congruent triangles to work out angle $AEF$.
  diagram:
    kind: polygon
    points: (0, 0); (10, 0); (10, k); (10, 10); (k, 10); (0, 10)
    names: A; B; E; C; F; D
    lines: (0, 0), (10, k); (0, 0), (k, 10); (10, k), (k, 10)
  answer: 45+a
  unit: °
  wrong:
    - answer: 90-2*a
      misconception: Stops at angle EAF
    - answer: 60
      misconception: Assumes triangle AEF is equilateral
  hint: Compare triangles $ABE$ and $ADF$. What does that tell you about $AE$ and $AF$?
  solution: |
    Triangles $ABE$ and $ADF$ are congruent (SAS). So angle $DAF = <<a>>°$ and $AE = AF$. Angle
    $EAF = 90° - 2 \times <<a>>° = <<90-2*a>>°$. Triangle $AEF$ is isosceles, so angle
    $AEF = (180° - <<90-2*a>>°) \div 2 = <<45+a>>°$.
