- id: place-value-of-a-digit
  title: The value of a digit
  skills: [place_value]
  difficulty: 1
  numbers:
    a: 1..9
    b: 2..9
    c: 1..9
    d: 1..9
    k: [100, 1000]
    n: 100*k*a + 10*k*c + k*b + d
  where: b != a and b != c and b != d
  text: What is the value of the digit $<<b>>$ in the number $<<n>>$? Give your answer in figures.
  answer: b*k
  wrong:
    - answer: b
      misconception: Gives the digit and not its value
    - answer: 10*b*k
      misconception: Counts the columns wrongly
  hint: 'Name the columns from the right: ones, tens, hundreds and so on.'
  solution: |
    Counting from the right, the columns are worth $1$, $10$, $100$, $1000$ and so on. The $<<b>>$
    is in the column worth $<<k>>$, so its value is $<<b>> \times <<k>> = <<b*k>>$.

- id: place-value-words-to-figures
  title: From words to figures
  skills: [place_value]
  difficulty: 2
  numbers:
    a, u: [[2, word two], [3, word three], [6, word six], [7, word seven]]
    b, v: [[40, word forty], [50, word fifty], [90, word ninety]]
    c, w: [[4, word four], [5, word five], [8, word eight]]
  text: 'Write this number in figures: <<u>> million, <<v>> thousand and <<w>>.'
  answer: 1000000*a + 1000*b + c
  wrong:
    - answer: 100000*a + 1000*b + c
      misconception: Leaves out a zero that holds a column
  hint: Millions, thousands and ones each have their own group of three columns.
  solution: |
    Add the three parts: $<<1000000*a>> + <<1000*b>> + <<c>> = <<1000000*a+1000*b+c>>$. Zeros hold
    the empty columns.

- id: place-value-divide-by-power-of-ten
  title: Dividing by 100 or 1000
  skills: [place_value]
  difficulty: 3
  numbers:
    a: 1.2..98.7 step 0.1
    k, j: [[100, 2], [1000, 3]]
  where: mod(10*a, 10) != 0
  text: Work out $<<a>> \div <<k>>$. Give your answer as a decimal.
  answer: a/k
  form: decimal
  wrong:
    - answer: a*k
      misconception: Moves the digits the wrong way
    - answer: 10*a/k
      misconception: Moves the digits one column too few
  hint: Each division by $10$ moves every digit one column to the right.
  solution: |
    Dividing by $<<k>>$ moves every digit $<<j>>$ columns to the right. Fill empty columns with
    zeros: $<<a>> \div <<k>> = <<a/k>>$.

- id: place-value-order-decimals
  title: Ordering decimals
  skills: [place_value]
  difficulty: 3
  numbers:
    a: 2..7
    b: 1..8
  where: b != a
  text: Put these decimals in order, starting with the smallest.
  order:
    - text: $0.<<a>>$
      value: a/10
    - text: $0.<<a>>0<<b>>$
      value: a/10 + b/1000
    - text: $0.<<a>><<b>>$
      value: a/10 + b/100
    - text: $0.0<<a>>9$
      value: a/100 + 9/1000
    - text: $0.<<a+1>>$
      value: (a+1)/10
  hint: A longer decimal is not always larger. Compare the tenths first.
  solution: |
    Give them all three decimal places, then compare them as thousandths: $0.0<<a>>9$,
    $0.<<a>>00$, $0.<<a>>0<<b>>$, $0.<<a>><<b>>0$, $0.<<a+1>>00$.

- id: place-value-read-a-scale
  title: A decimal on a number line
  skills: [place_value]
  difficulty: 4
  numbers:
    a: 1.1..8.8 step 0.1
    k: 1..4
  text: What number is at $A$?
  diagram:
    kind: number-line
    x: a..a+0.1 step 0.02
    numbered: a; a+0.1
    points: a+0.02*k as A
  answer: a + 0.02*k
  wrong:
    - answer: a + 0.01*k
      misconception: Takes each space as one hundredth
  hint: Find the gap between the two labelled numbers, and count the spaces that share it.
  solution: |
    The gap of $0.1$ is ten hundredths. It is split into $5$ spaces, so each is $0.02$. $A$ is at
    $<<a>> + <<k>> \times 0.02 = <<a+0.02*k>>$.

