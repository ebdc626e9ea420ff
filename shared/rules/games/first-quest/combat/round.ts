import type { SurpriseRules } from '../../../../engine/combat/surprise';
import type { CombatRules } from '../../../api/combat';
import type { GameParts, House } from '../../../api/game';
import { classicRound } from '../../../kit/side-round';
import { dungeonCheck, shiftChance } from '../../../kit/skill-chance';
import { STATED_MORALE } from '../../../kit/stated-morale';

/** Only an ambush can surprise. A group uses its worst bonus for stealth and its best for alertness. */
function createSurprise(house: House): SurpriseRules {
  const usual = dungeonCheck(house, 'surprise');
  return {
    surpriseDie: usual.sides,
    surpriseChances({ ambush, chances }, foes) {
      const stealth = foes.length > 0 ? Math.min(...foes.map(({ monster }) => monster.surprise?.ambush ?? 0)) : 0;
      const alertness = Math.max(0, ...foes.map(({ monster }) => monster.surprise?.alert ?? 0));
      return {
        party: chances.party ?? (ambush === 'monsters' ? shiftChance(usual, stealth, 10).chance : 0),
        monsters: chances.monsters ?? (ambush === 'party' ? shiftChance(usual, -alertness, 10).chance : 0),
      };
    },
  };
}

export function createRound(parts: GameParts): SurpriseRules & Pick<CombatRules, 'phases'> {
  return {
    ...createSurprise(parts.house),
    phases: classicRound({ die: 10, first: 'low', ties: 'reroll' }, (turns) => [...turns, STATED_MORALE]),
  };
}
