import type { Id } from '@shared/campaign/fields';
import { type ReactElement, useId } from 'react';
import { useKept } from '../drafts/kept';
import { useRules } from '../state/mirror';
import { run } from '../state/requests';
import { Button } from '../ui/Button';

const MOST_OFFERED = 6;

/** Takes any name, and offers those that the game knows as it is typed. */
export function AddItem({ holderId }: { holderId: Id }): ReactElement {
  const { shelves, magicNames } = useRules().items;
  const { value: text, set: setText } = useKept({ name: `item for ${holderId}` }, '');
  const offersId = useId();
  const add = async (name: string): Promise<void> => {
    if (await run({ type: 'gear/add', id: holderId, name })) setText('');
  };
  const typed = text.trim().toLowerCase();
  const known = [
    ...shelves.flatMap(({ things, services }) => (services ? [] : things.map(({ name }) => name))),
    ...magicNames,
  ];
  const offers = typed.length < 2 ? [] : known.filter((name) => name.includes(typed)).slice(0, MOST_OFFERED);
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
        placeholder="Add an item: 3 torches, chain mail +1…"
        maxLength={190}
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
    </form>
  );
}
