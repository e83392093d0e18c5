- id: percent-multiple-of-ten
  title: Find a multiple of 10%
  skills: [percentage_of_amount]
  difficulty: 1
  numbers:
    p: [20, 30, 40, 60, 70]
    a: 30..150 step 10
  where: a != 100
  text: Work out <<p>>% of <<a>>.
  answer: p*a/100
  wrong:
    - answer: a/10
      misconception: Stops at 10%
    - answer: a/p
      misconception: Divides by the percentage
  hint: Find 10% first.
  solution: |
    10% of <<a>> is $<<a>> \div 10 = <<a/10>>$. So <<p>>% is
    $<<p/10>> \times <<a/10>> = <<p*a/100>>$.

- id: percent-deposit
  title: Build a percentage from 10% and 5%
  skills: [percentage_of_amount]
  difficulty: 2
  numbers:
    p: [15, 35, 45, 65]
    a: 120..480 step 40
  text: A bike costs £<<a>>. Ola pays <<p>>% of this as a deposit. How much is the deposit?
  answer: p*a/100
  unit: £
  wrong:
    - answer: a - p*a/100
      misconception: Gives the amount left instead of the part
    - answer: (p - 5)*a/100 + 5
      misconception: Treats 5% as 5 pounds
  hint: Find 10%, and halve it to find 5%.
  solution: |
    10% is £<<a/10>> and 5% is £<<a/20>>. So <<p>>% is
    $<<(p-5)/10>> \times <<a/10>> + <<a/20>> = <<p*a/100>>$ pounds.

- id: percent-with-calculator
  title: Find a percentage with a calculator
  skills: [percentage_of_amount]
  difficulty: 3
  numbers:
    p: 2.5..8.5 step 1
    a: 140..980 step 20
  text: |
    A lorry carries <<a>> kg of fruit, and <<p>>% of it is damaged. What mass of fruit is damaged?
  answer: p*a/100
  unit: kg
  show: decimal
  wrong:
    - answer: p*a/10
      misconception: Divides the percentage by 10 instead of 100
  calculator: yes
  hint: Write the percentage as a decimal by dividing it by 100.
  solution: |
    <<p>>% is <<p/100>> as a decimal. So the damaged fruit is $<<p/100>> \times <<a>> = <<p*a/100>>$
    kg.

- id: percent-score
  title: Write one amount as a percentage of another
  skills: [percentage_of_amount]
  difficulty: 3
  numbers:
    b: [20, 25, 50]
    a: 11..b-2
  text: Finn scores <<a>> out of <<b>> in a quiz. What is his score as a percentage?
  answer: 100*a/b
  unit: '%'
  wrong:
    - answer: a
      misconception: Gives the score itself as the percentage
    - answer: 100 - b + a
      misconception: Counts each lost mark as 1%
  hint: Write the score as a fraction, then make its denominator 100.
  solution: |
    Multiply the top and bottom by <<100/b>>: $\frac{<<a>>}{<<b>>} = \frac{<<100*a/b>>}{100}$. That
    is <<100*a/b>>%.

- id: percent-compare-two-schools
  title: Compare percentages of different amounts
  skills: [percentage_of_amount]
  difficulty: 4
  numbers:
    p: [30, 40, 60]
    a: 500..900 step 100
    q: [25, 75]
    b: 240..640 step 80
  where: p*a > q*b
  text: |
    At Hill School, <<p>>% of the <<a>> students walk to school. At Park School, <<q>>% of the <<b>>
    students walk. How many more students walk at Hill School than at Park School?
  answer: (p*a - q*b)/100
  wrong:
    - answer: abs(p - q)
      misconception: Compares the percentages instead of the amounts
  hint: Work out the number who walk at each school.
  solution: |
    <<p>>% of <<a>> is <<p*a/100>>, and <<q>>% of <<b>> is <<q*b/100>>. The difference is
    $<<p*a/100>> - <<q*b/100>> = <<(p*a-q*b)/100>>$.

