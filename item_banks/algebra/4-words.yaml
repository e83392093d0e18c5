- id: phrase-to-expression
  hint: Try it with an easy number first, then do the same with the letter.
  skills: [words]
  difficulty: 1
  numbers:
    a: 2..9
    b: 2..12
  text: |
    A number $n$ is multiplied by $<<a>>$, and then $<<b>>$ is added. Write an expression for the
    result.
  kind: expression
  answer: a*n + b
  wrong:
    - answer: a*(n+b)
      misconception: Writes the operations in the wrong order
  solution: Multiplying gives $<<a>>n$. Adding $<<b>>$ then gives $<<a*n+b>>$.

- id: less-than-a-multiple
  hint: Try it with an easy number first, then do the same with the letter.
  skills: [words]
  difficulty: 3
  numbers:
    a: 3..9
    b: 2..12
  text: |
    Write an expression for the number that is $<<b>>$ less than the product of $<<a>>$ and $x$.
  kind: expression
  answer: a*x - b
  wrong:
    - answer: b - a*x
      misconception: Writes a subtraction in the order of the words
  solution: 'Start from $<<a>>x$ and take $<<b>>$ away: $<<a*x-b>>$.'

- id: taxi-fare
  hint: Try it with an easy number first, then do the same with the letter.
  skills: [words]
  difficulty: 2
  numbers:
    a: 2..4
    b: 5..9
  text: |
    A taxi charges $<<b>>$ euros to start and $<<a>>$ euros for each kilometre. Write an expression
    for the fare in euros for $d$ kilometres.
  kind: expression
  answer: a*d + b
  unit: €
  wrong:
    - answer: b*d + a
      misconception: Swaps the fixed amount and the rate
    - answer: (a+b)*d
      misconception: Charges the fixed amount for every unit
  solution: |
    The kilometres cost $<<a>>d$ euros and the start is paid once, so the fare is $<<a*d+b>>$.

- id: change-from-a-note
  hint: Try it with an easy number first, then do the same with the letter.
  skills: [words]
  difficulty: 3
  numbers:
    a: 2..4
    b: 5..7
    c: [50, 100]
  text: |
    Pens cost $<<a>>$ euros each and books cost $<<b>>$ euros each. Ravi buys $p$ pens and $q$ books
    and pays with $<<c>>$ euros. Write an expression for his change in euros.
  kind: expression
  answer: c - a*p - b*q
  unit: €
  wrong:
    - answer: c - a*p + b*q
      misconception: Subtracts only the first part of a total
    - answer: a*p + b*q - c
      misconception: Writes a subtraction in the order of the words
  solution: He spends $<<a*p+b*q>>$ euros, so his change is $<<c>> - (<<a*p+b*q>>)$.

- id: students-and-teachers
  hint: Try it with an easy number first, then do the same with the letter.
  skills: [words]
  difficulty: 4
  numbers:
    a: 8..18
  text: |
    A school has $s$ students and $t$ teachers. There are $<<a>>$ students for every teacher. Write
    an equation that connects the two letters.
  kind: equation
  answer: s = a*t
  wrong:
    - answer: t = a*s
      misconception: Puts the multiplier on the larger quantity
    - answer: s = t + a
      misconception: Adds where the words compare by multiplying
  solution: |
    There are more students than teachers, so multiply the number of teachers: $s = <<a>>t$.

- id: share-the-bill
  hint: Try it with an easy number first, then do the same with the letter.
  skills: [words]
  difficulty: 3
  numbers:
    a: 3..8
    b: 5..15
  text: |
    A meal costs $c$ euros. A group of $<<a>>$ friends adds one tip of $<<b>>$ euros and shares
    the total equally. Write an expression for what each pays, in euros.
  kind: expression
  answer: (c+b)/a
  unit: €
  wrong:
    - answer: c + b/a
      misconception: Leaves out the brackets round a total
    - answer: c/a + b
      misconception: Writes the operations in the wrong order
  solution: 'The total is $c + <<b>>$, and all of it is divided: $\frac{c + <<b>>}{<<a>>}$.'

- id: which-equation-fits
  skills: [words]
  difficulty: 3
  numbers:
    a: 2..4
    b: 3..9
    k: 8..14
  text: |
    Eli is $x$ years old. In $<<b>>$ years, his aunt will be $<<a>>$ times as old as he will be
    then. She will be $<<a*(k+b)>>$. Which equation says this?
  choices:
    - text: $<<a>>(x + <<b>>) = <<a*(k+b)>>$
      right: yes
    - text: $<<a>>x + <<b>> = <<a*(k+b)>>$
      misconception: Leaves out the brackets round a total
    - text: $<<a>>(x - <<b>>) = <<a*(k+b)>>$
      misconception: Counts back in time instead of forward
    - text: $x + <<b>> = <<a>> \times <<a*(k+b)>>$
      misconception: Puts the multiplier on the larger quantity
  solution: |
    Eli will be $x + <<b>>$. His aunt will be $<<a>>$ times all of that, so
    $<<a>>(x + <<b>>) = <<a*(k+b)>>$.

