import { plural } from '@shared/base/words';
import { tryParseDice } from '@shared/dice/parse';
import { cellText } from '@shared/engine/tables/table';
import type { ActionName } from '@shared/ipc/contract';
import type { Campaign } from '@shared/model/campaign/campaign';
import { formatHitDice } from '@shared/model/content/hit-dice';
import type { Monster } from '@shared/model/content/monster';
import { iconFor } from '@shared/packs/icons';
import { searchMonsters, splitCount } from '@shared/packs/search';
import { rulesOf } from '@shared/rules/registry';
import type { IndexedPack } from '../cache/catalogue';
import { adventureFindings } from '../features/adventure/findings';
import { addMonsters, createEncounter, exportEncounter, showEncounter } from '../features/encounters/actions';
import { itemFindings } from '../features/items/findings';
import { mapFindings } from '../features/map/findings';
import { MonsterDialog } from '../features/monsters/MonsterDialog';
import { oddsFindings } from '../features/odds/findings';
import { partyFindings } from '../features/party/findings';
import { TableDialog } from '../features/rules/TableDialog';
import { atTable, runEncounter } from '../features/table/actions';
import { printFindings } from '../print/dialog/findings';
import { send, sendRoll } from '../state/requests';
import { showOverlay, useView } from '../state/view';
import { iconOf } from '../ui/Icon';
import { ACTIONS, perform } from './actions';
import type { PaletteItem } from './finding';

const MOST_MONSTERS = 8;
const MOST_FINDINGS = 40;

function monsterItems(campaign: Campaign, monster: Monster, count: string, reinforcing: boolean): PaletteItem[] {
  const band = `${count} ${count === '1' ? monster.name : plural(monster.name)}`;
  const icon = iconFor(monster);
  const fighting = campaign.activeFightId !== null;
  const reinforce = {
    label: `Bring ${band} into this fight`,
    hint: 'Reinforcements',
    icon,
    act: () => atTable({ type: 'fight/reinforce', monster, count }),
  };
  if (reinforcing) return [reinforce];
  return [
    {
      label: `Start a fight with ${band}`,
      hint: fighting ? 'Pauses this one' : 'Fight',
      icon,
      act: () => atTable({ type: 'fight/improvise', monster, count }),
    },
    ...(fighting ? [reinforce] : []),
    {
      label: `Prepare an encounter with ${band}`,
      hint: 'Encounter',
      icon,
      act: () => void addMonsters(null, monster, count),
    },
  ];
}

function campaignFindings(campaign: Campaign): PaletteItem[] {
  const { encounters, fights, characters, activeFightId } = campaign;
  const rules = rulesOf(campaign);
  const action = (label: string, act: () => void): PaletteItem => ({ label, hint: 'Action', act });
  return [
    ...Object.values(fights)
      .filter(({ id }) => id !== activeFightId)
      .map(({ id, name, round }): PaletteItem => ({
        label: `Resume ${name}`,
        hint: `Paused in round ${round}`,
        icon: 'crossed-swords',
        act: () => atTable({ type: 'fight/resume', id }),
      })),
    ...Object.values(encounters).flatMap(({ id, name }): PaletteItem[] => [
      { label: name, hint: 'Encounter', icon: 'scales', act: () => showEncounter(id) },
      {
        label: `Run ${name}`,
        hint: 'Fight',
        icon: 'crossed-swords',
        act: () => runEncounter(id),
      },
      { label: `Export ${name} as PDF`, hint: 'Action', act: () => void exportEncounter(id) },
    ]),
    ...Object.values(characters).map((character): PaletteItem => ({
      label: character.name,
      hint: 'Character',
      icon: iconOf(character),
      act: () => useView.setState({ place: 'Party', selected: [character.id] }),
    })),
    ...[partyFindings, mapFindings, adventureFindings, itemFindings, oddsFindings, printFindings].flatMap((find) =>
      find(campaign),
    ),
    ...rules.tables.flatMap(({ id, title, dice, rows }): PaletteItem[] => [
      {
        label: title,
        hint: 'Table',
        icon: 'open-book',
        words: rows.flatMap(({ cells }) => cells.map(cellText)).join(' '),
        act: () => showOverlay(TableDialog, { tableId: id }),
      },
      ...(dice
        ? [{ label: `Roll on ${title}`, hint: dice, act: () => sendRoll({ type: 'roll/table', tableId: id }) }]
        : []),
    ]),
    action('New encounter', () => void createEncounter()),
    action('Pass a turn', () => send({ type: 'clock/pass-turn' })),
    ...rules.time.lights.map(({ name }) =>
      action(`Light a ${name.toLowerCase()}`, () => send({ type: 'clock/light', name })),
    ),
    ...(activeFightId === null
      ? []
      : [
          action('Pause the fight', () => send({ type: 'fight/resume', id: null })),
          action('End the fight', () => send({ type: 'fight/end' })),
        ]),
    ...(Object.keys(ACTIONS) as ActionName[])
      .filter((name) => name !== 'find')
      .map((name) => action(ACTIONS[name].label, () => perform(name))),
    ...(['light', 'dark'] as const).map((theme) =>
      action(`Use the ${theme} theme`, () => perform({ prefer: { theme } })),
    ),
  ];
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
  readonly finding: PaletteItem;
  readonly inLabel: string;
  readonly anywhere: string;
}

