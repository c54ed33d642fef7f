notation: 'K-means 把{rows}划分为 $K$ 个簇，簇 $C_j$ 含 $n_j$ 个成员 $x$，其中心（质心）记为 $\mu_j$。'
objective_sse: 算法的目标是使误差平方和（SSE）最小：
objective_sum: 本实验以样本到所属中心的距离之和代替通常的误差平方和，算法的目标是使它最小：
why:
  sqeuclidean: 在平方欧氏距离下，成员的均值恰是最优的中心，因此每轮迭代都不会使 SSE 增大：
  cityblock: 曼哈顿距离不对差值取平方，因此不易受极端值的影响。此时最优的中心是成员在各特征上的中位数：
  cosine: "余弦距离把各特征比例相同的{rows}视为相似。此时最优的中心是各成员化为单位向量后的均值："
  correlation: "相关距离比较各特征高低起伏的模式，因此每个 $x$ 都先减去自身的均值。此时最优的中心是各成员化为单位向量后的均值："

lloyd: "本实验采用 Lloyd 算法{cite[lloyd]}，流程见{figure[flow_chart]}，步骤如下："
start:
  kmeans++: "用 k-means++{cite[arthur]}选取初始中心：第一个中心随机选取；此后每次抽出几个候选样本，离已有中心越远越容易被抽中，再取其中最好的一个。"
  random: 随机选取 K 个样本作为初始中心。
  spread: 随机取一个不超过 n / K 的步长 b，以第 b、2b、…、Kb 个样本作为初始中心。
  farthest: 随机取一个样本作为第一个中心，此后每次取离已有中心最远的样本。
  partition: 把样本随机分成 K 组，以各组的中心作为初始中心。
  uniform: 在预处理后各特征的取值范围内均匀随机地取 K 个点，作为初始中心。
  given: 以作者给定的中心作为初始中心。
assign: 把每个样本分给离它最近的中心。
empty:
  singleton: 若某个中心没有分到样本，就把离所属中心最远的样本划给它。
  drop: 若某个中心没有分到样本，就将它删除。
  error: 若某个中心没有分到样本，则报错终止。
update: 根据各簇的成员重新计算中心。
repeat: "重复第 2、3 步，直到没有样本改变归属，最多迭代{config.restarts.max_iter}轮。"
repeat_tol: "重复第 2、3 步，直到没有样本改变归属，或各中心的位移都小于数据离散程度的{config.restarts.tol}倍，最多迭代{config.restarts.max_iter}轮。"
restarts: "由于结果与初始中心有关，上述过程独立运行{count}次（下称重启），保留{cost}最小的一次。"
polish: "精修：尝试把单个样本移到别的簇{cite[hartigan]}，以及每次挪动一个中心后重新迭代，只保留能使 SSE 下降的改动。"
relocate: "精修：每次挪动一个中心后重新迭代，只保留能使{cost}下降的改动。"
number: 按规模从大到小给各簇编号。
number_given: 按初始中心的顺序给各簇编号。
flow_chart_caption: 算法流程

silhouette: "记 $a$ 为某个样本到同簇其他样本的平均距离，$b$ 为它到最近的另一个簇中各样本的平均距离，则它的轮廓系数{cite[rousseeuw]}为："
silhouette_range: 其取值在 −1 到 1 之间，位于两簇交界处时接近 0。
silhouette_euclidean: 这里的距离是欧氏距离，不取平方。
silhouette_other: 这里使用的距离与聚类时相同。
ari: "调整兰德指数（ARI）{cite[hubert]}衡量两种划分的一致程度，与簇的编号无关：完全相同时为 1，纯属偶然的一致约为 0。"
