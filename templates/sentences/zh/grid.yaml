setting:
  k: K
  seed: 随机种子
  data.features: 特征
  data.exclude: 排除的列
  data.categorical: 类别变量
  data.missing: 缺失值代码
  data.keep_rows: 保留全部记录
  prep.max_missing: 缺失率上限
  prep.impute: 缺失值处理
  prep.log: 对数变换
  prep.outliers: 异常值处理
  prep.outlier_z: 异常值阈值
  prep.scale: 标准化方法
  prep.pca: PCA
  prep.whiten: 白化
  select_k.min: K 的下限
  select_k.max: K 的上限
  select_k.gap_references: 参考数据集个数
  select_k.gap_reference: 参考分布
  select_k.sample: 抽样量
  restarts.count: 重启次数
  restarts.start: 初始中心
  restarts.distance: 距离
  restarts.max_iter: 最大迭代轮数
  restarts.tol: 容差
  restarts.empty: 空簇处理
  restarts.polish: 精修
value:
  auto: 自动
  none: 无
  all: 全部
  "true": 是
  "false": 否
  unscaled: 不缩放
  zscore: Z 分数
  minmax: 极差归一化
  robust: 稳健标准化
  median: 中位数
  mean: 均值
  linear: 线性插值
  nearest: 相邻值
  drop: 删除
  flag: 保留
  clip: 截断
  impute: 替换
  kmeans++: k-means++
  random: 随机选取
  spread: 均匀分散
  farthest: 最远点
  partition: 随机划分
  uniform: 均匀随机点
  sqeuclidean: 欧氏
  cityblock: 曼哈顿
  cosine: 余弦
  correlation: 相关
  singleton: 重新填充
  error: 报错
  pca: 沿主成分
  box: 沿各特征
named:
  k: "K = {value}"
  seed: "种子 {value}"
  prep.scale: "{value}"
  restarts.distance: "{value}距离"
  restarts.start: "{value}"
  listed: "初始中心 {value}"
named_fully: "{setting}：{value}"
run: "第{number}组"
numbered: "({number}) {text}"
cost: 目标函数值
left_out: 未参与聚类

varied: "改变{varied}，共做{runs}组实验，结果见{table[grid]}。"
unvaried: "另做一组实验，结果见{table[grid]}。"
fixed: "固定的设置为{fixed}。"
single: 每组只运行一次，不做重启。
restarted: "每组取{count}次重启中最好的结果。"
some_restarted: "第{restarted}组取多次重启中最好的结果。"
polished: 各组结果随后都经过精修，这往往能弥补初始中心的不足。
some_polished: "第{polished}组的结果随后经过精修。"
scales: 目标函数值和轮廓系数只有在预处理和距离都相同时才可比较。
medians: 采用曼哈顿距离时，中心取各成员的中位数，目标函数为距离之和。
grid_caption: 各组实验的结果
grid_head: [组, 各簇规模, 轮数, 轮廓系数, 与已知类别的 ARI]

effect:
  none: "{setting}的选择不影响划分。"
  slight: "{setting}的选择对划分影响很小（ARI 不低于{most.ari:score}）。"
  large: "{setting}的选择会改变划分，其中第{most.runs[0]}组与第{most.runs[1]}组差别最大（ARI 为{most.ari:score}）。"
same_at: "不过 K = {ks}时划分完全相同。"
same_in: "不过在{cases}种情形中，有{same}种的划分完全相同。"
level: "各组最终的{cost}相差不超过 0.1%。"
level_each: "K、预处理和距离都相同的各组，最终的{cost}相差不超过 0.1%。"
spread: "第{leaders}组的{cost}最小，为{best.sse}，比第{worst.number}组的{worst.sse}低{saved:%}。"
spread_where: "取{where}时，第{leaders}组的{cost}最小，为{best.sse}，比第{worst.number}组的{worst.sse}低{saved:%}。"
many_uneven: "在 K、预处理和距离都相同的{cases}种情形中，有{uneven}种的结果相差超过 0.1%，差距最大的情形如下。"
local_optima: 这些实验均已收敛，可见较差的几组是因初始中心不当而陷入了局部最优。
cut_short: "第{cut}组停止时尚未收敛，继续迭代还可能下降。"
best_k: "在所试的 K 值中，K = {best.k}的轮廓系数最大（{best.silhouette:score}，第{best.number}组）。"
k_in: "K = {best.k}（第{runs}组）"
one_k: "无论采用哪种预处理和距离，轮廓系数最大的都是{picks}。"
many_k: "轮廓系数最大的 K 值随预处理或距离而变，分别为{picks}。"
classes_same: "各组与已知类别的吻合程度相同（ARI 为{high:score}）。"
classes_level: "各组与已知类别的吻合程度相近（ARI 为{low:score}至{high:score}）。"
classes_best: "第{best}组与已知类别最吻合（ARI 为{high:score}，最差的一组为{low:score}）。"
upshot:
  large: "对比实验表明，划分明显受{large}的影响。"
  small: "对比实验表明，划分几乎不受{small}的影响。"
  both: "对比实验表明，划分明显受{large}的影响，而几乎不受{small}的影响。"
upshot_k: "在所比较的 K 值中，K = {best}的轮廓系数最大。"

panels: "{shown}给出各组的划分，坐标轴和配色均与主实验一致。"
panels_caption: 各组实验的聚类结果
grid_silhouettes: "轮廓系数随 K 的变化见{figure[grid_silhouettes]}。"
grid_silhouettes_caption: 不同 K 值下的平均轮廓系数
curves: "{shown}给出{cost}从第 0 轮（尚未更新中心）起的变化。"
best_curves: "{shown}给出各组最好的一次重启中，{cost}从第 0 轮起的变化，不含其后的精修。"
measured: "此处的数值均在中心更新、{rows}重新分给最近的中心之后计算。"
curves_caption: "各组{cost}随迭代的变化"
falls: "下降幅度见{table[falls]}。"
falls_caption: "初始的{cost}及若干轮迭代后的下降幅度"
falls_head: [组, 初始值, 结束时]
after: "{rounds}轮后"
