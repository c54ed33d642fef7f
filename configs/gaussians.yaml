# K-means against a Gaussian mixture and fuzzy c-means, on generated classes, with MATLAB code.
# For Iris, replace the `generate` block with `path: ../data/iris.csv`.
seed: 42
k: 3

data:
  generate:              # three Gaussian classes: two are long and slanted, one is round
    sizes: [150, 150, 100]
    means: [[0, 0], [4, 0], [2, 6]]
    covariances: [[[2, 1.6], [1.6, 2]], [[2, 1.6], [1.6, 2]], 0.5]

prep:
  scale: none            # both features have the same unit

studies:
  alternatives: [gmm, fcm]  # also hierarchical, bisecting, dbscan, spectral
  preprocessing: false
  row_order: false

report:
  title: K-means, a Gaussian mixture and fuzzy c-means
  row_name: points
  code: [matlab]         # also python
  formats: [html, md]    # also docx, pdf
