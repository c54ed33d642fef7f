settings: "本次运行的配置如下，未列出的各项均取默认值，完整配置见 `config.yaml`。"
code: 以下是迭代主循环和计算质心的函数，摘自实际运行的源代码。
programs: "kmeans-report 将本实验写成了可独立运行的程序{mains:code}。程序读取 `code/data.csv`，扫描 K 值，并自行多次随机初始化。"
start:
  given: 最后从给定的初始中心运行一次，所得划分与本报告完全相同。
  winner: 最后从本次最优的初始中心运行一次，所得划分与本报告完全相同。
  polished: 最后从改进后的中心运行一次，所得划分与本报告完全相同。
  final: 从初始中心出发会遇到距离相等或空簇，处理方式不止一种，故程序最后改用最终中心，所得划分与本报告完全相同。
file: "{path:code}："
own_file: "自编程序{path:code}："
excerpt: "{source.function:code}，位于{source.file:code}第{source.first_line:plain}–{source.last_line:plain}行："
