- id: algebraic-fraction-cancel
  title: Cancel a simple algebraic fraction
  skills: [algebraic_fractions]
  difficulty: 1
  numbers:
    k: 2..6
    a: 2..5
    b: 2..7
  where: gcd(a, b) = 1
  text: Simplify fully $\frac{<<k*a>>x^2}{<<k*b>>x}$.
  answer: a*x/b
  kind: expression
  form: simplified
  wrong:
    - answer: a/b
      misconception: Cancels every x regardless of its power
    - answer: a*x^3/b
      misconception: Adds the powers when dividing
  hint: Look for a number and a letter that divide both the top and the bottom.
  solution: Divide the top and the bottom by $<<k>>x$. That leaves $\frac{<<a>>x}{<<b>>}$.

- id: algebraic-fraction-add-numbers-below
  title: Add fractions with numerical denominators
  skills: [algebraic_fractions]
  difficulty: 2
  numbers:
    p, q: [[2, 3], [3, 4], [2, 5], [3, 5], [4, 5]]
    a: 1..5
  text: |
    Which expression goes in the box? Give it without brackets.
    $$\frac{x + <<a>>}{<<p>>} + \frac{x}{<<q>>} = \frac{\square}{<<p*q>>}$$
  answer: (p + q)*x + a*q
  kind: expression
  form: expanded
  wrong:
    - answer: 2*x + a
      misconception: Adds the numerators without scaling them
    - answer: (p + q)*x + a
      misconception: Multiplies only the first term in a bracket
  hint: Multiply the top and bottom of each fraction to reach the common denominator.
  solution: |
    Over <<p*q>>, the numerators are $<<q>>(x + <<a>>)$ and $<<p>>x$. They add to $<<(p+q)*x+a*q>>$.

- id: algebraic-fraction-factorise
  title: Factorise and cancel
  skills: [algebraic_fractions]
  difficulty: 3
  numbers:
    a: 1..6
    b: 1..7
  where: a != b
  text: Simplify fully $\frac{<<x^2+(a+b)*x+a*b>>}{<<x^2-a^2>>}$.
  answer: (x + b)/(x - a)
  kind: expression
  form: simplified
  wrong:
    - answer: ((a+b)*x + a*b)/(-a^2)
      misconception: Cancels terms instead of factors
    - answer: (x + b)/(x + a)
      misconception: Takes a difference of squares for a square
  hint: Factorise the top and the bottom first.
  solution: |
    The top is $(x + <<a>>)(x + <<b>>)$ and the bottom is $(x + <<a>>)(x - <<a>>)$. Cancelling
    $x + <<a>>$ leaves $\frac{x + <<b>>}{x - <<a>>}$.

- id: algebraic-fraction-divide
  title: Divide algebraic fractions
  skills: [algebraic_fractions]
  difficulty: 4
  numbers:
    a: 2..7
    b: 2..5
    k: 2..4
  text: Simplify fully $\frac{<<x^2+a*x>>}{<<b>>} \div \frac{x + <<a>>}{<<k*b>>}$.
  answer: k*x
  kind: expression
  form: simplified
  wrong:
    - answer: x/k
      misconception: Turns the wrong part upside down
    - answer: x*(x + a)^2/(k*b^2)
      misconception: Multiplies instead of dividing
  hint: Turn the second fraction upside down and multiply. Factorise before you cancel.
  solution: |
    This is $\frac{x(x + <<a>>)}{<<b>>} \times \frac{<<k*b>>}{x + <<a>>}$. The brackets cancel and
    $<<k*b>> \div <<b>> = <<k>>$, which leaves $<<k>>x$.

