import { SIDES, sidesActing, surprisePhases, type SurpriseRules } from '../../../engine/combat/surprise';
import type { CombatRules } from '../../api/combat';
import type { GameParts, House } from '../../api/game';
import { phaseJoiner } from '../../kit/phase-list';
import { DECLARE, sideRound } from '../../kit/side-round';
import { dungeonCheck, shifted } from '../../kit/skill-chance';
import { statedMoralePhases } from '../../kit/stated-morale';

/** Only an ambush can surprise. A band is as quiet as its noisiest member, and as alert as its keenest. */
function createSurprise(house: House): SurpriseRules {
  const usual = dungeonCheck(house, 'surprise');
  return {
    surpriseDie: usual.sides,
    surpriseChances({ ambush, chances }, foes) {
      const stealth = foes.length > 0 ? Math.min(...foes.map(({ monster }) => monster.surprise?.ambush ?? 0)) : 0;
      const alertness = Math.max(0, ...foes.map(({ monster }) => monster.surprise?.alert ?? 0));
      return {
        party: chances.party ?? (ambush === 'monsters' ? shifted(usual, stealth, 10).chance : 0),
        monsters: chances.monsters ?? (ambush === 'party' ? shifted(usual, -alertness, 10).chance : 0),
      };
    },
  };
}

export function createRound(parts: GameParts): SurpriseRules & Pick<CombatRules, 'phases'> {
  const surprise = createSurprise(parts.house);
  const round = sideRound(parts, { die: 10, first: 'low', ties: 'reroll' });
  const morale = statedMoralePhases(parts.traitsOf);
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
