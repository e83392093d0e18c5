- id: unitary-cost-of-several
  title: Find the cost of a different number
  skills: [unitary_method]
  difficulty: 1
  numbers:
    a: 3..6
    b: 2..9
    k: 3..9
  where: gcd(a, b) = 1
  text: <<a>> notebooks cost £<<a*k>>. How much do <<b>> notebooks cost?
  answer: b*k
  unit: £
  wrong:
    - answer: a*k + b - a
      misconception: Adds the difference instead of scaling
    - answer: a*k*b
      misconception: Does not find the value of one first
  hint: Find the cost of one notebook.
  solution: |
    One notebook costs $<<a*k>> \div <<a>> = <<k>>$ pounds. So <<b>> cost
    $<<b>> \times <<k>> = <<b*k>>$ pounds.

- id: unitary-recipe
  title: Scale a recipe
  skills: [unitary_method]
  difficulty: 2
  numbers:
    a, b: [[4, 6], [4, 10], [6, 4], [6, 9], [8, 6], [8, 12]]
    k: 25..75 step 5
  text: |
    A recipe for <<a>> people uses <<a*k>> g of rice. How much rice is needed for <<b>> people?
  answer: b*k
  unit: g
  wrong:
    - answer: a*k + b - a
      misconception: Adds the difference instead of scaling
    - answer: a*a*k/b
      misconception: Scales the wrong way round
  hint: How much rice does one person need?
  solution: |
    One person needs $<<a*k>> \div <<a>> = <<k>>$ g. So <<b>> people need
    $<<b>> \times <<k>> = <<b*k>>$ g.

- id: unitary-time-to-print
  title: Work back from a rate
  skills: [unitary_method]
  difficulty: 3
  numbers:
    a: 3..6
    k: [12, 15, 20, 25]
    b: 7..14
  where: b != k
  text: |
    A printer prints <<a*k>> pages in <<a>> minutes. At the same rate, how many minutes does it take
    to print <<b*k>> pages?
  answer: b
  unit: min
  wrong:
    - answer: k
      misconception: Stops at the value of one
  hint: Find the number of pages in one minute.
  solution: |
    It prints $<<a*k>> \div <<a>> = <<k>>$ pages a minute. So it takes $<<b*k>> \div <<k>> = <<b>>$
    minutes.

- id: unitary-best-buy
  title: Order packs by value for money
  skills: [unitary_method]
  difficulty: 3
  numbers:
    a: 22..34
    b: 22..34
    c: 22..34
  where: a != b and b != c and a != c
  text: |
    A shop sells the same yoghurts in three packs. Put the packs in order, starting with the lowest
    cost for each yoghurt.
  order:
    - {text: '4 for £<<4*a/100>>', value: a}
    - {text: '6 for £<<6*b/100>>', value: b}
    - {text: '10 for £<<c/10>>', value: c}
  hint: Work out the cost of one yoghurt in each pack, in pence.
  solution: |
    Divide each price by the number of yoghurts. One costs <<a>>p in the pack of 4, <<b>>p in the
    pack of 6 and <<c>>p in the pack of 10. The lowest of these is the best value.

- id: unitary-exchange
  title: Compare prices in two currencies
  skills: [unitary_method]
  difficulty: 4
  numbers:
    r: [1.2, 1.25, 1.5]
    a: 40..100 step 20
    d: 3..12
  where: abs(a*r - a - d) != d
  text: |
    £20 is worth <<20*r>> dollars. A pair of trainers costs £<<a+d>> in London and <<a*r>> dollars
    abroad. How many pounds cheaper are they abroad?
  answer: d
  unit: £
  wrong:
    - answer: abs(a*r - a - d)
      misconception: Compares amounts that are in different units
  calculator: yes
  hint: Find what one pound is worth, then change the price in dollars into pounds.
  solution: |
    £1 is worth $<<20*r>> \div 20 = <<r>>$ dollars. The price abroad is $<<a*r>> \div <<r>> = <<a>>$
    pounds, which is £<<d>> less than £<<a+d>>.

