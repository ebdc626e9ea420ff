import type { Character } from '../campaign/creature';
import type { Spell } from '../effects/schema';
import { slotsAt } from './classes';
import type { CastingRule, ClassRule } from './rules';

/** A class's spells of one level without their reversed forms, the favourites first. */
export function spellsOfLevel(spells: readonly Spell[], { list, favourites }: CastingRule, level: number): Spell[] {
  const rank = ({ name }: Spell): number => favourites.indexOf(name.toLowerCase()) + 1 || favourites.length + 1;
  return spells
    .filter(({ classId, spellLevel, reverses }) => classId === list && spellLevel === level && !reverses)
    .sort((a, b) => rank(a) - rank(b));
}

/** The ids that are of one spell level. */
export function idsOfLevel(spells: readonly Spell[], ids: readonly string[], level: number): string[] {
  return ids.filter((id) => spells.some((spell) => spell.id === id && spell.spellLevel === level));
}

/**
 * Brings a character's spells into line with its class and level. Choices already made are kept,
 * a book gets one spell of any level that it lacks, and empty slots are filled.
 */
export function fitSpells(spells: readonly Spell[], rule: ClassRule | undefined, character: Character): void {
  const casting = rule?.casting;
  const own = spells.filter(({ classId }) => classId === casting?.list);
  const before = character.spells;
  const known = new Set(casting?.book ? before.known.filter((id) => own.some((spell) => spell.id === id)) : []);
  const prepared: string[] = [];
  slotsAt(rule, character.level).forEach((slots, index) => {
    if (!casting) return;
    const listed = spellsOfLevel(own, casting, index + 1).map(({ id }) => id);
    if (!listed.some((id) => known.has(id))) {
      for (const id of listed.slice(0, casting.book && index > 0 ? 1 : (casting.book ?? Infinity))) known.add(id);
    }
    if (!casting.prepares) return;
    const usable = listed.filter((id) => known.has(id));
    const chosen = idsOfLevel(own, before.prepared, index + 1);
    for (let slot = 0; slot < slots; slot++) {
      const id = chosen[slot] ?? usable[slot % usable.length];
      if (id !== undefined) prepared.push(id);
    }
  });
  character.spells = { known: [...known], prepared, cast: [...before.cast] };
}

export interface SpellLine {
  readonly spell: Spell;
  readonly known: boolean;
  readonly prepared: number;
  readonly cast: number;
}

export interface SpellPage {
  readonly level: number;
  readonly slots: number;
  /** The whole list for that level, each reversed form after its spell. */
  readonly lines: readonly SpellLine[];
}

/** A page for each spell level that the character can cast, or has a spell of. */
export function spellPages(spells: readonly Spell[], rule: ClassRule | undefined, character: Character): SpellPage[] {
  const { known, prepared, cast } = character.spells;
  const slots = slotsAt(rule, character.level);
  const own = spells.filter(({ classId }) => classId === rule?.casting?.list);
  const times = (ids: readonly string[], { id }: Spell): number => ids.filter((each) => each === id).length;
  const top = Math.max(slots.length, ...own.filter(({ id }) => known.includes(id)).map((spell) => spell.spellLevel));
  return Array.from({ length: top }, (_, index) => ({
    level: index + 1,
    slots: slots[index] ?? 0,
    lines: own
      .filter(({ spellLevel, reverses }) => spellLevel === index + 1 && !reverses)
      .flatMap((spell) => [spell, ...own.filter(({ reverses }) => reverses === spell.id)])
      .map((spell) => ({
        spell,
        known: known.includes(spell.reverses ?? spell.id),
        prepared: times(prepared, spell),
        cast: times(cast, spell),
      })),
  }));
}
