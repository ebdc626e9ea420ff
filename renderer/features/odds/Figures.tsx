import type { ReactElement } from 'react';
import { grouped } from '@shared/base/words';
import { DANGERS } from '@shared/simulator/danger';
import { afflictionsIn, type OddsSummary, percent, summaryOf } from '@shared/simulator/summary';
import { LONGEST_CHARTED, type Tally } from '@shared/simulator/tally';
import { Bars } from '../../ui/charts';
import { classes } from '../../ui/classes';
import type { OddsProgress } from './odds-client';

export function Status({ progress: { answer, done } }: { progress: OddsProgress<'odds'> }): ReactElement {
  return (
    <span className="muted small" data-done={done}>
      {answer ? `${grouped(answer.fights)} fights${done ? '' : ' so far'}` : 'Fighting it out…'}
    </span>
  );
}

export function Failure({ error }: { error: string | undefined }): ReactElement | null {
  return error ? <p role="alert">The odds could not be worked out: {error}</p> : null;
}

/** The danger word, or why there is none, and the party's risks besides death. */
function Outlook({ odds }: { odds: OddsSummary }): ReactElement {
  const risks = [{ chance: odds.anyDown, what: 'goes down' }, ...afflictionsIn(odds)];
  return (
    <div className="odds-outlook" role="group" aria-label="Danger">
      {odds.danger === null ? (
        <p>
          <b>No danger word.</b> {odds.noDangerBecause}
        </p>
      ) : (
        <p title={DANGERS[odds.danger].means}>
          <b>{odds.danger}</b>
        </p>
      )}
      <ul className="small">
        {risks.map(({ chance, what }) => (
          <li key={what}>
            <b>{percent(chance)}</b> someone {what}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Headline({ tally }: { tally: Tally | undefined }): ReactElement {
  const odds = tally && summaryOf(tally);
  const [low = 0, high = 0] = odds?.interval ?? [];
  const figures = [
    { label: odds ? `party wins, ±${(50 * (high - low)).toFixed(1)}` : 'party wins', chance: odds?.partyWins },
    { label: 'someone dies', chance: odds?.anyDeath, harm: true },
    { label: 'all go down', chance: odds?.allLost, harm: true },
  ];
  const means = odds && [
    `${odds.meanRounds.toFixed(1)} rounds`,
    `${odds.hitPointsLost.toFixed(0)} hp lost`,
    `${odds.spellsCast.toFixed(1)} spells`,
    odds.itemsUsed > 0 && `${odds.itemsUsed.toFixed(1)} items`,
    odds.partyRuns > 0 && `runs in ${percent(odds.partyRuns)}`,
  ];
  return (
    <>
      <div
        className="figures odds-figures"
        title={`95% interval: ${(100 * low).toFixed(1)}% to ${(100 * high).toFixed(1)}%`}
      >
        {figures.map(({ label, chance, harm }, place) => (
          <div key={place}>
            <span className={classes('value', harm && Boolean(chance) && 'grim')}>
              {chance === undefined ? '–' : percent(chance)}
            </span>
            <span className="label">{label}</span>
          </div>
        ))}
      </div>
      <p className="small muted odds-means" title="On average">
        {means ? means.filter(Boolean).join(' · ') : '\u00a0'}
      </p>
      {odds && <Outlook odds={odds} />}
      {odds && odds.undecided > 0 && (
        <p role="status">
          In {percent(odds.undecided)} of the fights neither side could win, and they were stopped at the round limit.
        </p>
      )}
    </>
  );
}

export function WhoGoesDown({ tally: { characters, fights } }: { tally: Tally }): ReactElement {
  const points = characters.map(({ name, down }) => ({ label: name, percent: (100 * down) / fights }));
  return (
    <>
      <h3 className="caption">Who goes down</h3>
      <Bars named colour="var(--harm)" points={points} />
    </>
  );
}

export function Lengths({ tally: { lengths, fights } }: { tally: Tally }): ReactElement {
  const shown = lengths.slice(0, Math.max(6, 1 + lengths.findLastIndex((count) => count >= fights / 500)));
  const points = shown.map((count, at) => ({
    label: at + 1 === LONGEST_CHARTED ? `${LONGEST_CHARTED}+` : String(at + 1),
    percent: (100 * count) / fights,
  }));
  return (
    <>
      <h3 className="caption">Rounds that it lasts</h3>
      <Bars colour="var(--party)" points={points} />
    </>
  );
}
