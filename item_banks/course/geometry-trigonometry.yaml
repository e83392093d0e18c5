- id: pythagoras-hypotenuse
  title: Find the hypotenuse
  skills: [pythagoras]
  difficulty: 1
  numbers:
    a, b, c: [[4, 3, 5], [8, 6, 10], [12, 5, 13], [12, 9, 15], [6, 8, 10]]
  text: Work out the length $x$.
  diagram:
    kind: triangle
    sides: a as <<a>> cm; b as <<b>> cm; _ as x
    angles: _; 90 as right
  answer: c
  unit: cm
  wrong:
    - answer: a+b
      misconception: Adds the sides without squaring
    - answer: c^2
      misconception: Forgets the square root
  hint: The side $x$ is opposite the right angle. Start by squaring the other two.
  solution: $x^2 = <<a>>^2 + <<b>>^2 = <<c^2>>$, so $x = \sqrt{<<c^2>>} = <<c>>$ cm.

- id: pythagoras-shorter-side
  title: Find a shorter side
  skills: [pythagoras]
  difficulty: 2
  calculator: yes
  numbers:
    c: 11..19
    a: c-6..c-2
    rounded: round(sqrt(c^2-a^2), 1)
  where: rounded != floor(rounded)
  text: Work out the length $x$.
  diagram:
    kind: triangle
    sides: a as <<a>> cm; _ as x; c as <<c>> cm
    angles: _; 90 as right
  answer: sqrt(c^2-a^2)
  unit: cm
  decimal_places: 1
  wrong:
    - answer: sqrt(c^2+a^2)
      misconception: Adds the squares for a shorter side
    - answer: c-a
      misconception: Subtracts the sides without squaring
  hint: Which side is the hypotenuse? Your answer must be shorter than it.
  solution: |
    $x^2 = <<c>>^2 - <<a>>^2 = <<c^2-a^2>>$, so $x = \sqrt{<<c^2-a^2>>} = <<rounded:decimal>>$ cm,
    to 1 decimal place.

- id: pythagoras-short-cut
  title: A short cut across a field
  skills: [pythagoras]
  difficulty: 3
  calculator: yes
  numbers:
    a: 60..120 step 10
    b: 35..55 step 5
    rounded: round(a+b-sqrt(a^2+b^2), 1)
  where: rounded != floor(rounded)
  text: |
    A rectangular field is <<a>> m by <<b>> m. Sam walks along two sides to the opposite corner.
    Ali walks straight across the diagonal. How much further does Sam walk?
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a, b); (0, b)
    sides: <<a>> m; <<b>> m
    lines: (0, 0), (a, b)
  answer: a+b-sqrt(a^2+b^2)
  unit: m
  decimal_places: 1
  wrong:
    - answer: sqrt(a^2+b^2)
      misconception: Stops at the diagonal
  hint: The diagonal is the hypotenuse of a right-angled triangle.
  solution: |
    Ali walks $\sqrt{<<a>>^2 + <<b>>^2} \approx <<round(sqrt(a^2+b^2), 2):decimal>>$ m. Sam walks
    <<a+b>> m, which is <<rounded:decimal>> m further.

- id: pythagoras-test-right-angle
  title: Is it right-angled?
  skills: [pythagoras]
  difficulty: 3
  numbers:
    a, b, c: [[6, 8, 10], [5, 12, 13], [9, 12, 15]]
  text: Each set of lengths makes a triangle. Which triangle is right-angled?
  choices:
    - text: <<a>> cm, <<b>> cm, <<c>> cm
      right: yes
    - text: <<a+1>> cm, <<b+1>> cm, <<c+1>> cm
      misconception: Thinks adding to every side keeps the right angle
    - <<a>> cm, <<b>> cm, <<c+1>> cm
    - <<a>> cm, <<b-1>> cm, <<c>> cm
  hint: Compare the square of the longest side with the other two squares.
  solution: |
    $<<a>>^2 + <<b>>^2 = <<c^2>>$, and $<<c>>^2 = <<c^2>>$ too. So that triangle is right-angled.
    In the others, the two results differ.

