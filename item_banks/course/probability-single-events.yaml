- id: chance-counter-from-a-bag
  title: Picking a counter
  skills: [simple_probability]
  difficulty: 1
  numbers:
    a: 2..7
    b: 3..9
  where: a != b
  text: |
    A bag holds $<<a>>$ red counters and $<<b>>$ blue counters. One is taken at random. What is
    the probability that it is red?
  answer: a/(a + b)
  wrong:
    - answer: a/b
      misconception: Compares red with blue and not with the total
    - answer: 1/2
      misconception: Takes the two colours as equally likely
  hint: How many counters are there altogether?
  solution: |
    There are $<<a+b>>$ counters and $<<a>>$ are red, so the probability is
    $\frac{<<a>>}{<<a+b>>}$.

- id: chance-match-the-words
  title: Words for chance
  skills: [simple_probability]
  difficulty: 2
  numbers:
    a: 7..9
    b: 5..6
    c: 1..2
  text: |
    A fair six-sided dice, numbered 1 to 6, is rolled. Match each score with the word that
    describes its chance.
  pairs:
    - ['Exactly <<a>>', 'Impossible']
    - ['Exactly <<b>>', 'Unlikely']
    - ['More than <<c>>', 'Likely']
    - ['Less than <<a>>', 'Certain']
  extra: ['Even chance']
  hint: Count how many of the six faces fit each event.
  solution: |
    No face shows $<<a>>$, so that is impossible. One face in six shows $<<b>>$, so that is
    unlikely. $<<6-c>>$ faces are more than $<<c>>$, so that is likely. Every face is less than
    $<<a>>$, so that is certain.

- id: chance-numbered-cards
  title: Numbered cards
  skills: [simple_probability]
  difficulty: 3
  numbers:
    n: [15, 20, 25, 30]
    a: n-11..n-3
  where: (n - a)/n != a/n
  text: |
    Cards numbered $1$ to $<<n>>$ are shuffled and one is picked. What is the probability that its
    number is greater than $<<a>>$?
  answer: (n - a)/n
  wrong:
    - answer: (n - a + 1)/n
      misconception: Includes the boundary number
    - answer: a/n
      misconception: Counts the cards that are not greater
  hint: List the cards that fit.
  solution: |
    The cards from $<<a+1>>$ to $<<n>>$ fit. That is $<<n-a>>$ cards out of $<<n>>$, so the
    probability is $\frac{<<n-a>>}{<<n>>}$.

- id: chance-best-bag
  title: Comparing chances
  skills: [simple_probability]
  difficulty: 3
  numbers:
    k: 2..3
    j: 3..4
  text: |
    You win if you pick a gold token at random from a bag. Which bag gives the best chance of
    winning?
  choices:
    - text: <<2*k>> gold and <<k>> silver
      right: yes
    - text: <<3*j>> gold and <<2*j>> silver
      misconception: Chooses the bag with the most gold tokens
    - text: 1 gold and 1 silver
      misconception: Chooses the bag with the fewest other tokens
    - text: <<2*k+1>> gold and <<2*k+3>> silver
  hint: Write the gold tokens as a fraction of each bag.
  solution: |
    In the bag with $<<2*k>>$ gold tokens the probability is
    $\frac{<<2*k>>}{<<3*k>>} = \frac{2}{3}$. The others give
    $\frac{<<3*j>>}{<<5*j>>} = \frac{3}{5}$, $\frac{1}{2}$ and $\frac{<<2*k+1>>}{<<4*k+4>>}$,
    which are all smaller.

- id: chance-how-many-sweets
  title: From a probability to a total
  skills: [simple_probability]
  difficulty: 4
  numbers:
    a, d: [[2, 5], [3, 7], [3, 8], [2, 9], [3, 10]]
    k: 3..6
  text: |
    A jar holds only mints and toffees. There are $<<a*k>>$ mints. The probability of picking a
    mint at random is $<<a/d>>$. How many toffees are there?
  answer: (d - a)*k
  wrong:
    - answer: d*k
      misconception: Gives the total number of sweets
  hint: Write the probability as a fraction whose numerator is the number of mints.
  solution: |
    $<<a/d>> = \frac{<<a*k>>}{<<d*k>>}$, so there are $<<d*k>>$ sweets. Of these,
    $<<d*k>> - <<a*k>> = <<(d-a)*k>>$ are toffees.

