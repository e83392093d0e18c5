- id: binomials-two-sums
  title: Expand two brackets with plus signs
  skills: [expand_binomials]
  difficulty: 1
  numbers:
    a: 1..6
    b: a+1..9
  text: Expand and simplify $(x + <<a>>)(x + <<b>>)$.
  answer: x^2 + (a+b)*x + a*b
  kind: expression
  form: expanded
  wrong:
    - answer: x^2 + a*b
      misconception: Multiplies only the first terms and the last terms
    - answer: x^2 + (a+b)*x + a + b
      misconception: Adds the last terms instead of multiplying
  hint: Each term in the first bracket multiplies each term in the second.
  solution: |
    The four products are $x^2$, $<<b>>x$, $<<a>>x$ and $<<a*b>>$. Collecting the terms in $x$ gives
    $<<x^2+(a+b)*x+a*b>>$.

- use: algebra/two-brackets
  skills: [expand_binomials]
  difficulty: 2

- id: binomials-square
  title: Square a bracket
  skills: [expand_binomials]
  difficulty: 3
  numbers:
    a: 3..9
  text: Expand and simplify $(y - <<a>>)^2$.
  answer: y^2 - 2*a*y + a^2
  kind: expression
  form: expanded
  wrong:
    - answer: y^2 + a^2
      misconception: Squares each term separately
    - answer: y^2 - a^2
      misconception: Squares each term separately
    - answer: y^2 - 2*a*y - a^2
      misconception: Makes the square of a negative number negative
  hint: Write the bracket out twice.
  solution: |
    $(y - <<a>>)(y - <<a>>) = y^2 - <<a>>y - <<a>>y + <<a^2>>$, which simplifies to
    $<<y^2-2*a*y+a^2>>$.

- id: binomials-garden-area
  title: Expand to find an area
  skills: [expand_binomials]
  difficulty: 3
  numbers:
    a: 2..4
    b: 1..7
    c: 2..3
    d: 1..5
  where: a*d != b*c
  text: |
    A rectangular garden is $(<<a*x+b>>)$ m long and $(<<c*x-d>>)$ m wide. Write its area in m² as
    an expanded and simplified expression.
  answer: a*c*x^2 + (b*c - a*d)*x - b*d
  kind: expression
  form: expanded
  unit: m²
  wrong:
    - answer: a*c*x^2 - b*d
      misconception: Multiplies only the first terms and the last terms
    - answer: a*c*x^2 + (b*c + a*d)*x - b*d
      misconception: Loses a minus sign
  hint: Multiply the length by the width. There are four products.
  solution: |
    $(<<a*x+b>>)(<<c*x-d>>) = <<a*c>>x^2 - <<a*d>>x + <<b*c>>x - <<b*d>>$. Collecting like terms
    gives $<<a*c*x^2+(b*c-a*d)*x-b*d>>$.

- id: binomials-difference-of-products
  title: Subtract one product from another
  skills: [expand_binomials]
  difficulty: 4
  numbers:
    a: 3..7
    b: 1..5
  text: Expand and simplify $(x + <<a>>)^2 - (x + <<b>>)(x - <<b>>)$.
  answer: 2*a*x + a^2 + b^2
  kind: expression
  form: expanded
  wrong:
    - answer: 2*a*x + a^2 - b^2
      misconception: Does not change the second sign after a minus
    - answer: a^2 + b^2
      misconception: Squares each term separately
  hint: Expand each product, and keep the second in a bracket until you subtract it.
  solution: |
    The first product is $<<x^2+2*a*x+a^2>>$ and the second is $<<x^2-b^2>>$. Subtracting removes
    $x^2$ and adds <<b^2>>, which leaves $<<2*a*x+a^2+b^2>>$.

