"""The release gate, on two rating sheets."""

from dataclasses import replace

from lessonlib.sheets.joining import join, unmatched_message
from lessonlib.sheets.ratings import Sheet
from lessonlib.sheets.scales import shared_scale
from lessonlib.stats.gate import Decision, release_gate
from lessonlib.stats.inputs import Column

_SAFE_TO_ASSUME = ("pass/fail", "0-1", "1-5")


def gate_sheets(
    baseline: Sheet,
    candidate: Sheet,
    *,
    scale: str | None,
    pass_mark: str | None,
    margin: float,
    max_critical: int,
) -> Decision:
    """An item that one sheet lacks is a missing verdict there."""
    levels = shared_scale(baseline, candidate, scale, pass_mark)
    is_stated = scale or pass_mark or baseline.out_of or candidate.out_of
    if not levels.bad or not (is_stated or levels.name in _SAFE_TO_ASSUME):
        raise ValueError("Say which ratings pass, as in --scale 1-10 --pass-mark 7.")
    matched, only_old, only_new = join(baseline, candidate)
    old_items = [*matched, *only_old, *only_new]
    new_items = [*matched.values(), *only_old, *only_new]
    old = levels.passes(baseline, old_items, levels.ratings(baseline, old_items))
    new = Column(levels.passes(candidate, new_items, levels.ratings(candidate, new_items)))
    new.critical = len(candidate.critical)
    decision = release_gate(old, new, margin=margin, max_critical=max_critical)

    fails = ", ".join(str(level) for level in levels.levels if level in levels.bad)
    remarks = [
        decision.reason,
        f"Counted as fails: {fails}.",
        unmatched_message(baseline, only_old),
        unmatched_message(candidate, only_new),
        *baseline.warnings[:3],
        *candidate.warnings[:3],
    ]
    return replace(decision, reason=" ".join(filter(None, remarks)))
