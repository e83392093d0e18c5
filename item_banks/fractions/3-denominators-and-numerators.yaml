- id: equivalent-numerator
  hint: In equal fractions, the numerator and the denominator are multiplied by the same number.
  skills: [common_denominator]
  difficulty: 1
  enemies: [rewrite-then-subtract]
  numbers:
    d: 3..6
    a: 2..d-1
    k: 2..5
  where: gcd(a, d) = 1
  text: Which number goes in the box? $$\frac{<<a>>}{<<d>>} = \frac{\square}{<<d*k>>}$$
  answer: a*k
  wrong:
    - answer: a + d*k - d
      misconception: Adds the same number to the numerator and the denominator
    - answer: a
      misconception: Changes the denominator but not the numerator
  solution: |
    The denominator is multiplied by $<<k>>$, so the numerator is too:
    $<<a>> \times <<k>> = <<a*k>>$.

- id: lowest-common-denominator
  hint: List the multiples of each denominator.
  skills: [common_denominator]
  difficulty: 3
  numbers:
    p, q: [[4, 6], [6, 8], [6, 9], [4, 10], [8, 12], [6, 10], [9, 12], [10, 15]]
  text: What is the lowest common denominator of $\frac{1}{<<p>>}$ and $\frac{<<q-1>>}{<<q>>}$?
  answer: lcm(p, q)
  points: 2
  wrong:
    - answer: p*q
      misconception: Multiplies the denominators without looking for a smaller multiple
      points: 1
    - answer: p+q
      misconception: Adds the denominators
  solution: |
    Go through the multiples of $<<q>>$. The first that $<<p>>$ also divides is $<<lcm(p, q)>>$.

- id: usable-denominators
  hint: List the multiples of each denominator.
  skills: [common_denominator]
  difficulty: 3
  numbers:
    p, q: [[4, 6], [6, 8], [6, 9], [4, 10], [6, 10], [10, 15]]
    k: lcm(p, q)
  text: |
    Tick every number that can be used as a common denominator for $\frac{<<p-1>>}{<<p>>}$ and
    $\frac{1}{<<q>>}$, with whole-number numerators.
  kind: multiple
  choices:
    - text: $<<k>>$
      right: yes
    - text: $<<2*k>>$
      right: yes
    - text: $<<3*k>>$
      right: yes
    - text: $<<p+q>>$
      misconception: Adds the denominators
    - text: $<<k+q>>$
      misconception: Checks only one of the denominators
    - text: $<<gcd(p, q)>>$
      misconception: Takes a common factor for a common multiple
  solution: |
    A common denominator is a multiple of both $<<p>>$ and $<<q>>$. Of these numbers, only $<<k>>$,
    $<<2*k>>$ and $<<3*k>>$ are.

- id: rewrite-both-fractions
  hint: In equal fractions, the numerator and the denominator are multiplied by the same number.
  skills: [common_denominator]
  difficulty: 3
  numbers:
    p, q: [[3, 4], [3, 5], [4, 5], [3, 7], [5, 6], [3, 8]]
    a: 2..p-1
    b: 2..q-1
  where:
    - gcd(a, p) = 1
    - gcd(b, q) = 1
  text: |
    Write $\frac{<<a>>}{<<p>>}$ and $\frac{<<b>>}{<<q>>}$ over a common denominator. Which number
    goes in each box?
  parts:
    - text: $\frac{<<a>>}{<<p>>} = \frac{\square}{<<p*q>>}$
      answer: a*q
      wrong:
        - answer: a*p
          misconception: Multiplies the numerator by its own denominator
    - text: $\frac{<<b>>}{<<q>>} = \frac{\square}{<<p*q>>}$
      answer: b*p
      wrong:
        - answer: b*q
          misconception: Multiplies the numerator by its own denominator
  solution: |
    Multiply both numbers of the first fraction by $<<q>>$, and both of the second by $<<p>>$. This
    gives $\frac{<<a*q>>}{<<p*q>>}$ and $\frac{<<b*p>>}{<<p*q>>}$.

