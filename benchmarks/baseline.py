"""The script that a competent user writes today: python baseline.py TABLE FOLDER"""

import json
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.metrics import silhouette_score

plt.switch_backend("agg")
table, folder = pd.read_csv(sys.argv[1]), Path(sys.argv[2])
features = table.drop(columns="id").select_dtypes("number")
features = features.fillna(features.median())
X = ((features - features.mean()) / features.std()).to_numpy()

fits = {k: KMeans(k, n_init=20, random_state=42).fit(X) for k in range(2, 11)}
sample = 10_000 if len(X) > 10_000 else None
widths = {
    k: silhouette_score(X, fit.labels_, sample_size=sample, random_state=42)
    for k, fit in fits.items()
}
best = fits[max(widths, key=widths.get)]
sse = {k: fit.inertia_ for k, fit in fits.items()}

for name, curve in (("elbow", sse), ("silhouette", widths)):
    plt.figure()
    plt.plot(list(curve), list(curve.values()), marker="o")
    plt.savefig(folder / f"{name}.png")
plt.figure()
plt.scatter(*PCA(2).fit_transform(X)[:10_000].T, c=best.labels_[:10_000], s=5)
plt.savefig(folder / "clusters.png")
table.assign(cluster=best.labels_ + 1).to_csv(folder / "clustered.csv", index=False)
print(json.dumps(sse))