- id: place-value-related-product
  title: Using a known product
  skills: [place_value]
  difficulty: 5
  numbers:
    a: 23..89
    b: 13..79
  where: mod(a, 10) != 0 and mod(b, 10) != 0 and a != b
  text: |
    You are told that $<<a>> \times <<b>> = <<a*b>>$. Use this fact to work out
    $<<a*b/10:decimal>> \div <<b/100:decimal>>$.
  answer: 10*a
  form: whole-number
  wrong:
    - answer: a/1000
      misconception: Thinks that dividing by a smaller number gives a smaller answer
    - answer: a/10
      misconception: Adjusts for only the first number
  hint: Turn the fact into a division. Then see how each of its numbers has been scaled.
  solution: |
    The fact gives $<<a*b>> \div <<b>> = <<a>>$. The first number is now $10$ times smaller, which
    makes the answer $10$ times smaller. The divisor is $100$ times smaller, which makes the
    answer $100$ times larger. So it is $<<a>> \div 10 \times 100 = <<10*a>>$.

- id: written-column-addition
  title: Column addition
  skills: [written_arithmetic]
  difficulty: 1
  numbers:
    a: 1256..4899
    b: 346..989
  where: mod(a, 10) + mod(b, 10) > 10
  text: Work out $<<a>> + <<b>>$.
  answer: a + b
  wrong:
    - answer: a + b - 10
      misconception: Forgets to carry a ten
    - answer: a + 10*b
      misconception: Lines the numbers up on the left
  hint: Line up the ones under the ones, and start from the right.
  solution: |
    The ones make $<<mod(a,10)>> + <<mod(b,10)>> = <<mod(a,10)+mod(b,10)>>$, so write
    $<<mod(a+b,10)>>$ and carry $1$. Carry on to the left in the same way to get $<<a+b>>$.

- id: written-seats-left
  title: Empty seats
  skills: [written_arithmetic]
  difficulty: 2
  numbers:
    a: 2000..6000 step 1000
    c: 1..5
    b: 1117..1889
  where: mod(b, 10) > c
  text: |
    An arena has $<<a+c>>$ seats. At a concert, $<<b>>$ of them are taken. How many seats are
    empty?
  answer: a + c - b
  wrong:
    - answer: a + c + b
      misconception: Adds instead of subtracting
  hint: Subtract in columns, or count up from the smaller number.
  solution: |
    Count up from $<<b>>$: it is $<<2000-b>>$ to $2000$, then $<<a+c-2000>>$ more to $<<a+c>>$. So
    $<<2000-b>> + <<a+c-2000>> = <<a+c-b>>$ seats are empty.

- id: written-long-multiplication
  title: Long multiplication
  skills: [written_arithmetic]
  difficulty: 3
  numbers:
    a: 124..489
    p: 2..6
    q: 3..9
  where: mod(a, 10) > 1
  text: Work out $<<a>> \times <<10*p+q>>$.
  answer: a*(10*p + q)
  wrong:
    - answer: a*(p + q)
      misconception: Leaves out the zero when multiplying by the tens
  hint: Multiply by the tens and by the ones separately, then add.
  solution: |
    $<<a>> \times <<10*p>> = <<10*a*p>>$ and $<<a>> \times <<q>> = <<a*q>>$. Add them:
    $<<10*a*p>> + <<a*q>> = <<a*(10*p+q)>>$.

- id: written-short-division
  title: Short division
  skills: [written_arithmetic]
  difficulty: 3
  numbers:
    d: 4..9
    p: 2..7
    q: 3..9
  text: Work out $<<d*(100*p+q)>> \div <<d>>$.
  answer: 100*p + q
  form: whole-number
  wrong:
    - answer: 10*p + q
      misconception: Leaves out a zero in the answer
  hint: Divide from the left and carry each remainder. Write a zero when the divisor does not go.
  solution: |
    Split the number into multiples of $<<d>>$: $<<100*p*d>> \div <<d>> = <<100*p>>$ and
    $<<q*d>> \div <<d>> = <<q>>$. Together they make $<<100*p+q>>$.

- id: written-minibuses-needed
  title: How many minibuses?
  skills: [written_arithmetic]
  difficulty: 4
  numbers:
    d: 13..17
    q: 12..24
    r: 1..6
    n: d*q + r
  text: |
    A minibus holds $<<d>>$ passengers. How many minibuses are needed to carry $<<n>>$ passengers
    at the same time?
  answer: q + 1
  wrong:
    - answer: q
      misconception: Ignores the remainder
    - answer: n/d
      misconception: Gives part of a minibus
  hint: Divide, then think about what happens to the people who are left over.
  solution: |
    $<<d>> \times <<q>> = <<d*q>>$, so $<<n>> \div <<d>>$ is $<<q>>$ remainder $<<r>>$. Anyone
    left over needs a seat too, so $<<q+1>>$ minibuses are needed.

