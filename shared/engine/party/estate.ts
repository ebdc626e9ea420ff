import { InputError } from '../../base/errors';
import { counted, grouped } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { Asset } from '../../model/campaign/party';
import type { FeatureEntry } from '../../model/content/feature';
import type { CommandContext } from '../../rules/api/context';
import type { Market, PartyRules, Ware } from '../../rules/api/party';
import { DAY } from '../time/clock';
import { rolled } from './chance';
import { charge, moneyText } from './paying';

export const MONTH = 30 * DAY;

/** A month after the last one, or after now for one who has been away longer than that. */
export function nextPayday(last: number | undefined, clock: number): number {
  return (last !== undefined && clock < last + MONTH ? last : clock) + MONTH;
}

/** "Archer × 20". */
export function assetText({ name, count }: Pick<Asset, 'name' | 'count'>): string {
  return count > 1 ? `${name} × ${grouped(count)}` : name;
}

/** What one of them costs this character on the day: its price, and the first month's wage. */
export function costOf({ index }: PartyRules, character: Character, { building }: Market, ware: Ware): number {
  const percentOff = (building && index.feature(character, 'builds-cheaply')?.value) ?? 0;
  return (ware.price * (100 - percentOff)) / 100 + (ware.monthlyWage ?? 0);
}

/** Joins it to others of its kind that are on the same terms. */
function addAsset(character: Character, asset: Asset): void {
  const termsOf = ({ name, monthlyWage, payday, readyAt }: Asset): string =>
    JSON.stringify([name, monthlyWage, payday, readyAt]);
  const same = character.estate?.find((each) => termsOf(each) === termsOf(asset));
  if (same) same.count += asset.count;
  else (character.estate ??= []).push(asset);
}

interface Order {
  readonly market: Market;
  readonly ware: Ware;
  readonly count: number;
  /** For all of them, where it is typed over the usual sum. */
  readonly price: number | null;
}

/** Hires or buys. Building begins when the character's earlier works are finished. */
export function acquire(context: CommandContext, character: Character, { market, ware, count, price }: Order): void {
  const { campaign, rules, log } = context;
  const { name, monthlyWage } = ware;
  const { worthADay } = market.building ?? {};
  charge(context, character, price ?? count * costOf(rules.party, character, market, ware));
  const start = Math.max(campaign.clock, ...(character.estate ?? []).map(({ readyAt = 0 }) => readyAt));
  const readyAt = worthADay && start + Math.ceil((count * ware.price) / worthADay) * DAY;
  const wages = monthlyWage !== undefined && { monthlyWage, payday: campaign.clock + MONTH };
  addAsset(character, { name, count, ...wages, ...(readyAt && { readyAt }) });
  log({
    kind: 'service',
    about: market.tableId,
    who: character.name,
    did: wages ? 'hires' : market.building ? 'builds' : 'buys',
    what: assetText({ name, count }),
    why: wages
      ? `${moneyText(rules, count * wages.monthlyWage)} a month, paid ahead`
      : readyAt
        ? `ready in ${counted(Math.ceil((readyAt - campaign.clock) / DAY), 'day')}`
        : undefined,
  });
}

/** Pays the wages that have fallen due. What cannot be paid becomes a debt. */
export function payEstate(context: CommandContext, character: Character): void {
  const { clock } = context.campaign;
  const due = character.estate?.filter(({ monthlyWage, payday = 0 }) => monthlyWage && payday <= clock) ?? [];
  if (due.length === 0) return;
  for (const asset of due) asset.payday = nextPayday(asset.payday, clock);
  const what = due.map(assetText).join(', ');
  context.log({ kind: 'service', about: 'wages', who: character.name, did: 'owes a month’s wages to', what });
  charge(
    context,
    character,
    due.reduce((sum, { count, monthlyWage = 0 }) => sum + count * monthlyWage, 0),
  );
}

/** The followers that a character has earned and does not have. */
export function followersDue({ index }: PartyRules, character: Character): NonNullable<FeatureEntry['followers']> {
  const held = new Set(character.estate?.map(({ name }) => name));
  const earned = index.featuresOf(character).map(({ followers = [] }) => followers);
  return earned.filter((band) => !band.some(({ name }) => held.has(name))).flat();
}

export function callFollowers({ rules, rollerDice, log }: CommandContext, character: Character): void {
  const due = followersDue(rules.party, character);
  if (due.length === 0) throw new InputError(`${character.name} has no more followers to call.`);
  for (const { name, count: dice } of due) {
    const { total, why } = rolled(rollerDice, dice);
    const asset = { name, count: Math.max(1, total) };
    addAsset(character, asset);
    log({
      kind: 'arrival',
      about: 'followers',
      who: character.name,
      did: 'is joined by',
      what: assetText(asset),
      why: why === String(total) ? undefined : why,
    });
  }
}
