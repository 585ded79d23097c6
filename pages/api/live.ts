// Live updates. The server says only that something has changed, and each part of a page then loads its data again.
import { useEffect, useState } from "react";
import { type Address, get, loadState, RequestError, sleep } from "./client";
import { contestStore } from "./session";
import { Store } from "./store";

/** "own" is anything that concerns this account, and "board" is the scoreboard. */
export type Topic = "own" | "board";

const updates: Record<Topic, Store<null>> = { own: new Store(null), board: new Store(null) };

/** Thousands of pages may be open, so they spread their requests over this many milliseconds. */
const spread = (): number => Math.min(2 * (contestStore.get()?.team_count ?? 0), 10_000);

const pauses: Record<Topic, () => number> = { own: () => 100, board: () => Math.max(1000, spread() / 2) };
const maxBackOff = 5000;

export const connectionStore = new Store(true);

export const refresh = (topic: Topic): void => updates[topic].set(null);

/** Runs `action` when it is called, but one run at a time. The pause between runs is longer after a slow run. */
function throttled(action: () => Promise<void>, pause: () => number): () => Promise<void> {
  let isBusy = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isBusy) return;
    isBusy = true;
    while (isWanted) {
      isWanted = false;
      const began = performance.now();
      await action();
      await sleep(Math.max(pause(), Math.min(4 * (performance.now() - began), maxBackOff)));
    }
    isBusy = false;
  };
}

/** It has neither key until the first response has come. */
export interface Loaded<T> {
  data?: T;
  error?: RequestError;
}

/**
 * Loads the address, and loads it again on each update of the topic. If `source` is a revision instead, it loads only
 * when that changes, or after a failure. The last data stays while the server cannot be reached.
 */
export function useLive<T>(path: Address<T> | null, source: Topic | { revision: number } = "own"): Loaded<T> {
  return useLoader<T>(path, source, loadUnlessSame);
}

/** Returns `shown` itself if nothing has changed, so that nothing is drawn again. */
export type Loader<T> = (path: string, shown: T | undefined) => Promise<T>;

async function loadUnlessSame<T>(path: string, shown: T | undefined): Promise<T> {
  const data = await get<T>(path);
  return shown !== undefined && JSON.stringify(data) === JSON.stringify(shown) ? shown : data;
}

/** Like useLive(), with another way to load. `load` must be the same function in each call. */
export function useLoader<T>(path: string | null, source: Topic | { revision: number }, load: Loader<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const topic = typeof source === "string" ? source : "own";
  const revision = typeof source === "string" ? null : source.revision;
  useEffect(() => {
    if (path === null) return undefined;
    let isActive = true;
    let shown: T | undefined;
    const update = throttled(async () => {
      if (!isActive || (revision !== null && shown !== undefined)) return;
      try {
        const data = await load(path, shown);
        if (isActive && data !== shown) setLoaded({ data });
        shown = data;
      } catch (error) {
        shown = undefined;
        if (!isActive || !(error instanceof RequestError)) return;
        const failure = error;
        const isTemporary = failure.status === 0 || failure.status >= 500;
        setLoaded((earlier) => (isTemporary && earlier.data !== undefined ? earlier : { error: failure }));
      }
    }, pauses[topic]);
    void update();
    const unsubscribe = updates[topic].subscribe(update);
    return () => {
      isActive = false;
      unsubscribe();
    };
  }, [path, topic, revision, load]);
  return loaded;
}

// A banner shows a lost connection, and reconnecting loads the state again.
const reloadState = (): Promise<void> => loadState().catch(() => undefined);

function refreshAll(): void {
  refresh("own");
  refresh("board");
}

const onOwnUpdate = throttled(
  () => reloadState().then(refreshAll),
  () => 150,
);

/** Every page gets a notice at the same time. The state has what is urgent, such as the start. */
async function onNotice(): Promise<void> {
  await reloadState();
  setTimeout(refreshAll, Math.random() * spread());
}

interface UpdateCounts {
  board: number;
  notices: number;
  own: number;
}

export function listenForUpdates(): void {
  let source: EventSource | undefined;
  let last: UpdateCounts | undefined;
  // A hidden tab closes its stream, since a browser has only six connections to a server.
  const connect = (): void => {
    source?.close();
    if (document.hidden) return;
    const stream = (source = new EventSource("/site/live"));
    stream.onopen = () => {
      last = undefined;
      connectionStore.set(true);
    };
    stream.onerror = () => {
      connectionStore.set(false);
      if (stream.readyState === EventSource.CLOSED) setTimeout(connect, 2000);
    };
    stream.onmessage = (event: MessageEvent<string>) => {
      const counts = JSON.parse(event.data) as UpdateCounts;
      if (counts.own !== last?.own) void onOwnUpdate();
      else if (counts.notices !== last.notices) void onNotice();
      else if (counts.board !== last.board) refresh("board");
      last = counts;
    };
  };
  document.addEventListener("visibilitychange", connect);
  connect();
  // A large scoreboard may lag behind its updates, and a virtual one changes with the clock alone.
  setInterval(() => document.hidden || refresh("board"), 5000);
}
