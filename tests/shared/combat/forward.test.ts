import { describe, expect, test } from 'vitest';
import { lineupOf } from '@shared/engine/combat/lineup';
import { nextStep } from '@shared/engine/combat/next-step';
import { proposalAt } from '@shared/engine/combat/proposals';
import { wealthOf } from '@shared/engine/items/coins';
import { takeStep } from '@shared/model/campaign/history';
import { totalsOf } from '@shared/model/campaign/log-entries';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { homebrew, Table } from '../../support/table';

const FIGHTERS = ['Ann, fighter 1, 200 hp', 'Bo, fighter 1, 200 hp'];
const raider = (fields = {}) =>
  homebrew({ xp: 10, armorClass: { descending: 7 }, routines: [[{ name: 'spear', damage: '1d6' }]], ...fields });
const forward = (table: Table, script: number[] = []) => table.run({ type: 'turn/forward' }, script);
const step = ({ rules, fight, campaign }: Table) => nextStep(rules, lineupOf(fight, campaign.characters), campaign);
const wealth = ({ campaign, rules }: Table) =>
  Object.values(campaign.characters).map((each) => wealthOf(each, rules.items));

function rolling(table: Table) {
  table.run({ type: 'turn/who-rolls', app: true });
  return table;
}

function playRound(table: Table) {
  const [{ round }, from] = [table.fight, table.history.log.length];
  let presses = 0;
  for (; table.fight.round === round && presses < 20; presses++) forward(table);
  return { presses, lines: table.history.log.slice(from) };
}

describe.each(RULESET_IDS)('%s', (game) => {
  test('a plain round takes three presses at most, and everybody attacks once', () => {
    const table = rolling(new Table(game, FIGHTERS).against(raider(), 300, 300));
    for (let round = 0; round < 3; round++) playRound(table);
    for (let round = 0; round < 12; round++) {
      const { presses, lines } = playRound(table);
      expect(presses).toBeLessThanOrEqual(3);
      const attackers = lines
        .filter(({ kind }) => kind === 'attack')
        .map((l) => (l.about === 'dodge' ? l.what : l.who));
      expect(attackers.toSorted()).toEqual(['Ann', 'Bo', 'Raider 1', 'Raider 2']);
    }
  });

  test('a wizard holds back until told to fight', () => {
    const wizard = game === 'basic' || game === 'first-edition' ? 'magic-user' : 'wizard';
    const table = rolling(new Table(game, [FIGHTERS[0], `Wyn, ${wizard} 9, 200 hp, dagger`]).against(raider(), 300));
    table.run({ type: 'turn/use-weapon', id: table.who('Wyn').id, fights: false });
    const stabs = () =>
      [1, 2, 3]
        .flatMap(() => playRound(table).lines)
        .filter((l) => l.kind === 'attack' && l.who === 'Wyn' && l.about !== 'dodge');
    expect(stabs()).toEqual([]);
    table.run({ type: 'turn/use-weapon', id: table.who('Wyn').id, fights: true });
    expect(stabs().length).toBeGreaterThan(0);
  });

  describe('when the app rolls for a wizard', () => {
    const wizard = game === 'basic' || game === 'first-edition' ? 'magic-user' : 'wizard';
    const against = () =>
      rolling(new Table(game, [FIGHTERS[0], `Wyn, ${wizard} 9, 200 hp, dagger`]).against(raider(), 300, 300));
    const proposal = (table: Table) => proposalAt(table.rules, table.campaign, step(table));

    test('Space stops at a spell, and the next press casts it at enemies alone', () => {
      const table = against();
      for (let presses = 0; presses < 9 && !proposal(table); presses++) forward(table);
      const { usable, targets } = proposal(table);
      expect(targets.every(({ name }) => name.startsWith('Raider'))).toBe(true);
      expect(forward(table)[0]).toMatchObject({
        who: 'Wyn',
        what: expect.stringContaining(usable.power.name.toLowerCase()),
      });
      expect(proposal(table)).toBeNull();
    });

    test.each([true, false])('one who is told to fight (%s) or hold back is not asked', (fights) => {
      const table = against();
      table.run({ type: 'turn/use-weapon', id: table.who('Wyn').id, fights });
      playRound(table);
      for (let round = 0; round < 3; round++) {
        const { presses, lines } = playRound(table);
        expect(presses).toBeLessThanOrEqual(3);
        expect(lines.filter(({ kind }) => kind === 'power')).toEqual([]);
      }
    });
  });

  test('two actions after the last blow, the treasure is in hand, once', () => {
    const table = new Table(game, FIGHTERS);
    const coin = table.rules.items.coins.find(({ worth }) => worth === 1).name;
    table.run({
      type: 'room/add',
      room: { number: '1', name: 'Den', treasure: `100 ${coin} behind the grate · a rope` },
    });
    const [{ id }] = Object.values(table.campaign.rooms);
    table.run({ type: 'room/add-encounter', id, bands: [{ monster: raider(), count: '2' }] });
    table.run({ type: 'room/start', id });
    table.type(['Raider 1', 'Raider 2'], '50');
    const before = wealth(table);
    expect(forward(table).filter(({ kind }) => kind === 'attack')).toEqual([]);
    const unshared = table.campaign;
    const [{ xp }] = Object.values(unshared.victories);
    table.run({ type: 'aftermath/share' });
    expect(wealth(table)).toEqual(before.map((sum) => sum + 50));
    const { treasureCoin, divided } = table.rules.experience;
    const each = Math.floor((xp + (treasureCoin ? 100 : 0)) / (divided ? 2 : 1));
    expect(table.campaign.aftermath.shares.map((share) => share.xp)).toEqual([each, each]);
    expect(Object.values(table.campaign.hoards).flatMap(({ gear }) => gear)).toEqual([]);

    const shared = table.campaign.characters;
    expect(() => table.run({ type: 'aftermath/share' })).toThrow(/already/);
    takeStep(table.history, { kind: 'undo' });
    expect(table.campaign).toEqual(unshared);
    table.run({ type: 'aftermath/share' });
    table.run({ type: 'treasure/take-room', roomId: id });
    table.run({ type: 'party/award', extra: 0, divided });
    expect(table.campaign.characters).toEqual(shared);
  });
});

