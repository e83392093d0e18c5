- use: algebra/undo-an-addition
  skills: [one_step_equations]
  difficulty: 1

- id: one-step-undo-a-product
  title: Undo a multiplication
  skills: [one_step_equations]
  difficulty: 2
  numbers:
    a: 3..9
    k: 4..12
  text: Solve $<<a>>y = <<a*k>>$.
  answer: k
  before: $y =$
  wrong:
    - answer: a*k - a
      misconception: Subtracts the coefficient instead of dividing by it
    - answer: a*a*k
      misconception: Repeats an operation instead of undoing it
  hint: A number next to a letter means multiply. What undoes that?
  solution: |
    $y$ has been multiplied by <<a>>, so divide both sides by <<a>>:
    $y = <<a*k>> \div <<a>> = <<k>>$.

- id: one-step-money-left
  title: Undo a subtraction in context
  skills: [one_step_equations]
  difficulty: 2
  numbers:
    a: 12..39
    b: 13..48
  where: a != b
  text: |
    Leo had $m$ pounds. He spent £<<a>> and has £<<b>> left, so $m - <<a>> = <<b>>$. How much did he
    have at first?
  answer: a + b
  unit: £
  wrong:
    - answer: abs(b - a)
      misconception: Repeats an operation instead of undoing it
  hint: Do the opposite of subtracting to both sides.
  solution: 'Add <<a>> to both sides: $m = <<b>> + <<a>> = <<a+b>>$. He had £<<a+b>>.'

- use: algebra/undo-a-division
  skills: [one_step_equations]
  difficulty: 3

- id: one-step-same-solution
  title: Find the equations with a given solution
  skills: [one_step_equations]
  difficulty: 4
  numbers:
    a: 2..5
    j: 2..4
    k: a*j
  text: Tick every equation whose solution is $x = <<k>>$.
  kind: multiple
  choices:
    - text: $<<k+a+7>> = x + <<a+7>>$
      right: yes
    - text: $\frac{x}{<<a>>} = <<j>>$
      right: yes
    - text: $<<a>>x = <<k+a>>$
      misconception: Reads a coefficient as an addition
    - text: $x - <<a+1>> = <<k+a+1>>$
      misconception: Repeats an operation instead of undoing it
    - text: $\frac{x}{2} = <<2*k>>$
      misconception: Repeats an operation instead of undoing it
  hint: Solve each equation, or try the value in it.
  solution: |
    Try $x = <<k>>$ in each. $<<k>> + <<a+7>> = <<k+a+7>>$ and $<<k>> \div <<a>> = <<j>>$, so those
    two work. In the others the left sides come to <<a*k>>, <<k-a-1>> and <<k/2:decimal>>, which do
    not match the right sides.

- id: one-step-fraction-solution
  title: Solve with a solution that is not whole
  skills: [one_step_equations]
  difficulty: 5
  numbers:
    a: [6, 8, 9, 12, 15]
    b: 2..14
  where: b < a and gcd(a, b) > 1
  text: Solve $<<b>> = <<a>>t$. Give your answer as a fraction in its simplest form.
  answer: b/a
  before: $t =$
  form: lowest-terms
  wrong:
    - answer: a/b
      misconception: Divides the wrong way round
    - answer: b - a
      misconception: Subtracts the coefficient instead of dividing by it
  hint: |
    Divide both sides by the number that multiplies $t$, even though it is the larger number.
  solution: |
    Divide both sides by <<a>>: $t = \frac{<<b>>}{<<a>>}$. Dividing the top and bottom by
    <<gcd(a,b)>> gives $<<b/a>>$.

- use: algebra/two-steps
  skills: [two_step_equations]
  difficulty: 1

- use: algebra/think-of-a-number
  skills: [two_step_equations]
  difficulty: 2

