import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { makeNpc } from '@shared/engine/party/npc';
import { castAs, statesOf } from '../../support/casting';
import { monster } from '../../support/table';
import { Outfitted } from '../items/outfitted';

const BRYN = 'Bryn, fighter 3, 60 hp, AC 4, 1d8, save 16, STR 12';
const IDE = 'Ide, cleric 1, 40 hp, AC 5, 1d6, save 15';
const TAM = 'Tam, wizard 2, 40 hp, save 14';
const party = (...lines: string[]) => new Outfitted('first-quest', lines);
const maul = (game: Outfitted, script: number[]) =>
  game.runThrough({ type: 'turn/side-attacks', side: 'monsters' }, script);
const createWeaponAttacks = (id: string, routine: number) => ({
  ...monster(id),
  routines: [monster(id).routines[routine]],
});

describe('monsters', () => {
  test.each([
    ['constrictor-snake', [20, 1], 0],
    ['piercer', [20, 1], 0],
    ['large-scorpion', [20, 1, 1, 20], 2],
    ['large-scorpion', [20, 1, 20, 1, 1, 20], 1],
    ['werebear', [20, 1, 20, 1, 20, 1, 1, 1], 1],
  ])('a %s attacks only with what is not holding its victim', (id, script, attacks) => {
    const game = party(BRYN).against(id, 40);
    maul(game, script);
    game.endRound();
    maul(game, []);
    expect(game.events('attack')).toHaveLength(attacks);
  });

  test.each([
    [19, 'Bryn'],
    [21, 'Constrictor snake'],
  ])('a hit on a constrictor finds its victim one time in five: %i', (face, what) => {
    const game = party(BRYN, IDE).against('constrictor-snake', 40);
    game.run({ type: 'turn/target', ids: [game.who('Constrictor snake').id], targetId: game.hero.id });
    maul(game, [20, 1]);
    game.type('Ide', 'attack', [20, face, 3]);
    expect(game.events('attack')).toMatchObject([{ who: 'Ide', what, harm: 3 }]);
  });

  test.each([
    [19, 1],
    [18, 2],
    [12, 8],
  ])('Strength %i leaves a spider’s web in %i rounds', (score, rounds) => {
    const game = party(BRYN.replace('STR 12', `STR ${score}`)).against('large-spider', 5);
    game.cast('Large spider', 'Web', ['Bryn']);
    expect(statesOf(game, 'Bryn')).toEqual({ entangled: rounds });
  });

  test.each([
    [13, 15],
    [14, 12],
  ])('an archer of Dexterity %i hits a giant bat on %i', (score, face) => {
    const game = party(`Wick, thief 1, 6 hp, DEX ${score}`).wear('bow').against('giant-bat', 4);
    expect(rollNeeded(game.rules, game.hero, game.who('Giant bat'), game.attack).face).toBe(face);
  });

  test('the dart of a drow in bright light is saved against at +2', () => {
    const game = party(BRYN).against(createWeaponAttacks('drow-1-hd', 1), 8);
    game.cast(monster('drow-1-hd').name, 'Flinch from bright light');
    game.endRound();
    maul(game, [20, 1, 14]);
    expect(game.events('save')).toMatchObject([{ who: 'Bryn', success: true }]);
  });

  test('a dart that is caught delivers no poison', () => {
    const game = party(BRYN).wear('gloves of missile snaring').against(createWeaponAttacks('drow-1-hd', 1), 8);
    maul(game, [20, 1, 1]);
    expect([game.hero.hp, statesOf(game, 'Bryn')]).toEqual([60, {}]);
  });

  test('one drained to Strength 0 becomes a shadow, and one slain by the blow alone does not', () => {
    const drained = party(BRYN.replace('STR 12', 'STR 3')).against('shadow', 20);
    const risen = [1, 2, 3].map(() => {
      drained.type('Shadow', 'attack 20 1');
      return drained.events('arrival');
    });
    expect(risen).toMatchObject([[], [], [{ who: 'Bryn', about: 'shadow' }, { about: 'shadow' }]]);
    const slain = party(BRYN).against(
      { ...monster('shadow'), routines: [[{ ...monster('shadow').routines[0][0], damage: '99' }]] },
      20,
    );
    slain.type('Shadow', 'attack 20');
    expect([slain.hero.hp, slain.events('arrival')]).toEqual([-10, []]);
  });

  test('a rat’s disease stops healing only after the trip, and a spell’s at once', () => {
    const game = party(BRYN, IDE).against('giant-rat', 4);
    maul(game, [20, 3, 1, 1]);
    game.cast('Ide', 'cleric/cure-light-wounds', ['Bryn'], [1]);
    expect(game.hero.hp).toBe(58);
    game.run({ type: 'fight/end' });
    game.play((context, hero) => game.rules.party.rests[0].perform(context, [hero]));
    game.cast('Ide', 'cleric/cure-light-wounds', ['Bryn']);
    expect(game.events('no-effect')).toMatchObject([{ who: 'Bryn' }]);
    game.cast('Ide', 'cleric/cause-disease', ['Ide'], [1]);
    game.cast('Ide', 'cleric/cure-light-wounds', ['Ide']);
    expect(game.events('no-effect')).toMatchObject([{ who: 'Ide' }]);
  });
});

