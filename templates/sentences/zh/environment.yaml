system: "实验在{manifest.system}平台上完成，使用 Python {versions[python]}和 kmeans-report {versions[kmeans-report]}（K-means 算法由其自行实现），各依赖库的版本见 `run.json`。"
