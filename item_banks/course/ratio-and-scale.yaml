- id: metric-metres-to-centimetres
  title: Convert metres to centimetres
  skills: [metric_units]
  difficulty: 1
  numbers:
    a: 1.1..9.9 step 0.1
  text: A rope is <<a>> m long. How long is it in centimetres?
  answer: 100*a
  unit: cm
  wrong:
    - answer: 10*a
      misconception: Uses the wrong conversion factor
    - answer: 1000*a
      misconception: Uses the wrong conversion factor
    - answer: a/100
      misconception: Divides instead of multiplying
  hint: How many centimetres make one metre?
  solution: There are 100 cm in a metre, so the rope is $<<a>> \times 100 = <<100*a>>$ cm long.

- id: metric-grams-to-kilograms
  title: Convert grams to kilograms
  skills: [metric_units]
  difficulty: 2
  numbers:
    a: 35..985 step 10
  text: A parcel has a mass of <<a>> g. Write its mass in kilograms, as a decimal.
  answer: a/1000
  unit: kg
  form: decimal
  show: decimal
  wrong:
    - answer: a/100
      misconception: Uses the wrong conversion factor
    - answer: 1000*a
      misconception: Multiplies instead of dividing
  hint: A kilogram is larger than a gram, so the number gets smaller.
  solution: |
    There are 1000 g in a kilogram, so the mass is $<<a>> \div 1000 = <<a/1000:decimal>>$ kg.

- id: metric-order-lengths
  title: Order lengths in different units
  skills: [metric_units]
  difficulty: 3
  numbers:
    a: 0.3..1.4 step 0.1
    b: 35..145 step 10
    c: 320..1420 step 100
    d: [0.001, 0.002]
  where: a != 1000*d
  text: Put these lengths in order, starting with the shortest.
  order:
    - {text: '<<a>> m', value: 100*a}
    - {text: '<<b>> cm', value: b}
    - {text: '<<c>> mm', value: 'c/10'}
    - {text: '<<d>> km', value: 100000*d}
  hint: Change all four into the same unit first.
  solution: |
    In centimetres, <<a>> m is <<100*a>> cm, <<c>> mm is <<c/10>> cm and <<d>> km is <<100000*d>>
    cm. Compare these with <<b>> cm, and start with the smallest.

- id: metric-fill-the-cups
  title: Share litres into millilitres
  skills: [metric_units]
  difficulty: 3
  numbers:
    a: [150, 200, 250, 300]
    k: 6..16
  where: mod(a*k, 100) = 0 and a*k > 1000
  text: |
    A jug holds <<a*k/1000:decimal>> litres of juice. How many <<a>> ml cups can be filled from it?
  answer: k
  wrong:
    - answer: k/10
      misconception: Uses the wrong conversion factor
  hint: Change the litres into millilitres first.
  solution: |
    The jug holds $<<a*k/1000:decimal>> \times 1000 = <<a*k>>$ ml. That fills
    $<<a*k>> \div <<a>> = <<k>>$ cups.

- id: metric-ribbon-left
  title: Subtract lengths in three units
  skills: [metric_units]
  difficulty: 4
  numbers:
    a: 2..4
    b: 45..95 step 5
    c: 120..480 step 20
  where: 20*b + 2*c != 1000*a
  text: |
    A ribbon is <<a>> m long. Jo cuts off one piece of <<b>> cm and another of <<c>> mm. How many
    metres of ribbon are left?
  answer: a - b/100 - c/1000
  unit: m
  show: decimal
  wrong:
    - answer: 100*a - b - c/10
      misconception: Leaves the answer in the wrong unit
    - answer: b/100 + c/1000
      misconception: Gives the amount used instead of the amount left
  hint: Work in centimetres, and change to metres at the end.
  solution: |
    The ribbon is <<100*a>> cm long and <<c>> mm is <<c/10>> cm. So
    $<<100*a>> - <<b>> - <<c/10>> = <<100*a-b-c/10>>$ cm is left, which is
    <<a-b/100-c/1000:decimal>> m.

