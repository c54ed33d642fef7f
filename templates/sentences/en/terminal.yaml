# The summary that `run` prints. A label is at most 11 columns wide.
label:
  clusters: Clusters
  k: Why
  fit: Fit
  table: Table
  columns: Columns
  prepared: Prepared
  palette: Palette
  image: Image
  quantised: Result
  advice: Advice
  report: Report
  fingerprint: Fingerprint

size: "{size:rows} ({share:%})"
more_clusters: and {count} more clusters, with {size:rows} in all
cost: "{Cost} {results.inertia:full}"
silhouette: silhouette {results.silhouette:score}
agreement: "{agreement.correct} of {agreement.rows} match their label (ARI {agreement.ari:score})"
advice: Read {file} before you hand the report on.
more_advice: Read {file}, which has {count} more, before you hand the report on.
glyphs: >-
  No installed font has {glyphs}, so the figures show boxes there. Install one that has, or reword
  the name [report.labels].
documents: "{path} (also {others})"
privacy: "The run folder contains the table's rows ({files}), so mind whom you pass it to:"