test('a non-player cleric turns undead at its level, and a non-player thief backstabs', () => {
  const game = party(BRYN).against('ghoul', 30);
  const [cleric, thief] = ['cleric', 'thief'].map((classId) => {
    const npc = makeNpc(game.rules, seededDice(1), { classId, level: 2, side: 'party' });
    game.run({ type: 'fight/reinforce', monster: npc, count: '1', side: 'party' });
    return npc.name;
  });
  game.cast(thief, 'Backstab', ['Ghoul'], [10, 3]);
  expect(game.events('attack')).toMatchObject([{ who: thief, what: 'Ghoul', harm: 6 }]);
  game.cast(cleric, 'Turn undead', ['Ghoul'], [13]);
  expect(game.events('turning')).toMatchObject([{ who: 'Ghoul', about: 'turned' }]);
});

describe('spells', () => {
  test('identify studies an item a level, and a failure stands for that level', () => {
    const game = party(TAM).carry('ring of protection').carry('potion of healing').carry('wand of fire');
    const faces = () => game.hero.gear.map(({ face }) => face);
    game.cast('Tam', 'wizard/identify', [], [50, 51]);
    expect(faces()).toEqual([undefined, 'potion', 'wand']);
    game.cast('Tam', 'wizard/identify', [], [1, 1]);
    expect(faces()).toEqual([undefined, 'potion', undefined]);
  });

  test('read magic opens a wizard’s scroll, only names a cleric’s, and springs a cursed one', () => {
    const game = party(TAM).carry('scroll of sleep').carry('scroll of bless').carry('cursed scroll', [3]);
    game.cast('Tam', 'wizard/read-magic');
    expect(game.usable('Sleep').objection).toBeNull();
    expect(game.hero.gear.map(({ face }) => face)).toEqual([undefined, 'cleric scroll']);
    expect(statesOf(game, 'Tam')).toHaveProperty('blind');
  });

  test('combine lends a level for each other cleric, to spells and to turning', () => {
    const game = party(IDE).against('ghoul', 9);
    castAs(game, 'With 2 other clerics', 'Ide', 'cleric/combine', []);
    game.cast('Ide', 'cleric/protection-from-evil', ['Ide']);
    expect(statesOf(game, 'Ide')['protected from evil']).toBe(9);
    game.cast('Ide', 'Turn undead', ['Ghoul'], [10]);
    expect(game.events('turning')).toMatchObject([{ who: 'Ghoul', about: 'turned' }]);
  });

  test('endure heat lets ordinary fire through, and ends with the first magical fire', () => {
    const game = party(IDE, TAM).carry('flask of oil');
    game.cast('Ide', 'cleric/endure-heat', ['Ide']);
    game.use('Pool of burning oil', ['Ide'], [3]);
    game.cast('Tam', 'wizard/fireball', ['Ide'], [1, 2, 2]);
    expect([game.hero.hp, statesOf(game, 'Ide')]).toEqual([37, {}]);
  });

  test('the reader of explosive runes has no save', () => {
    const game = party(TAM).against('ogre', 40, 40);
    castAs(
      game,
      'Burst: tick the reader first',
      'Tam',
      'wizard/explosive-runes',
      ['Ogre 2', 'Ogre 1'],
      [1, 1, 1, 1, 1, 1, 20],
    );
    expect([game.who('Ogre 2').hp, game.who('Ogre 1').hp]).toEqual([28, 34]);
  });

  test('water breathing is shared out among those touched', () => {
    const game = party(TAM, IDE);
    game.cast('Tam', 'wizard/water-breathing', ['Tam', 'Ide'], [2]);
    expect([statesOf(game, 'Tam'), statesOf(game, 'Ide')]).toEqual(Array(2).fill({ 'breathing water': 120 }));
  });
});

