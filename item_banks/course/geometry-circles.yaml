- id: circumference-from-diameter
  title: Circumference from the diameter
  skills: [circumference]
  difficulty: 1
  calculator: yes
  numbers:
    a: 5..24
    rounded: round(pi*a, 1)
  where: rounded != floor(rounded)
  text: $AB$ is a diameter. Work out the circumference of the circle.
  diagram:
    kind: circle
    points: 180 as A; 0 as B
    lines: AB as <<a>> cm
  answer: pi*a
  unit: cm
  decimal_places: 1
  also:
    - 3.142*a
  wrong:
    - answer: 2*pi*a
      misconception: Uses the diameter as the radius
    - answer: pi*a^2/4
      misconception: Finds the area
  hint: |
    The circumference is a little more than 3 times the diameter. Which number gives it exactly?
  solution: $C = \pi d = \pi \times <<a>> = <<rounded:decimal>>$ cm, to 1 decimal place.

- id: circumference-in-terms-of-pi
  title: Circumference in terms of π
  skills: [circumference]
  difficulty: 2
  numbers:
    r: 3..15
  text: |
    Work out the circumference of this circle, with centre $O$. Give your answer in terms of
    $\pi$.
  diagram:
    kind: circle
    points: 20 as a
    centre: O
    lines: Oa as <<r>> cm
    description: A circle. A line from its centre O to its edge is <<r>> cm.
  answer: 2*r*pi
  unit: cm
  wrong:
    - answer: r*pi
      misconception: Uses the radius as the diameter
    - answer: r^2*pi
      misconception: Finds the area
  hint: Is the marked length the radius or the diameter?
  solution: The diameter is $2 \times <<r>> = <<2*r>>$ cm, so $C = \pi d = <<2*r>>\pi$ cm.

- id: circumference-to-diameter
  title: Diameter of a tree
  skills: [circumference]
  difficulty: 3
  calculator: yes
  numbers:
    c: 85..240 step 5
    rounded: round(c/pi, 1)
  where: rounded != floor(rounded)
  text: |
    A tape round a circular tree trunk measures <<c>> cm. Work out the diameter of the trunk.
  answer: c/pi
  unit: cm
  decimal_places: 1
  also:
    - c/3.142
  wrong:
    - answer: c/(2*pi)
      misconception: Gives the radius
    - answer: c*pi
      misconception: Multiplies by π instead of dividing
  hint: The tape measures the circumference. Work backwards.
  solution: |
    $\pi d = <<c>>$, so $d = <<c>> \div \pi = <<rounded:decimal>>$ cm, to 1 decimal place.

- id: circumference-semicircle
  title: Perimeter of a semicircle
  skills: [circumference]
  difficulty: 4
  calculator: yes
  numbers:
    a: 6..22 step 2
    rounded: round(5*a*pi/2+5*a, 1)
  where: rounded != floor(rounded)
  text: A mat is a semicircle with a diameter of <<5*a>> cm. Work out its perimeter.
  diagram:
    kind: sector
    angle: 180
  answer: 5*a*pi/2+5*a
  unit: cm
  decimal_places: 1
  also:
    - 5*a*3.142/2+5*a
  wrong:
    - answer: 5*a*pi/2
      misconception: Leaves out the straight edge
    - answer: 5*a*pi+5*a
      misconception: Uses the whole circumference
  hint: The edge has a curved part and a straight part.
  solution: |
    The curved part is $\pi \times <<5*a>> \div 2 \approx <<round(5*a*pi/2, 2):decimal>>$ cm. Add
    the straight edge of <<5*a>> cm to get <<rounded:decimal>> cm.

- id: circumference-wheel-turns
  title: Turns of a wheel
  skills: [circumference]
  difficulty: 4
  calculator: yes
  numbers:
    a: 50..70 step 2
    k: 100..500 step 50
  text: |
    A bicycle wheel has a diameter of <<a>> cm. How many complete turns does it make when the
    bicycle travels <<k>> m?
  answer: floor(100*k/(pi*a))
  form: whole-number
  wrong:
    - answer: floor(100*k/a)
      misconception: Divides by the diameter
    - answer: floor(k/(pi*a))
      misconception: Mixes metres and centimetres
  hint: |
    In one turn, the bicycle moves forward by the circumference. Use the same unit for both
    lengths.
  solution: |
    One turn is $\pi \times <<a>> \approx <<round(pi*a, 2):decimal>>$ cm. The distance is
    <<100*k>> cm. Dividing gives about <<round(100*k/(pi*a), 2):decimal>>, so there are
    <<floor(100*k/(pi*a))>> complete turns.

