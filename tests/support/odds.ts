import { withCounts } from '@shared/odds/band';
import { contestOf, ventureOf } from '@shared/odds/contest';
import { summaryOf } from '@shared/odds/summary';
import { Simulation } from '@shared/odds/tally';
import { rulesetOf } from '@shared/rules/registry';
import { bundledPack } from '../../main/library/packs';
import { Table } from './table';

export const bestiaryOf = (rulesetId) => bundledPack(rulesetOf(rulesetId).packId).monsters;

export function bundled(rulesetId, id: string) {
  const known = bestiaryOf(rulesetId).find((each) => each.id === id);
  if (!known) throw new Error(`${rulesetId} has no monster called ${id}`);
  return known;
}

/** Four fighters in chain mail, who fight to the end with no surprise. */
export function fighters(rulesetId, level: number, weapon = 'long sword') {
  const scores = 'STR 12 DEX 12 CON 12 INT 12 WIS 12 CHA 12';
  const table = new Table(
    rulesetId,
    [1, 2, 3, 4].map((n) => `Hero ${n}, fighter ${level}, ${2 + 6 * level} hp, ${scores}, chain mail, ${weapon}`),
  );
  const venture = ventureOf(table.campaign);
  return { ...venture, tactics: { ...venture.tactics, ground: 'melee', morale: false, surprise: false } };
}

/** The same party, with one more thing in the first character's hands, known for what it is. */
export function carrying(venture, thing) {
  const [first, ...rest] = venture.party;
  const item = { count: 1, ...thing, id: '9000', worn: true, face: undefined, usedBy: undefined };
  const kept = first.gear.map((each) => (each.kind && each.kind === item.kind ? { ...each, worn: false } : each));
  return { ...venture, party: [{ ...first, gear: [...kept, item] }, ...rest] };
}

export function contestWith(venture, monster, count: number) {
  const band = { groups: [{ id: '0', monster, members: [] }], opening: { ambush: null, chances: {} } };
  return contestOf(venture, withCounts(band, [count]));
}

export const oddsAgainst = (venture, monster, count: number, fights = 300) =>
  summaryOf(new Simulation(contestWith(venture, monster, count)).run(fights));
