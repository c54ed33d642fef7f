histograms: "各特征的分布见{figure[histograms]}。"
histograms_caption: "各特征的直方图（原始单位，纵轴为{rows}数）"
skewed: "其中{found.skewed:name}的分布明显偏斜，一侧有长尾。"
strong: "有{found.strong_pairs}对特征的相关系数绝对值达到 0.7，以{found.strongest.first:name}与{found.strongest.second:name}最为密切（r = {found.strongest.r:score}），它们共有的信息在距离中被重复计入。"
weak: "特征之间没有强相关，相关程度最高的是{found.strongest.first:name}与{found.strongest.second:name}（r = {found.strongest.r:score}）。"
correlations: "相关系数见{figure[correlations]}。"
correlations_caption: 特征之间的相关系数
correlation: Pearson 相关系数
pairs: "{figure[pairs]}是特征两两组合的散点图。"
pairs_caption: 聚类之前，特征两两组合的散点图
components: "对预处理后的数据，前两个主成分的累计方差贡献率为{two:0%}；达到 80% 需要{most}个主成分，达到 95% 需要{nearly_all}个（{figure[components]}）。"
components_caption: 各主成分的方差贡献率
