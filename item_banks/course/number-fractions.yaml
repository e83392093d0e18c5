- id: equivalent-shaded-bar
  title: The shaded fraction of a bar
  skills: [equivalent_fractions]
  difficulty: 1
  numbers:
    a, d, k: [[1, 3, 2], [2, 3, 2], [1, 4, 2], [3, 4, 2], [2, 3, 3], [3, 4, 3], [2, 5, 2], [3, 5, 2], [2, 3, 4]]
  text: What fraction of the bar is shaded? Give your answer in its lowest terms.
  diagram:
    kind: fraction-bars
    bars: a*k of d*k
  answer: a/d
  form: lowest-terms
  wrong:
    - answer: a/(d - a)
      misconception: Compares the shaded parts with the unshaded parts
    - answer: (d - a)/d
      misconception: Counts the unshaded parts
  hint: Count the shaded parts and all the parts. Then look for a common factor.
  solution: |
    $<<a*k>>$ of the $<<d*k>>$ parts are shaded. Divide both numbers by $<<k>>$:
    $\frac{<<a*k>>}{<<d*k>>} = <<a/d>>$.

- use: fractions/equivalent-numerator
  skills: [equivalent_fractions]
  difficulty: 2
  hint: What has the denominator been multiplied by?

- use: fractions/minutes-as-part-of-an-hour
  skills: [equivalent_fractions]
  difficulty: 3
  hint: Write the minutes over $60$, then look for a common factor.

- use: fractions/before-it-was-reduced
  skills: [equivalent_fractions]
  difficulty: 3
  hint: Compare the two numerators. What was the first one divided by?

- id: equivalent-order-fractions
  title: Ordering fractions
  skills: [equivalent_fractions]
  difficulty: 4
  numbers:
    d, a, b, c, f: [[24, 14, 15, 16, 18], [24, 6, 8, 9, 10], [20, 12, 14, 15, 16], [30, 18, 20, 21, 25], [18, 12, 14, 15, 16], [40, 24, 25, 28, 30]]
  text: Put these fractions in order, starting with the smallest.
  order:
    - text: $<<a/d>>$
      value: a
    - text: $<<b/d>>$
      value: b
    - text: $<<c/d>>$
      value: c
    - text: $<<f/d>>$
      value: f
  hint: Rewrite them all with the same denominator.
  solution: |
    Use the denominator $<<d>>$. In order, $<<a/d>> = \frac{<<a>>}{<<d>>}$, then
    $<<b/d>> = \frac{<<b>>}{<<d>>}$, then $<<c/d>> = \frac{<<c>>}{<<d>>}$, then
    $<<f/d>> = \frac{<<f>>}{<<d>>}$.

- id: equivalent-from-a-sum
  title: A fraction from two clues
  skills: [equivalent_fractions]
  difficulty: 5
  numbers:
    a, d: [[2, 5], [3, 4], [3, 5], [2, 7], [4, 7], [3, 8], [5, 6]]
    k: 4..9
  text: |
    A fraction is equivalent to $<<a/d>>$. Its numerator and denominator add up to $<<k*(a+d)>>$.
    What is its denominator?
  answer: k*d
  wrong:
    - answer: k*a
      misconception: Gives the numerator
    - answer: k
      misconception: Gives the multiplier
  hint: List some equivalent fractions. What happens to the sum of the two numbers?
  solution: |
    In $<<a/d>>$ the two numbers add up to $<<a+d>>$. The sum must be $<<k>>$ times as large, so
    multiply both by $<<k>>$ to get $\frac{<<a*k>>}{<<d*k>>}$. The denominator is $<<d*k>>$.

- id: amount-unit-fraction
  title: A unit fraction of an amount
  skills: [fraction_of_amount]
  difficulty: 1
  numbers:
    d: 3..8
    k: 4..12
  text: Work out $\frac{1}{<<d>>}$ of $<<d*k>>$.
  answer: k
  form: whole-number
  wrong:
    - answer: d^2*k
      misconception: Multiplies by the denominator
  hint: Share the amount into equal parts.
  solution: 'Split $<<d*k>>$ into $<<d>>$ equal parts: $<<d*k>> \div <<d>> = <<k>>$.'

