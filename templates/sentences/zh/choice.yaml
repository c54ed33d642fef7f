scan: "令 K 从 1 取到{selection.k_max}，分别对全部{rows}聚类。"
scan_sample: "从{n:rows}中抽取{selection.scan_rows}个，令 K 从 1 取到{selection.k_max}分别聚类。"
capped: "互不相同的{rows}只有{selection.distinct_rows}个，K 无法再增大。"
elbow: "由{figure[elbow]}可见，肘部在 K = {elbow}处：K 从{before}增至{elbow}时{cost}下降{into}，从{elbow}增至{after}时下降{out}。"
last_elbow: "肘部在 K = {elbow}处，即{figure[elbow]}的最后一点。"
no_elbow: "{figure[elbow]}中的{cost}曲线没有明显的肘部。"
chance_elbow: "{figure[elbow]}中的{cost}曲线虽有转折，但随机数据也可能如此，不能算作肘部。"
elbow_caption: "{cost}随 K 的变化"

criteria: "其他指标见{figure[k_curves]}。"
measures:
  silhouette: 平均轮廓系数越大，各簇分得越开。
  calinski_harabasz: "Calinski–Harabasz（CH）指数{cite[calinski]}是簇间方差与簇内方差之比，越大越好。"
  davies_bouldin: "Davies–Bouldin（DB）指数{cite[davies]}是簇内离散程度与簇间距离之比，越小越好。"
  gap: "Gap 统计量{cite[tibshirani]}以均匀分布的随机数据为参照，取与最大值相差不超过一个标准误的最小 K。"
silhouette_sample: "轮廓系数由抽取的{selection.silhouette_rows:rows}算得。"
gap_sample: "Gap 统计量由抽取的{selection.gap_rows:rows}算得。"
k_curves_caption: 其他指标随 K 的变化
criterion:
  silhouette: 轮廓系数
  calinski_harabasz: CH 指数
  davies_bouldin: DB 指数
  gap: Gap 统计量
picked: "{by}支持 K = {pick}"
picks: "其中，{picks:clauses}。"
last_pick: 这已是比较范围的上限，它们也可能支持更大的 K。
all_pick: "这些指标一致支持 K = {pick}。"

rule: 推荐值取综合得分最高的 K：
factors: "式中 $s_K$ 为平均轮廓系数；第二项衡量肘部转折的急缓；$d_K$ 为最接近的两簇相距几个标准差（至多取 5），若再增加一簇会把完整的类群切开，它便明显下降；最后一项扣除偶然因素的影响，$n$ 为互不相同的{rows}数。"
rule_unweighted: 推荐值取综合得分最高的 K。综合得分等于平均轮廓系数乘以转折度，转折度是 log SSE 从 K − 1 到 K 的降幅与从 K 到 K + 1 的降幅之比。
rule_silhouette: 在这种距离下，以平均轮廓系数作为各 K 值的得分，得分最高者为推荐值。
refitted: "对领先的 K = {leaders}，又用全部{rows}重新计算了得分。"
lead: "K = {selection.k}的得分为{score}；其次是 K = {selection.runner_up}，为{rival_score}。"
only: "可选的只有 K = {selection.k}。"
passed_over:
  no_bend: "K = {passed}得分虽更高，但 SSE 在该处转折太小，不足以支持这么多簇。"
  grid: "K = {passed}得分虽更高，但分出的簇大多只是重复取值的组合。"
at_edge: "K = {selection.k}已是比较范围的上限，更大的 K 可能更好。"
silhouettes: "K = {used.k}时平均轮廓系数为{used.silhouette:score}，K = {best.k}时为{best.silhouette:score}。"
outside: "K = {k}本身不在比较范围之内。"
better_scan: "上述比较从别的初始中心出发，在 K = {k}时得到的{cost}（{used.sse:full}）低于最终结果（{results.inertia:full}）。"

origin:
  data: "根据数据选定 K = {asked}"
  author: "本文指定 K = {asked}"
  classes: "本文指定 K = {asked}，与已知类别数相同"
confidence: {high: 较高, medium: 中等, low: 较低}
why:
  chosen: "{origin}，可信度{confidence}。"
  agrees: "{origin}，数据也支持这一取值，可信度{confidence}。"
  differs: "{origin}；数据本身更支持 K = {selection.k}，可信度{confidence}。"
  beyond: "{origin}，超出了比较的范围；在不超过{selection.k_max}的取值中，K = {selection.k}得分最高。"
  tie: "{origin}，其得分与 K = {others}并列最高。"
  noise: "{origin}，但无论 K 取何值，聚类效果都没有明显优于随机数据。"
  noise_one: "{origin}，更大的 K 也没有明显优于随机数据。"
  few: "{origin}；{rows}太少，无法确认任何 K 值。"
  misfit: "{origin}，但各项指标都以簇形状紧凑为前提，对这份数据不足为据。"
  unscanned: "{origin}；互不相同的{rows}太少，无法比较不同的 K。"

nesting:
  one: "各簇具有层次关系：先分为{coarse}个大类，其中一类又可分为{parts}个小类。"
  each: "各簇具有层次关系：先分为{coarse}个大类，每类又可分为{parts}个小类。"
  some: "各簇具有层次关系：先分为{coarse}个大类，其中{divided}类还可细分，共得{fine}个小类。"
nested: "大类与小类的对应关系见{table[nested]}。"
nested_caption: "K = {coarse}与 K = {fine}时的簇中心"
nested_head: [K, 簇, "{Rows}数"]
nested_features: 仅列小类之间差别最大的特征
nested_strays: "有{nesting.regrouped:rows}在两种划分中所属的大类不同"
overlap: "已知类别中，{pair.first:name}与{pair.second:name}部分重叠，而各项指标寻找的是类群之间的间隔，容易把二者算作一类。"

evidence:
  all: 有，其他各项指标都支持它。
  most: "有，其他{asked}项指标中，{backing}支持它。"
  some: "有，但不多：其他{asked}项指标中，只有{backing}支持它。"
  none: 没有，其他指标都不支持它。
  score: 只有综合得分，其他指标单独来看都不支持它。
  untried: "就指标而言没有，各项指标只比较了 K 从{selection.k_min}到{selection.k_max}的情形。"
  misfit: 没有可靠的证据，因为 K-means 不适合这份数据的形状。
  few: 不足以下结论。
  noise: 没有。数据没有聚类结构，各项指标只是在比较任意的划分。
  noise_one: 有。未发现聚类结构，不分簇正与此相符。
  unscanned: 没有。
