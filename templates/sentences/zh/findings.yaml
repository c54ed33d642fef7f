item: "**{finding.headline}**。{finding.detail}"
callout: "**{finding.headline}**。{finding.detail}"
line: "{finding.headline}。{finding.advice}"

headline:
  wrong_model: K-means 不适合这份数据的形状
  no_structure: 数据没有明显的聚类结构
  no_structure_few: "{rows}太少，无法判断聚类结构是否出于偶然"
  not_converged: 迭代在收敛前就已停止
  strong_structure: 轮廓系数较高
  moderate_structure: 轮廓系数中等
  weak_structure: 轮廓系数较低
  misleading_silhouette: 此处的轮廓系数不能证明类群真实存在
  k_differs: "指标更支持 K = {selection.k}，而非 K = {k}"
  classes_differ: "推荐的 K 为{selection.k}，而已知类别有{classes}个"
  criteria_disagree: 各项指标选出的 K 不一致
  unclear_elbow: "{cost}曲线没有明显的肘部"
  k_at_edge: "最优的 K = {selection.k}恰在搜索范围的上限"
  k_range_capped: "K 最大只能试到{selection.k_max}"
  dominant_feature: "{found.feature:name}主导了距离"
  long_tail: "{found.features:name}呈长尾分布"
  code_feature: "{found.features:name}的取值像是编码"
  many_features: "参与距离计算的特征多达{found.features}个"
  rows_changed: "预处理删除或改动了{found.share:%}的{rows}"
  unstable_restarts: "{starts}次重启中只有{found.count}次与最好的一次相差不超过 0.1%"
  unstable_clusters: "簇{found.clusters}在重抽样下不稳定"
  unstable_clusters_many: "{k}个簇中有{found.clusters:#|#}个在重抽样下不稳定"
  tiny_clusters: "簇{found.clusters}的规模很小"
  tiny_clusters_many: "{k}个簇中有{found.clusters:#|#}个规模很小"
  empty_refilled: 迭代中出现过空簇，已重新填充
  empty_dropped: "有{search.dropped_clusters}个空簇被删除"

detail:
  wrong_model: "把{rows}各自与近邻相连，得到{found.groups}个较大的连通块。聚类结果把{found.cut:%}的{rows}从所在的连通块中切了出去，又使{found.mixed:%}混入别的连通块；类群弯曲、细长或相互嵌套时就会如此。"
  wrong_model_paved: "把{rows}各自与近邻相连，得到{found.groups}个较大的连通块，而 K-means 取 K = {found.groups}时找不出它们。{k}个簇把连通块切成了碎片，有{found.cut:%}的{rows}被切了出去。"
  no_structure: "把各列分别随机打乱后再聚类，效果与原数据相当，也没有哪个特征自身分成几群。因此对{rows}的任何划分都只是人为的分段。"
  no_structure_one_column: 除了取值本身的档位之外，唯一的特征没有明显的间隔，任何划分都只是同一范围内的分段。
  no_structure_by_gap: "按 Gap 统计量，K 从{selection.k_min}到{selection.k_max}都没有明显优于不分簇，任何划分都只是人为的分段。"
  no_structure_few: "点数很少时，随机数据也常常看似成群。仅凭{n:rows}，既不能证实、也不能否定聚类结构。"
  not_converged: "达到{config.restarts.max_iter}轮的上限时，仍有{rows}在改变归属，因此质心未必是现有成员的中心。"
  strong_structure: "其平均值为{results.silhouette:score}，即平均而言，{rows}离本簇比离相邻簇近得多。"
  moderate_structure: "其平均值为{results.silhouette:score}，即各簇确有差异，但不少{rows}靠近边界。"
  weak_structure: "其平均值为{results.silhouette:score}，即平均而言，{rows}离本簇并不比离相邻簇近多少。"
  misleading_silhouette: "其平均值为{results.silhouette:score}，但它只衡量簇是否紧凑，无法判断簇是否真实存在。"
  k_differs: 推荐值只依据特征本身，不考虑聚类的用途。
  classes_differ: 某个类别内部可能还有子群，或者其形状需要几个中心才能覆盖。
  classes_differ_fewer: 各项指标看重最宽的间隔，相对靠近的几个类别可能被合为一簇。
  classes_differ_overlap: "{pair.first:name}与{pair.second:name}两类部分重叠，而各项指标寻找的是间隔，往往把这样的两类算作一簇。"
  criteria_disagree: "它们分别选出 K = {picks}，{answers}项中只有{backing}项支持推荐值 K = {selection.k}。"
  criteria_disagree_all: "它们选出的是 K = {picks}，没有一项支持推荐值 K = {selection.k}。"
  unclear_elbow: "K 从{selection.k_min}到{selection.k_max}，曲线都没有由陡转缓的明显转折。"
  k_at_edge: 更大的 K 可能得分更高。
  k_range_capped: "全部{rows}只有{selection.distinct_rows}种不同的取值组合。"
  dominant_feature: "它占参与聚类的总方差的{found.share:%}，其余特征的作用相应较小。"
  long_tail: "少数极大的取值把质心拉向自己，也把其余{rows}挤在一起。"
  code_feature: 如果这些数字代表类别，取值之差就没有意义，却被计入了距离。
  many_features: "特征越多，距离越趋于相同。这份数据的前{found.components}个主成分保留了 85% 的方差。"
  rows_changed: "{results.rows_in:rows}中受影响的有{found.count:rows}，缺失值和离群值的处理方式足以左右结果。"
  unstable_restarts: "各次的{cost}介于{search.best}与{search.worst}之间，说明存在多个局部最优解。"
  unstable_clusters: "对{rows}重抽样后再聚类，其成员常被分成别的组合。"
  tiny_clusters: "其中只有{members:rows}，可能是罕见的类型，也可能是离群点，其画像不够可靠。"
  empty_refilled: "有中心没有分到任何成员，于是把离所属中心最远的{row}划给了它。这通常源于初始中心不佳或 K 过大。"
  empty_dropped: "失去全部成员的中心被删除，最终剩下{k}个簇。"

