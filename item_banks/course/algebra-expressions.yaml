- id: notation-without-times
  title: Write a product without multiplication signs
  skills: [algebraic_notation]
  difficulty: 1
  numbers:
    a: 2..9
  text: Which expression means the same as $p \times <<a>> \times q$?
  choices:
    - text: $<<a>>pq$
      right: yes
    - text: $<<a>> + p + q$
      misconception: Reads multiplication as addition
    - text: $p^{<<a>>}q$
      misconception: Writes a multiplier as a power
    - text: $<<a>>p + q$
      misconception: Reads multiplication as addition
  hint: Think about what it means when a number and letters are written side by side.
  solution: 'Write the number first, then the letters, with no signs between them: $<<a>>pq$.'

- use: algebra/phrase-to-expression
  skills: [algebraic_notation]
  difficulty: 2

- id: notation-match-words
  title: Match words with expressions
  skills: [algebraic_notation]
  difficulty: 3
  numbers:
    a: 3..9
  text: Match each instruction with its expression.
  pairs:
    - ['Multiply $n$ by <<a>>', '$<<a>>n$']
    - ['Divide $n$ by <<a>>', '$\frac{n}{<<a>>}$']
    - ['Subtract $n$ from <<a>>', '$<<a>> - n$']
    - ['Multiply $n$ by itself', '$n^2$']
  extra: ['$n - <<a>>$', '$2n$']
  hint: Try each instruction with a number, such as 20, in place of $n$.
  solution: |
    $<<a>>n$ means $<<a>> \times n$, and a fraction line means divide. To subtract $n$ from <<a>>,
    start at <<a>>: $<<a>> - n$. A number times itself is its square, $n^2$.

- use: algebra/less-than-a-multiple
  skills: [algebraic_notation]
  difficulty: 3

- id: notation-boxes-of-eggs
  title: Write an expression for a total
  skills: [algebraic_notation]
  difficulty: 3
  numbers:
    a: [6, 10, 12]
    b: 2..5
  text: |
    A farm shop has $n$ boxes with <<a>> eggs in each. Then <<b>> of the eggs break. Write an
    expression for the number of eggs that are not broken.
  answer: a*n - b
  kind: expression
  wrong:
    - answer: n + a - b
      misconception: Adds where equal groups need multiplying
    - answer: a*(n - b)
      misconception: Subtracts before multiplying
  hint: How would you find the number of eggs in 7 boxes? Do the same with $n$.
  solution: |
    There are $<<a>> \times n = <<a>>n$ eggs at first. Taking away the broken ones leaves
    $<<a*n-b>>$.

- id: notation-share-a-total
  title: Write an expression that needs grouping
  skills: [algebraic_notation]
  difficulty: 4
  numbers:
    a: 3..8
    b: 2..15
  text: |
    A bag holds $m$ sweets. Priya puts in <<b>> more, then shares all the sweets equally among <<a>>
    friends. Write an expression for the number that each friend gets.
  answer: (m + b)/a
  kind: expression
  wrong:
    - answer: m + b/a
      misconception: Leaves out the brackets round a total
    - answer: m/a + b
      misconception: Writes the operations in the wrong order
  hint: Write the total first. All of that total is shared.
  solution: |
    The total is $m + <<b>>$. The whole total is divided by <<a>>, so each friend gets
    $\frac{m + <<b>>}{<<a>>}$.

- id: notation-three-operations
  title: Write three operations in order
  skills: [algebraic_notation]
  difficulty: 5
  numbers:
    a: 2..9
    b: 2..9
  text: |
    Start with $n$. Subtract <<a>>, square the result, and then take what you have away from
    <<10*b>>. Write an expression for the final number.
  answer: 10*b - (n - a)^2
  kind: expression
  wrong:
    - answer: (n - a)^2 - 10*b
      misconception: Writes a subtraction in the order of the words
    - answer: 10*b - 2*(n - a)
      misconception: Doubles instead of squaring
    - answer: 10*b - n + a^2
      misconception: Leaves out the brackets round a total
  hint: Write one step at a time, with brackets round anything that is squared as a whole.
  solution: |
    Subtracting gives $n - <<a>>$. Squaring all of it gives $(n - <<a>>)^2$. Taking that away from
    <<10*b>> gives $<<10*b>> - (n - <<a>>)^2$.

