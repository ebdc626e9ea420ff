import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { describeSpecialisation } from '@shared/engine/party/character-options';
import type { Character } from '@shared/model/campaign/creature';
import type { CharacterOptions, Specialisation } from '@shared/model/campaign/party';
import type { OptionsOffered } from '@shared/rules/api/character-options';
import { useRules } from '../../state/campaign-store';
import { IconButton } from '../../ui/Button';
import { toggled } from '../../ui/lists';
import { Choice, type MenuItem } from '../../ui/Menu';

type Props<Key extends keyof OptionsOffered> = OptionsProps & { readonly bounds: NonNullable<OptionsOffered[Key]> };

/** The ids of the weapons that can be learnt, and the way to name one. */
export function useWeapons(): { ids: string[]; nameOf: (id: string) => string } {
  const { weapons } = useRules().sheet;
  return {
    ids: [...new Set(weapons.flatMap(({ base }) => base ?? []))].sort(),
    nameOf: (id) => weapons.find(({ base }) => base === id)?.name ?? id,
  };
}

export function Proficiencies({ character, bounds, onChange }: Props<'proficiencies'>): ReactElement {
  const { slots, used, penalty, allows } = bounds;
  const { proficiencies } = character;
  const known = proficiencies ?? [];
  const { ids, nameOf } = useWeapons();
  const unknown = ids.filter((name) => !known.includes(name));
  const toggle = (name: string): void => void onChange({ proficiencies: toggled(known, name) });
  const item = (name: string): MenuItem => ({ label: capitalised(nameOf(name)), act: () => toggle(name) });
  const barred = unknown.filter((name) => !allows(name));
  return (
    <div className="labelled" role="group" aria-label="Weapon proficiencies">
      <span className={proficiencies && used !== slots ? 'next' : undefined}>
        Weapon proficiencies: {used} of {slots},{' '}
        {proficiencies ? `and ${penalty} with others` : 'and no penalty until one is listed'}
      </span>
      <div className="wrap" style={{ gap: 4 }}>
        {known.map((name) => (
          <span key={name} className="language row">
            {capitalised(nameOf(name))}
            <IconButton icon={X} look="quiet" label={`Forget ${nameOf(name)}`} onClick={() => toggle(name)} />
          </span>
        ))}
        <Choice
          compact
          text="Learn"
          items={() => [
            ...unknown.filter(allows).map(item),
            ...(barred.length > 0 ? [{ heading: 'Not for this class' }, ...barred.map(item)] : []),
          ]}
        />
      </div>
    </div>
  );
}

export function Specialisations({ character, bounds, onChange }: Props<'specialisations'>): ReactElement {
  const { specialisations: held = [], proficiencies } = character;
  const { ids: all, nameOf } = useWeapons();
  const open = [...bounds.styles, ...(bounds.weapons ? (proficiencies ?? all) : [])].filter(
    (name) => !held.some((each) => each.name === name),
  );
  const spent = held.reduce((sum, { rank }) => sum + rank, 0);
  const set = (specialisations: Specialisation[]): void => void onChange({ specialisations });
  const choices = (one: Specialisation): MenuItem[] => {
    const change = (changes: Partial<Specialisation>) => () =>
      set(held.map((each) => (each === one ? { ...one, ...changes } : each)));
    return [
      ...[1, 2, 3].map((rank) => ({ label: `Rank ${rank}`, checked: one.rank === rank, act: change({ rank }) })),
      'line',
      {
        label: 'Double',
        hint: 'one more proficiency',
        checked: Boolean(one.double),
        act: change({ double: !one.double }),
      },
      { label: 'Give it up', act: () => set(held.filter((each) => each !== one)) },
    ];
  };
  return (
    <div className="labelled" role="group" aria-label="Specialisation">
      <span className={spent > bounds.ranks ? 'next' : undefined}>
        Specialisation: {spent} of {bounds.ranks} {bounds.ranks === 1 ? 'rank' : 'ranks'}
      </span>
      <div className="wrap" style={{ gap: 4 }}>
        {held.map((one) => (
          <Choice
            key={one.name}
            compact
            text={capitalised(describeSpecialisation({ ...one, name: nameOf(one.name) }))}
            items={() => choices(one)}
          />
        ))}
        {open.length > 0 && (
          <Choice
            compact
            text="Specialise"
            items={() =>
              open.map((name) => ({ label: capitalised(nameOf(name)), act: () => set([...held, { name, rank: 1 }]) }))
            }
          />
        )}
      </div>
    </div>
  );
}

export interface OptionsProps {
  readonly character: Character;
  readonly onChange: (changes: CharacterOptions) => unknown;
}
