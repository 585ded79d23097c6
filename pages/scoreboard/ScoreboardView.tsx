import { type ReactNode, useMemo, useRef, useState } from "react";
import type { Scoreboard } from "../api/responses";
import { matchesSearch } from "../components/format";
import { Button, SearchBox, Select } from "../components/forms";
import { Heading } from "../components/layout";
import { LeadersChart } from "./LeadersChart";
import { ProblemStatistics } from "./ProblemStatistics";
import { enterFullScreen, usePaging, useProjector } from "./projector";
import { scrollToRow } from "./rowGeometry";
import { onlyGroup } from "./rows";
import { ScoreboardTable } from "./ScoreboardTable";

const defaultPageSeconds = 10;

interface ScoreboardViewProps {
  title: string;
  board: Scoreboard;
  /** The minutes of the contest that have passed. */
  elapsed: number;
  isCourse?: boolean;
  note?: string;
  ownTeam?: string;
  problemLink: (id: string) => string | undefined;
  /** More buttons. */
  children?: ReactNode;
}

/** `?projector=SECONDS` in the address starts projector mode, for a screen that has no mouse. */
function pageSecondsInAddress(): number {
  const text = new URLSearchParams(location.search).get("projector");
  return text === null ? 0 : Math.max(Number(text) || defaultPageSeconds, 1);
}

/** The chosen group is kept in the address as `?group=NAME`, so a link or a projector can show one group. */
function useGroup(groups: string[]): [group: string, choose: (group: string) => void, unknown: string] {
  const [wanted, setWanted] = useState(() => new URLSearchParams(location.search).get("group") ?? "");
  const choose = (group: string): void => {
    const url = new URL(location.href);
    if (group === "") url.searchParams.delete("group");
    else url.searchParams.set("group", group);
    history.replaceState(null, "", url);
    setWanted(group);
  };
  const group = groups.find((name) => name.toLowerCase() === wanted.toLowerCase());
  return [group ?? "", choose, group === undefined ? wanted : ""];
}

/** A scoreboard with its chart and statistics. It needs no server, so an exported site uses it too. */
export function ScoreboardView({
  title,
  board: wholeBoard,
  elapsed,
  isCourse = false,
  note,
  ownTeam,
  problemLink,
  children,
}: ScoreboardViewProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [group, chooseGroup, unknownGroup] = useGroup(wholeBoard.groups);
  const board = useMemo(() => onlyGroup(wholeBoard, group), [wholeBoard, group]);
  const [search, setSearch] = useState("");
  const [pageSeconds, setPageSeconds] = useState(pageSecondsInAddress);
  const isProjected = pageSeconds > 0;
  useProjector(isProjected, () => setPageSeconds(0));
  usePaging(frame, pageSeconds);
  const rows = useMemo(
    () => board.rows.filter(({ name, organization }) => matchesSearch(search, name, organization)),
    [board, search],
  );
  const ownPlace = rows.findIndex(({ id }) => id === ownTeam);
  const project = (): void => {
    setSearch("");
    setPageSeconds(defaultPageSeconds);
    enterFullScreen();
  };
  return (
    <>
      <div className="screenful">
        <Heading title={group ? `${title}: ${group}` : title}>
          <div className="actions controls">
            {isProjected ? (
              <Button action={() => setPageSeconds(0)}>Leave projector mode</Button>
            ) : (
              <>
                {board.groups.length > 0 && (
                  <Select
                    className="search"
                    aria-label="Group"
                    value={group}
                    onChoose={chooseGroup}
                    options={[["", "All groups"], ...board.groups.map((name): [string, string] => [name, name])]}
                  />
                )}
                <SearchBox label={isCourse ? "Find a student" : "Find a team"} value={search} onChange={setSearch} />
                {ownPlace >= 5 && (
                  <Button action={() => frame.current && scrollToRow(frame.current, ownPlace - 2, false)}>
                    {isCourse ? "My row" : "My team"}
                  </Button>
                )}
                {children}
                <Button className="not-on-phones" action={project}>
                  Projector
                </Button>
              </>
            )}
          </div>
        </Heading>
        {unknownGroup && <p className="note">There is no group “{unknownGroup}”, so all teams are shown.</p>}
        {note && <p className="note">{note}</p>}
        <ScoreboardTable
          board={board}
          rows={rows}
          frame={frame}
          marks={({ id }) => ({ className: id === ownTeam ? "own" : undefined })}
        />
        {rows.length === 0 && <p className="empty">{search ? "No team matches." : "No team is shown yet."}</p>}
      </div>
      {!isProjected && (
        <div className="stack">
          <small>
            A cell has {board.scoring ? "the score" : "the minute of the solve"}, and the number of tries. ★ marks the
            first solve. “2 + 1” means two tries and one more whose verdict is not shown yet.
          </small>
          {!isCourse && <LeadersChart board={board} elapsed={elapsed} />}
          <ProblemStatistics board={board} problemLink={problemLink} />
        </div>
      )}
    </>
  );
}
