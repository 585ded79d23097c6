import { type ReactNode, useState } from "react";
import { address, get } from "../api/client";
import { useLoader } from "../api/live";
import type { ContestState, GetResponses, Scoreboard } from "../api/responses";
import { contestOrCourse, useContest } from "../api/session";
import { pathTo } from "../app/router";
import { isInVirtualContest, mayStartVirtualContest, startTime, useNow } from "../app/schedule";
import { Unavailable } from "../app/Unavailable";
import { Button } from "../components/forms";
import { Heading } from "../components/layout";
import { withChanges } from "./rows";
import { ScoreboardView } from "./ScoreboardView";

function scoreboardNote(state: ContestState, board: Scoreboard, isForJury: boolean): string | undefined {
  if (isForJury) return "This is the jury's scoreboard, with the hidden verdicts. Do not show it to the teams.";
  if (board.frozen) return "The scoreboard is frozen: later submissions show as pending.";
  if (state.team?.own_start && state.frozen) {
    return "The real contest's scoreboard is still frozen, so its last submissions show as pending until the jury unfreezes it.";
  }
  const isWaitingForFinal = state.virtual && state.start === null && !state.finalized && !state.team?.own_start;
  return isWaitingForFinal
    ? "Each team has its own clock, so the results appear when the jury finalizes them."
    : undefined;
}

async function loadScoreboard(path: string, shown: Scoreboard | undefined): Promise<Scoreboard> {
  const since = shown?.tag === undefined ? "" : `${path.includes("?") ? "&" : "?"}since=${shown.tag}`;
  const response = await get<GetResponses["/site/board"]>(path + since);
  if (!("changes" in response)) return response;
  if (shown === undefined) throw new Error("The server sent changes to a scoreboard that the page does not have.");
  return withChanges(shown, response);
}

function LiveScoreboard({ isForJury, children }: { isForJury: boolean; children: ReactNode }): JSX.Element | null {
  const state = useContest();
  const now = useNow(20_000);
  const { data: board, error } = useLoader(
    address("/site/board", "", isForJury ? { jury: "1" } : {}),
    "board",
    loadScoreboard,
  );
  if (board === undefined) return <Unavailable error={error} />;
  const mayResolve = state.ended && state.freezes_at !== null && (!state.frozen || state.role === "jury");
  return (
    <ScoreboardView
      title={state.team?.own_start ? "Your virtual scoreboard" : contestOrCourse("Scoreboard", "Leaderboard")}
      board={board}
      elapsed={Math.ceil(Math.min(now - (startTime(state) ?? 0), state.duration) / 60_000)}
      isCourse={state.course !== undefined}
      note={scoreboardNote(state, board, isForJury)}
      ownTeam={state.team?.id}
      problemLink={(id) => pathTo("problem", id)}
    >
      {children}
      {mayResolve && !isInVirtualContest(state, now) && (
        <a className="button" href={pathTo("resolver")}>
          Resolver
        </a>
      )}
    </ScoreboardView>
  );
}

export function ScoreboardPage(): JSX.Element {
  const state = useContest();
  const [wantsJuryView, setWantsJuryView] = useState(false);
  const [acceptsSpoilers, setAcceptsSpoilers] = useState(false);
  if (mayStartVirtualContest(state) && state.start !== null && !acceptsSpoilers) {
    return (
      <>
        <Heading title="Scoreboard" />
        <div className="card waiting">
          <p>The scoreboard shows the real results, and you have not taken this contest yet.</p>
          <Button action={() => setAcceptsSpoilers(true)}>Show the results</Button>
        </div>
      </>
    );
  }
  const hasJuryView = state.role === "jury" && (state.frozen || (!state.started && !state.finalized));
  const isForJury = hasJuryView && wantsJuryView;
  // With its own key, the public scoreboard never shows the jury's data while it loads.
  return (
    <LiveScoreboard key={String(isForJury)} isForJury={isForJury}>
      {hasJuryView && (
        <Button action={() => setWantsJuryView(!isForJury)}>
          {isForJury ? "Public scoreboard" : "Jury scoreboard"}
        </Button>
      )}
    </LiveScoreboard>
  );
}
