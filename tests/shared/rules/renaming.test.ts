import { beforeAll, describe, expect, test } from 'vitest';
import { InputError } from '@shared/base/errors';
import { seededDice } from '@shared/dice/source';
import { usablesOf } from '@shared/engine/effects/usables';
import { allEntries, entryKey } from '@shared/model/content/content';
import { gameContent, gameOf } from '@shared/rules/registry';
import { fightSetupOf, partySetupOf } from '@shared/simulator/setup';
import { Simulation } from '@shared/simulator/tally';
import { SeededTable } from '../../golden/campaigns';
import { monsterOf, sampleOf } from '../../support/samples';

// No rule reads a name or prose. So a game plays the same with every name and sentence in it replaced.

const SEED = Number(process.env.LANTHORN_TEST_SEED ?? 1974);

const MISLEADING = [
  'Giant skeleton bow',
  'Silver wand of fire breath',
  'Huge flying troll',
  'Blunt magic dagger +3',
  'Chaotic evil wererat fists',
  'Hurling pike of sleep',
  'Elven plate shield',
  'Dwarf cleric 9',
  'Qzx vorbl',
];

const PROSE = new Set(['name', 'face', 'summary', 'note', 'notes', 'label', 'heading', 'effect', 'behaviour']);
const STAT_BLOCK = new Set(
  'kind alignment size movement intelligence saveAs specialAttacks specialDefenses'.split(' '),
);
/** A stored condition's `name` is its id, and so is a language's. */
const NAMED_BY_ID = new Set(['conditions', 'condition', 'fit', 'languages', 'light']);

/** Replaces every name and every sentence in a value. Equal words stay equal, and different ones different. */
function createRenamer(seed: number) {
  const dice = seededDice(seed);
  const names = new Map<string, string>();
  const renamed = (words: string) => {
    if (!names.has(words)) names.set(words, `${MISLEADING[dice.roll(MISLEADING.length) - 1]} n${names.size}x`);
    return names.get(words);
  };
  return function rename(value, within = '') {
    if (Array.isArray(value)) return value.map((each) => rename(each, within));
    if (typeof value !== 'object' || value === null) return value;
    const isWords = (key: string) =>
      key === 'name' ? !NAMED_BY_ID.has(within) : PROSE.has(key) || ('hitDice' in value && STAT_BLOCK.has(key));
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, part]) => {
        if (key === 'aliases') return [];
        return [[key, typeof part === 'string' && isWords(key) ? renamed(part) : rename(part, key)]];
      }),
    );
  };
}

/** A pack takes the place of every entry of the game with a renamed one. */
function renamedCampaign(campaign, seed: number) {
  const rename = createRenamer(seed);
  const copies = allEntries(gameContent(campaign.rulesetId)).map(({ kind, entry }) => [
    entryKey(kind, entry.id),
    // An item's aliases are its ids in other games, which the attacks of borrowed monsters refer to.
    { packId: 'renamed', entry: { ...rename(entry), ...(kind === 'items' && { aliases: entry.aliases }) } },
  ]);
  const { characters, encounters } = campaign;
  return { ...campaign, ...rename({ characters, encounters }), packCopies: Object.fromEntries(copies) };
}

const ENCOUNTERS = {
  undead: { skeleton: 3, ghoul: 1, zombie: 1 },
  giants: { 'hill-giant': 1, goblin: 2, hobgoblin: 1 },
  casters: { 'gnome-wizard': 1, 'duergar-cleric': 1, 'drow-2-hd': 1, sprite: 1 },
  // No giant rats: those that a wererat calls come unrenamed from the bestiary, and would be a second kind.
  beasts: { wolf: 2, stirge: 1, wererat: 1, 'grey-ooze': 1, 'hatchling-red-dragon': 1 },
};

/** The sample party, with a dwarf and an archer, and the encounters. */
function prepare(game, options = []) {
  const table = new SeededTable({ ...sampleOf(game), options, encounters: {}, fights: {}, activeFightId: null });
  const dwarfClass = table.rules.party.classes.some(({ id }) => id === 'dwarf') ? 'dwarf' : 'fighter';
  table.run({ type: 'party/create', name: 'Durn', race: 'dwarf', classId: dwarfClass, level: 3 });
  table.run({ type: 'party/add', text: 'Wren, thief 3, 14 hp, leather, short bow, 20 arrows' });
  for (const [name, counts] of Object.entries(ENCOUNTERS)) {
    table.run({ type: 'encounter/create', name });
    const id = Object.keys(table.campaign.encounters).at(-1);
    for (const [kind, count] of Object.entries(counts))
      table.run({ type: 'encounter/add-monsters', id, monster: monsterOf(game, kind), count: `${count}` });
  }
  return table.campaign;
}

function attempt(table, command) {
  try {
    table.runThrough(command);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** Each character uses one of its spells, items or abilities, and then both sides fight for two rounds. */
function playAtTable(campaign, encounterId: string, seed: number) {
  const table = new SeededTable(campaign, seed);
  const states: string[] = [];
  const note = (step: string) => {
    const each = table.creatures.map(({ id, hp, conditions }) =>
      [hp, ...conditions.map(({ rounds }) => `${rounds}r`), table.fight.seats[id]?.left ?? ''].join(' '),
    );
    states.push(`${step}: ${each.join(', ')}; ${table.rolled} dice`);
  };
  table.run({ type: 'fight/start', encounterId });
  while (!table.turn.side) table.next();
  for (const [at, character] of table.characters.entries()) {
    const usables = usablesOf(table.rules, character, table.campaign.clock);
    const usable = usables[(seed + at) % usables.length];
    if (!usable) continue;
    const targetIds = Object.keys(table.fight.foes);
    attempt(table, { type: 'creature/use', id: character.id, key: usable.key, targetIds, now: true });
    note(`character ${at} uses one of ${usables.length}`);
  }
  while (table.fight.round <= 2) {
    const { side } = table.turn;
    if (side) attempt(table, { type: 'turn/side-attacks', side });
    note(`round ${table.fight.round}, ${side}`);
    table.next();
  }
  return states;
}

function simulate(campaign, encounterId: string) {
  const tally = new Simulation(fightSetupOf(partySetupOf(campaign), campaign.encounters[encounterId])).run(6);
  const counts = Object.entries(tally).filter(([, value]) => typeof value === 'number');
  return { ...Object.fromEntries(counts), characters: tally.characters.map(({ down, dead }) => [down, dead]) };
}

// A referee's own rules may name a creature, so only the games' own house rules are tried.
describe.each([
  ['first-quest', 'the book'],
  ['rat-hack', 'the book'],
  ['basic', 'the book'],
  ['basic', 'lion-castle'],
  ['first-edition', 'the book'],
  ['first-edition', 'vey'],
])('%s by %s, with everything renamed', (game, presetId) => {
  let campaigns;
  beforeAll(() => {
    const campaign = prepare(game, gameOf(game).presets.find(({ id }) => id === presetId)?.ruleIds);
    campaigns = [campaign, renamedCampaign(campaign, SEED)];
  });

  describe.each(Object.keys(ENCOUNTERS).map((name, at) => [name, at]))('%s', (_name, at) => {
    const outcomes = (play) => campaigns.map((each) => play(each, Object.keys(each.encounters)[at], SEED + at));

    test('at the table', () => {
      const [named, renamed] = outcomes(playAtTable);
      expect(renamed).toEqual(named);
    });

    test('in the simulator', () => {
      const [named, renamed] = outcomes(simulate);
      expect(named.rounds).toBeGreaterThan(0);
      expect(renamed).toEqual(named);
    });
  });
});