- id: amount-fraction-of-money
  title: A fraction of some money
  skills: [fraction_of_amount]
  difficulty: 2
  numbers:
    d: [4, 5, 7, 8, 9]
    a: 2..d-1
    k: 4..12
  where: gcd(a, d) = 1
  text: Omar has £<<d*k>>. He spends $\frac{<<a>>}{<<d>>}$ of it. How much does he spend?
  answer: a*k
  unit: £
  wrong:
    - answer: k
      misconception: Finds only one part
    - answer: d^2*k/a
      misconception: Divides by the numerator and multiplies by the denominator
  hint: Find one part first.
  solution: |
    One part is $<<d*k>> \div <<d>> = <<k>>$ pounds. He spends $<<a>> \times <<k>> = <<a*k>>$
    pounds.

- id: amount-pages-left
  title: What is left
  skills: [fraction_of_amount]
  difficulty: 3
  numbers:
    d: [5, 7, 8, 9]
    a: 2..d-2
    k: 15..40 step 5
  where: gcd(a, d) = 1
  text: |
    A book has $<<d*k>>$ pages. Freya has read $\frac{<<a>>}{<<d>>}$ of them. How many pages has
    she still to read?
  answer: (d - a)*k
  wrong:
    - answer: a*k
      misconception: Gives the part that has been read
  hint: Find how many pages she has read, or what fraction is left.
  solution: |
    One part is $<<d*k>> \div <<d>> = <<k>>$ pages. There are $<<d-a>>$ parts left, so she has
    $<<d-a>> \times <<k>> = <<(d-a)*k>>$ pages to read.

- id: amount-compare-two
  title: Comparing two fractions of amounts
  skills: [fraction_of_amount]
  difficulty: 3
  numbers:
    a, p: [[2, 3], [3, 4], [5, 6]]
    b, q: [[2, 5], [3, 7], [3, 8]]
    j: 9..12
    k: 3..5
  where: a*j - b*k != j - k
  text: |
    How much greater is $\frac{<<a>>}{<<p>>}$ of $<<p*j>>$ than $\frac{<<b>>}{<<q>>}$ of
    $<<q*k>>$?
  answer: a*j - b*k
  wrong:
    - answer: j - k
      misconception: Finds only one part of each amount
  hint: Work out each amount, then compare them.
  solution: |
    The first is $<<p*j>> \div <<p>> \times <<a>> = <<a*j>>$. The second is
    $<<q*k>> \div <<q>> \times <<b>> = <<b*k>>$. The difference is $<<a*j-b*k>>$.

- id: amount-find-the-whole
  title: Finding the whole
  skills: [fraction_of_amount]
  difficulty: 4
  numbers:
    d: [5, 7, 8, 9]
    a: 2..d-1
    k: 4..12
  where: gcd(a, d) = 1
  text: |
    A tank is $\frac{<<a>>}{<<d>>}$ full. It has $<<a*k>>$ litres of water in it. How much does it
    hold when it is full?
  answer: d*k
  unit: litres
  wrong:
    - answer: a^2*k/d
      misconception: Finds the fraction of the given amount
    - answer: k
      misconception: Stops at one part
  hint: The amount given is several parts of the whole. How large is one part?
  solution: |
    $<<a>>$ parts are $<<a*k>>$ litres, so one part is $<<k>>$ litres. The whole is
    $<<d>> \times <<k>> = <<d*k>>$ litres.

- id: amount-fraction-of-the-rest
  title: A fraction of the rest
  skills: [fraction_of_amount]
  difficulty: 5
  numbers:
    p: 3..4
    a, q: [[2, 5], [3, 5], [3, 7]]
    k: 2..6
    n: p*q*k
    r: (p - 1)*(q - a)*k
  text: |
    A baker sells $\frac{1}{<<p>>}$ of her rolls in the morning. In the afternoon she sells
    $\frac{<<a>>}{<<q>>}$ of the rolls that are left. She then has $<<r>>$ rolls. How many did she
    start with?
  answer: n
  wrong:
    - answer: (p - 1)*q*k
      misconception: Undoes only the afternoon
    - answer: r/(1 - 1/p - a/q)
      misconception: Takes both fractions of the starting amount
  hint: Work backwards. What fraction of the afternoon's rolls were not sold?
  solution: |
    The $<<r>>$ rolls are $\frac{<<q-a>>}{<<q>>}$ of the afternoon's rolls, so there were
    $<<r>> \div <<q-a>> \times <<q>> = <<(p-1)*q*k>>$. These were $\frac{<<p-1>>}{<<p>>}$ of all
    the rolls, so she started with $<<(p-1)*q*k>> \div <<p-1>> \times <<p>> = <<n>>$.