- id: three-denominators
  hint: List the multiples of each denominator.
  skills: [common_denominator]
  difficulty: 4
  numbers:
    p, q, k: [[4, 6, 9], [3, 8, 10], [4, 6, 10], [6, 8, 9], [4, 9, 12], [6, 10, 15], [5, 6, 8]]
  text: |
    What is the lowest common denominator of $\frac{1}{<<p>>}$, $\frac{<<q-1>>}{<<q>>}$ and
    $\frac{1}{<<k>>}$?
  answer: lcm(p, q, k)
  wrong:
    - answer: p*q*k
      misconception: Multiplies the denominators without looking for a smaller multiple
  solution: |
    The lowest common multiple of $<<p>>$ and $<<q>>$ is $<<lcm(p, q)>>$. The lowest common multiple
    of that and $<<k>>$ is $<<lcm(p, q, k)>>$.

- id: fraction-in-between
  hint: Write the fractions with a common denominator first.
  skills: [common_denominator]
  difficulty: 5
  numbers:
    a, p, b, q, k: [[2, 3, 3, 4, 24], [1, 4, 1, 3, 24], [3, 5, 2, 3, 30], [1, 3, 2, 5, 30], [3, 4, 4, 5, 40], [3, 4, 5, 6, 24], [4, 5, 5, 6, 60]]
  text: |
    A fraction with the denominator $<<k>>$ is greater than $\frac{<<a>>}{<<p>>}$ and less than
    $\frac{<<b>>}{<<q>>}$. Its numerator is a whole number. What is the numerator?
  answer: a*k/p + 1
  solution: |
    $\frac{<<a>>}{<<p>>} = \frac{<<a*k/p>>}{<<k>>}$ and
    $\frac{<<b>>}{<<q>>} = \frac{<<b*k/q>>}{<<k>>}$. The only whole number between the numerators is
    $<<a*k/p+1>>$.

- id: like-denominators
  hint: The parts are all the same size, so only their number changes.
  skills: [subtract_numerators]
  difficulty: 1
  numbers:
    d: [9, 11, 13]
    a: 5..8
    b: 1..a-1
  where: gcd(a*b*(a-b), d) = 1
  text: Work out $\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>}$.
  answer: (a-b)/d
  wrong:
    - answer: a-b
      misconception: Drops the denominator
    - answer: (a+b)/d
      misconception: Adds instead of subtracting
  solution: |
    The parts are the same size, so subtract the numerators and keep the denominator:
    $\frac{<<a>> - <<b>>}{<<d>>} = \frac{<<a-b>>}{<<d>>}$.

- id: juice-left
  hint: The parts are all the same size, so only their number changes.
  skills: [subtract_numerators]
  difficulty: 2
  numbers:
    d: [5, 7, 9]
    a: 3..d-1
    b: 1..a-1
  where:
    - gcd(a*b*(a-b), d) = 1
    - a != 2*b
  text: |
    A jug holds $\frac{<<a>>}{<<d>>}$ of a litre of juice. Mia pours out $\frac{<<b>>}{<<d>>}$ of a
    litre. What fraction of a litre is left?
  answer: (a-b)/d
  unit: litres
  wrong:
    - answer: a-b
      misconception: Drops the denominator
    - answer: (a+b)/d
      misconception: Adds instead of subtracting
  solution: |
    $\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>} = \frac{<<a>> - <<b>>}{<<d>>} = \frac{<<a-b>>}{<<d>>}$
    of a litre.

- id: missing-subtrahend
  hint: The parts are all the same size, so only their number changes.
  skills: [subtract_numerators]
  difficulty: 3
  numbers:
    d: [11, 13, 17]
    a: 6..9
    b: 1..a-2
  where: 2*b != a
  text: Which fraction goes in the box? $$\frac{<<a>>}{<<d>>} - \square = \frac{<<b>>}{<<d>>}$$
  answer: (a-b)/d
  wrong:
    - answer: (a+b)/d
      misconception: Adds to find the amount taken away
    - answer: a-b
      misconception: Drops the denominator
  solution: |
    The amount taken away is the gap between the two fractions:
    $\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>} = \frac{<<a-b>>}{<<d>>}$.

- id: subtract-twice
  hint: The parts are all the same size, so only their number changes.
  skills: [subtract_numerators]
  difficulty: 3
  numbers:
    d: [11, 13, 17]
    a: 7..9
    b: 2..4
    c: 1..b-1
  where: a > b + c
  text: Work out $\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>} - \frac{<<c>>}{<<d>>}$.
  answer: (a-b-c)/d
  wrong:
    - answer: (a-b+c)/d
      misconception: Does the second subtraction first
  solution: |
    Work from left to right and keep the denominator:
    $\frac{<<a>> - <<b>> - <<c>>}{<<d>>} = \frac{<<a-b-c>>}{<<d>>}$.