- id: unitary-limiting-ingredient
  title: Find which ingredient runs out first
  skills: [unitary_method]
  difficulty: 5
  numbers:
    a: [15, 20, 25]
    b: [5, 10]
    j: 18..40 step 2
    k: 18..40 step 2
  where: j != k
  text: |
    A recipe for 12 biscuits uses <<12*a>> g of flour and <<12*b>> g of butter. Noor has <<a*j>> g
    of flour, <<b*k>> g of butter and plenty of everything else. She can make any number of
    biscuits, not just full batches. What is the most that she can make?
  answer: min(j, k)
  wrong:
    - answer: max(j, k)
      misconception: Ignores the ingredient that runs out first
  hint: Find how much of each ingredient one biscuit needs.
  solution: |
    One biscuit needs <<a>> g of flour and <<b>> g of butter. The flour is enough for <<j>> biscuits
    and the butter for <<k>>. She must stop at the smaller number, <<min(j,k)>>.

- id: speed-from-distance-and-time
  title: Find an average speed
  skills: [speed]
  difficulty: 1
  numbers:
    v: 40..90 step 5
    k: 2..5
  text: A coach travels <<v*k>> km in <<k>> hours. What is its average speed?
  answer: v
  unit: km/h
  wrong:
    - answer: v*k*k
      misconception: Multiplies instead of dividing
  hint: How far does it go in one hour?
  solution: 'Speed is distance divided by time: $<<v*k>> \div <<k>> = <<v>>$ km/h.'

- id: speed-find-distance
  title: Find a distance
  skills: [speed]
  difficulty: 2
  numbers:
    v: 12..24 step 4
    k: 2..3
    m: [15, 30, 45]
  text: A cyclist rides at <<v>> km/h for <<k>> hours <<m>> minutes. How far does she go?
  answer: v*(k + m/60)
  unit: km
  wrong:
    - answer: v*(k + m/100)
      misconception: Treats minutes as hundredths of an hour
  hint: Write the time in hours. There are 60 minutes in an hour.
  solution: |
    The time is <<k+m/60:decimal>> hours. Distance is speed times time:
    $<<v>> \times <<k+m/60:decimal>> = <<v*(k+m/60)>>$ km.

- id: speed-find-minutes
  title: Find a time in minutes
  skills: [speed]
  difficulty: 3
  numbers:
    v: [30, 45, 60, 90, 120]
    m: [12, 20, 24, 36, 40, 48]
  where: mod(v*m, 60) = 0 and v != 60
  text: |
    A train travels <<v*m/60>> km at an average speed of <<v>> km/h. How many minutes does the
    journey take?
  answer: m
  unit: min
  wrong:
    - answer: m/60
      misconception: Leaves the answer in the wrong unit
    - answer: 100*m/60
      misconception: Treats minutes as hundredths of an hour
  hint: Find the time as a fraction of an hour first.
  solution: |
    The time is $\frac{<<v*m/60>>}{<<v>>} = <<m/60>>$ of an hour. That is
    $<<m/60>> \times 60 = <<m>>$ minutes.

- id: speed-arrival-time
  title: Find an arrival time
  skills: [speed]
  difficulty: 3
  numbers:
    v: [40, 48, 60]
    m: [75, 90, 105, 135, 150]
    k: 7..9
    j: [20, 35, 40, 50]
  text: |
    A van sets off at 0<<k>>:<<j>> and travels <<v*m/60>> miles at an average speed of <<v>> mph. At
    what time does it arrive?
  answer: k:j+m
  kind: time
  wrong:
    - answer: k+floor(m/60):j+100*mod(m, 60)/60
      misconception: Treats minutes as hundredths of an hour
  hint: Find how long the journey takes, in hours and minutes.
  solution: |
    It takes $<<v*m/60>> \div <<v>> = <<m/60:decimal>>$ hours, which is <<floor(m/60)>> h
    <<mod(m,60)>> min. Adding that to 0<<k>>:<<j>> gives
    <<k+floor((j+m)/60)>>:<<floor(mod(j+m,60)/10)>><<mod(j+m,10)>>.

