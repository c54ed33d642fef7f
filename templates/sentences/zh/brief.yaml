title: "{rows}分群简报"
divided: "依据{by}，{n:rows}可分为{k}个群体，各群体的规模见{table[segments]}，特点见{figure[profile]}。"
segments_caption: 各群体概况
segments_head: [编号, 群体, "{Rows}数", 占比]
share_of: "{name}占比"
rate_of: "{name}的比例"
mean_of: "{name:label}均值"
portrait: "**{profile.cluster}. {name}**。"
method: 以上群体由 K-means 聚类得到，只描述差异，不解释差异的成因。
left_out: "原表共{results.rows_in}行，其中{left:rows}未参与分群。"
repeat: "结果可由运行文件夹重新算出，指纹为{manifest.fingerprint:code}。"
categories: "各群体在{names:name}上的构成见{table[categories]}。"
categories_caption: 各群体的内部构成
categories_head: [变量, 全体]

# 简报面向不了解聚类的读者，以下说法代替其他文件中的同名条目。
instead:
  figures.cluster_named: "{cluster}. {name}"
  profiles.others: "此外，{others:clauses}。"
  choice.origin.data: "数据显示宜分为{asked}个群体"
  choice.origin.author: "本文指定分为{asked}个群体"
  choice.origin.classes: "本文按已知类别数分为{asked}个群体"
  choice.why.differs: "{origin}；数据本身更支持分为{selection.k}个，可信度{confidence}。"
  discussion.separate: "各群体界限分明，介于两个群体之间的{rows}很少。"
  discussion.segments: "各群体之间是逐渐过渡的，没有明显的界限，边界两侧的{rows}彼此相似。"
  discussion.apart: "群体{apart}与其他群体界限分明。"
  discussion.joined: "其余的界限并不明显：{joined:clauses}。"
  discussion.joined_group: "群体{clusters}连成一片"
  discussion.some_gaps: "{rows}明显分成{groups}大类，同一大类中的各群体连成一片。"
  discussion.resampled.all: "随机抽取{rows}重新分群，结果基本不变。"
  discussion.resampled.some: "随机抽取{rows}重新分群，{k}个群体中有{stable}个基本不变。"
  discussion.resampled.none: "随机抽取{rows}重新分群，没有一个群体能稳定重现。"
  discussion.preparation: 若改变各特征的权重，得到的群体可能明显不同。
