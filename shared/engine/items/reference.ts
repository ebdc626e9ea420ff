import { capitalised, grouped, signed, withArticle } from '../../base/words';
import type { ItemTemplate } from '../../model/content/item';
import type { ItemEntry } from '../../model/content/item-entry';
import type { TreasureEntry, TreasureFind } from '../../model/content/treasure';
import type { Article } from '../../rules/api/exploring';
import type { ItemRules, Money, Shelf } from '../../rules/api/items';
import { withCount } from './carrying';
import type { ItemCatalogue } from './catalogue';
import { formatMoney } from './coins';
import { experienceFor, priceOf } from './store';
import { nameOfFind, rowsOf } from './treasure';

export function shelfArticles(
  shelves: readonly Shelf[],
  money: Money,
  describe: (item: ItemTemplate) => string,
): Article[] {
  return shelves.map(({ title, things }) => ({
    section: 'Equipment',
    title: `Prices: ${title.toLowerCase()}`,
    text: things
      .map((item) => {
        const price = formatMoney(priceOf(item, money), money) + (item.filledIn ? ' (filled in)' : '');
        const facts = [price, describe(item), item.usageDie && `usage die d${item.usageDie}`, item.notes];
        return `${capitalised(withCount(item.name, item.count))}: ${facts.filter(Boolean).join(' · ')}`;
      })
      .join('\n'),
  }));
}

/** "d8: 1 to 2 leather; 3 to 8 chain mail". */
function describeDie(rows: readonly { text: string; share?: number }[]): string {
  let last = 0;
  const faces = rows.map(({ text, share = 1 }) => `${share > 1 ? `${last + 1} to ` : ''}${(last += share)} ${text}`);
  return rows.length > 1 ? `d${last}: ${faces.join('; ')}` : (rows[0]?.text ?? '');
}

export function treasureArticles(catalogue: ItemCatalogue): Article[] {
  const { content } = catalogue;
  const describeFind = (find: TreasureFind): string => `${find.count ?? 1} ${nameOfFind(catalogue, find)}`;
  const describeType = ({ name, lines = [], perCreature, filledIn, notes }: TreasureEntry): string => {
    const remarks = [perCreature && 'for each creature', filledIn && 'filled in'].filter(Boolean).join(', ');
    const finds = lines.map(
      ({ chance = 100, and = [], ...find }) =>
        `${chance < 100 ? `${chance}% ` : ''}${[find, ...and].map(describeFind).join(' and ')}`,
    );
    return `${name}${remarks && ` (${remarks})`}: ${finds.join('; ')}${notes ? `. ${notes}` : ''}`;
  };
  const describeTable = (table: TreasureEntry): string[] => {
    const rows = rowsOf(catalogue, table).map((row) => ({
      share: row.share,
      text: row.count === undefined ? nameOfFind(catalogue, row) : describeFind(row),
    }));
    const from = table.replaces ? ` (from level ${table.replaces.fromLevel})` : '';
    return rows.length > 1
      ? [`${capitalised(table.name)}${from}, ${describeDie(rows)}. ${table.notes ?? ''}`.trim()]
      : [];
  };
  const texts = {
    'Treasure types': content.treasure.filter(({ lines }) => lines).map(describeType),
    'Finding magic items': content.treasure.filter(({ lines }) => !lines).flatMap(describeTable),
  };
  return Object.entries(texts).map(([title, lines]) => ({ section: 'Treasure', title, text: lines.join('\n') }));
}

/** The faces of a die, with like neighbours as one row. */
function runsOf(faces: readonly string[]): { text: string; share: number }[] {
  const runs: { text: string; share: number }[] = [];
  for (const text of faces) {
    const last = runs.at(-1);
    if (last?.text === text) last.share++;
    else runs.push({ text, share: 1 });
  }
  return runs;
}

/** Describes what is rolled when an item is made from this entry. */
function describeRolls({ base, bonus, charges, fewestCharges, variants = [] }: ItemEntry): (string | false)[] {
  const sorts = Array.isArray(base)
    ? runsOf(base)
    : variants.flatMap(({ base, called, share }) => {
        const text = typeof base === 'string' || called?.includes('{') ? base : called;
        return typeof text === 'string' ? { text, share } : [];
      });
  return [
    sorts.length > 1 && `Its sort, ${describeDie(sorts)}.`,
    Array.isArray(bonus) && `Its bonus, ${describeDie(runsOf(bonus.map((each) => `(${signed(each)})`)))}.`,
    typeof charges === 'string' &&
      `Found with ${charges} charges${fewestCharges ? `, at least ${fewestCharges}` : ''}.`,
  ];
}

type Pricing = Money & Pick<ItemRules, 'magicExperience'>;

/** "Worth 2,000 gp, and 200 XP", in a game that prices magic. */
function describeWorth({ price, variants = [] }: ItemEntry, pricing: Pricing): string | false {
  const prices = [price, ...variants.map((variant) => variant.price)].filter((each) => typeof each === 'number');
  if (pricing.magicExperience === undefined || !prices.some(Boolean)) return false;
  const ends = [...new Set([Math.min(...prices), Math.max(...prices)])];
  const points = ends.map((value) => grouped(experienceFor({ name: '', value, tags: ['magic'] }, pricing).found));
  return `Worth ${ends.map((each) => formatMoney(each, pricing)).join(' to ')}, and ${points.join(' to ')} XP.`;
}

export function magicArticles(catalogue: ItemCatalogue, entries: readonly ItemEntry[], pricing: Pricing): Article[] {
  return entries.flatMap((entry) => {
    const { notes, usedBy, curse, filledIn } = entry;
    const leads = entry.leadsTo?.map((find) => `${find.count ?? 1} ${nameOfFind(catalogue, find)}`).join(' and ');
    const told = [
      notes ?? (entry.base && catalogue.sampleOf(entry).notes),
      leads && `It leads to ${leads}.`,
      ...describeRolls(entry),
    ].filter(Boolean);
    const remarks = [
      describeWorth(entry, pricing),
      usedBy && `For ${usedBy.map((user) => withArticle(user)).join(' or ')} only.`,
      curse && 'Cursed.',
      filledIn && 'Filled in.',
    ];
    const text = [...told, ...remarks.filter(Boolean)].join(' ');
    return told.length > 0 ? { section: 'Magic items', title: capitalised(entry.name), text } : [];
  });
}
