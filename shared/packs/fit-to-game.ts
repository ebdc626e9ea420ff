import type { ClassEntry } from '../model/content/class';
import type { Content, PackContent } from '../model/content/content';
import { inheritClasses } from '../model/content/inherit';
import type { RaceEntry } from '../model/content/race';
import { RULESET_IDS } from '../model/ruleset-ids';
import { bundledPack } from './bundled';
import { slugOf } from './ids';
import { mergeContent } from './merge';
import { choicesFor, withReferences } from './references';
import { listsCastBy } from './spell-lists';

// The games have different ids for the same things: First Quest's wizard is Basic's magic-user, and each game names
// its tables in its own way. A pack is read in the words of the game that plays it.

const TABLE_FIELDS = ['attacks', 'saves'] as const;

function findByWord<Found extends ClassEntry | RaceEntry>(entries: readonly Found[], word: string): Found | undefined {
  const isMeant = (other: string): boolean => slugOf(other) === slugOf(word);
  return (
    entries.find(({ id, name }) => isMeant(id) || isMeant(name)) ??
    entries.find(({ aliases }) => aliases?.some(isMeant))
  );
}

function inAnyGame<Kind extends 'classes' | 'races'>(kind: Kind): Content[Kind][number][] {
  return RULESET_IDS.flatMap((id): Content[Kind][number][] => bundledPack(id)[kind] ?? []);
}

/** The pack with this game's id in place of each other name for a class, a race, a spell list or a class's table. */
export function withIdsOfGame<Pack extends PackContent>(game: Content, pack: Pack): Pack {
  if (!pack.classes?.length && !pack.races?.length) return pack;
  const content = mergeContent([game, pack]);
  const classes = inheritClasses(content.classes);
  const tableMeant = (use: (typeof TABLE_FIELDS)[number], word: string): string | undefined => {
    const user = inAnyGame('classes').find((each) => each[use] === word);
    return findByWord(classes, user?.id ?? word)?.[use];
  };
  const translate = <Each extends ClassEntry | RaceEntry>(kind: 'classes' | 'races', entry: Each): Each =>
    withReferences(kind, entry, ({ target, id, path }) => {
      if (choicesFor(target, kind, { game, content }).has(id)) return id;
      if (target === 'classes' || target === 'races')
        return findByWord<ClassEntry | RaceEntry>(content[target], id)?.id ?? id;
      const caster = target === 'spellLists' ? findByWord(game.classes, id) : undefined;
      const use = TABLE_FIELDS.find((field) => field === path[0]);
      return (caster ? listsCastBy(caster)[0] : use && tableMeant(use, id)) ?? id;
    }) as Each;
  return {
    ...pack,
    ...(pack.classes && { classes: pack.classes.map((entry) => translate('classes', entry)) }),
    ...(pack.races && { races: pack.races.map((entry) => translate('races', entry)) }),
  };
}

/** The pack as a game plays it: with the game's ids, and without what only other games have a use for. */
export function fitToGame(game: Content, given: PackContent): PackContent {
  const pack = withIdsOfGame(game, given);
  if (pack === given) return given;
  const common = game.classes.find((each) => each.common);
  const unused = Object.fromEntries(TABLE_FIELDS.filter((use) => !common?.[use]).map((use) => [use, undefined]));
  const limitsHere = (kind: 'classes' | 'races', limits: ClassEntry['races']): ClassEntry['races'] => {
    const isForeign = (id: string): boolean =>
      ![...game[kind], ...(pack[kind] ?? [])].some((each) => each.id === id) &&
      inAnyGame(kind).some((each) => each.id === id);
    const kept = Object.entries(limits ?? {}).filter(([id]) => !isForeign(id));
    // With nobody left who may take it, the entry keeps its list, and the fault names what the game lacks.
    return kept.length > 0 ? Object.fromEntries(kept) : limits;
  };
  return {
    ...pack,
    classes: pack.classes?.map((entry) => ({ ...entry, ...unused, races: limitsHere('races', entry.races) })),
    races: pack.races?.map((entry) => ({ ...entry, classes: limitsHere('classes', entry.classes) })),
  };
}
