"""Write this one yourself"""

from lessonlib import release_gate


def decide(baseline, candidate, margin):
    return release_gate(baseline, candidate, margin=margin).outcome
