import { type ReactElement, useId, useState } from 'react';
import { AVERAGE_DICE } from '@shared/engine/items/variants';
import { doubtsAbout, readGoods } from '@shared/engine/parsing/item-lists';
import { itemNamesOf, similarNames } from '@shared/engine/parsing/items';
import type { Id } from '@shared/model/fields';
import { useRules } from '../../state/campaign-store';
import { useDraftState } from '../../state/drafts';
import { run } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Doubts } from '../../ui/Doubts';

const MOST_OFFERED = 6;

/** Takes any name, and offers those that the game knows as it is typed. */
export function AddItem({ holderId }: { holderId: Id }): ReactElement {
  const rules = useRules();
  const [doubts, setDoubts] = useState<string[]>([]);
  const { value: text, set: setText } = useDraftState({ name: `item for ${holderId}` }, '');
  const offersId = useId();
  const add = async (name: string): Promise<void> => {
    if (!(await run({ type: 'gear/add', id: holderId, name }))) return;
    setText('');
    setDoubts(doubtsAbout(readGoods(rules, name, AVERAGE_DICE)));
  };
  const typed = text.trim().toLowerCase();
  const known = itemNamesOf(rules.items);
  const holding =
    typed.length < 2 ? [] : known.filter((name) => name.toLowerCase().includes(typed)).slice(0, MOST_OFFERED);
  const offers = holding.length === 0 && typed.length > 3 ? similarNames(rules, typed) : holding;
  return (
    <form
      className="stack"
      style={{ gap: 4 }}
      onSubmit={(event) => {
        event.preventDefault();
        void add(text);
      }}
    >
      <input
        className="input"
        aria-label="Add an item"
        aria-describedby={offersId}
        placeholder={`Add: 3 torches, mace +1, ruby worth 50 ${rules.items.coins[0].short}…`}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div id={offersId} className="wrap" style={{ display: offers.length > 0 ? undefined : 'none' }}>
        {offers.map((name) => (
          <Button key={name} compact onClick={() => void add(name)}>
            {name}
          </Button>
        ))}
      </div>
      {doubts.length > 0 && <Doubts title="Added. Check this" doubts={doubts} onDismiss={() => setDoubts([])} />}
    </form>
  );
}
