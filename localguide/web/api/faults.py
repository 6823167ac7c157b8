"""What a program is told when its request fails, and how the OpenAPI description states it."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from localguide.errors import BusyError, InputError, LocalGuideError, NotFoundError
from localguide.web.page.conversation import explained
from localguide.web.security.admission import RETRY_SECONDS
from localguide.web.security.refusals import RefusedError, refusal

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
    """For a route's `responses`."""
    wait = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
    return {
        status: {"model": Failure, "description": _MEANINGS[status]}
        | ({"headers": wait} if status == 429 else {})
        for status in statuses
    }


OF_ANY_ROUTE = (401, 403, 429, "4XX")
OF_A_BODY = (400, 408, 413, 415, 500, 503)


def response_to(path: str, error: Exception) -> Response:
    invalid = 400 if path.startswith("/v1/") else 422  # As OpenAI's server has it.
    match error:
        case RefusedError():
            return error.response(path)
        case RequestValidationError():
            message = " ".join(map(_sentence, error.errors()[:_MOST_PROBLEMS]))
            return refusal(path, invalid, message, code="invalid_request")
        case HTTPException():
            code = _ROUTING_CODES.get(error.status_code, "invalid_request")
            response = refusal(path, error.status_code, f"{error.detail}. See /openapi.json.", code=code)
            response.headers.update(error.headers or {})
            return response
        case BusyError():
            return refusal(path, 429, str(error), code="busy", retry_after=RETRY_SECONDS)
        case NotFoundError():
            return refusal(path, 404, str(error), code="not_found")
        case InputError():
            return refusal(path, invalid, str(error), code="invalid_request")
        case LocalGuideError():
            return refusal(path, 503, explained(error), code="unavailable")
    explained(error)
    return refusal(path, 500, "Something went wrong. The server's log names the fault.", code="internal")


async def handle(request: Request, error: Exception) -> Response:
    return response_to(request.scope["path"], error)


def _sentence(problem: Mapping[str, Any]) -> str:
    """The place and the rule, and none of the input."""
    # Pydantic also names the member of a union that it tried, as in "list[Part]".
    path = (str(part)[:40] for part in problem["loc"][1:])
    place = ".".join(part for part in path if "[" not in part) or "body"
    return f"{place}: {problem['msg'].removeprefix('Value error, ').rstrip('.')}."
