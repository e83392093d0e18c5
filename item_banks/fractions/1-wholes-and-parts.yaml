- id: whole-in-parts
  hint: How many parts of this size make one whole?
  skills: [whole_to_fraction]
  difficulty: 1
  numbers:
    w: 2..6
    d: 3..9
  text: Which number goes in the box? $$<<w>> = \frac{\square}{<<d>>}$$
  answer: w*d
  wrong:
    - answer: w+d
      misconception: Adds the whole number to the denominator
    - answer: w
      misconception: Keeps the whole number as the numerator
  solution: |
    Each whole has $<<d>>$ parts, so $<<w>>$ wholes have $<<w>> \times <<d>> = <<w*d>>$ parts.

- id: whole-missing-denominator
  hint: A fraction bar means "divided by".
  skills: [whole_to_fraction]
  difficulty: 3
  numbers:
    w: 3..9
    d: 3..9
  where: w != d
  text: Which number goes in the box? $$<<w>> = \frac{<<w*d>>}{\square}$$
  answer: d
  wrong:
    - answer: w*w*d
      misconception: Multiplies the numerator by the whole number
    - answer: w*d-w
      misconception: Subtracts the whole number from the numerator
  solution: |
    The $<<w*d>>$ parts make $<<w>>$ wholes, so one whole has $<<w*d>> \div <<w>> = <<d>>$ parts.
    The denominator is $<<d>>$.

- id: pizza-slices
  hint: How many parts of this size make one whole?
  skills: [whole_to_fraction]
  difficulty: 2
  numbers:
    w: 3..7
    d: [6, 8, 12]
  text: |
    A café cuts pizzas into slices. Each slice is $\frac{1}{<<d>>}$ of a pizza. How many slices does
    it get from $<<w>>$ pizzas?
  answer: w*d
  unit: slices
  wrong:
    - answer: w/d
      misconception: Multiplies by the size of a slice
  solution: |
    One pizza is $\frac{<<d>>}{<<d>>}$, so $<<w>>$ pizzas are $\frac{<<w*d>>}{<<d>>}$. That is
    $<<w*d>>$ slices.

- id: mixed-to-improper
  hint: Count the parts in the wholes first, then add the parts left over.
  skills: [whole_to_fraction]
  difficulty: 3
  numbers:
    w: 3..7
    d: [5, 7, 8, 9]
    a: 2..d-1
  where: gcd(a, d) = 1
  text: |
    Write $<<w>>\frac{<<a>>}{<<d>>}$ as an improper fraction (a single fraction with no whole part).
  answer: (w*d+a)/d
  form: fraction
  wrong:
    - answer: (w+a)/d
      misconception: Adds the whole number to the numerator
    - answer: w*a/d
      misconception: Multiplies the whole number by the fraction
  solution: |
    $<<w>> = \frac{<<w*d>>}{<<d>>}$, and
    $\frac{<<w*d>>}{<<d>>} + \frac{<<a>>}{<<d>>} = \frac{<<w*d+a>>}{<<d>>}$.

- id: which-equal-the-whole
  hint: Divide each numerator by its denominator.
  skills: [whole_to_fraction]
  difficulty: 3
  numbers:
    w: 3..6
    d: 4..9
  where: w != d
  text: Tick every fraction that equals $<<w>>$.
  kind: multiple
  form: fraction
  choices:
    - text: $\frac{<<w>>}{1}$
      right: yes
    - text: $\frac{<<w*d>>}{<<d>>}$
      right: yes
    - text: $\frac{<<10*w>>}{10}$
      right: yes
    - text: $\frac{<<w>>}{<<w>>}$
      misconception: Writes a whole number over itself
    - text: $\frac{1}{<<w>>}$
      misconception: Puts the whole number in the denominator
    - text: $\frac{<<w+d>>}{<<d>>}$
      misconception: Adds the whole number to the denominator
  solution: |
    A fraction equals $<<w>>$ when its numerator is $<<w>>$ times its denominator. That is true of
    $\frac{<<w>>}{1}$, $\frac{<<w*d>>}{<<d>>}$ and $\frac{<<10*w>>}{10}$ only.

- id: scoops-for-two-bags
  hint: Count the parts in the wholes first, then add the parts left over.
  skills: [whole_to_fraction]
  difficulty: 5
  numbers:
    w: 4..7
    v: 2..3
    d: [3, 4, 5]
    a: 1..d-1
  where: gcd(a, d) = 1
  text: |
    A scoop holds $\frac{1}{<<d>>}$ kg of rice. How many scoops are needed to fill one bag with
    $<<w>>\frac{<<a>>}{<<d>>}$ kg and another with $<<v>>$ kg?
  answer: (w+v)*d + a
  unit: scoops
  wrong:
    - answer: w*d + a + v
      misconception: Leaves the whole number unconverted
  solution: |
    $<<w>>\frac{<<a>>}{<<d>>} = \frac{<<w*d+a>>}{<<d>>}$ and $<<v>> = \frac{<<v*d>>}{<<d>>}$. So it
    takes $<<w*d+a>> + <<v*d>> = <<(w+v)*d+a>>$ scoops.

