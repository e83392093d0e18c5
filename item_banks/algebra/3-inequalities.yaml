- id: one-step-inequality
  hint: Do the opposite operation to both sides.
  skills: [inequalities]
  difficulty: 1
  numbers:
    a: 2..9
    k: 2..12
  text: Solve $x + <<a>> > <<a+k>>$.
  kind: interval
  answer: (k, inf)
  letters: x
  wrong:
    - answer: '[k, inf)'
      misconception: Includes the boundary of a strict inequality
    - answer: (-inf, k)
      misconception: Reverses the inequality without cause
  solution: Subtract $<<a>>$ from both sides to get $x > <<k>>$.

- id: words-to-inequality
  hint: Sketch a number line. Is each end included?
  skills: [inequalities]
  difficulty: 2
  numbers:
    a: 2..9
    b: a+3..20
  text: |
    A number $x$ is at least $<<a>>$ and less than $<<b>>$. Write this as an inequality or an
    interval.
  kind: interval
  answer: '[a, b)'
  letters: x
  wrong:
    - answer: (a, b)
      misconception: Leaves out a boundary that belongs
    - answer: '[a, b]'
      misconception: Includes the boundary of a strict inequality
  solution: |
    “At least” includes $<<a>>$, and “less than” leaves out $<<b>>$. So $<<a>> \le x < <<b>>$.

- id: whole-numbers-between
  hint: Sketch a number line. Is each end included?
  skills: [inequalities]
  difficulty: 3
  numbers:
    a: -6..-1
    b: a+4
  text: List all the integers $n$ for which $<<a>> < n \le <<b>>$.
  kind: set
  answer: '{a+1, a+2, a+3, b}'
  letters: n
  wrong:
    - answer: '{a, a+1, a+2, a+3, b}'
      misconception: Includes the boundary of a strict inequality
    - answer: '{a+1, a+2, a+3}'
      misconception: Leaves out a boundary that belongs
  solution: |
    $<<a>>$ is left out and $<<b>>$ is included. The integers are $<<a+1>>$, $<<a+2>>$, $<<a+3>>$
    and $<<b>>$.

- id: divide-by-a-negative
  hint: What happens to an inequality when you multiply or divide by a negative number?
  skills: [inequalities]
  difficulty: 3
  enemies: [which-steps-reverse]
  numbers:
    a: 2..7
    k: 2..8
  text: Solve $-<<a>>x \ge <<a*k>>$.
  kind: interval
  answer: (-inf, -k]
  letters: x
  wrong:
    - answer: '[-k, inf)'
      misconception: Keeps the direction after dividing by a negative number
    - answer: (-inf, k]
      misconception: Drops the sign of a negative coefficient
  solution: Dividing both sides by $-<<a>>$ reverses the inequality, so $x \le <<-k>>$.

- id: which-steps-reverse
  hint: What happens to an inequality when you multiply or divide by a negative number?
  skills: [inequalities]
  difficulty: 3
  numbers:
    a: 2..9
    b: 2..6
  text: Two numbers satisfy $p < q$. Tick every statement that must be true.
  kind: multiple
  choices:
    - text: $p - <<a>> < q - <<a>>$
      right: yes
    - text: $-<<b>>p > -<<b>>q$
      right: yes
    - text: $q - p > 0$
      right: yes
    - text: $-p < -q$
      misconception: Keeps the direction after dividing by a negative number
    - text: $\frac{p}{<<b>>} > \frac{q}{<<b>>}$
      misconception: Reverses the inequality without cause
  solution: |
    Adding, subtracting and dividing by a positive number keep the order. Multiplying by a negative
    number reverses it. So $p - <<a>> < q - <<a>>$, $q - p > 0$ and $-<<b>>p > -<<b>>q$.

- id: both-conditions
  hint: Sketch a number line. Is each end included?
  skills: [inequalities]
  difficulty: 4
  numbers:
    a: -6..-2
    b: a+1..0
    c: 2..7
  text: |
    Which numbers $x$ satisfy all three of $x \ge <<a>>$, $<<c>> \ge x$ and $x > <<b>>$? Give one
    inequality or interval.
  kind: interval
  answer: (b, c]
  letters: x
  wrong:
    - answer: '[a, c]'
      misconception: Keeps the weaker of two conditions
  solution: |
    Any number above $<<b>>$ is also at least $<<a>>$, so the first condition adds nothing. That
    leaves $<<b>> < x \le <<c>>$.

- id: largest-integer
  hint: What happens to an inequality when you multiply or divide by a negative number?
  skills: [inequalities]
  difficulty: 3
  numbers:
    a: 3..7
    k: 3..8
    j: 1..a-1
  text: What is the largest integer $n$ for which $<<a>>n < <<-a*k-j>>$?
  answer: -k - 1
  wrong:
    - answer: -k
      misconception: Rounds a negative boundary towards zero
  solution: |
    Divide by $<<a>>$ to get $n < <<-k-j/a:mixed>>$. The largest integer below that is $<<-k-1>>$.

- id: two-step-inequality
  hint: Undo the operations in reverse order, on both sides.
  skills: [undo, inequalities]
  difficulty: 3
  numbers:
    a: 2..6
    b: 2..9
    k: 2..8
  text: Solve $<<a>>x - <<b>> \le <<a*k-b>>$.
  kind: interval
  answer: (-inf, k]
  letters: x
  wrong:
    - answer: (-inf, k)
      misconception: Leaves out a boundary that belongs
    - answer: '[k, inf)'
      misconception: Reverses the inequality without cause
  solution: |
    Add $<<b>>$ to get $<<a>>x \le <<a*k>>$. Dividing by a positive number keeps the direction, so
    $x \le <<k>>$.

- id: double-inequality
  hint: What happens to an inequality when you multiply or divide by a negative number?
  skills: [undo, inequalities]
  difficulty: 5
  numbers:
    a: 2..4
    b: 1..7
    j: -4..-1
    k: 2..5
  text: Solve $<<b-a*k>> < <<b>> - <<a>>x \le <<b-a*j>>$.
  kind: interval
  answer: '[j, k)'
  letters: x
  wrong:
    - answer: (j, k]
      misconception: Leaves the signs in place when the ends swap
    - answer: (-k, -j]
      misconception: Drops the sign of a negative coefficient
  solution: |
    Subtract $<<b>>$ throughout: $<<-a*k>> < -<<a>>x \le <<-a*j>>$. Dividing by $-<<a>>$ reverses
    both signs, so $<<j>> \le x < <<k>>$.

- id: inequality-on-both-sides
  hint: Gather the terms with the unknown on one side.
  skills: [both_sides, inequalities]
  difficulty: 4
  numbers:
    a: 2..4
    d: 2..4
    b: 1..9
    k: -5..5 except 0
  where: b != d*k
  text: Solve $<<a>>x + <<b>> > <<a+d>>x + <<b-d*k>>$.
  kind: interval
  answer: (-inf, k)
  letters: x
  wrong:
    - answer: (k, inf)
      misconception: Keeps the direction after dividing by a negative number
  solution: |
    Gather the terms in $x$ on the right and the numbers on the left: $<<d*k>> > <<d>>x$. So
    $x < <<k>>$.