- id: pythagoras-isosceles-height
  title: Height of an isosceles triangle
  skills: [pythagoras]
  difficulty: 4
  numbers:
    a, b, c: [[3, 4, 5], [6, 8, 10], [5, 12, 13], [8, 6, 10], [9, 12, 15], [12, 9, 15]]
  text: Work out the height $h$ of this isosceles triangle.
  diagram:
    kind: triangle
    sides: 2*a as <<2*a>> cm; c as <<c>> cm; c as <<c>> cm
    heights: h
  answer: b
  unit: cm
  wrong:
    - answer: sqrt(c^2+a^2)
      misconception: Adds the squares for a shorter side
  hint: The height cuts the triangle into two equal right-angled triangles.
  solution: |
    Half of the base is <<a>> cm. So $h^2 = <<c>>^2 - <<a>>^2 = <<b^2>>$, and $h = <<b>>$ cm.

- id: pythagoras-in-a-box
  title: The longest rod in a box
  skills: [pythagoras]
  difficulty: 5
  calculator: yes
  numbers:
    a: 20..40 step 5
    b: 8..14
    c: 12..18
    rounded: round(sqrt(a^2+b^2+c^2), 1)
  where: rounded != floor(rounded)
  text: |
    A thin straight rod fits exactly from one bottom corner of this cuboid to the opposite top
    corner. Work out the length of the rod.
  diagram:
    kind: cuboid
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
  answer: sqrt(a^2+b^2+c^2)
  unit: cm
  decimal_places: 1
  wrong:
    - answer: sqrt(a^2+c^2)
      misconception: Stops at the diagonal of the base
  hint: |
    Find the diagonal of the base first. It makes a right angle with an upright edge.
  solution: |
    The square of the base diagonal is $<<a>>^2 + <<c>>^2 = <<a^2+c^2>>$. The rod is
    $\sqrt{<<a^2+c^2>> + <<b>>^2} = <<rounded:decimal>>$ cm, to 1 decimal place.

- id: trig-write-ratio
  title: Write a trigonometric ratio
  skills: [trigonometry_sides]
  difficulty: 1
  numbers:
    a, b, c: [[4, 3, 5], [12, 5, 13], [15, 8, 17], [21, 20, 29]]
    k, name, rule: [[1, word sin, word opposite ÷ hypotenuse], [2, word cos, word adjacent ÷ hypotenuse], [3, word tan, word opposite ÷ adjacent]]
    r: if(k = 1, b/c, if(k = 2, a/c, b/a))
  text: Write <<name>> $\theta$ as a fraction.
  diagram:
    kind: triangle
    sides: a as <<a>> cm; b as <<b>> cm; c as <<c>> cm
    angles: _ as $\theta$; _ as right
  answer: r
  wrong:
    - answer: 1/r
      misconception: Writes the ratio upside down
    - answer: if(k = 1, a/c, if(k = 2, b/c, a/b))
      misconception: Swaps the opposite and adjacent sides
  hint: Label the sides opposite, adjacent and hypotenuse, as seen from $\theta$.
  solution: |
    The opposite side is <<b>>, the adjacent side is <<a>> and the hypotenuse is <<c>>. So
    <<name>> $\theta$ = <<rule>> $= <<r>>$.

- id: trig-opposite-side
  title: A side from the hypotenuse
  skills: [trigonometry_sides]
  difficulty: 2
  calculator: yes
  numbers:
    a: 24..58 except 30, 45
    c: 7..18
    rounded: round(c*sin(a*pi/180), 1)
  where: rounded != floor(rounded)
  text: Work out the length $x$.
  diagram:
    kind: triangle
    sides: _; _ as x; c as <<c>> cm
    angles: a as <<a>>°; 90 as right
  answer: c*sin(a*pi/180)
  unit: cm
  decimal_places: 1
  wrong:
    - answer: c*cos(a*pi/180)
      misconception: Uses cosine instead of sine
    - answer: c*sin(a)
      misconception: Has the calculator in radians
  hint: Which ratio links the opposite side and the hypotenuse?
  solution: |
    $x$ is opposite the angle and <<c>> cm is the hypotenuse. So
    $x = <<c>> \times \sin <<a>>° = <<rounded:decimal>>$ cm, to 1 decimal place.

