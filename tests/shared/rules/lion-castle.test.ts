import { describe, expect, test } from 'vitest';
import { FACE_TO_FACE } from '@shared/engine/combat/battlefield';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { usablesOf } from '@shared/engine/effects/usables';
import { bundledMonster } from '@shared/packs/bundled';
import { rulesOf } from '@shared/rules/registry';
import { Table } from '../../support/table';

const PLAIN = { str: 10, int: 10, wis: 10, dex: 10, con: 10, cha: 10 };

/** An ordinary table of Basic, with one character called Ana and some of the rules on. */
class Castle extends Table {
  constructor(on: string[], classId = 'magic-user', things: string[] = [], draft = {}) {
    super('basic');
    for (const id of on) this.run({ type: 'party/set-option', optionId: `lion-${id}`, on: true });
    const race = classId === 'elf' ? 'elf' : 'human';
    const sheet = {
      name: 'Ana',
      race,
      classId,
      level: 3,
      abilities: PLAIN,
      hitPoints: 20,
      shops: false,
      languages: [],
    };
    this.run({ type: 'party/create', ...sheet, ...draft });
    for (const name of things) {
      this.run({ type: 'gear/add', id: this.ana.id, name });
      this.run({ type: 'gear/wear', id: this.ana.id, itemId: this.ana.gear.at(-1).id, worn: true });
    }
  }

  get ana() {
    return this.who('Ana');
  }

  get played() {
    return rulesOf(this.campaign);
  }

  get foe() {
    return Object.values(this.fight.foes)[0];
  }

  facing(id: string, hp = 20) {
    return this.against(bundledMonster(id, 'basic'), hp);
  }

  left(creature) {
    return this.fight.seats[creature.id].left;
  }

  use(key: string, script: number[] = [], option?: string) {
    return this.runThrough(
      { type: 'creature/use', id: this.ana.id, key, targetIds: [this.foe.id], option, now: true },
      script,
    );
  }

  attackWith(creature, script: number[]) {
    return this.runThrough({ type: 'turn/attack', ids: [creature.id] }, script);
  }

  /** Past surprise and declarations, with the initiative given. */
  opened(party = 6, monsters = 1) {
    this.next([6, 6]);
    this.next();
    this.next([party, monsters]);
    return this;
  }

  needed(attacker, defender) {
    return rollNeeded(this.played, attacker, defender, this.played.sheet.attacksOf(attacker)[0]).face;
  }

  /** The modifiers that count in a roll to hit. */
  modifiers(attacker, defender) {
    const [attack] = this.played.sheet.attacksOf(attacker);
    return this.played.derived
      .matchup(attacker, defender, attack, FACE_TO_FACE)
      .aim.modifiers.filter(({ value }) => value);
  }

  get conditions() {
    return this.ana.conditions.map(({ name }) => name);
  }

  rest(script: number[]) {
    return this.run({ type: 'party/respite', respiteId: 'lion-rest' }, script);
  }
}

describe('talking', () => {
  test('a shared language ends the fight', () => {
    const table = new Castle(['talking'], 'elf').facing('orc').opened();
    table.use('Talk');
    expect(table.events('reaction')).toMatchObject([{ who: 'Orc', success: true }]);
    expect(table.left(table.foe)).toBe('surrendered');
  });

  test('any other hands the initiative to the monster, and the speaker acts after it', () => {
    const table = new Castle(['talking'], 'elf').facing('goblin').opened();
    table.use('Talk');
    expect([table.left(table.foe), table.phase]).toEqual([null, 'monsters']);
    table.next();
    expect([table.phase, table.fight.seats[table.ana.id].acted]).toEqual(['party', false]);
  });

  test('conflicts with individual initiative', () => {
    const save = [{ kind: 'initiative', name: 'Each alone' }];
    expect(() => new Castle(['talking']).run({ type: 'house/change', save })).toThrow('disagree about initiative');
  });

  test('a wererat speaks Common in any form, and a wereboar does not', () => {
    const talk = (id: string) => {
      const table = new Castle(['talking']).facing(id);
      table.use('Talk');
      return table.events('reaction');
    };
    expect([talk('wererat'), talk('wereboar')]).toMatchObject([[{ success: true }], [{ success: false }]]);
  });
});

