import { type ReactElement, useMemo, useState } from 'react';
import { listComparisons } from '@shared/rules/house/compare';
import type { EncounterSetup } from '@shared/simulator/encounter-setup';
import { fightSetupOf, type PartySetup } from '@shared/simulator/setup';
import type { Tally } from '@shared/simulator/tally';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Choice } from '../../ui/Menu';
import { showHouseRules } from '../rules';
import { Failure, Headline, Status, WhoGoesDown } from './Figures';
import { type OddsProgress, useAnswer } from './odds-client';
import { usePartySetup } from './party-setup';

function describeDifference(on: Tally, off: Tally): string {
  const [a, b] = [on.won / on.fights, off.won / off.fights];
  const noise = 1.96 * Math.sqrt((a * (1 - a)) / on.fights + (b * (1 - b)) / off.fights);
  if (Math.abs(a - b) <= noise) return 'This rule changes the chance to win by no more than luck would.';
  return `This rule ${a > b ? 'raises' : 'lowers'} the chance to win by ${(100 * Math.abs(a - b)).toFixed(1)} points.`;
}

function Column({ title, progress }: { title: string; progress: OddsProgress<'odds'> }): ReactElement {
  return (
    <section className="stack odds" aria-label={title}>
      <header className="row">
        <h3 className="title grow">{title}</h3>
        <Status progress={progress} />
      </header>
      <Failure error={progress.error} />
      <Headline tally={progress.answer} />
      {progress.answer && <WhoGoesDown tally={progress.answer} />}
    </section>
  );
}

export function CompareDialog({ encounterSetup }: { encounterSetup: EncounterSetup }): ReactElement {
  const partySetup = usePartySetup();
  const rules = useMemo(() => listComparisons(partySetup.playedBy), [partySetup.playedBy]);
  const [chosen, choose] = useState<string>();
  const rule = rules.find(({ id }) => id === chosen) ?? rules.find(({ inForce }) => inForce) ?? rules[0];
  const under = (playedBy?: PartySetup['playedBy']): ReturnType<typeof fightSetupOf> | null =>
    playedBy ? fightSetupOf({ ...partySetup, playedBy }, encounterSetup) : null;
  const on = useAnswer('odds', under(rule?.on));
  const off = useAnswer('odds', under(rule?.off));
  return (
    <Dialog wide title="Compare a house rule">
      {rule ? (
        <>
          <div className="row">
            <Choice
              text={rule.label}
              items={() =>
                rules.map(({ id, label, inForce }) => ({
                  label,
                  hint: inForce ? 'on' : undefined,
                  checked: id === rule.id,
                  act: () => choose(id),
                }))
              }
            />
            <span role="status">
              {on.done && off.done && on.answer && off.answer && describeDifference(on.answer, off.answer)}
            </span>
          </div>
          <div className="odds-columns">
            <Column title="Rule on" progress={on} />
            <Column title="Rule off" progress={off} />
          </div>
          <p className="small muted">
            The characters are as they now are: a rule for making them changes nothing here.
          </p>
        </>
      ) : (
        <div className="row">
          <p className="grow">This campaign has no house rule to compare.</p>
          <Button
            onClick={() => {
              closeOverlay();
              showHouseRules();
            }}
          >
            Open House rules
          </Button>
        </div>
      )}
    </Dialog>
  );
}
