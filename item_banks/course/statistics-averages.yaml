- id: mode-of-list
  title: Find the mode
  skills: [mode_median_range]
  difficulty: 1
  numbers:
    a: 4..8
    b: 2..9
    c: 2..9
    g: 2..9
  where: a != b and a != c and a != g and b != c and b != g and c != g
  text: |
    Here are the shoe sizes of eight people. What is the mode?

    <<b>>, <<a>>, <<c>>, <<a>>, <<g>>, <<b>>, <<a>>, <<c>>
  answer: a
  wrong:
    - answer: 3
      misconception: Gives how often the mode occurs
  hint: Count how many times each size appears.
  solution: Size <<a>> appears three times, more than any other. So the mode is <<a>>.

- id: range-of-list
  title: Find the range
  skills: [mode_median_range]
  difficulty: 2
  numbers:
    a: 11..19
    b: 41..58
    c: 22..29
    g: 31..39
  text: |
    Here are the times, in minutes, that five students spent on homework. Work out the range.

    <<c>>, <<b>>, <<g>>, <<a>>, <<c+5>>
  answer: b-a
  unit: minutes
  wrong:
    - answer: 5
      misconception: Subtracts the first value from the last
    - answer: b
      misconception: Gives the largest value
  hint: Look for the longest time and the shortest time.
  solution: |
    The longest time is <<b>> and the shortest is <<a>>. The range is $<<b>> - <<a>> = <<b-a>>$
    minutes.

- id: median-of-odd-list
  title: Find the median
  skills: [mode_median_range]
  difficulty: 2
  numbers:
    m: 12..25
    a: 1..3
    b: 4..6
    c: 1..4
    g: 5..9
  text: |
    Find the median of these numbers.

    <<m+c>>, <<m-b>>, <<m>>, <<m+g>>, <<m-a>>, <<m+12>>, <<m-8>>
  answer: m
  wrong:
    - answer: m+g
      misconception: Takes the middle without ordering the list
  hint: Put the numbers in order first.
  solution: |
    In order: <<m-8>>, <<m-b>>, <<m-a>>, <<m>>, <<m+c>>, <<m+g>>, <<m+12>>. The middle one is the
    fourth, <<m>>.

- id: median-of-even-list
  title: A median between two values
  skills: [mode_median_range]
  difficulty: 3
  numbers:
    m: 14..30
    k: [1, 3, 4, 5]
    a: 1..4
    b: 6..9
  where: m+k/2 != m+(b-a)/2
  text: |
    Six players scored these points. Work out the median.

    <<m+k>>, <<m-7>>, <<m+b>>, <<m-a>>, <<m+13>>, <<m>>
  answer: m+k/2
  show: decimal
  wrong:
    - answer: m+(b-a)/2
      misconception: Takes the middle without ordering the list
    - answer: m
      misconception: Picks one of the two middle values
  hint: Order the scores. There are two in the middle.
  solution: |
    In order: <<m-7>>, <<m-a>>, <<m>>, <<m+k>>, <<m+b>>, <<m+13>>. The median is halfway between
    <<m>> and <<m+k>>, which is <<m+k/2:decimal>>.

- id: range-hidden-card
  title: A hidden number from the range
  skills: [mode_median_range]
  difficulty: 4
  numbers:
    a: 12..18
    g: 4..7
    r: 9..11
  text: |
    Four cards show <<a+2>>, <<a+g>>, <<a>> and a hidden number. The range of the four numbers is
    <<r>>. Find both possible values of the hidden number.
  answer: '{a+r, a+g-r}'
  kind: set
  hint: The hidden number could be the largest, or it could be the smallest.
  solution: |
    If it is the largest, it is $<<a>> + <<r>> = <<a+r>>$. If it is the smallest, it is
    $<<a+g>> - <<r>> = <<a+g-r>>$.

