import { statedDice } from '../../../dice/stated';
import { recalled, recalledOfPair } from '../../../engine/combat/recall';
import { tagsOfAttack } from '../../../engine/combat/weapon-tags';
import { hasCondition, setCondition } from '../../../engine/effects/conditions';
import { modifiersOn, sharesTag, tagsOf } from '../../../engine/effects/traits';
import { withBonus } from '../../../engine/items/arms';
import { shotAcross } from '../../../engine/map/shot';
import { classIndexOf } from '../../../engine/party/class-index';
import { type Character, type Creature, isFoe } from '../../../model/campaign/creature';
import type { Attack } from '../../../model/content/monster';
import type { CombatRules, HitResult, Modifier } from '../../api/combat';
import type { MapContext, RollContext } from '../../api/context';
import type { House } from '../../api/game';
import { type Aim, rollingHigh } from '../../kit/attack-roll';
import { rollBlow, tagsFacing } from '../../kit/damage';
import { isWastedOn, OFF_HAND, offHandWeapon, OPEN_HAND, specialityOf } from './attacks';
import { TWO_WEAPONS_DRAWN } from './conditions';
import type { Footing } from './footing';
import { INTO_THE_PRESS, NATURAL_TWENTIES, SPECIALISATION, TWO_WEAPON_RANGERS } from './house-rules';
import { weaponOf } from './items/weapons';
import { specialisationIn, TWO_WEAPONS, weaponModifiers } from './party/proficiency';
import { rangePenalty } from './range';
import { weaponUnder } from './tables/gear';

const STUNS_BY = 5;
/** What each rank in the two-weapon style takes off both penalties. */
const TWO_WEAPON_RELIEF = [1, 2, 4];

/** A listed weapon's other dice, with the same bonus. Dice that were typed, or are not the weapon's own, stand. */
function againstLarge(house: House, attacker: Creature, attack: Attack): Attack {
  const weapon = weaponUnder(house, attack);
  if (!weapon || attack.damage === undefined || attacker.stats.damage !== undefined) return attack;
  const bonus = statedDice(attack.damage).constant - statedDice(weapon.damage).constant;
  return withBonus(weapon.damage, bonus) === withBonus(attack.damage, 0)
    ? { ...attack, damage: withBonus(weapon.large, bonus) }
    : attack;
}

export function specialistsDamage(house: House, attacker: Creature, attack: Attack): Modifier[] {
  const speciality = attacker.stats.damage === undefined && specialityOf(house, attacker, attack);
  return speciality ? [{ label: SPECIALISATION.label, value: speciality.double ? 3 : 2 }] : [];
}

