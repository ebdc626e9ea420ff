import { explainRoll, roll } from '../../../../dice/roll';
import { statedDice } from '../../../../dice/stated';
import { explainModifiers, sumOf } from '../../../../engine/combat/d20';
import { isStanding } from '../../../../engine/combat/lineup';
import { moraleOn } from '../../../../engine/combat/morale';
import { hitDiceOf } from '../../../../engine/effects/bands';
import { hasCondition } from '../../../../engine/effects/conditions';
import { type Foe, isFoe } from '../../../../model/campaign/creature';
import { countsAs, type Monster } from '../../../../model/content/monster';
import type { Phase } from '../../../api/combat';
import type { Combatant, Lineup } from '../../../api/context';
import { type Losses, moralePhase } from '../../../kit/morale-phase';
import { diceRank } from '../numbers';
import type { FirstEditionParts } from '../parts';

const FEARLESS = 100;
const BLESSING = 5;
const OUTMATCHED_BY = 2;
const FAILURES = [
  [15, 'withdraws, fighting', 'withdraw'],
  [30, 'retreats', 'flee'],
  [50, 'is routed', 'flee'],
] as const;

function moraleOf({ morale, hitDice: { count, bonus } }: Monster): number {
  return morale ? moraleOn('percent', morale).score : 50 + 5 * Math.max(0, Math.floor(count) - 1) + Math.max(0, bonus);
}

/** Only a stated score makes a creature fearless: great hit dice can still be outweighed by losses. */
function testsMorale({ monster }: Pick<Foe, 'monster'>): boolean {
  return monster.morale ? moraleOf(monster) < FEARLESS : !countsAs(monster, 'undead');
}

export function unstatedMorale(monster: Monster): string {
  return testsMorale({ monster }) ? `${moraleOf(monster)}%, by its hit dice` : 'Never tested';
}

/** The one monster that has more hit dice than all the rest, if it is not alone. */
function leaderOf({ combatants }: Lineup): Combatant | undefined {
  let leader: Combatant | undefined;
  let top = -1;
  let count = 0;
  for (const combatant of combatants) {
    const { creature } = combatant;
    if (!isFoe(creature) || creature.friendly) continue;
    const rank = diceRank(creature.monster.hitDice);
    count++;
    if (rank >= top) leader = rank > top ? combatant : undefined;
    top = Math.max(top, rank);
  }
  return count > 1 ? leader : undefined;
}

/** The share of the monsters that is lost. For a lone creature, it is the share of its hit points. */
function shareLost({ monsters, monstersLost }: Losses, { combatants }: Lineup): number {
  const lone = monsters === 1 ? combatants.find(({ seat }) => seat.side === 'monsters')?.creature : undefined;
  return lone ? 1 - lone.hp / lone.maxHp : monstersLost / monsters;
}

/** The reasons to test morale, each with its row of the morale table. A fight stores the keys, so they must not change. */
const TROUBLE_ROWS = {
  'a quarter lost': 'quarter-lost',
  'half lost': 'half-lost',
  'leader helpless': 'leader-helpless',
  'leader dead or fled': 'leader-lost',
};
type Trouble = keyof typeof TROUBLE_ROWS;

/** Half lost takes the place of a quarter. */
function troubles(losses: Losses, lineup: Lineup, isHelpless: (leader: Combatant) => boolean): Trouble[] {
  const share = shareLost(losses, lineup);
  const found: Trouble[] = share >= 0.5 ? ['half lost'] : share >= 0.25 ? ['a quarter lost'] : [];
  const leader = leaderOf(lineup);
  if (leader && !isStanding(leader)) found.push('leader dead or fled');
  else if (leader && isHelpless(leader)) found.push('leader helpless');
  return found;
}

/** Whether the monsters that are left face twice their number and at least twice their hit dice (filled in). */
function isOutmatched({ monsters, monstersLost, party, partyLost }: Losses, { combatants }: Lineup): boolean {
  if (party - partyLost < OUTMATCHED_BY * (monsters - monstersLost)) return false;
  let edge = 0;
  for (const each of combatants)
    if (isStanding(each)) edge += hitDiceOf(each.creature) * (each.seat.side === 'party' ? 1 : -OUTMATCHED_BY);
  return edge >= 0;
}

const KNOCKED_OUT = ['asleep', 'unconscious', 'held', 'paralysed'];

export function createMorale({ house }: FirstEditionParts): Phase {
  const table = house.table('morale');
  const isOut = ({ creature }: Combatant): boolean =>
    creature.conditions.some(({ name }) => KNOCKED_OUT.includes(name));
  return moralePhase({
    dice: 'd100 for each kind',
    tests: testsMorale,
    occasions(losses, lineup) {
      // What goes wrong in one round is tested once, with all of it counted.
      const all = troubles(losses, lineup, isOut);
      if (all.length === 0) return all;
      const { moraleTested, round } = lineup.fight;
      const occasion = all.join(', ');
      const again = moraleTested?.includes(occasion) && isOutmatched(losses, lineup);
      return [again ? `outmatched in round ${round}` : occasion];
    },
    test(context, foe, losses) {
      const modifiers = [
        ...troubles(losses, context, isOut).map((label) => ({
          label,
          value: table.number(TROUBLE_ROWS[label], 'add'),
        })),
        { label: 'blessed', value: hasCondition(foe, 'blessed') ? -BLESSING : 0 },
        { label: 'cursed', value: hasCondition(foe, 'cursed') ? BLESSING : 0 },
      ];
      const rolled = roll(statedDice('d%'), context.rollerDice);
      const score = moraleOf(foe.monster);
      const failedBy = rolled.total + sumOf(modifiers) - score;
      const [, flight, how] = FAILURES.find(([most]) => failedBy <= most) ?? [];
      context.log?.({
        kind: 'morale',
        success: failedBy <= 0,
        who: foe.monster.name,
        did: failedBy <= 0 ? 'stands firm' : (flight ?? 'surrenders'),
        why: `${explainRoll(rolled)}${explainModifiers(modifiers)}, holds on ${score} or less${table.note}`,
      });
      return failedBy <= 0 ? null : (how ?? 'surrender');
    },
  });
}
