import type { CombatRules } from '../../../api/combat';
import { dungeonCheck } from '../../../kit/skill-chance';
import { createSideSurprise } from '../../../kit/surprise-in-six';
import { createCasting } from '../magic/casting';
import type { FirstEditionParts } from '../parts';
import { mindlessImmunities } from '../traits';
import { createActions } from './actions';
import { createAttackRolls } from './attack-rolls';
import { unstatedMorale } from './morale';
import { createMoves } from './moves';
import { createRound } from './round';
import { createSaves } from './saves';
import { createWounds } from './wounds';

export function createCombat(parts: FirstEditionParts): CombatRules {
  const { house, traitsOf, attacks } = parts;
  const { checksOf, rollCheck, rollSave, describeSave } = createSaves(parts);
  const actionsOf = createActions(parts);
  return {
    ...createSideSurprise(dungeonCheck(house, 'surprise')),
    ...createAttackRolls(parts),
    ...createRound(parts),
    ...createWounds(parts),
    unstatedMorale,
    moves: createMoves(house),
    bindingDeclarations: false,
    declaredSpells: 'timed',
    attackCycle: attacks.attackCycle,
    mayTurnOn: attacks.mayTurnOn,
    checksOf,
    rollCheck,
    rollSave,
    describeSave,
    beforePower: createCasting(parts),
    naturalImmunities: (foe) => mindlessImmunities(traitsOf, foe),
    actionsOf,
    actionsOfFoe: actionsOf,
  };
}
