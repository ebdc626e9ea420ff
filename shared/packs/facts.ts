import { describeMorale } from '../rules/core/morale';
import type { Monster } from './monster';

const FIELD_NAMES: Readonly<Record<string, string>> = {
  armorClass: 'armour class',
  hitDice: 'hit dice',
  thac0: 'THAC0',
  xp: 'experience',
  routines: 'attacks',
  weaponUse: 'weapon bonus',
};

/** The lesser lines of a stat block, as label and text, leaving out what it does not state. */
export function factsOf(monster: Monster): [label: string, text: string][] {
  const facts = {
    Armour: monster.armorClass?.note,
    Move: monster.movement,
    Morale: monster.morale && describeMorale(monster.morale),
    'Saves as': monster.saveAs,
    Appearing: monster.numberAppearing,
    Intelligence: monster.intelligence,
    Treasure: monster.treasure,
    'Filled in': monster.filledIn?.map((field) => FIELD_NAMES[field] ?? field).join(', '),
  };
  return Object.entries(facts).flatMap(([label, text]) => (text ? [[label, text]] : []));
}
