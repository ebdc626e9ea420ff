import { expect, test } from 'vitest';
import { keyedRooms, nextRoomNumber } from '@shared/engine/exploring/rooms';
import { comingUp } from '@shared/engine/time/coming-up';
import { monster, type Table } from '../../support/table';
import { firstQuest, ratHack } from './games';

function withRoom(game: Table) {
  game.run({ type: 'room/add', room: { number: '4', name: 'Grain store' } });
  const [id] = Object.keys(game.campaign.rooms);
  const addTrap = (name: string) => {
    game.run({ type: 'trap/add', id, trap: game.rules.exploring.traps.find((trap) => trap.name === name) });
    return { id, trapId: game.campaign.rooms[id].traps.at(-1).id };
  };
  return { game, id, addTrap, room: () => game.campaign.rooms[id] };
}

test('rooms are keyed in the order of their numbers', () => {
  const game = firstQuest();
  for (const number of ['10a', '2', '10']) game.run({ type: 'room/add', room: { number, name: 'Cell' } });
  expect(keyedRooms(game.campaign.rooms).map(({ number }) => number)).toEqual(['2', '10', '10a']);
  expect(nextRoomNumber(game.campaign.rooms)).toBe('11');
});

test('a room is stocked with several bands in one step', () => {
  const { game, id, room } = withRoom(firstQuest());
  const bands = [
    { monster: monster('ogre'), count: '1' },
    { monster: monster('orc'), count: '3' },
  ];
  game.run({ type: 'room/add-encounter', id, bands });
  const { groups } = game.campaign.encounters[room().encounterId];
  expect(groups.map(({ monster, members }) => [monster.name, members.length])).toEqual([
    ['Ogre', 1],
    ['Orc', 3],
  ]);
});

test('the slain stay slain and the hurt stay hurt, until the room is restocked', () => {
  const { game, id, room } = withRoom(firstQuest());
  game.run({ type: 'room/add-encounter', id });
  game.run({ type: 'encounter/add-monsters', id: room().encounterId, monster: monster('ogre'), count: '3' });
  const start = () => {
    game.run({ type: 'room/start', id });
    return Object.values(game.fight.foes);
  };
  const [, second, third] = start();
  game.type('Ogre 1', '99');
  game.type('Ogre 2', '1');
  game.run({ type: 'fight/resume', id: null });
  expect(start()[1].hp).toBe(second.hp - 1);
  game.run({ type: 'fight/end' });
  expect(start().map(({ hp }) => hp)).toEqual([second.hp - 1, third.hp]);
  game.type(['Ogre 1', 'Ogre 2'], '99');
  game.run({ type: 'fight/end' });
  expect(start).toThrow('No monsters are left in room 4.');
  game.run({ type: 'room/restock', id });
  expect(start()).toHaveLength(3);
});

test('a trap is found, and a failure to remove it does not set it off', () => {
  const { game, id, addTrap, room } = withRoom(firstQuest());
  const needle = addTrap('Poisoned needle');
  const states = [
    [{ type: 'trap/search', id }, 26],
    [{ type: 'trap/search', id }, 25],
    [{ type: 'trap/disarm', ...needle }, 26],
    [{ type: 'trap/disarm', ...needle }, 25],
  ].map(([command, face]) => game.run(command, [face]) && room().traps[0].state);
  expect(states).toEqual(['hidden', 'found', 'found', 'disarmed']);
});

test('a poisoned needle deals 15 after 1d20+10 rounds, and is seen coming', () => {
  const { game, addTrap } = withRoom(firstQuest());
  game.run({ type: 'trap/spring', ...addTrap('Poisoned needle'), ids: [game.who('Bryn').id] }, [2, 1]);
  expect(comingUp(game.campaign, game.rules)[0]).toMatchObject({
    what: 'Bryn: poisoned, 15 damage',
    rounds: 11,
    harmful: true,
  });
  game.run({ type: 'clock/pass-turn' });
  expect(game.who('Bryn').hp).toBe(20);
  game.run({ type: 'clock/pass-round' });
  expect(game.who('Bryn').hp).toBe(5);
});

test('in The Rat Hack a falling block tests STR, for half', () => {
  const { game, addTrap } = withRoom(ratHack());
  const log = game.run({ type: 'trap/spring', ...addTrap('Falling block'), ids: [game.who('Bryn').id] }, [13, 4, 4]);
  expect([log[1].why, game.who('Bryn').hp]).toEqual([expect.stringContaining('STR 14'), 16]);
});

function addTable(game: Table, title: string, text: string, monsters = []) {
  game.run({ type: 'table/add', title, text, monsters });
  return Object.keys(game.campaign.ownTables).at(-1);
}

test('own tables nest, roll their dice, give monsters, and follow a new title', () => {
  const game = firstQuest();
  const inner = addTable(game, 'Guards', '2d4 orcs with 3d6 gold\nNobody', [monster('orc')]);
  const tableId = addTable(game, 'Gate', '1-5 [Guards] and a gem: [gems]\n6 Shut');
  game.run({ type: 'table/edit', id: inner, changes: { title: 'Sentries' } });
  game.run({ type: 'wandering/set', changes: { tableId } });
  expect(game.run({ type: 'wandering/bring' }, [1, 1, 2, 3, 1, 1, 1, 100])).toMatchObject([
    { kind: 'roll', about: tableId, did: '5 orcs with 3 gold and a gem: Diamond, 5,000 gp' },
  ]);
  expect(game.campaign.wanderers.name).toBe('5 Orcs');
  game.run({ type: 'screen/add', content: { kind: 'table', tableId } });
  game.run({ type: 'table/remove', id: tableId });
  expect([game.campaign.wandering, game.campaign.panels.at(-1).content.kind]).toEqual([{}, 'dice']);
});

test('a table that names itself or nothing is stopped with a warning, and a gap does not stop the clock', () => {
  const game = firstQuest();
  const roll = (tableId: string) => game.run({ type: 'roll/table', tableId })[0].warning;
  expect(roll(addTable(game, 'Echo', '[Echo] [Echo]'))).toBe('Stopped after 50 nested rolls.');
  expect(roll(addTable(game, 'Lost', '[Nowhere]'))).toBe('No table to roll on is called Nowhere.');
  expect(() => roll(addTable(game, 'Saga', `${'d6 '.repeat(3000)}[Saga]`))).toThrow(/at most 20,000 characters/);
  game.run({ type: 'wandering/set', changes: { tableId: addTable(game, 'Holed', 'd6\n1 Fog') } });
  expect(game.run({ type: 'clock/pass-hour' }, [1, 6]).at(-1).warning).toBe('Holed has no row for 6.');
});

test('a night begins at a line of the log, and joining two keeps the notes of both', () => {
  const game = firstQuest();
  game.run({ type: 'night/edit', id: '0', changes: { notes: 'The mill' } });
  game.run({ type: 'night/begin', logFrom: 12, date: '2031-05-17' });
  game.run({ type: 'night/edit', id: '12', changes: { notes: 'The weir' } });
  expect(game.campaign.nights[12].title).toBe('Game night 2');
  game.run({ type: 'night/join', id: '12' });
  expect(Object.values(game.campaign.nights).map(({ notes }) => notes)).toEqual(['The mill\n\nThe weir']);
});
