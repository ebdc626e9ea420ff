import { ABILITIES, type Character, type Creature, isFoe } from '../../campaign/creature';
import { formatHitDice } from '../../packs/hit-dice';
import type { Routine } from '../../packs/monster';
import { signed } from '../../words';
import type { Figure, SheetRules } from '../ruleset';
import { describeSoak, readArmor } from './armor';
import { damageOf, UNSTATED_SCORE } from './numbers';

const MELEE_WEAPONS =
  'dagger,long sword,great sword,hatchet,battle axe,great axe,club,mace,warhammer,spear,billhook,halberd,staff';
const MISSILE_WEAPONS = 'sling,bow,crossbow';

/** Whatever its stat block lists, a monster makes one attack, and its hit dice give the damage. */
function attacksOf(creature: Creature): Routine {
  const damage = damageOf(creature);
  if (!isFoe(creature)) return [{ ...creature.weapon, damage }];
  const [first] = creature.routine ?? [];
  const effect = creature.routine?.find((attack) => attack.effect)?.effect;
  return [{ name: first?.name ?? 'attack', ranged: first?.ranged, damage, effect }];
}

function figures(creature: Creature): Figure[] {
  const { stats } = creature;
  const origin = (stated: unknown): Figure['origin'] =>
    isFoe(creature) && stated === undefined ? 'derived' : undefined;
  const damage: Figure = {
    label: 'Damage',
    stat: 'damage',
    value: damageOf(creature) ?? '',
    origin: origin(stats.damage),
  };
  if (isFoe(creature)) {
    return [
      { label: 'HD', value: formatHitDice(creature.monster.hitDice) },
      { label: 'Armour', stat: 'soak', value: describeSoak(creature), origin: origin(stats.soak) },
      damage,
    ];
  }
  return [
    { label: 'Armour', stat: 'armorDie', value: describeSoak(creature) },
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

export const sheet: SheetRules = {
  classes: [
    { id: 'fighter/magic-user', aliases: ['fighter/mage', 'fighter/wizard', 'f/mu'] },
    { id: 'fighter', aliases: ['warrior', 'ftr'] },
    { id: 'magic-user', aliases: ['magic user', 'mage', 'wizard', 'mu'] },
    { id: 'cleric', aliases: ['priest'] },
    { id: 'thief', aliases: ['rogue'] },
  ],
  races: ['human', 'dwarf', 'elf', 'halfling'],
  topLevel: 12,
  weapons: [
    ...MELEE_WEAPONS.split(',').map((name) => ({ name })),
    ...MISSILE_WEAPONS.split(',').map((name) => ({ name, ranged: true })),
  ],
  example: 'Maud, fighter 2, 12 hp, chain mail, 1d8, STR 14 DEX 11 WIS 9',
  armorIsDice: true,
  readArmor,
  figures,
  armorLabel: (creature) => `Soak ${describeSoak(creature)}`,
  attacksOf,
  routinesOf: (foe) => foe.monster.routines.map((routine) => attacksOf({ ...foe, routine })),
  warnings,
};
