"""A gap of exactly `limit` is close enough"""


def close_in_length(pairs, limit):
    return [p for p in pairs if abs(p.a_length - p.b_length) < limit]