- id: trig-tower-height
  title: Height of a tower
  skills: [trigonometry_sides]
  difficulty: 3
  calculator: yes
  numbers:
    a: 28..56 except 45
    b: 20..60 step 5
    rounded: round(b*tan(a*pi/180), 1)
  where: rounded != floor(rounded)
  text: |
    A point on level ground is <<b>> m from the foot of a vertical tower. From that point, the
    angle of elevation of the top is $<<a>>°$. Work out the height of the tower.
  answer: b*tan(a*pi/180)
  unit: m
  decimal_places: 1
  wrong:
    - answer: b*sin(a*pi/180)
      misconception: Treats the ground as the hypotenuse
    - answer: b/tan(a*pi/180)
      misconception: Divides instead of multiplying
  hint: Sketch the triangle. The angle of elevation is measured up from the ground.
  solution: |
    The height is opposite the angle and the ground is adjacent. So the height is
    $<<b>> \times \tan <<a>>° = <<rounded:decimal>>$ m, to 1 decimal place.

- id: trig-find-hypotenuse
  title: Find the hypotenuse
  skills: [trigonometry_sides]
  difficulty: 4
  calculator: yes
  numbers:
    a: 32..62 except 45, 60
    b: 5..14
    rounded: round(b/cos(a*pi/180), 1)
  where: rounded != floor(rounded)
  text: Work out the length $x$.
  diagram:
    kind: triangle
    sides: _; b as <<b>> cm; _ as x
    angles: _; 90 as right; a as <<a>>°
  answer: b/cos(a*pi/180)
  unit: cm
  decimal_places: 1
  wrong:
    - answer: b*cos(a*pi/180)
      misconception: Multiplies instead of dividing
    - answer: b/sin(a*pi/180)
      misconception: Uses sine instead of cosine
  hint: Write the ratio first. This time the unknown is its denominator.
  solution: |
    The <<b>> cm side is adjacent to the angle, so $\cos <<a>>° = \frac{<<b>>}{x}$. Then
    $x = <<b>> \div \cos <<a>>° = <<rounded:decimal>>$ cm, to 1 decimal place.

- id: trig-exact-side
  title: An exact length
  skills: [trigonometry_sides]
  difficulty: 4
  numbers:
    k: 2..9
  text: Work out the exact length $x$.
  diagram:
    kind: triangle
    sides: _ as x; _; 2*k as <<2*k>> cm
    angles: 30 as 30°; 90 as right
  answer: k*sqrt(3)
  unit: cm
  wrong:
    - answer: k
      misconception: Uses sine instead of cosine
  hint: |
    Half of an equilateral triangle with sides of 2 gives the exact ratios for $30°$.
  solution: |
    $x$ is adjacent to the angle, and $\cos 30° = \frac{\sqrt{3}}{2}$. So
    $x = <<2*k>> \times \frac{\sqrt{3}}{2} = <<k*sqrt(3)>>$ cm.

- id: trig-two-triangles
  title: Two right-angled triangles
  skills: [trigonometry_sides]
  difficulty: 5
  calculator: yes
  numbers:
    a: 32..44
    b: 52..68
    c: 9..16
    rounded: round(c*cos(a*pi/180)+c*sin(a*pi/180)/tan(b*pi/180), 1)
  where: rounded != floor(rounded)
  text: |
    The dashed line is perpendicular to the base. Use the two right-angled triangles to work out
    the length $x$ of the whole base.
  diagram:
    kind: triangle
    sides: _ as x; _; c as <<c>> cm
    angles: a as <<a>>°; b as <<b>>°
    heights: h
  answer: c*cos(a*pi/180)+c*sin(a*pi/180)/tan(b*pi/180)
  unit: cm
  decimal_places: 1
  wrong:
    - answer: c*cos(a*pi/180)
      misconception: Finds only the left part of the base
  hint: Find $h$ in the left triangle. Then find the base of each triangle.
  solution: |
    $h = <<c>>\sin <<a>>° \approx <<round(c*sin(a*pi/180), 3):decimal>>$. The left part of the
    base is $<<c>>\cos <<a>>° \approx <<round(c*cos(a*pi/180), 3):decimal>>$. The right part is
    $h \div \tan <<b>>° \approx <<round(c*sin(a*pi/180)/tan(b*pi/180), 3):decimal>>$. Together
    they make <<rounded:decimal>> cm.

- id: trig-inverse-sine
  title: An angle from its sine
  skills: [trigonometry_angles]
  difficulty: 1
  calculator: yes
  numbers:
    r: 0.15..0.95 step 0.05 except 0.5
    rounded: round(arcsin(r)*180/pi, 1)
  where: rounded != floor(rounded)
  text: $x$ is an acute angle and $\sin x = <<r>>$. Work out $x$.
  answer: arcsin(r)*180/pi
  unit: °
  decimal_places: 1
  wrong:
    - answer: arcsin(r)
      misconception: Has the calculator in radians
  hint: You need the function that undoes sine.
  solution: $x = \sin^{-1}(<<r>>) = <<rounded:decimal>>°$, to 1 decimal place.

