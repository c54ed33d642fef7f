"""Helpers for the tests of the commands."""

import csv
import json
import random
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from paths import BARE, ROOT

IRIS = ROOT / "configs" / "iris_k3.yaml"
QUICK = [part for setting in BARE for part in ("--set", setting)]


def write_table(path, rows, **options):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, **options).writerows(rows)
    return path


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def shops(seed=0):
    """A header, then three plain groups of 18, 12 and 6 rows."""
    draw = random.Random(seed)
    centers = [(10, 100)] * 18 + [(30, 400)] * 12 + [(50, 100)] * 6
    return [["shop", "staff", "sales"]] + [
        [f"s{number:02}", round(x + draw.uniform(-2, 2), 2), round(y + draw.uniform(-20, 20), 1)]
        for number, (x, y) in enumerate(centers, 1)
    ]


def copy_run(run, target):
    return shutil.copytree(run.path, target)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def edit(path, old, new):
    content = path.read_bytes()
    assert old.encode() in content
    path.write_bytes(content.replace(old.encode(), new.encode(), 1))


def edit_json(path, **values):
    content = json.loads(path.read_bytes())
    path.write_text(json.dumps(content | values), encoding="utf-8")


def python(*args, **options):
    return subprocess.run([sys.executable, *map(str, args)], capture_output=True, **options)


@contextmanager
def file_limit(size):
    """As on a full disk, no file can grow past `size` bytes."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def without_worker(cli):
    """`cli`, with verify computing in this process, which spares each test two seconds."""
    return lambda *args: cli(*args, *(["--time-limit", 0] if args[0] == "verify" else []))
