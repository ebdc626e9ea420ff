import { execute } from '@shared/campaign/execute';
import { seatSchema } from '@shared/campaign/fight';
import { newLedger, takeStep } from '@shared/campaign/ledger';
import { activeFight, isStanding, lineupOf } from '@shared/combat/lineup';
import { currentPhase, hasTurnIn, isReady } from '@shared/combat/round';
import { seededDice } from '@shared/dice/source';
import { Bout } from '@shared/odds/bout';
import { contestNow } from '@shared/odds/contest';
import { Simulation } from '@shared/odds/tally';
import { Troupe } from '@shared/odds/troupe';
import { RULESET_IDS, rulesetOf, rulesOf } from '@shared/rules/registry';
import { describe, expect, test } from 'vitest';
import { bundledPack } from '../../../main/library/packs';
import { sampleCampaign } from '../../../main/library/sample';
import { ownRulesSchema } from '@shared/house/schema';
import { MORALE } from '@shared/rules/basic/lion-castle/switches';

const PICTURE = { file: `${'a'.repeat(64)}.png`, width: 1920, height: 1280 };

const ALONE = ownRulesSchema.parse({ rules: [{ id: '1', kind: 'initiative', name: 'Each alone', on: true }] });
const USUAL = [
  ['by the book', {}],
  ['with individual initiative', { ownRules: ALONE }],
];
/** The house rules under which a wound changes the phases of a round. */
const ROUNDS = { usual: USUAL, basic: [...USUAL, ['with morale at first blood', { options: [MORALE.id] }]] };

function begin(sample, monster, tactics, count = 3) {
  const ledger = newLedger(sample);
  let dice = seededDice(5);
  const run = (command) => {
    const { change } = execute(ledger.campaign, command, dice);
    if (change) takeStep(ledger, { kind: 'do', change });
  };
  run({ type: 'odds/set-tactics', changes: tactics });
  run({ type: 'fight/improvise', monster, count: String(count) });
  return { ledger, run, reseed: (seed) => (dice = seededDice(seed)) };
}

/** Presses the keys that a referee would: each side's attacks in its turn, then Next. */
function playAtTable({ ledger, run }, rounds) {
  const rules = rulesOf(ledger.campaign);
  const lineup = () => lineupOf(activeFight(ledger.campaign), ledger.campaign.characters);
  while (lineup().fight.round <= rounds) {
    const { combatants } = lineup();
    const phase = currentPhase(rules, lineup());
    const ready = combatants.some((each) => hasTurnIn(phase, each) && isReady(rules, each));
    if (ready && combatants.some((each) => each.seat.side !== phase.side && isStanding(each)))
      run({ type: 'turn/side-attacks', side: phase.side });
    run({ type: 'turn/next' });
  }
  return lineup();
}

/** The simulator brings nobody new into a fight. */
const spawns = ({ onHit = [] }) => onHit.some(({ becomes, risesInDays }) => becomes && !risesInDays);

const outcome = ({ combatants }) =>
  combatants.map(({ seat, creature: { name, hp, conditions, gear = [] } }) => ({
    name,
    hp,
    left: seat.left,
    conditions: conditions.map((condition) => condition.name),
    gear: gear.map((item) => `${item.name} ${item.count} ${item.worn}`),
  }));

describe.each(RULESET_IDS)('%s', (rulesetId) => {
  const sample = { ...sampleCampaign(rulesetId, PICTURE, []), light: null, exploringMapId: null };
  sample.wandering = { ...sample.wandering, on: false };
  const { monsters } = bundledPack(rulesetOf(rulesetId).packId);

  // The simulator's choice of powers and weapons is its own, so these are fights of plain attacks and what rides on them.
  test.each(ROUNDS[rulesetId] ?? ROUNDS.usual)(
    'a seeded fight ends the same in the simulator and at the table, %s',
    (_, rules) => {
      const fighters = Object.entries(sample.characters).filter(([, { classId }]) => !/cleric|paladin/.test(classId));
      const party = { ...sample, ...rules, characters: Object.fromEntries(fighters) };
      const plain = monsters.filter(
        ({ powers, spells, routines }) => !powers && !spells && routines.length > 0 && !routines.flat().some(spawns),
      );
      const tried = plain.filter((_, at) => at % Math.ceil(plain.length / 8) === 0);
      for (const [seed, monster] of tried.entries()) {
        const table = begin(party, monster, { magic: 'save', ground: 'melee' });
        const contest = contestNow(table.ledger.campaign);
        const troupe = new Troupe(contest);
        for (const player of troupe.party) Object.assign(player, { hasPowers: false, holdsWeapon: false });
        const bout = new Bout(contest, troupe, seededDice(seed, { quiet: true }));
        Object.assign(bout, { draws: [] }).play(contest.clock);
        if (bout.rounds > 30) continue;
        table.reseed(seed);
        expect(outcome(bout.battle), monster.name).toEqual(outcome(playAtTable(table, bout.rounds)));
      }
      expect(tried.length).toBeGreaterThan(0);
    },
  );

  test('against every monster, a fight leaves nothing behind for the next', () => {
    for (const monster of monsters) {
      const contest = contestNow(begin(sample, monster, {}, 2).ledger.campaign);
      const before = JSON.stringify(contest);
      const simulation = new Simulation(contest, 3);
      const dice = seededDice(3, { quiet: true });
      for (let fight = 0; fight < 2; fight++) {
        simulation.run(1);
        const fresh = new Bout(contest, new Troupe(contest), dice);
        fresh.play(contest.clock);
        expect(outcome(simulation.bout.battle), monster.name).toEqual(outcome(fresh.battle));
      }
      expect(JSON.stringify(contest)).toBe(before);
    }
  });
});

test('the simulator resets every part of a seat but those of the map', () => {
  const { ledger } = begin(sampleCampaign('first-quest', PICTURE, []), bundledPack().monsters[0], {});
  const [{ seat }] = new Simulation(contestNow(ledger.campaign)).bout.battle.combatants;
  expect([...Object.keys(seat), 'look', 'moved'].sort()).toEqual(Object.keys(seatSchema.shape).sort());
});
