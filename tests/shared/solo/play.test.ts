import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { campaignSchema } from '@shared/model/campaign/campaign';
import { takeStep } from '@shared/model/campaign/history';
import { rulesetOf, rulesOf } from '@shared/rules/registry';
import { adventureOf, go, Player } from './player';

const lair = (monsterId: string, more = {}) =>
  adventureOf([
    {},
    {
      monster: { monsterId, hitPoints: 4, treasure: '10 gp, crowbar' },
      finds: [{ text: 'A hook.', things: 'grappling hook' }],
      ...more,
    },
  ]);

describe('setting out', () => {
  test.each(rulesetOf('basic').solo.ready.map((ready) => [ready.name, ready]))(
    '%s is a lawful sheet of level 3',
    (name, ready) => {
      const { hero, campaign } = new Player(null, name);
      const rules = rulesOf(campaign);
      expect([hero.level, ['elf', 'magic-user'].includes(hero.classId)]).toEqual([3, true]);
      expect(hero.spells.prepared.map((id) => rules.spells.find((spell) => spell.id === id).spellLevel)).toEqual([
        1, 1, 2,
      ]);
      expect(hero.spells.known).toHaveLength(3 + ready.spare.length);
      expect([
        ...rules.sheet.warnings(hero),
        ...rules.items.warnings(hero).filter((text) => !text.includes('moves')),
      ]).toEqual([]);
      expect(hero.gear.filter(({ worn, kind }) => worn && kind === 'weapon')).toHaveLength(1);
      expect(hero.gear.find(({ kind }) => kind === 'food').count).toBeGreaterThan(3);
    },
  );

  test('switches the house rules on, and takes nobody above level 3', () => {
    const player = new Player(null, null);
    for (const level of [4, 3]) player.run({ type: 'party/create', name: `Level ${level}`, classId: 'fighter', level });
    const begin = (name: string) => player.run({ type: 'solo/begin', characterId: player.who(name).id });
    expect(() => begin('Level 4')).toThrow('Level 4 is above level 3');
    begin('Level 3');
    expect(player.campaign.options).toEqual(rulesetOf('basic').solo.ruleIds);
  });
});

describe('a fight', () => {
  test('won gives the treasure and experience, and the monster stays dead for that character', () => {
    const player = new Player(lair('orc')).confront('A2');
    const { xp } = player.hero;
    player.do('Attack', 20, 4);
    expect(player.events('attack')).toMatchObject([{ who: 'Odile Marsh', what: 'Orc', success: true }]);
    expect([player.foe, player.book.run.cleared]).toEqual([undefined, ['A2']]);
    expect([player.hero.coins.gold, player.hero.xp - xp]).toEqual([22, 20]);
    player.do('To A1');
    player.do('To A2');
    expect(player.foe).toBeUndefined();
  });

  test('can be taken back', () => {
    const player = new Player(lair('orc')).confront('A2');
    const before = player.campaign;
    player.do('Attack', 20, 4);
    takeStep(player.history, { kind: 'undo' });
    expect(player.campaign).toEqual(before);
  });

  test('with the app’s dice, runs on to the player’s next choice', () => {
    const player = new Player(lair('orc'), 'Saelis');
    player.do('To A2');
    player.run({ type: 'solo/move', key: 'step' }, [1, 6, 20, 3]);
    expect([player.hero.hp, player.allowed[0]]).toEqual([13, 'Attack with your sword']);
  });

  test('talk is offered only to the winner of the initiative, and leaves the monster its treasure', () => {
    const player = new Player(lair('goblin'));
    player.do('To A2');
    player.do('Roll initiative', 1, 6);
    player.do('Roll the goblin', 1);
    expect(player.allowed).not.toContain('Talk');
    player.do('Attack', 1);
    player.do('Roll initiative', 6, 1);
    player.do('Talk');
    expect([player.foe, player.hero.coins.gold]).toEqual([undefined, 12]);
    player.do('To A1');
    player.do('To A2');
    expect(player.foe.name).toBe('Goblin');
  });

  test('one who retreats can only go on', () => {
    const player = new Player(lair('goblin')).confront('A2');
    player.do('Retreat', 1);
    expect(player.allowed).toContain('To A1');
    expect(player.allowed.filter((label) => /^(Take|Rest)/.test(label))).toEqual([]);
  });

  test('a monster that is let go keeps its treasure, and one routed by wolfsbane does not', () => {
    const player = new Player(lair('bugbear')).confront('A2');
    player.do('Attack', 20, 1);
    player.do('Roll morale', 5, 6);
    player.do('Roll initiative', 1, 6);
    player.do('Roll morale');
    player.do('Let it go');
    expect([player.foe, player.hero.coins.gold]).toEqual([undefined, 12]);
    const other = new Player(lair('wererat'), 'Tobias Wren').confront('A2');
    other.do('Strike with wolfsbane', 20, 1);
    expect(other.carried).toContain('crowbar');
  });

  test.each([
    ['Odile Marsh', 'Cast sleep', [4, 4]],
    ['Odile Marsh', 'Cast charm person', [1]],
    ['Odile Marsh', 'Cast web', []],
    ['Tobias Wren', 'Cast light at its eyes', []],
    ['Tobias Wren', 'Use the wand', [1]],
  ])('%s: “%s” beats a bugbear, and wins its treasure', (name, move, faces) => {
    const player = new Player(lair('bugbear'), name).confront('A2');
    player.do(move, ...faces);
    expect([player.foe, player.carried.at(-1)]).toEqual([undefined, 'crowbar']);
  });

  test('a potion of healing waits for the end of it, and gives 1d6+1', () => {
    const player = new Player(lair('orc'));
    player.do('To A2');
    player.do('Roll initiative', 1, 6);
    player.do('Roll the orc', 20, 6);
    expect(() => player.do('Use the potion of healing')).toThrow('not in a fight');
    player.do('Attack', 20, 4);
    player.do('Use the potion of healing', 3);
    expect(player.hero.hp).toBe(10);
  });

  test('the dark counts until a torch is lit', () => {
    const player = new Player(lair('orc', { dark: true })).confront('A2');
    expect(player.moves[0].hint).toContain('needs 17');
    player.do('Light a torch');
    player.do('Roll the orc', 1);
    player.do('Roll initiative', 6, 1);
    expect(player.moves[0].hint).toContain('needs 13');
  });
});

