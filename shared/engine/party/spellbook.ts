import { capitalised } from '../../base/words';
import type { Dice } from '../../dice/source';
import type { Character } from '../../model/campaign/creature';
import type { Spell } from '../../model/content/effect';
import { spellKeyOf } from '../../model/content/spell';
import type { CastingRule, ClassRule } from '../../rules/api/classes';
import { valuesOf } from '../effects/traits';
import { wornSources } from '../items/worn';
import { careersOf, hasAllClasses } from './careers';
import { casterLevel, listsOf, slotsOn } from './classes';

/** A character's caster level and slots for one spell list. */
export interface Casting {
  readonly rule: CastingRule;
  readonly level: number;
  readonly slots: readonly number[];
  /** The ids of the spells that it has from lists that the character does not otherwise cast. */
  readonly granted: readonly string[];
  /** How many of the slots come from a score, and which. */
  readonly bonus: { readonly slots: readonly number[]; readonly from: string } | undefined;
}

/** Two classes that share a list pool their slots. */
export function castingsOf(classes: readonly ClassRule[], character: Character): Casting[] {
  const all = careersOf(classes, character).flatMap(({ rule: classRule, level }) =>
    listsOf(classRule).map((rule): Casting => {
      const bonus = rule.bonus?.(character);
      const slots = slotsOn(rule, level).map((count, index) => count && count + (bonus?.slots[index] ?? 0));
      return { rule, level: casterLevel(rule, level), slots, bonus, granted: rule.granted?.(character) ?? [] };
    }),
  );
  const byList = new Map<string, Casting>();
  for (const each of all.sort((a, b) => b.slots.length - a.slots.length)) {
    const first = byList.get(each.rule.list);
    const pooled = first && { ...first, slots: first.slots.map((count, index) => count + (each.slots[index] ?? 0)) };
    byList.set(each.rule.list, pooled ?? each);
  }
  return [...byList.values()].map((casting) => withDoubledSlots(casting, character));
}

function withDoubledSlots(casting: Casting, character: Character): Casting {
  if (!character.gear.some(({ traits }) => traits?.doublesSpells)) return casting;
  const doubled = valuesOf(wornSources(character), 'doublesSpells').flatMap(({ list, levels }) =>
    list === casting.rule.list ? levels : [],
  );
  return { ...casting, slots: casting.slots.map((count, index) => (doubled.includes(index + 1) ? 2 * count : count)) };
}

/** The spells of a caster's list, with any that it has been granted. */
function spellsOn(spells: readonly Spell[], { rule, granted }: Casting): Spell[] {
  return spells.filter(({ id, classId, reverses }) => classId === rule.list || granted.includes(reverses ?? id));
}

/** A spell's place among a class's favourites. One that is a favourite on another list counts too. */
function rankAsFavourite({ favourites }: CastingRule, id: string): number | undefined {
  const rank = favourites.map(spellKeyOf).indexOf(spellKeyOf(id));
  return rank < 0 ? undefined : rank;
}

/** A class's spells of one level without their reversed forms, the favourites first. */
export function spellsOfLevel(spells: readonly Spell[], rule: CastingRule, level: number): Spell[] {
  const rank = ({ id }: Spell): number => rankAsFavourite(rule, id) ?? rule.favourites.length;
  return spells
    .filter(({ classId, spellLevel, reverses }) => classId === rule.list && spellLevel === level && !reverses)
    .sort((a, b) => rank(a) - rank(b));
}

/** The ids that are of one spell level. */
export function idsOfLevel(spells: readonly Spell[], ids: readonly string[], level: number): string[] {
  return ids.filter((id) => spells.some((spell) => spell.id === id && spell.spellLevel === level));
}

/** The spell levels that a book has slots for and no spell of, where the rules fill it by choice and chance. */
export function studiesOf(
  spells: readonly Spell[],
  classes: readonly ClassRule[],
  character: Character,
): { level: number; listed: Spell[]; chosen: number; chance: number; rule: string }[] {
  return castingsOf(classes, character).flatMap(({ rule, slots }) =>
    slots.flatMap((_count, index) => {
      const listed = spellsOfLevel(spells, rule, index + 1);
      const fresh = listed.length > 0 && !listed.some(({ id }) => character.spells.known.includes(id));
      return fresh && rule.study ? { level: index + 1, listed, ...rule.study(character) } : [];
    }),
  );
}

