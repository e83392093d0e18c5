- id: sample-space-coin-and-spinner
  title: Listing outcomes
  skills: [sample_spaces]
  difficulty: 1
  numbers:
    n: 3..6
  text: |
    A coin is flipped, and a spinner numbered $1$ to $<<n>>$ is spun. One possible outcome is
    heads and $1$. How many possible outcomes are there altogether?
  answer: 2*n
  wrong:
    - answer: n + 2
      misconception: Adds the numbers of outcomes
  hint: List the outcomes with heads, then the outcomes with tails.
  solution: |
    Heads can go with each of the $<<n>>$ numbers, and so can tails. That makes $<<2*n>>$
    outcomes.

- id: sample-space-read-a-grid
  title: Reading a sample space
  skills: [sample_spaces]
  difficulty: 2
  numbers:
    a: 1..4
    k: 2..4
    t: a + k
    m: 3 - abs(k - 3)
  text: |
    Two fair spinners are spun and their numbers are added. The table shows every possible total.
    What is the probability that the total is $<<t>>$?
  diagram:
    kind: table
    rows:
      - + | <<a>> | <<a+1>> | <<a+2>>
      - 1 | <<a+1>> | <<a+2>> | <<a+3>>
      - 2 | <<a+2>> | <<a+3>> | <<a+4>>
      - 3 | <<a+3>> | <<a+4>> | <<a+5>>
  answer: m/9
  wrong:
    - answer: 1/5
      misconception: Takes the different totals as equally likely
  hint: The top row and the left column show the spinners, not the totals.
  solution: |
    There are $9$ equally likely outcomes, and $<<m>>$ of them give $<<t>>$. The probability is
    $\frac{<<m>>}{9}$.

- id: sample-space-two-dice
  title: The total of two dice
  skills: [sample_spaces]
  difficulty: 3
  numbers:
    t: 4..10
    m: 6 - abs(t - 7)
  text: Two fair six-sided dice are rolled. What is the probability that their total is $<<t>>$?
  answer: m/36
  wrong:
    - answer: 1/11
      misconception: Takes the different totals as equally likely
    - answer: ceil(m/2)/36
      misconception: Counts each pair in only one order
  hint: Draw a grid with one dice along each side.
  solution: |
    There are $6 \times 6 = 36$ outcomes. For a total of $<<t>>$, the first dice can show
    $<<max(1,t-6)>>$ to $<<min(6,t-1)>>$, and each has one partner. The probability is
    $\frac{<<m>>}{36}$.

- id: sample-space-three-coins
  title: Three coins
  skills: [sample_spaces]
  difficulty: 3
  numbers:
    u, k, m: [[word exactly one head, 1, 3], [word exactly two heads, 2, 3], [word three heads, 3, 1]]
  text: Three fair coins are flipped. What is the probability of getting <<u>>?
  answer: m/8
  wrong:
    - answer: 1/4
      misconception: Ignores the order of the coins
    - answer: m/6
      misconception: Counts six outcomes
  hint: List the outcomes in order, starting HHH, HHT.
  solution: |
    The $8$ outcomes are HHH, HHT, HTH, HTT, THH, THT, TTH and TTT. The number with <<u>> is
    $<<m>>$, so the probability is $\frac{<<m>>}{8}$.

- id: sample-space-higher-score
  title: Who scores higher?
  skills: [sample_spaces]
  difficulty: 4
  numbers:
    n: 3..5
    m: 6*n - n*(n + 1)/2
  text: |
    Jess rolls a fair six-sided dice. Kai spins a fair spinner numbered $1$ to $<<n>>$. What is
    the probability that Jess gets a higher number than Kai?
  answer: m/(6*n)
  wrong:
    - answer: (m + n)/(6*n)
      misconception: Counts equal scores as higher
    - answer: m/36
      misconception: Uses 36 outcomes
  hint: For each number that Kai could get, count the rolls that beat it.
  solution: |
    There are $6 \times <<n>> = <<6*n>>$ outcomes. $5$ rolls beat a $1$, $4$ rolls beat a $2$, and
    so on down to $<<6-n>>$ for a $<<n>>$. These add up to $<<m>>$, so the probability is
    $\frac{<<m>>}{<<6*n>>}$.

