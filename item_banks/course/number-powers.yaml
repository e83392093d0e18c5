- id: powers-square-root
  title: A square root
  skills: [powers_roots]
  difficulty: 1
  numbers:
    a: 5..13
  text: Work out $\sqrt{<<a^2>>}$.
  answer: a
  form: whole-number
  wrong:
    - answer: a^2/2
      misconception: Halves instead of finding the square root
  hint: Which number multiplied by itself makes this?
  solution: $<<a>> \times <<a>> = <<a^2>>$, so $\sqrt{<<a^2>>} = <<a>>$.

- id: powers-evaluate
  title: Working out a power
  skills: [powers_roots]
  difficulty: 2
  numbers:
    a, n: [[2, 4], [2, 5], [2, 6], [3, 3], [3, 4], [4, 3], [5, 3], [10, 4]]
  text: Work out $<<a>>^<<n>>$.
  answer: a^n
  form: whole-number
  wrong:
    - answer: a*n
      misconception: Multiplies the base by the index
  hint: The index tells you how many copies of the number to multiply together.
  solution: |
    Multiply $<<n>>$ copies of $<<a>>$ together. The first two make $<<a^2>>$. Keep multiplying by
    $<<a>>$ until the last step, $<<a^(n-1)>> \times <<a>> = <<a^n>>$.

- id: powers-cube-root-and-square
  title: A cube root and a square
  skills: [powers_roots]
  difficulty: 3
  numbers:
    a: [2, 3, 4, 5, 10]
    b: 6..12
  text: Work out $<<b>>^2 - \sqrt[3]{<<a^3>>}$.
  answer: b^2 - a
  form: whole-number
  wrong:
    - answer: 2*b - a
      misconception: Doubles instead of squaring
    - answer: b^2 - a^3/3
      misconception: Divides by 3 instead of finding the cube root
  hint: A cube root asks which number, used three times in a product, makes this.
  solution: |
    $<<b>>^2 = <<b^2>>$. Since $<<a>> \times <<a>> \times <<a>> = <<a^3>>$, the cube root is
    $<<a>>$. Then $<<b^2>> - <<a>> = <<b^2-a>>$.

- id: powers-nearest-root
  title: Estimating a square root
  skills: [powers_roots]
  difficulty: 4
  numbers:
    a: 5..12
    k: -4..4 except 0, 1, -1
    n: a^2 + k
    l: if(k > 0, a, a - 1)
  text: Which whole number is closest to $\sqrt{<<n>>}$?
  answer: a
  wrong:
    - answer: 2*l + 1 - a
      misconception: Chooses the square number that is further away
  hint: Find the square numbers on either side.
  solution: |
    $<<l>>^2 = <<l^2>>$ and $<<l+1>>^2 = <<(l+1)^2>>$. $<<n>>$ is between them and closer to
    $<<a^2>>$, so its square root is closest to $<<a>>$.

- id: powers-repeated-growth
  title: Repeated doubling
  skills: [powers_roots]
  difficulty: 4
  numbers:
    a, u, n: [[2, word doubles, 6], [2, word doubles, 7], [2, word doubles, 8], [3, word trebles, 4], [3, word trebles, 5]]
    c: [2, 5, 10]
  text: |
    A pond has $<<c>>$ lily pads. The number of lily pads <<u>> every week. After how many weeks
    are there $<<c*a^n>>$?
  answer: n
  wrong:
    - answer: a^(n-1)
      misconception: Divides instead of finding the index
  hint: How many times larger has the number become? Write that as a power.
  solution: |
    The number has been multiplied by $<<c*a^n>> \div <<c>> = <<a^n>>$. This is $<<a>>^<<n>>$, so
    it takes $<<n>>$ weeks.

- id: powers-cube-to-square
  title: From a cube to a square
  skills: [powers_roots]
  difficulty: 5
  numbers:
    a: 5..10
    n: a^3
    r: floor(sqrt(n))
  where: a != 9
  text: |
    Ravi takes apart a solid cube that is $<<a>>$ blocks long, $<<a>>$ blocks wide and $<<a>>$
    blocks high. He uses the blocks to make the largest filled square that he can, one block
    thick. How many blocks are left over?
  answer: n - r^2
  form: whole-number
  wrong:
    - answer: r
      misconception: Gives the side of the square
  hint: Count the blocks, then look for the largest square number that is not above it.
  solution: |
    He has $<<a>>^3 = <<n>>$ blocks. $<<r>>^2 = <<r^2>>$, and $<<r+1>>^2 = <<(r+1)^2>>$ is too
    many. So $<<n>> - <<r^2>> = <<n-r^2>>$ are left.

- id: primes-multiply-out
  title: From prime factors to the number
  skills: [prime_factors]
  difficulty: 1
  numbers:
    p, n, q: [[2, 3, 3], [2, 3, 5], [2, 3, 7], [3, 2, 5], [3, 2, 7], [5, 2, 7]]
  text: A number is split into primes as $<<p>>^<<n>> \times <<q>>$. What is the number?
  answer: p^n*q
  form: whole-number
  wrong:
    - answer: p*n*q
      misconception: Multiplies the base by the index
  hint: Work out the power first.
  solution: $<<p>>^<<n>> = <<p^n>>$, and $<<p^n>> \times <<q>> = <<p^n*q>>$.

