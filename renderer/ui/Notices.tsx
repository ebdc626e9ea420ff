import { TriangleAlert, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { dismiss, useNotices } from '../state/notices';
import { IconButton } from './Button';
import { classes } from './classes';

export function Notices(): ReactElement {
  const { notices } = useNotices();
  return (
    <div className="notices stack" aria-live="polite">
      {notices.map(({ id, message, isError }) => (
        <div key={id} className={classes('notice row', isError && 'error')} role={isError ? 'alert' : undefined}>
          {isError && <TriangleAlert size={16} className="next" aria-hidden />}
          <p className="prose">{message}</p>
          <IconButton icon={X} look="quiet" label="Dismiss" onClick={() => dismiss(id)} />
        </div>
      ))}
    </div>
  );
}
