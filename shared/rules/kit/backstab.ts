import { defenderRolls } from '../../engine/combat/matchup';
import { strike } from '../../engine/combat/strike';
import type { Creature } from '../../model/campaign/creature';
import type { Attack } from '../../model/content/monster';
import type { Ruling, SpecialAction } from '../api/combat';
import type { RulesContext } from '../api/context';

/** A game's blow from hiding. */
export interface BackstabRule {
  readonly name: string;
  readonly summary: string;
  /** What it adds to the roll to hit: a number, or a second die. */
  readonly bonus: number | 'advantage';
  /** Its damage multiplier. The game's damage roll decides whether that applies to the dice or to the total. */
  readonly times: number;
  /** Tags that are added to the attack. */
  readonly tags?: readonly string[];
  /** Reasons why the rules would not allow it. They are logged as warnings, and the attack is still made. */
  objections?(context: RulesContext, attack: Attack, target: Creature): (string | false)[];
}

/** Makes one attack with the weapon in hand. */
export function strikeOnce(context: RulesContext, attacker: Creature, target: Creature, ruling: Ruling): void {
  const [attack] = context.rules.sheet.attacksOf(attacker);
  if (attack) strike(context, attacker, target, attack, ruling);
}

export function strikeFromHiding(context: RulesContext, rule: BackstabRule, thief: Creature, target: Creature): void {
  const { name, bonus, times, tags } = rule;
  const [attack] = context.rules.derived.profile(thief).attacks;
  if (!attack) return;
  for (const warning of rule.objections?.(context, attack, target) ?? [])
    if (warning) context.log?.({ kind: 'note', about: 'backstab', did: name, warning });
  // Where the target rolls to dodge, the thief's advantage is its disadvantage.
  const help: Ruling =
    bonus === 'advantage' ? { edge: defenderRolls(context.rules, thief, target) ? 'disadvantage' : bonus } : { bonus };
  const blow = tags ? { ...attack, tags: [...(attack.tags ?? []), ...tags] } : attack;
  strike(context, thief, target, blow, { ...help, backstab: times });
}

export function backstab(rule: BackstabRule, thief: Creature): SpecialAction {
  return {
    power: { name: rule.name, summary: rule.summary, targets: 'one', effects: [] },
    hostile: true,
    tactic: 'backstab',
    perform: (context, [target]) => target && strikeFromHiding(context, rule, thief, target),
  };
}
