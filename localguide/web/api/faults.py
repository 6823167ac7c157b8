"""What a program is told when its request fails, and how the OpenAPI description states it."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from localguide.errors import BusyError, InputError, LocalGuideError
from localguide.web.admission import RETRY_SECONDS
from localguide.web.conversation import explained
from localguide.web.refusals import refusal

_MEANINGS = {
    400: "The body is not JSON in UTF-8, or the Host header is not one of the server's names.",
    401: "The server has a token, and the request lacks it.",
    403: "The request comes from another site's page.",
    404: "There is no such model.",
    411: "The body's length is not stated.",
    413: "The body is over the limit.",
    415: "The body is not sent as application/json.",
    422: "A field is missing, of the wrong kind, or past its limit.",
    429: "Every place is taken (`busy`), or this client has asked too often.",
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


class RefusedError(Exception):
    def __init__(self, status: int, message: str, code: str) -> None:
        super().__init__(message)
        self.status, self.code = status, code


def described(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`."""
    wait = {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}}
    return {
        status: {"model": Failure, "description": _MEANINGS[status]}
        | ({"headers": wait} if status == 429 else {})
        for status in statuses
    }


OF_ANY_ROUTE = (400, 401, 403, 429)
OF_A_QUESTION = (*OF_ANY_ROUTE, 411, 413, 415, 422, 500, 503)


def response_to(path: str, error: Exception) -> Response:
    match error:
        case RefusedError():
            return refusal(path, error.status, str(error), code=error.code)
        case RequestValidationError():
            message = " ".join(map(_sentence, error.errors()[:_MOST_PROBLEMS]))
            return refusal(path, 422, message, code="invalid_request")
        case HTTPException():
            code = _ROUTING_CODES.get(error.status_code, "invalid_request")
            response = refusal(path, error.status_code, f"{error.detail}. See /openapi.json.", code=code)
            response.headers.update(error.headers or {})
            return response
        case BusyError():
            return refusal(path, 429, str(error), code="busy", retry_after=RETRY_SECONDS)
        case InputError():
            return refusal(path, 422, str(error), code="invalid_request")
        case LocalGuideError():
            return refusal(path, 503, explained(error), code="unavailable")
    explained(error)
    return refusal(path, 500, "Something went wrong. The server's log names the fault.", code="internal")


async def handle(request: Request, error: Exception) -> Response:
    return response_to(request.scope["path"], error)


def _sentence(problem: Mapping[str, Any]) -> str:
    """The place and the rule, and none of the input."""
    place = ".".join(str(part)[:40] for part in problem["loc"][1:]) or "body"
    return f"{place}: {problem['msg'].removeprefix('Value error, ').rstrip('.')}."
