"""Models to ask: replayed, live, or live and recorded."""