- id: averages-number-puzzle
  title: Numbers from their averages
  skills: [mode_median_range]
  difficulty: 5
  numbers:
    a: 2..8
    g: 2..4
    r: 2*g+2..2*g+6
  text: |
    Four whole numbers have a mode of <<a>>, a median of <<a+g>> and a range of <<r>>. Write the
    four numbers in order, smallest first.
  answer: a, a, a+2*g, a+r
  kind: sequence
  wrong:
    - answer: a, a, a+g, a+r
      misconception: Uses the median as the third number
  hint: |
    The mode must appear twice. The median is halfway between the second and third numbers.
  solution: |
    The mode is below the median, so the two smallest numbers are both <<a>>. The median <<a+g>>
    is halfway from <<a>> to the third number, so that is <<a+2*g>>. The largest is
    $<<a>> + <<r>> = <<a+r>>$.

- id: mean-of-four
  title: Mean of four numbers
  skills: [mean]
  difficulty: 1
  numbers:
    a: 2..9
    b: 3..12
    c: 4..10
    m: 5..9
    g: 4*m-a-b-c
  where: 0 < g < 14
  text: Work out the mean of <<a>>, <<b>>, <<c>> and <<g>>.
  answer: m
  wrong:
    - answer: 4*m
      misconception: Stops at the total
  hint: Imagine sharing the total equally.
  solution: |
    The total is $<<a>> + <<b>> + <<c>> + <<g>> = <<4*m>>$. There are 4 numbers, so the mean is
    $<<4*m>> \div 4 = <<m>>$.

- id: mean-with-zero
  title: A mean that includes zero
  skills: [mean]
  difficulty: 2
  numbers:
    a: 1..6
    b: 2..7
    c: 1..5
    g: 2..6
    k: a+b+c+g
  text: |
    A team scored these numbers of goals in five matches. Work out the mean number of goals per
    match.

    <<a>>, <<b>>, 0, <<c>>, <<g>>
  answer: k/5
  show: decimal
  wrong:
    - answer: k/4
      misconception: Does not count the zero
  hint: A match with no goals is still a match. A mean need not be a whole number.
  solution: |
    The total is <<k>> goals in 5 matches. The mean is $<<k>> \div 5 = <<k/5:decimal>>$.

- id: mean-to-total
  title: The total from the mean
  skills: [mean]
  difficulty: 2
  numbers:
    n: 4..9
    m: 12..25
  text: The mean mass of <<n>> suitcases is <<m>> kg. What is their total mass?
  answer: n*m
  unit: kg
  wrong:
    - answer: m/n
      misconception: Divides instead of multiplying
  hint: The total would be the same if every suitcase had the mean mass.
  solution: Total = mean × number of values $= <<m>> \times <<n>> = <<n*m>>$ kg.

- id: mean-missing-score
  title: The score that is needed
  skills: [mean]
  difficulty: 3
  numbers:
    m: 12..16
    a: 9..15
    b: 10..18
    c: 11..17
    g: 4*m-a-b-c
  where: 8 < g < 21 and g != m
  text: |
    Zara scored <<a>>, <<b>> and <<c>> in three quizzes. What must she score in the fourth to make
    her mean exactly <<m>>?
  answer: g
  wrong:
    - answer: m
      misconception: Thinks the last score must equal the mean
  hint: What total does she need from all four quizzes?
  solution: |
    She needs a total of $4 \times <<m>> = <<4*m>>$. She has <<a+b+c>> so far, so she needs
    $<<4*m>> - <<a+b+c>> = <<g>>$.

- id: mean-after-leaving
  title: A mean after someone leaves
  skills: [mean]
  difficulty: 4
  numbers:
    n: 5..8
    m: 18..26
    k: 1..3
  text: |
    The mean age of <<n>> people in a room is <<m>>. One person leaves, and the mean age of the
    others is <<m-k>>. How old is the person who left?
  answer: m+(n-1)*k
  wrong:
    - answer: m+n*k
      misconception: Uses the same number of people for both totals
  hint: Compare the total of the ages before and after.
  solution: |
    Before, the ages total $<<n>> \times <<m>> = <<n*m>>$. After, they total
    $<<n-1>> \times <<m-k>> = <<(n-1)*(m-k)>>$. The person who left is the difference,
    <<m+(n-1)*k>>.

