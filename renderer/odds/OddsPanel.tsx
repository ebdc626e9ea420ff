import './odds.css';
import { describeGroups, type Encounter } from '@shared/campaign/encounter';
import { type Band, bandOf, countsOf, withCounts } from '@shared/odds/band';
import { contestOf, type Venture } from '@shared/odds/contest';
import { type Danger, DANGER_NAMES, DANGERS } from '@shared/odds/danger';
import type { Tally } from '@shared/odds/tally';
import { verdictOf } from '@shared/odds/verdict';
import { plural } from '@shared/words';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { tell, warn } from '../state/notices';
import { send } from '../state/requests';
import { showOverlay } from '../state/view';
import { Button } from '../ui/Button';
import { Lines } from '../ui/charts';
import { classes } from '../ui/classes';
import { Choice } from '../ui/Menu';
import { Assumptions } from './Assumptions';
import { CompareDialog } from './CompareDialog';
import { Failure, Headline, Lengths, Status, WhoGoesDown } from './Figures';
import { useAnswer } from './oracle';
import { useVenture } from './venture';

interface Props {
  readonly venture: Venture;
  readonly band: Band;
  readonly tally: Tally | undefined;
}

/** Shown for as long as the search runs. */
function Tuning({
  venture,
  band,
  danger,
  id,
  onDone,
}: Omit<Props, 'tally'> & { danger: Danger; id: string; onDone: () => void }): null {
  const { answer, error, done } = useAnswer('tune', { venture, band, danger });
  useEffect(() => {
    if (!done) return;
    onDone();
    if (!answer) {
      warn(`It could not be tuned: ${error ?? 'no answer came'}`);
      return;
    }
    const { danger: reached, noDangerBecause } = verdictOf(answer.tally);
    if (reached === null) {
      warn(`It cannot be tuned to "${danger}": ${noDangerBecause}`);
      return;
    }
    send({ type: 'encounter/tune', id, counts: [...answer.counts] });
    if (reached !== danger)
      tell(
        `No number of these is "${danger}". The nearest, ${describeGroups(withCounts(band, answer.counts))}, is "${reached}".`,
      );
  }, [done, answer, error, band, danger, id, onDone]);
  return null;
}

function TuneTo({ venture, band, tally, id }: Props & { id: string }): ReactElement {
  const [wanted, setWanted] = useState<Danger | null>(null);
  const [stop] = useState(() => () => setWanted(null));
  return (
    <>
      <h3 className="caption">{wanted ? `Tuning to ${wanted}… press it again to stop` : 'Tune to'}</h3>
      <div className="row dangers" role="group" aria-label="Tune to">
        {DANGER_NAMES.map((danger) => (
          <Button
            key={danger}
            compact
            title={DANGERS[danger].means}
            aria-pressed={tally !== undefined && verdictOf(tally).danger === danger}
            onClick={() => setWanted(wanted === danger ? null : danger)}
          >
            {danger}
          </Button>
        ))}
      </div>
      {wanted && <Tuning key={wanted} venture={venture} band={band} danger={wanted} id={id} onDone={stop} />}
    </>
  );
}

function Curve({ venture, band, tally }: Props): ReactElement {
  const counts = countsOf(band);
  const [chosen, choose] = useState<number>();
  const group = chosen !== undefined && chosen < counts.length ? chosen : counts.lastIndexOf(Math.max(...counts));
  const { answer = [], stale } = useAnswer('curve', { venture, band, group });
  const kinds = band.groups.map(({ monster }) => plural(monster.name));
  const points = answer.map((trial) => {
    const count = trial.counts[group] ?? 0;
    const { won, anyDown, fights } = count === counts[group] && tally && !stale ? tally : trial.tally;
    return { label: String(count), values: [(100 * won) / fights, (100 * anyDown) / fights] };
  });
  return (
    <>
      <div className="row">
        <h3 className="caption">By number of{kinds.length === 1 && ` ${kinds.join()}`}</h3>
        {kinds.length > 1 && (
          <Choice
            compact
            text={kinds[group] ?? ''}
            items={() => kinds.map((label, at) => ({ label, checked: at === group, act: () => choose(at) }))}
          />
        )}
      </div>
      <Lines
        points={points}
        marked={String(counts[group])}
        series={[
          { name: 'party wins', colour: 'var(--next)' },
          { name: 'someone goes down', colour: 'var(--harm)' },
        ]}
      />
    </>
  );
}

function Odds({ venture, encounter }: { venture: Venture; encounter: Encounter }): ReactElement {
  const { groups, opening } = encounter;
  const band = useMemo(() => bandOf({ groups, opening }), [groups, opening]);
  const contest = useMemo(() => contestOf(venture, band), [venture, band]);
  const progress = useAnswer('odds', contest);
  const { answer: tally, stale, error } = progress;
  return (
    <div className={classes('scroll padded stack odds', stale && 'stale')} tabIndex={0}>
      <header className="row">
        <h2 className="title">Odds</h2>
        <span className="grow">
          <Status progress={progress} />
        </span>
        <Button compact onClick={() => showOverlay(CompareDialog, { band })}>
          Compare…
        </Button>
      </header>
      <Failure error={error} />
      <Headline tally={tally} />
      <TuneTo venture={venture} band={band} tally={tally} id={encounter.id} />
      <Curve venture={venture} band={band} tally={stale ? undefined : tally} />
      {tally && <WhoGoesDown tally={tally} />}
      {tally && <Lengths tally={tally} />}
      <Assumptions contest={contest} tally={tally} />
    </div>
  );
}

export function OddsPanel({ encounter }: { encounter: Encounter }): ReactElement {
  const venture = useVenture();
  const lack =
    (encounter.groups.length === 0 && 'Add a monster, and the app will fight it out against the party.') ||
    (venture.party.length === 0 && 'Nobody is here to fight. Add characters, or mark them as present, in Party.');
  return (
    <section className="panel odds-panel" aria-label="Odds">
      {lack ? (
        <div className="empty">
          <h2 className="title">No odds yet</h2>
          <p>{lack}</p>
        </div>
      ) : (
        <Odds key={encounter.id} venture={venture} encounter={encounter} />
      )}
    </section>
  );
}
