format: 2
id: diagrams
title: Every kind of diagram
