"""Findings about the features: what a second look at the preparation might change."""

import re

import numpy as np

from kmeans_report.engine import portable
from kmeans_report.engine.arrays import Floats
from kmeans_report.engine.pca import components_for
from kmeans_report.records.findings import FeatureShare, ManyFeatures, Names
from kmeans_report.records.quality import Quality
from kmeans_report.stages.analyse.plane import sampled_axes
from kmeans_report.stages.analyse.rows import evenly
from kmeans_report.stages.analyse.studies.preprocessing import USUAL_SHARE
from kmeans_report.stages.prep.prepared import Prepared
from kmeans_report.tables.dataset import Category

_MANY = 20
_CODE_ROWS = 5000
_CODE_NAME = re.compile(
    r"(?:^|[^a-z])(?:id|code|zip|zipcode|postcode|phone|sku|type|category|region|channel)$"
    r"|(?:代码|编码|编号|代号|号码|邮编|区号|类型|类别|地区)$"
)


def dominant_feature(quality: Quality) -> FeatureShare | None:
    """Over half of the variance, and four times as much as the average other measurement."""
    measured = [one for one in quality.features if not (one.encoded or one.flag)]
    if len(measured) < 2:
        return None
    variances = np.array([feature.variance_after for feature in measured])
    top = variances.max()
    share = top / portable.total([feature.variance_after for feature in quality.features])
    if share > 0.5 and top >= 4 * (portable.total(variances) - top) / (len(measured) - 1):
        return FeatureShare(feature=measured[variances.argmax()].name, share=share)
    return None


def long_tail(quality: Quality) -> Names | None:
    # The skewness is measured last, and treating the outliers may have removed the tail.
    names = [
        one.name
        for one in quality.features
        if one.long_tailed and not one.logged and one.skewness > 1
    ]
    return Names(features=names) if names else None


def many_features(prepared: Prepared, seed: int) -> ManyFeatures | None:
    if prepared.quality.pca or len(prepared.features) < _MANY:
        return None
    axes, rows = sampled_axes(prepared.X, seed)
    components = components_for(axes.variances, USUAL_SHARE)
    return ManyFeatures(features=len(prepared.features), components=components, rows=rows)


def code_feature(prepared: Prepared) -> Names | None:
    clustered = set(prepared.features)
    names = [
        name
        for name, cells in prepared.dataset.features.items()
        if name in clustered and not isinstance(cells, Category) and looks_like_code(name, cells)
    ]
    return Names(features=names) if names else None


def looks_like_code(name: str, cells: Floats) -> bool:
    """Whether whole numbers seem to name things, and so have no meaningful distances."""
    values = cells[evenly(len(cells), _CODE_ROWS)]
    values = values[~np.isnan(values)]
    if (values != np.round(values)).any():
        return False
    distinct = np.unique(values)
    if len(distinct) < 3:  # two values are equally far apart under any coding
        return False
    if _CODE_NAME.search(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower().strip()):
        return True
    low, high = int(distinct[0]), int(distinct[-1])
    serial = len(distinct) == len(values) >= 20 and high - low + 1 == len(values)
    # Postcodes and the like: a few long numbers of one width, much repeated, and not round prices.
    postal = (
        low >= 10_000
        and len(str(low)) == len(str(high))
        and len(values) >= 5 * len(distinct)
        and len(distinct) <= 100
        and not np.isin(distinct % 100, (0, 50, 90, 95, 99)).all()
    )
    return serial or postal
