import { type Creature, type Foe, isFoe, type Stats } from '../../campaign/creature';
import { formatDice, plus } from '../../dice/expression';
import { statedDice } from '../../dice/stated';
import { wieldedAttack } from '../../items/arms';
import { wornOf } from '../../items/carrying';
import { formatHitDice } from '../../packs/hit-dice';
import type { Attack, Monster, Routine } from '../../packs/monster';
import { signed } from '../../words';
import { describeRoutine } from '../core/attacks';
import type { Figure, SheetRules } from '../ruleset';
import { readArmor, WEAPONS } from './gear';
import { armorClassOf, saveOf, statedThac0, thac0Of } from './numbers';

const UNARMED = '1d2';
const ANY_WEAPON = '1d6';

function attacksOf(creature: Creature): Routine {
  const { damage } = creature.stats;
  if (!isFoe(creature)) {
    const held = wieldedAttack(
      creature,
      (weapon) => (weapon.grip === 'thrown' ? weapon.thrownDamage : weapon.damage) ?? ANY_WEAPON,
    );
    if (held) return [held];
    const listed = WEAPONS.find(({ name }) => name === creature.weapon.name)?.damage;
    return [
      { ...creature.weapon, damage: damage ?? listed ?? (creature.weapon.name === 'fists' ? UNARMED : ANY_WEAPON) },
    ];
  }
  if (damage !== undefined) return (creature.routine ?? [{ name: 'attack' }]).map((attack) => ({ ...attack, damage }));
  return creature.routine ?? (creature.monster.weaponUse ? [{ name: 'weapon', damage: ANY_WEAPON }] : []);
}

function wielded(weapon: Attack, { toHit, damage = 0 }: NonNullable<Monster['weaponUse']>): Attack {
  if (weapon.ranged || weapon.damage === undefined) return weapon;
  return { ...weapon, damage: formatDice(plus(statedDice(weapon.damage), damage)), ...(toHit ? { toHit } : {}) };
}

function routinesOf({ monster: { routines, weaponUse } }: Foe): Routine[] {
  const all = [...routines, ...(weaponUse ? WEAPONS.map((weapon) => [wielded(weapon, weaponUse)]) : [])];
  const names = all.map(describeRoutine);
  return all.filter((routine, index) => names.indexOf(describeRoutine(routine)) === index);
}

function originOf(creature: Creature, stat: keyof Stats, stated: (monster: Monster) => unknown): Figure['origin'] {
  if (creature.stats[stat] !== undefined) return undefined;
  if (!isFoe(creature) && stat === 'armorClass' && wornOf(creature, 'armor')) return undefined;
  if (!isFoe(creature) || creature.monster.filledIn?.includes(stat)) return 'filled in';
  return stated(creature.monster) === undefined ? 'derived' : undefined;
}

function figures(creature: Creature): Figure[] {
  const figure = (label: string, stat: keyof Stats, value: number, stated: (monster: Monster) => unknown): Figure => ({
    label,
    stat,
    value: String(value),
    origin: originOf(creature, stat, stated),
  });
  return [
    figure('AC', 'armorClass', armorClassOf(creature), (monster) => monster.armorClass),
    isFoe(creature)
      ? { label: 'HD', value: formatHitDice(creature.monster.hitDice) }
      : { label: 'To hit', stat: 'attackBonus', value: signed(creature.stats.attackBonus ?? 0) },
    figure('THAC0', 'thac0', thac0Of(creature), statedThac0),
    { ...figure('Save', 'save', saveOf(creature), (monster) => monster.save), check: 'save' },
  ];
}

export const sheet: SheetRules = {
  classes: [
    { id: 'fighter/wizard', aliases: ['fighter/mage', 'fighter/magic-user', 'f/w', 'f/mu'] },
    { id: 'fighter', aliases: ['warrior', 'ftr'] },
    { id: 'wizard', aliases: ['mage', 'magic-user', 'magic user', 'mu'] },
    { id: 'cleric', aliases: ['priest'] },
    { id: 'thief', aliases: ['rogue'] },
  ],
  races: ['human', 'dwarf', 'elf'],
  topLevel: 3,
  weapons: WEAPONS,
  example: 'Maud, fighter 2, 16 hp, AC 4, long sword 1d8',
  armorIsDice: false,
  readArmor,
  figures,
  armorLabel: (creature) => `AC ${armorClassOf(creature)}`,
  attacksOf,
  routinesOf,
  warnings: () => [],
};
