import { type ReactElement, useEffect, useRef } from 'react';
import { conditionName } from '@shared/engine/effects/conditions';
import { findEntry, findPlace } from '@shared/model/content/solo-adventure';
import { isLost } from '@shared/solo/skeletons';
import { type Move, movesOf } from '@shared/solo/moves';
import { currentFoe, type SoloState } from '@shared/solo/play';
import { send } from '../../state/requests';
import { useView } from '../../state/view';
import { Checkbox } from '../../ui/Checkbox';
import { HitPoints } from '../../ui/HitPoints';
import { Portrait } from '../../ui/Icon';
import { UndoButton } from '../../ui/UndoButton';
import { classes } from '../../ui/classes';
import { Line } from '../log';
import { EntryText } from './EntryText';
import { makeMove, useSolo } from './actions';
import { keyFor, useMarkedKeys } from './keys';

type Offer = Omit<Move, 'make'>;

function MoveButton({
  offer,
  index,
  visited,
  act,
}: {
  offer: Offer;
  index: number;
  visited: boolean;
  act: () => void;
}): ReactElement {
  const { label, hint, objection, to } = offer;
  return (
    <li>
      <button type="button" disabled={objection !== undefined} aria-keyshortcuts={keyFor(index)} onClick={act}>
        <kbd aria-hidden>{keyFor(index) ?? '·'}</kbd>
        <span className="grow">
          <span className="story">{label}</span> <span className="muted small">{objection ?? hint}</span>
        </span>
        {to && <span className="muted small">{visited ? `${to}, visited` : to}</span>}
      </button>
    </li>
  );
}

function Opponent({ state: { rules, run } }: { state: SoloState }): ReactElement | null {
  const foe = currentFoe(run);
  if (!foe) return null;
  const attacks = rules.sheet.attacksOf(foe).map(({ name, damage }) => `${name} ${damage ?? ''}`.trim());
  const facts = [rules.sheet.armorLabel(foe), `${rules.movement.feetPerRound(foe)} ft a round`, attacks.join(', ')];
  return (
    <div className="row solo-foe" role="group" aria-label="Monster">
      <Portrait creature={foe} size={32} />
      <div className="grow">
        <p className="wrap">
          <b className="story">{foe.name}</b>
          <span className="muted small">round {run.fight?.round}</span>
          {foe.conditions.map(({ name }, index) => (
            <span key={index} className="chip">
              {conditionName(rules, name)}
            </span>
          ))}
        </p>
        <p className="muted small">{facts.join(' · ')}</p>
      </div>
      <HitPoints creature={foe} />
    </div>
  );
}

function Dice(): ReactElement {
  const tableDice = useView((view) => view.tableDice);
  const stepwise = useSolo((view) => view.stepwise);
  return (
    <footer className="row">
      <input
        className="input"
        aria-label="Real dice for the next roll"
        aria-keyshortcuts="R"
        title="Type the faces, press Enter, then choose"
        placeholder="Real dice (R)"
        value={tableDice}
        onChange={({ target }) => useView.setState({ tableDice: target.value })}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      <Checkbox
        className="grow muted"
        label="Wait before each roll"
        checked={stepwise}
        onChange={(checked) => useSolo.setState({ stepwise: checked })}
      />
      <UndoButton />
    </footer>
  );
}

export function EntryPage({ state }: { state: SoloState }): ReactElement {
  const { book, run, hero, entry } = state;
  const page = useRef<HTMLDivElement>(null);
  const shown = useRef('');
  useMarkedKeys();
  useEffect(() => {
    // A new entry is read from its top; after that, the newest line is what matters.
    const scouted = page.current?.querySelector('.solo-ahead');
    if (scouted && run.events.at(-1)?.did === 'casts') scouted.scrollIntoView();
    else page.current?.scrollTo(0, shown.current === entry.id ? page.current.scrollHeight : 0);
    shown.current = entry.id;
  }, [entry.id, run.events]);
  const over = run.fate !== null || isLost(state);
  const ahead = run.scouting
    ? [...new Set(entry.choices.map(({ to }) => to))].flatMap((to) => findEntry(book.adventure, to) ?? [])
    : [];
  return (
    <section className="panel solo-entry" aria-label="Entry">
      <div className="scroll solo-page" ref={page} tabIndex={0}>
        <header>
          <p className="caption">
            {findPlace(book.adventure, entry.placeId)?.name}
            {entry.dark && ' · unlit'}
          </p>
          <h2 className="title">
            <span className="next">{entry.id}</span> {entry.title}
          </h2>
        </header>
        <EntryText state={state} entry={entry} />
        <ol className="solo-events" aria-label="What has happened" aria-live="polite">
          {run.events.map((line, index) => (
            <Line key={index} line={line} />
          ))}
        </ol>
        {ahead
          .filter(({ id, open }) => open && !run.visited.includes(id))
          .map((seen) => (
            <aside key={seen.id} className="solo-ahead" aria-label={`${seen.id} from the air`}>
              <h3 className="caption">
                From the air: {seen.id} {seen.title}
              </h3>
              <EntryText state={state} entry={seen} />
            </aside>
          ))}
        {over && (
          <p className="title solo-fate">
            {run.fate === 'finished'
              ? 'The End'
              : `${hero.name} goes no further. Whoever comes next will find what is left.`}
          </p>
        )}
      </div>
      <Opponent state={state} />
      <ol className={classes('solo-choices', run.fight !== null && 'fighting')} aria-label="Choices">
        {over && (
          <MoveButton
            offer={{ key: '', label: 'Choose another character' }}
            index={0}
            visited={false}
            act={() => send({ type: 'solo/withdraw' })}
          />
        )}
        {movesOf(state)
          .filter(({ aside }) => !aside)
          .map((move, index) => (
            <MoveButton
              key={move.key}
              offer={move}
              index={index}
              visited={run.visited.includes(move.to ?? '')}
              act={() => makeMove(move.key)}
            />
          ))}
      </ol>
      <Dice />
    </section>
  );
}
