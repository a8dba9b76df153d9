"""a status of its own"""

from lessonlib import (
    drift,
    release_gate,
)

STATUS = {"ship": 0, "hold": 1, "not enough data": 0}


def exit_status(anchor_then, anchor_now, baseline, candidate):
    moved = drift(anchor_then, anchor_now)
    if moved.shifted or moved.change.changed.missing:
        return 4
    return STATUS[release_gate(baseline, candidate).outcome]
