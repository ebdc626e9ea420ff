import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { ComingUp } from '../screen';

interface Props {
  readonly title: string;
  readonly entries: readonly { id: string; mark?: string; name: string; detail?: string }[];
  readonly currentId: string | undefined;
  readonly onChoose: (id: string) => void;
  readonly adding: string;
  readonly onAdd: () => unknown;
  /** The page of the one chosen. */
  readonly children: ReactNode;
}

/** The list is one stop for Tab, however long it is, and the arrows go through it. */
function step(event: KeyboardEvent<HTMLElement>): void {
  const row = event.currentTarget.parentElement;
  const next = { ArrowUp: row?.previousElementSibling, ArrowDown: row?.nextElementSibling }[event.key];
  const button = next?.querySelector('button');
  if (!button) return;
  event.preventDefault();
  button.focus();
  button.click();
}

/** A list beside the page of whichever entry is chosen. */
export function ListAndPage({ title, entries, currentId, onChoose, adding, onAdd, children }: Props): ReactElement {
  return (
    <div className="list-and-page">
      <div className="column">
        <section className="panel grow" aria-label={title}>
          <div className="section-head" style={{ minHeight: 42 }}>
            <h2 className="caption">{title}</h2>
            <Button compact onClick={onAdd}>
              {adding}
            </Button>
          </div>
          <ul className="scroll">
            {entries.map(({ id, mark, name, detail }) => (
              <li key={id} className={classes('list-row', id === currentId && 'selected')}>
                <button
                  type="button"
                  className="grow row"
                  title={name}
                  tabIndex={id === (currentId ?? entries[0]?.id) ? 0 : -1}
                  aria-current={id === currentId}
                  onKeyDown={step}
                  onClick={() => onChoose(id)}
                >
                  {mark && <b className="list-mark">{mark}</b>}
                  <span className="grow">
                    <span className="clip">{name}</span>
                    {detail && <span className="clip muted small">{detail}</span>}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </section>
        <section className="panel beside" aria-label="Coming up">
          <h2 className="section-head caption">Coming up</h2>
          <div className="scroll">
            <ComingUp />
          </div>
        </section>
      </div>
      {children}
    </div>
  );
}