- id: metric-stack-of-paper
  title: Convert twice in a problem
  skills: [metric_units]
  difficulty: 5
  numbers:
    a: [4, 5, 8]
    k: [200, 300, 400, 500, 600]
    b: [0.1, 0.2]
  text: |
    A sheet of paper is <<b>> mm thick and has a mass of <<a>> g. A stack of these sheets is
    <<k*b/10>> cm high. What is the mass of the stack in kilograms?
  answer: a*k/1000
  unit: kg
  show: decimal
  wrong:
    - answer: a*k
      misconception: Leaves the answer in the wrong unit
    - answer: a*k/10000
      misconception: Divides lengths that are in different units
  hint: Find the number of sheets first, with both lengths in millimetres.
  solution: |
    The stack is <<k*b>> mm high, so it has $<<k*b>> \div <<b>> = <<k>>$ sheets. Their mass is
    $<<k>> \times <<a>> = <<a*k>>$ g, which is <<a*k/1000:decimal>> kg.

- id: ratio-simplify-two-parts
  title: Simplify a ratio
  skills: [simplify_ratio]
  difficulty: 1
  numbers:
    a: 1..7
    b: 2..9
    k: [2, 3, 4, 5, 6]
  where: gcd(a, b) = 1
  text: 'Write the ratio $<<k*a>> : <<k*b>>$ in its simplest form.'
  answer: a:b
  kind: ratio
  form: lowest-terms
  wrong:
    - answer: b:a
      misconception: Reverses the order of a ratio
  hint: Find the largest number that divides both parts.
  solution: |
    The highest common factor of <<k*a>> and <<k*b>> is <<k>>. Dividing both parts by it gives
    $<<a>> : <<b>>$.

- id: ratio-missing-part
  title: Complete an equivalent ratio
  skills: [simplify_ratio]
  difficulty: 2
  numbers:
    a: 2..7
    b: 2..9
    k: 3..8
  where: gcd(a, b) = 1
  text: 'The ratios $<<a>> : <<b>>$ and $<<k*a>> : n$ are equivalent. Find $n$.'
  answer: k*b
  before: $n =$
  wrong:
    - answer: b + k*a - a
      misconception: Adds the same amount to both parts
  hint: What has the first part been multiplied by?
  solution: |
    The first part is multiplied by <<k>>, so the second is too: $n = <<b>> \times <<k>> = <<k*b>>$.

- id: ratio-from-a-total
  title: Write a ratio from a part and a total
  skills: [simplify_ratio]
  difficulty: 3
  numbers:
    a: 2..5
    b: 2..7
    k: 3..6
  where: gcd(a, b) = 1
  text: |
    A club has <<k*(a+b)>> members. Of these, <<k*a>> are adults and the rest are children. Write
    the ratio of adults to children in its simplest form.
  answer: a:b
  kind: ratio
  form: lowest-terms
  wrong:
    - answer: a:a+b
      misconception: Compares a part with the whole
    - answer: b:a
      misconception: Reverses the order of a ratio
  hint: Work out the number of children first.
  solution: |
    There are $<<k*(a+b)>> - <<k*a>> = <<k*b>>$ children. Divide both parts of $<<k*a>> : <<k*b>>$
    by <<k>> to get $<<a>> : <<b>>$.

- id: ratio-one-to-n
  title: 'Write a ratio in the form 1 : n'
  skills: [simplify_ratio]
  difficulty: 3
  numbers:
    a: [2, 4, 10]
    b: 11..39
  where: mod(b, a) != 0 and b > a
  text: |
    A drink uses <<a>> parts of syrup to <<b>> parts of water. Write the ratio of syrup to water in
    the form $1 : n$.
  answer: 1:b/a
  kind: ratio
  form: one-to-n
  wrong:
    - answer: 1:b-a+1
      misconception: Subtracts the same amount from both parts
    - answer: 1:a/b
      misconception: Reverses the order of a ratio
  hint: Divide both parts by the number that makes the first part 1.
  solution: 'Divide both parts of $<<a>> : <<b>>$ by <<a>>. This gives $1 : <<b/a:decimal>>$.'

