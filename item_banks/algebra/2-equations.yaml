- id: undo-an-addition
  hint: Do the opposite operation to both sides.
  skills: [undo]
  difficulty: 1
  numbers:
    a: 6..19
    k: 4..15
  text: Solve $x + <<a>> = <<a+k>>$.
  answer: k
  before: $x =$
  wrong:
    - answer: 2*a + k
      misconception: Repeats an operation instead of undoing it
  solution: 'Subtract $<<a>>$ from both sides: $x = <<a+k>> - <<a>> = <<k>>$.'

- id: undo-a-division
  hint: Do the opposite operation to both sides.
  skills: [undo]
  difficulty: 2
  numbers:
    a: 3..6
    k: 2..4
  text: Solve $\frac{x}{<<a>>} = <<a*k>>$.
  answer: a*a*k
  before: $x =$
  wrong:
    - answer: k
      misconception: Repeats an operation instead of undoing it
  solution: 'Multiply both sides by $<<a>>$: $x = <<a*k>> \times <<a>> = <<a*a*k>>$.'

- id: two-steps
  title: Two-step equation
  hint: Undo the operations in reverse order, on both sides.
  skills: [undo]
  difficulty: 2
  numbers:
    a: 3..8
    b: 2..12
    k: 3..9
  where: a*k > b
  text: Solve $<<a>>x - <<b>> = <<a*k-b>>$.
  answer: k
  before: $x =$
  wrong:
    - answer: (a*k - 2*b)/a
      misconception: Repeats an operation instead of undoing it
    - answer: a*k
      misconception: Stops before dividing by the coefficient
  solution: |
    Add $<<b>>$ to both sides to get $<<a>>x = <<a*k>>$. Divide by $<<a>>$ to get $x = <<k>>$.

- id: negative-coefficient
  hint: Undo the operations in reverse order, on both sides.
  skills: [undo]
  difficulty: 3
  numbers:
    a: 2..6
    b: 3..15
    k: 2..7
  text: Solve $<<b>> - <<a>>x = <<b+a*k>>$.
  answer: -k
  before: $x =$
  wrong:
    - answer: k
      misconception: Drops the sign of a negative coefficient
  solution: |
    Subtract $<<b>>$ from both sides to get $-<<a>>x = <<a*k>>$. Divide by $-<<a>>$ to get
    $x = <<-k>>$.

- id: fractional-solution
  hint: Undo the operations in reverse order, on both sides.
  skills: [undo]
  difficulty: 3
  numbers:
    a: [3, 6, 7, 9]
    b: 3..12
    k: 2..11
  where: gcd(a, k) = 1
  text: Solve $<<b+k>> = <<a>>x + <<b>>$. Give the exact solution.
  answer: k/a
  before: $x =$
  wrong:
    - answer: a/k
      misconception: Divides the wrong way round
    - answer: (2*b+k)/a
      misconception: Repeats an operation instead of undoing it
  solution: |
    Subtract $<<b>>$ from both sides to get $<<k>> = <<a>>x$. Divide by $<<a>>$ to get
    $x = <<k/a>>$.

- id: sum-over-a-number
  hint: Undo the operations in reverse order, on both sides.
  skills: [undo]
  difficulty: 3
  numbers:
    a: 3..6
    b: 2..9
    k: 3..8
  text: Solve $\frac{x + <<b>>}{<<a>>} = <<k>>$.
  answer: a*k - b
  before: $x =$
  wrong:
    - answer: a*(k-b)
      misconception: Undoes the operations in the wrong order
    - answer: a*k + b
      misconception: Repeats an operation instead of undoing it
  solution: |
    Multiply both sides by $<<a>>$ to get $x + <<b>> = <<a*k>>$. Subtract $<<b>>$ to get
    $x = <<a*k-b>>$.

