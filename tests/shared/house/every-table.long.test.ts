import { describe, expect, it } from 'vitest';
import { lineupOf } from '@shared/engine/combat/lineup';
import { currentPhase } from '@shared/engine/combat/round';
import { keyOf, ownRulesSchema } from '@shared/model/campaign/own-rules';
import { fitsCell, formatChance, formatOf, parseChance } from '@shared/model/content/table-cells';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { faultOf } from '@shared/rules/house/faults';
import { gameOf, rulesetOf, rulesOf } from '@shared/rules/registry';
import { homebrew, Table } from '../../support/table';
import { editCells, editRows } from './playing';
import { probesOf } from './probes';

/** Tables that no procedure rolls on or reads: words for the referee, or dice that are pressed by hand. */
const ONLY_SHOWN = {
  'first-quest': ['intelligence'],
  'rat-hack': [],
  basic: ['evasion', 'distance'],
  'first-edition': [],
};

/** Columns whose procedures need a fight or a town. Each has its own test below. */
const PLAYED_OUT = {
  basic: ['abilities Retainers', 'abilities Loyalty'],
  'first-edition': ['morale Add', 'weapons Speed', 'wisdom Spell failure', 'survival Being raised'],
};

/** Tables that are checked by column only, since the probes do not reach each of their rows. */
const BY_COLUMN_ONLY = /^attack-(?!rolls)|^thief-skills-by-armour$|^ages$/;

/** Another value that fits the cell. Words and dashes stay. */
function bumped(value, format) {
  if (value === null) return value;
  if (Array.isArray(value)) return value.map((each) => each + 2);
  const chance = parseChance(String(value));
  const others =
    typeof value === 'number'
      ? [Math.ceil(value + Math.abs(value) * 0.2) + 2, value - 2, value + 1, value - 1]
      : chance
        ? [formatChance({ ...chance, chance: chance.chance + 2 })]
        : format.type === 'ability'
          ? [value === 'con' ? 'wis' : 'con']
          : [value.replace(/(?<=d)\d+/, (sides) => String(Number(sides) === 20 ? 12 : Number(sides) + 2))];
  return others.find((other) => fitsCell(other, format)) ?? value;
}

describe.each(RULESET_IDS)('under %s', (game) => {
  const everySwitch = gameOf(game)
    .houseRules.map(({ id }) => id)
    .filter((id) => game === 'first-edition' || id.includes('weigh'));
  const houses = everySwitch.length > 0 ? [[], everySwitch] : [[]];
  const probes = houses.map((options) => probesOf(game, rulesetOf(game, options)));
  const { tables } = rulesetOf(game);

  it('every table is rolled on, or says which rules read it', () => {
    expect(tables.filter(({ dice, usedBy }) => !dice && !usedBy).map(({ id }) => id)).toEqual(ONLY_SHOWN[game]);
  });

  it.each(tables.filter(({ dice }) => dice))('a roll on $id gives the edited row', (table) => {
    const played = new Table(game);
    played.run({ type: 'house/change', save: [editRows(game, table.id, () => ({ text: 'A goose', monsters: [] }))] });
    expect(played.run({ type: 'roll/table', tableId: table.id })[0].did).toContain('A goose');
  });

  it.each(tables.filter(({ dice, usedBy }) => usedBy && !dice))('an edit of $id changes what is played', (table) => {
    const printed = table.unedited;
    const under = (edit, options) => {
      expect(faultOf(edit, rulesetOf(game), [])).toBeNull();
      return rulesOf({ rulesetId: game, options, ownRules: ownRulesSchema.parse({ rules: [edit] }) });
    };
    // The same rule with nothing changed is the measure, since its name alone shows in some results.
    const before = houses.map((options) =>
      under(
        editRows(game, table.id, () => ({})),
        options,
      ),
    );
    const order = probes.flatMap((kinds, house) =>
      kinds.flatMap(([tableIds, asks]) =>
        tableIds.test(table.id) ? asks.map((ask) => ({ house, ask, answer: undefined })) : [],
      ),
    );
    const isRead = (changes: (row, column) => boolean) => {
      const edit = editCells(game, table.id, (value, column, row) =>
        changes(row, column) ? bumped(value, formatOf(row, column)) : value,
      );
      if (!edit.changes) return true;
      const edited = houses.map((options) => under(edit, options));
      const found = order.findIndex(
        (probe) =>
          JSON.stringify(probe.ask(edited[probe.house])) !==
          (probe.answer ??= JSON.stringify(probe.ask(before[probe.house]))),
      );
      if (found > 0) order.unshift(...order.splice(found, 1));
      return found >= 0;
    };
    const columns = printed.columns.filter(
      ({ name, unread }) => !unread && !PLAYED_OUT[game]?.includes(`${table.id} ${name}`),
    );
    const rows =
      columns.length === 0 || BY_COLUMN_ONLY.test(table.id)
        ? []
        : printed.rows.filter(({ from, unread }) => from === undefined && !unread);
    const ignored = [
      ...columns.filter(({ key }) => !isRead((_, column) => column.key === key)).map(({ key }) => `column ${key}`),
      ...rows.filter(({ key }) => !isRead((row) => row.key === key)).map(({ key }) => `row ${key}`),
    ];
    expect(ignored).toEqual([]);
  });
});

function editing(game: Table, tableId: string, columnKey: string, to) {
  const edit = editCells(game.campaign.rulesetId, tableId, (value, column, row) =>
    column.key === columnKey && fitsCell(to, formatOf(row, column)) ? to : value,
  );
  game.run({ type: 'house/change', save: [edit] });
  return game;
}

