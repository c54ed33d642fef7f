"""The fixed parts of each format, kept in templates/formats."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined


def fixed_text(name: str) -> str:
    return (files("kmeans_report.templates") / "formats" / name).read_text(encoding="utf-8")


def fill(name: str, /, **values: object) -> str:
    """Fill in an HTML or XML template. Values are escaped unless it marks them safe."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    return environment.from_string(fixed_text(name)).render(values)
