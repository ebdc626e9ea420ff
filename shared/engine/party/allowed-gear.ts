import { capitalised, plural } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { ClassIndex, ClassRule, Gear } from '../../rules/api/classes';
import { hasTag, isInUse } from '../items/carrying';
import { nameInSentence } from './classes';

/** Whether an item has one of these ids or tags. */
export function isAmong(
  words: readonly string[] | undefined,
  { base, tags = [] }: Pick<Gear, 'base' | 'tags'>,
): boolean {
  return words?.some((word) => word === base || tags.includes(word)) ?? false;
}

export function mayUse({ mayUse, mayNotUse }: ClassRule, gear: Gear): boolean {
  const { kind } = gear;
  if (kind !== 'weapon' && kind !== 'armor' && kind !== 'shield') return true;
  return (!mayUse?.[kind] || isAmong(mayUse[kind], gear)) && !isAmong(mayNotUse?.[kind], gear);
}

/** Whether all of a character's classes forbid it. One whose class is missing may use anything. */
export function isBarred(index: ClassIndex, character: Character, gear: Gear): boolean {
  const careers = index.careersOf(character);
  return careers.length > 0 && careers.every(({ rule }) => !mayUse(rule, gear));
}

/** A warning for each thing in use that the character's class forbids. */
export function barredGearWarnings(index: ClassIndex, character: Character, note = ''): string[] {
  const who = index.careersOf(character).map(({ rule }) => plural(nameInSentence(rule)));
  return character.gear
    .filter((item) => isInUse(item) && isBarred(index, character, item))
    .filter((item) => !(hasTag(item, 'any-caster') && index.isAmongUsers(character, item.usedBy)))
    .map(({ name }) => `${capitalised(who.join(' and '))} may not use the ${name}${note}.`);
}