- id: circumference-running-track
  title: The straight of a running track
  skills: [circumference]
  difficulty: 5
  calculator: yes
  numbers:
    a: 50..72 step 2
    rounded: round((400-pi*a)/2, 1)
  where: rounded != floor(rounded)
  text: |
    A running track has two equal straights and two semicircular ends of diameter <<a>> m. One lap
    is 400 m. Work out the length $x$ of one straight.
  diagram:
    kind: polygon
    points: (0, 0); ((400-pi*a)/2, 0); ((400-pi*a)/2, a); (0, a)
    semicircles: 2; 4
    sides: x; <<a>> m
  answer: (400-pi*a)/2
  unit: m
  decimal_places: 1
  also:
    - (400-3.142*a)/2
  wrong:
    - answer: 400-pi*a
      misconception: Gives both straights together
  hint: The two ends together make one whole circle.
  solution: |
    The ends make $\pi \times <<a>> \approx <<round(pi*a, 2):decimal>>$ m. That leaves about
    <<round(400-pi*a, 2):decimal>> m for two straights, so $x \approx <<rounded:decimal>>$ m.

- id: circle-area-from-radius
  title: Area from the radius
  skills: [circle_area]
  difficulty: 1
  calculator: yes
  numbers:
    r: 3..14
    rounded: round(pi*r^2, 1)
  where: rounded != floor(rounded)
  text: Work out the area of this circle, with centre $O$.
  diagram:
    kind: circle
    points: 0 as a
    centre: O
    lines: Oa as <<r>> cm
    description: A circle. A line from its centre O to its edge is <<r>> cm.
  answer: pi*r^2
  unit: cm²
  decimal_places: 1
  also:
    - 3.142*r^2
  wrong:
    - answer: 2*pi*r
      misconception: Finds the circumference
    - answer: (pi*r)^2
      misconception: Squares π as well
  hint: The formula for the area uses the square of the radius.
  solution: |
    $A = \pi r^2 = \pi \times <<r^2>> = <<rounded:decimal>>$ cm², to 1 decimal place.

- id: circle-area-from-diameter
  title: Area from the diameter
  skills: [circle_area]
  difficulty: 2
  numbers:
    r: 3..12
  text: |
    A round plate has a diameter of <<2*r>> cm. Work out its area. Give your answer in terms of
    $\pi$.
  answer: r^2*pi
  unit: cm²
  wrong:
    - answer: 4*r^2*pi
      misconception: Uses the diameter as the radius
    - answer: 2*r*pi
      misconception: Finds the circumference
  hint: Find the radius first.
  solution: |
    The radius is $<<2*r>> \div 2 = <<r>>$ cm. So $A = \pi \times <<r>>^2 = <<r^2>>\pi$ cm².

- id: circle-area-window
  title: A window with a round top
  skills: [circle_area]
  difficulty: 3
  calculator: yes
  numbers:
    a: 40..80 step 10
    b: 50..90 step 10
  text: |
    A window is a rectangle with a semicircle on top. Work out its area, to the nearest square
    centimetre.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a, b); (0, b)
    semicircles: 3
    sides: <<a>> cm; <<b>> cm
  answer: a*b+pi*a^2/8
  unit: cm²
  decimal_places: 0
  also:
    - a*b+3.142*a^2/8
  wrong:
    - answer: a*b+pi*a^2/4
      misconception: Adds a whole circle
    - answer: a*b+pi*a^2/2
      misconception: Uses the diameter as the radius
  hint: The width of the rectangle is the diameter of the semicircle.
  solution: |
    The rectangle is $<<a>> \times <<b>> = <<a*b>>$ cm². The semicircle is
    $\pi \times <<a/2>>^2 \div 2 \approx <<round(pi*a^2/8, 1):decimal>>$ cm². The total is about
    <<round(a*b+pi*a^2/8)>> cm².

