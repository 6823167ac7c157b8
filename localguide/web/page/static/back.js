// An open dialog has an entry in the history, so that Back closes it and does not leave the page.
const openDialogs = () => document.querySelectorAll("#page dialog[open]:not(#idle)");
let isGoingBack = false;

function align() {
  const isOpen = openDialogs().length > 0;
  if (isGoingBack || isOpen === Boolean(history.state?.dialog)) return;
  if (isOpen) return history.pushState({ dialog: true }, "");
  isGoingBack = true;
  history.back();
}

export function closeDialogsOnBack(page) {
  addEventListener("popstate", () => {
    if (!isGoingBack) for (const dialog of openDialogs()) dialog.close();
    isGoingBack = false;
    align();
  });
  new MutationObserver(align).observe(page, { subtree: true, attributeFilter: ["open"] });
  // After a reload, the entry may be that of a dialog which is gone.
  if (history.state?.dialog) history.replaceState(null, "");
}
