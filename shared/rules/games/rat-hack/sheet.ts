import { signed } from '../../../base/words';
import { attackWithItem, attackWithNamed, listedWeapons } from '../../../engine/items/arms';
import { wornOf } from '../../../engine/items/carrying';
import { smallerDie } from '../../../engine/items/usage-die';
import { ABILITIES, type Character, type Creature, isFoe } from '../../../model/campaign/creature';
import type { Effect } from '../../../model/content/effect';
import { formatHitDice } from '../../../model/content/hit-dice';
import type { Item } from '../../../model/content/item';
import type { Routine } from '../../../model/content/monster';
import type { GameParts } from '../../api/game';
import type { Figure, SheetRules } from '../../api/ruleset';
import { describeSoak, naturalArmorOf, readArmor } from './combat/armor';
import { weaponTags } from './items/traits';
import { damageOf, IMPROVISED, UNSTATED_SCORE } from './numbers';

/** A sword held by the blade deals one die size less. */
function damageForGrip(damage: string, { grip }: Item): string {
  return grip === 'halfsword' ? damage.replace(/(?<=d)\d+/, (sides) => String(smallerDie(Number(sides)) || 3)) : damage;
}

/** A monster has one attack, so an effect that needs two hits follows a defence roll of this or more instead. */
const BAD_DEFENCE = 18;

/** The distinct effects, besides damage, of a routine's attacks. */
function ridersOf(routine: Routine): Effect[] | undefined {
  const riders = new Map(routine.flatMap(({ onHit = [] }) => onHit).map((effect) => [JSON.stringify(effect), effect]));
  if (riders.size === 0) return undefined;
  return [...riders.values()].map(({ afterHits, ...effect }) =>
    afterHits ? { ...effect, onFace: BAD_DEFENCE } : effect,
  );
}

/** Whatever its stat block lists, a monster makes one attack, and its hit dice give the damage. */
function attacksOf(parts: GameParts, creature: Creature): Routine {
  const damage = damageOf(parts.house, creature);
  if (!isFoe(creature)) {
    const [{ items }, held] = [parts.house.content, wornOf(creature, 'weapon')];
    if (held) return [attackWithItem(items, creature, held, damageForGrip(damage ?? '1', held))];
    return [{ ...attackWithNamed(items, creature.weapon), damage, tags: weaponTags(parts.house, creature) }];
  }
  const [first] = creature.routine ?? [];
  const { effect } = creature.routine?.find((attack) => attack.effect) ?? {};
  const onHit = ridersOf(creature.routine ?? []);
  const { name = 'attack', ranged, tags = [], reachFeet, ranges, guessed } = first ?? {};
  return [{ name, ranged, tags, reachFeet, ranges, guessed, damage, effect, onHit }];
}

function figures(parts: GameParts, creature: Creature): Figure[] {
  const { stats } = creature;
  const origin = (stated: unknown): Figure['origin'] =>
    isFoe(creature) && stated === undefined ? 'derived' : undefined;
  const damage: Figure = {
    label: 'Damage',
    stat: 'damage',
    value: attacksOf(parts, creature)[0]?.damage ?? '',
    origin: origin(stats.damage),
  };
  if (isFoe(creature)) {
    return [
      { label: 'HD', value: formatHitDice(creature.monster.hitDice) },
      { label: 'Armour', stat: 'soak', value: String(naturalArmorOf(parts, creature)), origin: origin(stats.soak) },
      { label: 'Shield', stat: 'shield', value: signed(stats.shield ?? 0) },
      damage,
    ];
  }
  return [
    { label: 'Armour', stat: 'armorDie', value: describeSoak(parts, creature) },
    { label: 'To hit', stat: 'attackBonus', value: signed(stats.attackBonus ?? 0) },
    damage,
  ];
}

function warnings({ abilities }: Character): string[] {
  const missing = ABILITIES.filter((ability) => abilities[ability] === undefined)
    .join(', ')
    .toUpperCase();
  return missing ? [`${missing} not given: tested as ${UNSTATED_SCORE}.`] : [];
}

export function createSheet(parts: GameParts): SheetRules {
  return {
    topLevel: 12,
    weapons: [...listedWeapons(parts.house.content.items), { name: IMPROVISED, base: IMPROVISED }],
    example: 'Maud, fighter 2, 12 hp, chain mail, 1d8, STR 14 DEX 11 WIS 9',
    armorIsDice: true,
    readArmor: (text) => readArmor(parts.house, text),
    figures: (creature) => figures(parts, creature),
    armorLabel: (creature) => `Soak ${describeSoak(parts, creature)}`,
    attacksOf: (creature) => attacksOf(parts, creature),
    routinesOf: (foe) => foe.monster.routines.map((routine) => attacksOf(parts, { ...foe, routine })),
    warnings,
  };
}
