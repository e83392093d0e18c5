- id: degrees-to-radians
  hint: Half a turn is $180^\circ$, or $\pi$ radians.
  skills: [trig]
  difficulty: 2
  numbers:
    d: [120, 135, 150, 210, 225, 240, 300, 315]
  text: Write $<<d>>^\circ$ in radians, as an exact multiple of $\pi$.
  answer: d*pi/180
  wrong:
    - answer: d*pi/360
      misconception: Takes a full turn as π
  solution: $180^\circ$ is $\pi$, so $<<d>>^\circ = \frac{<<d>>}{180}\pi = <<d*pi/180>>$.

- id: radians-to-degrees
  hint: Half a turn is $180^\circ$, or $\pi$ radians.
  skills: [trig]
  difficulty: 1
  numbers:
    q: [3, 4, 5, 6, 9, 10]
  text: How many degrees is an angle of $\frac{\pi}{<<q>>}$ radians?
  answer: 180/q
  unit: °
  wrong:
    - answer: 360/q
      misconception: Takes a full turn as π
  solution: $\pi$ radians is $180^\circ$, and $180 \div <<q>> = <<180/q>>$.

- id: values-at-quarter-turns
  hint: 'Sketch the unit circle: the cosine goes across and the sine goes up.'
  skills: [trig]
  difficulty: 2
  numbers:
    a: 2..6
    b: 2..6
  where: a != b
  text: Find the value of $<<a>>\sin\frac{\pi}{2} + <<b>>\cos\pi$.
  answer: a - b
  wrong:
    - answer: a + b
      misconception: Gets the sign in a quadrant wrong
    - answer: 0
      misconception: Swaps sine and cosine
  solution: |
    On the unit circle, $\sin\frac{\pi}{2} = 1$ and $\cos\pi = -1$. So the value is
    $<<a>> - <<b>> = <<a-b>>$.

- id: exact-sine-and-cosine
  hint: 'Sketch the unit circle: the cosine goes across and the sine goes up.'
  skills: [trig]
  difficulty: 3
  numbers:
    d, j, s, c: [[120, 60, sqrt(3)/2, -1/2], [150, 30, 1/2, -sqrt(3)/2], [210, 30, -1/2, -sqrt(3)/2], [240, 60, -sqrt(3)/2, -1/2], [300, 60, -sqrt(3)/2, 1/2], [330, 30, -1/2, sqrt(3)/2]]
  text: Find the exact values.
  parts:
    - text: $\sin <<d>>^\circ$
      answer: s
      points: 2
      form: simplified
      wrong:
        - answer: -s
          misconception: Gets the sign in a quadrant wrong
          points: 1
        - answer: c
          misconception: Swaps sine and cosine
    - text: $\cos <<d>>^\circ$
      answer: c
      points: 2
      form: simplified
      wrong:
        - answer: -c
          misconception: Gets the sign in a quadrant wrong
          points: 1
        - answer: s
          misconception: Swaps sine and cosine
  solution: |
    On the unit circle, the arm at $<<d>>^\circ$ makes $<<j>>^\circ$ with the $x$-axis and ends at
    $\left(<<c>>, <<s>>\right)$. The cosine is the first coordinate and the sine is the second.

- id: exact-tangent
  hint: 'Sketch the unit circle: the cosine goes across and the sine goes up.'
  skills: [trig]
  difficulty: 4
  numbers:
    p, q, v: [[2, 3, -sqrt(3)], [4, 3, sqrt(3)], [5, 3, -sqrt(3)], [5, 6, -sqrt(3)/3], [7, 6, sqrt(3)/3], [11, 6, -sqrt(3)/3]]
  text: Find the exact value of $\tan\frac{<<p>>\pi}{<<q>>}$.
  answer: v
  form: simplified
  wrong:
    - answer: -v
      misconception: Gets the sign in a quadrant wrong
    - answer: 1/v
      misconception: Divides the cosine by the sine
  solution: |
    The tangent has the period $\pi$, so this equals
    $\tan\left(<<(p - q*round(p/q))*pi/q>>\right) = <<v>>$.

