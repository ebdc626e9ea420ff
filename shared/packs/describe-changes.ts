import { describeMorale } from '../rules/core/morale';
import { capitalised } from '../words';
import { formatArmorClass } from './armor-class';
import { changedFields } from './compare';
import { STATED } from './export/fields';
import { actionsOf, describeNature, fieldName } from './facts';
import { formatHitDice } from './hit-dice';
import type { Monster } from './monster';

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
