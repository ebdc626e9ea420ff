import { quote } from '../../base/words';
import type { RawStatBlock } from './entry';
import { classLevelsIn, isClassLevel } from './fields/class-level';
import { isNothing } from './tidy';

/** Of the classes whose hit die is no d8 in any of the games. */
const HIT_DIE: Readonly<Record<string, number>> = { 'Magic-user': 4, Illusionist: 4 };

/** Gives a character hit dice by its level, which may stand in their place, under a label, in its name or alone. */
export function withClassLevel(entry: RawStatBlock): RawStatBlock {
  const { name, fields, unread = [] } = entry;
  const { hitDice = '', level = '', kind = '' } = fields;
  const isAside = (words: string): boolean => isClassLevel(words.replace(/^class: /i, ''));
  if (!isNothing(hitDice) && !isClassLevel(hitDice)) {
    const stated = unread.filter(isAside);
    if (stated.length === 0) return entry;
    const notes = [...stated.filter((words) => !entry.notes.includes(words)), entry.notes].join('\n').trim();
    return { ...entry, notes, unread: unread.filter((words) => !isAside(words)) };
  }
  // A room's key, as in "B12 Guard", has the look of a class and level.
  const inName = name.replace(/^\p{L}{1,2}\d+\W*(?=\p{L})/u, '');
  const source = [hitDice, level, ...unread.filter(isAside), inName, kind].find(
    (text) => classLevelsIn(text).length > 0,
  );
  const classes = classLevelsIn(source ?? '').sort((a, b) => b.level - a.level);
  const [best] = classes;
  const count = best?.level ?? (/^\d{1,2}(?:st|nd|rd|th)?$/.test(level) ? parseInt(level) : NaN);
  // Hit points that are given as dice tell the hit dice better than a monster's level does.
  if (Number.isNaN(count) || (!best && /\dd\d/.test(fields.hitPoints ?? ''))) return entry;

  const die = HIT_DIE[best?.className ?? ''];
  const doubts = [...(entry.doubts ?? [])];
  if (classes.some(({ className }) => className !== best?.className))
    doubts.push({
      field: 'hitDice',
      message: `${quote(source ?? '')} has several classes. The highest level is its hit dice.`,
    });
  return {
    ...entry,
    fields: {
      ...fields,
      hitDice: count === 0 ? '1/2' : die && !fields.hitPoints && count > 1 ? `${count}d${die}` : String(count),
      level: best && source !== inName ? source : level,
      ...(best && count > 0 && !fields.save && { save: `${best.className} ${count}` }),
    },
    doubts,
    unread: unread.filter((words) => words !== source),
  };
}
