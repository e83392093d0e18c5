- id: sequence-next-term
  title: Continue a rising sequence
  skills: [term_to_term]
  difficulty: 1
  numbers:
    a: 2..15
    d: 3..9
  text: |
    This sequence goes up by the same amount each time. What is the next term?
    $$<<a>>,\ <<a+d>>,\ <<a+2*d>>,\ <<a+3*d>>,\ \ldots$$
  answer: a + 4*d
  wrong:
    - answer: d
      misconception: Gives the step instead of the term
  hint: Find the gap between one term and the next.
  solution: |
    Each term is <<d>> more than the one before, so the next is $<<a+3*d>> + <<d>> = <<a+4*d>>$.

- id: sequence-two-step-rule
  title: Follow a two-step rule
  skills: [term_to_term]
  difficulty: 2
  numbers:
    a: 3..7
    k: 2..3
    b: 1..4
  where: k*a - b > a
  text: |
    The first term of a sequence is <<a>>. The rule is “multiply by <<k>>, then subtract <<b>>”.
    What is the third term?
  answer: k*(k*a - b) - b
  wrong:
    - answer: k*a - b
      misconception: Stops one term early
    - answer: k*(k*(k*a - b) - b) - b
      misconception: Does not count the first term
  hint: Use the rule on the first term to get the second, then use it again.
  solution: |
    The second term is $<<a>> \times <<k>> - <<b>> = <<k*a-b>>$. The third is
    $<<k*a-b>> \times <<k>> - <<b>> = <<k*(k*a-b)-b>>$.

- id: sequence-theatre-rows
  title: Continue a falling sequence in context
  skills: [term_to_term]
  difficulty: 2
  numbers:
    a: 40..60
    d: 3..6
    k: 5..7
  text: |
    The back row of a theatre has <<a>> seats. Each row has <<d>> fewer seats than the row behind
    it. There are <<k>> rows. How many seats are in the front row?
  answer: a - (k-1)*d
  wrong:
    - answer: a - k*d
      misconception: Counts the terms instead of the steps between them
  hint: List the rows from the back. The back row is the first one.
  solution: |
    From the first row to row <<k>> there are <<k-1>> steps of <<d>>. The front row has
    $<<a>> - <<k-1>> \times <<d>> = <<a-(k-1)*d>>$ seats.

- id: sequence-fill-the-gap
  title: Find a missing term
  skills: [term_to_term]
  difficulty: 3
  numbers:
    a: 2..20
    d: 3..12
  text: |
    This sequence goes up by the same amount each time. Its first term is <<a>> and its fifth term
    is <<a+4*d>>. What is its second term?
  answer: a + d
  wrong:
    - answer: a + 4*d/5
      misconception: Counts the terms instead of the steps between them
    - answer: d
      misconception: Gives the step instead of the term
  hint: How many equal steps lead from the first term to the fifth?
  solution: |
    Four steps add $<<a+4*d>> - <<a>> = <<4*d>>$, so each step is <<d>>. The second term is
    $<<a>> + <<d>> = <<a+d>>$.

- id: sequence-work-backwards
  title: Work back to the first term
  skills: [term_to_term]
  difficulty: 4
  numbers:
    a: 2..9
    b: 1..7
  text: |
    The rule of a sequence is “double, then add <<b>>”. The third term is <<4*a+3*b>>. What is the
    first term?
  answer: a
  wrong:
    - answer: 2*a + b
      misconception: Stops one term early
    - answer: ((4*a+3*b)/2 - b)/2 - b
      misconception: Undoes the operations in the wrong order
  hint: To go back one term, undo the two steps in reverse order.
  solution: |
    To go back, subtract <<b>> and then halve. The second term is
    $(<<4*a+3*b>> - <<b>>) \div 2 = <<2*a+b>>$. The first is $(<<2*a+b>> - <<b>>) \div 2 = <<a>>$.

