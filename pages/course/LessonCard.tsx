// The lesson that comes before a problem, above its statement.
import { Card } from "../components/layout";
import { Article } from "../problems/Article";
import { buildText } from "../problems/statementHtml";

export function LessonCard({ html }: { html: string }): JSX.Element {
  return (
    <Card title="Lesson">
      <details className="lesson">
        <summary>Read the lesson that prepares you for this problem</summary>
        <Article html={html} build={buildText} />
      </details>
    </Card>
  );
}