- id: sample-space-pairs-of-cards
  title: Two cards at once
  skills: [sample_spaces]
  difficulty: 5
  numbers:
    n: 5..7
    p: ceil(n/2)
    q: floor(n/2)
    t: n*(n - 1)/2
  text: |
    Cards numbered $1$ to $<<n>>$ are shuffled, and two are dealt. What is the probability that
    their total is odd?
  answer: p*q/t
  wrong:
    - answer: 1/2
      misconception: Takes odd and even totals as equally likely
    - answer: 2*p*q/n^2
      misconception: Allows the same card twice
  hint: List the pairs in order. A card cannot be paired with itself.
  solution: |
    Listing the pairs gives $<<t>>$ of them. An odd total needs one of the $<<p>>$ odd cards with
    one of the $<<q>>$ even cards, which makes $<<p*q>>$ pairs. The probability is
    $\frac{<<p*q>>}{<<t>>}$.

- id: independent-coin-and-spinner
  title: Two independent events
  skills: [independent_events]
  difficulty: 1
  numbers:
    a, d: [[1, 3], [1, 4], [3, 4], [3, 5], [1, 5], [3, 8]]
  text: |
    A spinner lands on red with probability $<<a/d>>$. It is spun, and a fair coin is flipped.
    What is the probability of getting red and heads?
  answer: a/(2*d)
  wrong:
    - answer: a/d + 1/2
      misconception: Adds the probabilities
  hint: |
    The spinner does not affect the coin. Should both together be more or less likely than one?
  solution: 'The events are independent, so multiply: $<<a/d>> \times \frac{1}{2} = <<a/(2*d)>>$.'

- id: independent-read-a-tree
  title: Using a tree diagram
  skills: [independent_events]
  difficulty: 2
  numbers:
    p: 0.1..0.4 step 0.1
    q: 0.1..0.4 step 0.1
  where: p != q
  text: |
    The tree diagram shows the probabilities of rain on Saturday and then on Sunday. What is the
    probability that both days are dry?
  diagram:
    kind: tree
    first: Rain as <<p>>; Dry as <<1-p>>
    second: Rain as <<q>>; Dry as <<1-q>>; Rain as <<q>>; Dry as <<1-q>>
  answer: (1 - p)*(1 - q)
  wrong:
    - answer: 2 - p - q
      misconception: Adds along the branches
    - answer: 1 - p*q
      misconception: Finds the probability that it does not rain on both days
  hint: Follow one path through the tree.
  solution: 'Multiply along the path Dry, Dry: $<<1-p>> \times <<1-q>> = <<(1-p)*(1-q)>>$.'

- id: independent-exactly-one
  title: Exactly one success
  skills: [independent_events]
  difficulty: 3
  numbers:
    p: 0.6..0.9 step 0.1
    q: 0.2..0.7 step 0.1
  where: p != q and q != 0.5
  text: |
    Amy scores a penalty with probability $<<p>>$. Independently, Ben scores with probability
    $<<q>>$. They take one penalty each. What is the probability that exactly one of them scores?
  answer: p*(1 - q) + (1 - p)*q
  wrong:
    - answer: p*(1 - q)
      misconception: Counts only one of the two paths
    - answer: p + q - p*q
      misconception: Includes both scoring
  hint: There are two ways for this to happen.
  solution: |
    Only Amy scores with probability $<<p>> \times <<1-q>> = <<p*(1-q)>>$. Only Ben scores with
    probability $<<1-p>> \times <<q>> = <<(1-p)*q>>$. Add them to get $<<p*(1-q)+(1-p)*q>>$.

- id: independent-same-colour
  title: Picking with replacement
  skills: [independent_events]
  difficulty: 3
  numbers:
    a: 2..5
    b: a+1..7
    n: a + b
  text: |
    A bag holds $<<a>>$ black balls and $<<b>>$ white balls. One is taken at random and put back.
    Then one is taken again. What is the probability that the two are the same colour?
  answer: (a^2 + b^2)/n^2
  wrong:
    - answer: a^2/n^2
      misconception: Counts only one colour
    - answer: (a*(a - 1) + b*(b - 1))/(n*(n - 1))
      misconception: Does not replace the first ball
  hint: They could both be black or both be white.
  solution: |
    Both are black with probability
    $\frac{<<a>>}{<<n>>} \times \frac{<<a>>}{<<n>>} = \frac{<<a^2>>}{<<n^2>>}$. Both are white
    with probability $\frac{<<b^2>>}{<<n^2>>}$. Add them to get $\frac{<<a^2+b^2>>}{<<n^2>>}$.

