import { expect, test } from 'vitest';
import { usablesOf } from '@shared/engine/effects/usables';
import { homebrew, monster, Table } from '../../support/table';

const PARTY = [
  'Bryn, fighter 2, 30 hp, AC 4, long sword, save 16, STR 12',
  'Ide, cleric 2, 20 hp, AC 5, mace, WIS 14',
  'Wick, thief 2, 9 hp, dagger',
  'Tam, wizard 3, 8 hp, INT 15',
];
const firstQuest = () => new Table('first-quest', PARTY);
const ratHack = () =>
  new Table('rat-hack', [
    'Bryn, fighter 3, 30 hp, STR 14 CON 12',
    'Ide, cleric 2, 20 hp, WIS 14 CON 10',
    'Wick, thief 2, 9 hp, STR 10',
    'Tam, magic-user 3, 8 hp, INT 15',
  ]);
const wielding = (effect: object) => homebrew({ routines: [[{ name: 'touch', damage: '1', onHit: [effect] }]] });
const names = (creature) => creature.conditions.map(({ name }) => name);

test('a player’s save waits for their own die', () => {
  const game = firstQuest().against(wielding({ save: 'negates', condition: { name: 'paralysed', rounds: '3' } }), 5);
  game.type('Raider', 'attack 20');
  expect([game.fight.pending.length, names(game.who('Bryn'))]).toEqual([1, []]);
  game.run({ type: 'turn/defend', index: 0 }, [], [15]);
  expect(game.who('Bryn').conditions).toMatchObject([{ name: 'paralysed', rounds: 3 }]);
});

test('a hold does its damage from the next round, and ends when the holder falls', () => {
  const game = firstQuest().against(wielding({ condition: { name: 'squeezed', eachRound: '2' } }), 5);
  game.type('Raider', 'attack 20');
  game.endRound();
  game.endRound();
  expect(game.who('Bryn').hp).toBe(27);
  game.type('Raider', '5');
  expect(names(game.who('Bryn'))).toEqual([]);
});

test('one fireball is one roll, halved for those who save', () => {
  const game = firstQuest().against('ogre', 30, 30);
  game.cast('Tam', 'wizard/fireball', ['Ogre 1', 'Ogre 2'], [20, 6, 5, 4, 1]);
  expect([game.who('Ogre 1').hp, game.who('Ogre 2').hp]).toEqual([23, 15]);
});

test('a spell that was not prepared is cast with a warning', () => {
  const game = firstQuest().against('ogre', 30);
  game.cast('Tam', 'wizard/magic-missile', ['Ogre'], [1, 2]);
  expect(game.events('power')).toMatchObject([{ warning: expect.stringContaining('not prepared') }]);
  expect(game.who('Ogre').hp).toBe(25);
});

test('a corpse rises once, on the side of whoever raised it', () => {
  const game = firstQuest().against('orc', 4, 4);
  game.type('Orc 1', '4');
  for (let cast = 0; cast < 2; cast++) game.cast('Ide', 'cleric/animate-dead', ['Orc 1', 'Orc 2']);
  const risen = Object.values(game.fight.foes).filter(({ friendly }) => friendly);
  expect(risen.map(({ id }) => game.fight.seats[id].side)).toEqual(['party']);
});

test('a charmed creature that is talked into fighting goes back to its side when the charm ends', () => {
  const game = firstQuest().against('orc', 4, 4);
  const side = () => game.fight.seats[game.who('Orc 1').id].side;
  game.cast('Tam', 'wizard/charm-person', ['Orc 1'], [1]);
  game.run({ type: 'turn/change-sides', ids: [game.who('Orc 1').id] });
  expect(side()).toBe('party');
  game.type('Orc 1', '-charmed');
  expect(side()).toBe('monsters');
});

test('an ally is worth no experience', () => {
  const game = firstQuest().against('orc', 4);
  game.run({ type: 'fight/reinforce', monster: monster('wolf'), count: '1', side: 'party' });
  game.type(['Orc', 'Wolf'], '99');
  game.run({ type: 'fight/end' });
  expect(Object.values(game.campaign.victories)).toMatchObject([{ xp: 15 }]);
});

test('a level 2 cleric turns ghouls on 13, and gets no second try within the hour', () => {
  const game = firstQuest().against('ghoul', 9);
  game.cast('Ide', 'Turn undead', ['Ghoul'], [12]);
  expect(game.events('turning')).toMatchObject([{ who: 'Ghoul', success: false }]);
  game.cast('Ide', 'Turn undead', ['Ghoul'], [20]);
  expect(game.events('no-effect')).toMatchObject([{ who: 'Ghoul' }]);
  for (let turn = 0; turn < 6; turn++) game.run({ type: 'clock/pass-turn' });
  game.cast('Ide', 'Turn undead', ['Ghoul'], [13]);
  expect(game.events('turning')).toMatchObject([{ who: 'Ghoul', success: true, about: 'turned' }]);
});

