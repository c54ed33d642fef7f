settings: "The run used these settings, and the defaults for all others; `config.yaml` has them all."
code: "The loop and the function that computed the centroids, copied from the source that ran."
excerpt: "{source.function:code} in {source.file:code}, lines {source.first_line:plain}–{source.last_line:plain}:"
