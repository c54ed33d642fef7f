role:
  id: 样本标识
  label: 已知类别
  weight: 权重
  feature: 聚类特征
  category: 分类变量（用于画像）
  profile: 数值变量（用于画像）
  ignored: 不使用
reason:
  configured: 由配置指定
  transactions: 由交易记录汇总得到
  telling_name: 根据列名识别
  counter: 逐行加 1 的序号
  row_names: 没有列名的行名列
  long_number: 位数相同且互不重复的长数字
  unique_text: 各行文本互不相同
  class_column: 文件中的类别列
  numeric: 数值型
  few_values: 取值较少的文本
  date: 日期或时间
  free_text: 取值很多的文本
  empty: 整列为空
  excluded: 已在配置中排除
  not_listed: 未在配置中列出
  earlier_result: 以往的聚类结果
  key: 编号或序号
  period: 调查年份或批次
  sampling_weight: 抽样权重
  platform: 问卷平台自动记录的信息
  code: 类别代码
  small_numbers: 只有三四个较小的整数取值
  nearly_constant: 几乎每行的取值都相同
  constant: 各行文本相同
  two_valued: 只有两种取值
  mostly_two_valued: 二值变量，且表中以此类变量为主
  answers: 量表题的回答
  hidden: 工作簿中的隐藏列

notice:
  repeated_name: "列名{cells[0]:name}重复，后一列记作{column:name}。"
  blank_name: "有一列没有列名，记作{column:name}。"
  blank_ids: "标识列{column:name}有{count}处为空，所在数据行为{places}。"
  repeated_ids: "{column:name}列有{count}行的标识重复：{places}。"
  stray_text: "{column:name}列中夹杂的文字按缺失值处理：{places}。"
place: "第{number:plain}行的{cell:code}"
more_places: "{first}，另有{rest}处"
more_remarks: "其余情况见 `data_quality.log`。"

answers: "{names:name}的回答编码为：{pairs}。"
marks: "{names:name}中有{count}个单元格带有符号或单位，按其数值读取，如{pairs}。"
durations: "{names:name}中的时长换算为秒，如{pairs}。"
missing: "{names:name}中的{codes:code}是缺失值代码（共{count:#|#}处），按缺失处理。"
pair: "{text:code} = {number:full}"
ticks: "{names:name}中的空白表示未勾选，记为 0，不算缺失。"

undo: "{line} [{key}]"
why: "{names}（{reason}）"
between_groups: "；"
line:
  id: "样本标识：{groups}"
  label: "已知类别：{groups}"
  weight: "权重：{groups}"
  feature: "聚类特征：{groups}"
  category: "只用于画像，不参与聚类：{groups}"
  ignored: "不使用：{groups}"
no_id: "没有标识列，样本按行号从 1 起编号"