- id: binomials-three-brackets
  title: Expand three brackets
  skills: [expand_binomials]
  difficulty: 5
  numbers:
    a: 1..3
    b: a+1..5
    c: 1..4
  where: c != a and c != b
  text: Expand and simplify $(x + <<a>>)(x + <<b>>)(x - <<c>>)$.
  answer: x^3 + (a+b-c)*x^2 + (a*b - c*(a+b))*x - a*b*c
  kind: expression
  form: expanded
  wrong:
    - answer: x^3 - a*b*c
      misconception: Multiplies only the first terms and the last terms
  hint: Expand two of the brackets first. Then multiply the result by the third.
  solution: |
    The first two brackets give $<<x^2+(a+b)*x+a*b>>$. Times $x$, that is $<<x^3+(a+b)*x^2+a*b*x>>$.
    Times $<<-c>>$, it is $<<-c*x^2-c*(a+b)*x-a*b*c>>$. Adding these gives
    $<<x^3+(a+b-c)*x^2+(a*b-c*(a+b))*x-a*b*c>>$.

- id: quadratic-factorise-positive
  title: Factorise with positive terms
  skills: [factorise_quadratics]
  difficulty: 1
  numbers:
    a: 1..5
    b: a+1..8
  text: Factorise $<<x^2+(a+b)*x+a*b>>$.
  answer: (x + a)*(x + b)
  kind: expression
  form: factored
  wrong:
    - answer: (x - a)*(x - b)
      misconception: Reverses the signs in the brackets
    - answer: (x + a + b)*(x + a*b)
      misconception: Copies the coefficients into the brackets
  hint: List the pairs of numbers that multiply to make the last term.
  solution: |
    <<a>> and <<b>> multiply to <<a*b>> and add to <<a+b>>. So the expression is
    $(x + <<a>>)(x + <<b>>)$.

- id: quadratic-factorise-other-side
  title: Find the other side of a rectangle
  skills: [factorise_quadratics]
  difficulty: 2
  numbers:
    a: 2..9
    b: 2..9
  where: a != b
  text: |
    A rectangle has area $<<x^2-(a+b)*x+a*b>>$. One side has length $x - <<a>>$. Write an expression
    for the other side.
  answer: x - b
  kind: expression
  form: simplified
  wrong:
    - answer: x + b
      misconception: Reverses the signs in the brackets
  hint: Factorise the area. You already know one of the brackets.
  solution: |
    The two numbers multiply to <<a*b>> and add to $<<-a-b>>$. One is $<<-a>>$, so the other is
    $<<-b>>$. The other side is $x - <<b>>$.

- id: quadratic-factorise-mixed-signs
  title: Factorise with a negative constant
  skills: [factorise_quadratics]
  difficulty: 3
  numbers:
    a: 2..9
    b: 2..9
  where: a != b
  text: Factorise $<<x^2+(a-b)*x-a*b>>$.
  answer: (x + a)*(x - b)
  kind: expression
  form: factored
  wrong:
    - answer: (x - a)*(x + b)
      misconception: Reverses the signs in the brackets
  hint: The last term is negative, so the two numbers have different signs.
  solution: |
    $<<a>>$ and $<<-b>>$ multiply to $<<-a*b>>$ and add to $<<a-b>>$. So the expression is
    $(x + <<a>>)(x - <<b>>)$.

- id: quadratic-factorise-two-squares
  title: Factorise a difference of two squares
  skills: [factorise_quadratics]
  difficulty: 3
  numbers:
    a: 2..5
    b: 1..9
  where: gcd(a, b) = 1
  text: Factorise $<<a^2*y^2-b^2>>$.
  answer: (a*y + b)*(a*y - b)
  kind: expression
  form: factored
  wrong:
    - answer: (a*y - b)^2
      misconception: Takes a difference of squares for a square
    - answer: (a^2*y + b)*(a^2*y - b)
      misconception: Does not take the root of the coefficient
  hint: Both terms are squares. What is each the square of?
  solution: |
    This is $(<<a>>y)^2 - <<b>>^2$, a difference of two squares. It factorises as
    $(<<a*y+b>>)(<<a*y-b>>)$.

