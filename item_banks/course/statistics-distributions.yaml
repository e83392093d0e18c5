- id: box-plot-median
  title: Read the median
  skills: [box_plots]
  difficulty: 1
  numbers:
    a: 2..6 step 2
    b: a+4..a+8 step 2
    c: b+2..b+4 step 2
    g: c+6..c+10 step 2
    k: g+4..g+10 step 2
  text: The box plot shows some test marks. What is the median mark?
  diagram:
    kind: box-plot
    boxes: a, b, c, g, k
    x: 0..40 step 2
    x_title: Mark
  answer: c
  wrong:
    - answer: (b+g)/2
      misconception: Reads the middle of the box instead of the line
  hint: A box plot marks five values. The median is the third of them.
  solution: The median is the line inside the box, at <<c>>.

- id: box-plot-interquartile-range
  title: Read the interquartile range
  skills: [box_plots]
  difficulty: 2
  numbers:
    a: 2..6 step 2
    b: a+4..a+8 step 2
    c: b+2..b+4 step 2
    g: c+6..c+10 step 2
    k: g+4..g+10 step 2
  text: |
    The box plot shows the waiting times at a clinic. Work out the interquartile range.
  diagram:
    kind: box-plot
    boxes: a, b, c, g, k
    x: 0..40 step 2
    x_title: Time (minutes)
  answer: g-b
  unit: minutes
  wrong:
    - answer: k-a
      misconception: Gives the range
  hint: The quartiles are at the two ends of the box.
  solution: |
    The upper quartile is <<g>> and the lower quartile is <<b>>. The interquartile range is
    $<<g>> - <<b>> = <<g-b>>$ minutes.

- id: quartiles-of-list
  title: Quartiles of a list
  skills: [box_plots]
  difficulty: 3
  numbers:
    a: 3..9
    b: a+3..a+5
    c: b+4..b+6
    g: c+4..c+8
  text: |
    Here are 11 numbers in order. Work out their interquartile range.

    <<a>>, <<a+1>>, <<b>>, <<b+1>>, <<b+3>>, <<c>>, <<c+2>>, <<c+3>>, <<g>>, <<g+2>>, <<g+7>>
  answer: g-b
  wrong:
    - answer: g+7-a
      misconception: Gives the range
  hint: Find the median. Then find the middle of the numbers on each side of it.
  solution: |
    The median is the 6th number. The lower quartile is the 3rd, <<b>>, and the upper quartile is
    the 9th, <<g>>. The interquartile range is $<<g>> - <<b>> = <<g-b>>$.

- id: box-plot-compare
  title: Compare two box plots
  skills: [box_plots]
  difficulty: 3
  numbers:
    p: [16, 18, 22, 24]
    q: 40-p
    u: [2, 8]
    v: 10-u
  text: |
    The box plots show the marks of two classes. Which statement about class A is true, compared
    with class B?
  diagram:
    kind: box-plot
    boxes: 4, p-u, p, p+u, 36 as A; 4, q-v, q, q+v, 36 as B
    x: 0..40 step 2
    x_title: Mark
  choices:
    - text: Higher on average, and more consistent
      right: p > q and u < v
    - text: Higher on average, and less consistent
      right: p > q and u > v
    - text: Lower on average, and more consistent
      right: p < q and u < v
    - text: Lower on average, and less consistent
      right: p < q and u > v
  shuffle: no
  hint: Compare the medians, then the lengths of the boxes.
  solution: |
    The medians are <<p>> for A and <<q>> for B. The interquartile ranges are <<2*u>> for A and
    <<2*v>> for B. The class with the smaller interquartile range is more consistent.

- id: box-plot-how-many
  title: How many are above a value?
  skills: [box_plots]
  difficulty: 4
  numbers:
    a: 2..6 step 2
    b: a+4..a+8 step 2
    c: b+2..b+4 step 2
    g: c+6..c+10 step 2
    k: g+4..g+10 step 2
    n: 15..40 step 5
  where: 3*n != 75
  text: |
    The box plot shows the masses of <<4*n>> dogs. About how many of the dogs are heavier than
    <<b>> kg?
  diagram:
    kind: box-plot
    boxes: a, b, c, g, k
    x: 0..40 step 2
    x_title: Mass (kg)
  answer: 3*n
  wrong:
    - answer: n
      misconception: Counts those below the lower quartile
    - answer: 75
      misconception: Gives the percentage
  hint: Each of the four sections holds the same share of the data, however long it is.
  solution: |
    <<b>> kg is the lower quartile, so about three quarters of the dogs are heavier. That is
    $\frac{3}{4} \times <<4*n>> = <<3*n>>$.

