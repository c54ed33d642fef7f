"""`studies.classes`: precision and recall of the known classes."""

from kmeans_report.records.base import Record, Stat


class Retrieval(Record):
    precision: Stat
    recall: Stat
    f: Stat


class ClassScore(Record):
    name: str
    clusters: list[int]  # those in which it is the most common class
    scores: Retrieval  # of those clusters taken together; 0 without any
    offsets: list[Stat]  # from each one's centroid to the class's mean, in original units


class ClassScores(Record):
    classes: list[ClassScore]
    macro: Retrieval  # the mean over the classes
    b_cubed: Retrieval  # the mean over the rows, each scored by its own cluster and class
    mean_offset: Stat
