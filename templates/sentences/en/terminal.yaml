glyphs: "No installed font has {glyphs}, so the figures show boxes there. Install one, or rename with report.labels."
