title: "Segments of the {rows}"
divided: "The {n:rows} fall into {k} segments by {by}. {table[segments]} gives their sizes, and
  {figure[profile]} what sets each apart."
segments_caption: The segments.
segments_head: ["No.", Segment, "{Rows}", Share]
share_of: "Share of {name}"
rate_of: "{name} (rate)"
mean_of: "Mean {name:label}"
portrait: "**{profile.cluster}. {name}.**"
method: The segments were found by k-means clustering. They describe differences, and do not explain them.
left_out: "Left out were {left:rows} of {results.rows_in}."
repeat: "The result can be computed again from its run folder, and has the fingerprint
  {manifest.fingerprint:code}."
categories: "{table[categories]} breaks each segment down by {names:name}."
categories_caption: Shares within each segment.
categories_head: [Variable, All]

# What a brief says in place of these keys in the other files: its reader knows no K and no cluster.
instead:
  figures.cluster_named: "{cluster}. {name}"
  profiles.others: "Besides, {others:clauses}."
  choice.origin.data: "The data suggests {asked:# segment|# segments}"
  choice.origin.author: "The author asked for {asked:# segment|# segments}"
  choice.origin.classes: "The author asked for {asked} segments, as many as there are known classes"
  choice.why.differs: "{origin}; the data favours {selection.k}, with {confidence} confidence."
  discussion.separate: "The segments are separate groups, with few {rows} in between."
  discussion.segments: "The segments run into one another without a clear gap, so {rows} near a
    border resemble those across it."
  discussion.apart: "{apart:Segment|Segments} {apart} {apart:stands|stand} clearly apart."
  discussion.joined: "Elsewhere there is no clear gap: {joined:clauses}."
  discussion.joined_group: "segments {clusters} run into one another"
  discussion.some_gaps: "Clear gaps divide the {rows} into {groups} groups, within which the
    segments run into one another."
  discussion.resampled.all: "Random samples of the {rows} give much the same segments."
  discussion.resampled.some: "Random samples of the {rows} give {stable} of the {k} segments again."
  discussion.resampled.none: "Random samples of the {rows} give none of the segments again."
  discussion.preparation: Weighing the features differently can give noticeably different segments.
