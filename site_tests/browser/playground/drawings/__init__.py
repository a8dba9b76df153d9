def times_table():
    rows, columns = ["2", "3"], ["1", "10", "100"]
    return {
        "controls": [
            {"label": "Row", "options": rows},
            {"label": "Column", "options": columns, "start": 1, "slider": True},
        ],
        "views": [
            f"<p>It is {int(a) * int(b)}.</p>"
            '<button data-opens="a">Why</button> <button data-opens="b">How</button>'
            for a in rows
            for b in columns
        ],
        "details": {"a": "<p>Because.</p>", "b": "<p>By adding.</p>"},
    }


def fruit():
    return {
        "choices": {"1": "Sour", "2": "Sweet"},
        "items": {name: f"<p>A {name}</p>" for name in ("lemon", "pear", "fig")},
    }
