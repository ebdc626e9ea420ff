import { mustExist } from '../../base/errors';
import { withDerived } from '../../engine/combat/derived';
import { createReader } from '../../engine/tables/reader';
import { editsOf } from '../../engine/tables/table-edits';
import { ofKind, type OwnRule } from '../../model/campaign/own-rules';
import type { Content, PackContent } from '../../model/content/content';
import type { ItemTemplate } from '../../model/content/item';
import { withKeys } from '../../model/content/table-edits';
import { bundledPack } from '../../packs/bundled';
import { mergeContent } from '../../packs/merge';
import type { Game, House } from '../api/game';
import type { ItemRules } from '../api/items';
import type { Ruleset } from '../api/ruleset';
import type { RuleTable, TableRow } from '../api/table';
import { spellOf } from './additions';
import { changed } from './change';
import { ownClassEntries } from './classes';
import { conflictsIn, type HouseChoice } from './conflicts';
import { createModifiers } from './modifiers';
import { ownItemEntries } from './own-items';
import { editedTable } from './tables';

export function createHouse(
  content: Content,
  options: readonly string[],
  own: readonly OwnRule[],
  built: () => Ruleset,
): House {
  const edits = new Map(ofKind(own, 'table').map((edit) => [edit.tableId, edit]));
  const edited = new WeakMap<RuleTable, RuleTable>();
  const readers = new Map(content.tables.map((table) => [table.id, createReader(withKeys(table))]));
  const [death] = ofKind(own, 'death');
  const house: House = {
    content,
    on: (id) => options.includes(id),
    thing: (printed) =>
      edits.size === 0
        ? printed
        : built().tables.reduce(
            (thing, table) => (table.amend && edits.has(table.id) ? table.amend(thing, editsOf(house, table)) : thing),
            printed,
          ),
    deadAt: (printed) => death?.at ?? printed,
    deathNote: death ? ` (${death.name})` : '',
    modifiersFor: createModifiers(ofKind(own, 'modifier')),
    criticals: ofKind(own, 'critical'),
    fumbles: ofKind(own, 'fumble'),
    initiative: ofKind(own, 'initiative')[0],
    table: (<Row extends TableRow>(printed: RuleTable<Row> | string) => {
      if (typeof printed === 'string') return mustExist(readers.get(printed), 'table');
      const edit = edits.get(printed.id);
      if (!edit || printed.editedBy) return printed;
      if (!edited.has(printed))
        edited.set(
          printed,
          editedTable(printed, edit, () => built().packId),
        );
      return edited.get(printed) as RuleTable<Row>;
    }) as House['table'],
  };
  return house;
}

/** The store asks an edited table's prices, and gear is described by its numbers. */
function withEditedGear(items: ItemRules, house: House): ItemRules {
  const priced = (thing: ItemTemplate): ItemTemplate =>
    thing.value === undefined ? thing : { ...thing, value: house.thing(thing).value };
  return {
    ...items,
    shelves: items.shelves.map((shelf) => ({ ...shelf, things: shelf.things.map(priced) })),
    make: (name, dice) => priced(items.make(name, dice)),
    describe: (thing) => items.describe(house.thing(thing)),
  };
}

function withAdditions(rules: Ruleset, own: readonly OwnRule[]): Ruleset {
  return { ...rules, spells: [...rules.spells, ...ofKind(own, 'spell').map(spellOf)] };
}

/** A game as one referee plays it. With none of the referee's own rules in play, it is as the game built it. */
export function resolveRules(game: Game, given: HouseChoice, library: PackContent = {}): Ruleset {
  // A campaign may hold two rules that have since been found to conflict. The later stands until that is settled.
  const choice = changed(given, { off: conflictsIn(game, given).map(({ between: [earlier] }) => earlier.key) });
  const own = choice.ownRules.rules.filter(({ on, kind }) => on && kind !== 'note');
  const packed = mergeContent([...game.packs.map(bundledPack), library]);
  const content = mergeContent([
    packed,
    { items: ownItemEntries(own, packed), classes: ownClassEntries(choice.ownRules.rules, packed) },
  ]);
  const house = createHouse(content, choice.options, own, () => built);
  const built: Ruleset = withDerived({ ...game.build(house), name: game.name, summary: game.summary, house });
  if (own.length === 0) return Object.freeze(built);

  let rules: Ruleset = { ...built, tables: built.tables.map((table) => house.table(table)) };
  if (rules.tables.some(({ amend, editedBy }) => amend && editedBy))
    rules = { ...rules, items: withEditedGear(rules.items, house) };
  return Object.freeze(withDerived(withAdditions(rules, own)));
}
