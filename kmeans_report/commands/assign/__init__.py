"""`assign`: new rows, placed with a run's frozen preparation and centres."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa

from kmeans_report.commands.assign.before import clusters_before
from kmeans_report.commands.assign.drift import drift
from kmeans_report.commands.assign.new_rows import NewRows, read_new_rows
from kmeans_report.commands.assign.new_weights import new_weights
from kmeans_report.commands.assign.repaint import repaint
from kmeans_report.commands.console import (
    aligned,
    counted,
    labelled,
    say,
    say_path,
    status_line,
    warn,
)
from kmeans_report.commands.exits import DONE
from kmeans_report.commands.moves import Flow, flow_table, flows, shifted
from kmeans_report.commands.output import check_output, output_file
from kmeans_report.engine.arrays import Labels
from kmeans_report.engine.nearest import nearest
from kmeans_report.engine.space import require_direction
from kmeans_report.engine.weights import cluster_weights
from kmeans_report.errors import InputError
from kmeans_report.language.numbers import percent
from kmeans_report.language.wording import Wording
from kmeans_report.records.image import ImageRun
from kmeans_report.records.run import Run
from kmeans_report.records.transactions import RFM
from kmeans_report.run_folder.atomic import free_name
from kmeans_report.run_folder.csv_files import with_added
from kmeans_report.run_folder.find import find_run
from kmeans_report.run_folder.load import load_run
from kmeans_report.stages.prep.transform import apply_transform
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.tables.describe import describe_reading
from kmeans_report.tables.write import write_csv


@dataclass(frozen=True)
class Assignment:
    path: Path
    reading: list[str]
    names: list[str]
    sizes: list[int]
    far: int
    rows_with_gaps: int
    empty: int
    drift: list[str]
    shares: list[list[float]]  # before, and now
    revenue: list[list[float]]  # of a run on transactions: the shares before, and now
    flows: list[Flow]


def main(name: str, table: Path, output: Path | None, overrides: Sequence[str]) -> int:
    run = load_run(find_run(name))
    if isinstance(run, ImageRun):
        lines, path = repaint(run, table, output, overrides)
        say(*lines)
        say_path(path.absolute())
        return DONE
    with status_line() as show:
        show("Placing the rows")
        done = assign(run, table, output, overrides)
    for sign in done.drift:
        warn(f"Warning: drift. {sign}")
    say(*_summary(done))
    say_path(done.path.absolute())
    return DONE


def assign(run: Run, table: Path, output: Path | None, overrides: Sequence[str] = ()) -> Assignment:
    output = output or free_name(Path(f"{table.stem}_assigned.csv"))
    if output.exists() and table.exists() and output.samefile(table):
        raise InputError(f"-o {output} is the table itself. Name another file.")
    new, model = read_new_rows(run, table, overrides), run.model
    applied = apply_transform(model.transform, new.columns)
    require_direction(applied.X, model.distance, lambda rows: [str(new.ids[i]) for i in rows])
    labels, distances = nearest(applied.X, np.array(model.centers), model.distance)

    names, gaps = cluster_names(run), new.gaps()
    far = distances > np.array([profile.far_distance for profile in run.results.profiles])[labels]
    # As in a run, a row without any value gets no cluster.
    placed = (gaps < len(new.columns)) | run.config.data.keep_rows
    if not placed.any():
        raise InputError(f"{table} has no value in any of the run's features. Check its columns.")
    added = {
        "cluster": labels + 1,
        "cluster_name": np.array(names, object)[labels],
        "dist2centroid": distances,
        "far": far,
        "gaps_filled": gaps,
    }
    added = {name: pa.array(values, mask=~placed) for name, values in added.items()}
    before = clusters_before(run, new)
    both, k = placed & (before >= 0), len(names)
    if both.any():
        earlier = {
            "cluster_before": before + 1,
            "cluster_name_before": np.array(names, object)[before],
            "cluster_changed": before != labels,
        }
        added |= {name: pa.array(values, mask=~both) for name, values in earlier.items()}
    header, columns = with_added(new.table, new.id_column, new.ids, added)
    check_output(output, "-o", header)
    with output_file(output, "-o") as draft:
        write_csv(draft, header, columns)

    sizes = np.bincount(labels[placed], minlength=len(names)).tolist()
    counts = np.bincount(before[both] * k + labels[both], minlength=k * k).reshape(k, k)
    named = {str(number): name for number, name in enumerate(names, 1)}
    weights, on_weights = new_weights(run.results, new.table, placed)
    masses: list[Sequence[float]] = [run.results.shares if len(weights) else run.results.sizes]
    masses.append(cluster_weights(labels[placed], k, weights).tolist())
    shares = [np.divide(side, sum(side)).tolist() for side in masses]
    applied = replace(applied, values=applied.values[placed])
    signs = drift(run.results, applied, shares, distances[placed], weights)
    return Assignment(
        path=output,
        reading=[*describe_reading(new.table, Wording("en")), *new.remarks, *on_weights],
        names=names,
        sizes=sizes,
        far=int(far[placed].sum()),
        rows_with_gaps=int(np.count_nonzero(gaps[placed])),
        empty=int(np.count_nonzero(~placed)),
        drift=[*new.warnings, *signs],
        shares=shares,
        revenue=_revenue(run, new, labels),
        flows=flows(counts, range(k), ([*named], [*named]), (named, named)),
    )


def _revenue(run: Run, new: NewRows, labels: Labels) -> list[list[float]]:
    before = [total.shares for total in run.results.totals if total.name == RFM[2]]
    if not (before and new.table.transactions):
        return []
    sums = np.bincount(labels, new.table.numbers(RFM[2]), run.results.k)
    return [*before, (sums / (sums.sum() or 1)).tolist()]


def _summary(done: Assignment) -> list[str]:
    total, noun = sum(done.sizes), "customer" if done.revenue else "row"
    shares = {"share": done.shares} | ({"revenue": done.revenue} if done.revenue else {})
    clusters = [
        [str(j + 1), f"{size:,}", *(shifted(old[j], new[j]) for old, new in shares.values()), name]
        for j, (size, name) in enumerate(zip(done.sizes, done.names, strict=True))
    ]
    lines = [
        *labelled("Table", *done.reading),
        *labelled("Placed", *aligned([["cluster", f"{noun}s", *shares, "name"], *clusters])),
    ]
    if known := sum(flow.rows for flow in done.flows):
        moved = sum(flow.rows for flow in done.flows if flow.moved)
        told = f"{moved:,} ({percent(moved / known)}) of the {counted(known, noun)} in both"
        told += f"; {total - known:,} new" if total > known else ""
        lines += labelled("Moved", told, *(flow_table(done.flows) if moved else []))
    if done.rows_with_gaps:
        rows = counted(done.rows_with_gaps, noun)
        lines += labelled("Gaps", f"filled from the run's values in {rows} (column gaps_filled)")
    if done.empty:
        lines += labelled(
            "Left out", f"{counted(done.empty, 'row')} without a value in any feature"
        )
    if done.far:
        lines += labelled("Far", f"{counted(done.far, noun)} far outside the cluster (column far)")
    return lines