- id: sequence-fibonacci-type
  title: Reason about a Fibonacci-type sequence
  skills: [term_to_term]
  difficulty: 5
  numbers:
    a: 2..9
    b: 3..12
  where: a != b
  text: |
    In a sequence, each term after the second is the sum of the two terms before it. The first term
    is <<a>> and the fourth term is <<a+2*b>>. What is the fifth term?
  answer: 2*a + 3*b
  wrong:
    - answer: 2*a + 2*b
      misconception: Adds the two given terms
    - answer: b
      misconception: Answers for the other unknown
  hint: The fourth term is made from the first term and two lots of the second.
  solution: |
    The third term is the first plus the second, so the fourth is the first plus twice the second.
    The second is $(<<a+2*b>> - <<a>>) \div 2 = <<b>>$. The sequence is <<a>>, <<b>>, <<a+b>>,
    <<a+2*b>>, so the fifth term is $<<a+b>> + <<a+2*b>> = <<2*a+3*b>>$.

- id: nth-term-use-the-rule
  title: Find a term from the nth term
  skills: [nth_term]
  difficulty: 1
  numbers:
    d: 2..9
    b: 1..9
    k: [10, 12, 20, 30]
  text: The $n$th term of a sequence is $<<d*n+b>>$. Find the <<k>>th term.
  answer: d*k + b
  wrong:
    - answer: k*(d + b)
      misconception: Multiplies the first term by the position
  hint: The letter $n$ stands for the position of the term.
  solution: 'Put $n = <<k>>$ into the rule: $<<d>> \times <<k>> + <<b>> = <<d*k+b>>$.'

- id: nth-term-rising
  title: Find the nth term of a rising sequence
  skills: [nth_term]
  difficulty: 2
  numbers:
    d: 3..9
    b: -2..9 except 0
  where: b != d
  text: |
    Find an expression for the $n$th term of this linear sequence.
    $$<<d+b>>,\ <<2*d+b>>,\ <<3*d+b>>,\ <<4*d+b>>,\ \ldots$$
  answer: d*n + b
  kind: expression
  wrong:
    - answer: n + d
      misconception: Writes the step instead of the rule
    - answer: d*n + d + b
      misconception: Uses the first term as the constant
  hint: The gap between terms tells you which times table to compare with.
  solution: |
    The terms go up by <<d>>, so start with $<<d>>n$. When $n = 1$ that gives <<d>>, but the first
    term is <<d+b>>. So the $n$th term is $<<d*n+b>>$.

- id: nth-term-tables-and-chairs
  title: Find the nth term of a pattern
  skills: [nth_term]
  difficulty: 3
  numbers:
    d: [2, 4, 6]
    b: [2, 4]
  text: |
    Tables are joined end to end in a row. One table seats <<d+b>> people, two tables seat <<2*d+b>>
    and three tables seat <<3*d+b>>. The pattern continues. Write an expression for the number of
    people that $n$ tables seat.
  answer: d*n + b
  kind: expression
  wrong:
    - answer: (d + b)*n
      misconception: Multiplies the first term by the position
    - answer: n + d
      misconception: Writes the step instead of the rule
  hint: How many more people does each extra table seat?
  solution: |
    Each extra table adds <<d>> seats, which gives $<<d>>n$. One table seats <<d+b>>, which is <<b>>
    more than <<d>>. So $n$ tables seat $<<d*n+b>>$.

- id: nth-term-which-position
  title: Find the position of a term
  skills: [nth_term]
  difficulty: 3
  numbers:
    d: 3..8
    b: 1..d-1
    k: 21..45
  text: |
    The $n$th term of a sequence is $<<d*n-b>>$. One term is <<d*k-b>>. Find the value of $n$ for
    this term.
  answer: k
  before: $n =$
  wrong:
    - answer: d*(d*k - b) - b
      misconception: Confuses a term with its position
  hint: You know the value of the term. Undo the rule to find $n$.
  solution: Solve $<<d*n-b>> = <<d*k-b>>$. Add <<b>> to get $<<d>>n = <<d*k>>$, so $n = <<k>>$.