- id: chance-add-some-beads
  title: Changing a probability
  skills: [simple_probability]
  difficulty: 5
  numbers:
    p, q: [[2, 3], [3, 4], [3, 5], [4, 5]]
    k: 3..6
    b: (q - p)*k
    a: 2..p*k-3
  text: |
    A box holds $<<a>>$ green beads and $<<b>>$ white beads. How many green beads must be added to
    make the probability of picking a green one $<<p/q>>$?
  answer: p*k - a
  wrong:
    - answer: p*k
      misconception: Gives the new number of green beads
    - answer: p*(a + b)/q - a
      misconception: Forgets that the total grows too
  hint: The number of white beads does not change. What fraction of the box will they be?
  solution: |
    The $<<b>>$ white beads must be $<<1-p/q>>$ of the box, so it will hold $<<q*k>>$ beads. Then
    $<<p*k>>$ are green, so add $<<p*k>> - <<a>> = <<p*k-a>>$.

- id: complement-train-late
  title: The probability of not happening
  skills: [complementary_events]
  difficulty: 1
  numbers:
    p: 0.06..0.44 step 0.01
  text: |
    The probability that a train is late is $<<p>>$. What is the probability that it is not late?
  answer: 1 - p
  wrong:
    - answer: 100 - p
      misconception: Subtracts from 100
  hint: The train is either late or not late. What must the two probabilities add up to?
  solution: The two probabilities add up to $1$, so the answer is $1 - <<p>> = <<1-p>>$.

- id: complement-as-a-fraction
  title: A complement as a fraction
  skills: [complementary_events]
  difficulty: 2
  numbers:
    d: [7, 9, 11, 12, 15]
    a: 2..d-2
  where: gcd(a, d) = 1
  text: |
    A game has no draws. The probability that Tom wins it is $\frac{<<a>>}{<<d>>}$. What is the
    probability that he loses?
  answer: 1 - a/d
  wrong:
    - answer: d/a
      misconception: Turns the fraction over
    - answer: 1/2
      misconception: Takes two outcomes as equally likely
  hint: Write $1$ as a fraction with the same denominator.
  solution: |
    Winning and losing add up to $1$, so the answer is
    $\frac{<<d>>}{<<d>>} - \frac{<<a>>}{<<d>>} = <<1-a/d>>$.

- id: complement-gap-in-a-table
  title: A missing probability
  skills: [complementary_events]
  difficulty: 3
  numbers:
    a: 0.1..0.3 step 0.1
    b: 0.05..0.35 step 0.1
    c: 0.12..0.28 step 0.04
  where: 1 - a - b - c != 1/4
  text: A spinner can land on four colours. What is the probability that it lands on yellow?
  diagram:
    kind: table
    rows:
      - Colour | Red | Blue | Green | Yellow
      - Probability | <<a>> | <<b>> | <<c>> | ?
  answer: 1 - a - b - c
  wrong:
    - answer: a + b + c
      misconception: Gives the total of the other outcomes
    - answer: 1/4
      misconception: Takes the outcomes as equally likely
  hint: What must all four probabilities add up to?
  solution: |
    The other colours make $<<a>> + <<b>> + <<c>> = <<a+b+c>>$. So yellow has probability
    $1 - <<a+b+c>> = <<1-a-b-c>>$.

