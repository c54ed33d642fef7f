"""The sentences themselves, and the numbers in them."""

import re
from string import Formatter
from typing import get_args

import numpy as np
import pytest
from paths import ROOT

from kmeans_report.config.report import Section, Subsection
from kmeans_report.language import numbers
from kmeans_report.language.sentences import TEMPLATES, read_sentences
from kmeans_report.language.wording import Wording


def sentences(language):
    return {
        f"{path.stem}.{key}": entry
        for path in (TEMPLATES / "sentences" / language).glob("*.yaml")
        for key, entry in read_sentences(path).items()
    }


def with_cases(language):
    """Each case of a mapping under a key of its own. Those in words.yaml differ by language."""
    found = sentences(language)
    for key, entry in sentences(language).items():
        if isinstance(entry, dict) and not key.startswith("words."):
            found |= {f"{key}.{case}": text for case, text in entry.items()}
    return found


def placeholders(sentence):
    """The values that it shows; one that only picks singular or plural shows nothing."""
    fields = Formatter().parse(sentence)
    return {
        name.lower()
        for _, name, style, _ in fields
        if name not in (None, "one", "row", "rows", "Rows") and ("|" not in style or "#" in style)
    }


def test_both_languages_say_the_same_things():
    english, chinese = with_cases("en"), with_cases("zh")
    assert english.keys() == chinese.keys()
    for key, entry in english.items():
        if key.endswith("_head"):
            assert len(entry) == len(chinese[key]), key
        elif isinstance(entry, str) and key not in (
            "words.and_more",
            "words.row",
            "words.one_row",
            "words.many_rows",
        ):
            assert placeholders(entry) - {"count"} == placeholders(chinese[key]) - {"count"}, key


def test_no_sentence_is_left_in_english():
    for key, entry in with_cases("zh").items():
        if isinstance(entry, str) and not key.startswith("references."):
            prose = re.sub(r"`.*?`|\$.*?\$|\{.*?\}", "", entry)
            assert not re.search(r"[A-Za-z]{2,} [a-z]{2,}", prose), key


def test_no_key_is_defined_twice():
    for path in TEMPLATES.glob("sentences/*/*.yaml"):
        keys = re.findall(r"(?m)^([\w+]+):", path.read_text(encoding="utf-8"))
        assert len(keys) == len(set(keys)), path


def test_every_recorded_decision_has_its_words():
    wanted = {f"headings.{name}" for name in get_args(Section) + get_args(Subsection)}
    assert wanted <= sentences("en").keys()


@pytest.mark.parametrize(
    ("language", "sentence", "value", "expected"),
    [
        ("en", "{x:# row|# rows}", 1, "1 row"),
        ("en", "{x:# row|# rows}", 8950, "8,950 rows"),
        ("en", "{x:Cluster|Clusters} {x}", [2, 3, 5], "Clusters 2, 3 and 5"),
        ("en", "{x}", list(range(1, 21)), "1, 2, 3, 4, 5, 6 and 14 more"),
        ("zh", "簇{x}不稳定", [2, 3], "簇 2 和 3 不稳定"),
        ("zh", "{x}偏高", "收入", "收入偏高"),
        ("zh", "{x}偏高", "income", "income 偏高"),
        ("en", "{x}", "{x} {{ x }}", "{x} {{ x }}"),
    ],
)
def test_placeholders(language, sentence, value, expected):
    assert Wording(language).fill(sentence, {"x": value}) == expected


@pytest.mark.parametrize("values", [{}, {"x": None}])
def test_a_missing_value_raises(values):
    with pytest.raises(LookupError):
        Wording("en").fill("{x}", values)


def test_numbers_at_any_magnitude():
    assert numbers.number(6.98221647, 7) == "6.982216"
    assert numbers.number(3474048.209) == "3,474,048"
    assert numbers.number(-0.000012345678) == "−1.235e-05"
    assert numbers.number(100.0) == "100"
    assert numbers.fixed(-1e-9, 3) == "0.000"
    assert numbers.aligned([1e9 + 0.25, None], spread=5, most=15) == ["1,000,000,000.2", "–"]


def test_rounding_never_makes_a_perfect_result():
    assert [numbers.score(0.99987), numbers.score(1)] == ["0.999", "1.000"]
    shares = [numbers.percent(share) for share in (0, 1e-5, 0.99999, 1)]
    assert shares == ["0.0%", "<0.1%", ">99.9%", "100.0%"]


def test_any_number_reads_back_to_its_digits():
    rng = np.random.default_rng(0)
    for value in (rng.normal(size=500) * 10.0 ** rng.integers(-20, 20, 500)).tolist():
        for text in (numbers.number(value), *numbers.aligned([value])):
            assert float(text.replace(",", "").replace("−", "-")) == pytest.approx(value, 6e-4, 0)


def test_every_key_is_found_by_searching_for_it():
    """A caption or a table's head is found under its figure's or table's key."""
    sources = [*(ROOT / "kmeans_report").rglob("*.py"), *TEMPLATES.rglob("*.j2")]
    sources.append(ROOT / "docs" / "report.md")
    used = set(re.findall(r"\w+\.\w+", "".join(p.read_text(encoding="utf-8") for p in sources)))
    keys = [key for key in sentences("en") if not key.startswith(("headings.", "references."))]
    assert [key for key in keys if not {key, re.sub("_(caption|head)$", "", key)} & used] == []


def test_no_python_knows_a_language():
    files = (ROOT / "kmeans_report").rglob("*.py")
    assert [path.name for path in files if '"zh' in path.read_text(encoding="utf-8")] == []
