- id: angle-on-straight-line
  title: Two angles on a straight line
  skills: [angle_facts]
  difficulty: 1
  numbers:
    a: 35..145 step 5 except 90
  text: The two angles make a straight line. Work out angle $x$.
  diagram:
    kind: angles
    angles: a as <<a>>°; 180-a as x
  answer: 180-a
  unit: °
  wrong:
    - answer: 360-a
      misconception: Uses 360° for a straight line
  hint: A straight line is half of a full turn.
  solution: Angles on a straight line add up to $180°$, so $x = 180° - <<a>>° = <<180-a>>°$.

- id: angle-around-point
  title: Angles around a point
  skills: [angle_facts]
  difficulty: 2
  numbers:
    a: 65..125
    b: 105..155
  text: Work out angle $x$.
  diagram:
    kind: angles
    angles: a as <<a>>°; b as <<b>>°; 360-a-b as x
  answer: 360-a-b
  unit: °
  wrong:
    - answer: a+b
      misconception: Adds the given angles and stops
  hint: How many degrees are there in a full turn?
  solution: |
    The given angles make $<<a>>° + <<b>>° = <<a+b>>°$. Angles around a point add up to $360°$, so
    $x = 360° - <<a+b>>° = <<360-a-b>>°$.

- id: angle-crossing-lines
  title: Where two lines cross
  skills: [angle_facts]
  difficulty: 2
  numbers:
    a: 38..76
  text: Two straight lines cross. Work out angles $x$ and $y$.
  diagram:
    kind: angles
    angles: a as <<a>>°; 180-a as y; a as x; 180-a
  parts:
    - before: $x =$
      answer: a
      unit: °
      wrong:
        - answer: 180-a
          misconception: Thinks vertically opposite angles add up to 180°
    - before: $y =$
      answer: 180-a
      unit: °
      wrong:
        - answer: a
          misconception: Thinks neighbouring angles are equal
  hint: |
    One angle is opposite the given angle. The other is next to it on a straight line.
  solution: |
    Vertically opposite angles are equal, so $x = <<a>>°$. Angles on a straight line add up to
    $180°$, so $y = 180° - <<a>>° = <<180-a>>°$.

- id: angle-line-with-right-angle
  title: A right angle on a straight line
  skills: [angle_facts]
  difficulty: 3
  numbers:
    a: 24..63 except 45
  text: The three angles make a straight line. Work out angle $x$.
  diagram:
    kind: angles
    angles: a as <<a>>°; 90 as right; 90-a as x
  answer: 90-a
  unit: °
  wrong:
    - answer: 180-a
      misconception: Leaves out the right angle
  hint: What does the small square tell you?
  solution: |
    The square marks $90°$. The three angles add up to $180°$, so
    $x = 180° - 90° - <<a>>° = <<90-a>>°$.

- id: angle-clock-hands
  title: Angle between clock hands
  skills: [angle_facts]
  difficulty: 4
  numbers:
    h: [1, 2, 3, 4, 8, 9, 10]
    g: abs(6-h)
  text: A clock shows half past <<h>>. Work out the smaller angle between its two hands.
  answer: abs(165-30*h)
  unit: °
  wrong:
    - answer: 30*g
      misconception: Forgets that the hour hand has moved on
  hint: The 12 numbers share a full turn equally. Where is the hour hand at half past?
  solution: |
    Each gap between numbers is $360° \div 12 = 30°$. The minute hand is $180°$ round from the 12.
    The hour hand is halfway past the <<h>>, at $<<h>> \times 30° + 15° = <<30*h+15>>°$. The
    difference is $<<abs(165-30*h)>>°$.

