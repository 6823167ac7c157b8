"""The token: a program sends it with each request, and a browser trades it for a cookie."""

import hmac
from pathlib import Path
from urllib.parse import parse_qs

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from localguide.web.security.limits import RateLimit, client_of, read_body
from localguide.web.security.refusals import RefusedError

_GUESSES_A_MINUTE = 30
_MOST_FORM_BYTES = 4000
_FORM = Path(__file__).with_name("token_form.html")


class TokenAuth:
    def __init__(self, token: str) -> None:
        self._token = token
        # The same after a restart, so that a kiosk's screen carries on; another token voids it.
        self._cookie = hmac.new(token.encode(), b"localguide page 1", "sha256").hexdigest()
        self._guesses = RateLimit(_GUESSES_A_MINUTE)
        self._form = _FORM.read_text("utf-8")

    async def intercept(self, request: Request) -> Response | None:
        """Returns the response to send instead of what was asked for, or None to let the request in."""
        if (typed := await _typed_token(request)) is not None:
            return self._welcome(request) if _same(typed, self._token) else self._refusal(request, typed)
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        sent = bearer.strip() if scheme.lower() == "bearer" else ""
        if _same(sent, self._token) or _same(request.cookies.get(_cookie_name(request), ""), self._cookie):
            return None
        return self._refusal(request, sent)

    def _welcome(self, request: Request) -> Response:
        response = RedirectResponse("./", 303)
        secure = request.headers.get("x-forwarded-proto") == "https"
        response.set_cookie(_cookie_name(request), self._cookie, httponly=True, samesite="lax", secure=secure)
        return response

    def _refusal(self, request: Request, guess: str) -> Response:
        wait = self._guesses.take(client_of(request.scope)) if guess else 0
        fault = f"Too many wrong tokens. Try again in {wait} s." if wait else "That is not the token."
        if wait:
            refused = RefusedError(429, "rate_limit_exceeded", fault, retry_after=wait)
        else:
            advice = "Send this server's token in the header Authorization: Bearer TOKEN."
            refused = RefusedError(401, "invalid_api_key", f"{fault} {advice}" if guess else advice)
        if request.scope["path"] != "/":
            return refused.response(request.scope["path"])
        form = self._form.replace("<!--fault-->", fault if guess else "")
        return HTMLResponse(form, refused.status, refused.headers)


async def _typed_token(request: Request) -> str | None:
    if request.scope["path"] != "/":
        return None
    if request.method == "POST":
        form = parse_qs((await read_body(request, _MOST_FORM_BYTES)).decode(errors="replace"))
        return form.get("token", [""])[0].strip()
    # A token has no spaces, so one in an address was a plus sign.
    return request.query_params["token"].replace(" ", "+") if "token" in request.query_params else None


def _cookie_name(request: Request) -> str:
    """Returns a name for this port. Browsers share cookies among ports, and each may serve a city."""
    return f"localguide-{(request.scope.get('server') or ('', 0))[1]}"


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
