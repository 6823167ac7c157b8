"""Decimal arithmetic on an expression from anyone: numbers, operators and brackets, and nothing else."""

import ast
import decimal
import operator
import re
from decimal import Decimal

from simpleeval import InvalidExpression, SimpleEval

from localguide.errors import InputError

_LONGEST = 200
_ALLOWED = re.compile(r"[0-9.+\-*/%() ]+")
_NOT_ARITHMETIC = "An expression may hold only numbers, + - * / % ** and brackets, in a valid order."
_TRAPS = [decimal.Overflow, decimal.Subnormal, decimal.InvalidOperation]
# The limits on the exponent refuse 9**9**9 before any of it is worked out.
_WORKING = decimal.Context(prec=40, Emax=20, Emin=-20, traps=_TRAPS)
# Fewer digits than were worked with, so that 1 / 3 * 3 is 1.
_RESULT = decimal.Context(prec=28)


class DivisionByZeroError(InputError):
    """The one fault of a sum that a visitor gets a sentence of its own for."""


def calculate(expression: str) -> Decimal:
    """Raises `InputError`. `%` is the remainder, which takes the sign of the dividend."""
    if len(expression) > _LONGEST:
        raise InputError(f"An expression may be at most {_LONGEST} characters long.")
    written = " ".join(expression.split())
    if not _ALLOWED.fullmatch(written):
        raise InputError(_NOT_ARITHMETIC)
    evaluator = SimpleEval(operators=_OPERATORS, functions={}, names={})
    evaluator.nodes = {kind: evaluator.nodes[kind] for kind in (ast.Expr, ast.BinOp, ast.UnaryOp)}
    # From the digits as written, since Python's parser has made floats of them.
    evaluator.nodes[ast.Constant] = lambda node: +Decimal(written[node.col_offset : node.end_col_offset])
    try:
        with decimal.localcontext(_WORKING):
            result = evaluator.eval(written)
    except (SyntaxError, InvalidExpression) as error:
        raise InputError(_NOT_ARITHMETIC) from error
    except decimal.DecimalException as error:
        raise InputError("The expression's value is too large, too small or not defined.") from error
    return Decimal(f"{_RESULT.normalize(result):f}") if result else Decimal(0)


def _divisor(value: Decimal) -> Decimal:
    if not value:
        raise DivisionByZeroError("The expression divides by zero.")
    return value


_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda left, right: left / _divisor(right),
    ast.Mod: lambda left, right: left % _divisor(right),
    ast.Pow: lambda left, right: (_divisor(left) if right < 0 else left) ** right,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
