# An exercise on starting centres: three given starts for each of K = 2, 3 and 4, side by side.
# docs/experiments.md explains the grid, and docs/config.md every key.
k: 3                     # the main result, which the rest of the report describes

data:
  path: ../data/textbook.csv # relative to this file
  id: point

prep:
  scale: none            # exercises use the coordinates as they are

studies:
  grid:                  # settings and their values; every combination is run
    restarts.start:      # rows by ID. Each start brings its own K.
      - [A, B]
      - [A, G]
      - [D, J]
      - [A, B, C]
      - [A, D, G]
      - [G, H, J]
      - [A, B, C, D]
      - [A, D, G, J]
      - [A, G, H, J]
  starts: false          # ten points are too few for the other studies
  row_order: false
  preprocessing: false
  stability: false

report:
  title: How the starting centres decide the result
  row_name: points
  language: en           # zh for Chinese
  formats: [html, md]    # also docx, pdf, xlsx, mat
