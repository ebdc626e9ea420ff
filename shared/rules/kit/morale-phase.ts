import { canAct, isHelpless, isStanding } from '../../engine/combat/lineup';
import { type Foe, isFoe } from '../../model/campaign/creature';
import type { Seat } from '../../model/campaign/fight';
import { kindKey } from '../../model/content/monster';
import type { Phase } from '../api/combat';
import type { Combatant, FightContext, Lineup } from '../api/context';
import type { Ruleset } from '../api/ruleset';

/** How the two sides stand. Those who have left the fight, or lie helpless, count as lost. */
export interface Losses {
  readonly monsters: number;
  readonly monstersLost: number;
  readonly party: number;
  readonly partyLost: number;
}

export interface MoraleRule {
  /** The dice that can be typed for it. */
  readonly dice: string;
  /** Whether this monster ever tests. */
  tests(foe: Foe, rules: Ruleset): boolean;
  /** Every occasion for a test that has arisen so far, in words for the log. Each is tested once in a fight. */
  occasions(losses: Losses, lineup: Lineup): readonly string[];
  /** One test for all of a kind. Returns how they leave, or null if they hold. */
  test(context: FightContext, foe: Foe, losses: Losses, occasion: string): Seat['left'];
}

function lossesOf(rules: Ruleset, { combatants }: Lineup): Losses {
  const losses = { monsters: 0, monstersLost: 0, party: 0, partyLost: 0 };
  for (const combatant of combatants) {
    const lost = isStanding(combatant) && !isHelpless(combatant.creature, rules) ? 0 : 1;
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

/** The morale phase, which is due at the end of a round that has brought a new occasion for a test. */
export function moralePhase(rule: MoraleRule): Phase {
  const tests = (rules: Ruleset, each: Combatant): each is Combatant & { creature: Foe } =>
    each.seat.side === 'monsters' && isStanding(each) && isFoe(each.creature) && rule.tests(each.creature, rules);
  const untested = (losses: Losses, lineup: Lineup): string[] =>
    rule.occasions(losses, lineup).filter((occasion) => !lineup.fight.moraleTested?.includes(occasion));

  function make(context: FightContext): void {
    const { rules } = context;
    const losses = lossesOf(rules, context);
    for (const occasion of untested(losses, context)) {
      context.fight.moraleTested = [...(context.fight.moraleTested ?? []), occasion];
      const testing = context.combatants.filter((each) => tests(rules, each)).filter((each) => canAct(rules, each));
      if (testing.length > 0)
        context.log?.({ kind: 'note', about: 'morale', who: 'Morale', did: 'is tested', why: occasion });
      const results = new Map<string, Seat['left']>();
      for (const { seat, creature } of testing) {
        const kind = kindKey(creature.monster);
        if (!results.has(kind)) results.set(kind, rule.test(context, creature, losses, occasion));
        seat.left = results.get(kind) ?? null;
      }
    }
  }

  return {
    id: 'morale',
    label: 'Morale',
    hint: 'Each kind of monster tests its nerve.',
    roll: { label: 'Roll morale', dice: rule.dice, make },
    isDue: (rules, lineup) =>
      lineup.combatants.some((each) => tests(rules, each)) && untested(lossesOf(rules, lineup), lineup).length > 0,
  };
}
