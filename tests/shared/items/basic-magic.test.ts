import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { readGoods } from '@shared/engine/parsing/item-lists';
import { characterForPlayer } from '@shared/player-view/character';
import { rulesetOf, rulesOf } from '@shared/rules/registry';
import { Basic } from '../rules/basic/game';

const rules = rulesetOf('basic', []);
const fighter = () => new Basic('Ann, fighter 3, 30 hp');
const states = (game: Basic, name = 'Ann') => game.who(name).conditions.map((condition) => condition.name);

describe('a magic item typed by its ordinary name', () => {
  const NAMES = {
    'sword +1, +2 vs lycanthropes': 'sword +1, +2 against lycanthropes',
    '+1 sword, +3 vs. undead': 'sword +1, +3 against undead',
    'Sword +1/+3 vs Dragons': 'sword +1, +3 against dragons',
    'sword +1, flaming': 'sword +1, flaming',
    '+1 flaming sword': 'sword +1, flaming',
    'sword -1, cursed': 'sword -1',
    'sword +2, charm person': 'sword +2, charm person',
    'dagger +2, +3 vs orcs, goblins, and kobolds': 'dagger +2, +3 against orcs, goblins and kobolds',
    'warhammer +3, dwarven thrower': 'war hammer +3, dwarven thrower',
    'gauntlets of ogre power': 'gauntlets of ogre power',
    'girdle of giant strength': 'girdle of giant strength',
    'elven cloak': 'elven cloak',
    'elven cloak and boots': 'elven cloak and boots',
    'displacer cloak': 'displacer cloak',
    'boots of speed': 'boots of speed',
    'boots of traveling and leaping': 'boots of travelling and leaping',
    'wand of cold (12 charges)': 'wand of cold',
    'wand of fireballs, 7 charges': 'wand of fire balls',
    'wand of lightning': 'wand of lightning bolts',
    'staff of striking (20 charges)': 'staff of striking',
    'snake staff': 'staff of snakes',
    '+1 ring of protection': 'ring of protection +1',
    "ring of protection +1, 5' radius": 'ring of protection +1, 5 ft radius',
    'ring of spell turning': 'ring of spell turning',
    'ring of x-ray vision': 'ring of X-ray vision',
    '2 potions of heroism': 'potion of heroism',
    'speed potion': 'potion of speed',
    'potion of undead control': 'potion of undead control',
    'scroll of protection from elementals': 'scroll of protection from elementals',
    "medallion of ESP 90'": 'medallion of ESP, 90 ft',
    'crystal ball with ESP': 'crystal ball with ESP',
    'scarab of protection': 'scarab of protection',
  };

  test.each(Object.entries(NAMES))('%s', (typed, name) => {
    const goods = readGoods(rules, `rope, ${typed}, mace`, seededDice(1));
    expect(goods.map((each) => [each.thing.name, each.doubt])).toEqual(
      ['rope, 50 ft', name, 'mace'].map((each) => [each, undefined]),
    );
  });

  test('keeps its written charges', () => {
    expect(fighter().carry('wand of cold (12 charges)').item('cold').charges).toBe(12);
  });
});