- id: change-the-subject
  hint: Undo the operations in reverse order, on both sides.
  skills: [undo]
  difficulty: 4
  numbers:
    a: 2..9
    b: 2..12
  text: Make $x$ the subject of $y = <<a>>x + <<b>>$.
  kind: expression
  answer: (y-b)/a
  before: $x =$
  wrong:
    - answer: y/a - b
      misconception: Undoes the operations in the wrong order
    - answer: (y+b)/a
      misconception: Repeats an operation instead of undoing it
  solution: |
    Subtract $<<b>>$ to get $y - <<b>> = <<a>>x$. Then divide the whole side by $<<a>>$:
    $x = \frac{y - <<b>>}{<<a>>}$.

- id: subject-from-three-letters
  hint: Undo the operations in reverse order, on both sides.
  skills: [undo]
  difficulty: 5
  numbers:
    a: 2..5
    b: 2..9
  text: Make $t$ the subject of $s = \frac{<<b>> - kt}{<<a>>}$, where $k$ is not zero.
  kind: expression
  answer: (b - a*s)/k
  before: $t =$
  wrong:
    - answer: (a*s - b)/k
      misconception: Drops the sign of a negative coefficient
  solution: |
    Multiply by $<<a>>$ to get $<<a>>s = <<b>> - kt$. So $kt = <<b>> - <<a>>s$, and
    $t = \frac{<<b>> - <<a>>s}{k}$.

- id: unknown-on-both-sides
  hint: Gather the terms with the unknown on one side.
  skills: [both_sides]
  difficulty: 2
  numbers:
    c: 2..5
    d: 2..4
    a: c + d
    b: 1..9
    k: 2..7
  text: Solve $<<a>>x + <<b>> = <<c>>x + <<b+d*k>>$.
  answer: k
  before: $x =$
  wrong:
    - answer: d*k/(a+c)
      misconception: Moves a term across without changing its sign
    - answer: (2*b + d*k)/d
      misconception: Moves a number across without changing its sign
  solution: |
    Subtract $<<c>>x$ and $<<b>>$ from both sides to get $<<d>>x = <<d*k>>$. So $x = <<k>>$.

- id: one-more-x
  title: Unknown on both sides, in one step
  hint: Gather the terms with the unknown on one side.
  skills: [both_sides]
  difficulty: 1
  numbers:
    c: 2..7
    k: 3..12
  text: Solve $<<c+1>>x = <<c>>x + <<k>>$.
  answer: k
  before: $x =$
  wrong:
    - answer: k/(2*c+1)
      misconception: Moves a term across without changing its sign
  solution: Subtract $<<c>>x$ from both sides. That leaves $x = <<k>>$.

- id: opposite-signs
  hint: Gather the terms with the unknown on one side.
  skills: [both_sides]
  difficulty: 3
  numbers:
    a: 2..5
    c: 2..4
    k: 2..6
    b: 1..9
  where: (a+c)*k > b
  text: Solve $<<a>>x - <<b>> = <<(a+c)*k-b>> - <<c>>x$.
  answer: k
  before: $x =$
  wrong:
    - answer: (a+c)*k/(a-c)
      misconception: Moves a term across without changing its sign
    - answer: ((a+c)*k - 2*b)/(a+c)
      misconception: Moves a number across without changing its sign
  solution: |
    Add $<<c>>x$ and $<<b>>$ to both sides to get $<<a+c>>x = <<(a+c)*k>>$. So $x = <<k>>$.

- id: more-on-the-right
  hint: Gather the terms with the unknown on one side.
  skills: [both_sides]
  difficulty: 3
  numbers:
    a: 2..4
    d: 2..5
    b: 1..9
    k: 2..6
  text: For which value of $n$ do $<<a>>n + <<b>>$ and $<<a+d>>n + <<b+d*k>>$ have the same value?
  answer: -k
  before: $n =$
  wrong:
    - answer: k
      misconception: Drops the sign of a negative coefficient
    - answer: -d*k/(2*a+d)
      misconception: Moves a term across without changing its sign
  solution: |
    Set them equal. Subtracting $<<a>>n$ and $<<b+d*k>>$ from both sides gives $<<-d*k>> = <<d>>n$,
    so $n = <<-k>>$.

