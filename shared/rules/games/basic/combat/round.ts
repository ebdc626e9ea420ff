import type { CombatRules } from '../../../api/combat';
import { classicRound } from '../../../kit/side-round';
import { dungeonCheck } from '../../../kit/skill-chance';
import { createSideSurprise } from '../../../kit/surprise-in-six';
import type { BasicParts } from '../parts';
import { withMoraleAtFirstBlood } from '../lion-castle/morale';
import { MORALE } from '../lion-castle/house-rules';
import { MORALE_PHASE } from './morale';

export function createRound(parts: BasicParts): Pick<CombatRules, 'surpriseDie' | 'surpriseChances' | 'phases'> {
  const surprise = createSideSurprise(dungeonCheck(parts.house, 'surprise'));
  const phases = classicRound(
    { die: 6, first: 'high', ties: 'reroll' },
    parts.house.on(MORALE.id) ? withMoraleAtFirstBlood : (turns) => [...turns, MORALE_PHASE],
  );
  return { ...surprise, phases };
}
