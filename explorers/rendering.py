"""Fill the templates. Everything that goes in is escaped, so a model's words stay text."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

Content = dict[str, Any]
JUDGES = ["strong", "small"]
_TEMPLATES = Environment(
    loader=PackageLoader("explorers"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["drawn"] = lambda report: Markup(report._repr_html_())


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render(values)
