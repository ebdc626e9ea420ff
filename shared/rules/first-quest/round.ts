import { SIDES, sidesActing, surprisePhases, type SurpriseRules } from '../core/surprise';
import { DECLARE, sideRound } from '../core/side-round';
import type { Lineup, Phase } from '../ruleset';
import { traitsOf } from './traits';
import { phaseJoiner } from '../core/phase-list';
import { editedChance, shifted } from '../core/table-edits';
import type { House } from '../game';
import { CHECKS, checkTable } from './field-tables';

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