describe('retreat', () => {
  test('fails at an equal rate', () => {
    const table = new Castle(['retreat']).facing('orc');
    table.use('Retreat');
    expect(table.events('movement')).toMatchObject([{ who: 'Ana', success: false }]);
    expect(table.left(table.ana)).toBeNull();
  });

  test('when faster, costs one parting attack at +2 against the armour class without the shield', () => {
    // THAC0 16 needs 8 against AC 8. Without the shield it needs 7, and with +2 a 5 will do.
    const fled = (face: number) => {
      const table = new Castle(['retreat'], 'elf', ['shield']).facing('bugbear');
      expect(table.needed(table.foe, table.ana)).toBe(8);
      table.use('Retreat', [face, 1, 2]);
      expect(table.history.log.some(({ why }) => why?.includes('+ 2 Parting blow'))).toBe(true);
      return [table.left(table.ana), table.ana.hp];
    };
    expect([fled(5), fled(4)]).toEqual([
      ['fled', 17],
      ['fled', 20],
    ]);
  });
});

test('a gift stops the monster that wants it on 1 to 3, and is gone either way', () => {
  const thrown = (monsterId: string, key: string, face: number) => {
    const table = new Castle(['gifts'], 'magic-user', ['2 iron rations']).facing(monsterId);
    const gold = table.ana.coins.gold;
    table.use(key, [face]);
    return [table.left(table.foe), gold - table.ana.coins.gold, table.ana.gear.at(-1).count];
  };
  expect(thrown('boar', 'Throw food', 3)).toEqual(['surrendered', 0, 1]);
  expect(thrown('boar', 'Throw food', 4)).toEqual([null, 0, 1]);
  expect(thrown('orc', 'Throw food', 1)).toEqual([null, 0, 1]);
  expect(thrown('orc', 'Throw treasure', 3)).toEqual(['surrendered', 1, 2]);
});

describe('morale at first blood', () => {
  function wounded(on: string[], things: string[] = []) {
    const table = new Castle(on, 'elf', things).facing('bugbear').opened();
    table.attackWith(table.ana, [20, 2]);
    table.next();
    return table;
  }

  test('a bugbear that rolls 11 retreats at 30 feet, and a pursuer at 40 attacks at +2', () => {
    expect(wounded([]).phase).toBe('monsters');
    const table = wounded(['morale']);
    expect([table.phase, table.needed(table.ana, table.foe)]).toEqual(['morale', 14]);
    table.next([5, 6]);
    expect(table.events('morale')).toMatchObject([{ success: false }]);
    expect([table.left(table.foe), table.foe.conditions]).toMatchObject([null, [{ name: 'retreating' }]]);
    expect(table.modifiers(table.ana, table.foe)).toEqual([{ label: 'Morale at first blood', value: 2 }]);
    expect(table.needed(table.ana, table.foe)).toBe(12);
    table.attackWith(table.ana, [12, 1]);
    expect(table.events('attack')).toMatchObject([{ who: 'Ana', what: 'Bugbear', success: true, harm: 1 }]);
  });

  test('it escapes a slower pursuer', () => {
    const table = wounded(['morale'], ['chain mail']);
    table.next([5, 6]);
    expect(table.left(table.foe)).toBe('fled');
  });

  test('on a 9 it stands, and is not tested again', () => {
    const table = wounded(['morale']);
    table.next([4, 5]);
    table.endRound();
    table.attackWith(table.ana, [20, 2]);
    table.endRound();
    expect(table.history.log.filter(({ kind, success }) => kind === 'morale' && success !== undefined)).toMatchObject([
      { success: true },
    ]);
  });
});

test('a fist does 1 point, and Strength adds to it', () => {
  const punched = (on: string[]) => {
    const table = new Castle(on, 'elf', [], { abilities: { ...PLAIN, str: 16 } }).facing('orc');
    table.run({ type: 'gear/wear', id: table.ana.id, itemId: table.ana.gear[0].id, worn: false });
    table.attackWith(table.ana, [20, 2]);
    return 20 - table.foe.hp;
  };
  expect([punched(['fists']), punched([])]).toEqual([3, 4]);
});