- id: trig-angle-from-legs
  title: An angle from the two shorter sides
  skills: [trigonometry_angles]
  difficulty: 2
  calculator: yes
  numbers:
    a: 8..14
    b: 4..11
    rounded: round(arctan(b/a)*180/pi, 1)
  where:
    - a != b
    - rounded != floor(rounded)
  text: Work out angle $x$.
  diagram:
    kind: triangle
    sides: a as <<a>> cm; b as <<b>> cm
    angles: _ as x; 90 as right
  answer: arctan(b/a)*180/pi
  unit: °
  decimal_places: 1
  wrong:
    - answer: arctan(a/b)*180/pi
      misconception: Writes the ratio upside down
  hint: Neither of the given sides is the hypotenuse.
  solution: |
    The opposite side is <<b>> cm and the adjacent side is <<a>> cm. So
    $x = \tan^{-1}\left(\frac{<<b>>}{<<a>>}\right) = <<rounded:decimal>>°$, to 1 decimal place.

- id: trig-ladder-angle
  title: The angle of a ladder
  skills: [trigonometry_angles]
  difficulty: 3
  calculator: yes
  numbers:
    c: 4..6 step 0.5
    a: 1.1..1.9 step 0.1
    rounded: round(arccos(a/c)*180/pi, 1)
  where: rounded != floor(rounded)
  text: |
    A ladder <<c>> m long leans against a vertical wall. Its foot is on level ground, <<a>> m from
    the wall. Work out the angle between the ladder and the ground.
  answer: arccos(a/c)*180/pi
  unit: °
  decimal_places: 1
  wrong:
    - answer: arcsin(a/c)*180/pi
      misconception: Finds the angle with the wall
    - answer: arctan(c/a)*180/pi
      misconception: Treats the ladder as the opposite side
  hint: Sketch the triangle. Which side is the hypotenuse?
  solution: |
    The ladder is the hypotenuse and the ground is adjacent to the angle. The angle is
    $\cos^{-1}\left(\frac{<<a>>}{<<c>>}\right) = <<rounded:decimal>>°$, to 1 decimal place.

- id: trig-exact-angle
  title: An angle without a calculator
  skills: [trigonometry_angles]
  difficulty: 3
  numbers:
    k: 3..12
    j, a, name, side: [[1, 30, word sin, word opposite], [2, 60, word cos, word adjacent to]]
  text: |
    In a right-angled triangle, the hypotenuse is <<2*k>> cm. The side <<side>> angle $x$ is <<k>>
    cm. Find $x$.
  answer: a
  unit: °
  wrong:
    - answer: 90-a
      misconception: Confuses sine and cosine
  hint: Simplify the ratio of the two sides. Think of half an equilateral triangle.
  solution: |
    <<name>> $x = \frac{<<k>>}{<<2*k>>} = \frac{1}{2}$. This is an exact value: <<name>>
    $<<a>>° = \frac{1}{2}$, so $x = <<a>>°$.

- id: trig-isosceles-apex
  title: The top angle of a tent
  skills: [trigonometry_angles]
  difficulty: 4
  calculator: yes
  numbers:
    a: 6..9
    c: 11..16
    rounded: round(2*arcsin(a/c)*180/pi, 1)
  where: rounded != floor(rounded)
  text: The front of a tent is this isosceles triangle. Work out angle $x$.
  diagram:
    kind: triangle
    sides: 2*a as <<20*a>> cm; c as <<10*c>> cm; c as <<10*c>> cm
    angles: _; _; _ as x
  answer: 2*arcsin(a/c)*180/pi
  unit: °
  decimal_places: 1
  wrong:
    - answer: arcsin(a/c)*180/pi
      misconception: Finds only half of the angle
  hint: Cut the triangle along its line of symmetry.
  solution: |
    Each half is right-angled, with opposite side <<10*a>> cm and hypotenuse <<10*c>> cm. Half of
    $x$ is
    $\sin^{-1}\left(\frac{<<10*a>>}{<<10*c>>}\right) \approx <<round(arcsin(a/c)*180/pi, 2):decimal>>°$.
    So $x \approx <<rounded:decimal>>°$.