- id: angle-multiples-at-point
  title: Related angles around a point
  skills: [angle_facts]
  difficulty: 5
  numbers:
    k: [2, 3]
    v: 32..56
    a: 360-(k+2)*v
  where: a < 175 and a != 90
  text: Four angles meet at a point. Work out the size of the angle marked $x$.
  diagram:
    kind: angles
    angles: a as <<a>>°; v as x; k*v as <<k>>x; v as x
  answer: v
  unit: °
  wrong:
    - answer: (360-a)/3
      misconception: Shares the rest equally between the three angles
  hint: Find how much of the full turn is left. How many lots of $x$ fill it?
  solution: |
    The unknown angles share $360° - <<a>>° = <<360-a>>°$. They make $1 + <<k>> + 1 = <<k+2>>$
    lots of $x$, so $x = <<360-a>>° \div <<k+2>> = <<v>>°$.

- id: triangle-third-angle
  title: The third angle of a triangle
  skills: [triangle_angles]
  difficulty: 1
  numbers:
    a: 40..80 step 5
    b: 35..70 step 5
  text: Work out angle $x$.
  diagram:
    kind: triangle
    angles: a as <<a>>°; b as <<b>>°; _ as x
  answer: 180-a-b
  unit: °
  wrong:
    - answer: 360-a-b
      misconception: Uses 360° for a triangle
  hint: What do the three angles of any triangle add up to?
  solution: |
    The angles of a triangle add up to $180°$, so $x = 180° - <<a>>° - <<b>>° = <<180-a-b>>°$.

- id: triangle-ladder-angle
  title: A ladder against a wall
  skills: [triangle_angles]
  difficulty: 2
  numbers:
    a: 61..74
  text: |
    A ladder leans against a vertical wall. It makes an angle of $<<a>>°$ with the level ground.
    What angle does it make with the wall?
  diagram:
    kind: triangle
    angles: a as <<a>>°; 90 as right; _ as ?
  answer: 90-a
  unit: °
  wrong:
    - answer: 180-a
      misconception: Leaves out the right angle
  hint: The ladder, wall and ground make a triangle. You know two of its angles.
  solution: |
    The wall meets the ground at $90°$. The third angle is $180° - 90° - <<a>>° = <<90-a>>°$.

- id: isosceles-base-angle
  title: Base angle of an isosceles triangle
  skills: [triangle_angles]
  difficulty: 3
  numbers:
    a: 32..104 step 2 except 60, 90
  text: The marked sides are equal. Work out angle $x$.
  diagram:
    kind: triangle
    angles: (180-a)/2 as x; _; a as <<a>>°
    ticks: _; 1; 1
  answer: (180-a)/2
  unit: °
  wrong:
    - answer: 180-a
      misconception: Does not share the rest between two angles
    - answer: 180-2*a
      misconception: Pairs the wrong two angles
  hint: Which two angles are equal?
  solution: |
    The two base angles are equal. They share $180° - <<a>>° = <<180-a>>°$, so
    $x = <<180-a>>° \div 2 = <<(180-a)/2>>°$.

- id: isosceles-apex-angle
  title: A tilted isosceles triangle
  skills: [triangle_angles]
  difficulty: 3
  numbers:
    a: 48..74 except 60
  text: In triangle $ABC$, $AB = AC$. Work out angle $x$.
  diagram:
    kind: triangle
    angles: _ as x; a as <<a>>°; a
    ticks: 1; _; 1
    names: A; B; C
  answer: 180-2*a
  unit: °
  wrong:
    - answer: a
      misconception: Assumes the bottom two angles are the equal pair
    - answer: (180-a)/2
      misconception: Pairs the wrong two angles
  hint: |
    The equal angles are opposite the equal sides. They are not always at the bottom.
  solution: |
    $AB = AC$, so the angles at $B$ and $C$ are both $<<a>>°$. Then
    $x = 180° - 2 \times <<a>>° = <<180-2*a>>°$.

