import type { Monster } from './monster';

export function armorBase({ armorClass }: Monster): number {
  return armorClass?.base ?? 20;
}

export function descendingArmorClass(monster: Monster): number | undefined {
  const { descending, ascending } = monster.armorClass ?? {};
  return descending ?? (ascending === undefined ? undefined : armorBase(monster) - ascending);
}

/** A monster's THAC0, if its stat block gives that or an attack bonus. */
export function statedThac0(monster: Monster): number | undefined {
  return monster.thac0 ?? (monster.attackBonus === undefined ? undefined : armorBase(monster) - monster.attackBonus);
}

/** As a one-line stat block has it: "6", "6 [13]", or "[13]" where it only ascends. */
export function formatArmorClass({ armorClass: { descending, ascending } = {} }: Monster): string {
  return [descending, ascending === undefined ? undefined : `[${ascending}]`].join(' ').trim();
}

/** How an ascending number becomes the descending one, or undefined where none is stated. */
export function explainArmorClass(monster: Monster): string | undefined {
  const { descending, ascending } = monster.armorClass ?? {};
  if (ascending === undefined) return undefined;
  if (descending !== undefined) return `${descending} descending, ${ascending} ascending`;
  const base = armorBase(monster);
  return `${ascending} ascending, so ${base} − ${ascending} = ${base - ascending} descending`;
}