- id: circle-area-to-radius
  title: Radius from the area
  skills: [circle_area]
  difficulty: 4
  calculator: yes
  numbers:
    a: 40..300 step 10
    rounded: round(sqrt(a/pi), 1)
  where: rounded != floor(rounded)
  text: |
    A sprinkler waters a circle of grass with an area of <<a>> m². Work out the radius of the
    circle.
  answer: sqrt(a/pi)
  unit: m
  decimal_places: 1
  also:
    - sqrt(a/3.142)
  wrong:
    - answer: a/pi
      misconception: Forgets the square root
    - answer: a/(2*pi)
      misconception: Halves instead of taking the square root
  hint: Undo the steps of $\pi r^2$ in reverse order.
  solution: |
    $r^2 = <<a>> \div \pi \approx <<round(a/pi, 2):decimal>>$. Take the square root:
    $r = <<rounded:decimal>>$ m, to 1 decimal place.

- id: circle-area-ring
  title: Area of a ring
  skills: [circle_area]
  difficulty: 4
  numbers:
    r: 3..8
    k: 1..3
  text: |
    A circular pond has a radius of <<r>> m. A path <<k>> m wide goes all the way round it. Work
    out the area of the path in terms of $\pi$.
  answer: ((r+k)^2-r^2)*pi
  unit: m²
  wrong:
    - answer: k^2*pi
      misconception: Subtracts the radii before squaring
    - answer: (r+k)^2*pi
      misconception: Includes the pond
  hint: Think of a large circle with a smaller circle taken out.
  solution: |
    The outer radius is <<r+k>> m. The path is $<<(r+k)^2>>\pi - <<r^2>>\pi = <<(r+k)^2-r^2>>\pi$
    m².

- id: circle-area-from-circumference
  title: Area inside a fence
  skills: [circle_area]
  difficulty: 5
  calculator: yes
  numbers:
    c: 20..90 step 5
  text: |
    A farmer uses <<c>> m of fence to make a circular pen. Work out the area of the pen, to the
    nearest square metre.
  answer: c^2/(4*pi)
  unit: m²
  decimal_places: 0
  also:
    - c^2/(4*3.142)
  wrong:
    - answer: c^2/pi
      misconception: Uses the diameter as the radius
  hint: The fence is the circumference. Use it to find the radius.
  solution: |
    $r = <<c>> \div (2\pi) \approx <<round(c/(2*pi), 3):decimal>>$ m. Keep this value in the
    calculator: $A = \pi r^2 \approx <<round(c^2/(4*pi))>>$ m².

- id: sector-share-of-area
  title: A sector as part of a circle
  skills: [arcs_sectors]
  difficulty: 1
  numbers:
    n: [3, 4, 5, 6, 8, 9]
    k: 6..15
  text: |
    This sector is cut from a circle with an area of <<n*k>> cm². Work out the area of the sector.
  diagram:
    kind: sector
    angle: 360/n as <<360/n>>°
  answer: k
  unit: cm²
  wrong:
    - answer: 2*k
      misconception: Takes the angle as a fraction of 180°
  hint: What fraction of a full turn is the angle?
  solution: |
    The sector is $\frac{<<360/n>>}{360} = \frac{1}{<<n>>}$ of the circle. Its area is
    $<<n*k>> \div <<n>> = <<k>>$ cm².

- id: sector-arc-length
  title: Length of an arc
  skills: [arcs_sectors]
  difficulty: 2
  calculator: yes
  numbers:
    a: 40..155 step 5 except 90
    r: 5..14
    rounded: round(a*pi*r/180, 1)
  where: rounded != floor(rounded)
  text: Work out the length of the arc of this sector.
  diagram:
    kind: sector
    angle: a as <<a>>°
    radius: <<r>> cm
  answer: a*pi*r/180
  unit: cm
  decimal_places: 1
  also:
    - a*3.142*r/180
  wrong:
    - answer: a*pi*r^2/360
      misconception: Finds the area
    - answer: a*pi*r/360
      misconception: Uses the radius as the diameter
  hint: The arc is a fraction of the whole circumference.
  solution: |
    Arc $= \frac{<<a>>}{360} \times 2\pi \times <<r>> = <<rounded:decimal>>$ cm, to 1 decimal
    place.