- id: triangle-exterior-angle
  title: Using an exterior angle
  skills: [triangle_angles]
  difficulty: 4
  numbers:
    a: 42..68
    b: 105..135
    k: 6*sin(b*pi/180)/sin((b-a)*pi/180)
  where: b-a != 180-b
  text: |
    Side $AB$ is extended along the dashed line. The exterior angle between $BC$ and the dashed
    line is $<<b>>°$. Work out angle $x$.
  diagram:
    kind: polygon
    points: (0, 0); (6, 0); (k*cos(a*pi/180), k*sin(a*pi/180))
    angles: <<a>>°; _; x
    names: A; B; C
    lines: (6, 0), (9, 0)
  answer: b-a
  unit: °
  wrong:
    - answer: 180-b
      misconception: Stops at the interior angle at B
  hint: Use the straight line to find the angle inside the triangle at $B$.
  solution: |
    Angles on a straight line add up to $180°$, so angle $ABC = 180° - <<b>>° = <<180-b>>°$. Then
    $x = 180° - <<a>>° - <<180-b>>° = <<b-a>>°$.

- id: isosceles-two-cases
  title: Two possible isosceles triangles
  skills: [triangle_angles]
  difficulty: 5
  numbers:
    a: 20..56 step 2
  text: |
    One angle of an isosceles triangle is $<<a>>°$. There are two such triangles with different
    angles. Find the largest angle of each one, in degrees. Give both answers.
  answer: '{180-2*a, (180-a)/2}'
  unit: °
  kind: set
  hint: The given angle could be one of the equal pair, or it could be the other angle.
  solution: |
    If $<<a>>°$ is one of the equal pair, the largest angle is
    $180° - 2 \times <<a>>° = <<180-2*a>>°$. If it is not, the equal angles are the largest:
    $(180° - <<a>>°) \div 2 = <<(180-a)/2>>°$.

- id: parallel-corresponding
  title: Corresponding angles
  skills: [parallel_line_angles]
  difficulty: 1
  numbers:
    a: 48..132 except 86, 87, 88, 89, 90, 91, 92, 93, 94
  text: The arrows mark parallel lines. Find angle $x$.
  diagram:
    kind: parallel-lines
    angle: a
    angles: 1 as <<a>>°; 5 as x
  answer: a
  unit: °
  wrong:
    - answer: 180-a
      misconception: Thinks corresponding angles add up to 180°
  hint: Compare the positions of the two angles at their crossings.
  solution: |
    The two angles are in the same position at each crossing. Corresponding angles are equal, so
    $x = <<a>>°$.

- id: parallel-name-the-pair
  title: Name the pair of angles
  skills: [parallel_line_angles]
  difficulty: 2
  numbers:
    a: 50..70
    i, j, k, name, why: [[3, 5, 1, word alternate, word between the parallel lines and on opposite sides of the crossing line], [4, 6, 1, word alternate, word between the parallel lines and on opposite sides of the crossing line], [2, 6, 2, word corresponding, word in the same position at each crossing], [4, 8, 2, word corresponding, word in the same position at each crossing], [4, 5, 3, word co-interior, word between the parallel lines and on the same side of the crossing line], [3, 6, 3, word co-interior, word between the parallel lines and on the same side of the crossing line], [1, 3, 4, word vertically opposite, word opposite each other at one crossing]]
  text: The arrows mark parallel lines. What kind of pair are angles $p$ and $q$?
  diagram:
    kind: parallel-lines
    angle: a
    angles: i as p; j as q
  choices:
    - text: Alternate angles
      right: k = 1
    - text: Corresponding angles
      right: k = 2
    - text: Co-interior angles
      right: k = 3
    - text: Vertically opposite angles
      right: k = 4
  hint: Are they at the same crossing? Are they both between the parallel lines?
  solution: The angles are <<why>>, so they are <<name>> angles.

- id: parallel-co-interior
  title: Co-interior angles
  skills: [parallel_line_angles]
  difficulty: 2
  numbers:
    a: 46..78
  text: The arrows mark parallel lines. Work out angle $x$.
  diagram:
    kind: parallel-lines
    angle: a
    angles: 5 as <<a>>°; 4 as x
  answer: 180-a
  unit: °
  wrong:
    - answer: a
      misconception: Thinks co-interior angles are equal
  hint: |
    Both angles are between the parallel lines, on the same side of the crossing line.
  solution: |
    These are co-interior angles, which add up to $180°$. So $x = 180° - <<a>>° = <<180-a>>°$.

