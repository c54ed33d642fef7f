basis: "占比和均值均按{results.weighting.column:name}加权，频数未加权。"
spread: "各{rows}按{results.weighting.column:name}列加权，权重介于{results.weighting.lightest:short}与{results.weighting.heaviest:short}之间。参与聚类的有{n:rows}，加权后的有效样本量（Kish）约为{effective}。"
composition: "加权前后的样本构成见{table[composition]}。"
composition_caption: "加权前后的样本构成（文件中全部{results.rows_in:rows}）"
composition_head: [变量, "{Rows}数", 未加权占比, 加权占比]
tests: "F 与 χ² 均按权重作了 Rao–Scott 一阶校正{cite[rao]}，其中假定各{rows}相互独立地抽取。"
accuracy: "以上指标均未加权；加权后的准确率为{results.weighting.accuracy:%}。"
worked:
  mean: "以簇{worked.cluster}为例，其{worked.feature:label}的加权均值为 ({sum}) / {worked.weight:full} = {worked.total:full} / {worked.weight:full} = {worked.value:full}，分母为各成员的权重之和。"
  median: "以簇{worked.cluster}为例，其{worked.feature:label}的取值为{values}，加权中位数为{worked.value:full}。"
unused: "{column:code}列像是抽样权重，但本次运行未加权。如需推断总体，请设置 `data.weight: {column}`。"

instead:
  terminal.size: "{size:rows}（加权占{share:%}）"
  figures.size: "{size:rows}（加权占{share:%}）"
  summary.cluster: "**簇{profile.cluster}：{name}**，共{profile.size:rows}，加权后占{share:0%}。"
  brief.segments_head: [编号, 群体, "{Rows}数", 加权占比]
  data.features_caption: 各特征在原始单位下的加权描述统计
  method.notation: 'K-means 把{rows}划分为 $K$ 个簇。簇 $C_j$ 中成员 $x$ 的权重记为 $w_x$，权重之和记为 $W_j$，簇的中心（质心）记为 $\mu_j$。下文的均值与中位数均为加权值。'
  method.number: 按权重之和从大到小给各簇编号。
  results.sizes_head: [簇, 名称, "{Rows}数", 加权占比, "{Cost}", 轮廓系数]
  results.scatter_caption: "{rows}的分布与{k:质心|各簇质心}（点的大小与权重无关）"
  profiles.variables_caption: 各簇的加权均值（标准差）或未加权频数（加权占比）
  profiles.numbers_caption: 各簇的加权均值（标准差）
  profiles.means_caption: 各簇的加权均值与加权占比
  profiles.indices_caption: "各簇与全体{rows}的对照（已加权）"
  data.scale.zscore: '对每个数值特征作 z-score 标准化：$x'' = (x - m) / s$，其中 $m$ 为加权均值，$s$ 为加权标准差，以消除量纲的影响。'
  explore.histograms_caption: 各特征的加权直方图（原始单位）
  explore.correlations_caption: 各特征之间的加权相关系数
  alternatives.opening: "另用{others:#|#}种方法对预处理后的同一份数据聚类，结果见{table[alternatives]}和{figure[alternatives]}。这些方法大多不支持权重，因此本节的聚类和指标均未加权。"
  reproducibility.same_seeded: "一样。所有随机选择都由种子{config.seed:plain}决定，求和顺序固定。各簇按权重之和从大到小编号，每个编号对应固定的颜色。"
  brief.categories_caption: 各群体的内部构成（加权占比）
