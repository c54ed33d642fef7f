method: "{shown}在相同的预处理特征上，将自编程序的结果与本次运行对照。k-means 收敛时处于不动点：每{one}{row}都离本簇的质心最近。"
labels_caption: 自编程序与本次运行的对照
labels_head: [结果, K, "{Cost}", ARI, "归属不同的{Rows}数"]
this_run: 本次运行
verdict:
  agrees: "{path:code}与本次运行一致：不计簇的编号，每{one}{row}的归属都相同。"
  higher: "{path:code}是另一个局部最优：它是不动点，但{cost}高于本次运行。"
  lower: "{path:code}是另一个更好的局部最优：它是不动点，且{cost}低于本次运行。"
  local_optimum: "{path:code}是另一个局部最优：它是不动点，{cost}与本次运行相同。"
  other_k: "{path:code}是 K = {own.k}时的一个局部最优。它是不动点，但其{cost}不能与 K = {k}时的直接比较。"
  no_fixed_point: "{path:code}不是 k-means 的不动点：再迭代一轮，将有{own.misplaced:rows}改变归属，首先是{own.misplaced_ids}。"
unprepared: 在未经预处理的原始特征上，它是不动点。
check: "{path:code}不是收敛的 k-means 结果。请检查程序是否迭代到归属不再变化、最后一次更新后是否重新分配，以及特征和距离是否与本次运行相同。"
check_scaling: "{path:code}可能来自未经标准化的特征。请按本次运行的方式预处理，或设置 `prep.scale: none`。"
