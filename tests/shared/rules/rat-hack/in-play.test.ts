import { expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { usablesOf } from '@shared/engine/effects/usables';
import { withOption } from '@shared/engine/effects/use';
import { makeNpc } from '@shared/engine/party/npc';

import { statesOf } from '../../../support/casting';
import { Table } from '../../../support/table';

const PARTY = ['Bo, fighter 1, 30 hp, crossbow', 'Ila, magic-user 2, 9 hp, INT 14', 'Odo, cleric 6, 18 hp'];
const table = () => new Table('rat-hack', PARTY);
const HOUR = 3600;

const pass = (game: Table, seconds: number, script: number[] = []) =>
  game.run({ type: 'clock/set', clock: game.campaign.clock + seconds }, script);

function againstNpc(classId: string, level: number) {
  const game = table();
  return game.against({ ...makeNpc(game.rules, seededDice(1), { level, side: 'monsters', classId }), name: 'Zed' }, 20);
}

test('a non-player fighter attacks once a level for 1d8, and has a second wind', () => {
  const game = againstNpc('fighter', 3);
  game.run({ type: 'turn/attack', ids: [game.who('Zed').id] });
  expect(game.fight.pending).toHaveLength(3);
  expect(game.rules.sheet.attacksOf(game.who('Zed'))).toMatchObject([{ damage: '1d8' }]);
  game.run({ type: 'creature/set-hit-points', ids: [game.who('Zed').id], hp: 5 });
  game.cast('Zed', 'Second wind', [], [6]);
  expect(game.who('Zed').hp).toBe(11);
});

test('a non-player thief’s sneak attack is dodged at disadvantage, and deals two dice', () => {
  const game = againstNpc('thief', 1);
  game.cast('Zed', 'Sneak attack', ['Bo'], [2, 19, 3, 4]);
  expect(game.who('Bo').hp).toBe(23);
});

test('a non-player cleric banishes', () => {
  const game = againstNpc('cleric', 3);
  const skeleton = { id: 'bones', name: 'Bones', hitDice: { count: 1 }, traits: { is: ['undead'] } };
  game.run({ type: 'fight/reinforce', monster: skeleton, count: '1' });
  game.cast('Zed', 'Banish undead', ['Bones'], [11, 2, 2]);
  expect(statesOf(game, 'Bones')).toEqual({ turned: 4 });
});

test('the charmed save again after a day for each of the caster’s levels, or when the referee says', () => {
  const game = table().against('orc', 6);
  const side = () => game.fight.seats[game.who('Orc').id].side;
  game.cast('Ila', 'magic-user/charm-person', ['Orc'], [1]);
  game.cast('Orc', 'Save afresh: charmed', [], [13]);
  expect(game.events('save')).toMatchObject([{ who: 'Orc', success: false }]);
  pass(game, 47 * HOUR);
  expect([game.events('save'), side()]).toEqual([[], 'party']);
  pass(game, HOUR, [14]);
  expect(game.events('condition-ended')).toMatchObject([{ about: 'charmed' }]);
  expect(side()).toBe('monsters');
});

test('conjured creatures go when their spell ends', () => {
  const game = table().against('orc', 6);
  game.cast('Odo', 'cleric/turn-sticks-to-snakes');
  game.cast('Odo', 'Conjured stick snakes');
  pass(game, 5 * 60);
  expect(Object.keys(game.fight.foes)).toHaveLength(7);
  pass(game, 60);
  expect(Object.values(game.fight.foes).map(({ name }) => name)).toEqual(['Orc']);
});

test('a sentence can be served in place of its bribe', () => {
  const game = table();
  const { id } = game.who('Bo');
  game.run({ type: 'party/service', id, serviceId: 'carouse-city', price: 0 }, [9, 2, 3]);
  expect(game.who('Bo')).toMatchObject({ debt: 300, sentence: { weeks: 2 } });
  game.run({ type: 'party/service', id, serviceId: 'serve-sentence' });
  expect(game.who('Bo')).toMatchObject({ debt: 0, present: false });
  const { clock } = game.campaign;
  game.run({ type: 'party/service', id, serviceId: 'await-release' });
  expect(game.campaign.clock - clock).toBe(14 * 24 * HOUR);
  expect(game.who('Bo')).toMatchObject({ present: true, conditions: [] });
});

test('a fireball in a tight space fills everything Nearby', () => {
  const fireball = table().rules.spells.find(({ name }) => name === 'Fireball');
  expect([withOption(fireball).area.feet, withOption(fireball, 'In a tight space').area.feet]).toEqual([5, 60]);
});

test('first aid takes the action of whoever gives it', () => {
  const game = table().against('orc', 6);
  game.type('Ila', '-9');
  game.cast('Ila', 'First aid', ['Odo']);
  expect(statesOf(game, 'Ila')).toEqual({});
  expect(game.fight.seats[game.who('Odo').id].acted).toBe(true);
});

test('a crossbow that is only named on the sheet takes a round to reload, and spends what shot is carried', () => {
  const game = table().against('ogre', 60);
  game.run({ type: 'gear/move', id: game.who('Bo').id, itemId: game.who('Bo').gear[0].id });
  game.run({ type: 'party/arm', id: game.who('Bo').id, weapon: 'crossbow' });
  game.run({ type: 'gear/add', id: game.who('Bo').id, name: 'quarrel' });
  game.run({ type: 'turn/attack', ids: [game.who('Bo').id] });
  game.endRound();
  expect(statesOf(game, 'Bo')).toEqual({ reloading: 1 });
  expect(game.who('Bo').gear).toEqual([]);
  game.endRound();
  expect(statesOf(game, 'Bo')).toEqual({});
});

test('a magic-user’s spent spells come back after an hour’s study, and a cleric’s at once', () => {
  const game = table();
  const sleep = () => usablesOf(game.rules, game.who('Ila'), 0).find(({ key }) => key === 'magic-user/sleep').objection;
  game.run({
    type: 'party/list-spell',
    id: game.who('Ila').id,
    list: 'prepared',
    spellId: 'magic-user/sleep',
    add: true,
  });
  game.cast('Ila', 'magic-user/sleep', ['Bo']);
  game.cast('Odo', 'cleric/detect-magic');
  game.run({ type: 'party/respite', respiteId: 'sleep' });
  expect([sleep(), statesOf(game, 'Odo')]).toEqual(['cannot cast now', {}]);
  game.run({ type: 'party/respite', respiteId: 'study' });
  expect(sleep()).toBeNull();
});