- id: primes-three-factors
  title: A product of three primes
  skills: [prime_factors]
  difficulty: 2
  numbers:
    p: [2, 3]
    q: [3, 5]
    r: [5, 7, 11]
  text: Write $<<p*q*r>>$ as a product of prime factors.
  kind: prime-factors
  answer: p*q*r
  hint: Divide by the smallest prime that goes in exactly, and repeat.
  solution: |
    $<<p*q*r>> \div <<p>> = <<q*r>>$ and $<<q*r>> \div <<q>> = <<r>>$, which is prime. So
    $<<p*q*r>> = <<p>> \times <<q>> \times <<r>>$.

- id: primes-repeated-factors
  title: Repeated prime factors
  skills: [prime_factors]
  difficulty: 3
  numbers:
    a: 2..3
    b: 2..3
    r: [5, 7]
    n: 2^a*3^b*r
  where: n < 800
  text: Write $<<n>>$ as a product of powers of its prime factors.
  kind: prime-factors
  answer: n
  hint: Keep dividing by $2$ while you can, then move on to the next prime.
  solution: |
    Divide by $2$ a total of $<<a>>$ times to reach $<<3^b*r>>$. Divide by $3$ a total of $<<b>>$
    times to reach the prime $<<r>>$. So $<<n>> = 2^<<a>> \times 3^<<b>> \times <<r>>$.

- id: primes-spot-the-factors
  title: Factors from a prime factorisation
  skills: [prime_factors]
  difficulty: 4
  numbers:
    a: 2..3
    r, u: [[5, 7], [7, 5], [11, 5]]
  text: $N = 2^<<a>> \times 3^2 \times <<r>>$. Tick every number that is a factor of $N$.
  kind: multiple
  choices:
    - text: $<<3*r>>$
      right: yes
    - text: $<<9*2^(a-1)>>$
      right: yes
    - text: $<<4*r>>$
      right: yes
    - text: $<<2^(a+1)>>$
      misconception: Uses a prime more often than it occurs
    - text: $27$
      misconception: Uses a prime more often than it occurs
    - text: $<<2*u>>$
      misconception: Checks only one of the prime factors
  hint: Write each number as a product of primes. Does $N$ contain all of them?
  solution: |
    $<<3*r>> = 3 \times <<r>>$, $<<9*2^(a-1)>> = <<2^(a-1)>> \times 3^2$ and
    $<<4*r>> = 2^2 \times <<r>>$ use only primes that $N$ has. $<<2^(a+1)>>$ needs another $2$,
    $27$ needs another $3$, and $<<2*u>>$ needs a $<<u>>$.

- id: primes-of-a-multiple
  title: Building on a known factorisation
  skills: [prime_factors]
  difficulty: 4
  numbers:
    a: 2..4
    r: [11, 13]
    k, p: [[10, 5], [14, 7]]
    n: 2^a*9*r
  text: |
    $<<n>> = 2^<<a>> \times 3^2 \times <<r>>$. Use this to write $<<n*k>>$ as a product of prime
    factors.
  kind: prime-factors
  answer: n*k
  wrong:
    - answer: 2*n
      misconception: Includes only one of the extra prime factors
  hint: How many times larger is the new number? Split that into primes too.
  solution: |
    $<<n*k>> = <<n>> \times <<k>>$, and $<<k>> = 2 \times <<p>>$. So there is one more $2$ and an
    extra $<<p>>$: $2^<<a+1>> \times 3^2 \times <<p>> \times <<r>>$.

- id: primes-make-a-square
  title: Making a square number
  skills: [prime_factors]
  difficulty: 5
  numbers:
    p, q, r: [[2, 3, 5], [2, 3, 7], [2, 5, 3], [2, 7, 3], [3, 2, 5], [3, 5, 2], [3, 7, 2]]
    n: p^3*q^2*r
  where: n < 1500
  text: |
    What is the smallest positive whole number that you can multiply $<<n>>$ by to get a square
    number?
  answer: p*r
  wrong:
    - answer: r
      misconception: Overlooks an odd index that is greater than 1
    - answer: n
      misconception: Multiplies the number by itself
  hint: In a square number, every prime factor has an even index.
  solution: |
    $<<n>> = <<p>>^3 \times <<q>>^2 \times <<r>>$. The indices of $<<p>>$ and $<<r>>$ are odd, so
    one more of each is needed: $<<p>> \times <<r>> = <<p*r>>$.

- id: hcf-of-two-numbers
  title: Highest common factor
  skills: [hcf_lcm]
  difficulty: 1
  numbers:
    g: [4, 6, 8, 9]
    a, b: [[2, 3], [3, 4], [2, 5], [3, 5]]
  text: Find the highest common factor of $<<g*a>>$ and $<<g*b>>$.
  answer: g
  wrong:
    - answer: g*a*b
      misconception: Finds the lowest common multiple
  hint: List the factors of the smaller number, and test them from the largest down.
  solution: |
    $<<g*a>> = <<g>> \times <<a>>$ and $<<g*b>> = <<g>> \times <<b>>$. Since $<<a>>$ and $<<b>>$
    share no factor but $1$, the highest common factor is $<<g>>$.

