import { seededDice } from '../dice/source';
import type { Band } from './band';
import { Bout } from './bout';
import { contestOf, type Venture } from './contest';
import { isStone } from './lasting';
import { SEED } from './tally';
import { Troupe } from './troupe';

/** Sums over the delves in which the party won this room. */
export interface RoomTally {
  won: number;
  hitPoints: number;
  standing: number;
  /** Since the first room. */
  magicSpent: number;
}

export interface DelveTally {
  delves: number;
  readonly rooms: RoomTally[];
}

export const DELVES = 2000;

/** Fights one band after another, with a turn between them and no rest. */
export function* delve(venture: Venture, bands: readonly Band[]): Generator<DelveTally, DelveTally> {
  const troupe = new Troupe(venture);
  const dice = seededDice(SEED, { quiet: true });
  const rooms = bands.map((band) => ({
    bout: new Bout(contestOf(venture, band), troupe, dice),
    sums: { won: 0, hitPoints: 0, standing: 0, magicSpent: 0 },
  }));
  const tally = { delves: 0, rooms: rooms.map(({ sums }) => sums) };
  while (tally.delves < DELVES) {
    troupe.reset();
    let { clock } = venture;
    let spent = 0;
    for (const { bout, sums } of rooms) {
      if (bout.play(clock) !== 'won') break;
      clock = bout.regroup();
      spent += bout.spending.spellsCast + bout.spending.itemsUsed;
      const standing = troupe.party.filter(({ creature }) => creature.hp > 0 && !isStone(creature));
      if (standing.length === 0) break;
      sums.won++;
      sums.magicSpent += spent;
      sums.standing += standing.length;
      for (const { creature } of standing) sums.hitPoints += creature.hp;
    }
    if (++tally.delves % 20 === 0) yield tally;
  }
  return tally;
}