- id: mean-of-two-groups
  title: The mean of two groups together
  skills: [mean]
  difficulty: 5
  numbers:
    p, q: [[10, 20], [10, 30], [20, 30], [10, 15]]
    a: 50..65
    g: [5, 6, 8, 10, 12, 15]
    m: a+q*g/(p+q)
  where: mod(q*g, p+q) = 0
  text: |
    A group of <<p>> students has a mean mark of <<a>>. Another group of <<q>> students has a mean
    mark of <<a+g>>. Work out the mean mark of all <<p+q>> students.
  answer: m
  wrong:
    - answer: a+g/2
      misconception: Takes the mean of the two means
  hint: The groups are different sizes. Find the total marks of each.
  solution: |
    The totals are $<<p>> \times <<a>> = <<p*a>>$ and $<<q>> \times <<a+g>> = <<q*(a+g)>>$. The
    mean is $<<(p+q)*m>> \div <<p+q>> = <<m>>$.

- id: frequency-mode
  title: The mode from a table
  skills: [frequency_table_averages]
  difficulty: 1
  numbers:
    a: 5..14
    b: 5..14
    c: 5..14
    g: 5..14
    k: max(a, b, c, g)
    m: if(a = k, 1, if(b = k, 2, if(c = k, 3, 4)))
  where: a != b and a != c and a != g and b != c and b != g and c != g
  text: |
    The table shows the number of people in each car that passed a school. What is the mode of the
    number of people?
  diagram:
    kind: table
    rows: People | 1 | 2 | 3 | 4; Frequency | <<a>> | <<b>> | <<c>> | <<g>>
  answer: m
  wrong:
    - answer: k
      misconception: Gives the highest frequency
  hint: Which number of people was seen most often?
  solution: |
    The highest frequency is <<k>>. It belongs to the value <<m>>, so the mode is <<m>>.

- id: frequency-range
  title: The range from a table
  skills: [frequency_table_averages]
  difficulty: 2
  numbers:
    m: [2, 3, 5, 10]
    a: 2..5
    b: 11..14
    c: 6..8
    g: 1..3
  text: The table shows the scores in a game. Work out the range of the scores.
  diagram:
    kind: table
    rows: Score | <<m>> | <<2*m>> | <<3*m>> | <<4*m>> | <<5*m>>; Frequency | <<a>> | <<b>> | <<c>> | <<g>> | 0
  answer: 3*m
  wrong:
    - answer: b
      misconception: Finds the range of the frequencies
    - answer: 4*m
      misconception: Includes a value whose frequency is zero
  hint: What are the highest and lowest scores that someone really got?
  solution: |
    Nobody scored <<5*m>>. The highest score is <<4*m>> and the lowest is <<m>>, so the range is
    $<<4*m>> - <<m>> = <<3*m>>$.

- id: frequency-total
  title: The total from a table
  skills: [frequency_table_averages]
  difficulty: 2
  numbers:
    a: 2..6
    b: 4..9
    c: 3..7
    g: 2..4
  text: |
    The table shows the goals that a team scored in each match. How many goals did it score
    altogether?
  diagram:
    kind: table
    rows: Goals | 0 | 1 | 2 | 3; Matches | <<a>> | <<b>> | <<c>> | <<g>>
  answer: b+2*c+3*g
  wrong:
    - answer: a+b+c+g
      misconception: Adds the frequencies
    - answer: a+b+2*c+3*g
      misconception: Multiplies by zero incorrectly
  hint: Work out the goals for each column.
  solution: |
    Multiply and add:
    $0 \times <<a>> + 1 \times <<b>> + 2 \times <<c>> + 3 \times <<g>> = <<b+2*c+3*g>>$ goals.

- id: frequency-mean
  title: The mean from a table
  skills: [frequency_table_averages]
  difficulty: 3
  calculator: yes
  numbers:
    a: 3..8
    b: 5..10
    c: 3..7
    g: 25-a-b-c
    k: a+2*b+3*c+4*g
  where: 0 < g < 9
  text: |
    The table shows the number of children in some families. Work out the mean number of children
    per family.
  diagram:
    kind: table
    rows: Children | 1 | 2 | 3 | 4; Families | <<a>> | <<b>> | <<c>> | <<g>>
  answer: k/25
  show: decimal
  wrong:
    - answer: k/4
      misconception: Divides by the number of columns
    - answer: 25/4
      misconception: Finds the mean of the frequencies
  hint: Find the total number of children and the total number of families.
  solution: |
    There are $1 \times <<a>> + 2 \times <<b>> + 3 \times <<c>> + 4 \times <<g>> = <<k>>$ children
    in 25 families. The mean is $<<k>> \div 25 = <<k/25:decimal>>$.

