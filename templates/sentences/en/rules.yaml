opening: "A shallow decision tree{cite[breiman]} was fitted to the clusters, with cuts at round numbers in original
  units. Each {row} meets exactly one of its {found.rules:#|#} rules ({table[rules]})."
right: "As printed, they place {found.right:0%} of the {rows} in the right cluster."
rough: They are thus only a rough guide.
missed: "They find less than half of {found.missed:cluster|clusters} {found.missed}."
gaps: A gap counts as the value that filled it.
rules_caption: Rules that pick out the clusters.
rules_head: [Cluster, Rule, "{Rows}", Placed right]
brief: "These rules of thumb place {found.right:0%} of the {rows} in the right segment:"
brief_line: "**Segment {cluster}:** {rules}"
and: " and "
or: "; or "
below: "{column:label} < {high}"
from: "{column:label} ≥ {low}"
within: "{low} ≤ {column:label} < {high}"
is: "{column:label} is {level}"
is_not: "{column:label} is not {level}"
