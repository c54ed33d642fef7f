sizes: "各簇的概况见{table[sizes]}。"
sizes_caption: 各簇的规模与聚类质量
sizes_head: [簇, 名称, "{Rows}数", 占比, "{Cost}", 轮廓系数]
fit: "{cost_in_full}为{results.inertia:full}。"
fit_explained: "{cost_in_full}为{results.inertia:full}。按聚类所用的尺度计，这一划分解释了总方差的{share:%}。"

plane:
  line: "{figure[scatter]}给出{rows}在唯一一个特征上的分布。"
  features: "{figure[scatter]}给出{rows}在两个特征上的分布。"
  component: "{figure[scatter]}把{rows}投影到第一主成分上，其方差贡献率为{share:0%}。"
  components: "{figure[scatter]}把{rows}投影到前两个主成分上，二者的方差贡献率合计{share:0%}。"
plane_partial: 图中看似重叠的簇，在没有画出的维度上仍可能是分开的。
axes: "{figure[scatter_axes]}则以{config.report.axes:name}为坐标轴。"
scatter_caption: "{rows}的聚类结果与质心"
scatter_axes_caption: "{rows}在{config.report.axes:name}上的分布"
beside_classes: 附已知类别作对照
silhouette:
  ungraded: "平均轮廓系数为{results.silhouette:score}（{figure[silhouette]}）。"
  strong_structure: "平均轮廓系数为{results.silhouette:score}（{figure[silhouette]}），高于 0.5，各簇较为紧凑。"
  moderate_structure: "平均轮廓系数为{results.silhouette:score}（{figure[silhouette]}），介于 0.25 与 0.5 之间，紧凑程度一般。"
  weak_structure: "平均轮廓系数为{results.silhouette:score}（{figure[silhouette]}），低于 0.25，各簇较为松散。"
extremes: "各簇之中，簇{best}的轮廓系数最高，簇{worst}最低。"
negative: "平均值为负，说明簇内的{rows}往往离别的簇更近。"
silhouette_caption: "各簇{row}的轮廓系数"
heat_map_caption: 各簇均值与全体均值之差（以标准差计）
boxes_caption: 各簇的箱线图
restarts_caption: "各次重启最终的{cost}"

means_are_centroids: 表中各特征的均值即为原始单位下的质心。
centroids_median: "质心取各簇成员的中位数，见{table[centroids]}。"
centroids_unsettled: "{table[centroids]}中的质心是最后一次更新的结果，此后又有{rows}改变了归属。"
centroids_caption: 原始单位下的质心
centroids_head: [特征, 全体]

best_run: 最优的一次重启
only_run: 算法
ending:
  converged: "{run}经{rounds}轮迭代收敛。"
  tolerated: "{run}经{rounds}轮迭代，在给定的容差内收敛。"
  stopped: "{run}在第{rounds}轮迭代后停止，此时尚未收敛。"
fall:
  from_start: "{cost}从初始中心处的{first}降至{last}，下降{share:%}（{figure[convergence]}）。"
  from_round_1: "{cost}从第 1 轮后的{first}降至{last}（{figure[convergence]}）。"
  none: "{cost}始终为{last}（{figure[convergence]}）。"
last_assignment: "最后再分配一次{rows}，降至{search.best}。"
convergence_caption: "每轮迭代后的{cost}"
restarts:
  same: "{starts}次重启得到的{cost}完全相同。"
  near: "{starts}次重启得到的{cost}与此相差都不超过 0.1%。"
  spread: "{starts}次重启中，有{near}次的{cost}与此相差不超过 0.1%，最差的一次为{search.worst}。"
polish_gain: "精修又使其下降{gain:%}，最终为{results.inertia:full}。"
polish_none: 精修没有找到更好的划分。

confusion: "聚类结果与{agreement.classes:#|#}个已知类别的对应关系见{figure[confusion]}。"
unlabelled: "这里只统计类别已知的{agreement.rows:rows}。"
scores: "将类别与簇作最优的一一匹配，准确率为{agreement.accuracy:%}（{agreement.correct}/{agreement.rows}），纯度为{agreement.purity:%}，ARI 为{agreement.ari:score}，归一化互信息为{agreement.nmi:score}。"
classes_perfect: 聚类结果与已知类别完全一致。
classes_baseline: 只有一个簇时，准确率就是最大类别所占的比例。
classes_exact: "{exact}{exact:独立成簇|各自独立成簇}。"
astray: "错分的有：{groups:clauses}。"
astray_most: "主要的错分是：{groups:clauses}。"
astray_group: "{count}{one}{name}落入簇{cluster}"
astray_named: "{count}{one}{name}落入簇{cluster}（{ids}）"
confusion_caption: "混淆矩阵（各类别落入各簇的{rows}数）"
