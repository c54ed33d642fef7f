"""Rows that sum or average other rows, such as World among countries."""

import re

import numpy as np
import pyarrow.compute as pc

from kmeans_report.engine.arrays import Floats, Indices
from kmeans_report.stages.prep.columns import FeatureColumn
from kmeans_report.tables import arrays
from kmeans_report.tables.arrays import Cells
from kmeans_report.tables.dataset import Dataset

_WHOLE = re.compile(
    r"(the )?world( total| average)?|global|(全国|全省|全市|全球|世界)(总计|合计|平均)?"
)
# As the World Bank, the UN, Eurostat, the OECD and China's yearbooks name them.
_GROUPS = [
    r"(arab|rest of the) world",
    r"(eu|ea|efta|oecd|opec|asean|brics)([- _]?\d\d)?([- _]+(\d{4}|total|average|members|europe))?",
    r"european union( ?-? ?\d\d( countries)?)?|euro ?(area|zone)( ?-? ?\d\d countries)?",
    r"(high|low|(lower|upper|low and)[- ]middle|middle)[- ]income( countries| economies)?",
    r"(least |less |more )?(developed|developing|advanced) (countries|economies|regions).*",
    r".*(demographic dividend|small states)|(ida|ibrd) (only|total|blend|and ibrd total)",
    r"heavily indebted poor countries|fragile and conflict affected situations",
    r"((northern|eastern|southern|western|central|middle|sub-saharan) )?(africa|asia|europe)",
    r"(east|south|south-?east(ern)?) asia( and (the )?pacific)?|oceania|americas|middle east",
    r"(north|northern|south|central|latin) america( and (the )?caribbean)?",
    r"africa (eastern and southern|western and central)|europe and central asia",
    r"central europe and the baltics|middle east(,| and) north africa.*",
    r"欧盟|欧元区|[东中西]部地区|东北地区",
    r"(高|中|中等|中高|中低|低)收入国家|[亚欧非]洲|[南北]美洲|大洋洲",
]
_GROUP = re.compile(rf"(?:{'|'.join(_GROUPS)})(?: ?\(.*\))?")
_PLACE_COLUMN = re.compile(r"countr|nation|econom|entity|geo|area|region|国家|地区|省|市")
_PLACES = {"china", "india", "germany", "france", "brazil", "中国", "美国", "北京", "北京市"}
_ALL_PLACES = {"全国", "全省", "全市"}
_MOST_NAMES = 5000  # a longer list is no list of countries or provinces
_FEWEST_PLACES = 10
_TOTAL_SLACK, _SUBTOTAL_SLACK = 2e-3, 1e-5  # for rounding; a subtotal has more chances to match


def aggregate_rows(dataset: Dataset, rows: Indices, drafts: list[FeatureColumn]) -> np.ndarray:
    """Which of these rows a standard name or arithmetic shows to be aggregates."""
    marked = np.zeros(len(dataset.table), bool)
    for column in dataset.table.names:
        if column not in dataset.features and column not in dataset.profiled_numbers:
            marked |= _by_name(column, dataset.table.column(column))
    marked = marked[rows]
    others = np.flatnonzero(~marked)
    if 0 < len(others) <= _MOST_NAMES:
        amounts = [one.values[others] for one in drafts if one.feature.measured]
        marked[others[_by_sums([one for one in amounts if not (one < 0).any()])]] = True
    return marked & ~marked.all()


def _by_name(column: str, cells: Cells) -> np.ndarray | bool:
    sample = cells[:: max(len(cells) // (2 * _MOST_NAMES), 1)]
    if not min(_FEWEST_PLACES, 0.9 * len(cells)) <= len(pc.unique(sample)) <= _MOST_NAMES:
        return False
    spellings, codes = arrays.distinct(cells)
    names = [_plain(spelling) for spelling in spellings]
    # World and Asia are also songs and shops, so the column must be about places.
    own_row = len(names) >= 0.9 * len(cells)
    places = _PLACES | _ALL_PLACES if own_row else _PLACES
    if not (_PLACE_COLUMN.search(column.lower()) or places.intersection(names)):
        return False
    whole = np.array([_WHOLE.fullmatch(name) is not None for name in names])
    groups = np.array([_GROUP.fullmatch(name) is not None for name in names])
    # Names that repeat are a panel of places if the whole is among them, and else say where a
    # customer lives. A list that is mostly regions is about regions.
    names_rows = own_row or whole.any()
    among_places = np.count_nonzero(~groups) > max(_FEWEST_PLACES, len(names) / 2)
    marked: np.ndarray = (whole | groups if names_rows and among_places else whole)[codes]
    return marked


def _plain(name: str) -> str:
    spaced = " ".join(name.lower().replace("&", "and").split())
    return spaced if spaced.isascii() else re.sub(r"(?<=[一-鿿]) ", "", spaced)


def _by_sums(columns: list[Floats]) -> Indices:
    """The rows that are the sum of all others, or of the three or more just above or below."""
    if len(columns) < 2:
        return np.empty(0, np.intp)
    amounts = np.nan_to_num(np.array(columns))
    kept = np.arange(amounts.shape[1])
    # Subtotals first: without them, the grand total is the sum of the rest.
    for find in (_subtotals, _totals):
        kept = kept[~find(amounts[:, kept])]
    return np.setdiff1d(np.arange(amounts.shape[1]), kept)


def _totals(amounts: Floats) -> np.ndarray:
    rest = np.cumsum(amounts, axis=1)[:, -1:] - amounts
    telling = np.count_nonzero(amounts, axis=1)[:, None] > 5
    matches = np.count_nonzero(telling & (np.abs(amounts - rest) < _TOTAL_SLACK * rest), axis=0)
    return matches >= max(2, len(amounts) / 2)


def _subtotals(amounts: Floats) -> np.ndarray:
    # Small counts and ratings add up by chance, so only columns of mostly different values tell.
    telling = amounts[[len(np.unique(column)) > 0.8 * len(column) for column in amounts]]
    if len(telling) < 3:
        return np.zeros(amounts.shape[1], bool)
    return _sums_those_above(telling) | _sums_those_above(telling[:, ::-1])[::-1]


def _sums_those_above(amounts: Floats) -> np.ndarray:
    d, n = amounts.shape
    before = np.concatenate([np.zeros((d, 1)), np.cumsum(amounts, axis=1)[:, :-1]], axis=1)
    starts = np.full((d, n), -1)
    for j in range(d):
        wanted, slack = before[j] - amounts[j], _SUBTOTAL_SLACK * amounts[j]
        start = before[j].searchsorted(wanted - slack)
        matches = (before[j][start] < wanted + slack) & (start <= np.arange(n) - 3)
        starts[j, matches] = start[matches]
    agreed = np.sort(starts, axis=0)[d // 2]
    return (agreed >= 0) & (np.count_nonzero(starts == agreed, axis=0) >= max(3, d / 2))
