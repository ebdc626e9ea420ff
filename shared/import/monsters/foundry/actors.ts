import { isRecord } from '../../../base/is-record';
import { capitalised } from '../../../base/words';
import { combined, type Fields, type ParseResult, type RawStatBlock } from '../entry';
import { readHitDice } from '../fields/hit-dice';
import { findFifthEdition } from '../fifth-edition/convert';
import { fromFoundry } from '../fifth-edition/foundry';
import { type Meaning, plainMeaning } from '../keys';
import { fieldWords } from '../records/flatten';
import type { RecordIndex } from '../records/record-index';
import { type Data, isBlank, type Located, pick, textAt } from '../records/values';
import type { Doubt, Problem } from '../result';
import { findLabelled } from '../text/labelled';
import { readLines } from '../text/lines';
import { tidyName } from '../text/surroundings';
import { isNothing, tidyText, tidyValue } from '../tidy';
import { armourOf, countsFromZero } from './armour';
import { descriptionOf, itemsOf, systemOf } from './documents';
import { attacksOf } from './weapons';

/** Parts of a sheet whose keys look like a monster's numbers, but are not. */
const ELSEWHERE =
  /^(?:abilities|scores|spells?|spellslots|retainer|skills|config|currency|money|init\w*|int|type|name|mods?|modifiers|bonuses|spellcasting)$/i;
const BOOKKEEPING = new Set(
  'token prototypeToken _stats _key _id embedded shock trauma flags ownership permission effects label abbr img'.split(
    ' ',
  ),
);
const NOT_MONSTERS = /^(?:character|player|pc|vehicle|party|container|loot|merchant|stronghold|siegeengine|faction)$/i;
const WEAPONS = /^(?:npc )?(?:weapon|attack)$/i;
const ABILITIES = /^(?:npc )?(?:abilit(?:y|ies)|feature|special.*|trait|power|art|talent)$/i;
/** Adventurer Conqueror King's morale is what is added to the roll, and its 0 is the basic game's 8. */
const USUAL_MORALE = 8;
/** A sheet starts with zeros, which then mean that nothing was entered. */
const UNSET_WHEN_ZERO = ['morale', 'xp', 'thac0', 'hitPoints', 'hitDice', 'save'] as const;

function sheetWords(meaning: Meaning, value: unknown): string {
  if (meaning === 'movement' && pick(value, 'base')) return `${textAt(value, 'base')} ${textAt(value, 'value')}`;
  if (meaning === 'treasure' && isRecord(value) && !('value' in value)) return textAt(value, 'type', 'table');
  if (meaning === 'numberAppearing' && pick(value, 'd', 'w') !== undefined) {
    return `${textAt(value, 'd') || 0} (${textAt(value, 'w') || 0})`;
  }
  // A sheet's "damage" is often only the modifiers to it, and its "armour" may be split by the kind of attack.
  if (meaning === 'damage' && !/\dd\d|\bd\d|\d-\d|^[1-9]\d*$|weapon/i.test(fieldWords(meaning, value))) return '';
  if (meaning === 'armorClass' && pick(value, 'total', 'melee') !== undefined) return textAt(value, 'total', 'melee');
  return fieldWords(meaning, value);
}

/** Every system has its own layout but much the same words, so each field is the shallowest key of its name. */
function readSheet(system: unknown, items: readonly Data[]): Partial<Record<Meaning, string>> {
  const values: Partial<Record<Meaning, string>> = {};
  const groups = [system];
  for (const group of groups) {
    for (const [key, value] of Object.entries(isRecord(group) ? group : {})) {
      if (ELSEWHERE.test(key)) continue;
      const meaning =
        plainMeaning(key) ?? (/^(?:ac|armou?rClass)(?:Manual|Total|Value|Base)$/.test(key) ? 'armorClass' : undefined);
      if (!meaning && isRecord(value)) groups.push(value);
      if (meaning === 'hitPoints') values.hitDice ||= textAt(value, 'hd', 'hitdice');
      if (meaning) values[meaning] ||= descriptionOf(sheetWords(meaning, value));
    }
  }
  const morale = USUAL_MORALE + Number(values.morale);
  for (const field of UNSET_WHEN_ZERO) if (values[field] === '0') values[field] = '';
  const { armorClass = '', ascendingArmorClass = '' } = values;
  const sheet = { ...values, ...armourOf(system, { armorClass, ascendingArmorClass }, items) };
  if (!countsFromZero(system)) return sheet;
  // The throw is the roll that hits no armour, which is descending class 9.
  const thac0 = String(Number(textAt(pick(system, 'thac0'), 'throw')) + 9);
  return {
    ...sheet,
    thac0,
    attackBonus: '',
    morale: Number.isNaN(morale) ? '' : String(Math.max(2, Math.min(12, morale))),
  };
}

