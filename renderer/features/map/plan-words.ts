import type { Deed, Move } from '@shared/engine/map/tactics/move';

const VERBS: Readonly<Record<Deed, readonly [one: string, several: string]>> = {
  strike: ['strikes', 'strike'],
  charge: ['charges', 'charge'],
  shoot: ['shoots', 'shoot'],
  power: ['uses a power', 'use powers'],
  advance: ['advances', 'advance'],
  wait: ['waits', 'wait'],
  withdraw: ['withdraws', 'withdraw'],
  flee: ['flees', 'flee'],
};

/** A word or two, to go under a ghost. */
export function deedOf({ does, power }: Move): string {
  return power?.choice.estimate.usable.power.name.toLowerCase() ?? VERBS[does][0];
}

/** "moves 30 ft, opens a door and strikes Bryn" */
export function stepsOf(move: Move, target: string | undefined): string[] {
  const { does, feet, doorIds = [], power } = move;
  const victims = [...new Set(power?.choice.targets.map(({ name }) => name))].join(', ');
  const deeds: Record<Deed, string | false> = {
    strike: `strikes ${target}`,
    charge: `charges ${target}`,
    shoot: `shoots at ${target}`,
    power: `${power?.choice.estimate.usable.verb} ${deedOf(move)} on ${victims}`,
    advance: false,
    wait: 'waits',
    withdraw: 'withdraws',
    flee: 'flees',
  };
  const towards = does === 'advance' && target !== undefined ? ` towards ${target}` : '';
  return [feet > 0 && `moves ${feet} ft${towards}`, doorIds.length > 0 && 'opens a door', deeds[does]].filter(
    (step) => step !== false,
  );
}

/** "3 strike · 1 shoots" */
export function tallyOf(moves: readonly Move[]): string {
  return Object.entries(VERBS)
    .flatMap(([deed, [one, several]]) => {
      const count = moves.filter(({ does }) => does === deed).length;
      return count > 0 ? `${count} ${count === 1 ? one : several}` : [];
    })
    .join(' · ');
}