- id: quadrant-from-signs
  hint: 'Sketch the unit circle: the cosine goes across and the sine goes up.'
  skills: [trig]
  difficulty: 3
  numbers:
    s, sine: [[1, word positive], [-1, word negative]]
    c, tangent: [[1, word positive], [-1, word negative]]
  where: s < 0 or c < 0
  text: |
    An angle between $0^\circ$ and $360^\circ$ has a <<sine>> sine and a <<tangent>> tangent. Where
    does it lie?
  shuffle: no
  choices:
    - Between 0° and 90°
    - text: Between 90° and 180°
      right: s > 0 and c < 0
    - text: Between 180° and 270°
      right: s < 0 and c > 0
    - text: Between 270° and 360°
      right: s < 0 and c < 0
  solution: |
    The sine is positive from $0^\circ$ to $180^\circ$. The tangent is positive from $0^\circ$ to
    $90^\circ$ and from $180^\circ$ to $270^\circ$. Only one quarter has a <<sine>> sine and a
    <<tangent>> tangent.

- problem: wave-by-formula
  numbers:
    a: 2..5
    b: [2, 3, 4, 6]
    k: -3..4 except 0
  where: a != b
  text: Let $f(x) = <<a>>\sin(<<b>>x) + <<k>>$, with $x$ in radians.
  items:
    - id: wave-by-formula-period
      title: Period from a formula
      skills: [trig]
      difficulty: 3
      text: Find the smallest positive period of the function.
      answer: 2*pi/b
      points: 2
      wrong:
        - answer: 2*pi*b
          misconception: Multiplies the period by the coefficient of x
        - answer: 2*pi
          misconception: Overlooks the coefficient of x
      solution: |
        The sine repeats when $<<b>>x$ grows by $2\pi$, so the period is
        $2\pi \div <<b>> = <<2*pi/b>>$.
    - id: wave-by-formula-greatest
      title: Greatest value of a wave
      hint: Sine and cosine stay between $-1$ and $1$.
      skills: [trig]
      difficulty: 3
      text: Find the greatest value of the function.
      answer: a + k
      points: 2
      wrong:
        - answer: a
          misconception: Overlooks a vertical shift
        - answer: a*b + k
          misconception: Takes the coefficient of x as a stretch upwards
      solution: The sine is at most $1$, so the greatest value is $<<a>> + <<k>> = <<a+k>>$.

- id: solve-a-sine-equation
  hint: 'Sketch the unit circle: the cosine goes across and the sine goes up.'
  skills: [trig]
  difficulty: 3
  numbers:
    v, p, q: [[1, 1/6, 5/6], [-1, 7/6, 11/6], [sqrt(2), 1/4, 3/4], [sqrt(3), 1/3, 2/3], [-sqrt(2), 5/4, 7/4]]
  text: Solve $2\sin x = <<v>>$ for $0 \le x < 2\pi$. Give exact values in radians.
  kind: set
  answer: '{p*pi, q*pi}'
  letters: x
  points: 4
  wrong:
    - answer: '{p*pi}'
      misconception: Finds only one of two solutions
      points: 2
    - answer: '{q*pi}'
      misconception: Finds only one of two solutions
      points: 2
  solution: |
    $\sin x = <<v/2>>$. Two points of the unit circle have that height, at $x = <<p*pi>>$ and
    $x = <<q*pi>>$.

- id: zeros-of-a-faster-cosine
  skills: [trig]
  difficulty: 5
  numbers:
    b: 2..6
  text: |
    Find all the zeros of $f(x) = \cos(<<b>>x)$ for $0 \le x \le <<3*pi/b>>$. Give exact values in
    radians.
  kind: set
  answer: '{pi/(2*b), 3*pi/(2*b), 5*pi/(2*b)}'
  letters: x
  wrong:
    - answer: '{pi/(2*b), 3*pi/(2*b)}'
      misconception: Stops after one turn of the circle
  solution: |
    Here $<<b>>x$ runs from $0$ to $3\pi$, where the cosine is zero at $\frac{\pi}{2}$,
    $\frac{3\pi}{2}$ and $\frac{5\pi}{2}$. Divide by $<<b>>$ to get $<<pi/(2*b)>>$, $<<3*pi/(2*b)>>$
    and $<<5*pi/(2*b)>>$.