- id: parallel-two-steps
  title: Two steps with parallel lines
  skills: [parallel_line_angles]
  difficulty: 3
  numbers:
    a: 104..136
  text: The arrows mark parallel lines. Work out angle $x$.
  diagram:
    kind: parallel-lines
    angle: a
    angles: 1 as <<a>>°; 8 as x
  answer: 180-a
  unit: °
  wrong:
    - answer: a
      misconception: Assumes any two marked angles are equal
  hint: First find an angle at the lower crossing that equals the given angle.
  solution: |
    The top right angle at the lower crossing is $<<a>>°$ (corresponding angles). It makes a
    straight line with $x$, so $x = 180° - <<a>>° = <<180-a>>°$.

- id: parallel-trapezium-angles
  title: Angles in a trapezium
  skills: [parallel_line_angles]
  difficulty: 4
  numbers:
    a: 55..78
    b: 108..128
  where: a + b != 180
  text: In this trapezium, $AB$ is parallel to $DC$. Work out angles $x$ and $y$.
  diagram:
    kind: polygon
    points: (0, 0); (9, 0); (9+4/tan(b*pi/180), 4); (4/tan(a*pi/180), 4)
    names: A; B; C; D
    angles: <<a>>°; y; <<b>>°; x
  parts:
    - before: $x =$
      answer: 180-a
      unit: °
      wrong:
        - answer: 180-b
          misconception: Pairs the angles along a parallel side
    - before: $y =$
      answer: 180-b
      unit: °
      wrong:
        - answer: a
          misconception: Assumes the trapezium is symmetrical
  hint: |
    Each sloping side crosses the two parallel sides. Look at the angles at its two ends.
  solution: |
    The angles at $A$ and $D$ are co-interior, so $x = 180° - <<a>>° = <<180-a>>°$. So are the
    angles at $B$ and $C$: $y = 180° - <<b>>° = <<180-b>>°$.

- id: parallel-zigzag
  title: A bend between parallel lines
  skills: [parallel_line_angles]
  difficulty: 5
  numbers:
    a: 30..55
    b: 28..58
  where: a != b and a + b != 90
  text: |
    In this shape, $AB$ is parallel to $ED$. Work out the angle $BCD$ that lies outside the shape.
  diagram:
    kind: polygon
    points: (0, 0); (9, 0); (9-3/tan(a*pi/180), 3); (9-3/tan(a*pi/180)+3/tan(b*pi/180), 6); (0, 6)
    names: A; B; C; D; E
    angles: _; <<a>>°; _; <<b>>°
    description: A pentagon ABCDE whose corner C points inwards. Angle ABC is <<a>>° and angle CDE is <<b>>°.
  answer: a+b
  unit: °
  wrong:
    - answer: 180-a-b
      misconception: Treats the three angles as a triangle
    - answer: 360-a-b
      misconception: Gives the reflex angle inside the shape
  hint: Draw a line through $C$ parallel to $AB$.
  solution: |
    A line through $C$ parallel to $AB$ splits the angle in two. By alternate angles, the lower
    part is $<<a>>°$ and the upper part is $<<b>>°$. So the angle is $<<a>>° + <<b>>° = <<a+b>>°$.

