# 图像的报告，各节见 templates/image/。
pixels: 像素
channel: {red: 红, green: 绿, blue: 蓝, grey: 灰度}

summary: "图像{file}大小为{image.width:plain} × {image.height:plain}像素，含{image.colours}种颜色，本实验用 K-means 将其量化为{k}种（{figure[before_after]}）。"
saved: "每个像素由{image.pixel_bits}位减为{palette.index_bits}位，连同调色板在内，数据量为原来的{share:%}。"
not_saved: 计入调色板后，数据量并未减少。
lost: "峰值信噪比（PSNR）为{psnr} dB。"
lossless: 每个像素都保持原色，没有任何失真。
before_after_caption: 聚类前后的图像
original: "原图（{count}色）"
reduced: "K = {count}"

aim: "本实验通过对颜色聚类来压缩图像{file}，并衡量节省的数据量和造成的失真。"
aim_several: 此外比较几种大小的调色板，考察二者之间的取舍。

source_file: "{file}是一幅{image.width:plain} × {image.height:plain}像素的{reading[format]}图像。"
source_array: "{file}中的数组{reading[variable]:code}是一幅{image.width:plain} × {image.height:plain}像素的图像。"
read:
  narrowed: 原图每通道 16 位，这里只取高 8 位。
  first_frame: 文件含有多帧，这里只用第一帧。
  turned: 已按文件中的方向标记将图像转正。
  bilevel: 原图每像素 1 位，已展开为灰度 0 和 255，数据量按展开后计算。
  indexed: 文件自带调色板，已把索引还原为颜色，数据量按还原后计算。
  converted: 颜色已转换为 RGB。
  scaled: 原值在 0 到 1 之间，已乘以 255 并取整。
  rounded: 原值已取整。
transparent: "完全透明的{hidden}个像素不参与聚类。"
alpha: 透明度原样保留，既不影响聚类，也不计入数据量。
as_rgb: "每个像素的红、绿、蓝分量（0 至{image.peak}）构成三维空间中的一个点，{n:rows}共有{image.colours}种不同的取值。"
as_grey: "每个像素用一个灰度值（0 至{image.peak}）表示，{n:rows}共有{image.colours}种不同的取值。"
untreated: 聚类直接使用这些数值，不做标准化。

paint: 把各中心取整，用它的颜色代替该簇的全部像素。
by_colour: 颜色相同的像素必属同一簇，因此每种颜色只计算一次，并以其像素数为权重。
first_pass: "为节省时间，先按{results.first_pass.side}级的间隔把相近的颜色并为{results.first_pass.cells}组，在这些组上完成搜索，再从所得中心出发，在全部颜色上重复第 2、3 步。"
bits_formula: "直接存储时，$n$ 个像素各占{image.pixel_bits}位。使用调色板后，每个像素只需记录颜色的编号，图像连同调色板的总位数为："
psnr_formula: 失真用两幅图像在全部像素和通道上的均方误差（MSE）衡量，并换算为以分贝计的峰值信噪比（PSNR），其值越大越接近原图：

k_given: "本实验指定 K = {asked}。"
k_usual: "K 取调色板的常用大小{k}，并非由图像估计得出。"
k_all: "K 取{k}，即图像本身的颜色数。"
palette: "所得调色板见{figure[palette]}。"
palette_caption: 调色板中的颜色及其像素占比
share_axis: 像素占比（%）
extremes: "其中用得最多的颜色{first:code}占全部像素的{most:%}，最少的{last:code}占{least:%}。"
listed: "{table[colours]}列出了取整前的质心。"
colours_caption: 各簇的颜色与质心
colours_head: [簇, 名称, 颜色, 像素数, 占比]
more_colours: "表中为{k}种颜色中的前{shown}种，全部颜色见 `centroids.csv`"
space_rgb: "{figure[colour_space]}给出像素在颜色空间中的分布，各点按所属簇的颜色绘制。"
space_grey: "{figure[colour_space]}给出像素的灰度分布。"
colour_space_caption: 像素与质心的分布

