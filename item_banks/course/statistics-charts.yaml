- id: bar-chart-read-value
  title: Read a bar
  skills: [bar_charts]
  difficulty: 1
  numbers:
    a: 3..11
    b: 3..11
    c: 2..9
    g: 1..6
  text: The chart shows how a class travels to school. How many students come by bus?
  diagram:
    kind: bar-chart
    bars: a as Walk; b as Bus; c as Car; g as Cycle
    y: 0..12 step 1
    y_title: Students
  answer: b
  hint: Find the right bar, then look across from its top to the scale.
  solution: |
    The top of the Bus bar is level with <<b>> on the scale, so <<b>> students come by bus.

- id: bar-chart-difference
  title: Compare two bars
  skills: [bar_charts]
  difficulty: 2
  numbers:
    a: 11..19 step 2
    b: 4..10 step 2
    c: 5..16
    g: 3..9
  text: |
    The chart shows the drinks that a café sold in an hour. How many more teas than juices were
    sold?
  diagram:
    kind: bar-chart
    bars: a as Tea; c as Coffee; b as Juice; g as Water
    y: 0..20 step 2
    y_title: Drinks sold
  answer: a-b
  wrong:
    - answer: a+b
      misconception: Adds instead of finding the difference
  hint: Read both bars. A bar can end halfway between two lines.
  solution: |
    The café sold <<a>> teas and <<b>> juices. The difference is $<<a>> - <<b>> = <<a-b>>$.

- id: bar-chart-at-least
  title: Add several bars
  skills: [bar_charts]
  difficulty: 3
  numbers:
    a: 2..8
    b: 4..10
    c: 3..9
    g: 2..6
    k: 1..3
  text: |
    The chart shows how many pets some students have. How many students have at least 2 pets?
  diagram:
    kind: bar-chart
    bars: a as 0; b as 1; c as 2; g as 3; k as 4
    y: 0..10 step 1
    y_title: Students
    x_title: Number of pets
  answer: c+g+k
  wrong:
    - answer: g+k
      misconception: Leaves out exactly 2
    - answer: c
      misconception: Reads only the bar for 2
  hint: '"At least 2" means 2 or more.'
  solution: 'Add the bars for 2, 3 and 4 pets: $<<c>> + <<g>> + <<k>> = <<c+g+k>>$ students.'

- id: bar-chart-missing-bar
  title: The missing bar
  skills: [bar_charts]
  difficulty: 3
  numbers:
    a: 15..45 step 5
    b: 10..40 step 10
    c: 15..35 step 10
    g: 10..45 step 5
  where: g != a+b+c
  text: |
    <<a+b+c+g>> people each chose one favourite season. The bar for winter has not been drawn. How
    many chose winter?
  diagram:
    kind: bar-chart
    bars: b as Spring; a as Summer; c as Autumn; 0 as Winter
    y: 0..50 step 5
    y_title: People
  answer: g
  wrong:
    - answer: a+b+c
      misconception: Gives the total of the bars shown
  hint: All four bars must add up to the number of people.
  solution: |
    The three bars show $<<b>> + <<a>> + <<c>> = <<a+b+c>>$ people. That leaves
    $<<a+b+c+g>> - <<a+b+c>> = <<g>>$ for winter.

- id: bar-chart-misleading
  title: A misleading chart
  skills: [bar_charts]
  difficulty: 4
  numbers:
    m: [40, 60, 80]
    a: 2..3
    k: 2..3
  text: |
    Jo looks at this chart and says, "Shop B sold <<k>> times as many bikes as shop A." Is Jo
    right?
  diagram:
    kind: bar-chart
    bars: m+a as Shop A; m+k*a as Shop B
    y: m..m+10 step 1
    y_title: Bikes sold
  choices:
    - text: No. Shop B sold only <<(k-1)*a>> more bikes than shop A.
      right: yes
    - text: Yes. The bar for shop B is <<k>> times as tall.
      misconception: Compares heights on a scale that does not start at zero
    - text: No. Shop B sold <<m+k*a>> more bikes than shop A.
      misconception: Reads a value as a difference
    - You cannot tell from the chart.
  hint: Read the value of each bar. Where does the scale start?
  solution: |
    The scale starts at <<m>>, not 0, so the heights mislead. Shop A sold <<m+a>> and shop B sold
    <<m+k*a>>, which is only <<(k-1)*a>> more.