- id: speed-convert-units
  title: Convert m/s to km/h
  skills: [speed]
  difficulty: 4
  numbers:
    v: [5, 10, 15, 20, 25, 30]
  text: A car travels at <<v>> m/s. What is this speed in km/h?
  answer: 3.6*v
  unit: km/h
  wrong:
    - answer: 3600*v
      misconception: Leaves the answer in the wrong unit
    - answer: 0.06*v
      misconception: Converts seconds to minutes instead of hours
  hint: How many metres does it travel in one hour?
  solution: |
    An hour has 3600 seconds, so it travels $<<v>> \times 3600 = <<3600*v>>$ m in an hour. Dividing
    by 1000 gives <<3.6*v>> km/h.

- id: speed-two-stages
  title: Find an average speed over two stages
  skills: [speed]
  difficulty: 5
  numbers:
    a, b, d: [[10, 15, 30], [12, 24, 24], [20, 30, 60], [8, 24, 24], [15, 30, 30], [12, 20, 60]]
  text: |
    Idris cycles <<d>> km to a lake at <<a>> km/h, and returns by the same route at <<b>> km/h. What
    is his average speed for the whole ride?
  answer: 2*a*b/(a + b)
  unit: km/h
  wrong:
    - answer: (a + b)/2
      misconception: Averages the two speeds
  hint: Find the total distance and the total time.
  solution: |
    The ride out takes <<d/a>> h and the ride back takes <<d/b>> h. He rides <<2*d>> km in
    <<d/a+d/b>> h, so his average speed is $<<2*d>> \div <<d/a+d/b>> = <<2*a*b/(a+b)>>$ km/h.

- id: density-from-mass
  title: Find a density
  skills: [density_pressure]
  difficulty: 1
  numbers:
    d: 2..9
    v: 20..80 step 10
  text: A solid object has a mass of <<d*v>> g and a volume of <<v>> cm³. Find its density.
  answer: d
  unit: g/cm³
  wrong:
    - answer: 1/d
      misconception: Divides the wrong way round
    - answer: d*v*v
      misconception: Multiplies instead of dividing
  hint: Density is the mass of each cubic centimetre.
  solution: 'Density is mass divided by volume: $<<d*v>> \div <<v>> = <<d>>$ g/cm³.'

- id: pressure-from-force
  title: Find a pressure
  skills: [density_pressure]
  difficulty: 2
  numbers:
    p: 40..240 step 20
    a: [0.5, 1.5, 2.5]
  text: |
    A crate presses on the floor with a force of <<p*a>> N, over an area of <<a>> m². Find the
    pressure on the floor in N/m².
  answer: p
  unit: N/m²
  wrong:
    - answer: p*a*a
      misconception: Multiplies instead of dividing
    - answer: 1/p
      misconception: Divides the wrong way round
  hint: Pressure is the force on each square metre.
  solution: 'Pressure is force divided by area: $<<p*a>> \div <<a>> = <<p>>$ N/m².'

- id: density-find-volume
  title: Find a volume from a density
  skills: [density_pressure]
  difficulty: 3
  numbers:
    d: [0.4, 0.6, 0.8]
    v: 150..900 step 50
  text: A piece of wood has a density of <<d>> g/cm³ and a mass of <<d*v>> g. Find its volume.
  answer: v
  unit: cm³
  wrong:
    - answer: d*d*v
      misconception: Multiplies instead of dividing
    - answer: 1/v
      misconception: Divides the wrong way round
  hint: The density is the mass of 1 cm³. How many of those make the whole mass?
  solution: 'Volume is mass divided by density: $<<d*v>> \div <<d>> = <<v>>$ cm³.'

