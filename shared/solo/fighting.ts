import { grouped } from '../base/words';
import { attackWithSide } from '../engine/combat/attacks';
import { canAct, combatantOf, lineupOf } from '../engine/combat/lineup';
import { defendAll, releaseHeld } from '../engine/combat/pending';
import { rollHitPoints } from '../engine/combat/roll-monsters';
import { beginNextRound, currentPhase, finishPhase, hasTurnIn, isReady } from '../engine/combat/round';
import { hasCondition, INVISIBLE } from '../engine/effects/conditions';
import { conditionTagged, YIELDS } from '../engine/effects/solo-conditions';
import { countDown } from '../engine/effects/ticking';
import { hasTrait } from '../engine/effects/traits';
import { wakeCurses } from '../engine/items/curses';
import { levelsDue } from '../engine/party/experience';
import { passRounds } from '../engine/time/passing-time';
import { newId } from '../model/campaign/campaign';
import type { Foe } from '../model/campaign/creature';
import { foeOf } from '../model/campaign/encounter';
import { fightSchema } from '../model/campaign/fight';
import { storeMonster } from '../model/campaign/pictures';
import type { Monster } from '../model/content/monster';
import type { Wanderer } from '../model/content/solo-adventure';
import type { Side } from '../model/fields';
import { takeItems } from './items';
import { noticeLight } from './light';
import {
  soloFightOf,
  currentFoe,
  isTaken,
  ensureNote,
  findAdventureMonster,
  type SoloContext,
  type SoloState,
} from './play';
import { isLost } from './skeletons';

/** This stops a fight that would never end, as between a helpless character and a harmless monster. */
const MOST_STEPS = 400;

/** The condition that an elven cloak gives to a character who stands still. */
export const HIDING = 'hiding';

function seatFor(side: Side, targetId: string): object {
  return { side, targetId, intent: null, acted: false, early: null, left: null, token: null };
}

export function isUnseen({ hero }: SoloState): boolean {
  return hasCondition(hero, INVISIBLE) || hasCondition(hero, HIDING);
}

export function beginFight(play: SoloContext, monster: Monster, { hitPoints }: Wanderer, asleep = false): void {
  const { campaign, run, hero, log } = play;
  const hp = hitPoints ?? rollHitPoints(play, monster);
  const member = { id: newId(campaign), name: null, hp, routine: monster.routines[0] ?? null, stats: {} };
  const foe = foeOf(storeMonster(campaign.pictures, monster), member, monster.name);
  run.fight = fightSchema.parse({
    id: newId(campaign),
    name: monster.name,
    encounterId: null,
    mapId: null,
    readAloud: '',
    notes: '',
    treasure: '',
    // The solo rules have no roll for surprise.
    opening: { ambush: null, chances: { party: 0, monsters: 0 } },
    surprised: asleep ? ['party'] : [],
    round: 1,
    phase: null,
    initiative: null,
    pending: [],
    seats: { [hero.id]: seatFor('party', foe.id), [foe.id]: seatFor('monsters', hero.id) },
    foes: { [foe.id]: foe },
  });
  log({
    kind: 'fight',
    about: monster.id,
    who: hero.name,
    did: asleep ? 'is woken by' : 'meets',
    what: `the ${monster.name.toLowerCase()}`,
  });
  wakeCurses(play, hero);
}

export function meetEntryMonster(play: SoloContext): void {
  const { book, rules, run, entry } = play;
  run.waiting = false;
  if (entry.monster && !run.cleared.includes(entry.id))
    beginFight(play, findAdventureMonster(book.adventure, rules, entry.monster.monsterId), entry.monster);
}

/** Says whether the player, a roll or the monster comes next. It is null in a phase in which nothing happens. */
export function stepDue({
  campaign,
  rules,
  run,
  hero,
}: SoloState): { by: 'player' | 'dice' | 'monster'; label: string; dice: string } | null {
  if (!run.fight) return null;
  const lineup = lineupOf(run.fight, campaign.characters);
  const phase = currentPhase(rules, lineup);
  if (phase.roll) return { by: 'dice', ...phase.roll };
  const [actor] = lineup.combatants.filter((each) => hasTurnIn(phase, each) && canAct(rules, each) && !each.seat.acted);
  if (actor?.creature.id === hero.id) return { by: 'player', label: phase.label, dice: 'd20, then damage' };
  if (!actor || !isReady(rules, actor)) return null;
  return {
    by: 'monster',
    label: `Roll the ${actor.creature.name.toLowerCase()}’s attack`,
    dice: 'its d20, then damage',
  };
}