- id: quadratic-factorise-common-first
  title: Take out a common factor first
  skills: [factorise_quadratics]
  difficulty: 4
  numbers:
    k: 2..5
    a: 1..5
    b: 2..6
  where: a != b
  text: Factorise $<<k*x^3+k*(a-b)*x^2-k*a*b*x>>$ fully.
  answer: k*x*(x + a)*(x - b)
  kind: expression
  form: factored
  wrong:
    - answer: (x + a)*(x - b)
      misconception: Drops the common factor
    - answer: k*x*(x - a)*(x + b)
      misconception: Reverses the signs in the brackets
  hint: Look for a factor of all three terms before you look for two brackets.
  solution: |
    Take out $<<k>>x$ to leave $<<x^2+(a-b)*x-a*b>>$. The numbers $<<a>>$ and $<<-b>>$ multiply to
    $<<-a*b>>$ and add to $<<a-b>>$. So the answer is $<<k>>x(x + <<a>>)(x - <<b>>)$.

- id: quadratic-factorise-leading-coefficient
  title: Factorise with a leading coefficient
  skills: [factorise_quadratics]
  difficulty: 5
  numbers:
    a: [2, 3, 5]
    b: 1..7
    c: 2..5
  where: gcd(a, b) = 1
  text: Factorise $<<a*x^2+(b-a*c)*x-b*c>>$.
  answer: (a*x + b)*(x - c)
  kind: expression
  form: factored
  wrong:
    - answer: (a*x - b)*(x + c)
      misconception: Reverses the signs in the brackets
    - answer: (a*x - c)*(x + b)
      misconception: Does not check the middle term
  hint: |
    Multiply the first and last coefficients. Use two factors of that to split the middle term.
  solution: |
    $<<-a*c>>$ and $<<b>>$ multiply to $<<a>> \times <<-b*c>>$ and add to $<<b-a*c>>$. Split the
    middle term: $<<a>>x^2 - <<a*c>>x + <<b>>x - <<b*c>>$. The first pair has the factor $x - <<c>>$
    and so does the second, which gives $(<<a*x+b>>)(x - <<c>>)$.

- id: quadratic-solve-factorised
  title: Solve a factorised equation
  skills: [solve_quadratics]
  difficulty: 1
  numbers:
    a: 1..9
    b: 1..9
  where: a != b
  text: Solve $(x - <<a>>)(x + <<b>>) = 0$.
  answer: '{a, -b}'
  kind: set
  letters: x
  wrong:
    - answer: '{-a, b}'
      misconception: Changes the signs of the roots
  hint: If two numbers multiply to 0, what must be true of one of them?
  solution: |
    One bracket must be 0. $x - <<a>> = 0$ gives $x = <<a>>$, and $x + <<b>> = 0$ gives
    $x = <<-b>>$.

- id: quadratic-solve-monic
  title: Factorise and solve
  skills: [solve_quadratics]
  difficulty: 2
  numbers:
    a: 1..5
    b: a+1..9
  text: Solve $<<x^2-(a+b)*x+a*b>> = 0$.
  answer: '{a, b}'
  kind: set
  letters: x
  wrong:
    - answer: '{-a, -b}'
      misconception: Changes the signs of the roots
  hint: Factorise the left side into two brackets.
  solution: |
    The equation factorises as $(x - <<a>>)(x - <<b>>) = 0$. One bracket must be 0, so $x = <<a>>$
    or $x = <<b>>$.

- id: quadratic-solve-zero-root
  title: Solve an equation with no constant term
  skills: [solve_quadratics]
  difficulty: 3
  numbers:
    a: 2..12
  text: Find all the solutions of $x^2 = <<a>>x$.
  answer: '{0, a}'
  kind: set
  letters: x
  wrong:
    - answer: '{a}'
      misconception: Divides by x and loses a solution
    - answer: '{0, -a}'
      misconception: Changes the signs of the roots
  hint: Do not divide by $x$. Move everything to one side and factorise.
  solution: |
    Subtract $<<a>>x$ to get $x^2 - <<a>>x = 0$, so $x(x - <<a>>) = 0$. The solutions are $x = 0$
    and $x = <<a>>$.

