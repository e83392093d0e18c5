- id: rounding-nearest-hundred
  title: To the nearest hundred
  skills: [rounding]
  difficulty: 1
  numbers:
    a: 12..88
    b: 11..89 except 50
    n: 100*a + b
  text: Round $<<n>>$ to the nearest hundred.
  answer: 100*round(n/100)
  form: whole-number
  wrong:
    - answer: 100*(2*a + 1 - round(n/100))
      misconception: Rounds in the wrong direction
    - answer: 10*round(n/10)
      misconception: Rounds to the nearest ten
  hint: Which two multiples of $100$ is the number between?
  solution: |
    $<<n>>$ is between $<<100*a>>$ and $<<100*a+100>>$. Halfway is $<<100*a+50>>$, so it is nearer
    to $<<100*round(n/100)>>$.

- id: rounding-one-decimal-place
  title: To one decimal place
  skills: [rounding]
  difficulty: 2
  numbers:
    a: 2.1..19.8 step 0.1
    b: 2..8
    c: 1..9
    v: a + b/100 + c/1000
  where: mod(10*a, 10) != 9 and mod(10*a, 10) != 0
  text: Round $<<v>>$ to 1 decimal place.
  answer: v
  decimal_places: 1
  wrong:
    - answer: 2*a + 0.1 - round(10*v)/10
      misconception: Rounds in the wrong direction
  hint: The second decimal digit decides which way to round.
  solution: |
    $<<v>>$ is between $<<a>>$ and $<<a+0.1>>$. The second decimal digit is $<<b>>$, and only $5$
    or more rounds up. The answer is $<<round(10*v)/10>>$.

- id: rounding-nearest-penny
  title: To the nearest penny
  skills: [rounding]
  difficulty: 3
  numbers:
    a: 3..28
    b: 11..88
    c: 511..989
    v: a + b/100 + c/100000
  where: mod(c, 10) != 0
  text: |
    Some friends share a bill. A calculator shows each share, in pounds, as $<<v:decimal>>$. Round
    this to the nearest penny.
  answer: round(100*v)/100
  unit: £
  form: money
  show: decimal
  wrong:
    - answer: a + b/100
      misconception: Cuts the digits off instead of rounding
  hint: Pence are hundredths of a pound.
  solution: |
    Keep two decimal places. The third decimal digit is $<<floor(c/100)>>$, so round up to
    £<<a+(b+1)/100>>.

- id: rounding-spot-the-numbers
  title: Which numbers round to this?
  skills: [rounding]
  difficulty: 3
  numbers:
    a: 3..18
  text: Tick every number that gives $<<a>>$ when it is rounded to the nearest whole number.
  kind: multiple
  choices:
    - text: $<<a-1>>.5$
      right: yes
    - text: $<<a>>.49$
      right: yes
    - text: $<<a>>.099$
      right: yes
    - text: $<<a>>.5$
      misconception: Rounds a half down
    - text: $<<a-1>>.48$
      misconception: Rounds in stages
  hint: Look only at the first digit after the point.
  solution: |
    A first decimal digit of $5$ or more rounds up. So $<<a-1>>.5$, $<<a>>.099$ and $<<a>>.49$ all
    give $<<a>>$. But $<<a>>.5$ gives $<<a+1>>$, and $<<a-1>>.48$ gives $<<a-1>>$.

- id: rounding-with-a-carry
  title: Rounding up a nine
  skills: [rounding]
  difficulty: 4
  numbers:
    a: 1..24
    b: 1..7
    c: 5..9
    d: 1..9
    v: a + b/10 + 9/100 + c/1000 + d/10000
  text: Round $<<v:decimal>>$ to 2 decimal places.
  answer: v
  decimal_places: 2
  show: decimal
  wrong:
    - answer: a + b/10 + 9/100
      misconception: Cuts the digits off instead of rounding
    - answer: a + b/10
      misconception: Does not carry into the tenths
  hint: What is one hundredth more than $<<a>>.<<b>>9$?
  solution: |
    The third decimal digit is $<<c>>$, so round $<<a>>.<<b>>9$ up to $<<a>>.<<b+1>>0$. Keep the
    zero to show 2 decimal places.

