import { tagsOfAttack } from '../../../../engine/combat/weapon-tags';
import { hasCondition } from '../../../../engine/effects/conditions';
import { attackWithItem } from '../../../../engine/items/arms';
import { classIndexOf } from '../../../../engine/party/class-index';
import { type Character, type Creature, isFoe } from '../../../../model/campaign/creature';
import type { CreatureState } from '../../../../model/campaign/creature-state';
import type { Specialisation } from '../../../../model/campaign/party';
import { FISTS, type Item } from '../../../../model/content/item';
import type { Attack, Routine } from '../../../../model/content/monster';
import type { CombatRules } from '../../../api/combat';
import type { GameParts, House } from '../../../api/game';
import type { SheetRules } from '../../../api/ruleset';
import { createWeaponAttacks } from '../../../kit/routines';
import { SHILLELAGH, SHILLELAGH_DICE, weaponOf } from '../items/weapons';
import { TWO_WEAPONS_DRAWN } from '../magic/conditions';
import { hitDiceOrLevel } from '../numbers';
import { specialisationIn, TWO_WEAPONS } from '../party/proficiency';
import { withRangeSteps } from './range';

export const OFF_HAND = 'off hand';
export const OPEN_HAND = 'open hand';
const PRESS_LEVELS = [3, 10, 16];
/** Every rate of attack repeats after this many rounds. */
const CYCLE = 4;

/** The odd attack of a rate such as 3/2 comes first. */
function timesIn(round: number, rate: number): number {
  return Math.ceil(round * rate) - Math.ceil((round - 1) * rate);
}

/** Whether this is an extra attack of Into the Press, at a foe with too many hit dice for it. */
export function isWastedOn(house: House, { tags }: Attack, fighter: Creature, target: Creature): boolean {
  return (
    Boolean(tags?.includes('into-the-press')) &&
    Math.floor(hitDiceOrLevel(target)) > classIndexOf(house).levelFor(fighter, 'into-the-press') / 2
  );
}

export function specialisationFor(house: House, creature: Creature, attack: Attack): Specialisation | undefined {
  if (isFoe(creature) || !house.on('vey-specialisation') || !attack.base) return undefined;
  return specialisationIn(creature, attack.base);
}

/** The second weapon: one under 2 ft long, or a short sword for a double specialist in the style. */
export function offHandWeapon(character: Character): Item | undefined {
  const longer = specialisationIn(character, TWO_WEAPONS)?.double ? ['short sword'] : [];
  const spare = character.gear.filter(({ kind, worn, broken }) => kind === 'weapon' && !worn && !broken);
  return [...longer, 'hand axe', 'light mace', 'light warhammer', 'dagger', 'heavy mace'].flatMap(
    (id) => spare.find(({ base }) => base === id) ?? [],
  )[0];
}

function offHandAttacks(house: House, creature: Creature): Attack[] {
  if (isFoe(creature) || !hasCondition(creature, TWO_WEAPONS_DRAWN)) return [];
  const second = offHandWeapon(creature);
  if (!second) return [];
  // Damage that is typed on the sheet is for the main weapon alone.
  const [owner, held] = [
    { ...creature, stats: {} },
    { ...second, grip: undefined },
  ];
  const attack = attackWithItem(house.content.items, owner, held, house.editedItem(second).damage ?? '1d4');
  return [{ ...attack, tags: [...(attack.tags ?? []), attack.base ?? '', OFF_HAND] }];
}

/** Gives a missile its ranges, and the tags that protections against missiles look for. */
function asMissile(house: House, shooter: Creature, attack: Attack): Attack {
  if (!attack.ranged) return attack;
  const known = tagsOfAttack(attack);
  const weapon = weaponOf(house, attack);
  const thrown = weapon?.ranges && !weapon.fires && !known.includes('sling');
  const ordinary = !known.includes('magic') && !known.includes('boulder');
  const tags = [...(attack.tags ?? []), ...(thrown ? ['thrown'] : []), ...(ordinary ? ['normal missile'] : [])];
  return withRangeSteps(house, shooter, { ...attack, tags });
}

