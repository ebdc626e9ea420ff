import { conditionTagged, LOST } from '../engine/effects/solo-conditions';
import { stow, takeOff } from '../engine/items/carrying';
import { addCoins } from '../engine/items/coins';
import { newId } from '../model/campaign/campaign';
import type { Skeleton } from '../model/campaign/solo';
import { ensureNote, type SoloContext, type SoloState } from './play';
import { acquire, isSpellBook } from './items';

export function isLost({ hero }: Pick<SoloState, 'hero'>): boolean {
  return hero.hp <= 0 || conditionTagged(hero, LOST) !== undefined;
}

/** A character who has fallen leaves a skeleton at the entry, with all that they carried. */
export function buryIfLost(play: SoloContext): void {
  const { campaign, book, run, hero, entry, log } = play;
  if (run.fate || !isLost(play)) return;
  const skeleton: Skeleton = { id: newId(campaign), name: hero.name, gear: [], coins: { ...hero.coins } };
  for (const item of hero.gear) {
    takeOff(hero, item);
    stow(skeleton, item);
  }
  Object.assign(hero, { gear: [], coins: {}, present: false });
  ensureNote(book, entry.id).skeletons.push(skeleton);
  Object.assign(run, { fate: 'fallen', fight: null });
  campaign.light = null;
  log({ kind: 'note', who: 'The journal', did: 'writes', what: `at ${entry.id}: skeleton of ${hero.name}` });
}

export function holdsAnything({ gear, coins }: Skeleton): boolean {
  return gear.some((item) => !isSpellBook(item)) || Object.keys(coins).length > 0;
}

export function searchSkeleton({ rules, hero, log }: SoloContext, skeleton: Skeleton): void {
  const items = skeleton.gear.filter((item) => !isSpellBook(item));
  for (const item of items) acquire(rules, hero, item);
  for (const [coin, count] of Object.entries(skeleton.coins)) addCoins(hero, coin, count);
  const book = items.length < skeleton.gear.length;
  log({
    kind: 'treasure',
    who: hero.name,
    did: 'takes',
    what: `what ${skeleton.name} carried`,
    why: items.map(({ name }) => name).join(', ') || undefined,
    warning: book ? 'The spell book stays: nobody else can read it.' : undefined,
  });
  Object.assign(skeleton, { gear: skeleton.gear.filter(isSpellBook), coins: {} });
}
