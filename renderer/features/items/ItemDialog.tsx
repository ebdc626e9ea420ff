import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { itemEntry } from '@shared/engine/exploring/reference';
import { useCampaign, useRules } from '../../state/campaign-store';
import { run } from '../../state/requests';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { ChangeEntryButton } from '../../ui/ChangeEntryButton';
import { Dialog } from '../../ui/Dialog';
import { DiceText } from '../../ui/DiceText';
import { PinButton } from '../../ui/PinButton';

/** What the rules say of an item, and a way to hand one over. */
export function ItemDialog({ name }: { name: string }): ReactElement {
  const rules = useRules();
  const { facts, text } = itemEntry(name, rules);
  const entry = rules.house.content.items.find((each) => each.name === name);
  const party = Object.values(useCampaign(({ characters }) => characters));
  return (
    <Dialog title={capitalised(name)}>
      {facts && <p className="muted">{facts}</p>}
      {text && (
        <p className="prose">
          <DiceText text={text} label={name} />
        </p>
      )}
      <div className="wrap">
        {party.length > 0 && <span className="muted">Give to</span>}
        {party.map((character) => (
          <Button
            key={character.id}
            onClick={() => void run({ type: 'gear/add', id: character.id, name }).then(closeOverlay)}
          >
            {character.name}
          </Button>
        ))}
        <span className="grow" />
        {entry && <ChangeEntryButton kind="items" id={entry.id} name={name} />}
        <PinButton content={{ kind: 'item', name }} />
      </div>
    </Dialog>
  );
}
