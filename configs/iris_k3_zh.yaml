# 经典的鸢尾花聚类实验：生成完整的中文实验报告，含 Word 版。
# 复制本文件即可改成自己的实验；各项设置的说明见 docs/config.md。
# 注意：冒号、逗号和方括号都要用半角，冒号后面留一个空格。
seed: 42                 # 随机种子；种子相同，在任何电脑上结果都相同
k: 3                     # 簇数；写 auto 则由程序推荐

data:
  path: ../data/iris.csv # 数据文件，路径相对于本文件
  id: id                 # 样本编号所在的列
  label: species         # 真实类别，只用来评价结果，不参与聚类

prep:
  scale: minmax          # 把各特征归一化到 0～1；也可选 zscore、robust 或 none

restarts:
  count: 20              # 换 20 组初始中心各算一次，取 SSE 最小的结果
  start: kmeans++        # 初始中心的选法；也可选 random、spread 或 farthest
  distance: sqeuclidean  # 平方欧氏距离；也可选 cityblock、cosine 或 correlation

studies:                 # 对比实验，不需要的改为 false
  k: [4]                 # 与 K = 4 的结果对比；不需要则写 []
  starts: true           # 初始中心的选法对结果的影响
  row_order: true        # 样本顺序对结果的影响
  preprocessing: true    # 不同预处理方法的对比
  stability: true        # 重抽样后各簇是否稳定
  synthetic: true        # 用高斯簇和同心半圆环检验算法的适用范围

report:
  language: zh
  title: 鸢尾花数据的 K-means 聚类实验
  row_name: 朵|鸢尾花      # 聚类对象的称呼：量词|名词
  labels:                # 各列及其取值在报告中的名称，括号里写单位
    sepal_length: 花萼长度 (cm)
    sepal_width: 花萼宽度 (cm)
    petal_length: 花瓣长度 (cm)
    petal_width: 花瓣宽度 (cm)
    species: 品种
    setosa: 山鸢尾
    versicolor: 变色鸢尾
    virginica: 维吉尼亚鸢尾
  formats: [html, md, docx] # 还可以加上 pdf、xlsx、mat
  axes: [sepal_length, sepal_width] # 另以花萼长度和花萼宽度为坐标轴画散点图
  # 封面信息：删去行首的“# ”，再填上自己的内容。
  # author: 你的姓名
  # student_id: 你的学号
  # course: 课程名称
  # cover: {班级: 你的班级, 指导教师: 教师姓名}
  # word_template: ../学校模板.docx
  # notes: ../notes.md   # 自己写的实验心得等文字，重新运行也不会被覆盖
