import { expect, test } from 'vitest';
import { lineupOf } from '@shared/engine/combat/lineup';
import { nextStep } from '@shared/engine/combat/next-step';
import { raider } from '../../support/arena';
import { Table } from '../../support/table';

const COWARD = raider({ morale: { score: 1, scale: 'percent' }, xp: 10 });
const step = ({ rules, fight, campaign }) => nextStep(rules, lineupOf(fight, campaign.characters), campaign);

/** One of two is slain, and the other has just failed its morale by this roll. */
function broken(rulesetId, face) {
  const game = new Table(rulesetId, ['Bryn, fighter 3, 90 hp']).against(COWARD, 60, 60);
  game.type('Raider 1', '60');
  game.run({ type: 'turn/target', ids: [game.who('Bryn').id], targetId: game.who('Raider 2').id });
  while (game.phase !== 'morale') game.next();
  game.run({ type: 'turn/forward' }, [], face ? [face] : []);
  return game;
}
const fledXp = (game) => Object.values(game.campaign.victories)[0].defeated.find(({ how }) => how === 'fled').xp;

test('one press lets routed monsters go and ends the fight, and first edition gives nothing for them', () => {
  const earned = [broken('basic'), broken('first-edition', 25)].map((game) => {
    expect(step(game).kind).toBe('let-go');
    game.run({ type: 'turn/forward' });
    return fledXp(game) > 0;
  });
  expect(earned).toEqual([true, false]);
});

test('a flight draws a parting blow where the game has one, and a fighting withdrawal none', () => {
  const blows = [broken('first-edition', 25), broken('first-edition', 1), broken('basic')].map((game) => [
    game.fight.seats[game.who('Raider 2').id].retreat,
    game.events('attack').length,
  ]);
  expect(blows).toEqual([
    ['flee', 1],
    ['withdraw', 0],
    ['flee', 0],
  ]);
});

test('the party may attack them for a round, in which they do not strike back', () => {
  const game = broken('basic');
  game.run({ type: 'turn/who-rolls', app: true });
  game.run({ type: 'turn/pursue' });
  const from = game.history.log.length;
  while (step(game).kind !== 'end') game.run({ type: 'turn/forward' });
  const attacks = game.history.log.slice(from).filter(({ kind }) => kind === 'attack');
  expect(attacks).toMatchObject([{ who: 'Bryn', why: expect.stringContaining('+ 2 target fleeing') }]);
  expect(game.fight.seats[game.who('Raider 2').id].left).toBe('fled');
});

test('newcomers test for their own losses, and not for those before they came', () => {
  const game = new Table('basic', ['Bryn, fighter 3, 90 hp']).against(COWARD, 5, 5);
  game.type(['Raider 1', 'Raider 2'], '5');
  game.run({ type: 'fight/reinforce', monster: COWARD, count: '3' });
  const retreating = () => Object.values(game.fight.seats).filter(({ retreat }) => retreat).length;
  game.endRound();
  expect(retreating()).toBe(0);
  game.type('Raider 3', '50');
  game.endRound();
  expect(retreating()).toBe(2);
});

test('a cleric with a mace stands in front, and Space does not stop for one who can do nothing', () => {
  const game = new Table('rat-hack', [
    'Grit, warrior 3',
    'Pip, thief 3, leather, bow, 20 arrows',
    'Mab, cleric 3, chain, mace',
    'Ash, magic-user 9',
  ]);
  game.run({ type: 'odds/set-tactics', changes: { ground: 'ranks' } });
  game.against(raider(), 60);
  expect(
    Object.values(game.fight.seats)
      .slice(0, 4)
      .map(({ rank }) => rank),
  ).toEqual(['front', 'back', 'front', 'back']);

  const pair = new Table('rat-hack', ['Grit, warrior 3, 90 hp', 'Hob, warrior 3, mace']).against(raider(), 60);
  pair.run({ type: 'ground/set-rank', ids: [pair.who('Hob').id], inFront: false });
  const asked = new Set();
  while (pair.fight.round < 3) {
    for (const { creature } of step(pair).turn?.attackers ?? []) asked.add(creature.name);
    pair.run({ type: 'turn/forward' });
  }
  expect([...asked].sort()).toEqual(['Grit', 'Raider']);
});
