# What `init` writes for an image, before the `report` settings of comments.en.yaml.
seed: the same seed gives the same result on any machine
k: the number of colours; auto is 16
data.path: relative to this file
restarts.count: k-means runs from different starts; the lowest SSE wins
studies.k: further numbers of colours to show side by side, such as [2, 4, 8]
