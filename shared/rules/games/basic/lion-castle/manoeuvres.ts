import { InputError } from '../../../../base/errors';
import { lineupOf } from '../../../../engine/combat/lineup';
import { phasesOf } from '../../../../engine/combat/round';
import { strike } from '../../../../engine/combat/strike';
import { setCondition } from '../../../../engine/effects/conditions';
import { YIELDS } from '../../../../engine/effects/solo-conditions';
import { usablesOf } from '../../../../engine/effects/usables';
import { hasTag, shownName, useUp } from '../../../../engine/items/carrying';
import { addCoins } from '../../../../engine/items/coins';
import { nextMeal } from '../../../../engine/items/supplies';
import { type Character, type Foe, isFoe } from '../../../../model/campaign/creature';
import type { Item } from '../../../../model/content/item';
import type { SpecialAction } from '../../../api/combat';
import type { FightContext, RulesContext } from '../../../api/context';
import type { House, HouseRule } from '../../../api/game';
import type { Ruleset } from '../../../api/ruleset';
import type { Manoeuvre } from '../../../api/solo';
import { PARTING } from './modifiers';
import { flies, isLycanthrope, sharedLanguage, wantsTreasure } from './monsters';
import { GIFTS, LYCANTHROPES, RETREAT, SPELLS, TALKING } from './house-rules';

const STOPS_ON = 3;
const CHEAPEST_FIRST = ['copper', 'silver', 'electrum', 'gold', 'platinum'];

interface ManoeuvreRule {
  readonly rule: HouseRule;
  readonly name: string;
  readonly free?: boolean;
  /** Whether the character has the item or spell that it needs. */
  isEquipped?(hero: Character): boolean;
  /** Says whether it can work against this monster. It is null where it should not be offered. */
  outlook(context: Pick<FightContext, 'rules' | 'fight'>, hero: Character, foe: Foe): Omit<Manoeuvre, 'name'> | null;
  perform(context: RulesContext, hero: Character, foes: readonly Foe[]): void;
}

function leaveFight({ fight }: RulesContext, { id }: Foe | Character, how: 'fled' | 'surrendered'): void {
  const seat = fight?.seats[id];
  if (seat) seat.left = how;
}

const talk: ManoeuvreRule = {
  rule: TALKING,
  name: 'Talk',
  free: true,
  outlook({ fight: { initiative } }, { languages }) {
    const first = initiative !== null && initiative.party > initiative.monsters;
    return first ? { allowed: true, hint: languages.map(({ name }) => name).join(', ') } : null;
  },
  perform(context, hero, foes) {
    const { fight, log, rules } = context;
    const unmoved = foes.filter((foe) => {
      const language = sharedLanguage(hero, foe);
      if (language === undefined) return true;
      leaveFight(context, foe, 'surrendered');
      log?.({
        kind: 'reaction',
        about: TALKING.id,
        success: true,
        who: foe.name,
        did: 'lets you pass',
        why: `both speak ${language} (${TALKING.label})`,
      });
      return false;
    });
    for (const { name } of unmoved)
      log?.({
        kind: 'reaction',
        about: TALKING.id,
        success: false,
        who: name,
        did: 'does not understand',
        why: `the initiative is lost (${TALKING.label})`,
      });
    if (unmoved.length === 0 || !fight?.initiative || fight.initiative.party <= fight.initiative.monsters) return;
    fight.initiative = { party: fight.initiative.monsters, monsters: fight.initiative.party };
    const phases = phasesOf(rules, lineupOf(fight, { [hero.id]: hero }));
    fight.phase = phases.find(({ id, side }) => id === 'morale' || side === 'monsters')?.id ?? fight.phase;
  },
};

function compareSpeeds({ movement }: Ruleset, hero: Character, foes: readonly Foe[]): Omit<Manoeuvre, 'name'> {
  const own = movement.feetPerRound(hero);
  const theirs = Math.max(0, ...foes.map((foe) => movement.feetPerRound(foe)));
  return { allowed: own > theirs, hint: `${own} ft a round against ${theirs}` };
}

function strikePartingBlow(context: RulesContext, foe: Foe, hero: Character): void {
  const [attack] = context.rules.sheet.attacksOf(foe);
  if (attack) strike(context, foe, hero, { ...attack, tags: [...(attack.tags ?? []), PARTING, 'ignores-shield'] }, {});
}

const retreat: ManoeuvreRule = {
  rule: RETREAT,
  name: 'Retreat',
  free: true,
  outlook: ({ rules }, hero, foe) => compareSpeeds(rules, hero, [foe]),
  perform(context, hero, foes) {
    const { allowed, hint } = compareSpeeds(context.rules, hero, foes);
    context.log?.({
      kind: 'movement',
      about: RETREAT.id,
      success: allowed,
      who: hero.name,
      did: allowed ? 'runs' : 'cannot get away',
      why: `${hint} (${RETREAT.label})`,
    });
    if (!allowed) return;
    for (const foe of foes) if (hero.hp > 0) strikePartingBlow(context, foe, hero);
    if (hero.hp > 0) leaveFight(context, hero, 'fled');
  },
};

export const LEVITATE = 'magic-user/levitate';

function canLevitate({ spells: { prepared, cast } }: Character): boolean {
  const times = (ids: readonly string[]): number => ids.filter((id) => id === LEVITATE).length;
  return times(prepared) > times(cast);
}

