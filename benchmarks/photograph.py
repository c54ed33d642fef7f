"""A generated image with a photograph's statistics, and scikit-learn's palette for an image.

python benchmarks/photograph.py IMAGE    prints the SSE of KMeans with one start on all pixels
"""

import sys
from pathlib import Path

import numpy as np
from PIL import Image


def write_photograph(path: Path, width: int = 4000, height: int = 3000, seed: int = 7) -> Path:
    """Objects of many sizes and hues that hide each other, under uneven light and sensor noise."""
    rng = np.random.default_rng(seed)

    def clouds(cells: int) -> np.ndarray:
        coarse = rng.normal(size=(cells * 3 // 4 + 1, cells)).astype(np.float32)
        return np.asarray(Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC))

    scene = np.empty((height, width, 3), np.float32)
    scene[:] = np.linspace((90, 140, 220), (120, 130, 70), height)[:, None]
    y, x = np.ogrid[:height, :width]
    for radius in np.sort(width / 60 / np.sqrt(rng.uniform(0.01, 1, 300)))[::-1]:
        row, column = rng.uniform(height / 4, height), rng.uniform(0, width)
        rows = slice(max(int(row - radius), 0), int(row + radius) + 1)
        inside = (y[rows] - row) ** 2 + (x - column) ** 2 < radius**2
        scene[rows][inside] = rng.uniform(40, 200) + rng.normal(0, 30, 3)
    light = 1 + sum(0.3 * cells**-0.35 * clouds(cells) for cells in (4, 16, 64, 256, 1024))
    for channel in range(3):
        noise = 3 * rng.standard_normal((height, width), np.float32)
        scene[..., channel] = scene[..., channel] * light + 6 * clouds(48) + noise
    Image.fromarray(scene.clip(0, 255).astype(np.uint8)).save(path, quality=92)
    return path


if __name__ == "__main__":
    from sklearn.cluster import KMeans

    pixels = np.asarray(Image.open(sys.argv[1])).reshape(-1, 3).astype(np.float64)
    print(KMeans(16, n_init=1, random_state=0).fit(pixels).inertia_)
