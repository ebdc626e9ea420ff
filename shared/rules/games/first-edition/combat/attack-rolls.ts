import { statedDice } from '../../../../dice/stated';
import { FACE_TO_FACE } from '../../../../engine/combat/battlefield';
import { sumOf } from '../../../../engine/combat/d20';
import { hasCondition, setCondition } from '../../../../engine/effects/conditions';
import { sharesTag, tagsOf } from '../../../../engine/effects/traits';
import { withBonus } from '../../../../engine/items/arms';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { CreatureState } from '../../../../model/campaign/creature-state';
import type { Attack } from '../../../../model/content/monster';
import type { Situation } from '../../../api/battlefield';
import type { CombatRules, HitResult, Modifier } from '../../../api/combat';
import type { RulesContext } from '../../../api/context';
import type { House } from '../../../api/game';
import type { DamageTerms, Profile } from '../../../api/profile';
import {
  type Aim,
  classicCombat,
  type ClassicMatchup,
  modifiersToHit,
  type Opponent,
} from '../../../kit/classic-combat';
import { damageTerms, tagsFacing } from '../../../kit/damage';
import { exposedArmor, NO_DEXTERITY, termsIn } from '../../../kit/situation';
import { labelOf } from '../house-rules';
import { weaponOf } from '../items/weapons';
import { TWO_WEAPONS_DRAWN } from '../magic/conditions';
import type { FirstEditionParts } from '../parts';
import { specialisationIn, TWO_WEAPONS, weaponModifiers } from '../party/proficiency';
import { reactionAdjustment } from '../party/scores';
import { isWastedOn, OFF_HAND, offHandWeapon, OPEN_HAND, specialisationFor } from './attacks';
import { SITUATIONS } from './moves';
import { rangePenalty } from './range';

const STUNS_BY = 5;
/** What each rank in the two-weapon style takes off both penalties. */
const TWO_WEAPON_RELIEF = [1, 2, 4];

/** Swaps a listed weapon's dice for those against large foes, and keeps its bonus. Typed or unusual dice are left alone. */
function againstLarge(house: House, attacker: Creature, attack: Attack): Attack {
  const { damage, thrownDamage = damage, largeDamage } = weaponOf(house, attack) ?? {};
  const usual = attack.ranged ? thrownDamage : damage;
  if (!usual || !largeDamage || attack.damage === undefined || attacker.stats.damage !== undefined) return attack;
  const bonus = statedDice(attack.damage).constant - statedDice(usual).constant;
  return withBonus(usual, bonus) === withBonus(attack.damage, 0)
    ? { ...attack, damage: withBonus(largeDamage, bonus) }
    : attack;
}

export function specialistsDamage(house: House, attacker: Creature, attack: Attack): Modifier[] {
  const specialisation = attacker.stats.damage === undefined && specialisationFor(house, attacker, attack);
  return specialisation ? [{ label: labelOf('vey-specialisation'), value: specialisation.double ? 3 : 2 }] : [];
}

interface FirstEditionMatchup extends ClassicMatchup {
  /** Whether it is an extra attack that the defender is too great a foe for. */
  readonly isWasted: boolean;
  /** Whether the defender may save to dodge it. */
  readonly mayBeDodged: boolean;
  /** The lowest face on which it stuns. */
  readonly stunsFrom: number;
}

function twoWeaponModifiers(house: House, character: Character, attack: Attack): Modifier[] {
  if (attack.ranged || !hasCondition(character, TWO_WEAPONS_DRAWN) || !offHandWeapon(character)) return [];
  const penalty = Math.min(0, (attack.tags?.includes(OFF_HAND) ? -4 : -2) + reactionAdjustment(house, character));
  const rank = house.on('vey-two-weapons') ? (specialisationIn(character, TWO_WEAPONS)?.rank ?? 0) : 0;
  const relief = TWO_WEAPON_RELIEF[Math.min(rank, TWO_WEAPON_RELIEF.length) - 1] ?? 0;
  return [
    { label: 'two weapons', value: penalty },
    { label: labelOf('vey-two-weapons'), value: Math.min(-penalty, relief) },
  ];
}

function trainingModifiers(house: House, character: Character, attack: Attack): Modifier[] {
  const specialisation = character.stats.attackBonus === undefined && specialisationFor(house, character, attack);
  return [
    ...(attack.base ? weaponModifiers(house, character, attack.base) : []),
    ...(specialisation ? [{ label: labelOf('vey-specialisation'), value: specialisation.double ? 3 : 1 }] : []),
    ...twoWeaponModifiers(house, character, attack),
  ];
}

/** One who charges loses any Dexterity bonus, or with none to lose has an armour class 1 worse. */
function armorAgainst(
  numbers: FirstEditionParts['numbers'],
  defender: Creature,
  facing: readonly string[],
  { target }: Situation,
): number {
  const armorClass = numbers.armorClassOf(defender, facing);
  if (target !== 'charging' || !facing.includes(NO_DEXTERITY)) return armorClass;
  const nimble = numbers.armorClassOf(
    defender,
    facing.filter((tag) => tag !== NO_DEXTERITY),
  );
  return Math.max(armorClass, nimble + 1);
}