- id: written-monthly-payments
  title: Paying by the month
  skills: [written_arithmetic]
  difficulty: 5
  numbers:
    m: [14, 16, 18, 24]
    p: 23..48
    d: 65..185 step 5
    c: m*p + d
  text: |
    A laptop costs £<<c>>. Noor pays a deposit of £<<d>>, and the rest in $<<m>>$ equal monthly
    payments. How much does she still owe after $5$ of the monthly payments?
  answer: (m - 5)*p
  unit: £
  wrong:
    - answer: p
      misconception: Stops at the monthly payment
    - answer: c - 5*p
      misconception: Forgets the deposit
  hint: First find how much is left after the deposit, then the size of one payment.
  solution: |
    After the deposit she owes $<<c>> - <<d>> = <<m*p>>$ pounds. Each payment is
    $<<m*p>> \div <<m>> = <<p>>$ pounds. There are $<<m-5>>$ payments to go, and
    $<<m-5>> \times <<p>> = <<(m-5)*p>>$, so she owes £<<(m-5)*p>>.

- id: negatives-order
  title: Ordering negative numbers
  skills: [negative_numbers]
  difficulty: 1
  numbers:
    a: 7..15
    b: 1..5
    c: 1..6
  text: Put these numbers in order, starting with the smallest.
  order:
    - text: $<<-a>>$
      value: -a
    - text: $<<-b>>$
      value: -b
    - text: $0$
      value: 0
    - text: $<<c>>$
      value: c
  hint: Picture the numbers on a number line.
  solution: |
    Numbers get smaller as you go left on a number line. $<<-a>>$ is furthest to the left, so the
    order is $<<-a>>$, $<<-b>>$, $0$, $<<c>>$.

- id: negatives-temperature-fall
  title: A fall in temperature
  skills: [negative_numbers]
  difficulty: 2
  numbers:
    a: 2..8
    b: a+2..a+11
  text: |
    At sunset the temperature is $<<a>>$ °C. By midnight it has fallen by $<<b>>$ degrees. What is
    the temperature at midnight?
  answer: a - b
  unit: °C
  wrong:
    - answer: b - a
      misconception: Drops the minus sign
    - answer: -a - b
      misconception: Adds the sizes and makes the result negative
  hint: Go down to zero first. How much of the fall is left?
  solution: |
    A fall of $<<a>>$ degrees reaches $0$. The other $<<b-a>>$ degrees go below zero:
    $<<a>> - <<b>> = <<a-b>>$.

- id: negatives-add-a-negative
  title: Adding a negative number
  skills: [negative_numbers]
  difficulty: 3
  numbers:
    a: 3..19
    b: 4..18
  where: a != b
  text: Work out $<<-a>> + <<-b:bracket>>$.
  answer: -a - b
  wrong:
    - answer: a + b
      misconception: Thinks that two negatives always make a positive
    - answer: b - a
      misconception: Ignores the sign of the second number
  hint: Adding a negative number moves you left on the number line.
  solution: |
    Adding $<<-b>>$ is the same as subtracting $<<b>>$. Start at $<<-a>>$ and move $<<b>>$ to the
    left, to $<<-a-b>>$.

- id: negatives-height-difference
  title: Above and below sea level
  skills: [negative_numbers]
  difficulty: 3
  numbers:
    a: 14..68
    b: 12..45
  where: a != b
  text: |
    Measured from sea level, a gull is at a height of $<<a>>$ m and a diver is at a height of
    $<<-b>>$ m. How much higher is the gull than the diver?
  answer: a + b
  unit: m
  wrong:
    - answer: abs(a - b)
      misconception: Subtracts the sizes, although the numbers are on opposite sides of zero
  hint: Find the distance from each of them to sea level.
  solution: |
    It is $<<b>>$ m from the diver up to sea level, and $<<a>>$ m more to the gull:
    $<<a>> - <<-b:bracket>> = <<a+b>>$.

