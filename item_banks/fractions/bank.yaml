format: 1
id: fractions
title: Subtracting fractions
description: Fractions, whole numbers and mixed numbers, from rewriting them to subtracting them.
labels: Items, skills, difficulties and the starting model are model-labelled, and not calibrated on students.
skills:
  - id: whole_to_fraction
    name: Wholes as fractions
    description: Write a whole number or a mixed number as a single fraction.
  - id: separate_whole
    name: Wholes and fraction parts
    description: Deal with the whole part and the fraction part of a mixed number separately.
  - id: simplify_first
    name: Simplifying before you start
    description: Take the wholes out of an improper fraction, or cancel it, before subtracting.
  - id: common_denominator
    name: Common denominators
    description: Find a common denominator and rewrite fractions over it.
  - id: borrow_whole
    name: Borrowing a whole
    description: Exchange one whole of a mixed number for fraction parts.
    prerequisites: [separate_whole]
  - id: column_borrow
    name: Borrowing a ten
    description: Subtract whole numbers, such as large numerators, that need a borrow in columns.
  - id: subtract_numerators
    name: Subtracting numerators
    description: Subtract fractions with the same denominator.
  - id: reduce_answer
    name: Lowest terms
    description: Cancel every common factor of the numerator and the denominator.
forms:
  - id: short
    title: Subtracting fractions in 16 questions
    items:
      - like-denominators
      - pizza-slices
      - take-wholes-away
      - improper-to-mixed
      - two-digit-borrow
      - minutes-as-part-of-an-hour
      - lowest-common-denominator
      - borrow-fill-numerator
      - subtract-and-reduce
      - whole-minus-fraction
      - large-numerators
      - unlike-denominators
      - hidden-wholes
      - mixed-with-borrow
      - unlike-mixed-and-reduce
      - overfull-subtrahend
