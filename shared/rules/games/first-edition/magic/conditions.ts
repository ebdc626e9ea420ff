import { setCondition } from '../../../../engine/effects/conditions';
import { hurt } from '../../../../engine/effects/harm';
import { hasTag, takeOff, wornOf } from '../../../../engine/items/carrying';
import { isFoe } from '../../../../model/campaign/creature';
import type { ConditionProcedure } from '../../../api/ruleset';
import { time } from '../time';
import { phantasmStrikes } from './phantasmal-killer';

export const LAST_STAND = 'fighting on';
export const TWO_WEAPONS_DRAWN = 'two weapons';
export const SUMMONING = 'summoning';
const RESISTS_RUST_A_PLUS = 10;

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

/** A rust monster goes for the largest piece of metal. */
const rust: ConditionProcedure = ({ dice, log }, creature) => {
  if (isFoe(creature)) return;
  const worn = (['armor', 'shield', 'weapon'] as const).flatMap((kind) => wornOf(creature, kind) ?? []);
  const piece = worn.find((item) => hasTag(item, 'metal'));
  if (!piece)
    return log?.({
      kind: 'no-effect',
      about: 'rust',
      who: creature.name,
      did: 'has no metal listed',
      warning: 'Any that was touched is rust.',
    });
  const chance = RESISTS_RUST_A_PLUS * Math.max(0, piece.bonus ?? 0);
  const face = chance > 0 ? dice.roll(100) : 100;
  const why = chance > 0 ? `d100 ${face}, magic resists on ${chance} or less` : undefined;
  log?.({
    kind: 'item',
    about: 'rust',
    success: face <= chance,
    who: `${creature.name}’s ${piece.name}`,
    did: face <= chance ? 'holds' : 'falls to rust',
    why,
  });
  if (face <= chance) return;
  takeOff(creature, piece);
  piece.broken = 'ruined';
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
