import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { formatMoney } from '@shared/engine/items/coins';
import { priceOf } from '@shared/engine/items/store';
import { useCampaign, useRules } from '../../state/campaign-store';
import { run } from '../../state/requests';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { ChangeEntryButton } from '../../ui/ChangeEntryButton';
import { Dialog } from '../../ui/Dialog';
import { DiceText } from '../../ui/DiceText';

/** What the rules say of an item, and a way to hand one over. */
export function ItemDialog({ name }: { name: string }): ReactElement {
  const { items, house } = useRules();
  const entry = house.content.items.find((each) => each.name === name);
  const party = Object.values(useCampaign(({ characters }) => characters));
  const template = items.make(name);
  const isRolled = items.magicNames.includes(name);
  const article = items.reference.find(({ title }) => title === capitalised(name));
  const facts = isRolled
    ? []
    : [formatMoney(priceOf(template, items), items), items.describe(template), template.filledIn && 'filled in'];
  const text =
    article?.text ?? (template.name === name ? template.notes : 'What it turns out to be is rolled when it is given.');
  return (
    <Dialog title={capitalised(name)}>
      {facts.length > 0 && <p className="muted">{facts.filter(Boolean).join(' · ')}</p>}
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
      </div>
    </Dialog>
  );
}
