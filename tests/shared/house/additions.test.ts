import { describe, expect, it } from 'vitest';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { fightUnder, HouseTable, RAIDER } from './playing';

const CAVALIER = {
  kind: 'class',
  name: 'Cavalier',
  like: 'fighter',
  hitDie: 12,
  experience: [0, 2501, 5001],
  features: ['Rides any horse.'],
};
const spell = (list: string) => ({
  kind: 'spell',
  name: 'Ember',
  list,
  level: 1,
  power: { effects: [{ damage: '7' }] },
});

function recruit(table: HouseTable, classId: string) {
  const abilities = { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 };
  table.run({ type: 'party/create', name: 'Hal', race: 'human', classId, abilities });
  return table.who('Hal');
}

describe.each(RULESET_IDS)('under %s', (game) => {
  it('an own spell is on its class’s list, and works', () => {
    const table = new HouseTable(game, spell('cleric'));
    table.add('Odo, cleric 2');
    table.against(RAIDER, 30);
    const { id } = table.played.spells.find(({ name }) => name === 'Ember');
    table.cast('Odo', id, ['Raider']);
    table.endRound();
    expect(table.who('Raider').hp).toBe(23);
  });

  it('an own item is sold, and its bonus is named while it is worn', () => {
    const item = { kind: 'ring', value: 50, traits: { modifiers: [{ on: 'damage', value: 2 }] } };
    const table = fightUnder(game, { kind: 'item', name: 'Ring of spite', item });
    expect(table.played.items.shelves.at(-1).things).toMatchObject([{ name: 'Ring of spite', value: 50 }]);
    const { id } = table.who('Maud');
    table.run({ type: 'gear/add', id, name: 'ring of spite' });
    table.run({ type: 'gear/wear', id, itemId: table.who('Maud').gear.at(-1).id, worn: true });
    expect(table.swing(19, 4)).toMatchObject({ harm: 6, why: expect.stringMatching(/2 ring of spite/i) });
  });

  it('an own weapon takes what it does not state from one of the game’s', () => {
    const { items } = new HouseTable(game, { kind: 'item', name: 'Sting', like: 'dagger', item: { bonus: 2 } }).played;
    const { damage, kind, tags } = rulesetOf(game).items.make('dagger');
    const { value } = rulesetOf(game).items.make('dagger +2');
    expect(items.make('3 stings')).toMatchObject({
      name: 'Sting',
      count: 3,
      bonus: 2,
      kind,
      value,
      tags: [...tags, 'magic'],
      ...(damage && { damage }),
    });
  });

  it('an own class fights and saves as the game’s, and takes modifiers of its own', () => {
    const table = new HouseTable(game, CAVALIER);
    table.add('Hal, cavalier 3');
    table.add('Ulf, fighter 3');
    table.against(RAIDER, 90);
    expect(table.who('Hal').classId).toBe('cavalier');
    expect(table.played.sheet.figures(table.who('Hal'))).toEqual(table.played.sheet.figures(table.who('Ulf')));
    expect(table.needed('Hal', 'Raider')).toEqual(table.needed('Ulf', 'Raider'));
    table.write({ kind: 'modifier', name: 'Lance work', roll: 'attack', value: 1, who: ['cavalier'] });
    expect(table.needed('Hal', 'Raider').chance - table.needed('Ulf', 'Raider').chance).toBeCloseTo(0.05);
  });

  it('an own class rises on its own hit die', () => {
    const table = new HouseTable(game, CAVALIER);
    const { id } = recruit(table, 'cavalier');
    expect(table.working(() => table.run({ type: 'party/level-up', id }))).toContain('d12');
    expect(table.history.log.map(({ warning }) => warning).join()).toContain('2,501 XP');
  });

  it('an own class casts from a list of its own, and keeps its book when it is drained', () => {
    const casting = { list: 'witch', slots: [[2], [3]], book: 2 };
    const table = new HouseTable(game, { ...CAVALIER, name: 'Witch', like: 'thief', casting }, spell('witch'));
    const { id, spells } = recruit(table, 'witch');
    expect(spells.prepared).toEqual(['witch/own ember', 'witch/own ember']);
    table.run({ type: 'party/level-up', id });
    const witch = structuredClone(table.who('Hal'));
    const dice = { nextIsTyped: false, roll: () => 1 };
    table.played.party.loseLevel({ rules: table.played, dice, rollerDice: dice, log: null, clock: 0 }, witch);
    expect(witch).toMatchObject({ classId: 'witch', level: 1, spells });
    table.against(RAIDER, 30).cast('Hal', 'witch/own ember', ['Raider']);
    table.endRound();
    expect(table.who('Raider').hp).toBe(23);
  });

  it('characters follow their class when it is renamed, switched off or removed', () => {
    const table = new HouseTable(game, CAVALIER);
    table.add('Hal, cavalier 3');
    const figures = () => table.played.sheet.figures(table.who('Hal'));
    const before = figures();
    table.run({ type: 'house/change', save: [{ ...CAVALIER, name: 'Knight' }], replaces: 'class: cavalier' });
    table.run({ type: 'house/change', off: ['class: knight'] });
    expect([table.who('Hal').classId, figures()]).toEqual(['knight', before]);
    expect(table.played.party.classes.map(({ id }) => id)).not.toContain('knight');
    table.run({ type: 'house/change', remove: ['class: knight'] });
    expect([table.who('Hal').classId, figures()]).toEqual(['fighter', before]);
  });
});
