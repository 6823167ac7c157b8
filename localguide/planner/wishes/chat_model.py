"""Asks the chat model what a clause wants, where the examples leave that open."""

import json
from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from localguide.language.folding import fold
from localguide.pipeline.state import Run
from localguide.planner.wishes.clauses import Clause
from localguide.providers.protocols import Prompt

Label = Literal[
    "want", "drop", "less_walking", "more_walking", "slower", "faster", "free", "paid",
    "start_later", "start_earlier", "finish_later", "finish_earlier", "unsure",
]  # fmt: skip

_SYSTEM = (
    'Say what a tourist wants of a day plan. Reply with JSON only: {"wish": "'
    + "|".join(get_args(Label))
    + '", "about": "…"}. For want and drop, "about" is the place or interest, copied from the message. '
    "Otherwise leave it empty."
)
_EXAMPLES = (
    ("Velmar Tower sounds like a waste of time", "drop", "Velmar Tower"),
    ("my knees are shot", "less_walking", ""),
    ("what is the capital of Peru", "unsure", ""),
    ("Für Keramik lasse ich alles stehen", "want", "Keramik"),
)
_MOST_TOKENS = 40


class Answer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    wish: Label
    about: str

    @property
    def opposite(self) -> str:
        """The label that asks for the reverse. They stand in pairs."""
        labels: tuple[str, ...] = get_args(Label)
        return labels[labels.index(self.wish) ^ 1]


def ask_model(clause: Clause, run: Run) -> Answer | None:
    """Returns the model's answer, if it is sure and names only what the clause does. It gives no values."""
    if not run.model.speaks(clause.language.code):
        return None
    shown = tuple((text, json.dumps({"wish": wish, "about": about})) for text, wish, about in _EXAMPLES)
    reply = run.model.complete(Prompt(_SYSTEM, clause.quote, _MOST_TOKENS, shown, Answer.model_json_schema()))
    try:
        answer = Answer.model_validate_json(reply or "")
    except ValidationError:
        return None
    return answer if answer.wish != "unsure" and fold(answer.about) in fold(clause.quote) else None
