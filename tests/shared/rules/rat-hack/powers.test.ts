import { describe, expect, test } from 'vitest';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { usablesOf } from '@shared/engine/effects/usables';
import { sheetFeatures } from '@shared/engine/party/class-abilities';
import { statesOf } from '../../../support/casting';
import { homebrew, Table } from '../../../support/table';

const table = (...party: string[]) => new Table('rat-hack', party);
const raider = (count: number, more = {}) => homebrew({ hitDice: { count }, ...more });
const keysOf = (game: Table, name: string) => usablesOf(game.rules, game.who(name), 0).map(({ key }) => key);
const QUILL = 'Quill, magic-user 9, 20 hp, INT 15 WIS 12 DEX 10';

describe('the fallen', () => {
  function tended() {
    const game = table('Bryn, fighter 3, 20 hp', 'Odo, cleric 1, 6 hp');
    game.type('Bryn', '21');
    game.cast('Bryn', 'First aid', ['Odo']);
    return game;
  }

  test('one who was tended gets up after a rest, with a damaged body part', () => {
    const game = tended();
    expect(game.who('Bryn')).toMatchObject({ hp: -1, conditions: [] });
    game.run({ type: 'party/respite', respiteId: 'rest' }, [4, 3]);
    expect(game.who('Bryn')).toMatchObject({ hp: 4, abilities: { str: 9 } });
  });

  test('one who was tended and is hurt again is dying again', () => {
    const game = tended();
    game.type('Bryn', '1');
    expect(statesOf(game, 'Bryn')).toEqual({ dying: 5 });
  });
});

describe('arms and armour that are only named on the sheet', () => {
  test('a thief in chain mail attacks 8 worse, and one in leather no worse', () => {
    const needed = (armor: string) => {
      const game = table(`Pell, thief 1, 6 hp, ${armor}, STR 14`).against('orc', 4);
      return rollNeeded(game.rules, game.who('Pell'), game.who('Orc'), { name: 'dagger' }).face;
    };
    expect([needed('chain mail'), needed('leather')]).toEqual([6, 14]);
  });

  test('an improvised weapon deals what fists do', () => {
    const game = table('Bryn, fighter 1, 9 hp, long sword');
    game.run({ type: 'party/arm', id: game.who('Bryn').id, weapon: 'improvised weapon' });
    expect(game.rules.sheet.attacksOf(game.who('Bryn'))).toMatchObject([{ damage: '1d6' }]);
  });

  test('a set spear hurts a charger without a roll, and a sword cannot be set', () => {
    const game = table('Bryn, fighter 1, 9 hp, spear', 'Maud, fighter 1, 9 hp, long sword').against(raider(2), 9);
    game.cast('Bryn', 'Set weapon', ['Raider'], [6]);
    expect(game.events('attack')).toMatchObject([{ success: true, harm: 5 }]);
    expect(keysOf(game, 'Maud')).not.toContain('Set weapon');
  });

  test('a warhammer takes 1 off armour', () => {
    const game = table('Bryn, fighter 1, 9 hp, warhammer').against(raider(3), 9);
    game.type('Bryn', 'attack 2 6');
    expect(game.events('attack')).toMatchObject([{ success: true, harm: 5 }]);
  });

  test('a dagger adds 1 to initiative', () => {
    const game = table('Pell, thief 1, 6 hp, dagger, WIS 11').against('orc', 4);
    game.next([3, 3]);
    game.next([11]);
    expect(game.fight.seats[game.who('Pell').id].early).toBe(true);
  });
});

describe('monsters', () => {
  const foeOf = (kind) => table(QUILL).against(kind, 30);
  const riders = (id: string) => {
    const game = foeOf(id);
    return game.rules.sheet.attacksOf(Object.values(game.fight.foes)[0])[0].onHit;
  };

  test('the one attack carries each different power of the routine, and none waits for a second hit', () => {
    expect(riders('ghoul').filter(({ name }) => name === 'paralysis')).toHaveLength(1);
    expect(riders('large-scorpion')).toHaveLength(2);
    const hugs = ['black-bear', 'brown-bear', 'werebear'].flatMap(riders);
    expect(hugs.map(({ afterHits, onFace }) => [afterHits, onFace >= 18])).toEqual(hugs.map(() => [undefined, true]));
  });

  test.each([
    [4, 'Soak 5'],
    [10, 'Soak 10'],
  ])('%i hit dice and a large shield are %s', (count, label) => {
    const game = foeOf(raider(count));
    expect(game.rules.sheet.armorLabel({ ...game.who('Raider'), stats: { shield: 2 } })).toBe(label);
  });

  test.each([
    [false, [0, 1, 1]],
    [true, [0, 3, 5]],
  ])('with armour as a pool (%s), 4 points of it leave blows of 2, 5 and 5 as %j', (on, left) => {
    const game = table('Bryn, fighter 1, 9 hp').against(raider(5), 30);
    game.run({ type: 'party/set-option', optionId: 'armor-pool', on });
    const attacks = [2, 5, 5].flatMap((blow) => {
      game.type('Bryn', `attack 2 ${blow}`);
      return game.events('attack');
    });
    expect(attacks).toMatchObject(left.map((harm) => ({ success: true, harm })));
  });
});

