"""The live judge of the real course, against a server on loopback."""

import json

import pytest
from playwright.sync_api import expect

from lessonlib import PassFailJudge, Replay, load_examples
from site_tests.support.api import Api, completion, message
from site_tests.support.courses import ROOT
from site_tests.support.widgets import Widget, cell, exercise, go_to, panel

KEY = "made-up/key-0123456789"
ASK = "from lessonlib import Replay\nprint(Replay('strong').ask('Be fair.', '%s').text)"
FAIL = '{"reason": "<img src=x>", "verdict": "FAIL"}'
EVERYTHING_KEPT = """async () => JSON.stringify([
    { ...localStorage }, { ...sessionStorage }, document.cookie, location.href,
    document.documentElement.outerHTML, [...document.querySelectorAll('input')].map(i => i.value),
])"""


@pytest.fixture
def new_api(other_origins):
    servers = []

    def create():
        servers.append(Api())
        other_origins.add(servers[-1].url.split("/")[2])
        return servers[-1]

    yield create
    for server in servers:
        server.__exit__()


@pytest.fixture
def form(page, course):
    page.goto(course.url + "live/")
    return Widget(page.locator("[data-live]"))


def connect(form, **fields):
    for name, value in fields.items():
        form.root.locator(f"[name={name}]").fill(value)
    return form.press("Connect")


def origin(widget):
    return widget.root.locator(".ck-origin")


def test_lesson_code_runs_live_once_approved_and_gives_a_recording(page, form, new_api):
    api, rubric = new_api(), cell(page)
    api.script = [(200, completion(FAIL))] * 11 + [(200, completion(f"My key is {KEY}"))]
    expect(origin(rubric)).to_have_text("Replayed: strong")
    connect(form, address=api.url + "chat/completions", model="mock", key=f" {KEY} ")
    rubric.run(ends="stopped").says("needs 12 more calls to mock")
    assert api.requested == []
    rubric.press("Make 12 calls").ends("done").says("FAIL: <img src=x>")
    expect(origin(rubric)).to_have_text("Live: mock in place of strong")
    rubric.run()
    assert len(api.requested) == 12
    assert all(f"Bearer {KEY}\n" in headers for _, headers in api.requested)

    recording = form.says("12 new answers from mock").download("Download recording").path()
    assert not PassFailJudge(Replay(recording)).judge(load_examples()[0]).passed
    assert "My key is [key]" in recording.read_text(encoding="utf-8")

    loop = "from lessonlib import *\nfor n in range(70): Replay().ask('', str(n))"
    rubric.run(loop, ends="stopped").press("Allow up to 50 calls").ends("stopped").press("Cancel")
    assert len(api.requested) == 12 + 10 + 50

    go_to(page, "Your first judge")
    solution = (ROOT / "exercises/first-judge/solution.py").read_text(encoding="utf-8")
    expect(origin(exercise(page, "first-judge").check(solution))).to_contain_text("no live calls")
    assert len(api.requested) == 72
    both = cell(page).run(ASK % "new" + "\nfrom lessonlib import *\ne = load_examples()[0]\n"
                          "judge(e.question, e.expected, e.answer, Replay('small'))")  # fmt: skip
    expect(origin(both)).to_have_text("Live: mock in place of strong · Replayed: small")
    page.get_by_role("button", name="Disconnect").click()
    expect(origin(both.run(ends="error").says("NoRecording"))).to_have_text("Replayed: strong")

    go_to(page, "Your progress")
    export = panel(page).download("Export")
    kept = page.evaluate(EVERYTHING_KEPT) + export.path().read_text(encoding="utf-8")
    assert "0123456789" not in kept + recording.read_text(encoding="utf-8")


def test_each_failure_says_what_to_do_and_hides_the_key(page, form, new_api, errors):
    api, elsewhere = new_api(), new_api()
    for fields, complaint in [
        ({"address": "localhost:1"}, "whole address"),
        ({"address": api.url + "?key=1"}, "part after ?"),
        ({"address": "http://example.invalid/v1"}, "model's name"),
        ({"model": "mock", "key": KEY}, "anyone on the network"),
        ({"address": api.url, "key": "a\u200bb"}, "odd character"),
        ({"key": KEY, "seconds": "0"}, "whole numbers"),
    ]:
        connect(form, **fields).says(complaint, "Not connected")
    connect(form, seconds="1").says("with your key")

    asking = cell(page).write(ASK % "q")
    for status, body, advice in [
        (401, {"error": {"message": f"Wrong key {KEY[:-1]}"}}, "refused the key"),
        (429, {"error": {"message": f"Slow down, {KEY}"}}, "Wait a minute"),
        (400, {"error": {"message": f"Not for {KEY[:-4]}***"}}, "Not for [key]***"),
        (400, {"error": {"message": "API key not valid"}}, "refused the key"),
        (402, {}, "credit"),
        (404, "No.", "ends in /v1"),
        (500, {}, "Wait a little"),
        (200, {"page": "home"}, "did not send a model's reply"),
    ]:
        api.script = [(status, body)]
        asking.run(ends="error").says("ModelError", advice)
        assert "01234" not in page.evaluate(EVERYTHING_KEPT)
    api.delay = 1.5
    asking.run(ends="error").says("no reply in 1 seconds", "more seconds")
    api.delay, api.allows_pages = 0, False
    asking.run(ends="error").says("CORS", "OLLAMA_ORIGINS")

    api.allows_pages, api.redirect = True, elsewhere.url
    api.script = [(307, {})]
    asking.run()
    api.script = [(400, {"error": {"code": "content_filter", "message": "Filtered."}})]
    asking.run(ASK % "rude").says("Filtered.")
    connect(form, address=elsewhere.url).says("with no key")
    asking.run()
    assert len(elsewhere.requested) == 2
    assert "01234" not in str(elsewhere.requested) + str(errors)
    errors.clear()


def test_anthropic_is_asked_in_its_own_format(page, form, other_origins):
    sent = []

    def answer(route):
        sent.append(route.request)
        route.fulfill(json=message(), headers={"Access-Control-Allow-Origin": "*"})

    # Answered inside the browser, so nothing leaves it.
    page.context.route("https://api.anthropic.com/**", answer)
    other_origins.add("api.anthropic.com")
    form.root.get_by_label("Service").select_option("anthropic")
    connect(form, model="claude-mock").says("Enter your Anthropic key")
    connect(form, key=KEY)
    cell(page).run(ASK % "q").says('"score": 4')
    (request,) = sent
    assert (request.url, request.headers["x-api-key"]) == (
        "https://api.anthropic.com/v1/messages",
        KEY,
    )
    assert json.loads(request.post_data) == {
        "model": "claude-mock",
        "system": "Be fair.",
        "messages": [{"role": "user", "content": "q"}],
        "max_tokens": 2048,
    }
