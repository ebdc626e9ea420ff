import { listed } from '../../../../base/words';
import { explainRoll, roll } from '../../../../dice/roll';
import { statedDice } from '../../../../dice/stated';
import { whyUnaffected } from '../../../../engine/effects/apply';
import { hitDiceOf } from '../../../../engine/effects/bands';
import { hasCondition } from '../../../../engine/effects/conditions';
import { procedureOf } from '../../../../engine/effects/spells';
import { usePower } from '../../../../engine/effects/use';
import { hasTag, useUp } from '../../../../engine/items/carrying';
import { nameInSentence } from '../../../../engine/party/classes';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { Power, Spell } from '../../../../model/content/effect';
import { spellKeyOf } from '../../../../model/content/spell';
import type { CombatRules } from '../../../api/combat';
import type { RulesContext } from '../../../api/context';
import { rollResistance } from '../combat/saves';
import { labelOf } from '../house-rules';
import type { FirstEditionParts } from '../parts';
import { dormantClassOf } from '../party/careers';
import { scoresOf } from '../party/scores';
import { isCastNow } from './casting-time';
import { SUMMONING } from './conditions';
import { fitSwarm } from './creeping-doom';
import { fitPhantasm } from './phantasmal-killer';
import { fitRaising } from './raising';

const SURVIVES_ON = 50;
const FORFEIT = 'By the rules, this adventure now earns them no experience.';
/** The dice for how many creatures fall asleep, by the most hit dice that they have. */
const SLEEPERS = [
  [1, '4d4'],
  [2, '2d4'],
  [3, '1d4'],
  [4, '1d2'],
  [Infinity, '1d2-1'],
] as const;

/** Spells that have been through `beforePower`, and pass straight through it the second time. */
const alreadyCast = new WeakSet<Power>();

function applySpell(
  context: RulesContext,
  caster: Creature,
  power: Power,
  targets: readonly Creature[],
  level: number,
): void {
  const spell = { ...power, level };
  alreadyCast.add(spell);
  usePower(context, caster, spell, targets, level);
}

/** Binds the monsters to their caster, so that the spell's end dismisses them and no other allies. */
function summonMonsters(
  context: RulesContext,
  caster: Creature,
  power: Power,
  targets: readonly Creature[],
  level: number,
): void {
  const before = new Set(Object.keys(context.fight?.foes ?? {}));
  applySpell(context, caster, power, targets, level);
  for (const foe of Object.values(context.fight?.foes ?? {}))
    if (!before.has(foe.id)) foe.bond = { masterId: caster.id, condition: SUMMONING };
}

function isSpell(power: Power): power is Spell {
  return 'spellLevel' in power;
}

/** In a mixed group, each sleeper uses up a share of the spell: one over the number rolled for its hit dice. */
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
  applySpell(
    context,
    source,
    power,
    reached.filter((target) => !rollResistance(context.rules.party.index, context, target, ['sleep'])),
    level,
  );
}

/** Fills in the numbers of a spell that depend on its caster or its target. */
function fitToTargets(
  context: RulesContext,
  caster: Creature,
  power: Power,
  targets: readonly Creature[],
  level: number,
): Power {
  const changing = (change: (effect: Power['effects'][0]) => object): Power => ({
    ...power,
    effects: power.effects.map((effect) => ({ ...effect, ...change(effect) })),
  });
  const procedure = procedureOf(context.rules, power);
  if (procedure === 'identify')
    return changing(({ identifies }) => (identifies ? { identifies: Math.min(100, 15 + 5 * level) } : {}));
  if (procedure === 'raise-dead') return fitRaising(context, power, targets, level);
  if (procedure === 'phantasmal-killer') return fitPhantasm(context, power, targets);
  if (procedure === 'creeping-doom') return fitSwarm(context, power, targets, level, caster);
  if (procedure === 'confusion' && power.most !== undefined && targets.length > 0) {
    const lead = level - Math.floor(Math.max(...targets.map(hitDiceOf)));
    return lead > 0 ? { ...power, most: `${power.most}+${lead}` } : power;
  }
  const [target] = targets;
  const isStrongWilled = target && (hitDiceOf(target) >= 6 || (!isFoe(target) && (target.abilities.int ?? 0) >= 13));
  if (procedure === 'command' && isStrongWilled) return changing(() => ({ save: 'negates' }));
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

export function createCasting({ house, index }: FirstEditionParts): NonNullable<CombatRules['beforePower']> {
  const wisdom = house.table('wisdom');

  function rollSpellFailure({ dice, log }: RulesContext, caster: Character, { name, classId }: Spell): boolean {
    const arcane = index.isArcane(classId);
    const score = scoresOf(house, caster)[arcane ? 'int' : 'wis'];
    if (score === undefined || (arcane && !house.on('intelligence-spell-failure'))) return false;
    const chance = wisdom.number(score, 'failure');
    if (chance <= 0) return false;
    const face = dice.roll(100);
    const cause = arcane ? `Intelligence ${score} (${labelOf('intelligence-spell-failure')})` : `Wisdom ${score}`;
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
    const face = house.on('components-survive') && hasTag(component, 'substantial') ? dice.roll(100) : undefined;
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
          : `d100 ${face}, survives on ${SURVIVES_ON} or less (${labelOf('components-survive')})`,
    });
    if (!survives) useUp(caster, component);
  }

  function readAuras(context: RulesContext, caster: Character, { classId }: Spell, level: number): void {
    const [ability, own, other] = index.isArcane(classId)
      ? (['int', 'arcane', 'divine'] as const)
      : (['wis', 'divine', 'arcane'] as const);
    if (caster.abilities[ability] === undefined) return;
    const reads = context.rules.combat.rollCheck(context, caster, ability, { bonus: level }, null);
    context.log?.({
      kind: 'note',
      about: 'reading-auras',
      success: reads,
      who: caster.name,
      did: reads ? 'can tell the kind of' : 'sees only the strength of',
      what: reads ? `each ${own} aura, but only the strength of ${other} ones` : 'each aura',
      why: `+${level} for level (${labelOf('reading-auras')})`,
    });
  }

  return (context, user, power, targets, usualLevel) => {
    if (alreadyCast.has(power)) return power;
    const level = power.level ?? usualLevel;
    const isSustained = power.sustainedBy !== undefined && hasCondition(user, power.sustainedBy);
    if (isSpell(power) && !isSustained) {
      if (!isCastNow(context, user, power, targets, usualLevel)) return null;
      if (!isFoe(user)) {
        const dormant = index.findClass(dormantClassOf(house, user)?.classId ?? '');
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
        if (rollSpellFailure(context, user, power)) return null;
        if (power.procedure === 'detect-magic' && house.on('reading-auras')) readAuras(context, user, power, level);
      }
    }
    if (!power.isSpell) return power;
    if (procedureOf(context.rules, power) === 'sleep') putToSleep(context, user, power, targets, level);
    else if (power.effects.some(({ condition }) => condition?.name === SUMMONING))
      summonMonsters(context, user, power, targets, level);
    else return fitToTargets(context, user, power, targets, level);
    return null;
  };
}