- id: bar-chart-total-takings
  title: Takings from a bar chart
  skills: [bar_charts]
  difficulty: 5
  numbers:
    a: 6..18 step 2
    b: 5..15 step 2
    c: 4..10 step 2
    p: 6..9
    q: 3..4
  text: |
    The chart shows the tickets sold for a play. An adult ticket costs £<<p>>, a child ticket
    costs £<<q>> and a senior ticket costs £5. How much money was taken altogether?
  diagram:
    kind: bar-chart
    bars: a as Adult; b as Child; c as Senior
    y: 0..20 step 2
    y_title: Tickets sold
  answer: a*p+b*q+5*c
  unit: £
  form: money
  wrong:
    - answer: a+b+c
      misconception: Counts the tickets
  hint: Work out the money for each bar separately.
  solution: |
    The takings in pounds are
    $<<a>> \times <<p>> + <<b>> \times <<q>> + <<c>> \times 5 = <<a*p+b*q+5*c>>$.

- id: pie-chart-quarter
  title: A right angle in a pie chart
  skills: [pie_charts]
  difficulty: 1
  numbers:
    k: 6..20
    a: 110..160 step 10
  text: |
    The pie chart shows the favourite sports of <<4*k>> students. How many chose tennis?
  diagram:
    kind: pie-chart
    slices: 90 as Tennis; a as Football; 270-a as Netball
    angles: right
  answer: k
  wrong:
    - answer: 90
      misconception: Reads the angle as the frequency
  hint: What fraction of the circle is a right angle?
  solution: |
    A right angle is $\frac{1}{4}$ of the circle. So $<<4*k>> \div 4 = <<k>>$ students chose
    tennis.

- id: pie-chart-find-angle
  title: An angle for a pie chart
  skills: [pie_charts]
  difficulty: 2
  numbers:
    n: [20, 30, 36, 40, 60]
    a: 5..9
    b: 3..8
  text: |
    The table shows the lunches that some students chose. Work out the angle for pasta in a pie
    chart.
  diagram:
    kind: table
    rows: Lunch | Pasta | Salad | Curry; Students | <<a>> | <<b>> | <<n-a-b>>
  answer: 360*a/n
  unit: °
  wrong:
    - answer: 100*a/n
      misconception: Finds a percentage instead of an angle
  hint: Find the total, then the angle for one student.
  solution: |
    There are <<n>> students, so each gets $360° \div <<n>> = <<360/n>>°$. Pasta gets
    $<<a>> \times <<360/n>>° = <<360*a/n>>°$.

- id: pie-chart-unmarked-sector
  title: An unmarked sector
  skills: [pie_charts]
  difficulty: 3
  numbers:
    k: [2, 3, 4]
    a: 80..130 step 10 except 90
    b: 100..150 step 10
  text: The pie chart shows how <<36*k>> people travel to work. How many go by train?
  diagram:
    kind: pie-chart
    slices: a as Bus; b as Car; 360-a-b as Train
    angles: <<a>>°; <<b>>°
  answer: (360-a-b)*k/10
  wrong:
    - answer: 360-a-b
      misconception: Reads the angle as the frequency
  hint: Find the missing angle first. How many people does $10°$ stand for?
  solution: |
    The angle for train is $360° - <<a>>° - <<b>>° = <<360-a-b>>°$. Each $10°$ stands for
    $<<36*k>> \div 36 = <<k>>$ people, so <<(360-a-b)*k/10>> go by train.

- id: pie-chart-find-total
  title: The total from one sector
  skills: [pie_charts]
  difficulty: 3
  numbers:
    a: [40, 45, 60, 72, 120]
    k: 7..15
  text: |
    The pie chart shows the trees in a wood. There are <<k>> oak trees. How many trees are there
    altogether?
  diagram:
    kind: pie-chart
    slices: a as Oak; 130 as Birch; 230-a as Pine
    angles: <<a>>°
  answer: 360*k/a
  hint: How many sectors of this size would fill the circle?
  solution: |
    The oak sector fits $360 \div <<a>> = <<360/a>>$ times into the circle. So there are
    $<<360/a>> \times <<k>> = <<360*k/a>>$ trees.

