import random
from datetime import date, datetime, timedelta

import pandas as pd
import pytest
from paths import BARE
from run_folders import read_rows, write_table

from kmeans_report.config.data import DataConfig
from kmeans_report.errors import InputError
from kmeans_report.stages.render.names import cluster_names
from kmeans_report.tables.roles import load_dataset

HEAD = ["CustomerID", "InvoiceDate", "Amount"]
KEYS = {"customer": "CustomerID", "date": "InvoiceDate", "amount": "Amount"}
SET = "data.transactions={customer: CustomerID, date: InvoiceDate, amount: Amount}"
QUICK = [word for setting in BARE for word in ("--set", setting)]


def purchases(seed=0):
    """Regulars, customers who left early in 2023, and newcomers; until the end of June 2024."""
    rng, rows = random.Random(seed), []
    kinds = [(20, 14, 0, 546, 90), (30, 1, 0, 60, 15), (20, 2, 450, 546, 25)]
    for kind, (customers, count, first, last, price) in enumerate(kinds):
        for number in range(customers):
            for _ in range(count):
                day = date(2023, 1, 1) + timedelta(rng.randint(first, last))
                amount = round(price * rng.uniform(0.7, 1.3), 2)
                rows.append([f"0{kind}{number:02}", str(day), amount])
    return sorted([*rows, ["0100", "2024-06-30", 20.5]], key=lambda row: row[1])


def naive(rows, as_of):
    found = {}
    for who, day, amount in rows:
        if day < as_of:
            found.setdefault(who, []).append((date.fromisoformat(day), amount))
    return {
        who: (
            (date.fromisoformat(as_of) - max(day for day, paid in own if paid >= 0)).days,
            sum(paid >= 0 for _, paid in own),
            round(sum(paid for _, paid in own), 2),
        )
        for who, own in found.items()
        if any(paid >= 0 for _, paid in own)
    }


def rfm(rows):
    return {
        row["CustomerID"]: (int(row["recency"]), int(row["frequency"]), float(row["monetary"]))
        for row in rows
    }


@pytest.fixture
def read(tmp_path):
    def invoke(rows, head=HEAD, data=None, **keys):
        path = write_table(tmp_path / "sales.csv", [head, *rows])
        dataset = load_dataset(DataConfig(path=path, transactions=KEYS | keys, **data or {}))
        values = zip(*(column.tolist() for column in dataset.features.values()), strict=True)
        return dict(zip(dataset.ids.to_pylist(), values, strict=True)), dataset

    return invoke


@pytest.mark.parametrize("seed", range(3))
def test_customers_match_a_naive_twin(read, seed):
    rng = random.Random(seed)
    rows = [[*row[:2], -row[2] if rng.random() < 0.1 else row[2]] for row in purchases(seed)]
    rng.shuffle(rows)
    assert read(rows, as_of="2024-03-01")[0] == naive(rows, "2024-03-01")


def test_refunds_orders_and_rows_that_lack_something(read):
    head = ["CustomerID", "InvoiceDate", "Quantity", "Price", "No"]
    rows = [
        ["17.0", "2024-01-01", 2, "$1.50", "a"],
        ["17", "2024-01-01", 1, "$4", "a"],
        [" 17", "2024-01-05", 1, "$0", ""],
        ["17", "2024-01-09", -1, "-$1.50", "c"],
        ["18", "2024-01-02", -1, "$9", "d"],
        ["", "2024-01-03", 1, "$5", "e"],
        ["Guest", "2024-01-03", 1, "$6", "f"],
        ["0", "2024-01-03", 1, "$1", "g"],
        ["19", "9999-12-31", 1, "$7", "h"],
        ["19", "2024-01-04", "", "$7", "i"],
        ["19", "2024-01-08", 3, "$0.10", "a"],
    ]
    missing = {"missing": {"CustomerID": ["0"]}}
    found, dataset = read(rows, head, missing, amount=["Quantity", "Price"], order="No")
    assert found == {"17": (5, 2, 5.5), "19": (2, 1, 0.3)}
    done = dataset.table.transactions
    assert {one.kind: (one.rows, one.amount) for one in done.apart} == {
        "no_customer": ([6, 7, 8], 12),
        "no_date": ([9], 7),
        "no_amount": ([10], 0),
        "refund": ([4, 5], -10.5),
    }
    assert done.refunds_only_ids == ["18"]


