import { nameKeyOf } from '../../packs/item-entries';
import { castingsOf, fitSpells } from '../../engine/party/spellbook';
import type { Character } from '../../model/campaign/creature';
import type { Spell } from '../../model/content/effect';
import type { Ruleset } from '../../rules/api/ruleset';

const LEVEL_LABEL = /^(?:(?:level|lvl|l) ?\d|\d(?:st|nd|rd|th)?(?: level)?) ?[:)-] ?/i;
const TIMES = /^(\d) ?[x×]? (.+)$|^(.+?) ?(?:\(?[x×] ?(\d)\)?|\((\d)\))$/i;

function spellKey(name: string): string {
  return nameKeyOf(name.replace(/\bprot\b\.?/i, 'protection').replace(/(?<=colo|armo)u(?=r)|\bfrom\b/gi, '')).replace(
    /s$/,
    '',
  );
}

/** "Silence, 15′ radius" is also "silence" and "silence 15' radius", and "cure light wounds" is "CLW". */
function keysOf({ name }: Spell): string[] {
  const words = name.split(' ');
  const initials = words.length > 2 ? [words.map((word) => word.charAt(0)).join('')] : [];
  return [name, name.replace(/ ft\b/, ''), name.replace(/,.*/, ''), ...initials].map(spellKey);
}

/** The spells on a character's lists that "cure light wounds x2" stands for: one entry for each casting. */
export function spellsCalled({ spells, party }: Ruleset, character: Character, written: string): Spell[] {
  const lists = castingsOf(party.classes, character).map(({ rule }) => rule.list);
  const own = spells.filter(({ classId }) => lists.includes(classId));
  const text = written.replace(LEVEL_LABEL, '');
  const [, before, second, first, after, bracketed] = TIMES.exec(text) ?? [];
  const key = spellKey(second ?? first ?? text);
  const spell = own.find(({ name }) => spellKey(name) === key) ?? own.find((each) => keysOf(each).includes(key));
  return spell ? Array<Spell>(Number(before ?? after ?? bracketed ?? 1)).fill(spell) : [];
}

/**
 * Gives a character the spells that were written, and no others from the same list. More than its slots hold stay in
 * its book. Returns those that are neither prepared nor in a book.
 */
export function giveSpells(
  { spells, party }: Ruleset,
  character: Character,
  prepared: readonly Spell[],
  book: readonly Spell[],
): Spell[] {
  const known = [...book, ...prepared].map(({ id, reverses }) => reverses ?? id);
  character.spells = { known, prepared: prepared.map(({ id }) => id), cast: [] };
  fitSpells(spells, party.classes, character);
  const listOf = (id: string): string | undefined => spells.find((spell) => spell.id === id)?.classId;
  const isWritten = (id: string, written: readonly Spell[]): boolean =>
    written.some(({ classId }) => classId === listOf(id));
  const castings = castingsOf(party.classes, character);
  const hasBook = (id: string): boolean => castings.some(({ rule }) => rule.list === listOf(id) && rule.book);
  const unplaced = [...prepared];
  character.spells.known = character.spells.known.filter(
    (id) => known.includes(id) || !hasBook(id) || !isWritten(id, [...book, ...prepared]),
  );
  character.spells.prepared = character.spells.prepared.filter((id) => {
    if (!isWritten(id, prepared)) return character.spells.known.includes(id);
    const at = unplaced.findIndex((spell) => spell.id === id);
    return at >= 0 && unplaced.splice(at, 1).length > 0;
  });
  return unplaced.filter(
    ({ id, classId }) => !hasBook(id) && castings.some(({ rule }) => rule.list === classId && rule.prepares),
  );
}
