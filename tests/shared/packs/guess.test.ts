import { describe, expect, test } from 'vitest';
import { specimenOf } from '@shared/model/campaign/encounter';
import { monsterSchema } from '@shared/model/content/monster';
import { rulesetOf } from '@shared/rules/registry';
import { bestiaries, bundledMonster, bundledMonsters } from '@shared/packs/bundled';
import { guessAttack } from '@shared/packs/guess/attack';
import { withGuesses } from '@shared/packs/guess/monster';
import { asGuessed, guessAgain, reviseAttack, reviseMonster } from '@shared/packs/guess/revise';
import { homebrew } from '../../support/table';

const named = (name: string, count = 1, fields = {}) => homebrew({ name, hitDice: { count }, ...fields });

describe('what a monster counts as', () => {
  test.each([
    ['Hill giant', ['giant']],
    ['Giant crab', ['crab']],
    ['Crab, Giant', ['crab']],
    ['Rat, Giant', ['rat', 'giant rat']],
    ['Dragon (red)', ['dragon']],
    ['Orc chief', ['humanoid', 'orc', 'person']],
    ['Orc wizard', ['humanoid', 'orc', 'spell user', 'person']],
    ['Goblin spider', ['spider']],
    ['Troll of the bridge', ['troll']],
    ['Skeleton lord', ['undead', 'skeleton']],
    ['Skeletal horse', ['undead', 'horse']],
    ['Vampire bat', ['bat']],
    ['Ghouls', ['undead', 'ghoul']],
    ['Thief', ['person']],
    ['Invisible stalker', []],
  ])('%s', (name, tags) => expect(named(name).tags).toEqual(tags));

  test.each([
    ['Bats', 'Swarm of tiny beasts', ['swarm', 'bat']],
    ['Pony', 'beast', ['beast', 'animal', 'pony']],
    ['Wight', 'U', ['undead', 'wight']],
  ])('%s of the kind %s', (name, kind, tags) => expect(named(name, 1, { kind }).tags).toEqual(tags));

  test('what it says that it is overrules its name', () => {
    expect(named('Hill giant', 8, { tags: ['plant'] }).tags).toEqual(['plant']);
    const older = named('Hill giant', 8, { traits: { is: ['plant'] } });
    expect([older.tags, older.traits]).toEqual([['plant'], undefined]);
  });

  test.each([
    ['CE', ['chaotic', 'evil']],
    ['Law', ['lawful']],
    ['N', ['neutral']],
    ['any non-good', []],
  ])('the alignment %s', (alignment, tags) => expect(named('Blob', 1, { alignment }).tags).toEqual(['blob', ...tags]));
});

test.each([
  ['Skeleton', 1, 'skeleton'],
  ['Skeleton lord', 10, 'hit-dice'],
  ['Skeleton', 10, 'hit-dice'],
  ['Barrow wight', 4, 'wight'],
  ['Specter', 7, 'spectre'],
  ['Banshee', 7, 'hit-dice'],
  ['Ghost crab', 10, undefined],
])('%s of %i hit dice is turned as %s', (name, count, row) => expect(named(name, count).turnedAs).toBe(row));

test.each([
  ['Hill giant', undefined, 'large'],
  ['Giant crab', undefined, 'medium'],
  ['Hill giant', 'H (16 ft)', 'huge'],
  ['Worm', 'Gigantic, 90 ft long', 'gargantuan'],
  ['Imp', 'Man-sized', 'medium'],
])('%s of size %s is %s', (name, size, sizeClass) => expect(named(name, 8, { size }).sizeClass).toBe(sizeClass));

test.each([
  ['9, fly 30', { usual: 90, fly: 300 }],
  ["120' (40'), 60' (20') swimming", { usual: 120, swim: 60 }],
  ["150' (50') flying", { usual: 150, fly: 150 }],
  ['30 ft., fly 60 ft.', { usual: 30, fly: 60, perRound: true }],
  ["90 240' Flying", { usual: 90, fly: 240 }],
  ['as a horse', undefined],
])('the movement %s', (movement, speeds) => expect(homebrew({ movement }).speeds).toEqual(speeds));

test('saves are read as classes, or as five numbers', () => {
  expect(homebrew({ saveAs: 'cleric 5, T4' }).saveClasses).toEqual([
    { classId: 'cleric', level: 5 },
    { classId: 'thief', level: 4 },
  ]);
  const listed = homebrew({ saveAs: 'D12 W13 P14 B15 S16 (2)' });
  expect([listed.saves, listed.saveClasses]).toEqual([[12, 13, 14, 15, 16], undefined]);
});

