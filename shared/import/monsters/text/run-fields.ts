import type { Fields } from '../entry';
import { classLevelsIn, isClassLevel } from '../fields/class-level';
import { type Field, labelAt } from '../labels';
import { splitOutsideBrackets, tidyValue, trimMarks } from '../tidy';
import type { RunPair } from './stat-run';

/** The fields whose value is short, so that what follows it before the next label is something else. */
const SHORT = /rmorClass$|^(?:hitDice|level|hitPoints|thac0|attackBonus|morale|xp|levelAndXp|movement|alignment|save)$/;
const ROLL = String.raw`(?:(?:\d+[dD]|d)\d+(?:[+-]\d+)?)`;
/** Damage as a range is told from a number of hit dice or a speed only after a distance. */
const RANGE = String.raw`\d{1,2}-\d{1,2}(?![\d'"’”′″])`;
const CLASS_CODE = String.raw`(?:F|C|MU|M|T|E|D|H)\d{1,2}`;
/** A comma, or a space before dice or a class and level that have no label: "90' 1d8 F3". */
const BETWEEN_VALUES = new RegExp(
  String.raw`,(?!\d{3}(?!\d))|(?<=[\d'"’”′″)\]*]) (?=(?:\d ?x ?)?${ROLL}(?![\d+-]* ?(?:hp|hit p))|(?:\d ?x? ?)?[a-z]{3,}(?: [a-z]+)? ?\(${ROLL}|(?:by )?weapon\b)|(?<=['"’”′″]\)?) (?=${RANGE})`,
);
const TRAILING_CLASS = new RegExp(String.raw`(?:(?<=[\d'"’”′″)\]*]),? ?|(?<=[a-z]) )(${CLASS_CODE})$`);
const ATTACK = new RegExp(
  String.raw`^\[?(?:\d+ ?x? ?)?(?:[A-Za-z][A-Za-z -]*?:? ?)?\(?${ROLL}(?![\d+-]* ?(?:hp|HP|hit p|rounds|turns))|^${RANGE}(?:/|$)|^(?:by )?weapon\b`,
);
const HOW_MANY = String.raw`(?:${ROLL}(?:x\d+)?|\d{1,2})`;
/** The number appearing, which follows the experience, in a dungeon and in the wild: "1d6/2d4" or "0 (1d8)". */
const APPEARING = new RegExp(String.raw`^${HOW_MANY}(?:/${HOW_MANY}| ?\(${HOW_MANY}\))?$`);
const NAMED = /^\[?(?:\d+ ?x? ?)?[a-z]{2}/i;
const SAVES = /^D ?\d+ ?W ?\d+ ?P ?\d+/;
const ALIGNMENT = /^(?:[LNC][GNE]?|Lawful|Neutral|Chaotic|Law|Chaos)$/;
const WAY_OF_MOVING = /^(?:fl|sw|cl|br|bu|ju|jp|we|wb|gl|le|ru|wa|cr|ho|tu|di|ch|sl|un|mo|in|on|or|mc)/i;

export interface RunFields {
  readonly fields: Fields;
  /** What goes to the notes. */
  readonly asides: string[];
  /** Those of the asides that have no known label. */
  readonly unread: string[];
}

/** Takes a class and level from between a name and the first label, as in "Orm, F3: AC 4". */
export function withoutLevel(lead: string): { words: string; level: string } {
  const [, words = '', level = ''] = /^(.*\S[,:;] |)([^,:;()]{2,30})[,:;] *$/.exec(lead.slice(-200)) ?? [];
  if (words === '' || !isClassLevel(level)) return { words: lead, level: '' };
  return { words: lead.slice(0, -200) + words, level };
}

/** Divides a short value from the unlabelled ones after it. */
function divide(field: Field, text: string): [own: string, loose: string[]] {
  const [own = '', ...after] = splitOutsideBrackets(text, BETWEEN_VALUES).flatMap((part, i) => {
    const code = field === 'save' && i === 0 ? null : TRAILING_CLASS.exec(part);
    return code && !/[DWPBS]\d+ ?[DWPBSRH]\d/.test(part) ? [part.slice(0, code.index), code[1] ?? ''] : part;
  });
  const first = after.findIndex((part) => {
    const isLabelled = field !== 'save' && /^[A-Z][\w.]{1,12}:? [+-]?\d/.test(part) && !WAY_OF_MOVING.test(part);
    const isOtherClass = isClassLevel(part) && field !== 'save';
    if (field === 'xp' && APPEARING.test(part)) return true;
    return (
      ATTACK.test(part) || (SAVES.test(part) && field !== 'save') || ALIGNMENT.test(part) || isOtherClass || isLabelled
    );
  });
  if (first < 0) return [text, []];
  return [trimMarks(text.slice(0, text.indexOf(after[first] ?? '', own.length)), ' ,'), after.slice(first)];
}

/** Takes an unlabelled save from the end of the attacks or damage: "1d6/1d6 F2". */
function withoutSave(field: Field, text: string): [own: string, loose: string[]] {
  const code = field === 'attacks' || field === 'damage' ? TRAILING_CLASS.exec(text) : null;
  return code?.[1] && !code[1].startsWith('D') ? [text.slice(0, code.index), [code[1]]] : [text, []];
}

/** Sorts the values of a one-line stat block into fields, with those that have no label. */
export function fieldsOfRun(pairs: readonly RunPair[], level: string): RunFields {
  const fields: Fields = level ? { level } : {};
  const asides: string[] = [];
  const loose: string[] = [];
  let afterXp = Infinity;
  for (const { field, label, value } of pairs) {
    const text = tidyValue(value);
    // After a semicolon comes an ability in plain words, or something under a label that is not known.
    const [first = '', ...more] = /^(?:special|treasure)/.test(field) ? [text] : splitOutsideBrackets(text, /;/);
    const joined = field === 'hitDice' ? first.replace(/, (?:and )?(\d+ ?(?:hp|hit points))\b/i, ' ($1)') : first;
    const [own, after] = SHORT.test(field) ? divide(field, joined) : withoutSave(field, joined);
    if (field === 'other') asides.push(`${label}: ${own}`);
    else fields[field] = fields[field] ? `${fields[field]}; ${own}` : own;
    if (field === 'xp') afterXp = loose.length;
    loose.push(...after, ...more);
  }

  const isUnarmed = !fields.damage && /^\d*$/.test(fields.attacks ?? '');
  const attacks: string[] = [];
  const abilities: string[] = [];
  const unread: string[] = [];
  const isArmedEarlier = loose.slice(0, afterXp).some((words) => ATTACK.test(words));
  const namesItsDice = loose.some((words) => ATTACK.test(words) && NAMED.test(words) && /d\d/.test(words));
  if (APPEARING.test(loose[afterXp] ?? '')) {
    const [number = ''] = loose.splice(afterXp, 1);
    const isPlain = !fields.numberAppearing && (!isUnarmed || loose.some((words) => ATTACK.test(words)));
    if (isPlain) fields.numberAppearing = number.replace(/\/(.*)/, ' ($1)');
    else unread.push(number);
  }
  for (const [i, words] of loose.entries()) {
    const hasDice = Boolean(fields.hitDice ?? fields.level);
    if (isClassLevel(words) && !(hasDice && fields.save)) fields[hasDice ? 'save' : 'level'] = words;
    else if (labelAt(words, 0)?.field === 'other') asides.push(words);
    else if (SAVES.test(words) && !fields.save) fields.save = words;
    else if (ALIGNMENT.test(words) && !fields.alignment) fields.alignment = words;
    // Where each attack has a name, dice that have none are something else.
    else if (namesItsDice && ATTACK.test(words) && !NAMED.test(words)) unread.push(words);
    // The attacks stand together, so dice among the closing remarks are those of an ability.
    else if (i >= afterXp && isArmedEarlier && ATTACK.test(words)) abilities.push(words);
    else if (isUnarmed && ATTACK.test(words) && classLevelsIn(words).length === 0) attacks.push(words);
    else (/^\p{Ll}+ \p{Ll}/u.test(words) && !ATTACK.test(words) ? abilities : unread).push(words);
  }
  if (attacks.length > 0) {
    const areNamed = attacks.some((words) => NAMED.test(words));
    fields[areNamed && !fields.attacks ? 'attacks' : 'damage'] = attacks.join(', ');
  }
  if (abilities.length > 0) fields.specialAttacks = [fields.specialAttacks, ...abilities].filter(Boolean).join('; ');
  return { fields, asides: [...asides, ...unread], unread };
}