- id: two-step-divide-then-add
  title: Undo a division and an addition
  skills: [two_step_equations]
  difficulty: 3
  numbers:
    a: 2..6
    b: 2..9
    k: 3..9
  text: Solve $\frac{x}{<<a>>} + <<b>> = <<k+b>>$.
  answer: a*k
  before: $x =$
  wrong:
    - answer: a*(k+b) - b
      misconception: Undoes the operations in the wrong order
    - answer: k/a
      misconception: Repeats an operation instead of undoing it
  hint: Get the fraction on its own first.
  solution: |
    Subtract <<b>> from both sides to get $\frac{x}{<<a>>} = <<k>>$. Multiply both sides by <<a>> to
    get $x = <<a*k>>$.

- use: algebra/sum-over-a-number
  skills: [two_step_equations]
  difficulty: 3

- id: two-step-plumber
  title: Work back from a bill
  skills: [two_step_equations]
  difficulty: 3
  numbers:
    a: [20, 30, 40]
    b: [25, 35, 45]
    k: 2..7
  text: |
    A plumber charges $<<a>>h + <<b>>$ pounds for a job that takes $h$ hours. One job costs
    £<<a*k+b>>. How many hours did it take?
  answer: k
  unit: hours
  wrong:
    - answer: (a*k + b)/a
      misconception: Leaves out the fixed amount
    - answer: (a*k + 2*b)/a
      misconception: Repeats an operation instead of undoing it
  hint: Set the expression equal to the cost, then undo the addition first.
  solution: |
    Solve $<<a>>h + <<b>> = <<a*k+b>>$. Subtracting <<b>> gives $<<a>>h = <<a*k>>$, and dividing by
    <<a>> gives $h = <<k>>$.

- use: algebra/fractional-solution
  skills: [two_step_equations]
  difficulty: 4

- use: algebra/negative-coefficient
  skills: [two_step_equations]
  difficulty: 5

- use: algebra/one-more-x
  skills: [equations_both_sides]
  difficulty: 1

- use: algebra/unknown-on-both-sides
  skills: [equations_both_sides]
  difficulty: 2

- use: algebra/opposite-signs
  skills: [equations_both_sides]
  difficulty: 3

- use: algebra/more-on-the-right
  skills: [equations_both_sides]
  difficulty: 3

- id: both-sides-rectangle
  title: Use the equal sides of a rectangle
  skills: [equations_both_sides]
  difficulty: 4
  numbers:
    c: 2..4
    d: 2..3
    k: 3..8
    b: 1..5
  text: The lengths on this rectangle are in centimetres. Find the length of its top side.
  diagram:
    kind: polygon
    points: (0, 0); (9, 0); (9, 4); (0, 4)
    sides: $<<(c+d)*x-b>>$; _; $<<c*x+d*k-b>>$
    angles: right
  answer: (c+d)*k - b
  unit: cm
  wrong:
    - answer: k
      misconception: Stops at the value of x
  hint: Opposite sides of a rectangle are equal. Find $x$, then use it.
  solution: |
    Opposite sides are equal, so $<<(c+d)*x-b>> = <<c*x+d*k-b>>$. This gives $<<d>>x = <<d*k>>$, so
    $x = <<k>>$. The side is $<<c>> \times <<k>> + <<d*k-b>> = <<(c+d)*k-b>>$ cm.

- use: algebra/brackets-on-both-sides
  skills: [equations_both_sides]
  difficulty: 4

- use: algebra/fractions-on-both-sides
  skills: [equations_both_sides]
  difficulty: 5

- id: form-tickets-and-fee
  title: Form an equation for a booking
  skills: [form_equations]
  difficulty: 1
  numbers:
    a: 3..6
    b: 2..5
    k: 6..12
  where: a != b
  text: |
    Nia buys <<a>> tickets at $x$ pounds each and pays one booking fee of £<<b>>. The total is
    £<<a*k+b>>. Form an equation and solve it to find the price of one ticket.
  answer: k
  unit: £
  wrong:
    - answer: (a*k + b)/a - b
      misconception: Charges the fixed amount for every unit
    - answer: (a*k + 2*b)/a
      misconception: Repeats an operation instead of undoing it
  hint: Write the cost of all the tickets using $x$, then add the fee.
  solution: |
    The tickets cost $<<a>>x$, so $<<a>>x + <<b>> = <<a*k+b>>$. Then $<<a>>x = <<a*k>>$ and
    $x = <<k>>$.

