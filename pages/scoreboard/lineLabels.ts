// Writes the name of each line of a chart at the line's right end. A narrow chart has a legend instead.
import type { Chart, Plugin } from "chart.js";

const minChartWidth = 700;
const font = "12px system-ui, sans-serif";
const labelHeight = 16;
/** The width of the stroke from a line's end to its label. */
const strokeWidth = 22;
const dotRadius = 4;
const textOffset = strokeWidth + 2 * dotRadius;

const isWide = (chart: Chart): boolean => chart.width >= minChartWidth;

function widthOfLabels({ ctx, data }: Chart): number {
  ctx.save();
  ctx.font = font;
  const widths = data.datasets.map(({ label = "" }) => ctx.measureText(label).width);
  ctx.restore();
  return textOffset + Math.max(...widths) + 2;
}

/** Moves the labels apart, in their order from the top, and keeps them above `bottom`. */
function spread(ends: number[], bottom: number): number[] {
  let above = -Infinity;
  return ends.map((end, place) => {
    const lowest = bottom - (ends.length - 1 - place) * labelHeight;
    above = Math.min(Math.max(end, above + labelHeight), lowest);
    return above;
  });
}

function drawLabels(chart: Chart, textColour: string): void {
  const { ctx, chartArea, data } = chart;
  const ends = data.datasets.map((_, place) => chart.getDatasetMeta(place).data.slice(-1)[0]?.y ?? chartArea.bottom);
  ctx.save();
  ctx.font = font;
  ctx.textBaseline = "middle";
  spread(ends, chartArea.bottom).forEach((y, place) => {
    const dataset = data.datasets[place];
    ctx.strokeStyle = ctx.fillStyle = String(dataset?.borderColor);
    ctx.beginPath();
    ctx.moveTo(chartArea.right, ends[place] ?? y);
    ctx.lineTo(chartArea.right + strokeWidth, y);
    ctx.stroke();
    ctx.beginPath();
    ctx.arc(chartArea.right + strokeWidth, y, dotRadius, 0, 2 * Math.PI);
    ctx.fill();
    ctx.fillStyle = textColour;
    ctx.fillText(dataset?.label ?? "", chartArea.right + textOffset, y);
  });
  ctx.restore();
}

/** The lines must be in the order of their last values, with the highest first. */
export const lineLabels = (textColour: string): Plugin<"line"> => ({
  id: "line-labels",
  beforeUpdate(chart) {
    const { layout, plugins } = chart.options;
    if (layout) layout.padding = { right: isWide(chart) ? widthOfLabels(chart) : 0 };
    if (plugins?.legend) plugins.legend.display = !isWide(chart);
  },
  afterDatasetsDraw(chart) {
    if (isWide(chart)) drawLabels(chart, textColour);
  },
});