- id: percent-of-the-rest
  title: Find a percentage of what is left
  skills: [percentage_of_amount]
  difficulty: 5
  numbers:
    a: 200..800 step 200
    p: [20, 30, 40, 60]
    q: [15, 25, 35]
  text: |
    There are <<a>> people at a concert, and <<p>>% of them are children. Of the adults, <<q>>% are
    students. How many of the adults are not students?
  answer: a*(100 - p)*(100 - q)/10000
  wrong:
    - answer: a*(100 - p - q)/100
      misconception: Takes both percentages of the original amount
    - answer: a*(100 - p)*q/10000
      misconception: Gives the part instead of the amount left
  hint: Find the number of adults first. The second percentage is of that number.
  solution: |
    The adults are <<100-p>>% of <<a>>, which is <<a*(100-p)/100>>. The students are <<q>>% of
    those, which is <<a*(100-p)*q/10000>>. That leaves
    $<<a*(100-p)/100>> - <<a*(100-p)*q/10000>> = <<a*(100-p)*(100-q)/10000>>$.

- id: change-increase
  title: Increase by a percentage
  skills: [percentage_change]
  difficulty: 1
  numbers:
    p: [10, 20, 25, 50]
    a: 40..240 step 20
  where: a != 100
  text: Increase <<a>> by <<p>>%.
  answer: a*(100 + p)/100
  wrong:
    - answer: a*p/100
      misconception: Gives the change instead of the new amount
    - answer: a + p
      misconception: Adds the percentage as if it were an amount
  hint: Find the percentage of the amount, then add it on.
  solution: |
    <<p>>% of <<a>> is <<a*p/100>>. Adding it on gives $<<a>> + <<a*p/100>> = <<a*(100+p)/100>>$.

- id: change-sale-price
  title: Find a sale price
  skills: [percentage_change]
  difficulty: 2
  numbers:
    p: [15, 20, 30, 35, 40]
    a: 30..90 step 10
  text: A coat costs £<<a>>. In a sale, its price is cut by <<p>>%. What is the sale price?
  answer: a*(100 - p)/100
  unit: £
  wrong:
    - answer: a*p/100
      misconception: Gives the change instead of the new amount
    - answer: a - p
      misconception: Subtracts the percentage as if it were an amount
  hint: Work out the discount, then take it off.
  solution: |
    10% is £<<a/10>>, so <<p>>% is £<<a*p/100>>. Taking that from £<<a>> leaves £<<a*(100-p)/100>>.

- id: change-multiplier
  title: Write a decrease as a multiplier
  skills: [percentage_change]
  difficulty: 3
  numbers:
    p: 2..19 except 10
  text: Which single decimal number do you multiply by to decrease an amount by <<p>>%?
  answer: 1 - p/100
  form: decimal
  show: decimal
  wrong:
    - answer: p/100
      misconception: Gives the change instead of the new amount
    - answer: 1 + p/100
      misconception: Increases instead of decreasing
  hint: What percentage of the amount is left?
  solution: |
    After the decrease, <<100-p>>% is left. As a decimal, that is
    $<<100-p>> \div 100 = <<1-p/100:decimal>>$.

- id: change-as-percentage
  title: Write an increase as a percentage
  skills: [percentage_change]
  difficulty: 3
  numbers:
    a: [40, 60, 80, 120, 160]
    p: [5, 15, 20, 25, 35, 45]
  text: |
    A choir grows from <<a>> members to <<a*(100+p)/100>> members. What is the percentage increase?
  answer: p
  unit: '%'
  wrong:
    - answer: 100*p/(100 + p)
      misconception: Divides by the new amount instead of the original
    - answer: a*p/100
      misconception: Gives the change as an amount
    - answer: 100 + p
      misconception: Gives the new amount as a percentage
  hint: Compare the increase with the number at the start.
  solution: |
    The increase is <<a*p/100>>. As a percentage of the original, it is
    $<<a*p/100>> \div <<a>> \times 100 = <<p>>$%.