- id: pie-chart-compare-schools
  title: Compare two pie charts
  skills: [pie_charts]
  difficulty: 4
  numbers:
    a: [120, 150, 180]
    b: [60, 90]
    m: [120, 240]
    n: [600, 720, 840]
  where:
    - b*n > a*m
    - (b*n-a*m)/360 != a-b
  text: |
    Two schools draw pie charts of how their students travel. Hill School has <<m>> students, and
    its angle for walking is $<<a>>°$. Park School has <<n>> students, and its angle for walking
    is $<<b>>°$. How many more students walk at Park School than at Hill School?
  answer: (b*n-a*m)/360
  wrong:
    - answer: a-b
      misconception: Compares the angles instead of the amounts
  hint: The charts have different totals, so turn each angle into a number of students.
  solution: |
    Hill School: $<<a/360>> \times <<m>> = <<a*m/360>>$. Park School:
    $<<b/360>> \times <<n>> = <<b*n/360>>$. The difference is <<(b*n-a*m)/360>>, even though Park
    School has the smaller angle.

- id: pie-chart-from-difference
  title: The total from a difference
  skills: [pie_charts]
  difficulty: 5
  numbers:
    a: 130..160 step 10
    g: [30, 40, 60]
    k: 2..5
  where: a - g != 90
  text: |
    The pie chart shows the votes in a school election. Asha got <<k*g/10>> more votes than Ben.
    How many votes were there altogether?
  diagram:
    kind: pie-chart
    slices: a as Asha; a-g as Ben; 360-2*a+g as Cara
    angles: <<a>>°; <<a-g>>°
  answer: 36*k
  hint: The difference between the two angles stands for the difference in votes.
  solution: |
    The extra $<<g>>°$ stands for <<k*g/10>> votes, so $10°$ stands for <<k>> votes. The whole
    $360°$ stands for $36 \times <<k>> = <<36*k>>$ votes.

- id: scatter-read-point
  title: Read a point on a scatter graph
  skills: [scatter_graphs]
  difficulty: 1
  numbers:
    a: 3..6
    b: 4..6
    j: 0..1
  where: a != b
  text: |
    The graph shows the ages and heights of six young trees. How tall is the tree that is <<a>>
    years old?
  diagram:
    kind: scatter
    points: (1, 1+j); (2, 3); (a, b); (7, 7-j); (8, 8); (9, 8+j)
    x: 0..10 step 1
    y: 0..10 step 1
    x_title: Age (years)
    y_title: Height (m)
  answer: b
  unit: m
  hint: Find the age on the horizontal axis, and go up to the point.
  solution: |
    Go up from <<a>> years to the point, then across to the height axis. The tree is <<b>> m tall.

- id: scatter-name-correlation
  title: Name the correlation
  skills: [scatter_graphs]
  difficulty: 2
  numbers:
    s, name, trend: [[1, word positive, word rise], [-1, word negative, word fall]]
    a: 0..1
    b: -1..1
  text: What type of correlation does this scatter graph show? Answer in one word.
  diagram:
    kind: scatter
    points: (1, 5-4*s); (2, 5-2*s-a/2); (3, 5-2.5*s); (4, 5-s+b/2); (5, 5.5-a); (6, 5+s/2); (7, 5+2*s+b/2); (8, 5+2.5*s); (9, 5+4*s)
    x: 0..10 step 1
    y: 0..10 step 1
  answer: <<name>>
  kind: word
  also:
    - <<name>> correlation
    - strong <<name>>
    - strong <<name>> correlation
  hint: Follow the points from left to right.
  solution: The points <<trend>> from left to right, so the correlation is <<name>>.

- id: scatter-find-outlier
  title: Find the outlier
  skills: [scatter_graphs]
  difficulty: 2
  numbers:
    a, b: [[2, 3], [3, 1], [7, 9], [8, 7], [8, 9]]
    j: 0..1
  text: |
    The graph shows the ages and values of some cars. One point does not fit the pattern. Write
    its coordinates.
  diagram:
    kind: scatter
    points: (1, 9); (2, 8+j); (3, 7); (4, 7-j); (a, b); (5, 5); (6, 4+j); (7, 3); (9, 2-j)
    x: 0..10 step 1
    y: 0..10 step 1
    x_title: Age (years)
    y_title: Value (£ thousands)
  answer: (a, b)
  kind: point
  wrong:
    - answer: (b, a)
      misconception: Swaps the coordinates
  hint: Imagine a straight line through most of the points.
  solution: |
    Most points lie near a falling line. The point $(<<a>>, <<b>>)$ is far from that line, so it
    is the outlier.

