- id: value-of-a-linear-expression
  hint: Replace each letter with its number. Letters and numbers side by side are multiplied.
  skills: [substitute]
  difficulty: 1
  numbers:
    a: 3..8
    b: 2..9
    k: 3..7
  text: Find the value of $<<a>>x + <<b>>$ when $x = <<k>>$.
  answer: a*k + b
  wrong:
    - answer: 10*a + k + b
      misconception: Writes the number beside the coefficient instead of multiplying
    - answer: a + k + b
      misconception: Adds the coefficient instead of multiplying
  solution: |
    $<<a>>x$ means $<<a>> \times x$, so the value is $<<a>> \times <<k>> + <<b>> = <<a*k+b>>$.

- id: value-with-two-letters
  hint: Replace each letter with its number. Letters and numbers side by side are multiplied.
  skills: [substitute]
  difficulty: 2
  numbers:
    a: 4..8
    b: 2..3
    j: 4..7
    k: 2..5
  where: j != k
  text: Find the value of $<<a>>p - <<b>>q$ when $p = <<j>>$ and $q = <<k>>$.
  answer: a*j - b*k
  wrong:
    - answer: a*k - b*j
      misconception: Swaps the values of the letters
    - answer: (a*j - b)*k
      misconception: Works from left to right instead of multiplying first
  solution: |
    Multiply first: $<<a>> \times <<j>> - <<b>> \times <<k>> = <<a*j>> - <<b*k>> = <<a*j-b*k>>$.

- id: value-at-a-negative
  hint: Put the number in brackets when you substitute it, and leave adding until last.
  skills: [substitute]
  difficulty: 3
  numbers:
    a: 2..12
    b: 2..6
    k: -7..-2
  text: Find the value of $<<a>> - <<b>>x$ when $x = <<k>>$.
  answer: a - b*k
  wrong:
    - answer: a + b*k
      misconception: Loses a sign when substituting a negative number
    - answer: (a-b)*k
      misconception: Works from left to right instead of multiplying first
  solution: |
    $<<b>> \times <<k>> = <<b*k>>$. Subtracting a negative number adds:
    $<<a>> - <<b*k:bracket>> = <<a-b*k>>$.

- id: value-with-a-square
  hint: Put the number in brackets when you substitute it, and leave adding until last.
  skills: [substitute]
  difficulty: 4
  numbers:
    a: 2..4
    b: 2..7
    k: -5..-2
  text: Find the value of $<<a>>x^2 + <<b>>x$ when $x = <<k>>$.
  answer: a*k^2 + b*k
  wrong:
    - answer: (a*k)^2 + b*k
      misconception: Squares the coefficient as well
    - answer: -a*k^2 + b*k
      misconception: Makes the square of a negative number negative
  solution: |
    $<<k>>^2 = <<k^2>>$, so the value is
    $<<a>> \times <<k^2>> + <<b>> \times <<k>> = <<a*k^2+b*k>>$.

- id: area-from-a-formula
  hint: Replace each letter with its number. Letters and numbers side by side are multiplied.
  diagram:
    kind: polygon
    points: (0, 0); (q, 0); (p + (q-p)/3, k); ((q-p)/3, k)
    sides: b; _; a
    heights: h
  skills: [substitute]
  difficulty: 3
  numbers:
    p: 3..6
    q: p+1..11
    k: [4, 6, 8]
  text: |
    The area of a trapezium is $A = \frac{(a + b)h}{2}$. Find the area when $a = <<p>>$, $b = <<q>>$
    and $h = <<k>>$.
  answer: (p+q)*k/2
  before: $A =$
  wrong:
    - answer: (p + q*k)/2
      misconception: Ignores the brackets
    - answer: (p+q)*k
      misconception: Leaves out the division
  solution: $A = \frac{(<<p>> + <<q>>) \times <<k>>}{2} = \frac{<<(p+q)*k>>}{2} = <<(p+q)*k/2>>$.

- id: value-of-a-quotient
  hint: Work out the numerator and the denominator separately.
  skills: [substitute]
  difficulty: 5
  numbers:
    j: -6..-2
    k: 2..7
    a: 2..4
  where: j + k != 0
  text: Find the value of $\frac{p^2 - <<a>>q}{p - q}$ when $p = <<j>>$ and $q = <<-k>>$.
  answer: (j^2 + a*k)/(j + k)
  wrong:
    - answer: (j^2 - a*k)/(j - k)
      misconception: Loses a sign when substituting a negative number
    - answer: (-j^2 + a*k)/(j + k)
      misconception: Makes the square of a negative number negative
  solution: |
    The numerator is $<<j>>^2 - <<a>> \times <<-k>> = <<j^2+a*k>>$. The denominator is
    $<<j>> - <<-k:bracket>> = <<j+k>>$. Dividing gives $<<(j^2+a*k)/(j+k)>>$.

