source: "文件中有{pairs[rows]}条记录，每条是一对{pairs[owner]:name}与{pairs[item]:name}。把它们整理成{rows}与{pairs[item]:name}各取值的交叉表：出现过的组合记为 1，其余记为 0。"
incomplete: "有{pairs[incomplete]}条记录缺少其中一项，未计入。"
