"""Earlier conversations on a laptop, to resume or delete."""

import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from localguide.plans import FactSheet, Plan
from localguide.reply import Reply, Turn
from localguide.support.database import Database

_VERSION = 2
_TABLES = (
    """CREATE TABLE conversations (
        id TEXT PRIMARY KEY, title TEXT NOT NULL, city TEXT NOT NULL, profile TEXT NOT NULL,
        updated TEXT NOT NULL)""",
    """CREATE TABLE turns (
        number INTEGER PRIMARY KEY, conversation TEXT NOT NULL, question TEXT NOT NULL,
        reply TEXT NOT NULL, id TEXT, plan TEXT, sheet TEXT, is_replaced INTEGER NOT NULL DEFAULT 0,
        vote INTEGER)""",
    "CREATE INDEX turns_by_conversation ON turns (conversation)",
)
_FROM_VERSION_1 = (
    *(
        f"ALTER TABLE turns ADD COLUMN {column}"
        for column in (
            "id TEXT",
            "plan TEXT",
            "sheet TEXT",
            "is_replaced INTEGER NOT NULL DEFAULT 0",
            "vote INTEGER",
        )
    ),
    "UPDATE turns SET id = lower(hex(randomblob(8)))",
)
_LONGEST_TITLE = 80


@dataclass(frozen=True)
class Conversation:
    """A conversation as the list shows it."""

    id: str
    title: str
    """The start of the first question."""
    city: str
    profile: str
    """With `city`, that of the latest turn."""
    updated: datetime
    """In UTC."""


@dataclass(frozen=True)
class StoredTurn(Turn):
    """A turn with all that the page showed of it. Release 0.1.0 kept a plan or a sheet only as text."""

    id: str = field(default_factory=lambda: secrets.token_hex(8))
    plan: Plan | None = None
    sheet: FactSheet | None = None
    is_replaced: bool = False
    """Whether its plan has moved to a later turn."""
    vote: bool | None = None


class Conversations:
    """The stored conversations. A damaged, too new or unreachable file raises `SetupError` at once."""

    def __init__(self, state_folder: Path) -> None:
        self._database = Database(
            state_folder / "conversations.sqlite", _VERSION, _TABLES, upgrades={1: _FROM_VERSION_1}
        )
        with self._database.transaction():
            pass

    def add(self, conversation_id: str | None, city: str, profile: str, turn: Turn) -> str:
        """Adds a turn, and returns its conversation's id: a new one for None, or for one since deleted."""
        if not isinstance(turn, StoredTurn):
            turn = StoredTurn(turn.question, turn.reply)
        plan, sheet = (it and it.model_dump_json() for it in (turn.plan, turn.sheet))
        question = turn.question.encode(errors="replace").decode()
        # Only the legs can hold the visitor's position.
        reply = turn.reply.model_dump_json(exclude={"legs"})
        with self._database.transaction() as connection:
            latest = city, profile, datetime.now(UTC).isoformat(timespec="seconds")
            change = "UPDATE conversations SET city = ?, profile = ?, updated = ? WHERE id = ?"
            if not conversation_id or not connection.execute(change, (*latest, conversation_id)).rowcount:
                conversation_id = secrets.token_hex(16)
                connection.execute(
                    "INSERT INTO conversations VALUES (?, ?, ?, ?, ?)",
                    (conversation_id, _title(question), *latest),
                )
            if turn.plan:
                connection.execute(
                    "UPDATE turns SET plan = NULL, is_replaced = 1 "
                    "WHERE conversation = ? AND json_extract(plan, '$.id') = ?",
                    (conversation_id, turn.plan.id),
                )
            connection.execute(
                "INSERT INTO turns (conversation, question, reply, id, plan, sheet) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (conversation_id, question, reply, turn.id, plan, sheet),
            )
        return conversation_id

    def recent(self) -> list[Conversation]:
        """Returns all of them, the one last added to first, whatever the clock said."""
        with self._database.transaction() as connection:
            rows = connection.execute(
                "SELECT id, title, city, profile, updated FROM conversations "
                "ORDER BY (SELECT max(number) FROM turns WHERE conversation = conversations.id) DESC"
            ).fetchall()
        try:
            return [
                Conversation(row[0], row[1], row[2], row[3], datetime.fromisoformat(row[4])) for row in rows
            ]
        except ValueError as error:
            raise self._database.damaged() from error

    def turns(self, id: str) -> list[StoredTurn]:
        """Returns a conversation's turns, oldest first. A deleted one has none."""
        return self._turns_with("conversation", id)

    def turn(self, id: str) -> StoredTurn | None:
        return next(iter(self._turns_with("id", id)), None)

    def vote(self, turn: str, up: bool) -> bool | None:
        """Keeps a turn's first vote. Returns the earlier one, if it has had one."""
        with self._database.transaction() as connection:
            earlier = connection.execute(
                "SELECT vote FROM turns WHERE id = ? AND vote IS NOT NULL", (turn,)
            ).fetchone()
            connection.execute("UPDATE turns SET vote = ? WHERE id = ? AND vote IS NULL", (up, turn))
        return bool(earlier[0]) if earlier else None

    def _turns_with(self, column: str, value: str) -> list[StoredTurn]:
        with self._database.transaction() as connection:
            rows = connection.execute(
                "SELECT question, reply, id, plan, sheet, is_replaced, vote FROM turns "
                f"WHERE {column} = ? ORDER BY number",
                (value,),
            ).fetchall()
        try:
            return [
                StoredTurn(
                    question,
                    Reply.model_validate_json(reply),
                    id,
                    plan and Plan.model_validate_json(plan),
                    sheet and FactSheet.model_validate_json(sheet),
                    bool(is_replaced),
                    None if vote is None else bool(vote),
                )
                for question, reply, id, plan, sheet, is_replaced, vote in rows
            ]
        except ValueError:
            # The cause would quote the conversation.
            raise self._database.damaged() from None

    def delete(self, id: str) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM turns WHERE conversation = ?", (id,))
            connection.execute("DELETE FROM conversations WHERE id = ?", (id,))
        self._database.vacuum()


def _title(question: str) -> str:
    line = " ".join(question.split())
    return line if len(line) <= _LONGEST_TITLE else f"{line[: _LONGEST_TITLE - 1].rstrip()}…"
