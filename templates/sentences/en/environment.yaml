system: "The analysis ran on {manifest.system} under Python {versions[python]}, with kmeans-report
  {versions[kmeans-report]} and its own implementation of k-means. `run.json` lists the libraries."