- id: valid-next-line
  hint: Has the same thing been done to both sides?
  skills: [both_sides]
  difficulty: 3
  enemies: [unknown-on-both-sides]
  numbers:
    c: 2..4
    a: c+2..9
    b: 2..6
    d: b+1..12
  text: Tick every equation that has the same solution as $<<a>>x - <<b>> = <<c>>x + <<d>>$.
  kind: multiple
  choices:
    - text: $<<a-c>>x - <<b>> = <<d>>$
      right: yes
    - text: $<<a>>x = <<c>>x + <<d+b>>$
      right: yes
    - text: $<<a+c>>x - <<b>> = <<d>>$
      misconception: Moves a term across without changing its sign
    - text: $<<a>>x = <<c>>x + <<d-b>>$
      misconception: Moves a number across without changing its sign
  solution: |
    Subtracting $<<c>>x$ from both sides gives $<<a-c>>x - <<b>> = <<d>>$. Adding $<<b>>$ to both
    sides gives $<<a>>x = <<c>>x + <<d+b>>$. The others change the two sides differently.

- id: how-many-solutions
  hint: Gather the terms with the unknown on one side.
  skills: [both_sides]
  difficulty: 4
  numbers:
    a: 3..7
    b: 2..9
    j, k: [[0, 0], [0, 3], [0, -1], [2, 0], [1, 0], [0, 0]]
  text: How many solutions does $<<a>>x + <<b>> = <<b+k>> + <<a+j>>x$ have?
  shuffle: no
  choices:
    - text: None
      right: j = 0 and k != 0
    - text: Exactly one
      right: j != 0
    - Exactly two
    - text: Infinitely many
      right: j = 0 and k = 0
  solution: |
    Subtract $<<a>>x$ and $<<b>>$ from both sides. That leaves $0$ on the left and $<<j*x+k>>$ on
    the right. Two different numbers mean no solution, and two equal ones mean infinitely many. If
    an $x$ remains there is exactly one solution, even if it is zero.

- id: fractions-on-both-sides
  hint: Find a common multiple of the denominators.
  skills: [both_sides]
  difficulty: 4
  numbers:
    p, q: [[2, 3], [3, 4], [2, 5], [3, 5], [4, 5]]
    k: 1..3
    b: 1..5
  text: Solve $\frac{x}{<<p>>} + <<b>> = \frac{x}{<<q>>} + <<b+k*(q-p)>>$.
  answer: k*p*q
  before: $x =$
  wrong:
    - answer: k
      misconception: Multiplies only the fractions by the common denominator
  solution: |
    Multiply every term by $<<p*q>>$: $<<q>>x + <<b*p*q>> = <<p>>x + <<(b+k*(q-p))*p*q>>$. Taking
    $<<p>>x$ and $<<b*p*q>>$ from both sides gives $x = <<k*p*q>>$.

- id: subject-on-both-sides
  hint: Gather the terms with the unknown on one side.
  skills: [both_sides, brackets]
  difficulty: 5
  numbers:
    a: 2..7
    b: 2..9
  text: Make $x$ the subject of $kx - <<b>> = <<a>>x + y$, where $k \ne <<a>>$.
  kind: expression
  answer: (y+b)/(k-a)
  before: $x =$
  wrong:
    - answer: (y+b)/(k+a)
      misconception: Moves a term across without changing its sign
  solution: |
    Gather the terms in $x$: $kx - <<a>>x = y + <<b>>$. Factorise to get $x(k - <<a>>) = y + <<b>>$,
    so $x = \frac{y + <<b>>}{k - <<a>>}$.

