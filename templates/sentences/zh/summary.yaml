divided: "本实验依据{by}，用 K-means 将{n:rows}分为{k}个簇。"
one_cluster: "本实验取 K = 1，即把{n:rows}视为一个簇，用{by}加以描述。"
by_named: "{features}"
by_counted: "{features:#|#}个特征"
largest: "其中最大的{shown}个簇如下："
cluster: "**簇{profile.cluster}：{name}**，共{profile.size:rows}，占{share:0%}。"
all_of_class: "全部是{label}。"
of_class: "其中{count}{one}是{label}。"
members: "成员为{ids}。"
examples: "以{ids}为代表。"
profile: "各簇的特点见{figure[profile]}。"
profile_caption: "各类{rows}的特点"
classes: "与已知类别对照，{agreement.rows:rows}中有{agreement.correct}{one}归类正确，准确率为{agreement.accuracy:%}。"
evidence_yes: "有。其余{criteria}项指标中有{backing}项支持这一取值。"
evidence_some: "有一部分。其余{criteria}项指标中有{backing}项支持这一取值。"
evidence_none: 就指标而言没有，其余各项指标都没有选中这一取值。
evidence_score: "K = {k}是综合得分最高的折中选择。"
evidence_untried: "就指标而言没有，各项指标只比较了 K 从{selection.k_min}到{selection.k_max}的情形。"
evidence_all: 有。其余各项指标都支持这一取值。
evidence_misfit: 没有可靠的证据，因为 K-means 不适合这份数据的形状。
evidence_few: 没有确凿的证据。
evidence_noise: 没有。Gap 统计量表明，这份数据并不比均匀分布的随机数据更有结构，其余指标只是在给人为的划分排名。
evidence_one: 有。Gap 统计量表明，这份数据并不比均匀分布的随机数据更有结构，不分簇正与此相符。
evidence_unscanned: 没有。
evidence_classes: "此外，K = {k}与已知类别的个数相同。"
