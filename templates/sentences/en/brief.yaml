title: "Segments of the {rows}"
divided: "The {n:rows} fall into {k} segments by {by}. {table[segments]} gives their sizes, and
  {figure[profile]} what sets each apart."
segments_caption: The segments.
segments_head: ["No.", Segment, "{Rows}", Share]
share_of: "Share of {name}"
mean_of: "Mean {name:label}"
portrait: "**{profile.cluster}. {name}.**"
method: The segments were found by k-means clustering. They describe differences, and do not explain them.
left_out: "Left out were {left:rows} of {results.rows_in}."
repeat: "The result can be computed again from its run folder, and has the fingerprint
  {manifest.fingerprint:code}."
categories: "{table[categories]} breaks each segment down by {names:name}."
categories_caption: Shares within each segment.
categories_head: [Variable, All]
