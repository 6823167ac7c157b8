"""A plan as one page to print, which loads nothing."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from localguide.language.catalog import Language
from localguide.planner.exports import words
from localguide.planner.exports.qr import as_qr_svg
from localguide.planner.exports.text import Citations, in_order
from localguide.plans import Plan, Stop

_templates = Environment(
    loader=PackageLoader("localguide.planner.exports", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def as_html(plan: Plan, language: Language) -> str:
    return _templates.get_template("plan.html.jinja").render(
        plan=plan,
        language=language,
        words=words,
        in_order=in_order,
        is_stop=lambda entry: isinstance(entry, Stop),
        citations=Citations(with_quotes=False),
        qr=as_qr_svg(plan, language) if plan.days else "",
    )