- id: quadrilateral-fourth-angle
  title: The fourth angle of a quadrilateral
  skills: [polygon_angles]
  difficulty: 1
  numbers:
    a: 65..80 step 5
    b: 70..85 step 5
    c: 95..115 step 5
    u: 10-5*cos(b*pi/180)
    v: 5*sin(b*pi/180)
    k: (u*sin((b+c)*pi/180)+v*cos((b+c)*pi/180))/sin((a+b+c)*pi/180)
  text: Work out angle $x$.
  diagram:
    kind: polygon
    points: (0, 0); (10, 0); (u, v); (k*cos(a*pi/180), k*sin(a*pi/180))
    angles: <<a>>°; <<b>>°; <<c>>°; x
  answer: 360-a-b-c
  unit: °
  wrong:
    - answer: a+b+c
      misconception: Adds the given angles and stops
  hint: A quadrilateral splits into two triangles.
  solution: |
    The angles of a quadrilateral add up to $360°$. The given angles make $<<a+b+c>>°$, so
    $x = 360° - <<a+b+c>>° = <<360-a-b-c>>°$.

- id: polygon-angle-sum
  title: Sum of the interior angles
  skills: [polygon_angles]
  difficulty: 2
  numbers:
    n: 6..14
  text: A polygon has <<n>> sides. Work out the sum of its interior angles.
  answer: (n-2)*180
  unit: °
  wrong:
    - answer: n*180
      misconception: Uses one triangle for each side
    - answer: 360
      misconception: Gives the sum of the exterior angles
  hint: Draw diagonals from one corner. How many triangles do they make?
  solution: |
    The polygon splits into $<<n>> - 2 = <<n-2>>$ triangles, so the sum is
    $<<n-2>> \times 180° = <<(n-2)*180>>°$.

- id: regular-interior-angle
  title: Interior angle of a regular polygon
  skills: [polygon_angles]
  difficulty: 3
  numbers:
    n: [5, 6, 8, 9, 10, 12]
  text: This regular polygon has <<n>> sides. Work out angle $x$.
  diagram:
    kind: polygon
    regular: n
    angles: x
  answer: 180-360/n
  unit: °
  wrong:
    - answer: 360/n
      misconception: Gives the exterior angle
  hint: Find one exterior angle first.
  solution: |
    Each exterior angle is $360° \div <<n>> = <<360/n>>°$. It makes a straight line with the
    interior angle, so $x = 180° - <<360/n>>° = <<180-360/n>>°$.

- id: pentagon-missing-angle
  title: Missing angle of a pentagon
  skills: [polygon_angles]
  difficulty: 3
  numbers:
    a: 92..118
    b: 95..125
    c: 100..130
  where: a + b + c > 295
  text: |
    A badge is a pentagon. One of its angles is a right angle. Three others are $<<a>>°$, $<<b>>°$
    and $<<c>>°$. Work out the fifth angle.
  answer: 450-a-b-c
  unit: °
  wrong:
    - answer: 540-a-b-c
      misconception: Leaves out the right angle
  hint: Start with the sum of the interior angles of a pentagon.
  solution: |
    A pentagon's angles add up to $3 \times 180° = 540°$. The four known angles make
    $<<90+a+b+c>>°$, which leaves $540° - <<90+a+b+c>>° = <<450-a-b-c>>°$.

- id: polygon-sides-from-angle
  title: Number of sides from an angle
  skills: [polygon_angles]
  difficulty: 4
  numbers:
    n: [9, 10, 12, 15, 18, 20, 24, 30, 36]
    a: 180-360/n
  text: |
    Each interior angle of a regular polygon is $<<a>>°$. How many sides does the polygon have?
  answer: n
  wrong:
    - answer: 360/n
      misconception: Stops at the exterior angle
  hint: The exterior angles of any polygon have the same total.
  solution: |
    Each exterior angle is $180° - <<a>>° = <<360/n>>°$. They add up to $360°$, so there are
    $360 \div <<360/n>> = <<n>>$ sides.

