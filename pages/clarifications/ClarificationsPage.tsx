// The teams' questions, and the jury's answers and announcements.
import { useEffect, useMemo } from "react";
import { address } from "../api/client";
import { useLive } from "../api/live";
import type { Clarification } from "../api/responses";
import { contestOrCourse, useContest } from "../api/session";
import { useQuery } from "../app/router";
import { Unavailable } from "../app/Unavailable";
import { formatTime, naturalOrder } from "../components/format";
import { Button } from "../components/forms";
import { Badge, Heading } from "../components/layout";
import { ProblemLink } from "../problems/problems";
import { MessageForm } from "./MessageForm";
import { markClarificationsSeen } from "./unread";

interface ThreadProps {
  message: Clarification;
  /** By the id of the message that they reply to. */
  replies: Map<string | null, Clarification[]>;
  nameOf: (team: string) => string;
  /** Only the jury has this. */
  onAnswer: ((id: string) => void) | undefined;
}

function Thread(props: ThreadProps): JSX.Element {
  const { message, replies, nameOf, onAnswer } = props;
  const { id, from_team_id: from, to_team_id: to, reply_to_id: replyTo, problem_id: problem } = message;
  const ownReplies = replies.get(id) ?? [];
  return (
    <article className={replyTo === null ? "card" : "reply"}>
      <p className="meta">
        <b>
          {from === null
            ? `${contestOrCourse("The jury", "The teacher")} to ${to === null ? "everyone" : nameOf(to)}`
            : `From ${nameOf(from)}`}
        </b>
        {problem !== null && replyTo === null && <ProblemLink id={problem} />}
        <small>{formatTime(message.time)}</small>
        {from !== null && ownReplies.length === 0 && <Badge tone="pending">Not answered</Badge>}
      </p>
      <p className="prose">{message.text}</p>
      {from !== null && onAnswer && (
        <Button className="small" subject={id} action={() => onAnswer(id)}>
          Answer
        </Button>
      )}
      {ownReplies.map((reply) => (
        <Thread key={reply.id} {...props} message={reply} />
      ))}
    </article>
  );
}

function groupByParent(all: Clarification[]): Map<string | null, Clarification[]> {
  const groups = new Map<string | null, Clarification[]>();
  for (const message of all) {
    const group = groups.get(message.reply_to_id) ?? [];
    group.push(message);
    groups.set(message.reply_to_id, group);
  }
  return groups;
}

export function ClarificationsPage(): JSX.Element | null {
  const { role, messages, team_count: teamCount = 0, course } = useContest();
  const isJury = role === "jury";
  const [query, changeQuery] = useQuery();
  const { data: all, error } = useLive(address("/site/clarifications"));
  const teams = useLive(isJury ? address("/api/contests/{}/teams") : null, { revision: teamCount }).data;
  // Two students may have one name.
  const accounts = useLive(isJury && course ? address("/site/jury/teams") : null, { revision: teamCount }).data;
  const teamNames = useMemo(() => {
    const sorted = [...(teams ?? [])].sort((left, right) => naturalOrder(left.name, right.name));
    const usernames = new Map(accounts?.map(({ team, username }) => [team, username]));
    return new Map(sorted.map(({ id, name }) => [id, usernames.has(id) ? `${name} (${usernames.get(id)})` : name]));
  }, [teams, accounts]);
  useEffect(() => markClarificationsSeen(messages), [messages]);
  if (all === undefined) return <Unavailable error={error} />;

  const replies = groupByParent(all);
  const threads = [...(replies.get(null) ?? [])].reverse();
  const nameOf = (team: string): string => (isJury ? (teamNames.get(team) ?? team) : "you");
  const answer = (id: string): void => changeQuery({ answer: id });
  const question = all.find(({ id, from_team_id: from }) => isJury && from !== null && id === query.answer);
  const canWrite = isJury || role === "team";
  return (
    <>
      <Heading title={contestOrCourse("Clarifications", "Messages")} />
      <div className={canWrite ? "split" : "reading"}>
        <div className="stack">
          {threads.length === 0 && (
            <p className="card empty">No {contestOrCourse("clarifications", "messages")} yet.</p>
          )}
          {threads.map((message) => (
            <Thread
              key={message.id}
              message={message}
              replies={replies}
              nameOf={nameOf}
              onAnswer={isJury ? answer : undefined}
            />
          ))}
        </div>
        {canWrite && <MessageForm question={question} teamNames={teamNames} onStopAnswering={() => answer("")} />}
      </div>
    </>
  );
}