- id: frequency-median
  title: The median from a table
  skills: [frequency_table_averages]
  difficulty: 4
  numbers:
    a: 2..12
    b: 2..12
    c: 2..6
    g: 2..12
    k: 2..12
    n: a+b+c+g+k
    p: (n+1)/2
    m: if(p <= a+b, 2, 4)
  where:
    - mod(n, 2) = 1
    - a < p
    - p <= a+b+c+g
    - p <= a+b or p > a+b+c
  text: The table shows the star ratings given to a film. Find the median rating.
  diagram:
    kind: table
    rows: Stars | 1 | 2 | 3 | 4 | 5; Frequency | <<a>> | <<b>> | <<c>> | <<g>> | <<k>>
  answer: m
  wrong:
    - answer: 3
      misconception: Takes the middle column
    - answer: p
      misconception: Gives the position of the median
  hint: How many ratings are there? Count along the frequencies to the middle one.
  solution: |
    There are <<n>> ratings, so the middle one is in position <<p>>. The running totals are <<a>>,
    <<a+b>>, <<a+b+c>>, <<a+b+c+g>> and <<n>>. Position <<p>> falls among the ratings of <<m>>
    stars.

- id: frequency-missing
  title: A missing frequency
  skills: [frequency_table_averages]
  difficulty: 5
  numbers:
    a: 2..7
    b: 4..9
    g: 1..3
    c: 2*a+b-2*g
  where: c > 1
  text: |
    The table shows how many books some students read last month. The mean is exactly 2. Work out
    the missing frequency.
  diagram:
    kind: table
    rows: Books | 0 | 1 | 2 | 3 | 4; Students | <<a>> | <<b>> | 6 | ? | <<g>>
  answer: c
  hint: The amounts below the mean must balance the amounts above it.
  solution: |
    Below the mean, students are short by $2 \times <<a>> + 1 \times <<b>> = <<2*a+b>>$ books.
    Those who read 4 are over by $2 \times <<g>> = <<2*g>>$. Each student who read 3 is over by 1,
    so there are $<<2*a+b>> - <<2*g>> = <<c>>$ of them.

- id: grouped-midpoint
  title: The midpoint of a class
  skills: [grouped_averages]
  difficulty: 1
  numbers:
    a: 120..170 step 10
    k: [5, 10, 20, 30]
  text: |
    A table of heights has the class $<<a>> < h \le <<a+k>>$. What single value stands for this
    class when you estimate the mean?
  answer: a+k/2
  show: decimal
  wrong:
    - answer: k
      misconception: Gives the class width
    - answer: a+k
      misconception: Uses the top of the class
  hint: You need a value that is typical of the whole class.
  solution: 'Use the midpoint: $(<<a>> + <<a+k>>) \div 2 = <<a+k/2:decimal>>$.'

- id: grouped-modal-class
  title: The modal class
  skills: [grouped_averages]
  difficulty: 2
  numbers:
    a: 3..16
    b: 3..16
    c: 3..16
    g: 3..16
    k: max(a, b, c, g)
  where: a != b and a != c and a != g and b != c and b != g and c != g
  text: The table shows the masses of some parcels. Which is the modal class?
  diagram:
    kind: table
    rows: Mass, $m$ (kg) | Frequency; $0 < m \le 2$ | <<a>>; $2 < m \le 4$ | <<b>>; $4 < m \le 6$ | <<c>>; $6 < m \le 8$ | <<g>>
  choices:
    - text: $0 < m \le 2$
      right: a = k
    - text: $2 < m \le 4$
      right: b = k
    - text: $4 < m \le 6$
      right: c = k
    - text: $6 < m \le 8$
      right: g = k
  shuffle: no
  hint: '"Modal" comes from the word "mode".'
  solution: The modal class is the one with the highest frequency, which is <<k>>.

