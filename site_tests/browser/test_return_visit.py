"""Python wakes from a snapshot, and keeps itself and its bytecode between visits."""

import shutil

from site_tests.support.courses import build
from site_tests.support.host import Host
from site_tests.support.returning import wait_until_kept
from site_tests.support.widgets import cell

SPOIL = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put(new URL('binary', location.href), new Response('not Python'));
}"""
COMPILED = """import sys
compiled = []
sys.addaudithook(lambda event, details: event == "compile" and compiled.append(details[1]))
import shelf, wave
getattr(shelf, "MARK", 1), [name for name in compiled if name.endswith(".py")] != []"""


def test_each_start_has_its_own_chance_the_real_time_and_stack_switching(page, scratch):
    code = "import asyncio, random, time\nasyncio.run(asyncio.sleep(0))\n"
    code += "print(random.random(), time.time())"
    first, now = map(float, scratch.run(code).output.inner_text().split())
    page.reload()
    assert float(cell(page).run().output.inner_text().split()[0]) != first
    assert abs(now - page.evaluate("Date.now() / 1000")) < 600


def test_python_and_bytecode_are_kept_and_never_outlast_their_source(
    page, playground_source, playground_site, tmp_path
):
    with Host(playground_site) as host:
        page.goto(host.url)
        cell(page).run(COMPILED).shows("(1, True)")
        for part in ("binary", "memory", "bytecode/course", "bytecode/lib/python3.14"):
            wait_until_kept(page, part)
        page.reload()
        cell(page).run().shows("(1, False)")
        assert len([path for path in host.requested if "python.bin" in path]) == 1

        source = shutil.copytree(playground_source, tmp_path / "course")
        with (source / "shelf/__init__.py").open("a") as library:
            library.write("MARK = 2\n")
        host.folder = build(source, tmp_path / "site")
        page.evaluate(SPOIL)
        page.reload()
        cell(page).run().shows("(2, True)")