function listingOf(finding: PaletteItem): Listing {
  const inLabel = wordsIn(finding.label);
  return { finding, inLabel, anywhere: finding.words ? inLabel + wordsIn(finding.words) : inLabel };
}

function putFirst(listings: readonly Listing[], test: (inLabel: string) => boolean): Listing[] {
  const [first, rest]: [Listing[], Listing[]] = [[], []];
  for (const listing of listings) (test(listing.inLabel) ? first : rest).push(listing);
  return first.concat(rest);
}

/** Lists the campaign once, so that each key typed costs only a search. */
export function listingsOf(campaign: Campaign): Listing[] {
  return campaignFindings(campaign).map(listingOf);
}

/** Everything that Ctrl+K offers for a typed phrase, best first. */
export function findingsFor(
  typed: string,
  campaign: Campaign,
  listings: readonly Listing[],
  shelves: readonly IndexedPack[],
  reinforcing: boolean,
): PaletteItem[] {
  const query = typed.trim();
  const dice = query.replace(/^roll\s+/i, '');
  if (!reinforcing && tryParseDice(dice)?.terms.length) {
    return [{ label: `Roll ${dice}`, hint: 'Dice', act: () => sendRoll({ type: 'roll/dice', dice }) }];
  }
  const { count, name } = splitCount(query);
  const entries = searchMonsters(shelves, name).slice(0, MOST_MONSTERS);
  if (count !== null || reinforcing) {
    const fromPack = (finding: PaletteItem, pack: string): PaletteItem =>
      shelves.length > 1 ? { ...finding, hint: pack } : finding;
    const found = entries.flatMap(({ monster, pack }) =>
      monsterItems(campaign, monster, count ?? '1', reinforcing).map((finding) => fromPack(finding, pack.name)),
    );
    if (found.length > 0 || reinforcing) return found;
  }
  const monsters = entries.map(({ monster, pack }): PaletteItem => ({
    label: monster.name,
    hint: `HD ${formatHitDice(monster.hitDice)} · ${pack.name}`,
    icon: iconFor(monster),
    act: () => showOverlay(MonsterDialog, { monster }),
  }));
  const [matches, names, phrase] = [matcherFor(query), matcherFor(name), wordsIn(query)];
  const others = listings.filter(({ anywhere }) => matches(anywhere));
  const found = [...monsters.map(listingOf), ...putFirst(others, (label) => label.startsWith(phrase))];
  return putFirst(found, names)
    .slice(0, MOST_FINDINGS)
    .map(({ finding }) => finding);
}
