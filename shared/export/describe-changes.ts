import { capitalised } from '../base/words';
import { describeMorale } from '../engine/combat/morale';
import { actionsOf, describeNature, fieldName } from '../engine/monsters/facts';
import { formatArmorClass } from '../model/content/armor-class';
import { formatHitDice } from '../model/content/hit-dice';
import type { Monster } from '../model/content/monster';
import { changedFields } from '../packs/compare';
import { STATED } from './fields';

const LONGEST = 120;

const actions = (monster: Monster): string => actionsOf(monster).flat().join(' ');

const IN_WORDS: Partial<Record<keyof Monster, (monster: Monster) => string | undefined>> = {
  armorClass: (monster) => [formatArmorClass(monster), monster.armorClass?.note].join(' ').trim(),
  hitDice: ({ hitDice }) => formatHitDice(hitDice),
  routines: STATED.attacks,
  morale: ({ morale }) => morale && describeMorale(morale),
  traits: describeNature,
  powers: actions,
  spells: actions,
  picture: ({ picture }) => picture && 'a picture',
};

function inWords(monster: Monster, field: keyof Monster): string {
  const value = IN_WORDS[field] ? IN_WORDS[field](monster) : monster[field];
  const text = typeof value === 'object' ? JSON.stringify(value).replace(/["{}[\]]/g, '') : String(value ?? '');
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text || 'none';
}

export function describeChanges(before: Monster, after: Monster): { field: string; from: string; to: string }[] {
  return changedFields(before, after).map((field) => ({
    field: capitalised(fieldName(field)),
    from: inWords(before, field),
    to: inWords(after, field),
  }));
}