- id: rounding-two-clues
  title: A number from two roundings
  skills: [rounding]
  difficulty: 5
  numbers:
    a: 12..78
  text: |
    The number of people at a match is $<<100*a>>$ to the nearest hundred. It is $<<100*a+50>>$ to
    the nearest ten. What are the smallest and the largest possible numbers of people?
  parts:
    - text: Smallest
      answer: 100*a + 45
      wrong:
        - answer: 100*a - 50
          misconception: Uses only the first clue
    - text: Largest
      answer: 100*a + 49
      wrong:
        - answer: 100*a + 54
          misconception: Uses only the second clue
        - answer: 100*a + 50
          misconception: Rounds a half down
  hint: List the whole numbers that fit the second clue. Which of them also fit the first?
  solution: |
    The second clue allows $<<100*a+45>>$ to $<<100*a+54>>$. From $<<100*a+50>>$ upwards, the
    nearest hundred is $<<100*a+100>>$. So the number is from $<<100*a+45>>$ to $<<100*a+49>>$.

- id: decimals-add
  title: Adding decimals
  skills: [decimal_arithmetic]
  difficulty: 1
  numbers:
    a: 2..14
    b: 4..9
    c: 1.51..6.89 step 0.02
  text: Work out $<<a>>.<<b>> + <<c>>$.
  answer: a + b/10 + c
  wrong:
    - answer: a + b/100 + c
      misconception: Adds the tenths to the hundredths
  hint: Line up the decimal points.
  solution: |
    Give both numbers two decimal places and add in columns:
    $<<a>>.<<b>>0 + <<c>> = <<a+b/10+c>>$.

- id: decimals-change
  title: Change from a note
  skills: [decimal_arithmetic]
  difficulty: 2
  numbers:
    a: 1.15..3.95 step 0.1
    k: 3..4
  text: Mia buys $<<k>>$ notebooks at £<<a>> each. How much change does she get from £20?
  answer: 20 - k*a
  unit: £
  form: money
  wrong:
    - answer: k*a
      misconception: Gives the cost and not the change
    - answer: 20 - a
      misconception: Pays for only one notebook
  hint: Find the total cost first.
  solution: |
    The notebooks cost <<k>> × £<<a>> = £<<k*a>>. Take this from £20.00 to get £<<20-k*a>>.

- id: decimals-multiply
  title: Multiplying two decimals
  skills: [decimal_arithmetic]
  difficulty: 3
  numbers:
    a: 12..48
    b: 3..9
  where: mod(a, 10) != 0
  text: Work out $<<a/10:decimal>> \times <<b/10:decimal>>$.
  answer: a*b/100
  show: decimal
  wrong:
    - answer: a*b/10
      misconception: Keeps only one decimal place
  hint: Multiply without the points, then decide where the point belongs.
  solution: |
    $<<a>> \times <<b>> = <<a*b>>$. Each number in the question is $10$ times smaller, so divide
    by $100$ to get $<<a*b/100:decimal>>$.

- id: decimals-share-a-length
  title: Dividing a decimal by a whole number
  skills: [decimal_arithmetic]
  difficulty: 3
  numbers:
    k: [4, 6, 8]
    a: 1.05..2.95 step 0.1
  text: |
    A plank $<<k*a>>$ m long is cut into $<<k>>$ equal pieces. How long is each piece? Give your
    answer as a decimal.
  answer: a
  unit: m
  form: decimal
  wrong:
    - answer: 10*a
      misconception: Puts the decimal point in the wrong column
  hint: Use short division. You can write extra zeros after the last decimal digit.
  solution: |
    Work in hundredths of a metre: $<<100*k*a>> \div <<k>> = <<100*a>>$. So each piece is $<<a>>$
    m long.

