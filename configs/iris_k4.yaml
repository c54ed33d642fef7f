# The classic Iris lab with one cluster more than there are species.
# Copy this file to adapt it. Every key is explained in docs/config.md.
seed: 42                 # the same seed gives the same result on any machine
k: 4

data:
  path: ../data/iris.csv # relative to this file
  id: id                 # names each row in the output
  label: species         # known classes: they score the result and are never clustered

prep:
  scale: minmax          # each feature to 0..1; also zscore, robust or none

studies:
  k: [3]                 # shown beside K = 4: which cluster does the fourth come from?

report:
  title: K-means clustering of the Iris flowers into four groups
  row_name: flowers      # what the rows are
  labels:                # the report's words for columns and values
    sepal_length: sepal length (cm)
    sepal_width: sepal width (cm)
    petal_length: petal length (cm)
    petal_width: petal width (cm)
  language: en           # zh for Chinese
  formats: [html, md]    # also docx, pdf, xlsx, mat