- id: quadratic-solve-rearrange
  title: Rearrange before factorising
  skills: [solve_quadratics]
  difficulty: 3
  numbers:
    a: 2..8
    b: 1..7
    c: 1..9
  where: a != b and a*b > c
  text: Solve $x^2 - <<c>> = <<(a-b)*x+a*b-c>>$.
  answer: '{a, -b}'
  kind: set
  letters: x
  wrong:
    - answer: '{-a, b}'
      misconception: Moves a term across without changing its sign
  hint: Make one side 0 first.
  solution: |
    Move every term to the left: $<<x^2-(a-b)*x-a*b>> = 0$. This is $(x - <<a>>)(x + <<b>>) = 0$, so
    $x = <<a>>$ or $x = <<-b>>$.

- id: quadratic-solve-patio
  title: Find a perimeter from an area
  skills: [solve_quadratics]
  difficulty: 4
  numbers:
    k: 3..8
    b: 2..7
  text: |
    A rectangular patio is <<b>> m longer than it is wide. Its area is <<k*(k+b)>> m². Form a
    quadratic equation, and use it to find the perimeter of the patio.
  answer: 4*k + 2*b
  unit: m
  wrong:
    - answer: k
      misconception: Stops at the value of x
  hint: Call the width $x$ and write the area using $x$. Only one solution makes sense.
  solution: |
    With width $x$, $x(x + <<b>>) = <<k*(k+b)>>$, so $<<x^2+b*x-k*(k+b)>> = 0$. This is
    $(x - <<k>>)(x + <<k+b>>) = 0$. A width is positive, so the sides are <<k>> m and <<k+b>> m, and
    the perimeter is <<4*k+2*b>> m.

- id: quadratic-solve-leading-coefficient
  title: Solve with a leading coefficient
  skills: [solve_quadratics]
  difficulty: 5
  numbers:
    a: [2, 3, 5]
    b: 1..7
    c: 2..5
  where: gcd(a, b) = 1
  text: Solve $<<a*x^2+(a*c-b)*x>> = <<b*c>>$.
  answer: '{b/a, -c}'
  kind: set
  letters: x
  wrong:
    - answer: '{b, -c}'
      misconception: Stops before dividing by the coefficient
    - answer: '{-b/a, c}'
      misconception: Changes the signs of the roots
  hint: Make one side 0, then factorise. One solution is a fraction.
  solution: |
    Rearrange to $<<a*x^2+(a*c-b)*x-b*c>> = 0$, which is $(<<a*x-b>>)(x + <<c>>) = 0$. So
    $<<a>>x = <<b>>$ or $x = <<-c>>$. The solutions are $<<b/a>>$ and $<<-c>>$.

- id: formula-discriminant
  title: Work out the number under the root
  skills: [quadratic_formula]
  difficulty: 1
  numbers:
    j: 2..4
    k: 3..9
    m: 1..5
  text: |
    To solve $<<j*x^2+k*x-m>> = 0$ with the quadratic formula, you need the value of $b^2 - 4ac$.
    Work it out.
  answer: k^2 + 4*j*m
  wrong:
    - answer: k^2 - 4*j*m
      misconception: Loses the sign of c
    - answer: 2*k + 4*j*m
      misconception: Doubles instead of squaring
  hint: Write down $a$, $b$ and $c$, each with its sign.
  solution: |
    Here $a = <<j>>$, $b = <<k>>$ and $c = <<-m>>$. So the value is
    $<<k>>^2 - 4 \times <<j>> \times <<-m>> = <<k^2+4*j*m>>$.

