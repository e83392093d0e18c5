format: 3
id: course
title: Maths course, ages 11 to 16
description: Number, ratio and proportion, algebra, geometry and measures, probability and statistics, for Years 7 to 11.
labels: Items, skills, levels, prerequisites and difficulties are model-labelled, and not calibrated on students.
skills:
  - id: place_value
    name: Place value
    keywords: [Number, Ordering numbers]
    strand: Number
    level: 7
    statement: I can use place value to read, order and scale whole numbers and decimals.
    references: [GCSE N1, GCSE N2]
    explanation: |
      Each column is worth ten times the column on its right. Multiplying by $10$ moves every
      digit one column to the left, and dividing moves it one to the right.

      Example: in $4.07$ the $7$ is worth seven hundredths. $4.07 \times 100 = 407$ and
      $4.07 \div 10 = 0.407$.
  - id: written_arithmetic
    name: Written arithmetic
    keywords: [Arithmetic, Four operations, Addition, Subtraction, Multiplication, Division, Long multiplication, Long division]
    strand: Number
    level: 7
    prerequisites: [place_value]
    statement: I can add, subtract, multiply and divide whole numbers on paper.
    references: [GCSE N2, CCSS 6.NS.B.2]
    explanation: |
      Line up the columns to add or subtract. To multiply or divide, split a number into parts
      that are easy to handle.

      Example: $236 \times 14 = 236 \times 10 + 236 \times 4 = 2360 + 944 = 3304$.
  - id: negative_numbers
    name: Adding and subtracting negative numbers
    keywords: [Negative numbers, Negatives, Directed number, Integers]
    strand: Number
    level: 7
    prerequisites: [place_value]
    statement: I can order, add and subtract negative numbers.
    references: [GCSE N1, GCSE N2, CCSS 6.NS.C.5]
    explanation: |
      On a number line, adding moves right and subtracting moves left. Adding or subtracting a
      negative number moves the opposite way.

      Example: $-3 + (-5) = -8$, but $-3 - (-5) = -3 + 5 = 2$.
  - id: order_of_operations
    name: Order of operations
    keywords: [BIDMAS, BODMAS, PEMDAS, Priority of operations]
    strand: Number
    level: 7
    prerequisites: [written_arithmetic]
    statement: I can do the steps of a calculation in the right order.
    references: [GCSE N3]
    explanation: |
      Do brackets first, then powers. Next multiply and divide from left to right. Last, add and
      subtract from left to right.

      Example: $20 - 2 \times (1 + 2)^2 = 20 - 2 \times 9 = 20 - 18 = 2$.
  - id: factors_multiples
    name: Factors, multiples and primes
    keywords: [Factors, Multiples, Primes, Prime numbers, Types of number]
    strand: Number
    level: 7
    prerequisites: [written_arithmetic]
    statement: I can find factors and multiples, and recognise prime numbers.
    references: [GCSE N4]
    explanation: |
      A factor divides into a number exactly. A multiple is in the number's times table. A prime
      has exactly two factors.

      Example: $30$ is $1 \times 30$, $2 \times 15$, $3 \times 10$ and $5 \times 6$, so it has
      eight factors. Its first multiples are $30$, $60$ and $90$.
  - id: rounding
    name: Rounding
    keywords: [Decimal places]
    strand: Number
    level: 7
    prerequisites: [place_value]
    statement: I can round to the nearest 10, 100 or 1000, and to decimal places.
    references: [GCSE N15]
    explanation: |
      Find the last digit to keep, and look at the digit after it. Round up if that is $5$ or
      more.

      Example: to round $6.472$ to 1 decimal place, look at the $7$. It rounds the $4$ up, giving
      $6.5$.
  - id: decimal_arithmetic
    name: Calculating with decimals
    keywords: [Decimals, Money]
    strand: Number
    level: 7
    prerequisites: [written_arithmetic]
    statement: I can add, subtract, multiply and divide decimals.
    references: [GCSE N2, CCSS 6.NS.B.3]
    explanation: |
      Line up the points to add or subtract. To multiply, use whole numbers and then scale back.
      To divide, scale both numbers until the divisor is whole.

      Example: $12 \times 3 = 36$, so $1.2 \times 0.3 = 0.36$. Also,
      $4.8 \div 0.6 = 48 \div 6 = 8$.
  - id: equivalent_fractions
    name: Equivalent fractions
    keywords: [Fractions, Simplifying fractions, Comparing fractions]
    strand: Number
    level: 7
    prerequisites: [factors_multiples]
    statement: I can simplify fractions and compare them.
    references: [GCSE N1]
    explanation: |
      Multiplying or dividing the numerator and the denominator by the same number keeps a
      fraction's value.

      Example: divide both numbers of $\frac{18}{24}$ by $6$ to get $\frac{3}{4}$. This is more
      than $\frac{2}{3}$, because $\frac{9}{12} > \frac{8}{12}$.
  - id: fraction_of_amount
    name: Fractions of amounts
    strand: Number
    level: 7
    prerequisites: [equivalent_fractions]
    statement: I can find a fraction of an amount, and find the whole from a part.
    references: [GCSE N12]
    explanation: |
      Divide by the denominator to find one part. Multiply by the numerator to find the parts you
      need.

      Example: for $\frac{3}{8}$ of $56$, one eighth is $56 \div 8 = 7$, so three eighths is $21$.
  - id: add_fractions
    name: Adding and subtracting fractions
    keywords: [Fraction arithmetic, Calculating with fractions]
    strand: Number
    level: 7
    prerequisites: [equivalent_fractions]
    statement: I can add and subtract fractions with different denominators.
    references: [GCSE N2, GCSE N8]
    explanation: |
      Rewrite the fractions with a common denominator. Then add or subtract the numerators and
      keep the denominator.

      Example: $\frac{1}{6} + \frac{3}{4} = \frac{2}{12} + \frac{9}{12} = \frac{11}{12}$.
  - id: time_calculations
    name: Calculating with time
    keywords: [Timetables]
    strand: Number
    level: 7
    statement: I can work with clock times, timetables and lengths of time.
    references: [GCSE N13]
    explanation: |
      An hour has $60$ minutes, so times do not subtract like decimals. Count on in steps,
      stopping at whole hours.

      Example: from 09:45 to 12:20 is $15$ minutes, then $2$ hours, then $20$ minutes. That is $2$
      hours $35$ minutes.
  - id: powers_roots
    name: Powers and roots
    keywords: [Squares and cubes, Square roots]
    strand: Number
    level: 8
    prerequisites: [order_of_operations]
    statement: I can work out powers, square roots and cube roots.
    references: [GCSE N6, CCSS 8.EE.A.2]
    explanation: |
      The index says how many copies of a number are multiplied together. A root undoes a power.

      Example: $6^3 = 6 \times 6 \times 6 = 216$, so $\sqrt[3]{216} = 6$.
  - id: multiply_negatives
    name: Multiplying and dividing negative numbers
    strand: Number
    level: 8
    prerequisites: [negative_numbers]
    statement: I can multiply and divide with negative numbers.
    references: [GCSE N2, CCSS 7.NS.A.2]
    explanation: |
      Multiply or divide the sizes. Two signs that are the same give a positive answer, and two
      that differ give a negative one.

      Example: $-4 \times (-7) = 28$, and $28 \div (-2) = -14$.
  - id: prime_factors
    name: Prime factorisation
    keywords: [Product of primes, Factor trees]
    strand: Number
    level: 8
    prerequisites: [factors_multiples]
    statement: I can write a number as a product of primes, and use it.
    references: [GCSE N4]
    explanation: |
      Keep dividing by primes until you reach a prime. Use indices for the primes that repeat.

      Example: $90 = 2 \times 45 = 2 \times 3 \times 15 = 2 \times 3 \times 3 \times 5$, so
      $90 = 2 \times 3^2 \times 5$.
  - id: hcf_lcm
    name: HCF and LCM
    keywords: [Highest common factor, Lowest common multiple, Greatest common factor, Least common multiple, GCF]
    strand: Number
    level: 8
    prerequisites: [prime_factors]
    statement: I can find and use highest common factors and lowest common multiples.
    references: [GCSE N4, CCSS 6.NS.B.4]
    explanation: |
      Write both numbers as products of primes. The HCF uses the lower power of each shared prime.
      The LCM uses the higher power of every prime.

      Example: $24 = 2^3 \times 3$ and $60 = 2^2 \times 3 \times 5$. The HCF is
      $2^2 \times 3 = 12$ and the LCM is $2^3 \times 3 \times 5 = 120$.
  - id: multiply_divide_fractions
    name: Multiplying and dividing fractions
    strand: Number
    level: 8
    prerequisites: [fraction_of_amount]
    statement: I can multiply and divide fractions.
    references: [GCSE N2, GCSE N8, CCSS 6.NS.A.1]
    explanation: |
      To multiply, multiply the numerators and multiply the denominators. To divide by a fraction,
      multiply by its reciprocal.

      Example:
      $\frac{2}{5} \div \frac{4}{7} = \frac{2}{5} \times \frac{7}{4} = \frac{14}{20} = \frac{7}{10}$.
  - id: fractions_decimals_percentages
    name: Fractions, decimals and percentages
    keywords: [FDP]
    strand: Number
    level: 8
    prerequisites: [equivalent_fractions]
    statement: I can convert between fractions, decimals and percentages.
    references: [GCSE N10]
    explanation: |
      A percentage is a number of hundredths. To convert a fraction, rewrite it in hundredths, or
      divide its numerator by its denominator.

      Example: $\frac{6}{25} = \frac{24}{100} = 0.24$, which is 24%.
  - id: significant_figures
    name: Significant figures
    strand: Number
    level: 8
    prerequisites: [rounding]
    statement: I can round to a given number of significant figures.
    references: [GCSE N15]
    explanation: |
      The first significant figure is the first digit that is not zero. Count on from there, round
      as usual, and keep any zeros that hold the number's size.

      Example: to 2 significant figures, $5871$ is $5900$ and $0.03049$ is $0.030$.
  - id: mixed_numbers
    name: Calculating with mixed numbers
    keywords: [Improper fractions]
    strand: Number
    level: 9
    prerequisites: [add_fractions, multiply_divide_fractions]
    statement: I can add, subtract, multiply and divide mixed numbers.
    references: [GCSE N2, GCSE N8]
    explanation: |
      Change mixed numbers to improper fractions, calculate, and change back.

      Example:
      $2\frac{1}{2} \times 1\frac{2}{5} = \frac{5}{2} \times \frac{7}{5} = \frac{7}{2} = 3\frac{1}{2}$.
  - id: estimation
    name: Estimating
    keywords: [Approximation]
    strand: Number
    level: 9
    prerequisites: [significant_figures]
    statement: I can estimate the answer to a calculation by rounding.
    references: [GCSE N14]
    explanation: |
      Round every number to 1 significant figure, then calculate with the rounded numbers.

      Example: $\frac{41.3 \times 5.8}{0.48} \approx \frac{40 \times 6}{0.5} = 480$.
  - id: index_laws
    name: Laws of indices
    keywords: [Indices, Exponents]
    strand: Number
    level: 9
    prerequisites: [powers_roots]
    statement: I can multiply and divide powers, and find a power of a power.
    references: [GCSE N7, CCSS 8.EE.A.1]
    explanation: |
      With the same base, add the indices to multiply and subtract them to divide. For a power of
      a power, multiply the indices.

      Example: $(6^2)^4 \times 6^3 \div 6^5 = 6^{8 + 3 - 5} = 6^6$.
  - id: standard_form
    name: Standard form
    keywords: [Scientific notation]
    strand: Number
    level: 9
    prerequisites: [powers_roots]
    statement: I can write very large and very small numbers in standard form.
    references: [GCSE N9, CCSS 8.EE.A.3]
    explanation: |
      Standard form is $A \times 10^n$, where $1 \le A < 10$ and $n$ is an integer. Numbers
      between $0$ and $1$ have a negative index.

      Example: $5300 = 5.3 \times 10^3$ and $0.0053 = 5.3 \times 10^{-3}$.
  - id: error_intervals
    name: Error intervals
    keywords: [Bounds, Upper and lower bounds, Limits of accuracy, Truncation]
    strand: Number
    level: 10
    prerequisites: [significant_figures]
    statement: I can give the range of values that a rounded or truncated number could have.
    references: [GCSE N15, GCSE N16]
    explanation: |
      A rounded value can be out by half of the rounding unit either way. The lower bound is
      included and the upper bound is not.

      Example: if $x$ is $7.3$ to 1 decimal place, then $7.25 \le x < 7.35$. If it was truncated
      instead, $7.3 \le x < 7.4$.
  - id: standard_form_calculations
    name: Calculating in standard form
    strand: Number
    level: 10
    prerequisites: [standard_form, index_laws]
    statement: I can calculate with numbers in standard form.
    references: [GCSE N9, CCSS 8.EE.A.4]
    explanation: |
      To multiply or divide, deal with the first numbers and the powers of $10$ separately. To add
      or subtract, make the powers match first. Finish in standard form.

      Example: $(5 \times 10^4) \times (7 \times 10^2) = 35 \times 10^6 = 3.5 \times 10^7$.
  - id: negative_fractional_indices
    name: Negative and fractional indices
    strand: Number
    level: 10
    prerequisites: [index_laws]
    statement: I can work out powers with zero, negative and fractional indices.
    references: [GCSE N7, CCSS 8.EE.A.1]
    explanation: |
      A negative index means a reciprocal. In a fractional index, the denominator is a root and
      the numerator is a power. An index of $0$ gives $1$.

      Example: $36^{\frac{3}{2}} = (\sqrt{36})^3 = 216$, so $36^{-\frac{3}{2}} = \frac{1}{216}$.
  - id: recurring_decimals
    name: Recurring decimals
    keywords: [Repeating decimals]
    strand: Number
    level: 11
    prerequisites: [fractions_decimals_percentages]
    statement: I can convert between recurring decimals and fractions.
    references: [GCSE N10, CCSS 8.NS.A.1]
    explanation: |
      Dots mark the first and last digits of the block that repeats. Multiply by powers of $10$ to
      get two numbers with the same tail, then subtract.

      Example: if $x = 0.\dot{5}\dot{4}$, then $100x = 54.\dot{5}\dot{4}$. So $99x = 54$, and
      $x = \frac{54}{99} = \frac{6}{11}$.
  - id: surds
    name: Surds
    keywords: [Radicals]
    strand: Number
    level: 11
    prerequisites: [powers_roots, prime_factors]
    statement: I can simplify surds and rationalise denominators.
    references: [GCSE N8]
    explanation: |
      Use $\sqrt{ab} = \sqrt{a} \times \sqrt{b}$ to take out square factors. To rationalise,
      multiply the top and the bottom by something that makes the bottom whole.

      Example: $\sqrt{54} = \sqrt{9} \times \sqrt{6} = 3\sqrt{6}$, and
      $\frac{12}{\sqrt{6}} = \frac{12\sqrt{6}}{6} = 2\sqrt{6}$.
  - id: bounds_calculations
    name: Calculating with bounds
    strand: Number
    level: 11
    prerequisites: [error_intervals]
    statement: I can find the upper and lower bounds of a calculation.
    references: [GCSE N16]
    explanation: |
      Find the bounds of each measurement first. The largest sum or product uses both upper
      bounds. The largest difference or quotient uses the upper bound of the first number and the
      lower bound of the second.

      Example: if $a = 9$ and $b = 4$ to the nearest whole number, the upper bound of $a - b$ is
      $9.5 - 3.5 = 6$.
  - id: metric_units
    name: Metric units
    keywords: [Measures, Measurement, Unit conversion, Converting units]
    strand: Ratio and proportion
    level: 7
    prerequisites: [place_value]
    statement: I can convert between metric units of length, mass and capacity.
    references: [GCSE R1, GCSE N13]
    explanation: |
      1 cm is 10 mm, 1 m is 100 cm and 1 km is 1000 m. 1 kg is 1000 g, and 1 litre is 1000 ml.
      Multiply to change to a smaller unit, because you need more of them. Divide to change to a
      larger one.

      Example: 2.4 kg is $2.4 \times 1000 = 2400$ g, and 85 cm is $85 \div 100 = 0.85$ m.
  - id: simplify_ratio
    name: Simplifying ratios
    keywords: [Equivalent ratios]
    strand: Ratio and proportion
    level: 7
    prerequisites: [factors_multiples]
    statement: I can write a ratio and put it in its simplest form.
    references: [GCSE R4]
    explanation: |
      A ratio compares amounts in a fixed order. Multiplying or dividing every part by the same
      number gives an equivalent ratio. It is in its simplest form when the parts are whole numbers
      with no common factor. Use the same unit for all the parts.

      Example: to simplify $18 : 24$, divide both parts by 6 to get $3 : 4$.
  - id: share_in_ratio
    name: Sharing in a ratio
    keywords: [Ratio, Ratio and proportion, Dividing in a ratio]
    strand: Ratio and proportion
    level: 8
    prerequisites: [simplify_ratio]
    statement: I can share an amount in a ratio, and find a total from one share.
    references: [GCSE R5]
    explanation: |
      Think of the ratio as equal parts. Find what one part is worth, then multiply. Check whether
      you were given the total, one share or the difference between shares.

      Example: share £40 in the ratio $3 : 5$. There are 8 parts, so one part is £5. The shares are
      £15 and £25.
  - id: scale_drawings
    name: Scale drawings and maps
    keywords: [Scales]
    strand: Ratio and proportion
    level: 8
    prerequisites: [simplify_ratio, metric_units]
    statement: I can use a scale to convert between a drawing and real life.
    references: [GCSE R2, CCSS 7.G.A.1]
    explanation: |
      A scale of $1 : 200$ means that real lengths are 200 times those on the drawing, in the same
      unit. Multiply to get a real length, and divide to get a length on the drawing. Then change
      the unit if you need to.

      Example: at $1 : 200$, a wall drawn 3 cm long is really $3 \times 200 = 600$ cm, or 6 m.
  - id: percentage_of_amount
    name: Percentages of amounts
    keywords: [Percentages, Percent, Per cent]
    strand: Ratio and proportion
    level: 7
    prerequisites: [fraction_of_amount]
    statement: I can find a percentage of an amount.
    references: [GCSE R9]
    explanation: |
      Per cent means out of 100. Divide by 10 to find 10%, and by 100 to find 1%. Build other
      percentages from these. With a calculator, divide the percentage by 100 and multiply by the
      amount.

      Example: 10% of 80 is 8, so 30% is 24 and 5% is 4. That makes 35% of 80 equal to 28.
  - id: percentage_change
    name: Percentage change
    keywords: [Percentage increase and decrease, Multipliers, Profit and loss]
    strand: Ratio and proportion
    level: 8
    prerequisites: [percentage_of_amount]
    statement: I can increase or decrease by a percentage, and write a change as a percentage.
    references: [GCSE R9, CCSS 7.RP.A.3]
    explanation: |
      To increase or decrease, find the percentage and add or subtract it. Or use a multiplier: 1.15
      adds 15%, and 0.85 takes off 15%. To write a change as a percentage, divide it by the original
      amount and multiply by 100.

      Example: a price rises from £40 to £46. The change is £6, and $6 \div 40 \times 100 = 15$, so
      it rose by 15%.
  - id: reverse_percentages
    name: Reverse percentages
    strand: Ratio and proportion
    level: 9
    prerequisites: [percentage_change]
    statement: I can find the original amount before a percentage change.
    references: [GCSE R9, CCSS 7.RP.A.3]
    explanation: |
      The original amount is 100%. Work out what percentage the amount that you know is, then scale
      to 100%. This is the same as dividing by the multiplier.

      Example: after 20% off, a bag costs £36. So 80% is £36, 10% is £4.50 and 100% is £45. Or work
      out $36 \div 0.8 = 45$.
  - id: compound_growth
    name: Compound growth and decay
    keywords: [Compound interest, Interest, Depreciation]
    strand: Ratio and proportion
    level: 10
    prerequisites: [percentage_change]
    statement: I can solve problems with compound interest and repeated percentage change.
    references: [GCSE R16, CCSS HSF.IF.C.8.B]
    explanation: |
      In compound growth, each change is a percentage of the latest amount. So multiply by the same
      multiplier once for each period, which is a power.

      Example: £500 earns 4% compound interest a year. After 3 years it is worth $500 \times 1.04^3$
      pounds, which is £562.43 to the nearest penny.
  - id: unitary_method
    name: The unitary method
    keywords: [Proportion, Best buys, Recipes, Unit rates, Exchange rates]
    strand: Ratio and proportion
    level: 7
    prerequisites: [written_arithmetic]
    statement: I can solve proportion problems by finding the value of one.
    references: [GCSE R5, GCSE R10, CCSS 7.RP.A.2]
    explanation: |
      When two amounts are in proportion, divide to find the value of one, then multiply to find the
      value of as many as you need.

      Example: 4 pens cost 92p. One pen costs $92 \div 4 = 23$ pence, so 7 pens cost
      $7 \times 23 = 161$ pence, or £1.61.
  - id: speed
    name: Speed, distance and time
    keywords: [Compound measures]
    strand: Ratio and proportion
    level: 9
    prerequisites: [unitary_method, time_calculations]
    statement: I can calculate with speed, distance and time.
    references: [GCSE R1, GCSE R11]
    explanation: |
      Speed is distance divided by time. So distance is speed times time, and time is distance
      divided by speed. For a speed in km/h, the time must be in hours. Average speed is the total
      distance divided by the total time.

      Example: 18 km in 45 minutes is 18 km in 0.75 hours. The speed is $18 \div 0.75 = 24$ km/h.
  - id: density_pressure
    name: Density and pressure
    strand: Ratio and proportion
    level: 10
    prerequisites: [speed]
    statement: I can calculate with density and pressure.
    references: [GCSE R1, GCSE R11]
    explanation: |
      Density is mass divided by volume, in a unit such as g/cm³. Pressure is force divided by area,
      in a unit such as N/m². The unit tells you what to divide by what.

      Example: a stone of mass 150 g and volume 60 cm³ has density $150 \div 60 = 2.5$ g/cm³. So 200
      cm³ of the same stone has mass $2.5 \times 200 = 500$ g.
  - id: direct_inverse_proportion
    name: Direct and inverse proportion
    keywords: [Variation]
    strand: Ratio and proportion
    level: 11
    prerequisites: [unitary_method]
    statement: I can form and use equations for direct and inverse proportion.
    references: [GCSE R10, GCSE R13]
    explanation: |
      If $y$ is directly proportional to $x$, then $y = kx$. If it is inversely proportional, then
      $y = \frac{k}{x}$. The same goes for $x^2$ or $\sqrt{x}$ in place of $x$. Use one pair of
      values to find $k$.

      Example: $y$ is inversely proportional to $x$, and $y = 6$ when $x = 4$. Then $k = 24$, so
      when $x = 8$, $y = 24 \div 8 = 3$.
  - id: algebraic_notation
    name: Algebraic notation
    keywords: [Algebra, Expressions, Writing expressions]
    strand: Algebra
    level: 7
    statement: I can read and write expressions that use letters for numbers.
    references: [GCSE A1, GCSE A3, CCSS 6.EE.B.6]
    explanation: |
      A letter stands for a number. We leave out the multiplication sign and write the number first,
      so $n \times 4$ is $4n$. A letter times itself is a power, so $n \times n$ is $n^2$. Division
      is written as a fraction.

      Example: add 3 to $n$, then double the result. The whole of $n + 3$ is doubled, so it needs
      brackets: $2(n + 3)$.
  - id: substitution
    name: Substitution
    keywords: [Formulae, Evaluating expressions]
    strand: Algebra
    level: 7
    prerequisites: [algebraic_notation, order_of_operations]
    statement: I can find the value of an expression or formula by replacing its letters with numbers.
    references: [GCSE A2, CCSS 6.EE.A.2.C]
    explanation: |
      Replace each letter with its value and put back the hidden multiplication signs. Then follow
      the order of operations: brackets, powers, multiplication and division, and last addition and
      subtraction.

      Example: when $x = 4$, $3x^2 + 5$ is $3 \times 4^2 + 5 = 3 \times 16 + 5 = 53$.
  - id: like_terms
    name: Collecting like terms
    keywords: [Simplifying expressions, Algebraic manipulation]
    strand: Algebra
    level: 7
    prerequisites: [algebraic_notation]
    statement: I can simplify an expression by collecting like terms.
    references: [GCSE A4, CCSS 6.EE.A.3]
    explanation: |
      Like terms have exactly the same letters and powers. Add or subtract the numbers in front of
      them. Each sign belongs to the term after it, and $x$ alone means $1x$.

      Example: in $5x + 2y - x + 6y$, the terms in $x$ make $4x$ and the terms in $y$ make $8y$. The
      result is $4x + 8y$.
  - id: expand_brackets
    name: Expanding a bracket
    keywords: [Brackets, Expanding, Distributive property]
    strand: Algebra
    level: 8
    prerequisites: [like_terms]
    statement: I can multiply out a single bracket and simplify the result.
    references: [GCSE A4, CCSS 7.EE.A.1]
    explanation: |
      Multiply every term inside the bracket by the term outside. A negative term outside changes
      the sign of each term inside.

      Example: $4(2x + 3) - 2(x - 5) = 8x + 12 - 2x + 10 = 6x + 22$.
  - id: factorise_common
    name: Factorising with a common factor
    keywords: [Factorising, Factorisation, Factoring]
    strand: Algebra
    level: 8
    prerequisites: [expand_brackets]
    statement: I can factorise an expression by taking out its highest common factor.
    references: [GCSE A4, CCSS 7.EE.A.1]
    explanation: |
      Factorising undoes expanding. Find the highest factor that every term shares, including any
      letters, and write it outside a bracket. Divide each term by it to fill the bracket.

      Example: $12x^2$ and $18x$ share $6x$, so $12x^2 + 18x = 6x(2x + 3)$. Expand to check.
  - id: rearrange_formulae
    name: Rearranging formulae
    keywords: [Changing the subject, Transposition]
    strand: Algebra
    level: 9
    prerequisites: [two_step_equations]
    statement: I can change the subject of a formula.
    references: [GCSE A5, CCSS HSA.CED.A.4]
    explanation: |
      The subject is the letter that stands alone on one side. To change it, treat the formula as an
      equation: undo what was done to the new subject, last step first, on both sides.

      Example: make $t$ the subject of $v = 5t - 2$. Add 2 to get $v + 2 = 5t$. Divide by 5 to get
      $t = \frac{v + 2}{5}$.
  - id: one_step_equations
    name: One-step equations
    strand: Algebra
    level: 7
    prerequisites: [algebraic_notation]
    statement: I can solve an equation by using one inverse operation.
    references: [GCSE A17, CCSS 6.EE.B.7]
    explanation: |
      An equation stays balanced if you do the same thing to both sides. To get the letter alone,
      use the inverse operation: subtraction undoes addition, and division undoes multiplication.

      Example: to solve $6x = 42$, divide both sides by 6 to get $x = 7$. Check: $6 \times 7 = 42$.
  - id: two_step_equations
    name: Two-step equations
    keywords: [Equations, Solving equations, Linear equations, Solving linear equations]
    strand: Algebra
    level: 8
    prerequisites: [one_step_equations]
    statement: I can solve an equation that needs two inverse operations.
    references: [GCSE A17, CCSS 7.EE.B.4.A]
    explanation: |
      Work out what was done to the letter, then undo those steps in reverse order. Do each step to
      both sides.

      Example: in $4x + 3 = 23$, $x$ was multiplied by 4 and then 3 was added. Subtract 3 to get
      $4x = 20$. Divide by 4 to get $x = 5$.
  - id: equations_both_sides
    name: Equations with the unknown on both sides
    strand: Algebra
    level: 9
    prerequisites: [two_step_equations, like_terms]
    statement: I can solve a linear equation with the unknown on both sides.
    references: [GCSE A17, CCSS HSA.REI.B.3]
    explanation: |
      Expand any brackets. Then add or subtract a term on both sides so that the letter is left on
      one side only, and finish as usual.

      Example: to solve $7x - 4 = 3x + 20$, subtract $3x$ to get $4x - 4 = 20$. Add 4 to get
      $4x = 24$, so $x = 6$.
  - id: form_equations
    name: Forming equations
    keywords: [Forming and solving equations]
    strand: Algebra
    level: 9
    prerequisites: [two_step_equations]
    statement: I can turn a problem into an equation, solve it and answer the question.
    references: [GCSE A21, CCSS 7.EE.B.4, CCSS HSA.CED.A.1]
    explanation: |
      Choose a letter for one unknown, and write the other quantities using that letter. Find two
      things that are equal, and solve that equation. Then check what the question asked for.

      Example: a pen costs 30p more than a pencil, and together they cost 110p. If the pencil costs
      $x$ pence, then $x + (x + 30) = 110$. So $2x = 80$ and $x = 40$. The pen costs 70p.
  - id: linear_inequalities
    name: Linear inequalities
    keywords: [Inequalities, Solving inequalities]
    strand: Algebra
    level: 9
    prerequisites: [two_step_equations]
    statement: I can solve a linear inequality and read one from a number line.
    references: [GCSE A22, CCSS 7.EE.B.4.B]
    explanation: |
      Solve an inequality like an equation, but reverse the sign if you multiply or divide by a
      negative number. On a number line, a filled circle includes the end value and an open circle
      leaves it out.

      Example: to solve $3x + 2 \le 14$, subtract 2 to get $3x \le 12$. Divide by 3 to get
      $x \le 4$.
  - id: simultaneous_equations
    name: Simultaneous equations
    keywords: [Systems of equations]
    strand: Algebra
    level: 10
    prerequisites: [equations_both_sides]
    statement: I can solve two linear equations in two unknowns.
    references: [GCSE A19, CCSS HSA.REI.C.6]
    explanation: |
      Multiply one or both equations until one letter has coefficients of the same size. Subtract
      the equations if those have the same sign, and add them if not. Solve for the remaining
      letter, then substitute back.

      Example: $3x + 2y = 16$ and $x + y = 6$. Doubling the second gives $2x + 2y = 12$. Subtracting
      this from the first gives $x = 4$. Then $4 + y = 6$, so $y = 2$.
  - id: term_to_term
    name: Term-to-term rules
    keywords: [Patterns]
    strand: Algebra
    level: 7
    statement: I can continue a sequence and find missing terms from its term-to-term rule.
    references: [GCSE A23, GCSE A24]
    explanation: |
      A term-to-term rule says how to get from one term to the next. To find it, compare terms that
      are next to each other. To go backwards, undo the rule.

      Example: 5, 9, 13, 17 goes up by 4 each time. The next term is $17 + 4 = 21$, and the term
      before 5 would be $5 - 4 = 1$.
  - id: nth_term
    name: The nth term of a linear sequence
    keywords: [Sequences, Arithmetic sequences]
    strand: Algebra
    level: 8
    prerequisites: [term_to_term, substitution]
    statement: I can find and use the nth term of a linear sequence.
    references: [GCSE A23, GCSE A25]
    explanation: |
      The $n$th term gives any term from its position $n$. If a sequence goes up by $d$ each time,
      its $n$th term starts with $dn$. Then add or subtract a number to make the first term right.

      Example: 7, 10, 13, 16 goes up by 3. The sequence $3n$ is 3, 6, 9, 12, and each of our terms
      is 4 more. The $n$th term is $3n + 4$.
  - id: geometric_quadratic_sequences
    name: Geometric and quadratic sequences
    strand: Algebra
    level: 10
    prerequisites: [nth_term]
    statement: I can continue geometric and quadratic sequences and find their nth terms.
    references: [GCSE A24, GCSE A25]
    explanation: |
      In a geometric sequence, each term is the one before times a fixed ratio. In a quadratic
      sequence, the differences change by a fixed second difference. Half of that is the coefficient
      of $n^2$.

      Example: 4, 11, 22, 37 has differences 7, 11, 15 and second difference 4, so start with
      $2n^2$. Subtracting 2, 8, 18, 32 leaves 2, 3, 4, 5, which is $n + 1$. The $n$th term is
      $2n^2 + n + 1$.
  - id: coordinates
    name: Coordinates
    keywords: [Midpoints]
    strand: Algebra
    level: 7
    prerequisites: [negative_numbers]
    statement: I can read and plot coordinates in all four quadrants.
    references: [GCSE A8]
    explanation: |
      Coordinates $(x, y)$ give a position from the origin $(0, 0)$. The first number is how far
      across: right if positive, left if negative. The second is how far up, or down if negative.

      Example: to plot $(-3, 2)$, start at the origin, go 3 left and then 2 up.
  - id: plot_lines
    name: Plotting straight lines
    keywords: [Graphs, Linear graphs, Straight line graphs]
    strand: Algebra
    level: 8
    prerequisites: [coordinates, substitution]
    statement: I can use an equation to find points on a straight line and draw it.
    references: [GCSE A9, CCSS HSA.REI.D.10]
    explanation: |
      A line is made of all the points whose coordinates fit its equation. Choose values of $x$,
      work out $y$ for each, plot the points and join them. A line such as $x = 3$ is vertical, and
      one such as $y = 3$ is horizontal.

      Example: for $y = 2x - 1$, the values $x = 0$, 1 and 2 give the points $(0, -1)$, $(1, 1)$ and
      $(2, 3)$.
  - id: gradient_intercept
    name: Gradient and intercept
    keywords: [Slope, y = mx + c]
    strand: Algebra
    level: 9
    prerequisites: [plot_lines]
    statement: I can find the gradient and the y-intercept of a straight line.
    references: [GCSE A10]
    explanation: |
      The gradient is the change in $y$ divided by the change in $x$. It is negative if the line
      goes down from left to right. In $y = mx + c$, the gradient is $m$ and the line crosses the
      $y$-axis at $(0, c)$.

      Example: from $(1, 2)$ to $(4, 8)$, $y$ goes up by 6 while $x$ goes up by 3. The gradient is
      $6 \div 3 = 2$.
  - id: real_life_graphs
    name: Real-life graphs
    keywords: [Distance-time graphs, Conversion graphs]
    strand: Algebra
    level: 9
    prerequisites: [plot_lines]
    statement: I can read values and rates from graphs of real situations.
    references: [GCSE A14, GCSE R14, CCSS HSF.IF.B.4]
    explanation: |
      Read the label and scale of each axis first. The gradient is a rate: on a distance–time graph
      it is the speed, and a flat section means no movement. Where a cost graph meets the vertical
      axis, it shows the fixed charge.

      Example: a line from 0 km at 0 hours to 30 km at 2 hours shows a speed of $30 \div 2 = 15$
      km/h.
  - id: equation_of_line
    name: The equation of a line
    strand: Algebra
    level: 10
    prerequisites: [gradient_intercept]
    statement: I can find the equation of a straight line from a graph, from two points, or from a point and a gradient.
    references: [GCSE A9, CCSS HSA.CED.A.2]
    explanation: |
      Find the gradient $m$ first. Then put the coordinates of one point into $y = mx + c$ and solve
      for $c$.

      Example: the line through $(2, 7)$ and $(4, 13)$ has gradient $6 \div 2 = 3$. From
      $7 = 3 \times 2 + c$ we get $c = 1$, so the line is $y = 3x + 1$.
  - id: parallel_perpendicular_lines
    name: Parallel and perpendicular lines
    strand: Algebra
    level: 11
    prerequisites: [equation_of_line]
    statement: I can use gradients to find and recognise parallel and perpendicular lines.
    references: [GCSE A9]
    explanation: |
      Parallel lines have the same gradient. The gradients of perpendicular lines multiply to $-1$,
      so to get one from the other, turn it upside down and change its sign.

      Example: a line perpendicular to $y = 2x + 5$ has gradient $-\frac{1}{2}$. If it passes
      through $(4, 1)$, then $1 = -2 + c$, so it is $y = -\frac{1}{2}x + 3$.
  - id: quadratic_graphs
    name: Quadratic graphs
    keywords: [Parabolas]
    strand: Algebra
    level: 10
    prerequisites: [plot_lines]
    statement: I can plot a quadratic graph and read its roots and turning point.
    references: [GCSE A11, GCSE A12, CCSS HSF.IF.C.7.A]
    explanation: |
      A quadratic graph is a symmetrical curve called a parabola. Its roots are the values of $x$
      where it crosses the $x$-axis. Its turning point lies on the line of symmetry, halfway between
      the roots.

      Example: $y = x^2 - 4x + 3$ has $y = 0$ at $x = 1$ and $x = 3$. Halfway is $x = 2$, where
      $y = 4 - 8 + 3 = -1$. The turning point is $(2, -1)$.
  - id: expand_binomials
    name: Expanding double brackets
    keywords: [Binomials, Expanding quadratics]
    strand: Algebra
    level: 9
    prerequisites: [expand_brackets]
    statement: I can expand and simplify a product of brackets.
    references: [GCSE A4, CCSS HSA.APR.A.1]
    explanation: |
      Multiply each term in the first bracket by each term in the second. That gives four terms.
      Then collect like terms. To square a bracket, write it out twice.

      Example: $(x + 5)(x - 2) = x^2 - 2x + 5x - 10 = x^2 + 3x - 10$.
  - id: factorise_quadratics
    name: Factorising quadratics
    keywords: [Difference of two squares]
    strand: Algebra
    level: 10
    prerequisites: [expand_binomials, factorise_common]
    statement: I can factorise a quadratic expression into two brackets.
    references: [GCSE A4, CCSS HSA.SSE.B.3.A]
    explanation: |
      To factorise $x^2 + bx + c$, find two numbers that multiply to $c$ and add to $b$. A
      difference of two squares, $a^2 - b^2$, is $(a + b)(a - b)$. Always take out a common factor
      first.

      Example: for $x^2 + 2x - 15$, the numbers are 5 and $-3$. So it is $(x + 5)(x - 3)$.
  - id: solve_quadratics
    name: Solving quadratics by factorising
    keywords: [Quadratics, Quadratic equations]
    strand: Algebra
    level: 10
    prerequisites: [factorise_quadratics]
    statement: I can solve a quadratic equation by factorising.
    references: [GCSE A18, CCSS HSA.REI.B.4.B]
    explanation: |
      Rearrange so that one side is 0, and factorise the other. A product is 0 only when one of its
      factors is 0, so each bracket gives a solution.

      Example: $x^2 + x = 12$ becomes $x^2 + x - 12 = 0$, so $(x + 4)(x - 3) = 0$. The solutions are
      $x = -4$ and $x = 3$.
  - id: quadratic_formula
    name: The quadratic formula
    strand: Algebra
    level: 11
    prerequisites: [solve_quadratics]
    statement: I can solve any quadratic equation with the quadratic formula.
    references: [GCSE A18, CCSS HSA.REI.B.4.B]
    explanation: |
      The solutions of $ax^2 + bx + c = 0$ are $$x = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a}$$ If
      $b^2 - 4ac$ is negative, there are no real solutions.

      Example: for $2x^2 + 3x - 1 = 0$, $b^2 - 4ac = 9 + 8 = 17$. So
      $x = \frac{-3 \pm \sqrt{17}}{4}$, which is 0.28 or $-1.78$ to 2 decimal places.
  - id: completing_square
    name: Completing the square
    strand: Algebra
    level: 11
    prerequisites: [expand_binomials]
    statement: I can complete the square and use it to find a turning point or solve an equation.
    references: [GCSE A11, GCSE A18, CCSS HSA.SSE.B.3.B]
    explanation: |
      Halve the coefficient of $x$ to get the number in the bracket. Squaring the bracket adds an
      extra constant, so subtract it again. The graph of $y = (x + p)^2 + q$ has its turning point
      at $(-p, q)$.

      Example: $x^2 + 6x + 2 = (x + 3)^2 - 9 + 2 = (x + 3)^2 - 7$. The turning point is $(-3, -7)$.
  - id: nonlinear_simultaneous
    name: Simultaneous equations with a quadratic
    strand: Algebra
    level: 11
    prerequisites: [simultaneous_equations, solve_quadratics]
    statement: I can solve simultaneous equations where one is linear and one is quadratic.
    references: [GCSE A19, CCSS HSA.REI.C.7]
    explanation: |
      Use the linear equation to replace one letter in the other equation. Solve the quadratic that
      results. Put each solution into the linear equation to find its partner.

      Example: $y = x^2$ and $y = x + 6$ give $x^2 - x - 6 = 0$, so $x = 3$ or $x = -2$. The graphs
      meet at $(3, 9)$ and $(-2, 4)$.
  - id: algebraic_fractions
    name: Algebraic fractions
    strand: Algebra
    level: 11
    prerequisites: [factorise_quadratics, add_fractions]
    statement: I can simplify, add, multiply and divide algebraic fractions.
    references: [GCSE A4, CCSS HSA.APR.D.7]
    explanation: |
      The rules are those of ordinary fractions. To simplify, factorise the top and the bottom, then
      cancel whole factors, never single terms of a sum. To add or subtract, use a common
      denominator.

      Example: $\frac{x^2 - 9}{2x + 6} = \frac{(x + 3)(x - 3)}{2(x + 3)} = \frac{x - 3}{2}$.
  - id: functions
    name: Functions
    keywords: [Composite functions, Inverse functions, Function notation]
    strand: Algebra
    level: 11
    prerequisites: [substitution, rearrange_formulae]
    statement: I can use function notation, and find composite and inverse functions.
    references: [GCSE A7, CCSS HSF.IF.A.2]
    explanation: |
      $f(3)$ is the output of the function $f$ when the input is 3. The composite $fg(x)$ means
      $f(g(x))$: apply $g$ first. The inverse $f^{-1}$ undoes $f$. To find it, write $y = f(x)$ and
      make $x$ the subject.

      Example: if $f(x) = 2x + 1$, then $f(3) = 7$ and $f^{-1}(x) = \frac{x - 1}{2}$.
  - id: angle_facts
    name: Angles on a line and at a point
    keywords: [Geometry, Angles, Angle facts]
    strand: Geometry and measures
    level: 7
    statement: I can find angles on a straight line, around a point and where two lines cross.
    references: [GCSE G3, CCSS 7.G.B.5]
    explanation: |
      Angles on a straight line add up to $180°$, and angles around a point add up to $360°$.
      Where two straight lines cross, the vertically opposite angles are equal.

      Example: $65°$ and $x$ make a straight line, so $x = 180° - 65° = 115°$.
  - id: triangle_angles
    name: Angles in triangles
    strand: Geometry and measures
    level: 7
    prerequisites: [angle_facts]
    statement: I can find missing angles in triangles, including isosceles triangles.
    references: [GCSE G3, CCSS 8.G.A.5]
    explanation: |
      The angles of a triangle add up to $180°$. In an isosceles triangle, the two angles opposite
      the equal sides are equal.

      Example: the angle between the equal sides is $40°$. The other two share
      $180° - 40° = 140°$, so each is $70°$.
  - id: shape_properties
    name: Properties of 2D shapes
    keywords: [Shape, Quadrilaterals, Symmetry]
    strand: Geometry and measures
    level: 7
    statement: I can name 2D shapes and use their sides, angles and symmetry.
    references: [GCSE G1, GCSE G4]
    explanation: |
      Shapes are named by their sides, angles and symmetry. A parallelogram has two pairs of
      parallel sides, and its opposite sides and angles are equal. A rhombus has four equal sides.
      A kite has two pairs of equal neighbouring sides. A trapezium has one pair of parallel
      sides.

      Example: a regular hexagon has 6 equal sides, 6 lines of symmetry and rotational symmetry of
      order 6.
  - id: perimeter
    name: Perimeter
    strand: Geometry and measures
    level: 7
    statement: I can find the perimeter of a shape and use it to find missing lengths.
    references: [GCSE G17]
    explanation: |
      The perimeter is the total distance round the edge of a shape. Find any missing sides first,
      then add every side once.

      Example: a rectangle 8 cm by 3 cm has perimeter $8 + 3 + 8 + 3 = 22$ cm.
  - id: rectangle_area
    name: Area of rectangles
    keywords: [Area, Area and perimeter]
    strand: Geometry and measures
    level: 7
    prerequisites: [written_arithmetic]
    statement: I can find the area of rectangles and of shapes made from rectangles.
    references: [GCSE G16, CCSS 6.G.A.1]
    explanation: |
      Area counts the unit squares that cover a shape. For a rectangle, area = length × width.
      Split other shapes into rectangles.

      Example: a rectangle 7 cm by 4 cm holds 4 rows of 7 squares, so its area is
      $7 \times 4 = 28$ cm².
  - id: solids_properties
    name: Properties of 3D shapes
    keywords: [Solids, Nets]
    strand: Geometry and measures
    level: 7
    statement: I can name 3D shapes and count their faces, edges and vertices.
    references: [GCSE G12]
    explanation: |
      A face is a flat surface, an edge is where two faces meet, and a vertex is a corner. A prism
      has two identical ends joined by rectangles. A pyramid has a base joined to one point by
      triangles.

      Example: a triangular prism has $2 + 3 = 5$ faces, $3 \times 3 = 9$ edges and
      $2 \times 3 = 6$ vertices.
  - id: reflection_translation
    name: Reflections and translations
    keywords: [Transformations]
    strand: Geometry and measures
    level: 7
    prerequisites: [coordinates]
    statement: I can reflect and translate points and shapes on a grid.
    references: [GCSE G7, GCSE G24, CCSS 8.G.A.3]
    explanation: |
      A reflection puts each point the same distance from the mirror line, on the other side. A
      translation slides every point by the same amount. In a column vector, the top number is the
      move right and the bottom number is the move up.

      Example: $(3, 2)$ reflected in the $y$-axis is $(-3, 2)$. Translated 1 left and 4 up,
      $(3, 2)$ goes to $(2, 6)$.
  - id: triangle_parallelogram_area
    name: Area of triangles and parallelograms
    strand: Geometry and measures
    level: 8
    prerequisites: [rectangle_area]
    statement: I can find the area of a triangle or a parallelogram from its base and perpendicular height.
    references: [GCSE G16, CCSS 6.G.A.1]
    explanation: |
      Area of a parallelogram = base × height. A triangle is half of a parallelogram, so its area
      is $\frac{1}{2}$ × base × height. The height is always at right angles to the base.

      Example: a triangle with base 10 cm and height 6 cm has area
      $\frac{1}{2} \times 10 \times 6 = 30$ cm².
  - id: trapezium_compound_area
    name: Area of trapeziums and compound shapes
    keywords: [Trapezoids, Compound area]
    strand: Geometry and measures
    level: 8
    prerequisites: [triangle_parallelogram_area]
    statement: I can find the area of a trapezium and of shapes made from simpler shapes.
    references: [GCSE G16, CCSS 6.G.A.1]
    explanation: |
      A trapezium with parallel sides $a$ and $b$, a distance $h$ apart, has area
      $\frac{1}{2}(a + b)h$. For a compound shape, add the areas of its pieces, or subtract what
      is missing.

      Example: parallel sides of 5 cm and 9 cm, 4 cm apart, give
      $\frac{1}{2} \times 14 \times 4 = 28$ cm².
  - id: parallel_line_angles
    name: Angles in parallel lines
    keywords: [Alternate and corresponding angles]
    strand: Geometry and measures
    level: 8
    prerequisites: [angle_facts]
    statement: I can use alternate, corresponding and co-interior angles.
    references: [GCSE G3, CCSS 8.G.A.5]
    explanation: |
      When a line crosses two parallel lines, corresponding angles (in the same position at each
      crossing) are equal. Alternate angles (between the parallel lines, on opposite sides of the
      crossing line) are equal. Co-interior angles (between them, on the same side) add up to
      $180°$.

      Example: the angle co-interior to $70°$ is $180° - 70° = 110°$.
  - id: circumference
    name: Circumference of a circle
    keywords: [Circles]
    strand: Geometry and measures
    level: 8
    prerequisites: [perimeter]
    statement: I can find the circumference of a circle and use it to solve problems.
    references: [GCSE G17, CCSS 7.G.B.4]
    explanation: |
      The circumference is the distance round a circle: $C = \pi d$. The diameter $d$ is twice the
      radius.

      Example: a radius of 4 cm gives a diameter of 8 cm, so $C = 8\pi$ cm, which is 25.1 cm to 1
      decimal place.
  - id: cuboid_volume
    name: Volume of a cuboid
    keywords: [Volume]
    strand: Geometry and measures
    level: 8
    prerequisites: [rectangle_area]
    statement: I can find the volume of a cuboid and use it to solve problems.
    references: [GCSE G16, CCSS 6.G.A.2]
    explanation: |
      Volume counts the unit cubes that fill a solid. For a cuboid, volume = length × width ×
      height. One litre is 1000 cm³.

      Example: a cuboid 5 cm by 4 cm by 3 cm has 3 layers of $5 \times 4 = 20$ cubes, so its
      volume is 60 cm³.
  - id: rotation
    name: Rotations
    strand: Geometry and measures
    level: 8
    prerequisites: [reflection_translation]
    statement: I can rotate points and shapes, and describe a rotation.
    references: [GCSE G7, CCSS 8.G.A.3]
    explanation: |
      A rotation has a centre, an angle and a direction. Imagine an arm from the centre to the
      point, and turn the whole arm. In a quarter turn clockwise, right becomes down and up
      becomes right.

      Example: $(3, 1)$ is 3 right and 1 up from the origin. After a quarter turn clockwise it is
      3 down and 1 right, at $(1, -3)$.
  - id: polygon_angles
    name: Angles in polygons
    keywords: [Polygons, Interior and exterior angles]
    strand: Geometry and measures
    level: 9
    prerequisites: [triangle_angles]
    statement: I can work with the interior and exterior angles of polygons.
    references: [GCSE G3]
    explanation: |
      A polygon with $n$ sides splits into $n - 2$ triangles, so its interior angles add up to
      $(n - 2) \times 180°$. Its exterior angles add up to $360°$.

      Example: each exterior angle of a regular octagon is $360° \div 8 = 45°$, so each interior
      angle is $180° - 45° = 135°$.
  - id: circle_area
    name: Area of a circle
    strand: Geometry and measures
    level: 9
    prerequisites: [circumference]
    statement: I can find the area of a circle and of shapes that include parts of circles.
    references: [GCSE G17, CCSS 7.G.B.4]
    explanation: |
      The area of a circle is $A = \pi r^2$. Square the radius first, then multiply by $\pi$. If
      you are given the diameter, halve it.

      Example: a diameter of 10 cm gives $r = 5$ cm, so $A = 25\pi$ cm², which is 78.5 cm² to 1
      decimal place.
  - id: prism_volume
    name: Volume of prisms and cylinders
    strand: Geometry and measures
    level: 9
    prerequisites: [cuboid_volume, triangle_parallelogram_area]
    statement: I can find the volume of a prism or a cylinder from its cross-section.
    references: [GCSE G16, CCSS 7.G.B.6]
    explanation: |
      A prism has the same cross-section all along its length. Volume = area of cross-section ×
      length. A cylinder works the same way, with a circle of area $\pi r^2$.

      Example: a triangular end with base 6 cm and height 4 cm has area 12 cm². If the prism is 10
      cm long, its volume is 120 cm³.
  - id: surface_area
    name: Surface area
    strand: Geometry and measures
    level: 9
    prerequisites: [triangle_parallelogram_area, solids_properties]
    statement: I can find the surface area of cuboids, prisms and pyramids.
    references: [CCSS 6.G.A.4, CCSS 7.G.B.6]
    explanation: |
      The surface area of a solid is the total area of its faces. List the faces, including the
      hidden ones, and add their areas.

      Example: a cuboid 5 cm by 3 cm by 2 cm has three pairs of faces, so its surface area is
      $2 \times (15 + 10 + 6) = 62$ cm².
  - id: pythagoras
    name: Pythagoras' theorem
    strand: Geometry and measures
    level: 9
    prerequisites: [powers_roots]
    statement: I can use Pythagoras' theorem to find lengths in right-angled triangles.
    references: [GCSE G20, CCSS 8.G.B.7]
    explanation: |
      In a right-angled triangle, $a^2 + b^2 = c^2$, where $c$ is the hypotenuse, the side
      opposite the right angle. Add the squares to find the hypotenuse. Subtract to find a shorter
      side.

      Example: with hypotenuse 13 cm and one side 5 cm, $b^2 = 169 - 25 = 144$, so $b = 12$ cm.
  - id: bearings
    name: Bearings
    strand: Geometry and measures
    level: 9
    prerequisites: [parallel_line_angles]
    statement: I can find and use three-figure bearings.
    references: [GCSE G15]
    explanation: |
      A bearing is an angle measured clockwise from north, written with three figures. The bearing
      of $B$ from $A$ is measured at $A$. The bearing back again differs by $180°$.

      Example: the bearing of $B$ from $A$ is $070°$, so the bearing of $A$ from $B$ is
      $070° + 180° = 250°$.
  - id: enlargement
    name: Enlargements
    keywords: [Dilation, Scale factors]
    strand: Geometry and measures
    level: 9
    prerequisites: [reflection_translation]
    statement: I can enlarge a shape from a centre, and find the scale factor and centre of an enlargement.
    references: [GCSE G7, CCSS 8.G.A.3]
    explanation: |
      An enlargement multiplies every length by the scale factor and keeps the angles the same.
      Each point's distance from the centre is multiplied too. A scale factor between 0 and 1
      makes the shape smaller. A negative one puts it on the other side of the centre.

      Example: with centre $(1, 1)$ and scale factor 3, the point $(3, 2)$ is 2 right and 1 up.
      Its image is 6 right and 3 up, at $(7, 4)$.
  - id: similar_shapes
    name: Similar shapes
    keywords: [Similarity, Similar triangles]
    strand: Geometry and measures
    level: 10
    prerequisites: [enlargement]
    statement: I can find missing lengths in similar shapes.
    references: [GCSE G19, CCSS 8.G.A.4]
    explanation: |
      Similar shapes have equal angles, and all their matching lengths are in the same ratio. Find
      the scale factor from one pair of matching sides, then multiply or divide.

      Example: sides of 4 cm and 10 cm match, so the scale factor is $10 \div 4 = 2.5$. A side of
      6 cm then matches $6 \times 2.5 = 15$ cm.
  - id: congruence
    name: Congruent triangles
    keywords: [Congruence]
    strand: Geometry and measures
    level: 10
    prerequisites: [triangle_angles]
    statement: I can decide whether triangles are congruent and use their matching sides and angles.
    references: [GCSE G5, CCSS 8.G.A.2]
    explanation: |
      Congruent shapes are exactly the same shape and size. Triangles are congruent if they share
      three sides (SSS), two sides and the angle between them (SAS), two angles and a matching
      side (ASA), or a right angle, the hypotenuse and another side (RHS).

      Example: if triangle $ABC$ is congruent to triangle $PQR$, with the letters in matching
      order, then $BC = QR$ and angle $A$ = angle $P$.
  - id: trigonometry_sides
    name: 'Trigonometry: finding sides'
    keywords: [Trigonometry, SOHCAHTOA]
    strand: Geometry and measures
    level: 10
    prerequisites: [pythagoras]
    statement: I can use sine, cosine and tangent to find a side of a right-angled triangle.
    references: [GCSE G20, GCSE G21]
    explanation: |
      Label the sides from the given angle: opposite, adjacent and hypotenuse. Then
      $\sin\theta = \frac{\text{opp}}{\text{hyp}}$, $\cos\theta = \frac{\text{adj}}{\text{hyp}}$
      and $\tan\theta = \frac{\text{opp}}{\text{adj}}$. Choose the ratio with the side that you
      know and the side that you want.

      Example: with hypotenuse 10 cm and angle $35°$, the opposite side is
      $10 \times \sin 35° \approx 5.7$ cm.
  - id: trigonometry_angles
    name: 'Trigonometry: finding angles'
    strand: Geometry and measures
    level: 10
    prerequisites: [trigonometry_sides]
    statement: I can use inverse sine, cosine and tangent to find an angle in a right-angled triangle.
    references: [GCSE G20, GCSE G21]
    explanation: |
      Use two known sides to write the sine, cosine or tangent of the angle. Then use the inverse
      function: $\sin^{-1}$, $\cos^{-1}$ or $\tan^{-1}$. Check that your calculator is in degrees.

      Example: the opposite side is 3 cm and the adjacent side is 5 cm. Then
      $\tan x = \frac{3}{5}$, so $x = \tan^{-1}(0.6) \approx 31.0°$.
  - id: arcs_sectors
    name: Arcs and sectors
    strand: Geometry and measures
    level: 10
    prerequisites: [circle_area]
    statement: I can find arc lengths, sector areas and sector angles.
    references: [GCSE G18]
    explanation: |
      A sector with angle $\theta$ is $\frac{\theta}{360}$ of a circle. Its arc is that fraction
      of $2\pi r$, and its area is that fraction of $\pi r^2$.

      Example: with radius 6 cm and angle $60°$, the fraction is $\frac{1}{6}$. The arc is
      $\frac{1}{6} \times 12\pi = 2\pi$ cm and the area is $\frac{1}{6} \times 36\pi = 6\pi$ cm².
  - id: vectors
    name: Vectors
    strand: Geometry and measures
    level: 10
    prerequisites: [reflection_translation]
    statement: I can add, subtract and scale vectors, and use them to describe routes.
    references: [GCSE G25]
    explanation: |
      A vector has a size and a direction. Add, subtract or multiply column vectors one row at a
      time. Going backwards along a vector changes its sign. Parallel vectors are multiples of
      each other.

      Example: if $\overrightarrow{OA} = \mathbf{a}$ and $\overrightarrow{OB} = \mathbf{b}$, go
      from $A$ to $B$ through $O$: $\overrightarrow{AB} = -\mathbf{a} + \mathbf{b}$.
  - id: cones_spheres
    name: Pyramids, cones and spheres
    strand: Geometry and measures
    level: 11
    prerequisites: [prism_volume, circle_area]
    statement: I can find volumes and surface areas of pyramids, cones and spheres.
    references: [GCSE G17, CCSS 8.G.C.9]
    explanation: |
      A pyramid or cone has volume $\frac{1}{3}$ × base area × height. The curved surface of a
      cone is $\pi r l$, where $l$ is the slant height. A sphere has volume $\frac{4}{3}\pi r^3$
      and surface area $4\pi r^2$.

      Example: a cone with radius 3 cm and height 7 cm has volume
      $\frac{1}{3} \times 9\pi \times 7 = 21\pi$ cm³.
  - id: circle_theorems
    name: Circle theorems
    strand: Geometry and measures
    level: 11
    prerequisites: [triangle_angles]
    statement: I can use circle theorems to find angles.
    references: [GCSE G10]
    explanation: |
      The angle at the centre is twice the angle at the circumference, so the angle in a
      semicircle is $90°$. Angles in the same segment are equal. Opposite angles of a cyclic
      quadrilateral add up to $180°$. A tangent meets a radius at $90°$. The angle between a
      tangent and a chord equals the angle in the alternate segment.

      Example: an arc makes $110°$ at the centre, so it makes $55°$ at the circumference.
  - id: sine_cosine_rules
    name: The sine and cosine rules
    strand: Geometry and measures
    level: 11
    prerequisites: [trigonometry_angles]
    statement: I can find sides, angles and areas in triangles that have no right angle.
    references: [GCSE G22, GCSE G23]
    explanation: |
      Side $a$ is opposite angle $A$. If you know a side and its opposite angle, use the sine
      rule: $\frac{a}{\sin A} = \frac{b}{\sin B}$. Otherwise use the cosine rule:
      $a^2 = b^2 + c^2 - 2bc\cos A$. The area is $\frac{1}{2}ab\sin C$.

      Example: sides of 5 cm and 8 cm meet at $60°$. Then $a^2 = 25 + 64 - 80\cos 60° = 49$, so
      $a = 7$ cm.
  - id: area_volume_scale
    name: Areas and volumes of similar shapes
    strand: Geometry and measures
    level: 11
    prerequisites: [similar_shapes]
    statement: I can use area and volume scale factors for similar shapes and solids.
    references: [GCSE G19]
    explanation: |
      If lengths are multiplied by $k$, areas are multiplied by $k^2$ and volumes by $k^3$. To go
      from areas to volumes, find the length scale factor first.

      Example: one jug is twice as tall as a similar jug. It has $2^2 = 4$ times the surface area
      and holds $2^3 = 8$ times as much.
  - id: simple_probability
    name: Probability of an event
    keywords: [Probability]
    strand: Probability
    level: 7
    prerequisites: [equivalent_fractions]
    statement: I can find a probability from equally likely outcomes.
    references: [GCSE P3, GCSE P7, CCSS 7.SP.C.5, CCSS 7.SP.C.7]
    explanation: |
      Probabilities run from $0$ (impossible) to $1$ (certain). When outcomes are equally likely,
      divide the number that you want by the total number.

      Example: a box has $3$ red pens and $7$ black pens. The probability of picking a red one is
      $\frac{3}{10}$.
  - id: complementary_events
    name: Probabilities that add up to 1
    keywords: [Mutually exclusive events]
    strand: Probability
    level: 8
    prerequisites: [simple_probability]
    statement: I can use the fact that the probabilities of all outcomes add up to 1.
    references: [GCSE P4]
    explanation: |
      If exactly one of several outcomes must happen, their probabilities add up to $1$. So the
      probability that something does not happen is $1$ minus the probability that it does.

      Example: if a team wins with probability $0.5$ and draws with probability $0.2$, it loses
      with probability $1 - 0.7 = 0.3$.
  - id: sample_spaces
    name: Sample spaces
    keywords: [Listing outcomes]
    strand: Probability
    level: 8
    prerequisites: [simple_probability]
    statement: I can list the outcomes of two events and use them to find probabilities.
    references: [GCSE P6, GCSE P7, CCSS 7.SP.C.8]
    explanation: |
      List every outcome in order, or draw a grid with one event along each side. Then count the
      outcomes that you want.

      Example: two fair coins give HH, HT, TH and TT. Two of these have exactly one head, so its
      probability is $\frac{2}{4} = \frac{1}{2}$.
  - id: expected_frequency
    name: Relative and expected frequency
    keywords: [Experimental probability]
    strand: Probability
    level: 9
    prerequisites: [simple_probability]
    statement: I can estimate a probability from trials, and predict how often an event will happen.
    references: [GCSE P2, GCSE P3, GCSE P5, CCSS 7.SP.C.6]
    explanation: |
      Relative frequency is the number of successes divided by the number of trials. More trials
      give a better estimate. Expected frequency is the probability times the number of trials.

      Example: $12$ wins in $40$ games gives an estimate of $0.3$. In $200$ games, expect
      $0.3 \times 200 = 60$ wins.
  - id: venn_diagrams
    name: Venn diagrams
    keywords: [Sets]
    strand: Probability
    level: 9
    prerequisites: [simple_probability]
    statement: I can use Venn diagrams and set notation to count and to find probabilities.
    references: [GCSE P6]
    explanation: |
      $A \cap B$ is the overlap, $A \cup B$ is everything in either circle, and $A'$ is everything
      outside $A$. Fill in the overlap first.

      Example: of $20$ people, $11$ sing, $8$ act and $5$ do both. Then $6$ only sing and $3$ only
      act, so $20 - 14 = 6$ do neither.
  - id: two_way_tables
    name: Two-way tables and frequency trees
    strand: Probability
    level: 9
    prerequisites: [simple_probability]
    statement: I can complete two-way tables and frequency trees, and find probabilities from them.
    references: [GCSE P1, GCSE P6]
    explanation: |
      Every row and every column adds up to its total. Look for one with a single gap.

      Example: $18$ of $30$ visitors are adults, and $7$ of the children swim. There are $12$
      children, so $5$ children do not swim. The probability of picking one of them from all the
      visitors is $\frac{5}{30}$.
  - id: independent_events
    name: Independent events
    keywords: [Tree diagrams, Probability trees, Combined events]
    strand: Probability
    level: 10
    prerequisites: [complementary_events, multiply_divide_fractions]
    statement: I can use tree diagrams and multiplication for independent events.
    references: [GCSE P8, CCSS 7.SP.C.8]
    explanation: |
      Events are independent if one does not change the probability of the other. Multiply along
      the branches of a tree, and add the paths that you want.

      Example: each shot scores with probability $0.6$. Exactly one of two shots scores with
      probability $0.6 \times 0.4 + 0.4 \times 0.6 = 0.48$.
  - id: counting_outcomes
    name: The product rule for counting
    strand: Probability
    level: 10
    prerequisites: [sample_spaces]
    statement: I can count the ways of making several choices by multiplying.
    references: [GCSE N5]
    explanation: |
      Multiply the number of options at each stage. If the order of a pair does not matter, each
      pair has been counted twice, so halve the result.

      Example: from $5$ people, a leader and a deputy can be chosen in $5 \times 4 = 20$ ways, but
      two helpers in only $10$ ways.
  - id: conditional_probability
    name: Conditional probability
    strand: Probability
    level: 11
    prerequisites: [independent_events]
    statement: I can find probabilities when one event affects another, or when something is already known.
    references: [GCSE P8, GCSE P9]
    explanation: |
      What you know changes the set of possible outcomes. Without replacement, the second pick has
      one item fewer to choose from.

      Example: from $4$ red and $3$ blue beads, the probability of taking two reds is
      $\frac{4}{7} \times \frac{3}{6} = \frac{2}{7}$.
  - id: bar_charts
    name: Bar charts
    keywords: [Statistics, Data, Data handling, Charts, Representing data]
    strand: Statistics
    level: 7
    statement: I can read bar charts and use them to compare amounts.
    references: [GCSE S2]
    explanation: |
      The height of each bar shows a frequency. Check what one step of the scale is worth before
      you read a bar, and check that the scale starts at zero.

      Example: on a scale that goes up in 4s, a bar halfway between 12 and 16 shows 14.
  - id: mode_median_range
    name: Mode, median and range
    keywords: [Averages, Averages and range]
    strand: Statistics
    level: 7
    statement: I can find the mode, median and range of a list of numbers.
    references: [GCSE S4, CCSS 6.SP.B.5]
    explanation: |
      The mode is the most common value. The median is the middle value when the list is in order;
      with two middle values, it is halfway between them. The range is the largest value minus the
      smallest, and measures spread.

      Example: for 2, 3, 3, 7, 8, 10, the mode is 3, the median is 5 and the range is 8.
  - id: mean
    name: The mean
    strand: Statistics
    level: 7
    prerequisites: [written_arithmetic]
    statement: I can work out a mean and use it to find a total or a missing value.
    references: [GCSE S4, CCSS 6.SP.B.5]
    explanation: |
      The mean shares the total equally: add the values, then divide by how many there are.
      Working backwards, total = mean × number of values.

      Example: the mean of 4, 9, 5 and 6 is $24 \div 4 = 6$.
  - id: pie_charts
    name: Pie charts
    strand: Statistics
    level: 8
    prerequisites: [fraction_of_amount, angle_facts]
    statement: I can read pie charts and work out the angles needed to draw them.
    references: [GCSE S2]
    explanation: |
      A pie chart shares $360°$ in proportion to the frequencies. A sector shows a fraction of the
      total, not an amount.

      Example: for 40 people, each person gets $360° \div 40 = 9°$. A group of 7 people gets
      $7 \times 9° = 63°$.
  - id: frequency_table_averages
    name: Averages from frequency tables
    strand: Statistics
    level: 8
    prerequisites: [mean, mode_median_range]
    statement: I can find the mode, median, mean and range from a frequency table.
    references: [GCSE S4]
    explanation: |
      A frequency tells you how many times a value occurs. The mode is the value with the highest
      frequency. For the mean, multiply each value by its frequency, add, and divide by the total
      frequency. For the median, count through the frequencies to the middle position.

      Example: 1 occurs 6 times and 2 occurs 4 times. The mean is
      $(1 \times 6 + 2 \times 4) \div 10 = 1.4$.
  - id: scatter_graphs
    name: Scatter graphs
    keywords: [Correlation, Scatter plots, Line of best fit]
    strand: Statistics
    level: 9
    prerequisites: [coordinates]
    statement: I can describe correlation and use a line of best fit.
    references: [GCSE S6, CCSS 8.SP.A.1]
    explanation: |
      Each point shows two measurements of one thing. Correlation is positive if the points rise
      from left to right, and negative if they fall. A line of best fit gives estimates, but only
      within the range of the data. Correlation does not prove that one thing causes the other.

      Example: to estimate a mark for 4 hours of revision, go up from 4 to the line, then across
      to the marks axis.
  - id: grouped_averages
    name: Averages from grouped data
    keywords: [Estimated mean]
    strand: Statistics
    level: 9
    prerequisites: [frequency_table_averages]
    statement: I can estimate the mean, and find the modal class and the median class, from grouped data.
    references: [GCSE S4]
    explanation: |
      In a grouped table, the exact values are unknown. To estimate the mean, treat every value as
      the midpoint of its class. The modal class has the highest frequency. The class
      $10 < t \le 20$ includes 20 but not 10.

      Example: 3 times are in $0 < t \le 10$ and 7 are in $10 < t \le 20$. The mean is about
      $(3 \times 5 + 7 \times 15) \div 10 = 12$.
  - id: sampling
    name: Sampling
    strand: Statistics
    level: 10
    prerequisites: [unitary_method]
    statement: I can spot bias in a sample and use a sample to make estimates about a population.
    references: [GCSE S1, CCSS 7.SP.A.1, CCSS 7.SP.A.2]
    explanation: |
      A sample is part of a population. In a random sample, every member has the same chance of
      being chosen, which avoids bias. To make an estimate, assume that the population has the
      same proportions as the sample.

      Example: 6 of a random sample of 50 students are left-handed. In a school of 800, expect
      about $\frac{6}{50} \times 800 = 96$.
  - id: box_plots
    name: Quartiles and box plots
    keywords: [Interquartile range]
    strand: Statistics
    level: 10
    prerequisites: [mode_median_range]
    statement: I can find quartiles, read box plots and use them to compare data.
    references: [GCSE S4, CCSS 6.SP.B.4]
    explanation: |
      A box plot shows the minimum, lower quartile, median, upper quartile and maximum. These
      split the data into quarters. The interquartile range is the upper quartile minus the lower
      quartile: the spread of the middle half.

      Example: in 2, 4, 5, 7, 8, 11, 15, the median is 7 and the quartiles are 4 and 11. The
      interquartile range is 7.
  - id: cumulative_frequency
    name: Cumulative frequency
    strand: Statistics
    level: 11
    prerequisites: [box_plots]
    statement: I can work out cumulative frequencies and read estimates from a cumulative frequency graph.
    references: [GCSE S3]
    explanation: |
      A cumulative frequency is a running total. Plot it at the top end of each class. To estimate
      the median, go across from half of the total frequency and then down. Use one quarter and
      three quarters for the quartiles.

      Example: frequencies 5, 12, 17, 6 give cumulative frequencies 5, 17, 34, 40. The median is
      read from 20.
  - id: histograms
    name: Histograms
    strand: Statistics
    level: 11
    prerequisites: [grouped_averages]
    statement: I can use frequency density to draw and read histograms with unequal classes.
    references: [GCSE S3]
    explanation: |
      In a histogram, the area of a bar shows the frequency. Its height is the frequency density:
      frequency ÷ class width.

      Example: the class $20 < t \le 50$ has width 30. If its frequency is 45, its bar has height
      $45 \div 30 = 1.5$.
