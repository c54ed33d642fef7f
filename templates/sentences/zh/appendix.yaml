settings: "本次运行的配置如下，未列出的各项均取默认值，完整配置见 `config.yaml`。"
code: 以下是迭代主循环和计算质心的函数，摘自实际运行的源代码。
excerpt: "{source.function:code}，位于{source.file:code}第{source.first_line:plain}–{source.last_line:plain}行："
