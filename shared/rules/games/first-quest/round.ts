import { SIDES, sidesActing, surprisePhases, type SurpriseRules } from '../../../engine/combat/surprise';
import { editedChance, shifted } from '../../../engine/tables/table-edits';
import type { Phase } from '../../api/combat';
import type { Lineup } from '../../api/context';
import type { House } from '../../api/game';
import { phaseJoiner } from '../../kit/phase-list';
import { DECLARE, sideRound } from '../../kit/side-round';
import { CHECKS, checkTable } from './field-tables';
import { traitsOf } from './traits';

/** Only an ambush can surprise. A band is as quiet as its noisiest member, and as alert as its keenest. */
export function surpriseUnder(house: House): SurpriseRules {
  const usual = editedChance(house, checkTable, CHECKS.surprise);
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

const round = sideRound(traitsOf, { die: 10, first: 'low', ties: 'reroll' });

const join = phaseJoiner();
const OPEN_ROUND = [DECLARE, round.initiative];
const FREE_ROUND = [DECLARE];

export function phases(lineup: Lineup): readonly Phase[] {
  const acting = sidesActing(lineup);
  return join(
    surprisePhases(lineup, surpriseUnder),
    acting.length === SIDES.length ? OPEN_ROUND : FREE_ROUND,
    round.turns(lineup, acting),
  );
}