test('a backstab is at +4, for twice the damage', () => {
  const game = firstQuest().against('ogre', 30);
  game.cast('Wick', 'Backstab', ['Ogre'], [11, 3]);
  expect(game.events('attack')).toMatchObject([{ who: 'Wick', what: 'Ogre', success: true, harm: 6 }]);
});

test('zombies act last though their side won the initiative', () => {
  const game = firstQuest().against('zombie', 9);
  game.next();
  game.next([9, 1]);
  expect(Array.from({ length: 3 }, () => [game.phase, game.next()][0]).slice(-2)).toEqual(['party', 'monsters-last']);
});

test('one of four or more duergar is their cleric', () => {
  const game = firstQuest();
  game.run({ type: 'fight/improvise', monster: monster('duergar'), count: '4' });
  expect(Object.values(game.fight.foes).map((foe) => foe.monster.id)).toEqual([
    'duergar',
    'duergar',
    'duergar',
    'duergar-cleric',
  ]);
});

test('typed damage meets immunities only when its kind is named', () => {
  const game = firstQuest().against('hatchling-red-dragon', 30);
  game.type('Hatchling red dragon', '8 fire');
  game.type('Hatchling red dragon', '3');
  expect(game.who('Hatchling red dragon').hp).toBe(27);
});

test('in The Rat Hack the caster tests in place of the monster’s save, with the penalty for its power', () => {
  const game = ratHack().against(homebrew({ kind: 'humanoid', hitDice: { count: 5 } }), 20);
  game.cast('Tam', 'magic-user/hold-person', ['Raider'], [19]);
  expect(game.events('save')).toMatchObject([{ who: 'Raider', success: true }]);
  expect(game.history.log.at(-1).why).toMatch(/^Tam: d20 19, needed under INT 15 − 2 powerful foe/);
});

test('a cleric tests CON against poison with advantage', () => {
  const game = ratHack().against(wielding({ name: 'poison', tags: ['poison'], save: 'negates', kills: true }), 4);
  game.run({ type: 'turn/target', ids: [game.who('Raider').id], targetId: game.who('Ide').id });
  game.runThrough({ type: 'turn/side-attacks', side: 'monsters' }, [19, 1, 18, 9]);
  expect(game.events('save')).toMatchObject([{ who: 'Ide', success: true }]);
});

test('a fighter has an attack for each level, and a player with real dice is asked for each', () => {
  const game = ratHack().against('orc', 99);
  const acted = [1, 2, 3].map(() => [game.type('Bryn', 'attack 19'), game.fight.seats[game.who('Bryn').id].acted][1]);
  expect(acted).toEqual([false, false, true]);
});

test('a fighter’s further attacks cannot move on to a stronger creature', () => {
  const game = ratHack().against('orc', 1);
  game.run({ type: 'fight/reinforce', monster: monster('ogre'), count: '1' });
  game.type('Bryn', 'attack', [5, 4]);
  expect(game.events('attack')).toMatchObject([{ what: 'Orc', success: true }]);
  expect(game.who('Orc').hp).toBe(0);
});

test('a fighter’s recovery comes once an hour', () => {
  const game = ratHack().against('orc', 4);
  game.type('Bryn', '9');
  game.cast('Bryn', 'Second wind', [], [6]);
  const objection = (later: number) =>
    usablesOf(game.rules, game.who('Bryn'), game.campaign.clock + later)[0].objection;
  expect([game.who('Bryn').hp, objection(3599) !== null, objection(3600)]).toEqual([27, true, null]);
});

test('a sneak attack has advantage and two dice', () => {
  const game = ratHack().against('orc', 30);
  game.cast('Wick', 'Sneak attack', ['Orc'], [19, 9, 3, 4]);
  expect(game.events('attack')).toMatchObject([{ who: 'Wick', what: 'Orc', success: true, harm: 7 }]);
});

test('banishing adds the hit dice of each undead to the cleric’s roll', () => {
  const game = ratHack().against('ghoul', 9, 9);
  game.cast('Ide', 'Banish undead', ['Ghoul 1', 'Ghoul 2'], [11, 1, 2, 12]);
  expect([names(game.who('Ghoul 1')), names(game.who('Ghoul 2'))]).toEqual([['turned'], []]);
});
