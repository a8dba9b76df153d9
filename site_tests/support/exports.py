"""Progress files, as the page exports them."""

import json


def progress_file(*records, **header):
    fields = {"kind": "coursekit-progress", "format": 1, "course": "test", "records": records}
    return json.dumps(fields | header)