/**
 * Adds the chosen spells, or else the favourites, to the spell book, and rolls for the others. Returns the explanation.
 */
export function studySpells(
  dice: Dice,
  spells: readonly Spell[],
  classes: readonly ClassRule[],
  character: Character,
  wanted: readonly string[] = [],
): string[] {
  return studiesOf(spells, classes, character).map(({ level, listed, chosen, chance, rule }) => {
    const named = listed.filter(({ id }) => wanted.includes(id));
    const picked = named.length > 0 ? named : listed.slice(0, chosen);
    const tried = listed.filter((spell) => !picked.includes(spell)).map((spell) => ({ spell, face: dice.roll(100) }));
    const learnt = tried.filter(({ face }) => face <= chance);
    character.spells.known.push(...[...picked, ...learnt.map(({ spell }) => spell)].map(({ id }) => id));
    const faces = tried.map(({ face }) => face).join(', ');
    return `level ${level} spells: ${picked.length} chosen, and ${learnt.length} of ${tried.length} more on ${chance} or less${faces && ` (d100 ${faces})`} (${rule})`;
  });
}

/** Gives a new caster its cantrips, where they are chosen and none has been. */
export function chooseCantrips(spells: readonly Spell[], classes: readonly ClassRule[], character: Character): void {
  const { known } = character.spells;
  for (const { rule } of castingsOf(classes, character)) {
    const listed = spellsOfLevel(spells, rule, 0).map(({ id }) => id);
    if (rule.cantrips && !listed.some((id) => known.includes(id)))
      known.push(...listed.slice(0, rule.cantrips(character)));
  }
}

/** How many slots of level 1 its prepared cantrips take up. */
function slotsForCantrips(own: readonly Spell[], { cantripsASlot }: CastingRule, prepared: readonly string[]): number {
  return cantripsASlot ? Math.ceil(idsOfLevel(own, prepared, 0).length / cantripsASlot) : 0;
}

function fitList(spells: readonly Spell[], casting: Casting, before: Character['spells']): Omit<typeof before, 'cast'> {
  const { rule, slots, granted } = casting;
  const own = spellsOn(spells, casting);
  const known = new Set(rule.book ? before.known.filter((id) => own.some((spell) => spell.id === id)) : []);
  const prepared = rule.cantripsASlot ? idsOfLevel(own, before.prepared, 0) : [];
  const taken = slotsForCantrips(own, rule, prepared);
  slots.forEach((count, index) => {
    const listed = [...spellsOfLevel(own, rule, index + 1).map(({ id }) => id), ...idsOfLevel(own, granted, index + 1)];
    if (!listed.some((id) => known.has(id))) {
      const room = rule.book ? Math.max(1, count, index === 0 ? rule.book : 0) : Infinity;
      for (const id of listed.slice(0, room)) known.add(id);
    }
    if (!rule.prepares) return;
    const usable = listed.filter((id) => known.has(id));
    const chosen = idsOfLevel(own, before.prepared, index + 1);
    for (let slot = 0; slot < count - (index === 0 ? taken : 0); slot++) {
      const id = chosen[slot] ?? usable[slot % usable.length];
      if (id !== undefined) prepared.push(id);
    }
  });
  return { known: [...known], prepared };
}

/**
 * Brings a character's spells into line with its classes and levels. Choices already made are kept,
 * a book gets a spell for each slot of any level that it lacks, and empty slots are filled.
 */
export function fitSpells(spells: readonly Spell[], classes: readonly ClassRule[], character: Character): void {
  // A character whose class is missing keeps its spells until the class is back.
  if (!hasAllClasses(classes, character)) return;
  const lists = castingsOf(classes, character).map((casting) => fitList(spells, casting, character.spells));
  character.spells = {
    known: lists.flatMap(({ known }) => known),
    prepared: lists.flatMap(({ prepared }) => prepared),
    cast: [...character.spells.cast],
  };
}

/** Takes away the prepared spells that a character no longer has slots for. Empty slots stay empty. */
export function trimSpells(spells: readonly Spell[], classes: readonly ClassRule[], character: Character): void {
  const { known, prepared } = character.spells;
  const unplaced = [...prepared];
  const wasPrepared = (id: string): boolean =>
    unplaced.includes(id) && unplaced.splice(unplaced.indexOf(id), 1).length > 0;
  fitSpells(spells, classes, character);
  character.spells.known = character.spells.known.filter((id) => known.includes(id));
  character.spells.prepared = character.spells.prepared.filter(wasPrepared);
}

