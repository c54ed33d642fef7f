# Comments and messages of code/soft_methods. Each line of a comment should fit in 85 columns.
usage_python: "Methods with soft membership. Run it with: python soft_methods.py"
usage_matlab: Methods with soft membership. Run it in MATLAB or Octave.
start: "Each starts from the best run of k-means. The report used starts of its own, so\nthe two may end in different local optima."
gmm: "The EM algorithm. U(i, c) is the probability that {row} i is from Gaussian c."
ridge: keeps each covariance matrix invertible
m_step: "M step: the mean and the covariance, weighted by the probabilities."
e_step: "E step: the logarithm of the weight times the density, up to a constant."
fcm: "Fuzzy c-means with m = 2. U(i, c) is the membership of {row} i in cluster c."
sizes:
  gmm: "Gaussian mixture, cluster sizes:"
  fcm: "Fuzzy c-means, cluster sizes:"
reported: "  in the report:"