- id: negatives-missing-number
  title: A missing negative number
  skills: [negative_numbers]
  difficulty: 4
  numbers:
    a: 3..12
    b: 2..15
  where: a != b and b != 2*a
  text: Which number goes in the box? $$<<-a>> - \square = <<b-a>>$$
  answer: -b
  wrong:
    - answer: b
      misconception: Thinks that subtracting always makes a number smaller
  hint: Is the result larger or smaller than the starting number?
  solution: |
    From $<<-a>>$ to $<<b-a>>$ is an increase of $<<b>>$. Subtracting a negative number gives an
    increase: $<<-a>> - <<-b:bracket>> = <<b-a>>$. The missing number is $<<-b>>$.

- id: negatives-lowest-result
  title: The lowest result from cards
  skills: [negative_numbers]
  difficulty: 5
  numbers:
    a: 7..12
    b: 2..6
    c: 1..4
    d: 5..9
  text: |
    Four cards show $<<c>>$, $<<-a>>$, $<<d>>$ and $<<-b>>$. Sam adds the numbers on two of the
    cards, then subtracts the number on a third card. What is the lowest result that he can get?
  answer: -a - b - d
  wrong:
    - answer: -a - b - c
      misconception: Subtracts the smaller positive number
    - answer: -a - b + d
      misconception: Moves the wrong way when subtracting from a negative number
  hint: Decide which cards are best to add, and which is best to take away.
  solution: |
    Add the two lowest numbers and subtract the highest:
    $<<-a>> + <<-b:bracket>> - <<d>> = <<-a-b-d>>$.

- id: operations-multiply-first
  title: Adding and multiplying
  skills: [order_of_operations]
  difficulty: 1
  numbers:
    a: 2..12
    b: 2..9
    c: 3..9
  text: Work out $<<a>> + <<b>> \times <<c>>$.
  answer: a + b*c
  wrong:
    - answer: (a + b)*c
      misconception: Works from left to right
  hint: Which comes first, adding or multiplying?
  solution: |
    Multiply first: $<<b>> \times <<c>> = <<b*c>>$. Then add: $<<a>> + <<b*c>> = <<a+b*c>>$.

- id: operations-brackets-first
  title: A calculation with brackets
  skills: [order_of_operations]
  difficulty: 2
  numbers:
    a: 2..6
    b: 7..14
    c: 2..5
    d: 2..9
    n: a*(b - c) + d
  text: Work out $<<n>> - <<a>> \times (<<b>> - <<c>>)$.
  answer: d
  wrong:
    - answer: (n - a)*(b - c)
      misconception: Subtracts before multiplying
    - answer: n - a*b - c
      misconception: Ignores the brackets
  hint: Start inside the brackets, and leave the first subtraction until last.
  solution: |
    The brackets give $<<b-c>>$. Next multiply: $<<a>> \times <<b-c>> = <<a*(b-c)>>$. Last,
    $<<n>> - <<a*(b-c)>> = <<d>>$.

- id: operations-left-to-right
  title: Operations of equal priority
  skills: [order_of_operations]
  difficulty: 3
  numbers:
    b: 2..5
    c: 2..4
    k: 2..4
    a: b*c*k
    d: 2..5
    f: 2..9 except d
  text: Work out $<<a>> \div <<b>> \times <<c>> - <<d>> + <<f>>$.
  answer: k*c^2 - d + f
  wrong:
    - answer: k - d + f
      misconception: Multiplies before dividing
    - answer: k*c^2 - d - f
      misconception: Adds before subtracting
  hint: Dividing and multiplying have equal priority. So do subtracting and adding.
  solution: |
    Divide and multiply from left to right: $<<a>> \div <<b>> = <<c*k>>$, then
    $<<c*k>> \times <<c>> = <<k*c^2>>$. Subtract and add from left to right:
    $<<k*c^2>> - <<d>> + <<f>> = <<k*c^2-d+f>>$.

- id: operations-match-the-values
  title: What brackets change
  skills: [order_of_operations]
  difficulty: 3
  numbers:
    a: 2..6
    b: 3..7
    c: 2..5
    d: 2..4
  where: a*(c + d - 1) != b*d + a*(c - 1) and a*(c - 1) != d*(b - 1)
  text: Match each calculation with its value.
  pairs:
    - ['$<<a>> + <<b>> \times <<c>> + <<d>>$', '$<<a+b*c+d>>$']
    - ['$(<<a>> + <<b>>) \times <<c>> + <<d>>$', '$<<(a+b)*c+d>>$']
    - ['$<<a>> + <<b>> \times (<<c>> + <<d>>)$', '$<<a+b*(c+d)>>$']
  extra: ['$<<(a+b)*(c+d)>>$']
  hint: Do the brackets, then the multiplication, then any addition that is left.
  solution: |
    With no brackets, $<<a>> + <<b*c>> + <<d>> = <<a+b*c+d>>$. With brackets at the start,
    $<<a+b>> \times <<c>> + <<d>> = <<(a+b)*c+d>>$. With brackets at the end,
    $<<a>> + <<b>> \times <<c+d>> = <<a+b*(c+d)>>$.

