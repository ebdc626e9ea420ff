import { describe, expect, it } from 'vitest';
import { lineupOf } from '@shared/engine/combat/lineup';
import { currentPhase } from '@shared/engine/combat/round';
import { keyOf, ownRulesSchema } from '@shared/model/campaign/own-rules';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { faultOf } from '@shared/rules/house/faults';
import { rowsAsText } from '@shared/rules/house/tables';
import { gameOf, rulesetOf, rulesOf } from '@shared/rules/registry';
import { homebrew, Table } from '../../support/table';
import { probesOf } from './probes';

/** Tables that no procedure rolls on or reads: words for the referee, or dice that are pressed by hand. */
const ONLY_SHOWN = { 'first-quest': ['intelligence'], 'rat-hack': [], basic: ['distance'], 'first-edition': [] };

/** Columns whose procedures need a fight or a town. Each has its own test below. */
const PLAYED_OUT = {
  'first-quest': [],
  'rat-hack': [],
  basic: ['abilities Retainers', 'abilities Loyalty'],
  'first-edition': ['morale Add', 'weapons Speed', 'wisdom Spell failure'],
};

const bumped = (text: string) =>
  /^(?:STR|DEX|CON|INT|WIS|CHA)$/.test(text)
    ? text === 'CON'
      ? 'WIS'
      : 'CON'
    : /\dd\d/.test(text)
      ? text.replace(/(?<=d)\d+/, (sides) => String(Number(sides) === 20 ? 12 : Number(sides) + 2))
      : text.replace(/\d+(?=\D*$)(?<! in \d+)|\d+(?= in |\/)/, (figure) => String(Math.ceil(Number(figure) * 1.2) + 2));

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
    const rows = rowsAsText(table).map((row) => ({ ...row, cells: row.cells.with(0, 'A goose') }));
    const played = new Table(game);
    played.run({ type: 'house/change', save: [{ kind: 'table', name: 'Our way', tableId: table.id, rows }] });
    expect(played.run({ type: 'roll/table', tableId: table.id })[0].did).toContain('A goose');
  });

  it.each(tables.filter(({ dice, usedBy }) => usedBy && !dice))('an edit of $id changes what is played', (table) => {
    const printed = rowsAsText(table);
    const under = (rows, options) => {
      const edit = { kind: 'table' as const, name: 'Our way', on: true, tableId: table.id, rows };
      expect(faultOf(edit, rulesetOf(game), [])).toBeNull();
      return rulesOf({ rulesetId: game, options, ownRules: ownRulesSchema.parse({ rules: [edit] }) });
    };
    // The same rule with nothing changed is the measure, since its name alone shows in some results.
    const before = houses.map((options) => under(printed, options));
    const order = probes.flatMap((kinds, house) =>
      kinds.flatMap(([tableIds, asks]) =>
        tableIds.test(table.id) ? asks.map((ask) => ({ house, ask, answer: undefined })) : [],
      ),
    );
    const isRead = (changes: (row: number, column: number) => boolean) => {
      const rows = printed.map((row, at) => ({
        ...row,
        cells: row.cells.map((text, column) => (changes(at, column) ? bumped(text) : text)),
      }));
      if (JSON.stringify(rows) === JSON.stringify(printed)) return true;
      const edited = houses.map((options) => under(rows, options));
      const found = order.findIndex(
        (probe) =>
          JSON.stringify(probe.ask(edited[probe.house])) !==
          (probe.answer ??= JSON.stringify(probe.ask(before[probe.house]))),
      );
      if (found > 0) order.unshift(...order.splice(found, 1));
      return found >= 0;
    };
    const heads = printed.map(({ cells }) => cells[0]);
    const columns = printed[0].cells
      .map((_, column) => column)
      .slice(1)
      .filter(
        (at) =>
          !table.unread?.includes(table.columns?.[at]) &&
          !PLAYED_OUT[game].includes(`${table.id} ${table.columns?.[at]}`),
      );
    const rows = table.byName ? heads.filter((head) => !table.unread?.includes(head)) : [];
    const ignored = [
      ...columns
        .filter((at) => !isRead((_, column) => column === at))
        .map((at) => `column ${table.columns?.[at] ?? at}`),
      ...rows.filter((head) => !isRead((row, column) => column > 0 && heads[row] === head)),
    ];
    expect(ignored).toEqual([]);
  });
});

