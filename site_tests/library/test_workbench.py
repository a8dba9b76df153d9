"""What the workbench gives the page to show."""

from hypothesis import given, settings
from hypothesis import strategies as st

import workbench
from site_tests.support.spreadsheets import as_csv


def test_the_page_keeps_its_controls_beside_a_problem_and_reads_a_file_once(tmp_path):
    file, steps = tmp_path / "mine.csv", []
    file.write_text("human,judge\npoor,good\nfair,fair\ngood,good\npoor,poor")

    def show(choices):
        return workbench.show([file], choices, steps.append, "https://example.org/")

    wrong = show({"scale": "1-5"})
    assert wrong["problem"].startswith("mine.csv, row 2, human: 'poor' is not on the scale 1-5")
    assert "scale" in [control["name"] for control in wrong["controls"]]
    assert "fails 1 of 2 bad" in show({"scale": "poor,fair,good", "pass-mark": "fair"})["lead"]
    assert steps.count("Reading mine.csv") == 1


NAMES = "id|human|Ann|gold|judge|judge swapped|confidence|critical|out_of|split|topic|answer|rater"
CELLS = "|1|2|5|0|0.5|-3|1e300|pass|fail|A|B|tie|first|dev|test|#REF!|1,000|fair|yes"


@settings(max_examples=150)
@given(
    st.dictionaries(
        st.sampled_from(NAMES.split("|")),
        st.lists(st.sampled_from(CELLS.split("|")), min_size=1, max_size=3),
        max_size=3,
    ),
    st.sampled_from(["1|2|5", "0|1|", "A|B|tie", "pass|fail|error", "0.1|0.9|70", "fair|poor"]),
    st.randoms(use_true_random=False),
)
def test_any_table_gives_a_report_or_a_message(tmp_path_factory, extras, scale, rng):
    columns = dict.fromkeys(["human", "judge"], scale.split("|")) | extras
    rows = [[rng.choice(cells) for cells in columns.values()] for _ in range(rng.randint(1, 9))]
    file = tmp_path_factory.mktemp("any") / "any.csv"
    file.write_text(as_csv([list(columns), *rows]))
    shown = workbench.show([file], {}, lambda step: None, "https://example.org/")
    assert shown["view"] or shown["problem"].endswith((".", "?"))
