import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { castingsOf } from '@shared/engine/party/spellbook';
import { useRules } from '../../state/campaign-store';
import { IconButton } from '../../ui/Button';
import { LabelledField } from '../../ui/Field';
import { toggled } from '../../ui/lists';
import { type OptionsProps, useWeapons } from './WeaponSkills';
import { Select } from './choices';

/** The weapon, spells and powers that a deity adds to its cleric's own. */
export function DeityGifts({ character, onChange }: OptionsProps): ReactElement {
  const { party, spells } = useRules();
  const { ids, nameOf } = useWeapons();
  const { deityWeapon = '', deitySpells = [], deityPowers = '' } = character;
  const ownLists = castingsOf(party.classes, character).map(({ rule }) => rule.list);
  const others = spells
    .filter(({ id, classId, spellLevel, reverses }) => {
      return spellLevel > 0 && !reverses && !ownLists.includes(classId) && !deitySpells.includes(id);
    })
    .map(({ id, name, classId, spellLevel }) => ({ id, label: `${name} (${classId} ${spellLevel})` }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const toggle = (id: string): void => void onChange({ deitySpells: toggled(deitySpells, id) });
  return (
    <>
      <div className="field-row">
        <Select
          label="Deity’s weapon"
          value={deityWeapon}
          none="None"
          options={ids.map((id) => ({ id, label: capitalised(nameOf(id)) }))}
          onChange={(id) => void onChange({ deityWeapon: id || undefined })}
        />
        <Select label="Deity’s spells" value="" none="Add one…" options={others} onChange={toggle} />
      </div>
      {deitySpells.length > 0 && (
        <div className="wrap" style={{ gap: 4 }}>
          {deitySpells.map((id) => {
            const name = spells.find((spell) => spell.id === id)?.name ?? id;
            return (
              <span key={id} className="language row">
                {name}
                <IconButton icon={X} look="quiet" label={`Take back ${name}`} onClick={() => toggle(id)} />
              </span>
            );
          })}
        </div>
      )}
      <LabelledField label="Deity’s powers" value={deityPowers} onCommit={(text) => onChange({ deityPowers: text })} />
    </>
  );
}
