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
import { lightChoicesOf, kindleLight } from './light';
import { soloFightOf, currentFoe, isTaken, ensureNote, type SoloContext, type SoloState } from './play';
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
  readonly make: (play: SoloContext) => void;
}

function usables({ rules, hero, campaign }: SoloState): Usable[] {
  return usablesOf(rules, hero, campaign.clock);
}

/** An adventure names a spell by its id, or as its author typed it. */
function spellNamed(state: SoloState, name: string): Usable | undefined {
  const id = findSpell(state.rules, name)?.id ?? name;
  return usables(state).find(({ power, objection }) => isSpellOf(power, id) && objection === null);
}

function castSpell(play: SoloContext, name: string): void {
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

function choiceMove(state: SoloState, { text, to, needs, spends }: SoloChoice, index: number): Move {
  const wanted = needs.trim();
  const isSpell = isSpellName(state.rules, wanted);
  const lacking = wanted !== '' && !(isSpell ? spellNamed(state, wanted) : carried(state.hero, wanted));
  const unwritten = findEntry(state.book.adventure, to) ? undefined : `there is no entry ${to}`;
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
      if (isSpell) castSpell(play, wanted);
      play.run.entryId = to;
      arrive(play.onward());
    },
  };
}

function usePowerMove(key: string, targetId: string, option?: string): Move['make'] {
  return (play) => void useOrDeclare(play, play.hero.id, { key, targetIds: [targetId], option }, true);
}

/** Whether a power is aimed at the monster: it does damage, allows a save or defeats its target. */
function isHostile({ power }: Usable, option?: string): boolean {
  return withOption(power, option).effects.some(
    ({ on, damage, save, kills, condition }) =>
      on !== 'self' &&
      on !== 'allies' &&
      (Boolean(damage ?? save ?? kills ?? condition?.traits?.helpless) || (condition?.tags?.includes(YIELDS) ?? false)),
  );
}

function titleOf({ verb, origin, power }: Usable): string {
  const [item, use] = [origin.toLowerCase(), power.name.toLowerCase()];
  if (verb === 'casts') return `Cast ${use}`;
  if (power.isSpell) return `Read ${use} from the scroll`;
  return use !== item && use.includes(item) ? power.name : `Use the ${item}`;
}

/** Makes a move for each way of using a prepared spell or a carried item. */
function magicMoves(state: SoloState): Move[] {
  const { run, hero, solo } = state;
  const foe = currentFoe(run);
  const ready = usables(state).filter(
    ({ key, verb, objection }) => key.startsWith('item/') || (verb === 'casts' && objection === null),
  );
  return ready.flatMap((usable) => {
    const { key, power, verb, left } = usable;
    const objection = usable.objection ?? (foe && solo.objectionInFight(power)) ?? undefined;
    // The scouting spell has moves of its own, for looking ahead and for getting away.
    if (verb === 'casts' && isSpellOf(power, solo.scoutingSpell)) return [];
    const options = optionsOf(power);
    const named = titleOf(usable);
    return (options.length > 0 ? options : [undefined]).flatMap((option): Move[] => {
      const hostile = isHostile(usable, option);
      const target = hostile ? foe : hero;
      if (!target) return [];
      const label = option ? `${named} ${option.toLowerCase()}` : named;
      const make = usePowerMove(key, target.id, option);
      return [{ key: `use/${key}/${option ?? ''}`, label, hint: left, objection, aside: !hostile, make }];
    });
  });
}

function lightMoves(state: SoloState, acts: boolean): Move[] {
  return (state.campaign.light ? [] : lightChoicesOf(state)).map((light) => ({
    key: `light/${light.name}`,
    label: `Light a ${light.name.toLowerCase()}`,
    aside: true,
    make(play) {
      kindleLight(play, light);
      if (acts) endTurn(play);
    },
  }));
}

