"""Format 1 in today's terms. Its records load as they are, with new fields at their defaults."""

import json

from kmeans_report.config import Config, changed
from kmeans_report.records.model import Model
from kmeans_report.records.results import Results
from kmeans_report.records.verdicts import asked_k


def migrated(config: Config) -> Config:
    """Keys that format 1 lacked get the values that say what it did, not today's defaults."""
    config = changed(config, "studies", explore=False, features=False, rules=False)
    return changed(config, "data", missing="none", keep_rows=True, profile=[], transactions="none")


def recorded_settings(results: Results, model: Model) -> list[str]:
    """Overrides that repeat a run of format 1, whose every `auto` may mean something else today."""
    features, quality = model.transform.features, results.quality
    sparse = [column.name for column in quality.dropped_columns if column.reason == "missing"]
    offered = [column.name for column in quality.columns if column.role == "feature"]
    # A column that ended up constant may have cost rows before it was left out.
    lists = {
        "data.features": [
            *(one.column for one in features),
            *(n for n in offered if n not in sparse),
        ],
        "data.categorical": [one.column for one in features if one.level is not None],
        "data.exclude": [],
        "data.profile": [],
        "prep.log": [one.column for one in features if one.log],
    }
    return [
        f"k={asked_k(results)}",
        f"data.id={results.id_column or 'none'}",
        f"data.label={results.label_column or 'none'}",
        "data.missing=none",
        "data.keep_rows=true",
        "data.transactions=none",
        "studies.explore=false",
        "studies.features=false",
        "studies.rules=false",
        *(
            f"{key}={json.dumps([*dict.fromkeys(names)], ensure_ascii=False)}"
            for key, names in lists.items()
        ),
    ]
