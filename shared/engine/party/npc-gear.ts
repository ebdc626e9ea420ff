import { capitalised } from '../../base/words';
import { boundsOf } from '../../dice/expression';
import { statedDice } from '../../dice/stated';
import type { Foe } from '../../model/campaign/creature';
import type { Power } from '../../model/content/effect';
import { itemSchema, type ItemTemplate } from '../../model/content/item';
import type { Attack, Monster } from '../../model/content/monster';
import type { ClassRule } from '../../rules/api/classes';
import type { Ruleset } from '../../rules/api/ruleset';
import { attackWith, withBonus } from '../items/arms';
import { hasTag, withCount } from '../items/carrying';
import { withChanges } from '../monsters/variants';
import { mayUse } from './allowed-gear';
import { listsOf } from './classes';

const MOST_POWERS = 50;
const SAVE_TAGS = ['wand', 'rod', 'staff'] as const;

function canUse(rule: ClassRule, { tags = [] }: Monster, item: ItemTemplate): boolean {
  const users = [...tags, ...listsOf(rule).flatMap(({ list, behind }) => (behind ? [] : list))];
  const isCursed = item.curse !== undefined || (item.bonus ?? 0) < 0 || hasTag(item, 'read-curse');
  return !isCursed && mayUse(rule, item) && (item.usedBy?.some((user) => users.includes(user)) ?? true);
}

const bonusOf = ({ bonus = 0 }: ItemTemplate): number => bonus;
const protectionOf = (item: ItemTemplate | undefined): number => (item ? (item.protection ?? 0) + bonusOf(item) : 0);

function bestOf(items: readonly ItemTemplate[], kind: ItemTemplate['kind']): ItemTemplate | undefined {
  return items.filter((item) => item.kind === kind).toSorted((a, b) => protectionOf(b) - protectionOf(a))[0];
}

function attackOf({ items }: Ruleset, weapon: ItemTemplate): Attack[] {
  const entry = items.entryOf(weapon.base);
  if (!entry) return [];
  const plain = attackWith(entry);
  const [bonus, dice] = [bonusOf(weapon), weapon.damage ?? plain.damage];
  return [
    {
      ...plain,
      name: weapon.name,
      tags: [...new Set([...(plain.tags ?? []), ...(weapon.tags ?? []), ...(bonus > 1 ? [`+${bonus}`] : [])])],
      ...(dice && { damage: withBonus(dice, bonus) }),
      ...(bonus > 0 && { toHit: bonus }),
      ...(weapon.onHit && { onHit: weapon.onHit }),
    },
  ];
}

/** A rough rank for a weapon: its middle damage, with a point for each point to hit. */
function worthOf([attack]: readonly Attack[]): number {
  const { min, max } = boundsOf(statedDice(attack?.damage ?? '0'));
  return (min + max) / 2 + (attack?.toHit ?? 0);
}

/** Uses are counted by a power's name, so it must differ from that of the same spell. */
function powerName(item: Pick<ItemTemplate, 'name' | 'powers'>, power: Power): string {
  return capitalised(item.powers?.length === 1 ? item.name : `${item.name}: ${power.name}`).slice(0, 200);
}

function isUsedUp(item: ItemTemplate): boolean {
  return item.kind === 'potion' || item.kind === 'scroll' || hasTag(item, 'single-use');
}

function powersOf(item: ItemTemplate): Power[] {
  return (item.powers ?? []).map((power) => {
    const charged = item.charges === undefined ? undefined : Math.floor(item.charges / (power.charges ?? 1));
    const perDay = power.perDay ?? charged ?? (isUsedUp(item) ? (item.count ?? 1) : undefined);
    const tags = [...(power.tags ?? []), ...SAVE_TAGS.filter((tag) => hasTag(item, tag))];
    return { ...power, name: powerName(item, power), tags, ...(perDay && { perDay }) };
  });
}

