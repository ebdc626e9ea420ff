import { describe, expect, test } from 'vitest';
import { seededDice, tableDice } from '@shared/dice/source';
import { usablesOf } from '@shared/engine/effects/usables';
import { treasureValue } from '@shared/engine/items/coins';
import { readTypes, treasureOfBand } from '@shared/engine/parsing/treasure-types';
import { powerSchema } from '@shared/model/content/effect';
import { rulesetOf } from '@shared/rules/registry';
import { bundledPack } from '../../../../main/library/packs';
import { someOf } from '../../../support/some';
import { Basic } from './game';

const rules = rulesetOf('basic');
const { monsters } = bundledPack('basic');

describe('the monsters', () => {
  test('have the THAC0 and experience that their hit dice give', () => {
    const byClass = ['normal-human', 'bat', 'acolyte-leader', 'dwarf-leader', 'elf-leader', 'halfling-leader'];
    for (const { thac0, xp, ...rest } of monsters.filter(({ id }) => !byClass.includes(id))) {
      const foe = { monster: rest, stats: {}, conditions: [] } as never;
      expect(rules.sheet.figures(foe).find(({ stat }) => stat === 'thac0').value, rest.id).toBe(String(thac0));
      expect(rules.experience.forMonster(foe), rest.id).toBe(xp);
    }
  });

  test('name only treasure and leaders that exist', () => {
    expect(monsters.flatMap(({ treasure = '' }) => readTypes(treasure, rules.items).unknown)).toEqual([]);
    expect(monsters.map(({ id }) => id)).toEqual(
      expect.arrayContaining(monsters.flatMap(({ leader }) => leader?.monsterId ?? [])),
    );
  });

  test('can all use their attacks', () => {
    const armed = monsters.filter(({ routines }) => routines.length > 0);
    for (const { id } of someOf(armed, 30)) {
      const game = new Basic('Ann, fighter 1, 90 hp').against(id, 9);
      game.runThrough({ type: 'turn/attack', ids: Object.keys(game.fight.foes), ruling: {} }, [20]);
      expect(game.events('attack')[0], id).toMatchObject({ what: 'Ann', success: true });
    }
  });
});

describe('the spells', () => {
  test.each([
    ['magic-user', [12, 12, 12, 12, 12, 12]],
    ['cleric', [8, 8, 6, 6, 6, 0]],
  ])('of the %s number %j by level', (list, counts) => {
    const listed = rules.spells.filter(({ classId, reverses }) => classId === list && !reverses);
    expect([1, 2, 3, 4, 5, 6].map((level) => listed.filter(({ spellLevel }) => spellLevel === level).length)).toEqual(
      counts,
    );
  });

  test('are well formed, and state range, duration and effect', () => {
    for (const spell of rules.spells) expect(spell).toMatchObject(powerSchema.parse(spell));
    expect(rules.spells.filter(({ range, duration, summary }) => !range || !duration || !summary)).toEqual([]);
  });
});

describe('treasure', () => {
  test.each([
    ['A', 18_000],
    ['C', 1000],
    ['F', 7700],
    ['J', 25],
    ['L', 240],
    ['S', 5],
  ])('of type %s averages about %i gp', (type, average) => {
    const dice = seededDice(1);
    const rolls = 3000;
    let total = 0;
    for (let n = 0; n < rolls; n++) {
      const { coins, things } = rules.items.rollTreasure(type, dice);
      for (const { name, worth } of rules.items.coins) total += (coins[name] ?? 0) * worth;
      for (const thing of things) total += treasureValue(thing);
    }
    expect(Math.abs(total / rolls / average - 1)).toBeLessThan(0.12);
  });

  test('of five goblins is a purse each, without their lair’s hoard', () => {
    expect(['R (C)', 'C + 1,000 gp'].map((stated) => treasureOfBand(rules.items, stated, 5))).toEqual([
      'R×5',
      'C + 1,000 gp',
    ]);
  });

  const magic = (options: string[], ...faces: number[]) =>
    rulesetOf('basic', options)
      .items.rollTreasure('I', tableDice([99, 99, 99, 1, ...faces], seededDice(1)), 1)
      .things.map(({ name }) => name);

  test('can be a suit and a shield together', () => {
    expect(magic([], 5, 2, 7)).toEqual(['plate mail +1', 'shield +1']);
  });

  test('is a potion on 38, or a ring by the Expert column', () => {
    expect([magic([], 38, 5), magic(['expert-magic'], 38, 6)]).toEqual([
      ['potion of healing'],
      ['ring of fire resistance'],
    ]);
  });

  test('holds no magic whose power does nothing', () => {
    const empowered = rules.items.magicNames.filter((each) => rules.items.make(each).powers);
    for (const name of someOf(empowered, 20)) {
      const game = new Basic('Ann, elf 3, 60 hp').carry(name).against('boar', 30);
      game.run({ type: 'creature/afflict', ids: [game.who('Boar').id], name: 'invisible', rounds: null });
      const powers = usablesOf(rules, game.hero, 0).filter(({ key }) => key.startsWith('item/'));
      for (const { key } of powers.slice(0, 1)) {
        game.cast('Ann', key, ['Boar', 'Ann']);
        expect(game.events().length, name).toBeGreaterThan(1);
      }
    }
  });
});