describe('in play', () => {
  test('a girdle hits as 8 hit dice, heroism as three levels more, and boots run at 80 ft', () => {
    expect(fighter().wear('girdle of giant strength').figures('Ann').THAC0).toBe('12');
    const hero = fighter().carry('potion of heroism');
    hero.use('heroism', ['Ann']);
    expect(hero.figures('Ann').THAC0).toBe('17');
    const runner = fighter().wear('plate mail', 'boots of speed');
    expect(runner.rules.movement.feetPerRound(runner.hero)).toBe(80);
  });

  test('a cursed shield leaves AC 9 whatever the armour', () => {
    const game = fighter().wear('plate mail', 'cursed shield');
    expect(game.armor).toBe('AC 2');
    expect(game.against('boar', 30).armor).toBe('AC 9');
  });

  test('a second potion undoes both, and sickens', () => {
    const game = fighter().carry('potion of speed').carry('potion of growth');
    game.use('speed', ['Ann']);
    expect(game.usable('growth').objection).toBe('would mix with another potion');
    game.use('growth', ['Ann']);
    expect(states(game)).toEqual(['sick from mixed potions']);
  });

  test('a healing potion can end paralysis', () => {
    const game = fighter().carry('potion of healing');
    const { id } = game.hero;
    game.run({ type: 'creature/afflict', ids: [id], name: 'paralysed', rounds: null });
    const { key } = game.usable('healing');
    game.run({ type: 'creature/use', id, key, option: 'End paralysis', targetIds: [id], now: true });
    expect(states(game)).toEqual([]);
  });

  test('a scroll of protection bars only so many', () => {
    const game = fighter().carry('scroll of protection from undead').against('skeleton', 4, 4, 4);
    const names = Object.values(game.fight.foes).map(({ name }) => name);
    game.use('undead', names, [1, 1]);
    expect(names.map((name) => states(game, name))).toEqual([['kept at bay'], ['kept at bay'], []]);
  });

  test('a broken staff of wizardry deals 8 a charge, to its wielder too', () => {
    const game = new Basic('Ann, magic-user 9, 30 hp').carry('staff of wizardry (3 charges)').against('boar', 30);
    game.use('Break', ['Boar']);
    expect([game.who('Boar').hp, game.hero.hp, game.item('staff')]).toEqual([6, 6, undefined]);
  });

  test('a scarab stops a cursed scroll, for a charge', () => {
    const game = fighter().carry('scarab of protection (2 charges)').carry('cursed scroll', [1]);
    game.use('Cursed', ['Ann']);
    expect([states(game), game.item('scarab').charges]).toEqual([[], 1]);
  });

  test('a ring turns a spell back, for a charge', () => {
    const caster = { spells: { level: 1, once: ['magic-user/magic-missile'] } };
    const game = fighter().wear('ring of spell turning (1 charge)');
    game.against({ ...rules.house.content.monsters.find(({ id }) => id === 'boar'), ...caster }, 30);
    game.cast('Boar', 'magic-user/magic-missile', ['Ann']);
    expect([game.hero.hp, game.who('Boar').hp < 30, game.item('ring').charges]).toEqual([30, true, 0]);
  });

  test('a stored spell works once until it is recharged, for anyone', () => {
    const game = fighter().wear('ring of spell storing');
    expect(game.usable('').objection).toBeNull();
    game.use('', ['Ann']);
    expect(game.usable('').objection).toBe('must be recharged');
    game.run({ type: 'gear/recharge', ...game.which('ring'), power: 0 });
    expect(game.item('ring').spent).toEqual([]);
  });

  test('a helm changes its wearer’s alignment', () => {
    const game = fighter();
    const { alignment } = game.hero;
    expect(game.wear('helm of alignment changing').hero.alignment).not.toBe(alignment);
  });
});

describe('rolled treasure', () => {
  const finds = (table: string, level?: number, from = rules, rolls = 1500) => {
    const dice = seededDice(3);
    return Array.from({ length: rolls }, () => from.items.rollTreasure(table, dice, level).things).flat();
  };
  const shareOf = (things, test) => things.filter(test).length / things.length;

  test('comes from the Basic column below level 4, and the Expert one from then', () => {
    const sorts = (level: number) => new Set(finds('potions', level, rules, 400).map(({ name }) => name)).size;
    expect([sorts(3), sorts(4)]).toEqual([8, 26]);
  });

  test('has scrolls of every spell level', () => {
    const ids = new Set(
      finds('scrolls', 7, rules, 400).flatMap(({ powers = [] }) => powers.map(({ spellId }) => spellId)),
    );
    const levels = rules.spells.filter(({ id }) => ids.has(id)).map(({ spellLevel }) => spellLevel);
    expect(new Set(levels).size).toBe(6);
  });

  test('gives a third of swords a mind, and one in twenty a purpose', () => {
    const swords = finds('swords', 7);
    expect(shareOf(swords, ({ mind }) => mind)).toBeCloseTo(0.335, 1);
    expect(Math.abs(shareOf(swords, ({ mind }) => mind?.purpose) - 0.05)).toBeLessThan(0.02);
    for (const { mind } of swords.filter((sword) => sword.mind?.purpose))
      expect([mind.intelligence, mind.ego, mind.gifts.some(({ major }) => major)]).toEqual([12, 12, true]);
  });

  test('rolls a table by itself, and whatever a map leads to', () => {
    const game = fighter();
    const hoardOf = (types: string) => {
      game.run({ type: 'treasure/roll', types });
      return Object.values(game.campaign.hoards).at(-1);
    };
    expect(hoardOf('3 rings, 2 swords').gear.map(({ base, kind }) => (kind === 'ring' ? kind : base))).toEqual([
      'ring',
      'ring',
      'ring',
      'sword',
      'sword',
    ]);
    for (const entry of rules.house.content.items.filter(({ leadsTo }) => leadsTo)) {
      const { gear, coins } = hoardOf(rules.items.makeEntry(entry).map.treasure);
      expect(gear.length + (coins.gold ?? 0), entry.name).toBeGreaterThan(0);
      expect(gear.filter((item) => !rules.items.entryOf(item.base) && item.kind !== 'scroll')).toEqual([]);
    }
  });

  test.each(['basic', 'first-edition', 'first-quest', 'rat-hack'] as const)('holds a referee’s own, in %s', (game) => {
    const list = rulesetOf(game, []).spells.find(({ classId }) => classId === 'cleric').classId;
    const entries = {
      'items/moth': { id: 'moth', name: 'ring of moths', kind: 'ring' },
      'items/key': { id: 'key', name: 'ring of the duke', kind: 'ring', neverFound: true },
      'items/psalm': { id: 'psalm', name: 'psalter', scroll: { list, spells: 1, levels: [1] }, share: 3 },
      'spells/hush': { id: 'hush', name: 'Hush', list, level: 9 },
    };
    const packCopies = Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, { packId: 'p', entry }]));
    const own = rulesOf({ ...fighter().campaign, rulesetId: game, packCopies });
    const things = [...finds('rings', 7, own, 200), ...finds('scrolls', 7, own, 200)];
    const names = things.flatMap(({ name, powers = [] }) => [name, ...powers.map((power) => power.name)]);
    const wanted = ['ring of moths', 'psalter', 'Hush', 'ring of the duke'];
    expect(wanted.map((name) => names.includes(name))).toEqual([true, true, true, false]);
  });
});

