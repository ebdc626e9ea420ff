import type { Monster } from '../../../model/content/monster';
import { bundledNamesakes } from '../../../packs/bundled';
import { notAppliedOf } from '.';

/* This reads prose, but only to warn of it. Nothing here bears on how a fight goes. */

const NOTHING = /^(?:nil|none|no|n\/a|[-–—]*)$/i;
const STEM = 5;
const LONGEST_LISTED = 3;

const stemsIn = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}{4,}/gu) ?? []).map((word) => word.slice(0, STEM));

/** The names, tags and conditions in the fields that the rules apply. */
function appliedStems({ powers, routines, traits, spells, surprise }: Monster): Set<string> {
  const words = [
    spells ? 'spells casts' : '',
    surprise ? 'surprise ambush' : '',
    traits?.regenerates ? 'regenerates' : '',
  ];
  if (traits?.magicResistance) words.push('resistance');
  JSON.stringify([powers, routines.flat().map(({ onHit }) => onHit), traits], (key, value: unknown) => {
    if (typeof value === 'string' && !['summary', 'note', 'save', 'purpose', 'targets'].includes(key))
      words.push(value);
    return value;
  });
  return new Set(words.flatMap(stemsIn));
}

/** Splits at semicolons, and at the commas of a bare list. */
function clausesOf(text: string): string[] {
  return text.split(';').flatMap((clause) => {
    const parts = clause.split(',').map((part) => part.trim().replace(/\.$/, ''));
    return parts.every((part) => part.split(' ').length <= LONGEST_LISTED) ? parts : clause.trim();
  });
}

/** A variant has a name of its own, and goes by that of its kind. */
function originalsOf({ id, name, variantOf }: Monster): Monster[] {
  return bundledNamesakes({ id, name: variantOf?.name ?? name });
}

/** For a monster that was written by hand: what it says of itself that shares no word with what is applied. */
function unmatched(monster: Monster): string[] {
  const originals = originalsOf(monster).flatMap(({ specialAttacks, specialDefenses }) => [
    specialAttacks,
    specialDefenses,
  ]);
  const applied = appliedStems(monster);
  const stated = [monster.specialAttacks, monster.specialDefenses]
    .flatMap((text) => (text === undefined || originals.includes(text) ? [] : clausesOf(text)))
    .filter((clause) => !NOTHING.test(clause) && !stemsIn(clause).some((stem) => applied.has(stem)));
  if (originals.length > 0) return stated;
  const notes = { specialAttacks: undefined, specialDefenses: undefined, routines: [], sourceText: monster.notes };
  return [...stated, ...notAppliedOf({ ...monster, ...notes })];
}

/** The abilities that a monster's text gives it, and that no field of it applies. */
export function statedInWords(monster: Monster): string[] {
  const { notApplied, sourceText, powers = [], hitDice } = monster;
  const stated = (notApplied ?? sourceText) === undefined ? unmatched(monster) : notAppliedOf(monster);
  const left = stated.filter((ability) => !powers.some(({ name }) => name.toLowerCase() === ability.toLowerCase()));
  const isUnexplained =
    hitDice.stars && !notApplied && stated.length + appliedStems(monster).size + originalsOf(monster).length === 0;
  return isUnexplained ? ['the special abilities that its hit dice are starred for'] : left;
}
