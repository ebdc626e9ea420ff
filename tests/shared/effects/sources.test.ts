import { describe, expect, test } from 'vitest';
import { castAs } from '../../support/casting';
import { Skirmish } from '../../support/games';

describe('a gelatinous cube', () => {
  function engulfing() {
    const game = new Skirmish('first-quest').facing('gelatinous-cube');
    game.aim('Gelatinous cube', 'Bryn');
    game.runThrough({ type: 'turn/side-attacks', side: 'monsters' }, [20, 1, 1, 1, 4, 4, 4, 4, 4]);
    game.endRound();
    game.endRound();
    expect(game.who('Bryn').hp).toBeLessThan(58);
    return game;
  }

  test.each([
    ['it is slain', (game: Skirmish) => game.type('Gelatinous cube', '99')],
    ['the fight ends', (game: Skirmish) => game.run({ type: 'fight/end' })],
    ['it is taken out', (game: Skirmish) => game.run({ type: 'fight/remove', ids: [game.who('Gelatinous cube').id] })],
  ])('digests no more once %s, though the paralysis lasts', (_, end) => {
    const game = engulfing();
    const { hp } = game.who('Bryn');
    end(game);
    game.run({ type: 'clock/pass-turn' });
    expect([game.who('Bryn').hp, game.has('Bryn')]).toEqual([hp, ['paralysed']]);
  });
});

test.each([
  ['falls asleep', (game: Skirmish) => game.type('Constrictor snake', 'asleep')],
  ['is taken out', (game: Skirmish) => game.run({ type: 'fight/remove', ids: [game.who('Constrictor snake').id] })],
])('a snake that %s lets go', (_, end) => {
  const game = new Skirmish('first-quest').facing('constrictor-snake');
  game.aim('Constrictor snake', 'Bryn');
  game.type('Constrictor snake', 'attack 20');
  expect(game.has('Bryn')).toEqual(['constricted']);
  end(game);
  expect(game.has('Bryn')).toEqual([]);
});

test('a lammasu’s aura goes with it', () => {
  const game = new Skirmish('first-quest').facing('lammasu');
  game.run({ type: 'party/edit', id: game.who('Bryn').id, changes: { alignment: 'lawful good' } });
  game.cast('Lammasu', 'Holy aura', ['Bryn']);
  expect(game.has('Bryn')).toEqual(['sheltered']);
  game.run({ type: 'fight/end' });
  expect(game.has('Bryn')).toEqual([]);
});

describe('concentration', () => {
  test.each([
    ['fails the test', (game: Skirmish) => game.run({ type: 'clock/pass-turn' }, [20])],
    ['is struck down', (game: Skirmish) => game.type('Mira', '=0')],
    ['falls asleep', (game: Skirmish) => game.type('Mira', 'asleep')],
  ])('in The Rat Hack ends, and the illusion with it, when the caster %s', (_, lapse) => {
    const game = new Skirmish('rat-hack').facing('ogre');
    game.cast('Mira', 'magic-user/phantasmal-forces', ['Ogre'], [1]);
    expect(game.has('Ogre')).toEqual(['deceived']);
    lapse(game);
    expect(game.has('Ogre')).toEqual([]);
    expect(game.has('Mira')).not.toContain('keeping up a phantasm');
  });

  test.each([
    ['a wound', (game: Skirmish) => game.type('Mira', '1')],
    ['an attack', (game: Skirmish) => game.type('Mira', 'attack')],
    ['another spell', (game: Skirmish) => game.cast('Mira', 'magic-user/magic-missile', ['Ogre'])],
  ])('in Basic is broken by %s, but not by working the illusion', (_, distract) => {
    const game = new Skirmish('basic').facing('ogre');
    for (const option of ['A scene or a monster', 'A false attack'])
      castAs(game, option, 'Mira', 'magic-user/phantasmal-force', ['Ogre']);
    expect(game.has('Mira')).toEqual(['keeping up an illusion']);
    distract(game);
    expect(game.has('Mira')).toEqual([]);
  });

  test('on a chant is all that heartens the party', () => {
    const game = new Skirmish('first-edition');
    game.cast('Odo', 'cleric/chant', ['Bryn']);
    expect(game.has('Bryn')).toEqual(['heartened']);
    game.type('Odo', '1');
    expect(game.has('Bryn')).toEqual([]);
  });

  test('on a spectral force is outlasted by three rounds', () => {
    const game = new Skirmish('first-edition');
    game.run({ type: 'party/add', text: 'Ilo, illusionist 5, 20 hp' });
    game.facing('ogre').cast('Ilo', 'illusionist/spectral-force', ['Ogre']);
    game.next();
    game.next([6, 1]);
    game.next([1]);
    game.type('Ilo', '1');
    expect(game.who('Ogre').conditions).toMatchObject([{ name: 'deceived', rounds: 3 }]);
  });
});

describe('a stinking cloud', () => {
  function inCloud(save: number) {
    const game = new Skirmish('first-quest').facing('ogre');
    game.cast('Mira', 'wizard/stinking-cloud', ['Ogre'], [save, 1]);
    return game;
  }

  test('calls for a new save each round', () => {
    const game = inCloud(20);
    game.run({ type: 'clock/pass-round' }, [20]);
    expect(game.has('Ogre')).not.toContain('retching');
    game.run({ type: 'clock/pass-round' }, [1]);
    expect(game.has('Ogre')).toContain('retching');
  });

  test('sickens until 1d4+1 rounds after leaving it', () => {
    const game = inCloud(1);
    game.endRound();
    game.endRound();
    game.cast('Ogre', 'Leave the cloud');
    expect(game.who('Ogre').conditions).toMatchObject([{ name: 'retching', rounds: 2 }]);
  });
});

test('haste ages by two years in first edition', () => {
  const game = new Skirmish('first-edition');
  game.run({ type: 'party/edit', id: game.who('Bryn').id, changes: { age: 20 } });
  game.cast('Mira', 'magic-user/haste', ['Bryn']);
  expect(game.who('Bryn').age).toBe(22);
});