- id: decimals-divide-by-a-decimal
  title: Dividing by a decimal
  skills: [decimal_arithmetic]
  difficulty: 4
  numbers:
    b: 3..9
    k: 12..45
  where: mod(b*k, 10) != 0
  text: Work out $<<b*k/10:decimal>> \div <<b/100:decimal>>$.
  answer: 10*k
  form: whole-number
  wrong:
    - answer: k
      misconception: Scales the two numbers by different amounts
    - answer: k/1000
      misconception: Thinks that dividing always gives a smaller answer
  hint: Multiply both numbers by the same power of $10$, to make the divisor whole.
  solution: |
    Multiply both numbers by $100$. The answer does not change:
    $<<10*b*k>> \div <<b>> = <<10*k>>$.

- id: decimals-price-of-pears
  title: A price from a total
  skills: [decimal_arithmetic]
  difficulty: 5
  numbers:
    a: [0.4, 0.6, 0.8]
    p: 1.5..3.5 step 0.5
    b: [1.2, 1.4, 1.6]
    r: 1.8..3.4 step 0.1
  where: p != r
  text: |
    Leo buys $<<a>>$ kg of plums at £<<p>> per kilogram, and $<<b>>$ kg of pears. He pays
    £<<a*p+b*r>> altogether. What is the price of one kilogram of pears?
  answer: r
  unit: £
  form: money
  wrong:
    - answer: b*r
      misconception: Gives the cost of all the pears
  hint: Take the cost of the plums from the total first.
  solution: |
    The plums cost $<<a>> \times <<p>> = <<a*p>>$ pounds, which leaves £<<b*r>> for the pears.
    $<<b*r>> \div <<b>> = <<10*b*r>> \div <<10*b>> = <<r>>$, so one kilogram costs £<<r>>.

- id: figures-one
  title: One significant figure
  skills: [significant_figures]
  difficulty: 1
  numbers:
    a: 2..8
    b: 1..9
    c: 11..99
    n: 1000*a + 100*b + c
  text: Round $<<n>>$ to 1 significant figure.
  answer: n
  significant_figures: 1
  wrong:
    - answer: round(n/1000)
      misconception: Leaves out the zeros that keep the size
    - answer: 1000*(2*a + 1 - round(n/1000))
      misconception: Rounds in the wrong direction
  hint: Find the column of the first digit, and round to that column.
  solution: |
    The first significant figure is in the thousands column. The next digit is $<<b>>$, and only
    $5$ or more rounds up. The answer is $<<1000*round(n/1000)>>$.

- id: figures-crowd
  title: A crowd in a headline
  skills: [significant_figures]
  difficulty: 2
  numbers:
    a: 21..78
    b: 1..9
    c: 11..99
    n: 1000*a + 100*b + c
  text: |
    There were $<<n>>$ people at a festival. A newspaper gives this number to 2 significant
    figures. What number does it print?
  answer: n
  significant_figures: 2
  wrong:
    - answer: round(n/1000)
      misconception: Leaves out the zeros that keep the size
    - answer: 1000*(2*a + 1 - round(n/1000))
      misconception: Rounds in the wrong direction
  hint: Which column holds the second significant figure?
  solution: |
    The second significant figure is in the thousands column, so round to the nearest thousand.
    The hundreds digit is $<<b>>$, so the answer is $<<1000*round(n/1000)>>$.

- id: figures-small-decimal
  title: Significant figures in a small decimal
  skills: [significant_figures]
  difficulty: 3
  numbers:
    a: 12..88
    b: 51..99
    k: [1000000, 100000]
    v: (100*a + b)/k
  where: mod(b, 10) != 0 and mod(a, 10) != 9
  text: Round $<<v:decimal>>$ to 2 significant figures.
  answer: v
  significant_figures: 2
  show: decimal
  wrong:
    - answer: 100*a/k
      misconception: Cuts the digits off instead of rounding
    - answer: round(100*v)/100
      misconception: Rounds to 2 decimal places
  hint: Zeros at the start of a decimal are not significant.
  solution: |
    The first significant figure is the $<<floor(a/10)>>$ and the second is the $<<mod(a,10)>>$
    after it. The next digit is $<<floor(b/10)>>$, so round up to $<<100*(a+1)/k:decimal>>$.

