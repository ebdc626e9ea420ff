import type { Dice } from '../../dice/source';
import { type Power, powerSchema, type Spell } from '../../model/content/effect';
import type { ItemTemplate } from '../../model/content/item';
import { isCalled } from './naming';

/** One row of a table of magic items. `make` rolls whatever differs from one find to the next. */
export interface MagicItemEntry {
  readonly name: string;
  readonly make: (dice: Dice) => ItemTemplate;
}

/** `face` is what it looks like until it is identified. */
export function magic(
  name: string,
  face: string,
  parts: Partial<ItemTemplate> | ((dice: Dice) => Partial<ItemTemplate>),
): MagicItemEntry {
  return {
    name,
    make: (dice) => {
      const own = typeof parts === 'function' ? parts(dice) : parts;
      return { name, face, ...own, tags: [...new Set([...(own.tags ?? []), 'magic'])] };
    },
  };
}

/** Rolls one die with a face for each entry. */
export function oneOf<Entry>(entries: readonly Entry[], dice: Dice): Entry {
  const entry = entries[entries.length > 1 ? dice.roll(entries.length) - 1 : 0];
  if (entry === undefined) throw new Error('An empty table was rolled on');
  return entry;
}

const POWER_FIELDS = powerSchema.keyof().options;

/** A copy of a spell for an item to hold. */
export function spellPower(spells: readonly Spell[], id: string, changes: Partial<Power> = {}): Power {
  const spell = spells.find((known) => known.id === id);
  if (!spell) throw new Error(`There is no spell ${id}`);
  // Not parsed: the item lists call this as they load, and so hold up the launch.
  const whole: Power = { ...spell, isSpell: true, ...changes };
  return JSON.parse(JSON.stringify(Object.fromEntries(POWER_FIELDS.map((key) => [key, whole[key]])))) as Power;
}

/** A scroll of spells of levels 1 to 3. Half of those that can be reversed are. */
export function spellScroll(spells: readonly Spell[], classId: string, count: number, dice: Dice): ItemTemplate {
  const powers = Array.from({ length: count }, () => {
    const level = dice.roll(3);
    const listed = spells.filter((spell) => spell.classId === classId && spell.spellLevel === level && !spell.reverses);
    const { id } = oneOf(listed, dice);
    const reversed = spells.find(({ reverses }) => reverses === id);
    return spellPower(spells, reversed && dice.roll(2) === 2 ? reversed.id : id);
  });
  return scrollOf(classId, powers);
}

export function scrollOf(classId: string, powers: Power[]): ItemTemplate {
  return { name: `${classId} scroll`, face: 'scroll', kind: 'scroll', usedBy: [classId], tags: ['magic'], powers };
}

/** Reads "scroll of fireball". */
export function namedScroll(spells: readonly Spell[], name: string): ItemTemplate | undefined {
  const [, wanted] = /^scroll(?: of|:) (.+)$/.exec(name.toLowerCase()) ?? [];
  const spell = spells.find((known) => wanted !== undefined && isCalled(known.name, wanted));
  return spell && scrollOf(spell.classId, [spellPower(spells, spell.id)]);
}
