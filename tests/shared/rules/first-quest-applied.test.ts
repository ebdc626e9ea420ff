import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { describePower } from '@shared/engine/effects/describe';
import { withOption } from '@shared/engine/effects/use';
import { makeNpc } from '@shared/engine/party/npc';
import { comingUp } from '@shared/engine/time/coming-up';
import { specimenOf } from '@shared/model/campaign/encounter';
import { castAs, statesOf } from '../../support/casting';
import { homebrew, monster, Table } from '../../support/table';

const PARTY = [
  'Bo, fighter 3, 30 hp, AC 5, STR 15 CHA 12',
  'Ila, wizard 3, 9 hp, STR 9',
  'Odo, cleric 3, 18 hp',
  'Pip, thief 3, 12 hp',
];
const table = () => new Table('first-quest', PARTY);
const DAY = 1440;

function carry(game: Table, who: string, name: string, worn = false) {
  const { id } = game.who(who);
  game.run({ type: 'gear/add', id, name });
  const itemId = game.who(who).gear.at(-1).id;
  if (worn) game.run({ type: 'gear/wear', id, itemId, worn });
  return itemId;
}

function passDays(game: Table, days: number) {
  game.run({ type: 'wandering/set', changes: { on: false } });
  game.run({ type: 'clock/set', clock: game.campaign.clock + days * DAY * 60 });
}

const gearOf = (game: Table, who: string) => game.who(who).gear.map(({ name }) => name);
const spell = (game: Table, id: string) => game.rules.spells.find((each) => each.id === id);

describe('monsters', () => {
  test('one who is flanking meets a crawler’s AC 7, and no shield spell, until the fight ends', () => {
    const game = table().against('carrion-crawler', 20);
    const face = (from, to) => rollNeeded(game.rules, game.who(from), game.who(to), { name: 'blow' }).face;
    game.cast('Ila', 'wizard/shield');
    const before = [face('Bo', 'Carrion crawler'), face('Carrion crawler', 'Ila')];
    game.type(['Bo', 'Carrion crawler'], 'flanking');
    expect([face('Bo', 'Carrion crawler'), face('Carrion crawler', 'Ila')]).toEqual([before[0] - 4, before[1] - 7]);
    game.run({ type: 'fight/end' });
    expect(statesOf(game, 'Bo')).toEqual({});
  });

  test('each of a cube’s treasure types is there 30% of the time', () => {
    const game = table();
    game.run({ type: 'treasure/roll', types: monster('gelatinous-cube').treasure }, [30, 2, 1, 31]);
    expect(Object.values(game.campaign.hoards)).toMatchObject([{ coins: { copper: 20, silver: 10 }, gear: [] }]);
  });

  test('a ghoul’s victim rises a day later', () => {
    const game = table().against('ghoul', 9);
    const [ghoul, ila] = [game.who('Ghoul').id, game.who('Ila').id];
    game.run({ type: 'creature/set-hit-points', ids: [ila], hp: 1 });
    const routine = [{ ...monster('ghoul').routines[0][0], damage: '20' }];
    game.run({ type: 'creature/edit', id: ghoul, changes: { routine } });
    game.run({ type: 'turn/target', ids: [ghoul], targetId: ila });
    game.runThrough({ type: 'turn/attack', ids: [ghoul] }, [20]);
    game.run({ type: 'fight/end' });
    expect(comingUp(game.campaign, game.rules)).toContainEqual({
      what: 'Ila: rising as a ghoul',
      rounds: DAY,
      harmful: true,
    });
    passDays(game, 1);
    expect(game.events('arrival')).toMatchObject([{ who: 'Ila', about: 'ghoul' }, { about: 'ghoul' }]);
  });

  test('a drained non-player character loses a level’s hit points and spells, and dies with none to spare', () => {
    const game = table();
    const wizard = {
      ...makeNpc(game.rules, seededDice(1), { level: 3, side: 'monsters', classId: 'wizard' }),
      name: 'Zed',
    };
    game.against(wizard, 10);
    game.run({
      type: 'fight/reinforce',
      count: '1',
      monster: homebrew({ powers: [{ name: 'Drain', effects: [{ drainsLevels: 1 }] }] }),
    });
    game.cast('Raider', 'Drain', ['Zed'], [3]);
    expect(game.who('Zed')).toMatchObject({
      hp: 7,
      maxHp: 7,
      monster: { hitDice: { count: 2 }, spells: { level: 2 } },
    });
    expect(game.who('Zed').monster.spells.once.map((id) => spell(game, id).spellLevel)).toEqual([1, 1]);
    game.cast('Raider', 'Drain', ['Zed'], [1]);
    game.cast('Raider', 'Drain', ['Zed']);
    expect(game.events('death')).toMatchObject([{ who: 'Zed', about: 'drain' }]);
  });

  test('a quarter of goblin bands have 1d3 worgs, and a fifth of orc bands bows', () => {
    const game = table().against('goblin', 4, 4, 4);
    game.cast('Goblin 1', 'Mounts', [], [26]);
    expect(Object.keys(game.fight.foes)).toHaveLength(3);
    game.cast('Goblin 1', 'Mounts', [], [25, 2]);
    expect(game.fight.seats[game.who('Worg 2').id].side).toBe('monsters');
    const orcs = table().against('orc', 4, 4);
    orcs.cast('Orc 1', 'Bows', [], [20]);
    expect(orcs.who('Orc 2').routine).toMatchObject([{ name: 'short bow' }]);
  });

  test('changing shape takes the round and keeps the wounds', () => {
    const game = table().against('werebear', 30);
    game.type('Werebear', '-4');
    game.cast('Werebear', 'Change shape: human');
    expect(game.who('Werebear')).toMatchObject({ hp: 26, routine: [{ name: 'battle axe' }] });
    expect(game.fight.seats[game.who('Werebear').id].acted).toBe(true);
  });
});

