import { formatHitDice } from '../model/content/hit-dice';
import type { Monster } from '../model/content/monster';
import { STATED } from './fields';

/** A stat block as adventures print it in their text. */
export function oneLine(monster: Monster): string {
  const fields = {
    AC: STATED.armorClass(monster),
    HD: formatHitDice(monster.hitDice),
    hp: monster.hitPoints,
    Att: STATED.attacks(monster),
    THAC0: monster.thac0,
    AB: STATED.attackBonus(monster),
    MV: monster.movement,
    SV: monster.save ?? monster.saveAs,
    ML: STATED.morale(monster),
    AL: monster.alignment,
    XP: STATED.xp(monster),
    NA: monster.numberAppearing,
    TT: monster.treasure,
    SA: STATED.specialAttacks(monster),
    SD: STATED.specialDefenses(monster),
  };
  const stated = Object.entries(fields).filter(([, value]) => value !== undefined && value !== '');
  return `${monster.name}: ${stated.map((field) => field.join(' ')).join('; ')}`.replace(/\s+/g, ' ');
}
