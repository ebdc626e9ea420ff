import { SIDES, sidesActing, surprisePhases } from '../../../engine/combat/surprise';
import type { CombatRules } from '../../api/combat';
import { phaseJoiner } from '../../kit/phase-list';
import { DECLARE, sideRound } from '../../kit/side-round';
import { dungeonCheck } from '../../kit/skill-chance';
import { surpriseOn } from '../../kit/surprise-in-six';
import type { Book } from './book';
import { turnsWithMorale } from './lion-castle/morale';
import { MORALE } from './lion-castle/switches';
import { moraleIn } from './morale';

export function roundIn(
  book: Book,
): Pick<CombatRules, 'surpriseDie' | 'surpriseChances' | 'phases' | 'phasesFollowWounds'> {
  const surprise = surpriseOn(dungeonCheck(book.house, 'surprise'));
  const round = sideRound(book, { die: 6, first: 'high', ties: 'reroll' });
  const morale = moraleIn(book);
  const atFirstBlood = book.house.on(MORALE.id);
  const join = phaseJoiner();
  const open = [DECLARE, round.initiative];
  const free = [DECLARE];
  return {
    ...surprise,
    phasesFollowWounds: atFirstBlood,
    phases(lineup) {
      const acting = sidesActing(lineup);
      const opening = surprisePhases(lineup, surprise);
      const start = acting.length === SIDES.length ? open : free;
      const turns = round.turns(lineup, acting);
      return atFirstBlood
        ? join(opening, start, turnsWithMorale(book, lineup, turns))
        : join(opening, start, turns, morale(lineup));
    },
  };
}
