- id: rewrite-then-subtract
  hint: Write the fractions with a common denominator first.
  skills: [common_denominator, subtract_numerators]
  difficulty: 2
  numbers:
    d: [3, 5]
    k: 2..4
    a: 2..d-1
  where: gcd(a*k - 1, d*k) = 1
  text: This question is about $\frac{<<a>>}{<<d>>} - \frac{1}{<<d*k>>}$.
  parts:
    - text: Write $\frac{<<a>>}{<<d>>}$ with the denominator $<<d*k>>$. What is its numerator?
      answer: a*k
      wrong:
        - answer: a
          misconception: Changes the denominator but not the numerator
    - text: Now work out the difference.
      answer: (a*k-1)/(d*k)
      wrong:
        - answer: (a-1)/(d*k)
          misconception: Changes the denominator but not the numerator
  solution: |
    Multiply both numbers of the first fraction by $<<k>>$. Then
    $\frac{<<a*k>>}{<<d*k>>} - \frac{1}{<<d*k>>} = \frac{<<a*k-1>>}{<<d*k>>}$.

- id: unlike-denominators
  hint: Write the fractions with a common denominator first.
  skills: [common_denominator, subtract_numerators]
  difficulty: 3
  numbers:
    a, p, b, q: [[4, 5, 1, 3], [2, 3, 1, 4], [2, 3, 1, 7], [3, 5, 1, 3], [3, 4, 1, 3], [1, 2, 2, 7], [2, 5, 1, 4], [1, 2, 2, 9]]
  text: Work out $\frac{<<a>>}{<<p>>} - \frac{<<b>>}{<<q>>}$.
  answer: a/p - b/q
  wrong:
    - answer: (a-b)/(p-q)
      misconception: Subtracts the numerators and the denominators
    - answer: (a-b)/(p*q)
      misconception: Changes the denominator but not the numerator
  solution: |
    The common denominator is $<<p*q>>$:
    $\frac{<<a*q>>}{<<p*q>>} - \frac{<<b*p>>}{<<p*q>>} = \frac{<<a*q-b*p>>}{<<p*q>>}$.

- id: further-to-school
  hint: Write the fractions with a common denominator first.
  skills: [common_denominator, subtract_numerators]
  difficulty: 3
  numbers:
    a, p, b, q: [[7, 8, 1, 6], [3, 4, 1, 6], [7, 10, 1, 4], [5, 6, 2, 9], [9, 10, 1, 4], [7, 9, 1, 6]]
    k: lcm(p, q)
  text: |
    Amir walks $\frac{<<a>>}{<<p>>}$ km to school and Beth walks $\frac{<<b>>}{<<q>>}$ km. How much
    further does Amir walk? Give the exact distance.
  answer: a/p - b/q
  unit: km
  wrong:
    - answer: (a-b)/(p-q)
      misconception: Subtracts the numerators and the denominators
    - answer: (a-b)/k
      misconception: Changes the denominator but not the numerator
  solution: |
    Use the common denominator $<<k>>$:
    $\frac{<<a*k/p>>}{<<k>>} - \frac{<<b*k/q>>}{<<k>>} = <<a/p-b/q>>$ km.

- id: unlike-with-column-borrow
  hint: Write the fractions with a common denominator first.
  skills: [common_denominator, column_borrow, subtract_numerators]
  difficulty: 4
  numbers:
    p, q: [[7, 5], [8, 5], [9, 4], [7, 6], [9, 5], [8, 7]]
    a: 4..p-1
    b: 2..q-1
  where:
    - gcd(a, p) = 1
    - gcd(b, q) = 1
    - a*q > b*p + 5
    - mod(a*q, 10) < mod(b*p, 10)
  text: |
    Find the difference between $\frac{<<a>>}{<<p>>}$ and the smaller fraction
    $\frac{<<b>>}{<<q>>}$.
  answer: a/p - b/q
  wrong:
    - answer: (a-b)/(p-q)
      misconception: Subtracts the numerators and the denominators
    - answer: (a*q - b*p + 10)/(p*q)
      misconception: Borrows without lowering the tens
  solution: |
    Over the common denominator this is $\frac{<<a*q>>}{<<p*q>>} - \frac{<<b*p>>}{<<p*q>>}$. Borrow
    a ten to find $<<a*q>> - <<b*p>> = <<a*q-b*p>>$. The difference is $<<a/p-b/q>>$.

