"""Loading the course's data."""

import pytest

from lessonlib import load_examples, load_model_labels, load_my_ratings, load_run, load_tickets


@pytest.mark.parametrize(
    ("load", "arguments", "message"),
    [
        (load_run, ["best"], "no run 'best' here. Choose from: baseline"),
        (load_run, ["frontier", "holdout"], "no split 'holdout' here. Choose from: development."),
        (load_run, ["sample", "holdout"], "no split 'holdout'"),
        (load_tickets, ["dev"], "Choose from: development, holdout"),
        (load_examples, ["baseline"], "Choose from: examples, planted, hostile"),
        (load_model_labels, ["planted"], "no rated run 'planted'"),
        (load_model_labels, ["baseline", None, "third"], "no stage 'third'"),
    ],
)
def test_a_wrong_name_lists_the_right_ones(load, arguments, message):
    with pytest.raises(ValueError, match=message):
        load(*arguments)


def test_a_mixed_reply_keeps_the_rating_of_its_own_system():
    for index, system in enumerate(["baseline", "candidate", "frontier", "baseline"]):
        assert load_run("mixed")[index] == load_run(system)[index]
        assert (
            load_model_labels("mixed").verdicts[index] == load_model_labels(system).verdicts[index]
        )


@pytest.fixture
def my_sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "my_ratings.csv"


def test_without_ratings_a_stand_in_is_announced(my_sheet, capsys):
    stand_in = load_my_ratings()
    my_sheet.write_text("item,score,note\nd001,,hmm\n")
    assert load_my_ratings() == stand_in
    assert len(stand_in) == 30
    assert capsys.readouterr().out.count("model-labelled ratings stand in") == 2
    assert load_my_ratings(my_sheet) == load_my_ratings(stand_in=False) == [None] * 30
    with pytest.raises((ValueError, OSError), match="mistyped"):
        load_my_ratings("mistyped.csv")


def test_some_ratings_are_put_in_order_with_gaps(my_sheet, capsys):
    my_sheet.write_text("item,score\nd003,4.0\nd001,2\n")
    assert load_my_ratings() == [2, None, 4] + [None] * 27
    assert "rated 2 of the 30" in capsys.readouterr().out


@pytest.mark.parametrize(("row", "message"), [("d001,7", "from 1 to 5"), ("h001,3", "not in the")])
def test_a_rating_that_cannot_be_right_names_its_row(my_sheet, row, message):
    my_sheet.write_text(f"item,score\n{row}\n")
    with pytest.raises(ValueError, match=f"row 2: .*{message}"):
        load_my_ratings()
