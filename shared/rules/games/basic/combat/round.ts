import type { CombatRules } from '../../../api/combat';
import { classicRound } from '../../../kit/side-round';
import { dungeonCheck } from '../../../kit/skill-chance';
import { createSideSurprise } from '../../../kit/surprise-in-six';
import type { Book } from '../parts';
import { withMoraleAtFirstBlood } from '../lion-castle/morale';
import { MORALE } from '../lion-castle/house-rules';
import { MORALE_PHASE } from './morale';

export function roundIn(book: Book): Pick<CombatRules, 'surpriseDie' | 'surpriseChances' | 'phases'> {
  const surprise = createSideSurprise(dungeonCheck(book.house, 'surprise'));
  const phases = classicRound(
    { die: 6, first: 'high', ties: 'reroll' },
    book.house.on(MORALE.id) ? withMoraleAtFirstBlood : (turns) => [...turns, MORALE_PHASE],
  );
  return { ...surprise, phases };
}
