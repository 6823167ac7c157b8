"""The route from which a map on the page fetches the streets of what it has in view."""

import anyio
from fastapi import FastAPI, Response

from localguide.web.maps.drawing import Window
from localguide.web.page.conversation import explained
from localguide.web.page.visits import Visits
from localguide.web.site import CityContext


def add_map_route(app: FastAPI, visits: Visits) -> None:
    # However many drag their maps, answers keep the other cores.
    one_at_a_time = anyio.CapacityLimiter(1)

    @app.post("/map/{turn}/{language}")
    async def background(turn: str, language: str, window: Window) -> Response:
        """Sends a window of an exchange's city, or nothing once the exchange has left the page."""
        if (exchange := visits.exchange(turn)) is None:
            return Response(status_code=204)
        try:
            json = await anyio.to_thread.run_sync(
                _drawn, exchange.context, window, language, limiter=one_at_a_time
            )
        except Exception as error:
            explained(error)
            return Response(status_code=503)
        return Response(json, media_type="application/json")


def _drawn(context: CityContext, window: Window, language: str) -> str:
    from localguide.web.maps.background import draw_background

    library = context.guide.live_index.library()
    return draw_background(library.map, library.places, window, language).model_dump_json(exclude_none=True)