advice:
  wrong_model: "不要把这些簇当作自然类群；可设置 `studies.alternatives: true`，查看 DBSCAN 和谱聚类的结果。"
  wrong_model_tried: 不要把这些簇当作自然类群；应改用基于密度或连通性的方法，如 DBSCAN 或谱聚类。
  no_structure: 如果预期存在类群，请另选能体现差异的特征（`data.features`）。
  no_structure_few: "只把划分当作对这些{rows}的描述；若要推广结论，请补充数据。"
  not_converged: 若非有意提前停止，请增大 `restarts.max_iter`。
  strong_structure: 请结合专业知识核对各簇画像。
  moderate_structure: "对离质心较远（见 `dist2centroid` 列）的个别{rows}，下结论要谨慎。"
  weak_structure: 精简特征（`data.features`）也许能把各簇分得更开。
  misleading_silhouette: 不要以轮廓系数作为依据。
  k_differs: "请在 `report.notes` 中说明取 K = {k}的理由，或设置 `studies.k: [{selection.k}]` 对比两种划分。"
  k_differs_compared: "请在 `report.notes` 中说明保留 K = {k}的理由。"
  k_differs_start: "K 由给定的初始中心决定；若要采用推荐值，请去掉 `restarts.start` 并设置 `k: auto`。"
  classes_differ: "要还原已知类别，设置 `k: {classes}`；要描述特征本身呈现的类群，设置 `k: {selection.k}`。"
  classes_differ_followed: "与已知类别数一致，可以作为取 K = {k}的理由。"
  criteria_disagree: 可用 `studies.k` 对比几个候选值，保留最容易解释的一个。
  unclear_elbow: 请依据其他指标和聚类的用途来论证 K。
  k_at_edge: 请增大 `select_k.max` 后重新运行。
  k_range_capped: "如果预期有更多的簇，请补充{rows}，或加入能区分它们的特征。"
  dominant_feature: "若非有意如此加权，请设置 `prep.scale: zscore`。"
  dominant_feature_scaled: 若非有意如此加权，可把它列入 `data.exclude`，比较两次结果。
  long_tail: 可将其列入 `prep.log`，比较两次结果。
  code_feature: 确属编码的列请列入 `data.categorical` 或 `data.exclude`。
  many_features: "可设置 `prep.pca: 0.85` 降维，比较两次结果。"
  rows_changed: 请查看 `data_quality.log`，再换一种 `prep.impute` 或 `prep.outliers`，比较两次结果。
  unstable_restarts: "请增大 `restarts.count`，或设置 `restarts.polish: true`。"
  unstable_restarts_polished: 可换一个 `seed` 再运行；若结果不同，请增大 `restarts.count`。
  unstable_clusters: 不要单凭不稳定的簇下结论，可尝试别的 `k`。
  tiny_clusters: 请在 `clustered_result.csv` 中核对其成员，如有录入错误应予更正。
  empty_refilled: 请检查最小的几个簇，并尝试别的 `restarts.start` 或更小的 `k`。
  empty_dropped: "若要保持簇数，请设置 `restarts.empty: singleton`，或换一组初始中心。"