- id: equation-with-a-bracket
  hint: Expand the brackets first, then collect like terms.
  skills: [brackets, undo]
  difficulty: 3
  numbers:
    a: 2..5
    b: 2..3
    c: 1..7
    k: 4..8
  text: Solve $<<a>>(<<b>>x - <<c>>) = <<a*(b*k-c)>>$.
  answer: k
  before: $x =$
  wrong:
    - answer: (a*(b*k-c) + c)/(a*b)
      misconception: Multiplies only the first term in a bracket
  solution: |
    Expand to get $<<a*b*x-a*c>> = <<a*(b*k-c)>>$. So $<<a*b>>x = <<a*b*k>>$ and $x = <<k>>$.

- id: collect-then-solve
  hint: Gather the terms with the unknown on one side.
  skills: [like_terms, undo]
  difficulty: 3
  numbers:
    a: 4..8
    b: 2..a-2
    c: 2..9
    d: 1..6
    k: 2..8
  text: Solve $<<a>>x + <<c>> - <<b>>x + <<d>> = <<(a-b)*k+c+d>>$.
  answer: k
  before: $x =$
  wrong:
    - answer: (a-b)*k/(a+b)
      misconception: Ignores a minus sign in front of a term
  solution: |
    Collect like terms: $<<(a-b)*x+c+d>> = <<(a-b)*k+c+d>>$. So $<<a-b>>x = <<(a-b)*k>>$ and
    $x = <<k>>$.

- id: brackets-on-both-sides
  hint: Expand the brackets first, then collect like terms.
  skills: [brackets, both_sides]
  difficulty: 4
  numbers:
    a: 4..7
    c: 2..a-1
    b: 1..5
    d: 1..6
  where:
    - mod(a*b + c*d, a-c) = 0
    - (a*b + c*d)/(a-c) < 20
  text: Solve $<<a>>(x - <<b>>) = <<c>>(x + <<d>>)$.
  answer: (a*b + c*d)/(a-c)
  before: $x =$
  wrong:
    - answer: (b+d)/(a-c)
      misconception: Multiplies only the first term in a bracket
  solution: |
    Expand to get $<<a*x-a*b>> = <<c*x+c*d>>$. Then $<<a>>x - <<c>>x = <<a*b+c*d>>$, so
    $x = <<(a*b+c*d)/(a-c)>>$.

- id: two-fractions-equal
  hint: Find a common multiple of the denominators.
  skills: [brackets, both_sides]
  difficulty: 5
  numbers:
    p, q: [[3, 2], [4, 3], [5, 2], [5, 3], [5, 4]]
    b: 1..7
    d: 1..5
  where: mod(q*b + p*d, 2*p - q) = 0
  text: Solve $\frac{x + <<b>>}{<<p>>} = \frac{2x - <<d>>}{<<q>>}$.
  answer: (q*b + p*d)/(2*p - q)
  before: $x =$
  wrong:
    - answer: (b+d)/(2*p-q)
      misconception: Multiplies only the first term in a bracket
  solution: |
    Multiply both sides by $<<p*q>>$: $<<q>>(x + <<b>>) = <<p>>(2x - <<d>>)$. Expanding and
    gathering gives $<<q*b+p*d>> = <<2*p-q>>x$, so $x = <<(q*b+p*d)/(2*p-q)>>$.

- id: find-the-coefficient
  hint: Substitute the values that you know, then solve for the letter that is left.
  skills: [substitute, undo]
  difficulty: 4
  numbers:
    k: 2..6
    c: -6..-2
    b: 2..12
  text: The equation $ax + <<b>> = <<c*k+b>>$ has the solution $x = <<k>>$. Find $a$.
  answer: c
  before: $a =$
  wrong:
    - answer: c*k
      misconception: Stops before dividing by the coefficient
  solution: |
    Substitute the solution: $<<k>>a + <<b>> = <<c*k+b>>$. So $<<k>>a = <<c*k>>$ and $a = <<c>>$.
