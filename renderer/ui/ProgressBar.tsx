import type { ReactElement } from 'react';
import type { ImportProgress } from '@shared/import/monsters/result';

export function ProgressBar({ done, total, label }: ImportProgress): ReactElement {
  return (
    <div className="progress grow">
      <p className="muted small clip">{label}</p>
      <progress aria-label={label} value={done > 0 ? done : undefined} max={total} />
    </div>
  );
}
