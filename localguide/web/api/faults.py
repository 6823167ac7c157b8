"""What a program is told when its request fails, and how the OpenAPI description states it."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from localguide.errors import BusyError, InputError, LocalGuideError, NotFoundError
from localguide.web.page.conversation import explained
from localguide.web.security.limits import RETRY_SECONDS
from localguide.web.security.refusals import RefusedError

_MEANINGS: dict[int | str, str] = {
    400: "The body is not JSON in UTF-8. Under /v1/, also what is 422 elsewhere.",
    401: "The server has a token, and the request lacks it.",
    403: "The request comes from another site's page.",
    404: "There is no such model or plan.",
    408: "The body did not arrive in time.",
    413: "The body is over 256 kB.",
    415: "The body is not sent as application/json.",
    422: "A field is missing, of the wrong kind, or past its limit.",
    429: "Every place is taken (`busy`), or this client has asked too often.",
    "4XX": "Any other refusal.",
    500: "A fault in the program.",
    503: "The guide cannot answer until its operator mends something.",
}
_ROUTING_CODES = {404: "not_found", 405: "method_not_allowed"}
_MOST_PROBLEMS = 3


class Problem(BaseModel):
    message: str
    type: str
    param: str | None
    code: str


class Failure(BaseModel):
    error: Problem


def described(*statuses: int | str) -> dict[int | str, dict[str, Any]]:
    """Returns a route's `responses` for these statuses."""
    wait = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
    return {
        status: {"model": Failure, "description": _MEANINGS[status]}
        | ({"headers": wait} if status == 429 else {})
        for status in statuses
    }


OF_ANY_ROUTE = (401, 403, 429, "4XX")
OF_A_BODY = (400, 408, 413, 415, 500, 503)


def refusal_for(path: str, error: Exception) -> RefusedError:
    """Returns what a program is told of an error."""
    invalid = 400 if path.startswith("/v1/") else 422  # As OpenAI's server has it.
    match error:
        case RefusedError():
            return error
        case RequestValidationError():
            message = " ".join(map(_sentence, error.errors()[:_MOST_PROBLEMS]))
            return RefusedError(invalid, "invalid_request", message)
        case HTTPException():
            code = _ROUTING_CODES.get(error.status_code, "invalid_request")
            refused = RefusedError(error.status_code, code, f"{error.detail}. See /openapi.json.")
            refused.headers.update(error.headers or {})
            return refused
        case BusyError():
            return RefusedError(429, "busy", str(error), retry_after=RETRY_SECONDS)
        case NotFoundError():
            return RefusedError(404, "not_found", str(error))
        case InputError():
            return RefusedError(invalid, "invalid_request", str(error))
        case LocalGuideError():
            return RefusedError(503, "unavailable", explained(error))
    explained(error)
    return RefusedError(500, "internal", "Something went wrong. The server's log names the fault.")


async def handle(request: Request, error: Exception) -> Response:
    return refusal_for(request.scope["path"], error).response(request.scope["path"])


def _sentence(problem: Mapping[str, Any]) -> str:
    """Words a validation problem: the field and the rule, and none of the input."""
    # Pydantic also names the member of a union that it tried, as in "list[Part]".
    path = (str(part)[:40] for part in problem["loc"][1:])
    place = ".".join(part for part in path if "[" not in part) or "body"
    return f"{place}: {problem['msg'].removeprefix('Value error, ').rstrip('.')}."