- use: algebra/value-of-a-linear-expression
  skills: [substitution]
  difficulty: 1

- use: algebra/value-with-two-letters
  skills: [substitution]
  difficulty: 2

- use: algebra/area-from-a-formula
  skills: [substitution]
  difficulty: 3

- use: algebra/which-have-this-value
  skills: [substitution]
  difficulty: 3

- id: substitute-cooking-time
  title: Use a formula for a cooking time
  skills: [substitution]
  difficulty: 2
  numbers:
    a: [30, 40, 45]
    b: [15, 20, 25]
    k: 2..5
  text: |
    A joint of meat with a mass of $m$ kg needs $T$ minutes in the oven, where $T = <<a>>m + <<b>>$.
    How many minutes does a <<k>> kg joint need?
  answer: a*k + b
  unit: min
  wrong:
    - answer: (a + b)*k
      misconception: Adds before multiplying
    - answer: a + k + b
      misconception: Adds the coefficient instead of multiplying
  hint: Replace $m$ with the mass. A number next to a letter means multiply.
  solution: |
    Put $m = <<k>>$ into the formula and multiply first:
    $T = <<a>> \times <<k>> + <<b>> = <<a*k+b>>$ minutes.

- id: substitute-square-or-bracket
  title: Compare two expressions with squares
  skills: [substitution]
  difficulty: 4
  numbers:
    a: 2..3
    k: 3..5
  text: When $x = <<k>>$, how much greater is $(<<a>>x)^2$ than $<<a>>x^2$?
  answer: (a*k)^2 - a*k^2
  wrong:
    - answer: 0
      misconception: Squares the coefficient as well
  hint: In one expression only $x$ is squared. In the other, the whole bracket is.
  solution: |
    Brackets come first: $(<<a>> \times <<k>>)^2 = <<(a*k)^2>>$. Without brackets the power comes
    first: $<<a>> \times <<k>>^2 = <<a*k^2>>$. The difference is
    $<<(a*k)^2>> - <<a*k^2>> = <<(a*k)^2-a*k^2>>$.

- id: substitute-three-letters
  title: Substitute into a formula with three letters
  skills: [substitution]
  difficulty: 5
  numbers:
    j: 3..9
    k: [4, 6, 10]
    c: 3..5
  text: |
    A cart travels $s$ metres, where $s = ut + \frac{1}{2}at^2$. Find $s$ when $u = <<j>>$,
    $a = <<k>>$ and $t = <<c>>$.
  answer: j*c + k*c^2/2
  before: $s =$
  wrong:
    - answer: j*c + (k*c)^2/2
      misconception: Squares the coefficient as well
    - answer: j*c + k*c
      misconception: Doubles instead of squaring
  hint: Work out the two terms separately. Only $t$ is squared.
  solution: |
    The first term is $<<j>> \times <<c>> = <<j*c>>$. The second is
    $\frac{1}{2} \times <<k>> \times <<c>>^2 = <<k*c^2/2>>$. Adding them gives
    $s = <<j*c+k*c^2/2>>$.

- use: algebra/collect-one-letter
  skills: [like_terms]
  difficulty: 1

- use: algebra/collect-terms-and-numbers
  skills: [like_terms]
  difficulty: 2

- use: algebra/collect-two-letters
  skills: [like_terms]
  difficulty: 3

- use: algebra/find-the-like-terms
  skills: [like_terms]
  difficulty: 3

- use: algebra/perimeter-of-a-triangle
  skills: [like_terms]
  difficulty: 3

- use: algebra/collect-with-squares
  skills: [like_terms]
  difficulty: 4