bits: "原图需要{n} × {image.pixel_bits} = {plain_bits}位，聚类后需要{n} × {palette.index_bits} + {k} × {image.pixel_bits} = {palette.bits}位。"
ratio: "后者是前者的{share:%}，压缩比为{ratio}∶1。"
no_ratio: 调色板本身抵消了节省的位数。
not_files: 这里比较的是直接存储的位数，而非文件大小，因为 PNG 和 JPEG 文件另有各自的压缩方法。
error: "均方误差为{mse}，相应的 PSNR 为{psnr} dB。"
polished: "精修使最小的 SSE 降至{results.first_pass.sse:full}。"
refined: "随后从最优结果出发，在全部颜色上又迭代{results.first_pass.rounds}轮，SSE 最终为{results.inertia:full}。"
refining_stopped: "随后在全部颜色上又迭代{results.first_pass.rounds}轮，达到轮数上限时 SSE 为{results.inertia:full}。"

several: "另取 K = {others}进行聚类。各结果并列于{figure[several_k]}，其数据量与失真见{table[by_k]}。"
several_seeded: 这几次聚类用 k-means++ 选取初始中心。
several_k_caption: 原图与不同 K 值下的图像
by_k_caption: 不同 K 值下的数据量与失真
by_k_head: [K, SSE, 每像素位数, 总位数, 占原图比例, 压缩比, MSE, PSNR（dB）]
no_psnr: 没有失真时不计算 PSNR
trend: "K 从{low[palette].k}增至{high[palette].k}，PSNR 由{low[psnr]} dB 变为{high[psnr]} dB，数据量由原图的{low[share]:%}增至{high[share]:%}。"
curve: "二者的关系见{figure[trade_off]}。"
trade_off_caption: 图像质量与数据量的关系（点旁数字为 K）
bits_axis: 数据量占原图的比例（%）
psnr_axis: PSNR（dB）

no_position: K-means 只考虑像素的颜色，不考虑其位置，因此平滑的渐变可能变成一条条色带；大片区域在 SSE 中所占比重大，细小处的少见颜色则可能丢失。
no_perception: SSE 和 PSNR 对相同的数值差一视同仁，与人眼的感受并不完全一致。
local: 迭代得到的是局部最优解，不排除存在 SSE 更小的调色板。
nothing_to_choose: 调色板容得下图像的全部颜色，K-means 无须舍弃任何一种。
conclusion: "用{k}种颜色表示该图像，数据量为原来的{share:%}，PSNR 为{psnr} dB。"
conclusion_lossless: "用{k}种颜色表示该图像，数据量为原来的{share:%}，且没有失真。"

folder: "运行文件夹中保存了原图的像素、全部配置，以及原尺寸的聚类结果 `quantised.png`。在其中执行 `kmeans-report verify .` 即可重算，结果一致时所得指纹为{manifest.fingerprint:code}。"
same: "所有随机选择都由种子{config.seed:plain}决定，求和顺序固定，因此换一台电脑也会得到相同的调色板。"

# 以下用于终端和 advice.md。
unconverged: "迭代在收敛前就已停止。若非题目要求如此，请调大 `restarts.max_iter`。"
several_hint: "若要并列比较几种大小的调色板，运行时加上 `--set studies.k=2,4,8,32`。"
privacy: 结果文件夹含有图像的全部像素，但不含其元数据：

# 以下用于 code/ 中的程序。
programs: "kmeans-report 把本实验写成了可独立运行的程序{mains:code}。程序先自行多次重启求出调色板，再用本报告的质心重绘图像，以便对照。"
code_usage: 程序读取 input/ 中的图像，在自身所在的文件夹写出 own.png 和 report.png。
code_nearest: 求每个像素最近的中心，以及到该中心距离的平方。
code_start: k-means++：离已有中心越远的像素，越容易被选为下一个中心。
code_loop: 交替分配像素、更新中心，直到没有像素改变归属。
code_empty: 空簇改取最远的像素
code_save: 用中心的颜色代替各像素，并输出误差。
code_logical: Octave 会把只含 0 和 255 的图像读成逻辑数组
code_sample: 为节省时间，重启只使用抽样得到的部分像素。
code_report: "报告中的质心，其 SSE 为{results.inertia:full}。"
