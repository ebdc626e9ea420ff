import { expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { usablesOf } from '@shared/engine/effects/usables';
import { usePower } from '@shared/engine/effects/use';
import { give } from '@shared/engine/items/carrying';
import { Table } from '../../support/table';

/** The tags with which a power asks for its save, when nobody keeps a log. */
function saveTags(name: string, itemName?: string): readonly string[] {
  const game = new Table('first-quest', ['Ila, wizard 3, 9 hp']).against('hatchling-red-dragon', 40);
  const [wizard, dragon] = structuredClone([game.who('Ila'), game.who('Hatchling red dragon')]);
  if (itemName) give(wizard, { name: itemName, powers: [{ name, targets: 'one', effects: [{ save: 'negates' }] }] });
  const [user, target] = name === 'Fire breath' ? [dragon, wizard] : [wizard, dragon];
  let tags: readonly string[] = [];
  const rollSave = (_context, _creature, saveRequest) => Boolean((tags = saveRequest.tags));
  const rules = { ...game.rules, combat: { ...game.rules.combat, rollSave } };
  const dice = seededDice(1);
  const { power } = usablesOf(rules, user, 0).find((usable) => usable.power.name === name);
  usePower({ rules, dice, rollerDice: dice, log: null, clock: 0, fight: null, summon: () => undefined }, user, power, [
    target,
  ]);
  return tags;
}

test.each([
  ['breath', 'Fire breath', undefined],
  ['spell', 'Slow', undefined],
  ['wand', 'Ray', 'wand of woe'],
  ['rod', 'Ray', 'Rod of woe'],
  ['staff', 'Ray', 'staff of woe'],
])('a save is told that it is against a %s', (kind, name, itemName) => {
  expect(saveTags(name, itemName)).toContain(kind);
});
