import { counted } from '../../../../base/words';
import { plainDice } from '../../../../dice/expression';
import { explainRoll, roll } from '../../../../dice/roll';
import { findCombatant } from '../../../../engine/combat/lineup';
import { SIDES, surpriseRoll, type SurpriseRules } from '../../../../engine/combat/surprise';
import { refreshTargets } from '../../../../engine/combat/targets';
import { hasTag, wornOf } from '../../../../engine/items/carrying';
import { classIndexOf } from '../../../../engine/party/class-index';
import { type Creature, isFoe } from '../../../../model/campaign/creature';
import type { CreatureState } from '../../../../model/campaign/creature-state';
import type { Opening } from '../../../../model/campaign/encounter';
import type { Side } from '../../../../model/fields';
import type { CombatRules, Phase } from '../../../api/combat';
import type { Combatant, FightContext, Lineup } from '../../../api/context';
import type { GameParts, House } from '../../../api/game';
import type { Ruleset } from '../../../api/ruleset';
import { dungeonCheck } from '../../../kit/skill-chance';
import { createSideSurprise } from '../../../kit/surprise-in-six';

export const FREE_SEGMENT = 'segment';

export function otherSide(side: Side): Side {
  return side === 'party' ? 'monsters' : 'party';
}

type Chances = Record<Side, number> & { note: string };

/** How much better the party is at surprise, if all of it is light of foot and in no metal armour. */
function lightFootedness(house: House, creatures: readonly CreatureState[]): number {
  const bonuses = creatures.flatMap((creature) => {
    if (isFoe(creature)) return [];
    const suit = wornOf(creature, 'armor');
    return suit && hasTag(suit, 'metal') ? 0 : (classIndexOf(house).feature(creature, 'light-footed')?.value ?? 0);
  });
  return bonuses.length > 0 ? Math.min(...bonuses) : 0;
}

/** A scout, such as a ranger, makes the party one harder to surprise, and one better at surprising. */
function chancesOf(house: House, usual: SurpriseRules, creatures: readonly CreatureState[], opening: Opening): Chances {
  const { party, monsters } = usual.surpriseChances(opening, creatures.filter(isFoe));
  const [scout] = creatures.flatMap((creature) =>
    isFoe(creature) ? [] : (classIndexOf(house).feature(creature, 'ambush')?.label ?? []),
  );
  const [scouting, stealth] = [Number(scout !== undefined), lightFootedness(house, creatures)];
  const shifted = (side: Side, chance: number, by: number): number =>
    chance > 0 && !(side in opening.chances) ? Math.min(usual.surpriseDie, chance + by) : chance;
  return {
    party: shifted('party', party, -scouting),
    monsters: shifted('monsters', monsters, Math.max(scouting, stealth)),
    note: [scout && `, with a ${scout}`, stealth > 0 && ', the party being light of foot'].filter(Boolean).join(''),
  };
}

function rollSurprise(context: FightContext, chances: Chances, sides: number): void {
  const { fight, log } = context;
  const [party = 0, monsters = 0] = SIDES.map((side) => {
    if (chances[side] <= 0) return 0;
    const rolled = roll(plainDice(1, sides), context.rollerDice);
    const lost = rolled.total <= chances[side] ? Math.ceil((rolled.total * 6) / sides) : 0;
    log?.({
      kind: 'surprise',
      about: side,
      success: lost > 0,
      who: side === 'party' ? 'The party is' : 'The monsters are',
      did: lost > 0 ? 'surprised' : 'not surprised',
      what: lost > 0 ? `for ${counted(lost, 'segment')}` : undefined,
      why: `${explainRoll(rolled)}, surprised on ${chances[side]} or less${chances.note}`,
    });
    return lost;
  });
  const side = party > monsters ? 'party' : 'monsters';
  const count = Math.abs(party - monsters);
  fight.surprised = count > 0 ? [side] : [];
  if (count > 0) fight.lostSegments = { side, count };
  else if (fight.lostSegments) fight.lostSegments = undefined;
  if (party > 0 && monsters > 0)
    log?.({
      kind: 'note',
      about: 'surprise',
      who: 'Both are surprised:',
      did: count > 0 ? `the ${side} for ${counted(count, 'segment')} more` : 'neither gains',
    });
}

export function createSurprisePhases({ house }: GameParts): NonNullable<CombatRules['surprisePhases']> {
  const usual = createSideSurprise(dungeonCheck(house, 'surprise'));
  return (opening, creatures) => {
    const chances = chancesOf(house, usual, creatures, opening);
    return surpriseRoll(chances, usual.surpriseDie, (context) => rollSurprise(context, chances, usual.surpriseDie));
  };
}

/** A phase for each free segment that surprise has given. They come straight after its roll, in round 1. */
export function freeSegments({ derived }: Ruleset, lineup: Lineup): Phase[] {
  const { round, lostSegments } = lineup.fight;
  if (round > 1 || !lostSegments) return [];
  const { side, count } = lostSegments;
  const lostBy = (creature: Creature): number => Math.max(0, count - derived.profile(creature).reaction);
  const losses = lineup.combatants.filter(({ seat }) => seat.side === side).map(({ creature }) => lostBy(creature));
  const turns: Phase[] = [];
  for (let segment = 1; segment <= Math.max(count, ...losses); segment++) {
    const hasSurprisedTarget = ({ seat }: Combatant): boolean => {
      const target = findCombatant(lineup, seat.targetId);
      return segment <= count || (target !== undefined && lostBy(target.creature) >= segment);
    };
    turns.push({
      id: `${FREE_SEGMENT}-${segment}`,
      label: `Segment ${segment}`,
      hint:
        segment <= count
          ? 'A free segment: a round of blows, a tenth of a move, or a spell of one segment.'
          : 'Only the slow to react are still surprised, and can be struck.',
      side: otherSide(side),
      includes: hasSurprisedTarget,
    });
    if (segment <= count && losses.some((lost) => lost < segment))
      turns.push({
        id: `${FREE_SEGMENT}-${segment}-quick`,
        label: 'Recovered',
        hint: 'Dexterity has already brought these out of their surprise.',
        side,
        includes: ({ creature }) => lostBy(creature) < segment,
      });
  }
  return turns.map((turn, at) => ({
    ...turn,
    after(context) {
      context.fight.surprised = turns[at + 1]?.side === otherSide(side) ? [side] : [];
      for (const { seat } of context.combatants) {
        seat.acted = false;
        if (seat.swings) delete seat.swings;
      }
      refreshTargets(context);
    },
  }));
}