test('a failed save against a poisoner of 3 hit dice costs 3 hit points, and not a life', () => {
  const bitten = (on: string[]) => {
    const table = new Castle(on).facing('giant-black-widow');
    table.attackWith(table.foe, [20, 1, 1, 1]);
    return [table.ana.hp, table.conditions];
  };
  expect(bitten(['poison'])).toEqual([15, []]);
  expect(bitten([])).toEqual([18, ['dying of poison']]);
});

describe('bees and stirges', () => {
  test('a bee dies as it stings, and its stinger does 1 point once', () => {
    const after = (on: string[]) => {
      const table = new Castle(on).facing('killer-bee');
      table.attackWith(table.foe, [20, 2, 20]);
      for (let round = 0; round < 3; round++) table.endRound();
      return [table.foe.hp, table.ana.hp];
    };
    expect(after(['stings'])).toEqual([0, 17]);
    expect(after([])).toEqual([0, 16]);
  });

  test('a stirge drains each round without a roll, until it is slain', () => {
    const table = new Castle(['stings']).facing('stirge', 1);
    table.attackWith(table.foe, [20, 1]);
    table.endRound();
    table.endRound();
    expect(table.ana.hp).toBeLessThan(19);
    table.attackWith(table.ana, [20, 1]);
    expect(table.conditions).toEqual([]);
  });
});

describe('lycanthropes', () => {
  test('one hit with wolfsbane runs if it fails a save against poison', () => {
    const struck = (save: number) => {
      const table = new Castle(['lycanthropes'], 'elf', ['wolfsbane']).facing('wererat');
      table.use('Strike with wolfsbane', [12, save]);
      return table.left(table.foe);
    };
    expect([struck(11), struck(12)]).toEqual(['fled', null]);
  });

  test.each([
    ['elf', 0, []],
    ['magic-user', 10, ['lycanthrope']],
  ])('%s: losing over half the hit points brings the disease, which takes 2d12 days', (classId, hp, conditions) => {
    const table = new Castle(['lycanthropes'], classId).facing('wereboar');
    table.attackWith(table.foe, [20, 5, 5]);
    expect(table.conditions).toEqual(['were-bitten']);
    table.attackWith(table.foe, [20, 1, 1, 1, 1]);
    expect(table.ana.conditions).toMatchObject([{ name: 'catching lycanthropy', rounds: 2 * 8640 }]);
    table.run({ type: 'fight/end' });
    table.run({ type: 'party/set-option', optionId: 'lion-resting', on: true });
    table.run({ type: 'gear/add', id: table.ana.id, name: '2 iron rations' });
    table.rest([6]);
    table.rest([6]);
    expect([table.ana.hp, table.conditions]).toEqual([hp, conditions]);
  });
});

test('a rat’s bite is foul on 1 in 20; a failed save then sickens, or on 1 in 4 kills in 1d6 days', () => {
  const bitten = (...script: number[]) => {
    const table = new Castle(['rats']).facing('giant-rat');
    table.attackWith(table.foe, [20, 1, ...script]);
    return [table.needed(table.ana, table.foe), ...table.ana.conditions.map(({ name, rounds }) => `${name} ${rounds}`)];
  };
  expect(bitten(2)).toEqual([12]);
  expect(bitten(1, 13)).toEqual([12]);
  expect(bitten(1, 12, 2)).toEqual([13, 'diseased null']);
  expect(bitten(1, 12, 1, 3)).toEqual([12, `dying of disease ${3 * 8640}`]);
});

test('a magic-user in the dark hits at −4 and is hit at +4, and an elf is unaffected', () => {
  const rolls = (on: string[], classId: string) => {
    const table = new Castle(on, classId).facing('orc');
    table.run({ type: 'creature/afflict', ids: [table.ana.id], name: 'in the dark', rounds: null });
    return [table.needed(table.ana, table.foe), table.needed(table.foe, table.ana)];
  };
  expect(rolls([], 'magic-user')).toEqual([13, 10]);
  expect(rolls(['darkness'], 'magic-user')).toEqual([17, 6]);
  expect(rolls(['darkness'], 'elf')).toEqual([13, 10]);
});