describe('a sentient sword', () => {
  function holding(changes: object, script: number[] = []) {
    const game = fighter().wear('mace').carry('sword +1');
    const which = game.which('sword');
    game.run({ type: 'party/edit', id: which.id, changes: { alignment: 'neutral' } });
    game.run({ type: 'mind/roll', ...which });
    game.run({ type: 'mind/remove', ...which, only: 'purpose' });
    game.run({ type: 'mind/edit', ...which, changes: { gifts: [], alignment: 'neutral', ...changes } });
    game.run({ type: 'gear/wear', ...which, worn: true }, script);
    return game;
  }

  test('takes control only when its will is the higher, and lets go when it is put down', () => {
    expect(states(holding({ intelligence: 10, ego: 10 }))).toEqual([]);
    const game = holding({ intelligence: 10, ego: 11 });
    expect(states(game)).toEqual(['mastered by a weapon']);
    game.run({ type: 'gear/wear', ...game.which('sword'), worn: false });
    expect(states(game)).toEqual([]);
  });

  test('hurts a wielder of another alignment, and goes on doing so in a fight', () => {
    const game = holding({ intelligence: 1, ego: 1, alignment: 'lawful' }, [4]);
    expect(game.hero.hp).toBe(26);
    expect(game.against('boar', 30).hero.conditions).toMatchObject([{ name: 'seared by a weapon', eachRound: '1d6' }]);
  });

  test('lends its powers, and those of its purpose only against its foes', () => {
    const game = holding({ intelligence: 1, ego: 1, purpose: { name: 'slay dragons', against: ['dragon'] } });
    for (const name of ['flying', 'paralyses']) game.run({ type: 'mind/add-power', ...game.which('sword'), name });
    game.use('Flying', ['Ann']);
    expect(states(game)).toEqual(['flying']);
    expect(game.attack.onHit).toMatchObject([{ onlyIf: ['dragon'], unless: ['lawful', 'neutral'] }]);
  });

  test('is secret from the players until it is known, as a map’s treasure is', () => {
    const game = holding({ intelligence: 1, ego: 1 }).carry('treasure map');
    game.run({ type: 'gear/disguise', ...game.which('map'), face: '' });
    const shown = () => characterForPlayer(game.hero).gear.filter(({ mind, map }) => mind ?? map).length;
    expect(shown()).toBe(0);
    game.run({ type: 'mind/edit', ...game.which('sword'), changes: { known: true } });
    game.run({ type: 'gear/chart', ...game.which('map'), changes: { known: true } });
    expect(shown()).toBe(2);
  });
});