- id: independent-at-least-one
  title: At least once
  skills: [independent_events]
  difficulty: 4
  numbers:
    a, d: [[1, 3], [1, 4], [1, 5], [2, 5], [1, 6]]
  text: |
    A cyclist passes three sets of traffic lights. Each is red with probability $<<a/d>>$,
    independently of the others. What is the probability that at least one is red?
  answer: 1 - (1 - a/d)^3
  wrong:
    - answer: 3*a/d
      misconception: Adds the probabilities
    - answer: (1 - a/d)^3
      misconception: Gives the probability of none
    - answer: 3*a/d*(1 - a/d)^2
      misconception: Finds exactly one
  hint: What is the opposite of "at least one"?
  solution: |
    None is red with probability $<<1-a/d>>^3 = <<(1-a/d)^3>>$. So at least one is red with
    probability $1 - <<(1-a/d)^3>> = <<1-(1-a/d)^3>>$.

- id: independent-work-backwards
  title: Finding a missing probability
  skills: [independent_events]
  difficulty: 5
  numbers:
    p: 0.4..0.8 step 0.2
    q: [0.3, 0.7, 0.9]
  text: |
    Two machines work independently. The first works with probability $<<p>>$. The probability
    that both work is $<<p*q>>$. What is the probability that neither works?
  answer: (1 - p)*(1 - q)
  wrong:
    - answer: 1 - p*q
      misconception: Takes neither as the opposite of both
    - answer: q
      misconception: Stops at the second machine
  hint: First find the probability that the second machine works.
  solution: |
    The second works with probability $<<p*q>> \div <<p>> = <<q>>$. Neither works with probability
    $<<1-p>> \times <<1-q>> = <<(1-p)*(1-q)>>$.

- id: counting-outfits
  title: Two choices
  skills: [counting_outcomes]
  difficulty: 1
  numbers:
    a: 4..9
    b: 3..7
  text: |
    Lena has $<<a>>$ tops and $<<b>>$ pairs of trousers. In how many ways can she choose one top
    and one pair of trousers?
  answer: a*b
  wrong:
    - answer: a + b
      misconception: Adds the numbers of options
  hint: How many outfits can she make with just one of the tops?
  solution: |
    Each of the $<<a>>$ tops goes with $<<b>>$ pairs of trousers: $<<a>> \times <<b>> = <<a*b>>$.

- id: counting-codes
  title: Codes with repeats
  skills: [counting_outcomes]
  difficulty: 2
  numbers:
    a, u: [[3, word A to C], [4, word A to D], [5, word A to E], [6, word A to F]]
    b: 4..9
  text: |
    A locker code is one letter from <<u>>, followed by two digits. Each digit is from $1$ to
    $<<b>>$, and the digits may be the same. How many codes are possible?
  answer: a*b^2
  wrong:
    - answer: a + 2*b
      misconception: Adds the numbers of options
    - answer: a*b*(b - 1)
      misconception: Does not allow a repeated digit
  hint: Count the options for each of the three positions.
  solution: |
    There are $<<a>>$ letters, then $<<b>>$ options for each digit:
    $<<a>> \times <<b>> \times <<b>> = <<a*b^2>>$.

- id: counting-medals
  title: Choices without repeats
  skills: [counting_outcomes]
  difficulty: 3
  numbers:
    n: 5..10
  text: |
    There are $<<n>>$ runners in a race, and no ties. In how many ways can the gold, silver and
    bronze medals be awarded?
  answer: n*(n - 1)*(n - 2)
  wrong:
    - answer: n^3
      misconception: Lets one runner win several medals
    - answer: n*(n - 1)*(n - 2)/6
      misconception: Ignores the order
  hint: Once the gold is won, how many runners could win the silver?
  solution: |
    There are $<<n>>$ options for gold, then $<<n-1>>$ for silver and $<<n-2>>$ for bronze:
    $<<n>> \times <<n-1>> \times <<n-2>> = <<n*(n-1)*(n-2)>>$.

