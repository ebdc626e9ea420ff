import { describe, expect, test } from 'vitest';
import { usablesOf } from '@shared/engine/effects/usables';
import { optionsOf } from '@shared/engine/effects/use';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { bundledPack } from '../../../main/library/packs';
import { castAs, statesOf } from '../../support/casting';
import { someOf } from '../../support/some';
import { monster, Table } from '../../support/table';

const BRYN = 'Bryn, fighter 3, 60 hp, AC 4, 1d8, save 16, STR 12';
const against = (id: string, line = BRYN) => new Table('first-quest', [line]).against(id, 40);

/** The monsters' whole attack, with the saves that follow from it. */
const maul = (game: Table, script: number[]) =>
  game.runThrough({ type: 'turn/side-attacks', side: 'monsters' }, script);

describe('a hit', () => {
  test('with poison deals 15 after 1d20+10 rounds, unless saved against', () => {
    const game = against('poisonous-snake');
    maul(game, [20, 16]);
    expect(statesOf(game, 'Bryn')).toEqual({});
    game.endRound();
    maul(game, [20, 15, 1]);
    expect(statesOf(game, 'Bryn')).toEqual({ poisoned: 11 });
    for (let round = 0; round < 10; round++) game.endRound();
    expect(game.who('Bryn').hp).toBe(58);
    game.endRound();
    expect(game.who('Bryn').hp).toBe(43);
  });

  test('by a ghoul paralyses for 1d6+2 rounds, but never an elf', () => {
    const [human, elf] = [against('ghoul'), against('ghoul', BRYN.replace('fighter', 'elf fighter'))];
    for (const game of [human, elf]) maul(game, [20, 1, 1, 1, 1, 4]);
    expect([statesOf(human, 'Bryn'), statesOf(elf, 'Bryn')]).toEqual([{ paralysed: 6 }, {}]);
  });

  test('by a wight drains a level, with no save', () => {
    const game = against('wight');
    maul(game, [20, 1]);
    expect(game.who('Bryn').level).toBe(2);
  });

  test('by a shadow costs a point of Strength each time', () => {
    const game = against('shadow');
    for (let hit = 0; hit < 2; hit++) game.type('Shadow', 'attack 20 1');
    game.type('Bryn', 'str 10');
    expect(game.events()).toMatchObject([{ kind: 'check', success: true }]);
    game.type('Bryn', 'str 11');
    expect(game.events()).toMatchObject([{ kind: 'check', success: false }]);
  });

  test.each([
    [17, [1, 1], 59],
    [18, [4, 4, 1, 1], 51],
  ])('by a bear’s paw hugs only from 18 up: %i', (face, rest, hitPoints) => {
    const game = against('black-bear');
    maul(game, [face, 1, ...rest]);
    expect(game.who('Bryn').hp).toBe(hitPoints);
  });

  test('by both of a werebear’s paws lets it try a hug', () => {
    const game = against('werebear');
    maul(game, [20, 1, 20, 1, 20, 4, 4, 1]);
    expect(game.who('Bryn').hp).toBe(50);
    expect(statesOf(game, 'Bryn')).toEqual({ hugged: null });
  });

  test('by a constrictor squeezes in each later round, until a Strength check at -2', () => {
    const game = against('constrictor-snake');
    maul(game, [20, 1]);
    game.endRound();
    expect(game.who('Bryn').hp).toBe(59);
    game.endRound();
    expect(game.who('Bryn').hp).toBeLessThan(59);
    game.cast('Bryn', 'Break free: constricted', [], [11]);
    expect(statesOf(game, 'Bryn')).toEqual({ constricted: null });
    game.cast('Bryn', 'Break free: constricted', [], [10]);
    expect(statesOf(game, 'Bryn')).toEqual({});
  });

  test('by a scorpion’s claw makes the sting certain from the next round', () => {
    const game = against('large-scorpion');
    maul(game, [20, 2, 1, 1]);
    expect(game.events('attack')).toMatchObject([{ success: true, harm: 2 }, { success: false }, { success: false }]);
    game.endRound();
    maul(game, [1, 1, 20]);
    expect(game.events('attack')).toMatchObject([{ success: false }, { success: true, harm: 1 }]);
  });

  test('by a warrior ant is followed by a sting, which a save cuts to 1d4', () => {
    const game = against('giant-warrior-ant');
    maul(game, [20, 1, 1, 20, 4, 4, 4, 16, 3]);
    expect(game.who('Bryn').hp).toBe(55);
  });

  test.each([
    [5, { diseased: null }],
    [6, {}],
  ])('by a giant rat carries disease one time in twenty: %i', (face, states) => {
    const game = against('giant-rat');
    maul(game, [20, 1, face, 1]);
    expect(statesOf(game, 'Bryn')).toEqual(states);
  });

  test('by a werewolf adds its damage to the chance of infection', () => {
    const game = against('werewolf');
    game.type('Werewolf', 'attack 20 2 3');
    game.type('Werewolf', 'attack 20 4 4');
    expect(game.who('Bryn').conditions).toMatchObject([{ name: 'werewolf bite', points: 13 }]);
  });
});

