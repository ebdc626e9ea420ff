import MiniSearch from 'minisearch';
import { signed } from '../../base/words';
import type { Dice } from '../../dice/source';
import type { ItemTemplate } from '../../model/content/item';
import { guessItem } from '../../packs/guess/item';
import { nameKeyOf } from '../../packs/item-entries';
import type { Ruleset } from '../../rules/api/ruleset';
import { AVERAGE_DICE, isArms } from '../items/variants';
import { findBane, findNamedWeapon } from './magic-arms';
import { otherNames } from './item-names';

export type ItemLookup = Pick<Ruleset, 'items' | 'spells'>;

export interface ParsedItem {
  readonly thing: ItemTemplate;
  /** Whether the game knows the item or its base. */
  readonly known: boolean;
  /** What the referee should check. */
  readonly doubt?: string;
}

const BONUS = /(?<=^|[\p{L} (,])([+-]\d)(?![\d/]*d|\d|%)/u;
const MAGICAL =
  /^(?:potion|scroll|wand|ring|rod|staff|cloak|boots|bracers|amulet|helm|gauntlets|girdle)s? of |^bracers.*\d|\+\d/i;
/** These words mean armour or a weapon only on their own. A gold chain and a silver plate are treasure. */
const ALSO_TREASURE = /^(?:chain|plate|scale|mail|leather|hammer|robes?)s?$/i;
const MOST_SUGGESTED = 3;

/** Whether `make` returned only a name and a count, which it does for an item that the game does not know. */
function isBare(item: ItemTemplate): boolean {
  return Object.keys(item).every((key) => key === 'name' || key === 'count');
}

export function findListed({ items }: ItemLookup, name: string, dice: Dice = AVERAGE_DICE): ItemTemplate | undefined {
  const listed = otherNames(name).find((each) => /^\D/.test(each) && !isBare(items.make(each)));
  return listed === undefined ? undefined : items.make(listed, dice);
}

/** The names of whatever can be carried, be it sold or found. */
export function itemNamesOf(items: Ruleset['items']): string[] {
  const sold = items.shelves.flatMap(({ things }) => things).filter(({ base }) => !items.entryOf(base)?.service);
  return [...sold.map(({ name }) => name), ...items.magicNames];
}

/** The listed names that are within one or two typing errors of this one. */
export function similarNames({ items, spells }: ItemLookup, name: string): string[] {
  const names = new Set([...itemNamesOf(items), ...spells.map((spell) => `scroll of ${spell.name.toLowerCase()}`)]);
  const index = new MiniSearch<{ id: string }>({ fields: ['id'], tokenize: (text) => [nameKeyOf(text)] });
  index.addAll([...names].map((id) => ({ id })));
  const slips = nameKeyOf(name).length < 6 ? 1 : 2;
  return index
    .search(name.replace(BONUS, ''), { fuzzy: slips })
    .slice(0, MOST_SUGGESTED)
    .map(({ id }) => String(id));
}

/** The listed arms in "mace of hate", "elven long sword" or "Fang, a dagger", each with its enchantment. */
function armsIn(rules: ItemLookup, name: string, bonus: string): { arms: ItemTemplate; isWhole: boolean } | undefined {
  const parts = name.split(/ of | called | named |[,("“]/i).map((part) => part.trim().split(' '));
  for (const words of parts) {
    for (let from = 0; from < words.length; from++) {
      const noun = words.slice(from).join(' ');
      if (from > 0 && !bonus && ALSO_TREASURE.test(noun)) continue;
      const make = /^(?:silver|silvered|poor|good)$/i.exec(words[from - 1] ?? '')?.[0].replace(/ed$/i, '') ?? '';
      for (const other of otherNames(noun).filter((each) => /^\D/.test(each))) {
        // With "normal", a hammer is the weapon and not the tool.
        const arms = [make, 'normal'].map((word) => rules.items.make(`${word} ${other} ${bonus}`)).find(isArms);
        if (arms) return { arms, isWhole: parts.length === 1 && from === (make ? 1 : 0) };
      }
    }
    // A scroll of shield is no shield.
    if (!/,|\(/.test(name) || /^(?:scroll|potion|wand|ring)/i.test(name)) return undefined;
  }
  return undefined;
}

/** Whether two names are one weapon's sort and its title, as "long sword +1" and "flame tongue" are. */
export function isSortAndTitle(rules: ItemLookup, sort: string, title: string): boolean {
  const [plain, named] = [sort, title.replace(BONUS, '')].map((name) => findListed(rules, name));
  if (plain?.kind !== 'weapon' || named?.kind !== 'weapon' || named.bonus === undefined || !named.notes) return false;
  const unenchanted = findListed(rules, sort.replace(BONUS, ''));
  const areAlike = plain.base === named.base || [plain, named].every(({ tags }) => tags?.includes('sword'));
  return areAlike && unenchanted?.bonus === undefined && (plain.bonus ?? named.bonus) === named.bonus;
}

/** Cuts "chain mail shield long sword +1" into its arms. Any other word leaves it whole. */
export function splitArms(rules: ItemLookup, text: string): string[] {
  const words = text.split(/ (?![+-]\d|\(?\d*d\d)/);
  const isListedArms = (written: string): boolean => {
    const name = written.replace(/ \(?\d*d\d.*/, '').replace(BONUS, '');
    return armsIn(rules, name.trim(), '')?.isWhole === true;
  };
  const parts: string[] = [];
  while (words.length > 0) {
    const length = [3, 2, 1].find((count) => count <= words.length && isListedArms(words.slice(0, count).join(' ')));
    if (length === undefined) return [text];
    const [part, before] = [words.splice(0, length).join(' '), parts.at(-1)];
    const isOne = before !== undefined && (isSortAndTitle(rules, before, part) || isSortAndTitle(rules, part, before));
    if (isOne) parts[parts.length - 1] = `${before} ${part}`;
    else parts.push(part);
  }
  return parts;
}

function findArms(rules: ItemLookup, name: string): ParsedItem | undefined {
  const [, bonus = ''] = BONUS.exec(name) ?? [];
  const words = name
    .replace(BONUS, ' ')
    .replace(/\( *\)/, '')
    .replace(/ +/g, ' ')
    .replace(/^[ ,]+|[ ,]+$/g, '');
  const [plain = ''] = words.split(/[ ,/]*[+-]\d/);
  const found = armsIn(rules, plain, bonus);
  if (!found) return undefined;
  const { arms, isWhole } = found;
  if (isWhole && plain === words) return { thing: arms, known: true };
  const hasPowers = plain !== words || / of |\b(?:magic(?:al)?|enchanted|cursed|flaming|holy|vorpal)\b/i.test(words);
  const counted = `${rules.items.entryOf(arms.base)?.name ?? arms.name}${arms.bonus ? ` ${signed(arms.bonus)}` : ''}`;
  return {
    thing: guessItem({ ...arms, name }),
    known: true,
    doubt: hasPowers ? `The ${name} counts as a ${counted}. Any other power is yours to apply.` : undefined,
  };
}

/** "scroll of sleep and web", "scroll (sleep, web)". */
function findScroll(rules: ItemLookup, name: string): ItemTemplate | undefined {
  const [, list] = /^(?:[\w-]+ )?scroll(?: of|:| \(| with) ?(.+?)\)?$/i.exec(name) ?? [];
  const scrolls = list?.split(/, ?(?:and )?| and | & /).map((spell) => rules.items.make(`scroll of ${spell}`)) ?? [];
  const [first] = scrolls;
  if (!first || scrolls.some(({ kind }) => kind !== 'scroll')) return undefined;
  const value = scrolls.reduce((sum, scroll) => sum + (scroll.value ?? 0), 0);
  return { ...first, powers: scrolls.flatMap(({ powers = [] }) => powers), ...(value > 0 && { value }) };
}

/** "bracers AC 4", "bracers of defense (AC 2)". */
function findBracers(rules: ItemLookup, name: string): ItemTemplate | undefined {
  const [, written] = /^bracers(?: of defen[cs]e)? \(?AC ?(\d)\)?$/i.exec(name) ?? [];
  const listed = written === undefined ? undefined : findListed(rules, 'bracers of defence');
  if (!listed?.traits?.armorClass) return undefined;
  return {
    ...listed,
    name: `${listed.name.replace(/,? AC \d$/, '')}, AC ${written ?? ''}`,
    notes: `Armour class ${written ?? ''} with no armour.`,
    traits: { ...listed.traits, armorClass: { ...listed.traits.armorClass, atWorst: Number(written) } },
  };
}

/** Reads one item from its name, without a count or price. An unknown name becomes plain gear. */
export function readItem(rules: ItemLookup, name: string, dice: Dice): ParsedItem {
  const listed = findListed(rules, name, dice) ?? findScroll(rules, name) ?? findBracers(rules, name);
  if (listed) return { thing: listed, known: true };
  const lookUp = (written: string): ItemTemplate | undefined => findListed(rules, written, dice);
  const special = findNamedWeapon(rules.items, lookUp, name) ?? findBane(lookUp, name);
  if (special) return { ...special, known: true };
  const arms = findArms(rules, name);
  if (arms) return arms;
  const similar = similarNames(rules, name);
  const meant = similar.length > 0 ? ` Did you mean ${similar.join(' or ')}?` : '';
  const doubt = `This game has no ${name}, so it is plain gear that does nothing.${meant}`;
  return { thing: { name }, known: false, doubt: meant || MAGICAL.test(name) ? doubt : undefined };
}
