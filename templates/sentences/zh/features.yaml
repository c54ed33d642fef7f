opening: "每次去掉一个特征，重新聚类。某个簇若能以不低于 0.75 的 Jaccard 系数再次出现，就算保留下来。"
all_survive: 无论去掉哪个特征，各簇都能保留，可见没有哪个簇只靠单个特征支撑。
survivors: "簇{study.survivors}每次都能保留。"
needed: "去掉{needed:name}{needed:|中的任何一个}时，至少有一个簇不能保留（{table[without]}）。"
spare: "单独去掉其余{spare}个特征中的任何一个，都不会因此失去某个簇。"
unclear: "簇{study.unclear}在不去掉特征、仅重新搜索时也不能保留，因而无法判断。"
lost: "{cluster}（{jaccard:score}）"
without_caption: 各簇所依赖的特征
without_head: [去掉的特征, 不能保留的簇（Jaccard 系数）, 与主结果的 ARI]
some: "只列出影响最大的{shown}个"
brief_needed: "去掉{needed:name}{needed:|中的任何一个}，就会有群体不复存在。"
brief_none: 没有哪个群体只靠单个特征支撑。