function abilityLine(item: Data): string {
  const words = descriptionOf(textAt(systemOf(item), 'description')).replace(/\n+(?!-)/g, ' ');
  const roll = textAt(systemOf(item), 'roll');
  return `${textAt(item, 'name')}: ${words}${roll && !words.includes(roll) ? ` Roll ${roll}.` : ''}`;
}

/** What a weapon's description says of a save belongs among the abilities, under the attack's name. */
function weaponLine(item: Data): string[] {
  const line = abilityLine(item).replace(/^\d+(?: (?:or|to) \d+)? ?(?:x )?/, '');
  return /: .*\bsav(?:e|es|ing)\b/i.test(line) ? [capitalised(line)] : [];
}

function entryOf({ record, where }: Located, items: readonly Data[], doubts: Doubt[]): RawStatBlock {
  const system = systemOf(record);
  const name = tidyName(descriptionOf(textAt(record, 'name')));
  const { notes: description = '', ...sheet } = readSheet(system, items);
  const fields: Fields = {};
  for (const [field, text] of Object.entries(sheet)) {
    if (text && field !== 'other' && field !== 'ignore') fields[field as keyof Fields] = tidyValue(text);
  }
  // The sheet's hit points are one roll of the hit dice.
  if (fields.hitDice) delete fields.hitPoints;

  // Where levels stand for hit dice, the hit points are the book's own.
  const level = textAt(system, 'level');
  if (!fields.hitDice && /^\d+$/.test(level)) fields.hitDice = level === '0' ? '1/2' : level;

  const weapons = items.filter((item) => WEAPONS.test(textAt(item, 'type')));
  if (weapons.length > 0 && !fields.damage) {
    const damageBonus = Number(textAt(pick(system, 'combat') ?? system, 'damagebonus')) || 0;
    const counted = /^\d+ ?x? ?\p{L}{3}/u.test(fields.attacks ?? '') && !fields.attacks?.includes('(');
    const line = attacksOf(weapons.slice(0, 100), { damageBonus, description }, doubts);
    if (counted) fields.damage = line.replace(/\d+ x ([^()]+) \(([^()]+)\)/g, '$2 $1');
    else fields.attacks = line;
    fields.attackBonus ??= textAt(pick(systemOf(weapons[0]), 'bonuses'), 'attackbonus') || undefined;
  }
  const isSpell = (item: Data): boolean =>
    [textAt(item, 'type'), textAt(systemOf(item), 'subtype')].some((type) => /^(?:npc )?spell$/i.test(type));
  const abilities = items.filter((item) => ABILITIES.test(textAt(item, 'type')) && !isSpell(item));
  const lines = [...abilities.map(abilityLine), ...weapons.flatMap(weaponLine)];
  const spells = items.filter(isSpell).map((item) => textAt(item, 'name'));
  if (spells.length > 0) lines.push(`Spells: ${spells.join(', ')}`);

  // Many packs also print the book's stat block in the description, which fills what the sheet lacks.
  const [printed, another] = /hit dice/i.test(description)
    ? findLabelled(readLines(tidyText(description))).entries
    : [];
  const book = another ? {} : (printed?.fields ?? {});
  const [own, inBook] = [fields, book].map(({ hitDice = '' }) => readHitDice(hitDice.slice(0, 100))?.hitDice);
  if (own && inBook && own.count >= 1 && Math.abs(own.count - inBook.count) >= 1) {
    const message = `The sheet has ${own.count} hit dice and the description ${inBook.count}. The sheet's are used.`;
    doubts.push({ field: 'hitDice', message });
  }
  // A sheet starts with a THAC0 of 19 or a bonus of 0 or 1, and keeps it where the system works out the real one.
  if (fields.thac0 === '19' && (own?.count ?? 0) >= 3) delete fields.thac0;
  if (/^\+?[01]$/.test(fields.attackBonus ?? '') && (own?.count ?? 0) >= 2 && !level) delete fields.attackBonus;
  const stars = Number(textAt(system, 'specialability')) || (inBook?.stars ?? 0);
  if (own && !own.stars && stars > 0) fields.hitDice = `${fields.hitDice ?? ''}${'*'.repeat(Math.min(stars, 9))}`;
  if (/^\d*$/.test(fields.specialAttacks ?? ''))
    fields.specialAttacks = abilities.map((item) => textAt(item, 'name')).join(', ');
  // Hazards such as moulds are actors without hit dice, and are still wanted at the table.
  const hitDiceAssumed = isNothing(fields.hitDice ?? '') && !fields.hitPoints && !inBook;
  if (isNothing(fields.hitDice ?? '') && !fields.hitPoints) fields.hitDice = hitDiceAssumed ? '1' : book.hitDice;
  if (hitDiceAssumed) doubts.push({ field: 'hitDice', message: 'It has no hit dice on its sheet, and is given 1.' });
  const { morale, attacks, damage, xp } = book;
  return {
    name,
    where,
    fields: { morale, ...(inBook && { xp }), ...(!fields.attacks && !fields.damage && { attacks, damage }), ...fields },
    places: {},
    hitDiceAssumed,
    doubts,
    notes: [lines.filter((line) => !line.endsWith(': ')).join('\n'), description.replace(/^\|.*\n?/gm, '')]
      .join('\n\n')
      .trim(),
    sourceText: JSON.stringify(
      { ...record, items: items.map(({ name, type, ...item }) => ({ name, type, system: systemOf(item) })) },
      (key, value: unknown) => (BOOKKEEPING.has(key) || value === false || isBlank(value) ? undefined : value),
      1,
    ),
  };
}

