import './odds.css';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { plural } from '@shared/base/words';
import { openingOf } from '@shared/engine/combat/ground';
import { describeGroups, type Encounter } from '@shared/model/campaign/encounter';
import { type Danger, DANGER_NAMES, DANGERS } from '@shared/simulator/danger';
import { countsOf, type EncounterSetup, encounterSetupOf, withCounts } from '@shared/simulator/encounter-setup';
import { fightSetupOf, type PartySetup } from '@shared/simulator/setup';
import type { Tally } from '@shared/simulator/tally';
import { verdictOf } from '@shared/simulator/verdict';
import { useCampaign } from '../../state/campaign-store';
import { showError, showNotice } from '../../state/notices';
import { send } from '../../state/requests';
import { showOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { OneOf } from '../../ui/Menu';
import { Lines } from '../../ui/charts';
import { classes } from '../../ui/classes';
import { Assumptions } from './Assumptions';
import { CompareDialog } from './CompareDialog';
import { Failure, Headline, Lengths, Status, WhoGoesDown } from './Figures';
import { useAnswer } from './odds-client';
import { usePartySetup } from './party-setup';

interface Props {
  readonly partySetup: PartySetup;
  readonly encounterSetup: EncounterSetup;
  readonly tally: Tally | undefined;
}

/** Mounted while the search runs. It applies the result, and draws nothing. */
function Tuning({
  partySetup,
  encounterSetup,
  danger,
  id,
  onDone,
}: Omit<Props, 'tally'> & { danger: Danger; id: string; onDone: () => void }): null {
  const { answer, error, done } = useAnswer('tune', { partySetup, encounterSetup, danger });
  useEffect(() => {
    if (!done) return;
    onDone();
    if (!answer) {
      showError(`It could not be tuned: ${error ?? 'no answer came'}`);
      return;
    }
    const { danger: reached, noDangerBecause } = verdictOf(answer.tally);
    if (reached === null) {
      showError(`It cannot be tuned to "${danger}": ${noDangerBecause}`);
      return;
    }
    send({ type: 'encounter/tune', id, counts: [...answer.counts] });
    if (reached !== danger)
      showNotice(
        `No number of these is "${danger}". The nearest, ${describeGroups(withCounts(encounterSetup, answer.counts))}, is "${reached}".`,
      );
  }, [done, answer, error, encounterSetup, danger, id, onDone]);
  return null;
}

function TuneTo({ partySetup, encounterSetup, tally, id }: Props & { id: string }): ReactElement {
  const [wanted, setWanted] = useState<Danger | null>(null);
  const [stop] = useState(() => () => setWanted(null));
  return (
    <>
      <h3 className="caption">
        {wanted ? `Making it ${wanted}… press it again to stop` : 'Change the numbers to make it'}
      </h3>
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
      {wanted && (
        <Tuning
          key={wanted}
          partySetup={partySetup}
          encounterSetup={encounterSetup}
          danger={wanted}
          id={id}
          onDone={stop}
        />
      )}
    </>
  );
}

function Curve({ partySetup, encounterSetup, tally }: Props): ReactElement {
  const counts = countsOf(encounterSetup);
  const [chosen, choose] = useState<number>();
  const group = chosen !== undefined && chosen < counts.length ? chosen : counts.lastIndexOf(Math.max(...counts));
  const { answer = [], stale } = useAnswer('curve', { partySetup, encounterSetup, group });
  const kinds = encounterSetup.groups.map(({ monster }) => plural(monster.name));
  const points = answer.map((trial) => {
    const count = trial.counts[group] ?? 0;
    const { won, anyDown, fights } = count === counts[group] && tally && !stale ? tally : trial.tally;
    return { label: String(count), values: [(100 * won) / fights, (100 * anyDown) / fights] };
  });
  return (
    <>
      <div className="row">
        <h3 className="caption">By number of{kinds.length === 1 && ` ${kinds.join()}`}</h3>
        {kinds.length > 1 && <OneOf compact options={[...kinds.entries()]} value={group} onValue={choose} />}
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

function Odds({ partySetup, encounter }: { partySetup: PartySetup; encounter: Encounter }): ReactElement {
  const { groups, opening } = encounter;
  const campaign = useCampaign((whole) => whole);
  const { feet, frontage } = useMemo(() => openingOf(campaign, encounter), [campaign, encounter]);
  const encounterSetup = useMemo(
    () => encounterSetupOf({ groups, opening: { ...opening, feet, frontage } }),
    [groups, opening, feet, frontage],
  );
  const setup = useMemo(() => fightSetupOf(partySetup, encounterSetup), [partySetup, encounterSetup]);
  const progress = useAnswer('odds', setup);
  const { answer: tally, stale, error } = progress;
  return (
    <div className={classes('scroll padded stack odds', stale && 'stale')} tabIndex={0}>
      <header className="row">
        <h2 className="title">Odds</h2>
        <span className="grow">
          <Status progress={progress} />
        </span>
        <Button
          compact
          title="The odds with and without a house rule"
          onClick={() => showOverlay(CompareDialog, { encounterSetup })}
        >
          Compare…
        </Button>
      </header>
      <Failure error={error} />
      <Headline tally={tally} />
      <TuneTo partySetup={partySetup} encounterSetup={encounterSetup} tally={tally} id={encounter.id} />
      <Curve partySetup={partySetup} encounterSetup={encounterSetup} tally={stale ? undefined : tally} />
      {tally && <WhoGoesDown tally={tally} />}
      {tally && <Lengths tally={tally} />}
      <Assumptions setup={setup} tally={tally} encounter={encounter} />
    </div>
  );
}

export function OddsPanel({ encounter }: { encounter: Encounter }): ReactElement {
  const partySetup = usePartySetup();
  const lack =
    (encounter.groups.length === 0 && 'Add a monster, and the app will fight it out against the party.') ||
    (partySetup.party.length === 0 && 'Nobody is here to fight. Add characters, or mark them as present, in Party.');
  return (
    <section className="panel odds-panel" aria-label="Odds">
      {lack ? (
        <div className="empty">
          <h2 className="title">No odds yet</h2>
          <p>{lack}</p>
        </div>
      ) : (
        <Odds key={encounter.id} partySetup={partySetup} encounter={encounter} />
      )}
    </section>
  );
}