- use: fractions/like-denominators
  skills: [add_fractions]
  difficulty: 1
  hint: The parts are the same size. How many are left?

- id: add-fractions-related
  title: One denominator is a multiple of the other
  skills: [add_fractions]
  difficulty: 2
  numbers:
    d: 3..5
    k: 2..4
    a: 1..d-1
    b: 1..7
  where: gcd(a, d) = 1 and gcd(b, d*k) = 1 and a*k + b < d*k
  text: Work out $\frac{<<a>>}{<<d>>} + \frac{<<b>>}{<<d*k>>}$.
  answer: a/d + b/(d*k)
  wrong:
    - answer: (a + b)/(d + d*k)
      misconception: Adds the numerators and adds the denominators
    - answer: (a + b)/(d*k)
      misconception: Changes the denominator but not the numerator
  hint: Only one of the fractions needs rewriting.
  solution: |
    $\frac{<<a>>}{<<d>>} = \frac{<<a*k>>}{<<d*k>>}$. Now add the numerators:
    $\frac{<<a*k>>}{<<d*k>>} + \frac{<<b>>}{<<d*k>>} = \frac{<<a*k+b>>}{<<d*k>>}$.

- use: fractions/unlike-denominators
  skills: [add_fractions]
  difficulty: 3
  hint: Find a number that both denominators go into.

- id: add-fractions-missing
  title: A missing fraction
  skills: [add_fractions]
  difficulty: 4
  numbers:
    a, p: [[1, 4], [1, 6], [3, 8], [3, 10]]
    b, q: [[5, 6], [7, 12], [7, 9], [11, 12]]
    m: lcm(p, q)
  where: p != q and m <= 40
  text: |
    Which fraction goes in the box? Give it in its lowest terms.
    $$\frac{<<a>>}{<<p>>} + \square = \frac{<<b>>}{<<q>>}$$
  answer: b/q - a/p
  form: lowest-terms
  wrong:
    - answer: (b - a)/(q - p)
      misconception: Subtracts the numerators and subtracts the denominators
    - answer: b/q + a/p
      misconception: Adds instead of subtracting
  hint: Which calculation undoes an addition?
  solution: |
    Subtract, using the denominator $<<m>>$:
    $\frac{<<b*m/q>>}{<<m>>} - \frac{<<a*m/p>>}{<<m>>} = \frac{<<b*m/q-a*m/p>>}{<<m>>}$. In its
    lowest terms, the missing fraction is $<<b/q-a/p>>$.

- id: add-fractions-rest-of-the-class
  title: The fraction that is left
  skills: [add_fractions]
  difficulty: 4
  numbers:
    a, p: [[1, 3], [1, 4], [1, 6]]
    b, q: [[2, 5], [3, 5], [3, 7], [3, 10]]
    m: lcm(p, q)
  text: |
    In a school, $\frac{<<a>>}{<<p>>}$ of the students cycle and $\frac{<<b>>}{<<q>>}$ take the
    bus. All the others walk. What fraction of the students walk?
  answer: 1 - a/p - b/q
  wrong:
    - answer: a/p + b/q
      misconception: Gives the fraction who do not walk
    - answer: 1 - (a + b)/(p + q)
      misconception: Adds the numerators and adds the denominators
  hint: The three fractions add up to one whole.
  solution: |
    Cycling and the bus make
    $\frac{<<a*m/p>>}{<<m>>} + \frac{<<b*m/q>>}{<<m>>} = \frac{<<a*m/p+b*m/q>>}{<<m>>}$. Take this
    from $\frac{<<m>>}{<<m>>}$ to get $<<1-a/p-b/q>>$.

- id: add-fractions-overlap
  title: Two overlapping strips
  skills: [add_fractions]
  difficulty: 5
  numbers:
    a, p: [[2, 3], [3, 4], [5, 6]]
    b, q: [[3, 5], [4, 5], [5, 8]]
    c, r: [[9, 10], [11, 12]]
    m: lcm(p, q, r)
  where: m <= 60 and c/r > a/p and c/r > b/q
  text: |
    Two strips of paper are $\frac{<<a>>}{<<p>>}$ m and $\frac{<<b>>}{<<q>>}$ m long. They are
    glued together with an overlap, to make one strip that is $\frac{<<c>>}{<<r>>}$ m long. How
    long is the overlap? Give a fraction in its lowest terms.
  answer: a/p + b/q - c/r
  unit: m
  form: lowest-terms
  wrong:
    - answer: a/p + b/q
      misconception: Stops at the total of the two strips
  hint: Adding the two lengths counts the overlap twice.
  solution: |
    The overlap is the total of the two strips minus the finished length:
    $\frac{<<a*m/p>>}{<<m>>} + \frac{<<b*m/q>>}{<<m>>} - \frac{<<c*m/r>>}{<<m>>} = <<a/p+b/q-c/r>>$
    m.

