import { expect, test } from 'vitest';
import { usablesOf } from '@shared/engine/effects/usables';
import { spellPages } from '@shared/engine/party/spellbook';

import { Hero } from './heroes';

const figure = (game: Hero, wanted: string) =>
  game.ruleset.sheet.figures(game.wren).find(({ label }) => label === wanted).value;
const pages = ({ ruleset, wren }: Hero) => spellPages(ruleset.spells, ruleset.party.classes, wren);

test.each([
  ['strength', '8', 'hit', 4, 'fighter', (game) => figure(game, 'To hit'), '+4'],
  ['dexterity', '15', 'armor', -5, 'fighter', (game) => figure(game, 'AC'), '5'],
  ['thief-skills', '1', 'open-locks', 61, 'thief', (game) => game.chance('open-locks'), '61%'],
  ['weapon-proficiencies', 'fighter', 'first', 7, 'fighter', (game) => game.offered.proficiencies.slots, 7],
  ['spell-slots', '1', 'cleric', [3], 'cleric', (game) => pages(game)[0].slots, 3],
  ['experience-levels', '2', 'fighter', 900, 'fighter', (game) => game.ruleset.party.classes[2].experience[1], 900],
  ['constitution', '7', 'warrior', 9, 'fighter', (game) => game.levelUp({}, [1]) && game.wren.maxHp > 14, true],
])('an edit of the table %s changes the sheet', (tableId, row, column, cell, classId, read, expected) => {
  const [plain, game] = [0, 1].map(() => new Hero([], { classId }, [5]).edit({ proficiencies: ['long sword'] }));
  const changes = { [row]: { cells: { [column]: cell } } };
  game.run({ type: 'house/change', save: [{ kind: 'table', name: 'Ours', tableId, changes }] });
  expect(read(plain)).not.toBe(expected);
  expect(read(game)).toBe(expected);
});

test('by the book, up to four cantrips take the place of a first-level spell, and each is cast once', () => {
  const game = new Hero([], { classId: 'magic-user', level: 2 });
  const prepare = (name: string) =>
    game.run({
      type: 'party/list-spell',
      id: game.wren.id,
      list: 'prepared',
      spellId: `magic-user/${name}`,
      add: true,
    });
  const slots = () => pages(game).map((page) => page.slots);
  expect(slots()).toEqual([0, 2]);
  for (const name of ['dry', 'knot', 'warm', 'yawn']) prepare(name);
  expect(slots()).toEqual([4, 1]);
  game.levelUp({}, [1]);
  expect(pages(game).map(({ lines }) => lines.reduce((sum, line) => sum + line.prepared, 0))).toEqual([4, 1, 1]);
  game.cast('Wren', 'magic-user/dry');
  const cantrips = usablesOf(game.ruleset, game.wren, 0).filter(({ origin }) => origin === 'Cantrip');
  expect(cantrips.map(({ objection }) => objection)).toEqual(['already cast', null, null, null]);
  prepare('bee');
  expect(slots()).toEqual([8, 0, 1]);
});

test('a druid has the stalk spell under Jason Vey’s rule, for 5 rounds a level', () => {
  const druid = (options: string[]) => new Hero(options, { classId: 'druid', level: 3, abilities: { wis: 13 } });
  expect(druid([]).wren.spells.known).not.toContain('druid/stalk');
  const game = druid(['deities']);
  expect(game.wren.spells.known).toContain('druid/stalk');
  game.cast('Wren', 'druid/stalk', ['Wren']);
  expect(game.wren.conditions).toMatchObject([{ name: 'stalking', rounds: 15 }]);
});

test('until the old class is passed, a dual-classed human fights as the new, and is warned against the old', () => {
  const changed = (options: string[]) => {
    const game = new Hero(options, { classId: 'cleric', level: 4, abilities: { wis: 15, dex: 17 } });
    game.run({ type: 'party/add-class', id: game.wren.id, classId: 'thief' });
    return game;
  };
  const standing = (game: Hero) => [figure(game, 'THAC0'), game.warnings.includes('earns no experience')];
  const game = changed([]);
  expect(standing(game)).toEqual(['21', true]);
  game.cast('Wren', 'cleric/bless', ['Wren']);
  expect(game.events('note')).toContainEqual(expect.objectContaining({ about: 'dual-class' }));
  game.run({ type: 'party/edit-career', id: game.wren.id, classId: 'thief', level: 5 });
  expect(standing(game)).toEqual(['18', false]);
  expect(standing(changed(['open-dual-classing']))).toEqual(['18', false]);
});

test.each([
  ['fighter/magic-user', [], true],
  ['fighter/magic-user', ['open-multi-classing'], false],
  ['magic-user', [], false],
])('a new elven %s under the rules %j buys armour: %s', (classId, options, armored) => {
  const game = new Hero(options, { race: 'elf', classId, shops: true });
  expect(game.wren.gear.some(({ kind }) => kind === 'armor')).toBe(armored);
  expect(game.warnings).toBe('');
});