- id: figures-count
  title: Counting significant figures
  skills: [significant_figures]
  difficulty: 3
  numbers:
    a: 1..9
    b: 1..9
    k, m: [[10000, 3], [1000000, 5], [100000, 4]]
    n: a*10^(m - 1) + b
  text: How many significant figures does $<<n/(10*k):decimal>>$ have?
  answer: m
  form: whole-number
  wrong:
    - answer: 2
      misconception: Does not count zeros between other digits
    - answer: m + 2
      misconception: Counts the zeros at the start of the decimal
  hint: Where does the counting start? Decide which zeros count.
  solution: |
    Start at the first digit that is not zero. From there every digit counts, including zeros. The
    digits are $<<n>>$, so there are $<<m>>$ significant figures.

- id: figures-final-zero
  title: A significant zero
  skills: [significant_figures]
  difficulty: 4
  numbers:
    a: 1..9
    b: 1..7
    c: 5..9
    v: a/100 + b/1000 + 9/10000 + c/100000
  text: Round $<<v:decimal>>$ to 3 significant figures.
  answer: v
  significant_figures: 3
  show: decimal
  wrong:
    - answer: v - c/100000
      misconception: Cuts the digits off instead of rounding
  hint: Your answer must show three significant figures, even if rounding up causes a carry.
  solution: |
    The first three significant figures are $<<a>><<b>>9$. The next digit is $<<c>>$, so they
    round up to $<<a>><<b+1>>0$. The answer is $0.0<<a>><<b+1>>0$, and its last zero must be
    written.

- id: figures-smallest-number
  title: The smallest number that rounds up
  skills: [significant_figures]
  difficulty: 5
  numbers:
    k: [1000, 10000, 100000]
    m: 1..2
  where: k >= 10^(m + 2)
  text: |
    What is the smallest whole number that gives $<<k>>$ when it is rounded to <<m+1>> significant
    figures?
  answer: k - 5*k/10^(m + 2)
  form: whole-number
  wrong:
    - answer: k - 5*k/10^(m + 1)
      misconception: Counts the figures from the first digit of the rounded number
  hint: |
    The number has one digit fewer than $<<k>>$. In which column is its last significant figure?
  solution: |
    Just below $<<k>>$, rounding to <<m+1>> significant figures goes in steps of $<<k/10^(m+1)>>$.
    The step below is $<<k-k/10^(m+1)>>$. Numbers round up from halfway, which is
    $<<k-5*k/10^(m+2)>>$.

- id: estimate-a-product
  title: Estimating a product
  skills: [estimation]
  difficulty: 1
  numbers:
    a: 3..9
    b: 2..8
    j: [-2, -1, 1, 2]
    k: [-2, -1, 1, 3]
  text: Estimate $<<10*a+j>> \times <<10*b+k>>$ by rounding each number to 1 significant figure.
  answer: 100*a*b
  form: whole-number
  wrong:
    - answer: (10*a + j)*(10*b + k)
      misconception: Works out the exact answer
    - answer: 10*a*b
      misconception: Loses a zero
  hint: Round first, then multiply.
  solution: |
    The numbers round to $<<10*a>>$ and $<<10*b>>$. The estimate is
    $<<10*a>> \times <<10*b>> = <<100*a*b>>$.

