// Numbers and times as text.

export const formatScore = (score: number): string => String(Math.round(score * 100) / 100);

export const formatSeconds = (milliseconds: number): string => `${milliseconds / 1000} s`;

export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(Math.abs(milliseconds) / 1000);
  const twoDigits = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  return `${milliseconds < 0 ? "−" : ""}${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

const timeFormat = new Intl.DateTimeFormat([], {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  second: "2-digit",
  timeZoneName: "short",
});

/** In the reader's own time zone, with the zone's name. */
export const formatTime = (time: number | string): string => timeFormat.format(new Date(time));

const momentFormat = new Intl.DateTimeFormat([], {
  weekday: "short",
  month: "short",
  day: "numeric",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
});

/** The same without the seconds, for the times of a course. */
export const formatMoment = (time: number): string => momentFormat.format(time);

const shortMomentFormat = new Intl.DateTimeFormat([], {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
});

export const formatShortMoment = (time: number): string => shortMomentFormat.format(time);

export const pluralize = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const naturalOrder = new Intl.Collator([], { numeric: true }).compare;

export const matchesSearch = (search: string, ...texts: (string | undefined)[]): boolean =>
  texts.some((text) => text?.toLowerCase().includes(search.trim().toLowerCase()));