- id: algebraic-fraction-subtract
  title: Subtract fractions with algebraic denominators
  skills: [algebraic_fractions]
  difficulty: 4
  numbers:
    a: 3..7
    b: 2..a-1
    c: 1..5
    d: 1..5
  text: |
    Which expression goes in the box? Give it without brackets.
    $$\frac{<<a>>}{x + <<c>>} - \frac{<<b>>}{x - <<d>>} = \frac{\square}{(x + <<c>>)(x - <<d>>)}$$
  answer: (a - b)*x - a*d - b*c
  kind: expression
  form: expanded
  wrong:
    - answer: (a - b)*x - a*d + b*c
      misconception: Does not change the second sign after a minus
    - answer: a - b
      misconception: Subtracts the numerators without scaling them
  hint: |
    Multiply each numerator by the other denominator. The minus applies to all of the second one.
  solution: |
    The numerator is $<<a>>(x - <<d>>) - <<b>>(x + <<c>>)$. Expanding gives
    $<<a*x-a*d>> - <<b>>x - <<b*c>>$, which is $<<(a-b)*x-a*d-b*c>>$.

- id: algebraic-fraction-journey
  title: Solve an equation with algebraic fractions
  skills: [algebraic_fractions]
  difficulty: 5
  numbers:
    k: 3..6
    d: 1..3
    j: 1..2
    m: 1..2
  text: |
    Kim walks <<j*k>> km at $x$ km/h, then jogs <<m*(k+d)>> km at $(x + <<d>>)$ km/h. It takes her
    <<j+m>> hours, so $$\frac{<<j*k>>}{x} + \frac{<<m*(k+d)>>}{x + <<d>>} = <<j+m>>$$ Find her
    walking speed.
  answer: k
  unit: km/h
  wrong:
    - answer: k + d
      misconception: Answers for the other unknown
  hint: Multiply every term by both denominators to get a quadratic equation.
  solution: |
    Multiply by $x(x + <<d>>)$: $<<j*k>>(x + <<d>>) + <<m*(k+d)>>x = <<j+m>>x(x + <<d>>)$.
    Rearranging and factorising gives $(x - <<k>>)(<<(j+m)*x+j*d>>) = 0$. A speed is positive, so
    $x = <<k>>$.

- use: functions/value-of-a-function
  skills: [functions]
  difficulty: 1

- use: functions/input-from-output
  skills: [functions]
  difficulty: 2

- use: functions/function-of-a-function
  skills: [functions]
  difficulty: 3

- id: function-inverse
  title: Find an inverse function
  skills: [functions]
  difficulty: 3
  numbers:
    a: 2..7
    b: 1..9
  text: Let $f(x) = \frac{x - <<b>>}{<<a>>}$. Find the inverse function.
  answer: a*x + b
  kind: expression
  before: $f^{-1}(x) =$
  wrong:
    - answer: a/(x - b)
      misconception: Takes the reciprocal for the inverse
    - answer: a*(x + b)
      misconception: Undoes the operations in the wrong order
  hint: List what $f$ does to $x$. Then undo those steps in reverse order.
  solution: |
    $f$ subtracts <<b>> and then divides by <<a>>. The inverse multiplies by <<a>> and then adds
    <<b>>, so $f^{-1}(x) = <<a*x+b>>$.

- id: function-composite-prices
  title: Build a composite function in context
  skills: [functions]
  difficulty: 4
  numbers:
    a: 2..5
    b: 3..9
    c: 2..8
  where: a*b != c and b != c
  text: |
    A shop prints $x$ posters and some spares, which makes $g(x) = x + <<b>>$ sheets. Printing $n$
    sheets costs $f(n) = <<a>>n + <<c>>$ pounds. Find $fg(x)$, the cost of an order for $x$ posters.
  answer: a*x + a*b + c
  kind: expression
  before: $fg(x) =$
  wrong:
    - answer: a*x + c + b
      misconception: Applies the functions in the wrong order
    - answer: (a*x + c)*(x + b)
      misconception: Multiplies the functions
  hint: The output of $g$ becomes the input of $f$.
  solution: 'Put $x + <<b>>$ in place of $n$: $fg(x) = <<a>>(x + <<b>>) + <<c>> = <<a*x+a*b+c>>$.'

- use: functions/expression-as-input
  skills: [functions]
  difficulty: 5
