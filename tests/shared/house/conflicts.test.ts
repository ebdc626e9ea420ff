import { describe, expect, it } from 'vitest';
import { takeStep } from '@shared/model/campaign/history';
import { ownRulesSchema } from '@shared/model/campaign/own-rules';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import type { Game } from '@shared/rules/api/game';
import { listComparisons } from '@shared/rules/house/compare';
import { conflictsIn, describeConflict } from '@shared/rules/house/conflicts';
import { resolveRules } from '@shared/rules/house/resolve';
import { gameOf, rulesetOf, rulesOf } from '@shared/rules/registry';
import { HouseTable } from './playing';

const rule = (id: string, more = {}) => ({ id, label: id, source: 'Test', effect: '', ...more });
const houseRules = [
  rule('slow', { conflicts: [{ id: 'fast', over: 'pace' }] }),
  rule('fast'),
  rule('twenties', { decides: 'critical' }),
];
const game: Game = {
  houseRules,
  packs: [],
  presets: [],
  build: () => rulesetOf('first-quest'),
};
const choice = (options: string[], ...rules: object[]) => ({ options, ownRules: ownRulesSchema.parse({ rules }) });
const switchesOn = ({ house }) => houseRules.map(({ id }) => id).filter((id) => house.on(id));
const critical = (name: string, more = {}) => ({ kind: 'critical', name, ...more });

describe('conflicts', () => {
  it('are named whichever rule declares them, and between a switch and an own rule', () => {
    expect(conflictsIn(game, choice(['fast', 'slow', 'twenties'], critical('Ours'))).map(describeConflict)).toEqual([
      '“fast” and “slow” disagree about pace',
      '“twenties” and “Ours” disagree about critical hits',
    ]);
  });

  it('leave only the later rule in force in a campaign that holds both', () => {
    expect(switchesOn(resolveRules(game, choice(['slow', 'fast'])))).toEqual(['fast']);
    expect(switchesOn(resolveRules(game, choice(['fast', 'twenties', 'slow'], critical('Ours'))))).toEqual(['slow']);
  });

  it('refuse a change until it is settled, which takes one step and one undo', () => {
    const table = new HouseTable('first-quest', critical('Old'));
    expect(() => table.write(critical('New'))).toThrow('“Old” and “New” disagree about critical hits');
    table.run({ type: 'house/change', save: [critical('New')], off: ['critical: old'] });
    expect(table.campaign.ownRules.rules.map(({ on }) => on)).toEqual([false, true]);
    takeStep(table.history, { kind: 'undo' });
    expect(table.campaign.ownRules.rules).toMatchObject([{ name: 'Old', on: true }]);
  });

  it('do not arise between rules for different sides', () => {
    expect(
      conflictsIn(game, choice([], critical('A', { for: 'monsters' }), critical('B', { for: 'characters' }))),
    ).toEqual([]);
  });
});

describe.each(RULESET_IDS)('the switches of %s', (id) => {
  const { houseRules: switches, presets } = gameOf(id);

  it('have ids of their own, which every preset and conflict names rightly', () => {
    const ids = switches.map((each) => each.id);
    expect(new Set(ids).size).toBe(ids.length);
    const named = [
      ...presets.flatMap(({ ruleIds }) => ruleIds),
      ...switches.flatMap(({ conflicts = [] }) => conflicts.map((each) => each.id)),
    ];
    expect(named.filter((each) => !ids.includes(each))).toEqual([]);
    expect(
      presets.flatMap(({ ruleIds }) => conflictsIn(gameOf(id), choice([...ruleIds])).map(describeConflict)),
    ).toEqual([]);
  });

  it('are never both on when they conflict, and the log says which gave way', () => {
    const table = new HouseTable(id);
    const log = switches.flatMap((each) => table.run({ type: 'party/set-option', optionId: each.id, on: true }));
    expect(conflictsIn(gameOf(id), table.campaign)).toEqual([]);
    expect(log).toHaveLength(switches.length - table.campaign.options.length);
  });
});

describe('a ruleset', () => {
  it('is built once for each choice of rules, and is frozen', () => {
    const table = new HouseTable('first-quest', { kind: 'note', name: 'No phones' }, critical('Ours', { on: false }));
    const before = table.played;
    expect(before.house.criticals).toEqual([]);
    table.run({ type: 'house/change', on: ['critical: ours'] });
    expect(table.played).not.toBe(before);
    expect(table.played.house.criticals).toMatchObject([{ name: 'Ours' }]);
    expect(table.played).toBe(table.played);
    expect(Object.isFrozen(table.played)).toBe(true);
  });

  it('can be compared with itself less each rule that affects a fight', () => {
    const table = new HouseTable(
      'rat-hack',
      { kind: 'note', name: 'No phones' },
      { kind: 'death', name: 'Grit', at: -8 },
    );
    table.run({ type: 'party/set-option', optionId: 'armor-pool', on: true });
    expect(
      listComparisons(table.campaign).map(({ label, off }) => [label, off.options, rulesOf(off).combat.deadAt]),
    ).toEqual([
      ['Armour as a pool', [], -8],
      ['Grit', ['armor-pool'], -3],
    ]);
  });
});