- id: form-consecutive-numbers
  title: Three consecutive numbers
  skills: [form_equations]
  difficulty: 2
  numbers:
    k: 12..45
  text: Three consecutive whole numbers add up to <<3*k+3>>. What is the largest of them?
  answer: k + 2
  wrong:
    - answer: k
      misconception: Answers for the other unknown
    - answer: k + 1
      misconception: Answers for the other unknown
  hint: Call the smallest number $n$. How do you write the next two?
  solution: |
    Call the numbers $n$, $n + 1$ and $n + 2$. Then $3n + 3 = <<3*k+3>>$, so $n = <<k>>$. The
    largest is $<<k>> + 2 = <<k+2>>$.

- use: algebra/which-equation-fits
  skills: [form_equations]
  difficulty: 3
  hint: How old will Eli be then? Multiply the whole of that age.

- id: form-three-collections
  title: Form an equation from three linked amounts
  skills: [form_equations]
  difficulty: 4
  numbers:
    a: 2..4
    b: 3..9
    k: 7..15
  where: (a - 1)*k != b
  text: |
    Ben has <<a>> times as many stickers as Ava. Cal has <<b>> fewer than Ben. Together the three
    have <<(2*a+1)*k-b>> stickers. How many does Cal have?
  answer: a*k - b
  wrong:
    - answer: k
      misconception: Answers for the other unknown
    - answer: a*k
      misconception: Answers for the other unknown
  hint: Let Ava have $x$ stickers, and write the other two amounts using $x$.
  solution: |
    Ava has $x$, Ben has $<<a>>x$ and Cal has $<<a*x-b>>$. So $<<(2*a+1)*x-b>> = <<(2*a+1)*k-b>>$,
    which gives $x = <<k>>$. Cal has $<<a>> \times <<k>> - <<b>> = <<a*k-b>>$.

- use: algebra/rectangle-from-perimeter
  skills: [form_equations]
  difficulty: 3

- id: form-coins-in-a-jar
  title: Form an equation for two kinds of coin
  skills: [form_equations]
  difficulty: 5
  numbers:
    b: 2..7
    k: 4..12
  text: |
    A jar holds only 5p and 20p coins. There are <<b>> more 5p coins than 20p coins. The coins are
    worth £<<(25*k+5*b)/100>> altogether. How many coins are in the jar?
  answer: 2*k + b
  wrong:
    - answer: k
      misconception: Answers for the other unknown
    - answer: k + b
      misconception: Answers for the other unknown
  hint: Let there be $x$ of the 20p coins. Write the value of each kind of coin in pence.
  solution: |
    If the number of 20p coins is $x$, the number of 5p coins is $x + <<b>>$. In pence,
    $20x + 5(x + <<b>>) = <<25*k+5*b>>$. So $25x = <<25*k>>$ and $x = <<k>>$. There are
    $<<k>> + <<k+b>> = <<2*k+b>>$ coins.

- use: algebra/one-step-inequality
  skills: [linear_inequalities]
  difficulty: 1

- id: inequality-from-number-line
  title: Read an inequality from a number line
  skills: [linear_inequalities]
  difficulty: 2
  numbers:
    a: -5..-1
    b: 1..5
  text: Write the inequality in $x$ that the number line shows.
  diagram: {kind: number-line, x: -6..6 step 1, intervals: '(a, b]'}
  answer: (a, b]
  kind: interval
  letters: x
  wrong:
    - answer: '[a, b)'
      misconception: Swaps the meanings of open and filled circles
    - answer: '[a, b]'
      misconception: Includes the boundary of a strict inequality
    - answer: (a, b)
      misconception: Leaves out a boundary that belongs
  hint: Look at whether each circle is open or filled.
  solution: |
    The open circle leaves out $<<a>>$ and the filled circle includes $<<b>>$. So
    $<<a>> < x \le <<b>>$.

