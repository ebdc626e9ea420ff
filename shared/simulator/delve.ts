import { seededDice } from '../dice/source';
import { CreaturePool } from './creature-pool';
import type { EncounterSetup } from './encounter-setup';
import { SimulatedFight } from './fight';
import { isStone } from './lasting';
import { fightSetupOf, type PartySetup } from './setup';
import { SEED } from './tally';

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

/** Fights one encounter after another, with a turn between them and no rest. */
export function* delve(
  partySetup: PartySetup,
  encounterSetups: readonly EncounterSetup[],
): Generator<DelveTally, DelveTally> {
  const pool = new CreaturePool(partySetup);
  const dice = seededDice(SEED, { quiet: true });
  const rooms = encounterSetups.map((encounterSetup) => ({
    simulated: new SimulatedFight(fightSetupOf(partySetup, encounterSetup), pool, dice),
    sums: { won: 0, hitPoints: 0, standing: 0, magicSpent: 0 },
  }));
  const tally = { delves: 0, rooms: rooms.map(({ sums }) => sums) };
  while (tally.delves < DELVES) {
    pool.reset();
    let { clock } = partySetup;
    let spent = 0;
    for (const { simulated, sums } of rooms) {
      if (simulated.play(clock) !== 'won') break;
      clock = simulated.regroup();
      spent += simulated.spending.spellsCast + simulated.spending.itemsUsed;
      const standing = pool.party.filter(({ creature }) => creature.hp > 0 && !isStone(creature));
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
