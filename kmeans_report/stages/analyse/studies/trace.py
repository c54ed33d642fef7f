"""The winning run, round by round."""

from kmeans_report.engine.centers import member_centers
from kmeans_report.records.details import PlottedClusters
from kmeans_report.records.single_runs import TracedRound, TraceStudy
from kmeans_report.stages.analyse.plane import PlotPlane
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.stages.restarts.clustering import Clustering


def study_trace(
    prepared: Prepared, clustering: Clustering, plane: PlotPlane
) -> tuple[TraceStudy, dict[int, PlottedClusters]]:
    rounds, pictures = [], {}
    after = {0: clustering.start_values}  # by round, the centres in original units
    for number, one in clustering.replay.items():
        after[number] = member_centers(
            prepared.values,
            one.labels,
            len(one.centers),
            clustering.space.distance,
            prepared.weights,
        )
        rounds.append(
            TracedRound(
                round=number, centers=after[number].tolist(), moved=one.moved, sse=one.inertia
            )
        )
        # A round that moved no row started where it ended. Past the rounds that were kept, the
        # start of any other is unknown, and it gets no picture.
        before = after.get(number - 1 if one.moved else number)
        if before is not None and len(before) == len(one.start):
            pictures[number] = plane.partition(one.labels, before, one.start)
    return TraceStudy(start=clustering.start_values.tolist(), rounds=rounds), pictures