test('darkness is a labelled modifier of the matchup', () => {
  const table = new Castle(['darkness']).facing('orc');
  table.run({ type: 'clock/light', name: null });
  expect(table.modifiers(table.ana, table.foe)).toEqual([{ label: 'Darkness', value: -4 }]);
  expect(table.modifiers(table.foe, table.ana)).toEqual([{ label: 'Darkness', value: 4 }]);
});

test('the dark falls on those without infravision as the light goes out, and lifts with a new one', () => {
  const table = new Castle(['darkness']);
  table.run({ type: 'party/add', text: 'Isa, elf 1, 5 hp' });
  table.run({ type: 'wandering/set', changes: { on: false } });
  table.run({ type: 'clock/light', name: 'Torch' });
  table.run({ type: 'clock/pass-hour' });
  expect([table.conditions, table.who('Isa').conditions]).toEqual([['in the dark'], []]);
  table.run({ type: 'clock/light', name: 'Torch' });
  expect(table.conditions).toEqual([]);
  table.run({ type: 'clock/light', name: null });
  expect(table.conditions).toEqual(['in the dark']);
  table.run({ type: 'party/respite', respiteId: 'sleep' });
  expect(table.conditions).toEqual([]);
});

test('a stirge loses its first attack’s bonus in the dark too', () => {
  const table = new Castle(['darkness']).facing('stirge');
  table.run({ type: 'clock/light', name: null });
  expect(table.needed(table.foe, table.ana)).toBe(4);
  table.attackWith(table.foe, [1]);
  expect([table.needed(table.foe, table.ana), table.foe.conditions.length]).toEqual([6, 1]);
});

test('wandering boars are wereboars on 1 to 3', () => {
  const comes = (on: string[], face: number) => {
    const table = new Castle(on);
    table.run({ type: 'table/add', title: 'Woods', text: '1-6 2 boars', monsters: [bundledMonster('boar', 'basic')] });
    table.run({ type: 'wandering/set', changes: { tableId: Object.keys(table.campaign.ownTables)[0] } });
    table.run({ type: 'wandering/bring' }, [1, face]);
    return table.campaign.wanderers.name;
  };
  expect([comes(['were-roll'], 3), comes(['were-roll'], 4), comes([], 3)]).toEqual([
    '2 Wereboars',
    '2 Boars',
    '2 Boars',
  ]);
});

describe('resting', () => {
  test('with no rations, hunger takes 2 hit points, and 1 comes back unless a monster does', () => {
    const table = new Castle(['resting']);
    table.rest([2]);
    expect([table.ana.hp, table.campaign.wanderers]).toEqual([19, null]);
    table.rest([1]);
    expect(table.ana.hp).toBe(17);
    expect(table.campaign.wanderers).not.toBeNull();
  });

  test('eats one ration and brings back spells, but not to a magic-user in the dark', () => {
    const table = new Castle(['resting', 'darkness'], 'magic-user', ['3 iron rations']);
    const cast = () =>
      table.run({ type: 'creature/use', id: table.ana.id, key: 'magic-user/shield', targetIds: [], now: true });
    cast();
    table.rest([6]);
    expect([table.ana.gear.at(-1).count, table.ana.spells.cast]).toEqual([2, []]);
    cast();
    table.run({ type: 'creature/afflict', ids: [table.ana.id], name: 'in the dark', rounds: null });
    table.rest([6]);
    expect(table.events('spells')).toMatchObject([{ who: 'Ana', about: 'lion-darkness', success: false }]);
  });
});

