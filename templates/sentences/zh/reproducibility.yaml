folder: "运行文件夹中保存了数据表、全部配置和全部结果。在其中执行 `kmeans-report verify .` 即可重算，结果一致时所得指纹为{manifest.fingerprint:code}。"
checks: "另经独立核算，每{one}{row}都属于离它最近的中心，每个中心也都与其成员相符。"
checks_unsettled: "另经独立核算，每{one}{row}都属于离它最近的中心。"

same_question: "**换一台电脑运行，数字和颜色还一样吗**？"
same_seeded: "一样。所有随机选择都由种子{config.seed:plain}决定，求和顺序固定。各簇按规模从大到小编号，每个编号对应固定的颜色。"
same_given: "一样。初始中心是给定的，其余随机选择都由种子{config.seed:plain}决定，求和顺序固定。各簇按初始中心的顺序编号，每个编号对应固定的颜色。"
same_except: 只有用于对比的其他算法，其结果可能略有出入。
evidence_question: "**除了肘部图的拐点，还有别的证据支持 K = {k}吗**？"
code_question: "**这个质心是哪一行代码算出来的**？"
code_line: "在{script.path:code}中是第{script.centroid_line:plain}行：{line:code}。"
code: "在 kmeans-report 中是{source.file:code}第{source.first_line:plain}–{source.last_line:plain}行的函数{source.function:code}。"
worked:
  mean: "以簇{worked.cluster}为例，其{worked.feature:name}的均值为 ({sum}) / {worked.size} = {worked.total:full} / {worked.size} = {worked.value:full}。"
  median: "以簇{worked.cluster}为例，其{worked.feature:name}的取值为{values}，中位数是{worked.value:full}。"
worked_filled: 缺失值按填补后的数值计算。
worked_unsettled: 这里的成员以最后一次更新中心时为准。
