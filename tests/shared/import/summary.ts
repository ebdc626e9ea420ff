import { importText } from '@shared/import/monsters';
import type { Monster } from '@shared/model/content/monster';

/** A monster's main numbers in a line: name, armour class, hit dice, the usual attacks' damage, morale. */
export function summary({ name, armorClass, hitDice, routines, morale }: Monster): string {
  const armour = `${armorClass?.descending ?? ''}${armorClass?.ascending ? `[${armorClass.ascending}]` : ''}`;
  const dice = `${hitDice.count}${hitDice.bonus > 0 ? '+' : ''}${hitDice.bonus || ''}`;
  const damage = routines[0]?.map((attack) => attack.damage ?? '-').join('/');
  return [name, armour, dice, damage, morale?.score].join('|');
}

export function summaries(text: string): string[] {
  return importText(text, 'Test').pack.monsters.map(summary);
}
