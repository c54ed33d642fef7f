word:
  random: 随机选取
  spread: 均匀分散
  kmeans++: k-means++
  same_centers: 相同的初始中心
  same_positions: 表中相同的位置
  raw: 不缩放
  minmax: 极差归一化
  zscore: 标准化
  pca: PCA
  whitened: PCA 白化
  gaussians: 三个高斯分布
  half_rings: 两个同心半环

k: "另取 K = {others}对这些{rows}聚类，结果见{table[k]}。"
k_searched: "主实验只从给定的初始中心运行一次，为使条件一致，K = {k}也按多次重启重新求解，轮廓系数以此为准进行比较。"
k_unlike: 这些结果经过多次重启，而主实验只从给定的初始中心运行一次，二者的得分不可直接比较。
k_sample: "轮廓系数由抽取的{results.silhouette_rows:rows}算出。"
k_caption: 不同 K 值的聚类结果
k_head: [K, 各簇规模, "{Cost}", 轮廓系数, 与已知类别的 ARI]
other_silhouettes: "各 K 值下每{one}{row}的轮廓系数见{figure[other_silhouettes]}。"
other_silhouettes_caption: 各 K 值的轮廓图（同一个簇颜色不变）
k_own_start: "{k}（给定初始中心）"
k_figure: "{shown}并排给出主实验与 K = {other.k}的划分。"
other_k_caption: "K = {k}与 K = {other.k}的对比（对应的簇颜色相同，编号各自独立）"
other_k_axes_caption: "K = {k}与 K = {other.k}在{config.report.axes:name}平面上的对比（对应的簇颜色相同，编号各自独立）"
k_split: "原来的簇{whole}分裂为新的簇{parts}"
k_splits: "K 从{few.k}增至{many.k}时，{parts:clauses}。"
k_many_splits: "K 从{few.k}增至{many.k}时，有{parts:#|#}个簇发生分裂。"
k_clean: 其余的边界没有变化。
k_regrouped: "此外还有{other.rows_regrouped:rows}改变了归属。"
k_silhouette:
  first: "轮廓系数更支持 K = {few.k}（{few.silhouette:score}对{many.silhouette:score}）。"
  second: "轮廓系数更支持 K = {many.k}（{many.silhouette:score}对{few.silhouette:score}）。"
  neither: 二者的轮廓系数几乎相同，难分高下。

starts: "用随机选取、均匀分散（在表中等间隔选取{rows}）和 k-means++{cite[arthur]}三种方法确定初始中心，各单独运行{studies.starts.runs}次，结果见{table[starts]}。"
starts_caption: "不同初始化方法的{cost}与迭代轮数"
starts_head: [初始化方法, 最小值, 平均值, 最大值, 与最优相差 0.1% 以内, 平均轮数]
starts_easy: "{runs}次运行的{cost}与最小值相差都不超过 0.1%，初始中心对它没有实质影响。"
starts_matter: "{runs}次运行中有{poorer}次陷入较差的局部最优，多次重启正是为了避免这种情况。"
starts_level: "就平均{cost}而言，三种方法难分高下。"
starts_worse: "{worse}的平均{cost}明显较大。"
starts_slower: "{slower}所需的迭代轮数明显较多。"

row_order: "在{rows}的原始顺序和{count}种随机顺序下各运行两次：一次沿用相同的初始中心，一次取表中相同位置的{rows}作初始中心，结果见{table[row_order]}。"
row_order_caption: 各种顺序下单次运行的结果
row_order_head: [初始中心, "{Cost}", 迭代轮数]
order_centers_same: 初始中心相同时，划分和迭代轮数都不随顺序改变。
order_centers_differ: 即使初始中心相同，各次运行也不尽一致，因为顺序会影响距离相等时的取舍和舍入误差。
order_positions:
  original: 位置相同时，每种随机顺序得到的解都优于原始顺序。
  optimum: "位置相同时，{orders}种顺序中有{poorer}种陷入较差的局部最优。"
  partition: "位置相同时，划分有所不同，但{cost}相差不超过 0.1%。"
  rounds: 位置相同时，只有迭代轮数有所不同。
  nothing: 位置相同时，划分和迭代轮数都没有变化。
order_through_start: 可见顺序只通过初始中心的选取起作用。

