- id: volume-from-layers
  title: Layers of cubes
  skills: [cuboid_volume]
  difficulty: 1
  numbers:
    a: 3..6
    b: 2..4
    c: 2..5
  text: |
    A box is filled exactly with centimetre cubes. Each layer has <<b>> rows of <<a>> cubes, and
    there are <<c>> layers. What is the volume of the box?
  answer: a*b*c
  unit: cm³
  wrong:
    - answer: a+b+c
      misconception: Adds instead of multiplying
    - answer: a*b
      misconception: Counts only one layer
  hint: Count the cubes in one layer first.
  solution: |
    One layer has $<<b>> \times <<a>> = <<a*b>>$ cubes. So <<c>> layers have
    $<<a*b>> \times <<c>> = <<a*b*c>>$ cubes, each of 1 cm³.

- id: volume-of-cuboid
  title: Volume of a cuboid
  skills: [cuboid_volume]
  difficulty: 2
  numbers:
    a: 7..12
    b: 3..5
    c: [4, 5, 6]
  where: a*b*c != 2*(a*b+b*c+a*c)
  text: Work out the volume of this cuboid.
  diagram:
    kind: cuboid
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
  answer: a*b*c
  unit: cm³
  wrong:
    - answer: a+b+c
      misconception: Adds instead of multiplying
    - answer: 2*(a*b+b*c+a*c)
      misconception: Finds the surface area
  hint: Find the area of the base, then use the height.
  solution: Volume $= <<a>> \times <<c>> \times <<b>> = <<a*b*c>>$ cm³.

- id: volume-missing-height
  title: Height from the volume
  skills: [cuboid_volume]
  difficulty: 3
  numbers:
    a: 5..10
    c: 2..5
    b: 3..9
  text: This cuboid has a volume of <<a*b*c>> cm³. Work out its height $h$.
  diagram:
    kind: cuboid
    length: a as <<a>> cm
    height: b as h
    depth: c as <<c>> cm
  answer: b
  unit: cm
  wrong:
    - answer: b*c
      misconception: Divides by only one length
  hint: How many centimetre cubes fit in the bottom layer?
  solution: |
    The base is $<<a>> \times <<c>> = <<a*c>>$ cm². So $h = <<a*b*c>> \div <<a*c>> = <<b>>$ cm.

- id: volume-fish-tank
  title: Litres in a fish tank
  skills: [cuboid_volume]
  difficulty: 3
  numbers:
    a: 50..90 step 10
    b: [30, 40]
    c: [20, 30, 40]
  text: |
    This fish tank is a cuboid. How many litres does it hold when full? (1 litre = 1000 cm³)
  diagram:
    kind: cuboid
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
  answer: a*b*c/1000
  unit: litres
  wrong:
    - answer: a*b*c
      misconception: Leaves the volume in cubic centimetres
  hint: Find the volume in cubic centimetres first.
  solution: |
    The volume is $<<a>> \times <<c>> \times <<b>> = <<a*b*c>>$ cm³. Divide by 1000 to get
    <<a*b*c/1000>> litres.

- id: volume-packing-cubes
  title: Packing cubes in a box
  skills: [cuboid_volume]
  difficulty: 4
  numbers:
    k: [3, 4, 5]
    a: 4..6
    b: 2..3
    c: 3..4
    r: 1..k-1
  text: |
    Wooden cubes have edges of <<k>> cm. They are packed in straight rows inside this box. What is
    the greatest number that fit with the lid shut?
  diagram:
    kind: cuboid
    length: a*k as <<a*k>> cm
    height: b*k+r as <<b*k+r>> cm
    depth: c*k as <<c*k>> cm
  answer: a*b*c
  wrong:
    - answer: floor(a*c*(b*k+r)/k)
      misconception: Divides the volumes, ignoring the wasted space
  hint: How many whole cubes fit along each edge?
  solution: |
    <<a>> cubes fit along and <<c>> fit back. Only <<b>> fit up, with <<r>> cm to spare. That
    makes $<<a>> \times <<c>> \times <<b>> = <<a*b*c>>$ cubes.

