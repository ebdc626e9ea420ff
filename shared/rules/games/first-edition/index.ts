import { spellsOf } from '../../../engine/effects/spells';
import type { ExploringRules } from '../../api/exploring';
import type { Game, GameRules, House } from '../../api/game';
import { createConditions } from '../../kit/conditions';
import { classicMovement } from '../../kit/movement';
import { dungeonCheck } from '../../kit/skill-chance';
import { createSideSurprise } from '../../kit/surprise-in-six';
import { blowsUnder } from './combat/attack-rolls';
import { castingUnder } from './magic/casting';
import { CONDITION_PROCEDURES } from './magic/conditions';
import { featsUnder } from './combat/actions';
import { footingUnder } from './parts';
import { ENCUMBRANCE, NATURAL_TWENTIES, VEY_FIGHT_RULES } from './house-rules';
import { itemsUnder } from './items';
import { burdenUnder } from './items/load';
import { unstatedMorale } from './combat/morale';
import { npcNumbersUnder } from './npcs';
import {
  characterWarnings,
  NOTES_PARTY_RULES,
  PARTY_ARTICLES,
  partyRules,
  rollAbilityCheck,
  skillBonusesOf,
  skillsOf,
  VEY_PARTY_RULES,
} from './party';
import { FIGHT_ARTICLES } from './exploring/reference';
import { createRound } from './combat/round';
import { savesUnder } from './combat/saves';
import { sheetUnder } from './sheet';
import { time, timeUnder } from './time';
import { mindlessImmunities } from './traits';
import { VIEWS } from './tables';
import { woundsUnder } from './combat/wounds';

const TRAPS: ExploringRules['traps'] = [
  { name: 'Pit, 10 ft', damage: '1d6', tags: ['fall'] },
  { name: 'Poisoned darts', save: 'negates', damage: '4d4', tags: ['poison'] },
  { name: 'Scything blade', save: 'negates', damage: '1d10', tags: ['dodge'] },
  { name: 'Jet of flame', save: 'half', damage: '3d6', tags: ['fire', 'breath'] },
];
const OIL = { tag: 'oil' };

function build(house: House): GameRules {
  const footing = footingUnder(house);
  const { traitsOf, numbers, attacks } = footing;
  const saves = savesUnder(footing, rollAbilityCheck(house, traitsOf));
  const { checksOf, rollCheck, rollSave, describeSave } = saves;
  const blows = blowsUnder(footing, rollSave);
  const actionsOf = featsUnder(footing);
  const wounds = woundsUnder(house);
  const spells = spellsOf(house, time);

  return {
    advantage: 'high',
    packId: 'first-edition',
    time: timeUnder(house),
    sheet: {
      ...sheetUnder(footing, saves, blows.faceNeeded),

      warnings: characterWarnings(house),
    },
    combat: {
      ...createSideSurprise(dungeonCheck(house, 'surprise')),
      ...blows.rules,
      ...createRound(footing),
      unstatedMorale,
      bindingDeclarations: false,
      declaredSpells: 'timed',
      attackCycle: attacks.attackCycle,
      mayTurnOn: attacks.mayTurnOn,
      checksOf,
      rollCheck,
      rollSave,
      describeSave,
      beforePower: castingUnder(footing),
      naturalImmunities: (foe) => mindlessImmunities(traitsOf, foe),
      actionsOf,
      actionsOfFoe: actionsOf,
      ...wounds,
    },
    experience: {
      summary: 'Monsters defeated and gold brought home both earn experience, which is divided among the party.',
      forMonster: (foe) => numbers.experienceOf(foe),
      treasureCoin: 'gold',
      divided: true,
    },
    movement: classicMovement(traitsOf, burdenUnder(house).paceOf, (feet) => `${Math.round(feet)} ft`),
    party: partyRules(house, { traitsOf, deadAt: wounds.deadAt, npcNumbers: npcNumbersUnder(footing) }),
    items: itemsUnder(house),
    exploring: {
      reference: [...FIGHT_ARTICLES, ...PARTY_ARTICLES],
      skills: skillsOf(house, traitsOf),
      skillBonusesOf: skillBonusesOf(house),
      traps: TRAPS,
      fuels: {
        Torch: { tag: 'torch' },
        Lantern: OIL,
        'Bullseye lantern': OIL,
        Candle: { tag: 'candle' },
      },
      monsterHealing: { eachNight: '1', wholeAfterNights: 28 },
      wanderingTableId: 'wandering',
      realTimeCheck: null,
      reactionTableId: 'reactions',
    },
    spells,
    traitsOf,
    conditions: createConditions(house, CONDITION_PROCEDURES),
    firstTables: ['morale', 'reactions'],
  };
}

const NOTES = [...NOTES_PARTY_RULES, NATURAL_TWENTIES];
const VEY = [...VEY_PARTY_RULES, ...VEY_FIGHT_RULES];

export const firstEditionGame: Game = {
  name: 'First edition',
  summary: 'AD&D first edition: attack matrices, five saves, surprise and casting time in segments.',
  packs: ['common', 'first-edition'],
  views: VIEWS,
  houseRules: [...NOTES, ...VEY, ENCUMBRANCE],
  presets: [
    { id: 'campaign-notes', label: 'The campaign notes', ruleIds: NOTES.map(({ id }) => id) },
    { id: 'vey', label: 'Jason Vey’s house rules', ruleIds: VEY.map(({ id }) => id) },
  ],
  build,
};