- id: which-have-this-value
  hint: Replace each letter with its number. Letters and numbers side by side are multiplied.
  skills: [substitute]
  difficulty: 3
  numbers:
    k: 3..6
    a: 3..5
  text: Tick every expression whose value is $<<a*k+2>>$ when $n = <<k>>$.
  kind: multiple
  choices:
    - text: $<<a>>n + 2$
      right: yes
    - text: $<<(a+1)*k+2>> - n$
      right: yes
    - text: $<<a>>(n + 2)$
      misconception: Ignores the brackets
    - text: $n + <<a+2>>$
      misconception: Adds the coefficient instead of multiplying
    - $2 - <<a>>n$
  solution: |
    $<<a>> \times <<k>> + 2$ and $<<(a+1)*k+2>> - <<k>>$ both make $<<a*k+2>>$. The others make
    $<<a*(k+2)>>$, $<<k+a+2>>$ and $<<2-a*k>>$.

- id: compare-two-prices
  hint: Replace each letter with its number. Letters and numbers side by side are multiplied.
  skills: [substitute]
  difficulty: 3
  numbers:
    a: 3..5
    b: 10..20
    c: a+2..8
    d: 2..6
    k: 8..10
  where: c*k + d > a*k + b
  text: |
    Hiring a bike for $h$ hours costs $<<a>>h + <<b>>$ euros at one shop and $<<c>>h + <<d>>$ euros
    at another. How many euros more does the second shop charge for $<<k>>$ hours?
  answer: c*k + d - a*k - b
  unit: €
  wrong:
    - answer: (c-a)*k
      misconception: Leaves out the constant terms
  solution: |
    The first shop charges $<<a>> \times <<k>> + <<b>> = <<a*k+b>>$ and the second
    $<<c>> \times <<k>> + <<d>> = <<c*k+d>>$. The difference is $<<c*k+d-a*k-b>>$ euros.

- id: collect-one-letter
  hint: Group the like terms. Each keeps the sign in front of it.
  skills: [like_terms]
  difficulty: 1
  numbers:
    a: 4..9
    b: 2..7
    c: 2..3
  text: Simplify $<<a>>x + <<b>>x - <<c>>x$.
  kind: expression
  answer: (a+b-c)*x
  form: simplified
  wrong:
    - answer: (a+b+c)*x
      misconception: Ignores a minus sign in front of a term
    - answer: (a+b-c)*x^3
      misconception: Raises the power when adding like terms
  solution: |
    All three are terms in $x$, so combine the coefficients: $<<a>> + <<b>> - <<c>> = <<a+b-c>>$.
    The result is $<<(a+b-c)*x>>$.

- id: collect-terms-and-numbers
  hint: Group the like terms. Each keeps the sign in front of it.
  skills: [like_terms]
  difficulty: 2
  numbers:
    a: 2..7
    b: 2..9
    c: 2..6
    d: 2..9
  text: Simplify $<<a>>n + <<b>> + <<c>>n + <<d>>$.
  kind: expression
  answer: (a+c)*n + b + d
  form: simplified
  wrong:
    - answer: (a+b+c+d)*n
      misconception: Joins unlike terms
  solution: |
    The terms in $n$ make $<<(a+c)*n>>$ and the numbers make $<<b+d>>$. They cannot be joined, so
    the result is $<<(a+c)*n+b+d>>$.

- id: collect-two-letters
  hint: Group the like terms. Each keeps the sign in front of it.
  skills: [like_terms]
  difficulty: 3
  numbers:
    a: 4..9
    b: 2..5
    c: 2..a-2
    d: b+2..9
  text: Simplify $<<a>>x + <<b>>y - <<c>>x - <<d>>y$.
  kind: expression
  answer: (a-c)*x + (b-d)*y
  form: simplified
  wrong:
    - answer: (a-c)*x + (d-b)*y
      misconception: Takes the smaller coefficient from the larger and loses the sign
    - answer: (a+c)*x + (b-d)*y
      misconception: Ignores a minus sign in front of a term
  solution: |
    Each sign belongs to the term after it: $<<a>>x - <<c>>x = <<(a-c)*x>>$ and
    $<<b>>y - <<d>>y = <<(b-d)*y>>$, so the result is $<<(a-c)*x+(b-d)*y>>$.

