import { listed } from '../../../../base/words';
import { explainRoll, roll } from '../../../../dice/roll';
import { statedDice } from '../../../../dice/stated';
import { whyUnaffected, hitDiceOf } from '../../../../engine/effects/apply';
import { hasCondition } from '../../../../engine/effects/conditions';
import { procedureOf } from '../../../../engine/effects/spells';
import { usePower } from '../../../../engine/effects/use';
import { hasTag, useUp } from '../../../../engine/items/carrying';
import { classIndexOf } from '../../../../engine/party/class-index';
import { nameInSentence } from '../../../../engine/party/classes';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { Power, Spell } from '../../../../model/content/effect';
import { spellKeyOf } from '../../../../model/content/spell';
import type { CombatRules } from '../../../api/combat';
import type { RulesContext } from '../../../api/context';
import { isCastNow } from './casting-time';
import type { Footing } from '../parts';
import { INTELLIGENCE_FAILURE, LASTING_COMPONENTS, READING_AURAS } from '../house-rules';
import { dormantClassOf, scoresOf } from '../party/scores';
import { shrugsOff } from '../combat/saves';

const SURVIVES_ON = 50;
const FORFEIT = 'By the rules, this adventure now earns them no experience.';
/** Up to these hit dice, so many fall asleep. */
const SLEEPERS = [
  [1, '4d4'],
  [2, '2d4'],
  [3, '1d4'],
  [4, '1d2'],
  [Infinity, '1d2-1'],
] as const;

const withSleepersChosen = new WeakSet<Power>();

function isSpell(power: Power): power is Spell {
  return 'spellLevel' in power;
}

/** In a mixed band each sleeper takes its share of the spell, by the number rolled for its own size. */
function putToSleep(
  context: RulesContext,
  source: Creature,
  power: Power,
  targets: readonly Creature[],
  level: number,
): void {
  const cause = { name: power.name, level, isSpell: true, tags: power.tags, rolled: {} };
  const counts = new Map<string, { total: number; why: string }>();
  let spent = 0;
  const reached = targets
    .toSorted((a, b) => hitDiceOf(a) - hitDiceOf(b))
    .filter((target) => {
      if (power.effects.every((effect) => whyUnaffected(context, { source, target, effect, cause }))) return true;
      const [, dice] = SLEEPERS.find(([most]) => hitDiceOf(target) <= most) ?? SLEEPERS[0];
      if (!counts.has(dice)) {
        const rolled = roll(statedDice(dice), context.rollerDice);
        counts.set(dice, { total: rolled.total, why: explainRoll(rolled) });
      }
      spent += 1 / (counts.get(dice)?.total ?? 0);
      return spent <= 1 + 1e-9;
    });
  if (counts.size > 0)
    context.log?.({
      kind: 'roll',
      about: 'sleep',
      who: power.name,
      did: 'reaches',
      what: listed(reached.map(({ name }) => name)) || 'nobody',
      why: `${[...counts.values()].map(({ why }) => why).join(', then ')} creatures, weakest first`,
    });
  const settled = { ...power, level };
  withSleepersChosen.add(settled);
  usePower(
    context,
    source,
    settled,
    reached.filter((target) => !shrugsOff(context.rules.party.index, context, target, ['sleep'])),
    level,
  );
}

/** The numbers of a spell that depend on whom it is cast at. */
function tailored(context: RulesContext, power: Power, targets: readonly Creature[], level: number): Power {
  const changing = (change: (effect: Power['effects'][0]) => object): Power => ({
    ...power,
    effects: power.effects.map((effect) => ({ ...effect, ...change(effect) })),
  });
  const procedure = procedureOf(context.rules, power);
  if (procedure === 'identify') return changing(() => ({ identifies: Math.min(100, 15 + 5 * level) }));
  const [target] = targets;
  const wilful = target && (hitDiceOf(target) >= 6 || (!isFoe(target) && (target.abilities.int ?? 0) >= 13));
  if (procedure === 'command' && wilful) return changing(() => ({ save: 'negates' }));
  if (procedure !== 'strength' || !target) return power;
  const rolled = roll(
    statedDice(context.rules.party.index.feature(target, 'exceptional-strength') ? '1d6+1' : '1d6'),
    context.rollerDice,
  );
  context.log?.({
    kind: 'roll',
    about: 'strength',
    who: target.name,
    did: 'gains',
    what: `${rolled.total} Strength`,
    why: `${explainRoll(rolled)}, up to 18`,
  });
  // A monster has no score to raise, and hits harder instead.
  const rolls = rolled.total >= 5 ? ['attack', 'damage'] : ['damage'];
  const traits = isFoe(target)
    ? { modifiers: rolls.map((on) => ({ on, value: 1, when: ['melee'] })) }
    : { abilities: { str: { add: rolled.total, most: 18 } } };
  return changing(({ condition }) => ({ condition: condition && { ...condition, traits } }));
}

