// The bar at the top, with the clock, and the banners under it.
import { post } from "../api/client";
import { connectionStore } from "../api/live";
import type { ContestState } from "../api/responses";
import { changeAccount, contestOrCourse, useContest } from "../api/session";
import { useStore } from "../api/store";
import { useUnreadCount } from "../clarifications/unread";
import { formatDuration, formatTime } from "../components/format";
import { Button } from "../components/forms";
import { ThemeButton } from "../components/theme";
import { type PageName, pathTo } from "./router";
import { ownDuration, startTime, useNow } from "./schedule";

function describeClock(state: ContestState, passed: number | null): [label: string, time?: number] {
  if (passed === null && state.finalized) return ["Final"];
  if (passed === null) return [state.virtual && !state.team ? "Each team has its own clock" : "Not started"];
  if (passed < 0) return ["Starts in", 999 - passed];
  if (passed < ownDuration(state)) return ["Time left", ownDuration(state) - passed + 999];
  return [state.finalized && !state.frozen ? "Final" : "Ended"];
}

function Clock(): JSX.Element {
  const state = useContest();
  const now = useNow(500);
  const start = startTime(state);
  const passed = start === null ? null : now - start;
  const [label, time] = describeClock(state, passed);
  const share = Math.min(Math.max((passed ?? 0) / ownDuration(state), 0), 1);
  const period = start === null ? "" : `${formatTime(start)} to ${formatTime(start + ownDuration(state))}`;
  return (
    <>
      <span className="clock" role="timer" title={period}>
        <small>{label}</small>
        {time !== undefined && <b>{formatDuration(time)}</b>}
      </span>
      <div className="elapsed" style={{ transform: `scaleX(${share})` }} />
    </>
  );
}

interface NavigationLink {
  text: string;
  /** The link leads to the first of these, and is marked on all of them. */
  pages: [PageName, ...PageName[]];
  isShown: boolean;
  count?: number;
}

function Navigation({ page }: { page: PageName }): JSX.Element {
  const { role, errors = 0, sign_ups: signUps = 0, printing, course } = useContest();
  const isJury = role === "jury";
  const isInside = !course || role !== "visitor";
  const links: NavigationLink[] = [
    { text: "Marks", pages: ["marks", "student", "returnMarks"], isShown: isJury && Boolean(course) },
    { text: contestOrCourse("Jury", "Manage"), pages: ["jury", "juryTab"], isShown: isJury, count: errors + signUps },
    { text: "Problems", pages: ["problems", "problem"], isShown: isInside },
    { text: "Submissions", pages: ["submissions", "submission"], isShown: isJury || role === "team" },
    {
      text: contestOrCourse("Scoreboard", "Leaderboard"),
      pages: ["scoreboard", "resolver"],
      isShown: isInside && (course?.leaderboard ?? true),
    },
    {
      text: contestOrCourse("Clarifications", "Messages"),
      pages: ["clarifications"],
      isShown: isInside,
      count: useUnreadCount(),
    },
    { text: "Balloons", pages: ["balloons"], isShown: !course && (isJury || role === "staff") },
    { text: "Printing", pages: ["printing", "printout"], isShown: printing && role !== "visitor" },
  ];
  return (
    <nav aria-label="Pages">
      {links
        .filter(({ isShown }) => isShown)
        .map(({ text, pages, count = 0 }) => (
          <a key={text} href={pathTo(pages[0])} aria-current={pages.includes(page) ? "page" : undefined}>
            {text}
            {count > 0 && <span className="count">{count}</span>}
          </a>
        ))}
    </nav>
  );
}

async function signOut(): Promise<void> {
  await post("/site/sign-out");
  changeAccount("", pathTo("signIn"));
}

export function Header({ page }: { page: PageName }): JSX.Element {
  const state = useContest();
  const banners = Object.values(state.alerts ?? {});
  if (state.team?.disqualified)
    banners.unshift(contestOrCourse("This team has been disqualified.", "Your teacher has disqualified you."));
  if (!useStore(connectionStore))
    banners.unshift("The server cannot be reached. This page will update when it is back.");
  return (
    <>
      <header>
        <a className="brand" href={pathTo("problems")}>
          <img src="/assets/icon.svg" alt="" />
          <span>{state.name}</span>
        </a>
        <Navigation page={page} />
        {state.course ? <span className="clock" /> : <Clock />}
        <div className="account">
          {state.role === "visitor" ? (
            <a className="button" href={pathTo("signIn")}>
              Sign in
            </a>
          ) : (
            <>
              <span className="who">{state.team?.name ?? state.username}</span>
              {state.course && (
                <a className="button quiet" href={pathTo("password")}>
                  Password
                </a>
              )}
              <Button className="quiet" action={signOut}>
                Sign out
              </Button>
            </>
          )}
          <ThemeButton />
        </div>
      </header>
      {banners.map((text) => (
        <p key={text} className="banner" role="alert">
          {text}
        </p>
      ))}
    </>
  );
}
