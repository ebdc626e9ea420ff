import { expect, test } from 'vitest';
import { headlineOf } from '@shared/model/campaign/log';
import { firstQuest, ratHack, rewrite } from './games';

const skill = (skillId: string) => ({ type: 'explore/skill', skillId }) as const;

test('secret doors: 1 in 6, an elf 2 in 6, in secret, in ten rounds, and once for each wall', () => {
  const game = firstQuest();
  game.run({ type: 'explore/name-spot', spot: 'north wall' });
  const [line] = game.run(skill('secret-doors'), [2, 2, 3]);
  expect([headlineOf(line), line.secret, line.warning]).toEqual([
    'Secret doors: only Isaude succeeds',
    true,
    undefined,
  ]);
  expect(game.campaign.clock - line.at).toBe(600);
  expect(game.run(skill('secret-doors'))[0].warning).toMatch(/Bryn, Isaude, Pell tried here before/);
  game.run({ type: 'explore/name-spot', spot: 'south wall' });
  expect(game.run(skill('secret-doors'))[0].warning).toBeUndefined();
});

test('a thief rolls by level, with what is worn, and may look for traps again after gaining one', () => {
  const game = firstQuest();
  game.run({ type: 'explore/name-spot', spot: 'chest' });
  const find = (face: number) => game.run(skill('find-traps'), [face])[0];
  expect(find(26)).toMatchObject({ did: 'Pell fails', warning: undefined });
  expect(find(25)).toMatchObject({ did: 'Pell succeeds', warning: expect.stringMatching(/next level/) });
  const gloves = { id: '90', name: 'Gloves', worn: true, traits: { modifiers: [{ on: 'skill', value: 10 }] } };
  rewrite(game, 'Pell', { level: 3, gear: [gloves] });
  expect(find(40)).toMatchObject({
    did: 'Pell succeeds',
    why: 'd100 40, needed 30 + 10 gloves or less',
    warning: undefined,
  });
});

test('with a rope a thief always climbs and others have 80%; metal sinks and leather slows', () => {
  const game = firstQuest();
  expect(game.run(skill('climb-rope'), [80, 81])[0].did).toBe('only Bryn, Pell succeed');
  expect(game.run(skill('swim'))[0].why).toBe(
    'Bryn sinks in metal armour · Isaude 60 ft a round · Pell 40 ft a round in leather',
  );
});

test('a filled-in chance can be typed over, and the asleep do not listen', () => {
  const game = firstQuest();
  game.type(['Bryn', 'Pell'], 'asleep');
  game.run({ type: 'explore/set-chance', skillId: 'listen', percent: 40 });
  expect(game.run(skill('listen'), [40])[0]).toMatchObject({
    did: 'Isaude succeeds',
    why: expect.stringContaining('filled in'),
  });
});

test('Strength 17 at -4 passes on 13 and fails on 14, and those with no score are named', () => {
  const check = (face: number) =>
    firstQuest().run({ type: 'explore/check', check: 'str', ruling: { bonus: -4 } }, [face])[0];
  expect(check(13)).toMatchObject({ did: 'Bryn succeeds', secret: true, warning: 'No STR score: Isaude, Pell.' });
  expect(check(14).did).toBe('Bryn fails');
});

test('a percentile check works on its chance or less, and a typed 0 is 100', () => {
  const check = (face: number) => firstQuest().run({ type: 'explore/percent', percent: 24 }, [], [face])[0].did;
  expect([24, 25, 0].map(check)).toEqual(['it works', 'it fails', 'it fails']);
});

test('Rat Hack stealth is half of DEX, and all of it for a thief', () => {
  const game = ratHack();
  const [line] = game.run(skill('sneak'), [6, 12]);
  expect([line.did, line.why]).toEqual([
    'only Pell succeeds',
    'Bryn d20 6, needed under Stealth 6 · Pell d20 12, needed under DEX 13',
  ]);
});

test('a Rat Hack elf always finds secret doors; a thief listens, and anyone plies a skill, with advantage', () => {
  const game = ratHack();
  expect(game.run(skill('secret-doors'), [20])[0].did).toBe('only Pell succeeds');
  expect(game.run(skill('listen'), [15, 15, 2])[0].did).toBe('only Pell succeeds');
  rewrite(game, 'Bryn', { skills: ['carpentry'] });
  const [line] = game.run(
    { type: 'explore/knack', id: game.who('Bryn').id, skillBonus: 'carpentry', check: 'int' },
    [19, 3],
  );
  expect([line.did, line.why]).toEqual(['passes', expect.stringContaining('good at carpentry')]);
});
