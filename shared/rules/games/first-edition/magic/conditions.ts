import { setCondition } from '../../../../engine/effects/conditions';
import { hurt } from '../../../../engine/effects/harm';
import { rustGear } from '../../../../engine/items/rust';
import { isFoe } from '../../../../model/campaign/creature';
import type { ConditionProcedure } from '../../../api/ruleset';
import { time } from '../time';
import { phantasmStrikes } from './phantasmal-killer';

export const LAST_STAND = 'fighting on';
export const TWO_WEAPONS_DRAWN = 'two weapons';
export const SUMMONING = 'summoning';

const waste: ConditionProcedure = (context, creature) => {
  if (creature.hp > Math.ceil(creature.maxHp / 10)) hurt(context, creature, { damage: 1, why: 'wasting' });
  setCondition(creature, { name: 'wasting', rounds: time.roundsPerTurn });
};

const dismissSummoned: ConditionProcedure = ({ fight, log }, caster) => {
  for (const { id, bond } of Object.values(fight?.foes ?? {})) {
    const seat = fight?.seats[id];
    if (seat && bond?.masterId === caster.id && bond.condition === SUMMONING) seat.left = 'fled';
  }
  log?.({ kind: 'departure', who: `${caster.name}’s summoned monsters`, did: 'vanish' });
};

const loseStrength: ConditionProcedure = ({ dice, log }, creature) => {
  const lost = dice.roll(6);
  const traits = { abilities: { str: { add: -lost } } };
  setCondition(creature, { name: 'sickened', rounds: lost + time.roundsPerTurn, traits });
  log?.({
    kind: 'drain',
    about: 'str',
    who: creature.name,
    did: 'loses',
    what: `${lost} Strength`,
    why: `1d6 (${lost}), from the stench`,
  });
};

const rust: ConditionProcedure = (context, creature) => {
  if (!isFoe(creature)) rustGear(context, creature, 'wholly');
};

const dropDead: ConditionProcedure = ({ log }, creature) => {
  log?.({ kind: 'death', who: creature.name, did: 'drops dead' });
  creature.hp = 0;
};

export const CONDITION_PROCEDURES: Readonly<Record<string, ConditionProcedure>> = {
  waste,
  rust,
  'dismiss-summoned': dismissSummoned,
  'lose-strength': loseStrength,
  'drop-dead': dropDead,
  'phantasm-strikes': phantasmStrikes,
};
