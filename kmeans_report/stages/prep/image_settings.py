"""The settings that an image can follow."""

from kmeans_report.config import Config, changed
from kmeans_report.config.data import DataConfig
from kmeans_report.config.schema import settings_by_key
from kmeans_report.errors import InputError
from kmeans_report.language.lists import listing

_APPLY = (
    "seed", "k", "data.path", "data.variable", "studies.k", "restarts.count", "restarts.start",
    "restarts.max_iter", "restarts.tol", "restarts.empty", "restarts.polish",
)  # fmt: skip


def image_settings(config: Config) -> Config:
    """Refuse what only a table can follow. Anything may be turned off."""
    defaults = settings_by_key(Config(data=DataConfig(path=config.data.path)))
    idle = [
        key
        for key, value in settings_by_key(config).items()
        if key not in _APPLY and not key.startswith("report.")
        if value not in (defaults[key], "none", False, [])
    ]
    start = config.restarts.start
    if start in ("spread", "partition") or (isinstance(start, list) and isinstance(start[0], str)):
        idle.append("this restarts.start")
    if "scale" in config.prep.model_fields_set and config.prep.scale == defaults["prep.scale"]:
        idle.append("prep.scale")
    if config.report.axes:
        idle.append("report.axes")
    if idle:
        raise InputError(
            f"{config.data.path.name} is an image, whose pixels are clustered by their colour, "
            f"unscaled and untreated. Remove {listing(idle)}, which only a table can follow. "
            "docs/images.md lists the settings for an image."
        )
    return changed(config, "prep", scale="none")