function editing(game: Table, tableId: string, column: number, text: string) {
  const printed = game.rules.tables.find(({ id }) => id === tableId);
  const rows = rowsAsText(printed).map((row) => ({ ...row, cells: row.cells.with(column, text) }));
  game.run({ type: 'house/change', save: [{ kind: 'table', name: 'Our way', tableId, rows }] });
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
      editing(game, 'weapons', 1, '2d10');
      expect(damage()).toBe('2d10');
      game.run({ type: 'house/change', off: game.campaign.ownRules.rules.map(keyOf) });
      expect(damage()).toBe('1d4');
    },
  );

  it.each(RULESET_IDS)('surprise is rolled on the edited die under %s', (id) => {
    const game = editing(new Table(id, ['Maud, fighter 1, 9 hp']), 'dungeon-checks', 1, '7 in 8').against(RAIDER, 5);
    game.run({ type: 'fight/edit', changes: { opening: { ambush: 'monsters', chances: {} } } });
    expect(game.next([7])[0]).toMatchObject({ did: 'surprised', why: expect.stringMatching(/d8 7, surprised on 7/) });
  });

  it('a fall and a poison follow First Quest’s dangers', () => {
    const game = new Table('first-quest', ['Maud, fighter 1, 99 hp']);
    const rows = rowsAsText(game.rules.tables.find(({ id }) => id === 'dangers'));
    rows[0].cells[1] = '2d4+1';
    rows[1].cells = ['Poison: 30 damage after', '3 rounds'];
    game.run({ type: 'house/change', save: [{ kind: 'table', name: 'Our way', tableId: 'dangers', rows }] });
    game.run({ type: 'creature/fall', ids: [game.who('Maud').id], feet: 20 }, [4, 4, 4, 4]);
    expect(game.who('Maud').hp).toBe(81);
    game.against('poisonous-snake', 5);
    game.runThrough({ type: 'turn/attack', ids: [game.who('Poisonous snake').id] }, [20, 1, 1]);
    expect(game.who('Maud').conditions).toMatchObject([{ name: 'poisoned', rounds: 3, atEnd: '30' }]);
  });

  it('an edit with rows added and taken out is read by the rows’ names', () => {
    const game = new Table('first-quest', ['Maud, fighter 1, 9 hp, dagger']);
    const rows = [{ cells: ['Flail', '2d4'] }, { cells: ['Dagger', '1d12'] }];
    game.run({ type: 'house/change', save: [{ kind: 'table', name: 'Our way', tableId: 'weapons', rows }] });
    const { sheet, tables } = rulesOf(game.campaign);
    expect(sheet.attacksOf(game.who('Maud'))[0].damage).toBe('1d12');
    expect(tables.find(({ id }) => id === 'weapons').rows).toHaveLength(2);
  });

  it('Basic’s retainers and their loyalty follow Charisma’s columns', () => {
    const game = editing(new Table('basic', ['Maud, fighter 1, 9 hp', 'Wat, fighter 1, 4 hp']), 'abilities', 6, '0');
    const hireling = { role: 'retainer', dailyWage: 1, share: 0.5, fights: true, owed: 0 };
    const [retainer] = rulesOf(game.campaign).party.hirelings;
    expect(retainer.objection([game.who('Maud'), { ...game.who('Wat'), hireling }])).toContain('commands 0');
    editing(game, 'abilities', 7, '11');
    const order = {
      type: 'party/service',
      id: game.who('Maud').id,
      serviceId: 'loyalty',
      subject: game.who('Wat').id,
    } as const;
    expect(game.run(order)[0].why).toContain('holds on 11');
  });

  it('first edition’s morale, weapon speed and spell failure follow their columns', () => {
    const shaken = editing(new Table('first-edition', ['Maud, fighter 1, 90 hp']), 'morale', 1, '+77').against(
      RAIDER,
      5,
      5,
    );
    shaken.type('Raider 1', '9');
    playUntil(shaken, 'morale');
    expect(JSON.stringify(shaken.next([1]))).toContain('77');

    const duel = editing(new Table('first-edition', ['Maud, fighter 1, 90 hp, dagger']), 'weapons', 3, '5').against(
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

    const priest = editing(new Table('first-edition', ['Odo, cleric 1, 9 hp, WIS 18']), 'wisdom', 2, '100%');
    expect(priest.cast('Odo', 'cleric/bless', ['Odo'])).toContain('Odo’s bless fails');
  });
});
