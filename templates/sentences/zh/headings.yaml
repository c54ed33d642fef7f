summary: 摘要
summary_aliases: [概要]
questions: 三个关键问题
purpose: 实验目的
purpose_aliases: [目的, 引言, 实验目的与要求]
environment: 实验环境
data: 数据与预处理
data_aliases: [实验数据, 数据]
table: 数据概况
preparation: 预处理
method: 实验原理与步骤
method_aliases: [实验原理, 实验步骤, 实验方法, 方法]
objective: 目标函数
algorithm: 算法步骤
measures: 评价指标
choice_of_k: 簇数 K 的选择
choice_of_k_aliases: [K 值的选择, K 的选择]
results: 实验结果
clusters: 聚类结果
palette: 调色板
compression: 压缩率与失真
convergence: 收敛过程
profiles: 各簇画像
variables: 各变量的簇间差异
classes: 与已知类别的对照
segments: 各群体画像
trust: 结果的可靠程度
studies: 对比实验
other_k: 不同 K 值的比较
grid: 不同设置的比较
class_scores: 精确率与召回率
starts: 初始中心的影响
row_order: 样本顺序的影响
preprocessing: 预处理方式的影响
stability: 重抽样下的稳定性
synthetic: 算法何时失效
explore: 数据探索
rules: 判别规则
features: 对单个特征的依赖
alternatives: 与其他算法的比较
trace: 逐轮迭代过程
discussion: 讨论与局限
findings: 主要发现
limits: 局限性
conclusion: 结论
conclusion_aliases: [实验结论, 总结, 实验总结]
reflections: 心得体会
reflections_aliases: [实验心得, 心得, 体会, 反思]
notes: 补充说明
reproducibility: 可复现性
references: 参考文献
appendix: 附录
settings: 实验配置
code: 程序代码
code_aliases: [核心循环代码]
own: 自编程序的结果
results_aliases: [结果, 实验结果与分析]
discussion_aliases: [讨论, 结果分析, 分析与讨论]
