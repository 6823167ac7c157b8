"""Saying no: to a program in the form of OpenAI's errors, and to a browser in plain text."""

from starlette.responses import JSONResponse, PlainTextResponse, Response

FOR_PROGRAMS = ("/api/", "/v1/")
_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


def refusal(path: str, status: int, message: str, *, code: str, retry_after: int | None = None) -> Response:
    headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if not path.startswith(FOR_PROGRAMS):
        return PlainTextResponse(message, status, headers)
    kind = _TYPES.get(status, "server_error" if status >= 500 else "invalid_request_error")
    error = {"message": message, "type": kind, "param": None, "code": code}
    return JSONResponse({"error": error}, status, headers)


class RefusedError(Exception):
    """A refusal, raised where the request is not at hand."""

    def __init__(self, status: int, message: str, *, code: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self._status, self._code, self._retry_after = status, code, retry_after

    def response(self, path: str) -> Response:
        return refusal(path, self._status, str(self), code=self._code, retry_after=self._retry_after)