- id: collect-with-squares
  hint: Group the like terms. Each keeps the sign in front of it.
  skills: [like_terms]
  difficulty: 4
  numbers:
    a: 3..7
    b: 2..8
    c: 2..9
    d: 2..6
  text: Simplify $<<a>>x^2 - <<b>>x + <<c>> - x^2 - <<d>>x$.
  kind: expression
  answer: (a-1)*x^2 - (b+d)*x + c
  form: simplified
  wrong:
    - answer: (a-1)*x^2 + (b+d)*x + c
      misconception: Makes two negative terms add to a positive
    - answer: a*x^2 - (b+d)*x + c
      misconception: Reads a missing coefficient as zero
  solution: |
    Terms in $x^2$ and in $x$ are unlike. $<<a>>x^2 - x^2 = <<(a-1)*x^2>>$ and
    $-<<b>>x - <<d>>x = <<-(b+d)*x>>$, so the result is $<<(a-1)*x^2-(b+d)*x+c>>$.

- id: find-the-like-terms
  hint: Like terms have the same letters to the same powers, in any order.
  skills: [like_terms]
  difficulty: 3
  numbers:
    a: 2..5
    b: 6..9
  text: Tick every term that can be added to $<<a>>xy$ to make a single term.
  kind: multiple
  choices:
    - text: $<<b>>yx$
      right: yes
    - text: $-xy$
      right: yes
    - text: $\frac{xy}{<<b>>}$
      right: yes
    - text: $<<a>>x$
      misconception: Matches coefficients instead of letters
    - text: $<<b>>x^2y$
      misconception: Ignores the powers when matching terms
    - text: $<<b>>y$
      misconception: Joins unlike terms
  solution: |
    Like terms have the same letters to the same powers, in any order. Only $<<b>>yx$, $-xy$ and
    $\frac{xy}{<<b>>}$ are like $<<a>>xy$.

- id: perimeter-of-a-triangle
  hint: Group the like terms. Each keeps the sign in front of it.
  diagram:
    kind: triangle
    angles: 70; 35
    sides: _ as $<<a>>x + <<b>>$; _ as $<<c>>x - <<d>>$; _ as x
  skills: [like_terms]
  difficulty: 3
  numbers:
    a: 2..4
    b: 3..7
    c: 2..4
    d: 1..b-1
  text: |
    The sides of a triangle have the lengths $<<a>>x + <<b>>$, $<<c>>x - <<d>>$ and $x$. Add them to
    find the perimeter, and simplify.
  kind: expression
  answer: (a+c+1)*x + b - d
  form: simplified
  wrong:
    - answer: (a+c)*x + b - d
      misconception: Reads a missing coefficient as zero
    - answer: (a+c+1)*x + b + d
      misconception: Ignores a minus sign in front of a term
  solution: |
    $<<a>>x + <<c>>x + x = <<(a+c+1)*x>>$ and $<<b>> - <<d>> = <<b-d>>$. The perimeter is
    $<<(a+c+1)*x+b-d>>$.

- id: missing-terms
  hint: Compare the two sides one letter at a time.
  skills: [like_terms]
  difficulty: 4
  numbers:
    a: 5..9
    b: 2..6
    c: 2..a-2
    d: 2..7
  text: |
    Which expression goes in the box? Simplify it.
    $$<<a>>x - <<b>>y + \square = <<c>>x + <<d>>y$$
  kind: expression
  answer: (c-a)*x + (b+d)*y
  form: simplified
  wrong:
    - answer: (c-a)*x + (d-b)*y
      misconception: Ignores a minus sign in front of a term
    - answer: (a+c)*x + (d-b)*y
      misconception: Adds the two sides instead of finding the difference
  solution: |
    To get from $<<a>>x$ to $<<c>>x$, add $<<(c-a)*x>>$. To get from $-<<b>>y$ to $<<d>>y$, add
    $<<(b+d)*y>>$. The box holds $<<(c-a)*x+(b+d)*y>>$.

