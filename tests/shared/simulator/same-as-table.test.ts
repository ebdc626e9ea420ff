import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { execute } from '@shared/commands/execute';
import { seededDice } from '@shared/dice/source';
import { choosePower } from '@shared/engine/combat/choices/powers';
import { findEscape } from '@shared/engine/combat/choices/turn';
import { fightContextOf } from '@shared/engine/combat/context';
import { activeFight, findCombatant, isStanding, lineupOf } from '@shared/engine/combat/lineup';
import { isRout, letThemGo } from '@shared/engine/combat/retreat';
import { currentPhase, hasTurnIn, isReady } from '@shared/engine/combat/round';
import { isFoe } from '@shared/model/campaign/creature';
import { seatSchema } from '@shared/model/campaign/fight';
import { newHistory, takeStep } from '@shared/model/campaign/history';
import { ownRulesSchema } from '@shared/model/campaign/own-rules';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { MORALE } from '@shared/rules/games/basic/lion-castle/house-rules';
import { rulesetOf, rulesOf } from '@shared/rules/registry';
import { CreaturePool } from '@shared/simulator/creature-pool';
import { SimulatedFight } from '@shared/simulator/fight';
import { runningFightSetup } from '@shared/simulator/setup';
import { Simulation } from '@shared/simulator/tally';
import { bundledPack } from '../../../main/library/packs';
import { sampleOf } from '../../support/samples';
import { someOf } from '../../support/some';

const ALONE = ownRulesSchema.parse({ rules: [{ id: '1', kind: 'initiative', name: 'Each alone', on: true }] });
const USUAL = [
  ['by the book', {}],
  ['with individual initiative', { ownRules: ALONE }],
];
/** The house rules under which a wound changes the phases of a round. */
const ROUNDS = { usual: USUAL, basic: [...USUAL, ['with morale at first blood', { options: [MORALE.id] }]] };
/** Seeded fights in which something rare happens. */
const AWKWARD = {
  basic: [['a newcomer needs a target', 'black-pudding', 54]],
  'first-edition': [
    ['a victim changes sides in the middle of a turn', 'quartz-roper', 8],
    ['the whole party is frightened off for a while', 'hezrou', 85],
  ],
};

function begin(sample, monster, tactics, count = 3) {
  const history = newHistory(sample);
  let dice = seededDice(5);
  const run = (command) => {
    const { change } = execute(history.campaign, command, dice);
    if (change) takeStep(history, { kind: 'do', change });
  };
  run({ type: 'odds/set-tactics', changes: tactics });
  run({ type: 'fight/improvise', monster, count: String(count) });
  return { history, run, reseed: (seed) => (dice = seededDice(seed)) };
}

/** Has a character's player make the choice that the simulator would, by the table's own command. */
function castAtTable({ history, run }, casterId, spending, used) {
  const campaign = structuredClone(history.campaign);
  const rules = rulesOf(history.campaign);
  const context = fightContextOf({ campaign, rules, clock: campaign.clock, log: null });
  const caster = findCombatant(context, casterId);
  if (!caster || !hasTurnIn(currentPhase(rules, context), caster) || !isReady(rules, caster)) return;
  const choice = choosePower(context, caster, (each) => !each.usable.free && spending.allows(caster, each));
  if (!choice) return;
  used.push(choice.estimate.usable.power.name);
  run({
    type: 'creature/use',
    id: casterId,
    key: choice.estimate.usable.key,
    targetIds: choice.targets.map(({ id }) => id),
  });
}

/** Presses the keys that a referee would: each side's attacks in its turn, then Next. */
function playAtTable({ history, run }, rounds, beforeAttacks = () => {}) {
  const rules = rulesOf(history.campaign);
  const lineup = () => lineupOf(activeFight(history.campaign), history.campaign.characters);
  while (lineup().fight.round <= rounds) {
    beforeAttacks();
    const { combatants } = lineup();
    const phase = currentPhase(rules, lineup());
    const context = { ...lineup(), rules, clock: history.campaign.clock };
    const hasMove = (each) => isReady(rules, each) || (isFoe(each.creature) && findEscape(context, each));
    const ready = combatants.some((each) => hasTurnIn(phase, each) && hasMove(each));
    if (ready && combatants.some((each) => each.seat.side !== phase.side && isStanding(each)))
      run({ type: 'turn/side-attacks', side: phase.side });
    const { round } = lineup().fight;
    run({ type: 'turn/next' });
    // As Space does, the party lets routed monsters go.
    if (lineup().fight.round > round && isRout(rules, lineup()))
      history.campaign = produce(history.campaign, (draft) =>
        letThemGo(fightContextOf({ campaign: draft, rules, log: null })),
      );
  }
  return lineup();
}

/** The simulator brings nobody new into a fight. */
const spawns = ({ onHit = [] }) => onHit.some(({ becomes, risesInDays }) => becomes && !risesInDays);

/** At the table, a character in a web waits for its player. */
function strugglesOfMonsters(round) {
  const struggle = round.struggle.bind(round);
  return (fighter) => isFoe(fighter.creature) && struggle(fighter);
}

const outcome = ({ combatants }) =>
  combatants.map(({ seat, creature: { name, hp, conditions, gear = [], monster } }) => ({
    // The simulator does not number those who arrive in mid-fight.
    name: monster?.name ?? name,
    hp,
    left: seat.left,
    conditions: conditions.map((condition) => condition.name),
    gear: gear.map((item) => `${item.name} ${item.count} ${item.worn}`),
  }));

