import { refuseTooMany } from '../../base/limits';
import { quote, signed } from '../../base/words';
import { withClassLevel } from './class-levels';
import type { Fields, RawStatBlock } from './entry';
import { readHitDice } from './fields/hit-dice';
import type { Field } from './labels';
import type { Problem } from './result';
import { entriesBySize } from './sizes';

/** The field readers backtrack, so a bound on what they see is what keeps a whole import linear. */
const LONGEST_VALUE = 300;
const LONGEST_WORDS = 2000;

function shortened(entry: RawStatBlock): RawStatBlock {
  const doubts = [...(entry.doubts ?? [])];
  const fields = { ...entry.fields };
  let { notes } = entry;
  for (const [field, text = ''] of Object.entries<string | undefined>(fields) as [Field, string | undefined][]) {
    const longest = field.startsWith('special') || field === 'treasure' ? LONGEST_WORDS : LONGEST_VALUE;
    if (text.length <= longest) continue;
    fields[field] = text.slice(0, longest).trim();
    notes = `${text}\n\n${notes}`.trim();
    doubts.push({
      message: `Only the first ${longest} characters of ${quote(text)} are read. The whole is kept in the notes.`,
    });
  }
  return { ...entry, fields, notes, doubts };
}

/** An attack at the head of a list of abilities, as The Black Hack has it: "2 claws (1d3) + ". */
const LEADING_ATTACKS =
  /^(?:(?:\d+ )?[a-z]+(?: [a-z]+)? \((?:\d*d)?\d+(?:[+-]\d+)?(?: and [^()]{1,20})?\)(?: \+ )?){1,10}/i;

/** A bonus to hit before an attack's dice: "bite +2 melee (1d6)" or "bite (+2, 1d6)". */
const BONUS_BEFORE_DICE =
  /(?<=[a-z)]) (?:([+-]\d{1,2})( melee| missile(?: fire)?| ranged)? \(|\(([+-]\d{1,2})(?: to hit)?, ?)(?=(?:\d*d)?\d)/gi;

/** In "bite +2 melee (1d6)" the bonus is the whole of it, where that of a "sword +2 (1d8)" adds to the hit dice. */
function withBonusesApart({ attacks = '', attackBonus, thac0, hitDice }: Fields): Fields {
  const [[, before, kind, within] = []] = attacks.matchAll(BONUS_BEFORE_DICE);
  const first = before ?? within;
  if (!first) return {};
  const isWhole = !thac0 && (within !== undefined || kind !== undefined || !hitDice);
  const usual = isWhole ? parseInt(attackBonus ?? first) || 0 : 0;
  return {
    ...(isWhole && { attackBonus: attackBonus ?? first }),
    attacks: attacks.replace(BONUS_BEFORE_DICE, (_, one?: string, __?: string, other?: string) => {
      const own = Number(one ?? other) - usual;
      return own === 0 ? ' (' : ` (${signed(own)}) (`;
    }),
  };
}

const ROLL = String.raw`(?:\d*d\d+(?:[+-]\d+)?|\d+-\d+)`;
/** All the names and then all the dice: "2 claws and bite (1d4/1d4/1d8)", "claw/claw/bite 1-3/1-3/1-6" or "2 1d4/1d4". */
const ROLLS_AFTER_NAMES = new RegExp(
  String.raw`^(\d+|[2-9] (?!x )[a-z][a-z -]*?|(?:\d+ ?x? ?)?[a-z][a-z -]*(?:(?:[,/+&] ?| and )(?:\d+ ?x? ?)?[a-z][a-z -]*?)+)[:,]? \(?(${ROLL}(?:(?: ?\/ ?|, ?)${ROLL})+)\)?$`,
  'i',
);

/** Moves values that some games keep under another label to where the readers look for them. */
function sorted(stated: Fields): Fields {
  const fields = { ...stated };
  // A table puts dashes round a value that spans its columns.
  for (const field of Object.keys(fields) as Field[]) fields[field] &&= fields[field].replace(/^- (.+) -$/, '$1');
  // Those of a herd that do not fight need no routine.
  fields.attacks &&= fields.attacks.replace(/^(?:none|nil),? or /i, '');
  const [, bonus, damage] = /^([+-]\d{1,2})(?:$| (?:for )?(\d*d\d.*)$)/.exec(fields.attacks ?? '') ?? [];
  if (bonus) Object.assign(fields, { attackBonus: fields.attackBonus ?? bonus, attacks: damage ?? '' });
  Object.assign(fields, withBonusesApart(fields));
  // A data file may give the same dice twice, or give damage under "attacks".
  const dice = fields.damage?.match(/\d*d\d+/g);
  if (dice?.every((one) => fields.attacks?.includes(`(${one}`)) && /^[\dd+/, -]+$/.test(fields.damage ?? ''))
    delete fields.damage;
  if (!fields.damage && /^\d*d\d+\S*(?: [a-z]+| \([a-z/]+\))$/i.test(fields.attacks ?? ''))
    [fields.damage, fields.attacks] = [fields.attacks, ''];
  const [, names, rolls] = fields.damage ? [] : (ROLLS_AFTER_NAMES.exec(fields.attacks ?? '') ?? []);
  if (names) [fields.attacks, fields.damage] = [names, rolls];
  const leading = LEADING_ATTACKS.exec(fields.specialAttacks ?? '')?.[0] ?? '';
  if (/\(\d*d\d|\) \+ /.test(leading) && !fields.attacks && !fields.damage) {
    fields.attacks = leading.replace(/ \+ $/, '').replaceAll(') + ', '), ');
  }
  return fields;
}

/** Multiplies out damage such as "1d6 per HD". */
function withDicePerHitDie(entry: RawStatBlock): RawStatBlock {
  const perDie = /\b(\d{0,2})d(\d+) ?(?:per |\/ ?)(?:hd|hit die)\b/gi;
  const fields = { ...entry.fields };
  for (const field of ['attacks', 'damage'] as const) {
    fields[field] &&= fields[field].replace(perDie, (all, each: string, sides: string) => {
      const count = readHitDice(fields.hitDice ?? '')?.hitDice.count ?? 0;
      return count >= 1 ? `${Math.floor(count) * Number(each || 1)}d${sides}` : all;
    });
  }
  return { ...entry, fields };
}

function prepared(found: RawStatBlock): RawStatBlock {
  const entry = shortened({ ...found, found });
  return withClassLevel({ ...entry, fields: sorted(entry.fields) });
}

/** Entries fit for the field readers: named, of bounded length, and one for each size. */
export function preparedEntries(found: readonly RawStatBlock[], problems: Problem[]): RawStatBlock[] {
  const entries: RawStatBlock[] = [];
  for (const entry of found) {
    if (entry.name) entries.push(...entriesBySize(prepared(entry)).map(withDicePerHitDie));
    else problems.push({ where: entry.where, message: 'A stat block has no name. Put one before its numbers.' });
    refuseTooMany(entries.length);
  }
  return entries;
}
