- id: simple-logarithm
  hint: A logarithm is the power to which the base is raised.
  skills: [explog]
  difficulty: 1
  numbers:
    b, n: [[2, 3], [2, 5], [3, 3], [3, 4], [5, 2], [5, 3], [4, 3], [10, 3]]
  text: Find $\log_{<<b>>} <<b^n>>$.
  answer: n
  wrong:
    - answer: b^(n-1)
      misconception: Divides by the base instead of finding the exponent
  solution: A logarithm is an exponent. $<<b>>^{<<n>>} = <<b^n>>$, so the answer is $<<n>>$.

- id: zero-and-negative-exponents
  skills: [explog]
  difficulty: 2
  numbers:
    b: 2..5
    a: [3, 7, 11]
  where: a != b
  text: Let $f(x) = <<a>> \cdot <<b>>^x$.
  parts:
    - text: Find $f(0)$.
      answer: a
      points: 2
      wrong:
        - answer: 0
          misconception: Takes a power with exponent 0 to be 0
        - answer: 1
          misconception: Multiplies before raising to the power
    - text: Find $f(-2)$.
      answer: a/b^2
      points: 2
      wrong:
        - answer: -a*b^2
          misconception: Makes a power negative for a negative exponent
        - answer: 1/(a*b)^2
          misconception: Multiplies before raising to the power
  solution: |
    $<<b>>^0 = 1$, so $f(0) = <<a>>$. A negative exponent gives a reciprocal:
    $<<b>>^{-2} = <<1/b^2>>$, so $f(-2) = <<a/b^2>>$.

- id: logarithm-of-a-fraction
  hint: A logarithm is the power to which the base is raised.
  skills: [explog]
  difficulty: 3
  numbers:
    b, n: [[2, 3], [2, 4], [2, 5], [3, 2], [3, 3], [4, 2], [5, 2], [5, 3]]
  text: Find $\log_{<<b>>} \frac{1}{<<b^n>>}$.
  answer: -n
  wrong:
    - answer: 1/n
      misconception: Takes a reciprocal in the logarithm for a reciprocal in the number
    - answer: n
      misconception: Drops the minus of a negative exponent
  solution: $\frac{1}{<<b^n>>} = <<b>>^{<<-n>>}$, so the logarithm is $<<-n>>$.

- id: unknown-base
  hint: A logarithm is the power to which the base is raised.
  skills: [explog]
  difficulty: 3
  numbers:
    b: 2..6
    n: 2..3
  where: b != n
  text: Find the base $a$ for which $\log_a <<b^n>> = <<n>>$.
  answer: b
  before: $a =$
  wrong:
    - answer: b^n/n
      misconception: Divides by the exponent instead of taking a root
  solution: The equation says $a^{<<n>>} = <<b^n>>$. A base is positive, so $a = <<b>>$.

- id: same-base-equation
  hint: Write both sides as powers of the same base.
  skills: [explog]
  difficulty: 3
  numbers:
    b, n: [[2, 4], [2, 5], [2, 6], [3, 3], [3, 4], [5, 3]]
    a: 2..3
    c: 1..5
  where: c != n
  text: Solve $<<b>>^{<<a*x-c>>} = <<b^n>>$.
  answer: (n+c)/a
  before: $x =$
  points: 2
  wrong:
    - answer: (b^(n-1)+c)/a
      misconception: Divides by the base instead of finding the exponent
  solution: |
    $<<b^n>> = <<b>>^{<<n>>}$, so the exponents are equal: $<<a*x-c>> = <<n>>$. This gives
    $x = <<(n+c)/a>>$.

- id: two-bases-equation
  hint: Write both sides as powers of the same base.
  skills: [explog]
  difficulty: 4
  numbers:
    b, p, q: [[2, 2, 3], [3, 2, 3], [2, 3, 4], [2, 2, 5]]
    c: 1..4
  text: Solve $<<b^p>>^{x + <<c>>} = <<b^q>>^x$.
  answer: p*c/(q-p)
  before: $x =$
  wrong:
    - answer: c/(q-p)
      misconception: Multiplies only the first term in an exponent
  solution: |
    Write both sides as powers of $<<b>>$. Then $<<p>>(x + <<c>>) = <<q>>x$, so $x = <<p*c/(q-p)>>$.