function aimOf(
  { house, numbers }: FirstEditionParts,
  attacker: Opponent,
  defender: Opponent,
  attack: Attack,
  situation: Situation,
): Aim {
  const { creature, tags } = attacker;
  const terms = termsIn(SITUATIONS, attacker, defender, attack, situation);
  const { armorClass, note } = exposedArmor(terms, tagsFacing(attack, attacker), (facing) =>
    armorAgainst(numbers, defender.creature, facing, situation),
  );
  const line = numbers.attackColumnOf(creature);
  const natural = house.on('natural-twenties') && line.needed(armorClass + 1) >= 20;
  return {
    target: line.needed(armorClass),
    modifiers: modifiersToHit(attacker, defender, attack, [
      { label: 'in sunlight', value: tags.includes('sun-shy') && tags.includes('in sunlight') ? -1 : 0 },
      ...(isFoe(creature) ? [] : trainingModifiers(house, creature, attack)),
      ...rangePenalty(house, creature, attack, situation),
      ...terms,
    ]),
    leastFace: natural ? 20 : undefined,
    note: [
      note,
      line.note,
      natural && labelOf('natural-twenties'),
      attack.tags?.includes('into-the-press') && labelOf('into-the-press'),
    ]
      .filter(Boolean)
      .join(', '),
  };
}

/** Rolls for whatever can stop a blow that would have hit, and says what did. */
function rollToAvoid(
  context: RulesContext,
  attacker: Creature,
  defender: Creature,
  mayBeDodged: boolean,
): string | null {
  const saves = (creature: Creature, name: string, tag: string): boolean =>
    context.rules.combat.rollSave(
      { ...context, rollerDice: context.dice },
      creature,
      { name, tags: [tag], source: null, bonus: 0 },
      {},
    );
  if (hasCondition(defender, 'in sanctuary') && !saves(attacker, 'Sanctuary', 'spell')) return 'kept off by sanctuary';
  if (hasCondition(defender, 'blinking') && context.dice.roll(2) === 1)
    return 'it has blinked away, as it does on d2 1';
  return mayBeDodged && saves(defender, 'A missile', 'dodge') ? 'dodged' : null;
}

function damageOf(
  { house, index }: FirstEditionParts,
  attacker: Profile,
  defender: Profile,
  usual: Attack,
): DamageTerms {
  const { creature } = attacker;
  const isFavoured = ({ procedure, tags }: { procedure?: string; tags?: readonly string[] }): boolean =>
    procedure === 'favoured-enemy' && !usual.ranged && isFoe(defender.creature) && sharesTag(tags, defender.tags);
  const favoured = index.featuresOf(creature).filter(isFavoured);
  const attack = defender.tags.includes('large') ? againstLarge(house, creature, usual) : usual;
  return damageTerms(attacker, defender, attack, {
    modifiers: [
      ...specialistsDamage(house, creature, usual),
      ...favoured.map(({ label, level }) => ({ label, value: level })),
    ],
    note: attack.damage === usual.damage ? undefined : 'dice for a large foe',
  });
}

/** What the die must show, face to face. It may be under 1 or over 20. */
export function faceNeeded(
  parts: FirstEditionParts,
  attacker: CreatureState,
  defender: CreatureState,
  attack: Attack,
): number {
  const opponentOf = (creature: CreatureState): Opponent => {
    const traits = parts.traitsOf(creature);
    return { creature, traits, tags: tagsOf(traits, creature) };
  };
  const { target, modifiers } = aimOf(parts, opponentOf(attacker), opponentOf(defender), attack, FACE_TO_FACE);
  return target - sumOf(modifiers);
}

export function createAttackRolls(
  parts: FirstEditionParts,
): Pick<CombatRules<FirstEditionMatchup>, keyof ReturnType<typeof classicCombat>> {
  const { house, index } = parts;
  const classic = classicCombat({
    aimOf: (...given) => aimOf(parts, ...given),
    damageOf: (...given) => damageOf(parts, ...given),
    backstabMultiplies: 'the dice',
  });
  return {
    ...classic,
    matchup(attacker, defender, attack, situation) {
      const usual = classic.matchup(attacker, defender, attack, situation);
      const stuns = attack.tags?.includes(OPEN_HAND) && !defender.tags.includes('undead');
      return {
        ...usual,
        isWasted: isWastedOn(house, attack, attacker.creature, defender.creature),
        mayBeDodged: usual.tags.includes('normal missile') && index.levelFor(defender.creature, 'dodge-missiles') > 0,
        stunsFrom: stuns ? usual.needed.face + STUNS_BY : Infinity,
      };
    },
    rollToHit(context, attacker, defender, matchup, ruling): HitResult {
      const { isWasted, mayBeDodged } = matchup;
      if (isWasted) return { hit: false, why: `too great a foe for an extra attack (${labelOf('into-the-press')})` };
      if (ruling.certain) return { hit: true, why: ruling.certain };
      const result = classic.rollToHit(context, attacker, defender, matchup, ruling);
      const isElusive = result.hit && (mayBeDodged || defender.conditions.length > 0);
      const why = isElusive ? rollToAvoid(context, attacker, defender, mayBeDodged) : null;
      return why ? { ...result, hit: false, why: `${result.why} · ${why}` } : result;
    },
    rollDamage(context, attacker, defender, matchup, result, ruling) {
      const blow = classic.rollDamage(context, attacker, defender, matchup, result, ruling);
      if ((result.face ?? 0) < matchup.stunsFrom) return blow;
      const rounds = context.dice.roll(6);
      setCondition(defender, { name: 'stunned', rounds });
      return { ...blow, why: `${blow.why} · ${STUNS_BY} or more to spare, so stunned for 1d6 (${rounds}) rounds` };
    },
  };
}