- use: algebra/missing-terms
  skills: [like_terms]
  difficulty: 5

- use: algebra/expand-one-bracket
  skills: [expand_brackets]
  difficulty: 1
  enemies: [missing-number-in-expansion]

- use: algebra/missing-number-in-expansion
  skills: [expand_brackets]
  difficulty: 2

- use: algebra/expand-with-a-letter
  skills: [expand_brackets]
  difficulty: 3

- use: algebra/expand-with-a-negative
  skills: [expand_brackets]
  difficulty: 3

- id: expand-rectangle-area
  title: Expand to find the area of a rectangle
  skills: [expand_brackets]
  difficulty: 3
  numbers:
    a: 3..7
    b: 2..4
    c: 1..9
  text: |
    The lengths on this rectangle are in centimetres. Write an expression for its area in cm²,
    without brackets.
  diagram:
    kind: polygon
    points: (0, 0); (8, 0); (8, 4); (0, 4)
    sides: $<<b*x+c>>$; <<a>>
    angles: right
  answer: a*b*x + a*c
  kind: expression
  form: expanded
  unit: cm²
  wrong:
    - answer: a*b*x + c
      misconception: Multiplies only the first term in a bracket
    - answer: 2*b*x + 2*c + 2*a
      misconception: Finds the perimeter instead of the area
  hint: The area is the width times the whole of the length. Write it with a bracket first.
  solution: The area is $<<a>>(<<b*x+c>>)$. Multiply both terms by <<a>> to get $<<a*b*x+a*c>>$.

- use: algebra/expand-and-collect
  skills: [expand_brackets]
  difficulty: 4

- use: algebra/subtract-a-bracket
  skills: [expand_brackets]
  difficulty: 5

- id: factorise-fill-the-bracket
  title: Complete a factorisation
  skills: [factorise_common]
  difficulty: 1
  numbers:
    a: 3..9
    b: 2..9
  text: Which number goes in the box? $$<<a>>x + <<a*b>> = <<a>>(x + \square)$$
  answer: b
  wrong:
    - answer: a*b
      misconception: Takes the factor out of only one term
    - answer: a*b - a
      misconception: Subtracts the factor instead of dividing by it
  hint: The number outside the bracket multiplies the number in the box.
  solution: |
    Divide each term by <<a>>. Since $<<a*b>> \div <<a>> = <<b>>$, the factorised form is
    $<<a>>(x + <<b>>)$.

- use: algebra/take-out-a-number
  skills: [factorise_common]
  difficulty: 2
  solution: |
    The highest common factor of <<k*a>> and <<k*b>> is <<k>>. Write it outside a bracket, and
    divide each term by it: $<<k*(a*x+b)>>$.

- id: factorise-out-a-letter
  title: Take out a letter
  skills: [factorise_common]
  difficulty: 3
  numbers:
    a: 2..12
  text: Factorise $y^2 - <<a>>y$.
  answer: y*(y - a)
  kind: expression
  form: factored
  wrong:
    - answer: y*(y - a*y)
      misconception: Takes the factor out of only one term
    - answer: y*(y + a)
      misconception: Loses a minus sign
  hint: Write $y^2$ as a product. What do both terms contain?
  solution: |
    $y^2$ is $y \times y$ and $<<a>>y$ is $<<a>> \times y$. Both have the factor $y$, so the answer
    is $y(y - <<a>>)$.

- id: factorise-missing-side
  title: Find a side from an area
  skills: [factorise_common]
  difficulty: 3
  numbers:
    k: 3..7
    a: 2..5
    b: 1..9
  where: gcd(a, b) = 1
  text: |
    A rectangle has an area of $(<<k*a*x+k*b>>)$ cm². Its width is <<k>> cm. Write an expression for
    its length in centimetres.
  answer: a*x + b
  kind: expression
  form: simplified
  unit: cm
  wrong:
    - answer: a*x + k*b
      misconception: Takes the factor out of only one term
  hint: Write the area as the width times a bracket.
  solution: |
    Take out the factor <<k>>: $<<k*a*x+k*b>> = <<k>>(<<a*x+b>>)$. Area is width times length, so
    the length is $<<a*x+b>>$.

