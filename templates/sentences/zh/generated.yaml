title: 高斯模拟数据的 K-means 聚类
source: "实验数据是从{config.data.generate[sizes]:#|#}个正态分布中随机生成的{results.rows_in:rows}，随机种子为{config.seed:plain}，各分布的参数见{table[parameters]}，各列的用途见{table[columns]}。"
parameters_caption: 生成数据所用的各类参数
parameters_head: [类别, 样本数, 均值, 协方差矩阵]
identity: I 为单位矩阵
by_rows: 矩阵按行书写
shortened: 完整参数见配置
