import { describe, expect, it } from 'vitest';
import type { Monster } from '@shared/model/content/monster';
import { packSchema } from '@shared/model/content/pack';
import { CREATURE_ICONS } from '@shared/packs/icons';
import { bundledPack } from '@shared/packs/bundled';

const file = bundledPack('first-quest');
const pack = packSchema.parse(file);
const { monsters } = pack;

function monster(id: string): Monster {
  const found = monsters.find((candidate) => candidate.id === id);
  if (!found) throw new Error(`The pack has no ${id}`);
  return found;
}

function damageOf(id: string): string[] {
  return monster(id).routines.map((routine) => routine.map((attack) => attack.damage ?? 'none').join('/'));
}

function idsWhere(test: (candidate: Monster) => boolean): string[] {
  return monsters.filter(test).map(({ id }) => id);
}

describe('the First Quest pack', () => {
  it('holds 64 monsters, and no field that the schema would drop', () => {
    expect(pack.name).toBe('First Quest');
    expect(monsters).toHaveLength(64);
    expect(pack).toMatchObject(file);
  });

  it('gives each monster its own name, and the slug of that name as its id', () => {
    expect(new Set(monsters.map(({ id }) => id)).size).toBe(monsters.length);
    expect(
      idsWhere(
        ({ id, name }) =>
          id !==
          name
            .toLowerCase()
            .match(/[a-z\d]+/g)
            ?.join('-'),
      ),
    ).toEqual([]);
  });

  it('uses only bundled icons', () => {
    expect(idsWhere(({ icon }) => !CREATURE_ICONS.some((name) => name === icon))).toEqual([]);
  });

  it('files every monster under one of eight kinds', () => {
    expect(new Set(monsters.map(({ kind }) => kind))).toEqual(
      new Set(['humanoid', 'animal', 'vermin', 'undead', 'dragon', 'ooze', 'lycanthrope', 'magical']),
    );
  });

  it('gives every monster an armour class, a save and an experience award', () => {
    expect(idsWhere(({ armorClass, save, xp }) => [armorClass?.descending, save, xp].includes(undefined))).toEqual([]);
  });

  it('gives every monster but the ant queen an attack and a THAC0', () => {
    expect(idsWhere(({ routines, thac0 }) => routines.length === 0 || thac0 === undefined)).toEqual([
      'giant-queen-ant',
    ]);
  });

  it('states a behaviour in place of a morale score', () => {
    expect(idsWhere(({ behaviour, morale }) => !behaviour || morale !== undefined)).toEqual([]);
  });
});

describe('First Quest monsters', () => {
  it('the duergar cleric has THAC0 18', () => {
    expect(monster('duergar-cleric')).toMatchObject({ hitDice: { count: 3, bonus: 6 }, thac0: 18, save: 11, xp: 975 });
  });

  it('duergar add 2 to their chance of surprise, and giant wasps lose all 3 of theirs', () => {
    expect(monster('duergar').surprise).toEqual({ ambush: 2 });
    expect(monster('giant-wasp').surprise).toEqual({ ambush: -3 });
  });

  it('the shadow deals 1d4+1', () => {
    expect(damageOf('shadow')).toEqual(['1d4+1']);
  });

  it.each([
    ['giant-warrior-ant', 3, 3, 0, 17, 17, '2d4'],
    ['giant-worker-ant', 3, 2, 0, 17, 16, '1d6'],
    ['black-bear', 7, 3, 3, 17, 16, '1d3/1d3/1d6'],
    ['brown-bear', 6, 5, 5, 15, 14, '1d6/1d6/1d8'],
    ['wolf', 7, 2, 2, 19, 17, '1d4+1'],
    ['worg', 6, 3, 3, 17, 17, '2d4'],
  ])('%s takes its own column of a two-column table', (id, descending, count, bonus, thac0, save, damage) => {
    expect(monster(id)).toMatchObject({ armorClass: { descending }, hitDice: { count, bonus }, thac0, save });
    expect(damageOf(id)).toEqual([damage]);
  });

  it('drow THAC0, save and experience follow their hit dice', () => {
    const drow = [1, 2, 3, 4].map((dice) => monster(`drow-${dice}-hd`));
    expect(drow.map(({ thac0, save, xp }) => [thac0, save, xp])).toEqual([
      [20, 17, 420],
      [19, 17, 650],
      [18, 16, 975],
      [17, 16, 1400],
    ]);
  });

  it('a giff has THAC0 17 with its fist and 14 with its sword', () => {
    const { thac0, routines } = monster('giff');
    expect(thac0).toBe(17);
    expect(routines.slice(0, 2)).toMatchObject([
      [{ name: 'two-handed sword', damage: '1d10+7', toHit: 3 }],
      [{ name: 'fist', damage: '1d6+7' }],
    ]);
  });

  it('a hobgoblin leader adds 2 to all damage but that of arrows', () => {
    expect(damageOf('hobgoblin')).toEqual(['1d10', '2d4', '1d8', '1d8']);
    expect(damageOf('hobgoblin-leader')).toEqual(['1d10+2', '2d4+2', '1d8+2', '1d8']);
  });

  it('a carrion crawler rolls for each of eight harmless tentacles, or bites', () => {
    expect(damageOf('carrion-crawler')).toEqual([Array(8).fill('none').join('/'), '1d2']);
  });

  it.each(['ancient-copper-dragon', 'genie', 'gnome-1-hd', 'lammasu', 'sprite', 'werebear'])(
    'a friend earns no experience: %s',
    (id) => {
      expect(monster(id).xp).toBe(0);
    },
  );
});

describe('a filled-in mark', () => {
  it('names a field that the monster has', () => {
    expect(idsWhere((entry) => entry.filledIn?.some((field) => !(field in entry)) ?? false)).toEqual([]);
  });

  it.each([
    ['giant-warrior-ant', 'xp movement treasure alignment size intelligence'],
    ['giant-worker-ant', 'xp movement treasure alignment size intelligence'],
    ['black-bear', 'save xp alignment size intelligence'],
    ['brown-bear', 'save xp alignment size intelligence'],
    ['wolf', 'xp alignment size intelligence'],
    ['worg', 'xp movement alignment size intelligence'],
  ])('covers just the rows cut from the table of %s', (id, fields) => {
    expect(monster(id).filledIn).toEqual(fields.split(' '));
  });

  it("covers a variant's borrowed numbers, but not its printed ones", () => {
    expect(monster('hobgoblin-leader')).toMatchObject({
      armorClass: { descending: 3 },
      hitPoints: '16',
      filledIn: ['hitDice', 'thac0', 'save', 'xp'],
    });
  });

  it('is absent from a monster that is printed in full', () => {
    expect(monster('orc').filledIn).toBeUndefined();
  });
});