/** A `.db` pack is a log: a later line replaces or deletes an earlier one of the same id. */
function latest(documents: readonly Located[]): Located[] {
  const byId = new Map(documents.map((document) => [document.record._id ?? document, document]));
  return [...byId.values()].filter(({ record }) => record.$$deleted !== true);
}

/** Reads the actors among Foundry VTT documents. Items, journals and the like are passed over. */
export function findActors(documents: readonly Located[], index: RecordIndex): ParseResult {
  const problems: Problem[] = [];
  const entries: RawStatBlock[] = [];
  const fifth: Located[] = [];
  const guesses = new Set<string>();
  for (const located of latest(documents)) {
    const { record, where } = located;
    const type = textAt(record, 'type');
    if (!('items' in record) && !/^(?:monster|npc|creature)$/i.test(type)) continue;
    if (NOT_MONSTERS.test(type)) {
      problems.push({ where, message: `${textAt(record, 'name')} is left out: it is a ${type}, not a monster.` });
      continue;
    }
    const { items, missing } = itemsOf(record, index);
    const message = `${missing} of its items, which hold its attacks and armour, are not in the file. Import the whole folder.`;
    const doubts: Doubt[] = missing > 0 ? [{ field: 'routines', message }] : [];
    const converted = fromFoundry(record, items, doubts);
    if (converted) fifth.push({ record: converted, where, doubts });
    else entries.push(entryOf(located, items, doubts));
    if (countsFromZero(systemOf(record))) {
      guesses.add(
        'Armour class counts up from 0, so it is taken from 9. THAC0 is the attack throw plus 9, and morale the modifier plus 8.',
      );
    }
  }
  return combined([
    { format: 'Foundry VTT actors', entries, problems, guesses: [...guesses] },
    findFifthEdition(fifth, index),
  ]);
}