- id: scatter-use-line
  title: Estimate from a line of best fit
  skills: [scatter_graphs]
  difficulty: 3
  numbers:
    c: [20, 30]
    a: [2, 4, 6, 8]
  text: |
    The graph shows some students' revision times and test marks, with a line of best fit. Use the
    line to estimate the mark of a student who revises for <<a>> hours.
  diagram:
    kind: scatter
    points: (1, c+9); (1.5, c+3); (3, c+20); (3.5, c+12); (5, c+21); (5.5, c+33); (7, c+39); (7.5, c+32); (9, c+47)
    lines: (0.5, c+2.5), (9.5, c+47.5)
    x: 0..10 step 1
    y: 0..80 step 10
    x_title: Revision (hours)
    y_title: Mark
  answer: c+5*a
  tolerance: 2
  hint: Use the line, not the nearest point.
  solution: |
    Go up from <<a>> hours to the line, then across to the mark axis. The estimate is <<c+5*a>>.

- id: scatter-extrapolation
  title: Is the estimate reliable?
  skills: [scatter_graphs]
  difficulty: 4
  numbers:
    a: 2..4
    b: 10..13
    c: 30..45 step 5
  text: |
    A scatter graph of the ages and heights of 200 children aged <<a>> to <<b>> shows strong
    positive correlation. Kai extends the line of best fit to estimate the height of a person aged
    <<c>>. Is his estimate reliable?
  choices:
    - text: No, because <<c>> is far outside the range of the data.
      right: yes
    - text: Yes, because the correlation is strong.
      misconception: Extends a trend beyond the data
    - text: Yes, because 200 children is a large sample.
      misconception: Thinks a large sample makes any estimate reliable
    - text: No, because the line does not go through every point.
      misconception: Expects a line of best fit to go through every point
  hint: Think about which ages the graph gives evidence for.
  solution: |
    The data cover ages <<a>> to <<b>> only. The pattern need not continue to age <<c>>: people
    stop growing. So the estimate is not reliable.

- id: scatter-rate-from-line
  title: What the line of best fit means
  skills: [scatter_graphs]
  difficulty: 5
  numbers:
    m: [2, 4]
    c: [10, 20]
  text: |
    The graph shows a kiosk's ice cream sales on some days. According to the line of best fit, how
    many more ice creams are sold for each extra 1 °C?
  diagram:
    kind: scatter
    points: (6, c+m+5); (8, c+3*m-6); (12, c+7*m+6); (14, c+9*m-5); (17, c+12*m+5); (19, c+14*m-7); (23, c+18*m+3)
    lines: (5, c), (25, c+20*m)
    x: 0..30 step 5
    y: 0..100 step 10
    x_title: Temperature (°C)
    y_title: Ice creams sold
  answer: m
  tolerance: 0.2
  wrong:
    - answer: 5*m
      misconception: Gives the increase for one square
  hint: Read two points on the line that are far apart.
  solution: |
    The line goes from <<c>> ice creams at 5 °C to <<c+20*m>> at 25 °C. That is <<20*m>> more for
    20 °C, or $<<20*m>> \div 20 = <<m>>$ for each degree.

- id: sample-size-from-fraction
  title: The size of a sample
  skills: [sampling]
  difficulty: 1
  numbers:
    k: [10, 20, 25]
    n: 12..40 step 4
  where: n != k
  text: |
    A factory makes <<k*n>> torches in a day. It tests a sample of 1 in every <<k>> torches. How
    many torches are in the sample?
  answer: n
  wrong:
    - answer: k
      misconception: Gives the interval instead of the sample size
  hint: How many groups of that size are there in the day's torches?
  solution: |
    There is one tested torch for each group of <<k>>. So the sample has
    $<<k*n>> \div <<k>> = <<n>>$ torches.