- id: ratio-mixed-units
  title: Simplify a ratio with different units
  skills: [simplify_ratio]
  difficulty: 4
  numbers:
    a: [20, 30, 40, 60, 75, 80]
    b: 2..6
  text: Write the ratio <<a>>p to £<<b>> in its simplest form.
  answer: a/gcd(a, 100*b):100*b/gcd(a, 100*b)
  kind: ratio
  form: lowest-terms
  wrong:
    - answer: a:b
      misconception: Compares amounts that are in different units
  hint: Write both amounts in pence first.
  solution: |
    £<<b>> is <<100*b>>p, so the ratio is $<<a>> : <<100*b>>$. Dividing both parts by
    <<gcd(a,100*b)>> gives $<<a/gcd(a,100*b)>> : <<100*b/gcd(a,100*b)>>$.

- id: ratio-combine-two
  title: Combine two ratios
  skills: [simplify_ratio]
  difficulty: 5
  numbers:
    a: 1..5
    b, c: [[2, 3], [3, 2], [3, 4], [4, 3], [2, 5], [5, 2]]
    d: 1..7
  where: gcd(a, b) = 1 and gcd(c, d) = 1
  text: |
    In a box of beads, the ratio of red to blue is $<<a>> : <<b>>$. The ratio of blue to green is
    $<<c>> : <<d>>$. Write the ratio of red to blue to green in its simplest form.
  answer: a*c:b*c:b*d
  kind: ratio
  form: lowest-terms
  wrong:
    - answer: a:b:d
      misconception: Joins ratios without matching the shared part
  hint: Scale both ratios so that blue has the same number in each.
  solution: |
    Make blue <<b*c>> in both. Red to blue becomes $<<a*c>> : <<b*c>>$, and blue to green becomes
    $<<b*c>> : <<b*d>>$. Together they give $<<a*c>> : <<b*c>> : <<b*d>>$.

- id: share-two-ways
  title: Share an amount between two people
  skills: [share_in_ratio]
  difficulty: 1
  numbers:
    a: 1..4
    b: a+1..7
    k: 3..10
  where: gcd(a, b) = 1
  text: 'Asha and Tom share £<<k*(a+b)>> in the ratio $<<a>> : <<b>>$. How much does Tom get?'
  answer: k*b
  unit: £
  wrong:
    - answer: k*a
      misconception: Gives the other share
    - answer: k*(a + b)/b
      misconception: Divides the total by one part of the ratio
  hint: How many equal parts are there altogether?
  solution: |
    There are $<<a>> + <<b>> = <<a+b>>$ parts, so one part is $<<k*(a+b)>> \div <<a+b>> = <<k>>$
    pounds. Tom gets <<b>> parts, which is £<<k*b>>.

- id: share-fraction-of-whole
  title: Turn a ratio into a fraction
  skills: [share_in_ratio]
  difficulty: 2
  numbers:
    a: 2..7
    b: 2..9
  where: gcd(a, b) = 1
  text: |
    A bag holds only red and white counters, in the ratio $<<a>> : <<b>>$. What fraction of the
    counters are red?
  answer: a/(a + b)
  wrong:
    - answer: a/b
      misconception: Compares a part with the other part instead of the whole
    - answer: b/(a + b)
      misconception: Gives the other share
  hint: The bottom of the fraction is the total number of parts.
  solution: |
    There are $<<a>> + <<b>> = <<a+b>>$ parts, and <<a>> of them are red. The fraction is
    $<<a/(a+b)>>$.

- id: share-three-ways
  title: Share in a three-part ratio
  skills: [share_in_ratio]
  difficulty: 3
  numbers:
    a, b, c: [[1, 2, 4], [2, 3, 7], [1, 2, 3], [2, 3, 5], [1, 3, 6]]
    k: 15..40 step 5
  text: |
    Concrete is made from cement, sand and gravel in the ratio $<<a>> : <<b>> : <<c>>$ by mass. How
    much sand is in <<k*(a+b+c)>> kg of this mix?
  answer: k*b
  unit: kg
  wrong:
    - answer: k
      misconception: Stops at the value of one part
    - answer: k*(a + b + c)/b
      misconception: Divides the total by one part of the ratio
  hint: Add all three parts, and find the mass of one part.
  solution: |
    There are <<a+b+c>> parts, so one part is $<<k*(a+b+c)>> \div <<a+b+c>> = <<k>>$ kg. The sand is
    $<<b>> \times <<k>> = <<k*b>>$ kg.

