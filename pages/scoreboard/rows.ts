// Computing a scoreboard's rows from other rows.
import type { Row, Scoreboard, ScoreboardChanges } from "../api/responses";

const chartedTeams = 8;

/** The rows are in order. One whose rank is right already stays the same object, so it is not drawn again. */
export function withRanks(rows: Row[]): Row[] {
  let above: Row | undefined;
  return rows.map((row, place) => {
    const ties = above?.score === row.score && above.penalty === row.penalty && above.last === row.last;
    const rank = above && ties ? above.rank : place + 1;
    above = rank === row.rank ? row : { ...row, rank };
    return above;
  });
}

export function withChanges(board: Scoreboard, { tag, frozen, changes }: ScoreboardChanges): Scoreboard {
  if (tag === board.tag) return board;
  const changed = new Set(changes.map(({ row }) => row.id));
  const rows = board.rows.filter(({ id }) => !changed.has(id));
  for (const { place, row } of changes) rows.splice(place, 0, { ...row, rank: 0 });
  return { ...board, tag, frozen, rows: withRanks(rows) };
}

/** The teams of one group, ranked among themselves, or all teams if `group` is empty. Only the leaders keep their gains. */
export function onlyGroup(board: Scoreboard, group: string): Scoreboard {
  if (board.groups.length === 0) return board;
  const members = group === "" ? board.rows : withRanks(board.rows.filter(({ groups }) => groups?.includes(group)));
  const rows = members.map((row, place) => (place < chartedTeams || !row.gains ? row : { ...row, gains: undefined }));
  return { ...board, rows };
}
