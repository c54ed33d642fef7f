label:
  clusters: 聚类结果
  k: 簇数依据
  fit: 聚类效果
  table: 数据表
  columns: 各列用途
  prepared: 预处理
  palette: 调色板
  image: 原图
  quantised: 结果图像
  advice: 建议
  report: 报告
  fingerprint: 结果指纹

size: "{size:rows}（{share:%}）"
more_clusters: 另有{count}个簇，共{size:rows}
cost: "{Cost} = {results.inertia:full}"
silhouette: 轮廓系数{results.silhouette:score}
agreement: "与已知类别一致{agreement.correct}/{agreement.rows}（ARI {agreement.ari:score}）"
advice: 提交报告前，请先阅读{file}。
more_advice: 另有{count}条建议，提交报告前请先阅读{file}。
glyphs: 已安装的字体都不含{glyphs}，图中相应位置显示为方框。请安装相应字体，或改用别的名称 [report.labels]。
documents: "{path} （另有{others}）"
privacy: 结果文件夹含有原表的逐行数据（{files}），转交他人前请留意：
