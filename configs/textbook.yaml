# A textbook exercise: ten points, three given starts, and every round written out,
# so that you can check a calculation done by hand. Every key is explained in docs/config.md.
k: 3                     # must equal the number of starts

data:
  path: ../data/textbook.csv # relative to this file
  id: point

prep:
  scale: none            # exercises use the coordinates as they are

restarts:
  start: [A, B, G]       # rows by ID; or coordinates, as in [[1, 1], [2, 1], [4, 8]]
  distance: sqeuclidean  # cityblock for an exercise on Manhattan distance
  max_iter: 300          # 1 answers "where are the centres after the first round?"

studies:
  trace: true            # centres, moved rows and SSE, round by round
  starts: false          # the exercise fixes the start, and ten points are too few for the rest
  row_order: false
  preprocessing: false
  stability: false

report:
  title: K-means by hand, round by round
  row_name: points
  language: en           # zh for Chinese
  formats: [html, md]    # also docx, pdf, xlsx, mat
