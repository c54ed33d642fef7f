glyphs: "已安装的字体均不含 {glyphs}，图中显示为方框。请安装相应字体，或用 report.labels 改名。"