- id: trig-angle-in-cuboid
  title: An angle inside a cuboid
  skills: [trigonometry_angles]
  difficulty: 5
  calculator: yes
  numbers:
    a: 8..14
    b: 4..7
    c: 5..7
    rounded: round(arctan(b/sqrt(a^2+c^2))*180/pi, 1)
  where: rounded != floor(rounded)
  text: |
    A straight line joins a bottom corner of this cuboid to the opposite top corner. Work out the
    angle between this line and the base.
  diagram:
    kind: cuboid
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
  answer: arctan(b/sqrt(a^2+c^2))*180/pi
  unit: °
  decimal_places: 1
  wrong:
    - answer: arctan(b/a)*180/pi
      misconception: Uses an edge instead of the diagonal of the base
  hint: |
    The line, the diagonal of the base and an upright edge make a right-angled triangle.
  solution: |
    The diagonal of the base is
    $\sqrt{<<a>>^2 + <<c>>^2} \approx <<round(sqrt(a^2+c^2), 3):decimal>>$ cm. The height of <<b>>
    cm is opposite the angle. So the angle is
    $\tan^{-1}(<<b>> \div <<round(sqrt(a^2+c^2), 3):decimal>>) \approx <<rounded:decimal>>°$.

- id: sine-area-of-triangle
  title: Area from two sides and an angle
  skills: [sine_cosine_rules]
  difficulty: 1
  calculator: yes
  numbers:
    a: 9..14
    b: 6..10
    k: 35..75 except 60
    rounded: round(a*b*sin(k*pi/180)/2, 1)
  where: rounded != floor(rounded)
  text: Work out the area of this triangle. (Area $= \frac{1}{2}ab\sin C$)
  diagram:
    kind: triangle
    sides: a as <<a>> cm; _; b as <<b>> cm
    angles: k as <<k>>°
  answer: a*b*sin(k*pi/180)/2
  unit: cm²
  decimal_places: 1
  wrong:
    - answer: a*b/2
      misconception: Treats the triangle as right-angled
    - answer: a*b*sin(k*pi/180)
      misconception: Forgets to halve
  hint: In the formula, $C$ is the angle between the two sides.
  solution: |
    Area $= \frac{1}{2} \times <<a>> \times <<b>> \times \sin <<k>>° = <<rounded:decimal>>$ cm²,
    to 1 decimal place.

- id: sine-rule-side
  title: A side by the sine rule
  skills: [sine_cosine_rules]
  difficulty: 2
  calculator: yes
  numbers:
    a: 36..52
    b: 58..80
    k: 6..14
    rounded: round(k*sin(b*pi/180)/sin(a*pi/180), 1)
  where:
    - a + b != 90
    - rounded != floor(rounded)
  text: Work out the length $x$.
  diagram:
    kind: triangle
    angles: a as <<a>>°; b as <<b>>°
    sides: _; k as <<k>> cm; _ as x
  answer: k*sin(b*pi/180)/sin(a*pi/180)
  unit: cm
  decimal_places: 1
  wrong:
    - answer: k*sin(a*pi/180)/sin(b*pi/180)
      misconception: Pairs each side with the wrong angle
    - answer: k*b/a
      misconception: Uses the angles instead of their sines
  hint: Pair each side with the angle opposite it.
  solution: |
    By the sine rule, $\frac{x}{\sin <<b>>°} = \frac{<<k>>}{\sin <<a>>°}$. Multiply by
    $\sin <<b>>°$ to get $x = <<rounded:decimal>>$ cm, to 1 decimal place.

- id: cosine-rule-side
  title: Distance between two boats
  skills: [sine_cosine_rules]
  difficulty: 3
  calculator: yes
  numbers:
    a: 8..15
    b: 5..9
    k: [48, 52, 65, 74, 105, 112, 124]
    rounded: round(sqrt(a^2+b^2-2*a*b*cos(k*pi/180)), 1)
  where: rounded != floor(rounded)
  text: |
    Two boats leave a harbour along straight courses that are $<<k>>°$ apart. One sails <<a>> km
    and the other sails <<b>> km. Work out the distance $x$ between them.
  diagram:
    kind: triangle
    sides: a as <<a>> km; _ as x; b as <<b>> km
    angles: k as <<k>>°
  answer: sqrt(a^2+b^2-2*a*b*cos(k*pi/180))
  unit: km
  decimal_places: 1
  wrong:
    - answer: sqrt(a^2+b^2)
      misconception: Uses Pythagoras without a right angle
    - answer: a^2+b^2-2*a*b*cos(k*pi/180)
      misconception: Forgets the square root
  hint: You know two sides and the angle between them. Which rule uses those?
  solution: |
    By the cosine rule,
    $x^2 = <<a>>^2 + <<b>>^2 - 2 \times <<a>> \times <<b>> \times \cos <<k>>° \approx <<round(a^2+b^2-2*a*b*cos(k*pi/180), 2):decimal>>$.
    So $x \approx <<rounded:decimal>>$ km.

