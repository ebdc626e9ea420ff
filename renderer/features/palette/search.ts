import { plural, quote } from '@shared/base/words';
import { tryParseDice } from '@shared/dice/parse';
import { entriesOf } from '@shared/engine/exploring/reference';
import { searchEntries } from '@shared/engine/exploring/search';
import { asChosen } from '@shared/engine/monsters/variants';
import type { Campaign } from '@shared/model/campaign/campaign';
import { formatHitDice } from '@shared/model/content/hit-dice';
import type { Monster } from '@shared/model/content/monster';
import { iconFor } from '@shared/packs/icons';
import { isNameOf, searchMonsters, splitCount, withTypedChoices } from '@shared/packs/search';
import { rulesOf } from '@shared/rules/registry';
import type { IndexedPack } from '../../cache/catalogue';
import { addMonsters, runAtTable } from '../../state/navigation';
import { showNotice } from '../../state/notices';
import { sendRoll } from '../../state/requests';
import { showOverlay } from '../../state/view';
import type { PaletteItem } from '../feature';
import { MonsterDialog } from '../monsters';

const MOST_MONSTERS = 8;
const MOST_ITEMS = 40;
const MOST_ANSWERS = 5;

function monsterItems(campaign: Campaign, monster: Monster, count: string, reinforcing: boolean): PaletteItem[] {
  const { name } = asChosen(monster);
  const band = `${count} ${count === '1' ? name : plural(name)}`;
  const icon = iconFor(monster);
  const fighting = campaign.activeFightId !== null;
  const reinforce = {
    label: `Bring ${band} into this fight`,
    hint: 'Reinforcements',
    icon,
    act: () => runAtTable({ type: 'fight/reinforce', monster, count }),
  };
  if (reinforcing) return [reinforce];
  return [
    ...(fighting ? [reinforce] : []),
    {
      label: `Start a ${fighting ? 'separate ' : ''}fight with ${band}`,
      hint: fighting ? 'Pauses this one' : 'Fight',
      icon,
      act: () => runAtTable({ type: 'fight/improvise', monster, count }),
    },
    {
      label: `Prepare an encounter with ${band}`,
      hint: 'Encounter',
      icon,
      act: () => void addMonsters(null, monster, count),
    },
  ];
}

function noSuchMonster(name: string): PaletteItem {
  return {
    label: `No monster is called ${quote(name)}`,
    hint: 'The nearest are below',
    act: () =>
      showNotice(`This campaign has no monster called ${quote(name)}. Packs can bring in those of another game.`),
  };
}

function wordsIn(phrase: string): string {
  return ` ${(phrase.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')}`;
}

/** Tests text from `wordsIn`: each typed word must begin one of its words. */
function matcherFor(query: string): (words: string) => boolean {
  const typed = wordsIn(query).match(/ \S+/g) ?? [];
  return (words) => typed.every((beginning) => words.includes(beginning));
}

interface Listing {
  readonly item: PaletteItem;
  readonly inLabel: string;
  readonly anywhere: string;
}

/** Made once for each item, so that each key typed costs only a search. */
export function listingOf(item: PaletteItem): Listing {
  const inLabel = wordsIn(item.label);
  return { item, inLabel, anywhere: item.words ? inLabel + wordsIn(item.words) : inLabel };
}

function putFirst(listings: readonly Listing[], test: (inLabel: string) => boolean): Listing[] {
  const [first, rest]: [Listing[], Listing[]] = [[], []];
  for (const listing of listings) (test(listing.inLabel) ? first : rest).push(listing);
  return first.concat(rest);
}

/** The procedures that answer a question such as “can I jump the pit”. */
function answersTo(question: string, campaign: Campaign, listings: readonly Listing[]): Listing[] {
  const procedures = entriesOf(rulesOf(campaign)).filter(({ words }) => words !== undefined);
  return searchEntries(procedures, question)
    .slice(0, MOST_ANSWERS)
    .flatMap(({ title, section }) => listings.find(({ item }) => item.label === title && item.hint === section) ?? []);
}

/** Everything that Ctrl+K offers for a typed phrase, best first. */
export function searchPalette(
  typed: string,
  campaign: Campaign,
  listings: readonly Listing[],
  indexedPacks: readonly IndexedPack[],
  reinforcing: boolean,
): PaletteItem[] {
  const query = typed.trim();
  const dice = query.replace(/^roll\s+/i, '');
  if (!reinforcing && tryParseDice(dice)?.terms.length) {
    return [{ label: `Roll ${dice}`, hint: 'Dice', act: () => sendRoll({ type: 'roll/dice', dice }) }];
  }
  const { count, name } = splitCount(query);
  const entries = searchMonsters(indexedPacks, name)
    .slice(0, MOST_MONSTERS)
    .map((entry) => ({ ...entry, monster: withTypedChoices(entry.monster, name) }));
  if (count !== null || reinforcing) {
    const fromPack = (item: PaletteItem, pack: string): PaletteItem =>
      indexedPacks.length > 1 ? { ...item, hint: pack } : item;
    const found = entries.flatMap(({ monster, pack }) =>
      monsterItems(campaign, monster, count ?? '1', reinforcing).map((item) => fromPack(item, pack.name)),
    );
    const [nearest] = entries;
    // Enter takes the first item, which must not be a fight with something else.
    if (nearest && name !== '' && !isNameOf(nearest.monster, name)) return [noSuchMonster(name), ...found];
    if (found.length > 0 || reinforcing) return found;
  }
  const monsters = entries.map(({ monster, pack }): PaletteItem => ({
    label: asChosen(monster).name,
    hint: `HD ${formatHitDice(asChosen(monster).hitDice)} · ${pack.name}`,
    icon: iconFor(monster),
    act: () => showOverlay(MonsterDialog, { monster }),
  }));
  const [matches, names, phrase] = [matcherFor(query), matcherFor(name), wordsIn(query)];
  const others = listings.filter(({ anywhere }) => matches(anywhere));
  const answers = others.length === 0 && query.includes(' ') ? answersTo(query, campaign, listings) : [];
  const found = [...monsters.map(listingOf), ...putFirst(others, (label) => label.startsWith(phrase)), ...answers];
  return putFirst(found, names)
    .slice(0, MOST_ITEMS)
    .map(({ item }) => item);
}
