profiles: "各簇的特点见{shown}。"
profiles_caption: "K = {other.k}时各簇的特点与均值（原始单位）"
profiles_head: [簇, 特点, 规模]
some_features: "仅列出区分度最高的{shown}个特征"
largest: 仅列出规模最大的几个
classes: "{shown}给出已知类别在各簇中的分布：纯度为{other.agreement.purity:%}，簇与类别一一对应时的准确率为{other.agreement.accuracy:%}。"
classes_caption: "K = {other.k}时已知类别在各簇中的分布"
classes_head: [簇]

scores: "把每个簇判为其中最多的类别，所得指标见{table[scores]}。"
scores_defined: "某类的精确率是判为该类的{rows}中确属该类的比例，召回率是该类{rows}中被判为该类的比例，F 值是二者的调和平均。"
b_cubed_defined: "B-cubed 指标不需要这种对应：它按{rows}各自所在的簇和类别逐一计算，再取平均。"
scores_caption: 以聚类结果判别已知类别的各项指标
scores_head: [类别, 对应的簇, 精确率, 召回率, F 值, 中心与类均值的距离]
first: 仅列出前几个类别
macro: 宏平均
b_cubed: B-cubed
scores_found: "宏平均 F 值为{study.macro.f:score}，B-cubed F 值为{study.b_cubed.f:score}。"
offsets: "按原始单位的欧氏距离计算，簇中心与所属类别的均值平均相距{study.mean_offset}。"