- id: large-numerators
  hint: The parts are all the same size, so only their number changes.
  skills: [column_borrow, subtract_numerators]
  difficulty: 3
  numbers:
    p: 5..8
    q: 1..3
    j: 1..4
    k: 6..9
    a: 10*p + j
    b: 10*q + k
    d: [89, 97]
  where: k - j != 5
  text: Work out $\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>}$.
  answer: (a-b)/d
  wrong:
    - answer: (10*(p-q) + k - j)/d
      misconception: Takes the smaller digit from the larger in each column
    - answer: (a-b+10)/d
      misconception: Borrows without lowering the tens
  solution: |
    Keep the denominator. Borrow a ten to find $<<a>> - <<b>> = <<a-b>>$, so the answer is
    $\frac{<<a-b>>}{<<d>>}$.

- id: subtract-and-reduce
  hint: Subtract first, then look for a common factor.
  skills: [subtract_numerators, reduce_answer]
  difficulty: 2
  numbers:
    d: [10, 12, 14, 15, 16]
    a: 5..9
    b: 1..a-2
  where:
    - gcd(a*b, d) = 1
    - gcd(a-b, d) > 1
  text: Work out $\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>}$. Give a fraction in lowest terms.
  answer: (a-b)/d
  form: lowest-terms
  points: 2
  form_points: 1
  wrong:
    - answer: a-b
      misconception: Drops the denominator
  solution: |
    The difference is $\frac{<<a-b>>}{<<d>>}$. Divide both numbers by $<<gcd(a-b, d)>>$ to get
    $<<(a-b)/d>>$.

- id: whole-minus-fraction
  hint: Write one whole as a fraction with the same denominator.
  skills: [whole_to_fraction, subtract_numerators]
  difficulty: 3
  numbers:
    w: 3..5
    d: [5, 7, 8, 9]
    a: 2..d-1
  where: gcd(a, d) = 1
  text: Work out $<<w>> - \frac{<<a>>}{<<d>>}$.
  answer: w - a/d
  show: mixed
  wrong:
    - answer: (w-a)/d
      misconception: Uses the whole number as a numerator
    - answer: w + a/d
      misconception: Attaches the fraction to the whole number
  solution: |
    $<<w>> = \frac{<<w*d>>}{<<d>>}$, and
    $\frac{<<w*d>>}{<<d>>} - \frac{<<a>>}{<<d>>} = \frac{<<w*d-a>>}{<<d>>}$. As a mixed number this
    is $<<w-a/d:mixed>>$.

- id: rest-of-the-garden
  hint: Write one whole as a fraction with the same denominator.
  skills: [whole_to_fraction, subtract_numerators]
  difficulty: 3
  numbers:
    d: [9, 11, 13]
    a: 2..4
    b: 1..4
  where:
    - gcd(a*b, d) = 1
    - a != b
    - d - a - b != a
    - d - a - b != b
  text: |
    Vegetables take up $\frac{<<a>>}{<<d>>}$ of a garden and flowers take up $\frac{<<b>>}{<<d>>}$.
    The rest is lawn. What fraction of the garden is lawn?
  answer: 1 - (a+b)/d
  wrong:
    - answer: (a+b)/d
      misconception: Gives the part that is used instead of the rest
  solution: |
    The whole garden is $\frac{<<d>>}{<<d>>}$, so the lawn is
    $\frac{<<d>> - <<a>> - <<b>>}{<<d>>} = \frac{<<d-a-b>>}{<<d>>}$.

- id: whole-minus-mixed
  hint: Write one whole as a fraction with the same denominator.
  skills: [whole_to_fraction, separate_whole, subtract_numerators]
  difficulty: 4
  numbers:
    w: 6..9
    v: 2..w-2
    d: [4, 7, 8, 9]
    a: 1..d-1
  where: gcd(a, d) = 1
  text: |
    A roll holds $<<w>>$ m of cloth. A tailor uses $<<v>>\frac{<<a>>}{<<d>>}$ m. How much cloth is
    left?
  answer: w - v - a/d
  unit: m
  show: mixed
  wrong:
    - answer: w - v + a/d
      misconception: Subtracts only the whole part of a mixed number
    - answer: w - v + 1 - a/d
      misconception: Borrows without lowering the whole part
  solution: |
    Take the wholes first: $<<w>> - <<v>> = <<w-v>>$. Then
    $\frac{<<(w-v)*d>>}{<<d>>} - \frac{<<a>>}{<<d>>} = \frac{<<(w-v)*d-a>>}{<<d>>}$, which is
    $<<w-v-a/d:mixed>>$ m.