- id: solve-with-a-calculator
  hint: Take logarithms of both sides.
  skills: [explog]
  difficulty: 3
  calculator: yes
  numbers:
    b: [3, 6, 7]
    c: [20, 50, 80, 100, 150]
  text: Solve $<<b>>^x = <<c>>$. Round to two decimal places.
  answer: ln(c)/ln(b)
  before: $x =$
  decimal_places: 2
  wrong:
    - answer: c/b
      misconception: Divides by the base instead of finding the exponent
    - answer: log(c/b)
      misconception: Turns a quotient of logarithms into the logarithm of a quotient
  solution: |
    Take logarithms: $x \log <<b>> = \log <<c>>$. So
    $x = \frac{\log <<c>>}{\log <<b>>} \approx <<round(ln(c)/ln(b), 2):decimal>>$.

- id: sum-of-logarithms
  hint: A sum of logarithms is the logarithm of a product.
  skills: [explog]
  difficulty: 3
  numbers:
    b, p, q, n: [[6, 4, 9, 2], [15, 3, 5, 1], [10, 4, 25, 2], [10, 8, 125, 3], [12, 9, 16, 2], [6, 8, 27, 3], [10, 40, 250, 4], [14, 2, 7, 1]]
  text: Find the value of $\log_{<<b>>} <<p>> + \log_{<<b>>} <<q>>$.
  answer: n
  wrong:
    - answer: ln(p+q)/ln(b)
      misconception: Turns a sum of logarithms into the logarithm of a sum
  solution: 'Adding logarithms multiplies the numbers: $\log_{<<b>>} <<p*q>> = <<n>>$.'

- id: logarithm-laws
  skills: [explog]
  difficulty: 3
  enemies: [sum-of-logarithms]
  numbers:
    n: 3..6
  text: Tick every statement that is true for all positive $p$ and $q$.
  kind: multiple
  choices:
    - text: $\log(p^{<<n>>}) = <<n>>\log p$
      right: yes
    - text: $\log\left(\frac{p}{q}\right) = \log p - \log q$
      right: yes
    - text: $\log(p + q) = \log p + \log q$
      misconception: Turns a sum of logarithms into the logarithm of a sum
    - text: $\log(<<n>>p) = <<n>>\log p$
      misconception: Takes a factor out of a logarithm
    - text: $\log(pq) = \log p \cdot \log q$
      misconception: Turns the logarithm of a product into a product
  solution: |
    A logarithm turns a power into a multiple, a quotient into a difference and a product into a
    sum. There is no law for the logarithm of a sum.

- problem: logarithmic-function
  numbers:
    b: 2..3
    h: -5..5 except 0
    n: 2..3
  where: b*n != b^n
  text: Let $f(x) = \log_{<<b>>}(<<x-h>>) - <<n>>$.
  items:
    - id: logarithmic-function-domain
      hint: Only positive numbers have a logarithm.
      skills: [properties, explog]
      difficulty: 3
      text: Find the largest possible domain of the function.
      kind: interval
      answer: (h, inf)
      letters: x
      points: 2
      wrong:
        - answer: '[h, inf)'
          misconception: Allows the logarithm of zero
          points: 1
        - answer: (0, inf)
          misconception: Requires x itself to be positive in a logarithm
      solution: Only a positive number has a logarithm, so $<<x-h>> > 0$ and $x > <<h>>$.
    - id: logarithmic-function-zero
      hint: A logarithm is the power to which the base is raised.
      skills: [explog]
      difficulty: 3
      text: Find the zero of the function.
      answer: b^n + h
      before: $x =$
      points: 2
      wrong:
        - answer: b*n + h
          misconception: Multiplies the base by the exponent
      solution: |
        $\log_{<<b>>}(<<x-h>>) = <<n>>$ means $<<x-h>> = <<b>>^{<<n>>} = <<b^n>>$. So
        $x = <<b^n+h>>$.

