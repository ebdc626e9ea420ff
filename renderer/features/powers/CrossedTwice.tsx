import type { ReactElement } from 'react';
import type { Id } from '@shared/model/fields';
import { toggled } from '../../ui/lists';
import { Choice } from '../../ui/Menu';

interface Props {
  readonly targets: readonly { readonly id: Id; readonly name: string }[];
  readonly twice: readonly Id[];
  readonly onChange: (twice: Id[]) => void;
}

/** The targets, with those that a rebounding bolt crosses again named a second time. */
export function withRebounds(targetIds: readonly Id[], twice: readonly Id[] = []): Id[] {
  return [...targetIds, ...twice.filter((id) => targetIds.includes(id))];
}

export function CrossedTwice({ targets, twice, onChange }: Props): ReactElement {
  const count = targets.filter(({ id }) => twice.includes(id)).length;
  return (
    <Choice
      compact
      text={count > 0 ? `Rebound hits ${count}` : 'No rebound'}
      items={() => [
        { heading: 'Hit again by the rebound: the worse of two saves' },
        ...targets.map(({ id, name }) => ({
          label: name,
          checked: twice.includes(id),
          act: () => onChange(toggled(twice, id)),
        })),
      ]}
    />
  );
}