- id: matchstick-pattern
  hint: How many matches does each new shape add?
  skills: [words]
  difficulty: 5
  numbers:
    a, shape: [[4, word square], [5, word pentagon], [6, word hexagon], [3, word triangle]]
  text: |
    A <<shape>> is made from $<<a>>$ matches. More are joined on in a row, so that each shares one
    match with the one before it. Write an expression for the number of matches in a row of $n$
    shapes.
  kind: expression
  answer: (a-1)*n + 1
  wrong:
    - answer: a*n
      misconception: Counts the shared parts twice
    - answer: n + a - 1
      misconception: Writes the step instead of the rule
  solution: |
    Start with one match. Each shape then adds $<<a-1>>$ more, so $n$ shapes need $<<(a-1)*n+1>>$.

- id: think-of-a-number
  hint: Undo the operations in reverse order, on both sides.
  skills: [undo, words]
  difficulty: 2
  numbers:
    a: 3..8
    b: 4..15
    k: 4..12
  text: |
    I think of a number, multiply it by $<<a>>$ and add $<<b>>$. The result is $<<a*k+b>>$. What is
    my number?
  answer: k
  wrong:
    - answer: (a*k+b)/a - b
      misconception: Undoes the operations in the wrong order
  solution: The equation is $<<a>>x + <<b>> = <<a*k+b>>$. So $<<a>>x = <<a*k>>$ and $x = <<k>>$.

- id: rectangle-from-perimeter
  hint: Name the unknown with a letter, and write each amount in terms of it.
  skills: [like_terms, undo, words]
  difficulty: 4
  numbers:
    b: 3..9
    k: 4..12
  text: A rectangle is $<<b>>$ cm longer than it is wide. Its perimeter is $<<4*k+2*b>>$ cm.
  parts:
    - text: The width is $w$ cm. Write an expression in $w$ for the perimeter in centimetres.
      kind: expression
      answer: 4*w + 2*b
      wrong:
        - answer: 2*w + b
          misconception: Adds only two sides of a rectangle
    - text: Find the width.
      answer: k
      unit: cm
      wrong:
        - answer: (4*k+b)/2
          misconception: Adds only two sides of a rectangle
  solution: |
    The length is $w + <<b>>$, so the perimeter is $<<4*w+2*b>>$. Setting this equal to
    $<<4*k+2*b>>$ gives $4w = <<4*k>>$, so the width is $<<k>>$ cm.

- id: savings-meet
  hint: Name the unknown with a letter, and write each amount in terms of it.
  skills: [both_sides, words]
  difficulty: 4
  numbers:
    a: 3..6
    d: 2..5
    k: 5..12
    b: 10..30 step 5
  text: |
    Ana has $<<b+d*k>>$ euros and saves $<<a>>$ euros a week. Ben has $<<b>>$ euros and saves
    $<<a+d>>$ euros a week. After how many weeks do they have the same amount?
  answer: k
  unit: weeks
  wrong:
    - answer: d*k/(2*a+d)
      misconception: Moves a term across without changing its sign
  solution: |
    After $x$ weeks, $<<b+d*k>> + <<a>>x = <<b>> + <<a+d>>x$. So $<<d*k>> = <<d>>x$ and $x = <<k>>$.

- id: most-rides
  hint: Name the unknown with a letter, and write each amount in terms of it.
  skills: [inequalities, words]
  difficulty: 4
  numbers:
    a: [3, 4, 6]
    b: 7..12
    c: [40, 45, 50]
  where: mod(c-b, a) != 0
  text: |
    A fair costs $<<b>>$ euros to enter, and each ride costs $<<a>>$ euros. Mira has $<<c>>$ euros.
    What is the greatest number of rides that she can pay for after entering?
  answer: floor((c-b)/a)
  unit: rides
  wrong:
    - answer: ceil((c-b)/a)
      misconception: Rounds up past a limit
    - answer: floor(c/a)
      misconception: Leaves out the fixed amount
  solution: |
    She needs $<<b>> + <<a>>n \le <<c>>$, so $n \le <<(c-b)/a:mixed>>$. The greatest whole number
    that fits is $<<floor((c-b)/a)>>$.

- id: two-kinds-of-ticket
  hint: Name the unknown with a letter, and write each amount in terms of it.
  skills: [brackets, undo, words]
  difficulty: 5
  numbers:
    a: 7..9
    b: 3..5
    n: [20, 30, 40]
    k: 6..n-6
  where: 2*k != n
  text: |
    A club sells $<<n>>$ tickets for $<<a*k+b*(n-k)>>$ euros in all. An adult's ticket costs $<<a>>$
    euros and a child's costs $<<b>>$ euros. How many adults' tickets does it sell?
  answer: k
  unit: tickets
  wrong:
    - answer: n - k
      misconception: Answers for the other unknown
  solution: |
    With $x$ adults, $<<a>>x + <<b>>(<<n>> - x) = <<a*k+b*(n-k)>>$. This gives
    $<<(a-b)*x+b*n>> = <<a*k+b*(n-k)>>$, so $x = <<k>>$.