- id: box-plot-from-clues
  title: Work back to the minimum
  skills: [box_plots]
  difficulty: 5
  numbers:
    a: 11..25
    b: a+4..a+9
    g: b+10..b+18
    k: g+5..g+12
  text: |
    In a set of race times, a quarter of the times are below <<b>> seconds. The interquartile
    range is <<g-b>> seconds and the range is <<k-a>> seconds. On the box plot, the right-hand
    whisker is <<k-g>> seconds long and ends at the longest time. Work out the shortest time.
  answer: a
  unit: seconds
  wrong:
    - answer: k
      misconception: Stops at the maximum
  hint: Sketch the box plot. Start at the lower quartile and work to the right.
  solution: |
    The lower quartile is <<b>>, so the upper quartile is $<<b>> + <<g-b>> = <<g>>$. The maximum
    is $<<g>> + <<k-g>> = <<k>>$. The minimum is $<<k>> - <<k-a>> = <<a>>$ seconds.

- id: cumulative-running-totals
  title: Cumulative frequencies
  skills: [cumulative_frequency]
  difficulty: 1
  numbers:
    a: 3..9
    b: 8..16
    c: 10..19
    g: 2..8
  text: Write the four cumulative frequencies for this table, in order.
  diagram:
    kind: table
    rows: Time, $t$ (minutes) | Frequency; $0 < t \le 10$ | <<a>>; $10 < t \le 20$ | <<b>>; $20 < t \le 30$ | <<c>>; $30 < t \le 40$ | <<g>>
  answer: a, a+b, a+b+c, a+b+c+g
  kind: sequence
  wrong:
    - answer: a, a+b, b+c, c+g
      misconception: Adds only neighbouring frequencies
  hint: Keep a running total as you go down the table.
  solution: |
    Start with <<a>> and add each frequency in turn: <<a>>, <<a+b>>, <<a+b+c>>, <<a+b+c+g>>.

- id: cumulative-point-to-plot
  title: Which point is plotted?
  skills: [cumulative_frequency]
  difficulty: 2
  numbers:
    a: 3..9
    b: 8..16
    c: 10..19
    g: 2..8
  text: |
    A cumulative frequency graph is drawn for this table. Write the coordinates of the point that
    is plotted for the class $40 < m \le 60$.
  diagram:
    kind: table
    rows: Mass, $m$ (g) | Frequency; $0 < m \le 20$ | <<a>>; $20 < m \le 40$ | <<b>>; $40 < m \le 60$ | <<c>>; $60 < m \le 80$ | <<g>>
  answer: (60, a+b+c)
  kind: point
  wrong:
    - answer: (50, a+b+c)
      misconception: Plots at the midpoint
    - answer: (60, c)
      misconception: Plots the frequency instead of the running total
  hint: By what mass have you counted everything in this class and the earlier ones?
  solution: |
    $<<a>> + <<b>> + <<c>> = <<a+b+c>>$ masses are 60 g or less. Plot at the top of the class:
    $(60, <<a+b+c>>)$.

- id: cumulative-median
  title: Estimate the median
  skills: [cumulative_frequency]
  difficulty: 3
  numbers:
    a, b, c, g, m: [[10, 30, 50, 70, 25], [5, 20, 40, 70, 30], [15, 40, 65, 75, 20], [5, 15, 25, 55, 35], [20, 60, 70, 75, 15]]
  text: |
    The graph shows the times that 80 people took to finish a puzzle. Estimate the median time.
  diagram:
    kind: line-graph
    points: (0, 0); (10, a); (20, b); (30, c); (40, g); (50, 80)
    x: 0..50 step 5
    y: 0..80 step 5
    x_title: Time (minutes)
    y_title: Cumulative frequency
  answer: m
  unit: minutes
  tolerance: 1
  wrong:
    - answer: 40
      misconception: Gives the position of the median
  hint: Start on the cumulative frequency axis, at the middle person.
  solution: |
    Half of 80 is 40. Go across from 40 to the graph, then down to the time axis. The median is
    about <<m>> minutes.

