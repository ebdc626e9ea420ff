import { mustExist } from '../../base/errors';
import { createReader } from '../../engine/tables/reader';
import { withKeys } from '../../model/content/table-edits';
import { editsOf } from '../../engine/tables/table-edits';
import { keyOf, ofKind, type OwnRule } from '../../model/campaign/own-rules';
import type { Content, PackContent } from '../../model/content/content';
import type { ItemTemplate } from '../../model/content/item';
import { bundledPack } from '../../packs/bundled';
import { mergeContent } from '../../packs/merge';
import type { Game, House } from '../api/game';
import type { ItemRules } from '../api/items';
import type { Ruleset } from '../api/ruleset';
import type { RuleTable, TableRow } from '../api/table';
import { spellOf, withItems } from './additions';
import { changed } from './change';
import { classIdOf, withClasses } from './classes';
import { conflictsIn, type HouseChoice } from './conflicts';
import { withCriticals } from './criticals';
import { individualInitiative } from './initiative';
import { naming } from './naming';
import { seeing } from './seeing';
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
  const [spells, items, classes] = [ofKind(own, 'spell'), ofKind(own, 'item'), ofKind(own, 'class')];
  const stocked = {
    ...rules,
    spells: [...rules.spells, ...spells.map(spellOf)],
    items: items.length > 0 ? withItems(rules.items, items) : rules.items,
  };
  return spells.length + classes.length > 0 ? withClasses(stocked, classes) : stocked;
}

function withFighting(rules: Ruleset, own: readonly OwnRule[]): Ruleset {
  const [criticals, fumbles, [initiative]] = [
    ofKind(own, 'critical'),
    ofKind(own, 'fumble'),
    ofKind(own, 'initiative'),
  ];
  const combat = criticals.length + fumbles.length > 0 ? withCriticals(rules.combat, criticals, fumbles) : rules.combat;
  if (!initiative) return { ...rules, combat };
  return { ...rules, combat: { ...combat, phases: individualInitiative(rules, initiative), phasesFollowWounds: true } };
}

/** A game as one referee plays it. With none of the referee's own rules in play, it is as the game built it. */
export function resolveRules(game: Game, given: HouseChoice, library: PackContent = {}): Ruleset {
  // A campaign may hold two rules that have since been found to conflict. The later stands until that is settled.
  const choice = changed(given, { off: conflictsIn(game, given).map(({ between: [earlier] }) => earlier.key) });
  const own = choice.ownRules.rules.filter(({ on, kind }) => on && kind !== 'note');
  const content = mergeContent([...game.packs.map(bundledPack), library]);
  const house = createHouse(content, choice.options, own, () => built);
  const built: Ruleset = game.build(house);
  // A character whose class has been switched off still fights as it did.
  const standIns = new Map(ofKind(choice.ownRules.rules, 'class').map((rule) => [classIdOf(rule), rule.like]));
  if (own.length + standIns.size === 0) return Object.freeze(built);

  let rules: Ruleset = { ...built, tables: built.tables.map((table) => house.table(table)) };
  if (rules.tables.some(({ amend, editedBy }) => amend && editedBy))
    rules = { ...rules, items: withEditedGear(rules.items, house) };
  if (standIns.size > 0 || own.some(({ kind }) => ['modifier', 'table', 'death'].includes(kind))) {
    const others = new Map<OwnRule, Ruleset>();
    const without = (rule: OwnRule): Ruleset => {
      const known = others.get(rule) ?? resolveRules(game, changed(choice, { off: [keyOf(rule)] }), library);
      others.set(rule, known);
      return known;
    };
    rules = seeing(rules, house, ofKind(own, 'modifier'), standIns);
    rules = { ...rules, combat: { ...naming(rules, own, without), deadAt: house.deadAt(rules.combat.deadAt) } };
  }
  return Object.freeze(withFighting(withAdditions(rules, own), own));
}
