only: "全体{rows}"
average: 接近平均水平
between: "、"
pair: "{first}和{second}"
years: "{first}至{last}年的数值"
level:
  very_high: "{theme}很高"
  high: "{theme}偏高"
  middle: "{theme}居中"
  low: "{theme}偏低"
  very_low: "{theme}很低"
rate:
  very_high: "{theme}最多"
  high: "{theme}较多"
  middle: "{theme}一般"
  low: "{theme}较少"
  very_low: "{theme}最少"
overall:
  very_high: 总体水平很高
  high: 总体水平较高
  middle: 总体水平中等
  low: 总体水平较低
  very_low: 总体水平很低
# 几个标签共有的部分若以这些字开头或结尾，就不用作名称。
small_words: [的, 和, 与, 及, 在]
with_mean: "{name}（约{mean}）"
with_feature_mean: "{name}（{feature}约{mean}）"
with_number: "{name}（簇{cluster}）"