- id: sine-rule-angle
  title: An angle by the sine rule
  skills: [sine_cosine_rules]
  difficulty: 3
  calculator: yes
  numbers:
    a: 11..15
    b: 7..10
    k: 55..80
    rounded: round(arcsin(b*sin(k*pi/180)/a)*180/pi, 1)
  where: rounded != floor(rounded)
  text: Work out the acute angle $x$.
  diagram:
    kind: triangle
    sides: _; a as <<a>> cm; b as <<b>> cm
    angles: k as <<k>>°; _ as x
  answer: arcsin(b*sin(k*pi/180)/a)*180/pi
  unit: °
  decimal_places: 1
  wrong:
    - answer: k*b/a
      misconception: Uses the angles instead of their sines
  hint: Write the sine rule with the sines on top.
  solution: |
    $\frac{\sin x}{<<b>>} = \frac{\sin <<k>>°}{<<a>>}$, so
    $\sin x \approx <<round(b*sin(k*pi/180)/a, 4):decimal>>$. The inverse sine gives
    $x \approx <<rounded:decimal>>°$.

- id: cosine-rule-largest-angle
  title: The largest angle from three sides
  skills: [sine_cosine_rules]
  difficulty: 4
  calculator: yes
  numbers:
    a: 5..8
    b: a+1..a+3
    c: b+1..a+b-2
    r: (a^2+b^2-c^2)/(2*a*b)
    rounded: round(arccos(r)*180/pi, 1)
  where:
    - r != 0
    - rounded != floor(rounded)
  text: |
    A triangle has sides of <<b>> cm, <<c>> cm and <<a>> cm. Work out its largest angle.
  answer: arccos(r)*180/pi
  unit: °
  decimal_places: 1
  wrong:
    - answer: arccos(-r)*180/pi
      misconception: Makes a sign error when rearranging
  hint: The largest angle is opposite the longest side.
  solution: |
    The angle is opposite the <<c>> cm side. By the cosine rule,
    $\cos A = \frac{<<a>>^2 + <<b>>^2 - <<c>>^2}{2 \times <<a>> \times <<b>>} = <<r>>$. So
    $A = <<rounded:decimal>>°$, to 1 decimal place.

- id: sine-cosine-area-to-side
  title: From the area to the third side
  skills: [sine_cosine_rules]
  difficulty: 5
  calculator: yes
  numbers:
    a: 9..13
    b: 6..9
    k: 40..70 step 5
    m: round(a*b*sin(k*pi/180)/2)
    r: 2*m/(a*sin(k*pi/180))
    rounded: round(sqrt(a^2+r^2-2*a*r*cos(k*pi/180)), 1)
  where:
    - rounded != floor(rounded)
    - abs(sqrt(a^2+r^2-2*a*r*cos(k*pi/180)) - (r)) > 0.1
  text: Triangle $ABC$ has an area of <<m>> cm². Work out the length of $BC$.
  diagram:
    kind: triangle
    sides: a as <<a>> cm; _; r
    angles: k as <<k>>°
    names: A; B; C
  answer: sqrt(a^2+r^2-2*a*r*cos(k*pi/180))
  unit: cm
  decimal_places: 1
  wrong:
    - answer: r
      misconception: Stops at AC
  hint: Use the area to find $AC$ first.
  solution: |
    $\frac{1}{2} \times <<a>> \times AC \times \sin <<k>>° = <<m>>$, so
    $AC \approx <<round(r, 3):decimal>>$ cm. The cosine rule gives
    $BC^2 = <<a>>^2 + AC^2 - 2 \times <<a>> \times AC \times \cos <<k>>°$, so
    $BC \approx <<rounded:decimal>>$ cm.
