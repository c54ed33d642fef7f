from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"
FIXTURES = ROOT / "tests" / "fixtures"

# Settings that leave out all that most tests do not look at.
BARE = (
    "report.formats=[]",
    "studies.starts=false",
    "studies.row_order=false",
    "studies.preprocessing=false",
    "studies.stability=false",
    "studies.features=false",
    "studies.rules=false",
)
STUDIES = [
    "starts",
    "row_order",
    "preprocessing",
    "stability",
    "synthetic",
    "alternatives",
    "trace",
]