- use: algebra/whole-numbers-between
  skills: [linear_inequalities]
  difficulty: 2

- use: algebra/two-step-inequality
  skills: [linear_inequalities]
  difficulty: 3

- id: inequality-lift-load
  title: Find the most that a lift can carry
  skills: [linear_inequalities]
  difficulty: 3
  numbers:
    a: [30, 40, 60]
    b: [70, 75, 85]
    c: [400, 450, 500, 600]
  where: mod(c - b, a) != 0
  text: |
    A lift can carry at most <<c>> kg. A porter with a mass of <<b>> kg gets in with $n$ boxes of
    <<a>> kg each, so $<<a>>n + <<b>> \le <<c>>$. What is the greatest number of boxes that she can
    take?
  answer: floor((c - b)/a)
  form: whole-number
  wrong:
    - answer: ceil((c - b)/a)
      misconception: Rounds up past a limit
    - answer: floor(c/a)
      misconception: Leaves out the fixed amount
  hint: Solve the inequality, then remember that boxes come in whole numbers.
  solution: |
    Subtract <<b>> to get $<<a>>n \le <<c-b>>$. Divide by <<a>> to get $n \le <<(c-b)/a:mixed>>$.
    The greatest whole number that fits is <<floor((c-b)/a)>>.

- use: algebra/inequality-on-both-sides
  skills: [linear_inequalities]
  difficulty: 4

- use: algebra/double-inequality
  skills: [linear_inequalities]
  difficulty: 5

- id: simultaneous-add
  title: Eliminate by adding
  skills: [simultaneous_equations]
  difficulty: 1
  numbers:
    p: 5..12
    q: 1..p-1
  text: Solve the simultaneous equations. $$x + y = <<p+q>>$$ $$x - y = <<p-q>>$$
  answer: x=p, y=q
  kind: solution
  wrong:
    - answer: x=q, y=p
      misconception: Swaps the two unknowns
  hint: What happens to $y$ if you add the two equations?
  solution: |
    Adding the equations gives $2x = <<2*p>>$, so $x = <<p>>$. Then $<<p>> + y = <<p+q>>$, so
    $y = <<q>>$.

- id: simultaneous-from-graph
  title: Solve from a graph
  skills: [simultaneous_equations]
  difficulty: 2
  numbers:
    p: -3..3 except 0
    q: -3..3
    a: [1, 2]
  where: p != q and q != a*p and q != -p
  text: |
    The graph shows the lines $y = <<a*x+q-a*p>>$ and $x + y = <<p+q>>$. Use it to solve the two
    equations simultaneously.
  plot:
    curves: [a*x + q - a*p, p + q - x]
    description: Two straight lines that cross at a grid point.
  answer: x=p, y=q
  kind: solution
  wrong:
    - answer: x=q, y=p
      misconception: Swaps the coordinates
  hint: Which point lies on both lines?
  solution: |
    The lines cross at $(<<p>>, <<q>>)$. That point fits both equations, so $x = <<p>>$ and
    $y = <<q>>$.

- id: simultaneous-substitute
  title: Solve by substitution
  skills: [simultaneous_equations]
  difficulty: 3
  numbers:
    a: 2..4
    b: 1..6
    c: 2..5
    p: 2..6
  text: Solve the simultaneous equations. $$y = <<a*x-b>>$$ $$<<c>>x + 2y = <<c*p+2*(a*p-b)>>$$
  answer: x=p, y=a*p-b
  kind: solution
  wrong:
    - answer: x=p-b/(c+2*a), y=a*(p-b/(c+2*a))-b
      misconception: Multiplies only the first term in a bracket
  hint: The first equation tells you what to write in place of $y$ in the second.
  solution: |
    Substitute for $y$: $<<c>>x + 2(<<a*x-b>>) = <<c*p+2*(a*p-b)>>$. So $<<c+2*a>>x = <<(c+2*a)*p>>$
    and $x = <<p>>$. Then $y = <<a>> \times <<p>> - <<b>> = <<a*p-b>>$.

