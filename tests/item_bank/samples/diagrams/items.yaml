- id: triangle
  numbers: {a: 15..110, b: 15..60}
  answer: 1
  diagram:
    kind: triangle
    angles: a as <<a>>°; b as $(2x+<<b>>)^\circ$; _ as y
    names: A; B; C
    heights: <<b>> cm
- id: triangle-2
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: triangle
    sides: a as <<a>> cm; b as <<b>> cm; _ as $\sqrt{<<a*a+b*b>>}$ cm
    angles: _ as $\theta$; 90 as right
- id: polygon
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: polygon
    points: (0, 0); (a+b, 0); (a+b, c); (a, c); (a, c+b); (0, c+b)
    sides: <<a+b>> m; <<c>> m; <<b>> m; x; <<a>> m
    angles: right
    semicircles: 6
- id: polygon-2
  numbers: {n: 3..10}
  answer: 1
  diagram:
    kind: polygon
    regular: n
    angles: x; _; y
    ticks: 1; 1; 2
- id: circle
  numbers: {a: 15..110, b: 15..60}
  answer: 1
  diagram:
    kind: circle
    points: 270-a as A; 270+a as B; 60+b as C
    centre: O
    lines: OA as <<b>> cm; OB; AC; BC
    angles: ACB as x; CBT as <<a>>°
    tangents: B as ST
    shaded: OAB
- id: sector
  numbers: {a: 20..340}
  answer: 1
  diagram:
    kind: sector
    angle: a as <<a>>°
    radius: 12 cm
    arc: x
- id: angles
  numbers: {a: 15..110, b: 15..60}
  answer: 1
  diagram:
    kind: angles
    angles: a as <<a>>°; b as $(3x-<<b>>)^\circ$; 180-a-b as y
- id: parallel-lines
  numbers: {a: 30..150, n: 2..8}
  answer: 1
  diagram:
    kind: parallel-lines
    angle: a
    angles: 1 as <<a>>°; n as $2x+10$
- id: bearings
  numbers: {a: 10..350, b: 10..350}
  answer: 1
  diagram:
    kind: bearings
    bearings: a as <<a>>°; b as x
    distances: 5 as 5 km; 7 as 7 km
    names: A; B; C
- id: cuboid
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: cuboid
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
- id: prism
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: prism
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
    slant: x
- id: pyramid
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: pyramid
    length: a as <<a>> cm
    height: b as <<b>> cm
    depth: c as <<c>> cm
    slant: x
- id: cylinder
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: cylinder
    radius: a as <<a>> cm
    height: b as <<b>> cm
- id: cone
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: cone
    radius: a as <<a>> cm
    height: b as <<b>> cm
    slant: l
- id: sphere
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: sphere
    radius: a as <<a>> cm
- id: grid
  numbers: {a: -5..2, b: -5..2}
  answer: 1
  diagram:
    kind: grid
    x: -6..6
    y: -6..6
    shapes: (a, b), (a+3, b), (a, b+4) as A
    points: (b, a) as P
    lines: (-6, -6), (6, 6) as $y=x$
- id: number-line
  numbers: {a: -4..0, b: 1..4}
  answer: 1
  diagram:
    kind: number-line
    x: -5..5 step 0.5
    points: b+0.5 as A
    intervals: (a, b]; (-inf, a)
- id: fraction-bars
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: fraction-bars
    bars: a of b as A; 1 of c as B
- id: table
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: table
    rows: Time, $t$ | $0<t\le <<a>>$ | Over <<a>>; Frequency | <<b>> | _
- id: tree
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: tree
    first: Red as $<<a/13>>$; Blue as p
    second: Red as 0.25; Blue as 0.75; Red; Blue as $<<b/13>>$
- id: venn
  numbers: {n: 1..4}
  answer: 1
  diagram:
    kind: venn
    sets: French; German
    regions: 12; <<n>>; 1, 2, 4; 3
    shaded: n
- id: venn-2
  numbers: {n: 1..8}
  answer: 1
  diagram:
    kind: venn
    sets: A; B; C
    regions: 1; 2; 3; 4; 5; 6; 7; 8
    shaded: n
- id: bar-chart
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: bar-chart
    bars: a as Bus; 2*b as Walking; c as Car
    y_title: Frequency
    x_title: Travel
- id: pie-chart
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: pie-chart
    slices: a as Bus; 3*b as Walking; c as Car; 1 as Train
    angles: x; y
- id: histogram
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: histogram
    edges: 0; 10; 15; 20; 40
    heights: a/5; b/5; c/5; 0.6
    y_title: Frequency density
    x_title: Mass (g)
- id: line-graph
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: line-graph
    points: (0, 0); (a, 10*b); (a+2, 10*b); (a+c+2, 0)
    x_title: Time (min)
    y_title: Distance (m)
- id: scatter
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: scatter
    points: (150, 40+a); (155, 45+b); (164, 52+c); (178, 70)
    lines: (150, 45), (180, 70)
- id: box-plot
  numbers: {a: 2..12, b: 2..12, c: 2..12}
  answer: 1
  diagram:
    kind: box-plot
    boxes: a, a+b, a+b+3, 30, 30+c as Class A; 4, 10, 14, 22, 30 as Class B
    x_title: Marks
