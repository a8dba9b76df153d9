import asyncio
import statistics

import pytest

from coursekit.kernel.checking import check


def feedback(source, body, header="def"):
    result = asyncio.run(check([], source, f"{header} test_it(learner):\n    {body}"))
    return result.feedback and result.feedback.text()


@pytest.mark.parametrize(
    ("assertion", "expected"),
    [
        ("learner.f(2) == 'y'", "Expected: 'y'"),
        ("'y' == learner.f(2)", "Expected: 'y'"),
        ("learner.f(2) != 'xx'", "Expected: anything but 'xx'"),
        ("learner.f(2) < 'a'", "Expected: less than 'a'"),
        ("'a' > learner.f(2)", "Expected: less than 'a'"),
        ("learner.f(2) in ['a']", "Expected: one of ['a']"),
        ("'y' in learner.f(2)", "Expected: something that contains 'y'"),
        ("learner.f(2).isdigit()", "This should be true: learner.f(2).isdigit()"),
    ],
)
def test_a_plain_assert_reports_tried_got_and_expected(assertion, expected):
    text = feedback("def f(n): return 'x' * n", f"assert {assertion}")
    assert "Tried: f(2)\nGot: 'xx'" in text
    assert expected in text


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("", "needs to define `f`"),
        ("def f(xs): print(xs)", "has no `return`"),
        ("def f(xs): return xs[5]", "Your code raised an error.\nTried: f([1])\nIndexError"),
        ("def f(xs): assert False, 'mine'", "Your code raised an error"),
        ("def f(): return 1", "Your code raised an error"),
        ("def f(xs): xs.clear(); return [0]", "Tried: f([1])"),
        ("import functools\n@functools.singledispatch\ndef f(xs): return [0]", "Tried: f([1])"),
        ("def f(xs): return 3", "could not use this result"),
        ("def f(xs): raise SystemExit(0)", "SystemExit"),
        ("raise SystemExit(0)", "before any test could start"),
        ("class A:\n def __repr__(s): 1 / 0\ndef f(xs): return [A()]", "<a A>"),
    ],
)
def test_broken_answers_fail_with_useful_words(source, words):
    assert words in feedback(source, "assert learner.f([1])[0] == 2")


def test_each_side_of_a_comparison_runs_once():
    assert feedback("f = iter([1, 2]).__next__", "assert learner.f() == 1") is None


def test_async_tests_are_awaited():
    text = feedback("async def f(): return 1", "assert await learner.f() == 2", "async def")
    assert "Tried: f()\nGot: 1\nExpected: 2" in text


def test_check_skips_the_main_block():
    assert feedback("x = 1\nif __name__ == '__main__': x = 2", "assert learner.x == 1") is None


def test_steps_run_in_number_order():
    checks = "".join(f"def test_step{n}_x(learner): assert learner.n > {n}\n" for n in (10, 2, 1))
    assert [asyncio.run(check([], f"n = {n}", checks)).step for n in (1, 2, 3, 11)] == [1, 2, 10, 0]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("from statistics import fmean as f", "Write this one yourself, without `fmean`."),
        (
            "import statistics as s\ndef f(xs):\n try: return s.fmean(xs)\n except Exception: 0",
            "Write this one yourself, without `fmean`.",
        ),
        ("def f(xs): return sum(xs) / len(xs)", None),
    ],
)
def test_a_function_that_is_not_allowed_serves_the_tests_alone(source, expected):
    checks = (
        "from statistics import fmean\nNOT_ALLOWED = [fmean]\n"
        "def test_it(learner): assert learner.f([1, 2]) == fmean([1, 2])"
    )
    result = asyncio.run(check([], source, checks)).feedback
    assert (result and result.text()) == expected
    assert statistics.fmean([1, 2]) == 1.5
