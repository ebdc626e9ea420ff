import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { attacksInRound } from '@shared/engine/combat/matchup';
import { usablesOf } from '@shared/engine/effects/usables';
import { characterIcon, objectionsTo } from '@shared/engine/party/classes';
import { makeNpc } from '@shared/engine/party/npc';
import { classSchema } from '@shared/model/content/class';
import { raceSchema } from '@shared/model/content/race';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { bundledPack } from '@shared/packs/bundled';
import { faultsOf } from '@shared/packs/faults';
import { gameContent, gameOf, rulesetOf } from '@shared/rules/registry';
import { fightSetupOf, partySetupOf } from '@shared/simulator/setup';
import { Simulation } from '@shared/simulator/tally';
import { SeededTable } from '../../golden/campaigns';
import { monsterOf } from '../../support/samples';
import { campaignWith, tableWith } from './with-pack';

describe.each(RULESET_IDS)('the classes and races of %s', (game) => {
  const content = gameContent(game);
  const { party, items, spells } = rulesetOf(game);
  const features = [...content.classes, ...content.races].flatMap((entry) => entry.features ?? []);

  test.each([
    ['classes', classSchema],
    ['races', raceSchema],
  ])('%s fit their schema as they are, with ids of their own and no faults', (kind, schema) => {
    const entries = gameOf(game).packs.flatMap((id) => bundledPack(id)[kind] ?? []);
    expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
    expect(entries.filter(({ common }) => common)).toHaveLength(1);
    for (const entry of entries) {
      expect(schema.parse(entry)).toStrictEqual(entry);
      expect(faultsOf({ kind, entry }, { game: content, content })).toEqual([]);
    }
  });

  test('use every procedure that the game describes, and no other', () => {
    const used = new Set(features.flatMap(({ procedure }) => procedure ?? []));
    expect([...used].sort()).toEqual(Object.keys(party.procedures).sort());
  });

  test('name only the game’s house rules, items, spells and alignments', () => {
    const switches = [...content.classes, ...content.races, ...features].flatMap((each) =>
      [each.houseRule ?? [], each.unlessHouseRule ?? []].flat(),
    );
    expect(gameOf(game).houseRules.map(({ id }) => id)).toEqual(expect.arrayContaining(switches));
    for (const { kit, shopping = [], alignments = [], casting, alsoCasting } of party.classes) {
      expect([...kit, ...shopping].filter((id) => !items.entryOf(id) && id !== 'spell book')).toEqual([]);
      expect(party.alignments).toEqual(expect.arrayContaining(alignments));
      for (const { favourites } of [casting ?? [], alsoCasting ?? []].flat())
        expect(spells.map(({ id }) => id)).toEqual(expect.arrayContaining(favourites));
    }
  });

  test.each(party.classes.map((rule) => [rule.id, rule]))('a %s rises to the top', (classId, { experience }) => {
    const table = tableWith(game, {});
    table.run({ type: 'party/create', name: 'Ash', classId });
    const top = Math.min(20, experience.length);
    for (let level = 2; level <= top; level++) {
      const { id, maxHp } = table.who('Ash');
      table.run({ type: 'party/level-up', id });
      expect(table.who('Ash').maxHp).toBeGreaterThanOrEqual(maxHp);
      expect(
        table.rules.sheet
          .figures(table.who('Ash'))
          .map(({ value }) => value)
          .join(),
      ).not.toMatch(/NaN|Infinity/);
    }
    expect(table.who('Ash').level).toBe(top);
  });
});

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
