"""Judges: what they ask a model, and what they make of its reply."""
