"""Either reply can be the longer one."""


def close_in_length(pairs, limit):
    return [p for p in pairs if p.b_length - p.a_length <= limit]