- id: ribbon-pieces
  hint: Count the parts in the wholes first, then add the parts left over.
  skills: [whole_to_fraction]
  difficulty: 4
  numbers:
    w: 4..8
    d: [4, 5, 8]
    a: 2..d-1
  where: gcd(a, d) = 1
  text: |
    A ribbon is $<<w>>\frac{<<a>>}{<<d>>}$ m long. How many pieces of length $\frac{1}{<<d>>}$ m can
    be cut from it?
  answer: w*d + a
  unit: pieces
  wrong:
    - answer: w*d
      misconception: Ignores the fraction part
    - answer: w + a
      misconception: Adds the whole number to the numerator
  solution: |
    Each metre gives $<<d>>$ pieces, so
    $<<w>>\frac{<<a>>}{<<d>>} = \frac{<<w>> \times <<d>> + <<a>>}{<<d>>} = \frac{<<w*d+a>>}{<<d>>}$.
    That is $<<w*d+a>>$ pieces.

- id: mixed-as-a-sum
  hint: A mixed number is its whole part plus its fraction part. Deal with them separately.
  skills: [separate_whole]
  difficulty: 1
  numbers:
    w: 2..9
    d: [5, 7, 9, 11]
    a: 2..d-1
  where: gcd(a, d) = 1
  text: Which number goes in the box? $$<<w>>\frac{<<a>>}{<<d>>} = <<w>> + \square$$
  answer: a/d
  wrong:
    - answer: a
      misconception: Drops the denominator
  solution: |
    A mixed number is its whole part plus its fraction part:
    $<<w>>\frac{<<a>>}{<<d>>} = <<w>> + \frac{<<a>>}{<<d>>}$.

- id: take-wholes-away
  hint: A mixed number is its whole part plus its fraction part. Deal with them separately.
  skills: [separate_whole]
  difficulty: 2
  numbers:
    w: 6..12
    v: 2..w-2
    d: [5, 7, 9]
    a: 1..d-1
  where: gcd(a, d) = 1
  text: Work out $<<w>>\frac{<<a>>}{<<d>>} - <<v>>$.
  answer: w - v + a/d
  show: mixed
  wrong:
    - answer: w - v
      misconception: Drops the fraction part
    - answer: w + (a-v)/d
      misconception: Subtracts the whole number from the numerator
  solution: |
    Only the whole part changes: $<<w>> - <<v>> = <<w-v>>$. The answer is
    $<<w-v>>\frac{<<a>>}{<<d>>}$.

- id: take-the-fraction-part-away
  hint: A mixed number is its whole part plus its fraction part. Deal with them separately.
  skills: [separate_whole]
  difficulty: 3
  numbers:
    w: 3..9
    d: [3, 4, 5, 8]
    a: 1..d-1
  where: gcd(a, d) = 1
  text: |
    A plank is $<<w>>\frac{<<a>>}{<<d>>}$ m long. Lena saws off $\frac{<<a>>}{<<d>>}$ m. How long is
    the plank now?
  answer: w
  unit: m
  wrong:
    - answer: w - a/d
      misconception: Takes the fraction from the whole part
  solution: |
    $<<w>>\frac{<<a>>}{<<d>>}$ means $<<w>> + \frac{<<a>>}{<<d>>}$. Taking away the fraction part
    leaves $<<w>>$ m.

- id: same-fraction-parts
  hint: A mixed number is its whole part plus its fraction part. Deal with them separately.
  skills: [separate_whole]
  difficulty: 3
  numbers:
    w: 7..14
    v: 2..w-2
    d: [5, 7, 8]
    a: 2..d-1
  where: gcd(a, d) = 1
  text: How much greater is $<<w>>\frac{<<a>>}{<<d>>}$ than $<<v>>\frac{<<a>>}{<<d>>}$?
  answer: w - v
  wrong:
    - answer: w - v + a/d
      misconception: Keeps a fraction part that should cancel
  solution: |
    The fraction parts are equal, so only the whole parts differ: $<<w>> - <<v>> = <<w-v>>$.