- id: grouped-estimate-mean
  title: Estimate the mean
  skills: [grouped_averages]
  difficulty: 3
  calculator: yes
  numbers:
    a: 2..6
    b: 5..9
    c: 3..7
    g: 20-a-b-c
    k: 5*a+15*b+25*c+35*g
  where: 0 < g < 7
  text: |
    The table shows some journey times. Use midpoints to work out an estimate of the mean time.
  diagram:
    kind: table
    rows: Time, $t$ (minutes) | Frequency; $0 < t \le 10$ | <<a>>; $10 < t \le 20$ | <<b>>; $20 < t \le 30$ | <<c>>; $30 < t \le 40$ | <<g>>
  answer: k/20
  unit: minutes
  show: decimal
  wrong:
    - answer: k/4
      misconception: Divides by the number of classes
    - answer: k/20+5
      misconception: Uses the top of each class
  hint: Multiply each midpoint by its frequency.
  solution: |
    The total is about
    $5 \times <<a>> + 15 \times <<b>> + 25 \times <<c>> + 35 \times <<g>> = <<k>>$ minutes. There
    are 20 journeys, so the mean is about $<<k>> \div 20 = <<k/20:decimal>>$ minutes.

- id: grouped-median-class
  title: The class that contains the median
  skills: [grouped_averages]
  difficulty: 3
  numbers:
    a: 9..15
    b: 3..8
    c: 3..8
    g: 4..16
    n: a+b+c+g
    p: (n+1)/2
    m: if(p <= a+b, 5, 10)
  where:
    - mod(n, 2) = 1
    - a < p
    - p <= a+b+c
  text: |
    The table shows the heights of some plants. The median is in one of the classes. Write the two
    ends of that class.
  diagram:
    kind: table
    rows: Height, $h$ (cm) | Frequency; $0 < h \le 5$ | <<a>>; $5 < h \le 10$ | <<b>>; $10 < h \le 15$ | <<c>>; $15 < h \le 20$ | <<g>>
  parts:
    - before: 'Lower end:'
      answer: m
      unit: cm
    - before: 'Upper end:'
      answer: m+5
      unit: cm
  hint: |
    Find the position of the middle plant, then keep a running total of the frequencies.
  solution: |
    There are <<n>> plants, so the median is in position <<p>>. The running totals are <<a>>,
    <<a+b>>, <<a+b+c>> and <<n>>. So the median is in $<<m>> < h \le <<m+5>>$.

- id: grouped-greatest-mean
  title: The greatest possible mean
  skills: [grouped_averages]
  difficulty: 4
  numbers:
    a: 1..4
    b: 2..6
    c: 10-a-b
    k: 20*a+40*b+60*c
  where: c > 0
  text: |
    The table shows how long some phone calls lasted. The exact times are not known. What is the
    greatest possible value of their mean?
  diagram:
    kind: table
    rows: Time, $t$ (seconds) | Frequency; $0 < t \le 20$ | <<a>>; $20 < t \le 40$ | <<b>>; $40 < t \le 60$ | <<c>>
  answer: k/10
  unit: seconds
  wrong:
    - answer: k/10-10
      misconception: Uses the midpoints
    - answer: 60
      misconception: Gives the greatest possible time
  hint: How long could each call in a class have been, at most?
  solution: |
    The mean is greatest if every call is at the top of its class. The total is then
    $20 \times <<a>> + 40 \times <<b>> + 60 \times <<c>> = <<k>>$ seconds, and the mean is
    $<<k>> \div 10 = <<k/10>>$ seconds.

- id: grouped-missing-frequency
  title: A missing frequency with unequal classes
  skills: [grouped_averages]
  difficulty: 5
  calculator: yes
  numbers:
    a: 2..12
    b: 3..12
    c: (15*a+5*b)/10
  where: mod(3*a+b, 2) = 0
  text: |
    The table shows the distances that some people travel to work. Using midpoints, the estimate
    of the mean is exactly 20 km. Work out the missing frequency.
  diagram:
    kind: table
    rows: Distance, $d$ (km) | Frequency; $0 < d \le 10$ | <<a>>; $10 < d \le 20$ | <<b>>; $20 < d \le 40$ | ?
  answer: c
  hint: Find each midpoint. The distances below the mean must balance those above it.
  solution: |
    The midpoints are 5, 15 and 30. The first two classes are below the mean by
    $15 \times <<a>> + 5 \times <<b>> = <<10*c>>$ km in total. Each person in the last class is 10
    km above it, so there are $<<10*c>> \div 10 = <<c>>$ of them.