export function reward(play: SoloContext, itemList: string, xp: number): void {
  const { rules, hero, log, dice } = play;
  const { names, worth } = takeItems(rules, dice, hero, itemList);
  if (names.length > 0) log({ kind: 'treasure', who: hero.name, did: 'takes', what: names.join(', ') });
  if (xp + worth === 0) return;
  hero.xp += xp + worth;
  const why = [xp > 0 && `${xp} for the monster`, worth > 0 && `${grouped(worth)} for treasure`]
    .filter(Boolean)
    .join(' + ');
  log({
    kind: 'experience',
    who: hero.name,
    did: 'gains',
    what: `${grouped(xp + worth)} XP`,
    why,
    warning: levelsDue(rules, [hero]),
  });
}

function collectRewards(play: SoloContext, foe: Foe, left: string | null): void {
  const { book, rules, run, entry } = play;
  const plundered = left === null || conditionTagged(foe, YIELDS) !== undefined;
  const own = run.wandering === null ? (entry.monster?.treasure ?? '') : '';
  const hoard = isTaken(book, entry.id, own) ? '' : own;
  if (plundered && hoard) ensureNote(book, entry.id).taken.push(hoard);
  const xp = plundered || left !== 'fled' ? rules.experience.forMonster(foe) : 0;
  // A monster that was talked to or bribed is there again next time, but gives its experience only once.
  const known = run.wandering === null && run.outwitted.includes(entry.id);
  reward(play, plundered ? (run.wandering ?? hoard) : '', known ? 0 : xp);
  if (run.wandering !== null) return;
  if (foe.hp <= 0 || left === 'fled') run.cleared.push(entry.id);
  else if (!known) run.outwitted.push(entry.id);
}

/** Ends the fight if one side is out of it. Returns whether it did. */
function endFightIfOver(play: SoloContext): boolean {
  const { rules, solo, run, hero } = play;
  const foe = currentFoe(run);
  if (!foe) return true;
  const context = soloFightOf(play);
  const { seat } = combatantOf(context, foe.id);
  // A monster that a spell has put out of the fight is beaten, and leaves its treasure.
  const overcome = seat.leftBy !== undefined;
  const left = overcome ? null : seat.left;
  const beaten =
    overcome || foe.hp <= 0 || conditionTagged(foe, YIELDS) !== undefined || hasTrait(rules.traitsOf(foe), 'helpless');
  const { left: gone } = combatantOf(context, hero.id).seat;
  const ran = gone !== null && gone !== 'aside';
  if (!beaten && !left && !ran) return false;
  releaseHeld(context, true);
  if (beaten || left) collectRewards(play, foe, left);
  else run.chased = true;
  if (run.studying) solo.study(play, hero);
  Object.assign(run, { fight: null, wandering: null, studying: false });
  if (run.waiting && !run.chased) meetEntryMonster(play);
  return true;
}

function finishStep(play: SoloContext): void {
  const context = soloFightOf(play);
  if (finishPhase(context)) return;
  passRounds(play, 1, { safe: true });
  for (const foe of Object.values(context.fight.foes)) countDown(play, foe, 1);
  beginNextRound(context);
}

/** Makes the roll or the monster's attack that is due. */
export function takeStep(play: SoloContext): void {
  if (stepDue(play)?.by === 'monster') attackWithSide(soloFightOf(play), 'monsters');
  else finishStep(play);
}

/** Plays on until the player has a choice to make or, when `stepwise`, until the next dice are wanted. */
export function playOn(play: SoloContext, stepwise: boolean): void {
  let pausing = stepwise;
  for (let step = 0; step < MOST_STEPS && play.run.fight && !isLost(play); step++) {
    noticeLight(play);
    defendAll(soloFightOf(play));
    if (isLost(play)) return;
    if (endFightIfOver(play)) {
      // A second monster is not fought before the player has read of it.
      pausing = true;
      continue;
    }
    const due = stepDue(play);
    if (due && (pausing || due.by === 'player')) return;
    takeStep(play);
  }
}
