"""How much we accept. Each limit is above what people bring, and is listed in docs/config.md."""

ROWS = 50_000_000
COLUMNS = 20_000
CELLS = 500_000_000
FILE_BYTES = 8 * 2**30
WORKBOOK_BYTES = 2**30  # unpacked
SHEET_CELLS = 50_000_000
LEVELS = 1_000  # of a label or a category
GENERATED_CELLS = 20_000_000
GENERATED_FEATURES = 500

K = 1_000
RESTARTS = 10_000
ITERATIONS = 1_000_000
GAP_REFERENCES = 1_000
STUDIED_K = 20
GRID_RUNS = 48
OWN_FILES = 20  # in report.code, and in studies.own
CODE_BYTES = 2**20  # each of the author's programs
CODE_ROWS = 100_000  # a larger run has no code/

CONFIG_BYTES = 2**20
YAML_DEPTH = 10
YAML_ALIASES = 100
YAML_VALUES = 500_000  # with aliases expanded
