// Which frame the resolver shows, and at what speed. The tab remembers both, so a reload resumes.
import { useEffect, useState } from "react";
import { type Frame, isAnnouncement } from "./resolverFrames";
import { defaultMoveMilliseconds } from "./ScoreboardTable";

export const speeds = [0.5, 1, 2, 4, 8];

const pendingMilliseconds = 800;
const verdictMilliseconds = 1200;

const storageKey = "resolver";

interface StoredPosition {
  /** If this differs, a verdict has changed, and the resolver starts again. */
  signature: string;
  index: number;
  speed?: number;
}

function storedPosition(signature: string): StoredPosition | null {
  const stored = JSON.parse(sessionStorage.getItem(storageKey) ?? "null") as StoredPosition | null;
  return stored?.signature === signature ? stored : null;
}

/** How long a frame is shown at speed 1, if the resolver does not wait there. */
function millisecondsOf(kind: Frame["kind"]): number {
  if (kind === "move") return defaultMoveMilliseconds;
  return kind === "verdict" ? verdictMilliseconds : pendingMilliseconds;
}

export interface Position {
  index: number;
  /** Whether it goes on by itself, up to the next announcement. */
  isPlaying: boolean;
  speed: number;
  next: () => void;
  back: () => void;
  restart: () => void;
  /** Shows the next announcement at once. */
  skip: () => void;
  /** Goes to the first stop at which only this many rows are still open. */
  goToRank: (rank: number) => void;
  togglePlaying: () => void;
  setSpeed: (speed: number) => void;
}

/** The component must get a new key when the signature changes. */
export function usePosition(frames: Frame[], signature: string): Position {
  const lastIndex = frames.length - 1;
  const [index, setIndex] = useState(() => Math.min(storedPosition(signature)?.index ?? 0, lastIndex));
  const [speed, setSpeed] = useState(() => storedPosition(signature)?.speed ?? 1);
  const [isPlaying, setPlaying] = useState(false);
  useEffect(
    () => sessionStorage.setItem(storageKey, JSON.stringify({ signature, index, speed })),
    [signature, index, speed],
  );

  const { kind, waits } = frames[index] ?? { kind: "end", waits: true };
  useEffect(() => {
    const isPassed = isPlaying && (kind === "start" || kind === "pending");
    if (waits && !isPassed) {
      setPlaying(false);
      return undefined;
    }
    const timer = setTimeout(() => setIndex(index + 1), millisecondsOf(kind) / speed);
    return () => clearTimeout(timer);
  }, [index, kind, waits, isPlaying, speed]);

  const stepForward = (): void => setIndex((current) => Math.min(current + 1, lastIndex));
  const stopAt = (place: number): void => {
    setPlaying(false);
    setIndex(place);
  };
  const stopAtFirst = (isWanted: (frame: Frame, place: number) => boolean): void => {
    const found = frames.findIndex(isWanted);
    stopAt(found === -1 ? lastIndex : found);
  };
  const back = (): void => {
    let earlier = Math.max(index - 1, 0);
    while (frames[earlier]?.waits === false) --earlier;
    stopAt(earlier);
  };
  return {
    index,
    isPlaying,
    speed,
    next: stepForward,
    back,
    restart: () => stopAt(0),
    skip: () => stopAtFirst((frame, place) => place > index && isAnnouncement(frame)),
    goToRank: (rank) => stopAtFirst((frame) => frame.waits && frame.place < rank),
    togglePlaying: () => {
      if (!isPlaying && waits) stepForward();
      setPlaying(!isPlaying);
    },
    setSpeed,
  };
}