describe('an attack', () => {
  test.each([
    [{ name: 'Silver longsword +1' }, { base: 'long sword', tags: ['slashing', 'metal', 'silver', 'magic'] }],
    [{ name: 'pike' }, { reachFeet: 10 }],
    [{ name: 'elbow' }, { tags: [], reachFeet: 5 }],
    [{ name: 'sword', tags: ['blunt'] }, { tags: ['blunt', 'metal'] }],
    [{ name: 'short bow', ranged: true }, { ranges: [150] }],
    [{ name: 'spit', ranged: true }, { ranges: [] }],
  ])('%o', (attack, guess) => expect(guessAttack(attack)).toMatchObject(guess));

  test('a range is a stated reach, or a stated longest shot', () => {
    const [tongue, rock] = [{ name: 'tongue' }, { name: 'rock', ranged: true }].map((attack) =>
      guessAttack({ ...attack, range: 20 }),
    );
    expect([tongue.reachFeet, rock.ranges, rock.range]).toEqual([20, [20], undefined]);
    expect([...tongue.guessed, ...rock.guessed]).not.toContain('ranges');
  });
});

test('a guess is made once', () => {
  const giant = named('Hill giant', 8, { routines: [[{ name: 'club' }]] });
  expect(giant.guessed).toEqual(['sizeClass', 'tags']);
  const renamed = { ...giant, name: 'Skeleton', routines: [[{ ...giant.routines[0][0], name: 'silver bow' }]] };
  expect(withGuesses(renamed)).toEqual(renamed);
});

test('bundled monsters state every field, and leave nothing to a guess', () => {
  for (const [packId, monsters] of bestiaries().map(({ id }) => [id, bundledMonsters(id)]))
    for (const monster of monsters.map(({ id }) => bundledMonster(id, packId)))
      expect(withGuesses(monster), monster.id).toEqual(monster);
});

test('a monster is still unseen once what it counts as has become its tags', () => {
  const lurker = specimenOf(named('Lurker', 2, { traits: { is: ['unseen'] } }));
  expect(lurker.monster.tags).toContain('unseen');
  expect(rulesetOf('basic').derived.status(lurker).isUnseen).toBe(true);
});

describe('in the editor', () => {
  const edit = (monster, ...changes) =>
    changes.reduce((before, change) => reviseMonster(before, { ...before, ...change }), monster);

  test('guesses follow the words', () => {
    const giant = edit(named('Giant crab', 8), { name: 'Hill giant' }, { alignment: 'CE' }, { movement: '15' });
    expect(giant).toMatchObject({ tags: ['giant', 'chaotic', 'evil'], sizeClass: 'large', speeds: { usual: 150 } });
    expect(monsterSchema.safeParse(giant).success).toBe(true);
  });

  test('a guess from a former name outlasts an edit that has no bearing on it', () => {
    const renamed = { ...named('Hill giant', 8), name: 'Grumbold' };
    expect(edit(renamed, { movement: '15' })).toMatchObject({
      tags: ['giant'],
      sizeClass: 'large',
      speeds: { usual: 150 },
    });
  });

  test('a field that the referee has set stays, until it is guessed again', () => {
    const giant = edit(named('Blob', 8), { tags: ['ooze'] }, { sizeClass: 'tiny' }, { name: 'Hill giant' });
    expect(giant).toMatchObject({ tags: ['ooze'], sizeClass: 'tiny', guessed: undefined });
    expect(guessAgain(giant)).toMatchObject({ tags: ['giant'], sizeClass: 'large' });
  });

  test('a skeleton that is copied and made a lord is no longer turned as a skeleton', () => {
    const copy = asGuessed(bundledMonster('skeleton'));
    const lord = edit(copy, { name: 'Skeleton lord' }, { hitDice: { count: 10, bonus: 0 } });
    expect(lord).toMatchObject({ tags: copy.tags, turnedAs: 'hit-dice' });
  });

  test('an attack keeps the tags that it was given, and the reach that was set', () => {
    const sword = guessAttack({ name: 'sword', tags: ['poison'] });
    const long = reviseAttack(sword, { ...sword, reachFeet: 15 });
    expect(reviseAttack(long, { ...long, name: 'club' })).toMatchObject({
      tags: ['poison', 'blunt'],
      base: 'club',
      reachFeet: 15,
    });
  });
});
