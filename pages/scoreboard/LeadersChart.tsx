import {
  Chart,
  type ChartConfiguration,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import { useEffect, useRef } from "react";
import type { Row, Scoreboard } from "../api/responses";
import { useStore } from "../api/store";
import { formatScore } from "../components/format";
import { Card } from "../components/layout";
import { themeStore } from "../components/theme";
import { lineLabels } from "./lineLabels";

Chart.register(LineController, LineElement, PointElement, LinearScale, Legend, Tooltip);

const colours = ["#5865e8", "#e8730c", "#1a9e6c", "#dc3d82", "#1ba3c6", "#b59a12", "#9a5bd8", "#858b99"];
const maxNameLength = 28;

interface Point {
  x: number;
  y: number;
}

type Leader = Pick<Row, "rank" | "name" | "score" | "gains">;

interface ChartData {
  scoring: boolean;
  leaders: Leader[];
  minutes: number;
}

/** The team's score after each of its gains, by the minute. */
function scoreHistory({ gains = [] }: Leader): Point[] {
  let score = 0;
  return gains.map(([minute, gain]) => ({ x: minute, y: (score += gain) }));
}

const shortName = ({ name }: Leader): string =>
  [...name].length > maxNameLength ? `${[...name].slice(0, maxNameLength - 1).join("")}…` : name;

function chartConfiguration({ scoring, leaders, minutes }: ChartData): ChartConfiguration<"line", Point[]> {
  const cssColour = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name).trim();
  const color = cssColour("--dim");
  const axis = (text: string) =>
    ({
      type: "linear",
      min: 0,
      title: { display: true, text, color },
      ticks: { color, precision: 0 },
      grid: { color: cssColour("--line") },
    }) as const;
  const datasets = leaders.map((row, place) => {
    const data = [{ x: 0, y: 0 }, ...scoreHistory(row), { x: minutes, y: row.score }];
    return {
      label: `${row.rank}. ${shortName(row)}`,
      data,
      stepped: "before" as const,
      borderColor: colours[place],
      backgroundColor: colours[place],
      // Teams on the same score share a line. The dashes of each leave gaps, through which the others show.
      borderDash: [8, place],
      borderDashOffset: 5 * place,
      borderWidth: 2,
      order: -place,
      clip: 6,
      pointRadius: data.map((_, index) => (index === 0 || index === data.length - 1 ? 0 : 3)),
    };
  });
  return {
    type: "line",
    data: { datasets },
    plugins: [lineLabels(cssColour("--text"))],
    options: {
      animation: false,
      maintainAspectRatio: false,
      scales: { x: { ...axis("Minute"), max: minutes }, y: axis(scoring ? "Score" : "Solved") },
      plugins: {
        legend: {
          position: "bottom",
          reverse: true,
          labels: { color: cssColour("--text"), boxWidth: 12, usePointStyle: true },
        },
        tooltip: { callbacks: { title: (items) => `Minute ${items[0]?.parsed.x}` } },
      },
    },
  };
}

/** `elapsed` is how many minutes of the contest have passed. */
export function LeadersChart({ board, elapsed }: { board: Scoreboard; elapsed: number }): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useStore(themeStore);
  const leaders = board.rows.filter(({ gains }) => gains);
  const data: ChartData = {
    scoring: board.scoring,
    leaders: leaders.map(({ rank, name, score, gains }) => ({ rank, name, score, gains })),
    minutes: Math.max(Math.ceil(elapsed), ...leaders.flatMap(scoreHistory).map(({ x }) => x + 1)),
  };
  // Most updates of a scoreboard leave this text the same, and the chart is then not drawn again.
  const text = JSON.stringify(data);
  useEffect(() => {
    if (canvas.current === null) return undefined;
    const chart = new Chart(canvas.current, chartConfiguration(JSON.parse(text) as ChartData));
    return () => chart.destroy();
  }, [text, theme]);
  if (leaders.length === 0) return null;
  return (
    <Card title="The leaders over time">
      <div className="chart">
        <canvas ref={canvas}>
          {leaders.map((row) => (
            <p key={row.id}>
              {row.name}:{" "}
              {scoreHistory(row)
                .map(({ x, y }) => `${formatScore(y)} in minute ${x}`)
                .join(", ")}
            </p>
          ))}
        </canvas>
      </div>
    </Card>
  );
}
