import type { Monster } from './monster';

export function armorBase({ armorClass }: Monster): number {
  return armorClass?.base ?? 20;
}

export function descendingArmorClass(monster: Monster): number | undefined {
  const { descending, ascending } = monster.armorClass ?? {};
  return descending ?? (ascending === undefined ? undefined : armorBase(monster) - ascending);
}
