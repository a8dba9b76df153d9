"""Look at the finish reason first."""


def outcome(finish_reason, parsed):
    if parsed is None:
        return "invalid"
    if finish_reason == "content_filter":
        return "refused"
    if finish_reason == "length":
        return "cut off"
    if finish_reason != "stop":
        return "invalid"
    score, critical = parsed
    return "pass" if score >= 3 and not critical else "fail"