- id: cosine-from-sine
  hint: Use $\sin^2 x + \cos^2 x = 1$.
  skills: [trig]
  difficulty: 4
  numbers:
    a, b, c: [[3, 4, 5], [4, 3, 5], [5, 12, 13], [12, 5, 13], [8, 15, 17]]
  text: An angle has $\sin x = <<a/c>>$ and $\frac{\pi}{2} < x < \pi$.
  parts:
    - text: Find $\cos x$.
      answer: -b/c
      points: 2
      wrong:
        - answer: b/c
          misconception: Gets the sign in a quadrant wrong
          points: 1
        - answer: 1 - a/c
          misconception: Leaves the squares out of the Pythagorean identity
    - text: Find $\tan x$.
      answer: -a/b
      points: 2
      wrong:
        - answer: a/b
          misconception: Gets the sign in a quadrant wrong
          points: 1
        - answer: -b/a
          misconception: Divides the cosine by the sine
  solution: |
    $\cos^2 x = 1 - <<a^2/c^2>> = <<b^2/c^2>>$. The cosine is negative in this quadrant, so it is
    $<<-b/c>>$. The tangent is the sine over the cosine, $<<-a/b>>$.

- id: simplify-with-an-identity
  hint: Use $\sin^2 x + \cos^2 x = 1$.
  skills: [trig]
  difficulty: 4
  numbers:
    a: 2..7
  text: Simplify $\frac{<<a>> - <<a>>\cos^2 x}{\sin x}$.
  kind: expression
  answer: a*sin(x)
  form: simplified
  wrong:
    - answer: a*sin(x)^2
      misconception: Forgets to divide
  solution: |
    $1 - \cos^2 x = \sin^2 x$, so the fraction is $\frac{<<a>>\sin^2 x}{\sin x} = <<a>>\sin x$.

- id: same-sine
  hint: 'Sketch the unit circle: the cosine goes across and the sine goes up.'
  skills: [trig]
  difficulty: 3
  numbers:
    d: [20, 25, 35, 40, 50, 65, 70]
  text: Tick every value that equals $\sin <<d>>^\circ$.
  kind: multiple
  form: simplified
  choices:
    - text: $\sin <<180-d>>^\circ$
      right: yes
    - text: $\sin <<360+d>>^\circ$
      right: yes
    - text: $\cos <<90-d>>^\circ$
      right: yes
    - text: $\sin <<180+d>>^\circ$
      misconception: Gives the sine the period of the tangent
    - text: $\sin <<360-d>>^\circ$
      misconception: Uses the symmetry of the cosine for the sine
  solution: |
    The sine is the height on the unit circle. It is the same after a full turn, at
    $<<360+d>>^\circ$, and in the mirror image across the $y$-axis, at $<<180-d>>^\circ$. It also
    equals the cosine of the complementary angle, $<<90-d>>^\circ$.

- id: side-of-a-right-triangle
  hint: Sketch the triangle. Which ratio links the opposite side and the hypotenuse?
  skills: [trig]
  difficulty: 2
  calculator: yes
  numbers:
    d: [25, 35, 40, 55, 65, 70]
    c: 4..9
  text: |
    A ladder $<<c>>$ m long leans against a vertical wall and makes an angle of $<<d>>^\circ$ with
    the level ground. How high up the wall does it reach? Round to one decimal place.
  answer: c*sin(d*pi/180)
  unit: m
  decimal_places: 1
  wrong:
    - answer: c*cos(d*pi/180)
      misconception: Swaps sine and cosine
    - answer: c*sin(d)
      misconception: Has the calculator set to radians
  solution: |
    The height is opposite the angle and the ladder is the hypotenuse. So it is
    $<<c>>\sin <<d>>^\circ \approx <<round(c*sin(d*pi/180), 1):decimal>>$ m.

- id: mark-peak-and-trough
  hint: Sine and cosine stay between $-1$ and $1$.
  skills: [trig]
  difficulty: 3
  numbers:
    a: 2..3
    k: -1..1 except 0
    s: [1, -1]
  text: |
    Let $f(x) = <<s*a>>\sin x + <<k>>$, for $0 \le x \le 2\pi$. Place the highest point and the
    lowest point of its graph.
  kind: draw-points
  answer: (pi/2, k + s*a); (3*pi/2, k - s*a)
  points: 2
  axes:
    x: 0..2*pi step pi/4
    y: -5..5
  wrong:
    - answer: (pi/2, s*a); (3*pi/2, -s*a)
      misconception: Overlooks a vertical shift
  solution: |
    The sine is $1$ at $\frac{\pi}{2}$ and $-1$ at $\frac{3\pi}{2}$. The values there are
    $<<k+s*a>>$ and $<<k-s*a>>$.

