import type { ItemTemplate } from '../../../../model/content/item';
import type { Attack } from '../../../../model/content/monster';

export interface Weapon {
  readonly name: string;
  readonly gold: number;
  readonly damage: string;
  /** Its damage against creatures larger than a person. */
  readonly large: string;
  /** Lower is quicker. Left out for one that is only shot or thrown. */
  readonly speed?: number;
  readonly tags: string;
  /** The Strength from which it can be used in one hand. */
  readonly oneHandFrom?: number;
  readonly missile?: { readonly shots: number; readonly stepFeet: number; readonly fires?: string };
}

export const SILVER = 1 / 20;
export const COPPER = 1 / 200;

function melee(name: string, gold: number, dice: string, speed: number, tags: string, more?: Partial<Weapon>): Weapon {
  const [damage = dice, large = dice] = dice.split('/');
  return { name, gold, damage, large, speed, tags, ...more };
}

function shot(name: string, gold: number, dice: string, tags: string, missile: Weapon['missile']): Weapon {
  return { ...melee(name, gold, dice, 0, tags), speed: undefined, missile };
}

const thrown = (shots: number, stepFeet: number): Partial<Weapon> => ({ missile: { shots, stepFeet } });
const bow = (stepFeet: number): Weapon['missile'] => ({ shots: 2, stepFeet, fires: 'arrow' });

// prettier-ignore
export const WEAPONS: readonly Weapon[] = [
  melee('battle axe', 5, '1d8', 7, 'metal slashing', { oneHandFrom: 15 }),
  melee('hand axe', 1, '1d6/1d4', 4, 'metal slashing', thrown(1, 10)),
  melee('club', 2 * COPPER, '1d6/1d3', 4, 'blunt', thrown(1, 10)),
  melee('dagger', 2, '1d4/1d3', 2, 'metal piercing', thrown(2, 10)),
  melee('heavy flail', 3, '1d6+1/2d4', 7, 'metal blunt', { oneHandFrom: 14 }),
  melee('light flail', 6, '1d4+1', 6, 'metal blunt'),
  melee('halberd', 9, '1d10/2d6', 9, 'metal slashing two-handed'),
  melee('javelin', 10 * SILVER, '1d6/1d4', 8, 'metal piercing set', thrown(1, 20)),
  melee('lance', 6, '2d4+1/3d6', 8, 'metal piercing'),
  melee('heavy mace', 8, '1d6+1/1d6', 7, 'metal blunt', { oneHandFrom: 13 }),
  melee('light mace', 4, '1d6/1d4+1', 6, 'metal blunt'),
  melee('morning star', 5, '2d4/1d6+1', 7, 'metal blunt', { oneHandFrom: 16 }),
  melee('heavy pick', 8, '1d6+1/2d4', 7, 'metal piercing', { oneHandFrom: 14 }),
  melee('light pick', 5, '1d4+1/1d4', 5, 'metal piercing'),
  melee('pole arm', 6, '1d6+1/1d10', 13, 'metal slashing two-handed set'),
  melee('spear', 1, '1d6/1d8', 7, 'metal piercing set', thrown(1, 15)),
  melee('staff', 0, '1d6', 4, 'blunt two-handed'),
  melee('bastard sword', 25, '2d4/2d8', 6, 'metal slashing', { oneHandFrom: 15 }),
  melee('broad sword', 10, '2d4/1d6+1', 5, 'metal slashing', { oneHandFrom: 12 }),
  melee('long sword', 15, '1d8/1d12', 5, 'metal slashing'),
  melee('scimitar', 15, '1d8', 5, 'metal slashing'),
  melee('short sword', 8, '1d6/1d8', 3, 'metal piercing'),
  melee('two-handed sword', 30, '1d10/3d6', 10, 'metal slashing two-handed'),
  melee('trident', 4, '1d6+1/3d4', 6, 'metal piercing set', { oneHandFrom: 14 }),
  melee('heavy warhammer', 7, '1d6+1/1d6', 7, 'metal blunt', { oneHandFrom: 15 }),
  melee('light warhammer', 1, '1d4+1/1d4', 6, 'metal blunt', thrown(1, 10)),
  shot('long bow', 60, '1d6', 'bow piercing two-handed', bow(70)),
  shot('short bow', 15, '1d6', 'bow piercing two-handed', bow(50)),
  shot('composite long bow', 100, '1d6', 'bow piercing two-handed', bow(60)),
  shot('composite short bow', 75, '1d6', 'bow piercing two-handed', bow(50)),
  shot('heavy crossbow', 20, '1d4+1/1d6+1', 'piercing two-handed', { shots: 0.5, stepFeet: 80, fires: 'heavy bolt' }),
  shot('light crossbow', 12, '1d4/1d4+1', 'piercing two-handed', { shots: 1, stepFeet: 60, fires: 'light bolt' }),
  shot('dart', 5 * SILVER, '1d3/1d2', 'piercing', { shots: 3, stepFeet: 15 }),
  shot('sling', 15 * SILVER, '1d4+1/1d6+1', 'sling blunt', { shots: 1, stepFeet: 35, fires: 'sling bullet' }),
];

export const SHILLELAGH = melee('shillelagh', 0, '2d4/1d4+1', 4, 'blunt magic');

/** What can be fought with, though no armourer sells it. */
export const MAKESHIFT: readonly Weapon[] = [
  melee('torch', COPPER, '1d4', 4, 'blunt'),
  shot('sling with stones', 0, '1d4', 'sling blunt', { shots: 1, stepFeet: 35 }),
];

/** What a name means when it is typed alone. */
export const SHORT_NAMES: Readonly<Record<string, string>> = {
  bow: 'short bow',
  crossbow: 'light crossbow',
  flail: 'heavy flail',
  mace: 'heavy mace',
  quarterstaff: 'staff',
  warhammer: 'light warhammer',
};

const BY_NAME = new Map([...WEAPONS, ...MAKESHIFT, SHILLELAGH].map((weapon) => [weapon.name, weapon]));

/** An enchanted or renamed weapon carries its plain name among its tags. */
export function weaponOf({ name, tags }: Pick<Attack, 'name' | 'tags'>): Weapon | undefined {
  return BY_NAME.get(SHORT_NAMES[name] ?? name) ?? BY_NAME.get(tags?.find((tag) => BY_NAME.has(tag)) ?? '');
}

export function attackOf({ name, damage, speed }: Weapon): Attack {
  return { name, damage, ...(speed === undefined && { ranged: true }) };
}

export function wareOf({ name, gold, damage, speed, tags, missile }: Weapon): ItemTemplate {
  return {
    name,
    base: name,
    kind: 'weapon',
    value: gold,
    damage,
    tags: tags.split(' '),
    ...(missile && (missile.fires ? { fires: missile.fires } : { thrownDamage: damage })),
    ...(speed === undefined && !missile?.fires && { grip: 'thrown' }),
  };
}