- id: estimate-ticket-sales
  title: Estimating takings
  skills: [estimation]
  difficulty: 2
  numbers:
    a: 2..7
    j: -18..23 except 0
    b: 4..9
    k: [-0.15, -0.05, 0.15, 0.25]
  text: |
    A theatre sells $<<100*a+j>>$ tickets at £<<b+k>> each. Estimate how much money it takes, by
    rounding each number to 1 significant figure.
  answer: 100*a*b
  form: whole-number
  unit: £
  wrong:
    - answer: (100*a + j)*(b + k)
      misconception: Works out the exact answer
  hint: Round the number of tickets and the price before you multiply.
  solution: |
    About $<<100*a>>$ tickets at about £<<b>> each make $<<100*a>> \times <<b>> = <<100*a*b>>$
    pounds.

- id: estimate-a-fraction
  title: Estimating a quotient
  skills: [estimation]
  difficulty: 3
  numbers:
    a: [4, 6, 8]
    j: -19..24 except 0
    b: [3, 5, 7, 9]
    k: [-0.23, -0.12, 0.14, 0.31]
    c: [20, 40]
    m: [-1.3, -0.6, 1.2]
  text: |
    Estimate the value of this by rounding each number to 1 significant figure.
    $$\frac{<<100*a+j>>}{<<c+m>>} \times <<b+k>>$$
  answer: 100*a*b/c
  form: whole-number
  wrong:
    - answer: 10*a*b/c
      misconception: Loses a zero
  hint: Rewrite the whole calculation with rounded numbers first.
  solution: |
    With rounded numbers it is
    $\frac{<<100*a>>}{<<c>>} \times <<b>> = <<100*a/c>> \times <<b>> = <<100*a*b/c>>$.

- id: estimate-too-high-or-low
  title: Overestimate or underestimate?
  skills: [estimation]
  difficulty: 3
  numbers:
    a: [400, 600, 800]
    j: 12..38
    b: [20, 40, 50]
    k: 1.2..3.8 step 0.2
  text: |
    Zara estimates $<<a+j>> \div <<b-k>>$ by working out $<<a>> \div <<b>>$. Without working out
    the exact answer, what can you say about her estimate?
  choices:
    - text: It is too low, because both changes make the answer smaller.
      right: yes
    - text: It is too high, because both changes make the answer larger.
      misconception: Reverses the effect of both changes
    - text: It is too high, because one number was rounded up.
      misconception: Thinks that a larger divisor gives a larger answer
    - text: You cannot tell, because the two changes work against each other.
      misconception: Treats a divisor like a factor
  hint: What happens to a share when there is less to share out? What if there are more people?
  solution: |
    $<<a+j>>$ was rounded down, which makes the answer smaller. The divisor $<<b-k>>$ was rounded
    up, and dividing by more also makes it smaller. So the estimate is too low.

- id: estimate-small-divisor
  title: Dividing by a number below 1
  skills: [estimation]
  difficulty: 4
  numbers:
    a: 2..8
    j: [-1.4, -0.8, 1.3, 2.1]
    b: 3..9
    k: [-0.17, 0.08, 0.26]
    c: [0.2, 0.5]
    m: [-0.013, -0.006, 0.014]
  text: |
    Estimate the value of this by rounding each number to 1 significant figure.
    $$\frac{<<10*a+j>> \times <<b+k>>}{<<c+m>>}$$
  answer: 10*a*b/c
  form: whole-number
  wrong:
    - answer: 10*a*b*c
      misconception: Multiplies by the decimal instead of dividing
    - answer: a*b/c
      misconception: Loses a zero
  hint: The bottom does not round to $0$ or $1$. How many times does it go into one whole?
  solution: |
    The top is about $<<10*a>> \times <<b>> = <<10*a*b>>$ and the bottom is about $<<c>>$.
    Dividing by $<<c>>$ is the same as multiplying by $<<1/c>>$, so the estimate is
    $<<10*a*b/c>>$.