- id: lcm-of-two-numbers
  title: Lowest common multiple
  skills: [hcf_lcm]
  difficulty: 2
  numbers:
    g: 2..5
    a, b: [[2, 3], [3, 4], [2, 5], [3, 5], [4, 5]]
  text: Find the lowest common multiple of $<<g*a>>$ and $<<g*b>>$.
  answer: g*a*b
  wrong:
    - answer: g
      misconception: Finds the highest common factor
    - answer: g^2*a*b
      misconception: Multiplies the numbers together
  hint: List multiples of the larger number until the smaller one goes into one of them.
  solution: |
    Count up in steps of $<<g*b>>$. The first multiple that $<<g*a>>$ also divides is
    $<<g*b>> \times <<a>> = <<g*a*b>>$.

- id: lcm-flashing-lights
  title: Two flashing lights
  skills: [hcf_lcm]
  difficulty: 3
  numbers:
    a, b: [[12, 20], [15, 18], [14, 21], [16, 24], [18, 24], [20, 25], [12, 27]]
  text: |
    One lighthouse flashes every $<<a>>$ seconds and another every $<<b>>$ seconds. They have just
    flashed together. After how many seconds will they next flash together?
  answer: lcm(a, b)
  unit: s
  wrong:
    - answer: a*b
      misconception: Multiplies the numbers together
    - answer: gcd(a, b)
      misconception: Finds the highest common factor
  hint: List the times at which each one flashes.
  solution: |
    They flash together at common multiples of $<<a>>$ and $<<b>>$. The lowest is $<<lcm(a,b)>>$,
    which is $<<a>> \times <<lcm(a,b)/a>>$ and $<<b>> \times <<lcm(a,b)/b>>$.

- id: hcf-from-prime-factors
  title: HCF from prime factors
  skills: [hcf_lcm]
  difficulty: 4
  numbers:
    a: 3..5
    b: 3..4
    r, u: [[5, 7], [5, 11], [7, 11]]
  text: |
    $A = 2^<<a>> \times 3^2 \times <<r>>$ and $B = 2^2 \times 3^<<b>> \times <<r>> \times <<u>>$.
    Find the highest common factor of $A$ and $B$. Give your answer as a whole number.
  answer: 36*r
  wrong:
    - answer: 2^a*3^b*r*u
      misconception: Finds the lowest common multiple
    - answer: 6*r
      misconception: Uses each common prime only once
  hint: For each prime, how many copies do both numbers have?
  solution: |
    Take the lower power of each prime that is in both numbers:
    $2^2 \times 3^2 \times <<r>> = <<36*r>>$.

- id: hcf-square-tiles
  title: The largest square tiles
  skills: [hcf_lcm]
  difficulty: 4
  numbers:
    g: [12, 15, 18, 24, 30]
    a, b: [[3, 5], [4, 5], [4, 7], [5, 6], [3, 8]]
  where: a*b != g
  text: |
    A board measures $<<g*a>>$ cm by $<<g*b>>$ cm. It is cut into equal squares, as large as
    possible, with nothing left over. How many squares are there?
  answer: a*b
  wrong:
    - answer: g
      misconception: Gives the side of a square
    - answer: a + b
      misconception: Adds the numbers of rows and columns
  hint: The side of a square must divide exactly into both lengths.
  solution: |
    The side is the highest common factor of $<<g*a>>$ and $<<g*b>>$, which is $<<g>>$ cm. That
    gives $<<a>>$ rows of $<<b>>$, so $<<a*b>>$ squares.

- id: hcf-lcm-find-the-numbers
  title: Numbers from their HCF and LCM
  skills: [hcf_lcm]
  difficulty: 5
  numbers:
    g: [4, 6, 8, 12]
    a, b: [[3, 4], [3, 5], [4, 5], [2, 9], [2, 7]]
  text: |
    Two numbers are both greater than $<<g>>$. Their highest common factor is $<<g>>$ and their
    lowest common multiple is $<<g*a*b>>$. What are the two numbers?
  kind: set
  answer: '{g*a, g*b}'
  wrong:
    - answer: '{a, b}'
      misconception: Leaves out the common factor
  hint: Both numbers are multiples of the HCF. What is the LCM divided by the HCF?
  solution: |
    Each number is $<<g>>$ times something. Those two multipliers share no factor, and their
    product is $<<g*a*b>> \div <<g>> = <<a*b>>$. Neither is $1$, so they are $<<a>>$ and $<<b>>$.
    The numbers are $<<g*a>>$ and $<<g*b>>$.

- id: indices-multiply
  title: Multiplying powers
  skills: [index_laws]
  difficulty: 1
  numbers:
    a: [3, 5, 7]
    m: 3..8
    n: 2..7
    t: m + n
  text: Write $<<a>>^<<m>> \times <<a>>^<<n>>$ as a single power of $<<a>>$.
  answer: a^t
  form: power
  wrong:
    - answer: a^(m*n)
      misconception: Multiplies the indices
    - answer: (a^2)^(m + n)
      misconception: Multiplies the bases
  hint: How many copies of the base are multiplied altogether?
  solution: |
    There are $<<m>>$ copies of $<<a>>$ and then $<<n>>$ more, so add the indices:
    $<<a>>^{<<m>> + <<n>>} = <<a>>^<<m+n>>$.

