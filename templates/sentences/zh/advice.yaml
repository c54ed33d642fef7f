title: 提交报告之前
opening: "本页只供作者查看。修改 `report` 下的设置后运行 `kmeans-report render` 即可生效，其他设置则需重新运行。"
nothing: 本次运行没有需要核对或决定的事项。
result: 关于结果
finding: "**{finding.headline}**。{finding.advice}"
wording: 关于措辞
names: "簇{unnamed}的名称是根据数值自动生成的，可在 `report.cluster_names` 中按簇的顺序写上自己起的名字。"
spare_names: "`report.cluster_names` 为簇{spare}指定了名称，但本次结果中没有这样的簇。"
row_name: "报告目前把聚类对象称为“样本”，可用 `report.row_name` 改成具体的称呼，如 `省份` 或 `位|客户`。"
labels: "各列沿用了文件中的名称，如{feature:code}。可用 `report.labels` 为各列及其取值写上中文名称和单位。"
title_missing: "标题目前取自文件名，可设置 `report.title` 和 `report.author`。"