- id: density-mass-of-a-block
  title: Find the mass of a block
  skills: [density_pressure]
  difficulty: 3
  numbers:
    a: [10, 20]
    b: [4, 5]
    c: [5, 6, 8]
    d, metal: [[2.7, word aluminium], [7.8, word steel], [8.9, word copper]]
  text: |
    This cuboid is made of <<metal>>, with a density of <<d>> g/cm³. Find its mass in kilograms.
  diagram: {kind: cuboid, length: a as <<a>> cm, height: b as <<b>> cm, depth: c as <<c>> cm}
  calculator: yes
  answer: a*b*c*d/1000
  unit: kg
  form: no-conversion
  show: decimal
  wrong:
    - answer: a*b*c*d
      misconception: Leaves the answer in the wrong unit
  hint: Multiply the three lengths to find the volume. Each cubic centimetre has the same mass.
  solution: |
    The volume is $<<a>> \times <<b>> \times <<c>> = <<a*b*c>>$ cm³. The mass is
    $<<a*b*c>> \times <<d>> = <<a*b*c*d>>$ g, which is <<a*b*c*d/1000>> kg.

- id: pressure-turn-the-box
  title: Find a pressure on a different face
  skills: [density_pressure]
  difficulty: 4
  numbers:
    a: [0.2, 0.4, 0.5]
    k: [2, 3, 4]
    p: 100..400 step 50
  text: |
    A box stands on a face with an area of <<a*k>> m². The pressure on the floor is <<p>> N/m². The
    box is turned to stand on a face with an area of <<a>> m². Find the new pressure in N/m².
  answer: p*k
  unit: N/m²
  wrong:
    - answer: p/k
      misconception: Makes pressure fall when the area falls
    - answer: p*a*k
      misconception: Stops at the force
  hint: The force stays the same. Work it out first.
  solution: |
    The force is $<<p>> \times <<a*k>> = <<p*a*k>>$ N. On the smaller face the pressure is
    $<<p*a*k>> \div <<a>> = <<p*k>>$ N/m².

- id: density-of-a-mixture
  title: Find the density of a mixture
  skills: [density_pressure]
  difficulty: 5
  numbers:
    a: [1.2, 1.3, 1.4]
    b: [0.8, 0.9]
    j, k: [[100, 400], [200, 300], [300, 200], [150, 350], [400, 100]]
  text: |
    Liquid A has a density of <<a>> g/cm³ and liquid B has a density of <<b>> g/cm³. A chemist mixes
    <<a*j>> g of A with <<b*k>> g of B. The volume of the mixture is the sum of their volumes. Find
    its density.
  answer: (a*j + b*k)/(j + k)
  unit: g/cm³
  show: decimal
  wrong:
    - answer: (a + b)/2
      misconception: Averages the two densities
    - answer: a + b
      misconception: Adds the two densities
  calculator: yes
  hint: Find the total mass and the total volume.
  solution: |
    The volumes are $<<a*j>> \div <<a>> = <<j>>$ cm³ and $<<b*k>> \div <<b>> = <<k>>$ cm³. The
    density is the total mass over the total volume:
    $<<a*j+b*k>> \div <<j+k>> = <<(a*j+b*k)/(j+k)>>$ g/cm³.

- id: proportion-direct-formula
  title: Write a formula for direct proportion
  skills: [direct_inverse_proportion]
  difficulty: 1
  numbers:
    k: 3..9
    a: 2..8
  text: |
    $y$ is directly proportional to $x$. When $x = <<a>>$, $y = <<k*a>>$. Find a formula for $y$ in
    terms of $x$.
  answer: k*x
  kind: expression
  before: $y =$
  wrong:
    - answer: x + k*a - a
      misconception: Adds the difference instead of scaling
    - answer: x/k
      misconception: Divides the wrong way round
  hint: Start from $y = kx$ and use the pair of values.
  solution: |
    Put the values into $y = kx$: $<<k*a>> = k \times <<a>>$. So $k = <<k>>$ and $y = <<k>>x$.

