import { describe, expect, it } from 'vitest';
import { formatDice } from '@shared/dice/expression';
import { amountAt } from '@shared/model/content/amount';
import { type Effect, powerSchema, type Spell } from '@shared/model/content/effect';
import { formatSpan } from '@shared/model/content/measures';
import { rulesetOf } from '@shared/rules/registry';
import { bundledPack } from '../../../main/library/packs';

const [firstQuest, ratHack] = [rulesetOf('first-quest').spells, rulesetOf('rat-hack').spells];
const { monsters } = bundledPack();
const monsterIds = monsters.map(({ id }) => id);
const idsOf = (spells: readonly Spell[]): string[] => spells.map(({ id }) => id);

function countsByLevel(spells: readonly Spell[], classId: string): number[] {
  const listed = spells.filter((spell) => spell.classId === classId && !spell.reverses);
  const levels = listed.map(({ spellLevel }) => spellLevel);
  return [...new Set(levels)].map((level) => levels.filter((each) => each === level).length);
}

function monstersNamedBy(effects: readonly Effect[]): string[] {
  return effects.flatMap(({ becomes, summons }) => becomes ?? summons?.monsterId ?? []);
}

describe.each([
  ['First Quest', firstQuest],
  ['The Rat Hack', ratHack],
])('every spell of %s', (_, spells) => {
  it('is a well-formed power', () => {
    for (const spell of spells) expect(spell).toMatchObject(powerSchema.parse(spell));
  });

  it('has an id of its own', () => {
    expect(new Set(idsOf(spells)).size).toBe(spells.length);
  });

  it('states its range, its duration and what it does', () => {
    expect(idsOf(spells.filter((spell) => !spell.range || !spell.duration || !spell.summary))).toEqual([]);
    expect(idsOf(spells.filter(({ effects }) => effects.length === 0))).toEqual([]);
  });

  it('gives the clock something to count, if it lasts a while', () => {
    const lasting = spells.filter(
      ({ duration }) => /^\d/.test(formatSpan(duration)) && formatSpan(duration) !== '1 round',
    );
    expect(idsOf(lasting.filter(({ effects }) => !effects.some(({ condition }) => condition?.rounds)))).toEqual([]);
  });

  it('reverses a spell of its own class and level, if any', () => {
    for (const { reverses, classId, spellLevel } of spells.filter((spell) => spell.reverses)) {
      expect(spells.find(({ id }) => id === reverses)).toMatchObject({ classId, spellLevel });
    }
  });

  it('raises only bundled monsters', () => {
    expect(monsterIds).toEqual(expect.arrayContaining(monstersNamedBy(spells.flatMap(({ effects }) => effects))));
  });
});

describe('the lists', () => {
  it('give First Quest 36 wizard and 30 cleric spells, with 4 and 14 reversed forms', () => {
    expect(countsByLevel(firstQuest, 'wizard')).toEqual([12, 12, 12]);
    expect(countsByLevel(firstQuest, 'cleric')).toEqual([10, 10, 10]);
    const reversed = firstQuest.filter(({ reverses }) => reverses).map(({ classId }) => classId);
    expect(reversed).toEqual([...Array<string>(4).fill('wizard'), ...Array<string>(14).fill('cleric')]);
  });

  it('give The Rat Hack six levels of magic-user spells and five of cleric spells', () => {
    expect(countsByLevel(ratHack, 'magic-user')).toEqual([8, 10, 14, 12, 14, 12]);
    expect(countsByLevel(ratHack, 'cleric')).toEqual([6, 4, 4, 6, 6]);
  });

  it('call a renamed Rat Hack spell by the name of its description', () => {
    expect(idsOf(ratHack)).toEqual(
      expect.arrayContaining([
        'magic-user/invisibility-greater',
        'magic-user/detect-demons',
        'cleric/detect-demons',
        'cleric/protection-from-evil-greater',
      ]),
    );
  });

  it.each([
    [1, '1d4+1'],
    [2, '1d4+1'],
    [3, '2d4+2'],
    [4, '2d4+2'],
    [5, '3d4+3'],
  ])('give magic missile at level %i %s', (level, dice) => {
    const damage = firstQuest.find(({ id }) => id === 'wizard/magic-missile')?.effects[0]?.damage ?? '0';
    expect(formatDice(amountAt(damage, level))).toBe(dice);
  });
});

describe('a bundled monster', () => {
  it('casts only First Quest spells', () => {
    const named = monsters.flatMap(({ spells }) => (spells ? [...spells.once, ...spells.atWill] : []));
    expect(idsOf(firstQuest)).toEqual(expect.arrayContaining(named));
  });

  it('follows, summons and raises only bundled monsters', () => {
    const named = monsters.flatMap(({ leader, powers = [], routines }) => [
      ...(leader ? [leader.monsterId] : []),
      ...monstersNamedBy(powers.flatMap(({ effects }) => effects)),
      ...monstersNamedBy(routines.flat().flatMap(({ onHit = [] }) => onHit)),
    ]);
    expect(monsterIds).toEqual(expect.arrayContaining(named));
  });

  it('has numbers behind every rider that its attacks describe', () => {
    const wordsOnly = monsters.filter(({ routines }) => routines.flat().some(({ effect, onHit }) => effect && !onHit));
    expect(wordsOnly.map(({ id }) => id)).toEqual([]);
  });
});