- id: simultaneous-cinema
  title: Find two ticket prices
  skills: [simultaneous_equations]
  difficulty: 3
  numbers:
    p: 7..12
    q: 3..6
    a: 2..3
    b: 2*a+1..2*a+3
  text: |
    At a cinema, 1 adult and <<a>> children pay £<<p+a*q>> in total. 2 adults and <<b>> children pay
    £<<2*p+b*q>>. Find the price of one adult's ticket.
  answer: p
  unit: £
  wrong:
    - answer: q
      misconception: Answers for the other unknown
  hint: Write an equation for each group. Double the first so that the adults match.
  solution: |
    With $x$ for an adult and $y$ for a child, $x + <<a>>y = <<p+a*q>>$ and
    $2x + <<b>>y = <<2*p+b*q>>$. Doubling the first gives $2x + <<2*a>>y = <<2*p+2*a*q>>$. Subtract
    to find $y = <<q>>$. Then $x = <<p+a*q>> - <<a*q>> = <<p>>$.

- id: simultaneous-scale-both
  title: Multiply both equations
  skills: [simultaneous_equations]
  difficulty: 4
  numbers:
    a: 2..5
    c: 2..5
    b, d: [[2, 3], [3, 2], [3, 4], [2, 5]]
    p: 2..6
    q: -5..-1
  where: gcd(a, c) = 1 and gcd(a, b) = 1 and gcd(c, d) = 1
  text: |
    Solve the simultaneous equations. $$<<a>>x + <<b>>y = <<a*p+b*q>>$$
    $$<<c>>x - <<d>>y = <<c*p-d*q>>$$
  answer: x=p, y=q
  kind: solution
  wrong:
    - answer: x=p, y=-q
      misconception: Loses a sign when substituting back
  hint: Multiply each equation so that the terms in $y$ are the same size.
  solution: |
    Multiply the first by <<d>> and the second by <<b>>: $<<a*d>>x + <<b*d>>y = <<d*(a*p+b*q)>>$ and
    $<<b*c>>x - <<b*d>>y = <<b*(c*p-d*q)>>$. Adding gives $<<a*d+b*c>>x = <<(a*d+b*c)*p>>$, so
    $x = <<p>>$. The first equation then gives $<<b>>y = <<b*q>>$, so $y = <<q>>$.

- id: simultaneous-find-coefficients
  title: Find two coefficients from two points
  skills: [simultaneous_equations]
  difficulty: 5
  numbers:
    j: 2..5
    k: -6..6 except 0
    p: 2..3
    q: [-3, -2]
  where: j != k
  text: |
    The curve $y = ax^2 + bx$ passes through $(<<p>>, <<j*p^2+k*p>>)$ and $(<<q>>, <<j*q^2+k*q>>)$.
    Find $a$ and $b$.
  answer: a=j, b=k
  kind: solution
  wrong:
    - answer: a=k, b=j
      misconception: Swaps the two unknowns
  hint: Substitute each point to get two equations in $a$ and $b$.
  solution: |
    The points give $<<p^2>>a + <<p>>b = <<j*p^2+k*p>>$ and $<<q^2>>a + <<q>>b = <<j*q^2+k*q>>$.
    Divide the first by $<<p>>$ and the second by $<<-q>>$: $<<p>>a + b = <<j*p+k>>$ and
    $<<-q>>a - b = <<-j*q-k>>$. Adding gives $<<p-q>>a = <<j*(p-q)>>$, so $a = <<j>>$ and
    $b = <<k>>$.
