import { hasProcedure, listsOf } from '../../../../engine/party/classes';
import type { Character } from '../../../../model/campaign/creature';
import type { CastingRule, ClassRule } from '../../../api/classes';
import { labelOf } from '../house-rules';
import type { FirstEditionParts } from '../parts';
import { lapsedClassOf } from './oaths';
import { scoresOf } from './scores';

/** The classes, with what first edition adds to the spells of priests and scholars. */
export function createClasses({ house, index }: FirstEditionParts): ClassRule[] {
  const [wisdom, intelligence] = [house.table('wisdom'), house.table('intelligence')];
  const bonusFor = (ability: 'wis' | 'int', from: string) => (character: Character) => ({
    slots: wisdom.numbers(scoresOf(house, character, true)[ability] ?? 0, 'bonus-spells'),
    from: from + wisdom.note,
  });
  const study: NonNullable<CastingRule['study']> = (character) => {
    const score = Math.max(9, scoresOf(house, character, true).int ?? 9);
    return {
      chosen: intelligence.number(score, 'least'),
      chance: intelligence.number(score, 'know'),
      rule: labelOf('spell-books'),
    };
  };
  // The number that the house rule refers to is not known, so a book holds as many as of any other level.
  const cantrips = (character: Character): number => study(character).chosen;
  const styles: Record<NonNullable<CastingRule['style']>, Partial<CastingRule>> = {
    plain: {},
    priest: { bonus: bonusFor('wis', 'Wisdom') },
    scholar: {
      ...(house.on('cantrips') ? { cantrips } : { cantripsASlot: 4 }),
      ...(house.on('intelligence-bonus-spells') && { bonus: bonusFor('int', 'Intelligence') }),
      ...(house.on('spell-books') && { study }),
    },
  };
  /** A spell of a list that the character casts anyway stays on that list. */
  const granted = (character: Character): string[] => {
    const lists = index.careersOf(character).flatMap(({ rule }) => listsOf(rule).map(({ list }) => list));
    const isOwn = (id: string): boolean =>
      house.content.spells.some((spell) => spell.id === id && lists.includes(spell.list));
    return character.deitySpells?.filter((id) => !isOwn(id)) ?? [];
  };
  const lapse = (character: Character): string | undefined =>
    lapsedClassOf(house, character) && 'lost until the sword is put down';
  const styled = (rule: ClassRule, casting?: CastingRule): CastingRule | undefined =>
    casting && {
      ...casting,
      ...styles[casting.style ?? 'plain'],
      ...(hasProcedure(rule, 'deity') && casting === rule.casting && { granted }),
      ...(hasProcedure(rule, 'ironwood-swords') && { lapse }),
    };
  return index.classes.map((rule) => ({
    ...rule,
    casting: styled(rule, rule.casting),
    alsoCasting: styled(rule, rule.alsoCasting),
  }));
}
