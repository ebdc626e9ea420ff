import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Power } from '../../model/content/effect';
import type { Item } from '../../model/content/item';
import type { ClassBearer, ClassIndex } from '../../rules/api/classes';
import type { RulesContext } from '../../rules/api/context';

/** The least Intelligence that a table of the chance to know a spell has a figure for. */
const LEAST_INTELLIGENCE = 9;

/** Whether it is a scroll that the reader puzzles out as a thief does, with no spells of that list. */
export function puzzlesOut(
  index: ClassIndex,
  reader: ClassBearer,
  { kind, usedBy }: Pick<Item, 'kind' | 'usedBy'>,
): boolean {
  const lists = index.feature(reader, 'read-scrolls')?.tags ?? [];
  return kind === 'scroll' && lists.some((list) => usedBy?.includes(list)) && !index.isAmongUsers(reader, usedBy);
}

/** Rolls for one who puzzles out a scroll, and says whether its spell is lost. */
export function misreadsScroll({ rules, dice, log }: RulesContext, reader: Creature, power: Power): boolean {
  if (power.itemBase !== 'scroll' || isFoe(reader)) return false;
  const { index } = rules.party;
  const feature = index.feature(reader, 'read-scrolls');
  const list = rules.spells.find(({ id }) => id === power.spellId)?.classId;
  if (!feature || !puzzlesOut(index, reader, { kind: 'scroll', usedBy: list ? [list] : feature.tags })) return false;
  const { table, column = '', value } = feature;
  const intelligence = Math.max(LEAST_INTELLIGENCE, reader.abilities.int ?? 10);
  const chance = table ? rules.house.table(table).number(intelligence, column) : value;
  if (chance >= 100) return false;
  const face = dice.roll(100);
  const fails = face > chance;
  log?.({
    kind: 'check',
    about: 'read-scrolls',
    success: !fails,
    who: reader.name,
    did: fails ? 'misreads' : 'makes out',
    what: `the scroll of ${power.name.toLowerCase()}`,
    why: `d100 ${face}, needed ${chance} or less`,
    warning: fails ? 'The spell is lost. What happens in its place is yours to say.' : undefined,
  });
  return fails;
}