- id: formula-two-decimal-places
  title: Solve to two decimal places
  skills: [quadratic_formula]
  difficulty: 2
  numbers:
    j: 2..3
    k: 3..9
    m: 1..7
    d: k^2 + 4*j*m
  where: floor(sqrt(d))^2 != d
  text: |
    Use $x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}$ to find the positive solution of
    $<<j*x^2+k*x-m>> = 0$.
  answer: (-k + sqrt(d))/(2*j)
  decimal_places: 2
  before: $x =$
  wrong:
    - answer: (k + sqrt(d))/(2*j)
      misconception: Uses b instead of minus b
    - answer: (-k + sqrt(d))/2
      misconception: Divides by 2 instead of 2a
  calculator: yes
  hint: Work out the number under the root first. Divide the whole of the top by $2a$.
  solution: |
    With $a = <<j>>$, $b = <<k>>$ and $c = <<-m>>$, the number under the root is <<d>>. The positive
    solution is
    $\frac{<<-k>> + \sqrt{<<d>>}}{<<2*j>>} \approx <<round(100*(-k+sqrt(d))/(2*j))/100:decimal>>$.

- id: formula-exact-solutions
  title: Give exact solutions
  skills: [quadratic_formula]
  difficulty: 3
  numbers:
    k, m: [[3, 1], [5, 1], [5, 2], [5, 3], [7, 2], [7, 3], [7, 5], [7, 8], [7, 9], [9, 5], [9, 7]]
    d: k^2 - 4*m
  text: |
    Use the quadratic formula to solve $<<x^2-k*x+m>> = 0$. Leave square roots in your answers.
  answer: '{(k + sqrt(d))/2, (k - sqrt(d))/2}'
  kind: set
  letters: x
  wrong:
    - answer: '{(-k + sqrt(d))/2, (-k - sqrt(d))/2}'
      misconception: Uses b instead of minus b
    - answer: '{k + sqrt(d)/2, k - sqrt(d)/2}'
      misconception: Divides only the root by 2a
  hint: Here $b$ is negative, so take care with $-b$ and $b^2$.
  solution: |
    With $a = 1$, $b = <<-k>>$ and $c = <<m>>$, the number under the root is
    $<<k^2>> - <<4*m>> = <<d>>$. So $x = \frac{<<k>> \pm \sqrt{<<d>>}}{2}$.

- id: formula-count-solutions
  title: Count the solutions of three equations
  skills: [quadratic_formula]
  difficulty: 3
  numbers:
    p: 2..5
    q: 1..4
  text: Use $b^2 - 4ac$ to match each equation with its number of real solutions.
  pairs:
    - ['$<<x^2+2*p*x+p^2+q>> = 0$', None]
    - ['$<<x^2-2*p*x+p^2>> = 0$', One]
    - ['$<<2*x^2+p*x-q>> = 0$', Two]
  extra: [Three]
  hint: What happens in the formula when the number under the root is negative, or zero?
  solution: |
    For $<<x^2+2*p*x+p^2+q>> = 0$ the value is $<<-4*q>>$, which has no square root. For
    $<<x^2-2*p*x+p^2>> = 0$ it is 0, which gives one solution. For $<<2*x^2+p*x-q>> = 0$ it is
    <<p^2+8*q>>, which gives two.

- id: formula-stone-lands
  title: Find when a stone lands
  skills: [quadratic_formula]
  difficulty: 4
  numbers:
    k: 6..14
    m: 10..40 step 5
    d: k^2 + 20*m
  where: floor(sqrt(d))^2 != d
  text: |
    A stone is thrown from a cliff. After $t$ seconds it is $<<m>> + <<k>>t - 5t^2$ metres above the
    sea. After how many seconds does it hit the sea?
  answer: (k + sqrt(d))/10
  decimal_places: 2
  unit: s
  wrong:
    - answer: (-k + sqrt(d))/10
      misconception: Uses b instead of minus b
  calculator: yes
  hint: The height is 0 when the stone hits the sea. Only one solution makes sense.
  solution: |
    Set the height to 0 and rearrange: $5t^2 - <<k>>t - <<m>> = 0$. The formula gives
    $t = \frac{<<k>> \pm \sqrt{<<d>>}}{10}$. Time is positive, so
    $t \approx <<round(10*(k+sqrt(d)))/100:decimal>>$.