- id: mixed-minus-mixed
  hint: Subtract the wholes and the fractions separately.
  skills: [separate_whole, subtract_numerators]
  difficulty: 2
  numbers:
    w: 5..9
    v: 2..w-2
    d: [7, 9, 11]
    a: 4..min(d-1, 9)
    b: 1..a-1
  where: gcd(a*b*(a-b), d) = 1
  text: Work out $<<w>>\frac{<<a>>}{<<d>>} - <<v>>\frac{<<b>>}{<<d>>}$.
  answer: w - v + (a-b)/d
  show: mixed
  wrong:
    - answer: w - v + (a+b)/d
      misconception: Subtracts only the whole part of a mixed number
    - answer: (a-b)/d
      misconception: Drops the whole parts
  solution: |
    The wholes give $<<w>> - <<v>> = <<w-v>>$ and the fractions give
    $\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>} = \frac{<<a-b>>}{<<d>>}$. The answer is
    $<<w-v>>\frac{<<a-b>>}{<<d>>}$.

- id: plant-growth
  hint: Subtract the wholes and the fractions separately.
  skills: [separate_whole, subtract_numerators]
  difficulty: 3
  numbers:
    w: 12..19
    v: 11..w-1
    d: 5
    a: 2..4
    b: 1..a-1
  text: |
    A plant was $<<v>>\frac{<<b>>}{<<d>>}$ cm tall on Monday and $<<w>>\frac{<<a>>}{<<d>>}$ cm tall
    on Friday. How much did it grow?
  answer: w - v + (a-b)/d
  unit: cm
  show: mixed
  wrong:
    - answer: w + v + (a+b)/d
      misconception: Adds instead of subtracting
  solution: |
    Subtract Monday's height from Friday's. The wholes give $<<w-v>>$ and the fractions give
    $\frac{<<a-b>>}{<<d>>}$, so it grew $<<w-v>>\frac{<<a-b>>}{<<d>>}$ cm.

- id: mixed-with-borrow
  hint: If the first fraction part is too small, exchange a whole for parts.
  skills: [separate_whole, borrow_whole, subtract_numerators]
  difficulty: 3
  numbers:
    w: 5..9
    v: 1..w-2
    d: [5, 7]
    a: 1..d-2
    b: a+1..d-1
  text: Work out $<<w>>\frac{<<a>>}{<<d>>} - <<v>>\frac{<<b>>}{<<d>>}$.
  answer: w - v + (a-b)/d
  show: mixed
  wrong:
    - answer: w - v + (b-a)/d
      misconception: Takes the smaller fraction from the larger instead of borrowing
    - answer: w - v - 1 + (a+10-b)/d
      misconception: Borrows ten instead of one whole
    - answer: w - v + (a+d-b)/d
      misconception: Borrows without lowering the whole part
  solution: |
    $\frac{<<a>>}{<<d>>}$ is less than $\frac{<<b>>}{<<d>>}$, so borrow one whole:
    $$<<w-1>>\frac{<<a+d>>}{<<d>>} - <<v>>\frac{<<b>>}{<<d>>} = <<w-v-1>>\frac{<<a+d-b>>}{<<d>>}$$

- id: lighter-bag-of-flour
  hint: If the first fraction part is too small, exchange a whole for parts.
  skills: [separate_whole, borrow_whole, subtract_numerators]
  difficulty: 4
  numbers:
    w: 2..6
    d: [5, 7, 9]
    a: 1..d-2
    b: a+1..d-1
  where: gcd(a*b*(b-a), d) = 1
  text: |
    A bag of flour weighs $<<w>>\frac{<<a>>}{<<d>>}$ kg. A second bag is $\frac{<<b>>}{<<d>>}$ kg
    lighter. What does the second bag weigh?
  answer: w + (a-b)/d
  unit: kg
  show: mixed
  wrong:
    - answer: w + (b-a)/d
      misconception: Takes the smaller fraction from the larger instead of borrowing
    - answer: w + (a+b)/d
      misconception: Adds instead of subtracting
  solution: |
    Borrow one whole, then subtract:
    $$<<w-1>>\frac{<<a+d>>}{<<d>>} - \frac{<<b>>}{<<d>>} = <<w-1>>\frac{<<a+d-b>>}{<<d>>}$$