- id: counting-two-course-meals
  title: Adding and multiplying options
  skills: [counting_outcomes]
  difficulty: 3
  numbers:
    a: 3..6
    b: 5..9
    c: 2..5
  text: |
    A menu has $<<a>>$ starters, $<<b>>$ main courses and $<<c>>$ desserts. A meal deal is either
    a starter and a main course, or a main course and a dessert. How many different meal deals are
    there?
  answer: b*(a + c)
  wrong:
    - answer: a*b*c
      misconception: Counts three-course meals
  hint: Count each type of deal separately.
  solution: |
    There are $<<a>> \times <<b>> = <<a*b>>$ deals with a starter and
    $<<b>> \times <<c>> = <<b*c>>$ with a dessert. That is $<<b*(a+c)>>$ altogether.

- id: counting-league-matches
  title: Pairs where order does not matter
  skills: [counting_outcomes]
  difficulty: 4
  numbers:
    n: 7..16
  text: |
    In a chess club of $<<n>>$ players, everyone plays everyone else exactly once. How many games
    are played?
  answer: n*(n - 1)/2
  form: whole-number
  wrong:
    - answer: n*(n - 1)
      misconception: Counts each pair twice
    - answer: n^2
      misconception: Pairs players with themselves
  hint: Is A against B a different game from B against A?
  solution: |
    Each of $<<n>>$ players meets $<<n-1>>$ others, which gives $<<n*(n-1)>>$. This counts every
    game twice, so there are $<<n*(n-1)/2>>$ games.

- id: counting-odd-numbers
  title: Counting with a restriction
  skills: [counting_outcomes]
  difficulty: 5
  numbers:
    n: [5, 7, 9]
    p: ceil(n/2)
    k: 3..4
  text: |
    How many odd <<k>>-digit numbers can be made from the digits $1$ to $<<n>>$, if no digit is
    used twice in a number?
  answer: p*(n - 1)*(n - 2)*if(k = 4, n - 3, 1)
  form: whole-number
  wrong:
    - answer: p*n^(k - 1)
      misconception: Allows repeated digits
    - answer: n*(n - 1)*(n - 2)*if(k = 4, n - 3, 1)/2
      misconception: Assumes that half of the numbers are odd
  hint: Start with the position that has a restriction.
  solution: |
    The last digit must be odd, so it has $<<p>>$ options. The other positions have $<<n-1>>$
    options, then one fewer each time, making $<<(n-1)*(n-2)*if(k = 4, n-3, 1)>>$ ways. Multiply
    by $<<p>>$ to get $<<p*(n-1)*(n-2)*if(k = 4, n-3, 1)>>$.

- id: conditional-second-pick
  title: After one is taken
  skills: [conditional_probability]
  difficulty: 1
  numbers:
    a: 3..8
    b: 3..9
  text: |
    A box holds $<<a>>$ milk chocolates and $<<b>>$ dark chocolates. Eve eats a milk chocolate.
    She then picks another chocolate at random. What is the probability that it is a milk
    chocolate?
  answer: (a - 1)/(a + b - 1)
  wrong:
    - answer: a/(a + b)
      misconception: Ignores the first pick
    - answer: (a - 1)/(a + b)
      misconception: Does not reduce the total
  hint: What is in the box now?
  solution: |
    There are now $<<a-1>>$ milk chocolates among $<<a+b-1>>$, so the probability is
    $\frac{<<a-1>>}{<<a+b-1>>}$.

- id: conditional-from-a-table
  title: A condition in a table
  skills: [conditional_probability]
  difficulty: 2
  numbers:
    a: 8..19
    b: 5..15
    c: 7..18
    d: 4..14
  where:
    - b != c
    - b/(a + b) != b/(b + d)
  text: |
    The table shows how some workers travelled and whether they were late. One of those who came
    by bus is picked at random. What is the probability that this worker was late?
  diagram:
    kind: table
    rows:
      - Travel | Late | On time
      - Bus | <<b>> | <<a>>
      - Train | <<d>> | <<c>>
  answer: b/(a + b)
  wrong:
    - answer: b/(a + b + c + d)
      misconception: Divides by the whole group
    - answer: b/(b + d)
      misconception: Reverses the condition
  hint: Only one row of the table matters.
  solution: |
    $<<b>> + <<a>> = <<a+b>>$ workers came by bus, and $<<b>>$ of them were late. The probability
    is $\frac{<<b>>}{<<a+b>>}$.