export function castingUnder({ house }: Footing): NonNullable<CombatRules['beforePower']> {
  const [scores, wisdom] = [scoresOf(house), house.table('wisdom')];

  function fails({ dice, log }: RulesContext, caster: Character, { name, classId }: Spell): boolean {
    const arcane = classIndexOf(house).isArcane(classId);
    const score = scores(caster)[arcane ? 'int' : 'wis'];
    if (score === undefined || (arcane && !house.on(INTELLIGENCE_FAILURE.id))) return false;
    const chance = wisdom.number(score, 'failure');
    if (chance <= 0) return false;
    const face = dice.roll(100);
    const cause = arcane ? `Intelligence ${score} (${INTELLIGENCE_FAILURE.label})` : `Wisdom ${score}`;
    log?.({
      kind: 'check',
      about: 'spell-failure',
      success: face > chance,
      who: `${caster.name}’s ${name.toLowerCase()}`,
      did: face <= chance ? 'fails' : 'holds',
      why: `d100 ${face}, fails on ${chance} or less for ${cause}`,
    });
    return face <= chance;
  }

  /** Only a component that is on the sheet is counted. Any spell can be given one, such as a "fireball component". */
  function spendComponent({ dice, log }: RulesContext, caster: Character, spell: Spell): void {
    const kinds = [spell.component, `${spellKeyOf(spell.id)} component`];
    const component = caster.gear.find(({ base }) => base !== undefined && kinds.includes(base));
    if (!component) return;
    const face = house.on(LASTING_COMPONENTS.id) && hasTag(component, 'substantial') ? dice.roll(100) : undefined;
    const survives = face !== undefined && face <= SURVIVES_ON;
    log?.({
      kind: 'item',
      about: component.base,
      success: survives,
      who: `${caster.name}’s ${component.name}`,
      did: survives ? 'survives' : 'is used up',
      why:
        face === undefined
          ? undefined
          : `d100 ${face}, survives on ${SURVIVES_ON} or less (${LASTING_COMPONENTS.label})`,
    });
    if (!survives) useUp(caster, component);
  }

  function readAuras(context: RulesContext, caster: Character, { classId }: Spell, level: number): void {
    const [ability, own, other] = classIndexOf(house).isArcane(classId)
      ? (['int', 'arcane', 'divine'] as const)
      : (['wis', 'divine', 'arcane'] as const);
    if (caster.abilities[ability] === undefined) return;
    const reads = context.rules.combat.rollCheck(context, caster, ability, { bonus: level }, null);
    context.log?.({
      kind: 'note',
      about: READING_AURAS.id,
      success: reads,
      who: caster.name,
      did: reads ? 'can tell the kind of' : 'sees only the strength of',
      what: reads ? `each ${own} aura, but only the strength of ${other} ones` : 'each aura',
      why: `+${level} for level (${READING_AURAS.label})`,
    });
  }

  return (context, user, power, targets, usualLevel) => {
    if (withSleepersChosen.has(power)) return power;
    const level = power.level ?? usualLevel;
    const goesOn = power.sustainedBy !== undefined && hasCondition(user, power.sustainedBy);
    if (isSpell(power) && !goesOn) {
      if (!isCastNow(context, user, power, targets, usualLevel)) return null;
      if (!isFoe(user)) {
        const dormant = classIndexOf(house).findClass(dormantClassOf(house, user)?.classId ?? '');
        if (dormant?.casting?.list === power.classId)
          context.log?.({
            kind: 'note',
            about: 'dual-class',
            who: user.name,
            did: 'falls back on',
            what: `the ${nameInSentence(dormant)} class`,
            warning: FORFEIT,
          });
        spendComponent(context, user, power);
        if (fails(context, user, power)) return null;
        if (power.procedure === 'detect-magic' && house.on(READING_AURAS.id)) readAuras(context, user, power, level);
      }
    }
    if (!power.isSpell) return power;
    if (procedureOf(context.rules, power) !== 'sleep') return tailored(context, power, targets, level);
    putToSleep(context, user, power, targets, level);
    return null;
  };
}