- id: nth-term-falling
  title: Find the nth term of a falling sequence
  skills: [nth_term]
  difficulty: 4
  numbers:
    d: 2..7
    a: 4*d..4*d+15
  text: |
    Find an expression for the $n$th term of this linear sequence.
    $$<<a>>,\ <<a-d>>,\ <<a-2*d>>,\ <<a-3*d>>,\ \ldots$$
  answer: a + d - d*n
  kind: expression
  wrong:
    - answer: a - d*n
      misconception: Uses the first term as the constant
    - answer: d*n + a - d
      misconception: Ignores that the sequence falls
  hint: The terms go down, so the number in front of $n$ is negative.
  solution: |
    The terms go down by <<d>>, so the rule has $-<<d>>n$. The term before the first would be
    $<<a>> + <<d>> = <<a+d>>$. So the $n$th term is $<<a+d>> - <<d>>n$.

- id: nth-term-from-two-terms
  title: Find the nth term from two terms
  skills: [nth_term]
  difficulty: 5
  numbers:
    d: 3..8
    b: -7..9 except 0
    j: 4..6
    k: j+3..12
  text: |
    The <<j>>th term of a linear sequence is <<d*j+b>> and the <<k>>th term is <<d*k+b>>. Find an
    expression for the $n$th term.
  answer: d*n + b
  kind: expression
  wrong:
    - answer: d*n + d*j + b
      misconception: Uses a given term as the constant
    - answer: d*n + d + b
      misconception: Uses the first term as the constant
  hint: Count the steps between the two terms to find the size of one step.
  solution: |
    <<k-j>> steps add <<d*(k-j)>>, so each step is <<d>>. When $n = <<j>>$, $<<d>>n$ is <<d*j>>, but
    the term is <<d*j+b>>. So the $n$th term is $<<d*n+b>>$.

- id: geometric-next-term
  title: Continue a geometric sequence
  skills: [geometric_quadratic_sequences]
  difficulty: 1
  numbers:
    a: 2..7
    r: 2..3
  text: |
    Find the next term of this geometric sequence.
    $$<<a>>,\ <<a*r>>,\ <<a*r^2>>,\ <<a*r^3>>,\ \ldots$$
  answer: a*r^4
  wrong:
    - answer: 2*a*r^3 - a*r^2
      misconception: Adds the last difference instead of multiplying
  hint: Divide a term by the one before it.
  solution: |
    Each term is <<r>> times the one before, so the next is $<<a*r^3>> \times <<r>> = <<a*r^4>>$.

- id: quadratic-sequence-next-term
  title: Continue a quadratic sequence
  skills: [geometric_quadratic_sequences]
  difficulty: 2
  numbers:
    a: 1..3
    b: 0..3
    c: 1..6
  text: |
    Find the next term of this quadratic sequence.
    $$<<a+b+c>>,\ <<4*a+2*b+c>>,\ <<9*a+3*b+c>>,\ <<16*a+4*b+c>>,\ \ldots$$
  answer: 25*a + 5*b + c
  wrong:
    - answer: 23*a + 5*b + c
      misconception: Repeats the last difference
  hint: Write down the differences. How do they change?
  solution: |
    The differences are <<3*a+b>>, <<5*a+b>> and <<7*a+b>>. They go up by <<2*a>>, so the next
    difference is <<9*a+b>>. The next term is $<<16*a+4*b+c>> + <<9*a+b>> = <<25*a+5*b+c>>$.

