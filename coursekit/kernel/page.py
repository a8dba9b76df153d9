"""The kernel's side of the conversation with the page's worker."""

import json
from collections.abc import Awaitable, Callable
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from coursekit.kernel import tools
from coursekit.kernel.collector import without_collections
from coursekit.kernel.names import names_in
from coursekit.kernel.output import Emit
from coursekit.kernel.packages import Packages
from coursekit.kernel.session import Session


class PageKernel:
    """Answers the page's requests. Their JSON shapes are in web/src/python/protocol.ts."""

    def __init__(
        self,
        settings: str,
        install: Callable[[str], Awaitable[None]],
        emit: Emit,
        started: Callable[[], None],
        progress: Callable[[str], None],
        relay: object,
    ) -> None:
        parsed = json.loads(settings)
        self._library: list[str] = parsed["library"]
        self._live: str = parsed["live"]
        self._packages = Packages(parsed["installable"], install)
        self._emit = emit
        self._started = started
        self._progress = progress
        self._relay = relay
        self._surroundings: list[object] = []
        # A tool has a copy of the library to itself, which no cell can change.
        self._tool_modules: dict[str, ModuleType] = {}
        self._folder = Path.cwd()
        self._session: Session | None = None

    async def answer(self, message: str) -> str:
        """Carry out one request."""
        request = json.loads(message)
        # Variables are out of date once the learner has changed a file or the model behind them.
        surroundings = [request[part] for part in ("visit", "files", "uploads", "live")]
        if self._session is None or surroundings != self._surroundings:
            self._surroundings = surroundings
            self._session = self._fresh_session(request["setup"])
        if request["type"] == "plan":
            return json.dumps({"ok": True, **_plan(self._session, request["sources"])})
        if "module" in request:
            return json.dumps({"ok": True, "value": self._call(self._session, request)})

        self._session.connection = request["live"] and SimpleNamespace(
            settings=request["live"], known=request.get("known"), relay=self._relay
        )
        sources = [*request["setup"], request["source"], request.get("checks", "")]
        await self._packages.load(set().union(*(names_in(source).imports for source in sources)))
        self._write(request["files"])
        self._started()
        reply, error = await self._carry_out(self._session, request)
        if missing := self._packages.lacking_for(error):
            # A package imported another. Half of the code has run, so begin again from nothing.
            await self._packages.load(missing)
            self._session = self._fresh_session(request["setup"])
            reply["again"] = True
        return json.dumps(reply)

    def _call(self, session: Session, request: dict[str, Any]) -> object:
        self._started()
        with session.interpreter.as_new(self._tool_modules), without_collections():
            return tools.call(request, self._folder, self._progress)

    async def _carry_out(
        self, session: Session, request: dict[str, Any]
    ) -> tuple[dict[str, object], BaseException | None]:
        source = request["source"]
        if request["type"] == "check":
            step, feedback, error = await session.check(source, request["checks"])
            failure = feedback.failure if feedback else None
            if session.connection:
                self._emit("origin", "Check makes no live calls")
            if feedback:
                self._emit("html", feedback.html())
            return {"ok": not feedback, "step": step, "line": failure and failure.line}, error
        if request["type"] == "cell":
            failure, error = await session.run_cell(request["index"], source, self._emit)
        else:
            failure, error = await session.run(source, "your code", self._emit, alone=True)
        return {"ok": not failure, "line": failure and failure.line}, error

    def _write(self, files: dict[str, str]) -> None:
        """Lay out the learner's sheets. An empty one is no file."""
        for name, text in files.items():
            (self._folder / name).unlink(missing_ok=True)
            if text:
                (self._folder / name).write_text(text, encoding="utf-8")

    def _fresh_session(self, setup: list[str]) -> Session:
        if self._session:
            self._session.close()
        return Session(setup, self._library, self._live)


def _plan(session: Session, sources: list[str]) -> dict[str, object]:
    plan = session.plan(sources)
    imports = {name for at in (*plan.first, -1) for name in names_in(sources[at]).imports}
    return {**plan._asdict(), "imports": sorted(imports)}