- id: meaning-of-a-mixed-number
  hint: A mixed number is its whole part plus its fraction part. Deal with them separately.
  skills: [separate_whole]
  difficulty: 3
  numbers:
    w: 5..9
    v: 2..w-2
    d: [7, 9, 11]
    a: 4..d-1
    b: 1..a-1
  where: gcd(a*b, d) = 1
  text: |
    Which calculation has the same value as $<<w>>\frac{<<a>>}{<<d>>} - <<v>>\frac{<<b>>}{<<d>>}$?
  choices:
    - text: $(<<w>> - <<v>>) + \left(\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>}\right)$
      right: yes
    - text: $(<<w>> - <<v>>) - \left(\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>}\right)$
      misconception: Subtracts the two differences instead of adding them
    - text: $(<<w>> - <<v>>) + \left(\frac{<<a>>}{<<d>>} + \frac{<<b>>}{<<d>>}\right)$
      misconception: Subtracts only the whole part of a mixed number
    - text: $(<<w>> - <<v>>) \times \left(\frac{<<a>>}{<<d>>} - \frac{<<b>>}{<<d>>}\right)$
      misconception: Reads a mixed number as a product
  solution: |
    Both parts of $<<v>>\frac{<<b>>}{<<d>>}$ are taken away: $<<v>>$ from $<<w>>$, and
    $\frac{<<b>>}{<<d>>}$ from $\frac{<<a>>}{<<d>>}$. The two amounts that remain are then added.

- id: oil-left-in-the-can
  hint: Work with the whole litres first. What happens to the fraction of a litre?
  skills: [separate_whole]
  difficulty: 4
  numbers:
    v: 2..3
    k: 3..5
    j: 1..v-1
    w: v*k + j
    d: [4, 5, 8]
    a: 1..d-1
  where: gcd(a, d) = 1
  text: |
    A can holds $<<w>>\frac{<<a>>}{<<d>>}$ litres of oil. Sam fills as many $<<v>>$-litre bottles
    from it as he can. How many litres are left in the can?
  answer: j + a/d
  show: mixed
  unit: litres
  wrong:
    - answer: a/d
      misconception: Uses up the whole part completely
    - answer: j
      misconception: Drops the fraction part
  solution: |
    The $<<w>>$ whole litres fill $<<k>>$ bottles and leave $<<w>> - <<v*k>> = <<j>>$. The fraction
    part is untouched, so $<<j>>\frac{<<a>>}{<<d>>}$ litres are left.

- id: missing-mixed-start
  title: Missing first number of a subtraction
  hint: Addition and subtraction undo each other.
  skills: [separate_whole]
  difficulty: 4
  numbers:
    w: 3..8
    v: 3..9
    k: 2..6
    d: [5, 7, 9]
    a: 1..d-1
  where:
    - gcd(a, d) = 1
    - v != k
  text: Which number goes in the box? $$\square - <<v>> = <<w>>\frac{<<a>>}{<<d>>} + <<k>>$$
  answer: w + v + k + a/d
  show: mixed
  wrong:
    - answer: w + k - v + a/d
      misconception: Subtracts where the missing number needs an addition
  solution: |
    The right side is $<<w+k>>\frac{<<a>>}{<<d>>}$. The box is $<<v>>$ wholes more than that, which
    is $<<w+k+v>>\frac{<<a>>}{<<d>>}$.

- id: borrow-fill-numerator
  title: 'Borrowing a whole: the new numerator'
  hint: One whole is worth as many parts as the denominator says.
  skills: [borrow_whole]
  difficulty: 3
  enemies: [borrow-which-is-equal, borrow-fill-whole, borrow-undo]
  numbers:
    w: 3..9
    d: [5, 7, 8, 9]
    a: 1..d-1
  where: gcd(a, d) = 1
  text: Which number goes in the box? $$<<w>>\frac{<<a>>}{<<d>>} = <<w-1>>\frac{\square}{<<d>>}$$
  answer: a + d
  wrong:
    - answer: a + 10
      misconception: Borrows ten instead of one whole
    - answer: a + 1
      misconception: Adds 1 to the numerator for the borrowed whole
  solution: |
    The borrowed whole is $\frac{<<d>>}{<<d>>}$, and
    $\frac{<<d>>}{<<d>>} + \frac{<<a>>}{<<d>>} = \frac{<<a+d>>}{<<d>>}$.

