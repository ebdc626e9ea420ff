import type { ReactElement } from 'react';
import { sectionOf } from '@shared/engine/exploring/reference';
import { lightsOf, wanderingOf } from '@shared/engine/exploring/settings';
import { canWander, findTable, tablesOf } from '@shared/engine/exploring/tables';
import type { Campaign } from '@shared/model/campaign/campaign';
import { useCampaign, useRules } from '../../state/campaign-store';
import { run } from '../../state/requests';
import { Checkbox } from '../../ui/Checkbox';
import { asNumber, Field } from '../../ui/Field';
import { Choice, type MenuItem } from '../../ui/Menu';
import { ProseField } from '../../ui/ProseField';

function Figure({
  label,
  value,
  set,
}: {
  label: string;
  value: number;
  set: (value: number) => unknown;
}): ReactElement {
  return <Field className="input number" label={label} value={value} onCommit={asNumber(set)} />;
}

export function Settings(): ReactElement {
  const rules = useRules();
  const campaign = useCampaign((whole) => whole);
  const { on, everyTurns, everyRealMinutes, chance, sides, tableId } = wanderingOf(campaign, rules);
  const wander = (changes: Campaign['wandering']): unknown => run({ type: 'wandering/set', changes });
  const light = (name: string, changes: Campaign['lightSettings'][string]): unknown =>
    run({ type: 'clock/set-light', name, changes });
  const tableChoices = (): MenuItem[] => {
    const tables = tablesOf(campaign, rules).filter((table) => canWander(table, rules));
    return [...Map.groupBy(tables, sectionOf)].flatMap(([label, some]): MenuItem[] => {
      const items = some.map(({ id, title }) => ({
        label: title,
        checked: id === tableId,
        act: () => wander({ tableId: id }),
      }));
      return some[0]?.encounters ? [{ label, items }] : items;
    });
  };
  const guessed = rules.exploring.skills.filter(({ filledIn }) => filledIn !== undefined);
  return (
    <section className="panel grow" aria-label="Settings">
      <div className="scroll stack adventure-page adventure-settings">
        <section className="stack">
          <h2 className="title">Premise</h2>
          <ProseField
            label="Premise"
            placeholder="What the adventure is about, and why the party goes. It opens the booklet."
            value={campaign.premise ?? ''}
            onCommit={(text) => run({ type: 'campaign/set-premise', text })}
          />
        </section>
        <section className="stack">
          <h2 className="title">Wandering monsters</h2>
          <Checkbox label="Check as time passes" checked={on} onChange={(checked) => wander({ on: checked })} />
          {everyTurns !== null && (
            <p className="row">
              <span>Every</span>
              <Figure
                label="Turns between checks"
                value={everyTurns}
                set={(turns) => wander({ everyTurns: turns })}
              />{' '}
              turns
              <span className="muted small">change these to suit your dungeon</span>
            </p>
          )}
          {everyRealMinutes !== null && (
            <p className="row">
              <span>Every</span>
              <Figure
                label="Real minutes between checks"
                value={everyRealMinutes}
                set={(minutes) => wander({ everyRealMinutes: minutes })}
              />{' '}
              real minutes
            </p>
          )}
          <p className="row">
            <span>Monsters come on</span>
            <Figure
              label="Chance of a wandering monster"
              value={chance}
              set={(value) => wander({ chance: value })}
            />{' '}
            in
            <Figure label="Sides of the wandering die" value={sides} set={(value) => wander({ sides: value })} />
          </p>
          <p className="row">
            <span>Rolled on</span>
            <Choice text={findTable(campaign, rules, tableId)?.title ?? 'No table'} items={tableChoices} />
          </p>
        </section>
        <section className="stack">
          <h2 className="title">Light</h2>
          {lightsOf(campaign, rules).map((each) => (
            <p key={each.name} className="row">
              <span>{each.name}</span>
              <Figure label={`${each.name}, feet`} value={each.feet} set={(feet) => light(each.name, { feet })} /> ft,
              {'seconds' in each ? (
                <>
                  <Figure
                    label={`${each.name}, minutes`}
                    value={each.seconds / 60}
                    set={(minutes) => light(each.name, { minutes })}
                  />{' '}
                  minutes
                </>
              ) : (
                ` usage die d${each.usageDie}`
              )}
            </p>
          ))}
          <p className="muted small">Type over any number to change it for this campaign.</p>
        </section>
        {guessed.length > 0 && (
          <section className="stack">
            <h2 className="title">Chances that the game does not give</h2>
            {guessed.map(({ id, label, filledIn = 0 }) => (
              <p key={id} className="row">
                <span>{label}</span>
                <Figure
                  label={`${label}, percent`}
                  value={campaign.skillChances[id] ?? filledIn}
                  set={(percent) => run({ type: 'explore/set-chance', skillId: id, percent })}
                />
                %<span className="muted small">Lanthorn’s suggestion</span>
              </p>
            ))}
          </section>
        )}
      </div>
    </section>
  );
}