test('where the players roll, it stops for their dice', () => {
  const table = new Table('rat-hack', FIGHTERS).against(raider(), 300);
  for (let presses = 0; presses < 20 && table.fight.pending.length === 0; presses++) forward(table);
  expect(step(table).kind).toBe('defend');
});

test('a fallen troll is burnt before the fight ends', () => {
  const table = new Table('first-quest', FIGHTERS).against(
    raider({ name: 'Troll', traits: { regenerates: { points: 3, unless: ['fire'] } } }),
    10,
  );
  table.type('Troll', '50');
  expect(step(table).kind).toBe('burn');
  forward(table);
  forward(table);
  expect(Object.values(table.campaign.victories)[0].defeated).toMatchObject([{ how: 'slain', count: 1 }]);
});

test('each body has its own purse, the fled take theirs away, and the lair waits to be asked for', () => {
  const table = new Table('basic', FIGHTERS).against(raider({ treasure: 'S (C)' }), 4, 4, 4);
  table.type('Raider 1', '9');
  table.type('Raider 2', 'asleep');
  table.type('Raider 3', 'flee');
  table.run({ type: 'fight/end' }, Array(12).fill(2));
  expect(Object.values(table.campaign.hoards)).toMatchObject([{ coins: { gold: 8 } }]);
  expect(table.campaign.aftermath).toMatchObject({
    outcome: 'won',
    lairTypes: 'C',
    weapons: [{ base: 'spear', count: 2 }],
  });
});

test('a lost fight leaves nothing to take', () => {
  const table = new Table('basic', FIGHTERS).against(raider({ treasure: 'S' }), 4, 4);
  table.type('Raider 1', '9');
  table.type(['Ann', 'Bo'], '300');
  forward(table);
  expect(table.campaign.aftermath).toMatchObject({ outcome: 'lost', hoardIds: [] });
  expect(table.campaign.aftermath.fallenIds).toHaveLength(2);
});

test('coins are shared, and told, by their own kinds', () => {
  const table = new Table('basic', FIGHTERS);
  table.run({ type: 'room/add', room: { number: '1', name: 'Den', treasure: '36 gp, 40 ep' } });
  const lines = table.run({ type: 'treasure/take-room', roomId: Object.keys(table.campaign.rooms)[0] });
  expect(lines.find(({ did }) => did === 'shares')).toMatchObject({
    what: '36 gp 40 ep',
    why: expect.stringContaining('Ann 18 gp 20 ep, Bo 18 gp 20 ep'),
  });
});

test('a hireling gets its part of a share', () => {
  const table = new Table('basic', FIGHTERS);
  const hireling = { role: 'guard', dailyWage: 0, share: 0.5, fights: true, owed: 0 };
  table.history.campaign = structuredClone(table.campaign);
  table.who('Bo').hireling = hireling;
  table.run({ type: 'room/add', room: { number: '1', name: 'Den', treasure: '300 gp' } });
  const before = wealth(table);
  table.run({ type: 'treasure/take-room', roomId: Object.keys(table.campaign.rooms)[0] });
  expect(wealth(table).map((sum, at) => sum - before[at])).toEqual([200, 100]);
});

test('a fireball is one entry of the log, whose totals are the hit points lost', () => {
  const table = new Table('first-quest', ['Wyn, wizard 9']).against(raider(), 1, ...Array(9).fill(100));
  const foes = () => Object.values(table.fight.foes);
  const key = table.rules.spells.find(({ name }) => name === 'Fireball').id;
  const lines = table.cast(
    'Wyn',
    key,
    foes().map(({ name }) => name),
  );
  expect(lines.filter(({ follows }) => !follows)).toMatchObject([{ kind: 'power' }]);
  expect(totalsOf(lines).map(({ name, slain, harm }) => [name, slain || harm])).toEqual(
    foes().map(({ name, hp, maxHp }) => [name, hp <= 0 || maxHp - hp]),
  );
});
