- id: improper-to-mixed
  hint: How many times does the denominator fit into the numerator, and what is left?
  skills: [simplify_first]
  difficulty: 2
  numbers:
    w: 2..5
    d: [3, 4, 5, 7]
    a: 1..d-1
  where:
    - gcd(a, d) = 1
    - a != w
  text: Write $\frac{<<w*d+a>>}{<<d>>}$ as a mixed number.
  answer: w + a/d
  form: mixed-number
  show: mixed
  wrong:
    - answer: a + w/d
      misconception: Swaps the quotient and the remainder
  solution: |
    $<<w*d+a>> \div <<d>>$ is $<<w>>$ with remainder $<<a>>$, so
    $\frac{<<w*d+a>>}{<<d>>} = <<w>>\frac{<<a>>}{<<d>>}$.

- id: fraction-that-is-whole
  hint: A fraction bar means "divided by".
  skills: [simplify_first]
  difficulty: 1
  numbers:
    w: 2..9
    d: 3..8
  text: |
    The fraction $\frac{<<w*d>>}{<<d>>}$ equals a whole number. Which number goes in the box?
    $$\frac{<<w*d>>}{<<d>>} = \square$$
  answer: w
  form: whole-number
  wrong:
    - answer: w*d - d
      misconception: Subtracts the denominator from the numerator
  solution: Every $<<d>>$ parts make one whole, and $<<w*d>> \div <<d>> = <<w>>$.

- id: tidy-an-overfull-mixed-number
  hint: How many times does the denominator fit into the numerator, and what is left?
  skills: [simplify_first]
  difficulty: 3
  enemies: [same-as-simplified]
  numbers:
    w: 2..7
    d: [4, 5, 7, 9]
    a: 1..d-1
  where: gcd(a, d) = 1
  text: |
    The fraction part of $<<w>>\frac{<<a+d>>}{<<d>>}$ is more than one whole. Write the number as a
    mixed number whose fraction part is less than one whole.
  answer: w + 1 + a/d
  form: mixed-number
  show: mixed
  wrong:
    - answer: w + a/d
      misconception: Loses the whole inside an improper fraction
  solution: |
    $\frac{<<a+d>>}{<<d>>} = 1\frac{<<a>>}{<<d>>}$. Add that whole to $<<w>>$ to get
    $<<w+1>>\frac{<<a>>}{<<d>>}$.

- id: same-as-simplified
  hint: How many times does the denominator fit into the numerator, and what is left?
  skills: [simplify_first]
  difficulty: 3
  numbers:
    w: 2..5
    d: [3, 5, 7]
    a: 1..d-1
  text: |
    Before subtracting, Ida simplifies $<<w>>\frac{<<2*(a+d)>>}{<<2*d>>}$. Tick every number that
    equals it.
  kind: multiple
  form: mixed-number
  choices:
    - text: $<<w>>\frac{<<a+d>>}{<<d>>}$
      right: yes
    - text: $<<w+1>>\frac{<<a>>}{<<d>>}$
      right: yes
    - text: $<<w>>\frac{<<a>>}{<<d>>}$
      misconception: Loses the whole inside an improper fraction
    - text: $<<w+2>>\frac{<<a>>}{<<d>>}$
      misconception: Takes out the wholes twice
  solution: |
    Halve the numerator and the denominator to get $<<w>>\frac{<<a+d>>}{<<d>>}$. Then move one whole
    out of the fraction to get $<<w+1>>\frac{<<a>>}{<<d>>}$.

- id: hidden-wholes
  hint: A fraction bar means "divided by".
  skills: [simplify_first]
  difficulty: 3
  numbers:
    w: 2..6
    k: 2..4
    d: 3..7
  where: w*k != w + k
  text: Simplify $<<w>>\frac{<<k*d>>}{<<d>>}$ to a whole number.
  answer: w + k
  form: whole-number
  wrong:
    - answer: w*k
      misconception: Reads a mixed number as a product
    - answer: w + 1
      misconception: Takes only one whole out of the fraction
  solution: $\frac{<<k*d>>}{<<d>>} = <<k>>$, so the number is $<<w>> + <<k>> = <<w+k>>$.

