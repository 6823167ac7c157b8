"""A draft beside the one before it: what changed, and the way back."""

from collections.abc import Iterator
from typing import Any

from localguide.language.catalog import Language, Languages
from localguide.language.formatting import full_date
from localguide.planner.exports.words import in_order, slot_of
from localguide.planner.state import Shown
from localguide.planner.wishes.wishes import refusal
from localguide.plans import NOTICES_OF_A_CHANGE, Plan, Withdrawn
from localguide.reply import Notice

MOST_UNDONE = 10
_MOST_WITHDRAWN = 200


def succeeding(shown: Shown, before: Shown, languages: Languages) -> Shown:
    """Returns a new draft with what changed, and with the earlier ones for undoing."""
    earlier = [*before.get("earlier", []), {"wishes": before["wishes"], "plan": before["plan"]}]
    return _compared(shown, before, earlier[-MOST_UNDONE:], languages)


def undone(shown: Shown, languages: Languages) -> Shown:
    """Returns the draft before. Raises `InputError` if there is none."""
    if not shown.get("earlier"):
        raise refusal(languages[shown["plan"]["language"]], "nothing_to_undo")
    *earlier, last = shown["earlier"]
    plan = last["plan"] | {"status": "draft" if last["plan"]["days"] else "not_found"}
    return _compared({"wishes": last["wishes"], "plan": plan}, shown, earlier, languages)


def approved(shown: Shown) -> Shown:
    plan = shown["plan"]
    notices = [it for it in plan["notices"] if it["code"] not in NOTICES_OF_A_CHANGE]
    return {**shown, "plan": plan | {"status": "final" if plan["days"] else "not_found", "notices": notices}}


def _compared(shown: Shown, before: Shown, earlier: list[dict[str, Any]], languages: Languages) -> Shown:
    plan, old = Plan.model_validate(shown["plan"]), Plan.model_validate(before["plan"])
    changes = [*_changes(plan, old, languages[plan.language])] if plan.days else []
    present = {_key(it) for it in _slots(plan)}
    gone = {_key(it): it for it in (*old.withdrawn, *_slots(old)) if _key(it) not in present}
    update = {
        "notices": [*changes, *(it for it in plan.notices if it.code not in NOTICES_OF_A_CHANGE)],
        "revision": old.revision + 1,
        "withdrawn": [*gone.values()][-_MOST_WITHDRAWN:],
    }
    compared = plan.model_copy(update=update).model_dump(mode="json")
    return {"wishes": shown["wishes"], "plan": compared, "earlier": earlier}


def _changes(plan: Plan, old: Plan, language: Language) -> Iterator[Notice]:
    now, then = ({it.name: it for it in _slots(each) if it.kind == "stop"} for each in (plan, old))
    both = [(it, then[name]) for name, it in now.items() if name in then]
    moved = [it for it, was in both if it.date != was.date]
    found = {
        "removed": [name for name in then if name not in now],
        "added": [f"{name} {it.start}–{it.end}" for name, it in now.items() if name not in then],
        "moved": [
            f"{', '.join(it.name for it in moved if it.date == day)} ({full_date(day, language)})"
            for day in dict.fromkeys(it.date for it in moved)
        ],
        "retimed": [
            f"{it.name} {it.start}–{it.end}" for it, was in both if it.date == was.date and it != was
        ],
    }
    yield from (language.notice(f"plan.{code}", places=", ".join(its)) for code, its in found.items() if its)
    if not any(found.values()):
        yield language.notice("plan.unchanged")


def _slots(plan: Plan) -> list[Withdrawn]:
    return [slot_of(entry, day.date) for day in plan.days for entry in in_order(day)]


def _key(slot: Withdrawn) -> object:
    return slot.date, slot.kind, slot.name
