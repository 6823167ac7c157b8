"""Sending the page's events with no browser."""


def bookmark_of(digit):
    return {"key": digit * 32}


def on_the_page(http, tab, question):
    """Asks in German, and returns the stream of drawings. `tab` is a hexadecimal digit."""
    [ask] = [it["id"] for it in http.get("/config").json()["dependencies"] if it["api_name"] == "ask"]
    action = {"question": question, "language": "de", "visit": bookmark_of(tab)}
    event = {"data": [], "fn_index": ask, "session_hash": tab, "event_data": action}
    http.post("/gradio_api/queue/join", json=event).raise_for_status()
    return http.stream("GET", "/gradio_api/queue/data", params={"session_hash": tab})