FORMS = [
    "%Y-%m-%dT%H:%M:%S+08:00",
    "%Y%m%d",
    "%Y%m%d%H%M%S",
    "%d/%m/%Y %H:%M",
    "%d.%m.%y",
    "%d-%b-%y",
]
FORMS += ["%m/%d/%y %I:%M %p", "%B %d, %Y", "%a, %d %b %Y %H:%M:%S", "%d%b%Y:%H:%M:%S"]


@pytest.mark.parametrize(
    "spell",
    [
        *(lambda at, form=form: at.strftime(form) for form in FORMS),
        lambda at: f"{at.year}年{at.month}月{at.day}日 下午3:05",
        lambda at: f"{at.month}/{at.day}/{at.year} 8:26",
        lambda at: f"{at.day}th of {at:%B %Y}",
        lambda at: (at - datetime(1899, 12, 30)) / timedelta(1),
        lambda at: (at - datetime(1970, 1, 1)) // timedelta(seconds=1),
    ],
)
def test_dates_as_people_write_them(read, spell):
    rows = purchases()
    written = [[who, spell(datetime.fromisoformat(f"{day} 23:05")), x] for who, day, x in rows]
    assert read(written)[0] == naive(rows, "2024-07-01")


def test_a_date_with_two_readings_stops_until_it_is_settled(read):
    rows = [["a", "01/02/2024", 1], ["b", "03/02/2024", 2], ["b", "02/02/2024", 2]]
    with pytest.raises(InputError, match=r"1 Feb 2024 \(dmy\) or 2 Jan 2024 \(mdy\).*date_order"):
        read(rows)
    assert read(rows, date_order="dmy")[0]["a"][0] == 3
    assert read(rows, date_order="mdy")[0]["a"][0] == 61


def mangled(day):
    at = date.fromisoformat(day)
    return f"{at:%d/%m/%Y}" if at.day > 12 else f"{at:%Y-%d-%m}"


@pytest.mark.parametrize(
    ("rows", "keys", "cause"),
    [
        ([["a", "13/02/2024", 1], ["b", "02/13/2024", 2]], {}, "mixes dates"),
        ([[who, day[2:], x] for who, day, x in purchases()], {}, r"2001 \(dmy\) or .*2023 \(ymd\)"),
        ([[who, mangled(day), x] for who, day, x in purchases()], {}, "swapped day and month"),
        ([*purchases(), ["x", "2042-06-01", 1]], {}, "as_of=2024-07-01"),
        ([[who, "soon", x] for who, _, x in purchases()], {}, "holds no date"),
        ([[who, day, -x] for who, day, x in purchases()], {}, "negative amount"),
        (purchases(), {"as_of": "2020-01-01"}, "later data.transactions.as_of"),
        (purchases(), {"amount": "Amuont"}, "Did you mean Amount"),
        (purchases(), {"amount": "CustomerID"}, "twice"),
    ],
)
def test_what_would_mislead_is_refused(read, rows, keys, cause):
    with pytest.raises(InputError, match=cause):
        read(rows, **keys)


def test_only_what_tells_of_the_customer_is_carried_over(read):
    rng = random.Random(0)
    rows = [[*row, "NS"[int(row[0]) % 2], rng.choice("xyz")] for row in purchases()]
    head = [*HEAD, "Region", "Item"]
    assert list(read(rows, head)[1].categories) == ["Region"]
    dataset = read(rows, head, {"profile": ["Item"]})[1]
    items = dict(
        zip(dataset.ids.to_pylist(), dataset.table.column("Item").to_pylist(), strict=True)
    )
    assert items == {row[0]: row[4] for row in rows}


def panel(spell, dates, keep=1.0):
    rng = random.Random(0)
    cells = [(who, at) for who in range(30) for at in dates if rng.random() < keep]
    return [HEAD, *([f"c{who}", spell(at), round(rng.uniform(5, 50), 2)] for who, at in cells)]


MONTHS = [date(2024, month, 1) for month in range(1, 13)]


