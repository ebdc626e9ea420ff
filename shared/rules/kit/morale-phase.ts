import { canAct, isStanding } from '../../engine/combat/lineup';
import { recalled, recalledOfAll } from '../../engine/combat/recall';
import { hasTrait } from '../../engine/effects/traits';
import { type Creature, type Foe, isFoe } from '../../model/campaign/creature';
import type { Seat } from '../../model/campaign/fight';
import { kindKey } from '../../model/content/monster';
import type { Phase } from '../api/combat';
import type { Combatant, FightContext, Lineup } from '../api/context';
import type { TraitsOf } from '../api/ruleset';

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
  tests(foe: Foe): boolean;
  /** Every occasion for a test that has arisen so far, in words for the log. Each is tested once in a fight. */
  occasions(losses: Losses, lineup: Lineup): readonly string[];
  /** One test for all of a kind. Returns how they leave, or null if they hold. */
  test(context: FightContext, foe: Foe, losses: Losses, occasion: string): Seat['left'];
}

function lossesOf({ combatants }: Lineup, isHelpless: (creature: Creature) => boolean): Losses {
  const losses = { monsters: 0, monstersLost: 0, party: 0, partyLost: 0 };
  for (const combatant of combatants) {
    const lost = isStanding(combatant) && !isHelpless(combatant.creature) ? 0 : 1;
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

/** Gives the morale phase, for the end of a round in which a test has fallen due. */
export function moralePhases(traitsOf: TraitsOf, rule: MoraleRule): (lineup: Lineup) => readonly Phase[] {
  const isHelpless = recalled((creature) => hasTrait(traitsOf(creature), 'helpless'));
  const hasNerve = recalled((creature) => isFoe(creature) && rule.tests(creature));
  const anyHasNerve = recalledOfAll((creatures) => creatures.some((creature) => hasNerve(creature)));
  const tests = (each: Combatant): each is Combatant & { creature: Foe } =>
    each.seat.side === 'monsters' && isStanding(each) && hasNerve(each.creature);
  const due = (lineup: Lineup): string[] =>
    rule
      .occasions(lossesOf(lineup, isHelpless), lineup)
      .filter((occasion) => !lineup.fight.moraleTested?.includes(occasion));

  function make(context: FightContext): void {
    const losses = lossesOf(context, isHelpless);
    for (const occasion of due(context)) {
      context.fight.moraleTested = [...(context.fight.moraleTested ?? []), occasion];
      const testing = context.combatants.filter(tests).filter((each) => canAct(context.rules, each));
      if (testing.length > 0) context.log?.({ who: 'Morale', did: 'is tested', why: occasion });
      const results = new Map<string, Seat['left']>();
      for (const { seat, creature } of testing) {
        const kind = kindKey(creature.monster);
        if (!results.has(kind)) results.set(kind, rule.test(context, creature, losses, occasion));
        seat.left = results.get(kind) ?? null;
      }
    }
  }

  const phase: Phase = {
    id: 'morale',
    label: 'Morale',
    hint: 'Each kind of monster tests its nerve.',
    roll: { label: 'Roll morale', dice: rule.dice, make },
  };
  const [only, none] = [[phase], []];
  return (lineup) => {
    if (!anyHasNerve(lineup)) return none;
    // With nothing due the phase does nothing, and passing through it costs the simulator less than asking.
    if (lineup.company) return only;
    return lineup.fight.phase === phase.id || (lineup.combatants.some(tests) && due(lineup).length > 0) ? only : none;
  };
}