- id: volume-water-rise
  title: A rising water level
  skills: [cuboid_volume]
  difficulty: 5
  numbers:
    k, a, c: [[10, 25, 20], [10, 20, 10], [10, 25, 10], [20, 50, 40], [20, 40, 40], [6, 12, 9], [6, 9, 8]]
  text: |
    A tank is a cuboid with a base <<a>> cm by <<c>> cm. It is partly full of water. A metal cube
    with edges of <<k>> cm sinks completely under the water, and none spills. By how much does the
    water level rise?
  answer: k^3/(a*c)
  unit: cm
  wrong:
    - answer: k
      misconception: Thinks the level rises by the height of the cube
  hint: |
    The cube pushes up its own volume of water. That water forms a layer across the whole tank.
  solution: |
    The cube's volume is $<<k>>^3 = <<k^3>>$ cm³. The base of the tank is <<a*c>> cm². The level
    rises by $<<k^3>> \div <<a*c>> = <<k^3/(a*c)>>$ cm.

- id: prism-from-cross-section
  title: Volume from the cross-section
  skills: [prism_volume]
  difficulty: 1
  numbers:
    a: 12..35
    b: 4..9
  text: |
    The cross-section of a prism has an area of <<a>> cm². The prism is <<b>> cm long. Work out
    its volume.
  answer: a*b
  unit: cm³
  wrong:
    - answer: a^2*b
      misconception: Squares the area
  hint: Imagine cutting it into slices 1 cm thick.
  solution: Volume = area of cross-section × length $= <<a>> \times <<b>> = <<a*b>>$ cm³.

- id: prism-triangular-volume
  title: Volume of a triangular prism
  skills: [prism_volume]
  difficulty: 2
  numbers:
    a: [4, 6, 8]
    b: 3..7
    c: 9..12
  text: Work out the volume of this triangular prism.
  diagram:
    kind: prism
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
  answer: a*b*c/2
  unit: cm³
  wrong:
    - answer: a*b*c
      misconception: Forgets to halve for the triangle
  hint: Start with the area of the triangular end.
  solution: |
    The end has area $\frac{1}{2} \times <<a>> \times <<b>> = <<a*b/2>>$ cm². The volume is
    $<<a*b/2>> \times <<c>> = <<a*b*c/2>>$ cm³.

- id: prism-cylinder-volume
  title: Volume of a cylinder
  skills: [prism_volume]
  difficulty: 3
  calculator: yes
  numbers:
    r: 3..7
    b: 8..15
  text: |
    Work out the volume of this cylinder, to the nearest cubic centimetre. (A circle has area
    $\pi r^2$.)
  diagram:
    kind: cylinder
    radius: r as <<r>> cm
    height: b as <<b>> cm
  answer: pi*r^2*b
  unit: cm³
  decimal_places: 0
  also:
    - 3.142*r^2*b
  wrong:
    - answer: 2*pi*r*b
      misconception: Uses the circumference instead of the area
  hint: A cylinder is like a prism with a circle for its cross-section.
  solution: |
    The cross-section is $\pi \times <<r>>^2 = <<r^2>>\pi$ cm². The volume is
    $<<r^2>>\pi \times <<b>> \approx <<round(pi*r^2*b)>>$ cm³.

- id: prism-missing-length
  title: Length from the volume
  skills: [prism_volume]
  difficulty: 3
  numbers:
    a: [4, 6, 8]
    b: 3..5
    c: 7..14
  text: This prism has a volume of <<a*b*c/2>> cm³. Work out its length $x$.
  diagram:
    kind: prism
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as x
  answer: c
  unit: cm
  wrong:
    - answer: c/2
      misconception: Forgets to halve for the triangle
  hint: Find the area of the cross-section, then work backwards.
  solution: |
    The cross-section is $\frac{1}{2} \times <<a>> \times <<b>> = <<a*b/2>>$ cm². So
    $x = <<a*b*c/2>> \div <<a*b/2>> = <<c>>$ cm.

- id: prism-concrete-steps
  title: Concrete steps
  skills: [prism_volume]
  difficulty: 4
  numbers:
    a: [20, 30]
    b: [10, 20]
    c: [50, 100, 200]
  text: |
    The diagram shows the cross-section of two concrete steps. All its sides meet at right angles.
    The steps form a prism <<c>> cm long. Work out the volume of concrete.
  diagram:
    kind: polygon
    points: (0, 0); (2*a, 0); (2*a, b); (a, b); (a, 2*b); (0, 2*b)
    sides: <<2*a>> cm; <<b>> cm; _; _; <<a>> cm; <<2*b>> cm
  answer: 3*a*b*c
  unit: cm³
  wrong:
    - answer: 4*a*b*c
      misconception: Treats the steps as one cuboid
    - answer: 3*a*b
      misconception: Stops at the cross-section
  hint: Split the cross-section into two rectangles.
  solution: |
    The cross-section is $<<2*a>> \times <<b>> + <<a>> \times <<b>> = <<3*a*b>>$ cm². The volume
    is $<<3*a*b>> \times <<c>> = <<3*a*b*c>>$ cm³.