- id: fractions-multiply-two
  title: Multiplying two fractions
  skills: [multiply_divide_fractions]
  difficulty: 1
  numbers:
    a, p: [[1, 2], [2, 3], [3, 4], [1, 4]]
    b, q: [[1, 5], [3, 5], [5, 7], [3, 7]]
  where: gcd(a*b, p*q) = 1
  text: Work out $\frac{<<a>>}{<<p>>} \times \frac{<<b>>}{<<q>>}$.
  answer: a*b/(p*q)
  form: fraction
  wrong:
    - answer: a*q/(p*b)
      misconception: Cross-multiplies
    - answer: (a + b)/(p + q)
      misconception: Adds instead of multiplying
  hint: You do not need a common denominator.
  solution: |
    Multiply the numerators and multiply the denominators:
    $\frac{<<a>> \times <<b>>}{<<p>> \times <<q>>} = <<a*b/(p*q)>>$.

- id: fractions-share-a-cake
  title: Sharing a fraction
  skills: [multiply_divide_fractions]
  difficulty: 2
  numbers:
    a, p: [[2, 3], [3, 4], [3, 5], [5, 6], [5, 8]]
    k: 2..5
  where: gcd(a, k) = 1
  text: |
    $\frac{<<a>>}{<<p>>}$ of a cake is left. It is shared equally between $<<k>>$ people. What
    fraction of the whole cake does each person get?
  answer: a/(p*k)
  wrong:
    - answer: a*k/p
      misconception: Multiplies instead of dividing
    - answer: 1/k
      misconception: Gives the share of what is left
  hint: Each piece is cut into smaller pieces. What happens to the denominator?
  solution: |
    Dividing by $<<k>>$ is the same as multiplying by $\frac{1}{<<k>>}$:
    $\frac{<<a>>}{<<p>>} \times \frac{1}{<<k>>} = <<a/(p*k)>>$.

- id: fractions-divide-two
  title: Dividing two fractions
  skills: [multiply_divide_fractions]
  difficulty: 3
  numbers:
    a, p: [[3, 8], [5, 12], [4, 9], [3, 10], [2, 15]]
    b, q: [[3, 4], [5, 6], [2, 3], [4, 5]]
  text: |
    Work out $\frac{<<a>>}{<<p>>} \div \frac{<<b>>}{<<q>>}$. Give your answer in its lowest terms.
  answer: a*q/(p*b)
  form: lowest-terms
  wrong:
    - answer: a*b/(p*q)
      misconception: Multiplies without turning the second fraction over
    - answer: p*b/(a*q)
      misconception: Turns the first fraction over
  hint: Dividing by a fraction is the same as multiplying by its reciprocal.
  solution: |
    Turn the second fraction over and multiply:
    $\frac{<<a>>}{<<p>>} \times \frac{<<q>>}{<<b>>} = \frac{<<a*q>>}{<<p*b>>}$. In its lowest
    terms this is $<<a*q/(p*b)>>$.

- id: fractions-fill-the-glasses
  title: How many glasses?
  skills: [multiply_divide_fractions]
  difficulty: 3
  numbers:
    a, p: [[2, 5], [3, 8], [2, 7], [3, 10]]
    k: 2..5
  text: |
    A glass holds $\frac{<<a>>}{<<p>>}$ of a litre. How many glasses can be filled from $<<a*k>>$
    litres of lemonade?
  answer: k*p
  wrong:
    - answer: a^2*k/p
      misconception: Multiplies instead of dividing
    - answer: a*k*p
      misconception: Ignores the numerator
  hint: You need to know how many times the fraction goes into the total.
  solution: |
    $<<a*k>> \div \frac{<<a>>}{<<p>>} = <<a*k>> \times \frac{<<p>>}{<<a>>} = <<k*p>>$ glasses.