/** Gives a non-player character those of the `found` items that it can use. `armor` is what its numbers count already. */
export function equipNpc(
  rules: Ruleset,
  npc: Monster,
  rule: ClassRule,
  armor: readonly ItemTemplate[],
  found: readonly ItemTemplate[],
): Monster {
  const magic = found.filter((item) => canUse(rule, npc, item));
  const attacks = magic
    .filter(({ kind }) => kind === 'weapon')
    .map((weapon) => ({ weapon, routine: attackOf(rules, weapon) }))
    .toSorted((a, b) => worthOf(b.routine) - worthOf(a.routine));
  const wielded = attacks.find(
    ({ routine }) => routine[0] && !routine[0].ranged && worthOf(routine) >= worthOf(npc.routines[0] ?? []),
  );
  const hasHandFree = !wielded || !hasTag(wielded.weapon, 'two-handed');
  const worn = (['armor', 'shield'] as const).flatMap((kind) =>
    kind === 'armor' || hasHandFree ? (bestOf([...magic, ...armor], kind) ?? []) : [],
  );
  const gained = worn.reduce((sum, item) => sum + protectionOf(item), 0);
  const lost = armor.reduce((sum, item) => sum + protectionOf(item), 0);
  const inUse = magic.filter(
    (item) =>
      item === wielded?.weapon || worn.includes(item) || !['weapon', 'armor', 'shield'].includes(item.kind ?? ''),
  );
  const distinct = inUse.filter(({ base }, at) => inUse.findIndex((other) => other.base === base) === at);
  const others = attacks.filter((each) => each !== wielded && each.routine.length > 0);
  const routines = [...(wielded ? [wielded.routine] : npc.routines), ...others.map(({ routine }) => routine)];
  const powers = [...new Map(inUse.flatMap(powersOf).map((power) => [power.name, power])).values()];
  const armed = withChanges(npc, {
    routines,
    armorClass: {
      descending: (npc.armorClass?.descending ?? 0) + lost - gained,
      ...(worn.length > 0 && { note: worn.map(({ name }) => name).join(' and ') }),
    },
    ...(powers.length > 0 && { powers: powers.slice(0, MOST_POWERS - (npc.powers?.length ?? 0)) }),
  });
  const carries = [...magic, ...worn.filter((item) => armor.includes(item))];
  // A stat block has no ability scores, and no quiver.
  const notApplied = magic.filter(({ traits, kind }) => traits?.abilities ?? kind === 'ammunition');
  return {
    ...distinct.reduce((each, { traits }) => withChanges(each, { traits }), armed),
    ...(carries.length > 0 && { carries }),
    ...(magic.length > 0 && { notes: `${npc.notes ?? ''} Magic: ${describeItems(magic)}.` }),
    ...(notApplied.length > 0 && { notApplied: notApplied.map(({ name }) => capitalised(name)) }),
  };
}

function describeItems(items: readonly ItemTemplate[]): string {
  return items.map(({ name, count = 1 }) => withCount(name, count)).join('; ');
}

/** What is found on a foe, less the potions, spells and charges that it has spent. */
export function belongingsOf({ monster, used }: Foe): ItemTemplate[] {
  return (monster.carries ?? []).flatMap((stored) => {
    const { data: item } = itemSchema.safeParse({ ...stored, id: '0' });
    if (!item) return [];
    const { powers = [] } = item;
    const timesOf = (power: Power): number => used?.[powerName(item, power)]?.times ?? 0;
    const spent = powers.reduce((sum, power) => sum + timesOf(power) * (power.charges ?? 1), 0);
    if (spent === 0) return item;
    if (item.charges !== undefined) return { ...item, charges: Math.max(0, item.charges - spent) };
    if (item.kind === 'scroll') {
      const left = powers.filter((power) => timesOf(power) === 0);
      return left.length > 0 ? { ...item, powers: left } : [];
    }
    if (!isUsedUp(item)) return item;
    return item.count > spent ? { ...item, count: item.count - spent } : [];
  });
}
