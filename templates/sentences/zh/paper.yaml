replace: 替换
