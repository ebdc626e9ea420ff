import { REELING } from '../../../engine/combat/helpless';
import { ASLEEP_UNDER_A_BLADE, setCondition, withCommonConditions } from '../../../engine/effects/conditions';
import { hurt } from '../../../engine/effects/harm';
import { inStinkingCloud } from '../../../engine/effects/stinking-cloud';
import { hasTag, takeOff, wornOf } from '../../../engine/items/carrying';
import { type Condition, isFoe } from '../../../model/campaign/creature';
import type { Effect, Traits } from '../../../model/content/effect';
import type { ConditionRule } from '../../api/ruleset';
import { bonusOn } from '../../kit/spell-book';
import { time } from './time';

export const DYING = 'dying';
export const LAST_STAND = 'fighting on';
export const TWO_WEAPONS_DRAWN = 'two weapons';
const SUMMONED = ['goblin', 'kobold', 'orc', 'giant-rat'];
const RESISTS_RUST_A_PLUS = 10;
const STUNNED: Traits = { helpless: true, is: [REELING], ...bonusOn(['armor'], -4) };

export const RETCHING: Effect = { tags: ['poison'], save: 'negates', condition: { name: 'retching', rounds: '1d4+1' } };

/** Each gives way to the next as it runs out. */
function inStages(
  first: string,
  tag: string,
  ...stages: [name: string, rounds: number, dice: string][]
): ConditionRule[] {
  return stages.map(([name, rounds, eachRound], at) => {
    const next: Condition = { name, rounds, eachRound, tags: [tag], magical: true };
    return { name: stages[at - 1]?.[0] ?? first, onExpiry: (_stage, creature) => setCondition(creature, { ...next }) };
  });
}

const wasting: ConditionRule = {
  name: 'wasting',
  onExpiry(context, creature) {
    if (creature.hp > Math.ceil(creature.maxHp / 10)) hurt(context, creature, { damage: 1, why: 'wasting' });
    setCondition(creature, { name: 'wasting', rounds: time.roundsPerTurn });
  },
};

const summoning: ConditionRule = {
  name: 'summoning',
  onExpiry({ fight, log }, caster) {
    for (const { id, friendly, monster } of Object.values(fight?.foes ?? {})) {
      const seat = fight?.seats[id];
      if (seat && friendly && SUMMONED.includes(monster.id)) seat.left = 'fled';
    }
    log?.({ who: `${caster.name}’s summoned monsters`, did: 'vanish' });
  },
};

const stench: ConditionRule = {
  name: 'choking on stench',
  onExpiry({ dice, log }, creature) {
    const lost = dice.roll(6);
    const traits = { abilities: { str: { add: -lost } } };
    setCondition(creature, { name: 'sickened', rounds: lost + time.roundsPerTurn, traits });
    log?.({ who: creature.name, did: 'loses', what: `${lost} Strength`, why: `1d6 (${lost}), from the stench` });
  },
};

/** A rust monster goes for the largest piece of metal. */
const rusting: ConditionRule = {
  name: 'rusting',
  onExpiry({ dice, log }, creature) {
    if (isFoe(creature)) return;
    const worn = (['armor', 'shield', 'weapon'] as const).flatMap((kind) => wornOf(creature, kind) ?? []);
    const piece = worn.find((item) => hasTag(item, 'metal'));
    if (!piece)
      return log?.({ who: creature.name, did: 'has no metal listed', warning: 'Any that was touched is rust.' });
    const chance = RESISTS_RUST_A_PLUS * Math.max(0, piece.bonus ?? 0);
    const face = chance > 0 ? dice.roll(100) : 100;
    const why = chance > 0 ? `d100 ${face}, magic resists on ${chance} or less` : undefined;
    log?.({ who: `${creature.name}’s ${piece.name}`, did: face <= chance ? 'holds' : 'falls to rust', why });
    if (face <= chance) return;
    takeOff(creature, piece);
    piece.broken = 'ruined';
  },
};

export const conditions: readonly ConditionRule[] = withCommonConditions([
  { name: 'slowed', traits: { attackRate: 0.5, speed: 0.5 } },
  { name: 'blessed', traits: bonusOn(['attack'], 1) },
  { name: 'cursed', traits: bonusOn(['attack'], -1) },
  { name: 'blind', traits: bonusOn(['attack', 'armor'], -4) },
  ASLEEP_UNDER_A_BLADE,
  { name: 'stunned', traits: STUNNED, ends: 'recovers' },
  { name: 'retching', traits: STUNNED, ends: 'recovers' },
  inStinkingCloud('stinking cloud', RETCHING),
  ...['keeping up an illusion', 'chanting', 'spiritual weapon', 'weaving a pattern'].map((name): ConditionRule => ({
    name,
    traits: { concentration: 'full' },
  })),
  { name: 'deceived', traits: { endsWith: 'keeping up an illusion' } },
  { name: 'in sunlight', traits: { is: ['in sunlight'] } },
  { name: DYING },
  {
    name: LAST_STAND,
    onExpiry(context, creature) {
      context.log?.({ who: creature.name, did: 'drops dead' });
      creature.hp = 0;
    },
  },
  wasting,
  stench,
  summoning,
  rusting,
  ...inStages(
    'metal warming',
    'fire',
    ['metal hot', 1, '1d4'],
    ['metal searing', 3, '2d4'],
    ['metal still hot', 1, '1d4'],
  ),
  ...inStages(
    'metal cooling',
    'cold',
    ['metal icy', 1, '1d2'],
    ['metal freezing', 3, '1d4'],
    ['metal still icy', 1, '1d2'],
  ),
]);
