format: 2
id: every-kind
title: Every kind of input
skills:
  - id: number
    name: Number <b>facts</b>
  - id: graphs
    name: Graphs
