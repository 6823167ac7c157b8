// Gradio's drawings come on a stream that the server closes whenever no event is under way. An event that is
// sent while that word is on its way counts on the old stream, and its drawings wait until another event.

/** Calls `sendEvent` when a stream closes on which an event may have been counting. */
export function reopenStream(sendEvent) {
  const plainFetch = window.fetch;
  let isCountedOn = false;
  window.fetch = async (request, options) => {
    const url = String(request.url ?? request);
    if (url.includes("/queue/data")) {
      isCountedOn = false;
      request.signal.addEventListener("abort", () => isCountedOn && sendEvent());
    }
    const response = await plainFetch(request, options);
    if (url.includes("/queue/join")) isCountedOn = true;
    return response;
  };
}
