"""The course's own pinned packages, in a page of their own."""

import shutil

import pytest

from site_tests.support.courses import ROOT, build, config, write
from site_tests.support.host import Host
from site_tests.support.widgets import cell, exercise

OPENAI = """
import httpx2
import openai

def ask_openai(text):
    def reply(request):
        choice = {"index": 0, "message": {"role": "assistant", "content": text}}
        return httpx2.Response(200, json={"choices": [choice]})

    http = httpx2.Client(transport=httpx2.MockTransport(reply))
    client = openai.OpenAI(api_key="unused", http_client=http)
    answer = client.chat.completions.create(model="m", messages=[{"role": "user", "content": "?"}])
    return answer.choices[0].message.content
"""
ANTHROPIC = """
import anthropic
import httpx2

def ask_anthropic(text):
    def reply(request):
        content = [{"type": "text", "text": text}]
        return httpx2.Response(200, json={"type": "message", "content": content})

    http = httpx2.Client(transport=httpx2.MockTransport(reply))
    client = anthropic.Anthropic(api_key="unused", http_client=http)
    messages = [{"role": "user", "content": "?"}]
    return client.messages.create(model="m", max_tokens=9, messages=messages).content[0].text
"""
EVALS = """
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import EqualsExpected

async def share_right(task):
    cases = [Case(inputs="a", expected_output="A"), Case(inputs="b", expected_output="b")]
    dataset = Dataset(name="letters", cases=cases, evaluators=[EqualsExpected()])
    report = await dataset.evaluate(task)
    assert not report.failures, report.failures
    return report.averages().assertions
"""
CHECKS = """
    async def test_all_three(learner):
        assert learner.ask_openai("yes") == "yes"
        assert learner.ask_anthropic("no") == "no"
        assert await learner.share_right(lambda text: text.upper()) == 0.5
"""
LESSON = """
    # Packages

    ```python cell
    1
    ```

    /// exercise | sdks
    Call all three.
    ///
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("requirements") / "course"
    files = {
        "mkdocs.yml": config(requirements="page-requirements.txt", without_extensions="[pyyaml]"),
        "docs/index.md": LESSON,
        "exercises/sdks/starter.py": "pass\n",
        "exercises/sdks/solution.py": OPENAI + ANTHROPIC + EVALS,
        "exercises/sdks/checks.py": CHECKS,
    }
    shutil.copy(ROOT / "page-requirements.txt", write(folder, files))
    return build(folder, folder.parent / "site")


@pytest.fixture
def host(site, page):
    with Host(site) as host:
        page.goto(host.url)
        yield host


def test_each_package_downloads_when_a_cell_imports_it(page, host):
    def has(name):
        return any(f"/{name}-" in path for path in host.requested)

    scratch = cell(page).run("1")
    assert not has("pydantic")
    scratch.run(OPENAI + "ask_openai('yes')").shows("'yes'")
    assert not has("anthropic")
    scratch.run(ANTHROPIC + "ask_anthropic('no')").shows("'no'")
    assert not has("pydantic_evals")
    # A plain function and the progress bar would each start a thread.
    scratch.run(EVALS + "print('share', await share_right(lambda text: text.upper()))")
    scratch.says("share 0.5")


def test_a_check_can_be_the_first_to_import_them(page, host):
    exercise(page, "sdks").check(OPENAI + ANTHROPIC + EVALS)