- id: prism-filling-pool
  title: Time to fill a pool
  skills: [prism_volume]
  difficulty: 5
  numbers:
    a: [20, 25]
    b: [2, 3]
    c: [8, 10, 12]
    k: [10, 20, 25, 50]
    v: a*(1+b)*c/2
  where: mod(v, k) = 0
  text: |
    A swimming pool is a prism <<c>> m wide, with this cross-section. The empty pool is filled at
    <<k>> m³ per hour. How many hours does it take to fill?
  diagram:
    kind: polygon
    points: (0, 0); (0, -3); (a, -3*b); (a, 0)
    sides: 1 m; _; <<b>> m; <<a>> m
    angles: right; _; _; right
  answer: v/k
  unit: hours
  wrong:
    - answer: a*b*c/k
      misconception: Treats the pool as a cuboid
  hint: Split the cross-section into a rectangle and a triangle.
  solution: |
    The cross-section is
    $<<a>> \times 1 + \frac{1}{2} \times <<a>> \times <<b-1>> = <<v/c:decimal>>$ m². The volume is
    $<<v/c:decimal>> \times <<c>> = <<v>>$ m³, which takes $<<v>> \div <<k>> = <<v/k>>$ hours.

- id: surface-of-cube
  title: Surface area of a cube
  skills: [surface_area]
  difficulty: 1
  numbers:
    a: 2..10 except 6
  text: Work out the surface area of this cube.
  diagram:
    kind: cuboid
    length: a as <<a>> cm
    height: a
    depth: a
  answer: 6*a^2
  unit: cm²
  wrong:
    - answer: a^3
      misconception: Finds the volume
    - answer: 3*a^2
      misconception: Counts only the visible faces
  hint: Find the area of one face. How many faces are there?
  solution: |
    Each face is $<<a>> \times <<a>> = <<a^2>>$ cm². There are 6 faces, so the total is <<6*a^2>>
    cm².

- id: surface-of-cuboid
  title: Surface area of a cuboid
  skills: [surface_area]
  difficulty: 2
  numbers:
    a: 6..10
    b: 2..3
    c: 4..5
  text: Work out the surface area of this cuboid.
  diagram:
    kind: cuboid
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
  answer: 2*(a*b+b*c+a*c)
  unit: cm²
  wrong:
    - answer: a*b*c
      misconception: Finds the volume
    - answer: a*b+b*c+a*c
      misconception: Counts only the visible faces
  hint: The faces come in three matching pairs.
  solution: |
    The front is <<a*b>> cm², the top is <<a*c>> cm² and the side is <<b*c>> cm². Each has a
    matching face, so the total is $2 \times <<a*b+b*c+a*c>> = <<2*(a*b+b*c+a*c)>>$ cm².

- id: surface-open-box
  title: A box with no lid
  skills: [surface_area]
  difficulty: 3
  numbers:
    a: 8..12
    b: 3..5
    c: 5..7
  text: |
    This box has a base and four sides, but no lid. The whole of its outside is painted, including
    the base. What area is painted?
  diagram:
    kind: cuboid
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
  answer: a*c+2*b*(a+c)
  unit: cm²
  wrong:
    - answer: 2*(a*b+b*c+a*c)
      misconception: Includes a lid
  hint: List the five faces.
  solution: |
    The base is <<a*c>> cm². The front and back are <<a*b>> cm² each, and the two ends are <<b*c>>
    cm² each. The total is <<a*c+2*b*(a+c)>> cm².

