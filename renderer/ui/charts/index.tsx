import { lazy, type ReactElement, Suspense } from 'react';
import type { BarChartProps } from './BarChart';

// Recharts is most of the app's weight, and the table opens without it.
const Loaded = lazy(() => import('./BarChart'));

export function Bars(props: BarChartProps): ReactElement {
  return (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