- id: estimate-filling-bottles
  title: Estimating in two steps
  skills: [estimation]
  difficulty: 5
  numbers:
    a: [3, 6, 9]
    j: -180..240 step 20
    c: [0.2, 0.3, 0.5]
    m: [-0.015, 0.025]
    b: [20, 50]
    k: [-2, -1, 2]
  where: j != 0
  text: |
    A tank holds $<<1000*a+j>>$ litres of juice. A machine fills $<<b+k>>$ bottles a minute from
    it, and each bottle holds $<<c+m>>$ litres. Estimate how many minutes it takes to empty the
    tank, by rounding each of these numbers to 1 significant figure.
  answer: 1000*a/(b*c)
  form: whole-number
  wrong:
    - answer: 1000*a/c
      misconception: Stops at the number of bottles
    - answer: 1000*a*c/b
      misconception: Multiplies by the size of a bottle
  hint: About how many litres leave the tank each minute?
  solution: |
    Each minute uses about $<<b>> \times <<c>> = <<b*c>>$ litres. So it takes about
    $<<1000*a>> \div <<b*c>> = <<1000*a/(b*c)>>$ minutes.

- id: error-lower-bound
  title: A lower bound
  skills: [error_intervals]
  difficulty: 1
  numbers:
    a: 12..48
  text: |
    A pencil case is $<<a>>$ cm long, to the nearest centimetre. What is the lower bound of its
    length?
  answer: a - 0.5
  unit: cm
  show: decimal
  wrong:
    - answer: a - 1
      misconception: Takes off a whole unit
    - answer: a - 0.4
      misconception: Stops short of the halfway value
  hint: What is the smallest length that would round up to this?
  solution: |
    The length can be out by half a centimetre. The lower bound is
    $<<a>> - 0.5 = <<a-0.5:decimal>>$ cm.

- id: error-upper-bound
  title: An upper bound
  skills: [error_intervals]
  difficulty: 2
  numbers:
    u: [10, 20, 50, 100]
    k: 6..19
  text: |
    A parcel has a mass of $<<u*k>>$ g, to the nearest $<<u>>$ g. What is the upper bound of its
    mass?
  answer: u*k + u/2
  unit: g
  wrong:
    - answer: u*k + u
      misconception: Adds a whole unit
    - answer: u*k + u/2 - 1
      misconception: Treats the mass as a whole number
  hint: Go halfway to the next value that the mass could be rounded to.
  solution: |
    Half of $<<u>>$ g is $<<u/2>>$ g. The upper bound is $<<u*k>> + <<u/2>> = <<u*k+u/2>>$ g.

- id: error-interval-decimal
  title: Writing an error interval
  skills: [error_intervals]
  difficulty: 3
  numbers:
    a: 2.1..19.9 step 0.1
  where: mod(10*a, 10) != 0
  text: |
    A number $x$ is $<<a>>$ when rounded to 1 decimal place. Write the error interval for $x$,
    using inequality signs.
  kind: interval
  letters: x
  answer: '[a - 0.05, a + 0.05)'
  wrong:
    - answer: '[a - 0.05, a + 0.05]'
      misconception: Includes the upper bound
    - answer: '[a - 0.5, a + 0.5)'
      misconception: Uses half of the wrong unit
    - answer: '[a - 0.05, a + 0.04]'
      misconception: Stops short of the upper bound
  hint: Find half of the rounding unit. Then decide which end is included.
  solution: |
    Half of $0.1$ is $0.05$. The lower bound rounds up to $<<a>>$, but the upper bound does not
    round down to it. So $<<a-0.05>> \le x < <<a+0.05>>$.

- id: error-interval-truncated
  title: A truncated number
  skills: [error_intervals]
  difficulty: 4
  numbers:
    a: 1.11..9.88 step 0.01
  where: mod(100*a, 10) != 0
  text: |
    A display truncates numbers to 2 decimal places. It shows a number $x$ as $<<a>>$. Write the
    error interval for $x$, using inequality signs.
  kind: interval
  letters: x
  answer: '[a, a + 0.01)'
  wrong:
    - answer: '[a - 0.005, a + 0.005)'
      misconception: Treats truncating as rounding
    - answer: '[a, a + 0.01]'
      misconception: Includes the upper bound
  hint: Truncating cuts digits off. It never rounds up.
  solution: |
    Every number that starts with $<<a>>$ is shown this way, whatever digits follow. So
    $<<a>> \le x < <<a+0.01>>$.

