import { asChosen, withChoices } from '@shared/engine/monsters/variants';
import { rulesetOf } from '@shared/rules/registry';
import { withCounts } from '@shared/simulator/encounter-setup';
import { fightSetupOf, partySetupOf } from '@shared/simulator/setup';
import { summaryOf } from '@shared/simulator/summary';
import { Simulation } from '@shared/simulator/tally';
import { bundledPack } from '../../main/library/packs';
import { Table } from './table';

export const bestiaryOf = (rulesetId) => bundledPack(rulesetOf(rulesetId).packId).monsters;

/** A monster with the first choice of each of its variants, and with the last. */
export function extremesOf(monster) {
  if (!monster.variants) return [monster];
  const choicesAt = (place: number) => monster.variants.map(({ choices }) => choices.at(place).name);
  return [0, -1].map((place) => asChosen(withChoices(monster, choicesAt(place))));
}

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
  const partySetup = partySetupOf(table.campaign);
  return { ...partySetup, tactics: { ...partySetup.tactics, ground: 'melee', morale: false, surprise: false } };
}

/** The same party, with one more thing in the first character's hands, known for what it is. */
export function carrying(partySetup, thing) {
  const [first, ...rest] = partySetup.party;
  const item = { count: 1, ...thing, id: '9000', worn: true, face: undefined, usedBy: undefined };
  const kept = first.gear.map((each) => (each.kind && each.kind === item.kind ? { ...each, worn: false } : each));
  return { ...partySetup, party: [{ ...first, gear: [...kept, item] }, ...rest] };
}

export function contestWith(partySetup, monster, count: number) {
  const band = { groups: [{ id: '0', monster, members: [] }], opening: { ambush: null, chances: {} } };
  return fightSetupOf(partySetup, withCounts(band, [count]));
}

export const oddsAgainst = (partySetup, monster, count: number, fights = 300) =>
  summaryOf(new Simulation(contestWith(partySetup, monster, count)).run(fights));