- id: proportion-workers
  title: Share a job among more workers
  skills: [direct_inverse_proportion]
  difficulty: 2
  numbers:
    a, b: [[2, 3], [3, 4], [4, 6], [3, 5], [6, 8], [4, 5]]
    k: 1..3
  text: |
    <<a>> people take <<k*b>> hours to paint a fence. How many hours would <<b>> people take, if
    everyone works at the same rate?
  answer: k*a
  unit: hours
  wrong:
    - answer: k*b*b/a
      misconception: Uses direct proportion instead of inverse
  hint: More people take less time. How long would one person take?
  solution: |
    One person would take $<<a>> \times <<k*b>> = <<k*a*b>>$ hours. So <<b>> people take
    $<<k*a*b>> \div <<b>> = <<k*a>>$ hours.

- id: proportion-inverse-table
  title: Complete a table of inverse proportion
  skills: [direct_inverse_proportion]
  difficulty: 3
  numbers:
    a: 2..4
    b: [5, 6, 8, 10]
    k: 2..5
  text: In this table, $y$ is inversely proportional to $x$. Find the missing value of $x$.
  diagram: {kind: table, rows: '$x$ | <<a>> | ?; $y$ | <<k*b>> | <<k*a>>'}
  answer: b
  wrong:
    - answer: a*a/b
      misconception: Uses direct proportion instead of inverse
  hint: In inverse proportion, the product of the two values stays the same.
  solution: |
    The product is always $<<a>> \times <<k*b>> = <<k*a*b>>$. So the missing value is
    $<<k*a*b>> \div <<k*a>> = <<b>>$.

- id: proportion-square
  title: Use proportion to a square
  skills: [direct_inverse_proportion]
  difficulty: 3
  numbers:
    k: [2, 3, 5]
    a: 2..4
    b: a+1..8
  text: |
    A ball rolls down a slope. The distance that it rolls is directly proportional to the square of
    the time. It rolls <<k*a^2>> cm in <<a>> seconds. How far does it roll in <<b>> seconds?
  answer: k*b^2
  unit: cm
  wrong:
    - answer: k*a*b
      misconception: Ignores the square
  hint: Write $d = kt^2$ and find $k$.
  solution: |
    With $d = kt^2$, $k = <<k*a^2>> \div <<a^2>> = <<k>>$. After <<b>> seconds,
    $d = <<k>> \times <<b>>^2 = <<k*b^2>>$ cm.

- id: proportion-inverse-root
  title: Use inverse proportion to a square root
  skills: [direct_inverse_proportion]
  difficulty: 4
  numbers:
    a: 2..5
    b: 2..6
    k: 1..3
  where: a != b
  text: |
    $y$ is inversely proportional to $\sqrt{x}$. When $x = <<a^2>>$, $y = <<k*b>>$. Find $x$ when
    $y = <<k*a>>$.
  answer: b^2
  before: $x =$
  wrong:
    - answer: b
      misconception: Stops at the square root of x
    - answer: a*b
      misconception: Ignores the square root
  hint: Write $y = \frac{k}{\sqrt{x}}$ and find $k$ first.
  solution: |
    $k = <<k*b>> \times \sqrt{<<a^2>>} = <<k*a*b>>$. When $y = <<k*a>>$,
    $\sqrt{x} = <<k*a*b>> \div <<k*a>> = <<b>>$. Squaring gives $x = <<b^2>>$.

- id: proportion-inverse-square-change
  title: Reason about an inverse square
  skills: [direct_inverse_proportion]
  difficulty: 5
  numbers:
    k: [2, 5, 10]
  text: |
    The brightness of a lamp's light is inversely proportional to the square of the distance from
    the lamp. A sensor is moved to <<k>> times its distance from the lamp. By what percentage does
    the brightness at the sensor fall?
  answer: 100 - 100/k^2
  unit: '%'
  show: decimal
  wrong:
    - answer: 100 - 100/k
      misconception: Ignores the square
    - answer: 100/k^2
      misconception: Gives the percentage left instead of the percentage lost
  hint: What happens to the square of the distance?
  solution: |
    The square of the distance is multiplied by <<k^2>>, so the brightness is divided by <<k^2>>.
    That leaves <<100/k^2:decimal>>% of it, so it falls by <<100-100/k^2:decimal>>%.