- id: fractions-of-a-fraction
  title: A fraction of a fraction
  skills: [multiply_divide_fractions]
  difficulty: 4
  numbers:
    a, p: [[3, 8], [2, 5], [4, 9], [3, 10]]
    b, q: [[2, 3], [3, 4], [5, 6]]
  text: |
    $\frac{<<a>>}{<<p>>}$ of a field is woodland and the rest is grass. Sheep graze on
    $\frac{<<b>>}{<<q>>}$ of the grass. What fraction of the whole field do they graze on? Give
    your answer in its lowest terms.
  answer: (1 - a/p)*b/q
  form: lowest-terms
  wrong:
    - answer: a*b/(p*q)
      misconception: Takes the fraction of the woodland
  hint: First find the fraction of the field that is grass.
  solution: |
    The grass is $\frac{<<p-a>>}{<<p>>}$ of the field. "Of" means multiply:
    $\frac{<<b>>}{<<q>>} \times \frac{<<p-a>>}{<<p>>} = \frac{<<b*(p-a)>>}{<<p*q>>}$. In its
    lowest terms this is $<<(1-a/p)*b/q>>$.

- id: fractions-missing-divisor
  title: A missing divisor
  skills: [multiply_divide_fractions]
  difficulty: 5
  numbers:
    a, p: [[4, 9], [8, 15], [5, 12]]
    b, q: [[3, 4], [3, 10], [5, 8]]
    c, r: [[2, 3], [5, 6], [4, 5]]
    v: a*b/(p*q)
  where: v != c/r and denominator(v) < 40
  text: |
    Which fraction goes in the box? Give it in its lowest terms.
    $$\frac{<<a>>}{<<p>>} \times \frac{<<b>>}{<<q>>} \div \square = \frac{<<c>>}{<<r>>}$$
  answer: v*r/c
  form: lowest-terms
  wrong:
    - answer: v*c/r
      misconception: Multiplies by the result
    - answer: c/(r*v)
      misconception: Divides the wrong way round
  hint: Work out the product. Then think how you would find the box in $12 \div \square = 4$.
  solution: |
    The product is $<<v>>$. A missing divisor is the first number divided by the result:
    $<<v>> \div \frac{<<c>>}{<<r>>} = <<v>> \times \frac{<<r>>}{<<c>>} = <<v*r/c>>$.

- id: convert-percentage-to-decimal
  title: A percentage as a decimal
  skills: [fractions_decimals_percentages]
  difficulty: 1
  numbers:
    a: 2..48 except 10, 20, 30, 40
  text: Write <<a>>% as a decimal.
  answer: a/100
  form: decimal
  show: decimal
  wrong:
    - answer: a/10
      misconception: Divides by 10 and not by 100
  hint: Per cent means out of a hundred.
  solution: '<<a>>% is $<<a>>$ hundredths: $<<a>> \div 100 = <<a/100:decimal>>$.'

- id: convert-decimal-to-fraction
  title: A decimal as a fraction
  skills: [fractions_decimals_percentages]
  difficulty: 2
  numbers:
    a: [4, 8, 12, 15, 16, 24, 35, 36, 45, 55, 64, 65, 85]
  text: Write $<<a/100:decimal>>$ as a fraction in its lowest terms.
  answer: a/100
  form: lowest-terms
  wrong:
    - answer: 1/a
      misconception: Uses the digits as the denominator
    - answer: a/10
      misconception: Reads hundredths as tenths
  hint: What is the column of the last digit worth?
  solution: |
    $<<a/100:decimal>> = \frac{<<a>>}{100}$. Divide both numbers by $<<gcd(a,100)>>$ to get
    $<<a/100>>$.

- id: convert-score-to-percentage
  title: A score as a percentage
  skills: [fractions_decimals_percentages]
  difficulty: 3
  numbers:
    d: [20, 25, 50]
    a: ceil(d/2)+1..d-1
  text: Priya scores $<<a>>$ out of $<<d>>$ in a test. What percentage is this?
  answer: 100*a/d
  unit: '%'
  wrong:
    - answer: a
      misconception: Reads the score as a percentage
    - answer: 100 - d + a
      misconception: Takes one per cent off for each lost mark
  hint: Write the score as a fraction with the denominator $100$.
  solution: |
    Multiply both numbers by $<<100/d>>$: $\frac{<<a>>}{<<d>>} = \frac{<<100*a/d>>}{100}$, which
    is <<100*a/d>>%.

