// What is typed and not yet sent. It is kept in the browser for one contest and account, and all tabs show the newest.
import {isSameAccount, state} from "./api.js";
import {toast} from "./dom.js";

const syncAllDrafts = () => document.querySelectorAll("[data-draft]").forEach((node) => node.syncDraft());
for (const type of ["storage", "visibilitychange", "focus"]) addEventListener(type, syncAllDrafts);

export const draftKey = (name) => `draft ${state.created} ${state.username} ${name}`;

// `node` holds the controls. `onLoad` gets the stored draft, or null: at once, and whenever another tab has changed it.
// Returns the function that stores a draft.
export function keepDraft(name, node, onLoad) {
  const key = draftKey(name);
  let known;
  let hasWarned = false;
  node.dataset.draft = "";
  node.syncDraft = () => {
    const stored = localStorage.getItem(key);
    if (!isSameAccount() || stored === known) return;
    known = stored;
    onLoad(JSON.parse(stored));
  };
  // A browser may hold back events from a hidden tab, so look again before any edit.
  for (const type of ["focusin", "pointerdown", "keydown"]) node.addEventListener(type, node.syncDraft, {capture: true});
  node.syncDraft();
  return (draft) => {
    if (!isSameAccount()) return;
    try {
      localStorage.setItem(key, JSON.stringify(draft));
      known = localStorage.getItem(key);
    } catch (error) {
      if (!hasWarned) toast("The browser has no space to save this draft. Keep a copy before you leave the page.", "bad");
      hasWarned = true;
    }
  };
}
