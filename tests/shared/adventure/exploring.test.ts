import { expect, test } from 'vitest';
import { firstQuest, ratHack, rewrite } from './games';

const skill = (skillId: string) => ({ type: 'explore/skill', skillId }) as const;

/** Whether the named character, trying alone, succeeds with these faces. */
const succeeds = (game, name: string, skillId: string, faces: number[] = []) =>
  game.run({ ...skill(skillId), ids: [game.who(name).id] }, faces)[0].success;

test('secret doors: 1 in 6, an elf 2 in 6, in secret, in ten rounds, and once for each wall', () => {
  const game = firstQuest();
  game.run({ type: 'explore/name-spot', spot: 'north wall' });
  const [line] = game.run(skill('secret-doors'), [2, 2, 3]);
  expect(line).toMatchObject({ kind: 'check', about: 'secret-doors', success: true, secret: true, warning: undefined });
  const finds = ([name, face]) => succeeds(firstQuest(), name, 'secret-doors', [face]);
  expect(
    [
      ['Bryn', 1],
      ['Bryn', 2],
      ['Isaude', 2],
      ['Isaude', 3],
    ].map(finds),
  ).toEqual([true, false, true, false]);
  expect(game.campaign.clock - line.at).toBe(600);
  expect(game.run(skill('secret-doors'))[0].warning).toMatch(/Bryn, Isaude, Pell tried here before/);
  game.run({ type: 'explore/name-spot', spot: 'south wall' });
  expect(game.run(skill('secret-doors'))[0].warning).toBeUndefined();
});

test('a thief rolls by level, with what is worn, and may look for traps again after gaining one', () => {
  const game = firstQuest();
  game.run({ type: 'explore/name-spot', spot: 'chest' });
  const find = (face: number) => game.run(skill('find-traps'), [face])[0];
  expect(find(26)).toMatchObject({ success: false, warning: undefined });
  expect(find(25)).toMatchObject({ success: true, warning: expect.stringMatching(/next level/) });
  const gloves = { id: '90', name: 'Gloves', worn: true, traits: { modifiers: [{ on: 'skill', value: 10 }] } };
  rewrite(game, 'Pell', { level: 3, gear: [gloves] });
  expect(find(40)).toMatchObject({
    success: true,
    why: 'd100 40, needed 30 + 10 gloves or less',
    warning: undefined,
  });
});

test('with a rope a thief always climbs and others have 80%; metal sinks and leather slows', () => {
  const game = firstQuest();
  const climbs = ([name, face]) => succeeds(game, name, 'climb-rope', [face]);
  expect(
    [
      ['Bryn', 80],
      ['Isaude', 81],
      ['Pell', 100],
    ].map(climbs),
  ).toEqual([true, false, true]);
  expect(game.run(skill('swim'))[0].why).toBe(
    'Bryn sinks in metal armour · Isaude 60 ft a round · Pell 40 ft a round in leather',
  );
});

test('a filled-in chance can be typed over, and the asleep do not listen', () => {
  const game = firstQuest();
  game.type(['Bryn', 'Pell'], 'asleep');
  game.run({ type: 'explore/set-chance', skillId: 'listen', percent: 40 });
  expect(game.run(skill('listen'), [41, 1, 1])[0].success).toBe(false);
  expect(game.run(skill('listen'), [40])[0]).toMatchObject({
    success: true,
    why: expect.stringContaining('filled in'),
  });
});

test('Strength 17 at -4 passes on 13 and fails on 14, and those with no score are named', () => {
  const check = (face: number) =>
    firstQuest().run({ type: 'explore/check', check: 'str', ruling: { bonus: -4 } }, [face])[0];
  expect(check(13)).toMatchObject({ success: true, secret: true, warning: 'No STR score: Isaude, Pell.' });
  expect(check(14).success).toBe(false);
});

test('a percentile check works on its chance or less, and a typed 0 is 100', () => {
  const check = (face: number) => firstQuest().run({ type: 'explore/percent', percent: 24 }, [], [face])[0].success;
  expect([24, 25, 0].map(check)).toEqual([true, false, false]);
});

test('Rat Hack stealth is half of DEX, and all of it for a thief', () => {
  const game = ratHack();
  const sneaks = ([name, face]) => succeeds(game, name, 'sneak', [face]);
  expect(
    [
      ['Bryn', 5],
      ['Bryn', 6],
      ['Pell', 12],
      ['Pell', 13],
    ].map(sneaks),
  ).toEqual([true, false, true, false]);
});

test('a Rat Hack elf always finds secret doors; a thief listens, and anyone plies a skill, with advantage', () => {
  const game = ratHack();
  expect(['Bryn', 'Pell'].map((name) => succeeds(game, name, 'secret-doors', [20]))).toEqual([false, true]);
  expect(['Bryn', 'Pell'].map((name) => succeeds(game, name, 'listen', [15, 2]))).toEqual([false, true]);
  rewrite(game, 'Bryn', { skills: ['carpentry'] });
  const [line] = game.run(
    { type: 'explore/knack', id: game.who('Bryn').id, skillBonus: 'carpentry', check: 'int' },
    [19, 3],
  );
  expect([line.success, line.why]).toEqual([true, expect.stringContaining('good at carpentry')]);
});