- id: collect-fractions-of-x
  hint: Find a common multiple of the denominators.
  skills: [like_terms]
  difficulty: 5
  numbers:
    p, q: [[2, 3], [3, 4], [2, 5], [3, 5], [4, 5]]
  text: Write $x - \frac{x}{<<p>>} + \frac{x}{<<q>>}$ as a single term.
  kind: expression
  answer: (p*q - q + p)*x/(p*q)
  form: simplified
  wrong:
    - answer: (p-q)*x/(p*q)
      misconception: Reads a missing coefficient as zero
  solution: |
    The coefficients are
    $\frac{<<p*q>>}{<<p*q>>} - \frac{<<q>>}{<<p*q>>} + \frac{<<p>>}{<<p*q>>} = <<(p*q-q+p)/(p*q)>>$,
    so the term is $<<(p*q-q+p)*x/(p*q)>>$.

- id: expand-one-bracket
  hint: Multiply every term inside the bracket by the term outside.
  skills: [brackets]
  difficulty: 1
  numbers:
    a: 2..7
    b: 2..9
  where: a*b != a + b
  text: Expand $<<a>>(x + <<b>>)$.
  kind: expression
  answer: a*x + a*b
  form: expanded
  wrong:
    - answer: a*x + b
      misconception: Multiplies only the first term in a bracket
    - answer: a*x + a + b
      misconception: Adds the factor instead of multiplying by it
  solution: 'Multiply both terms by $<<a>>$: $<<a>> \times x + <<a>> \times <<b>> = <<a*x+a*b>>$.'

- id: expand-with-a-negative
  hint: Multiply every term inside the bracket by the term outside.
  skills: [brackets]
  difficulty: 3
  numbers:
    a: 2..6
    b: 2..5
    c: 2..9
  text: Expand $-<<a>>(<<b>>x - <<c>>)$.
  kind: expression
  answer: -a*b*x + a*c
  form: expanded
  wrong:
    - answer: -a*b*x - a*c
      misconception: Does not change the second sign after a minus
    - answer: -a*b*x - c
      misconception: Multiplies only the first term in a bracket
  solution: |
    $-<<a>> \times <<b>>x = <<-a*b*x>>$ and $-<<a>> \times <<-c>> = <<a*c>>$. The result is
    $<<-a*b*x+a*c>>$.

- id: expand-with-a-letter
  hint: Multiply every term inside the bracket by the term outside.
  skills: [brackets]
  difficulty: 3
  numbers:
    a: 2..5
    b: 2..5
    c: 2..7
  text: Expand $<<a>>x(<<b>>x + <<c>>y)$.
  kind: expression
  answer: a*b*x^2 + a*c*x*y
  form: expanded
  wrong:
    - answer: a*b*x + a*c*x*y
      misconception: Writes x times x as x
    - answer: a*b*x^2 + c*y
      misconception: Multiplies only the first term in a bracket
  solution: |
    $<<a>>x \times <<b>>x = <<a*b*x^2>>$ and $<<a>>x \times <<c>>y = <<a*c*x*y>>$. The result is
    $<<a*b*x^2+a*c*x*y>>$.

- id: take-out-a-number
  hint: What is the highest factor that all the terms share?
  skills: [brackets]
  difficulty: 3
  numbers:
    k: [4, 6, 8, 9]
    a: 2..5
    b: 1..7
  where: gcd(a, b) = 1
  text: Factorise $<<k*a>>x + <<k*b>>$ fully.
  kind: expression
  answer: k*(a*x + b)
  form: factored
  wrong:
    - answer: k*(a*x + k*b)
      misconception: Takes the factor out of only one term
  solution: |
    The greatest common factor of $<<k*a>>$ and $<<k*b>>$ is $<<k>>$. Divide each term by it:
    $<<k*(a*x+b)>>$.

- id: take-out-a-letter-too
  hint: What is the highest factor that all the terms share?
  skills: [brackets]
  difficulty: 5
  numbers:
    k: [4, 6, 8]
    a: 2..5
    b: 2..7
  where: gcd(a, b) = 1
  text: Factorise $<<k*a>>x^2y - <<k*b>>xy + <<k>>x$ fully.
  kind: expression
  answer: k*x*(a*x*y - b*y + 1)
  form: factored
  wrong:
    - answer: k*x*(a*x*y - b*y)
      misconception: Drops the term that equals the common factor
  solution: |
    Every term has the factor $<<k>>x$. The last term leaves $1$, so the result is
    $<<k*x*(a*x*y-b*y+1)>>$.