- id: conditional-from-a-venn-diagram
  title: A condition in a Venn diagram
  skills: [conditional_probability]
  difficulty: 3
  numbers:
    a: 5..14
    b: 3..9
    c: 4..12
    d: 2..7
  where: a != c
  text: |
    The Venn diagram shows how many students study history and geography. A student is picked at
    random. Given that the student studies geography, what is the probability that they also study
    history?
  diagram:
    kind: venn
    sets: History; Geography
    regions: <<a>>; <<b>>; <<c>>; <<d>>
  answer: b/(b + c)
  wrong:
    - answer: b/(a + b + c + d)
      misconception: Divides by the whole group
    - answer: b/(a + b)
      misconception: Reverses the condition
  hint: '"Given that" tells you which circle to look inside.'
  solution: |
    $<<b>> + <<c>> = <<b+c>>$ students study geography, and $<<b>>$ of them study history. The
    probability is $\frac{<<b>>}{<<b+c>>}$.

- id: conditional-dependent-tree
  title: Dependent events on a tree
  skills: [conditional_probability]
  difficulty: 3
  numbers:
    p: 0.2..0.4 step 0.1
    q: 0.5..0.8 step 0.1
    r: 0.1..0.3 step 0.1
  text: |
    The probability of frost tomorrow is $<<p>>$. If there is frost, the bus is late with
    probability $<<q>>$. If not, it is late with probability $<<r>>$. What is the probability that
    the bus is late tomorrow?
  diagram:
    kind: tree
    first: Frost as <<p>>; No frost
    second: Late as <<q>>; Not late; Late as <<r>>; Not late
  answer: p*q + (1 - p)*r
  wrong:
    - answer: p*q
      misconception: Counts only one of the two paths
    - answer: q + r
      misconception: Adds the second branches without weighting them
  hint: Fill in the missing branches. Two paths end in Late.
  solution: |
    Frost and late has probability $<<p>> \times <<q>> = <<p*q>>$. No frost and late has
    $<<1-p>> \times <<r>> = <<(1-p)*r>>$. Add them to get $<<p*q+(1-p)*r>>$.

- id: conditional-without-replacement
  title: Picking without replacement
  skills: [conditional_probability]
  difficulty: 4
  numbers:
    a: 3..6
    b: 2..7
    n: a + b
  where: a != b
  text: |
    A drawer holds $<<a>>$ grey socks and $<<b>>$ blue socks. Two are taken at random, without
    replacement. What is the probability that they are different colours?
  answer: 2*a*b/(n*(n - 1))
  wrong:
    - answer: a*b/(n*(n - 1))
      misconception: Counts only one order
    - answer: 2*a*b/n^2
      misconception: Replaces the first sock
  hint: There are two orders, and one sock fewer for the second pick.
  solution: |
    Grey then blue has probability
    $\frac{<<a>>}{<<n>>} \times \frac{<<b>>}{<<n-1>>} = \frac{<<a*b>>}{<<n*(n-1)>>}$. Blue then
    grey has the same. The total is $\frac{<<2*a*b>>}{<<n*(n-1)>>} = <<2*a*b/(n*(n-1))>>$.

- id: conditional-reverse-the-tree
  title: Which machine made it?
  skills: [conditional_probability]
  difficulty: 5
  numbers:
    p: [60, 70, 80]
    q: 2..4
    r: 5..9
    a: p*q/10
    b: (100 - p)*r/10
  text: |
    Machine A makes <<p>>% of a factory's cups and machine B makes the rest. <<q>>% of the cups
    from A are faulty, and <<r>>% of those from B. A faulty cup is picked at random. What is the
    probability that machine A made it? Give your answer as a fraction.
  answer: a/(a + b)
  wrong:
    - answer: a/1000
      misconception: Does not divide by the probability of a fault
    - answer: q/100
      misconception: Reverses the condition
    - answer: q/(q + r)
      misconception: Ignores how many cups each machine makes
  hint: Imagine $1000$ cups. How many faulty ones come from each machine?
  solution: |
    Of $1000$ cups, A makes $<<10*p>>$ with $<<a>>$ faulty, and B makes $<<1000-10*p>>$ with
    $<<b>>$ faulty. So $<<a>>$ of the $<<a+b>>$ faulty cups are from A, and the probability is
    $\frac{<<a>>}{<<a+b>>}$.
