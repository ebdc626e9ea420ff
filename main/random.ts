import { randomInt } from 'node:crypto';
import { type Dice, seededDice } from '@shared/dice/source';

/** Dice from a given seed, or from a fresh one. */
export function diceFrom(seed: number | undefined): Dice {
  return seededDice(seed ?? randomInt(2 ** 47));
}