describe('what one character leaves for the next', () => {
  test('things stay taken, and notes and maps stay, but monsters come back', () => {
    const player = new Player(lair('orc')).confront('A2');
    player.do('Attack', 20, 4);
    player.do('Take');
    player.run({ type: 'solo/note', entryId: 'A2', note: 'Orc' });
    player.run({ type: 'solo/sketch', placeId: 'keep', shapes: [{ kind: 'room', x: 1, y: 1 }] });
    player.begin('Saelis');
    player.confront('A2').do('Attack', 20, 4);
    expect(player.carried).not.toContain('crowbar');
    expect(player.allowed.join()).not.toContain('Take');
    player.run({ type: 'solo/restore' });
    expect([player.book.margins.A2, player.book.sketches.keep.length]).toEqual([
      { note: 'Orc', taken: [], skeletons: [] },
      1,
    ]);
  });

  test('a skeleton holds all that was carried, and gives up all but the spell book', () => {
    const player = new Player(adventureOf([{}, { hazard: { name: 'Pit', damage: '2d6' } }]));
    player.do('To A2', 6, 6);
    expect([player.book.run.fate, player.hero.gear, player.moves]).toEqual(['fallen', [], []]);
    expect(() => player.begin('Odile Marsh')).toThrow('lies at A2');
    player.begin('Saelis');
    player.do('To A2', 1, 1);
    player.do('Take what Odile Marsh carried');
    expect(player.carried).toContain('ring of protection +1');
    expect([player.hero.coins.gold, player.carried.filter((name) => name === 'spell book').length]).toEqual([22, 1]);
    expect(player.book.margins.A2.skeletons).toMatchObject([{ name: 'Odile Marsh', gear: [{ name: 'spell book' }] }]);
  });
});

describe('wandering monsters', () => {
  const checking = (more = {}, entry = {}) => new Player(adventureOf([{}, { check: true, ...entry }], more));

  test('a place with d12+6 that rolls 4 gives row 10', () => {
    const wanderers = Array.from({ length: 18 }, (_, index) => ({
      monsterId: index === 9 ? 'giant-black-widow' : 'orc',
    }));
    const player = checking({ places: [{ id: 'keep', name: 'Level 1', wandering: 'd12+6' }], wanderers });
    player.do('To A2', 1, 4);
    expect(player.foe.monster.id).toBe('giant-black-widow');
  });

  test('one comes only on a 1, and a boar is a wereboar on 1 to 3', () => {
    const met = (...faces: number[]) => {
      const player = checking();
      player.do('To A2', ...faces);
      return player.foe?.monster.id;
    };
    expect([met(2), met(1, 2, 4), met(1, 2, 3)]).toEqual([undefined, 'boar', 'wereboar']);
  });

  test('the entry’s own monster waits until the wanderer is dealt with', () => {
    const player = checking({}, { monster: { monsterId: 'goblin' } });
    player.do('To A2', 1, 3);
    player.do('Roll initiative', 6, 1);
    player.do('Cast web');
    expect([player.foe.name, player.hero.coins.gold, player.allowed]).toEqual(['Goblin', 15, ['Roll initiative']]);
  });

  test('they miss the invisible, but not asleep, when they strike first and the spells wait', () => {
    const player = new Player(adventureOf([{}, { check: true }]), 'Mother Quill');
    player.do('Cast invisibility');
    player.do('To A2', 1);
    expect(player.foe).toBeUndefined();
    player.do('Rest', 1, 1);
    expect([player.allowed, player.hero.spells.cast.length]).toEqual([['Roll the orc’s attack'], 1]);
    player.do('Roll the orc', 1);
    player.do('Roll initiative', 6, 1);
    player.do('Cast sleep', 8, 8);
    expect(player.hero.spells.cast).toEqual([]);
  });
});

