source: "数据文件{file}共有{results.rows_in}个样本、{quality.columns:#|#}列，各列的用途见{table[columns]}。"
no_id: 表中没有编号列，样本以行号标识，从 1 起计。
label: "{results.label_column:name}列的已知类别只用于评价结果，不参与聚类。"
columns_caption: 各列的用途
columns_head: [用途, 列, 依据]

notices: 读取数据时发现以下情况：

describe: "各特征在原始单位下的概况见{table[features]}。"
features_caption: 缩放前的特征概况
features_head: [特征, 最小值, 最大值, 均值, 方差, 缺失率, 离群值个数]
features_treated: 按参与聚类的样本统计，含填补或替换后的值
mean: 均值
median: 中位数
features_capped: "共{d}个特征，仅列前{shown}个，全部见 `data_quality.log`"

steps: 预处理依次包括以下步骤：
dropped_missing: "{names:name}列的缺失比例不低于{config.prep.max_missing:%}，予以删除。"
dropped_constant: "{names:name}列的取值恒定，予以删除。"
ids_all: "{ids}"
ids_some: "如{first}"
left_missing: "有{count}个样本含缺失值（{ids}），不参与聚类。"
left_outlier: "有{count}个样本含离群值（{ids}），不参与聚类。"
complete: 经检查，参与聚类的特征没有缺失值。
filled_auto: "{names:name}中共有{cells}个缺失值，用最相近的五个样本的中位数填补。"
filled_median: "{names:name}中共有{cells}个缺失值，用所在列的中位数填补。"
filled_mean: "{names:name}中共有{cells}个缺失值，用所在列的均值填补。"
filled_linear: "{names:name}中共有{cells}个缺失值，按上下相邻的行线性插值填补。"
filled_nearest: "{names:name}中共有{cells}个缺失值，用表中位置最近的非缺失值填补。"
filled_category: "分类变量{categories:name}的缺失值按各取值的总体占比填补，不偏向任何一个取值。"
logged: "对{names:name}取 log(1 + x)，以压缩较大的取值。"
outlier_rule: "与所在列中位数相差超过{config.prep.outlier_z}倍稳健标准差（1.4826 × MAD）的取值视为离群值（MAD 为 0 的列不作判定）。"
outliers_none: 未发现离群值。
outliers_flag: "共发现{cells}个，只作标记而不改动，因为真实存在的小簇也可能表现为离群。"
outliers_clip: "共发现{cells}个，均截断到该界限。"
outliers_impute: "共发现{cells}个，均替换为该列其余取值的{usual}。"
outliers_drop: 含离群值的样本不参与聚类。
encoded: "分类变量{names:name}的每个取值展开为一个 0/1 列，再除以 √2，使取值不同的两个样本相距为 1。这些列不再另行缩放。"
scale_zscore: '对每个数值特征作 z-score 标准化：$x'' = (x - m) / s$，其中 $m$ 为均值，$s$ 为标准差（分母取 $n - 1$），以消除量纲的影响。'
scale_minmax: '对每个数值特征作极差归一化，映射到 0 与 1 之间：$x'' = (x - x_{{\min}}) / (x_{{\max}} - x_{{\min}})$，以消除量纲的影响。'
scale_robust: 每个数值特征减去中位数，再除以四分位距，使其尺度不受量纲和少数极端值的左右。
scale_none: 不作缩放，各特征按原始单位参与距离计算，取值越分散，影响越大。
pca: "作主成分分析（PCA），保留{quality.pca.kept}个主成分，累计方差贡献率为{share:%}。"
whitened: 再把各主成分缩放到单位方差（白化）。
outcome: "预处理后共有{n}个样本、{dimensions}个维度。所有距离和评价指标都在预处理后的空间中计算。"
pca_figures: "各主成分的方差贡献率见{figure[pca_variance]}，各特征在主成分上的载荷见{figure[pca_loadings]}。"
pca_variance_caption: 各主成分的方差贡献率与累计贡献率
pca_loadings_caption: 各特征的主成分载荷
