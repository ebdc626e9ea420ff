import { attackNow } from '../engine/combat/attacks';
import { combatantOf } from '../engine/combat/lineup';
import { rollNeeded } from '../engine/combat/matchup';
import { INVISIBLE } from '../engine/effects/conditions';
import { endConditions } from '../engine/effects/harm';
import { conditionTagged, RUNNING, YIELDS } from '../engine/effects/solo-conditions';
import { findSpell, isSpellOf } from '../engine/effects/spells';
import { usablesOf } from '../engine/effects/usables';
import { optionsOf, withOption } from '../engine/effects/use';
import { useOrDeclare } from '../engine/effects/use-or-declare';
import { putOn, shownName, useUp } from '../engine/items/carrying';
import { nextMeal } from '../engine/items/supplies';
import { findEntry, type SoloChoice } from '../model/content/solo-adventure';
import type { Usable } from '../rules/api/combat';
import { arrive, leave, rest } from './exploring';
import { holdsAnything, isLost, searchSkeleton } from './skeletons';
import { isUnseen, reward, stepDue, takeStep } from './fighting';
import { lampsOf, lightLamp } from './light';
import { battleIn, foeIn, isTaken, marginOf, type Play, type SoloState } from './play';
import { carried, isSpellName } from './items';

/** Something that the player can do now. */
export interface Move {
  readonly key: string;
  readonly label: string;
  readonly hint?: string;
  /** Why it cannot be done. */
  readonly objection?: string;
  /** Whether it stands apart from the numbered choices. */
  readonly aside?: boolean;
  /** The entry that it leads to. */
  readonly to?: string;
  readonly make: (play: Play) => void;
}

function usables({ rules, hero, campaign }: SoloState): Usable[] {
  return usablesOf(rules, hero, campaign.clock);
}

/** An adventure names a spell by its id, or as its author typed it. */
function spellNamed(standing: SoloState, name: string): Usable | undefined {
  const id = findSpell(standing.rules, name)?.id ?? name;
  return usables(standing).find(({ power, objection }) => isSpellOf(power, id) && objection === null);
}

function cast(play: Play, name: string): void {
  const { hero, log } = play;
  const spell = spellNamed(play, name);
  spell?.spend?.(play);
  log({
    kind: 'power',
    about: spell?.key,
    who: hero.name,
    did: 'casts',
    what: (spell?.power.name ?? name).toLowerCase(),
  });
  endConditions(play, hero, (condition) => condition.name === INVISIBLE);
}

function choosing(standing: SoloState, { text, to, needs, spends }: SoloChoice, index: number): Move {
  const wanted = needs.trim();
  const isSpell = isSpellName(standing.rules, wanted);
  const lacking = wanted !== '' && !(isSpell ? spellNamed(standing, wanted) : carried(standing.hero, wanted));
  const unwritten = findEntry(standing.book.adventure, to) ? undefined : `there is no entry ${to}`;
  return {
    key: `go/${index}`,
    label: text,
    to,
    hint: wanted && (isSpell ? `casts ${wanted}` : `${spends ? 'uses up' : 'with'} your ${wanted}`),
    objection: lacking ? `needs ${isSpell ? 'the spell ' : ''}${wanted}` : unwritten,
    make(play) {
      leave(play);
      const item = spends && !isSpell ? carried(play.hero, wanted) : undefined;
      if (item) useUp(play.hero, item);
      if (isSpell) cast(play, wanted);
      play.run.entryId = to;
      arrive(play.onward());
    },
  };
}

function using(key: string, targetId: string, option?: string): Move['make'] {
  return (play) => void useOrDeclare(play, play.hero.id, { key, targetIds: [targetId], option }, true);
}

/** Whether a power is for the monster. Friends take what enemies would save against. */
function isHostile({ power }: Usable, option?: string): boolean {
  return withOption(power, option).effects.some(
    ({ on, damage, save, kills, condition }) =>
      on !== 'self' &&
      on !== 'allies' &&
      (Boolean(damage ?? save ?? kills ?? condition?.traits?.helpless) || (condition?.tags?.includes(YIELDS) ?? false)),
  );
}

function titleOf({ verb, origin, power }: Usable): string {
  const [thing, use] = [origin.toLowerCase(), power.name.toLowerCase()];
  if (verb === 'casts') return `Cast ${use}`;
  if (power.isSpell) return `Read ${use} from the scroll`;
  return use !== thing && use.includes(thing) ? power.name : `Use the ${thing}`;
}

/** Spells that are ready and items that are carried, each way of using them a move of its own. */
function magic(standing: SoloState): Move[] {
  const { run, hero, solo } = standing;
  const foe = foeIn(run);
  const ready = usables(standing).filter(
    ({ key, verb, objection }) => key.startsWith('item/') || (verb === 'casts' && objection === null),
  );
  return ready.flatMap((usable) => {
    const { key, power, verb, left } = usable;
    const objection = usable.objection ?? (foe && solo.objectionInFight(power)) ?? undefined;
    // It has moves of its own, for scouting and for getting away.
    if (verb === 'casts' && isSpellOf(power, solo.scoutingSpell)) return [];
    const options = optionsOf(power);
    const named = titleOf(usable);
    return (options.length > 0 ? options : [undefined]).flatMap((option): Move[] => {
      const hostile = isHostile(usable, option);
      const target = hostile ? foe : hero;
      if (!target) return [];
      const label = option ? `${named} ${option.toLowerCase()}` : named;
      const make = using(key, target.id, option);
      return [{ key: `use/${key}/${option ?? ''}`, label, hint: left, objection, aside: !hostile, make }];
    });
  });
}

