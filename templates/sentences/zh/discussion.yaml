separate: "各簇是彼此分开的类群：任意两簇之间都有{rows}稀少的间隔。"
segments: "各簇之间是连续过渡的，没有明显的间隔，边界两侧的{rows}彼此相似。"
apart: "簇{apart}{apart:|各}自成一群，与其他簇之间有明显的间隔。"
gaps_between: "明显的间隔把{rows}分成{groups}群。"
joined: "相比之下，{joined:clauses}。"
joined_group: "簇{clusters}连成一片"
some_gaps: "明显的间隔把{rows}分成{groups}群，{k}个簇之间的其余边界则划在连续的分布之中。"
beyond_shuffles: "数据中的结构并非偶然：仅分为{test.k}个簇，{cost}就比把各列随机打乱后的数据低{test.gain:0%}。"
trough: "数据中的结构并非偶然：{feature:name}的取值本身就分成几群。"
resampled:
  all: "对{rows}重抽样后再聚类，各簇基本不变。"
  some: "对{rows}重抽样后再聚类，{k}个簇中有{stable}个基本不变。"
  none: "对{rows}重抽样后再聚类，没有一个簇能稳定重现。"
preparation: 换一种预处理方式，得到的簇可能明显不同。

shape: "K-means 寻找的是紧凑且离散程度相近的簇，而且每{one}{row}无论是否合适，都必须归入某一个簇。"
direction: "这种距离只看方向，量级相差很大的{rows}也可能同属一簇。"
local: 算法只保证局部最优。
local_given: "结果取决于给定的初始中心，换一组可能得到更小的{cost}。"
outliers: "有{quality.rows_with_outliers:rows}含离群值，在平方距离下，它们对质心的影响较大。"
features: 结论只对所选的特征成立，是对数据的描述，不说明因果关系。