- id: cumulative-more-than
  title: How many are above a value?
  skills: [cumulative_frequency]
  difficulty: 3
  numbers:
    a: [5, 10]
    b: 20..30 step 5
    c: 45..60 step 5
    g: [70, 75]
  text: The graph shows the heights of 80 plants. How many plants are taller than 30 cm?
  diagram:
    kind: line-graph
    points: (0, 0); (10, a); (20, b); (30, c); (40, g); (50, 80)
    x: 0..50 step 5
    y: 0..80 step 5
    x_title: Height (cm)
    y_title: Cumulative frequency
  answer: 80-c
  tolerance: 1
  wrong:
    - answer: c
      misconception: Gives the number below the value
  hint: The graph tells you how many are that height or less.
  solution: |
    Go up from 30 cm and across: <<c>> plants are 30 cm or less. So $80 - <<c>> = <<80-c>>$ are
    taller.

- id: cumulative-interquartile-range
  title: Estimate the interquartile range
  skills: [cumulative_frequency]
  difficulty: 4
  numbers:
    a, b, c, g, p, q: [[10, 30, 60, 75, 15, 30], [5, 20, 50, 70, 20, 35], [5, 20, 60, 75, 20, 30], [10, 30, 45, 60, 15, 40], [20, 45, 60, 75, 10, 30]]
  text: |
    The graph shows the ages of 80 people at a concert. Estimate the interquartile range.
  diagram:
    kind: line-graph
    points: (0, 0); (10, a); (20, b); (30, c); (40, g); (50, 80)
    x: 0..50 step 5
    y: 0..80 step 5
    x_title: Age (years)
    y_title: Cumulative frequency
  answer: q-p
  unit: years
  tolerance: 2
  wrong:
    - answer: 40
      misconception: Subtracts the positions of the quartiles
  hint: Read across from one quarter and from three quarters of the total.
  solution: |
    Reading across from 20 gives a lower quartile of <<p>>. Reading across from 60 gives an upper
    quartile of <<q>>. The interquartile range is about $<<q>> - <<p>> = <<q-p>>$ years.

- id: cumulative-pass-mark
  title: Find the pass mark
  skills: [cumulative_frequency]
  difficulty: 5
  numbers:
    a, b, c, g, k, m: [[10, 30, 55, 70, 75, 15], [5, 10, 30, 65, 75, 25], [10, 25, 50, 70, 25, 35], [5, 15, 35, 60, 25, 40], [20, 35, 50, 70, 75, 10]]
  text: |
    The graph shows the marks of 80 students in a test. <<k>>% of the students passed. Estimate
    the pass mark.
  diagram:
    kind: line-graph
    points: (0, 0); (10, a); (20, b); (30, c); (40, g); (50, 80)
    x: 0..50 step 5
    y: 0..80 step 5
    x_title: Mark
    y_title: Cumulative frequency
  answer: m
  tolerance: 1
  wrong:
    - answer: 80-0.8*k
      misconception: Stops at the number who failed
  hint: The students who passed are those with the highest marks. How many did not pass?
  solution: |
    <<100-k>>% of 80 is <<80-4*k/5>>, so that many students were below the pass mark. Go across
    from <<80-4*k/5>> and down. The pass mark is about <<m>>.

- id: histogram-frequency-density
  title: Work out a frequency density
  skills: [histograms]
  difficulty: 1
  numbers:
    a: 10..40 step 10
    k: [5, 10, 20]
    r: [0.4, 0.6, 1.2, 1.6, 2, 3]
  text: |
    The class $<<a>> < t \le <<a+k>>$ has a frequency of <<k*r>>. Work out its frequency density.
  answer: r
  show: decimal
  wrong:
    - answer: 1/r
      misconception: Divides the width by the frequency
    - answer: k*r/(a+k)
      misconception: Divides by the top of the class
  hint: Find the width of the class first.
  solution: |
    The class width is <<k>>. Frequency density = frequency ÷ width
    $= <<k*r>> \div <<k>> = <<r>>$.

- id: histogram-read-frequency
  title: A frequency from a bar
  skills: [histograms]
  difficulty: 2
  numbers:
    a: 1..3
    b: 4..7
    c: 3..5
    g: 1..2
  text: |
    The histogram shows the masses of some letters. How many letters are between 15 g and 30 g?
  diagram:
    kind: histogram
    edges: 0; 10; 15; 30; 60
    heights: a; b; c; g
    x: 0..60 step 5
    y: 0..8 step 1
    x_title: Mass (g)
    y_title: Frequency density
  answer: 15*c
  wrong:
    - answer: c
      misconception: Reads the height as the frequency
  hint: In a histogram, frequency is shown by area.
  solution: |
    The bar is 15 wide and <<c>> high. The frequency is $15 \times <<c>> = <<15*c>>$.