- id: share-total-from-one-part
  title: Find a total from one share
  skills: [share_in_ratio]
  difficulty: 3
  numbers:
    a: 2..5
    b: a+1..9
    k: 4..12
  where: gcd(a, b) = 1
  text: |
    In an orchard, the ratio of pear trees to apple trees is $<<a>> : <<b>>$. There are <<k*a>> pear
    trees. How many pear and apple trees are there altogether?
  answer: k*(a + b)
  wrong:
    - answer: k*b
      misconception: Gives the other share instead of the total
  hint: The number that you are given is one share, not the total.
  solution: |
    <<a>> parts are <<k*a>> trees, so one part is <<k>>. All <<a+b>> parts make
    $<<a+b>> \times <<k>> = <<k*(a+b)>>$ trees.

- id: share-from-difference
  title: Find a share from a difference
  skills: [share_in_ratio]
  difficulty: 4
  numbers:
    a: 2..5
    b: a+2..9
    k: 4..15
  where: gcd(a, b) = 1
  text: |
    Eve and Raj share some money in the ratio $<<a>> : <<b>>$. Raj gets £<<k*(b-a)>> more than Eve.
    How much does Eve get?
  answer: k*a
  unit: £
  wrong:
    - answer: k*b
      misconception: Gives the other share
    - answer: k*(b - a)*a/(a + b)
      misconception: Treats the difference as the total
  hint: How many more parts does Raj get than Eve?
  solution: |
    Raj gets <<b-a>> more parts, so one part is $<<k*(b-a)>> \div <<b-a>> = <<k>>$ pounds. Eve gets
    <<a>> parts, which is £<<k*a>>.

- id: share-change-the-ratio
  title: Change a mixture to a new ratio
  skills: [share_in_ratio]
  difficulty: 5
  numbers:
    a, b, c, d: [[2, 3, 1, 2], [3, 4, 1, 3], [4, 5, 2, 3], [3, 2, 3, 5], [4, 3, 2, 5], [2, 5, 1, 4]]
    k: 2..6
  text: |
    A tub holds <<k*(a+b)>> litres of blue and white paint, mixed in the ratio $<<a>> : <<b>>$. How
    many litres of white paint must be added to make the ratio $<<c>> : <<d>>$?
  answer: k*a*d/c - k*b
  unit: litres
  wrong:
    - answer: k*a*d/c
      misconception: Gives the new amount instead of the amount added
    - answer: k*(a + b)*d/(c + d) - k*b
      misconception: Keeps the total fixed
  hint: Find how much of each colour there is now. The amount of blue does not change.
  solution: |
    One part is <<k>> litres, so there are <<k*a>> litres of blue and <<k*b>> of white. In the ratio
    $<<c>> : <<d>>$, that much blue needs <<k*a*d/c>> litres of white. So add
    $<<k*a*d/c>> - <<k*b>> = <<k*a*d/c-k*b>>$ litres.

- id: scale-map-to-real
  title: Find a real distance from a map
  skills: [scale_drawings]
  difficulty: 1
  numbers:
    a: [2, 4, 5, 20]
    b: 3..12
  text: |
    On a map, 1 cm represents <<a>> km. Two towns are <<b>> cm apart on the map. What is the real
    distance between them?
  answer: a*b
  unit: km
  wrong:
    - answer: b/a
      misconception: Divides instead of multiplying
    - answer: a + b
      misconception: Adds the scale instead of multiplying by it
  hint: Every centimetre on the map stands for the same real distance.
  solution: Each centimetre is <<a>> km, so the distance is $<<b>> \times <<a>> = <<a*b>>$ km.

