import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { expect, test } from 'vitest';
import { parseDice } from '@shared/dice/parse';
import { roll } from '@shared/dice/roll';
import { seededDice } from '@shared/dice/source';
import { median } from './figures';
import droll from 'droll';

/** All three read the first list; droll cannot read the second. */
const PLAIN = ['d20', '1d8', '2d4+1', '3d6', '1d6-1', '8d8+4', '1d100', '2d10'];
const RICH = ['4d6kh3', '1d4*10', '2d6+1d4+3', 'd%', '(1d6+1)*100', '2d20kl1'];

const dice = seededDice(1);
const ours = (text: string) => roll(parseDice(text), dice).total;

/** Milliseconds for one expression read and rolled. Nothing is kept between rolls. */
function timed(rollText: (text: string) => number, texts: string[], times: number) {
  let sum = 0;
  const start = performance.now();
  for (let at = 0; at < times; at++) sum += rollText(texts[at % texts.length]);
  const each = (performance.now() - start) / times;
  expect(sum).toBeGreaterThan(times);
  return each;
}

/** The median of 21 rounds, in each of which the two take turns, so that a slow spell falls on both. */
function timesAsFast(rival: (text: string) => number, texts: string[], times: number) {
  return median(Array.from({ length: 21 }, () => timed(rival, texts, times) / timed(ours, texts, 50_000)));
}

test('dice are read and rolled 20 times as fast as rpg-dice-roller, and no slower than droll', () => {
  const ratios = {
    'rpg-dice-roller, plain dice': timesAsFast((text) => new DiceRoll(text).total, PLAIN, 2000),
    'rpg-dice-roller, keeps and sums': timesAsFast((text) => new DiceRoll(text).total, RICH, 2000),
    'droll, plain dice': timesAsFast((text) => droll.roll(text).total, PLAIN, 50_000),
  };
  for (const [rival, ratio] of Object.entries(ratios)) console.log(`${ratio.toFixed(1)} times as fast as ${rival}`);
  expect(ratios['rpg-dice-roller, plain dice']).toBeGreaterThanOrEqual(20);
  expect(ratios['rpg-dice-roller, keeps and sums']).toBeGreaterThanOrEqual(20);
  expect(ratios['droll, plain dice']).toBeGreaterThanOrEqual(1);
});