- id: spot-the-denominator-slip
  hint: The parts are all the same size, so only their number changes.
  skills: [subtract_numerators]
  difficulty: 3
  enemies: [like-denominators]
  numbers:
    d: [9, 11, 13]
    a: 5..8
    b: 1..a-2
  where: gcd(a*b*(a-b), d) = 1
  text: Which is a right first step in working out $\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>}$?
  choices:
    - text: $\frac{<<a>> - <<b>>}{<<d>>}$
      right: yes
    - text: $\frac{<<a>> - <<b>>}{<<d>> + <<d>>}$
      misconception: Adds the denominators
    - text: $\frac{<<a>> - <<b>>}{<<d>> \times <<d>>}$
      misconception: Multiplies the denominators but not the numerators
    - $\frac{<<d>> - <<b>>}{<<a>>}$
  solution: |
    The denominator names the size of the parts, and it does not change. Only the number of parts
    does, so the step is $\frac{<<a>> - <<b>>}{<<d>>}$.

- id: bracket-of-numerators
  hint: Work out the bracket first.
  skills: [subtract_numerators]
  difficulty: 4
  numbers:
    d: [11, 13, 17]
    a: 7..9
    b: 4..6
    c: 1..b-2
  text: Work out $\frac{<<a>>}{<<d>>} - \left(\frac{<<b>>}{<<d>>} - \frac{<<c>>}{<<d>>}\right)$.
  answer: (a-b+c)/d
  wrong:
    - answer: (a-b-c)/d
      misconception: Ignores the brackets
  solution: |
    The bracket is $\frac{<<b-c>>}{<<d>>}$. Then
    $\frac{<<a>>}{<<d>>} - \frac{<<b-c>>}{<<d>>} = \frac{<<a-b+c>>}{<<d>>}$.

- id: falling-sequence
  hint: The parts are all the same size, so only their number changes.
  skills: [subtract_numerators]
  difficulty: 4
  numbers:
    d: [29, 31, 37]
    k: 2..3
    a: 10 + 2*k + 3..19
  where: mod(a, 10) >= 3*k
  text: |
    These fractions fall by the same amount each time. What is the next one?

    $\frac{<<a>>}{<<d>>}$, $\frac{<<a-k>>}{<<d>>}$, $\frac{<<a-2*k>>}{<<d>>}$, …
  answer: (a-3*k)/d
  wrong:
    - answer: (a-2*k-1)/d
      misconception: Steps down by one part without finding the difference
  solution: |
    Each step takes away $\frac{<<k>>}{<<d>>}$, so the next is
    $\frac{<<a-2*k>>}{<<d>>} - \frac{<<k>>}{<<d>>} = \frac{<<a-3*k>>}{<<d>>}$.

- id: two-digit-borrow
  hint: One ten can be exchanged for ten ones.
  skills: [column_borrow]
  difficulty: 2
  numbers:
    p: 4..9
    q: 1..p-2
    j: 1..4
    k: 6..9
    a: 10*p + j
    b: 10*q + k
  where: k - j != 5
  text: Work out $<<a>> - <<b>>$.
  answer: a - b
  wrong:
    - answer: 10*(p-q) + k - j
      misconception: Takes the smaller digit from the larger in each column
    - answer: a - b + 10
      misconception: Borrows without lowering the tens
  solution: |
    Exchange a ten: $<<10+j>> - <<k>> = <<10+j-k>>$ ones. That leaves $<<p-1>> - <<q>> = <<p-1-q>>$
    in the tens. The answer is $<<a-b>>$.

- id: ones-after-exchange
  hint: One ten can be exchanged for ten ones.
  skills: [column_borrow]
  difficulty: 1
  enemies: [two-digit-borrow]
  numbers:
    p: 3..9
    j: 1..7
  text: |
    To subtract in columns, Jon exchanges one ten of $<<10*p+j>>$ for ones. Which number goes in the
    box?
    $$<<10*p+j>> = <<10*(p-1)>> + \square$$
  answer: 10 + j
  wrong:
    - answer: j + 1
      misconception: Adds 1 to the ones for the borrowed ten
  solution: One ten is 10 ones. With the $<<j>>$ already there, that makes $<<10+j>>$.

