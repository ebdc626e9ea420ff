import { describe, expect, test } from 'vitest';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { CreaturePool } from '@shared/simulator/creature-pool';
import { fightSetupOf, partySetupOf } from '@shared/simulator/setup';
import { Simulation } from '@shared/simulator/tally';
import { campaignsOf, SeededTable } from '../../golden/campaigns';
import { bestiaryOf } from '../../support/odds';
import { monsterOf } from '../../support/samples';

const FIGHTS = process.env.LANTHORN_LONG_TESTS ? 40 : 4;

function setupOf(campaign, monsters) {
  const table = new SeededTable(campaign);
  let id = null;
  for (const monster of monsters) {
    table.run({ type: 'encounter/add-monsters', id, monster, count: '2' });
    id = Object.values(table.campaign.encounters).at(-1).id;
  }
  return fightSetupOf(partySetupOf(table.campaign), table.campaign.encounters[id]);
}

/** The tally, and every creature as each fight left it. */
function play(setup, cached: boolean) {
  const simulation = new Simulation(setup, 7, new CreaturePool(setup, { cached }));
  const endings = Array.from({ length: FIGHTS }, () => {
    simulation.run(1);
    return JSON.parse(JSON.stringify(simulation.simulated.context.combatants.map(({ creature }) => creature)));
  });
  return { tally: simulation.tally, endings };
}

/** The weakest of the monsters that fit. */
const weakest = (game, fits) =>
  bestiaryOf(game)
    .filter((monster) => monster.routines.length > 0 && fits(monster))
    .toSorted((a, b) => a.hitDice.count - b.hitDice.count)
    .slice(0, 1);

describe.each(RULESET_IDS)('%s', (game) => {
  const bands = [
    [monsterOf(game, 'orc'), monsterOf(game, 'ghoul'), monsterOf(game, 'zombie')],
    [
      ...weakest(game, ({ spells }) => spells),
      ...weakest(game, ({ powers }) => powers?.some(({ recharge, perDay }) => recharge ?? perDay)),
      ...weakest(game, ({ routines, weaponUse }) => routines.length > 1 && !weaponUse),
      ...weakest(game, ({ routines }) =>
        routines.flat().some(({ onHit }) => onHit?.some(({ condition }) => condition)),
      ),
    ],
  ];

  test('fights end the same with the cache and without it, by the book and under house rules', () => {
    let spellsCast = 0;
    for (const { name, sample } of campaignsOf(game))
      for (const monsters of bands) {
        const setup = setupOf(sample, monsters);
        const cached = play(setup, true);
        expect(cached, `${name}, against ${monsters.map((each) => each.name).join(', ')}`).toEqual(play(setup, false));
        spellsCast += cached.tally.spellsCast;
      }
    expect(spellsCast).toBeGreaterThan(0);
  });

  test('they do so too where an own rule singles out one of several like monsters by name', () => {
    const [{ sample }] = campaignsOf(game);
    const table = new SeededTable(sample);
    const rule = { kind: 'modifier', name: 'Champion', for: 'monsters', who: ['orc 2'], roll: 'damage', value: 9 };
    table.run({ type: 'house/change', save: [rule] });
    const setup = setupOf(table.campaign, [{ ...monsterOf(game, 'orc'), leader: undefined, leaders: undefined }]);
    const pool = new CreaturePool(setup);
    const champions = pool
      .enrol(Object.values(setup.fight.foes))
      .map(({ creature }) => pool.rules.derived.profile(creature).traits.some(({ label }) => label === 'Champion'));
    expect(champions).toEqual([false, true]);
    expect(play(setup, true)).toEqual(play(setup, false));
  });
});