- id: polygon-tiles-at-point
  title: Three tiles that meet at a point
  skills: [polygon_angles]
  difficulty: 5
  numbers:
    p, q, n: [[4, 6, 12], [4, 5, 20], [5, 10, 5], [3, 12, 12], [3, 10, 15], [3, 9, 18], [3, 8, 24], [4, 12, 6]]
  text: |
    Three floor tiles are regular polygons. One corner of each meets at a point, with no gap or
    overlap. One tile has <<p>> sides and another has <<q>> sides. How many sides does the third
    tile have?
  answer: n
  wrong:
    - answer: 180-360/n
      misconception: Stops at the interior angle
  hint: |
    Find the interior angles of the first two tiles. How much of the full turn is left?
  solution: |
    The first two interior angles are $<<180-360/p>>°$ and $<<180-360/q>>°$. That leaves
    $<<180-360/n>>°$ of the $360°$ around the point. The third tile's exterior angle is
    $<<360/n>>°$, so it has $360 \div <<360/n>> = <<n>>$ sides.

- id: bearing-compass-direction
  title: A compass direction as a bearing
  skills: [bearings]
  difficulty: 1
  numbers:
    k, name: [[1, word north-east], [2, word east], [3, word south-east], [5, word south-west], [6, word west], [7, word north-west]]
  text: A plane flies <<name>>. Write this direction as a three-figure bearing.
  answer: 45*k
  kind: bearing
  wrong:
    - answer: 360-45*k
      misconception: Measures anticlockwise
  hint: Face north, then turn clockwise. A quarter turn is $90°$.
  solution: |
    Each eighth of a turn is $45°$. Turning clockwise from north to <<name>> is
    $<<k>> \times 45° = <<45*k>>°$. Write it with three figures, with a zero in front if needed.

- id: bearing-from-anticlockwise
  title: An angle on the other side of north
  skills: [bearings]
  difficulty: 2
  numbers:
    a: 22..78
  text: |
    A lighthouse $L$ is $<<a>>°$ anticlockwise from north, as seen from a boat $B$. Work out the
    bearing of the lighthouse from the boat.
  diagram:
    kind: bearings
    bearings: 360-a as ?
    names: B; L
  answer: 360-a
  kind: bearing
  wrong:
    - answer: a
      misconception: Measures anticlockwise
  hint: Bearings always turn clockwise from north.
  solution: |
    Turning clockwise, you stop $<<a>>°$ short of a full turn. The bearing is
    $360° - <<a>>° = <<360-a>>°$.

- id: bearing-back
  title: The bearing back again
  skills: [bearings]
  difficulty: 3
  numbers:
    a: 105..160
  text: The bearing of $B$ from $A$ is $<<a>>°$. Work out the bearing of $A$ from $B$.
  diagram:
    kind: bearings
    bearings: a as <<a>>°
    names: A; B
  answer: a+180
  kind: bearing
  wrong:
    - answer: 360-a
      misconception: Subtracts from 360°
    - answer: 180-a
      misconception: Measures anticlockwise at B
  hint: Imagine walking from $A$ to $B$, then turning to face $A$.
  solution: |
    To face back along the same line, make a half turn. The bearing is
    $<<a>>° + 180° = <<a+180>>°$.

- id: bearing-after-turn
  title: A change of course
  skills: [bearings]
  difficulty: 3
  numbers:
    a: 290..345 step 5
    b: 85..130 step 5
  where: a + b < 455
  text: |
    A ship sails on a bearing of $<<a>>°$. It then turns $<<b>>°$ clockwise. What is its new
    bearing?
  answer: a+b-360
  kind: bearing
  wrong:
    - answer: a-b
      misconception: Turns anticlockwise
  hint: The ship turns past north, where bearings start again.
  solution: |
    $<<a>>° + <<b>>° = <<a+b>>°$, which is more than a full turn. Subtract $360°$ to get
    $<<a+b-360>>°$. With three figures, the bearing is 0<<a+b-360>>°.

