# 用于交易流水。以下称呼代替三个特征的列名。
labels:
  recency: 距上次购买天数
  frequency: 购买次数
  monetary: 消费金额

period: "{first_day}至{last_day}，{done.customers:rows}共购买{done.purchases}次，消费金额合计{revenue}。距上次购买天数算至{as_of}。"
date_order:
  dmy: 日期按“日、月、年”的顺序读取。
  mdy: 日期按“月、日、年”的顺序读取。
  ymd: 日期按“年、月、日”的顺序读取。
apart:
  later: "{as_of}及以后的{count}条记录未计入{places}。"
  no_customer: "{count}条记录无法对应到{row}，金额合计{amount}，未计入{places}。"
  no_date: "{count}条记录缺少有效日期，金额合计{amount}，未计入{places}。"
  no_amount: "{count}条记录缺少金额，未计入{places}。"
  refund: "{count}笔退款合计{amount}，已从消费金额中扣除，不计入购买次数{places}。"
refunds_only: "{count:rows}只有退款、没有购买，未参与聚类{places}。"
data_rows: "（数据行：{items}）"
ids: "（{items}）"

source: "数据为{file}中的{done.rows}条交易记录，按{done.customer:code}汇总到每{one}{row}，得到三个指标：由{done.dated:code}算出的距上次购买天数（R）、{counted}（F），以及{amount}的合计（M）。"
purchases: 购买次数
orders: "按{done.order:code}去重的订单数"
columns: "汇总后各列的用途见{table[columns]}。"

portrait: "这{profile.size:rows}距上次购买平均{own[0]}天（全体为{usual[0]}天），人均购买{own[1]}次（全体为{usual[1]}次），人均消费{own[2]}（全体为{usual[2]}）。"
revenue: "他们占全部{rows}的{share:0%}，贡献了{held:0%}的消费金额。"

# 名称的各个部分。“较”字用于只是相对其他簇偏高或偏低的情形。
names:
  recency:
    very_high: 长期沉睡
    high: 沉睡
    higher: 较久未购
    middle: ""
    lower: 较近购买
    low: 活跃
    very_low: 非常活跃
  frequency:
    very_high: 超高频
    high: 高频
    higher: 频次较高
    middle: ""
    low: 低频
    very_low: 极低频
    once: 单次购买
  monetary:
    very_high: 消费最高
    high: 高消费
    middle: 中等消费
    low: 低消费
    very_low: 消费最低
