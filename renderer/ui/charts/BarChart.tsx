import type { ReactElement } from 'react';
import { Bar, BarChart as Chart, LabelList, XAxis, YAxis } from 'recharts';

interface ChartPoint {
  readonly label: string;
  readonly percent: number;
}

export interface BarChartProps {
  readonly points: readonly ChartPoint[];
  readonly colour: string;
  /** Bars that lie down, each with its name and figure; otherwise columns over an axis. */
  readonly named?: boolean;
}

const TICK = { fill: 'var(--muted)', fontSize: 11 };
const ROW_HEIGHT = 24;
const LONGEST_NAME = 17;
const LETTER_WIDTH = 7.2;

export default function BarChart({ points, colour, named }: BarChartProps): ReactElement {
  const data = [...points];
  if (!named) {
    return (
      <Chart
        responsive
        width="100%"
        height={96}
        data={data}
        margin={{ top: 4 }}
        barCategoryGap="12%"
        accessibilityLayer={false}
      >
        <XAxis dataKey="label" tick={TICK} tickLine={false} stroke="var(--edge)" height={20} />
        <Bar dataKey="percent" fill={colour} isAnimationActive={false} radius={[2, 2, 0, 0]} />
      </Chart>
    );
  }
  const width = 12 + LETTER_WIDTH * Math.min(LONGEST_NAME, Math.max(...data.map(({ label }) => label.length), 8));
  const shorten = (name: string): string =>
    (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name).replaceAll(' ', '\u00a0');
  return (
    <Chart
      responsive
      width="100%"
      height={ROW_HEIGHT * data.length}
      data={data}
      layout="vertical"
      margin={{ right: 40 }}
      accessibilityLayer={false}
    >
      <XAxis type="number" domain={[0, 100]} hide />
      <YAxis
        type="category"
        dataKey="label"
        width={width}
        interval={0}
        axisLine={false}
        tickLine={false}
        tickFormatter={shorten}
        tick={{ fill: 'var(--ink)', fontSize: 12.5, textAnchor: 'start', dx: 8 - width }}
      />
      <Bar dataKey="percent" fill={colour} barSize={12} radius={3} minPointSize={2} isAnimationActive={false}>
        <LabelList
          dataKey="percent"
          position="right"
          fill="var(--ink)"
          fontSize={12}
          formatter={(value) => `${Math.round(Number(value))}%`}
        />
      </Bar>
    </Chart>
  );
}
