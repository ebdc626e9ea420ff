import { type Data, pick, textAt } from '../records/values';
import { systemOf } from './documents';

/** A sheet's armour class in words: a lone or descending one, and an ascending one. Either may be empty. */
export interface Armour {
  readonly armorClass: string;
  readonly ascendingArmorClass: string;
}

/** The basic game's descending class for no armour. */
const UNARMOURED = 9;

/** Adventurer Conqueror King counts armour up from 0, and has an attack throw in place of a THAC0. */
export function countsFromZero(system: unknown): boolean {
  return pick(pick(system, 'thac0'), 'throw') !== undefined && pick(system, 'aac') !== undefined;
}

/** Some sheets hold only the class without armour, and leave the rest to the items that are worn. */
function withWorn(bare: number, items: readonly Data[]): Armour | undefined {
  const worn = items.filter(
    (item) => /^(?:armou?r|shield)$/i.test(textAt(item, 'type')) && pick(systemOf(item), 'equipped') === true,
  );
  const pieces = worn.map((item) => {
    const system = systemOf(item);
    const isShield =
      pick(system, 'isshield') === true ||
      /shield/i.test(`${textAt(item, 'type')} ${textAt(system, 'type')} ${textAt(item, 'name')}`);
    return {
      isShield,
      value: Number(textAt(system, 'ac', 'armorclass') || NaN),
      bonus: Number(textAt(system, 'mod')) || 0,
    };
  });
  const suit = pieces.find(({ isShield, value }) => !isShield && Number.isInteger(value));
  const shield = pieces.find(({ isShield }) => isShield);
  if (!suit && !shield) return undefined;
  const better =
    (suit?.bonus ?? 0) +
    (shield ? (shield.value !== 0 && Math.abs(shield.value) <= 5 ? Math.abs(shield.value) : 1) + shield.bonus : 0);
  const base = suit?.value ?? bare;
  return base > 10
    ? { armorClass: '', ascendingArmorClass: String(base + better) }
    : { armorClass: String(base - better), ascendingArmorClass: '' };
}

export function armourOf(system: unknown, stated: Armour, items: readonly Data[]): Armour {
  if (countsFromZero(system)) {
    const descending = UNARMOURED - Number(stated.ascendingArmorClass) - Number(textAt(pick(system, 'aac'), 'mod'));
    return { armorClass: String(descending), ascendingArmorClass: String(19 - descending) };
  }
  let { armorClass, ascendingArmorClass } = stated;
  if (ascendingArmorClass === '0') ascendingArmorClass = '';
  // Only the direction that the world plays with is kept up, and the other stays at "unarmoured".
  const sum = Number(armorClass) + Number(ascendingArmorClass || NaN);
  if (sum < 19 || sum > 20) {
    if (ascendingArmorClass === '10') ascendingArmorClass = '';
    else if (armorClass === '9' || armorClass === '0') armorClass = '';
  }
  const naked = textAt(pick(system, 'ac'), 'naked', 'base');
  const isBare =
    (/^(?:9|10)$/.test(armorClass) || (naked !== '' && armorClass === naked)) &&
    /^(?:|10|11)$/.test(ascendingArmorClass);
  return (isBare ? withWorn(Number(armorClass), items) : undefined) ?? { armorClass, ascendingArmorClass };
}
