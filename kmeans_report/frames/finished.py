"""A run, as a caller in Python gets it."""

import tempfile
import warnings
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from kmeans_report.commands.assign import assign
from kmeans_report.commands.summary import summary
from kmeans_report.frames.inputs import as_file, as_overrides
from kmeans_report.records.run import Run
from kmeans_report.run_folder.clustered import column_numbers, read_clustered, read_written
from kmeans_report.stages.render.names import cluster_names


@dataclass(frozen=True, repr=False, eq=False)
class FinishedRun(Run):
    given_index: pd.Index | None = None

    @cached_property
    def labels(self) -> pd.Series:
        """Each row's cluster, from 1; <NA> for a row that was left out."""
        return self._frame(read_clustered(self.path, slice(2)), self._index)["cluster"]

    @cached_property
    def table(self) -> pd.DataFrame:
        """clustered_result.csv, with its numbers as numbers."""
        return self._frame(read_clustered(self.path), self._index)

    @cached_property
    def profile(self) -> pd.DataFrame:
        """A row for each cluster: its name and size, then means, and shares as `column=value`."""
        results = self.results
        columns: list[tuple[str, Any]] = [
            ("name", cluster_names(self)),
            ("size", results.sizes),
            ("share", results.shares),
            *zip(results.features, np.transpose([p.means for p in results.profiles]), strict=True),
            *((one.name, np.array(one.means, float)) for one in results.profiled),
            *(
                (f"{name}={level}", [one.shares[name][level] for one in results.profiles])
                for name, levels in results.overall.shares.items()
                for level in levels
                if f"{name}={level}" not in results.features
            ),
        ]
        named: dict[str, Any] = {}
        for name, values in columns:
            named[f"{name}_input" if name in named else name] = values
        return pd.DataFrame(named, pd.RangeIndex(1, results.k + 1, name="cluster"))

    def assign(
        self, source: str | Path | pd.DataFrame, set: Mapping[str, Any] | Sequence[str] = ()
    ) -> pd.DataFrame:
        """New rows with the columns of the `assign` command. Drift raises a warning."""
        with as_file(source) as (path, index), tempfile.TemporaryDirectory() as folder:
            placed = assign(self, path, Path(folder) / "assigned.csv", as_overrides(set))
            frame = self._frame(read_written(placed.path), index)
        for sign in placed.drift:
            warnings.warn(f"Drift. {sign}", stacklevel=2)
        for name in frame.columns.intersection(["far", "cluster_changed"]):
            frame[name] = frame[name].map({"true": True, "false": False}).astype("boolean")
        return frame

    @cached_property
    def _index(self) -> pd.Index | None:
        """That of the DataFrame which was run, from the folder's copy if need be."""
        if self.given_index is None and self.manifest.input.reading.get("format") == "parquet":
            return pd.read_parquet(self.config.data.path, columns=[]).index
        return self.given_index

    def _frame(self, cells: Mapping[str, pa.ChunkedArray], index: pd.Index | None) -> pd.DataFrame:
        columns = {}
        for (name, column), values in zip(cells.items(), column_numbers(self, cells), strict=True):
            if values is None:
                text = column.to_pandas()
                columns[name] = text.mask(text == "")
            else:
                whole = name != "dist2centroid" and bool((np.nan_to_num(values) % 1 == 0).all())
                gaps = bool(np.isnan(values).any())
                numbered = name in ("cluster", "cluster_before")
                kind = "int64" if whole and not gaps else "Int64" if numbered else "float64"
                columns[name] = pd.Series(values).astype(kind)
        frame = pd.DataFrame(columns)
        if self.results.quality.transactions:  # the caller's index names purchases, not customers
            return frame.set_axis(pd.Index(frame.iloc[:, 0]).rename(None))
        if index is None or len(index) != len(frame):
            return frame
        # An unnamed index was saved as a column, and is the index again.
        saved = "column_1" in frame.columns[1:] and frame["column_1"].tolist() == index.tolist()
        return frame.drop(columns=["column_1"] * saved).set_axis(index)

    def __repr__(self) -> str:
        return "\n".join([*summary(self), str(self.path)])

    def _repr_html_(self) -> str:
        figure, picture = self.path / "figures" / "profile.png", ""
        if figure.is_file():
            content = b64encode(figure.read_bytes()).decode()
            picture = f'<img alt="" width="700" src="data:image/png;base64,{content}">'
        return f'{picture}<pre style="white-space: pre-wrap">{escape(repr(self))}</pre>'