- id: error-interval-significant-figures
  title: Bounds from significant figures
  skills: [error_intervals]
  difficulty: 4
  numbers:
    a: 2..9
    k: [100, 1000]
  text: A distance is $<<10*a*k>>$ m, correct to 2 significant figures. Find its bounds.
  parts:
    - text: Lower bound
      answer: 10*a*k - k/2
      unit: m
      wrong:
        - answer: 10*a*k - 5*k
          misconception: Does not count the zero as a significant figure
    - text: Upper bound
      answer: 10*a*k + k/2
      unit: m
      wrong:
        - answer: 10*a*k + 5*k
          misconception: Does not count the zero as a significant figure
  hint: The second significant figure is a zero. Which column is it in?
  solution: |
    The second significant figure is in the column worth $<<k>>$, so the distance can be out by
    $<<k/2>>$ m. The bounds are $<<10*a*k-k/2>>$ m and $<<10*a*k+k/2>>$ m.

- id: error-interval-two-facts
  title: Combining two error intervals
  skills: [error_intervals]
  difficulty: 5
  numbers:
    a: 3..19
    b: 1..8
  text: |
    A number $x$ gives $<<a>>.<<b>>$ when it is truncated to 1 decimal place. It gives
    $<<a>>.<<b+1>>$ when it is rounded to 1 decimal place. Write the error interval for $x$, using
    inequality signs.
  kind: interval
  letters: x
  show: decimal
  answer: '[a + b/10 + 0.05, a + b/10 + 0.1)'
  wrong:
    - answer: '[a + b/10, a + b/10 + 0.1)'
      misconception: Uses only the truncation
    - answer: '[a + b/10 + 0.05, a + b/10 + 0.15)'
      misconception: Uses only the rounding
  hint: Write an interval for each fact, and find where they overlap.
  solution: |
    Truncating gives $<<a>>.<<b>> \le x < <<a>>.<<b+1>>$. Rounding gives
    $<<a>>.<<b>>5 \le x < <<a>>.<<b+1>>5$. Both are true when
    $<<a>>.<<b>>5 \le x < <<a>>.<<b+1>>$.

- id: bounds-of-a-sum
  title: The upper bound of a total
  skills: [bounds_calculations]
  difficulty: 1
  numbers:
    a: 21..48
    b: 52..89
  text: |
    Two shelves are $<<a>>$ cm and $<<b>>$ cm long, each to the nearest centimetre. They are put
    end to end. What is the upper bound of their total length?
  answer: a + b + 1
  unit: cm
  wrong:
    - answer: a + b + 0.5
      misconception: Finds the bound after calculating
  hint: Find the upper bound of each length first.
  solution: 'Add the two upper bounds: $<<a>>.5 + <<b>>.5 = <<a+b+1>>$ cm.'

- id: bounds-of-a-product
  title: The lower bound of an area
  skills: [bounds_calculations]
  difficulty: 2
  numbers:
    a: 11..19
    b: 4..9
  calculator: yes
  text: |
    A rectangle measures $<<a>>$ m by $<<b>>$ m, each to the nearest metre. Find the lower bound
    of its area.
  answer: (a - 0.5)*(b - 0.5)
  unit: m²
  show: decimal
  wrong:
    - answer: a*b - 0.5
      misconception: Finds the bound after calculating
    - answer: (a + 0.5)*(b + 0.5)
      misconception: Finds the upper bound
  hint: Which lengths make the smallest rectangle?
  solution: |
    Multiply the two lower bounds: $<<a-1>>.5 \times <<b-1>>.5 = <<(a-0.5)*(b-0.5):decimal>>$ m².