function lighting(standing: SoloState, acts: boolean): Move[] {
  return (standing.campaign.light ? [] : lampsOf(standing)).map((lamp) => ({
    key: `light/${lamp.name}`,
    label: `Light a ${lamp.name.toLowerCase()}`,
    aside: true,
    make(play) {
      lightLamp(play, lamp);
      if (acts) endTurn(play);
    },
  }));
}

function drawing({ hero, rules }: SoloState): Move[] {
  return hero.gear
    .filter(
      ({ kind, worn, broken, usedBy }) =>
        kind === 'weapon' && !worn && !broken && rules.party.index.isAmongUsers(hero, usedBy),
    )
    .map((item) => ({
      key: `draw/${item.id}`,
      label: `Draw the ${shownName(item)}`,
      aside: true,
      make: (play) => void putOn(play.hero, item),
    }));
}

function endTurn(play: Play): void {
  combatantOf(battleIn(play), play.hero.id).seat.acted = true;
}

function leaveFight(who: 'hero' | 'foe', did: string): Move['make'] {
  return (play) => {
    const creature = (who === 'foe' ? foeIn(play.run) : undefined) ?? play.hero;
    combatantOf(battleIn(play), creature.id).seat.left = 'fled';
    play.log({ kind: 'departure', who: creature.name, did });
  };
}

function fightingMoves(standing: SoloState): Move[] {
  const { rules, solo, run, hero } = standing;
  const foe = foeIn(run);
  const due = stepDue(standing);
  if (!foe || !run.fight) return [];
  const fresh = run.fight.round === 1 && !run.fight.initiative && run.fight.surprised.length === 0;
  const slip: Move[] =
    isUnseen(standing) && (fresh || due?.by === 'player')
      ? [{ key: 'slip', label: 'Slip away unseen', make: leaveFight('hero', 'slips away unseen') }]
      : [];
  if (due?.by !== 'player')
    return [{ key: 'step', label: due?.label ?? 'Go on', hint: due?.dice, make: takeStep }, ...slip];
  const [attack] = rules.sheet.attacksOf(hero);
  const attacking: Move = {
    key: 'attack',
    label: `Attack with your ${attack?.name ?? 'fists'}`,
    hint: attack && `${rollNeeded(rules, hero, foe, attack).text}, for ${attack.damage ?? 0}`,
    make: (play) => attackNow(battleIn(play), combatantOf(battleIn(play), hero.id), {}),
  };
  const others = [...magic(standing), ...drawing(standing), ...lighting(standing, true)];
  if (conditionTagged(foe, RUNNING))
    return [attacking, { key: 'spare', label: 'Let it go', make: leaveFight('foe', 'escapes') }, ...others];
  const manoeuvres = solo.manoeuvres(rules, run.fight, hero, foe).map(({ name, hint, allowed }): Move => ({
    key: name,
    label: name,
    ...(allowed ? { hint } : { objection: hint }),
    make: using(name, foe.id),
  }));
  return [attacking, ...others, ...manoeuvres, ...slip];
}

function scouting(standing: SoloState): Move[] {
  const { book, solo, run, entry } = standing;
  const open = entry.choices.some(({ to }) => findEntry(book.adventure, to)?.open && !run.visited.includes(to));
  const spell = open && !run.scouting && spellNamed(standing, solo.scoutingSpell);
  if (!spell) return [];
  const make = (play: Play): void => {
    cast(play, solo.scoutingSpell);
    play.run.scouting = true;
  };
  return [{ key: 'scout', label: `Cast ${spell.power.name.toLowerCase()} to look ahead`, aside: true, make }];
}

function taking({ book, entry }: SoloState): Move[] {
  const finds = entry.finds.filter(({ things }) => !isTaken(book, entry.id, things));
  return [
    ...finds.map(({ things }) => ({
      key: `take/${things}`,
      label: `Take: ${things}`,
      make(play: Play) {
        marginOf(play.book, entry.id).taken.push(things);
        reward(play, things, 0);
      },
    })),
    ...(book.margins[entry.id]?.skeletons ?? []).filter(holdsAnything).map((skeleton) => ({
      key: `search/${skeleton.id}`,
      label: `Take what ${skeleton.name} carried`,
      make: (play: Play) => searchSkeleton(play, skeleton),
    })),
  ];
}

/** The app is the referee here, so what is not on this list cannot be done. */
export function movesOf(standing: SoloState): Move[] {
  const { run, hero, entry } = standing;
  if (run.fate ?? isLost(standing)) return [];
  if (run.fight) return fightingMoves(standing);
  const going = entry.choices.map((choice, index) => choosing(standing, choice, index));
  const handy = [...lighting(standing, false), ...magic(standing), ...drawing(standing)];
  if (run.chased) return [...going, ...handy];
  const hint = nextMeal(hero) ? 'eats a ration' : 'no rations: hunger will hurt';
  return [
    ...going,
    ...taking(standing),
    { key: 'rest', label: 'Rest for a day', hint, aside: true, make: rest },
    ...scouting(standing),
    ...handy,
  ];
}
