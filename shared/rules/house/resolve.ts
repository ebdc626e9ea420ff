import { mustExist } from '../../base/errors';
import { perRecord } from '../../base/memo';
import { withDerived } from '../../engine/combat/derived';
import { withEffects } from '../../engine/effects/with-effects';
import { showTable } from '../../engine/tables/show';
import { ofKind, type OwnRule } from '../../model/campaign/own-rules';
import type { Content, PackContent } from '../../model/content/content';
import type { GameTable } from '../../model/content/table';
import { bundledPack } from '../../packs/bundled';
import { mergeContent } from '../../packs/merge';
import type { Game, House } from '../api/game';
import type { Ruleset } from '../api/ruleset';
import { spellEntryOf } from './own-spells';
import { applyHouseChange } from './change';
import { ownClassEntries } from './own-classes';
import { conflictsIn, type HouseChoice } from './conflicts';
import { createGearEditor } from './gear';
import { createModifiers } from './modifiers';
import { ownItemEntries } from './own-items';
import { createTables } from './tables';

export const contentOfGame = perRecord((game: Game) => mergeContent(game.packs.map(bundledPack)));

function editTables(game: Game, printed: Content, own: readonly OwnRule[]): ReturnType<typeof createTables> {
  const bundled = game.packs.flatMap((id) => bundledPack(id).tables ?? []);
  return createTables(bundled, printed, game.views ?? [], ofKind(own, 'table'));
}

/** `printed` is all the content of the game, its packs and the referee's own rules, before any edit of a table. */
function createHouse(
  game: Game,
  printed: Content,
  options: readonly string[],
  own: readonly OwnRule[],
): { house: House; tables: Ruleset['tables'] } {
  const { content, readers } = editTables(game, printed, own);
  const [death] = ofKind(own, 'death');
  const house: House = {
    content,
    gameContent: contentOfGame(game),
    printedItems: printed.items,
    on: (id) => options.includes(id),
    table: (id) => mustExist(readers.get(id), 'table'),
    editedItem: createGearEditor(printed.items, content.items),
    deadAt: (printed) => death?.at ?? printed,
    deathNote: death ? ` (${death.name})` : '',
    modifiersFor: createModifiers(ofKind(own, 'modifier')),
    criticals: ofKind(own, 'critical'),
    fumbles: ofKind(own, 'fumble'),
    initiative: ofKind(own, 'initiative')[0],
  };
  const relabel = (table: GameTable): GameTable => game.relabel?.(table, house) ?? table;
  return { house, tables: [...readers.values()].map((reader) => showTable(reader, relabel)) };
}

/** Builds the ruleset for a game with one referee's switches, own rules and packs. */
export function resolveRules(game: Game, given: HouseChoice, library: PackContent = {}): Ruleset {
  // A campaign may hold two rules that have since been found to conflict. The later one applies until the referee chooses.
  const choice = applyHouseChange(given, {
    off: conflictsIn(game, given).map(({ between: [earlier] }) => earlier.key),
  });
  const own = choice.ownRules.rules.filter(({ on, kind }) => on && kind !== 'note');
  const packed = mergeContent([...game.packs.map(bundledPack), library]);
  // A referee's class follows the edits to the class that it is like.
  const hasClass = ofKind(choice.ownRules.rules, 'class').length > 0;
  const content = mergeContent([
    packed,
    {
      spells: ofKind(own, 'spell').map(spellEntryOf),
      items: ownItemEntries(own, packed),
      classes: ownClassEntries(choice.ownRules.rules, hasClass ? editTables(game, packed, own).content : packed),
    },
  ]);
  const { house, tables } = createHouse(game, content, choice.options, own);
  return Object.freeze(
    withDerived(withEffects({ ...game.build(house), name: game.name, summary: game.summary, house, tables })),
  );
}