- id: histogram-total
  title: The total frequency
  skills: [histograms]
  difficulty: 3
  numbers:
    a: 1..3
    b: 4..7
    c: 3..5
    g: 1..2
  text: |
    The histogram shows the times that people spent in a shop. How many people are there
    altogether?
  diagram:
    kind: histogram
    edges: 0; 10; 15; 30; 60
    heights: a; b; c; g
    x: 0..60 step 5
    y: 0..8 step 1
    x_title: Time (minutes)
    y_title: Frequency density
  answer: 10*a+5*b+15*c+30*g
  wrong:
    - answer: a+b+c+g
      misconception: Adds the heights
  hint: The bars have different widths. Work out each frequency separately.
  solution: |
    Add the areas:
    $10 \times <<a>> + 5 \times <<b>> + 15 \times <<c>> + 30 \times <<g>> = <<10*a+5*b+15*c+30*g>>$
    people.

- id: histogram-part-of-bars
  title: Estimate from part of a bar
  skills: [histograms]
  difficulty: 4
  numbers:
    a: 1..3
    b: 4..7
    c: 3..5
    g: 1..2
  text: |
    The histogram shows the ages of the people at a pool. Estimate how many are between 20 and 40
    years old.
  diagram:
    kind: histogram
    edges: 0; 10; 15; 30; 60
    heights: a; b; c; g
    x: 0..60 step 5
    y: 0..8 step 1
    x_title: Age (years)
    y_title: Frequency density
  answer: 10*c+10*g
  wrong:
    - answer: 15*c+30*g
      misconception: Uses the whole of both bars
  hint: Use only the part of each bar that lies between the two ages.
  solution: |
    From 20 to 30, the area is $10 \times <<c>> = <<10*c>>$. From 30 to 40, it is
    $10 \times <<g>> = <<10*g>>$. The estimate is <<10*c+10*g>> people.

- id: histogram-bar-height
  title: The height of another bar
  skills: [histograms]
  difficulty: 4
  numbers:
    k: [2, 3, 4]
    a: 3..8
    b: 2..7
    m: [2, 3]
  where: a != b and a != m*b
  text: |
    In a histogram, the class $0 < x \le 10$ has a frequency of <<k*a>>, and its bar is <<a>> cm
    tall. The class $10 < x \le <<10+10*m>>$ has a frequency of <<k*m*b>>. How tall is its bar?
  answer: b
  unit: cm
  wrong:
    - answer: m*b
      misconception: Ignores the class widths
  hint: Heights are in proportion to frequency densities, not to frequencies.
  solution: |
    The frequency densities are $<<k*a>> \div 10 = <<k*a/10:decimal>>$ and
    $<<k*m*b>> \div <<10*m>> = <<k*b/10:decimal>>$. The first bar shows that 1 cm stands for
    <<k/10:decimal>>. So the second is $<<k*b/10:decimal>> \div <<k/10:decimal>> = <<b>>$ cm tall.

- id: histogram-median
  title: Estimate the median
  skills: [histograms]
  difficulty: 5
  numbers:
    a: 1..3
    b: 3..6
    c: [2, 4]
    g: 1..2
    n: 10*a+5*b+15*c+30*g
    r: n/2-10*a-5*b
  where:
    - mod(n, 2) = 0
    - 0 < r < 15*c
    - mod(2*r, c) = 0
  text: |
    The histogram shows the lengths of <<n>> fish. Estimate the median length, assuming that the
    lengths are spread evenly within each class.
  diagram:
    kind: histogram
    edges: 0; 10; 15; 30; 60
    heights: a; b; c; g
    x: 0..60 step 5
    y: 0..8 step 1
    x_title: Length (cm)
    y_title: Frequency density
  answer: 15+r/c
  unit: cm
  show: decimal
  tolerance: 0.5
  wrong:
    - answer: 30
      misconception: Takes the middle of the axis
  hint: The median cuts the total area in half.
  solution: |
    Half of <<n>> is <<n/2>>. The first two bars hold <<10*a+5*b>> fish, so <<r>> more are needed
    from the third bar. Its height is <<c>>, so go $<<r>> \div <<c>> = <<r/c:decimal>>$ cm into
    it. The median is about <<15+r/c:decimal>> cm.
