"""Saying no: to a program in the form of OpenAI's errors, and to a browser in plain text."""

from starlette.responses import JSONResponse, PlainTextResponse, Response

FOR_PROGRAMS = ("/api/", "/v1/")
_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


class RefusedError(Exception):
    """A request's failure, with its HTTP status and the code that programs read."""

    def __init__(self, status: int, code: str, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status, self._code = status, code
        self.headers = {} if retry_after is None else {"Retry-After": str(retry_after)}
        if status == 401:
            self.headers["WWW-Authenticate"] = "Bearer"

    def response(self, path: str) -> Response:
        if not path.startswith(FOR_PROGRAMS):
            return PlainTextResponse(str(self), self.status, self.headers)
        kind = _TYPES.get(self.status, "server_error" if self.status >= 500 else "invalid_request_error")
        error = {"message": str(self), "type": kind, "param": None, "code": self._code}
        return JSONResponse({"error": error}, self.status, self.headers)