/** Every spell on a character's lists, since the referee may allow any, with how often it can still be cast today. */
export function castableSpellsOf(
  spells: readonly Spell[],
  classes: readonly ClassRule[],
  character: Character,
): { spell: Spell; level: number; left: number; lack: string }[] {
  const { known, prepared, cast } = character.spells;
  return castingsOf(classes, character).flatMap((casting) => {
    const { rule, level, slots } = casting;
    const { prepares, cantrips } = rule;
    const own = spellsOn(spells, casting).filter(
      ({ id, spellLevel }) => spellLevel > 0 || cantrips !== undefined || prepared.includes(id),
    );
    const lapse = rule.lapse?.(character);
    const atWill = cantrips ? idsOfLevel(own, known, 0) : [];
    return own.map((spell) => {
      if (lapse) return { spell, level, left: 0, lack: lapse };
      if (spell.spellLevel === 0 && cantrips) {
        // One who has chosen none has them all.
        const isChosen = atWill.length === 0 || atWill.includes(spell.reverses ?? spell.id);
        return { spell, level, left: isChosen ? Infinity : 0, lack: 'not among the chosen cantrips' };
      }
      const count = (ids: readonly string[]): number =>
        (prepares ? ids.filter((id) => id === spell.id) : idsOfLevel(own, ids, spell.spellLevel)).length;
      const held = prepares ? count(prepared) : (slots[spell.spellLevel - 1] ?? 0);
      const lack = held > 0 ? 'already cast' : prepares ? 'not prepared' : 'no slot of that level';
      return { spell, level, left: held - count(cast), lack };
    });
  });
}

export interface SpellLine {
  readonly spell: Spell;
  readonly known: boolean;
  readonly prepared: number;
  readonly cast: number;
}

export interface SpellPage {
  /** "Level 2", "Druid level 1" or "Cantrips". */
  readonly title: string;
  readonly level: number;
  readonly casting: Casting;
  /** For spells that are cast at will, how many may be known. */
  readonly slots: number;
  readonly atWill: boolean;
  /** Where a score adds to the slots: "2 from Wisdom". */
  readonly bonus: string;
  /** The whole list for that level, each reversed form after its spell. */
  readonly lines: readonly SpellLine[];
}

/** A page for each spell level that the character can cast, or has a spell of. */
export function spellPages(spells: readonly Spell[], classes: readonly ClassRule[], character: Character): SpellPage[] {
  const { known, prepared, cast } = character.spells;
  const times = (ids: readonly string[], { id }: Spell): number => ids.filter((each) => each === id).length;
  const castings = castingsOf(classes, character);
  return castings.flatMap((casting) => {
    const { rule, slots, bonus } = casting;
    const own = spellsOn(spells, casting);
    const top = Math.max(slots.length, ...own.filter(({ id }) => known.includes(id)).map((spell) => spell.spellLevel));
    const taken = slotsForCantrips(own, rule, prepared);
    const cantrips = rule.cantrips?.(character) ?? taken * (rule.cantripsASlot ?? 0);
    const daily = [cantrips, Math.max(0, (slots[0] ?? 0) - taken), ...slots.slice(1)];
    const first = (rule.cantrips ?? rule.cantripsASlot) && own.some(({ spellLevel }) => spellLevel === 0) ? 0 : 1;
    return Array.from({ length: top + 1 - first }, (_, index): SpellPage => {
      const level = first + index;
      const atWill = level === 0 && Boolean(rule.cantrips);
      const extra = slots[level - 1] ? bonus?.slots[level - 1] : 0;
      return {
        title: capitalised(
          `${castings.length > 1 ? `${rule.list} ` : ''}${level === 0 ? 'cantrips' : `level ${level}`}`,
        ),
        ...{ level, casting, slots: daily[level] ?? 0, atWill },
        bonus: bonus && extra ? `${extra} from ${bonus.from}` : '',
        lines: own
          .filter(({ spellLevel, reverses }) => spellLevel === level && !reverses)
          .flatMap((spell) => [spell, ...own.filter(({ reverses }) => reverses === spell.id)])
          .map((spell) => ({
            spell,
            known: [...known, ...casting.granted].includes(spell.reverses ?? spell.id),
            prepared: times(prepared, spell),
            cast: times(cast, spell),
          })),
      };
    });
  });
}