- id: scale-real-to-plan
  title: Find a length on a plan
  skills: [scale_drawings]
  difficulty: 2
  numbers:
    a: [2, 4, 6]
    b: 3.5..9.5 step 1
  text: |
    A plan of a school uses 1 cm for every <<a>> m. The hall is <<a*b>> m long. How many centimetres
    long is it on the plan?
  answer: b
  unit: cm
  show: decimal
  wrong:
    - answer: a*a*b
      misconception: Multiplies instead of dividing
  hint: How many lots of the scale distance fit into the real length?
  solution: |
    Every <<a>> m takes 1 cm, so the hall is $<<a*b>> \div <<a>> = <<b>>$ cm long on the plan.

- id: scale-model-length
  title: Use a ratio scale
  skills: [scale_drawings]
  difficulty: 3
  numbers:
    a: [20, 30, 40, 50]
    b: 12..28
  text: |
    A model boat is built to a scale of $1 : <<a>>$. The model is <<b>> cm long. How long is the
    real boat, in metres?
  answer: a*b/100
  unit: m
  show: decimal
  wrong:
    - answer: a*b
      misconception: Leaves the answer in the wrong unit
    - answer: a*b/1000
      misconception: Uses the wrong conversion factor
  hint: Find the real length in centimetres first.
  solution: |
    The real boat is $<<b>> \times <<a>> = <<a*b>>$ cm long. Dividing by 100 gives
    <<a*b/100:decimal>> m.

- id: scale-as-a-ratio
  title: Write a scale as a ratio
  skills: [scale_drawings]
  difficulty: 3
  numbers:
    a: [2, 4, 5]
    k: [1, 2, 3, 5, 6]
  text: |
    On a drawing, <<a>> cm represents <<a*k>> m. Write the scale as a ratio in the form $1 : n$.
  answer: 1:100*k
  kind: ratio
  form: one-to-n
  wrong:
    - answer: 1:k
      misconception: Compares amounts that are in different units
    - answer: 1:100*a*k
      misconception: Does not divide both parts
  hint: Put both lengths in centimetres before you simplify.
  solution: |
    <<a*k>> m is <<100*a*k>> cm, so the scale is $<<a>> : <<100*a*k>>$. Dividing both parts by <<a>>
    gives $1 : <<100*k>>$.

- id: scale-walk-on-a-map
  title: Find a length on a walking map
  skills: [scale_drawings]
  difficulty: 4
  numbers:
    a: [20, 25, 50]
    k: 2..9
  text: |
    A map has a scale of $1 : <<a>>\,000$. A footpath is <<k>> km long. How many centimetres long is
    it on the map?
  answer: 100*k/a
  unit: cm
  wrong:
    - answer: k/a
      misconception: Uses the wrong conversion factor
    - answer: 10*k/a
      misconception: Uses the wrong conversion factor
  hint: Work out how many metres 1 cm on the map represents.
  solution: |
    1 cm represents $<<a>>\,000$ cm, which is <<10*a>> m. The path is <<1000*k>> m long, so on the
    map it is $<<1000*k>> \div <<10*a>> = <<100*k/a>>$ cm.

- id: scale-room-area
  title: Find a real area from a plan
  skills: [scale_drawings]
  difficulty: 5
  numbers:
    k: [50, 200]
    a: [6, 8, 10]
    b: [2, 4]
  text: |
    The diagram shows a rectangular floor as it is drawn on a plan with a scale of $1 : <<k>>$. Find
    the area of the real floor in square metres.
  diagram:
    kind: polygon
    points: (0, 0); (a, 0); (a, b); (0, b)
    sides: <<a>> cm; <<b>> cm
    angles: right
  answer: a*b*k^2/10000
  unit: m²
  wrong:
    - answer: a*b*k/100
      misconception: Scales an area by the length scale
  hint: Change each side into a real length in metres before you multiply.
  solution: |
    1 cm represents <<k/100:decimal>> m, so the real sides are <<a*k/100>> m and <<b*k/100>> m. The
    area is $<<a*k/100>> \times <<b*k/100>> = <<a*b*k^2/10000>>$ m².
