// All rows of a scoreboard have the same height, so a row's place follows from its index.
import { type RefObject, useLayoutEffect, useState } from "react";

export interface RowGeometry {
  rowHeight: number;
  /** How many whole rows fit under the heading. */
  rowsInView: number;
}

export function measureRows(frame: HTMLElement): RowGeometry {
  const rowHeight = frame.querySelector("tr[data-team]")?.getBoundingClientRect().height || 50;
  const headingHeight = frame.querySelector("thead")?.offsetHeight ?? 0;
  return { rowHeight, rowsInView: Math.max(1, Math.floor((frame.clientHeight - headingHeight) / rowHeight)) };
}

export const prefersNoMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function scrollToRow(frame: HTMLElement, index: number, isSmooth: boolean): void {
  const top = index * measureRows(frame).rowHeight;
  frame.scrollTo({ top, behavior: isSmooth && !prefersNoMotion() ? "smooth" : "auto" });
}

/** Scrolls sideways just far enough to show the problem with this index. With none, it shows the first columns. */
export function showColumnOf(frame: HTMLElement, problem: number | undefined): void {
  const heading = frame.querySelectorAll<HTMLElement>("thead th:not([class])")[problem ?? -1];
  frame.scrollLeft = heading ? heading.offsetLeft + heading.offsetWidth - frame.clientWidth : 0;
}

/** Up to this many rows are all drawn, so that the browser's own search finds them. */
const maxRowsDrawnWhole = 200;
/** The range moves in steps of this many rows. Drawing more at once would delay a frame. */
const rangeStep = 10;
/** The range reaches at least this many rows beyond the view. */
const rangeMargin = 20;

/** The rows that must be drawn, from `first` up to but not including `end`. */
export function useDrawnRange(
  frame: RefObject<HTMLElement>,
  count: number,
): { first: number; end: number; rowHeight: number } {
  const [range, setRange] = useState({ first: 0, end: 2 * rangeMargin, rowHeight: 50 });
  const isLong = count > maxRowsDrawnWhole;
  useLayoutEffect(() => {
    const element = frame.current;
    if (element === null || !isLong) return undefined;
    const update = (): void => {
      const { rowHeight, rowsInView } = measureRows(element);
      const first = Math.max(0, Math.floor(element.scrollTop / rowHeight / rangeStep) * rangeStep - rangeMargin);
      const end = first + rowsInView + rangeStep + 2 * rangeMargin;
      setRange((old) => {
        const isSame = old.first === first && old.end === end && Math.abs(old.rowHeight - rowHeight) < 0.01;
        return isSame ? old : { first, end, rowHeight };
      });
    };
    const observer = new ResizeObserver(update);
    observer.observe(element);
    element.addEventListener("scroll", update, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", update);
    };
  }, [frame, isLong]);
  if (!isLong) return { first: 0, end: count, rowHeight: 0 };
  return { first: Math.min(range.first, count - 1), end: Math.min(range.end, count), rowHeight: range.rowHeight };
}
