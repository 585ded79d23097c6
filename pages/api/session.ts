// The contest's state as this account sees it. The tabs of one browser share a session, so they must agree on who is
// signed in. That name is kept in the storage that they share.
import type { ContestState } from "./responses";
import { Store, useStore } from "./store";

export const contestStore = new Store<ContestState | null>(null);
let clockSkew = 0;
let isLeaving = false;

/** The server's time. */
export const now = (): number => Date.now() + clockSkew;

function required(state: ContestState | null): ContestState {
  if (state === null) throw new Error("The contest has not been loaded.");
  return state;
}

/** No page is drawn before the state has been loaded, so these two are safe in any page. */
export const contest = (): ContestState => required(contestStore.get());
export const useContest = (): ContestState => required(useStore(contestStore));

/** A course has students and a teacher where a contest has teams and a jury. An exported site has no state. */
export const contestOrCourse = (inContest: string, inCourse: string): string =>
  contestStore.get()?.course ? inCourse : inContest;

function reloadTab(address?: string): void {
  if (isLeaving) return;
  isLeaving = true;
  document.body.replaceChildren();
  if (address === undefined) location.reload();
  else location.assign(address);
}

/** Clears this tab, and loads `address`, or else the same page again. */
export function changeAccount(username: string, address?: string): void {
  localStorage.setItem("account", username);
  reloadTab(address);
}

/** Returns false, and reloads this tab, if another tab has signed in or out. */
export function isSameAccount(): boolean {
  const state = contestStore.get();
  const current = localStorage.getItem("account");
  if (state !== null && current !== null && current !== state.username) reloadTab();
  return !isLeaving;
}

export function acceptState(loaded: ContestState): void {
  const earlier = contestStore.get();
  if (earlier !== null && (loaded.username !== earlier.username || loaded.created !== earlier.created)) {
    changeAccount(loaded.username);
    throw new Error("The account has changed.");
  }
  if (earlier === null) localStorage.setItem("account", loaded.username);
  // Replies may overtake each other.
  if (earlier !== null && loaded.now < earlier.now && earlier.now - loaded.now < 2000) return;
  clockSkew = loaded.now - Date.now();
  contestStore.set(loaded);
}

export function followOtherTabs(): void {
  for (const type of ["storage", "visibilitychange", "focus"]) addEventListener(type, isSameAccount);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