function drawMoves({ hero, rules }: SoloState): Move[] {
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

function endTurn(play: SoloContext): void {
  combatantOf(soloFightOf(play), play.hero.id).seat.acted = true;
}

function leaveFight(who: 'hero' | 'foe', did: string): Move['make'] {
  return (play) => {
    const creature = (who === 'foe' ? currentFoe(play.run) : undefined) ?? play.hero;
    combatantOf(soloFightOf(play), creature.id).seat.left = 'fled';
    play.log({ kind: 'departure', who: creature.name, did });
  };
}

function fightingMoves(state: SoloState): Move[] {
  const { rules, solo, run, hero } = state;
  const foe = currentFoe(run);
  const due = stepDue(state);
  if (!foe || !run.fight) return [];
  const fresh = run.fight.round === 1 && !run.fight.initiative && run.fight.surprised.length === 0;
  const slip: Move[] =
    isUnseen(state) && (fresh || due?.by === 'player')
      ? [{ key: 'slip', label: 'Slip away unseen', make: leaveFight('hero', 'slips away unseen') }]
      : [];
  if (due?.by !== 'player')
    return [{ key: 'step', label: due?.label ?? 'Go on', hint: due?.dice, make: takeStep }, ...slip];
  const [attack] = rules.sheet.attacksOf(hero);
  const attacking: Move = {
    key: 'attack',
    label: `Attack with your ${attack?.name ?? 'fists'}`,
    hint: attack && `${rollNeeded(rules, hero, foe, attack).text}, for ${attack.damage ?? 0}`,
    make: (play) => attackNow(soloFightOf(play), combatantOf(soloFightOf(play), hero.id), {}),
  };
  const others = [...magicMoves(state), ...drawMoves(state), ...lightMoves(state, true)];
  if (conditionTagged(foe, RUNNING))
    return [attacking, { key: 'spare', label: 'Let it go', make: leaveFight('foe', 'escapes') }, ...others];
  const manoeuvres = solo.manoeuvres(rules, run.fight, hero, foe).map(({ name, hint, allowed }): Move => ({
    key: name,
    label: name,
    ...(allowed ? { hint } : { objection: hint }),
    make: usePowerMove(name, foe.id),
  }));
  return [attacking, ...others, ...manoeuvres, ...slip];
}

function scoutMoves(state: SoloState): Move[] {
  const { book, solo, run, entry } = state;
  const open = entry.choices.some(({ to }) => findEntry(book.adventure, to)?.open && !run.visited.includes(to));
  const spell = open && !run.scouting && spellNamed(state, solo.scoutingSpell);
  if (!spell) return [];
  const make = (play: SoloContext): void => {
    castSpell(play, solo.scoutingSpell);
    play.run.scouting = true;
  };
  return [{ key: 'scout', label: `Cast ${spell.power.name.toLowerCase()} to look ahead`, aside: true, make }];
}

function takeMoves({ book, entry }: SoloState): Move[] {
  const finds = entry.finds.filter(({ things }) => !isTaken(book, entry.id, things));
  return [
    ...finds.map(({ things }) => ({
      key: `take/${things}`,
      label: `Take: ${things}`,
      make(play: SoloContext) {
        ensureNote(play.book, entry.id).taken.push(things);
        reward(play, things, 0);
      },
    })),
    ...(book.margins[entry.id]?.skeletons ?? []).filter(holdsAnything).map((skeleton) => ({
      key: `search/${skeleton.id}`,
      label: `Take what ${skeleton.name} carried`,
      make: (play: SoloContext) => searchSkeleton(play, skeleton),
    })),
  ];
}

/** The app is the referee here, so what is not on this list cannot be done. */
export function movesOf(state: SoloState): Move[] {
  const { run, hero, entry } = state;
  if (run.fate ?? isLost(state)) return [];
  if (run.fight) return fightingMoves(state);
  const going = entry.choices.map((choice, index) => choiceMove(state, choice, index));
  const otherMoves = [...lightMoves(state, false), ...magicMoves(state), ...drawMoves(state)];
  if (run.chased) return [...going, ...otherMoves];
  const hint = nextMeal(hero) ? 'eats a ration' : 'no rations: hunger will hurt';
  return [
    ...going,
    ...takeMoves(state),
    { key: 'rest', label: 'Rest for a day', hint, aside: true, make: rest },
    ...scoutMoves(state),
    ...otherMoves,
  ];
}