- id: sample-least-biased
  title: Choose a fair sample
  skills: [sampling]
  difficulty: 2
  numbers:
    n: [40, 50, 60]
    topic, place: [[word read, word the library], [word exercise, word the sports hall], [word play music, word the music room]]
  text: |
    Priya wants to know how often the students in her school <<topic>>. Which sample is least
    likely to be biased?
  choices:
    - text: <<n>> students picked at random from the school register
      right: yes
    - text: <<2*n>> students who are in <<place>> at lunchtime
      misconception: Thinks a larger sample removes bias
    - text: The first <<n>> students who volunteer
      misconception: Thinks volunteers are typical
    - text: <<n>> students picked at random from Year 7
      misconception: Samples only part of the population
  hint: Every student in the school should have the same chance of being asked.
  solution: |
    Only a random choice from the whole register gives everyone the same chance. The other samples
    favour one kind of student, and a larger size does not fix that.

- id: sample-estimate-total
  title: Estimate from a sample
  skills: [sampling]
  difficulty: 2
  numbers:
    n: [20, 40, 50]
    a: 3..13
    k: [15, 20, 30]
  where: a*k != (n-a)*k
  text: |
    In a random sample of <<n>> students, <<a>> cycle to school. The school has <<n*k>> students.
    Estimate how many of them cycle.
  answer: a*k
  wrong:
    - answer: (n-a)*k
      misconception: Estimates those who do not cycle
  hint: How many times as large as the sample is the school?
  solution: |
    The school is $<<n*k>> \div <<n>> = <<k>>$ times as large as the sample. So about
    $<<a>> \times <<k>> = <<a*k>>$ students cycle.

- id: sample-in-proportion
  title: A sample in proportion
  skills: [sampling]
  difficulty: 3
  numbers:
    k: [5, 10]
    a: 11..18
    b: 12..20
    c: 50-a-b
  where: a != b
  text: |
    A club wants a sample of 50 members, with each age group in proportion to its size. How many
    adults should be in the sample?
  diagram:
    kind: table
    rows: Group | Junior | Adult | Senior; Members | <<k*a>> | <<k*b>> | <<k*c>>
  answer: b
  hint: What fraction of all the members will be in the sample?
  solution: |
    There are <<50*k>> members, so the sample takes 1 in every <<k>>. It needs
    $<<k*b>> \div <<k>> = <<b>>$ adults.

- id: sample-combine
  title: Combine two samples
  skills: [sampling]
  difficulty: 4
  numbers:
    a: 2..5
    b: 6..15
    k: [20, 30, 50]
  where: b != 4*a
  text: |
    Two separate random samples are taken from <<100*k>> apples. In one, <<a>> out of 20 are
    bruised. In the other, <<b>> out of 80 are bruised. Use all the results to make the best
    estimate of the number of bruised apples.
  answer: (a+b)*k
  wrong:
    - answer: (a/20+b/80)*50*k
      misconception: Gives the two samples equal weight
    - answer: b*k*5/4
      misconception: Uses only the larger sample
  hint: Put the two samples together to make one larger sample.
  solution: |
    Together, <<a+b>> out of 100 apples are bruised. The estimate is
    $\frac{<<a+b>>}{100} \times <<100*k>> = <<(a+b)*k>>$.

- id: sample-capture-recapture
  title: Estimate the fish in a lake
  skills: [sampling]
  difficulty: 5
  numbers:
    m: [30, 40, 60]
    a: 4..8
    k: 6..12
  text: |
    A scientist catches <<m>> fish from a lake, marks them and puts them back. Later she catches
    <<a*k>> fish at random, and <<a>> of them are marked. Estimate the number of fish in the lake.
  answer: m*k
  wrong:
    - answer: m+a*k-a
      misconception: Counts only the fish that were seen
  hint: |
    The fraction that is marked should be about the same in the lake as in the second catch.
  solution: |
    In the second catch, $\frac{<<a>>}{<<a*k>>} = \frac{1}{<<k>>}$ of the fish are marked. So the
    <<m>> marked fish are about $\frac{1}{<<k>>}$ of the lake, which has about
    $<<m>> \times <<k>> = <<m*k>>$ fish.
