# code/soft_methods 的注释和提示。
usage_python: "软聚类算法。运行方法：`python soft_methods.py`"
usage_matlab: 软聚类算法。可在 MATLAB 或 Octave 中运行。
start: "以 K-means 的最优结果为初值。报告另用了多组初值，\n因此两者可能落入不同的局部最优。"
gmm: "EM 算法。U(i, c) 是第 i {one}{row}来自第 c 个高斯分布的后验概率。"
ridge: 保证协方差矩阵可逆
m_step: M 步：以后验概率为权，求均值和协方差矩阵。
e_step: E 步：求混合系数与密度之积的对数（略去常数）。
fcm: "模糊 C 均值，m = 2。U(i, c) 是第 i {one}{row}对簇 c 的隶属度。"
sizes:
  gmm: 高斯混合模型的各簇大小：
  fcm: 模糊 C 均值的各簇大小：
reported: "  报告中为："
