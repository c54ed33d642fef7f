title: "{rows}分群简报"
divided: "依据{by}，{n:rows}可分为{k}个群体，各群体的规模见{table[segments]}，特点见{figure[profile]}。"
segments_caption: 各群体概况
segments_head: [编号, 群体, "{Rows}数", 占比]
share_of: "{name}占比"
mean_of: "{name:label}均值"
portrait: "**{profile.cluster}. {name}**。"
method: 以上群体由 K-means 聚类得到，只描述差异，不解释差异的成因。
left_out: "原表共{results.rows_in}行，其中{left:rows}未参与分群。"
repeat: "结果可由运行文件夹重新算出，指纹为{manifest.fingerprint:code}。"
categories: "各群体在{names:name}上的构成见{table[categories]}。"
categories_caption: 各群体的内部构成
categories_head: [变量, 全体]