const levitate: ManoeuvreRule = {
  rule: SPELLS,
  name: 'Levitate out of reach',
  isEquipped: canLevitate,
  outlook: (_context, _hero, foe) => ({ allowed: !flies(foe), hint: flies(foe) ? 'it flies' : 'no parting blow' }),
  perform(context, hero, foes) {
    usablesOf(context.rules, hero, context.clock)
      .find((usable) => usable.key === LEVITATE)
      ?.spend?.(context);
    const flier = foes.find(flies);
    const why = `${flier ? `${flier.name} flies` : 'nothing here flies'} (${SPELLS.label})`;
    context.log?.({
      kind: 'movement',
      about: LEVITATE,
      success: !flier,
      who: hero.name,
      did: flier ? 'cannot get away' : 'floats clear',
      why,
    });
    if (!flier) leaveFight(context, hero, 'fled');
  },
};

interface Gift {
  readonly name: string;
  readonly giveUp: () => void;
}

function giftOf(hero: Character, item: Item | undefined): Gift | undefined {
  return item && { name: shownName(item), giveUp: () => useUp(hero, item) };
}

/** Picks the cheapest gift: a coin, or else a gem, or else a magic item, preferring one that is not worn. */
function cheapestTreasure(hero: Character): Gift | undefined {
  const coin = CHEAPEST_FIRST.find((name) => (hero.coins[name] ?? 0) >= 1);
  if (coin) return { name: `a ${coin} coin`, giveUp: () => addCoins(hero, coin, -1) };
  const gems = hero.gear.filter(({ kind }) => kind === 'valuable').toSorted((a, b) => (a.value ?? 0) - (b.value ?? 0));
  const isMagic = (item: Item): boolean =>
    ['potion', 'scroll', 'ring'].includes(item.kind) || hasTag(item, 'magic') || Boolean(item.bonus ?? item.charges);
  const magic = hero.gear.filter(isMagic).toSorted((a, b) => Number(a.worn) - Number(b.worn));
  return giftOf(hero, gems[0] ?? magic[0]);
}

function throwing(what: 'food' | 'treasure', find: (hero: Character) => Gift | undefined): ManoeuvreRule {
  const tempts = (foe: Foe): boolean => wantsTreasure(foe) === (what === 'treasure');
  return {
    rule: GIFTS,
    name: `Throw ${what}`,
    isEquipped: (hero) => find(hero) !== undefined,
    outlook: (_context, hero, foe) =>
      tempts(foe) ? { allowed: true, hint: `${find(hero)?.name ?? ''}; stops it on ${STOPS_ON} in 6` } : null,
    perform(context, hero, foes) {
      const gift = find(hero);
      gift?.giveUp();
      context.log?.({ kind: 'item', about: GIFTS.id, who: hero.name, did: 'throws', what: gift?.name });
      for (const foe of foes) {
        const face = tempts(foe) ? context.rollerDice.roll(6) : null;
        const stops = face !== null && face <= STOPS_ON;
        const why = face === null ? `it has no use for ${what}` : `d6 ${face}, stops on ${STOPS_ON} or less`;
        context.log?.({
          kind: 'reaction',
          about: GIFTS.id,
          success: stops,
          who: foe.name,
          did: stops ? 'stops for it' : 'ignores it',
          why: `${why} (${GIFTS.label})`,
        });
        if (stops) leaveFight(context, foe, 'surrendered');
      }
    },
  };
}

const wolfsbane: ManoeuvreRule = {
  rule: LYCANTHROPES,
  name: 'Strike with wolfsbane',
  isEquipped: ({ gear }) => gear.some((item) => item.base === 'wolfsbane' || hasTag(item, 'wolfsbane')),
  outlook: (_context, _hero, foe) =>
    isLycanthrope(foe) ? { allowed: true, hint: 'on a hit it saves, or runs' } : null,
  perform(context, hero, [foe]) {
    const { combat } = context.rules;
    if (!foe || !strike(context, hero, foe, { name: 'wolfsbane' }, {}) || !isLycanthrope(foe)) return;
    if (combat.rollSave(context, foe, { name: 'Wolfsbane', tags: ['poison'], source: hero, bonus: 0 }, {})) return;
    setCondition(foe, { name: 'routed', rounds: null, tags: [YIELDS] });
    leaveFight(context, foe, 'fled');
    context.log?.({
      kind: 'departure',
      about: LYCANTHROPES.id,
      who: foe.name,
      did: 'bolts',
      what: 'and leaves its treasure',
      why: LYCANTHROPES.label,
    });
  },
};

const MANOEUVRES: readonly ManoeuvreRule[] = [
  wolfsbane,
  talk,
  retreat,
  levitate,
  throwing('food', (hero) => giftOf(hero, nextMeal(hero))),
  throwing('treasure', cheapestTreasure),
];

function manoeuvresOf(house: House, hero: Character): ManoeuvreRule[] {
  return MANOEUVRES.filter((move) => house.on(move.rule.id) && (move.isEquipped?.(hero) ?? true));
}

/** Offers the manoeuvres among a character's actions in a fight. */
export function manoeuvreActions(house: House, hero: Character): SpecialAction[] {
  return manoeuvresOf(house, hero).map((move) => ({
    power: { name: move.name, summary: move.rule.effect, targets: move === wolfsbane ? 'one' : 'many', effects: [] },
    hostile: true,
    free: move.free,
    perform(context, targets) {
      const foes = targets.filter(isFoe);
      if (foes.length === 0) throw new InputError(`${move.name} needs a monster for its target.`);
      move.perform(context, hero, foes);
    },
  }));
}

export function manoeuvresAgainst(
  context: Pick<FightContext, 'rules' | 'fight'>,
  house: House,
  hero: Character,
  foe: Foe,
): Manoeuvre[] {
  return manoeuvresOf(house, hero).flatMap((move) => {
    const outlook = move.outlook(context, hero, foe);
    return outlook ? { name: move.name, ...outlook } : [];
  });
}