describe('spells', () => {
  test('lightning has a wide form, and one crossed twice is hurt once on the worse save', () => {
    const game = table().against('ogre', 30, 30);
    const wide = 'Wide: 40 by 10 ft';
    expect(withOption(spell(game, 'wizard/lightning-bolt'), wide).area).toEqual({
      shape: 'line',
      feet: 40,
      widthFeet: 10,
    });
    castAs(game, wide, 'Ila', 'wizard/lightning-bolt', ['Ogre 1', 'Ogre 2', 'Ogre 2'], [20, 4, 4, 4, 20, 1]);
    expect([game.who('Ogre 1').hp, game.who('Ogre 2').hp]).toEqual([24, 18]);
  });

  test('a web is crossed by size and Strength, and twice as fast after a save with nowhere to leap', () => {
    const game = table().against('ogre', 30);
    const feet = (name) => game.rules.movement.feetPerRound(game.who(name));
    castAs(game, 'Catch', 'Ila', 'wizard/web', ['Bo', 'Ila'], [1, 1]);
    castAs(game, 'Catch, with nowhere to leap', 'Ila', 'wizard/web', ['Ogre'], [20]);
    expect(['Bo', 'Ila', 'Ogre'].map(feet)).toEqual([1, 0, 4]);
    game.cast('Ogre', 'Push through the web');
    expect(game.events('movement')).toMatchObject([{ who: 'Ogre', success: false }]);
    game.cast('Ogre', 'Push through the web');
    expect(game.events('movement')).toMatchObject([{ who: 'Ogre', success: true }]);
    const kobold = { ...specimenOf(monster('kobold')), conditions: game.who('Bo').conditions };
    expect(game.rules.movement.feetPerRound(kobold)).toBe(0);
  });

  test('cause disease takes 2 Charisma a month, and kills in 1d6', () => {
    const game = table();
    game.cast('Odo', 'cleric/cause-disease', ['Bo'], [20, 1, 2]);
    passDays(game, 30);
    expect(game.who('Bo')).toMatchObject({ hp: 30, abilities: { cha: 10 } });
    passDays(game, 30);
    expect(game.who('Bo')).toMatchObject({ hp: -10, abilities: { cha: 8 } });
  });

  test('dispel magic rolls for each potion carried', () => {
    const game = table();
    carry(game, 'Bo', 'potion of healing');
    game.cast('Ila', 'wizard/dispel-magic', ['Bo'], [51]);
    expect(gearOf(game, 'Bo')).toEqual(['potion of healing']);
    game.cast('Ila', 'wizard/dispel-magic', ['Bo'], [50]);
    expect(gearOf(game, 'Bo')).toEqual([]);
  });

  test('bless passes over those already fighting, unless the referee says otherwise', () => {
    const game = table().against('ogre', 90);
    game.run({ type: 'turn/attack', ids: [game.who('Bo').id] });
    game.cast('Odo', 'cleric/bless', ['Bo', 'Odo', 'Pip']);
    expect(['Bo', 'Odo', 'Pip'].map((name) => 'blessed' in statesOf(game, name))).toEqual([false, true, true]);
    castAs(game, 'All who are ticked', 'Odo', 'cleric/bless', ['Bo']);
    expect(statesOf(game, 'Bo')).toEqual({ blessed: 6 });
  });

  test('a thief has half the chance to find or remove a trap spell', () => {
    const game = table();
    game.run({ type: 'room/add', room: { number: '1', name: 'Shrine' } });
    const [id] = Object.keys(game.campaign.rooms);
    const trap = () => game.campaign.rooms[id].traps[0];
    game.run({ type: 'trap/add', id, trap: game.rules.exploring.traps.find(({ name }) => name.startsWith('Glyph')) });
    game.run({ type: 'trap/search', id }, [1, 16]);
    expect(trap().state).toBe('hidden');
    game.run({ type: 'trap/search', id }, [100, 15]);
    game.run({ type: 'trap/disarm', id, trapId: trap().id }, [16]);
    expect(trap().state).toBe('found');
    game.run({ type: 'trap/disarm', id, trapId: trap().id }, [15]);
    expect(trap().state).toBe('disarmed');
  });

  test.each([
    ['cleric/undetectable-alignment', 'for 1 day'],
    ['wizard/infravision', 'for 5 hours'],
    ['cleric/cause-disease', 'for 1d6 months'],
    ['wizard/haste', 'for 6 rounds'],
  ])('%s is described as lasting %s', (id, span) => {
    const game = table();
    expect(describePower(spell(game, id), 3, game.rules.time)).toContain(span);
  });
});

