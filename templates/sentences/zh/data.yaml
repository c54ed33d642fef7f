source: "数据来自{file}，共{results.rows_in:rows}，各列的用途见{table[columns]}。"
no_id: "{rows}按在文件中的顺序从 1 起编号。"
label: "{results.label_column:name}列的已知类别只用于评价结果，不参与聚类。"
columns_caption: 各列的用途
columns_head: [用途, 列, 依据]

skipped: "文件中有{count}行不是数据，读取时已略去：{places}。"
skipped_row:
  title: "第{number:plain}行（标题，{text:code}）"
  units: "第{number:plain}行（单位或说明，{text:code}）"
  header: "第{number:plain}行（重复的表头）"
  total: "第{number:plain}行（合计，{text:code}）"
  note: "第{number:plain}行（注释，{text:code}）"
  footer: "第{number:plain}行（表尾，{text:code}）"
  stray: "第{number:plain}行的一个零散单元格（{text:code}）"
gap_marks: "{names}中的{marks:code}按缺失值处理，共{count}处。"

describe: "{d}个特征的概况见{table[features]}。"
complete: 各特征均无缺失值。
features_caption: 各特征在原始单位下的描述统计
features_head: [特征, 最小值, 最大值, 均值, 标准差, 缺失率, 离群值个数, 对数基准 u]
features_treated: "按参与聚类的{rows}统计，含填补或替换后的值"
features_capped: "共{d}个特征，仅列前{shown}个，全部见 `data_quality.log`"

steps: 预处理包括以下步骤：
by_id: "编号{ids}"
by_number: "序号{ids}"
among: "如{ids}"
left_out:
  weightless: "有{count:rows}的权重为 0（{ids}），不参与聚类。"
  empty: "有{count:rows}的各项特征均无数据（{ids}），不参与聚类。"
  aggregate: "有{count}条记录是其他{rows}的汇总（{ids}），不参与聚类。"
  sparse: "有{count:rows}缺失一半以上的特征（{ids}），不参与聚类。"
  missing: "有{count:rows}含缺失值（{ids}），不参与聚类。"
  outlier: "有{count:rows}含离群值（{ids}），不参与聚类。"
dropped:
  missing: "缺失比例不低于{config.prep.max_missing:%}"
  constant: 取值恒定
filled:
  auto: "{names:name}中共有{cells}个缺失值，按其余特征找出最相近的{rows}，取 5 个近邻的中位数填补。"
  median: "{names:name}中共有{cells}个缺失值，用所在列的中位数填补。"
  mean: "{names:name}中共有{cells}个缺失值，用所在列的均值填补。"
  linear: "{names:name}中共有{cells}个缺失值，按上下相邻的记录线性插值填补。"
  nearest: "{names:name}中共有{cells}个缺失值，用表中位置最近的非缺失值填补。"
donor_sample: "近邻从随机抽取的{size}条记录中选出。"
filled_category: "分类变量{names:name}的缺失值按各取值在全部{rows}中的占比填补，不偏向任何一个取值。"
logged: '对{names:name}取 $\ln(1 + x)$，以压缩较大的取值。'
long_tails: '{names:name}呈长尾分布。为避免少数很大的取值左右聚类结果，对其取 $\ln(1 + x / u)$，其中 $u$ 为该特征正值的下四分位数。'
negatives: "{names:name}中的{cells}个负值此时按 0 计。"
one_wild: "有一个极端值会主导距离，故作缩尾处理：{example}。"
wild: "{names:name}中有{cells}个极端值会主导距离，故作缩尾处理，如{example}。"
wild_value: "{name:name}的{value}（{id}）按{limit}计"
outlier_rule: "与所在列中位数相差超过{config.prep.outlier_z}倍稳健标准差（1.4826 × MAD）的取值视为离群值。"
outliers:
  flag: "{names:name}中共有{cells}个，均保留原值。"
  clip: "{names:name}中共有{cells}个，均截断到该界限。"
  impute: "{names:name}中共有{cells}个，均替换为该列其余取值的{usual}。"
mean: 均值
median: 中位数
scale:
  zscore: '对每个数值特征作 z-score 标准化：$x'' = (x - m) / s$，其中 $m$ 为均值，$s$ 为标准差（分母取 $n - 1$），以消除量纲的影响。'
  minmax: '对每个数值特征作极差归一化，映射到 0 与 1 之间：$x'' = (x - x_{{\min}}) / (x_{{\max}} - x_{{\min}})$，以消除量纲的影响。'
  robust: 每个数值特征减去中位数，再除以四分位距，使其尺度不受量纲和少数极端值的左右。
  none: 数值特征不作缩放，按原始单位参与距离计算，取值越分散，影响越大。
flags: "二值特征{names:name}编码为 0 和{high}，不再缩放，以免罕见取值的权重被放大。"
encoded: "分类变量{names:name}的每个取值展开为一个 0/1 列，再除以 √2，使不同取值之间的距离为 1。"
pca: "作主成分分析（PCA），保留{quality.pca.kept}个主成分，累计方差贡献率为{share:%}。"
whitened: 再把各主成分缩放到单位方差（白化）。
outcome: "预处理后共有{n:rows}、{dimensions}个维度。"
as_read: 距离和评价指标按预处理后的数据计算，聚类中心和各簇画像仍用原始单位。
pca_figures: "各主成分的方差贡献率见{figure[pca_variance]}，各特征在主成分上的载荷见{figure[pca_loadings]}。"
pca_variance_caption: 各主成分的方差贡献率与累计贡献率
pca_loadings_caption: 各特征的主成分载荷

# For the terminal.
line_dropped: "剔除的列：{names}（{why}）"
line_filled: "已{method}填补{cells}个缺失值：{names}"
line_method:
  auto: 按相近的行
  median: 用中位数
  mean: 用均值
  linear: 用线性插值
  nearest: 用相邻的行
line_logged: "已取对数：{names}"
line_one_wild: "极端值：{example}"
line_wild: "{names}中有{cells}个极端值，如{example}"
line_outliers:
  clip: "离群值已截断：{names}"
  impute: "离群值已替换：{names}"