- id: complement-neither
  title: Neither of two outcomes
  skills: [complementary_events]
  difficulty: 3
  numbers:
    a, p: [[1, 2], [1, 4], [2, 5]]
    b: [10, 15, 30, 35]
  where: 1 - a/p - b/100 != a/p + b/100
  text: |
    Every pupil at a camp chooses one activity. The probability that a pupil picked at random
    chooses sailing is $<<a/p>>$. The probability of climbing is <<b>>%. What is the probability
    that the pupil chooses neither?
  answer: 1 - a/p - b/100
  show: decimal
  wrong:
    - answer: a/p + b/100
      misconception: Gives the probability of one or the other
    - answer: (1 - a/p)*(1 - b/100)
      misconception: Treats the outcomes as independent
  hint: Write both probabilities in the same form.
  solution: |
    As decimals, sailing or climbing has probability
    $<<a/p:decimal>> + <<b/100:decimal>> = <<a/p+b/100:decimal>>$. Take this from $1$ to get
    $<<1-a/p-b/100:decimal>>$.

- id: complement-share-the-rest
  title: Two unknown probabilities
  skills: [complementary_events]
  difficulty: 4
  numbers:
    k, u: [[2, word twice], [3, word three times], [4, word four times]]
    p: 0.06..0.18 step 0.01
    a: 1 - (k + 1)*p
  text: |
    A team wins a match with probability $<<a>>$. It is <<u>> as likely to lose as to draw. What
    is the probability that it loses?
  answer: k*p
  wrong:
    - answer: p
      misconception: Gives the probability of a draw
    - answer: (1 - a)/2
      misconception: Shares the rest equally
  hint: Find the probability that it does not win, and split that into equal parts.
  solution: |
    It does not win with probability $1 - <<a>> = <<1-a>>$. A draw is $1$ part and a loss is
    $<<k>>$ parts, so one part is $<<1-a>> \div <<k+1>> = <<p>>$. It loses with probability
    $<<k*p>>$.

- id: complement-two-negatives
  title: Working from two complements
  skills: [complementary_events]
  difficulty: 5
  numbers:
    a: 0.15..0.45 step 0.05
    b: 0.1..0.4 step 0.1
  where: 1 - a - b != a + b
  text: |
    A bag holds only red, blue and green counters. One is picked at random. The probability that
    it is not red is $<<1-a>>$. The probability that it is not blue is $<<1-b>>$. What is the
    probability that it is green?
  answer: 1 - a - b
  wrong:
    - answer: a + b
      misconception: Gives the probability that it is not green
    - answer: (1 - a)*(1 - b)
      misconception: Treats the outcomes as independent
  hint: Find the probabilities of red and of blue first.
  solution: |
    Red has probability $1 - <<1-a>> = <<a>>$ and blue has $1 - <<1-b>> = <<b>>$. Green has
    $1 - <<a>> - <<b>> = <<1-a-b>>$.

- id: expected-dice-rolls
  title: Expected rolls of a dice
  skills: [expected_frequency]
  difficulty: 1
  numbers:
    k: 10..50 step 5
    a: 1..6
  text: |
    A fair six-sided dice is rolled $<<6*k>>$ times. How many times would you expect it to land on
    $<<a>>$?
  answer: k
  wrong:
    - answer: 1/6
      misconception: Gives the probability and not the frequency
  hint: What fraction of the rolls should give this number?
  solution: |
    The probability is $\frac{1}{6}$, so expect $\frac{1}{6} \times <<6*k>> = <<k>>$ times.

- id: expected-relative-frequency
  title: Relative frequency
  skills: [expected_frequency]
  difficulty: 2
  numbers:
    n: [40, 50, 80, 100]
    a: 11..n/2-3
  text: |
    A bottle top is dropped many times. It lands face up $<<a>>$ times and face down $<<n-a>>$
    times. Find the relative frequency of landing face up.
  answer: a/n
  wrong:
    - answer: a/(n - a)
      misconception: Divides by the other outcome and not by the total
    - answer: 1/2
      misconception: Takes two outcomes as equally likely
  hint: How many trials were there altogether?
  solution: |
    There were $<<a>> + <<n-a>> = <<n>>$ trials. The relative frequency of face up is
    $\frac{<<a>>}{<<n>>} = <<a/n:decimal>>$.

