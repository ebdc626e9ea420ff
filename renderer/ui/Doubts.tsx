import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from './Button';

interface Props {
  readonly title: string;
  readonly doubts: readonly string[];
  readonly onDismiss: () => void;
}

/** What was guessed or not understood in something typed. It stays until it is dismissed. */
export function Doubts({ title, doubts, onDismiss }: Props): ReactElement {
  return (
    <div role="status" className="small">
      <div className="row">
        <b className="grow">{title}</b>
        <IconButton icon={X} look="quiet" label="Dismiss" onClick={onDismiss} />
      </div>
      <ul className="next scroll" style={{ maxHeight: 120 }} tabIndex={0} aria-label={title}>
        {[...new Set(doubts)].map((doubt) => (
          <li key={doubt}>{doubt}</li>
        ))}
      </ul>
    </div>
  );
}