- id: operations-fraction-bar
  title: A square above a fraction bar
  skills: [order_of_operations]
  difficulty: 4
  numbers:
    b: 2..4
    c: 3..5
    d: 2..5
    k: 4..20
    f: 2..7
    a: k*d - b*c^2
  where: 1 < a < 20
  text: Work out $$\frac{<<a>> + <<b>> \times <<c>>^2}{<<d+f>> - <<f>>}$$
  answer: k
  form: whole-number
  wrong:
    - answer: (a + (b*c)^2)/d
      misconception: Multiplies before squaring
    - answer: (a + b)*c^2/d
      misconception: Adds before multiplying
  hint: The fraction bar acts like brackets round the top and round the bottom.
  solution: |
    On top, square first and then multiply: $<<a>> + <<b>> \times <<c^2>> = <<k*d>>$. The bottom
    is $<<d>>$. Then $<<k*d>> \div <<d>> = <<k>>$.

- id: operations-place-the-brackets
  title: The best position for brackets
  skills: [order_of_operations]
  difficulty: 5
  numbers:
    a: 3..7
    b: 2..6
    c: 2..5
    d: 3..8
  where: a*(b + c)*d != a*(b + c*d) and (a*b + c)*d != a*(b + c*d)
  text: |
    You may put one pair of brackets anywhere in this calculation. What is the largest value that
    you can make? $$<<a>> \times <<b>> + <<c>> \times <<d>>$$
  answer: a*(b + c)*d
  wrong:
    - answer: (a*b + c)*d
      misconception: Tries only brackets at the start
    - answer: a*(b + c*d)
      misconception: Tries only brackets at the end
  hint: Brackets matter here only if they contain the addition. Try each way.
  solution: |
    The brackets can go round the first three numbers, giving $<<(a*b+c)*d>>$, or the last three,
    giving $<<a*(b+c*d)>>$. Round the middle two is best:
    $<<a>> \times (<<b>> + <<c>>) \times <<d>> = <<a*(b+c)*d>>$.

- id: multiples-next-above
  title: The next multiple
  skills: [factors_multiples]
  difficulty: 1
  numbers:
    a: 6..9
    n: 30..70 step 10
  where: mod(n, a) != 0
  text: What is the smallest multiple of $<<a>>$ that is greater than $<<n>>$?
  answer: a*ceil(n/a)
  form: whole-number
  wrong:
    - answer: n + a
      misconception: Counts on from a number that is not a multiple
  hint: Go through the times table until you pass the number.
  solution: |
    $<<a>> \times <<floor(n/a)>> = <<a*floor(n/a)>>$ is too small. The next multiple is
    $<<a>> \times <<ceil(n/a)>> = <<a*ceil(n/a)>>$.

- id: factors-list-all
  title: Listing factors
  skills: [factors_multiples]
  difficulty: 2
  numbers:
    p, q: [[2, 3], [2, 5], [2, 7], [3, 2], [3, 5], [2, 11], [5, 2]]
    n: p^2*q
  text: List all the factors of $<<n>>$.
  kind: set
  answer: '{1, p, q, p^2, p*q, n}'
  wrong:
    - answer: '{p, q, p^2, p*q}'
      misconception: Leaves out 1 and the number itself
  hint: Look for pairs of whole numbers that multiply to make it, starting from $1$.
  solution: |
    The factor pairs are $1 \times <<n>>$, $<<p>> \times <<p*q>>$ and
    $<<min(q,p^2)>> \times <<max(q,p^2)>>$. Each of these six numbers is a factor.

- id: factors-spot-the-primes
  title: Spotting primes
  skills: [factors_multiples]
  difficulty: 3
  numbers:
    p: [23, 29, 31, 37]
    q: [41, 43, 47, 53, 59]
    a: [13, 17, 19]
    b: [7, 11, 13]
  text: Tick every prime number.
  kind: multiple
  choices:
    - text: $<<p>>$
      right: yes
    - text: $<<q>>$
      right: yes
    - text: $2$
      right: yes
    - text: $1$
      misconception: Counts 1 as a prime
    - text: $<<3*a>>$
      misconception: Takes an odd number to be prime
    - text: $<<7*b>>$
      misconception: Does not test for a factor of 7
  hint: A prime has exactly two factors. Try dividing by $2$, $3$, $5$ and $7$.
  solution: |
    $<<3*a>> = 3 \times <<a>>$ and $<<7*b>> = 7 \times <<b>>$, so they are not prime. Nor is $1$,
    which has only one factor. $2$, $<<p>>$ and $<<q>>$ each have exactly two factors.