- id: surface-of-pyramid
  title: Surface area of a pyramid
  skills: [surface_area]
  difficulty: 3
  numbers:
    a: [4, 6, 8, 10]
    b: a+1..a+4
  text: |
    A pyramid has a square base with sides of <<a>> cm. Each of its other faces is the triangle
    shown. Work out the total surface area of the pyramid.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a/2, b)
    sides: <<a>> cm
    heights: <<b>> cm
  answer: a^2+2*a*b
  unit: cm²
  wrong:
    - answer: 2*a*b
      misconception: Leaves out the base
    - answer: a^2+4*a*b
      misconception: Forgets to halve for the triangles
  hint: 'Picture the net: one square and some triangles.'
  solution: |
    Each triangle is $\frac{1}{2} \times <<a>> \times <<b>> = <<a*b/2>>$ cm². With the base, the
    total is $4 \times <<a*b/2>> + <<a^2>> = <<a^2+2*a*b>>$ cm².

- id: surface-of-prism
  title: Surface area of a triangular prism
  skills: [surface_area]
  difficulty: 4
  numbers:
    a, b, c: [[4, 3, 5], [8, 6, 10], [12, 5, 13]]
    k: 7..12
  text: Work out the total surface area of this triangular prism.
  diagram:
    kind: prism
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: k as <<k>> cm
    slant: <<c>> cm
  answer: a*b+(a+b+c)*k
  unit: cm²
  wrong:
    - answer: 2*a*b+(a+b+c)*k
      misconception: Forgets to halve for the triangles
    - answer: a*b*k/2
      misconception: Finds the volume
  hint: There are two triangles and three different rectangles.
  solution: |
    The two triangles make $2 \times <<a*b/2>> = <<a*b>>$ cm². The rectangles make
    $<<a*k>> + <<b*k>> + <<c*k>> = <<(a+b+c)*k>>$ cm². The total is <<a*b+(a+b+c)*k>> cm².

- id: surface-glued-cubes
  title: Cubes glued in a row
  skills: [surface_area]
  difficulty: 5
  numbers:
    a: 2..5
    n: 3..5
  text: |
    A cube has a surface area of <<6*a^2>> cm². A cuboid is made by gluing <<n>> of these cubes
    face to face in one row. Work out the surface area of the cuboid.
  answer: (4*n+2)*a^2
  unit: cm²
  wrong:
    - answer: 6*n*a^2
      misconception: Includes the glued faces
    - answer: (5*n+1)*a^2
      misconception: Removes only one face at each join
  hint: Find the area of one face. Then count the faces that can still be seen.
  solution: |
    One face is $<<6*a^2>> \div 6 = <<a^2>>$ cm². The cuboid shows 4 faces of each cube and 2
    ends, which is <<4*n+2>> faces. Its surface area is
    $<<4*n+2>> \times <<a^2>> = <<(4*n+2)*a^2>>$ cm².

- id: pyramid-volume
  title: Volume of a pyramid
  skills: [cones_spheres]
  difficulty: 1
  numbers:
    a: 5..10
    c: 4..6
    b: [6, 9, 12]
  text: |
    Work out the volume of this pyramid, which has a rectangular base. (Volume $= \frac{1}{3}$ ×
    base area × height)
  diagram:
    kind: pyramid
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
  answer: a*b*c/3
  unit: cm³
  wrong:
    - answer: a*b*c
      misconception: Leaves out the third
  hint: Start with the area of the rectangle at the bottom.
  solution: |
    The base is $<<a>> \times <<c>> = <<a*c>>$ cm². The volume is
    $\frac{1}{3} \times <<a*c>> \times <<b>> = <<a*b*c/3>>$ cm³.

- id: sphere-volume
  title: Volume of a ball
  skills: [cones_spheres]
  difficulty: 2
  calculator: yes
  numbers:
    r: 4..12
  text: |
    A ball is a sphere with a diameter of <<2*r>> cm. Work out its volume, to the nearest cubic
    centimetre. ($V = \frac{4}{3}\pi r^3$)
  answer: 4*pi*r^3/3
  unit: cm³
  decimal_places: 0
  also:
    - 4*3.142*r^3/3
  wrong:
    - answer: 32*pi*r^3/3
      misconception: Uses the diameter as the radius
    - answer: 4*pi*r^2/3
      misconception: Squares the radius instead of cubing it
  hint: The formula uses the radius.
  solution: |
    The radius is <<r>> cm. So
    $V = \frac{4}{3} \times \pi \times <<r>>^3 \approx <<round(4*pi*r^3/3)>>$ cm³.