describe('spells', () => {
  test('a wall lasts a Minute more for each WIS test passed', () => {
    const game = table(QUILL);
    game.cast('Quill', 'magic-user/wall-of-ice');
    game.run({ type: 'clock/pass-turn' }, [11]);
    expect(statesOf(game, 'Quill')).toEqual({ 'keeping up a wall of ice': 10 });
    game.run({ type: 'clock/pass-turn' }, [12]);
    expect(statesOf(game, 'Quill')).toEqual({});
  });

  test.each([
    [14, []],
    [15, ['flying']],
  ])('to dispel magic on a friend it is the caster who tests INT: %i leaves %j', (face, left) => {
    const game = table(QUILL, 'Bryn, fighter 1, 9 hp, INT 18');
    game.cast('Quill', 'magic-user/fly', ['Bryn']);
    game.cast('Quill', 'magic-user/dispel-magic', ['Bryn'], [face]);
    expect(Object.keys(statesOf(game, 'Bryn'))).toEqual(left);
  });

  test('any prepared spell can be spent on dispel magic, out of turn', () => {
    const game = table(QUILL).against('orc', 4);
    const { id } = game.who('Quill');
    expect(keysOf(game, 'Quill')).not.toContain('Counter with dispel magic');
    game.run({ type: 'party/list-spell', id, list: 'known', spellId: 'magic-user/dispel-magic', add: true });
    game.cast('Quill', 'Counter with dispel magic', ['Orc'], [3]);
    expect(game.who('Quill').spells.cast).toEqual(['magic-user/charm-person']);
    expect(game.fight.seats[id].acted).toBe(false);
  });

  test('dispel evil ends a curse, and leaves a kindly spell', () => {
    const game = table('Odo, cleric 9, 20 hp, WIS 15', QUILL);
    game.cast('Quill', 'magic-user/fly', ['Quill']);
    game.type('Quill', 'cursed');
    game.cast('Odo', 'cleric/dispel-evil', ['Quill'], [14]);
    expect(Object.keys(statesOf(game, 'Quill'))).toEqual(['flying']);
  });

  test.each([
    ['bow', 0],
    ['bow +1', 1],
  ])('protection from normal missiles against a %s leaves %i defence to roll', (name, rolls) => {
    const game = table(QUILL).against(raider(1, { routines: [[{ name, ranged: true }]] }), 4);
    game.cast('Quill', 'magic-user/protection-from-normal-missiles', ['Quill']);
    game.run({ type: 'turn/side-attacks', side: 'monsters' });
    expect([game.fight.pending.length, game.who('Quill').hp]).toEqual([rolls, 20]);
  });

  test('a level 6 cleric’s sticks are six snakes of 3 hit dice that bite for 6', () => {
    const game = table('Odo, cleric 6, 20 hp').against('ogre', 20);
    game.cast('Odo', 'cleric/turn-sticks-to-snakes');
    game.cast('Odo', 'Conjured stick snakes');
    const snake = game.who('Stick snake 6');
    expect([snake.monster.hitDice.count, game.fight.seats[snake.id].side]).toEqual([3, 'party']);
    expect(game.rules.sheet.attacksOf(snake)).toMatchObject([{ damage: '6' }]);
    expect(game.who('Ogre').stats).toEqual({});
  });

  test('a magic-user has advantage against a spell only when INT is the stat', () => {
    const game = table(QUILL);
    const diceFor = (tags: string[]) => {
      let rolled = 0;
      const rollerDice = { nextIsTyped: false, roll: () => ++rolled };
      game.rules.combat.rollSave(
        { rules: game.rules, rollerDice },
        game.who('Quill'),
        { name: 'Spell', tags, source: null, bonus: 0 },
        {},
      );
      return rolled;
    };
    expect([diceFor(['magic']), diceFor(['magic', 'charm'])]).toEqual([2, 1]);
  });
});

test('a torchbearer has none of a fighter’s features', () => {
  const game = table();
  game.run({ type: 'party/hire', role: 'torchbearer' });
  const [bearer] = Object.values(game.campaign.characters);
  expect([sheetFeatures(game.rules, bearer), keysOf(game, bearer.name)]).toEqual([[], []]);
});

test('silver taken from a hoard earns its experience once, though the hoard is removed first', () => {
  const game = table('Bryn, fighter 1, 9 hp');
  game.run({ type: 'treasure/roll', name: 'Urn', types: '300 sp' });
  const [id] = Object.keys(game.campaign.hoards);
  game.run({ type: 'treasure/share', id });
  game.run({ type: 'treasure/remove', id });
  for (let trip = 0; trip < 2; trip++) game.run({ type: 'party/award', extra: 0, divided: true });
  expect(game.who('Bryn').xp).toBe(300);
});
