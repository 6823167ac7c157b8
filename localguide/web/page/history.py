"""A laptop's conversation on its way into the store, and back onto the page."""

from localguide.errors import LocalGuideError, SetupError
from localguide.operations.records.conversations import Conversations, StoredTurn
from localguide.web.page.conversation import Exchange, Visit, explained
from localguide.web.page.planner_task import PlannerTask
from localguide.web.site import CityContext


def keep(conversations: Conversations, visit: Visit, exchange: Exchange) -> None:
    """Stores an exchange that has its reply and is still on the page."""
    if not (exchange.reply and visit.given(exchange.id)):
        return
    context, task = exchange.context, exchange.planner_task or PlannerTask()
    try:
        plan = task.plan
        if plan and plan.id and exchange.here:  # The planner's own copy has no way from the visitor.
            plan = context.guide.stored_plan(plan.id)
        turn = StoredTurn(exchange.question, exchange.reply, exchange.id, plan, task.sheet)
        visit.stored_as = conversations.add(visit.stored_as, context.city, context.profile, turn)
    except Exception as error:
        visit.choosing.problems = [f"This conversation is not being kept. {explained(error)}"]


def reopen(conversations: Conversations, visit: Visit, id: str, context: CityContext) -> None:
    """Puts a stored conversation on the page. `context` is its city."""
    exchanges = [_exchange(turn, context) for turn in conversations.turns(id)]
    visit.clear()
    visit.move_to(context)
    visit.exchanges, visit.stored_as = exchanges, id


def delete(conversations: Conversations, id: str, context: CityContext) -> None:
    """Deletes a conversation and its plans, which any city's guide can forget."""
    try:
        for turn in conversations.turns(id):
            if turn.plan and turn.plan.id:
                context.guide.forget_plan(turn.plan.id)
    except SetupError as error:  # A damaged conversation can still be deleted.
        explained(error)
    conversations.delete(id)


def _exchange(turn: StoredTurn, context: CityContext) -> Exchange:
    task = None
    if turn.plan or turn.sheet or turn.is_replaced:
        task = PlannerTask(plan=turn.plan, sheet=turn.sheet, is_replaced=turn.is_replaced)
    if task and turn.plan and turn.plan.id and task.takes_changes:
        try:
            context.guide.stored_plan(turn.plan.id)
        except LocalGuideError:  # The draft has expired. It can be read and exported, but not changed.
            task.plan = turn.plan.model_copy(update={"id": None})
    return Exchange(turn.question, context, reply=turn.reply, planner_task=task, vote=turn.vote, id=turn.id)