- id: change-percentage-profit
  title: Find a percentage profit
  skills: [percentage_change]
  difficulty: 4
  numbers:
    k: [20, 40, 50]
    c: [40, 50, 60, 80]
    p: [20, 25, 40, 50, 75]
    s: c*(100+p)/100
  where: mod(s, 1) = 0 and s < 100
  text: |
    Lena buys a box of <<k>> drinks for £<<k*c/100>>. She sells them all for <<s>>p each. What is
    her percentage profit?
  answer: p
  unit: '%'
  wrong:
    - answer: 100*p/(100 + p)
      misconception: Divides by the new amount instead of the original
    - answer: 100 + p
      misconception: Gives the new amount as a percentage
  hint: Find the total that she takes, then compare the profit with what she paid.
  solution: |
    She takes <<k>> lots of <<s>>p, which is £<<k*s/100>>. Her profit is £<<k*(s-c)/100>> on a cost
    of £<<k*c/100>>. That is $<<k*(s-c)/100:decimal>> \div <<k*c/100:decimal>> \times 100 = <<p>>$%.

- id: change-up-then-down
  title: Combine a rise and a cut
  skills: [percentage_change]
  difficulty: 5
  numbers:
    p: [10, 20, 30]
    q: [30, 40, 50]
  text: |
    A shop raises a price by <<p>>%. Later it cuts the new price by <<q>>%. By what percentage is
    the final price lower than the original price?
  answer: q - p + p*q/100
  unit: '%'
  wrong:
    - answer: q - p
      misconception: Adds percentages of different amounts
    - answer: 100 - q + p - p*q/100
      misconception: Gives the new amount as a percentage
  hint: Try it with a price of £100.
  solution: |
    Start with £100. The rise makes it £<<100+p>>. The cut takes off <<q>>% of that, which leaves
    £<<(100+p)*(100-q)/100>>. That is <<q-p+p*q/100>>% less than £100.

- id: reverse-whole-from-part
  title: Find the whole from a percentage
  skills: [reverse_percentages]
  difficulty: 1
  numbers:
    p: [5, 10, 20, 25]
    k: 6..18
  text: <<p>>% of a number is <<k>>. What is the number?
  answer: 100*k/p
  wrong:
    - answer: p*k/100
      misconception: Finds the percentage of the given amount
  hint: How many of that percentage make 100%?
  solution: |
    100% is <<100/p>> lots of <<p>>%, so the number is $<<100/p>> \times <<k>> = <<100*k/p>>$.

- id: reverse-sale-price
  title: Find a price before a sale
  skills: [reverse_percentages]
  difficulty: 2
  numbers:
    p: [20, 30, 40]
    a: 30..120 step 10
  where: a != 100
  text: |
    In a sale, prices are cut by <<p>>%. A jacket now costs £<<a*(100-p)/100>>. What did it cost
    before the sale?
  answer: a
  unit: £
  wrong:
    - answer: a*(100 - p)*(100 + p)/10000
      misconception: Applies the percentage to the new amount
  hint: What percentage of the old price is the sale price?
  solution: |
    The sale price is <<100-p>>% of the old price. So 10% is
    $<<a*(100-p)/100>> \div <<(100-p)/10>> = <<a/10>>$ pounds, and 100% is £<<a>>.

- id: reverse-pay-rise
  title: Find an amount before an increase
  skills: [reverse_percentages]
  difficulty: 3
  numbers:
    p: [3, 4, 6, 7, 8]
    a: 320..580 step 10
  text: |
    After a pay rise of <<p>>%, Kai earns £<<a*(100+p)/100>> a week. What did he earn each week
    before the rise?
  answer: a
  unit: £
  wrong:
    - answer: a*(100 + p)*(100 - p)/10000
      misconception: Applies the percentage to the new amount
  calculator: yes
  hint: Which multiplier gives the rise? Undo it.
  solution: |
    The rise multiplies his pay by <<1+p/100:decimal>>. Divide to undo it:
    $<<a*(100+p)/100:decimal>> \div <<1+p/100:decimal>> = <<a>>$ pounds.