- id: multiples-missing-digit
  title: A divisibility test
  skills: [factors_multiples]
  difficulty: 4
  numbers:
    a: 1..9
    b: 1..9
    c: 1..9
    k: 9 - mod(a + b + c, 9)
  where: k != 9
  text: |
    A four-digit number is a multiple of $9$. Its first three digits are $<<a>>$, $<<b>>$ and
    $<<c>>$, in that order. What is its last digit?
  answer: k
  wrong:
    - answer: 9
      misconception: Thinks that a multiple of 9 ends in 9
  hint: What do you know about the sum of the digits of a multiple of $9$?
  solution: |
    The digits of a multiple of $9$ add up to a multiple of $9$. So far
    $<<a>> + <<b>> + <<c>> = <<a+b+c>>$. The next multiple of $9$ is $<<a+b+c+k>>$, so the last
    digit is $<<k>>$.

- id: factors-equal-teams
  title: Equal teams
  skills: [factors_multiples]
  difficulty: 4
  numbers:
    n, k, u: [[24, 6, word 2 × 12 and 3 × 8 and 4 × 6], [28, 4, word 2 × 14 and 4 × 7], [36, 7, word 2 × 18 and 3 × 12 and 4 × 9 and 6 × 6], [45, 4, word 3 × 15 and 5 × 9], [48, 8, word 2 × 24 and 3 × 16 and 4 × 12 and 6 × 8]]
  text: |
    A club has $<<n>>$ members. They are all to be put into teams of equal size. There must be at
    least two teams, with at least two people in each. How many different team sizes are possible?
  answer: k
  wrong:
    - answer: k + 2
      misconception: Counts 1 and the number itself
    - answer: ceil(k/2)
      misconception: Counts each factor pair only once
  hint: Each team size must divide exactly into the number of members.
  solution: |
    The team size is a factor of $<<n>>$, but not $1$ or $<<n>>$. The other factor pairs are
    <<u>>. They contain $<<k>>$ different numbers.

- id: multiples-number-from-clues
  title: A number from clues
  skills: [factors_multiples]
  difficulty: 5
  numbers:
    a: [7, 8, 9]
    k: 4..12
    n: a*k
    r: mod(n, 5)
    low: 10*floor(n/10) - 10
  where: r != 0 and mod(n, 10) != 0
  text: |
    Ella has between $<<low>>$ and $<<low+30>>$ stickers. She can put them in rows of $<<a>>$ with
    none left over. In rows of $5$ she has $<<r>>$ left over. How many stickers does she have?
  answer: n
  hint: List the multiples that fit the first two clues, and test each with the last clue.
  solution: |
    The number is a multiple of $<<a>>$. It leaves $<<r>>$ when divided by $5$, so it ends in
    $<<r>>$ or $<<r+5>>$. Between $<<low>>$ and $<<low+30>>$, the only such multiple is
    $<<a>> \times <<k>> = <<n>>$.

- id: time-hours-to-minutes
  title: Hours to minutes
  skills: [time_calculations]
  difficulty: 1
  numbers:
    h: 2..4
    m: 5..55 step 5
  text: How many minutes are there in $<<h>>$ hours $<<m>>$ minutes?
  answer: 60*h + m
  form: whole-number
  wrong:
    - answer: 100*h + m
      misconception: Takes an hour as 100 minutes
  hint: Change the hours to minutes first.
  solution: |
    An hour is $60$ minutes, so the total is $<<h>> \times 60 + <<m>> = <<60*h+m>>$ minutes.

- id: time-film-ends
  title: When a film ends
  skills: [time_calculations]
  difficulty: 2
  numbers:
    h: 13..19
    m: 35..55 step 5
    d: 35..55 step 5
  text: A film starts at <<h>>:<<m>> and lasts $1$ hour $<<d>>$ minutes. At what time does it end?
  kind: time
  answer: h+2:m+d-60
  wrong:
    - answer: h+1:m+d-60
      misconception: Forgets to carry the extra hour
  hint: Add the hour. Then add enough minutes to reach the next whole hour.
  solution: |
    One hour later it is <<h+1>>:<<m>>. Another $<<60-m>>$ minutes makes <<h+2>>:00. That leaves
    $<<m+d-60>>$ minutes, so it ends at <<h+2>>:<<m+d-60>>.