export type Attacks = Pick<SheetRules, 'weapons' | 'attacksOf' | 'routinesOf'> &
  Pick<CombatRules, 'attackCycle' | 'mayTurnOn'>;

export function createAttacks({ house }: GameParts): Attacks {
  const armed = createWeaponAttacks(house, '1d2');
  const [monks, specialists] = [house.table('monk'), house.table('specialist-attacks')];

  const index = classIndexOf(house);

  function asWielded(character: Character, attack: Attack): Attack {
    const monk = index.levelFor(character, 'open-hand');
    const stated = character.stats.damage;
    const { base, tags = [] } = attack;
    if (monk > 0 && base === FISTS)
      return { ...attack, name: OPEN_HAND, damage: stated ?? monks.dice(monk, 'damage'), tags: [...tags, OPEN_HAND] };
    // A bonus may be for one sort of weapon, so its id is among the tags.
    const named = weaponOf(house, attack) && base ? [...tags, base] : tags;
    if (base !== 'club' || attack.ranged || !hasCondition(character, SHILLELAGH)) return { ...attack, tags: named };
    const damage = stated ?? SHILLELAGH_DICE.damage;
    return { ...attack, name: SHILLELAGH, damage, toHit: 1, tags: [...named, 'magic', SHILLELAGH] };
  }

  const attacksOf = (creature: CreatureState): Routine =>
    armed
      .attacksOf(creature)
      .map((attack) => asMissile(house, creature, isFoe(creature) ? attack : asWielded(creature, attack)));

  function usualRate(creature: Creature, attack: Attack): number {
    if (attack.tags?.includes(OPEN_HAND)) return monks.number(index.levelFor(creature, 'open-hand'), 'attacks');
    const { id = '', tags = [], shots = 1 } = weaponOf(house, attack) ?? {};
    const rank = specialisationFor(house, creature, attack)?.rank;
    const column = attack.ranged ? (tags.includes('bow') ? 'bow' : id.replace(' ', '-')) : 'melee';
    const special = rank ? specialists.number(rank, column) : 0;
    if (attack.ranged) return Math.max(special, shots);
    const rates = index
      .featuresOf(creature)
      .filter(({ procedure }) => procedure === 'extra-attacks')
      .map(({ level, table = 'attacks-a-round', column }) => {
        const rates = house.table(table);
        return rates.number(level, column ?? rates.table.columns[0]?.key ?? '');
      });
    return Math.max(1, special, ...rates);
  }

  function cycleOf(creature: CreatureState, attack: Attack, targetDice: number): Routine[] {
    const sweep = !attack.ranged && targetDice < 1 ? index.levelFor(creature, 'sweep') : 0;
    const rate = usualRate(creature, attack);
    const usual = Array.from({ length: CYCLE }, (_, at) =>
      Array<Attack>(Math.max(sweep, timesIn(at + 1, rate))).fill(attack),
    );
    if (attack.ranged) return usual;
    const fighter = index.levelFor(creature, 'into-the-press');
    const pressed = { ...attack, tags: [...(attack.tags ?? []), 'into-the-press'] };
    const press = PRESS_LEVELS.filter((from) => fighter >= from && targetDice <= fighter / 2).map(() => pressed);
    const offHand = offHandAttacks(house, creature);
    // The extra attacks come first, while the target that earned them still stands.
    return usual.map((blows) => [...press, ...blows, ...offHand]);
  }

  return {
    ...armed,
    attacksOf,
    attackCycle({ creature }, target, routine) {
      const [attack] = routine;
      // A monster with no class makes the attacks that its stat block lists, whatever the weapon's rate of fire.
      const hasOwnRate = !isFoe(creature) || index.careersOf(creature).length > 0;
      return attack && routine.length === 1 && hasOwnRate
        ? cycleOf(creature, attack, Math.floor(hitDiceOrLevel(target.creature)))
        : [routine];
    },
    // Attacks that were gained against foes of under 1 hit die cannot be turned on a stronger one.
    mayTurnOn: (last, next) => hitDiceOrLevel(last) >= 1 || hitDiceOrLevel(next) < 1,
  };
}