- id: indices-divide
  title: Dividing powers
  skills: [index_laws]
  difficulty: 2
  numbers:
    a: [2, 3, 5, 7]
    n: 2..4
    k: 3..5
    t: n*k - n
  text: Write $<<a>>^<<n*k>> \div <<a>>^<<n>>$ as a single power of $<<a>>$.
  answer: a^t
  form: power
  wrong:
    - answer: a^k
      misconception: Divides the indices
  hint: Write it as a fraction. How many copies of the base cancel?
  solution: |
    $<<n>>$ copies of $<<a>>$ cancel, so subtract the indices:
    $<<a>>^{<<n*k>> - <<n>>} = <<a>>^<<n*k-n>>$.

- id: indices-simplify-a-product
  title: A product with coefficients
  skills: [index_laws]
  difficulty: 3
  numbers:
    a: 2..6
    b: 3..7
    m: 2..6
    n: 3..7
  text: Simplify $<<a>>x^<<m>> \times <<b>>x^<<n>>$.
  kind: expression
  answer: a*b*x^(m + n)
  form: simplified
  wrong:
    - answer: a*b*x^(m*n)
      misconception: Multiplies the indices
    - answer: (a + b)*x^(m + n)
      misconception: Adds the coefficients
  hint: Deal with the numbers and the powers of $x$ separately.
  solution: |
    Multiply the numbers: $<<a>> \times <<b>> = <<a*b>>$. Add the indices:
    $<<m>> + <<n>> = <<m+n>>$. This gives $<<a*b>>x^<<m+n>>$.

- id: indices-missing-index
  title: A power of a power
  skills: [index_laws]
  difficulty: 3
  numbers:
    a: [2, 3, 5, 7]
    m: 3..5
    n: 3..4
    k: 2..7
  text: Find the value of $n$. $$\frac{(<<a>>^<<m>>)^<<n>>}{<<a>>^<<k>>} = <<a>>^n$$
  answer: m*n - k
  before: $n =$
  wrong:
    - answer: m + n - k
      misconception: Adds the indices for a power of a power
    - answer: m*n/k
      misconception: Divides the indices
  hint: Simplify the top first.
  solution: |
    For a power of a power, multiply the indices: the top is $<<a>>^<<m*n>>$. To divide, subtract:
    $n = <<m*n>> - <<k>> = <<m*n-k>>$.

- id: indices-power-of-a-term
  title: A power of a whole term
  skills: [index_laws]
  difficulty: 4
  numbers:
    a, n: [[2, 3], [2, 4], [3, 3], [5, 2], [4, 3]]
    m: 3..5
    k: 2..4
  text: Simplify $(<<a>>x^<<m>>y^<<k>>)^<<n>>$.
  kind: expression
  answer: a^n*x^(m*n)*y^(k*n)
  form: simplified
  wrong:
    - answer: a*x^(m*n)*y^(k*n)
      misconception: Does not raise the coefficient to the power
    - answer: a*n*x^(m*n)*y^(k*n)
      misconception: Multiplies the coefficient by the index
  hint: The outer index applies to every factor in the brackets, including the number.
  solution: |
    $<<a>>^<<n>> = <<a^n>>$. Multiply each index by $<<n>>$ to get $x^<<m*n>>$ and $y^<<k*n>>$.
    The result is $<<a^n>>x^<<m*n>>y^<<k*n>>$.

- id: indices-change-the-base
  title: Changing the base
  skills: [index_laws]
  difficulty: 5
  numbers:
    a: [2, 3]
    m: 3..7
    k: 2..5
  text: Find the value of $n$. $$<<a^2>>^<<m>> \times <<a^3>>^<<k>> = <<a>>^n$$
  answer: 2*m + 3*k
  before: $n =$
  wrong:
    - answer: m + k
      misconception: Adds the indices of different bases
  hint: Write each base as a power of $<<a>>$.
  solution: |
    $<<a^2>>^<<m>> = (<<a>>^2)^<<m>> = <<a>>^<<2*m>>$ and
    $<<a^3>>^<<k>> = (<<a>>^3)^<<k>> = <<a>>^<<3*k>>$. So $n = <<2*m>> + <<3*k>> = <<2*m+3*k>>$.

- id: indices-zero-and-half
  title: The indices zero and one half
  skills: [negative_fractional_indices]
  difficulty: 1
  numbers:
    a: 4..12
    b: 3..9
  text: Work out $<<a^2>>^{\frac{1}{2}} + <<b>>^0$.
  answer: a + 1
  form: whole-number
  wrong:
    - answer: a
      misconception: Takes a power of zero as 0
    - answer: a^2/2 + 1
      misconception: Multiplies by the index
  hint: An index of one half stands for a root.
  solution: |
    $<<a^2>>^{\frac{1}{2}} = \sqrt{<<a^2>>} = <<a>>$. Any number but zero to the power $0$ is $1$.
    The total is $<<a+1>>$.

