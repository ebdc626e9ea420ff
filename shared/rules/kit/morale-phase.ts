import { canAct, isStanding } from '../../engine/combat/lineup';
import { takeToFlight } from '../../engine/combat/manoeuvres';
import { isLost } from '../../engine/combat/retreat';
import { type Foe, isFoe } from '../../model/campaign/creature';
import { kindKey } from '../../model/content/monster';
import type { Phase } from '../api/combat';
import type { Combatant, FightContext, Lineup } from '../api/context';
import type { Ruleset } from '../api/ruleset';

/** How the two sides stand. Those who have left the fight, are leaving it or lie helpless, count as lost. */
export interface Losses {
  readonly monsters: number;
  readonly monstersLost: number;
  readonly party: number;
  readonly partyLost: number;
}

type Failure = 'withdraw' | 'flee' | 'surrender';

export interface MoraleRule {
  /** The dice that can be typed for it. */
  readonly dice: string;
  /** Whether this monster ever tests. */
  tests(foe: Foe, rules: Ruleset): boolean;
  /** Every occasion for a test that has arisen so far, in words for the log. Each is tested once in a fight. */
  occasions(losses: Losses, lineup: Lineup): readonly string[];
  /** One test for all of a kind. Returns how they leave, or null if they hold. */
  test(context: FightContext, foe: Foe, losses: Losses, occasion: string): Failure | null;
}

function lossesOf(rules: Ruleset, { combatants }: Lineup): Losses {
  const losses = { monsters: 0, monstersLost: 0, party: 0, partyLost: 0 };
  for (const combatant of combatants) {
    const lost = isLost(rules, combatant) ? 1 : 0;
    if (combatant.seat.side === 'party') {
      losses.party++;
      losses.partyLost += lost;
    } else {
      losses.monsters++;
      losses.monstersLost += lost;
    }
  }
  return losses;
}

/** Monsters that test together, and the fight as they have seen it. */
interface Band {
  readonly lineup: Lineup;
  /** It sets their occasions apart from those of other bands. */
  readonly prefix: string;
  has(combatant: Combatant): boolean;
}

function bandsIn({ fight, combatants }: Lineup): Band[] {
  const { latecomers = [], moraleTested = [] } = fight;
  const late = latecomers.map(({ ids, unseen }, index): Band => {
    const prefix = `band ${index + 2}: `;
    const own = moraleTested.flatMap((each) => (each.startsWith(prefix) ? each.slice(prefix.length) : []));
    const seen = combatants.filter(({ creature }) => !unseen.includes(creature.id));
    const lineup = { fight: { ...fight, moraleTested: own }, combatants: seen };
    return { lineup, prefix, has: ({ creature }) => ids.includes(creature.id) };
  });
  return [{ lineup: { fight, combatants }, prefix: '', has: (each) => !late.some((band) => band.has(each)) }, ...late];
}

/** The morale phase, which is due at the end of a round that has brought a new occasion for a test. */
export function moralePhase(rule: MoraleRule): Phase {
  const tests = (rules: Ruleset, each: Combatant): each is Combatant & { creature: Foe } =>
    each.seat.side === 'monsters' &&
    each.seat.retreat === undefined &&
    isStanding(each) &&
    isFoe(each.creature) &&
    rule.tests(each.creature, rules);
  const untested = (losses: Losses, lineup: Lineup): string[] =>
    rule.occasions(losses, lineup).filter((occasion) => !lineup.fight.moraleTested?.includes(occasion));

  /** Returns those who begin to retreat. */
  function testBand(context: FightContext, band: Band): Combatant[] {
    const { rules, fight } = context;
    const { combatants } = band.lineup;
    const losses = lossesOf(rules, band.lineup);
    const broken: Combatant[] = [];
    for (const occasion of untested(losses, band.lineup)) {
      fight.moraleTested = [...(fight.moraleTested ?? []), band.prefix + occasion];
      const testing = combatants
        .filter((each) => tests(rules, each))
        .filter((each) => band.has(each) && canAct(rules, each));
      if (testing.length > 0)
        context.log?.({ kind: 'note', about: 'morale', who: 'Morale', did: 'is tested', why: occasion });
      const results = new Map<string, Failure | null>();
      const seen = combatants === context.combatants ? context : { ...context, combatants };
      for (const each of testing) {
        const kind = kindKey(each.creature.monster);
        if (!results.has(kind)) results.set(kind, rule.test(seen, each.creature, losses, occasion));
        const result = results.get(kind);
        if (result === 'surrender') each.seat.left = 'surrendered';
        else if (result) {
          each.seat.retreat = result;
          each.seat.manoeuvre = undefined;
          broken.push(each);
        }
      }
    }
    return broken;
  }

  function make(context: FightContext): void {
    takeToFlight(
      context,
      bandsIn(context).flatMap((band) => testBand(context, band)),
    );
  }

  function isDue(rules: Ruleset, lineup: Lineup, band?: Band): boolean {
    const anyTests = lineup.combatants.some((each) => tests(rules, each) && (band === undefined || band.has(each)));
    return anyTests && untested(lossesOf(rules, lineup), lineup).length > 0;
  }

  return {
    id: 'morale',
    label: 'Morale',
    hint: 'Each kind of monster tests its nerve.',
    roll: { label: 'Roll morale', dice: rule.dice, make },
    isDue: (rules, lineup) =>
      lineup.fight.latecomers === undefined
        ? isDue(rules, lineup)
        : bandsIn(lineup).some((band) => isDue(rules, band.lineup, band)),
  };
}
