# The settings that `init` writes for a table, in order, each with its comment.
seed: the same seed gives the same result on any machine
k: auto or a number; the evidence is reported either way
data.path: relative to this file
data.transactions: "one row for each customer; as_of: 2024-06-01 would leave out that day and later ones"
data.id: names each row in the output; none numbers the rows from 1
data.label: known classes, which score the result and are never clustered
data.weight: a column of row weights, such as a survey's; none counts all rows alike
data.features: what is clustered; auto takes the measurements, and Q8_* every such name
data.categorical: described for each cluster, but not clustered
data.profile: what describes the clusters; auto takes every usable column left over
data.missing: codes for a gap, such as [-999]; auto finds them, and none reads them as numbers
data.keep_rows: true keeps rows that are mostly empty, and aggregates such as World
prep.max_missing: a column missing this share or more is dropped
prep.impute: "fills a gap: auto from like rows; also median, mean, linear, nearest, or drop for the row"
prep.log: auto takes the logarithm of long tails; none, or a list of columns
prep.outliers: auto pulls in wild values; also flag (only report them), clip, impute or drop
prep.scale: zscore gives every feature the same weight; also minmax, robust or none
prep.pca: none, a share of the variance such as 0.85, or a number of components
restarts.count: k-means runs from different starts; the lowest SSE wins
report.language: en, or zh for Chinese
report.row_name: what a row is, such as customers or 省份
report.labels: "your words for columns and values, such as {sepal_length: Sepal length (cm)}"
report.formats: any of html, md, docx, pdf, xlsx, mat
report.title: these four go on the title page
report.author: ""
report.student_id: ""
report.course: ""
report.notes: your own words, placed in the report
