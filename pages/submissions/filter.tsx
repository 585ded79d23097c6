// The jury's filter for submissions. It lives in the page's address.
import { contestOrCourse, useContest } from "../api/session";
import { useQuery } from "../app/router";
import { Field, type Options, Select } from "../components/forms";
import { problemOptions } from "../problems/problems";
import { verdictNames } from "./verdicts";

const filterKeys = ["problem", "verdict", "language", "search", "team", "outdated"];

/** The keys of the address that the server takes as a filter. */
export function useFilter(): Record<string, string> {
  const [query] = useQuery();
  return Object.fromEntries(Object.entries(query).filter(([key]) => filterKeys.includes(key)));
}

export function FilterFields(): JSX.Element {
  const { languages } = useContest();
  const [query, changeQuery] = useQuery();
  const change = (key: string, value: string): void => changeQuery({ [key]: value, before: "" });
  const menu = (label: string, key: string, options: Options): JSX.Element => (
    <Field label={label}>
      <Select name={key} options={options} value={query[key] ?? ""} onChoose={(value) => change(key, value)} />
    </Field>
  );
  return (
    <>
      {menu("Problem", "problem", problemOptions("Any"))}
      {menu("Verdict", "verdict", [["", "Any"], ["pending", "Pending"], ...Object.entries(verdictNames)])}
      {menu("Language", "language", [["", "Any"], ...languages.map(({ id, name }): [string, string] => [id, name])])}
      <Field label={`Part of the ${contestOrCourse("team", "student")}'s name`}>
        <input
          name="search"
          type="search"
          value={query.search ?? ""}
          onChange={({ target }) => change("search", target.value)}
        />
      </Field>
      <Field label={contestOrCourse("Team id", "Student id")}>
        <input name="team" size={8} value={query.team ?? ""} onChange={({ target }) => change("team", target.value)} />
      </Field>
    </>
  );
}
