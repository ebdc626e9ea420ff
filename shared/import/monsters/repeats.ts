import type { Fields, RawStatBlock } from './entry';
import { singularName } from './text/prose-name';

/** What differs from one room to the next without making another monster. */
const OF_ONE_ROOM = ['numberAppearing', 'hitPoints', 'treasure', 'name'];
const MOST_COMPARED = 20;

const squashed = (text = ''): string => text.toLowerCase().replace(/[\s,;.]/g, '');

/** Whether the fields that both state are the same. Hit points that stand in for hit dice are of the kind. */
function agree(one: Fields, other: Fields): boolean {
  const hasDice = Boolean(one.hitDice);
  if (hasDice !== Boolean(other.hitDice)) return false;
  const attacks = [one, other].map(({ attacks, damage }) => squashed(attacks) + squashed(damage));
  if (attacks.every(Boolean) && attacks[0] !== attacks[1]) return false;
  return (Object.keys(one) as (keyof Fields)[])
    .filter((field) => !OF_ONE_ROOM.includes(field) || (field === 'hitPoints' && !hasDice))
    .every((field) => !one[field] || !other[field] || squashed(one[field]) === squashed(other[field]));
}

function merged(first: RawStatBlock, again: RawStatBlock): RawStatBlock {
  const fields = { ...again.fields, ...first.fields };
  const isKept = (field: 'hitPoints' | 'treasure'): boolean => first.fields[field] === again.fields[field];
  // Monsters with other hit points in each room roll their own.
  if (!isKept('hitPoints') && fields.hitDice) delete fields.hitPoints;
  const own = isKept('treasure') || !again.fields.treasure ? '' : `Treasure: ${again.fields.treasure}`;
  const more = [own, again.notes].filter(
    (words) => words && first.notes.length < 20_000 && !first.notes.includes(words),
  );
  return {
    ...first,
    name: again.name.length < first.name.length ? again.name : first.name,
    fields,
    notes: [first.notes, ...more].filter(Boolean).join('\n\n'),
    unread: [...new Set([...(first.unread ?? []), ...(again.unread ?? [])])].slice(0, 100),
  };
}

/** Makes one entry of a monster that is printed again for each room. One with other numbers stays apart. */
export class Repeats {
  count = 0;
  private readonly seen = new Map<string, { list: RawStatBlock[]; at: number }[]>();

  /** Adds an entry to a list, unless it repeats one that is in any list already. */
  add(entry: RawStatBlock, list: RawStatBlock[]): void {
    if (entry.mayRecur && entry.name) {
      const key = singularName(entry.name).toLowerCase();
      const namesakes = this.seen.get(key) ?? [];
      for (const { list: own, at } of namesakes.slice(-MOST_COMPARED)) {
        const first = own[at];
        if (!first || !agree(first.fields, entry.fields)) continue;
        own[at] = merged(first, entry);
        this.count++;
        return;
      }
      namesakes.push({ list, at: list.length });
      this.seen.set(key, namesakes);
    }
    list.push(entry);
  }
}
