one_cluster: "把{n:rows}视为一个簇时，{cost}为{results.inertia:full}，可作为衡量各种划分的基准。"
few: "所得的{k}个簇是对这{n:rows}的描述；数量太少，还不能判断这些类群是否真实存在。"
grave:
  wrong_model: "K-means 不适合这份数据：所得的{k}个簇割裂了{rows}实际形成的类群。"
  no_structure: "所得的{k}个簇只是对{rows}的人为分段，而非自然类群。"
  not_converged: "迭代未收敛即停止，所得的{k}个簇只是中间结果。"
apart: "这些{rows}形成了{k}个界限分明的类群。"
divided: "这些{rows}可以归为{k}类。"
feature: "各类在{features}上差别最大，类间差异占其方差的{share:0%}。"
classes: "在不知道类别的前提下，K-means 把{agreement.accuracy:0%}的{rows}归对了类。"
overlap: "{pair.first:label}与{pair.second:label}在这些特征上有所重叠。"
stable: 各簇在重抽样下都保持稳定。
unstable: "{k}个簇中有{stable}个在重抽样下保持稳定。"
none_stable: 没有一个簇在重抽样下保持稳定。
preparation: 换用别的预处理方式，聚类结果可能明显不同。