- id: missing-number-in-expansion
  hint: Multiply every term inside the bracket by the term outside.
  skills: [brackets]
  difficulty: 2
  enemies: [expand-one-bracket]
  numbers:
    a: 3..8
    b: 2..5
    c: 2..9
  text: Which number goes in the box? $$<<a>>(<<b>>x + \square) = <<a*b>>x + <<a*c>>$$
  answer: c
  wrong:
    - answer: a*c
      misconception: Multiplies only the first term in a bracket
    - answer: a*c - a
      misconception: Adds the factor instead of multiplying by it
  solution: |
    The number in the box is multiplied by $<<a>>$ to make $<<a*c>>$, so it is
    $<<a*c>> \div <<a>> = <<c>>$.

- id: minus-before-a-bracket
  hint: Subtracting a bracket changes the sign of every term in it.
  skills: [brackets]
  difficulty: 3
  enemies: [expand-with-a-negative]
  numbers:
    a: 2..7
    b: 2..9
  text: Which expression equals $y - (<<a>>x - <<b>>)$?
  choices:
    - text: $y - <<a>>x + <<b>>$
      right: yes
    - text: $y - <<a>>x - <<b>>$
      misconception: Does not change the second sign after a minus
    - text: $y + <<a>>x - <<b>>$
      misconception: Drops the minus in front of a bracket
    - text: $-<<a>>xy + <<b>>y$
      misconception: Multiplies by the term in front of the minus
  solution: |
    The minus changes the sign of both terms in the bracket, which gives $y - <<a>>x + <<b>>$.

- id: divide-a-sum
  hint: Divide each term of the numerator, and watch the signs.
  skills: [brackets]
  difficulty: 4
  numbers:
    k: 2..6
    a: 2..5
    b: 2..7
  text: Simplify $\frac{<<k*a>>x - <<k*b>>}{-<<k>>}$, so that no fraction or bracket is left.
  kind: expression
  answer: -a*x + b
  form: expanded
  wrong:
    - answer: -a*x - k*b
      misconception: Divides only the first term of a sum
    - answer: -a*x - b
      misconception: Does not change the second sign after a minus
  solution: |
    The fraction line works like a bracket, so divide both terms by $-<<k>>$. This gives
    $<<-a*x+b>>$.

- id: expand-and-collect
  hint: Expand the brackets first, then collect like terms.
  skills: [like_terms, brackets]
  difficulty: 3
  numbers:
    a: 2..5
    b: 1..6
    c: 2..5
    d: 1..6
  where:
    - a*b != c*d
    - a*b - c*d != b - d
  text: Expand and simplify $<<a>>(x + <<b>>) + <<c>>(x - <<d>>)$.
  kind: expression
  answer: (a+c)*x + a*b - c*d
  form: expanded
  wrong:
    - answer: (a+c)*x + b - d
      misconception: Multiplies only the first term in a bracket
  solution: $<<a*x+a*b>> + <<c*x>> - <<c*d>> = <<(a+c)*x+a*b-c*d>>$.

- id: subtract-a-bracket
  hint: Subtracting a bracket changes the sign of every term in it.
  skills: [like_terms, brackets]
  difficulty: 4
  numbers:
    a: 3..5
    b: 2..3
    c: 1..5
    d: 2..4
    k: 2..6
  where: a*c != d*k
  text: Expand and simplify $<<a>>(<<b>>x - <<c>>) - <<d>>(x - <<k>>)$.
  kind: expression
  answer: (a*b-d)*x - a*c + d*k
  form: expanded
  wrong:
    - answer: (a*b-d)*x - a*c - d*k
      misconception: Does not change the second sign after a minus
  solution: $<<a*b*x-a*c>> - <<d>>x + <<d*k>> = <<(a*b-d)*x-a*c+d*k>>$.

- id: two-brackets
  hint: Multiply each term of the first bracket by each term of the second.
  skills: [like_terms, brackets]
  difficulty: 4
  numbers:
    a: 2..7
    b: 2..7
  where: a != b
  text: Expand and simplify $(x + <<a>>)(x - <<b>>)$.
  kind: expression
  answer: x^2 + (a-b)*x - a*b
  form: expanded
  wrong:
    - answer: x^2 - a*b
      misconception: Multiplies only the first terms and the last terms
  solution: |
    Multiply each term of one bracket by each term of the other:
    $x^2 - <<b>>x + <<a>>x - <<a*b>> = <<x^2+(a-b)*x-a*b>>$.
