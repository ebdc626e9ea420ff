import { crc32 } from 'node:zlib';
import { InputError } from '@shared/base/errors';
import { attacksInRound, rollNeeded } from '@shared/engine/combat/matchup';
import { usablesOf } from '@shared/engine/effects/usables';
import { castingsOf } from '@shared/engine/party/spellbook';
import { fightSetupOf, partySetupOf } from '@shared/simulator/setup';
import { Simulation } from '@shared/simulator/tally';
import { shownFigures, shownTables } from '../support/figures';
import { monsterOf } from '../support/samples';
import { homebrew } from '../support/table';
import { SeededTable } from './campaigns';

// Each function here yields cases, as a name and one line of outcome. A case is seeded by its name, so a change to one does not alter another.

const ENCOUNTERS = {
  rabble: { orc: 5, goblin: 3 },
  undead: { skeleton: 4, ghoul: 2, wight: 1 },
  casters: { 'gnome-wizard': 1, 'duergar-cleric': 1, 'drow-2-hd': 1 },
  poison: { 'large-spider': 2, 'killer-bee': 2, stirge: 2 },
  giants: { 'hill-giant': 1, ogre: 1 },
  missiles: { manticore: 1, sprite: 2, hobgoblin: 2 },
  horrors: { troll: 1, 'grey-ooze': 1, wererat: 1 },
};
const SKIRMISH = { ghoul: 1, zombie: 2, 'large-spider': 1 };
const COUNTS =
  'won lost ran undecided anyDeath anyDown anyDrained anyParalysed anyWeakened anyLastingHarm rounds hitPointsLost spellsCast itemsUsed';
const SCORES = { str: 16, dex: 15, con: 15, int: 16, wis: 16, cha: 13 };
const RAIDER = homebrew({
  hitDice: { count: 2 },
  armorClass: { descending: 7 },
  routines: [[{ name: 'club', damage: '1d6' }]],
  tags: ['humanoid', 'person'],
});

const tableFor = (campaign, name: string) => new SeededTable(campaign, crc32(name));
const usablesAt = (table, creature) => usablesOf(table.rules, creature, table.campaign.clock);

function stateOf(table, { id, hp, conditions }) {
  const seat = table.fight?.seats[id];
  const states = conditions.map(({ name, rounds }) => `${name.replace('paralyzed', 'paralysed')}:${rounds ?? '-'}`);
  return [`${hp}hp`, ...states, ...(seat?.left ? [seat.left] : [])].join(' ');
}

function withEncounter(campaign, name: string, counts = ENCOUNTERS[name]) {
  const table = tableFor(campaign, name);
  table.run({ type: 'encounter/create', name });
  const encounter = () => Object.values(table.campaign.encounters).at(-1);
  for (const [id, count] of Object.entries(counts)) {
    const monster = monsterOf(campaign.rulesetId, id);
    table.run({ type: 'encounter/add-monsters', id: encounter().id, monster, count: String(count) });
  }
  return { table, encounter: encounter() };
}

export function* simulator({ sample, isBook }, long = false) {
  const fights = long ? 100 : isBook ? 8 : 4;
  for (const name of long || isBook ? Object.keys(ENCOUNTERS) : ['rabble', 'casters']) {
    const { table, encounter } = withEncounter(sample, name);
    const tally = new Simulation(fightSetupOf(partySetupOf(table.campaign), encounter)).run(fights);
    const counts = COUNTS.split(' ').flatMap((key) => (tally[key] === 0 ? [] : `${key} ${tally[key]}`));
    yield [name, `${counts.join(', ')}; down/dead ${tally.characters.map(({ down, dead }) => `${down}/${dead}`)}`];
  }
}

