import { expect, test } from 'vitest';
import { rollsNeeded } from '@shared/engine/combat/rolls-needed';
import { foesOf } from '@shared/model/campaign/encounter';
import { homebrew, monster, Table } from '../../support/table';

const table = () => new Table('first-quest', ['Bryn, fighter 2, 40 hp, AC 4, 1d8', 'Pell, thief 2, 40 hp, AC 7, 1d6']);
const monstersAttack = { type: 'turn/side-attacks', side: 'monsters' } as const;

test('one command makes every attack of the monsters that can act, once', () => {
  const game = table().against('ghoul', 9, 9, 9, 9);
  game.type('Ghoul 3', 'asleep');
  game.type('Ghoul 4', 'will feed');
  const attackers = game
    .run(monstersAttack)
    .filter(({ kind }) => kind === 'attack')
    .map(({ who }) => who);
  expect(attackers).toEqual([...Array(3).fill('Ghoul 1'), ...Array(3).fill('Ghoul 2')]);
  expect(() => game.run(monstersAttack)).toThrow(/left to attack/);
});

test('a broken rule gets a warning, and the attack goes ahead', () => {
  const game = table().against('orc', 8);
  game.type('Bryn', 'attack 20 3');
  expect(game.events('note')).toMatchObject([{ who: 'Bryn', about: 'against-the-rules', warning: expect.any(String) }]);
  expect(game.who('Orc').hp).toBe(5);
});

test('one roll of damage or healing serves everyone selected, and healing stops at full', () => {
  const game = table();
  game.type(['Bryn', 'Pell'], '2d6', [3, 4]);
  game.type('Pell', '+50');
  expect([game.who('Bryn').hp, game.who('Pell').hp]).toEqual([33, 40]);
});

test('a condition counts down at the end of each round', () => {
  const game = table().against('orc', 8);
  game.type('Orc', 'sleep 2');
  game.endRound();
  expect(game.who('Orc').conditions).toEqual([{ name: 'asleep', rounds: 1 }]);
  game.endRound();
  expect(game.who('Orc').conditions).toEqual([]);
});

test('reinforcements are numbered on, and pick a target', () => {
  const game = table().against('orc', 8, 8);
  game.run({ type: 'fight/reinforce', monster: monster('orc'), count: '1d4' }, [2]);
  expect(Object.values(game.fight.foes).map(({ name }) => name)).toEqual(['Orc 1', 'Orc 2', 'Orc 3', 'Orc 4']);
  expect(game.fight.seats[game.who('Orc 4').id].targetId).not.toBeNull();
});

test('a paused fight stands still, while the party carries its wounds from one fight to another', () => {
  const game = table().against('orc', 8);
  game.type('Orc', 'held 2');
  const paused = game.fight;
  game.against('goblin', 3);
  game.type('Bryn', '6');
  game.endRound();
  game.run({ type: 'fight/end' });
  game.run({ type: 'fight/resume', id: paused.id });
  expect(game.fight).toEqual(paused);
  expect(game.who('Bryn').hp).toBe(34);
});

test('an imported monster rolls morale on its own scale', () => {
  const game = table().against(homebrew({ morale: { score: 12, scale: '2d10' } }), 4);
  game.type('Raider', 'morale 10 2');
  expect(game.events()).toMatchObject([{ kind: 'morale', success: true }]);
  game.type('Raider', 'morale 10 3');
  expect(game.events()).toMatchObject([{ kind: 'morale', success: false }]);
});

test('an adjusted creature has its own row of rolls needed, and the fight leaves the encounter as it was', () => {
  const game = table();
  game.run({ type: 'encounter/add-monsters', id: null, monster: monster('orc'), count: '3' });
  const [
    {
      id,
      groups: [group],
    },
  ] = Object.values(game.campaign.encounters);
  const chief = { id, groupId: group.id, memberId: group.members[0].id };
  game.run({ type: 'encounter/edit-member', ...chief, changes: { name: 'Chief', hp: 9 } });
  game.run({ type: 'encounter/type-over', ...chief, stat: 'armorClass', text: '4' });
  const rows = rollsNeeded(game.rules, game.campaign.encounters[id], Object.values(game.campaign.characters));
  expect(
    rows.map(({ name, attacking, attacked }) => [name, ...[...attacking, ...attacked].map(({ face }) => face)]),
  ).toEqual([
    ['Orc', 15, 12, 12, 13],
    ['Chief', 15, 12, 15, 16],
  ]);
  game.run({ type: 'fight/start', encounterId: id });
  game.type('Chief', '4');
  expect([game.who('Chief').hp, foesOf(game.campaign.encounters[id])[0].hp]).toEqual([5, 9]);
});

test('past 500 creatures is refused', () => {
  expect(() => table().run({ type: 'fight/improvise', monster: monster('orc'), count: '1000000' })).toThrow(
    /at most 500/,
  );
});

test('a change that would leave the campaign unreadable is refused', () => {
  expect(() =>
    table().run({ type: 'fight/improvise', monster: homebrew({ hitPoints: '1000000' }), count: '1' }),
  ).toThrow(/cannot be used/);
});
