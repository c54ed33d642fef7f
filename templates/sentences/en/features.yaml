opening: "The {rows} were clustered again without each feature in turn. A cluster survives if it is found again
  with a Jaccard index of 0.75 or more."
all_survive: Every cluster survives every time, so none rests on a single feature.
survivors: "{study.survivors:Cluster|Clusters} {study.survivors} {study.survivors:survives|survive} every time."
needed: "The result depends on {needed:name}: without {needed:it|any one of them}, at least one cluster is lost
  ({table[without]})."
spare: "No cluster needs {spare:the remaining feature|any one of the other # features}."
unclear: "{study.unclear:Cluster|Clusters} {study.unclear} {study.unclear:is|are} lost even when the search is merely repeated,
  and cannot be judged."
lost: "{cluster} ({jaccard:score})"
without_caption: The features on which a cluster depends.
without_head: [Left out, Clusters lost (Jaccard index), ARI with the main result]
some: "The {shown} that change the result most are shown."
brief_needed: "Some segments rest on {needed:name}: they are lost without {needed:it|one of these}."
brief_none: No segment rests on a single feature.
