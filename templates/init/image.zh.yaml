# The same keys as image.en.yaml.
seed: 随机种子；种子相同，在任何电脑上结果都相同
k: 颜色数；auto 为 16
data.path: 图片文件，路径相对于本文件
restarts.count: 换多少组初始中心各算一次，取 SSE 最小的结果
studies.k: 并排对比的其他颜色数，如 [2, 4, 8]