- id: borrow-and-reduce
  hint: If the first fraction part is too small, exchange a whole for parts.
  skills: [separate_whole, borrow_whole, subtract_numerators, reduce_answer]
  difficulty: 4
  numbers:
    w: 5..9
    v: 1..w-2
    d, a, b: [[6, 1, 5], [8, 1, 3], [8, 1, 5], [8, 1, 7], [8, 3, 5], [8, 3, 7], [9, 1, 4], [9, 2, 5], [9, 4, 7]]
  text: |
    A walk is $<<w>>\frac{<<a>>}{<<d>>}$ km long. Omar has done $<<v>>\frac{<<b>>}{<<d>>}$ km. How
    far is left? Give your answer in lowest terms.
  answer: w - v + (a-b)/d
  unit: km
  form: lowest-terms
  show: mixed
  points: 2
  form_points: 1
  wrong:
    - answer: w - v + (b-a)/d
      misconception: Takes the smaller fraction from the larger instead of borrowing
  solution: |
    Borrow one whole, subtract and reduce:
    $$<<w-1>>\frac{<<a+d>>}{<<d>>} - <<v>>\frac{<<b>>}{<<d>>} = <<w-v-1>>\frac{<<a+d-b>>}{<<d>>} = <<w-v+(a-b)/d:mixed>>$$

- id: unlike-mixed-and-reduce
  hint: Give the fraction parts a common denominator, then compare them.
  skills: [separate_whole, common_denominator, subtract_numerators, reduce_answer]
  difficulty: 4
  numbers:
    w: 5..9
    v: 1..w-2
    a, p, b, q: [[5, 6, 1, 2], [2, 3, 1, 6], [7, 10, 1, 5], [7, 12, 1, 4], [3, 4, 5, 12], [9, 10, 1, 2], [5, 6, 1, 3]]
    k: lcm(p, q)
  text: |
    Work out $<<w>>\frac{<<a>>}{<<p>>} - <<v>>\frac{<<b>>}{<<q>>}$. Give your answer in lowest
    terms.
  answer: w - v + a/p - b/q
  form: lowest-terms
  show: mixed
  points: 2
  form_points: 1
  wrong:
    - answer: w - v + (a-b)/(p-q)
      misconception: Subtracts the numerators and the denominators
  solution: |
    The wholes give $<<w-v>>$. The fractions give
    $\frac{<<a*k/p>>}{<<k>>} - \frac{<<b*k/q>>}{<<k>>} = \frac{<<a*k/p-b*k/q>>}{<<k>>} = <<a/p-b/q>>$.
    The answer is $<<w-v+a/p-b/q:mixed>>$.

- id: unlike-mixed-with-borrow
  hint: Give the fraction parts a common denominator, then compare them.
  skills: [separate_whole, common_denominator, borrow_whole, subtract_numerators]
  difficulty: 5
  numbers:
    w: 5..9
    v: 1..w-2
    a, p, b, q: [[1, 4, 2, 3], [1, 3, 3, 4], [1, 6, 3, 4], [2, 5, 1, 2], [1, 3, 4, 5], [1, 4, 5, 6], [1, 2, 4, 5]]
    k: lcm(p, q)
  text: Work out $<<w>>\frac{<<a>>}{<<p>>} - <<v>>\frac{<<b>>}{<<q>>}$.
  answer: w - v + a/p - b/q
  show: mixed
  wrong:
    - answer: w - v - a/p + b/q
      misconception: Takes the smaller fraction from the larger instead of borrowing
    - answer: w - v + 1 + a/p - b/q
      misconception: Borrows without lowering the whole part
  solution: |
    Use the denominator $<<k>>$, then borrow one whole:
    $$<<w>>\frac{<<a*k/p>>}{<<k>>} - <<v>>\frac{<<b*k/q>>}{<<k>>} = <<w-1>>\frac{<<a*k/p+k>>}{<<k>>} - <<v>>\frac{<<b*k/q>>}{<<k>>} = <<w-v+a/p-b/q:mixed>>$$

- id: borrow-twice-over
  hint: If the first fraction part is too small, exchange a whole for parts.
  skills: [separate_whole, borrow_whole, column_borrow, subtract_numerators]
  difficulty: 5
  numbers:
    w: 5..9
    v: 1..w-2
    d: [17, 19, 23, 29]
    a: 2..9
    b: 11..d-1
  where: mod(a+d, 10) < mod(b, 10)
  text: Work out $<<w>>\frac{<<a>>}{<<d>>} - <<v>>\frac{<<b>>}{<<d>>}$.
  answer: w - v + (a-b)/d
  show: mixed
  wrong:
    - answer: w - v + (b-a)/d
      misconception: Takes the smaller fraction from the larger instead of borrowing
    - answer: w - v + (a-b+10)/d
      misconception: Borrows without lowering the tens
  solution: |
    Borrow one whole to get $<<w-1>>\frac{<<a+d>>}{<<d>>} - <<v>>\frac{<<b>>}{<<d>>}$. The
    numerators need a borrowed ten: $<<a+d>> - <<b>> = <<a+d-b>>$. The answer is
    $<<w-v-1>>\frac{<<a+d-b>>}{<<d>>}$.