- id: indices-negative
  title: A negative index
  skills: [negative_fractional_indices]
  difficulty: 2
  numbers:
    a, n: [[2, 3], [2, 4], [3, 2], [3, 3], [4, 2], [5, 2], [5, 3], [7, 2]]
  text: Write $<<a>>^{-<<n>>}$ as a fraction, without an index.
  answer: 1/a^n
  form: fraction
  wrong:
    - answer: -a^n
      misconception: Thinks that a negative index makes the value negative
    - answer: -a*n
      misconception: Multiplies the base by the index
  hint: A negative index means a reciprocal.
  solution: $<<a>>^{-<<n>>} = \frac{1}{<<a>>^<<n>>} = \frac{1}{<<a^n>>}$.

- id: indices-root-then-power
  title: A fractional index
  skills: [negative_fractional_indices]
  difficulty: 3
  numbers:
    r, q, p: [[2, 3, 2], [3, 3, 2], [4, 3, 2], [5, 3, 2], [2, 4, 3], [3, 4, 3], [2, 5, 3], [10, 3, 2]]
  text: Work out $<<r^q>>^{\frac{<<p>>}{<<q>>}}$.
  answer: r^p
  form: whole-number
  wrong:
    - answer: r^q*p/q
      misconception: Multiplies the base by the index
    - answer: r
      misconception: Finds the root but not the power
  hint: The denominator gives a root and the numerator gives a power.
  solution: 'Take the root first: $\sqrt[<<q>>]{<<r^q>>} = <<r>>$. Then $<<r>>^<<p>> = <<r^p>>$.'

- id: indices-order-powers
  title: Ordering powers
  skills: [negative_fractional_indices]
  difficulty: 3
  numbers:
    a: [4, 9, 16, 25]
  text: Put these in order, starting with the smallest.
  order:
    - text: $<<a>>^{-1}$
      value: 1/a
    - text: $<<a>>^{-\frac{1}{2}}$
      value: 1/sqrt(a)
    - text: $<<a+3>>^0$
      value: 1
    - text: $<<a>>^{\frac{1}{2}}$
      value: sqrt(a)
    - text: $\left(\frac{1}{<<a>>}\right)^{-1}$
      value: a
  hint: Work out the value of each one. None of them is negative.
  solution: |
    $<<a>>^{-1} = <<1/a>>$, $<<a>>^{-\frac{1}{2}} = <<1/sqrt(a)>>$, $<<a+3>>^0 = 1$,
    $<<a>>^{\frac{1}{2}} = <<sqrt(a)>>$ and $\left(\frac{1}{<<a>>}\right)^{-1} = <<a>>$. That is
    their order.

- id: indices-negative-fraction
  title: A negative fractional index
  skills: [negative_fractional_indices]
  difficulty: 4
  numbers:
    a, b: [[2, 3], [2, 5], [3, 4], [3, 5], [4, 5]]
  text: |
    Work out $\left(\frac{<<a^3>>}{<<b^3>>}\right)^{-\frac{2}{3}}$. Give your answer as a
    fraction.
  answer: b^2/a^2
  form: fraction
  wrong:
    - answer: a^2/b^2
      misconception: Ignores the minus sign in the index
    - answer: -a^2/b^2
      misconception: Thinks that a negative index makes the value negative
  hint: 'There are three steps: a reciprocal, a root and a power.'
  solution: |
    The minus sign turns the fraction over: $\frac{<<b^3>>}{<<a^3>>}$. The cube root of that is
    $<<b/a>>$. Square it to get $<<b^2/a^2>>$.

- id: indices-solve-for-the-index
  title: An unknown fractional index
  skills: [negative_fractional_indices]
  difficulty: 5
  numbers:
    a, p, q: [[2, 2, 3], [2, 3, 2], [2, 3, 4], [2, 4, 3], [2, 2, 5], [3, 2, 3], [3, 3, 2], [5, 2, 3]]
  text: Find the value of $n$. $$<<a^p>>^n = \frac{1}{<<a^q>>}$$
  answer: -q/p
  before: $n =$
  wrong:
    - answer: q/p
      misconception: Forgets that a reciprocal needs a negative index
    - answer: -p/q
      misconception: Turns the fraction upside down
  hint: Write both sides as powers of the same prime.
  solution: |
    The left side is $(<<a>>^<<p>>)^n = <<a>>^{<<p>>n}$ and the right side is $<<a>>^{-<<q>>}$. So
    $<<p>>n = -<<q>>$, and $n = <<-q/p>>$.

- id: standard-form-to-large-number
  title: From standard form to a large number
  skills: [standard_form]
  difficulty: 1
  numbers:
    a: 1.1..9.9 step 0.1
    n: 3..5
  where: mod(10*a, 10) != 0
  text: Write $<<a>> \times 10^<<n>>$ as an ordinary number.
  answer: a*10^n
  form: whole-number
  wrong:
    - answer: a*10^(n + 1)
      misconception: Adds as many zeros as the index
  hint: The index tells you how many times to multiply by $10$.
  solution: '$10^<<n>> = <<10^n>>$, so move the digits $<<n>>$ columns to the left: $<<a*10^n>>$.'