describe.each(RULESET_IDS)('%s', (rulesetId) => {
  const sample = { ...sampleOf(rulesetId, []), light: null, exploringMapId: null };
  sample.wandering = { ...sample.wandering, on: false };
  const { monsters } = bundledPack(rulesetOf(rulesetId).packId);

  const fighters = Object.values(sample.characters).filter(({ classId }) => /fighter|dwarf|thief/.test(classId));
  const armed = monsters.filter(({ routines }) => routines.length > 0 && !routines.flat().some(spawns));
  const spreadOf = (list, count) => list.filter((_, at) => at % Math.ceil(list.length / count) === 0);

  /** Only the caster, who goes first, uses powers. Gives the names of those that it used. */
  function expectTheSame(campaign, monster, seed, caster = undefined, alter = (foe) => foe) {
    const table = begin(campaign, monster, { ground: 'melee' });
    table.history.campaign = produce(table.history.campaign, (draft) => {
      const { foes } = activeFight(draft);
      for (const id of Object.keys(foes)) foes[id] = alter(foes[id]);
    });
    const setup = runningFightSetup(table.history.campaign);
    const pool = new CreaturePool(setup);
    for (const player of pool.party)
      Object.assign(player, { hasChoices: player.creature.id === caster?.id, holdsWeapon: false });
    const simulated = new SimulatedFight(setup, pool, seededDice(seed, { quiet: true }));
    const policy = { allows: (_, { use }) => use !== 'turn' };
    simulated.spending.allows = (user, estimate) => isFoe(user.creature) || policy.allows(user, estimate);
    // At the table it is a player who has a character look away from a gaze.
    simulated.spending.noteUse = (_, user, { estimate }) => simulated.spending.count(user.creature, estimate.usable);
    simulated.round.struggle = strugglesOfMonsters(simulated.round);
    Object.assign(simulated, { draws: [] }).play(setup.clock);
    const used = [];
    if (simulated.rounds > 20) return used;
    table.reseed(seed);
    const atTable = playAtTable(table, simulated.rounds, () => caster && castAtTable(table, caster.id, policy, used));
    expect
      .soft(outcome(simulated.context), `${monster.name}, with ${used.join() || 'no spell'}`)
      .toEqual(outcome(atTable));
    return used;
  }
  const partyOf = (members, rules = {}) => ({
    ...sample,
    ...rules,
    characters: Object.fromEntries(members.map((each) => [each.id, each])),
  });

  test.each(ROUNDS[rulesetId] ?? ROUNDS.usual)(
    'a seeded fight ends the same in the simulator and at the table, %s',
    (_, rules) => {
      const tried = spreadOf(
        armed.filter(({ powers, spells }) => !powers && !spells),
        8,
      );
      for (const [seed, monster] of tried.entries()) expectTheSame(partyOf(fighters, rules), monster, seed);
      expect(tried.length).toBeGreaterThan(0);
    },
  );

  test('so does one against monsters with powers, spells or a choice of attacks', () => {
    const gifted = armed.filter(
      ({ powers, spells, routines, weaponUse }) => powers ?? spells ?? (routines.length > 1 && !weaponUse),
    );
    for (const [seed, monster] of spreadOf(gifted, 12).entries()) expectTheSame(partyOf(fighters), monster, seed);
    expect(gifted.length).toBeGreaterThan(0);
  });

  test.each(AWKWARD[rulesetId] ?? [])('so does one in which %s', (_, id, seed) => {
    const monster = monsters.find((each) => each.id === id);
    expectTheSame(partyOf(fighters), monster, seed);
  });

  test('so does one in which a character casts spells', () => {
    const casters = Object.values(sample.characters).filter(({ classId }) =>
      /cleric|wizard|magic-user|elf/.test(classId),
    );
    const used = casters.flatMap((caster) =>
      ['orc', 'gnoll', 'ogre'].flatMap((id, seed) => {
        const first = { ...caster, id: '1' };
        const rest = fighters.filter((each) => each !== caster).map((each, at) => ({ ...each, id: String(at + 2) }));
        const monster = monsters.find((each) => each.id === id);
        return expectTheSame(partyOf([first, ...rest]), monster, seed, first);
      }),
    );
    expect(new Set(used).size).toBeGreaterThan(1);
  });

  test('so does one in which the monsters are all asleep when their morale falls due', () => {
    const orc = { ...monsters.find((each) => each.id === 'orc'), morale: { score: 6, scale: '2d6' } };
    const asleep = (foe) => ({ ...foe, conditions: [{ name: 'asleep', rounds: 2 }] });
    for (let seed = 0; seed < 4; seed++) expectTheSame(partyOf(fighters.slice(0, 1)), orc, seed, undefined, asleep);
  });

  test('against every monster, a fight leaves nothing behind for the next', () => {
    for (const monster of someOf(monsters, 25)) {
      const setup = runningFightSetup(begin(sample, monster, {}, 2).history.campaign);
      const before = JSON.stringify(setup);
      const simulation = new Simulation(setup, 3);
      const dice = seededDice(3, { quiet: true });
      for (let fight = 0; fight < 2; fight++) {
        simulation.pool.reset();
        simulation.simulated.conclude(simulation.simulated.play(setup.clock));
        const fresh = new SimulatedFight(setup, new CreaturePool(setup), dice);
        fresh.conclude(fresh.play(setup.clock));
        expect(outcome(simulation.simulated.context), monster.name).toEqual(outcome(fresh.context));
      }
      expect(JSON.stringify(setup)).toBe(before);
    }
  });
});

test('the simulator resets every part of a seat but those that only the table reads', () => {
  const { history } = begin(sampleOf('first-quest', []), bundledPack().monsters[0], {});
  const [{ seat }] = new Simulation(runningFightSetup(history.campaign)).simulated.context.combatants;
  expect([...Object.keys(seat), 'keepsAway', 'look', 'orderedAt', 'seenAs', 'usesWeapon'].sort()).toEqual(
    Object.keys(seatSchema.shape).sort(),
  );
});
