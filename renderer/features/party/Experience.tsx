import { type ReactElement, useState } from 'react';
import { capitalised, counted, grouped } from '@shared/base/words';
import { livingParty } from '@shared/engine/combat/lineup';
import { treasureWaiting } from '@shared/engine/party/experience';
import { formatClock } from '@shared/engine/time/clock';
import { useCampaign, useRules } from '../../state/campaign-store';
import { run } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { asNumber, Field } from '../../ui/Field';
import { Select } from './choices';

/** The fights that have ended, and the ruleset's way of turning the trip into experience. */
export function Experience(): ReactElement {
  const rules = useRules();
  const { experience } = rules;
  const fromHoards = useCampaign((campaign) => treasureWaiting(rules, campaign));
  const victories = Object.values(useCampaign((campaign) => campaign.victories)).reverse();
  const [extra, setExtra] = useState(0);
  const [divided, setDivided] = useState(experience.divided);
  const [given, setGiven] = useState<Record<string, number>>({});
  const grades = rules.party.options?.ratings;
  const characters = useCampaign((campaign) => campaign.characters);
  const rated = grades ? livingParty(rules, characters).filter(({ hireling }) => hireling?.share !== 0) : [];
  const award = async (): Promise<void> => {
    const ratings = Object.fromEntries(rated.map(({ id }) => [id, given[id] ?? 1]));
    if (!(await run({ type: 'party/award', extra, divided, ratings }))) return;
    setExtra(0);
    setGiven({});
  };
  const total = victories.reduce((sum, { xp, awarded }) => sum + (awarded ? 0 : xp), extra + fromHoards);
  const extraLabel = experience.treasureCoin
    ? fromHoards > 0
      ? `Other ${experience.treasureCoin} brought home`
      : `${capitalised(experience.treasureCoin)} brought home`
    : 'Bonus for good play';
  return (
    <section className="panel" aria-label="Experience">
      <div className="padded stack">
        <h2 className="title">Experience</h2>
        <p className="muted small">{experience.summary}</p>
        {fromHoards > 0 && (
          <p className="row">
            <span className="grow">Taken from hoards</span>
            <b>{grouped(fromHoards)}</b>
          </p>
        )}
        <label className="row">
          <span className="grow">{extraLabel}</span>
          <Field
            className="input number"
            style={{ width: 80 }}
            label={extraLabel}
            value={extra}
            onCommit={asNumber(setExtra)}
          />
        </label>
        <Checkbox label="Divide it among the living" checked={divided} onChange={(checked) => setDivided(checked)} />
        {grades && rated.length > 0 && (
          <div className="ratings" role="group" aria-label="How each was played">
            {rated.map(({ id, name }) => (
              <Select
                key={id}
                label={`${name}’s play`}
                value={String(given[id] ?? 1)}
                options={grades.map((grade, index) => ({ id: String(index + 1), label: `${index + 1}, ${grade}` }))}
                onChange={(value) => setGiven({ ...given, [id]: Number(value) })}
              />
            ))}
          </div>
        )}
        <Button id="back-in-town" look={total > 0 ? 'primary' : undefined} onClick={() => void award()}>
          Back in town: award {grouped(total)} XP
        </Button>
      </div>
      <h3 className="section-head caption">Fights ended</h3>
      <ul className="scroll" tabIndex={0}>
        {victories.map(({ id, name, at, rounds, defeated, treasure, xp, awarded }) => (
          <li key={id} className="victory">
            <div className="row">
              <span className="grow clip">{name}</span>
              {awarded ? (
                <span className="muted small">{xp > 0 && `${grouped(xp)} XP awarded`}</span>
              ) : (
                <label>
                  <Field
                    className="inline snug next"
                    style={{ textAlign: 'right' }}
                    label={`Experience for ${name}`}
                    value={xp}
                    onCommit={asNumber((value) => run({ type: 'party/value-victory', id, xp: value }))}
                  />{' '}
                  XP
                </label>
              )}
            </div>
            <p className="small">
              {defeated.map((entry) => `${counted(entry.count, entry.name)} ${entry.how}`).join(', ') ||
                'Nothing defeated'}
            </p>
            <p className="muted small prose">
              {[formatClock(at), counted(rounds, 'round'), treasure].filter(Boolean).join(' · ')}
            </p>
          </li>
        ))}
        {victories.length === 0 && <li className="victory muted small">Each fight that you end is recorded here.</li>}
      </ul>
    </section>
  );
}