- id: standard-form-write-large
  title: A large number in standard form
  skills: [standard_form]
  difficulty: 2
  numbers:
    a: 1.01..9.99 step 0.01
    n: 4..7
  where: mod(100*a, 10) != 0
  text: Write $<<a*10^n>>$ in standard form.
  answer: a*10^n
  form: standard-form
  wrong:
    - answer: a*10^(n - 2)
      misconception: Counts the zeros
    - answer: a*10^(n + 1)
      misconception: Counts all the digits
  hint: The first number must be at least $1$ and less than $10$.
  solution: |
    The first number is $<<a>>$. It must be multiplied by $10$ a total of $<<n>>$ times, so the
    answer is $<<a>> \times 10^<<n>>$.

- id: standard-form-write-small
  title: A small number in standard form
  skills: [standard_form]
  difficulty: 3
  numbers:
    a: 1.1..9.9 step 0.1
    n: 4..6
  where: mod(10*a, 10) != 0
  text: A speck of dust is $<<a/10^n>>$ metres wide. Write this number in standard form.
  answer: a/10^n
  form: standard-form
  wrong:
    - answer: a*10^n
      misconception: Uses a positive index for a small number
    - answer: a/10^(n - 1)
      misconception: Counts only the zeros after the point
  hint: Numbers between $0$ and $1$ have a negative index.
  solution: |
    The first number is $<<a>>$. It must be divided by $10$ a total of $<<n>>$ times, so the
    answer is $<<a>> \times 10^{-<<n>>}$.

- id: standard-form-to-small-number
  title: From standard form to a decimal
  skills: [standard_form]
  difficulty: 3
  numbers:
    a: 1..9
    b: 1..9
    n: 2..4
  text: Write $<<a>>.0<<b>> \times 10^{-<<n>>}$ as an ordinary number.
  answer: (a + b/100)/10^n
  form: decimal
  show: decimal
  wrong:
    - answer: (a + b/100)/10^(n + 1)
      misconception: Writes as many zeros after the point as the index
    - answer: -(a + b/100)*10^n
      misconception: Thinks that a negative index makes the number negative
  hint: A negative index tells you how many times to divide by $10$.
  solution: |
    Divide by $<<10^n>>$, which moves the digits $<<n>>$ columns to the right:
    $<<(a+b/100)/10^n:decimal>>$.

- id: standard-form-order
  title: Ordering powers of ten
  skills: [standard_form]
  difficulty: 4
  numbers:
    a: 1.2..3.9 step 0.3
    b: 5.1..9.6 step 0.5
    n: 2..3
  text: Put these numbers in order, starting with the smallest.
  order:
    - text: $<<b>> \times 10^{-<<n+1>>}$
      value: b/10^(n+1)
    - text: $<<a>> \times 10^{-<<n>>}$
      value: a/10^n
    - text: $<<4.5/10^n:decimal>>$
      value: 4.5/10^n
    - text: $<<10*b>> \times 10^{-<<n+1>>}$
      value: b/10^n
    - text: $<<a>> \times 10^{-<<n-1>>}$
      value: a/10^(n-1)
  hint: Write them all in standard form. Compare the indices first.
  solution: |
    As ordinary numbers, in order, they are $<<b/10^(n+1)>>$, $<<a/10^n>>$,
    $<<4.5/10^n:decimal>>$, $<<b/10^n>>$ and $<<a/10^(n-1)>>$.

- id: standard-form-adjust
  title: Correcting to standard form
  skills: [standard_form]
  difficulty: 5
  numbers:
    a: 112..989
    n: 5..9
  where: mod(a, 10) != 0
  text: Write $<<a>> \times 10^{-<<n>>}$ in standard form.
  answer: a/10^n
  form: standard-form
  wrong:
    - answer: a/10^(n + 4)
      misconception: Adjusts the index the wrong way
  hint: Write the first number in standard form, then combine the powers of $10$.
  solution: |
    $<<a>> = <<a/100:decimal>> \times 10^2$. The first number becomes $100$ times smaller, so the
    index goes up by $2$: $<<a/100:decimal>> \times 10^{<<2-n>>}$.

- id: standard-form-multiply
  title: Multiplying in standard form
  skills: [standard_form_calculations]
  difficulty: 1
  numbers:
    a, b: [[2, 3], [2, 4], [3, 3], [4, 2], [3, 2]]
    m: 3..7
    n: 3..6
  text: |
    Work out $(<<a>> \times 10^<<m>>) \times (<<b>> \times 10^<<n>>)$. Give your answer in
    standard form.
  answer: a*b*10^(m + n)
  form: standard-form
  wrong:
    - answer: a*b*10^(m*n)
      misconception: Multiplies the indices
  hint: Multiply the first numbers, then multiply the powers of $10$.
  solution: |
    $<<a>> \times <<b>> = <<a*b>>$. Add the indices: $<<m>> + <<n>> = <<m+n>>$. The answer is
    $<<a*b>> \times 10^<<m+n>>$.