- id: formula-recover-equation
  title: Work back from the formula
  skills: [quadratic_formula]
  difficulty: 5
  numbers:
    j: 2..5
    k: [3, 5, 7]
    m: 1..6
    d: k^2 + 4*j*m
  where: floor(sqrt(d))^2 != d
  text: |
    Dev puts the numbers from $ax^2 + bx + c = 0$ into the quadratic formula. Without cancelling, he
    gets $$x = \frac{<<k>> \pm \sqrt{<<d>>}}{<<2*j>>}$$ Find $a$, $b$ and $c$.
  answer: a=j, b=-k, c=-m
  kind: solution
  wrong:
    - answer: a=j, b=k, c=-m
      misconception: Uses b instead of minus b
    - answer: a=j, b=-k, c=m
      misconception: Loses the sign of c
  hint: Match each piece with $-b$, $2a$ and $b^2 - 4ac$.
  solution: |
    $2a = <<2*j>>$ gives $a = <<j>>$, and $-b = <<k>>$ gives $b = <<-k>>$. Then
    $<<k^2>> - <<4*j>>c = <<d>>$, so $c = <<-m>>$.

- id: square-missing-constant
  title: Make a perfect square
  skills: [completing_square]
  difficulty: 1
  numbers:
    p: 3..10
  text: Which number goes in the box? $$x^2 + <<2*p>>x = (x + <<p>>)^2 - \square$$
  answer: p^2
  wrong:
    - answer: 2*p
      misconception: Doubles instead of squaring
    - answer: p
      misconception: Does not square the number in the bracket
  hint: Expand the bracket. What extra term appears?
  solution: |
    $(x + <<p>>)^2 = <<x^2+2*p*x+p^2>>$. That is <<p^2>> more than the left side, so subtract
    <<p^2>>.

- id: square-complete
  title: Complete the square
  skills: [completing_square]
  difficulty: 2
  numbers:
    p: 2..7
    c: 1..20
  where: c != p^2
  text: Write $<<x^2+2*p*x+c>>$ in the form $(x + a)^2 + b$.
  answer: (x + p)^2 + c - p^2
  kind: expression
  form: vertex
  wrong:
    - answer: (x + p)^2 + c
      misconception: Does not subtract the extra square
    - answer: (x + p)^2 + c + p^2
      misconception: Adds the extra square instead of subtracting it
  hint: Start by halving the coefficient of $x$.
  solution: |
    Half of <<2*p>> is <<p>>, and $(x + <<p>>)^2$ has an extra <<p^2>>. So the expression is
    $(x + <<p>>)^2 - <<p^2>> + <<c>>$, which is $(x + <<p>>)^2 + <<c-p^2>>$.

- id: square-turning-point
  title: Find a turning point by completing the square
  skills: [completing_square]
  difficulty: 3
  numbers:
    p: 2..6
    c: -9..15 except 0
  where: c != p^2
  text: |
    By completing the square, find the coordinates of the turning point of $y = <<x^2-2*p*x+c>>$.
  answer: (p, c - p^2)
  kind: point
  wrong:
    - answer: (-p, c - p^2)
      misconception: Takes the sign in the bracket as the sign of x
    - answer: (p, c)
      misconception: Does not subtract the extra square
  hint: A square is smallest when it equals 0.
  solution: |
    Completing the square gives $y = (x - <<p>>)^2 + <<c-p^2>>$. The square is 0 when $x = <<p>>$,
    so the turning point is $(<<p>>, <<c-p^2>>)$.

- id: square-least-cost
  title: Find a least value in context
  skills: [completing_square]
  difficulty: 3
  numbers:
    p: 4..10
    q: 15..60 step 5
  text: |
    A workshop makes $x$ chairs a day. The cost of each chair is $<<x^2-2*p*x+p^2+q>>$ pounds.
    Complete the square to find the lowest possible cost of a chair.
  answer: q
  unit: £
  wrong:
    - answer: p
      misconception: Gives the value of x instead of the least value
    - answer: p^2 + q
      misconception: Does not subtract the extra square
  hint: Write the cost as a square plus a number. How small can the square be?
  solution: |
    The cost is $(x - <<p>>)^2 + <<q>>$. A square is never negative, so the lowest cost is £<<q>>,
    when $x = <<p>>$.

