title: Before you hand the report on
opening: "This page is for you alone. A `report` key takes effect with `kmeans-report render`, and any
  other key with a new run."
nothing: This run leaves nothing to check or decide.
result: The result
finding: "**{finding.headline}.** {finding.advice}"
wording: The wording
names: "The {unnamed:name|names} of {unnamed:cluster|clusters} {unnamed} {unnamed:was|were} made from
  the numbers. Give your own with `report.cluster_names`, a list in the clusters' order."
spare_names: "`report.cluster_names` names {spare:cluster|clusters} {spare}, which this run does not have."
row_name: "The report speaks of rows. Say what they are with `report.row_name`, such as `customers`."
labels: "Columns go by their names in the file, such as {feature:code}. `report.labels` gives them,
  and their values, your own words and units."
title_missing: "The title is made from the file's name. Set `report.title`, and `report.author`."
