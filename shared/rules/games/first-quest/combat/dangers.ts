import type { Effect } from '../../../../model/content/effect';
import type { House } from '../../../api/game';

/** Applies the referee's edits of the table of dangers to any poison or burning oil that has the printed amounts. */
export function createEffectAdapter(house: House): ((effect: Effect) => Effect) | undefined {
  const dangers = house.table('dangers');
  const usual = {
    'poison-damage': '15',
    'poison-rounds': '1d20+10',
    'oil-underfoot': '1d3',
    doused: '2d6',
    'doused-later': '1d6',
  };
  if (Object.entries(usual).every(([key, dice]) => dangers.dice(key, 'amount') === dice)) return undefined;
  const amount = <Amount>(key: keyof typeof usual, stated: Amount): Amount | string =>
    stated === usual[key] ? (dangers.dice(key, 'amount') ?? stated) : stated;

  return (effect) => {
    const { tags = [], damage, condition } = effect;
    if (tags.includes('poison') && condition?.atEnd !== undefined) {
      const [rounds, atEnd] = [amount('poison-rounds', condition.rounds), amount('poison-damage', condition.atEnd)];
      return { ...effect, condition: { ...condition, rounds, atEnd } };
    }
    if (!tags.includes('normal fire')) return effect;
    if (!condition) return { ...effect, damage: amount('oil-underfoot', damage) };
    const burning = { ...condition, atEnd: amount('doused-later', condition.atEnd) };
    return { ...effect, damage: amount('doused', damage), condition: burning };
  };
}
