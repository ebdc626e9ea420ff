import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Adventure, Wanderer } from '@shared/model/content/solo-adventure';
import { bundledMonsters } from '@shared/packs/bundled';
import { useRules } from '../../../state/campaign-store';
import { Button, IconButton } from '../../../ui/Button';
import { asNumber, Field } from '../../../ui/Field';
import { type Commit, useDraft } from '../../../ui/typing';

export function Passage({
  label,
  hint,
  value,
  onCommit,
}: {
  label: string;
  hint: string;
  value: string;
  onCommit: Commit;
}): ReactElement {
  const draft = useDraft(value, onCommit, 'prose');
  return <textarea className="input story" aria-label={label} placeholder={hint} {...draft.field} />;
}

interface ListProps<Item> {
  readonly title: string;
  /** What one of them is called. */
  readonly each: string;
  readonly items: readonly Item[];
  /** Null where no more can be added. */
  readonly fresh: Item | null;
  readonly onChange: (items: Item[]) => unknown;
  readonly children: (
    item: Item,
    change: (changes: Partial<Item>) => unknown,
    name: string,
    index: number,
  ) => ReactNode;
}

/** Rows that can be added, changed and removed. */
export function List<Item>({ title, each, items, fresh, onChange, children }: ListProps<Item>): ReactElement {
  return (
    <section className="stack" aria-label={title}>
      <div className="row">
        <h3 className="caption">{title}</h3>
        {fresh && (
          <Button compact onClick={() => onChange([...items, fresh])}>
            Add a {each}
          </Button>
        )}
      </div>
      {items.map((item, index) => {
        const name = `${each} ${index + 1}`;
        return (
          <div key={index} className="row solo-row">
            <div className="grow wrap">
              {children(item, (changes) => onChange(items.with(index, { ...item, ...changes })), name, index)}
            </div>
            <IconButton
              icon={X}
              look="quiet"
              label={`Remove ${name}`}
              onClick={() => onChange(items.toSpliced(index, 1))}
            />
          </div>
        );
      })}
    </section>
  );
}

export function useMonsters({ monsters }: Adventure): { id: string; name: string }[] {
  const bundled = bundledMonsters(useRules().packId);
  const all = [...monsters, ...bundled.filter(({ id }) => !monsters.some((own) => own.id === id))];
  return all.sort((a, b) => a.name.localeCompare(b.name));
}

interface MonsterProps {
  readonly adventure: Adventure;
  readonly name: string;
  readonly value: Wanderer;
  readonly change: (changes: Partial<Wanderer>) => unknown;
}

export function MonsterFields({ adventure, name, value, change }: MonsterProps): ReactElement {
  const monsters = useMonsters(adventure);
  const setHitPoints = asNumber((hitPoints) => change({ hitPoints }));
  return (
    <>
      <select
        className="input"
        aria-label={`Kind of ${name}`}
        value={value.monsterId}
        onChange={({ target }) => change({ monsterId: target.value })}
      >
        {!monsters.some(({ id }) => id === value.monsterId) && <option>{value.monsterId}</option>}
        {monsters.map((monster) => (
          <option key={monster.id} value={monster.id}>
            {monster.name}
          </option>
        ))}
      </select>
      <Field
        className="input short"
        label={`Hit points of ${name}`}
        placeholder="Roll hp"
        value={value.hitPoints ?? ''}
        onCommit={(text) => (text.trim() === '' ? change({ hitPoints: undefined }) : setHitPoints(text))}
      />
      <Field
        className="input grow"
        label={`Treasure of ${name}`}
        placeholder="Treasure: 2d6 gp, opal worth 50 gp"
        value={value.treasure}
        onCommit={(treasure) => change({ treasure })}
      />
    </>
  );
}
