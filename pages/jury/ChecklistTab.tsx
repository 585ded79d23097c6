// Whether the contest is ready to start.
import { address } from "../api/client";
import { useLive } from "../api/live";
import type { ChecklistItem } from "../api/responses";
import { contestOrCourse } from "../api/session";
import { pathTo } from "../app/router";
import { Badge, Card, Paragraphs } from "../components/layout";

const badges = {
  ok: <Badge tone="good">Ready</Badge>,
  warning: <Badge tone="warning">Look at this</Badge>,
  pending: <Badge tone="pending">Checking…</Badge>,
};

function Item({ item: { title, status, texts, tab } }: { item: ChecklistItem }): JSX.Element {
  return (
    <li>
      <h3>
        {tab ? <a href={pathTo("juryTab", tab)}>{title}</a> : title} {badges[status]}
      </h3>
      <Paragraphs texts={texts} />
    </li>
  );
}

export function ChecklistTab(): JSX.Element {
  const items = useLive(address("/site/jury/checklist")).data ?? [];
  return (
    <div className="reading">
      <Card title={contestOrCourse("Before the start", "Before the students come")}>
        <ul className="checklist">
          {items.map((item) => (
            <Item key={item.title} item={item} />
          ))}
        </ul>
      </Card>
    </div>
  );
}
