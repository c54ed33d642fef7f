"""The numbers that describe what preparation did to each feature."""

from kmeans_report.records.quality import FeatureQuality
from kmeans_report.stages.prep.cleaning import skewness
from kmeans_report.stages.prep.columns import FeatureColumn
from kmeans_report.stages.prep.transform import working_values


def describe_feature(draft: FeatureColumn) -> FeatureQuality:
    feature, values = draft.feature, draft.values
    working = working_values(feature, values)
    mean, variance = values.mean(), values.var(ddof=1)
    working_variance = working.var(ddof=1) if feature.log else variance
    return FeatureQuality(
        name=feature.name,
        encoded=feature.level is not None,
        missing_rate=draft.missing_rate,
        filled=int(draft.gaps.sum()),
        outliers=draft.outlier_count,
        logged=feature.log,
        long_tailed=draft.long_tailed,
        skewness=round(skewness(values), 10),
        minimum=values.min(),
        maximum=values.max(),
        mean_before=mean,
        variance_before=variance,
        mean_after=(working.mean() - feature.offset) / feature.scale,
        variance_after=working_variance / feature.scale / feature.scale,
    )