- id: expected-best-estimate
  title: The most reliable estimate
  skills: [expected_frequency]
  difficulty: 3
  numbers:
    a: 5..8
    b: 14..22
    c: 62..88
  text: |
    Three students spin the same spinner and count the reds. Which results give the most reliable
    estimate of the probability of red?
  diagram:
    kind: table
    rows:
      - Student | Ali | Bea | Cal
      - Spins | 10 | 50 | 200
      - Reds | <<a>> | <<b>> | <<c>>
  choices:
    - text: All three students' results added together
      right: yes
    - text: Only Ali's results
      misconception: Trusts the highest relative frequency
    - text: Only Bea's results
      misconception: Trusts the middle result
    - text: Only Cal's results
      misconception: Does not pool the trials
  hint: What makes a relative frequency more reliable?
  solution: |
    More trials give a more reliable estimate. Together there are $260$ spins, more than any one
    student made. The best estimate is $\frac{<<a+b+c>>}{260}$.

- id: expected-from-a-sample
  title: Predicting from a trial
  skills: [expected_frequency]
  difficulty: 3
  numbers:
    n: [20, 40, 50]
    a: 3..9
    k: 12..30 step 2
  text: |
    A gardener tests $<<n>>$ seeds, and $<<a>>$ of them fail to grow. She then sows $<<n*k>>$ of
    the same seeds. How many of these should she expect to grow?
  answer: (n - a)*k
  form: whole-number
  wrong:
    - answer: a*k
      misconception: Gives the number that fail
    - answer: n*k - a
      misconception: Does not scale up the failures
  hint: Estimate the probability that one seed grows.
  solution: |
    In the test, $<<n-a>>$ of $<<n>>$ grew. So expect
    $\frac{<<n-a>>}{<<n>>} \times <<n*k>> = <<(n-a)*k>>$ to grow.

- id: expected-number-of-trials
  title: From a frequency to the number of trials
  skills: [expected_frequency]
  difficulty: 4
  numbers:
    p: [0.15, 0.35, 0.12, 0.45, 0.08]
    n: 200..600 step 100
  text: |
    A biased spinner lands on blue with probability $<<p>>$. In an experiment it lands on blue
    $<<p*n>>$ times. Use this to estimate how many times it was spun.
  answer: n
  form: whole-number
  wrong:
    - answer: p^2*n
      misconception: Multiplies the frequency by the probability
  hint: Expected frequency is the probability times the number of spins. Work backwards.
  solution: |
    $<<p>>$ times the number of spins is about $<<p*n>>$. So there were about
    $<<p*n>> \div <<p>> = <<n>>$ spins.

- id: expected-stall-profit
  title: Expected profit
  skills: [expected_frequency]
  difficulty: 5
  numbers:
    d: [8, 10, 12]
    a: 2..3
    k: 10..30 step 10
    c: 2..3
    w: 4..6
  where:
    - c*d > a*w
    - k*(c*d - a*w) != a*k*w
  text: |
    At a fair, it costs £<<c>> to spin a wheel with $<<d>>$ equal sections. On $<<a>>$ of the
    sections the player is paid £<<w>>, and on the rest nothing. The stall keeps every entry fee.
    How much profit should it expect from $<<d*k>>$ spins?
  answer: k*(c*d - a*w)
  unit: £
  wrong:
    - answer: a*k*w
      misconception: Gives the expected prize money
    - answer: k*(c*(d - a) - a*w)
      misconception: Leaves out the fees that winners pay
  hint: Compare the money taken with the prize money that you expect to be paid out.
  solution: |
    The stall takes $<<d*k>> \times <<c>> = <<c*d*k>>$ pounds. It expects
    $\frac{<<a>>}{<<d>>} \times <<d*k>> = <<a*k>>$ wins, which cost £<<a*k*w>>. The expected
    profit is £<<k*(c*d-a*w)>>.