- id: logarithmic-equation-with-a-false-root
  hint: A sum of logarithms is the logarithm of a product.
  skills: [polynomial, explog]
  difficulty: 5
  numbers:
    b, n, p, q: [[2, 3, 4, 2], [2, 4, 8, 2], [3, 3, 9, 3], [6, 2, 9, 4], [2, 5, 8, 4], [6, 1, 3, 2]]
  text: Find all the solutions of $\log_{<<b>>} x + \log_{<<b>>}(x - <<p-q>>) = <<n>>$.
  kind: set
  answer: '{p}'
  letters: x
  points: 3
  wrong:
    - answer: '{p, -q}'
      misconception: Keeps a solution outside the domain
      points: 2
    - answer: '{(b^n + p - q)/2}'
      misconception: Turns a sum of logarithms into the logarithm of a sum
  solution: |
    $x(x - <<p-q>>) = <<b^n>>$ gives $x = <<p>>$ or $x = <<-q>>$. A negative number has no
    logarithm, so only $<<p>>$ is a solution.

- id: exponential-inequality
  hint: Write both sides as powers of the same base.
  skills: [explog]
  difficulty: 5
  numbers:
    b: 2..3
    n: 2..4
    c: 1..4
  text: Solve $\left(\frac{1}{<<b>>}\right)^{x - <<c>>} > <<b^n>>$.
  kind: interval
  answer: (-inf, c - n)
  letters: x
  wrong:
    - answer: (c - n, inf)
      misconception: Keeps the direction with a base below 1
    - answer: (c + n, inf)
      misconception: Drops the minus of a negative exponent
  solution: |
    The left side is $<<b>>^{<<c>> - x}$ and the right side is $<<b>>^{<<n>>}$. So
    $<<c>> - x > <<n>>$, which gives $x < <<c-n>>$.

- id: doubling-bacteria
  skills: [explog]
  difficulty: 3
  numbers:
    a: [30, 50, 70, 200]
    p: [3, 4, 5]
    k: 4..6
  text: A dish holds $<<a>>$ bacteria, and their number doubles every $<<p>>$ hours.
  parts:
    - text: How many are there after $<<3*p>>$ hours?
      answer: 8*a
      points: 2
      unit: bacteria
      wrong:
        - answer: 6*a
          misconception: Multiplies the base by the exponent
        - answer: 4*a
          misconception: Treats exponential growth as linear
    - text: After how many hours are there $<<a*2^k>>$ bacteria?
      answer: k*p
      points: 2
      unit: h
      wrong:
        - answer: k
          misconception: Counts the doublings instead of the time
          points: 1
  solution: |
    In $<<3*p>>$ hours they double three times, to $<<a>> \times 2^3 = <<8*a>>$. Since
    $<<a*2^k>> = <<a>> \times 2^{<<k>>}$, that takes $<<k>>$ doublings, or $<<k*p>>$ hours.

- id: losing-value
  skills: [explog]
  difficulty: 3
  numbers:
    a: [400, 600, 800, 900]
    p: [10, 15, 20, 25, 30]
  text: |
    A phone is worth $<<a>>$ euros. Each year it loses $<<p>>$ per cent of the value that it had at
    the start of that year. Write a formula for its value in euros after $t$ years. Write the yearly
    factor as a single number.
  kind: expression
  answer: a*(1 - p/100)^t
  before: $V =$
  show: decimal
  wrong:
    - answer: a*(p/100)^t
      misconception: Uses the loss as the factor
    - answer: a - a*p*t/100
      misconception: Treats exponential growth as linear
  solution: |
    Each year the value is multiplied by $1 - <<p/100:decimal>> = <<1-p/100:decimal>>$. After $t$
    years it is $<<a>> \cdot <<1-p/100:decimal>>^t$.

