import { expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { attacksInRound } from '@shared/engine/combat/matchup';
import { usablesOf } from '@shared/engine/effects/usables';
import { characterIcon, objectionsTo } from '@shared/engine/party/classes';
import { makeNpc } from '@shared/engine/party/npc';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { gameContent, gameOf, rulesetOf } from '@shared/rules/registry';
import { fightSetupOf, partySetupOf } from '@shared/simulator/setup';
import { Simulation } from '@shared/simulator/tally';
import { SeededTable } from '../../golden/campaigns';
import { monsterOf } from '../../support/samples';
import { campaignWith } from './with-pack';

const copyId = (id: string) => `copy-of-${id.replace('/', '-and-')}`;
const copyOf = (entry, at: number) => ({ ...entry, id: copyId(entry.id), name: `Other${'x'.repeat(at)}`, aliases: [] });

/** All that a seeded life of one character comes to, without the words. */
function lifeOf(campaign, race: string, classId: string, level: number) {
  const table = new SeededTable(campaign, level);
  const { rules } = table;
  const { party } = rules;
  table.run({ type: 'party/create', name: 'Ash', race, classId, level });
  const { id } = table.who('Ash');
  for (const name of ['plate mail', 'two-handed sword', 'staff of healing']) table.run({ type: 'gear/add', id, name });
  table.run({ type: 'party/award', extra: 1000, divided: false });
  const ash = table.who('Ash');
  const seen = [
    { ...ash, race: '', classId: '', careers: ash.careers?.map(({ level, xp }) => [level, xp]) },
    rules.sheet.figures(ash),
    rules.exploring.skills.map((skill) => skill.oddsOf(ash, skill.filledIn ?? 0)?.text),
    usablesOf(rules, ash, 0).map(({ power, objection }) => [power.name, Boolean(objection)]),
    attacksInRound(rules, ash, rules.sheet.attacksOf(ash), 1),
    [rules.movement.feetPerRound(ash), rules.movement.infravision(ash), characterIcon(party.index, ash)],
    [objectionsTo(party, ash), rules.sheet.warnings(ash), rules.items.warnings(ash)].map(({ length }) => length),
    party.locations.flatMap(({ services }) => services.map((each) => Boolean(each.objection?.({ ...ash, hp: -99 })))),
    JSON.stringify(party.options?.offeredTo(ash)),
  ];
  if (party.index.findClass(classId)) {
    const npc = makeNpc(rules, seededDice(level), { level, side: 'monsters', classId, race });
    seen.push([npc.hitPoints, npc.armorClass, npc.thac0, npc.save, npc.speeds, npc.spells, npc.routines]);
  }
  table.run({ type: 'encounter/create', name: 'Lair' });
  const encounter = () => Object.values(table.campaign.encounters)[0];
  for (const foe of ['goblin', 'ghoul'])
    table.run({
      type: 'encounter/add-monsters',
      id: encounter().id,
      monster: monsterOf(campaign.rulesetId, foe),
      count: '1',
    });
  const { won, rounds, hitPointsLost } = new Simulation(fightSetupOf(partySetupOf(table.campaign), encounter())).run(3);
  table.run({ type: 'party/lose-level', id });
  return [...seen, [won, rounds, hitPointsLost], table.who('Ash').maxHp, table.rolled];
}

test.each([
  ...RULESET_IDS.map((game) => [game, 'book']),
  ['first-edition', 'campaign-notes'],
  ['first-edition', 'vey'],
])(
  'in %s (%s), copies of every class and race under other ids play as the originals do',
  (game, preset) => {
    const { classes, races } = gameContent(game);
    const options = gameOf(game).presets.find(({ id }) => id === preset)?.ruleIds ?? [];
    const campaign = campaignWith(game, { classes: classes.map(copyOf), races: races.map(copyOf) }, options);
    const { party } = rulesetOf(game, options);
    const pairs = [
      ...party.classes.map(({ id }) => [party.races.find(({ limits }) => id in limits).id, id]),
      ...party.races.map(({ id, limits, combinations }) => [id, combinations?.[0] ?? Object.keys(limits).at(-1)]),
    ];
    for (const [at, [race, classId]] of pairs.entries()) {
      const level = at < party.classes.length ? 7 : 2;
      const copies = party.index.findClass(classId) ? copyId(classId) : classId.split('/').map(copyId).join('/');
      expect(lifeOf(campaign, copyId(race), copies, level), `${race} ${classId}`).toEqual(
        lifeOf(campaign, race, classId, level),
      );
    }
  },
  120_000,
);
