"""The cluster that each new row had in the run, where its ID was there."""

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from kmeans_report.commands.assign.new_rows import NewRows
from kmeans_report.records.run import Run
from kmeans_report.run_folder import layout
from kmeans_report.run_folder.clustered import run_partition
from kmeans_report.run_folder.load import intact
from kmeans_report.tables import arrays
from kmeans_report.tables.partitions import places


def clusters_before(run: Run, new: NewRows) -> NDArray[np.int32]:
    """From 0, or -1. An ID that is blank, or that the run has twice, names no one."""
    ids = [column for column in run.results.quality.columns if column.role == "id"]
    # Every file counts its rows from 1.
    if not (ids and new.id_column) or ids[0].reason in ("counter", "row_names"):
        return np.full(len(new.ids), -1, np.int32)
    intact(run.path, layout.CLUSTERED, run.manifest)
    old = run_partition(run.path, "")
    assert old.ids is not None
    own, given = (pc.utf8_trim_whitespace(cells) for cells in (old.ids, new.ids))
    first = places(own, own)
    known = (np.bincount(first)[first] == 1) & ~arrays.among(own, [""])
    numbers = np.array([*(int(cluster) - 1 for cluster in old.clusters), -1], np.int32)
    return np.append(np.where(known, numbers[old.labels], -1), np.int32(-1))[places(given, own)]
