# A heading in the author's notes may be any of these, or one of its aliases.
summary: Summary
summary_aliases: [Abstract]
questions: Three questions
purpose: Purpose
purpose_aliases: [Aim, Aims, Objectives, Introduction]
environment: Environment
data: Data and preparation
data_aliases: [Data and its preparation]
table: The table
preparation: Preparation
method: Method
method_aliases: [Methods, Method and steps]
objective: What k-means minimises
algorithm: Steps
measures: Measures of quality
choice_of_k: Choice of K
choice_of_k_aliases: [Choosing K]
results: Results
clusters: The clusters
palette: The palette
compression: Bits saved and quality lost
convergence: Convergence
profiles: Cluster profiles
variables: The variables by cluster
classes: Comparison with the known classes
segments: The segments
trust: How far to trust them
studies: Studies
other_k: Other values of K
grid: The runs side by side
class_scores: Precision and recall
starts: Starting centres
row_order: Order of the data
preprocessing: Scaling and PCA
stability: Stability under resampling
synthetic: Where k-means fails
explore: A first look at the features
rules: Rules for the clusters
features: Leaving out a feature
alternatives: Other algorithms
trace: Round by round
discussion: Discussion and limits
findings: Findings
limits: Limits
conclusion: Conclusion
conclusion_aliases: [Conclusions]
reflections: Reflections
reflections_aliases: [Reflection]
notes: Author's notes
reproducibility: Reproducibility
references: References
appendix: Appendix
settings: Configuration
code: Code
code_aliases: [Code of the core loop]
own: My own program
results_aliases: [Result]
discussion_aliases: [Discussion]
