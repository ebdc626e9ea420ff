import { type ReactElement, type ReactNode, useState } from 'react';
import { asChosen } from '@shared/engine/monsters/variants';
import type { Monster } from '@shared/model/content/monster';
import { campaignNow, useCampaign } from '../../state/campaign-store';
import { addMonsters, runAtTable, showEncounter } from '../../state/navigation';
import { run } from '../../state/requests';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Choice, type MenuItem } from '../../ui/Menu';
import { PinButton } from '../../ui/PinButton';

/** `children` are the menus of its variants. */
export function MonsterActions({ monster, children }: { monster: Monster; children?: ReactNode }): ReactElement {
  const [count, setCount] = useState('1');
  const fighting = useCampaign(({ activeFightId }) => activeFightId !== null);
  const leaving = (act: () => unknown) => (): void => {
    closeOverlay();
    act();
  };
  const rollLair = async (): Promise<void> => {
    const done = await run({ type: 'encounter/roll-lair', monster });
    if (done?.created) showEncounter(done.created);
  };
  const destinations = (): MenuItem[] => [
    ...(fighting
      ? [{ label: 'The running fight', act: leaving(() => runAtTable({ type: 'fight/reinforce', monster, count })) }]
      : []),
    { label: 'A new encounter', act: leaving(() => addMonsters(null, monster, count)) },
    ...Object.values(campaignNow().encounters).map(({ id, name }) => ({
      label: name,
      act: leaving(() => addMonsters(id, monster, count)),
    })),
  ];
  return (
    <>
      {(children ?? monster.numberAppearing) && (
        <div className="wrap">
          {children}
          {monster.numberAppearing && (
            <Button
              compact
              title="A new encounter of all who live there, with their leaders and their hoard"
              onClick={leaving(rollLair)}
            >
              Roll a lair
            </Button>
          )}
        </div>
      )}
      <div className="wrap">
        <input
          className="input number"
          aria-label="How many, as a number or dice"
          title="A number or dice"
          value={count}
          onChange={({ target }) => setCount(target.value)}
        />
        <Button onClick={leaving(() => runAtTable({ type: 'fight/improvise', monster, count }))}>Fight</Button>
        <Choice text="Add to" items={destinations} />
        <span className="grow" />
        <PinButton content={{ kind: 'monster', monster: asChosen(monster) }} />
      </div>
    </>
  );
}
