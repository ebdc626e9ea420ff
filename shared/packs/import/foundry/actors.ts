import type { Problem } from '../../import-result';
import { combined, type Entry, type Fields, type Finding } from '../entry';
import { readHitDice } from '../fields/hit-dice';
import { findFifthEdition } from '../fifth-edition/convert';
import { fromFoundry } from '../fifth-edition/foundry';
import { isRecord } from '../json/unknown-keys';
import { type Meaning, plainMeaning } from '../keys';
import { fieldWords } from '../records/flatten';
import { type Data, listOf, type Located, pick, textAt } from '../records/values';
import { findLabelled } from '../text/labelled';
import { readLines } from '../text/lines';
import { tidyName } from '../text/surroundings';
import { isNothing, tidyText, tidyValue } from '../tidy';
import { attacksOf, descriptionOf, systemOf } from './weapons';

/** Parts of a sheet whose keys look like a monster's numbers, but are not. */
const ELSEWHERE =
  /^(?:abilities|scores|spells?|spellslots|retainer|skills|config|currency|money|init\w*|int|type|name)$/i;
const BOOKKEEPING = new Set('token prototypeToken _stats flags ownership permission effects label abbr img'.split(' '));
const NOT_MONSTERS = /^(?:character|player|pc|vehicle|party|container|loot|merchant|stronghold|siegeengine|faction)$/i;
const WEAPONS = /^(?:npc )?(?:weapon|attack)$/i;
/** A sheet starts with zeros, which then mean that nothing was entered. */
const UNSET_WHEN_ZERO = ['morale', 'xp', 'thac0', 'hitPoints', 'hitDice', 'ascendingArmorClass', 'save'] as const;

export function isFoundryDocument(record: Data): boolean {
  if (record.$$deleted === true) return true;
  const isTyped = typeof record.name === 'string' && typeof record.type === 'string';
  return isTyped && (isRecord(record.system) || (isRecord(record.data) && ('items' in record || '_id' in record)));
}

function sheetWords(meaning: Meaning, value: unknown): string {
  if (meaning === 'movement' && pick(value, 'base')) return `${textAt(value, 'base')} ${textAt(value, 'value')}`;
  if (meaning === 'treasure' && isRecord(value) && !('value' in value)) return textAt(value, 'type', 'table');
  if (meaning === 'numberAppearing' && pick(value, 'd', 'w') !== undefined) {
    return `${textAt(value, 'd') || 0} (${textAt(value, 'w') || 0})`;
  }
  return fieldWords(meaning, value);
}

/** Every system has its own layout but much the same words, so each field is the shallowest key of its name. */
function readSheet(system: unknown): Partial<Record<Meaning, string>> {
  const values: Partial<Record<Meaning, string>> = {};
  const groups = [system];
  for (const group of groups) {
    for (const [key, value] of Object.entries(isRecord(group) ? group : {})) {
      if (ELSEWHERE.test(key)) continue;
      const meaning = plainMeaning(key);
      if (!meaning && isRecord(value)) groups.push(value);
      if (meaning === 'hitPoints') values.hitDice ||= textAt(value, 'hd', 'hitdice');
      if (meaning) values[meaning] ||= descriptionOf(sheetWords(meaning, value));
    }
  }
  for (const field of UNSET_WHEN_ZERO) if (values[field] === '0') values[field] = '';
  // Only the direction that the world plays with is kept up, and the other stays at "unarmoured".
  const sum = Number(values.armorClass) + Number(values.ascendingArmorClass || NaN);
  if (sum < 19 || sum > 20) {
    if (values.ascendingArmorClass === '10') values.ascendingArmorClass = '';
    else if (values.armorClass === '9' || values.armorClass === '0') values.armorClass = '';
  }
  return values;
}