describe('items', () => {
  test('boots of dancing dance in each fight, and rest between them', () => {
    const game = party(BRYN).wear('boots of dancing');
    const armor = [1, 2].flatMap(() => {
      const fighting = game.against('orc', 4).armor;
      game.run({ type: 'fight/end' });
      return [fighting, game.armor];
    });
    expect(armor).toEqual(['AC 8', 'AC 4', 'AC 8', 'AC 4']);
  });

  test('a ring of clumsiness wastes a spell unless its wearer saves', () => {
    const game = party(TAM).wear('ring of clumsiness').against('ogre', 30);
    const save = (face: number) => game.cast('Tam', 'wizard/magic-missile', ['Ogre'], [face, 1]);
    save(1);
    expect(game.events('spoiled')).toMatchObject([{ who: 'Tam' }]);
    save(20);
    expect(game.who('Ogre').hp).toBe(28);
  });

  test('a berserker strikes whoever is nearest on the map, friend or foe', () => {
    const game = party(BRYN, IDE).wear('sword of berserking').against('ogre', 30);
    game.play(({ fight }) =>
      Object.values<{ token: object }>(fight.seats).forEach((seat, place) => (seat.token = { x: 64 * place, y: 0 })),
    );
    game.type('Bryn', 'attack 20 1');
    expect(game.events('attack')).toMatchObject([{ who: 'Bryn', what: 'Ide', success: true }]);
  });

  test('a ring of clumsiness halves a thief’s skills from its first fight', () => {
    const game = party('Wick, thief 1, 6 hp').wear('ring of clumsiness');
    const odds = () => game.rules.exploring.skills.find(({ id }) => id === 'pick-pockets').oddsOf(game.hero, 0).text;
    expect([odds(), game.against('orc', 4) && odds()]).toEqual(['30%', '15%']);
  });

  test('an ioun stone of absorption swallows 2d6 of the enemy’s spells', () => {
    const game = party(BRYN).carry('ioun stone', [9, 1, 1]).against('neogi-wizard', 20);
    game.run({ type: 'gear/wear', ...game.which('ioun'), worn: true });
    const hitPoints = [1, 2, 3].map(
      () => (game.cast('Neogi wizard', 'wizard/magic-missile', ['Bryn'], [1, 1]), game.hero.hp),
    );
    expect(hitPoints).toEqual([60, 60, 56]);
  });

  test('what a potion does can be dispelled', () => {
    const game = party(TAM).carry('potion of speed');
    game.use('speed', ['Tam']);
    game.cast('Tam', 'wizard/dispel-magic', ['Tam'], [50]);
    expect(statesOf(game, 'Tam')).toEqual({});
  });

  test.each([
    [false, 'ruined'],
    [true, undefined],
  ])('an ooze eats on through plate in the round after its hit; scraped off: %s', (scraped, state) => {
    const game = party(BRYN).wear('plate mail').against('grey-ooze', 20);
    maul(game, [20, 1, 1]);
    game.endRound();
    expect(game.item('plate').broken).toBeUndefined();
    if (scraped) game.cast('Bryn', 'Scrape the armour clean');
    game.endRound();
    expect([game.item('plate').broken, statesOf(game, 'Bryn')]).toEqual([state, {}]);
  });

  test('a staff of curing warns of a second cure for one person in a day', () => {
    const game = party(IDE, BRYN).carry('staff of curing');
    const warned = (power: string, who: string) => {
      game.use(power, [who]);
      return game.events('note').some((event) => event.who === who && event.about === 'against-the-rules');
    };
    expect([warned('light', 'Bryn'), warned('light', 'Ide'), warned('blindness', 'Bryn')]).toEqual([
      false,
      false,
      true,
    ]);
  });
});