- id: square-solve-exactly
  title: Solve by completing the square
  skills: [completing_square]
  difficulty: 4
  numbers:
    p: 2..6
    d: [2, 3, 5, 6, 7, 10, 11]
  text: |
    Solve $<<x^2+2*p*x+p^2-d>> = 0$ by completing the square. Leave square roots in your answers.
  answer: '{-p + sqrt(d), -p - sqrt(d)}'
  kind: set
  letters: x
  wrong:
    - answer: '{p + sqrt(d), p - sqrt(d)}'
      misconception: Takes the sign in the bracket as the sign of x
    - answer: '{-p + sqrt(d)}'
      misconception: Forgets the negative square root
  hint: Get a squared bracket alone on one side, then take both square roots.
  solution: |
    Completing the square gives $(x + <<p>>)^2 - <<d>> = 0$. So $x + <<p>> = \pm\sqrt{<<d>>}$, and
    $x = <<-p>> \pm \sqrt{<<d>>}$.

- id: square-leading-coefficient
  title: Complete the square with a leading coefficient
  skills: [completing_square]
  difficulty: 5
  numbers:
    k: 2..4
    p: 2..5
    m: 1..15
  where: m != k*p^2
  text: Write $<<k*x^2-2*k*p*x+m>>$ in the form $a(x + b)^2 + c$.
  answer: k*(x - p)^2 + m - k*p^2
  kind: expression
  form: vertex
  wrong:
    - answer: k*(x - p)^2 + m - p^2
      misconception: Does not multiply the extra square by the coefficient
  hint: Take the coefficient of $x^2$ out of the first two terms.
  solution: |
    The first two terms are $<<k>>(x^2 - <<2*p>>x)$, which is $<<k>>(x - <<p>>)^2 - <<k*p^2>>$.
    Adding <<m>> gives $<<k>>(x - <<p>>)^2 + <<m-k*p^2>>$.

- id: nonlinear-horizontal-line
  title: Where a curve meets a horizontal line
  skills: [nonlinear_simultaneous]
  difficulty: 1
  numbers:
    k: 2..7
    c: 1..9
  text: |
    The curve $y = x^2 + <<c>>$ meets the line $y = <<k^2+c>>$ at two points. Find the
    $x$-coordinates of both points.
  answer: '{k, -k}'
  kind: set
  letters: x
  wrong:
    - answer: '{k}'
      misconception: Forgets the negative square root
  hint: At those points, the two expressions for $y$ are equal.
  solution: |
    Set them equal: $x^2 + <<c>> = <<k^2+c>>$. So $x^2 = <<k^2>>$, and $x = <<k>>$ or $x = <<-k>>$.

- id: nonlinear-from-graph
  title: Read two solutions from a graph
  skills: [nonlinear_simultaneous]
  difficulty: 2
  numbers:
    p: -2..-1
    q: 1..3
    c: 4..5
  where: p != -q
  text: |
    The graph shows $y = x^2 - <<c>>$ and $y = <<(p+q)*x-p*q-c>>$. Write down both solutions of
    these simultaneous equations, as coordinates.
  plot:
    curves: [x^2 - c, (p+q)*x - p*q - c]
    description: A parabola and a straight line that crosses it twice.
  answer: (p, p^2 - c), (q, q^2 - c)
  kind: points
  wrong:
    - answer: (p^2 - c, p), (q^2 - c, q)
      misconception: Swaps the coordinates
  hint: A solution is a point that lies on both graphs.
  solution: |
    The line crosses the curve at $(<<p>>, <<p^2-c>>)$ and $(<<q>>, <<q^2-c>>)$. Each of these fits
    both equations.

