import { isRecord } from '../../../base/is-record';
import { listOf, pick, textAt, wordsOf } from '../records/values';
import { plainWords } from '../text/html';
import { withoutTags } from './tags';

/** A trait or an action, with how often it can be used in its name, as the books print it. */
export interface FifthEditionAction {
  readonly name: string;
  readonly words: string;
}

const ORDINALS = ['1st', '2nd', '3rd'];

export function entriesWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(entriesWords).join(' ');
  if (!isRecord(value)) return withoutTags(wordsOf(value));
  const body = pick(value, 'desc', 'description', 'content', 'entries', 'entry', 'items', 'text');
  const name = withoutTags(textAt(value, 'name'));
  return `${name}${name && !/[.:]$/.test(name) ? '.' : ''} ${entriesWords(body)}`.trim();
}

function usageOf(usage: unknown): string {
  if (!isRecord(usage)) return wordsOf(usage);
  const [times, low] = [textAt(usage, 'times'), textAt(usage, 'minvalue')];
  if (low) return `Recharge ${low === '6' ? 6 : `${low}-6`}`;
  return times ? `${times}/Day` : /rest/.test(textAt(usage, 'type')) ? 'Recharges after a Rest' : '';
}

function tidied(text: string): string {
  return plainWords(text).replace(/[*_]/g, '').replace(/\s+/g, ' ').trim();
}

/** "Breath Weapons" holds several, each of which is an action of its own. */
function breathsIn(action: FifthEditionAction): FifthEditionAction[] {
  const parts = action.words.split(/(?<=[.:] )([A-Z][a-z]+ Breath)\. /).slice(1);
  if (!/^breath weapon/i.test(action.name) || parts.length === 0) return [action];
  const usage = / ?\(.*/.exec(action.name)?.[0] ?? '';
  return parts.flatMap((name, i) => (i % 2 === 0 ? { name: name + usage, words: parts[i + 1]?.trim() ?? '' } : []));
}

export function actionsIn(value: unknown): FifthEditionAction[] {
  return listOf(value).flatMap((action) => {
    const name = tidied(withoutTags(textAt(action, 'name'))).replace(/[.:]$/, '');
    const usage = usageOf(pick(action, 'usage'));
    const words = tidied(entriesWords(isRecord(action) ? { ...action, name: '', Name: '' } : action));
    return breathsIn({ name: usage && !name.includes('(') ? `${name} (${usage})` : name, words });
  });
}

function spellNames(list: unknown): string {
  return listOf(list).map(entriesWords).join(', ');
}

/** 5etools keeps each list of spells under a key of its own. They are written out as the books print them. */
export function spellcastingIn(value: unknown): FifthEditionAction[] {
  return listOf(value)
    .filter(isRecord)
    .map((casting) => {
      const groups = (key: string): [string, unknown][] => Object.entries(isRecord(casting[key]) ? casting[key] : {});
      const counted = (key: string, period: string): string[] =>
        groups(key).map(
          ([times, list]) => `${parseInt(times)}/${period}${times.endsWith('e') ? ' each' : ''}: ${spellNames(list)}.`,
        );
      const levels = groups('spells').map(([level, list]) => {
        const slots = textAt(list, 'slots');
        const heading =
          level === '0'
            ? 'Cantrips (at will)'
            : `${ORDINALS[Number(level) - 1] ?? `${level}th`} level${slots && ` (${slots} slots)`}`;
        return `${heading}: ${spellNames(pick(list, 'spells'))}.`;
      });
      const words = [
        entriesWords(pick(casting, 'headerentries', 'desc', 'entries')),
        casting.will !== undefined && `At will: ${spellNames(casting.will)}.`,
        ...counted('daily', 'day'),
        ...counted('rest', 'day'),
        ...counted('restLong', 'day'),
        ...counted('weekly', 'week'),
        ...levels,
        entriesWords(casting.footerEntries),
      ];
      return {
        name: withoutTags(textAt(casting, 'name')) || 'Spellcasting',
        words: tidied(words.filter(Boolean).join(' ')),
      };
    });
}
