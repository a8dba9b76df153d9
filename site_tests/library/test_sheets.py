import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import lessonlib as ll

CLEAN = "item,score\nt1,1\nt2,4\nt3,5\n007,3\nt5,2\n"
OTHER = "item,score,note\nt1,1,\nt2,5,\nt3,5,\n007,1,Too harsh\nt5,2,\n"
JSON_LINES = "\n".join(
    json.dumps({"Item": item, "score": int(score)}) for item, score in csv.reader(CLEAN.split()[1:])
)


@pytest.fixture
def agree(cli, tmp_path):
    def run(first, second=OTHER, options=""):
        for name, content in (("a.csv", first), ("b.csv", second)):
            (tmp_path / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        status, output, errors = cli(f"agree a.csv b.csv --json {options}")
        return json.loads(output) if status == 0 else errors

    return run


def test_agree_gives_the_right_values(agree):
    result = agree(CLEAN)
    assert [result[key] for key in ("n", "exact", "within_one")] == [5, 0.6, 0.8]
    assert result["kappa"] == pytest.approx(0.5)
    assert (result["bad"], result["bad_or_not"][0]["value"]) == ([1, 2], 0.8)
    assert result["discuss"][0] == {"item": "007", "first": 3, "second": 1, "notes": "Too harsh"}
    assert agree("item,score\na,4", "item,score\na,4")["kappa"] is None


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "sep=;\n" + CLEAN.replace(",", ";").replace(";4", ";4,0"),
        CLEAN.replace(",", "\t").replace("4", "4.0"),
        CLEAN.replace("item,score", " ITEM , Score ").replace(",4", ',  "4\u00a0"'),
        'My "ratings", week 3\n,\n\n' + CLEAN.replace("\n", ",,\n,,\n"),
        "score,who,item\n2,me,t5\n3,me,007\n5,me,t3\n4,me,t2\n1,me,t1",
        JSON_LINES,
    ],
)
def test_a_sheet_as_people_save_it_gives_the_clean_result(agree, saved):
    assert agree(saved) == agree(CLEAN)


def test_items_and_labels_match_in_any_case(agree):
    assert agree(CLEAN, OTHER.replace("t2", " T2").replace("007", "7.0")) == agree(CLEAN)
    result = agree("item,score\naB,PASS\nAb,Fail", "item,score\nAb,false\naB,yes")
    assert (result["exact"], result["bad"]) == (1, ["fail"])
    labels = "item,score\na,Good\nb,poor", "item,score\na,fair\nb,POOR"
    assert agree(*labels)["bad_or_not"] is None
    assert agree(*labels, "--scale poor,fair,good --pass-mark fair")["bad_or_not"][0]["value"] == 1


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (CLEAN + "t2,3\n", "a.csv, row 7: the item 't2' is already in row 3"),
        (CLEAN.replace("t2,", "T2,") + "Ｔ2,3\n", "row 7: the item 'Ｔ2' is too like 'T2'"),
        (CLEAN.replace(",4", ",7"), "row 3: the score 7 is not on the scale 1-5"),
        (CLEAN.replace(",4", ",four"), "row 3: the score 'four' is not on the scale"),
        (CLEAN.replace(",4", ",4,5"), "row 3: there are more cells than column names"),
        (CLEAN.replace(",4", ',"1,000"'), "could be 1000 or 1.000"),
        (CLEAN.replace(",4", ",#REF!"), "row 3: the score '#ref!' is a formula or"),
        (CLEAN.replace("t2", ""), "row 3: the item is blank"),
        (CLEAN.replace("t2", '"t2'), "row 3: a quote is misplaced or unclosed"),
        (CLEAN + CLEAN, "row 7: the header row is repeated"),
        (CLEAN.replace("score", "rating"), "no header with the columns item, score"),
        (CLEAN.replace("score", "score,Score"), "two 'score' columns"),
        (CLEAN.replace("t3", "£").encode("cp1252"), "row 4: this is not UTF-8"),
        (JSON_LINES + '\n{"item": "x"', "row 6: this is not one JSON object"),
        ("", "is empty"),
        ("item,score\n", "no rows"),
        ("item,score\nzz,1\n", "no item in common"),
    ],
)
def test_a_bad_sheet_gets_a_message_with_row_and_cause(agree, saved, message):
    assert message in agree(saved)


def test_nothing_is_left_out_in_silence(agree):
    result = agree(CLEAN.replace("t1,1", "t1,N/A").replace("t5", "extra"))
    assert (result["n"], result["unrated"]) == (3, 1)
    assert (result["only_first"], result["only_second"]) == ({"extra": 6}, {"t5": 6})
    assert "a.csv, row 2" in result["messages"][-1]


def test_other_scales(agree):
    tens = "item,score\na,9\nb,5\nc,2.5"
    assert agree(tens, tens)["bad"] == [1, 2, 2.5, 3, 4, 5]
    assert agree(CLEAN.replace(",4", ",7"), options="--scale 1-10 --pass-mark 2")["bad"] == [1]
    assert agree("item,score\na,0\nb,1", "item,score\na,1\nb,1")["bad"] == [0]


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(251_000_000)
    with pytest.raises(ValueError, match="limit of 250 MB"):
        ll.read_sheet(tmp_path / "huge.csv")


@given(st.text(st.characters(codec="utf-8") | st.sampled_from('=+-@\t\r\n",; ')))
def test_written_text_is_never_a_formula_and_reads_back(tmp_path_factory, note):
    path = tmp_path_factory.mktemp("sheet") / "out.csv"
    ll.write_sheet(path, [{"item": "a", "score": -1, "note": note}])
    sheet = ll.read_sheet(path)
    assert sheet.scores == {"a": -1}
    assert sheet.notes.get("a", "") in (note.strip(), f"'{note}".strip())
    assert not sheet.notes.get("a", "").startswith(tuple("=+-@"))


def test_critical_flags_label_order_and_swallowed_rows(agree):
    assert agree("item,score\na,4", "item,score,critical\na,4,TRUE")["bad_or_not"][0]["value"] == 0
    result = agree(
        "item,score\na,poor\nb,good", "item,score\na,fair\nb,poor", "--scale poor,fair,good"
    )
    assert (result["within_one"], result["discuss"][0]["first"]) == (0.5, "good")
    swallowing = 'item,score,note\nt1,1,"too long\nt2,4,\nt3,5,screen is 5"\nt5,2,'
    assert any("row 2: the note seems to hold" in text for text in agree(swallowing)["messages"])
