"""`GET /healthz`. It takes no slot and no shared thread, so it answers however busy the guide is."""

import time
from typing import Literal

import anyio
from fastapi import APIRouter, Response
from pydantic import BaseModel

from localguide.web.site import CityContext


class Health(BaseModel):
    """`degraded`: it can only quote, though its profile has a chat model. `down`: it cannot answer."""

    status: Literal["ok", "degraded", "down"]
    profile: str
    chat_model: Literal["ready", "unreachable", "missing", "stalled", "none"]
    passages: int


def _examined(context: CityContext) -> Health:
    found = context.guide.health()
    return Health(
        status=found.status, profile=context.profile, chat_model=found.chat_model, passages=found.passages
    )


def routes(context: CityContext) -> APIRouter:
    router, one_at_a_time = APIRouter(), anyio.Lock()
    latest: Health | None = None
    examined_at = 0.0

    @router.get("/healthz", responses={503: {"model": Health, "description": "It cannot answer."}})
    async def health(response: Response) -> Health:
        nonlocal latest, examined_at
        asked_at = time.perf_counter()
        # A look at a hung model server is slow, and every open page asks. Those who waited share the result.
        async with one_at_a_time:
            if latest is None or examined_at <= asked_at:
                latest = await anyio.to_thread.run_sync(_examined, context, limiter=anyio.CapacityLimiter(1))
                examined_at = time.perf_counter()
            response.status_code = 503 if latest.status == "down" else 200
            return latest

    return router
