# The classic Iris lab: three clusters on min-max scaled measurements.
# Copy this file to adapt it. Every key is explained in docs/config.md.
seed: 42                 # the same seed gives the same result on any machine
k: 3                     # or auto; the evidence for and against it is reported either way

data:
  path: ../data/iris.csv # relative to this file
  id: id                 # names each row in the output
  label: species         # known classes: they score the result and are never clustered

prep:
  scale: minmax          # each feature to 0..1; also zscore, robust or none

restarts:
  count: 20              # k-means runs from different starts; the lowest SSE wins

report:
  title: K-means clustering of the Iris flowers
  row_name: flowers      # what the rows are
  labels:                # the report's words for columns and values
    sepal_length: sepal length (cm)
    sepal_width: sepal width (cm)
    petal_length: petal length (cm)
    petal_width: petal width (cm)
  language: en           # zh for Chinese
  formats: [html, md]    # also docx, pdf, xlsx, mat
