import type { ReactElement } from 'react';
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import { grouped } from '@shared/base/words';
import type { Id } from '@shared/model/fields';

interface Props {
  readonly series: readonly { id: Id; name: string; now: string }[];
  readonly moments: readonly { day: string; label: string; values: Partial<Record<Id, number>> }[];
  readonly format: (value: number) => string;
}

const TICK = { fill: 'var(--muted)', fontSize: 11 };
const COLOURS = ['--party', '--next', '--health', '--condition', '--monsters', '--ink'];
// Lines often lie on top of each other, and colour is never the only signal.
const DASHES = ['none', '8 4', '2 4', '12 4 2 4', '4 8'];

function strokeOf(index: number): { stroke: string; strokeDasharray: string | undefined; strokeWidth: number } {
  const stroke = `var(${COLOURS[index % COLOURS.length] ?? ''})`;
  return { stroke, strokeDasharray: DASHES[index % DASHES.length], strokeWidth: 2 };
}

export default function ProgressChart({ series, moments, format }: Props): ReactElement {
  const data = moments.map(({ values }, index) => ({ index, values }));
  return (
    <div className="progress-chart">
      <LineChart responsive width="100%" height="100%" data={data} margin={{ top: 10, right: 24 }}>
        <CartesianGrid stroke="var(--line)" vertical={false} />
        <XAxis
          dataKey="index"
          tick={TICK}
          stroke="var(--edge)"
          minTickGap={24}
          tickFormatter={(index: number) =>
            moments[index]?.day === moments[index - 1]?.day ? '' : (moments[index]?.day ?? '')
          }
        />
        <YAxis
          tick={TICK}
          axisLine={false}
          tickLine={false}
          allowDecimals={false}
          niceTicks="snap125"
          tickFormatter={grouped}
        />
        <Tooltip
          isAnimationActive={false}
          contentStyle={{ background: 'var(--raised)', border: '1px solid var(--edge)', borderRadius: 6 }}
          itemStyle={{ padding: 0 }}
          labelFormatter={(index) => moments[Number(index)]?.label}
          formatter={(value) => format(Number(value))}
        />
        {series.map(({ id, name }, index) => (
          <Line
            key={id}
            name={name}
            dataKey={({ values }: (typeof data)[number]) => values[id]}
            dot={moments.length < 40 && { r: 2, strokeDasharray: 'none' }}
            isAnimationActive={false}
            {...strokeOf(index)}
          />
        ))}
      </LineChart>
      <ul className="scroll" tabIndex={0}>
        {series.map(({ id, name, now }, index) => (
          <li key={id} className="row">
            <svg width={28} height={22} aria-hidden>
              <line x1={0} x2={28} y1={11} y2={11} {...strokeOf(index)} />
            </svg>
            <span className="grow clip">{name}</span>
            <span className="muted">{now}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
