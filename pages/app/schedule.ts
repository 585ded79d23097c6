// Where this account stands in the contest's time. A team in a virtual contest has a start of its own.
import { useEffect, useState } from "react";
import type { ContestState } from "../api/responses";
import { now } from "../api/session";

export const startTime = (state: ContestState): number | null => state.team?.own_start ?? state.start;

export const ownDuration = (state: ContestState): number => state.duration + (state.team?.extra_time ?? 0);

export function isOver(state: ContestState, time: number): boolean {
  const start = startTime(state);
  return start !== null && time >= start + ownDuration(state);
}

export const isInVirtualContest = (state: ContestState, time: number): boolean =>
  Boolean(state.team?.own_start) && !isOver(state, time);

export function mayStartVirtualContest(state: ContestState): boolean {
  const { virtual, team, start, ended, finalized } = state;
  const isOpen = start === null ? !finalized : ended && isOver(state, now());
  return virtual && isOpen && team !== undefined && team.own_start === null && !team.has_submitted;
}

/** The server's time. The component is drawn again after each `interval` milliseconds. */
export function useNow(interval: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), interval);
    return () => clearInterval(timer);
  }, [interval]);
  return now();
}