- id: standard-form-total-mass
  title: The mass of many seeds
  skills: [standard_form_calculations]
  difficulty: 2
  numbers:
    a: 3..9
    b: 4..9
    m: 3..4
    n: 6..8
  where: a*b != 20 and a*b != 30 and a*b != 40
  text: |
    One seed has a mass of $<<a>> \times 10^{-<<m>>}$ grams. What is the mass of
    $<<b>> \times 10^<<n>>$ of these seeds, in grams? Give your answer in standard form.
  answer: a*b*10^(n - m)
  form: standard-form
  wrong:
    - answer: a*b*10^(n + m)
      misconception: Ignores the minus sign in the index
    - answer: a*b*10^(n - m - 1)
      misconception: Does not adjust the index
  hint: Multiply, then check that the first number is less than $10$.
  solution: |
    $<<a>> \times <<b>> = <<a*b>>$ and $10^{-<<m>>} \times 10^<<n>> = 10^<<n-m>>$. In standard
    form, $<<a*b>> \times 10^<<n-m>>$ is $<<a*b/10:decimal>> \times 10^<<n-m+1>>$.

- id: standard-form-divide
  title: Dividing in standard form
  skills: [standard_form_calculations]
  difficulty: 3
  numbers:
    b: 4..9
    k: 3..8
    m: 4..8
    n: 2..4
  where: mod(b*k, 10) != 0
  text: |
    Work out $(<<b*k/10:decimal>> \times 10^<<m>>) \div (<<b>> \times 10^{-<<n>>})$. Give your
    answer in standard form.
  answer: k*10^(m + n - 1)
  form: standard-form
  wrong:
    - answer: k*10^(m - n - 1)
      misconception: Ignores the minus sign when subtracting the indices
    - answer: k*10^(m + n + 1)
      misconception: Adjusts the index the wrong way
  hint: Divide the first numbers and subtract the indices. Take care with the negative one.
  solution: |
    $<<b*k/10:decimal>> \div <<b>> = <<k/10:decimal>>$, and the index is
    $<<m>> - <<-n:bracket>> = <<m+n>>$. In standard form, $<<k/10:decimal>> \times 10^<<m+n>>$ is
    $<<k>> \times 10^<<m+n-1>>$.

- id: standard-form-add
  title: Adding in standard form
  skills: [standard_form_calculations]
  difficulty: 3
  numbers:
    a: 1.2..8.7 step 0.5
    b: 2..9
    n: 4..7
  text: |
    Work out $(<<a>> \times 10^<<n>>) + (<<b>> \times 10^<<n-1>>)$. Give your answer in standard
    form.
  answer: (a + b/10)*10^n
  form: standard-form
  wrong:
    - answer: (a + b)*10^(2*n - 1)
      misconception: Adds the first numbers and the indices
    - answer: (a + b)*10^n
      misconception: Adds without matching the powers of ten
  hint: Rewrite one number so that both have the same power of $10$.
  solution: |
    $<<b>> \times 10^<<n-1>> = <<b/10:decimal>> \times 10^<<n>>$. Now add:
    $<<a>> + <<b/10:decimal>> = <<a+b/10>>$. The answer is $<<a+b/10>> \times 10^<<n>>$.

- id: standard-form-how-many-times
  title: Comparing two masses
  skills: [standard_form_calculations]
  difficulty: 4
  numbers:
    a: 1.13..3.97 step 0.02
    b: 4.13..9.87 step 0.02
    m: 26..27
    n: 22..23
  calculator: yes
  text: |
    A planet has a mass of $<<a>> \times 10^<<m>>$ kg. Its moon has a mass of
    $<<b>> \times 10^<<n>>$ kg. How many times as heavy as its moon is the planet? Give your
    answer in standard form, to 3 significant figures.
  answer: a/b*10^(m - n)
  form: standard-form
  significant_figures: 3
  wrong:
    - answer: b/a*10^(n - m)
      misconception: Divides the wrong way round
  hint: '"How many times" calls for a division. Put brackets round each number.'
  solution: |
    Divide the planet's mass by the moon's.
    $<<a>> \div <<b>> \approx <<round(10000*a/b)/10000:decimal>>$ and
    $10^<<m>> \div 10^<<n>> = 10^<<m-n>>$. In standard form, to 3 significant figures, the result
    is $<<round(1000*a/b)/100:money>> \times 10^<<m-n-1>>$.

- id: standard-form-square-root
  title: A square root in standard form
  skills: [standard_form_calculations]
  difficulty: 5
  numbers:
    a: 4..9
    n: 3..6
  text: |
    A square cell on a microchip has an area of $<<a^2/10:decimal>> \times 10^{-<<2*n-1>>}$ square
    metres. How long is one side, in metres? Give your answer in standard form.
  answer: a/10^n
  form: standard-form
  show: decimal
  wrong:
    - answer: a/10^(2*n)
      misconception: Does not halve the index
  hint: Rewrite the area so that its index is even.
  solution: |
    The area is $<<a^2>> \times 10^{-<<2*n>>}$. The side is its square root.
    $\sqrt{<<a^2>>} = <<a>>$, and the index is halved, so the side is $<<a>> \times 10^{-<<n>>}$
    metres.