- id: convert-order-mixed-forms
  title: Ordering fractions, decimals and percentages
  skills: [fractions_decimals_percentages]
  difficulty: 3
  numbers:
    a, d: [[2, 5], [3, 5], [4, 5], [3, 4], [7, 20], [13, 20]]
    j: 1..4
    k: 1..4
    v: 100*a/d
  text: Put these in order, starting with the smallest.
  order:
    - text: $<<a/d>>$
      value: v
    - text: <<v+j>>%
      value: v + j
    - text: $<<(v-k)/100:decimal>>$
      value: v - k
    - text: $<<(floor(v/10)+1)/10:decimal>>$
      value: 10*floor(v/10) + 10
  hint: Change them all to percentages.
  solution: |
    As percentages, $<<(v-k)/100:decimal>>$ is <<v-k>>% and $<<a/d>>$ is <<v>>%. Next comes
    <<v+j>>%, and last $<<(floor(v/10)+1)/10:decimal>>$, which is <<10*floor(v/10)+10>>%.

- id: convert-fraction-by-dividing
  title: A fraction as a decimal
  skills: [fractions_decimals_percentages]
  difficulty: 4
  numbers:
    a, d: [[3, 8], [5, 8], [7, 8], [9, 8], [3, 40], [7, 40], [9, 40], [11, 40]]
  text: Write $\frac{<<a>>}{<<d>>}$ as a decimal.
  answer: a/d
  form: decimal
  show: decimal
  wrong:
    - answer: d/a
      misconception: Divides the denominator by the numerator
  hint: Divide the numerator by the denominator, or rewrite the fraction in thousandths.
  solution: |
    Multiply both numbers by $<<1000/d>>$:
    $\frac{<<a>>}{<<d>>} = \frac{<<1000*a/d>>}{1000} = <<a/d:decimal>>$.

- id: convert-decimal-percentage
  title: A decimal percentage as a fraction
  skills: [fractions_decimals_percentages]
  difficulty: 5
  numbers:
    a: [25, 75, 175, 225, 8, 12, 32, 625]
  text: Write <<a/10:decimal>>% as a fraction in its lowest terms.
  answer: a/1000
  form: lowest-terms
  wrong:
    - answer: a/100
      misconception: Ignores the decimal point
  hint: Write it over $100$, then scale the fraction so that its numerator is whole.
  solution: |
    <<a/10:decimal>>% is $\frac{<<a/10:decimal>>}{100} = \frac{<<a>>}{1000}$. Divide both numbers
    by $<<gcd(a,1000)>>$ to get $<<a/1000>>$.

- use: fractions/mixed-to-improper
  skills: [mixed_numbers]
  difficulty: 1
  hint: How many parts make one whole? Count the parts in all the wholes first.

- id: mixed-add
  title: Adding mixed numbers
  skills: [mixed_numbers]
  difficulty: 2
  numbers:
    w: 1..4
    v: 1..3
    a, p: [[1, 2], [2, 3], [3, 4]]
    b, q: [[3, 5], [4, 5], [5, 6], [7, 8]]
    m: lcm(p, q)
    t: a/p + b/q
  text: |
    Work out $<<w>>\frac{<<a>>}{<<p>>} + <<v>>\frac{<<b>>}{<<q>>}$. Give your answer as a mixed
    number.
  answer: w + v + t
  form: mixed-number
  show: mixed
  wrong:
    - answer: w + v + (a + b)/(p + q)
      misconception: Adds the numerators and adds the denominators
    - answer: w + v + t - 1
      misconception: Forgets to carry the extra whole
  hint: Add the wholes and the fractions separately.
  solution: |
    The wholes make $<<w+v>>$. The fractions make
    $\frac{<<a*m/p>>}{<<m>>} + \frac{<<b*m/q>>}{<<m>>} = <<t:mixed>>$. The total is
    $<<w+v+t:mixed>>$.

- use: fractions/unlike-mixed-with-borrow
  skills: [mixed_numbers]
  difficulty: 3
  hint: Use a common denominator. You may need to exchange one whole.

