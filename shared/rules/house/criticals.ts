import { boundsOf, type DiceExpression, formatDice } from '../../dice/expression';
import { statedDice } from '../../dice/stated';
import { setCondition } from '../../engine/effects/conditions';
import type { Creature } from '../../model/campaign/creature';
import type { RuleOf } from '../../model/campaign/own-rules';
import type { Attack } from '../../model/content/monster';
import type { CombatRules, HitResult } from '../api/combat';
import { isFor } from './modifiers';

type Critical = RuleOf<'critical'>;

const FACES = 20;
/** What is left of this round, and the next. */
const ROUNDS_LOST = 2;

function criticalDice(damage: string, rule: Critical): string {
  const usual = statedDice(damage);
  const ways: Record<Critical['damage'], DiceExpression> = {
    normal: usual,
    doubled: usual,
    'twice-the-dice': { ...usual, terms: [...usual.terms, ...usual.terms] },
    maximum: { terms: [], constant: boundsOf(usual).max },
  };
  const { terms, constant } = ways[rule.damage];
  const extra = statedDice(rule.extra ?? '0');
  return formatDice({ terms: [...terms, ...extra.terms], constant: constant + extra.constant });
}

/** The referee's critical hits take the place of any that the game has. */
export function withCriticals(
  combat: CombatRules,
  criticals: readonly Critical[],
  fumbles: readonly RuleOf<'fumble'>[],
): CombatRules {
  const criticalFor = (attacker: Creature): Critical | undefined => criticals.find((rule) => isFor(rule, attacker));
  const fumbleFor = (attacker: Creature): RuleOf<'fumble'> | undefined => fumbles.find((rule) => isFor(rule, attacker));

  // Made once, so that the simulator can remember what follows from each.
  const blows = new Map(criticals.map((rule) => [rule, new WeakMap<Attack, Attack>()]));
  function blowOf(rule: Critical, attack: Attack): Attack {
    const blow = blows.get(rule)?.get(attack) ?? { ...attack, damage: criticalDice(attack.damage ?? '0', rule) };
    blows.get(rule)?.set(attack, blow);
    return blow;
  }

  return {
    ...combat,
    needed(attacker, defender, attack) {
      const needed = combat.needed(attacker, defender, attack);
      // Where no die is rolled, the text has no number.
      if (!/\d/.test(needed.text)) return needed;
      const [critical, fumble] = [criticalFor(attacker), fumbleFor(attacker)];
      const least = critical?.alwaysHits ? (FACES + 1 - critical.from) / FACES : 0;
      const most = 1 - (fumble?.upTo ?? 0) / FACES;
      return { ...needed, chance: Math.min(most, Math.max(least, needed.chance)) };
    },
    rollToHit(context, attacker, ...rest): HitResult {
      const hitResult = combat.rollToHit(context, attacker, ...rest);
      const { face, hit, why } = hitResult;
      if (face === undefined) return hitResult;
      const fumble = fumbleFor(attacker);
      if (fumble && face <= fumble.upTo) {
        if (fumble.losesRound)
          setCondition(attacker, { name: 'off balance', rounds: ROUNDS_LOST, traits: { cannotAttack: true } });
        const cost = [fumble.losesRound && 'no attack next round', fumble.text].filter(Boolean).join('; ');
        return {
          ...hitResult,
          hit: false,
          critical: false,
          why: `${why} · fumble (${fumble.name})${cost && `: ${cost}`}`,
        };
      }
      const rule = criticalFor(attacker);
      if (!rule) return hitResult;
      const critical = face >= rule.from && (hit || rule.alwaysHits === true);
      return { ...hitResult, hit: hit || critical, critical, why: critical ? `${why} · critical (${rule.name})` : why };
    },
    rollDamage(context, attacker, defender, attack, hitResult, ruling) {
      const rule = hitResult.critical ? criticalFor(attacker) : undefined;
      if (!rule) return combat.rollDamage(context, attacker, defender, attack, hitResult, ruling);
      const blow = blowOf(rule, combat.blowAgainst?.(attacker, defender, attack) ?? attack);
      const harm = combat.rollDamage(context, attacker, defender, blow, { ...hitResult, critical: false }, ruling);
      return rule.damage === 'doubled' ? { ...harm, damage: 2 * harm.damage, why: `${harm.why}, doubled` } : harm;
    },
  };
}
