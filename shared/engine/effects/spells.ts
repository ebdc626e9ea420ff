import { perRecord } from '../../base/memo';
import type { Power, Spell } from '../../model/content/effect';
import { type SpellEntry, type SpellFormEntry, spellKeyOf, targetsOf } from '../../model/content/spell';
import type { House } from '../../rules/api/game';
import type { Ruleset } from '../../rules/api/ruleset';
import { type RoundLength, withDuration } from './spans';

/** The spell of an entry, and then its reversed form if it has one. */
export function formsOf({ id, list, level, reversed, ...entry }: SpellEntry, time: RoundLength): Spell[] {
  delete entry.houseRule;
  const build = (id: string, { casterLevel, ...form }: SpellFormEntry): Spell => {
    const power = {
      isSpell: true,
      ...form,
      targets: targetsOf(form),
      effects: form.effects ?? [],
      tags: [...(form.tags ?? []), spellKeyOf(id)],
      spellId: id,
    };
    return withDuration(
      { ...power, id, classId: list, spellLevel: level, ...(casterLevel && { level: casterLevel }) },
      time,
    );
  };
  const spell = build(id, entry);
  if (!reversed) return [spell];
  const { range, duration, casting, area, targets } = spell;
  const mirrored = build(reversed.id ?? `${id}-reversed`, { range, duration, casting, area, targets, ...reversed });
  return [spell, { ...mirrored, reverses: id }];
}

const cachedSpells = perRecord((house: House) =>
  perRecord((time: RoundLength): readonly Spell[] => {
    const entries = house.content.spells.filter(({ houseRule }) => houseRule === undefined || house.on(houseRule));
    const taken = new Set(entries.map(({ id }) => id));
    return entries.flatMap(({ reversed, ...entry }) => {
      // A copy of a spell still has the id of the original's reversed form.
      const id = reversed?.id === undefined || taken.has(reversed.id) ? undefined : reversed.id;
      if (id) taken.add(id);
      return formsOf({ ...entry, reversed: reversed && { ...reversed, id } }, time);
    });
  }),
);

/** Every spell that can be cast in this house. */
export function spellsOf(house: House, time: RoundLength): readonly Spell[] {
  return cachedSpells(house)(time);
}

const searchKeyOf = (id: string): string => spellKeyOf(id).replaceAll(' ', '');

/** Whole ids outrank their last parts, and those outrank names. Among equals, the first spell is kept. */
const indexOf = perRecord((spells: readonly Spell[]): ReadonlyMap<string, Spell> => {
  const keys: ((spell: Spell) => string[])[] = [
    ({ name, aliases = [] }) => [name, ...aliases].map(searchKeyOf),
    ({ id }) => [searchKeyOf(id), id],
  ];
  return new Map(
    keys.flatMap((keysOf) => spells.toReversed().flatMap((spell) => keysOf(spell).map((key) => [key, spell]))),
  );
});

/** Finds a spell by its id, by its id on another list or in another game, or by a name that a referee has typed. */
export function findSpell(
  { spells, borrowedSpells }: Pick<Ruleset, 'spells' | 'borrowedSpells'>,
  wanted: string,
): Spell | undefined {
  const among = (listed: readonly Spell[]): Spell | undefined =>
    indexOf(listed).get(wanted) ?? indexOf(listed).get(searchKeyOf(wanted));
  return among(spells) ?? (borrowedSpells && among(borrowedSpells));
}

/** The spell that a power is, be it cast from memory or from an item. */
export function spellOf(spells: readonly Spell[], { spellId }: Power): Spell | undefined {
  return spellId === undefined ? undefined : findSpell({ spells }, spellId);
}

/** The name of the game's procedure for a power, if it is a spell that has one. */
export function procedureOf({ spells }: Ruleset, power: Power): string | undefined {
  return spellOf(spells, power)?.procedure;
}

/** Whether a power is the spell with this id, on whichever list, be it cast from memory or from an item. */
export function isSpellOf({ spellId }: Power, id: string): boolean {
  return spellId !== undefined && spellKeyOf(spellId) === spellKeyOf(id);
}