- id: time-journey-length
  title: The length of a journey
  skills: [time_calculations]
  difficulty: 3
  numbers:
    h: 10..11
    m: 32..56
    j: 1..3
    k: 11..28
  text: |
    A coach leaves at <<h>>:<<m>> am and arrives at <<j>>:<<k>> pm on the same day. How long does
    the journey take? Give your answer in hours and minutes.
  kind: duration
  answer: j+11-h:60-m+k
  wrong:
    - answer: j+12-h:m-k
      misconception: Subtracts the smaller number of minutes from the larger
    - answer: j+12-h:60-m+k
      misconception: Counts one hour too many
  hint: Count on to the next whole hour, then in hours, then the last few minutes.
  solution: |
    It is $<<60-m>>$ minutes to <<h+1>>:00, then $<<j+11-h>>$ h to <<j>>:00 pm, then $<<k>>$
    minutes more. The total is $<<j+11-h>>$ h $<<60-m+k>>$ min.

- id: time-decimal-hours
  title: Hours as a decimal
  skills: [time_calculations]
  difficulty: 4
  numbers:
    h: 1..5
    f: [0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9]
  text: A battery lasts for $<<h+f>>$ hours. This is $<<h>>$ h and how many minutes?
  answer: 60*f
  form: whole-number
  wrong:
    - answer: 100*f
      misconception: Takes an hour as 100 minutes
    - answer: 10*f
      misconception: Reads the decimal digit as minutes
  hint: How many minutes are there in one tenth of an hour?
  solution: |
    One tenth of an hour is $6$ minutes, so $<<f>>$ hours is $<<10*f>> \times 6 = <<60*f>>$
    minutes.

- id: time-bus-timetable
  title: Reading a timetable
  skills: [time_calculations]
  difficulty: 4
  numbers:
    h: 10..16
    a: 10..14
    d: 27..31
    w: 8..12
    r: a + d + w
  text: |
    Jo must be at the pool by <<h+1>>:<<r+2>>. It takes her $<<w>>$ minutes to walk there from the
    Park stop. She takes the latest bus from the Station that gets her there in time. At what time
    does she reach the pool?
  diagram:
    kind: table
    rows:
      - Stop | Bus 1 | Bus 2 | Bus 3
      - Station | <<h>>:<<a>> | <<h>>:<<a+35>> | <<h+1>>:<<a+5>>
      - Park | <<h>>:<<a+d>> | <<h+1>>:<<a+d-25>> | <<h+1>>:<<a+d+5>>
  kind: time
  answer: h+1:r-25
  wrong:
    - answer: h+1:a+d+5
      misconception: Forgets the walk
    - answer: h+1:a+d-25
      misconception: Gives the time at the bus stop
  hint: Add the walk to the time at which each bus reaches the Park.
  solution: |
    With the walk, Bus 3 gets her there at <<h+1>>:<<r+5>>, which is too late. Bus 2 reaches the
    Park at <<h+1>>:<<a+d-25>>, and $<<w>>$ minutes later it is <<h+1>>:<<r-25>>.

- id: time-flight-across-zones
  title: A night flight
  skills: [time_calculations]
  difficulty: 5
  numbers:
    h: 20..23
    m: 35..55 step 5
    d: 35..55 step 5
    c, f, z: [[word Dubai, 6, 4], [word Singapore, 12, 8], [word Nairobi, 8, 3], [word Tokyo, 13, 9]]
  text: |
    A flight leaves London at <<h>>:<<m>> and takes $<<f>>$ hours $<<d>>$ minutes to reach <<c>>.
    The time in <<c>> is $<<z>>$ hours ahead of London. What is the time in <<c>> when it lands?
    Use the 24-hour clock.
  kind: time
  answer: h+f+z-23:m+d-60
  wrong:
    - answer: h+f-23:m+d-60
      misconception: Forgets the time difference
  hint: Find the landing time in London first. The clock goes back to 00:00 at midnight.
  solution: |
    The minutes make $<<m>> + <<d>> = <<m+d>>$, which is $1$ hour $<<m+d-60>>$ minutes. The hours
    make $<<h>> + <<f>> + 1 = <<h+f+1>>$, so it lands at <<h+f-23>>:<<m+d-60>> London time, the
    next day. Add $<<z>>$ hours to get <<h+f+z-23>>:<<m+d-60>>.

