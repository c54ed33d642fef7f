"""Options and help. Each command's module is imported late, since it loads heavy libraries."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from kmeans_report import __version__
from kmeans_report.commands.console import never_fail_to_print, say
from kmeans_report.commands.exits import exit_status
from kmeans_report.run_folder.find import RUNS

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

RunName = Annotated[
    str, Argument(metavar="RUN", help="A run folder, its name under runs/, or latest.")
]
Jobs = Annotated[
    int | None,
    Option(min=1, metavar="N", help="Threads to use; all cores if not set. Results do not change."),
]
Settings = list[str] | None


def main(args: Sequence[str] | None = None) -> int:
    never_fail_to_print()
    # On Windows, typer would take data[1].csv for a pattern and $$ for a variable.
    return exit_status(lambda: app(args=args, prog_name="kmeans-report", windows_expand_args=False))


def _show_version(asked: bool) -> None:
    if asked:
        say(f"kmeans-report {__version__}")
        raise typer.Exit


@app.callback()
def _commands(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn a table and a config into a k-means lab report that anyone can reproduce.

    \b
    Example:
      kmeans-report init
      kmeans-report run config.yaml
      kmeans-report verify latest

    Exit status: 0 done or the same, 1 a difference, 2 bad input, 3 our fault or the machine's.
    """


@app.command()
def run(
    source: Annotated[
        Path, Argument(metavar="CONFIG_OR_TABLE", help="A YAML config, a table or an image.")
    ],
    k: Annotated[
        str | None, Option("-k", "--k", metavar="K", help="The number of clusters, or auto.")
    ] = None,
    settings: Annotated[
        Settings, Option("--set", metavar="KEY=VALUE", help="Override a setting. Repeatable.")
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where the run folder is made.")] = RUNS,
    jobs: Jobs = None,
    quiet: Annotated[bool, Option("--quiet", "-q", help="Print only the folder's path.")] = False,
) -> None:
    """Cluster a table, or an image's colours, and write the report.

    The run folder's path is the last line printed.

    \b
    Example:
      kmeans-report run config.yaml
      kmeans-report run customers.xlsx -k 4 --set report.formats=html,docx
    """
    from kmeans_report.commands.run import main

    raise typer.Exit(main(source, k, settings or (), out, jobs, quiet))


@app.command()
def render(
    name: RunName,
    settings: Annotated[
        Settings, Option("--set", metavar="report.KEY=VALUE", help="Change a setting. Repeatable.")
    ] = None,
) -> None:
    """Write a run's documents again, without clustering.

    A document that you have edited is kept, and the new one is written beside it.

    \b
    Example:
      kmeans-report render latest --set report.formats=docx --set report.language=zh
    """
    from kmeans_report.commands.render import main

    raise typer.Exit(main(name, settings or ()))


@app.command()
def compare(
    names: Annotated[
        list[str],
        Argument(metavar="A B [C...]", help="Runs, or tables of labels with or without IDs."),
    ],
    min_ari: Annotated[
        float, Option(min=-1, max=1, metavar="ARI", help="The lowest ARI that counts as the same.")
    ] = 1.0,
    json: Annotated[bool, Option("--json", help="Print JSON instead of text.")] = False,
) -> None:
    """Show how far runs agree, and why they differ.

    Rows are joined on ID. Exit status 0 needs the same rows on every side, and the ARI asked for.

    \b
    Example:
      kmeans-report compare runs/20270102-183000-iris_k3 latest
      kmeans-report compare latest matlab_idx.csv --min-ari 0.95
    """
    from kmeans_report.commands.compare import main

    raise typer.Exit(main(names, min_ari, json))


@app.command()
def verify(
    paths: Annotated[
        list[str],
        Argument(
            metavar="PATH...", help="Runs, or folders and zip files with runs anywhere in them."
        ),
    ],
    against: Annotated[
        str | None, Option(metavar="RUN_OR_TABLE", help="The table that every input should be.")
    ] = None,
    time_limit: Annotated[
        float, Option(min=0, metavar="SECONDS", help="For each run; 0 is no limit.")
    ] = 300,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Also save a row per run.")] = None,
    jobs: Jobs = None,
) -> None:
    """Run each folder again, and check its results and its report's headline numbers.

    Nothing in a folder is executed or changed.

    \b
    Example:
      kmeans-report verify latest
      kmeans-report verify submissions --against iris.csv --csv verdicts.csv
    """
    from kmeans_report.commands.verify import main

    raise typer.Exit(main(paths, against, time_limit, csv, jobs))


@app.command()
def assign(
    name: RunName,
    table: Annotated[Path, Argument(metavar="TABLE", help="New rows, with the run's features.")],
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="FILE", help="The CSV to write; else TABLE_assigned.csv."),
    ] = None,
    settings: Annotated[
        Settings, Option("--set", metavar="data.KEY=VALUE", help="How to read the table.")
    ] = None,
) -> None:
    """Place new rows in a run's clusters.

    Nothing is fitted again, so a row's cluster does not depend on the other new rows.

    \b
    Example:
      kmeans-report assign latest february.xlsx -o february_clusters.csv
    """
    from kmeans_report.commands.assign import main

    raise typer.Exit(main(name, table, output, settings or ()))


@app.command()
def init(
    table: Annotated[Path | None, Argument(metavar="[TABLE]", help="Your own table.")] = None,
    example: Annotated[
        str | None, Option(metavar="NAME", help="A shipped config; iris_k3 if there is no table.")
    ] = None,
    settings: Annotated[
        Settings, Option("--set", metavar="KEY=VALUE", help="A setting for the table's config.")
    ] = None,
) -> None:
    """Make this folder a coursework folder.

    Writes a commented config, the data, a notes file and a Makefile, and overwrites nothing.

    \b
    Example:
      kmeans-report init grades.xlsx
      kmeans-report init --example iris_k3_zh
    """
    from kmeans_report.commands.init import main

    raise typer.Exit(main(table, example, settings or ()))


@app.command("list")
def list_(
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Where to look.")] = RUNS,
) -> None:
    """List the runs, oldest first.

    \b
    Example:
      kmeans-report list
    """
    from kmeans_report.commands.list_runs import main

    raise typer.Exit(main(folder))