- id: bounds-of-a-difference
  title: The most that could be left
  skills: [bounds_calculations]
  difficulty: 3
  numbers:
    a: 600..950 step 50
    b: 120..380 step 10
  text: |
    A bag holds $<<a>>$ g of rice, to the nearest $50$ g. A cook takes out $<<b>>$ g, to the
    nearest $10$ g. Find the upper bound of the mass of rice that is left.
  answer: a - b + 30
  unit: g
  wrong:
    - answer: a - b + 20
      misconception: Uses both upper bounds in a subtraction
  hint: To leave the most, should the cook take out as much or as little as possible?
  solution: 'Start with the most and take out the least: $<<a+25>> - <<b-5>> = <<a-b+30>>$ g.'

- id: bounds-of-a-quotient
  title: The lower bound of a speed
  skills: [bounds_calculations]
  difficulty: 4
  numbers:
    a: 100..200 step 10
    k: 6..7
    j: 0.1..0.9 step 0.1
    b: round(a/k) + j
  calculator: yes
  text: |
    Asha runs $<<a>>$ m, to the nearest $10$ m, in $<<b>>$ seconds, to 1 decimal place. Her
    average speed is the distance divided by the time. Find its lower bound, to 2 decimal places.
  answer: (a - 5)/(b + 0.05)
  unit: m/s
  decimal_places: 2
  wrong:
    - answer: (a - 5)/(b - 0.05)
      misconception: Uses both lower bounds in a division
    - answer: (a + 5)/(b - 0.05)
      misconception: Finds the upper bound
  hint: Does the slowest run take the longest time or the shortest time?
  solution: |
    Divide the shortest distance by the longest time:
    $<<a-5>> \div <<b+0.05>> \approx <<round(100*(a-5)/(b+0.05))/100:money>>$ m/s.

- id: bounds-safe-load
  title: A safe load
  skills: [bounds_calculations]
  difficulty: 4
  numbers:
    a: 800..1600 step 100
    b: 25..45 step 5
    n: floor((a - 50)/(b + 2.5))
  calculator: yes
  text: |
    A hoist can safely lift $<<a>>$ kg, to the nearest $100$ kg. Each sack has a mass of $<<b>>$
    kg, to the nearest $5$ kg. What is the greatest number of sacks that is certain to be safe?
  answer: n
  form: whole-number
  wrong:
    - answer: floor(a/b)
      misconception: Ignores the bounds
    - answer: floor((a + 50)/(b - 2.5))
      misconception: Takes the best case and not the worst
    - answer: n + 1
      misconception: Rounds up
  hint: Think of the worst case for the hoist and the worst case for the sacks.
  solution: |
    The limit could be only $<<a-50>>$ kg, and each sack could be nearly $<<b+2.5:decimal>>$ kg.
    $<<a-50>> \div <<b+2.5:decimal>> \approx <<round(100*(a-50)/(b+2.5))/100:decimal>>$, so
    $<<n>>$ whole sacks are certain to be safe.

- id: bounds-in-a-formula
  title: Bounds in a formula
  skills: [bounds_calculations]
  difficulty: 5
  numbers:
    a: 21..59
    b: 7.1..9.9 step 0.2
    c: 2.1..4.9 step 0.2
    v: (a + 0.5)/(b - c - 0.1)
  calculator: yes
  text: |
    $a = <<a>>$ to the nearest whole number. $b = <<b>>$ and $c = <<c>>$, each to 1 decimal place.
    Find the upper bound of $\frac{a}{b - c}$, to 2 decimal places.
  answer: v
  decimal_places: 2
  wrong:
    - answer: (a + 0.5)/(b - c)
      misconception: Uses the same bound for both numbers in the subtraction
    - answer: (a + 0.5)/(b - c + 0.1)
      misconception: Makes the denominator as large as possible
  hint: |
    A fraction is largest when its denominator is smallest. How do you make a difference small?
  solution: |
    The smallest denominator is $<<b-0.05>> - <<c+0.05>> = <<b-c-0.1>>$. The largest numerator is
    $<<a>>.5$. Then $<<a>>.5 \div <<b-c-0.1>> \approx <<round(100*v)/100:money>>$.