preprocessing: "分别采用{study.variants:#|#}种预处理方式对{rows}重新聚类，结果见{table[preprocessing]}。"
preprocessing_pca: "其中 PCA 在标准化之后进行，保留{study.components}个主成分。"
preprocessing_logs: 各方式都沿用主实验的对数变换。
preprocessing_caption: 不同预处理方式与主实验结果的一致程度
preprocessing_head: [预处理方式, 与主实验结果的 ARI, 与已知类别的 ARI]
preprocessing_effect:
  none: 各方式得到的划分都与主实验完全相同，选用哪一种都不影响结果。
  slight: "各方式得到的划分都与主实验大体一致（ARI 不低于{lowest:score}）。"
  large: "预处理方式会左右结果：改为{unlike}时，划分与主实验明显不同。"
  unclear: "预处理改为{unlike}时，划分与主实验明显不同；但仅仅重新求解也会如此，原因未必在于预处理。"
preprocessing_classes: "就与已知类别的吻合程度而言，{best}的效果最好。"

stability: "对{rows}作{studies.stability.resamples}次有放回的重抽样并重新聚类，用 Jaccard 系数{cite[hennig]}衡量每个簇重现的程度。其取值在 0 到 1 之间，平均值不低于 0.75 视为稳定，结果见{figure[stability]}。"
stability_caption: 各簇在重抽样中的平均 Jaccard 系数
stability_all: "所有的簇都是稳定的，平均值最低也有{lowest:score}。"
stability_of:
  stable: "簇{some}是稳定的。"
  doubtful: "簇{some}虽能重现，但成员变动较大。"
  dissolved: "簇{some}在重抽样中无法重现。"
stability_counts: "{k}个簇中，{parts:clauses}。"
stability_count:
  stable: "{some:#|#}个稳定"
  doubtful: "{some:#|#}个成员变动较大"
  dissolved: "{some:#|#}个无法重现"
stability_not_proof: 不过稳定不等于真实，K-means 也可能每次都作出同样的人为切分。

synthetic: "为考察方法的适用范围，生成两组类别已知的数据进行检验：一组是三个高斯分布，另一组是半径为 1 和 2、噪声为 0.05 的两个同心半环。结果见{figure[synthetic]}和{table[synthetic]}。"
synthetic_picture_caption: 人工数据的真实类别与聚类结果
synthetic_caption: K-means 在人工数据上的表现
synthetic_head: [数据, 点数, K, 纯度, ARI, 聚类结果的轮廓系数, 真实类别的轮廓系数]
gaussians_found: "三个高斯分布呈球状且彼此分开，符合 K-means 的假设，因而得到了正确的划分（纯度{blobs.purity:%}）。"
gaussians_missed: "即使在高斯数据上，K-means 的纯度也只有{blobs.purity:%}。"
rings_found: "两个半环同样得到了正确的划分（纯度{rings.purity:%}）。"
rings_missed: "在半环数据上 K-means 失效（纯度{rings.purity:%}），因为两个中心之间的分界是一条直线，无法把内外两环分开。"
rings_noticed: "轮廓系数反映了这一失败：聚类结果的得分（{rings.silhouette:score}）低于真实类别（{rings.true_silhouette:score}）。"
rings_unnoticed: "轮廓系数仍有{rings.silhouette:score}，没能反映出这一失败。"
rings_preferred: "它给错误划分的评分甚至高于真实类别（{rings.true_silhouette:score}），因为它和 K-means 一样偏好紧凑的簇。"

trace: "{table[trace]}记录了从初始中心开始的迭代过程。每一轮先分配{rows}，再更新中心；第 1 轮的所有{row}都计为移动。"
trace_drawn: "各轮的分配情况见{figure[trace]}。"
trace_start: 初始
trace_caption: 每轮迭代后原始单位下的中心
trace_head: [轮次, "移动的{rows}数", "{Cost}", 簇]
trace_some_rounds: 仅列前几轮和最后一轮
trace_some_features: "仅列前{shown}个特征"
trace_some_clusters: "仅列前{clusters}个簇"
trace_picture_caption: 每轮的分配结果及该轮开始时的中心
trace_fall: "{cost}从第 1 轮后的{first.sse:full}降至第{last.round}轮后的{last.sse:full}。"
trace_settled: "第{last.round}轮没有{row}改变归属，中心不再移动，迭代结束。"
trace_moving: "最后一轮（第{last.round}轮）仍有{last.moved:rows}移动。"
trace_polished: "此后经过精修，得到最终的{results.inertia:full}。"

sampled: "{studies}的实验使用从{n:rows}中抽取的{size}个。"
subjects: {starts: 初始中心, row_order: 样本顺序, preprocessing: 预处理方式, stability: 稳定性}