- id: nonlinear-line-and-parabola
  title: Solve a line with a parabola
  skills: [nonlinear_simultaneous]
  difficulty: 3
  numbers:
    p: -4..-1
    q: 1..5
    a: 1..3
    b: 1..6
  where: p != -q
  text: |
    Find the coordinates of both points where the line $y = <<a*x+b>>$ meets the curve
    $y = <<x^2+(a-p-q)*x+b+p*q>>$.
  answer: (p, a*p + b), (q, a*q + b)
  kind: points
  wrong:
    - answer: (-p, b - a*p), (-q, b - a*q)
      misconception: Changes the signs of the roots
    - answer: (p, 0), (q, 0)
      misconception: Does not substitute back to find y
  hint: Set the two expressions for $y$ equal, and make one side 0.
  solution: |
    Setting them equal and rearranging gives $<<x^2-(p+q)*x+p*q>> = 0$, so $x = <<p>>$ or
    $x = <<q>>$. The equation of the line then gives the points $(<<p>>, <<a*p+b>>)$ and
    $(<<q>>, <<a*q+b>>)$.

- id: nonlinear-two-squares
  title: Find the sides of two squares
  skills: [nonlinear_simultaneous]
  difficulty: 4
  numbers:
    p: 2..7
    q: p+1..10
  text: |
    Two square tiles have sides of $x$ cm and $y$ cm. The two side lengths add up to <<p+q>> cm, and
    the two areas add up to <<p^2+q^2>> cm². Find the side length of the larger tile.
  answer: q
  unit: cm
  wrong:
    - answer: p
      misconception: Answers for the other unknown
  hint: Write two equations. Use the linear one to replace $y$ in the other.
  solution: |
    Put $y = <<p+q>> - x$ into $x^2 + y^2 = <<p^2+q^2>>$. Expanding and halving gives
    $<<x^2-(p+q)*x+p*q>> = 0$, so $x = <<p>>$ or $x = <<q>>$. The larger side is <<q>> cm.

- id: nonlinear-line-and-circle
  title: Solve a line with a circle
  skills: [nonlinear_simultaneous]
  difficulty: 4
  numbers:
    p: 1..4
    d: 1..4
    q: p + d
  text: |
    Solve the simultaneous equations. Give both solutions as coordinates.
    $$x^2 + y^2 = <<p^2+q^2>>$$ $$y = x + <<d>>$$
  answer: (p, q), (-q, -p)
  kind: points
  wrong:
    - answer: (p, -p), (-q, q)
      misconception: Pairs each x with the wrong y
    - answer: (-p, d - p), (q, q + d)
      misconception: Changes the signs of the roots
  hint: Replace $y$ in the first equation, and expand the squared bracket in full.
  solution: |
    $x^2 + (x + <<d>>)^2 = <<p^2+q^2>>$ simplifies to $<<x^2+d*x-p*q>> = 0$. So $x = <<p>>$ or
    $x = <<-q>>$. Adding <<d>> gives $y$, so the solutions are $(<<p>>, <<q>>)$ and
    $(<<-q>>, <<-p>>)$.

- id: nonlinear-tangent
  title: Find a line that just touches a curve
  skills: [nonlinear_simultaneous]
  difficulty: 5
  numbers:
    p: 1..4
    a: 1..5
    c: 2..12
  where: a != 2*p and c != p^2 + p
  text: |
    The line $y = <<a>>x + k$ meets the curve $y = <<x^2+(a-2*p)*x+c>>$ at exactly one point. Find
    $k$.
  answer: c - p^2
  before: $k =$
  wrong:
    - answer: c
      misconception: Matches only the intercepts
    - answer: p
      misconception: Stops at the value of x
  hint: |
    Form a quadratic equation. It has one solution when it factorises into two equal brackets.
  solution: |
    Setting the two equal gives $x^2 - <<2*p>>x + (<<c>> - k) = 0$. For one solution the left side
    must be $(x - <<p>>)^2$, so $<<c>> - k = <<p^2>>$ and $k = <<c-p^2>>$.