- id: which-exponentials-decrease
  skills: [properties, explog]
  difficulty: 3
  numbers:
    a: 2..5
    p: [0.4, 0.6, 0.8]
  text: Tick every function that is decreasing.
  kind: multiple
  choices:
    - text: $y = <<p>>^x$
      right: yes
    - text: $y = <<a>>^{-x}$
      right: yes
    - text: $y = \left(\frac{<<a+1>>}{<<a>>}\right)^x$
      misconception: Takes every fraction as a base below 1
    - text: $y = <<a>>^x - 9$
      misconception: Confuses negative with decreasing
    - text: $y = \log_{<<a>>} x$
      misconception: Confuses growing slowly with decreasing
  solution: |
    An exponential function decreases when its base is between $0$ and $1$. That is so for $<<p>>^x$
    and for $<<a>>^{-x} = \left(\frac{1}{<<a>>}\right)^x$. The other three increase.

- id: plot-an-exponential
  skills: [explog]
  difficulty: 3
  numbers:
    h: -2..2 except 0
    k: -4..-1
  text: Place any three grid points that lie on the graph of $y = 2^{<<x-h>>} + <<k>>$.
  kind: draw-points
  answer: 2^(x-h) + k
  handles: 3
  points: 2
  solution: |
    Choose $x$ so that the exponent is $0$, $1$ and $2$. This gives $(<<h>>, <<1+k>>)$,
    $(<<h+1>>, <<2+k>>)$ and $(<<h+2>>, <<4+k>>)$.

- id: exponential-from-its-graph
  skills: [graphs, explog]
  difficulty: 4
  numbers:
    a, b: [[1, 3], [4, 2], [3, 2], [2, 3], [4, 1/2], [6, 1/2], [6, 1/3]]
  text: The graph shows a function of the form $y = c \cdot a^x$.
  plot:
    curves:
      - a*b^x
    x: -4..4
    y: -1..9
    dots:
      - (0, a)
      - (1, a*b)
    description: An exponential curve through two marked grid points.
  parts:
    - text: Find $c$.
      answer: a
      before: $c =$
      points: 2
    - text: Find $a$.
      answer: b
      before: $a =$
      points: 2
      wrong:
        - answer: a*b - a
          misconception: Treats exponential growth as linear
  solution: |
    At $x = 0$ the value is $c$, so $c = <<a>>$. One step to the right multiplies the value by $a$,
    so $a = \frac{<<a*b>>}{<<a>>} = <<b>>$.

- id: logarithm-from-its-graph
  skills: [graphs, explog]
  difficulty: 4
  numbers:
    b: 2..3
    h: 1..3
  text: Which formula belongs to the graph?
  plot:
    curves:
      - ln(x+h)/ln(b)
      - x: -h
        dashed: yes
    x: -5..7
    y: -4..4
    description: A rising curve and a dashed line.
  choices:
    - text: $y = \log_{<<b>>}(x + <<h>>)$
      right: yes
    - text: $y = \log_{<<b>>}(x - <<h>>)$
      misconception: Shifts the wrong way along the x-axis
    - text: $y = \log_{<<b>>}(x) + <<h>>$
      misconception: Swaps the horizontal and the vertical shift
    - text: $y = <<b>>^x - <<h>>$
      misconception: Confuses a logarithm with its inverse
  solution: |
    The curve has the shape of a logarithm, and its asymptote has moved from $x = 0$ to
    $x = <<-h>>$. So $y = \log_{<<b>>}(x + <<h>>)$.

- id: inverse-of-an-exponential
  hint: An inverse swaps $x$ and $y$.
  skills: [properties, explog]
  difficulty: 5
  numbers:
    a: 2..5
    k: 1..7
  text: Find the inverse of the function $f(x) = e^{<<a>>x} + <<k>>$.
  kind: expression
  answer: ln(x - k)/a
  before: $f^{-1}(x) =$
  wrong:
    - answer: (ln(x) - k)/a
      misconception: Undoes the operations in the wrong order
    - answer: 1/(e^(a*x) + k)
      misconception: Takes the reciprocal for the inverse
  solution: |
    From $y = e^{<<a>>x} + <<k>>$ we get $<<a>>x = \ln(y - <<k>>)$. Divide by $<<a>>$ and swap the
    letters: $f^{-1}(x) = \frac{\ln(x - <<k>>)}{<<a>>}$.