- id: whole-number-just-below
  hint: How many times does the denominator fit into the numerator, and what is left?
  skills: [simplify_first]
  difficulty: 4
  numbers:
    w: 3..8
    k: 2..4
    d: [4, 6, 7, 9]
    a: 1..d-1
  where: gcd(a, d) = 1
  text: What is the largest whole number that is less than $<<w>>\frac{<<k*d+a>>}{<<d>>}$?
  answer: w + k
  wrong:
    - answer: w
      misconception: Overlooks the wholes inside an improper fraction
    - answer: w + 1
      misconception: Takes only one whole out of the fraction
  solution: |
    $\frac{<<k*d+a>>}{<<d>>} = <<k>>\frac{<<a>>}{<<d>>}$, so the number is
    $<<w+k>>\frac{<<a>>}{<<d>>}$. The whole number just below it is $<<w+k>>$.

- id: largest-after-simplifying
  hint: How many times does the denominator fit into the numerator, and what is left?
  skills: [simplify_first]
  difficulty: 5
  numbers:
    w: 3..7
    d: [5, 7, 9]
    a: 2..d-2
  where: gcd(a, d) = 1
  text: Simplify each number. Which is the largest?
  choices:
    - text: $<<w-1>>\frac{<<3*d+a>>}{<<d>>}$
      right: yes
    - text: $<<w+1>>\frac{<<d-1>>}{<<d>>}$
      misconception: Compares whole parts before simplifying
    - $<<w>>\frac{<<2*d+a-1>>}{<<d>>}$
    - text: $\frac{<<(w+1)*d+a>>}{<<d>>}$
      misconception: Picks the largest numerator
  solution: |
    $<<w-1>>\frac{<<3*d+a>>}{<<d>>} = <<w+2>>\frac{<<a>>}{<<d>>}$ is the largest. The others are
    $<<w+1>>\frac{<<d-1>>}{<<d>>}$, $<<w+2>>\frac{<<a-1>>}{<<d>>}$ and $<<w+1>>\frac{<<a>>}{<<d>>}$.

- id: halve-to-lowest-terms
  hint: Look for a number that divides both the numerator and the denominator.
  skills: [reduce_answer]
  difficulty: 1
  numbers:
    d: [3, 5, 7, 9, 11]
    a: 1..d-1
  where: gcd(a, d) = 1
  text: Write $\frac{<<2*a>>}{<<2*d>>}$ as a fraction in lowest terms.
  answer: a/d
  form: lowest-terms
  wrong:
    - answer: a/(2*d)
      misconception: Divides only the numerator
  solution: |
    Both numbers are even. Halving them gives $\frac{<<a>>}{<<d>>}$, and these have no common factor
    but 1.

- id: number-to-cancel-by
  hint: Look for a number that divides both the numerator and the denominator.
  skills: [reduce_answer]
  difficulty: 3
  numbers:
    d: 3..7
    a: 2..d-1
    k: [6, 8, 9, 12]
  where: gcd(a, d) = 1
  text: |
    Eva brings $\frac{<<a*k>>}{<<d*k>>}$ to lowest terms in a single step, by dividing the numerator
    and the denominator by the same number. Which number?
  answer: k
  solution: |
    The greatest common factor of $<<a*k>>$ and $<<d*k>>$ is $<<k>>$. Dividing both by it gives
    $\frac{<<a>>}{<<d>>}$.