describe('altered spells', () => {
  function after(on: string[], monsterId: string, spell: string, script: number[], option?: string) {
    const table = new Castle(on).facing(monsterId);
    table.use(`magic-user/${spell}`, script, option);
    return table.foe.conditions.map(({ name }) => name);
  }

  test('sleep must beat the hit dice, and spares the great cats and the draco lizard', () => {
    expect(after([], 'boar', 'sleep', [1, 2])).toEqual(['asleep']);
    expect(after(['spells'], 'boar', 'sleep', [1, 2])).toEqual([]);
    expect(after(['spells'], 'boar', 'sleep', [2, 2])).toEqual(['asleep']);
    for (const id of ['lion', 'tiger', 'weretiger', 'giant-draco-lizard'])
      expect(after(['spells'], id, 'sleep', [8, 8])).toEqual([]);
  });

  test('charm person takes an ogre but not a kobold', () => {
    expect(after(['spells'], 'ogre', 'charm-person', [1])).toEqual(['charmed']);
    expect(after(['spells'], 'kobold', 'charm-person', [1])).toEqual([]);
  });

  test('light in the eyes allows no save, and continual light does', () => {
    expect(after(['spells'], 'orc', 'light', [20], 'At its eyes')).toEqual(['blinded']);
    expect(after(['spells'], 'orc', 'continual-light', [20], 'At its eyes')).toEqual([]);
    expect(after(['spells'], 'orc', 'continual-light', [1], 'At its eyes')).toEqual(['blinded']);
  });

  test('another spell breaks invisibility, and another room breaks protection from evil', () => {
    const table = new Castle(['spells']);
    table.cast('Ana', 'magic-user/invisibility', ['Ana']);
    expect(table.conditions).toEqual(['invisible']);
    table.cast('Ana', 'magic-user/protection-from-evil');
    expect(table.conditions).toEqual(['protected from evil', 'barring the enchanted']);
    table.run({ type: 'room/add', room: { number: '1', name: 'Hall' } });
    table.run({ type: 'room/enter', id: Object.keys(table.campaign.rooms)[0] });
    expect(table.conditions).toEqual([]);
  });

  test('levitate escapes a monster that cannot fly', () => {
    const floated = (monsterId: string) => {
      const table = new Castle(['spells'], 'magic-user', [], { known: ['magic-user/levitate'] }).facing(monsterId);
      table.use('Levitate out of reach');
      return [table.left(table.ana), table.ana.spells.cast];
    };
    expect(floated('tiger')).toEqual(['fled', ['magic-user/levitate']]);
    expect(floated('stirge')).toEqual([null, ['magic-user/levitate']]);
  });
});

describe('altered items', () => {
  const itemUse = (table: Castle) => usablesOf(table.played, table.ana, 0).find(({ key }) => key.startsWith('item/'));

  test('two rings of protection add up', () => {
    const ringed = (on: string[]) => {
      const table = new Castle(on, 'magic-user', ['ring of protection +1', 'ring of protection +1']).facing('orc');
      const [save] = table.run({ type: 'creature/check', ids: [table.ana.id], check: 'death' }, [11]);
      return [table.played.sheet.armorLabel(table.ana), table.needed(table.foe, table.ana), !save.success];
    };
    expect([ringed([]), ringed(['items'])]).toEqual([
      ['AC 8', 11, true],
      ['AC 7', 12, false],
    ]);
  });

  test('the wand is saved against as paralysis', () => {
    const held = (on: string[]) => {
      const table = new Castle(on, 'magic-user', ['wand of paralysation']).facing('orc');
      table.use(itemUse(table).key, [13]);
      return table.foe.conditions.map(({ name }) => name);
    };
    expect([held([]), held(['items'])]).toEqual([[], ['paralysed']]);
  });

  test('a potion of healing in a fight gets a warning', () => {
    const table = new Castle(['items'], 'magic-user', ['potion of healing']).facing('orc');
    table.use(itemUse(table).key);
    expect(table.events('note')).toMatchObject([{ about: 'lion-items', warning: expect.any(String) }]);
  });

  test('the ward deadens a potion of invisibility and a spell of level 3', () => {
    const tried = (on: string[]) => {
      const table = new Castle(on, 'magic-user', ['potion of invisibility']).facing('orc');
      table.use('magic-user/fire-ball', [2, 2, 2, 1]);
      table.cast('Ana', itemUse(table).key, ['Ana']);
      return [table.foe.hp < 20, table.conditions];
    };
    expect([tried([]), tried(['ward'])]).toEqual([
      [true, ['invisible']],
      [false, []],
    ]);
  });
});