function entryOf({ record, where }: Located, problems: Problem[]): Entry {
  const system = systemOf(record);
  const name = tidyName(textAt(record, 'name'));
  const { notes: description = '', ...sheet } = readSheet(system);
  const fields: Fields = {};
  for (const [field, text] of Object.entries(sheet)) {
    if (text && field !== 'other' && field !== 'ignore') fields[field as keyof Fields] = tidyValue(text);
  }
  // The sheet's hit points are one roll of the hit dice.
  if (fields.hitDice) delete fields.hitPoints;

  const items = listOf(record.items).filter(isRecord);
  const weapons = items.filter((item) => WEAPONS.test(textAt(item, 'type')));
  if (weapons.length > 0 && !fields.damage) {
    const counted = /^\d+ ?x? ?\p{L}{3}/u.test(fields.attacks ?? '') && !fields.attacks?.includes('(');
    const line = attacksOf(weapons.slice(0, 100));
    if (counted) fields.damage = line.replace(/\d+ x ([^()]+) \(([^()]+)\)/g, '$2 $1');
    else fields.attacks = line;
  }
  const abilities = items.filter((item) => /^(?:ability|feature|special\w*|trait)$/i.test(textAt(item, 'type')));
  const lines = abilities.map(
    (item) => `${textAt(item, 'name')}: ${descriptionOf(textAt(systemOf(item), 'description'))}`,
  );

  // Many packs also print the book's stat block in the description, which fills what the sheet lacks.
  const [printed, another] = /hit dice/i.test(description)
    ? findLabelled(readLines(tidyText(description))).entries
    : [];
  const book = another ? {} : (printed?.fields ?? {});
  const [own, inBook] = [fields, book].map(({ hitDice = '' }) => readHitDice(hitDice.slice(0, 100))?.hitDice);
  if (own && inBook && own.count >= 1 && Math.abs(own.count - inBook.count) >= 1) {
    const message = `${name}: The sheet has ${own.count} hit dice and the description ${inBook.count}. The sheet's are used.`;
    problems.push({ where, message });
  }
  const stars = Number(textAt(system, 'specialability')) || (inBook?.stars ?? 0);
  if (own && !own.stars && stars > 0) fields.hitDice = `${fields.hitDice ?? ''}${'*'.repeat(Math.min(stars, 9))}`;
  if (/^\d*$/.test(fields.specialAttacks ?? ''))
    fields.specialAttacks = abilities.map((item) => textAt(item, 'name')).join(', ');
  // Hazards such as moulds are actors without hit dice, and are still wanted at the table.
  const hitDiceAssumed = isNothing(fields.hitDice ?? '') && !fields.hitPoints && !inBook;
  if (isNothing(fields.hitDice ?? '') && !fields.hitPoints) fields.hitDice = hitDiceAssumed ? '1' : book.hitDice;
  if (hitDiceAssumed) problems.push({ where, message: `${name} has no hit dice on its sheet, and is given 1.` });
  const { morale, attacks, damage, xp } = book;
  return {
    name,
    where,
    fields: { morale, ...(inBook && { xp }), ...(!fields.attacks && !fields.damage && { attacks, damage }), ...fields },
    places: {},
    hitDiceAssumed,
    notes: [lines.filter((line) => !line.endsWith(': ')).join('\n'), description.replace(/^\|.*\n?/gm, '')]
      .join('\n\n')
      .trim(),
    sourceText: JSON.stringify(record, (key, value: unknown) => (BOOKKEEPING.has(key) ? undefined : value), 1),
  };
}

/** A `.db` pack is a log: a later line replaces or deletes an earlier one of the same id. */
function latest(documents: readonly Located[]): Located[] {
  const byId = new Map(documents.map((document) => [document.record._id ?? document, document]));
  return [...byId.values()].filter(({ record }) => record.$$deleted !== true);
}

/** Reads the actors among Foundry VTT documents. Items, journals and the like are passed over. */
export function findActors(documents: readonly Located[]): Finding {
  const problems: Problem[] = [];
  const entries: Entry[] = [];
  const fifth: Located[] = [];
  for (const located of latest(documents)) {
    const { record, where } = located;
    const type = textAt(record, 'type');
    if (!('items' in record) && !/^(?:monster|npc|creature)$/i.test(type)) continue;
    const converted = fromFoundry(record);
    if (converted) fifth.push({ ...located, record: converted });
    else if (!NOT_MONSTERS.test(type)) entries.push(entryOf(located, problems));
    else problems.push({ where, message: `${textAt(record, 'name')} is left out: it is a ${type}, not a monster.` });
  }
  return combined([{ format: 'Foundry VTT actors', entries, problems }, findFifthEdition(fifth)]);
}
