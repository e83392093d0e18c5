format: 1
id: algebra
title: Linear equations and expressions
description: Substituting, simplifying, solving linear equations and inequalities, and writing algebra from words.
labels: Items, skills, difficulties and the starting model are model-labelled, and not calibrated on students.
skills:
  - id: substitute
    name: Substituting values
    description: Find the value of an expression or a formula, with negative numbers too.
  - id: like_terms
    name: Collecting like terms
    description: Recognise like terms, and add and subtract them.
  - id: brackets
    name: Brackets
    description: Multiply out brackets, and take out a common factor.
  - id: undo
    name: Solving by undoing
    description: Solve an equation or rearrange a formula in which the unknown appears once.
  - id: both_sides
    name: Unknown on both sides
    description: Solve an equation with the unknown on both sides, and tell how many solutions it has.
    prerequisites: [like_terms, undo]
  - id: inequalities
    name: Inequalities
    description: Read, write and solve linear inequalities.
    prerequisites: [undo]
  - id: words
    name: From words to algebra
    description: Write an expression or an equation for a situation.
forms:
  - id: short
    title: Equations and expressions in 16 questions
    items:
      - value-of-a-linear-expression
      - collect-terms-and-numbers
      - two-steps
      - taxi-fare
      - value-at-a-negative
      - expand-with-a-negative
      - collect-two-letters
      - take-out-a-number
      - sum-over-a-number
      - unknown-on-both-sides
      - whole-numbers-between
      - share-the-bill
      - divide-by-a-negative
      - opposite-signs
      - subtract-a-bracket
      - rectangle-from-perimeter
