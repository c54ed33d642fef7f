capped: "下面只介绍最大的{shown}个。"
portrait: "**簇{profile.cluster}：{name}**。"
traits: "这{profile.size:rows}的{traits:clauses}。"
no_traits: "这些{rows}各方面都接近平均水平。"
mean: "{label}平均为{own}（全体为{usual}）"
next_mean: "{label}为{own}（全体为{usual}）"
rate: "{label}的比例为{share:0%}（全体为{usual:0%}）"
share: "{label}为{level}的占{share:0%}（全体为{usual:0%}）"
others: "在未参与聚类的变量上，{others:clauses}。"
total: "该类只占全部{rows}的{share:0%}，却占{label}总量的{held:0%}。"
members: "成员：{members}。"
numbered_members: "成员（按行号）：{members}。"

variables: "{k:该簇在每个变量上的取值|各簇在每个变量上的差异}见{table[variables]}。"
means_and_tests: "各簇在每个变量上的取值见{table[means]}，差异的大小见{table[tests]}。"
why_no_p: "η² 是簇间差异占该变量总方差的比例。K-means 本来就是按这些变量拉开各簇的差距，即使数据纯属随机，F 值也会很大，因此不给出 p 值。"
why_some_p: "η² 和 Cramér's V 介于 0 与 1 之间，越大说明该变量与分簇的关系越密切。只有未参与聚类的变量才给出 p 值：其余变量上的差距本就是 K-means 拉开的，即使数据纯属随机也会如此。"
sparse: "{sparse:name}每格的{rows}太少，不宜作 χ² 检验。"
variables_caption: 各簇的均值（标准差）或频数（占比）
variables_head: [变量, 全体, "F, χ²", "η², V", p]
numbers_caption: 各簇的均值（标准差）
numbers_head: [变量, 全体, F, η², p]
means_caption: 各簇的均值与占比
means_head: [变量, 全体]
tests_caption: 各变量的簇间差异
clustered: 参与聚类
unclustered: 未参与聚类
some_features: "共{d}个特征，仅列差异最大的{shown}个"
some_others: "未参与聚类的变量共{unclustered}个，仅列其中{described}个，结果变量和差异大者优先"
partial: "此处仅列一部分，全部质心见 `centroids.csv`"

indices: "{table[indices]}将各簇与全体{rows}作对照。"
indices_caption: "各簇与全体{rows}的对照"
indices_head: [变量, 全体]
index: 均值或比例（全体为 100）
of_total: 占总量的比例

pair: "簇{a}与簇{b}相距{apart}"
few_distances: "按聚类所用的尺度，各簇中心的距离如下：{pairs:clauses}。"
distances: "各簇之间的远近见{table[distances]}。"
distances_caption: 各簇中心之间的距离（按聚类所用的尺度）
distances_head: [簇]
