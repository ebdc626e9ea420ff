import { expect, test } from 'vitest';
import { statesOf } from '../../../support/casting';
import { FirstEditionTable } from './table';

const facing = (id: string, hp = 30) =>
  new FirstEditionTable(['Bryn, fighter 9, 30 hp, long sword']).facing(id, hp).rolling(1, 6);
const attack = (game: FirstEditionTable, name: string, faces: number[]) =>
  game.runThrough({ type: 'turn/attack', ids: [game.who(name).id], ruling: {} }, faces);

/** What one hit takes from the monster, when its damage die shows 6. */
function dealt(id: string, name: string, weapon: string): number {
  const game = new FirstEditionTable(['Bryn, fighter 6, 30 hp'])
    .facing(id, 30)
    .rolling(1, 6)
    .give('Bryn', weapon, true);
  attack(game, 'Bryn', [20, 6]);
  return 30 - game.who(name).hp;
}

test.each([
  ['caryatid-column', 'Caryatid column', 'long sword', 3],
  ['caryatid-column', 'Caryatid column', 'long sword +1', 7],
  ['rakshasa', 'Rakshasa', 'long sword', 0],
  ['rakshasa', 'Rakshasa', 'long sword +1', 3],
  ['rakshasa', 'Rakshasa', 'long sword +2', 4],
  ['rakshasa', 'Rakshasa', 'long sword +3', 9],
  ['wraith', 'Wraith', 'silver long sword +1', 7],
  ['jackalwere', 'Jackalwere', 'long sword', 0],
  ['jackalwere', 'Jackalwere', 'cold iron long sword', 6],
  ['jackalwere', 'Jackalwere', 'cold-iron long sword', 6],
])('%s (%s) takes from a %s %i damage', (id, name, weapon, damage) => {
  expect(dealt(id, name, weapon)).toBe(damage);
});

test('a polar bear fights on to -13, and a brown bear only to -9', () => {
  const left = (id: string, name: string) => {
    const game = facing(id, 10);
    game.type(name, '20', [1]);
    return game.who(name).hp;
  };
  expect([left('polar-bear', 'Polar bear'), left('brown-bear', 'Brown bear')]).toEqual([3, 0]);
});

test('a wereboar passes on lycanthropy once it has taken half of its victim’s hit points', () => {
  const game = facing('wereboar');
  attack(game, 'Wereboar', [19, 6, 6]);
  expect(statesOf(game, 'Bryn')).not.toHaveProperty('lycanthrope');
  attack(game, 'Wereboar', [19, 2, 1]);
  expect(statesOf(game, 'Bryn')).toHaveProperty('lycanthrope');
});

test('a tiger rakes twice at +4 when both claws hit', () => {
  const game = facing('tiger');
  attack(game, 'Tiger', [19, 1, 19, 1, 1, 1, 1, 1, 1]);
  expect(game.working.match(/\+ ?4/g)).toHaveLength(2);
});

test('zombies act after the party even when they win the initiative', () => {
  const game = new FirstEditionTable(['Bryn, fighter 1, 30 hp, long sword']).facing('zombie', 9).rolling(1, 6);
  if (game.phase === 'monsters') game.next();
  expect([game.phase, game.fight.seats[game.who('Zombie').id].acted]).toEqual(['party', false]);
  game.next();
  expect(game.phase).toBe('monsters-last');
});

test('fire slows a flesh golem, lightning heals it, and other spells do nothing', () => {
  const game = new FirstEditionTable(['Mab, magic-user 6, 20 hp']).facing('flesh-golem', 40).rolling(6, 1);
  game.type('Flesh golem', '10 magic');
  game.cast('Mab', 'magic-user/magic-missile', ['Flesh golem']);
  game.cast('Mab', 'magic-user/fireball', ['Flesh golem']);
  expect([game.who('Flesh golem').hp, Object.keys(statesOf(game, 'Flesh golem'))]).toEqual([30, ['slowed']]);
  game.cast('Mab', 'magic-user/lightning-bolt', ['Flesh golem']);
  expect(game.who('Flesh golem').hp).toBe(36);
});

test('a ghost’s touch ages by 7d6 years', () => {
  const game = facing('ghost');
  const events = attack(game, 'Ghost', [19, 1, 2, 3, 4, 5, 6, 6]);
  expect(events.find(({ about }) => about === 'age').what).toBe('27 years');
});
