word:
  hierarchical: 层次聚类
  gmm: 高斯混合模型
  fcm: 模糊 C 均值
  bisecting: 二分 K-means
  dbscan: DBSCAN
  spectral: 谱聚类
opening: "对同一份预处理后的数据，另用{others:#|#}种算法聚类，结果见{table[alternatives]}和{figure[alternatives]}。"
euclidean: "与主结果不同，{methods}使用欧氏距离。"
unweighted: 这些算法以及本节的各项指标均未加权。
about:
  ward: "**层次聚类**（系统聚类）先让每{one}{row}自成一类，再按 Ward 法{cite[ward]}逐次合并使离差平方和增加最少的两类。合并后不再拆开，最后把聚类树切成{k}个簇。"
  average: "**层次聚类**（系统聚类）先让每{one}{row}自成一类，再按类平均法{cite[sokal]}逐次合并平均距离最近的两类。合并后不再拆开，最后把聚类树切成{k}个簇。"
  full: "**高斯混合模型**假定数据来自{k}个正态分布，各有自己的权重、均值和协方差矩阵，因此簇可以是大小、方向各异的椭球。EM 算法{cite[dempster]}交替估计{rows}属于各分布的后验概率和各分布的参数；{settings[starts]}次运行中最优的一次迭代了{settings[rounds]}轮。"
  diag: "**高斯混合模型**假定数据来自{k}个正态分布，各有自己的权重、均值和方差；因{rows}较少，协方差矩阵取对角阵。EM 算法{cite[dempster]}交替估计{rows}属于各分布的后验概率和各分布的参数；{settings[starts]}次运行中最优的一次迭代了{settings[rounds]}轮。"
  fcm: "**模糊 C 均值**{cite[bezdek]}让每{one}{row}以不同的隶属度同时属于{k}个簇，取模糊指数 m = 2 时，隶属度与到中心距离的平方成反比。算法交替更新隶属度和中心，中心是以隶属度的平方为权的均值；{settings[starts]}次运行中最优的一次迭代了{settings[rounds]}轮。"
  bisecting: "**二分 K-means**{cite[steinbach]} 从一个簇开始，每次把误差平方和最大的簇一分为二，直到得到{k}个簇。每次二分取{settings[starts]}次运行中最优的一次，分开后不再调整。"
  dbscan: "**DBSCAN**{cite[ester]} 把稠密区域（半径{settings[eps]:short}内至少有{settings[min_samples]:rows}）连成簇，其余的点视为噪声。它不需要指定 K；半径从近邻距离曲线的拐点起逐步放大，取划分变化最小处。"
  spectral: "**谱聚类**{cite[luxburg]}把每{one}{row}与最近的{settings[neighbors]}个邻居连成图。再利用拉普拉斯矩阵的特征向量把图切成{k}份，因此只要求簇内连通，不要求形状紧凑。"
alternatives_caption: 各算法的结果
alternatives_head: [算法, 各簇大小, 噪声点, 轮廓系数, 与 K-means 的 ARI, 与已知类别的 ARI, 准确率]
without_noise: 轮廓系数不计噪声点
picture_caption: 各算法的聚类结果

scored: "{method}（ARI 为{ari:score}）"
same: "{methods}的划分与 K-means 完全相同。"
close: "{methods}的划分与 K-means 高度一致。"
unlike: "{methods}的划分与 K-means 有出入。"
moved: "改用{method}后，改变归类的是{ids}。"
agreed: 可见在这些算法中选用哪一种，对结果影响不大。
depends: 可见如何分簇在一定程度上取决于算法及其参数。
better: "{methods}与已知类别最吻合，ARI 为{best.ari_with_classes:score}，而 K-means 为{own.ari_with_classes:score}。"
why_gmm: 与 K-means 不同，混合模型不假定各簇呈球形且分散程度相同。
kmeans_best: "K-means 与已知类别最吻合，ARI 为{own.ari_with_classes:score}，其他算法至多为{best.ari_with_classes:score}。"
no_better: "其他算法与已知类别的吻合程度都没有明显超过 K-means（ARI 为{own.ari_with_classes:score}）。"
worse: "{methods}则明显不如 K-means。"
upshot_better: "{methods}比 K-means 更好地还原了已知类别。"
upshot_unlike: "改用{methods}，部分{rows}的归类会改变。"
upshot_alike: "改用{methods}，得到的簇基本相同。"

undecided: "软聚类的结果按最大隶属度归类。最大隶属度不足 0.6、归属不明确的，{counts:clauses}。"
count: "{method}有{one.undecided:rows}"
centres: "{table[centres]}比较了各算法的中心。"
centres_caption: 各算法得到的中心（原始单位）
centres_head: [簇, 算法]

levels: "二分 K-means 的各层划分中，分为{best}个簇时轮廓系数最高（{table[levels]}）。"
levels_caption: 二分 K-means 每次二分后的轮廓系数
levels_head: [簇数, 轮廓系数]

dendrogram: "{figure[dendrogram]}的谱系图给出了合并的先后顺序。"
gap_here: "相邻两次合并的距离在分为{k}类时相差最大，支持取 K = {k}。"
gap_elsewhere: "相邻两次合并的距离在分为{tree.widest_gap}类时相差最大，单看谱系图，这比分为{k}类更自然。"
dendrogram_caption: 层次聚类的谱系图，分支按层次聚类的结果着色，标记表示 K-means 的簇
branches: 只画出最后若干次合并，各分支按其多数成员标记
height: 合并距离
cut: "切成{k}个簇"
