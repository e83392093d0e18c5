format: 1
id: functions
title: Functions and their graphs
description: Linear, polynomial, exponential, logarithmic and trigonometric functions, with their values, graphs, zeros and properties.
labels: Items, skills, difficulties and the starting model are model-labelled, and not calibrated on students.
skills:
  - id: values
    name: Function values
    description: Use function notation, work out values, and find points of a graph from its formula.
  - id: graphs
    name: Reading graphs
    description: Read points, values, zeros and comparisons from a drawn graph.
  - id: linear
    name: Linear functions
    description: Find slopes, intercepts and equations of lines, and draw them.
    prerequisites: [values]
  - id: polynomial
    name: Quadratics and polynomials
    description: Find zeros and vertices, draw parabolas, and describe the shape of a polynomial.
    prerequisites: [linear]
  - id: properties
    name: Properties of functions
    description: Domain, range, increase and decrease, symmetry, shifts and inverses.
    prerequisites: [values, graphs]
  - id: explog
    name: Exponentials and logarithms
    description: Work with powers and logarithms, their equations, their graphs and growth.
    prerequisites: [values]
  - id: trig
    name: Trigonometric functions
    description: Radians, exact values, periods, amplitudes and simple equations.
    prerequisites: [values]
forms:
  - id: full
    title: Functions in 29 problems
    items:
      - four-quick-values
      - piecewise-values
      - root-function
      - zigzag
      - highest-and-lowest
      - journey-with-a-rest
      - two-curves
      - line-by-formula
      - slope-from-a-graph
      - draining-tank
      - parallel-line
      - where-lines-cross
      - parabola-by-formula
      - parabola-from-its-graph
      - quadratic-inequality
      - zeros-of-a-cubic
      - thrown-ball
      - domain-and-range-from-a-graph
      - inverse-of-a-linear-function
      - hyperbola
      - downward-parabola
      - zero-and-negative-exponents
      - same-base-equation
      - logarithmic-function
      - doubling-bacteria
      - exact-sine-and-cosine
      - wave-by-formula
      - wave-by-graph
      - solve-a-sine-equation
