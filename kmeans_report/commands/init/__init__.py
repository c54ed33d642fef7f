"""`init`: the working folder becomes a coursework folder. Nothing in it is overwritten."""

import filecmp
import os
import re
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import jinja2

from kmeans_report.commands.console import labelled, say
from kmeans_report.commands.exits import DONE
from kmeans_report.commands.init.table_config import commented_config, image_config
from kmeans_report.config import Config, changed
from kmeans_report.config.file import is_config, load_config
from kmeans_report.config.generate import GENERATED
from kmeans_report.errors import InputError
from kmeans_report.run_folder.atomic import explained, new_file
from kmeans_report.run_folder.settings import named_files
from kmeans_report.tables.image import is_image
from kmeans_report.tables.roles import load_dataset
from kmeans_report.tables.transactions import UnsetTransactions

CONFIG, NOTES, MAKEFILE, DATA = (
    Path("config.yaml"),
    Path("notes.md"),
    Path("Makefile"),
    Path("data"),
)
DEFAULT_EXAMPLE = "iris_k3"

Plan = dict[Path, str | Path]  # a file to write -> its text, or the file that it copies


@dataclass(frozen=True)
class Coursework:
    written: list[Path]
    kept: list[Path]  # there already
    commands: list[str]  # each of which makes the report


def main(table: Path | None, example: str | None, overrides: Sequence[str] = ()) -> int:
    done = init(table, example, overrides)
    say(
        *labelled("Written", *map(str, done.written)),
        *labelled("Kept", *map(str, done.kept)),
        f"Look over {CONFIG}, write your own words in {NOTES}, and then:",
        *(f"{'or' if index else '':<4}{command}" for index, command in enumerate(done.commands)),
    )
    return DONE


def init(table: Path | None, example: str | None, overrides: Sequence[str] = ()) -> Coursework:
    if table and example:
        raise InputError("Give either a table or --example: an example brings its own table.")
    if table:
        config, needed = _for_table(table, overrides)
    elif overrides:
        raise InputError(f"--set goes with a table. For an example, edit {CONFIG} afterwards.")
    else:
        config, needed = _for_example(example or DEFAULT_EXAMPLE)
    if clashes := [str(path) for path in needed if _is_other(path, needed[path])]:
        raise InputError(
            f"{' and '.join(clashes)}: there already, and init overwrites nothing. "
            "Move that away, or run init in an empty folder."
        )
    python = None if shutil.which("kmeans-report") else Path(sys.executable).as_posix()
    makefile = _template("Makefile.j2", python=python and python.replace("$", "$$"))
    plan = needed | {NOTES: _template(f"notes.{config.report.language}.md.j2"), MAKEFILE: makefile}
    kept = [path for path in plan if os.path.lexists(path)]
    written = [path for path in plan if path not in kept]
    with explained("Could not set up the folder", "Free some space, or use a writable folder."):
        for path in written:
            _write(path, plan[path])
    program = "kmeans-report" if python is None else f"{_quoted(sys.executable)} -m kmeans_report"
    make = [] if _is_other(MAKEFILE, makefile) else ["make report"]
    return Coursework(written, kept, [*make, f"{program} run {CONFIG}"])


def _for_table(table: Path, overrides: Sequence[str]) -> tuple[Config, Plan]:
    if is_config(table):
        raise InputError(
            f"{table} is a config, and init takes a table. `kmeans-report run` runs it."
        )
    config = load_config(table, overrides)
    source = config.data.path
    here = source.is_relative_to(Path.cwd())
    place = source.relative_to(Path.cwd()) if here else DATA / source.name
    write = image_config if is_image(config.data) else _table_config
    text = write(config, place.as_posix(), str(config.report.notes or NOTES))
    return config, {CONFIG: text} | ({} if here else {place: source})


def _table_config(config: Config, table: str, notes: str) -> str:
    try:
        dataset = load_dataset(config.data)
    except UnsetTransactions as found:
        config = changed(config, "data", transactions=found.settings)
        dataset = load_dataset(config.data)
    return commented_config(config, dataset, table, notes)


def _for_example(name: str) -> tuple[Config, Plan]:
    examples = {path.stem: path for path in sorted(_shipped("configs").glob("*.yaml"))}
    source = examples.get(name.removesuffix(".yaml"))
    if source is None:
        raise InputError(f"There is no example {name}. Choose from: {', '.join(examples)}.")
    config = load_config(source)
    text = source.read_text(encoding="utf-8").replace("../data/", "data/")
    if not config.report.notes:
        text = _with_notes(text)
    copies: Plan = {DATA / f.name: f for f in named_files(config).values() if f != GENERATED}
    return config, {CONFIG: text} | copies


def _with_notes(config: str) -> str:
    # A suggestion left in a comment would invite giving the key twice.
    suggested, found = re.subn(r"(?m)^  # notes: \S+", f"  notes: {NOTES}", config)
    if found:
        return suggested
    setting = f"  notes: {NOTES}        # your own words, placed in the report\n"
    added, found = re.subn(r"(?m)^report:.*\n", lambda line: line[0] + setting, config)
    return added if found else f"{config}\nreport:\n{setting}"


def _shipped(folder: str) -> Path:
    return Path(str(files(f"kmeans_report.{folder}")))


def _template(name: str, **values: str | None) -> str:
    source = (_shipped("templates") / "init" / name).read_text(encoding="utf-8")
    return jinja2.Template(source, trim_blocks=True, keep_trailing_newline=True).render(values)


def _is_other(path: Path, content: str | Path) -> bool:
    if not path.is_file():
        return os.path.lexists(path)
    if isinstance(content, Path):
        return not filecmp.cmp(path, content, shallow=False)
    return path.read_bytes() != content.encode("utf-8")


def _write(path: Path, content: str | Path) -> None:
    path.parent.mkdir(exist_ok=True)
    with new_file(path) as draft:
        draft.write_bytes(content.read_bytes() if isinstance(content, Path) else content.encode())


def _quoted(program: str) -> str:
    return f'"{program}"' if " " in program else program
