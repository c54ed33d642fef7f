header: "本文件由 kmeans-report {version}生成，对应指纹为{fingerprint}的运行。"
usage_python: 运行方法：`python main.py`。读取 data.csv，输出 labels.csv 和 figures.png。
usage_matlab: 在 MATLAB 或 Octave 中运行。读取 data.csv，输出 labels.csv 和 figures.png。
tol: 各中心的位移都小于数据离散程度的这一比例时停止
read: 每行依次为编号和各特征，已无缺失值。
read_weighted: 每行依次为编号、各特征和权重 w，已无缺失值。
id_pattern: 编号到引号之外的第一个逗号为止。

prepare: 预处理：把原始单位的数据变换到计算距离所用的空间。
limits: 超出上下限的取值截断到限值。
log: 取对数，压缩长尾。
scale:
  zscore: Z-score 标准化：各特征均值为 0，标准差为 1。
  minmax: 最小-最大归一化：各特征缩放到 0 至 1。
  robust: 稳健标准化：减去中位数，除以四分位距；四分位距为 0 时改用标准差。
  recorded: 各特征的平移量和缩放量，取自报告中的运行。
deviation: 中心化后各列的加权标准差。
flags: 二值特征取 0 和 2
levels: 不同类别之间的距离为 1
pca: "主成分分析：保留前{components}个主成分。"
sign: 主轴的正负号不唯一，约定绝对值最大的载荷为正
recorded_axes: 主轴及其缩放取自报告中的运行。
whiten: 白化：各主成分的方差为 1
correlation: 相关系数即中心化之后的余弦
unit: 只比较方向，故把每个向量缩放为单位长度。

distances:
  sqeuclidean: "D(i, c) 是{row} i 到中心 c 的欧氏距离的平方。"
  cityblock: "D(i, c) 是{row} i 到中心 c 的曼哈顿距离。"
  cosine: "D(i, c) 是 1 减去{row} i 与中心 c 的夹角余弦。"
  correlation: "D(i, c) 是 1 减去{row} i 与中心 c 的相关系数。"
nearest: "求各{row}最近的中心；距离相等时取编号小的。"
rounding: 只差舍入误差的视为相等
own_cost: "各{row}到所属中心的距离。"
centroid:
  mean: 簇的质心是其成员的均值。
  median: 簇的质心是其成员的中位数。
kmeans: "Lloyd 算法。返回簇标号、中心、{cost}及其逐轮记录。"
start_argument: start 是 k 个初始中心组成的矩阵，或初始化方法的名称。
empty:
  singleton: "出现空簇时，把离所属中心最远的{row}分给它。"
  drop: 出现空簇时，将其删去。
  error: 出现空簇时，本次尝试作废。
update: 更新：把各中心移到其成员的质心。
assign: "分配：各{row}归入最近的中心，归属不再变化即停止。"
start:
  kmeans++: k-means++：离已选中心越远，被选为下一个中心的概率越大。
  random: "随机抽取 k 个{rows}作为初始中心。"
  spread: "随机取步长 b，以第 b、2b、…、kb 个{rows}作为初始中心。"
  farthest: "任取一个起点，此后每次加入离已选中心最远的{row}。"
  partition: "把{rows}随机分组，以各组的质心作为初始中心。"
  uniform: 在数据的取值范围内均匀抽取 k 个点作为初始中心。

silhouette: "轮廓系数 (b - a) / max(a, b) 的均值：a 是到本簇其他成员的平均距离，\nb 是到最近的另一个簇的平均距离。"
pairs: "{rows}两两之间的距离"
select_k: "对每个 K 重复运行几次，记下最小的{cost}和相应的轮廓系数。"
sample: 抽样以加快扫描
restarts: 多次随机初始化。本程序的随机数与报告所用的不同。
replay:
  given: 从给定的初始中心再运行一次，得到的正是报告中的划分。
  winner: 从报告中最优一次运行的初始中心再运行一次，得到的正是报告中的划分。
  polished: "报告在最优一次运行之后，又通过移动单个{rows}和中心作了改进。\n从改进后的中心再运行一次，得到的正是报告中的划分。"
  final: "从报告的初始中心出发，途中会遇到距离相等或空簇，处理方式不止一种。\n故改用报告的最终中心，得到的正是报告中的划分。"
own_start_python: 若改动了 K 或预处理，请改为 `start = best[1]`。
own_start_matlab: "若改动了 K 或预处理，请改为 `start = ends{{best}}`。"
only_assigned: 再更新中心就会偏离该划分，故只作分配。
ties: "与两个中心等距、由舍入误差决定归属的{rows}：（序号，簇）。"
draw: "作图：{cost}和轮廓系数随 K 的变化、聚类结果、{cost}随迭代的变化。"
plane: 投影到前两个主成分
no_graphics: Octave 可能未安装绘图组件

cost: "{Cost}"
score: 轮廓系数
round: 迭代轮次
cluster: 簇
component: "主成分{number}"
prepared: "{feature:label}（预处理后）"
each_restart: "各次运行的{Cost}："
best_restart: 其中的最小值：
reported: "（报告：{sse}）"
from:
  given: 从给定的初始中心出发：
  winner: 从报告中最优的初始中心出发：
  polished: 从报告中改进后的中心出发：
  final: 从报告的最终中心出发：
sizes: 各簇大小：
centroids: 质心（原始单位）：
no_programs: "未生成 MATLAB 文件，因为本次运行没有 code/data.csv：它出自旧版本，或超过{most:rows}，或该文件已被删除。"
not_drawn: 没有可用的绘图组件，未生成 figures.png。