function playUntil(game: Table, phase: string) {
  for (let steps = 0; game.phase !== phase && steps < 20; steps++) game.next([6, 5]);
}

describe('at the table', () => {
  const RAIDER = homebrew({
    routines: [[{ name: 'long sword', damage: '1d8' }]],
    morale: { score: 50, scale: 'percent' },
  });

  it.each(['first-quest', 'basic', 'first-edition'] as const)(
    'a weapon in hand follows the edit under %s, until it is off',
    (id) => {
      const game = new Table(id, ['Maud, fighter 1, 9 hp, dagger']);
      const damage = () => rulesOf(game.campaign).sheet.attacksOf(game.who('Maud'))[0].damage;
      editing(game, 'weapons', 'damage', '2d10');
      expect(damage()).toBe('2d10');
      game.run({ type: 'house/change', off: game.campaign.ownRules.rules.map(keyOf) });
      expect(damage()).toBe('1d4');
    },
  );

  it.each(RULESET_IDS)('surprise is rolled on the edited die under %s', (id) => {
    const game = editing(new Table(id, ['Maud, fighter 1, 9 hp']), 'dungeon-checks', 'chance', '7 in 8').against(
      RAIDER,
      5,
    );
    game.run({ type: 'fight/edit', changes: { opening: { ambush: 'monsters', chances: {} } } });
    expect(game.next([7])[0]).toMatchObject({
      kind: 'surprise',
      success: true,
      why: expect.stringMatching(/d8 7, surprised on 7/),
    });
  });

  it('a fall and a poison follow First Quest’s dangers', () => {
    const game = new Table('first-quest', ['Maud, fighter 1, 99 hp']);
    const amounts = { fall: '2d4+1', 'poison-damage': 30, 'poison-rounds': 3 };
    game.run({
      type: 'house/change',
      save: [editCells('first-quest', 'dangers', (value, _, { key }) => amounts[key] ?? value)],
    });
    game.run({ type: 'creature/fall', ids: [game.who('Maud').id], feet: 20 }, [4, 4, 4, 4]);
    expect(game.who('Maud').hp).toBe(81);
    game.against('poisonous-snake', 5);
    game.runThrough({ type: 'turn/attack', ids: [game.who('Poisonous snake').id] }, [20, 1, 1]);
    expect(game.who('Maud').conditions).toMatchObject([{ name: 'poisoned', rounds: 3, atEnd: '30' }]);
  });

  it('an edit finds its row by key, and may add others', () => {
    const game = new Table('first-quest', ['Maud, fighter 1, 9 hp, dagger']);
    const edit = {
      changes: { dagger: { cells: { damage: '1d12' } } },
      added: [{ key: 'eel spear', text: 'Eel spear', cells: { damage: '2d4' } }],
    };
    game.run({ type: 'house/change', save: [{ kind: 'table', name: 'Our way', tableId: 'weapons', ...edit }] });
    const { sheet, house } = rulesOf(game.campaign);
    expect(sheet.attacksOf(game.who('Maud'))[0].damage).toBe('1d12');
    expect(house.table('weapons').dice('eel spear', 'damage')).toBe('2d4');
  });

  it('Basic’s retainers and their loyalty follow Charisma’s columns', () => {
    const game = editing(
      new Table('basic', ['Maud, fighter 1, 9 hp', 'Wat, fighter 1, 4 hp']),
      'abilities',
      'retainers',
      0,
    );
    const hireling = { role: 'retainer', dailyWage: 1, share: 0.5, fights: true, owed: 0 };
    const [retainer] = rulesOf(game.campaign).party.hirelings;
    expect(retainer.objection([game.who('Maud'), { ...game.who('Wat'), hireling }])).toContain('commands 0');
    editing(game, 'abilities', 'loyalty', 11);
    const order = {
      type: 'party/service',
      id: game.who('Maud').id,
      serviceId: 'loyalty',
      subject: game.who('Wat').id,
    } as const;
    expect(game.run(order)[0].why).toContain('holds on 11');
  });

  it('a raising at first edition’s temple follows its column', () => {
    const game = editing(new Table('first-edition', ['Maud, fighter 1, 9 hp']), 'survival', 'raising', 3);
    game.type('Maud', '30');
    game.run({ type: 'party/service', id: game.who('Maud').id, serviceId: 'raise' }, [4]);
    expect(game.events('revival')).toMatchObject([{ success: false }]);
  });

  it('first edition’s morale, weapon speed and spell failure follow their columns', () => {
    const shaken = editing(new Table('first-edition', ['Maud, fighter 1, 90 hp']), 'morale', 'add', 77).against(
      RAIDER,
      5,
      5,
    );
    shaken.type('Raider 1', '9');
    playUntil(shaken, 'morale');
    expect(JSON.stringify(shaken.next([1]))).toContain('77');

    const duel = editing(new Table('first-edition', ['Maud, fighter 1, 90 hp, dagger']), 'weapons', 'speed', 5).against(
      RAIDER,
      50,
    );
    const tie = (game: Table) => {
      playUntil(game, 'initiative');
      game.next([3, 3]);
      return currentPhase(rulesOf(game.campaign), lineupOf(game.fight, game.campaign.characters)).id;
    };
    expect(tie(new Table('first-edition', ['Maud, fighter 1, 90 hp, dagger']).against(RAIDER, 50))).toBe('party-quick');
    expect(tie(duel)).not.toContain('quick');

    const priest = editing(new Table('first-edition', ['Odo, cleric 1, 9 hp, WIS 18']), 'wisdom', 'failure', 100);
    priest.cast('Odo', 'cleric/bless', ['Odo']);
    expect(priest.events('check')).toMatchObject([{ about: 'spell-failure', success: false }]);
  });
});
