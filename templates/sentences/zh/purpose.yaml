aim: "本实验用 K-means 对{file}中的{rows}进行聚类，判断宜分为几类，并找出每一类的特点。"
baseline: "本实验把{file}中的{rows}作为一个整体来描述，为进一步划分提供基准。"
compare: "随后将聚类结果与已知的{results.label_column:label}对照。"
probe: 最后通过对比实验，考察结果在多大程度上取决于实验中的各项选择。
