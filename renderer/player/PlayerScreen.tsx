import { type ReactElement, useRef } from 'react';
import type { Handout, PlayerScene, PlayerToken } from '@shared/player-view/view';
import { useSize } from '../canvas/camera';
import { Icon } from '../ui/Icon';
import { classes } from '../ui/classes';
import { PlayerMap } from './PlayerMap';
import { useReceived } from './received';

/** With more creatures than this, fallen monsters are left out of the list and the rest are set closer. */
const ROOMY = 12;
const SHORT_TEXT = 500;

function Row({ figure }: { figure: PlayerToken }): ReactElement {
  const { name, side, health, conditions, out, acting } = figure;
  return (
    <li className={classes(out && 'out', acting && 'acting')} aria-label={name} aria-current={acting}>
      <Icon name={figure.icon} size="1.7em" className={`side-${side}`} />
      <span className="grow">
        <b className="clip">{name}</b>
        <span className={classes('clip', health.endsWith('wounded') ? 'harm' : 'muted')}>
          {[health, ...conditions].join(', ')}
        </span>
      </span>
    </li>
  );
}

function Order({ scene: { turn, figures } }: { scene: PlayerScene }): ReactElement {
  const crowded = figures.length > ROOMY;
  return (
    <aside className={classes('order', crowded && 'crowded')} aria-label="Turn order">
      <h1>{turn ? `Round ${turn.round}` : 'The party'}</h1>
      {turn && (
        <ol className="phases">
          {turn.phases.map(({ label, now }, index) => (
            <li key={index} className={now ? 'next' : 'muted'} aria-current={now}>
              {label}
            </li>
          ))}
        </ol>
      )}
      {['party', 'monsters'].map((side) => (
        <ul key={side}>
          {figures.map(
            (figure, index) =>
              figure.side === side &&
              !(crowded && figure.out && side !== 'party') && <Row key={index} figure={figure} />,
          )}
        </ul>
      ))}
    </aside>
  );
}

function Shown({ handout }: { handout: Handout }): ReactElement {
  if ('picture' in handout) return <img className="handout" alt="A picture from the referee" src={handout.picture} />;
  // Nobody can scroll this window, so a long text is set smaller.
  const fontSize = `${4.2 / Math.sqrt(Math.max(1, handout.text.length / SHORT_TEXT))}vmin`;
  return (
    <article className="handout" style={{ fontSize }}>
      {handout.title && <h1>{handout.title}</h1>}
      <p className="prose">{handout.text}</p>
    </article>
  );
}

export function PlayerScreen(): ReactElement {
  const { scene, handout } = useReceived();
  const stage = useRef<HTMLDivElement>(null);
  const size = useSize(stage);
  return (
    <main className={classes('players', !scene.ground && 'mapless')}>
      <div className="stage" ref={stage} inert>
        {scene.ground && size && <PlayerMap ground={scene.ground} size={size} />}
      </div>
      {scene.figures.length > 0 && <Order scene={scene} />}
      {handout && <Shown handout={handout} />}
    </main>
  );
}
