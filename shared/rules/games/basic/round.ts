import { SIDES, sidesActing, surprisePhases } from '../../../engine/combat/surprise';
import { editedChance } from '../../../engine/tables/table-edits';
import type { CombatRules } from '../../api/combat';
import { phaseJoiner } from '../../kit/phase-list';
import { DECLARE, sideRound } from '../../kit/side-round';
import { surpriseOn } from '../../kit/surprise-in-six';
import type { Book } from './book';
import { moraleIn } from './morale';
import { CHECK_TABLE, CHECKS } from './tables/field';

export function roundIn(book: Book): Pick<CombatRules, 'surpriseDie' | 'surpriseChances' | 'phases'> {
  const surprise = surpriseOn(editedChance(book.house, CHECK_TABLE, CHECKS.surprise));
  const round = sideRound(book.traitsOf, { die: 6, first: 'high', ties: 'reroll' });
  const morale = moraleIn(book);
  const join = phaseJoiner();
  const open = [DECLARE, round.initiative];
  const free = [DECLARE];
  return {
    ...surprise,
    phases(lineup) {
      const acting = sidesActing(lineup);
      return join(
        surprisePhases(lineup, surprise),
        acting.length === SIDES.length ? open : free,
        round.turns(lineup, acting),
        morale(lineup),
      );
    },
  };
}
