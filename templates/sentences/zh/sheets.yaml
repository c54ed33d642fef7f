# report.xlsx 中的文字。工作表的名称最多 31 个字符。
names:
  summary: 概要
  clusters: 各簇
  profiles: 各簇均值
  centroids: 质心
  medians: 中位数
  categories: 类别占比
  composition: 加权前后的构成
  choice: K 的选择
  restarts: 重启
  confusion: 混淆矩阵
  rows: 样本
heads:
  key: 指标
  value: 取值
  cluster: 簇
  name: 名称
  size: 数量
  share: 占比
  weighted_share: 加权占比
  weight: 占比与均值所用的权重列
  total_weight: 权重之和
  effective_rows: 有效样本量
  distance: 到质心的距离
  category: 变量
  k: K
  inertia: "{Cost}"
  sse: "{Cost}"
  silhouette: 轮廓系数
  calinski_harabasz: CH 指数
  davies_bouldin: DB 指数
  gap: Gap 统计量
  gap_se: Gap 的标准误
  second_difference: 二阶差分
  bend: 弯曲度
  score: 综合得分
  rows_in: "读入的{Rows}数"
  rows_clustered: "参与聚类的{Rows}数"
  converged: 是否收敛
  seed: 随机种子
  accuracy: 准确率
  purity: 纯度
  ari: ARI
  nmi: NMI
  restart: 重启序号
  n_iter: 迭代轮数
  refills: 空簇重填次数
overall: 全体
cluster_named: "簇{cluster}：{name}"
share_of: "占{name:label}总量的比例"
cut_mark: "……［此处截断，全文见 clustered_result.csv］"
cut: "report.xlsx 中有{count}个单元格超过 Excel 的 32,767 字符上限而被截断，第一个是{place}。全文见 clustered_result.csv。"
