import { InputError } from '@shared/base/errors';
import { usablesOf } from '@shared/engine/effects/usables';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { gameContent } from '@shared/rules/registry';
import { expect, test } from 'vitest';
import { SeededTable } from '../../golden/campaigns';
import { monsterOf } from '../../support/samples';
import { someOf } from '../../support/some';
import { campaignWith } from '../party/with-pack';

/** A fight in which Ash has nothing yet, and nobody can die. */
function prepare(game, items) {
  const table = new SeededTable(campaignWith(game, { items }));
  table.run({ type: 'party/add', text: 'Ash, fighter 5, 60/90 hp, STR 12 DEX 12 CON 12 INT 12 WIS 12 CHA 12' });
  return table.against(monsterOf(game, 'ogre'), 900).campaign;
}

/** Ash is given the item, puts it on, attacks, is attacked, and uses its powers. Returns what came of it, without words. */
function playWith(campaign, name: string, seed: number, ids: string[]) {
  const table = new SeededTable(campaign, seed);
  const { rules } = table;
  const ash = () => table.who('Ash');
  const { id } = ash();
  const seen = [];
  const run = (command) => {
    try {
      table.runThrough(command);
      seen.push(table.events().map(({ kind, success, harm, healed }) => [kind, success, harm, healed]));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      seen.push('refused');
    }
  };
  table.run({ type: 'gear/add', id, name });
  table.run({ type: 'gear/wear', id, itemId: ash().gear[0].id, worn: true });
  seen.push(
    ash().gear.map(({ kind, count, value, weight, charges, tags }) => [kind, count, value, weight, charges, tags]),
    // First edition lists a weapon's own id among its tags, for bonuses that name one weapon.
    rules.sheet
      .attacksOf(ash())
      .map((attack) => ({ ...attack, name: '', base: '', tags: attack.tags?.filter((tag) => !ids.includes(tag)) })),
    [rules.sheet.armorLabel(ash()), rules.movement.feetPerRound(ash()), rules.items.loadOf(ash())],
  );
  for (const attacker of table.creatures) run({ type: 'turn/attack', ids: [attacker.id] });
  const targetIds = Object.keys(table.fight.foes);
  for (const { key } of usablesOf(rules, ash(), 0).filter((usable) => usable.key.startsWith('item/')))
    run({ type: 'creature/use', id, key, targetIds, now: true });
  return [...seen, table.creatures.map(({ hp, conditions }) => [hp, conditions.length]), table.rolled];
}

test.each(RULESET_IDS)(
  'in %s, a copy of each item under another id and name plays as the original does',
  (game) => {
    const originals = gameContent(game).items;
    const copies = originals.map((entry, at) => ({ ...entry, id: `copy-${at}`, name: `zq${at}x`, aliases: [] }));
    // The originals are renamed too, since a typed name such as "sword +1" is made from its words and not its entry.
    const renamed = originals.map((entry, at) => ({
      ...entry,
      name: `qz${at}x`,
      aliases: [entry.name, ...(entry.aliases ?? [])],
    }));
    const campaign = prepare(game, [...renamed, ...copies]);
    for (const [at, { id }] of someOf([...originals.entries()], 40)) {
      const play = ({ name }) => playWith(campaign, name, at + 1, [id, copies[at].id]);
      expect(play(copies[at]), id).toEqual(play(renamed[at]));
    }
  },
  120_000,
);