- id: mixed-multiply
  title: Multiplying mixed numbers
  skills: [mixed_numbers]
  difficulty: 3
  numbers:
    a, p: [[5, 2], [7, 2], [7, 3], [9, 4], [8, 3]]
    b, q: [[6, 5], [8, 5], [9, 7], [5, 4], [4, 3]]
  where: mod(a*b, p*q) != 0 and gcd(a*b, p*q) > 1
  text: Work out $<<a/p:mixed>> \times <<b/q:mixed>>$. Give your answer as a mixed number.
  answer: a*b/(p*q)
  form: mixed-number
  show: mixed
  wrong:
    - answer: floor(a/p) + mod(a, p)*(b - q)/(p*q)
      misconception: Multiplies the wholes and the fractions separately
  hint: Change both to improper fractions first.
  solution: |
    As improper fractions,
    $\frac{<<a>>}{<<p>>} \times \frac{<<b>>}{<<q>>} = \frac{<<a*b>>}{<<p*q>>}$. This simplifies to
    $<<a*b/(p*q)>> = <<a*b/(p*q):mixed>>$.

- id: mixed-divide
  title: Dividing mixed numbers
  skills: [mixed_numbers]
  difficulty: 4
  numbers:
    a, p: [[15, 4], [14, 3], [9, 2], [21, 4], [10, 3]]
    b, q: [[3, 2], [7, 4], [6, 5], [5, 3], [7, 6]]
  where: mod(a*q, p*b) != 0 and gcd(a*q, p*b) > 1
  text: Work out $<<a/p:mixed>> \div <<b/q:mixed>>$. Give your answer as a mixed number.
  answer: a*q/(p*b)
  form: mixed-number
  show: mixed
  wrong:
    - answer: a*b/(p*q)
      misconception: Multiplies without turning the second fraction over
  hint: Change both to improper fractions before you use a reciprocal.
  solution: |
    $\frac{<<a>>}{<<p>>} \div \frac{<<b>>}{<<q>>} = \frac{<<a>>}{<<p>>} \times \frac{<<q>>}{<<b>>} = \frac{<<a*q>>}{<<p*b>>}$.
    This simplifies to $<<a*q/(p*b):mixed>>$.

- id: mixed-rope-left-over
  title: What is left after cutting
  skills: [mixed_numbers]
  difficulty: 5
  numbers:
    a, p: [[7, 4], [5, 3], [7, 5], [9, 4]]
    t: [19/2, 21/2, 25/2, 31/3]
    n: floor(t*p/a)
    r: t - n*a/p
  where: r > 0
  text: |
    A rope is $<<t:mixed>>$ m long. Dan cuts off as many pieces of length $<<a/p:mixed>>$ m as he
    can. What length of rope is left over? Give a fraction or a mixed number.
  answer: r
  unit: m
  show: mixed
  wrong:
    - answer: t*p/a - n
      misconception: Gives the fraction of a piece and not its length
    - answer: n
      misconception: Gives the number of pieces
  hint: Divide to find the number of whole pieces. How much rope do they use?
  solution: |
    $<<t>> \div \frac{<<a>>}{<<p>>} = <<t*p/a:mixed>>$, so he cuts $<<n>>$ pieces. They use
    $<<n>> \times \frac{<<a>>}{<<p>>} = <<n*a/p:mixed>>$ m. That leaves
    $<<t:mixed>> - <<n*a/p:mixed>> = <<r:mixed>>$ m.

- id: recurring-read-the-dots
  title: Reading dot notation
  skills: [recurring_decimals]
  difficulty: 1
  numbers:
    a: 1..9
    b: 1..9
    c: 1..9
    n: [7, 9]
  where: a != b and b != c and a != c
  text: What is the <<n>>th digit after the decimal point in $0.<<a>>\dot{<<b>>}\dot{<<c>>}$?
  answer: c
  wrong:
    - answer: a
      misconception: Repeats the digit that has no dot
    - answer: b
      misconception: Miscounts the repeating block
  hint: Only the digits with dots repeat. Write the decimal out.
  solution: |
    The decimal is $0.<<a>><<b>><<c>><<b>><<c>><<b>><<c>><<b>><<c>>\ldots$, so its <<n>>th decimal
    digit is $<<c>>$.

- id: recurring-one-digit
  title: One recurring digit
  skills: [recurring_decimals]
  difficulty: 2
  numbers:
    a: [1, 2, 4, 5, 7, 8]
  text: Write $0.\dot{<<a>>}$ as a fraction.
  answer: a/9
  form: fraction
  wrong:
    - answer: a/10
      misconception: Ignores the recurrence
  hint: Call the number $x$. What is $10x$?
  solution: |
    If $x = 0.\dot{<<a>>}$, then $10x = <<a>>.\dot{<<a>>}$. Subtract to get $9x = <<a>>$, so
    $x = <<a/9>>$.