- id: sector-area-exact
  title: Area of a sector in terms of π
  skills: [arcs_sectors]
  difficulty: 3
  numbers:
    a: [40, 60, 80, 120, 150, 240, 270]
    r: [3, 4, 6, 12]
  where: mod(a*r^2, 360) = 0
  text: Work out the area of this sector. Give your answer in terms of $\pi$.
  diagram:
    kind: sector
    angle: a as <<a>>°
    radius: <<r>> cm
  answer: a*r^2/360*pi
  unit: cm²
  wrong:
    - answer: a*r/180*pi
      misconception: Finds the arc length
  hint: Simplify the fraction of the circle first.
  solution: |
    The sector is $\frac{<<a>>}{360} = <<a/360>>$ of the circle. Its area is
    $<<a/360>> \times <<r^2>>\pi = <<a*r^2/360*pi>>$ cm².

- id: sector-perimeter
  title: Edging for a flower bed
  skills: [arcs_sectors]
  difficulty: 3
  calculator: yes
  numbers:
    a: 100..250 step 10 except 180
    r: 2..7
    rounded: round(a*pi*r/180+2*r, 1)
  where: rounded != floor(rounded)
  text: |
    A flower bed is this sector of a circle. Edging goes all the way round it. Work out the length
    of the edging.
  diagram:
    kind: sector
    angle: a as <<a>>°
    radius: <<r>> m
  answer: a*pi*r/180+2*r
  unit: m
  decimal_places: 1
  also:
    - a*3.142*r/180+2*r
  wrong:
    - answer: a*pi*r/180
      misconception: Leaves out the two radii
    - answer: a*pi*r/180+r
      misconception: Adds only one radius
  hint: The boundary has three parts.
  solution: |
    The arc is
    $\frac{<<a>>}{360} \times 2\pi \times <<r>> \approx <<round(a*pi*r/180, 2):decimal>>$ m. Add
    two radii of <<r>> m to get <<rounded:decimal>> m.

- id: sector-angle-from-arc
  title: The angle of a swing
  skills: [arcs_sectors]
  difficulty: 4
  calculator: yes
  numbers:
    r: 40..80 step 5
    k: 25..60
  text: |
    A pendulum is <<r>> cm long. Its tip swings along an arc of length <<k>> cm. Work out the
    angle $x$ that it swings through, to the nearest degree.
  diagram:
    kind: sector
    angle: 180*k/(pi*r) as x
    radius: <<r>> cm
    arc: <<k>> cm
  answer: 180*k/(pi*r)
  unit: °
  decimal_places: 0
  also:
    - 180*k/(3.142*r)
  wrong:
    - answer: 360*k/(pi*r)
      misconception: Uses the radius as the diameter
  hint: What fraction of the whole circumference is the arc?
  solution: |
    The whole circumference is $<<2*r>>\pi$ cm. So
    $x = \frac{<<k>>}{<<2*r>>\pi} \times 360° \approx <<round(180*k/(pi*r))>>°$.

- id: sector-segment-area
  title: Area of a segment
  skills: [arcs_sectors]
  difficulty: 5
  calculator: yes
  numbers:
    r: 5..16
    rounded: round(pi*r^2/4-r^2/2, 1)
  where: rounded != floor(rounded)
  text: $O$ is the centre of the circle. Work out the area of the shaded segment.
  diagram:
    kind: circle
    points: 0 as A; 90 as B
    centre: O
    lines: OA as <<r>> cm; OB; AB
    angles: AOB as right
    shaded: AB
  answer: pi*r^2/4-r^2/2
  unit: cm²
  decimal_places: 1
  also:
    - 3.142*r^2/4-r^2/2
  wrong:
    - answer: pi*r^2/4
      misconception: Gives the area of the sector
  hint: The segment is a sector with a triangle taken away.
  solution: |
    The sector is $\frac{1}{4} \times \pi \times <<r>>^2 \approx <<round(pi*r^2/4, 2):decimal>>$
    cm². The triangle is $\frac{1}{2} \times <<r>> \times <<r>> = <<r^2/2:decimal>>$ cm². The
    difference is <<rounded:decimal>> cm².