- id: overfull-subtrahend
  title: Subtracting an improper mixed number
  hint: Take the wholes out of the fraction that is more than one.
  skills: [separate_whole, simplify_first, borrow_whole, subtract_numerators]
  difficulty: 4
  numbers:
    w: 6..9
    v: 1..w-3
    d: [5, 7]
    a: 1..d-2
    b: a+1..d-1
  text: |
    Work out $<<w>>\frac{<<a>>}{<<d>>} - <<v>>\frac{<<b+d>>}{<<d>>}$. Start by simplifying the
    second number.
  answer: w - v - 1 + (a-b)/d
  show: mixed
  wrong:
    - answer: w - v + (a-b)/d
      misconception: Loses the whole inside an improper fraction
    - answer: w - v - 1 + (b-a)/d
      misconception: Takes the smaller fraction from the larger instead of borrowing
  solution: |
    The second number is $<<v+1>>\frac{<<b>>}{<<d>>}$. Borrow one whole in the first:
    $$<<w-1>>\frac{<<a+d>>}{<<d>>} - <<v+1>>\frac{<<b>>}{<<d>>} = <<w-v-2>>\frac{<<a+d-b>>}{<<d>>}$$

- id: cups-from-a-tank
  hint: Take the wholes out of the fraction that is more than one.
  skills: [separate_whole, simplify_first, borrow_whole, subtract_numerators]
  difficulty: 5
  numbers:
    w: 6..9
    k: 2..3
    d: [4, 5]
    a: 1..d-2
    b: a+1..d-1
  where:
    - gcd(a*b, d) = 1
    - w + (a-b)/d != 2*k + b/d
  text: |
    A tank holds $<<w>>\frac{<<a>>}{<<d>>}$ litres of water. Kim takes out $<<k*d+b>>$ cups of
    $\frac{1}{<<d>>}$ litre each, which is $\frac{<<k*d+b>>}{<<d>>}$ litres. How many litres are
    left?
  answer: w - k + (a-b)/d
  show: mixed
  unit: litres
  wrong:
    - answer: w - k + (b-a)/d
      misconception: Takes the smaller fraction from the larger instead of borrowing
  solution: |
    $\frac{<<k*d+b>>}{<<d>>} = <<k>>\frac{<<b>>}{<<d>>}$. Borrow one whole, then subtract:
    $$<<w-1>>\frac{<<a+d>>}{<<d>>} - <<k>>\frac{<<b>>}{<<d>>} = <<w-k+(a-b)/d:mixed>>$$

- id: whole-minus-overfull
  title: Whole number minus an improper mixed number
  hint: Take the wholes out of the fraction that is more than one.
  skills: [whole_to_fraction, separate_whole, simplify_first, borrow_whole, subtract_numerators]
  difficulty: 5
  numbers:
    w: 6..9
    v: 1..w-3
    d: [4, 5, 7]
    b: 1..d-1
  where: gcd(b, d) = 1
  text: Work out $<<w>> - <<v>>\frac{<<b+d>>}{<<d>>}$.
  answer: w - v - 1 - b/d
  show: mixed
  wrong:
    - answer: w - v + (b+d)/d
      misconception: Subtracts only the whole part of a mixed number
    - answer: w - v - b/d
      misconception: Loses the whole inside an improper fraction
  solution: |
    The second number is $<<v+1>>\frac{<<b>>}{<<d>>}$. Write one of the $<<w>>$ wholes as
    $\frac{<<d>>}{<<d>>}$:
    $$<<w-1>>\frac{<<d>>}{<<d>>} - <<v+1>>\frac{<<b>>}{<<d>>} = <<w-v-2>>\frac{<<d-b>>}{<<d>>}$$

- id: cancel-before-subtracting
  hint: Cancel the first fraction until the denominators match.
  skills: [simplify_first, subtract_numerators]
  difficulty: 3
  numbers:
    d: [5, 7, 9]
    a: 3..d-1
    b: 1..a-1
    k: [10, 11, 20]
  where: gcd(a*b, d) = 1
  text: |
    Simplify the first fraction, then work out $\frac{<<a*k>>}{<<d*k>>} - \frac{<<b>>}{<<d>>}$.
  answer: (a-b)/d
  wrong:
    - answer: (a*k-b)/(d*k-d)
      misconception: Subtracts the numerators and the denominators
  solution: |
    Dividing both numbers by $<<k>>$ turns the first fraction into $\frac{<<a>>}{<<d>>}$. Then
    $\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>} = <<(a-b)/d>>$.