- id: reverse-choose-calculation
  title: Choose the calculation for an original amount
  skills: [reverse_percentages]
  difficulty: 3
  numbers:
    p: [12, 15, 18, 24, 35]
    a: 210..690 step 20
  text: |
    A reservoir loses <<p>>% of its water in a dry summer. It then holds <<a>> million litres. Which
    calculation gives the amount before the summer, in millions of litres?
  choices:
    - text: $<<a>> \div <<1-p/100:decimal>>$
      right: yes
    - text: $<<a>> \times <<1+p/100:decimal>>$
      misconception: Applies the percentage to the new amount
    - text: $<<a>> \div <<1+p/100:decimal>>$
      misconception: Undoes an increase instead of a decrease
    - text: $<<a>> \div <<p/100:decimal>>$
      misconception: Treats the new amount as the change
  hint: What was the original amount multiplied by?
  solution: |
    Losing <<p>>% multiplies the amount by <<1-p/100:decimal>>. To go back, divide <<a>> by
    <<1-p/100:decimal>>.

- id: reverse-tax-included
  title: Find the tax in a price
  skills: [reverse_percentages]
  difficulty: 4
  numbers:
    a: 45..195 step 10
  text: A repair costs £<<1.2*a>>, which includes VAT at 20%. How much of the cost is VAT?
  answer: a/5
  unit: £
  wrong:
    - answer: 0.24*a
      misconception: Applies the percentage to the new amount
    - answer: a
      misconception: Gives the original amount instead of the change
  hint: The cost is 120% of the price before VAT.
  solution: |
    The cost is 120% of the price before VAT, which is 6 lots of 20%. So the VAT is
    $<<1.2*a>> \div 6 = <<a/5>>$ pounds.

- id: reverse-two-changes
  title: Undo two percentage changes
  skills: [reverse_percentages]
  difficulty: 5
  numbers:
    p: [15, 25, 30]
    q: [10, 20]
    a: 240..760 step 40
  text: |
    The price of a laptop is cut by <<p>>%. The new price is then cut by <<q>>%, to
    £<<a*(100-p)*(100-q)/10000>>. What was the price before both cuts?
  answer: a
  unit: £
  wrong:
    - answer: a*(100 - p)*(100 - q)/(100*(100 - p - q))
      misconception: Adds percentages of different amounts
    - answer: a*(100 - p)/100
      misconception: Undoes only one of the changes
  calculator: yes
  hint: Undo the cuts one at a time, starting with the later one.
  solution: |
    Before the second cut the price was
    $<<a*(100-p)*(100-q)/10000:decimal>> \div <<1-q/100:decimal>> = <<a*(100-p)/100>>$ pounds.
    Before the first it was $<<a*(100-p)/100>> \div <<1-p/100:decimal>> = <<a>>$ pounds.

- id: compound-two-years
  title: Compound interest for two years
  skills: [compound_growth]
  difficulty: 1
  numbers:
    a: 200..900 step 100
  text: |
    £<<a>> is saved at 10% compound interest a year. How much is in the account after 2 years?
  answer: 1.21*a
  unit: £
  wrong:
    - answer: 1.2*a
      misconception: Uses simple interest
    - answer: 0.21*a
      misconception: Gives the interest instead of the total
  hint: The second year's interest is worked out on the new total.
  solution: |
    After one year there is $<<a>> + <<a/10>> = <<1.1*a>>$ pounds. The second year adds 10% of that,
    which is £<<0.11*a>>. The total is £<<1.21*a>>.

- id: compound-read-the-formula
  title: Read a rate from a formula
  skills: [compound_growth]
  difficulty: 2
  numbers:
    p: 6..24 except 10, 20
    a: 300..900 step 50
  text: |
    After $n$ years, a phone is worth $<<a>> \times <<1-p/100:decimal>>^n$ pounds. By what
    percentage does its value fall each year?
  answer: p
  unit: '%'
  wrong:
    - answer: 100 - p
      misconception: Gives the percentage left instead of the percentage lost
  hint: The multiplier shows how much of the value is left each year.
  solution: |
    Multiplying by <<1-p/100:decimal>> leaves <<100-p>>% of the value, so it falls by
    $100 - <<100-p>> = <<p>>$% each year.