export function blowsUnder(
  { house, traitsOf, numbers, deftnessOf }: Footing,
  rollSave: CombatRules['rollSave'],
): Pick<CombatRules, 'needed' | 'rollToHit' | 'blowAgainst' | 'rollDamage'> {
  const training = weaponModifiers(house);
  const index = classIndexOf(house);
  const pressing = house.on(INTO_THE_PRESS.id);

  function twoWeapons(character: Character, attack: Attack): Modifier[] {
    if (attack.ranged || !hasCondition(character, TWO_WEAPONS_DRAWN) || !offHandWeapon(character)) return [];
    const penalty = Math.min(0, (attack.tags?.includes(OFF_HAND) ? -4 : -2) + deftnessOf(character));
    const rank = house.on(TWO_WEAPON_RANGERS.id) ? (specialisationIn(character, TWO_WEAPONS)?.rank ?? 0) : 0;
    const relief = TWO_WEAPON_RELIEF[Math.min(rank, TWO_WEAPON_RELIEF.length) - 1] ?? 0;
    return [
      { label: 'two weapons', value: penalty },
      { label: TWO_WEAPON_RANGERS.label, value: Math.min(-penalty, relief) },
    ];
  }

  function skillOf(character: Character, attack: Attack): Modifier[] {
    const speciality = character.stats.attackBonus === undefined && specialityOf(house, character, attack);
    const isWeapon = weaponOf(attack) ?? attack.name === character.weapon.name;
    const name = attack.name === 'shillelagh' ? 'club' : (weaponOf(attack)?.name ?? attack.name);
    return [
      ...(isWeapon ? training(character, name) : []),
      ...(speciality ? [{ label: SPECIALISATION.label, value: speciality.double ? 3 : 1 }] : []),
      ...twoWeapons(character, attack),
    ];
  }

  function aimOf(attacker: Creature, defender: Creature, attack: Attack): Aim {
    const armorClass = numbers.armorClassOf(defender, tagsFacing(traitsOf, attack, attacker));
    const line = numbers.lineOf(attacker);
    const natural = house.on(NATURAL_TWENTIES.id) && line.needed(armorClass + 1) >= 20;
    const own = traitsOf(attacker);
    const dazzled = ['sun-shy', 'in sunlight'].every((tag) => tagsOf(own, attacker).includes(tag));
    return {
      target: line.needed(armorClass),
      modifiers: [
        { label: 'bonus', value: attacker.stats.attackBonus ?? 0 },
        { label: attack.name, value: attack.toHit ?? 0 },
        { label: 'in sunlight', value: -Number(dazzled) },
        ...(isFoe(attacker) ? [] : skillOf(attacker, attack)),
        ...rangePenalty(house, attacker, attack),
        ...modifiersOn(own, 'attack', tagsFacing(traitsOf, attack, defender)),
      ],
      leastFace: natural ? 20 : undefined,
      note: [
        line.note,
        natural && NATURAL_TWENTIES.label,
        attack.tags?.includes(INTO_THE_PRESS.id) && INTO_THE_PRESS.label,
      ]
        .filter(Boolean)
        .join(', '),
    };
  }

  const { needed, rollToHit } = rollingHigh(traitsOf, aimOf);
  const isElusive = recalled(
    (creature) => creature.conditions.length > 0 || index.levelFor(creature, 'dodge-missiles') > 0,
  );

  /** Why a blow that was well aimed comes to nothing. */
  function foiled(context: RollContext, attacker: Creature, defender: Creature, attack: Attack): string | null {
    const saves = (creature: Creature, name: string, tag: string): boolean =>
      rollSave({ ...context, rollerDice: context.dice }, creature, { name, tags: [tag], source: null, bonus: 0 }, {});
    if (hasCondition(defender, 'in sanctuary') && !saves(attacker, 'Sanctuary', 'spell'))
      return 'kept off by sanctuary';
    if (hasCondition(defender, 'blinking') && context.dice.roll(2) === 1)
      return 'it has blinked away, as it does on d2 1';
    const dodges = index.levelFor(defender, 'dodge-missiles') > 0 && tagsOfAttack(attack).includes('normal missile');
    return dodges && saves(defender, 'A missile', 'dodge') ? 'dodged' : null;
  }

  const termsOf = recalledOfPair((attacker, defender, attack) => {
    const nature = tagsOf(traitsOf(defender), defender);
    const hated = index
      .featuresOf(attacker)
      .filter(
        ({ procedure, tags }) =>
          procedure === 'favoured-enemy' && !attack.ranged && isFoe(defender) && sharesTag(tags, nature),
      );
    const stuns = attack.name === OPEN_HAND && !nature.includes('undead');
    return {
      attack: nature.includes('large') ? againstLarge(house, attacker, attack) : attack,
      modifiers: [
        ...specialistsDamage(house, attacker, attack),
        ...hated.map(({ label, level }) => ({ label, value: level })),
      ],
      stunsFrom: stuns ? needed(attacker, defender, attack).face + STUNS_BY : Infinity,
    };
  });

  return {
    needed,
    blowAgainst: (attacker, defender, attack) => termsOf(attacker, defender, attack).attack,
    rollToHit(context: RollContext & Pick<MapContext, 'feetBetween'>, attacker, defender, attack, ruling): HitResult {
      if (pressing && isWastedOn(house, attack, attacker, defender))
        return { hit: false, why: `too great a foe for an extra attack (${INTO_THE_PRESS.label})` };
      if (ruling.certain) return { hit: true, why: ruling.certain };
      const shot = attack.ranged ? shotAcross(attack, context.feetBetween?.(attacker.id, defender.id)) : attack;
      const hitResult = rollToHit(context, attacker, defender, shot, ruling);
      const why = hitResult.hit && isElusive(defender) ? foiled(context, attacker, defender, attack) : null;
      return why ? { ...hitResult, hit: false, why: `${hitResult.why} · ${why}` } : hitResult;
    },
    rollDamage(context, attacker, defender, usual, { face = 0 }, { backstab: times }) {
      const { attack, modifiers, stunsFrom } = termsOf(attacker, defender, usual);
      const doubledBy = times ? `backstab ×${times}` : undefined;
      const blow = rollBlow(traitsOf, context.rollerDice, { attacker, defender, attack, modifiers, doubledBy, times });
      let why = context.log && attack.damage !== usual.damage ? `${blow.why} (dice for a large foe)` : blow.why;
      if (face >= stunsFrom) {
        const rounds = context.dice.roll(6);
        setCondition(defender, { name: 'stunned', rounds });
        why += ` · ${STUNS_BY} or more to spare, so stunned for 1d6 (${rounds}) rounds`;
      }
      return { damage: Math.max(1, blow.damage), why };
    },
  };
}