@pytest.mark.parametrize(
    "rows",
    [
        panel(str, MONTHS, keep=0.3),
        panel(lambda at: f"{at:%m/%d/%Y}", MONTHS, keep=0.3),
        panel(str, [date(2024, 1, day) for day in range(1, 29)], keep=0.9),
        [HEAD, *([f"c{i}", *row[1:]] for i, row in enumerate(purchases()))],
        [["station", "date", "total"], *purchases()],
    ],
)
def test_panels_and_ordinary_tables_are_clustered_by_row(tmp_path, rows):
    dataset = load_dataset(DataConfig(path=write_table(tmp_path / "table.csv", rows)))
    assert len(dataset.table) == len(rows) - 1


@pytest.mark.parametrize("head", [[HEAD], [["会员卡号", "消费时间", "消费金额"]], []])
def test_transactions_stop_with_settings_that_work(cli, tmp_path, head):
    write_table(tmp_path / "sales.csv", [*head, *purchases()])
    stop = cli("run", "sales.csv")
    assert stop.code == 2 and "looks like transactions" in stop.err
    pasted = stop.err.split("\n\n")[1]
    (tmp_path / "pasted.yaml").write_text(f"{pasted}\n  path: sales.csv\n", "utf-8")
    done = cli("run", "pasted.yaml", "-k", 3, *QUICK)
    assert len(read_rows(done.path / "clustered_result.csv")) == 70


def test_init_fills_the_settings_in_and_none_clusters_the_rows(cli, tmp_path):
    write_table(tmp_path / "sales.csv", [HEAD, *purchases()])
    assert cli("init", "sales.csv", "--set", "data.transactions.as_of=2024-06-01").code == 0
    done = cli("run", "config.yaml", "-k", 3, *QUICK)
    assert rfm(read_rows(done.path / "clustered_result.csv")) == naive(purchases(), "2024-06-01")
    rows = cli("run", "sales.csv", "-k", 2, "--set", "data.transactions=none", *QUICK)
    assert len(read_rows(rows.path / "clustered_result.csv")) == len(purchases())


def test_a_workbook_is_repeated_and_added_to_from_the_folder_alone(cli, tmp_path):
    frame = pd.DataFrame(purchases(), columns=HEAD).astype({"InvoiceDate": "datetime64[s]"})
    frame.to_excel(tmp_path / "sales.xlsx", index=False)
    run = cli("run", "sales.xlsx", "-k", 3, "--set", SET, *QUICK).path
    (tmp_path / "sales.xlsx").unlink()
    again = cli("run", run).path
    assert (again / "results.json").read_bytes() == (run / "results.json").read_bytes()
    july = [["0100", "2024-07-02", 5]]
    done = cli("assign", run, write_table(tmp_path / "july.csv", [HEAD, *july]))
    assert rfm(read_rows(done.path)) == naive(purchases() + july, "2024-07-03")


def test_a_frame_comes_back_by_customer_and_a_segment_may_cost_money(run_table):
    returns = [[f"9{i}", f"2024-06-0{day}", x] for i in range(9) for day, x in ((1, 5), (2, -900))]
    frame = pd.DataFrame(purchases() + returns, columns=HEAD)
    done = run_table(frame, SET, k=4)
    (shares,) = [total.shares for total in done.results.totals if total.name == "monetary"]
    assert shares[done.labels["90"] - 1] == pytest.approx(-895 * 9 / frame["Amount"].sum())
    later = done.assign(pd.DataFrame([["new", "2024-07-01", 9]], columns=HEAD))
    assert later["cluster_before"].isna().to_dict() == {who: who == "new" for who in later.index}
    assert later["cluster_changed"].dtype == "boolean"


MAY = [row for row in purchases() if row[1] < "2024-06-01"]
JUNE = purchases()[len(MAY) :]


@pytest.fixture(scope="module")
def may(run_table, tmp_path_factory):
    rows = [HEAD, *MAY, ["", "2024-05-31", 7], ["0000", "2024-05-31", -3]]
    table = write_table(tmp_path_factory.mktemp("data") / "sales.csv", rows)
    return run_table(table, SET, "report.style=brief", "report.formats=md", k=3)


REFUND = [["0000", "2024-05-31", -3]]