- id: compound-savings
  title: Compound interest with a multiplier
  skills: [compound_growth]
  difficulty: 3
  numbers:
    a: 1200..4800 step 100
    p: [1.5, 2.5, 3, 3.5, 4]
    k: 3..6
    v: round(100*a*(1+p/100)^k)/100
  text: |
    Ines invests £<<a>> at <<p>>% compound interest a year. How much is the investment worth after
    <<k>> years? Give your answer to the nearest penny.
  answer: a*(1 + p/100)^k
  unit: £
  decimal_places: 2
  wrong:
    - answer: a*(1 + k*p/100)
      misconception: Uses simple interest
    - answer: a*(1 + p/100)^k - a
      misconception: Gives the interest instead of the total
  calculator: yes
  hint: Find the multiplier for one year, and use it once for each year.
  solution: |
    The multiplier is <<1+p/100:decimal>>. After <<k>> years the value is
    $<<a>> \times <<1+p/100:decimal>>^{<<k>>}$ pounds, which rounds to £<<v>>.

- id: compound-motorbike-value
  title: Depreciation at two rates
  skills: [compound_growth]
  difficulty: 4
  numbers:
    a: 6000..9500 step 500
    p: [20, 25, 30]
    q: [8, 12, 15]
    k: 3..5
  text: |
    A motorbike costs £<<a>> when new. It loses <<p>>% of its value in the first year, and <<q>>% of
    its value in each year after that. What is it worth after <<k>> years? Give your answer to the
    nearest pound.
  answer: a*(1 - p/100)*(1 - q/100)^(k - 1)
  unit: £
  decimal_places: 0
  wrong:
    - answer: a*(1 - p/100)*(1 - q/100)^k
      misconception: Counts one period too many
    - answer: a*(1 - (p + (k - 1)*q)/100)
      misconception: Adds percentages of different amounts
  calculator: yes
  hint: Use one multiplier for the first year and another for the remaining years.
  solution: |
    The first year multiplies the value by <<1-p/100:decimal>>, and each of the other <<k-1>> years
    by <<1-q/100:decimal>>. So it is worth
    $<<a>> \times <<1-p/100:decimal>> \times <<1-q/100:decimal>>^{<<k-1>>}$ pounds, which rounds to
    £<<round(a*(1-p/100)*(1-q/100)^(k-1))>>.

- id: compound-years-to-pass
  title: Find how long growth takes
  skills: [compound_growth]
  difficulty: 4
  numbers:
    a: 200..600 step 100
    p: [8, 12, 15]
    k: 4..7
    b: 10*floor(a*(1+p/100)^k/10) - 10
  where: a*(1+p/100)^(k-1) < b - 2
  text: |
    A colony has <<a>> seals. The number grows by <<p>>% each year. After how many whole years will
    there first be more than <<b>> seals?
  answer: k
  unit: years
  wrong:
    - answer: k - 1
      misconception: Stops just short of the target
  calculator: yes
  hint: Keep multiplying by the multiplier, and count the years.
  solution: |
    Multiply by <<1+p/100:decimal>> for each year. After <<k-1>> years there are about
    <<round(a*(1+p/100)^(k-1))>> seals, which is too few. After <<k>> years there are about
    <<round(a*(1+p/100)^k)>>.

- id: compound-find-the-rate
  title: Find a compound interest rate
  skills: [compound_growth]
  difficulty: 5
  numbers:
    a: [2000, 3000, 4000, 5000]
    p: 2..9
  text: |
    £<<a>> is invested at a fixed rate of compound interest. After 2 years it is worth
    £<<a*(1+p/100)^2>>. What is the yearly interest rate?
  answer: p
  unit: '%'
  wrong:
    - answer: p + p^2/200
      misconception: Uses simple interest
    - answer: 2*p + p^2/100
      misconception: Gives the change over the whole time
  calculator: yes
  hint: Find the multiplier for both years together. It is the yearly multiplier squared.
  solution: |
    Over two years the multiplier is
    $<<a*(1+p/100)^2:decimal>> \div <<a>> = <<(1+p/100)^2:decimal>>$. Its square root is
    <<1+p/100:decimal>>, so the rate is <<p>>% a year.