- id: cone-volume
  title: Volume of a cone
  skills: [cones_spheres]
  difficulty: 3
  numbers:
    r, b, c: [[3, 4, 5], [6, 8, 10], [5, 12, 13], [9, 12, 15], [8, 15, 17]]
  text: Work out the volume of this cone in terms of $\pi$. ($V = \frac{1}{3}\pi r^2 h$)
  diagram:
    kind: cone
    radius: r as <<r>> cm
    height: b as <<b>> cm
    slant: <<c>> cm
  answer: r^2*b/3*pi
  unit: cm³
  wrong:
    - answer: r^2*c/3*pi
      misconception: Uses the slant height
    - answer: r^2*b*pi
      misconception: Leaves out the third
  hint: Which of the lengths is the vertical height?
  solution: |
    Use the vertical height, <<b>> cm.
    $V = \frac{1}{3} \times \pi \times <<r>>^2 \times <<b>> = <<r^2*b/3>>\pi$ cm³.

- id: cone-surface-area
  title: Surface area of a solid cone
  skills: [cones_spheres]
  difficulty: 3
  calculator: yes
  numbers:
    r: 3..8
    c: r+4..r+9
    rounded: round(pi*r*(r+c), 1)
  where: rounded != floor(rounded)
  text: |
    Work out the total surface area of this solid cone. (Curved surface area $= \pi r l$)
  diagram:
    kind: cone
    radius: r as <<r>> cm
    height: sqrt(c^2-r^2)
    slant: <<c>> cm
  answer: pi*r*(r+c)
  unit: cm²
  decimal_places: 1
  also:
    - 3.142*r*(r+c)
  wrong:
    - answer: pi*r*c
      misconception: Leaves out the base
  hint: A solid cone has a flat surface as well as a curved one.
  solution: |
    The curved surface is $\pi \times <<r>> \times <<c>> = <<r*c>>\pi$ and the base is
    $\pi \times <<r>>^2 = <<r^2>>\pi$. The total is $<<r*(r+c)>>\pi \approx <<rounded:decimal>>$
    cm².

- id: cone-on-hemisphere
  title: A cone on a hemisphere
  skills: [cones_spheres]
  difficulty: 4
  numbers:
    r: [3, 6]
    b: 5..12
  text: |
    A toy is a cone joined to a hemisphere by their flat faces. Both have radius <<r>> cm. The toy
    is <<r+b>> cm tall, from the tip of the cone to the bottom of the hemisphere. Work out its
    volume in terms of $\pi$.

    (Cone: $V = \frac{1}{3}\pi r^2 h$. Sphere: $V = \frac{4}{3}\pi r^3$.)
  answer: (r^2*b+2*r^3)/3*pi
  unit: cm³
  wrong:
    - answer: (r^2*b+4*r^3)/3*pi
      misconception: Uses a whole sphere
    - answer: (r^2*(b+r)+2*r^3)/3*pi
      misconception: Uses the total height for the cone
  hint: How much of the height belongs to the hemisphere?
  solution: |
    The cone is $<<r+b>> - <<r>> = <<b>>$ cm tall, with volume $<<r^2*b/3>>\pi$. The hemisphere is
    $\frac{2}{3}\pi \times <<r>>^3 = <<2*r^3/3>>\pi$. The total is $<<(r^2*b+2*r^3)/3>>\pi$ cm³.

- id: sphere-from-melted-cylinder
  title: Melting a cylinder into a sphere
  skills: [cones_spheres]
  difficulty: 5
  calculator: yes
  numbers:
    r: 3..7
    b: 8..16
    rounded: round((3*r^2*b/4)^(1/3), 1)
  where: rounded != floor(rounded)
  text: |
    This solid metal cylinder is melted and made into one sphere, with no waste. Work out the
    radius of the sphere. (Sphere: $V = \frac{4}{3}\pi r^3$)
  diagram:
    kind: cylinder
    radius: r as <<r>> cm
    height: b as <<b>> cm
  answer: (3*r^2*b/4)^(1/3)
  unit: cm
  decimal_places: 1
  wrong:
    - answer: sqrt(3*r^2*b/4)
      misconception: Takes a square root instead of a cube root
  hint: The two solids have the same volume.
  solution: |
    The cylinder's volume is $<<r^2*b>>\pi$ cm³. So $\frac{4}{3}r^3 = <<r^2*b>>$ and
    $r^3 = <<3*r^2*b/4:decimal>>$. The cube root gives $r \approx <<rounded:decimal>>$ cm.
