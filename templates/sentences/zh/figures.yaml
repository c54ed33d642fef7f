# 图内的文字。图题写在各章节的文件里。
cluster: 簇
cluster_named: "簇{cluster}：{name}"
class_named: "类别：{name}"
clusters: 聚类结果
classes: 已知类别
no_class: 未知
centroid: 质心
size: "{size:rows}（{share:%}）"
overall: "全部{rows}"
cost: "{Cost}"

profile_key_logged: 数字为均值；条形向左表示低于平均水平，向右表示高于平均水平，长尾特征按对数比较
profile_key: 数字为均值；条形向左表示低于总体均值，向右表示高于总体均值
mean_rating: 平均得分
z: 与总体均值之差（标准差）
separating: "{total}个特征中最能区分各簇的{shown}个"
some_features: "{total}个特征中的前{shown}个"
some_boxes: "{total}个特征中最能区分各簇的{shown}个连续变量"
largest_clusters: "{total}个簇中最大的{shown}个"
largest_classes: "{total}个类别中最大的{shown}个"
confusion: "各已知类别的{rows}在各簇中的数量"
mean_of_each: 平均轮廓系数
k_and_mean: "K = {count}，平均值{mean:score}"
mean_silhouette: "平均值{results.silhouette:score}"

k: 簇数 K
k_marked: "K = {k}：{roles}"
k_roles: {used: 本次采用, elbow: 肘部, recommended: 推荐值}
k_used: "本次采用的 K = {k}"
pick: 该指标选出的 K
criteria:
  silhouette: 轮廓系数
  calinski_harabasz: CH 指数
  davies_bouldin: DB 指数
  gap: Gap 统计量
  score: 综合得分

component: "PC{number}"
component_share: "主成分{number}（{share:%}）"
components: 主成分
variance: 方差贡献率（%）
kept: 保留
left_out: 舍去
cumulative: 累计
loading: 载荷
some_components: "共{total}个主成分，图示前{shown}个"
heaviest: "{total}个特征中载荷最大的{shown}个"
jitter: "{Rows}沿纵向错开，以免重叠"
some_rows: "从{total:rows}中抽取{shown}个绘制"

round: 迭代轮次
round_n: "第{number}轮"
polished: 精修之后
restart: 重启序号
winner: 最优的一次
final: 最终结果
first_centre: 初始中心
final_centre: 最终中心
round_centre: 本轮开始时的中心
jaccard: Jaccard 系数
verdicts: 达到 0.75 为稳定，低于 0.5 为无法重现
true_classes: 真实类别
noise: 噪声点
shapes: {gaussians: 高斯分布, half_rings: 同心半环}
methods:
  random: 随机选取
  spread: 均匀分散
  farthest: 最远点
  kmeans++: k-means++
  kmeans: K-means
  hierarchical: 层次聚类
  gmm: 高斯混合模型
  fcm: 模糊 C 均值
  bisecting: 二分 K-means
  dbscan: DBSCAN
  spectral: 谱聚类

flow_prepare: 数据预处理
flow_start: "选取{k}个初始中心"
flow_given: "取给定的{k}个初始中心"
flow_assign: "把每{one}{row}分给最近的中心"
flow_mean: 把中心移到簇内的均值处
flow_median: 把中心移到簇内的中位数处
flow_settled: 已收敛？
flow_restarts: "已运行{count}次？"
flow_best: 保留最优的一次
flow_polish: 精修划分
flow_end: 输出各簇及其质心
"yes": 是
"no": 否
