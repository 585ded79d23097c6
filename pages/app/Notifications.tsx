import { useEffect, useRef } from "react";
import { address } from "../api/client";
import { useLive } from "../api/live";
import { contestOrCourse, useContest } from "../api/session";
import { toast } from "../components/Toasts";
import { findProblem } from "../problems/problems";
import { resultText } from "../submissions/verdicts";

/** Announces new verdicts and clarifications, on whichever page is open. It draws nothing. */
export function Notifications(): null {
  const { team, role, messages } = useContest();
  const knownMessages = useRef(messages);
  useEffect(() => {
    if (messages > knownMessages.current) {
      toast(
        role === "jury"
          ? contestOrCourse("A team has asked a question", "A student has asked a question")
          : contestOrCourse("The jury has sent a clarification", "Your teacher has sent a message"),
      );
    }
    knownMessages.current = messages;
  }, [messages, role]);

  const submissions = useLive(team ? address("/site/submissions") : null).data?.submissions;
  const knownResults = useRef<Map<string, string>>();
  useEffect(() => {
    if (submissions === undefined) return;
    const results = new Map<string, string>();
    for (const { id, problem, result } of submissions) {
      if (result === null) continue;
      results.set(id, resultText(result));
      if (knownResults.current === undefined || knownResults.current.get(id) === results.get(id)) continue;
      toast(`${findProblem(problem).label}: ${resultText(result)}`, result.verdict === "AC" ? "good" : "bad");
    }
    knownResults.current = results;
  }, [submissions]);
  return null;
}