- id: venn-count-a-set
  title: Reading a Venn diagram
  skills: [venn_diagrams]
  difficulty: 1
  numbers:
    a: 5..14
    b: 2..8
    c: 4..12
    d: 1..6
  text: |
    The Venn diagram shows how many students have a cat or a dog. How many students have a cat?
  diagram:
    kind: venn
    sets: Cat; Dog
    regions: <<a>>; <<b>>; <<c>>; <<d>>
  answer: a + b
  wrong:
    - answer: a
      misconception: Leaves out the overlap
  hint: Look at everything inside the Cat circle.
  solution: |
    The Cat circle holds $<<a>>$ with only a cat and $<<b>>$ with both pets, so $<<a+b>>$ students
    have a cat.

- id: venn-probability-of-both
  title: A probability from a Venn diagram
  skills: [venn_diagrams]
  difficulty: 2
  numbers:
    a: 5..14
    b: 3..9
    c: 4..12
    d: 2..7
  text: |
    The Venn diagram shows how many people in a group like tea and coffee. One of the group is
    picked at random. What is the probability that this person likes both drinks?
  diagram:
    kind: venn
    sets: Tea; Coffee
    regions: <<a>>; <<b>>; <<c>>; <<d>>
  answer: b/(a + b + c + d)
  wrong:
    - answer: b/(a + b + c)
      misconception: Leaves the people outside the circles out of the total
  hint: Count everybody in the diagram first.
  solution: |
    There are $<<a>> + <<b>> + <<c>> + <<d>> = <<a+b+c+d>>$ people, and $<<b>>$ are in the
    overlap. The probability is $\frac{<<b>>}{<<a+b+c+d>>}$.