- id: factorise-finish-the-job
  title: Finish a partial factorisation
  skills: [factorise_common]
  difficulty: 4
  numbers:
    k: [3, 4, 5]
    a: 2..5
    b: 1..7
  where: gcd(a, b) = 1
  text: |
    Sam starts to factorise an expression and writes $2(<<k*a*x^2+k*b*x>>)$. He has not finished.
    Factorise the expression fully.
  answer: 2*k*x*(a*x + b)
  kind: expression
  form: factored
  wrong:
    - answer: k*x*(a*x + b)
      misconception: Drops a factor that was already outside
    - answer: (2+k)*x*(a*x + b)
      misconception: Adds the factors outside the bracket
  hint: The terms in the bracket still share a number and a letter.
  solution: |
    Both terms in the bracket have the factor $<<k>>x$. Taking it out gives
    $2 \times <<k>>x(<<a*x+b>>)$, which is $<<2*k>>x(<<a*x+b>>)$.

- use: algebra/take-out-a-letter-too
  skills: [factorise_common]
  difficulty: 5

- id: rearrange-one-step
  title: Change the subject in one step
  skills: [rearrange_formulae]
  difficulty: 1
  numbers:
    a: 2..15
  text: Make $p$ the subject of $q = p - <<a>>$.
  answer: q + a
  kind: expression
  before: $p =$
  wrong:
    - answer: q - a
      misconception: Repeats an operation instead of undoing it
    - answer: a - q
      misconception: Swaps the terms without undoing the operation
  hint: What has been done to $p$? Do the opposite to both sides.
  solution: '<<a>> has been subtracted from $p$, so add <<a>> to both sides: $p = q + <<a>>$.'

- use: algebra/change-the-subject
  skills: [rearrange_formulae]
  difficulty: 2

- id: rearrange-hire-charge
  title: Rearrange a formula with a bracket
  skills: [rearrange_formulae]
  difficulty: 3
  numbers:
    a: 6..15
    b: 2..5
  text: |
    Hiring a kayak for $h$ hours costs $c$ pounds, where $c = <<a>>(h + <<b>>)$. Rearrange the
    formula to give the number of hours from the cost.
  answer: c/a - b
  kind: expression
  before: $h =$
  wrong:
    - answer: (c - b)/a
      misconception: Undoes the operations in the wrong order
    - answer: c/a + b
      misconception: Repeats an operation instead of undoing it
  hint: The last thing done to $h$ was a multiplication. Undo that first.
  solution: |
    Divide both sides by <<a>> to get $\frac{c}{<<a>>} = h + <<b>>$. Then subtract <<b>>:
    $h = \frac{c}{<<a>>} - <<b>>$.

- id: rearrange-with-a-root
  title: Rearrange a formula with a square root
  skills: [rearrange_formulae]
  difficulty: 4
  numbers:
    a: 2..9
    b: 2..9
  text: Make $x$ the subject of $y = \sqrt{<<a>>x + <<b>>}$.
  answer: (y^2 - b)/a
  kind: expression
  before: $x =$
  wrong:
    - answer: (y - b)^2/a
      misconception: Undoes the operations in the wrong order
    - answer: (sqrt(y) - b)/a
      misconception: Repeats an operation instead of undoing it
  hint: The square root covers the whole of the right side, so undo it first.
  solution: |
    Square both sides to get $y^2 = <<a>>x + <<b>>$. Subtract <<b>>, then divide by <<a>>:
    $x = \frac{y^2 - <<b>>}{<<a>>}$.

- use: algebra/subject-from-three-letters
  skills: [rearrange_formulae]
  difficulty: 4

- use: algebra/subject-on-both-sides
  skills: [rearrange_formulae]
  difficulty: 5
