"""Run a small open model on a processor, fast enough to record a thousand calls in an afternoon."""
