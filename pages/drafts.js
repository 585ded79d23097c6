// What is typed and not yet sent. It is kept in the browser for one contest and account, and all tabs show the newest.
import {toast} from "./dom.js";
import {holdsAccount, state} from "./server.js";

const catchUpAll = () => document.querySelectorAll("[data-draft]").forEach((node) => node.catchUp());
for (const type of ["storage", "visibilitychange", "focus"]) addEventListener(type, catchUpAll);

export const draftKey = (name) => `draft ${state.created} ${state.username} ${name}`;

// `node` holds the controls. `adopt` gets the stored draft, or null: at once, and whenever another tab has changed it.
// Returns the function that stores a draft.
export function keepDraft(name, node, adopt) {
  const key = draftKey(name);
  let known;
  let hasWarned = false;
  node.dataset.draft = "";
  node.catchUp = () => {
    const stored = localStorage.getItem(key);
    if (!holdsAccount() || stored === known) return;
    known = stored;
    adopt(JSON.parse(stored));
  };
  // A browser may hold back events from a hidden tab, so look again before any edit.
  for (const type of ["focusin", "pointerdown", "keydown"]) node.addEventListener(type, node.catchUp, {capture: true});
  node.catchUp();
  return (draft) => {
    if (!holdsAccount()) return;
    try {
      localStorage.setItem(key, JSON.stringify(draft));
      known = localStorage.getItem(key);
    } catch (error) {
      if (!hasWarned) toast("The browser has no room to keep this draft. Keep a copy before you leave the page.", "bad");
      hasWarned = true;
    }
  };
}
