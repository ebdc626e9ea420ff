import type { Character } from '../../../../model/campaign/creature';
import type { CastingRule, ClassRule } from '../../../api/classes';
import { labelOf } from '../house-rules';
import type { FirstEditionParts } from '../parts';
import { scoresOf } from './scores';

/** The classes, with what first edition adds to the spells of priests and scholars. */
export function createClasses({ house, index }: FirstEditionParts): ClassRule[] {
  const [wisdom, intelligence] = [house.table('wisdom'), house.table('intelligence')];
  const bonusFor = (ability: 'wis' | 'int', from: string) => (character: Character) => ({
    slots: wisdom.numbers(scoresOf(house, character, true)[ability] ?? 0, 'bonus-spells'),
    from: from + wisdom.note,
  });
  const study: CastingRule['study'] = (character) => {
    const score = Math.max(9, scoresOf(house, character, true).int ?? 9);
    return {
      chosen: intelligence.number(score, 'least'),
      chance: intelligence.number(score, 'know'),
      rule: labelOf('spell-books'),
    };
  };
  const styles: Record<NonNullable<CastingRule['style']>, Partial<CastingRule>> = {
    plain: {},
    priest: { bonus: bonusFor('wis', 'Wisdom') },
    scholar: {
      ...(house.on('cantrips') ? { cantrips: true } : { cantripsASlot: 4 }),
      ...(house.on('intelligence-bonus-spells') && { bonus: bonusFor('int', 'Intelligence') }),
      ...(house.on('spell-books') && { study }),
    },
  };
  const styled = (casting?: CastingRule): CastingRule | undefined =>
    casting && { ...casting, ...styles[casting.style ?? 'plain'] };
  return index.classes.map((rule) => ({
    ...rule,
    casting: styled(rule.casting),
    alsoCasting: styled(rule.alsoCasting),
  }));
}