- id: geometric-bouncing-ball
  title: A geometric sequence of bounces
  skills: [geometric_quadratic_sequences]
  difficulty: 3
  numbers:
    p, q: [[2, 3], [3, 4], [1, 2], [2, 5]]
    k: 2..4
    j: if(q = 2, 8*k, if(q = 3, 2*k, k))
  text: |
    The heights of a ball's bounces form a geometric sequence. The first bounce is <<j*q^3>> cm high
    and the second is <<j*p*q^2>> cm high. How high is the fourth bounce?
  answer: j*p^3
  unit: cm
  wrong:
    - answer: j*p^2*q
      misconception: Stops one term early
    - answer: 3*j*p*q^2 - 2*j*q^3
      misconception: Treats a geometric sequence as linear
  hint: Write the second height as a fraction of the first.
  solution: |
    The ratio is $\frac{<<j*p*q^2>>}{<<j*q^3>>} = <<p/q>>$. The third bounce is
    $<<j*p*q^2>> \times <<p/q>> = <<j*p^2*q>>$ cm, and the fourth is
    $<<j*p^2*q>> \times <<p/q>> = <<j*p^3>>$ cm.

- id: quadratic-sequence-shifted-squares
  title: Compare a sequence with the square numbers
  skills: [geometric_quadratic_sequences]
  difficulty: 3
  numbers:
    c: -3..12 except 0
  text: |
    Find an expression for the $n$th term of this quadratic sequence.
    $$<<1+c>>,\ <<4+c>>,\ <<9+c>>,\ <<16+c>>,\ <<25+c>>,\ \ldots$$
  answer: n^2 + c
  kind: expression
  wrong:
    - answer: 2*n^2 + c - 1
      misconception: Does not halve the second difference
    - answer: 3*n + c - 2
      misconception: Treats a quadratic sequence as linear
  hint: Find the second difference, then compare the terms with a sequence that you know.
  solution: |
    The differences are 3, 5, 7 and 9, so the second difference is 2 and the rule starts with $n^2$.
    Subtracting 1, 4, 9, 16 and 25 from the terms leaves $<<c>>$ each time. The $n$th term is
    $<<n^2+c>>$.

- id: geometric-from-two-terms
  title: Find a first term from two later terms
  skills: [geometric_quadratic_sequences]
  difficulty: 4
  numbers:
    a: 2..5
    r: 3..4
  text: |
    All the terms of a geometric sequence are positive. The third term is <<a*r^2>> and the fifth
    term is <<a*r^4>>. Find the first term and the common ratio.
  parts:
    - text: First term
      answer: a
      wrong:
        - answer: a*r
          misconception: Stops one term early
    - text: Common ratio
      answer: r
      wrong:
        - answer: r^2
          misconception: Treats two steps as one
        - answer: r^2/2
          misconception: Halves instead of taking the square root
  hint: From the third term to the fifth, you multiply by the ratio twice.
  solution: |
    Two steps multiply by $<<a*r^4>> \div <<a*r^2>> = <<r^2>>$, so the ratio is
    $\sqrt{<<r^2>>} = <<r>>$. Going back two steps from the third term gives
    $<<a*r^2>> \div <<r^2>> = <<a>>$.

- id: quadratic-sequence-nth-term
  title: Find the nth term of a quadratic sequence
  skills: [geometric_quadratic_sequences]
  difficulty: 5
  numbers:
    a: 2..3
    b: -3..4 except 0
    c: 1..6
  text: |
    Find an expression for the $n$th term of this quadratic sequence.
    $$<<a+b+c>>,\ <<4*a+2*b+c>>,\ <<9*a+3*b+c>>,\ <<16*a+4*b+c>>,\ \ldots$$
  answer: a*n^2 + b*n + c
  kind: expression
  wrong:
    - answer: a*n^2 + b + c
      misconception: Leaves out the linear part
  hint: Halve the second difference to get the coefficient of $n^2$. Then see what is left over.
  solution: |
    The differences are <<3*a+b>>, <<5*a+b>> and <<7*a+b>>, so the second difference is <<2*a>> and
    the rule starts with $<<a>>n^2$. Subtracting that from the terms leaves <<b+c>>, <<2*b+c>>,
    <<3*b+c>> and <<4*b+c>>, which is $<<b*n+c>>$. The $n$th term is $<<a*n^2+b*n+c>>$.