- id: already-in-lowest-terms
  hint: Look for a number that divides both the numerator and the denominator.
  skills: [reduce_answer]
  difficulty: 3
  numbers:
    a, b: [[8, 15], [9, 14], [4, 21], [10, 21]]
    c, d: [[9, 16], [14, 25], [15, 22]]
    p, q: [[9, 21], [15, 27], [21, 33]]
    j, k: [[14, 35], [28, 49], [22, 55]]
  text: Tick every fraction that is in lowest terms.
  kind: multiple
  choices:
    - text: $\frac{<<a>>}{<<b>>}$
      right: yes
    - text: $\frac{<<c>>}{<<d>>}$
      right: yes
    - text: $\frac{<<p>>}{<<q>>}$
      misconception: Takes two odd numbers to have no common factor
    - text: $\frac{<<j>>}{<<k>>}$
      misconception: Tries only the smallest factors
    - $\frac{<<2*p>>}{<<4*q>>}$
  solution: |
    $\frac{<<p>>}{<<q>>}$ cancels by $<<gcd(p, q)>>$, $\frac{<<j>>}{<<k>>}$ by $<<gcd(j, k)>>$ and
    $\frac{<<2*p>>}{<<4*q>>}$ by $<<gcd(2*p, 4*q)>>$. In $\frac{<<a>>}{<<b>>}$ and
    $\frac{<<c>>}{<<d>>}$ the two numbers have no common factor but 1.

- id: minutes-as-part-of-an-hour
  hint: Write the part over the whole, then cancel common factors.
  skills: [reduce_answer]
  difficulty: 3
  numbers:
    k: [12, 18, 24, 25, 35, 36, 40, 45, 48, 50]
  text: |
    An hour has $60$ minutes. What fraction of an hour is $<<k>>$ minutes? Give a fraction in lowest
    terms.
  answer: k/60
  form: lowest-terms
  wrong:
    - answer: k/100
      misconception: Takes an hour as 100 minutes
  solution: It is $\frac{<<k>>}{60}$. Dividing both numbers by $<<gcd(k, 60)>>$ gives $<<k/60>>$.

- id: reduce-a-mixed-number
  hint: Look for a number that divides both the numerator and the denominator.
  skills: [reduce_answer]
  difficulty: 3
  numbers:
    w: [4, 6, 8, 12]
    k: [2, 4]
    d: [3, 5, 7]
    a: 1..d-1
  text: The result of a subtraction is $<<w>>\frac{<<a*k>>}{<<d*k>>}$. Write it in lowest terms.
  answer: w + a/d
  form: lowest-terms
  show: mixed
  wrong:
    - answer: w/k + a/d
      misconception: Divides the whole part as well when cancelling
  solution: |
    The whole part stays. Divide the numerator and the denominator by $<<k>>$ to get
    $<<w>>\frac{<<a>>}{<<d>>}$.

- id: reduce-in-several-steps
  hint: Write the part over the whole, then cancel common factors.
  skills: [reduce_answer]
  difficulty: 5
  numbers:
    k: [14, 18, 21, 24, 28]
    d: [7, 8, 9, 11]
    a: 4..d-1
  where: gcd(a, d) = 1
  text: |
    A school has $<<d*k>>$ students, and $<<a*k>>$ of them walk to school. What fraction of the
    students walk? Give a fraction in lowest terms.
  answer: a/d
  form: lowest-terms
  points: 2
  wrong:
    - answer: d/a
      misconception: Writes the whole over the part
  solution: |
    The fraction is $\frac{<<a*k>>}{<<d*k>>}$. Keep cancelling until no common factor is left. In
    all you divide by $<<k>>$, which gives $\frac{<<a>>}{<<d>>}$.

- id: before-it-was-reduced
  hint: In equal fractions, the numerator and the denominator are multiplied by the same number.
  skills: [reduce_answer]
  difficulty: 4
  numbers:
    d: [5, 7, 8, 9]
    a: 2..d-1
    k: 4..9
  where: gcd(a, d) = 1
  text: |
    A fraction has the numerator $<<a*k>>$. In lowest terms it is $\frac{<<a>>}{<<d>>}$. What was
    its denominator?
  answer: d*k
  wrong:
    - answer: a*k + d - a
      misconception: Cancels by subtracting the same number
  solution: |
    The numerator was divided by $<<a*k>> \div <<a>> = <<k>>$. So was the denominator, which must
    have been $<<d>> \times <<k>> = <<d*k>>$.