- id: borrow-which-is-equal
  title: 'Borrowing a whole: equal numbers'
  hint: One whole is worth as many parts as the denominator says.
  skills: [borrow_whole]
  difficulty: 2
  enemies: [borrow-fill-whole]
  numbers:
    w: 3..8
    d: [7, 8, 11]
    a: [1, 3, 5]
  text: Which of these equals $<<w>>\frac{<<a>>}{<<d>>}$?
  choices:
    - text: $<<w-1>>\frac{<<a+d>>}{<<d>>}$
      right: yes
    - text: $<<w-1>>\frac{<<a+10>>}{<<d>>}$
      misconception: Borrows ten instead of one whole
    - text: $<<w>>\frac{<<a+d>>}{<<d>>}$
      misconception: Borrows without lowering the whole part
    - text: $<<w-1>>\frac{<<a+1>>}{<<d>>}$
      misconception: Adds 1 to the numerator for the borrowed whole
  solution: |
    Take one whole from $<<w>>$ and add it to the fraction as $\frac{<<d>>}{<<d>>}$. This gives
    $<<w-1>>\frac{<<a+d>>}{<<d>>}$.

- id: borrow-from-a-whole-number
  hint: How many parts of this size make one whole?
  skills: [borrow_whole]
  difficulty: 2
  numbers:
    w: 3..9
    d: 3..9
  text: Which number goes in the box? $$<<w>> = <<w-1>> + \frac{\square}{<<d>>}$$
  answer: d
  wrong:
    - answer: 10
      misconception: Borrows ten instead of one whole
    - answer: 1
      misconception: Writes the borrowed whole as one part
  solution: $<<w>>$ is one whole more than $<<w-1>>$, and one whole is $\frac{<<d>>}{<<d>>}$.

- id: borrow-fill-whole
  title: 'Borrowing a whole: the new whole part'
  hint: One whole is worth as many parts as the denominator says.
  skills: [borrow_whole]
  difficulty: 3
  numbers:
    w: 4..12
    d: [5, 7, 9]
    a: 1..d-1
  where: gcd(a, d) = 1
  text: |
    Which whole number goes in the box?
    $$<<w>>\frac{<<a>>}{<<d>>} = \square + \frac{<<a+d>>}{<<d>>}$$
  answer: w - 1
  wrong:
    - answer: w
      misconception: Borrows without lowering the whole part
    - answer: w + 1
      misconception: Raises the whole part when borrowing
  solution: |
    The fraction has grown by $\frac{<<d>>}{<<d>>}$, which is one whole. So the whole part falls by
    one, to $<<w-1>>$.

- id: borrow-two-wholes
  hint: One whole is worth as many parts as the denominator says.
  skills: [borrow_whole]
  difficulty: 4
  numbers:
    w: 5..9
    d: [3, 4, 5, 7]
    a: 1..d-1
  where: gcd(a, d) = 1
  text: |
    Nina rewrites $<<w>>\frac{<<a>>}{<<d>>}$ so that its whole part is $<<w-2>>$, without changing
    its value. The denominator stays $<<d>>$. What is the new numerator?
  answer: a + 2*d
  wrong:
    - answer: a + d
      misconception: Exchanges only one of the two wholes
    - answer: a + 20
      misconception: Borrows ten instead of one whole
  solution: |
    She exchanges two wholes, which are $\frac{<<2*d>>}{<<d>>}$. The numerator becomes
    $<<a>> + <<2*d>> = <<a+2*d>>$.

- id: borrow-chocolate-bars
  hint: One whole is worth as many parts as the denominator says.
  skills: [borrow_whole]
  difficulty: 3
  numbers:
    w: 3..7
    d: [6, 8, 12]
    a: [1, 5]
  text: |
    Tom has $<<w>>\frac{<<a>>}{<<d>>}$ bars of chocolate. He has $<<w>>$ whole bars, and the rest
    is in loose pieces. Each piece is $\frac{1}{<<d>>}$ of a bar. He breaks one whole bar into
    pieces. How many loose pieces does he have now?
  answer: a + d
  unit: pieces
  wrong:
    - answer: w*d + a
      misconception: Exchanges every whole instead of one
    - answer: d
      misconception: Forgets the parts that were already there
  solution: |
    He had $<<a>>$ loose, and the broken bar adds $<<d>>$. That makes $<<a+d>>$, because
    $<<w>>\frac{<<a>>}{<<d>>} = <<w-1>>\frac{<<a+d>>}{<<d>>}$.

- id: borrow-undo
  title: 'Borrowing a whole: the denominator'
  hint: One whole is worth as many parts as the denominator says.
  skills: [borrow_whole]
  difficulty: 5
  numbers:
    w: 3..8
    d: [6, 7, 8, 9, 11, 12]
    a: 2..5
  where: gcd(a, d) = 1
  text: |
    The same number goes in both boxes. What is it?
    $$<<w>>\frac{<<a>>}{\square} = <<w-1>>\frac{<<a+d>>}{\square}$$
  answer: d
  wrong:
    - answer: a + d
      misconception: Takes the new numerator as the size of one whole
  solution: |
    One whole was borrowed, and the numerator grew by $<<a+d>> - <<a>> = <<d>>$. So one whole has
    $<<d>>$ parts.
