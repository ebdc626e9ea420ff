import { conditionRule } from '@shared/engine/effects/conditions';

/* Tells what the engine applies from what it leaves to the referee. */

const WORKING_PARTS = [
  ...['damage', 'takesShare', 'leaves', 'repeatsBlow', 'feeds', 'heal', 'healsPercent', 'healsAllBut', 'kills'],
  ...['raises', 'drainsLevels', 'restoresLevelWithin', 'changesScore', 'ages', 'corrodes', 'transforms', 'splits'],
  ...['removes', 'dispels', 'dispelsGear', 'identifies', 'deciphers', 'changesSide', 'becomes', 'summons', 'moves'],
];

/** Whether any rule reads a condition. One that none does is only shown and counted down. */
export function hasRules(rules, condition): boolean {
  const { traits, eachRound, atEnd, fatal, wastes, saps, pool } = condition;
  const rule = conditionRule(rules, condition.name) ?? {};
  const declared = [rule.traits, rule.onExpiry, rule.eachRound, rule.powers, rule.onHit];
  return [traits, eachRound, atEnd, fatal, wastes, saps, pool, ...declared].some((part) => part !== undefined);
}

export function works(rules, effect): boolean {
  const conditions = [effect.condition, effect.conditionIfSaved].filter(Boolean);
  // A trap that has gone off takes its own reminder from whoever set it.
  const parts = effect.on === 'self' ? { ...effect, removes: undefined } : effect;
  return WORKING_PARTS.some((part) => parts[part]) || conditions.some((each) => hasRules(rules, each));
}

export function isPowerApplied(rules, { effects = [], wall }): boolean {
  return Object.keys(wall ?? {}).length > 0 || effects.some((effect) => works(rules, effect));
}

const WORKING_TAGS = ['spell-eating', 'spell-absorbing', 'holding', 'fumbling', 'forgetting', 'returning'];

export function isItemApplied(rules, { bonus, traits, curse, onHit = [], powers = [], tags = [] }): boolean {
  return (
    Boolean(bonus || (traits ?? curse?.traits ?? curse?.fit)) ||
    tags.some((tag) => WORKING_TAGS.includes(tag)) ||
    onHit.some((effect) => works(rules, effect)) ||
    powers.some((power) => isPowerApplied(rules, power))
  );
}

/** Whether it is applied, by the name of each power, special attack and unapplied ability that any of its forms has. */
export function abilitiesOf(rules, forms): Map<string, boolean> {
  const isSpecial = ({ onHit, effect }) => onHit ?? (effect && effect !== 'no damage');
  return new Map(
    forms.flatMap(({ powers = [], routines, notApplied = [], finePoints = [] }) => [
      ...powers.map((power) => [`power ${power.name}`, isPowerApplied(rules, power)]),
      ...routines
        .flat()
        .filter(isSpecial)
        .map(({ name, onHit }) => [`attack ${name}`, isPowerApplied(rules, { effects: onHit })]),
      ...[...notApplied, ...finePoints].map((words) => [words, false]),
    ]),
  );
}