def test_the_brief_and_the_log_speak_of_customers(may):
    names = cluster_names(may)
    by_size = dict(zip(may.results.sizes, names, strict=True))
    assert by_size[30].startswith("Lapsed, one-off") and not any("ecency" in n for n in names)
    regulars = [value[2] for who, value in naive(MAY + REFUND, "2024-06-01").items() if who < "01"]
    share = sum(regulars) / sum(row[2] for row in MAY + REFUND)
    report = (may.path / "report.md").read_text("utf-8")
    assert f"bring {share:.0%} of the revenue" in report and "Share of revenue" in report
    log = (may.path / "data_quality.log").read_text("utf-8")
    for told in ("1 refund, worth 3,", "1 transaction without a customer, worth 7,"):
        assert told in report and told in log


def test_no_one_is_called_lapsed_or_frequent_after_a_few_weeks(run_table, tmp_path):
    rows = [[f"a{i}", f"2024-01-0{1 + i % 3}", 5 + i % 4] for i in range(20)]
    rows += [[f"b{i}", f"2024-01-2{day + i % 3}", 50 + i] for i in range(20) for day in (1, 5)]
    run = run_table(write_table(tmp_path / "weeks.csv", [HEAD, *rows]), SET, k=2)
    assert sorted(cluster_names(run)) == [
        "Less recent, one-off, low spend",
        "Recent, more frequent, high spend",
    ]


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        (JUNE, f"Added {len(JUNE)} transactions to the run's own."),
        (MAY[-40:] + JUNE, "had them too: 40."),
        (JUNE + MAY, f"had them too: {len(MAY)}."),
        ([[int(who), day, x] for who, day, x in JUNE], f"Added {len(JUNE)} "),
    ],
)
def test_assign_works_everyone_out_again_and_counts_nothing_twice(cli, may, tmp_path, rows, told):
    done = cli("assign", may.path, write_table(tmp_path / "june.csv", [HEAD, *rows]))
    found = {who.zfill(4): one for who, one in rfm(read_rows(done.path)).items()}
    assert found == naive(purchases() + REFUND, "2024-07-01") and told in done.out
    (back,) = [row for row in read_rows(done.path) if row["CustomerID"] == "0100"]
    assert back["cluster_name_before"].startswith("Lapsed") and back["cluster_changed"] == "true"


def test_a_second_export_corrects_amounts_and_another_shop_adds_to_them(cli, may, tmp_path):
    changed = [*MAY[-9][:2], 1000]
    for rows, whole in (
        ([changed, *MAY[-8:], *JUNE], [*MAY[:-9], changed, *MAY[-8:], *JUNE]),
        (others := [changed, *[["x", MAY[-9][1], 1]] * 2, *JUNE], MAY + others),
    ):
        done = cli("assign", may.path, write_table(tmp_path / "june.csv", [HEAD, *rows]))
        assert rfm(read_rows(done.path)) == naive(whole + REFUND, "2024-07-01")


def test_the_same_file_at_a_later_date(cli, tmp_path):
    write_table(tmp_path / "all.csv", [HEAD, *purchases(), purchases()[-1]])
    early = ["--set", SET, "--set", "data.transactions.as_of=2024-04-01"]
    run = cli("run", "all.csv", "-k", 3, *early, *QUICK).path
    for as_of in ("2024-04-01", "2024-05-01", "2024-07-01"):
        done = cli("assign", run, "all.csv", "--set", f"data.transactions.as_of={as_of}")
        assert rfm(read_rows(done.path)) == naive([*purchases(), purchases()[-1]], as_of)


def test_a_missing_month_is_pointed_out(cli, may, tmp_path):
    for day, warned in (("2024-06-03", False), ("2024-08-01", True)):
        done = cli("assign", may.path, write_table(tmp_path / "new.csv", [HEAD, ["0000", day, 5]]))
        assert ("no transaction from 2024-06-01" in done.err) == warned


def test_new_dates_are_read_in_the_runs_order(run_table, cli, tmp_path):
    rows = [[who, f"{date.fromisoformat(day):%m/%d/%Y}", x] for who, day, x in purchases()]
    run = run_table(write_table(tmp_path / "own.csv", [HEAD, *rows]), SET, k=3)
    new = write_table(tmp_path / "new.csv", [HEAD, ["0000", "07/02/2024", 5]])
    assert "counted to 2024-07-03" in cli("assign", run.path, new).out