- id: recurring-spot-the-fractions
  title: Which fractions recur?
  skills: [recurring_decimals]
  difficulty: 3
  numbers:
    a, p: [[5, 12], [7, 15], [5, 6], [7, 30]]
    b, q: [[3, 14], [2, 35], [5, 22]]
    c, r: [[7, 40], [3, 16], [9, 80]]
    d, u: [[9, 15], [21, 30], [9, 12], [21, 28]]
  text: Tick every fraction that gives a recurring decimal.
  kind: multiple
  choices:
    - text: $\frac{<<a>>}{<<p>>}$
      right: yes
    - text: $\frac{<<b>>}{<<q>>}$
      right: yes
    - text: $\frac{<<c>>}{<<r>>}$
      misconception: Thinks that only denominators that divide 100 terminate
    - text: $\frac{<<d>>}{<<u>>}$
      misconception: Does not simplify before checking the denominator
  hint: Simplify each fraction, then look at the prime factors of its denominator.
  solution: |
    A fraction in its lowest terms terminates only if its denominator has no prime factors but $2$
    and $5$. So $\frac{<<a>>}{<<p>>}$ and $\frac{<<b>>}{<<q>>}$ recur.
    $\frac{<<c>>}{<<r>>} = <<c/r:decimal>>$ and $\frac{<<d>>}{<<u>>} = <<d/u>> = <<d/u:decimal>>$.

- id: recurring-two-digits
  title: Two recurring digits
  skills: [recurring_decimals]
  difficulty: 3
  numbers:
    a: 1..8
    b: 1..8
    n: 10*a + b
  where: a != b and mod(n, 3) = 0
  text: Write $0.\dot{<<a>>}\dot{<<b>>}$ as a fraction in its lowest terms.
  answer: n/99
  form: lowest-terms
  wrong:
    - answer: n/100
      misconception: Ignores the recurrence
    - answer: n/90
      misconception: Uses the wrong multiple of the number
  hint: Multiply by a power of $10$ that moves one whole repeating block.
  solution: |
    Call it $x$. Then $100x = <<n>>.\dot{<<a>>}\dot{<<b>>}$. Subtract to get $99x = <<n>>$, so
    $x = \frac{<<n>>}{99} = <<n/99>>$.

- id: recurring-after-a-fixed-digit
  title: A digit that does not recur
  skills: [recurring_decimals]
  difficulty: 4
  numbers:
    a: 1..8
    b: 1..8
    n: 9*a + b
  where: a != b
  text: Write $0.<<a>>\dot{<<b>>}$ as a fraction in its lowest terms.
  answer: n/90
  form: lowest-terms
  wrong:
    - answer: (10*a + b)/99
      misconception: Repeats both digits
    - answer: (10*a + b)/90
      misconception: Forgets to subtract the whole-number parts
  hint: Find two multiples of the number that have exactly the same digits after the point.
  solution: |
    Call it $x$. Then $100x = <<10*a+b>>.\dot{<<b>>}$ and $10x = <<a>>.\dot{<<b>>}$. Subtract to
    get $90x = <<n>>$. In its lowest terms, $x = <<n/90>>$.

- id: recurring-product
  title: Multiplying recurring decimals
  skills: [recurring_decimals]
  difficulty: 5
  numbers:
    a: [2, 4, 5, 7, 8]
    b, c: [[1, 8], [2, 7], [3, 6], [4, 5], [6, 3], [7, 2]]
    n: 10*b + c
  text: |
    Work out $0.\dot{<<a>>} \times 0.0\dot{<<b>>}\dot{<<c>>}$. Give your answer as a fraction in
    its lowest terms.
  answer: a*n/8910
  form: lowest-terms
  wrong:
    - answer: a*n/891
      misconception: Overlooks the zero that does not recur
    - answer: a*n/10000
      misconception: Ignores the recurrence
  hint: Change each decimal to a fraction before you multiply.
  solution: |
    $0.\dot{<<a>>} = <<a/9>>$. For the second number $x$, $1000x - 10x = <<n>>$, so
    $x = \frac{<<n>>}{990} = <<n/990>>$. Then $<<a/9>> \times <<n/990>> = <<a*n/8910>>$.
