import type { Problem } from '../import-result';
import type { Entry, Fields } from './entry';
import type { Field } from './labels';
import { refuseTooMany } from './limits';
import { entriesBySize } from './sizes';
import { quote } from './tidy';

/** The field readers backtrack, so a bound on what they see is what keeps a whole import linear. */
const LONGEST_VALUE = 300;
const LONGEST_WORDS = 2000;

function shortened(entry: Entry, problems: Problem[]): Entry {
  const fields = { ...entry.fields };
  let { notes } = entry;
  for (const [field, text = ''] of Object.entries<string | undefined>(fields) as [Field, string | undefined][]) {
    const longest = field.startsWith('special') || field === 'treasure' ? LONGEST_WORDS : LONGEST_VALUE;
    if (text.length <= longest) continue;
    fields[field] = text.slice(0, longest).trim();
    notes = `${text}\n\n${notes}`.trim();
    const message = `${entry.name}: Only the first ${longest} characters of ${quote(text)} are read. The whole is kept in the notes.`;
    problems.push({ where: entry.places[field] ?? entry.where, message });
  }
  return { ...entry, fields, notes };
}

/** An attack at the head of a list of abilities, as The Black Hack has it: "2 claws (1d3) + ". */
const LEADING_ATTACKS =
  /^(?:(?:\d+ )?[a-z]+(?: [a-z]+)? \((?:\d*d)?\d+(?:[+-]\d+)?(?: and [^()]{1,20})?\)(?: \+ )?){1,10}/i;

const BONUS_BEFORE_DICE = /(?<=[a-z)]) ([+-]\d{1,2})( melee| missile(?: fire)?| ranged)? (?=\((?:\d*d)?\d)/i;

/** Moves values that some games keep under another label to where the readers look for them. */
function sorted(stated: Fields): Fields {
  const fields = { ...stated };
  const [, bonus, damage] = /^([+-]\d{1,2})(?:$| (?:for )?(\d*d\d.*)$)/.exec(fields.attacks ?? '') ?? [];
  if (bonus) Object.assign(fields, { attackBonus: fields.attackBonus ?? bonus, attacks: damage ?? '' });
  // In "bite +2 melee (1d6)" the bonus is the whole of it, where that of a "sword +2 (1d8)" adds to the hit dice.
  const [, whole, kind] = BONUS_BEFORE_DICE.exec(fields.attacks ?? '') ?? [];
  if (whole && fields.attacks) {
    const isWhole = !fields.thac0 && (kind !== undefined || !fields.hitDice);
    if (isWhole) fields.attackBonus ??= whole;
    fields.attacks = fields.attacks.replace(new RegExp(BONUS_BEFORE_DICE, 'gi'), isWhole ? ' ' : ' ($1) ');
  }
  // A data file may give the same dice twice, or give damage under "attacks".
  const dice = fields.damage?.match(/\d*d\d+/g);
  if (dice?.every((one) => fields.attacks?.includes(`(${one}`)) && /^[\dd+/, -]+$/.test(fields.damage ?? ''))
    delete fields.damage;
  if (!fields.damage && /^\d*d\d+\S*(?: [a-z]+| \([a-z/]+\))$/i.test(fields.attacks ?? ''))
    [fields.damage, fields.attacks] = [fields.attacks, ''];
  const leading = LEADING_ATTACKS.exec(fields.specialAttacks ?? '')?.[0] ?? '';
  if (/\(\d*d\d|\) \+ /.test(leading) && !fields.attacks && !fields.damage) {
    fields.attacks = leading.replace(/ \+ $/, '').replaceAll(') + ', '), ');
  }
  return fields;
}

/** Entries fit for the field readers: named, of bounded length, and one for each size. */
export function preparedEntries(found: readonly Entry[], problems: Problem[]): Entry[] {
  const entries: Entry[] = [];
  for (const entry of found) {
    if (entry.name) entries.push(...entriesBySize(shortened({ ...entry, fields: sorted(entry.fields) }, problems)));
    else problems.push({ where: entry.where, message: 'A stat block has no name. Put one before its numbers.' });
    refuseTooMany(entries.length);
  }
  return entries;
}