- problem: wave-by-graph
  numbers:
    a: 2..3
    b: [1/2, 2]
    k: -1..1 except 0
  text: The graph shows a wave.
  plot:
    curves:
      - a*cos(b*x) + k
    x: -pi..5*pi step pi/2
    y: -5..5
    description: A wave, with the x-axis marked in multiples of pi.
  items:
    - id: wave-by-graph-amplitude
      title: Amplitude from a graph
      skills: [graphs, trig]
      difficulty: 2
      text: Find its amplitude.
      answer: a
      points: 2
      wrong:
        - answer: 2*a
          misconception: Takes the whole height as the amplitude
        - answer: a + k
          misconception: Overlooks a vertical shift
      solution: |
        The wave runs between $<<k-a>>$ and $<<k+a>>$. The amplitude is half of that distance,
        $<<a>>$.
    - id: wave-by-graph-period
      title: Period from a graph
      skills: [graphs, trig]
      difficulty: 3
      text: Find its smallest positive period.
      answer: 2*pi/b
      points: 2
      wrong:
        - answer: pi/b
          misconception: Measures from a peak to a trough
      solution: There is a peak at $0$ and the next is at $<<2*pi/b>>$, so that is the period.

- id: wave-formula-from-graph
  skills: [graphs, trig]
  difficulty: 4
  numbers:
    a: 2..4
    s: [1, -1]
  text: Which formula belongs to the graph?
  plot:
    curves:
      - s*a*sin(2*x)
    x: -pi..2*pi step pi/4
    y: -5..5
    description: A wave, with the x-axis marked in multiples of pi.
  choices:
    - text: $y = <<s*a>>\sin(2x)$
      right: yes
    - text: $y = <<s*a>>\sin\left(\frac{x}{2}\right)$
      misconception: Multiplies the period by the coefficient of x
    - text: $y = <<s*a>>\cos(2x)$
      misconception: Swaps sine and cosine
    - text: $y = <<-s*a>>\sin(2x)$
      misconception: Gets the reflection wrong
  solution: |
    The wave passes through the origin, so it is a sine. Its period is $\pi$, so the input is $2x$.
    At $\frac{\pi}{4}$ its value is $<<s*a>>$.

- id: range-of-a-squared-cosine
  hint: Sine and cosine stay between $-1$ and $1$.
  skills: [properties, trig]
  difficulty: 5
  numbers:
    a: 2..5
    k: 1..8
  where: a != k
  text: Find the range (the set of all values) of $f(x) = <<k>> - <<a>>\cos^2 x$.
  kind: interval
  answer: '[k - a, k]'
  letters: y, x
  wrong:
    - answer: '[k - a, k + a]'
      misconception: Lets a square be negative
  solution: |
    $\cos^2 x$ takes every value from $0$ to $1$. So the function takes every value from $<<k-a>>$
    to $<<k>>$.

- id: big-wheel
  skills: [values, trig]
  difficulty: 4
  numbers:
    a: [10, 16, 20, 24]
    b: 2..4
    p, k: [[6, 2], [6, 4], [6, 8], [9, 3], [9, 6], [9, 12]]
  text: |
    After $t$ minutes on a big wheel, a rider's height in metres is
    $f(t) = <<a+b>> - <<a>>\cos\left(\frac{\pi t}{<<p>>}\right)$. The angle is in radians. Find the
    height after $<<k>>$ minutes.
  answer: a + b - a*cos(pi*k/p)
  unit: m
  wrong:
    - answer: a + b + a*cos(pi*k/p)
      misconception: Gets the sign in a quadrant wrong
  solution: |
    The angle is $<<pi*k/p>>$, and its cosine is $<<cos(pi*k/p)>>$. So the height is
    $<<a+b>> - <<a>> \times <<cos(pi*k/p)>> = <<a+b-a*cos(pi*k/p)>>$ m.
