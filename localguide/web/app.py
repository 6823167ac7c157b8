"""The web application: the page, its files and uploads, the routes for programs, and no more of Gradio's."""

import mimetypes
from dataclasses import replace

from fastapi import FastAPI, Response
from starlette.staticfiles import StaticFiles

from localguide.web.api.app import ApiDispatcher, build_api
from localguide.web.page.blocks import mount_page
from localguide.web.page.events import Page
from localguide.web.page.files import add_download_route, add_upload_routes
from localguide.web.page.html_injection import STATIC, HtmlInjection, stylesheet
from localguide.web.page.map_route import add_map_route
from localguide.web.page.visits import Visits, add_visit_route
from localguide.web.security.access import Access
from localguide.web.security.guard import Guard
from localguide.web.security.limits import KIOSK_VISITORS, VISITORS, Admission
from localguide.web.site import Site

_DEFAULT_ACCESS = Access()


def build_app(site: Site, *, kiosk: bool, access: Access = _DEFAULT_ACCESS) -> FastAPI:
    """Returns the application. The site's guide must be prepared already, so that it answers at once."""
    slots = site.first.guide.settings.visitors or (KIOSK_VISITORS if kiosk else VISITORS)
    site = replace(site, tools=None if kiosk else site.tools, admission=Admission(slots))
    app, visits = FastAPI(openapi_url=None), Visits(site.first, kiosk=kiosk)
    page = Page(site, visits, kiosk=kiosk)
    app.state.visits = visits

    @app.get("/page/style.css")
    def style() -> Response:
        return Response(stylesheet(), media_type="text/css")

    mimetypes.add_type("text/javascript", ".js")  # Some Windows registries say text/plain.
    app.mount("/page", StaticFiles(directory=STATIC))
    add_map_route(app, visits)
    add_visit_route(app, visits)
    add_download_route(app, site, visits, kiosk=kiosk)
    uploads = add_upload_routes(app, site, page.guides)
    app.add_middleware(HtmlInjection, context=site.first)
    app.add_middleware(ApiDispatcher, api=build_api(site, access))
    app.add_middleware(Guard, uploads=uploads, this_machine_only=site.tools is not None, access=access)
    mount_page(app, site, visits, page)
    return app
