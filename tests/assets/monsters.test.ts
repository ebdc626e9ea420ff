import icons from '@iconify-json/game-icons/icons.json';
import { describe, expect, test } from 'vitest';
import { leaderKind } from '@shared/engine/monsters/leaders';
import { asChosen } from '@shared/engine/monsters/variants';
import { numbersAppearing } from '@shared/engine/parsing/lairs';
import { findSpell } from '@shared/engine/effects/spells';
import { readTypes } from '@shared/engine/parsing/treasure-types';
import { specimenOf } from '@shared/model/campaign/encounter';
import { monsterSchema } from '@shared/model/content/monster';
import { bundledMonsters } from '@shared/packs/bundled';
import { rulesetOf } from '@shared/rules/registry';

describe.each(['basic', 'first-edition'] as const)('the monsters of %s', (game) => {
  const rules = rulesetOf(game);
  const monsters = bundledMonsters(game).map((monster) => monsterSchema.parse(monster));
  const find = (id: string) => monsters.find((monster) => monster.id === id);
  const forms = monsters.flatMap((monster) => [
    monster,
    ...(monster.variants ?? []).flatMap((variant) =>
      variant.choices.map((choice) => asChosen({ ...monster, variants: [{ ...variant, choices: [choice] }] })),
    ),
    ...(monster.leaders ?? []).flatMap((leader) => (leader.monsterId ? [] : leaderKind(monster, leader, find))),
  ]);
  const namesWhere = (isWrong: (monster) => unknown) => forms.filter(isWrong).map(({ name }) => name);

  test('have an icon of the set', () => {
    expect(namesWhere(({ icon }) => !(icon in icons.icons))).toEqual([]);
  });

  test('state their tags, size and speeds, so that nothing is guessed at launch', () => {
    expect(namesWhere(({ tags, sizeClass, movement, speeds }) => !tags || !sizeClass || (movement && !speeds))).toEqual(
      [],
    );
  });

  test('have numbers appearing and treasure that can be rolled', () => {
    const isUnread = (text) => text !== undefined && !Object.values(numbersAppearing(text)).some(Boolean);
    expect(namesWhere(({ numberAppearing }) => isUnread(numberAppearing))).toEqual([]);
    const isUnknown = (text = '') => readTypes(text, rules.items).unknown.length > 0;
    expect(namesWhere(({ treasure, lairTreasure }) => isUnknown(treasure) || isUnknown(lairTreasure))).toEqual([]);
  });

  test('name only leaders and spells that the game has', () => {
    expect(namesWhere(({ leaders = [] }) => leaders.some(({ monsterId }) => monsterId && !find(monsterId)))).toEqual(
      [],
    );
    const lacks = ({ once, atWill }) => [...once, ...atWill].some((spell) => !findSpell(rules, spell));
    expect(namesWhere(({ spells }) => spells && lacks(spells))).toEqual([]);
  });

  test('have an attack for each head', () => {
    expect(namesWhere(({ heads, routines }) => heads && routines[0].length < heads)).toEqual([]);
  });

  test('have figures and a worth in every variant', () => {
    const shown = (foe) =>
      [...rules.sheet.figures(foe).map(({ value }) => value), rules.experience.forMonster(foe)].join();
    expect(namesWhere((monster) => /NaN|undefined|Infinity/.test(shown(specimenOf(monster))))).toEqual([]);
  });
});