- id: signs-one-negative
  title: A positive times a negative
  skills: [multiply_negatives]
  difficulty: 1
  numbers:
    a: 3..9
    b: 3..12
  text: Work out $<<a>> \times <<-b>>$.
  answer: -a*b
  wrong:
    - answer: a*b
      misconception: Drops the minus sign
    - answer: a - b
      misconception: Subtracts instead of multiplying
  hint: Multiply the sizes, then decide on the sign.
  solution: |
    $<<a>> \times <<b>> = <<a*b>>$. The signs are different, so the answer is negative:
    $<<-a*b>>$.

- id: signs-divide-two-negatives
  title: Dividing two negatives
  skills: [multiply_negatives]
  difficulty: 2
  numbers:
    a: 3..12
    b: 3..9
  text: Work out $<<-a*b>> \div <<-b>>$.
  answer: a
  form: whole-number
  wrong:
    - answer: -a
      misconception: Keeps the minus sign when both numbers are negative
  hint: Are the signs the same or different?
  solution: |
    $<<a*b>> \div <<b>> = <<a>>$. The signs are the same, so the answer is positive: $<<a>>$.

- id: signs-missing-factor
  title: A missing factor
  skills: [multiply_negatives]
  difficulty: 3
  numbers:
    a: 2..5
    b: 2..6
    c: 2..7
  text: Which number goes in the box? $$<<-a>> \times \square \times <<-b>> = <<-a*b*c>>$$
  answer: -c
  wrong:
    - answer: c
      misconception: Takes the product of two negatives as negative
  hint: Multiply the two numbers that you know first.
  solution: |
    $<<-a>> \times <<-b>> = <<a*b>>$. So the missing number is $<<-a*b*c>> \div <<a*b>> = <<-c>>$.

- id: signs-quiz-score
  title: A quiz with penalties
  skills: [multiply_negatives]
  difficulty: 3
  numbers:
    p: 2..4
    q: 2..5
    a: 2..5
    b: 6..9
  where: b*q > a*p
  text: |
    In a quiz, a right answer scores $<<p>>$ points and a wrong answer scores $<<-q>>$ points. Kit
    gets $<<a>>$ right and $<<b>>$ wrong. What is Kit's score?
  answer: a*p - b*q
  wrong:
    - answer: a*p + b*q
      misconception: Counts the penalties as positive
  hint: Find the points for the right answers and for the wrong answers separately.
  solution: |
    The right answers score $<<a>> \times <<p>> = <<a*p>>$. The wrong ones score
    $<<b>> \times <<-q>> = <<-b*q>>$. The total is $<<a*p-b*q>>$.

- id: signs-square-and-cube
  title: Powers of negative numbers
  skills: [multiply_negatives]
  difficulty: 4
  numbers:
    a: 3..9
    b: 2..4
  text: Work out $<<-a>>^2 - <<-b>>^3$.
  answer: a^2 + b^3
  wrong:
    - answer: b^3 - a^2
      misconception: Takes the square of a negative number as negative
    - answer: a^2 - b^3
      misconception: Takes the cube of a negative number as positive
  hint: Write each power as a repeated multiplication, and count the negative signs.
  solution: |
    Two negatives multiply to a positive, so $<<-a>>^2 = <<a^2>>$. Three multiply to a negative,
    so $<<-b>>^3 = <<-b^3>>$. Then $<<a^2>> - <<-b^3:bracket>> = <<a^2+b^3>>$.

- id: signs-sum-and-product
  title: Two numbers from their sum and product
  skills: [multiply_negatives]
  difficulty: 5
  numbers:
    a: 2..7
    b: a+1..12
  text: Two numbers have a product of $<<-a*b>>$ and a sum of $<<a-b>>$. What are the two numbers?
  kind: set
  answer: '{a, -b}'
  wrong:
    - answer: '{-a, b}'
      misconception: Puts the minus sign on the wrong number
  hint: What does a negative product tell you about the two signs?
  solution: |
    The product is negative, so one number is negative. Look for factors of $<<a*b>>$ that differ
    by $<<b-a>>$: they are $<<a>>$ and $<<b>>$. The sum is negative, so the numbers are $<<a>>$
    and $<<-b>>$.
