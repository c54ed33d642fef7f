# The same keys as comments.en.yaml.
seed: 随机种子；种子相同，在任何电脑上结果都相同
k: 簇数；写 auto 则由程序推荐，两种情况下报告都会给出依据
data.path: 数据文件，路径相对于本文件
data.transactions: "把交易记录汇总为每位客户一行；写 as_of: 2024-06-01 则只用这一天之前的记录"
data.id: 样本编号所在的列；写 none 则从 1 起编号
data.label: 已知类别，只用来评价结果，不参与聚类
data.weight: 样本权重所在的列；none 表示各行同等对待
data.features: 参与聚类的特征；auto 取全部测量值，Q8_* 表示以 Q8_ 开头的各列
data.categorical: 分类变量，只用来描述各簇，不参与聚类
data.profile: 用来描述各簇的列；auto 取其余所有可用的列
data.missing: 表示缺失的代码，如 [-999]；auto 自动识别，none 一律当作数值
data.keep_rows: 写 true 则保留大半空缺的行和“全国”之类的汇总行
prep.max_missing: 缺失比例达到此值的列不予使用
prep.impute: 缺失值的填补；auto 参照相似样本，也可选 median、mean、linear、nearest，或用 drop 删去该行
prep.log: auto 对长尾特征取对数；也可写 none，或列出各列
prep.outliers: auto 对极端值作缩尾处理；也可选 flag（只报告）、clip、impute 或 drop
prep.scale: zscore 为标准化；也可选 minmax（归一化）、robust 或 none（不处理）
prep.pca: 主成分分析；none 表示不做，也可写方差比例（如 0.85）或主成分个数
restarts.count: 换多少组初始中心各算一次，取 SSE 最小的结果
report.language: zh 为中文，en 为英文
report.row_name: 聚类对象的称呼，如 省份 或 朵|鸢尾花
report.labels: "各列及其取值在报告中的名称，如 {sepal_length: 花萼长度 (cm)}"
report.formats: 可选 html、md、docx、pdf、xlsx、mat
report.title: 标题、姓名、学号和课程，这四项写在封面上
report.author: ""
report.student_id: ""
report.course: ""
report.notes: 自己写的文字，会放进报告