- id: bearing-angle-between-legs
  title: The angle between two legs of a walk
  skills: [bearings]
  difficulty: 4
  numbers:
    a: 35..70
    b: 115..160
  where: 180+a-b != b-a
  text: |
    Mia walks from $A$ to $B$ on a bearing of 0<<a>>°. She then walks to $C$ on a bearing of
    <<b>>°. Work out the size of angle $ABC$, which is less than $180°$.
  diagram:
    kind: bearings
    bearings: a as 0<<a>>°; b as <<b>>°
    names: A; B; C
  answer: 180+a-b
  unit: °
  wrong:
    - answer: b-a
      misconception: Gives the angle that she turns through
  hint: Find the bearing of $A$ from $B$ first.
  solution: |
    The bearing of $A$ from $B$ is $<<a>>° + 180° = <<a+180>>°$. The bearing of $C$ from $B$ is
    $<<b>>°$. The angle between them is $<<a+180>>° - <<b>>° = <<180+a-b>>°$.

- id: bearing-return-to-port
  title: The bearing for the way home
  skills: [bearings]
  difficulty: 5
  numbers:
    a: 30..70 step 2
    b: 120..160 step 2
    k: 4..15
  text: |
    A boat sails <<k>> km from $P$ to $Q$ on a bearing of 0<<a>>°. It then sails <<k>> km to $R$
    on a bearing of <<b>>°. Work out the bearing of $P$ from $R$.
  diagram:
    kind: bearings
    bearings: a as 0<<a>>°; b as <<b>>°
    distances: k as <<k>> km; k as <<k>> km
    names: P; Q; R
  answer: 180+(a+b)/2
  kind: bearing
  wrong:
    - answer: (a+b)/2
      misconception: Gives the bearing of R from P
  hint: Join $R$ to $P$. What kind of triangle is $PQR$?
  solution: |
    Angle $PQR = <<a+180>>° - <<b>>° = <<180+a-b>>°$. The triangle is isosceles, so angle
    $QPR = <<(b-a)/2>>°$. The bearing of $R$ from $P$ is $<<a>>° + <<(b-a)/2>>° = <<(a+b)/2>>°$.
    Add $180°$ for the way back: $<<180+(a+b)/2>>°$.

- id: circle-angle-at-centre
  title: Angle at the centre
  skills: [circle_theorems]
  difficulty: 1
  numbers:
    a: 38..68
    c: 75..105
  where: a != 180-2*a
  text: $O$ is the centre of the circle. Work out angle $x$.
  diagram:
    kind: circle
    points: 270-a as A; 270+a as B; c as C
    centre: O
    lines: OA; OB; AC; BC
    description: C is on the major arc AB of a circle. Angle AOB is <<2*a>>° and angle ACB is x.
    angles: ACB as x; AOB as <<2*a>>°
  answer: a
  unit: °
  wrong:
    - answer: 4*a
      misconception: Doubles instead of halving
    - answer: 180-2*a
      misconception: Thinks the two angles add up to 180°
  hint: |
    Both angles stand on arc $AB$. One is at the centre and one is at the circumference.
  solution: |
    The angle at the centre is twice the angle at the circumference, so
    $x = <<2*a>>° \div 2 = <<a>>°$.

- id: circle-semicircle-angle
  title: Angle in a semicircle
  skills: [circle_theorems]
  difficulty: 2
  numbers:
    a: 26..62 except 45
  text: $AB$ is a diameter of the circle. Work out angle $x$.
  diagram:
    kind: circle
    points: 180 as A; 0 as B; 2*a as C
    centre: O
    lines: AB; AC; BC
    angles: CAB as <<a>>°; ABC as x
  answer: 90-a
  unit: °
  wrong:
    - answer: a
      misconception: Assumes the triangle is isosceles
  hint: What do you know about the angle at $C$?
  solution: |
    The angle in a semicircle is $90°$, so angle $ACB = 90°$. Then
    $x = 180° - 90° - <<a>>° = <<90-a>>°$.