describe('items', () => {
  test('a thrown weapon leaves the hand, the next is drawn, and both are gathered after the fight', () => {
    const game = table();
    const { id } = game.who('Pip');
    carry(game, 'Pip', 'dagger');
    game.run({ type: 'gear/wear', id, itemId: carry(game, 'Pip', 'dagger'), worn: true, grip: 'thrown' });
    game.against('ogre', 90);
    game.runThrough({ type: 'turn/attack', ids: [id] });
    expect(game.who('Pip').gear.filter(({ thrown }) => thrown)).toHaveLength(1);
    expect(game.who('Pip').weapon.name).toBe('dagger');
    game.runThrough({ type: 'turn/attack', ids: [id] });
    expect(game.who('Pip').weapon.name).toBe('fists');
    game.run({ type: 'fight/end' });
    expect(game.who('Pip').gear.map(({ thrown }) => thrown)).toEqual([undefined, undefined]);
    expect(game.who('Pip').weapon.name).toBe('dagger');
  });

  test('the serpent staff is a snake until it is taken up, and is lost if the snake dies', () => {
    const game = table().against('ogre', 90);
    const key = `item/${carry(game, 'Odo', 'staff of the serpent', true)}/0`;
    game.cast('Odo', key);
    expect(game.who('Odo').weapon.name).toBe('fists');
    game.cast('Odo', 'Gather thrown weapons');
    expect(game.events('departure')).toMatchObject([{ who: 'Constrictor snake' }]);
    game.cast('Odo', key);
    game.type('Constrictor snake', '-26');
    expect(gearOf(game, 'Odo')).toEqual([]);
  });

  test('the craven save as each fight begins, or run until it ends', () => {
    const game = table();
    game.type('Bo', 'craven');
    game.against('orc', 4).run({ type: 'turn/defend', index: null }, [1]);
    expect(statesOf(game, 'Bo')).toHaveProperty(['fleeing in terror']);
    game.run({ type: 'fight/end' });
    game.against('orc', 4).run({ type: 'turn/defend', index: null }, [20]);
    expect(statesOf(game, 'Bo')).toEqual({ craven: null });
  });

  test('only dispel magic frees a ring of clumsiness, and leaves it plain', () => {
    const game = table();
    carry(game, 'Bo', 'ring of clumsiness', true);
    game.against('orc', 4).cast('Odo', 'cleric/remove-curse', ['Bo']);
    expect(game.who('Bo').gear).toMatchObject([{ worn: true, curse: { awake: true } }]);
    game.cast('Ila', 'wizard/dispel-magic', ['Bo'], [50]);
    expect(gearOf(game, 'Bo')).toEqual(['plain ring']);
  });
});