test('a choice may need a thing or a spell', () => {
  const choices = [
    go('A2', { needs: 'rope', spends: true }),
    go('A3', { needs: 'levitate' }),
    go('A4', { needs: 'key' }),
    go('A9'),
  ];
  const player = new Player(adventureOf([{ choices }, {}, {}, {}]), 'Tobias Wren');
  const ways = () => player.allowed.filter((label) => label.startsWith('To'));
  expect(ways()).toEqual(['To A2', 'To A3']);
  for (const to of ['A2', 'A1', 'A3', 'A1']) player.do(`To ${to}`);
  expect(ways()).toEqual([]);
});

test('levitate reads ahead from where an open entry is a choice, until the character moves', () => {
  expect(new Player(adventureOf([{}, {}]), 'Tobias Wren').allowed.join()).not.toContain('levitate');
  const player = new Player(adventureOf([{}, { open: true }]), 'Tobias Wren');
  player.do('Cast levitate');
  expect([player.book.run.scouting, player.hero.spells.cast]).toEqual([true, ['magic-user/levitate']]);
  player.do('To A2');
  expect(player.book.run.scouting).toBe(false);
});

test('a potion of invisibility works outside the ward, and not within', () => {
  const places = [
    { id: 'keep', name: 'Yard' },
    { id: 'tower', name: 'Tower', warded: true },
  ];
  const player = new Player(
    adventureOf([{ finds: [{ text: '', things: 'potion of invisibility' }] }, { placeId: 'tower' }], { places }),
  );
  player.do('Take');
  expect(player.allowed).toContain('Use the potion of invisibility');
  player.do('To A2');
  expect(player.allowed).not.toContain('Use the potion of invisibility');
});

test('a cure ends rat fever', () => {
  const player = new Player(adventureOf([{}, { monster: { monsterId: 'giant-rat', hitPoints: 1 } }, { cures: true }]));
  player.do('To A2');
  player.do('Roll initiative', 1, 6);
  player.do('Roll the giant rat', 20, 1, 1, 1, 2);
  player.do('Attack', 20, 1);
  player.do('To A1');
  player.do('To A3');
  expect(player.events('condition-ended')).toContainEqual(
    expect.objectContaining({ who: 'Odile Marsh', about: 'disease' }),
  );
  expect(player.hero.conditions).toEqual([]);
});

test('a player who picks at random is never left without a move, and the campaign always opens again', () => {
  for (const [seed, { name }] of rulesetOf('basic').solo.ready.entries()) {
    const player = new Player(null, name, seed);
    const dice = seededDice(seed);
    for (let move = 0; move < 60 && !player.book.run.fate; move++) {
      const open = player.moves.filter(({ objection }) => !objection);
      player.run({ type: 'solo/move', key: open[dice.roll(open.length) - 1].key, stepwise: seed % 2 === 0 });
    }
    expect(campaignSchema.parse(JSON.parse(JSON.stringify(player.campaign)))).toEqual(player.campaign);
  }
}, 60_000);

test('the bundled adventure can be played to its best ending', () => {
  const player = new Player(null, 'Ithren Vale');
  const walk = (...steps: [string, ...number[]][]) => steps.forEach(([label, ...faces]) => player.do(label, ...faces));
  walk(['Follow the old causeway', 6], ['Go on to the tower'], ['Scramble down', 20], ['Go up the tunnel', 6]);
  walk(['Go north', 6], ['Roll initiative', 6, 1], ['Cast sleep', 4, 4], ['Let yourself down'], ['Take']);
  walk(['Climb to the wheel pit'], ['Roll initiative', 6, 1], ['Attack', 20, 8], ['Go east', 6], ['Go up', 6]);
  walk(['Open the south-east'], ['Roll initiative', 6, 1], ['Talk'], ['Take: winding key'], ['Go back', 6], ['Go up']);
  walk(['Roll initiative', 6, 1], ['Cast light at'], ['Go on up', 6], ['Cross'], ['Give her the water'], ['Hand her']);
  expect([player.book.run.entryId, player.book.run.fate]).toEqual(['K7', 'finished']);
});