- id: circle-cyclic-quadrilateral
  title: A cyclic quadrilateral
  skills: [circle_theorems]
  difficulty: 2
  numbers:
    a: 68..84
    b: 96..112
  where: a + b != 180
  text: $A$, $B$, $C$ and $D$ lie on a circle. Work out angle $x$.
  diagram:
    kind: circle
    points: 20-2*b+360 as A; 310 as B; 20 as C; 310+2*a as D
    lines: AB; BC; CD; DA
    angles: DAB as <<a>>°; CDA as <<b>>°; BCD as x
  answer: 180-a
  unit: °
  wrong:
    - answer: a
      misconception: Thinks opposite angles are equal
    - answer: 180-b
      misconception: Uses the neighbouring angle
  hint: Which angle is opposite $x$?
  solution: |
    Opposite angles of a cyclic quadrilateral add up to $180°$. The angle opposite $x$ is at $A$,
    so $x = 180° - <<a>>° = <<180-a>>°$.

- id: circle-same-segment
  title: Angles in the same segment
  skills: [circle_theorems]
  difficulty: 3
  numbers:
    a: 36..52
    b: 38..54
  where: a != b and a + b != 90
  text: |
    $A$, $B$, $C$ and $D$ lie on a circle. Chords $AC$ and $BD$ cross at $E$. Work out angle $x$.
  diagram:
    kind: circle
    points: 270-a as A; 270+a as B; 90-b as C; 90+b as D; 90 at sin((a-b)*pi/180)/(sin(a*pi/180)+sin(b*pi/180)) as E
    lines: AC; BD; AD; BC
    angles: ADB as <<a>>°; DBC as <<b>>°; BEC as x
  answer: 180-a-b
  unit: °
  wrong:
    - answer: 180-2*b
      misconception: Assumes triangle BEC is isosceles
  hint: Find another angle that stands on arc $AB$.
  solution: |
    Angles in the same segment are equal, so angle $ACB$ = angle $ADB = <<a>>°$. In triangle
    $BEC$, $x = 180° - <<a>>° - <<b>>° = <<180-a-b>>°$.

- id: circle-two-tangents
  title: Two tangents from a point
  skills: [circle_theorems]
  difficulty: 4
  numbers:
    a: 48..72 step 2 except 60
  text: |
    $PA$ and $PB$ are tangents to the circle with centre $O$. Work out angle $ACB$, marked $x$.
  diagram:
    kind: circle
    points: 90-a/2 as A; 270+a/2 as B; 180 as C; 0 at 1/sin(a*pi/360) as P
    centre: O
    lines: PA; PB; CA; CB; OA; OB
    description: C is on the major arc AB of a circle. Angle APB is <<a>>° and angle ACB is x.
    angles: APB as <<a>>°; ACB as x
  answer: 90-a/2
  unit: °
  wrong:
    - answer: 180-a
      misconception: Stops at the angle at the centre
  hint: A tangent meets a radius at a special angle. Use quadrilateral $OAPB$.
  solution: |
    Tangents meet radii at $90°$, so angle $AOB = 360° - 90° - 90° - <<a>>° = <<180-a>>°$. The
    angle at the circumference is half of this: $x = <<90-a/2>>°$.

- id: circle-alternate-segment
  title: The alternate segment
  skills: [circle_theorems]
  difficulty: 5
  numbers:
    a: 40..76 step 2 except 60
  text: $ST$ is the tangent to the circle at $A$, and $CA = CB$. Work out angle $x$.
  diagram:
    kind: circle
    points: 270 as A; 270+2*a as B; 90+a as C
    tangents: A as ST
    lines: AB; BC; CA
    description: Triangle ABC has its corners on a circle. T and C are on opposite sides of AB. Angle TAB is <<a>>° and angle ABC is x.
    angles: TAB as <<a>>°; ABC as x
  answer: 90-a/2
  unit: °
  wrong:
    - answer: a
      misconception: Picks the wrong angle as the one in the alternate segment
  hint: |
    The angle between a tangent and a chord equals an angle inside the triangle. Which one?
  solution: |
    By the alternate segment theorem, angle $ACB = <<a>>°$. As $CA = CB$, the angles at $A$ and
    $B$ are equal, so $x = (180° - <<a>>°) \div 2 = <<90-a/2>>°$.
