"""Tokens sorted into clauses, each an opening or a closure with its own days and times."""

import re
from collections.abc import Iterator

from localguide.language.hours.ranges import DOUBT, with_ranges
from localguide.language.hours.tokens import Token, kinds, rewrite

Clause = list[Token]

_COMMA, _CLOSED = Token(","), Token("C")


def clauses_of(tokens: list[Token]) -> Iterator[Clause]:
    for sentence in split(tokens, "[^;]+"):
        pieces = split(_with_commas(with_ranges(sentence)), "[^,]+")
        for piece in _joined(pieces):
            for clause in _without_exception(piece):
                yield from [clause] if "C" in kinds(clause) else _openings(clause)


def split(tokens: list[Token], pattern: str) -> list[Clause]:
    return [tokens[found.start() : found.end()] for found in re.finditer(pattern, kinds(tokens))]


def _shape(tokens: list[Token]) -> str:
    """Returns only the kinds that decide the grouping: `s` for any days, `T` for times, and C, X, O and L."""
    plain = re.sub("[Ip]", "T", re.sub("[DAMSH]", "s", kinds(tokens)))
    return re.sub(r"(.)\1+", r"\1", re.sub("[^sTCXOL]", "", plain))


def _with_commas(tokens: list[Token]) -> list[Token]:
    """Returns the tokens with a comma wherever "closed" or "open" begins a new thought."""
    tokens = rewrite(tokens, "[DMSH&]+x", lambda run: [Token("X"), *run[:-1], Token("O")])
    tokens = rewrite(tokens, "[()]", lambda _: [_COMMA])
    for before_comma in (
        r"[TIL][^,C]*?(?=C[?R]*[DMSHTIp])",
        r"[TIL]&?(?=[DMSH&]+C)",
        r"[AO][^,C]*?(?<!A)(?=C)|A(?=C[DMSH])",
        r"C[^,O]*(?=O)",
        r"(?:^|(?<=,))[D&]+C(?=[DA][D&]*T)",
    ):
        tokens = rewrite(tokens, before_comma, lambda run: [*run, _COMMA])
    return tokens


def _joined(pieces: list[Clause]) -> list[Clause]:
    """Returns the pieces between commas as clauses: a comma may part two, or only the items of a list."""
    joined: list[Clause] = []
    for at, piece in enumerate(pieces):
        last, this = _shape(joined[-1]) if joined else "", _shape(piece)
        upcoming = next((shape for later in pieces[at + 1 :] if (shape := _shape(later)) != "s"), "")
        has_opened = any("T" in _shape(clause) and "C" not in _shape(clause) for clause in joined)
        if re.search("C.*s$", last) and this == "sT" and has_opened:
            # Is Friday open or closed at the times in "9-18, closed Mon, Fri 12-14"?
            joined.append([_CLOSED, *(token for token in piece if token.kind not in "TI"), DOUBT])
        elif last == "Ts" and this == "s" and upcoming == "sT":
            joined.append([*piece, DOUBT])
        elif joined and _continues(joined[-1], piece, upcoming):
            joined[-1] += [_COMMA, *piece, *[DOUBT] * (last.endswith("Xs") and this == "sT")]
        else:
            joined.append(piece)
    return joined


def _continues(clause: Clause, piece: Clause, upcoming: str) -> bool:
    last, this = _shape(clause), _shape(piece)
    if "C" in last:
        is_listed = this == "s" and "A" not in kinds(piece) and not (last == "sC" and upcoming == "sT")
        return is_listed or this.startswith("X") or last + this == "CsTT"
    last, this = last.removeprefix("O"), this.removeprefix("O")
    if last in {"s", "sO", "sXs", "Xs"}:
        # "Open Tu-Su, Mon closed" are two clauses, and "Mon, Tue closed" one.
        return "C" not in this or (this == "sC" and not re.search("[AO]", kinds(clause)) and _is_list(clause))
    if this == "s" and "?" not in kinds(piece):
        return last.endswith("s") or (last == "T" and upcoming not in {"sT", "sC"})
    if this == "T" or (last, this) == ("T", "Ts"):
        ends = [token.value[1] for token in clause if token.kind == "T"]
        starts = [token.value[0] for token in piece if token.kind == "T"]
        return bool(ends and starts) and (this == "T" or ends[-1] <= starts[0])
    return False


def _is_list(clause: Clause) -> bool:
    return all(len(token.value) <= 2 for token in clause if token.kind == "D")


def _without_exception(piece: Clause) -> list[Clause]:
    """Returns a clause with an exception to opening made a closure, and one to a closure left out."""
    shape = kinds(piece)
    if not (found := re.search("X[DMSHp,&?!]*", shape)):
        return [piece]
    start, end = found.span()
    before, excepted, after = piece[:start], piece[start + 1 : end], piece[end:]
    if "C" in kinds(before):
        return [before]
    closure = [_CLOSED, *excepted] if re.search("[DMSHp]", found[0]) else [Token("!")]
    if "T" in kinds(before) and re.match("[TI]", kinds(after)):
        # The times in "9-17 except Friday 12-14" could be open ones or closed.
        return [before, [*closure, DOUBT] if excepted else [_CLOSED, *after]]
    if len(found[0]) == 1 and re.match("[TI]", kinds(after)):
        return [before, [_CLOSED, *after]]
    rest, *closures = _without_exception(before + after)
    return [rest, *closures, closure]


def _openings(clause: Clause) -> list[Clause]:
    """Returns the clauses in a run with no commas: "Mo-Fr 9-17 Sa 9-14" or "9-17 Mo-Fr 9-14 Sa"."""
    shape = re.sub("[OL]", "", _shape(clause))
    if len(re.findall("T+", shape)) < 2 or "s" not in shape.strip("s"):
        return [clause]
    if shape.startswith("T") and shape.endswith("s"):
        return split(clause, "[^DAMSH]+[^TIp]*")
    clauses = split(clause, "[^TIp]*[^DAMSH]+|.+")
    return [*clauses, [DOUBT]] if shape.startswith("T") or shape.endswith("s") else clauses