describe('a defence', () => {
  const MIRA = 'Mira, wizard 1, 9 hp, AC 10, 1d4, save 14';

  function harmFrom(weapon: string, id: string): number {
    const game = against(id);
    const attack = { name: weapon, damage: '8', toHit: 20 };
    game.run({ type: 'fight/reinforce', monster: { ...monster('orc'), routines: [[attack]] }, count: '1' });
    game.run({ type: 'turn/change-sides', ids: [game.who('Orc').id] });
    game.type('Orc', 'attack 10');
    return 40 - game.who(monster(id).name).hp;
  }

  test.each([
    ['sword', 'skeleton', 4],
    ['mace', 'skeleton', 8],
    ['sword', 'wight', 0],
    ['silver dagger', 'wight', 8],
    ['silver dagger', 'gargoyle', 0],
    ['sword +1', 'ju-ju-zombie', 8],
    ['mace +1', 'ju-ju-zombie', 4],
    ['club', 'grey-ooze', 8],
  ])('leaves this much of a blow of 8: %s on %s, %i', (weapon, id, harm) => {
    expect(harmFrom(weapon, id)).toBe(harm);
  });

  test.each([
    ['magic-missile', 'gargoyle', true],
    ['magic-missile', 'ju-ju-zombie', false],
    ['magic-missile', 'grey-ooze', false],
    ['lightning-bolt', 'grey-ooze', true],
    ['lightning-bolt', 'gelatinous-cube', false],
    ['fireball', 'hatchling-red-dragon', false],
  ])('decides whether a spell hurts: %s on %s, %s', (spell, id, hurts) => {
    const game = against(id, MIRA);
    game.cast('Mira', `wizard/${spell}`, [monster(id).name]);
    expect(game.who(monster(id).name).hp < 40).toBe(hurts);
  });

  test('of 50% magic resistance turns a spell on 50, but not on 51', () => {
    const game = against('drow-1-hd', MIRA);
    const { name } = monster('drow-1-hd');
    game.cast('Mira', 'wizard/magic-missile', [name], [50]);
    game.cast('Mira', 'wizard/magic-missile', [name], [51, 2]);
    expect(game.who(name).hp).toBe(37);
  });
});

test('a giant bat is armour class 5 against missiles', () => {
  const game = against('giant-bat');
  const bow = { name: 'bow', damage: '1', ranged: true };
  game.run({ type: 'fight/reinforce', monster: { ...monster('orc'), routines: [[bow]] }, count: '1' });
  game.run({ type: 'turn/change-sides', ids: [game.who('Orc').id] });
  game.type('Orc', 'attack 13');
  expect(game.events('attack')).toMatchObject([{ who: 'Orc', what: 'Giant bat', success: false }]);
  game.type('Orc', 'attack 14');
  expect(game.events('attack')).toMatchObject([{ who: 'Orc', what: 'Giant bat', success: true, harm: 1 }]);
});

test('a dragon breathes once in three rounds', () => {
  const game = against('hatchling-red-dragon');
  const isReady = () =>
    usablesOf(game.rules, game.who('Hatchling red dragon'), game.campaign.clock)[0].objection === null;
  game.cast('Hatchling red dragon', 'Fire breath', ['Bryn'], [5, 6, 16]);
  expect(game.who('Bryn').hp).toBe(54);
  const readiness = [1, 2, 3].map(() => (game.endRound(), isReady()));
  expect(readiness).toEqual([false, false, true]);
});

test.each(['basic', 'first-edition'] as const)('a werebear that is borrowed by %s keeps to its own shapes', (id) => {
  const game = new Table(id, ['Ann, fighter 1, 9 hp']).against('werebear', 40);
  game.cast('Werebear', 'Change shape: human');
  expect(game.who('Werebear').monster.name).toBe(monster('werebear-human-form').name);
  game.cast('Werebear', 'Change shape: bear');
  expect(game.who('Werebear').monster).toMatchObject(monster('werebear'));
});

test('a werebear’s call brings 1d6 brown bears', () => {
  const game = against('werebear');
  game.cast('Werebear', 'Bears arrive', [], [3]);
  expect(Object.values(game.fight.foes).filter((foe) => foe.monster.id === 'brown-bear')).toHaveLength(3);
});

describe.each(RULESET_IDS)('under %s', (rulesetId) => {
  const lineOf = (classId: string) => `Ann, ${classId} 3, 60 hp, STR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10`;

  test('every spell can be cast, in each of its ways, and the log tells of more than the casting', () => {
    const silent = someOf(rulesetOf(rulesetId).spells, 30).filter((spell) =>
      [undefined, ...optionsOf(spell).slice(1)].some((option) => {
        const game = new Table(rulesetId, [lineOf(spell.classId)]).against('orc', 8);
        if (spell.spellLevel === 0) game.run({ type: 'party/set-option', optionId: 'cantrips', on: true });
        for (const state of spell.effects.flatMap(({ removes = [] }) => removes))
          game.run({ type: 'creature/afflict', ids: [game.who('Orc').id], name: state, rounds: null });
        if (spell.effects.some(({ dispels }) => dispels))
          game.cast('Ann', spell.classId === 'druid' ? 'druid/barkskin' : `${spell.classId}/light`, ['Ann']);
        if (spell.effects.some(({ raises, becomes }) => raises ?? becomes)) game.type('Orc', '-30');
        return castAs(game, option, 'Ann', spell.id, ['Orc', 'Ann']).length < 2;
      }),
    );
    expect(silent.map(({ id }) => id)).toEqual([]);
  });

  test('every monster can attack, and use each of its powers to some effect', () => {
    for (const { id, name, routines } of someOf(bundledPack().monsters, 30)) {
      const game = new Table(rulesetId, [lineOf('fighter')]).against(id, 40);
      if (routines.length > 0) expect(maul(game, []), id).not.toEqual([]);
      for (const { key, power } of usablesOf(game.rules, game.who(name), game.campaign.clock)) {
        const lines = game.cast(name, key, ['Ann', name]);
        if (!power.isSpell) expect(lines.length, key).toBeGreaterThan(1);
      }
    }
  });
});