/** The command is refused when the side has nobody who can attack, or nobody to attack. */
function attackWith(table, side) {
  try {
    table.runThrough({ type: 'turn/side-attacks', side });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

export function* fights({ sample, isBook }) {
  // A round with an initiative for each creature takes many times as long to play.
  const mostRounds = sample.ownRules.rules.length > 0 ? 2 : 5;
  for (const name of isBook ? ['skirmish', 'giants'] : ['skirmish']) {
    const { table, encounter } = withEncounter(sample, name, ENCOUNTERS[name] ?? SKIRMISH);
    table.run({ type: 'fight/start', encounterId: encounter.id });
    const states = () => `${table.creatures.map((each) => stateOf(table, each)).join(', ')}; ${table.rolled} dice`;
    const hasEnded = () =>
      [table.characters, Object.values(table.fight.foes)].some((side) =>
        side.every(({ id, hp }) => hp <= 0 || table.fight.seats[id].left),
      );
    for (let round = 1; round <= mostRounds && !hasEnded(); round++) {
      while (table.fight.round === round) {
        const { side } = table.turn;
        if (side) attackWith(table, side);
        table.next();
      }
      yield [`${name}, round ${round}`, states()];
    }
    table.run({ type: 'fight/end' });
    yield [`${name}, ended`, `${states()}; ${Object.values(table.campaign.victories)[0].xp} xp`];
  }
}

const needed = ({ rules }, attacker, defender) =>
  rollNeeded(rules, attacker, defender, rules.sheet.attacksOf(attacker)[0] ?? { name: 'club', damage: '1d6' }).face;

/** The rolls between a creature and an opponent, its saves and its pace. */
function rollsOf(table, creature, opponent) {
  const { combat, movement } = table.rules;
  const saves = ['poison', 'spell', 'breath', 'wand', 'paralysis'].map((tag) =>
    combat
      .describeSave(creature, { name: 'Danger', tags: [tag], source: null, bonus: 0 })
      .match(/[A-Z]{3}|[-+]?\d+/g)
      ?.join(''),
  );
  return [
    `hits on ${needed(table, creature, opponent)}`,
    `is hit on ${needed(table, opponent, creature)}`,
    `saves ${saves.join('/')}`,
    `moves ${movement.feetPerRound(creature)}`,
    `sees ${movement.infravision(creature)}`,
  ];
}

function sheetOf(table, character, ogre) {
  const { party, exploring, combat, sheet } = table.rules;
  const skills = exploring.skills.flatMap((skill) => skill.oddsOf(character, skill.filledIn ?? 0)?.text ?? '-');
  return [
    `${character.maxHp}hp ${character.xp}xp ${Object.values(character.abilities).join('/')}`,
    ...shownFigures(table.campaign, character).filter((figure) => !/^(STR|DEX|CON|INT|WIS|CHA) \d+$/.test(figure)),
    ...rollsOf(table, character, ogre),
    `blows ${[1, 2].map((round) => attacksInRound(table.rules, character, sheet.attacksOf(character), round, ogre).length)}`,
    ...combat.actionsOf(character).map(({ power }) => power.name),
    ...castingsOf(party.classes, character).map(({ rule, slots }) => `${rule.list} ${slots.join('/')}`),
    `skills ${skills.join('/').replaceAll(' ', '')}`,
    `${character.gear.length} things`,
    `${table.rolled} dice`,
  ].join(', ');
}

/** Every class, every race as a fighter and a thief or as what else it can be, and a mixed class of each race. */
function raceAndClassPairs({ classes, races }) {
  const open = (id: string) => races.filter(({ limits }) => id in limits).map((race) => race.id);
  const pairs = [
    ...classes.map(({ id }) => [open(id).includes('human') ? 'human' : open(id).sort()[0], id]),
    ...races.flatMap(({ id, limits, combinations = [] }) => {
      const usual = ['fighter', 'thief'].filter((classId) => classId in limits);
      const own = usual.length > 0 ? usual : Object.keys(limits).sort().slice(0, 1);
      return [...own, ...combinations.toSorted().slice(0, 1)].map((classId) => [id, classId]);
    }),
  ];
  return new Map(pairs.map((pair) => [pair.join(' '), pair]));
}

export function* characters({ empty, isBook }) {
  const arena = new SeededTable(empty).against(monsterOf(empty.rulesetId, 'ogre'), 20);
  const [ogre] = arena.creatures;
  const { party } = arena.rules;
  for (const { id, experience } of party.classes) yield [`experience of ${id}`, experience.join(' ')];
  for (const { id, limits } of party.races) yield [`limits of ${id}`, Object.entries(limits).sort().join(' ')];
  for (const [name, [race, classId]] of raceAndClassPairs(party)) {
    const top = Math.min(
      ...classId.split('/').map((id) => party.classes.find((each) => each.id === id).experience.length),
    );
    for (const level of new Set(isBook ? [1, 3, top] : [3])) {
      const table = tableFor(empty, name);
      table.run({ type: 'party/create', name: 'Ash', race, classId, level });
      yield [`${name} ${level}`, sheetOf(table, table.who('Ash'), ogre)];
    }
  }
}

/** A fight in which Ash and Pal face a raider and a skeleton. The living are wounded, and all but Ash are poisoned. */
function arenaFor(empty, classId: string, level: number) {
  const table = new SeededTable(empty);
  table.run({ type: 'party/create', name: 'Ash', classId, level, abilities: SCORES, hitPoints: 40, shops: false });
  table.run({ type: 'party/create', name: 'Pal', race: 'human', classId: 'fighter', abilities: SCORES, hitPoints: 40 });
  table.against(RAIDER, 60);
  table.run({ type: 'fight/reinforce', monster: monsterOf(empty.rulesetId, 'skeleton'), count: '1', side: 'monsters' });
  table.type(['Ash', 'Pal', 'Raider'], '15');
  table.type(['Pal', 'Raider'], 'poisoned');
  while (!table.turn.side) table.next();
  return table;
}

/** All that can be seen of each creature, as a list of facts. */
function factsOf(table) {
  const [ash, raider] = [table.who('Ash'), table.who('Raider')];
  const facts = (creature) => [
    stateOf(table, creature),
    `for ${table.fight.seats[creature.id]?.side}`,
    ...shownFigures(table.campaign, creature),
    ...rollsOf(table, creature, creature.gear ? raider : ash),
  ];
  return Object.fromEntries(table.creatures.map((creature) => [creature.name, facts(creature)]));
}

function changesSince(before, table) {
  const changes = Object.entries(factsOf(table)).flatMap(([name, facts]) => {
    const fresh = before[name] ? facts.filter((fact) => !before[name].includes(fact)) : facts.slice(0, 2);
    return fresh.length > 0 ? `${name} ${fresh.join(', ')}` : [];
  });
  return [...changes, `${table.rolled} dice`].join('; ');
}

/** Ash uses a power on everyone else, whether or not it is meant for them, and waits until it has taken effect. */
function use(table, key: string) {
  const [{ id }, ...others] = table.creatures;
  const [pal, ...foes] = others.map((each) => each.id);
  const { campaign, fight } = table;
  table.runThrough({ type: 'creature/use', id, key, targetIds: [...foes, pal], now: true });
  // A spell that takes several rounds is cast on Pal instead, with the fight paused.
  if (table.fight.seats[id].casting?.round > fight.round + 1) {
    table.history.campaign = campaign;
    table.run({ type: 'fight/resume', id: null });
    table.run({ type: 'creature/use', id, key, targetIds: [pal], now: true });
    table.run({ type: 'fight/resume', id: fight.id });
  }
  for (let steps = 0; table.fight.seats[id].casting && steps < 20; steps++) table.next();
}

/** Under house rules only one case in eight is played, to save time, and whatever the referee has added. */
const isPlayed = ({ isBook }, what: string) => isBook || crc32(what) % 8 === 0 || /marsh|eel spear/i.test(what);

export function* spells(house) {
  const { party, spells } = new SeededTable(house.empty).rules;
  for (const list of new Set(spells.map(({ classId }) => classId))) {
    const { id, experience } = party.classes.find(({ id }) => id === list);
    const arena = arenaFor(house.empty, id, Math.min(9, experience.length));
    const before = factsOf(arena);
    for (const spell of spells.filter((each) => each.classId === list && isPlayed(house, each.id))) {
      const table = tableFor(arena.campaign, spell.id);
      if (spell.spellLevel === 0)
        table.run({
          type: 'party/list-spell',
          id: table.who('Ash').id,
          list: 'prepared',
          spellId: spell.id,
          add: true,
        });
      use(table, spell.id);
      yield [spell.id, `level ${spell.spellLevel}; ${changesSince(before, table)}`];
    }
  }
}

export function* items(house) {
  const arena = arenaFor(house.empty, 'fighter', 3);
  const before = factsOf(arena);
  const { id, gear } = arena.who('Ash');
  const names = [...arena.rules.items.magicNames, ...(house.name === 'own rules' ? ['Eel spear'] : [])];
  for (const name of new Set(names.filter((each) => isPlayed(house, each)))) {
    const table = tableFor(arena.campaign, name);
    table.run({ type: 'gear/add', id, name });
    const held = () => table.who('Ash').gear.find((item) => !gear.some((old) => old.id === item.id));
    const { id: itemId, kind, value, charges } = held();
    if (kind !== 'potion' && kind !== 'scroll') table.run({ type: 'gear/wear', id, itemId, worn: true });
    const powers = usablesAt(table, table.who('Ash')).filter(({ power }) => power.itemId === itemId);
    if (powers.length > 0) use(table, powers[0].key);
    const left = held() ? held().charges : 'gone';
    const facts = [kind, value && `worth ${value}`, powers.length && `${powers.length} powers`, charges, left];
    yield [name, `${facts.filter(Boolean).join(' ')}; ${changesSince(before, table)}`];
  }
}

export function* treasure({ empty }) {
  for (const types of new SeededTable(empty).rules.items.treasureTypes)
    for (const name of [`${types}, first`, `${types}, second`]) {
      const table = tableFor(empty, name);
      table.run({ type: 'treasure/roll', types });
      const [{ coins, gear }] = Object.values(table.campaign.hoards);
      const things = gear.map((item) => `${item.count} ${item.name}${item.value ? ` @${item.value}` : ''}`);
      yield [
        name,
        [
          ...Object.entries(coins)
            .sort()
            .map(([coin, count]) => `${count} ${coin}`),
          ...things,
          `${table.rolled} dice`,
        ].join(', '),
      ];
    }
}

export function* tables({ empty }) {
  const shown = shownTables(empty);
  for (const { id, title, dice, columns = [], encounters } of new SeededTable(empty).rules.tables) {
    if (encounters?.kind === 'sub-table') continue;
    yield [id, [title, dice, ...columns].filter(Boolean).join(' | ')];
    for (const [at, row] of shown[id].entries()) yield [`${id} ${String(at + 1).padStart(2, '0')}`, row];
    if (!dice) continue;
    const table = tableFor(empty, id);
    table.run({ type: 'roll/table', tableId: id });
    yield [`${id} rolled`, `${table.rolled} dice`];
  }
}