- id: venn-set-notation
  title: Set notation
  skills: [venn_diagrams]
  difficulty: 3
  numbers:
    a: 3..12
    b: 2..8
    c: 4..12
    d: 2..9
  text: |
    The Venn diagram shows the number of items in each region. One item is picked at random. Find
    each probability.
  diagram:
    kind: venn
    sets: A; B
    regions: <<a>>; <<b>>; <<c>>; <<d>>
  parts:
    - text: $P(A \cup B)$
      answer: (a + b + c)/(a + b + c + d)
      wrong:
        - answer: b/(a + b + c + d)
          misconception: Confuses union with intersection
        - answer: (a + c)/(a + b + c + d)
          misconception: Leaves the overlap out of the union
    - text: $P(A' \cap B)$
      answer: c/(a + b + c + d)
      wrong:
        - answer: (c + d)/(a + b + c + d)
          misconception: Counts everything outside A
  hint: $\cup$ means in either set or both, $\cap$ means in both, and a dash means not in the set.
  solution: |
    There are $<<a+b+c+d>>$ items. $A \cup B$ is everything in the circles, so its probability is
    $\frac{<<a+b+c>>}{<<a+b+c+d>>}$. $A' \cap B$ is in $B$ but not in $A$, so its probability is
    $\frac{<<c>>}{<<a+b+c+d>>}$.

- id: venn-find-neither
  title: Filling in a Venn diagram
  skills: [venn_diagrams]
  difficulty: 3
  numbers:
    a: 6..13
    b: 3..7
    c: 4..10
    d: 2..8
  text: |
    In a class of $<<a+b+c+d>>$ students, $<<a+b>>$ play football and $<<b+c>>$ play tennis. These
    numbers include $<<b>>$ who play both. How many students play neither?
  answer: d
  wrong:
    - answer: d - b
      misconception: Counts the overlap twice
  hint: Sketch a Venn diagram and fill in the overlap first.
  solution: |
    $<<a>>$ play only football, $<<c>>$ play only tennis and $<<b>>$ play both. That is
    $<<a+b+c>>$ students, so $<<a+b+c+d>> - <<a+b+c>> = <<d>>$ play neither.

- id: venn-find-the-overlap
  title: Finding the overlap
  skills: [venn_diagrams]
  difficulty: 4
  numbers:
    a: 12..25
    b: 5..14
    c: 8..20
    d: 3..11
    n: a + b + c + d
  where: a/n != b/n
  text: |
    Of $<<n>>$ travellers, $<<a+b>>$ speak French, $<<b+c>>$ speak Spanish and $<<d>>$ speak
    neither. One traveller is picked at random. What is the probability that this traveller speaks
    French but not Spanish?
  answer: a/n
  wrong:
    - answer: (a + b)/n
      misconception: Includes those who speak both
    - answer: b/n
      misconception: Gives the probability of both
  hint: How many are inside the circles? Compare that with the two totals added together.
  solution: |
    $<<n-d>>$ speak at least one language. The two totals add up to $<<a+2*b+c>>$, so $<<b>>$ were
    counted twice and speak both. That leaves $<<a>>$ who speak only French, with probability
    $\frac{<<a>>}{<<n>>}$.

- id: venn-three-sets
  title: Three sets
  skills: [venn_diagrams]
  difficulty: 5
  numbers:
    a: 5..14
    p: 2..6
    q: 2..6
    t: 2..4
  text: |
    In a survey, $<<a+p+q+t>>$ people like apples. Of these, $<<p+t>>$ like apples and bananas,
    and $<<q+t>>$ like apples and cherries. Each of these numbers includes the $<<t>>$ who said
    yes to all three fruits. How many people like apples but neither of the other fruits?
  answer: a
  wrong:
    - answer: a - t
      misconception: Takes away the centre twice
    - answer: a - 2*t
      misconception: Treats the overlaps as separate groups
  hint: Sketch three circles. Start in the centre and work outwards.
  solution: |
    The centre holds $<<t>>$. That leaves $<<p>>$ for apples and bananas only, and $<<q>>$ for
    apples and cherries only. So $<<a+p+q+t>> - <<t>> - <<p>> - <<q>> = <<a>>$ like only apples.

- id: two-way-missing-cell
  title: A gap in a two-way table
  skills: [two_way_tables]
  difficulty: 1
  numbers:
    a: 11..29
    b: 8..24
    c: 12..28
    d: 7..19
  text: |
    The table shows how some students have lunch. How many Year 8 students have a packed lunch?
  diagram:
    kind: table
    rows:
      - Year | Canteen | Packed | Total
      - Year 7 | <<a>> | <<b>> | <<a+b>>
      - Year 8 | <<c>> | ? | <<c+d>>
  answer: d
  wrong:
    - answer: 2*c + d
      misconception: Adds the total to the other cell
  hint: Each row adds up to its total.
  solution: The Year 8 row adds up to $<<c+d>>$, so the gap is $<<c+d>> - <<c>> = <<d>>$.

- id: two-way-probability
  title: A probability from a two-way table
  skills: [two_way_tables]
  difficulty: 2
  numbers:
    a: 6..19
    b: 5..15
    c: 7..18
    d: 4..14
    n: a + b + c + d
  text: |
    The table shows the tickets that a cinema sold. One of these tickets is picked at random. What
    is the probability that it is a child's ticket for the evening?
  diagram:
    kind: table
    rows:
      - Ticket | Afternoon | Evening
      - Adult | <<a>> | <<b>>
      - Child | <<c>> | <<d>>
  answer: d/n
  wrong:
    - answer: d/(c + d)
      misconception: Divides by the row total
    - answer: d/(b + d)
      misconception: Divides by the column total
  hint: The ticket is picked from all the tickets in the table.
  solution: |
    There are $<<a>> + <<b>> + <<c>> + <<d>> = <<n>>$ tickets. $<<d>>$ are children's evening
    tickets, so the probability is $\frac{<<d>>}{<<n>>}$.

- id: two-way-two-steps
  title: Completing a table in two steps
  skills: [two_way_tables]
  difficulty: 3
  numbers:
    a: 11..29
    b: 8..24
    c: 12..28
    d: 7..19
  where: d != b
  text: |
    The table shows the bikes in a shop. Some numbers are missing. How many used road bikes are
    there?
  diagram:
    kind: table
    rows:
      - Bike | New | Used | Total
      - Mountain | <<a>> | _ | <<a+b>>
      - Road | _ | ? | _
      - Total | _ | <<b+d>> | <<a+b+c+d>>
  answer: d
  wrong:
    - answer: b
      misconception: Stops at the first gap
    - answer: c + d
      misconception: Gives all the road bikes
  hint: Start with a row or a column that has only one gap.
  solution: |
    There are $<<a+b>> - <<a>> = <<b>>$ used mountain bikes. The Used column adds up to $<<b+d>>$,
    so there are $<<b+d>> - <<b>> = <<d>>$ used road bikes.

- id: two-way-frequency-tree
  title: A frequency tree
  skills: [two_way_tables]
  difficulty: 3
  numbers:
    a: 21..39
    b: 4..12
    c: 8..19
    d: 9..22
    n: a + b + c + d
  where: a + c != b + d
  text: |
    $<<n>>$ people took a test. The frequency tree shows how many of them revised, and some of the
    results. How many people passed altogether?
  diagram:
    kind: tree
    first: Revised as <<a+b>>; Did not revise
    second: Passed; Failed as <<b>>; Passed; Failed as <<d>>
  answer: a + c
  wrong:
    - answer: a
      misconception: Counts only those who revised
    - answer: b + d
      misconception: Counts those who failed
  hint: Each pair of branches adds up to the number on the branch before it.
  solution: |
    $<<a+b>> - <<b>> = <<a>>$ revised and passed. $<<n>> - <<a+b>> = <<c+d>>$ did not revise, and
    $<<c+d>> - <<d>> = <<c>>$ of them passed. So $<<a+c>>$ passed.

- id: two-way-one-or-the-other
  title: A row or a column
  skills: [two_way_tables]
  difficulty: 4
  numbers:
    a: 6..19
    b: 5..15
    c: 7..18
    d: 4..14
    n: a + b + c + d
  text: |
    The table shows the cars in a car park. One is picked at random. What is the probability that
    it is black, or electric, or both?
  diagram:
    kind: table
    rows:
      - Car | Black | Not black
      - Electric | <<a>> | <<b>>
      - Not electric | <<c>> | <<d>>
  answer: (a + b + c)/n
  wrong:
    - answer: (2*a + b + c)/n
      misconception: Counts the black electric cars twice
    - answer: a/n
      misconception: Counts only the cars that are both
  hint: Mark every cell that fits. Count each one once.
  solution: |
    Three cells fit: $<<a>> + <<b>> + <<c>> = <<a+b+c>>$ cars out of $<<n>>$. The probability is
    $\frac{<<a+b+c>>}{<<n>>}$.

- id: two-way-build-a-table
  title: Building a table from facts
  skills: [two_way_tables]
  difficulty: 5
  numbers:
    a: 8..19
    b: 6..15
    c: 5..14
    d: 7..18
    f: 9..17
    g: 4..13
    n: a + b + c + d + f + g
  text: |
    $<<n>>$ students from Years 9 and 10 each chose one of art, drama and music. $<<a+b+c>>$ of
    them are in Year 9. Of the $<<a+d>>$ who chose art, $<<a>>$ are in Year 9. Drama was chosen by
    $<<f>>$ students from Year 10. One of the $<<n>>$ students is picked at random. What is the
    probability of a Year 10 student who chose music?
  answer: g/n
  wrong:
    - answer: g/(d + f + g)
      misconception: Divides by the Year 10 total
    - answer: (d + g)/n
      misconception: Forgets the Year 10 students who chose art
  hint: Draw a table with a row for each year and a column for each subject.
  solution: |
    Year 10 has $<<n>> - <<a+b+c>> = <<d+f+g>>$ students. Of these, $<<a+d>> - <<a>> = <<d>>$
    chose art and $<<f>>$ chose drama. That leaves $<<g>>$ for music, so the probability is
    $\frac{<<g>>}{<<n>>}$.
