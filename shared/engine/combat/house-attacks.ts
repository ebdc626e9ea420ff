import { signed } from '../../base/words';
import { boundsOf, type DiceExpression, formatDice } from '../../dice/expression';
import { statedDice } from '../../dice/stated';
import type { Creature } from '../../model/campaign/creature';
import { isFor, type RuleOf } from '../../model/campaign/own-rules';
import type { Damage, HitResult, RollNeeded, Ruling } from '../../rules/api/combat';
import type { RulesContext } from '../../rules/api/context';
import type { House } from '../../rules/api/game';
import type { Matchup } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import { setCondition } from '../effects/conditions';
import { modifiersOn, tagsOf } from '../effects/traits';

/* The rolls to hit and for damage, with the referee's own rules for critical hits and fumbles applied. */

type Critical = RuleOf<'critical'>;
type Fumble = RuleOf<'fumble'>;

const FACES = 20;
/** A fumble costs the rest of this round, and the next. */
const ROUNDS_LOST = 2;

function ruleFor<Rule extends Critical | Fumble>(rules: readonly Rule[], attacker: Creature): Rule | undefined {
  return rules.length === 0 ? undefined : rules.find((rule) => isFor(rule, attacker));
}

/** The chance of a hit, given that a critical may always hit and a fumble always misses. */
export function chanceToHit(house: House, attacker: Creature, { chance, noRoll }: RollNeeded): number {
  const critical = ruleFor(house.criticals, attacker);
  const fumble = ruleFor(house.fumbles, attacker);
  if (!(critical ?? fumble) || noRoll) return chance;
  const least = critical?.alwaysHits ? (FACES + 1 - critical.from) / FACES : 0;
  return Math.min(1 - (fumble?.upTo ?? 0) / FACES, Math.max(least, chance));
}

function applyFumble({ name, losesRound, text }: Fumble, attacker: Creature, result: HitResult): HitResult {
  if (losesRound) setCondition(attacker, { name: 'off balance', rounds: ROUNDS_LOST, traits: { cannotAttack: true } });
  const cost = [losesRound && 'no attack next round', text].filter(Boolean).join('; ');
  return { ...result, hit: false, critical: false, why: `${result.why} · fumble (${name})${cost && `: ${cost}`}` };
}

function applyCriticalOrFumble({ criticals, fumbles }: House, attacker: Creature, result: HitResult): HitResult {
  const { face, hit, why } = result;
  if (face === undefined) return result;
  const fumble = ruleFor(fumbles, attacker);
  if (fumble !== undefined && face <= fumble.upTo) return applyFumble(fumble, attacker, result);
  const rule = ruleFor(criticals, attacker);
  if (rule === undefined) return result;
  const critical = face >= rule.from && (hit || rule.alwaysHits === true);
  return { ...result, hit: hit || critical, critical, why: critical ? `${why} · critical (${rule.name})` : why };
}

/** A game shows armour as one number, so the referee's own modifiers to it are listed after the roll. */
function armorNote({ house, traitsOf }: Ruleset, attacker: Creature, defender: Creature, matchup: Matchup): string {
  const tags = [...matchup.tags, ...tagsOf(traitsOf(attacker), attacker)];
  const own = modifiersOn(house.modifiersFor(defender, traitsOf(defender)), 'armor', tags);
  return own.length > 0 ? ` (${own.map(({ label, value }) => `armour ${signed(value)} ${label}`).join(', ')})` : '';
}

export function rollToHit(
  context: RulesContext,
  attacker: Creature,
  defender: Creature,
  matchup: Matchup,
  ruling: Ruling,
): HitResult {
  const { rules } = context;
  let result = rules.combat.rollToHit(context, attacker, defender, matchup, ruling);
  if (context.log !== null) result = { ...result, why: result.why + armorNote(rules, attacker, defender, matchup) };
  return applyCriticalOrFumble(rules.house, attacker, result);
}

function criticalDice(usual: DiceExpression, rule: Critical): DiceExpression {
  const ways: Record<Critical['damage'], DiceExpression> = {
    normal: usual,
    doubled: usual,
    'twice-the-dice': { ...usual, terms: [...usual.terms, ...usual.terms] },
    maximum: { terms: [], constant: boundsOf(usual).max },
  };
  const { terms, constant } = ways[rule.damage];
  const extra = statedDice(rule.extra ?? '0');
  return statedDice(formatDice({ terms: [...terms, ...extra.terms], constant: constant + extra.constant }));
}

export function rollDamage(
  context: RulesContext,
  attacker: Creature,
  defender: Creature,
  matchup: Matchup,
  result: HitResult,
  ruling: Ruling,
): Damage {
  const { combat, house } = context.rules;
  const rule = result.critical === true ? ruleFor(house.criticals, attacker) : undefined;
  if (rule === undefined) return combat.rollDamage(context, attacker, defender, matchup, result, ruling);
  const blow = { ...matchup, damage: { ...matchup.damage, dice: criticalDice(matchup.damage.dice, rule) } };
  const harm = combat.rollDamage(context, attacker, defender, blow, { ...result, critical: false }, ruling);
  return rule.damage === 'doubled' ? { damage: 2 * harm.damage, why: `${harm.why}, doubled` } : harm;
}
