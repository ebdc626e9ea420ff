import { InputError } from '../../base/errors';
import { counted } from '../../base/words';
import type { Aftermath } from '../../model/campaign/aftermath';
import { type Foe, isFoe } from '../../model/campaign/creature';
import type { Hoard, Holdings } from '../../model/content/item';
import type { CommandContext, Lineup } from '../../rules/api/context';
import type { ItemRules } from '../../rules/api/items';
import { stow } from '../items/carrying';
import { addCoins } from '../items/coins';
import { describeHoldings, fillHoard, partyLevelOf } from '../items/hoards';
import { hoardsOfLair, holdingsIn, keepHoard, layOutTreasure } from '../items/room-treasure';
import { byKind } from '../map/foe-numbers';
import { belongingsOf } from '../party/npc-gear';
import { forEachOf } from '../parsing/treasure-lines';
import { readTypes } from '../parsing/treasure-types';
import { beaten } from './spoils';

interface Share {
  readonly type: string;
  readonly chance: number | undefined;
  readonly kept: 'by each' | 'by the band' | 'at home';
}

interface StatedTreasure {
  readonly shares: readonly Share[];
  /** The sums and chances that are rolled once for the band, and those that are rolled for each creature. */
  readonly sums: string;
  readonly purses: string;
  readonly hasLair: boolean;
}

/** The treasure in a stat block, by where it is kept. Sums of coin are at home if anything else is. */
function treasureOf(items: ItemRules, foe: Foe | undefined): StatedTreasure {
  try {
    const { types, chances, sums, lines = [] } = readTypes(foe?.monster.treasure ?? '', items);
    const shares = types.map((type, at): Share => {
      const entry = items.treasureEntries.findLast(({ name }) => name === type);
      const kept = entry?.perCreature
        ? 'by each'
        : entry?.carried || foe?.monster.lairTreasure
          ? 'by the band'
          : 'at home';
      return { type, chance: chances?.[at], kept };
    });
    const hasLair = shares.some(({ kept }) => kept === 'at home');
    const written = (forEach: boolean): string[] =>
      lines.flatMap(({ text, perCreature }) => (perCreature === forEach ? text : []));
    const ofBand = [...sums.map(({ dice, coin }) => `${dice} ${coin}`), ...written(false)];
    return { shares, sums: ofBand.join(', '), purses: written(true).join(', '), hasLair };
  } catch (error) {
    // A stat block that asks for too many rolls must not keep the fight from ending.
    if (error instanceof InputError) return { shares: [], sums: '', purses: '', hasLair: false };
    throw error;
  }
}

/** Rolls what some of one kind had on them. A band's treasure is found only when none of it is left to keep it. */
function searchBodies(context: CommandContext, purse: Holdings, bodies: readonly Foe[], wholeBand: boolean): void {
  const { rules, dice, log } = context;
  const { shares, sums, purses, hasLair } = treasureOf(rules.items, bodies[0]);
  const found: Holdings = { gear: [], coins: {} };
  const rolled: string[] = [];
  for (const { type, chance, kept } of shares) {
    const times = kept === 'by each' ? bodies.length : Number(kept === 'by the band' && wholeBand);
    const whys = Array.from({ length: times }, () => {
      const face = chance === undefined ? 0 : dice.roll(100);
      if (chance !== undefined && face > chance) return `d100 ${face}, there on ${chance} or less`;
      const { coins, things, why } = rules.items.rollTreasure(type, dice, partyLevelOf(context));
      for (const [coin, count] of Object.entries(coins)) addCoins(found, coin, count);
      for (const thing of things) stow(found, thing);
      return why;
    });
    if (times > 0) rolled.push(times > 1 ? `type ${type}, rolled for each` : `type ${type}: ${whys.join()}`);
  }
  for (const text of [forEachOf(purses, bodies.length), wholeBand && !hasLair ? sums : ''].filter(Boolean)) {
    fillHoard(context, found, text);
    rolled.push(text);
  }
  const belongings = bodies.flatMap(belongingsOf);
  for (const thing of belongings) stow(found, thing);
  if (belongings.length > 0) rolled.push('its own gear');
  if (rolled.length === 0) return;
  const who = counted(bodies.length, bodies[0]?.monster.name ?? '');
  const why = [...new Set(rolled)].join(' · ');
  log({ kind: 'treasure', who, did: 'carried', what: describeHoldings(found, rules.items), why });
  for (const [coin, count] of Object.entries(found.coins)) addCoins(purse, coin, count);
  for (const thing of found.gear) stow(purse, thing);
}

