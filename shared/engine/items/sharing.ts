import { InputError } from '../../base/errors';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/campaign/creature';
import type { Hoard, Item } from '../../model/content/item';
import type { Id } from '../../model/fields';
import type { CommandContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { livingParty } from '../combat/lineup';
import { splitCareers } from '../party/careers';
import { wealthOf } from './coins';
import { describeHoldings, shareOut, watchGains } from './hoards';
import { experienceFor } from './store';

/** Who is to carry each thing, by its `thingKey`. */
export type Carriers = Readonly<Record<string, Id | null>>;

export const thingKey = (hoard: Hoard, item: Item): string => `${hoard.id}/${item.id}`;

const partOf = ({ hireling }: Character): number => hireling?.share ?? 1;

/** The living who are here and have a right to a share. */
export function sharersOf(rules: Ruleset, characters: Campaign['characters']): Character[] {
  return livingParty(rules, characters).filter((character) => partOf(character) > 0);
}

/** Once a room's hoard has been drawn on, the words that it was made from are not to be had again. */
export function noteTaken({ rooms }: Campaign, { id, roomId }: Hoard): void {
  const room = rooms[roomId ?? ''];
  if (room && Number(id) > room.restockedAt) room.treasureTaken = true;
}

function uncredited(item: Item, items: Ruleset['items']): number {
  return item.credited ? 0 : experienceFor(item, items).found;
}

/** Counts the experience for a magic item as it leaves a hoard. It is counted only once. */
export function creditMagic(hoard: Hoard, item: Item, items: Ruleset['items']): void {
  const earned = uncredited(item, items);
  hoard.taken += earned;
  if (earned > 0) item.credited = true;
}

/** Coins and valuables go equally to those named, or else to the party, where a hireling gets its part of a share. */
export function shareWealth(
  { campaign, rules, log }: CommandContext,
  hoard: Hoard,
  among?: readonly Character[],
): void {
  const takers = among ?? sharersOf(rules, campaign.characters);
  if (takers.length === 0) throw new InputError('There is nobody to take it. Add a character in Party.');
  const worth = wealthOf(hoard, rules.items);
  const what = describeHoldings(
    { coins: hoard.coins, gear: hoard.gear.filter(({ kind }) => kind === 'valuable') },
    rules.items,
  );
  const gains = takers.map((taker) => ({ name: taker.name, since: watchGains(taker, rules.items) }));
  shareOut(hoard, takers, rules.items, among ? [] : takers.map(partOf));
  hoard.taken += worth;
  noteTaken(campaign, hoard);
  log({
    kind: 'treasure',
    who: 'The party',
    did: 'shares',
    what,
    why: `${hoard.name} · ${gains.map(({ name, since }) => `${name} ${since() || 'nothing'}`).join(', ')}`,
  });
}

/** Deals what cannot be divided, each thing to whoever has had fewest among those on their feet who can use it. */
export function dealThings(hoards: readonly Hoard[], takers: readonly Character[]): Carriers {
  const dealt = new Map<Character, number>();
  const things = hoards.flatMap((hoard) =>
    hoard.gear.filter(({ kind }) => kind !== 'valuable').map((item) => ({ key: thingKey(hoard, item), item })),
  );
  return Object.fromEntries(
    things.map(({ key, item: { usedBy, kind } }) => {
      const isArms = kind === 'weapon' || kind === 'armor' || kind === 'shield';
      const canUse = (taker: Character): boolean =>
        !usedBy || splitCareers(taker).some(({ classId }) => usedBy.includes(classId));
      const [carrier] = takers.toSorted(
        (a, b) =>
          Number(b.hp > 0) - Number(a.hp > 0) ||
          Number(a.hireling !== null) - Number(b.hireling !== null) ||
          Number(canUse(b)) - Number(canUse(a)) ||
          (isArms ? b.maxHp - a.maxHp : (dealt.get(a) ?? 0) - (dealt.get(b) ?? 0)),
      );
      if (carrier) dealt.set(carrier, (dealt.get(carrier) ?? 0) + 1);
      return [key, carrier?.id ?? null];
    }),
  );
}

/** The experience in what has been taken from these hoards and not yet awarded, with what `toTake` still hold. */
export function treasureExperience(
  { experience, items }: Ruleset,
  hoards: readonly Hoard[],
  awarded: Campaign['lootAwarded'],
  toTake: readonly Hoard[] = [],
): number {
  if (!experience.treasureCoin) return 0;
  const taken = hoards.reduce((sum, hoard) => sum + hoard.taken - (awarded[hoard.id] ?? 0), 0);
  const magic = toTake.flatMap(({ gear }) => gear).reduce((sum, item) => sum + uncredited(item, items), 0);
  return Math.floor(toTake.reduce((sum, hoard) => sum + wealthOf(hoard, items), taken + magic) + 1e-6);
}
