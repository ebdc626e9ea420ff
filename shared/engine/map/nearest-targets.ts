import type { Campaign } from '../../model/campaign/campaign';
import { isFoe } from '../../model/campaign/creature';
import type { Id } from '../../model/fields';
import type { Combatant } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { NO_BATTLEFIELD } from '../combat/battlefield';
import { attackInHand, feetLeftWith } from '../combat/closing';
import { activeFight, isHelpless, isStanding, lineupOf } from '../combat/lineup';
import { canSee } from '../combat/sight';
import { approachOf, canAttackOn } from './battlefield';
import { Crowd, isUp } from './crowd';
import { sceneOf } from './scene';
import { nearestFirst } from './tactics/weapons';
import type { Token } from './tokens';

/** Of those that are not yet in reach, only so many of the nearest are tried. */
const MOST_TRIED = 12;

/**
 * The characters on a map whose target should change, each with the enemy that it can attack soonest. A target that the
 * referee chose is kept, and so is one that is beside it. `campaign` must not be a draft.
 */
export function nearerTargets(rules: Ruleset, campaign: Campaign): [Id, Id][] {
  const [fight, scene] = [activeFight(campaign), sceneOf(rules, campaign)];
  if (!fight || !scene) return [];
  const lineup = lineupOf(fight, campaign.characters);
  const ground = { ...lineup, rules, battlefield: NO_BATTLEFIELD };
  const enemies = [...scene.tokens.values()].filter((token) => token.side === 'monsters' && isUp(token));
  const isAble = ({ creature }: Token): boolean => creature.conditions.length === 0 || !isHelpless(creature, rules);
  let crowd: Crowd | undefined;

  const targetOf = (each: Combatant, mover: Token): Token | undefined => {
    const { seat, creature } = each;
    const present = enemies.find(({ id }) => id === seat.targetId);
    if (seat.targetId === seat.orderedAt && (present ?? rules.combat.bindingDeclarations)) return undefined;
    const able = enemies.filter(
      (enemy) => isAble(enemy) && (enemy.creature.conditions.length === 0 || canSee(rules, creature, enemy.creature)),
    );
    const wanted = nearestFirst(mover, able.length > 0 ? able : enemies);
    const attack = attackInHand(ground, each);
    const beside = wanted.filter((enemy) => scene.reaches(mover, enemy));
    const isInReach = (enemy: Token): boolean => canAttackOn(scene, mover, enemy, attack);
    const choices = beside.length > 0 ? beside : wanted;
    const now = present && beside.includes(present) ? present : choices.find(isInReach);
    if (now !== undefined || wanted.length === 0) return now;
    crowd ??= new Crowd(scene);
    const guide = crowd.guideTo(wanted, mover);
    const [end] = guide.routeTo(crowd.cellOf(mover));
    const from = end === undefined ? mover : crowd.on(mover, end);
    const near = nearestFirst(from, wanted).slice(0, MOST_TRIED);
    return approachOf(crowd, mover, near, attack, feetLeftWith(ground, each, attack), guide).target ?? near[0];
  };

  return lineup.combatants.flatMap((each): [Id, Id][] => {
    const { seat, creature } = each;
    const mover = scene.tokens.get(creature.id);
    if (!mover || isFoe(creature) || seat.side !== 'party' || !isStanding(each) || seat.swings) return [];
    const target = targetOf(each, mover);
    return target && target.id !== seat.targetId ? [[creature.id, target.id]] : [];
  });
}