- id: surds-multiply
  title: Multiplying two surds
  skills: [surds]
  difficulty: 1
  numbers:
    a: [2, 3, 5]
    k: 2..5
  where: k^2*a < 80
  text: Work out $\sqrt{<<a>>} \times \sqrt{<<a*k^2>>}$. Give your answer as a whole number.
  answer: a*k
  form: whole-number
  wrong:
    - answer: a^2*k^2
      misconception: Forgets the square root
  hint: Combine them under one square root.
  solution: $\sqrt{<<a>>} \times \sqrt{<<a*k^2>>} = \sqrt{<<a^2*k^2>>} = <<a*k>>$.

- id: surds-simplify
  title: Simplifying a surd
  skills: [surds]
  difficulty: 2
  numbers:
    a: [2, 3, 5, 7]
    k: 2..6
  text: Simplify $\sqrt{<<a*k^2>>}$ fully.
  answer: k*sqrt(a)
  form: simplified
  wrong:
    - answer: k^2*sqrt(a)
      misconception: Takes out the square factor without its root
  hint: Look for the largest square number that is a factor.
  solution: |
    $<<a*k^2>> = <<k^2>> \times <<a>>$, so
    $\sqrt{<<a*k^2>>} = \sqrt{<<k^2>>} \times \sqrt{<<a>>} = <<k>>\sqrt{<<a>>}$.

- id: surds-add
  title: Adding surds
  skills: [surds]
  difficulty: 3
  numbers:
    a: [2, 3, 5]
    j: 2..3
    k: j+1..5
  text: |
    Write $\sqrt{<<a*j^2>>} + \sqrt{<<a*k^2>>}$ in the form $k\sqrt{<<a>>}$. What is the value of
    $k$?
  answer: j + k
  before: $k =$
  wrong:
    - answer: j^2 + k^2
      misconception: Takes out the square factors without their roots
    - answer: j*k
      misconception: Multiplies the coefficients
  hint: Simplify each surd first.
  solution: |
    $\sqrt{<<a*j^2>>} = <<j>>\sqrt{<<a>>}$ and $\sqrt{<<a*k^2>>} = <<k>>\sqrt{<<a>>}$. They are
    like terms, and add up to $<<j+k>>\sqrt{<<a>>}$.

- id: surds-rationalise
  title: Rationalising a denominator
  skills: [surds]
  difficulty: 3
  numbers:
    a: [2, 3, 5, 7]
    k: 2..6
  text: Rationalise the denominator of $\frac{<<a*k>>}{\sqrt{<<a>>}}$, and simplify your answer.
  answer: k*sqrt(a)
  form: [rationalised, simplified]
  wrong:
    - answer: a*k*sqrt(a)
      misconception: Multiplies only the numerator
    - answer: k
      misconception: Multiplies only the denominator
  hint: Multiply the top and the bottom by the same surd.
  solution: |
    Multiply the top and the bottom by $\sqrt{<<a>>}$ to get $\frac{<<a*k>>\sqrt{<<a>>}}{<<a>>}$.
    This cancels to $<<k>>\sqrt{<<a>>}$.

- id: surds-area-of-a-square
  title: Squaring a bracket with a surd
  skills: [surds]
  difficulty: 4
  numbers:
    a: [2, 3, 5, 7]
    k: 2..6
  text: |
    A square has sides of length $(<<k>> + \sqrt{<<a>>})$ cm. Find its area in square centimetres,
    in the form $a + b\sqrt{<<a>>}$.
  answer: k^2 + a + 2*k*sqrt(a)
  form: [expanded, simplified]
  wrong:
    - answer: k^2 + a
      misconception: Squares each term separately
    - answer: k^2 + a + k*sqrt(a)
      misconception: Includes only one of the two middle terms
  hint: Write the bracket twice, and multiply every term by every term.
  solution: |
    $(<<k>> + \sqrt{<<a>>})^2 = <<k^2>> + <<k>>\sqrt{<<a>>} + <<k>>\sqrt{<<a>>} + <<a>>$. Collect
    like terms to get $<<k^2+a>> + <<2*k>>\sqrt{<<a>>}$.

- id: surds-conjugate
  title: Rationalising a denominator with two terms
  skills: [surds]
  difficulty: 5
  numbers:
    k, a: [[2, 2], [3, 2], [3, 5], [3, 7], [3, 3], [4, 11], [4, 13]]
    m: 2..4
    d: k^2 - a
  text: |
    Rationalise the denominator of $\frac{<<m*d>>}{<<k>> - \sqrt{<<a>>}}$, and simplify your
    answer.
  answer: m*k + m*sqrt(a)
  form: [rationalised, simplified]
  wrong:
    - answer: m*k - m*sqrt(a)
      misconception: Does not change the sign in the numerator
  hint: Multiply the top and the bottom by the denominator with its middle sign changed.
  solution: |
    Multiply the top and the bottom by $<<k>> + \sqrt{<<a>>}$. The bottom becomes
    $<<k^2>> - <<a>> = <<d>>$. Then
    $\frac{<<m*d>>(<<k>> + \sqrt{<<a>>})}{<<d>>} = <<m*k>> + <<m>>\sqrt{<<a>>}$.