- id: borrow-from-a-round-ten
  hint: One ten can be exchanged for ten ones.
  skills: [column_borrow]
  difficulty: 3
  numbers:
    p: 5..9
    q: 1..p-2
    k: [2, 3, 4, 6, 7, 8]
  text: A book has $<<10*p>>$ pages. Zoe has read $<<10*q+k>>$ of them. How many pages are left?
  answer: 10*p - 10*q - k
  unit: pages
  wrong:
    - answer: 10*(p-q) + k
      misconception: Takes the smaller digit from the larger in each column
    - answer: 10*(p-q) + 10 - k
      misconception: Borrows without lowering the tens
  solution: |
    There are no ones to take $<<k>>$ from, so exchange a ten: $10 - <<k>> = <<10-k>>$. The tens are
    then $<<p-1>> - <<q>> = <<p-1-q>>$. So $<<10*(p-q)-k>>$ pages are left.

- id: missing-part-with-borrow
  hint: Addition and subtraction undo each other.
  skills: [column_borrow]
  difficulty: 3
  numbers:
    p: 5..9
    q: 1..p-3
    j: 1..4
    k: 6..9
  where: k - j != 5
  text: Which number goes in the box? $$<<10*q+k>> + \square = <<10*p+j>>$$
  answer: 10*(p-q) + j - k
  wrong:
    - answer: 10*(p-q) + k - j
      misconception: Takes the smaller digit from the larger in each column
    - answer: 10*(p-q+1) + j - k
      misconception: Borrows without lowering the tens
  solution: |
    Work out $<<10*p+j>> - <<10*q+k>>$. Exchange a ten: $<<10+j>> - <<k>> = <<10+j-k>>$ ones and
    $<<p-1>> - <<q>> = <<p-1-q>>$ tens, which is $<<10*(p-q)+j-k>>$.

- id: which-need-a-borrow
  hint: Compare the ones digits in each subtraction.
  skills: [column_borrow]
  difficulty: 3
  numbers:
    p: 5..9
    q: 1..3
    j: 1..4
    k: 6..9
  text: |
    These subtractions are done in columns. Tick every one in which the ones column needs a borrowed
    ten.
  kind: multiple
  choices:
    - text: $<<10*p+j>> - <<10*q+k>>$
      right: yes
    - text: $<<10*p>> - <<10*q+j>>$
      right: yes
    - text: $<<10*p+k>> - <<10*q+j>>$
      misconception: Borrows when the ones can already be subtracted
    - text: $<<10*p+k>> - <<10*q>>$
      misconception: Borrows whenever a zero appears
    - text: $<<10*p+j>> - <<10*q+j>>$
      misconception: Borrows when the ones are equal
  solution: |
    A ten is borrowed when the first number has fewer ones than the second. That happens in
    $<<10*p+j>> - <<10*q+k>>$ and $<<10*p>> - <<10*q+j>>$.

- id: borrow-across-a-zero
  hint: One ten can be exchanged for ten ones.
  skills: [column_borrow]
  difficulty: 4
  numbers:
    p: 3..8
    j: 1..4
    q: 3..8
    k: 6..9
    a: 100*p + j
    b: 100 + 10*q + k
  text: Work out $<<a>> - <<b>>$.
  answer: a - b
  wrong:
    - answer: 100*(p-1) + 10*q + k - j
      misconception: Takes the smaller digit from the larger in each column
    - answer: a - b + 10
      misconception: Leaves ten tens after borrowing across a zero
  solution: |
    There are no tens to borrow, so exchange a hundred first. $<<a>>$ becomes $<<p-1>>$ hundreds, 9
    tens and $<<10+j>>$ ones. Subtracting each column gives $<<a-b>>$.

- id: hidden-digit
  skills: [column_borrow]
  difficulty: 5
  numbers:
    p: 6..9
    q: 1..p-3
    j: 1..4
    k: 6..9
    a: 10*p + j
    b: 10*q + k
  where: a != 2*b
  text: |
    A two-digit number ends in $<<k>>$. When it is subtracted from $<<a>>$, the result is between
    $<<10*(p-q-1)>>$ and $<<10*(p-q)>>$. What is the two-digit number?
  answer: b
  wrong:
    - answer: b + 10
      misconception: Borrows without lowering the tens
  solution: |
    Taking $<<k>>$ from $<<j>>$ needs a borrowed ten, which leaves $<<p-1>>$ tens. The result has
    $<<p-q-1>>$ tens, so the number has $<<p-1>> - <<p-q-1>> = <<q>>$. Check:
    $<<a>> - <<b>> = <<a-b>>$.