function tally(words: readonly string[]): [string, number][] {
  return [...new Set(words)].map((word) => [word, words.filter((each) => each === word).length]);
}

function weaponsOf(items: ItemRules, bodies: readonly Foe[]): Aftermath['weapons'] {
  const bases = bodies.flatMap(({ routine, monster }) =>
    [...new Set(routine?.flatMap(({ base }) => base ?? []))].filter(
      (base) => !monster.carries?.some((item) => item.base === base),
    ),
  );
  return tally(bases)
    .filter(([base]) => items.entryOf(base)?.kind === 'weapon')
    .map(([base, count]) => ({ base, count }));
}

function lairTypesOf(items: ItemRules, kinds: readonly Foe[][]): string {
  const stated = kinds.flatMap(([foe]) => {
    const { shares, sums, hasLair } = treasureOf(items, foe);
    const atHome = shares
      .filter(({ kept }) => kept === 'at home')
      .map(({ type, chance }) => (chance ? `${chance}% ${type}` : type));
    const types = tally(atHome).map(([type, count]) => (count > 1 ? `${type}×${count}` : type));
    return foe?.monster.lairTreasure ?? (hasLair ? [...types, sums].filter(Boolean) : []);
  });
  return stated.reduce(
    (text, each) => (text.length + each.length > 1998 ? text : text ? `${text}, ${each}` : each),
    '',
  );
}

function treasureOfPlace(context: CommandContext, { encounterId, name, treasure }: Lineup['fight']): Hoard[] {
  const { campaign } = context;
  const room = Object.values(campaign.rooms).find((each) => encounterId !== null && each.encounterId === encounterId);
  if (room) return layOutTreasure(context, room);
  const hoard = keepHoard(campaign, `Treasure of ${name}`, holdingsIn(context, treasure));
  return [...hoardsOfLair(campaign, encounterId), ...(hoard ? [hoard] : [])];
}

/** Rolls and lays out what a fight leaves. Only a party that wins has the room, and one that runs or falls has nothing. */
export function aftermathOf(context: CommandContext, lineup: Lineup, outcome: Aftermath['outcome']): Aftermath {
  const { campaign, rules } = context;
  const { fight, combatants } = lineup;
  const won = outcome === 'won';
  const gone = won || outcome === 'unfinished' ? beaten(rules, lineup) : [];
  const bodies = gone.filter(({ how }) => how !== 'fled').map(({ foe }) => foe);
  const holdingOut = Object.values(fight.foes).filter((foe) => !foe.friendly && !gone.some((each) => each.foe === foe));
  const purse: Holdings = { gear: [], coins: {} };
  const isLair = hoardsOfLair(campaign, fight.encounterId).length > 0;
  for (const kind of isLair ? [] : byKind(bodies))
    searchBodies(context, purse, kind, !holdingOut.some(({ monster }) => monster.id === kind[0]?.monster.id));
  const inPlace = won ? treasureOfPlace(context, fight) : [];
  const carried = keepHoard(campaign, `${fight.name}: on the bodies`, purse);
  return {
    victoryId: fight.id,
    outcome,
    fallenIds: combatants.flatMap(({ creature }) => (!isFoe(creature) && creature.hp <= 0 ? creature.id : [])),
    hoardIds: [...inPlace, ...(carried ? [carried] : [])].map(({ id }) => id),
    weapons: weaponsOf(rules.items, bodies),
    // A keyed room already says what is in it.
    lairTypes: won && inPlace.length === 0 ? lairTypesOf(rules.items, byKind(gone.map(({ foe }) => foe))) : '',
    shares: null,
  };
}
