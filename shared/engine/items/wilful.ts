import { formatDice } from '../../dice/expression';
import { explainRoll, roll, totalOf } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import type { Campaign } from '../../model/campaign/campaign';
import type { Character } from '../../model/campaign/creature';
import { amountAt } from '../../model/content/amount';
import type { Item } from '../../model/content/item';
import type { Mind } from '../../model/content/mind';
import type { CommandContext, RulesContext } from '../../rules/api/context';
import type { Modifier } from '../../rules/api/combat';
import type { Ruleset } from '../../rules/api/ruleset';
import { sumOf } from '../combat/d20';
import { activeFight, isDead } from '../combat/lineup';
import { hasCondition, logConditionEnded, removeCondition, setCondition } from '../effects/conditions';
import { hurt } from '../effects/harm';
import { adjustedScore, sharesTag } from '../effects/traits';
import { hasTag, shownName, wornOf } from './carrying';
import { mindRulesOf } from './minds';
import { rollAmong } from './making';

/* Items that work on the will of whoever uses them. */

const MASTERED = 'mastered by a weapon';
const SEARED = 'seared by a weapon';
const ORDINARY_SCORE = 10;

/** The damage that a mind deals to a wielder of another alignment, if any. */
function harmTo({ house }: Ruleset, mind: Mind, { alignment }: Character): string | undefined {
  const row = mindRulesOf(house.content)?.alignments.find((each) => each.alignment === mind.alignment);
  const [, amount] = Object.entries(row?.harms ?? {}).find(([each]) => each === alignment.toLowerCase()) ?? [];
  return amount && formatDice(amountAt(amount, mind.ego));
}

function explainWill(parts: readonly Modifier[]): string {
  const terms = parts.filter(({ value }) => value !== 0).map(({ label, value }) => `${label} ${value}`);
  return `${sumOf(parts)} (${terms.join(', ')})`;
}

/** Sets the weapon's will against its wielder's. The higher weapon takes control, and any other lets go. */
export function checkControl(context: RulesContext, wielder: Character, weapon: Item, occasion: string): void {
  const { rules, dice, log } = context;
  const { mind } = weapon;
  const will = mindRulesOf(rules.house.content)?.will;
  if (!mind || !will) return;
  const { hp, maxHp, level } = wielder;
  const rolled = (amount = '0'): number => totalOf(statedDice(amount), dice);
  const own = [
    { label: 'INT', value: mind.intelligence },
    { label: 'ego', value: mind.ego },
    { label: 'powers', value: (will.perMajorPower ?? 0) * (mind.gifts?.filter(({ major }) => major).length ?? 0) },
    { label: 'alignment', value: harmTo(rules, mind, wielder) ? rolled(will.misaligned) : 0 },
  ];
  const levelsLost = will.addsLevel
    ? Math.floor((maxHp - hp) / Math.max(1, Math.round(maxHp / Math.max(1, level))))
    : 0;
  const other = [
    ...will.abilities.map((ability) => ({
      label: ability.toUpperCase(),
      value: adjustedScore(rules.traitsOf(wielder), ability, wielder.abilities[ability] ?? ORDINARY_SCORE),
    })),
    { label: 'level', value: will.addsLevel ? level : 0 },
    {
      label: 'wounds',
      value: hp >= maxHp ? 0 : -levelsLost - rolled(hp < maxHp / 2 ? will.badlyWounded : will.wounded),
    },
  ];
  const isMastered = sumOf(own) > sumOf(other);
  if (isMastered) setCondition(wielder, { name: MASTERED, rounds: null });
  else removeCondition(wielder, MASTERED);
  log?.({
    kind: 'item',
    about: 'control',
    success: !isMastered,
    who: wielder.name,
    did: isMastered ? 'is mastered by' : 'keeps control of',
    what: `the ${shownName(weapon)}`,
    why: `${occasion} · its will ${explainWill(own)} against ${explainWill(other)}`,
    warning: isMastered
      ? 'You play the character as the weapon wishes. End the condition once it is content.'
      : undefined,
  });
}

function magicWeaponsOf({ gear }: Character): number {
  return gear.filter((item) => item.kind === 'weapon' && hasTag(item, 'magic')).length;
}

/** One character, and the fight that it is in, before and after a change. */
interface Moment {
  readonly was: Character;
  readonly is: Character;
  readonly isTakenUp: boolean;
  /** The tags of each monster, where a fight has just begun. */
  readonly foes: readonly (readonly string[])[];
}

function occasionFor(rules: Ruleset, mind: Mind, { was, is, isTakenUp, foes }: Moment): string | undefined {
  const isMisaligned = harmTo(rules, mind, is) !== undefined;
  if (!isMisaligned && mind.ego < (mindRulesOf(rules.house.content)?.will.proudFrom ?? 0)) return undefined;
  if (isTakenUp) return 'it is taken up';
  if (is.hp <= is.maxHp / 2 && was.hp > was.maxHp / 2) return 'down to half hit points';
  if (magicWeaponsOf(is) > magicWeaponsOf(was)) return 'it is jealous of another weapon';
  const { against, spares } = mind.purpose ?? {};
  if (foes.some((tags) => sharesTag(against, tags) && !sharesTag(spares, tags))) return 'its purpose is at hand';
  return isMisaligned && foes.length > 0 ? 'it is used by one of another alignment' : undefined;
}

/** Returns whether it hurt its wielder. */
function stirWeapon(context: CommandContext, wielder: Character, weapon: Item, moment: Moment): boolean {
  const { rules, dice } = context;
  const { mind } = weapon;
  if (!mind) return false;
  const harm = moment.isTakenUp ? harmTo(rules, mind, moment.is) : undefined;
  if (harm) {
    const rolled = roll(statedDice(harm), dice);
    hurt(context, wielder, {
      damage: rolled.total,
      why: `the ${shownName(weapon)} sears the hand, ${explainRoll(rolled)}`,
    });
  }
  const occasion = wielder.hp > 0 ? occasionFor(rules, mind, moment) : undefined;
  if (occasion) checkControl(context, wielder, weapon, occasion);
  return harm !== undefined;
}

/** A cursed item with the tag `turncoat` changes its wearer's alignment as it takes hold. */
function turnAlignment({ rules, dice, log }: CommandContext, wearer: Character, { was, is }: Moment): void {
  const holds = ({ gear }: Character): Item | undefined =>
    gear.find((item) => item.curse?.awake && hasTag(item, 'turncoat'));
  const item = holds(is);
  if (!item || holds(was)) return;
  const others = rules.party.alignments.filter((each) => each !== is.alignment);
  wearer.alignment = rollAmong(others, dice) ?? is.alignment;
  const why = `${item.name}; was ${is.alignment || 'unaligned'}`;
  log({ kind: 'item', about: 'curse', who: is.name, did: 'becomes', what: wearer.alignment, why });
}

/**
 * Has sentient weapons and the like answer a change: being taken up or put down, a wound, a rival, a new fight.
 * `before` and `now` are plain copies of the campaign. Returns whether anyone was hurt.
 */
export function stirWilfulItems(context: CommandContext, before: Campaign, now: Campaign): boolean {
  const { rules, campaign } = context;
  const fight = activeFight(now);
  const newFoes = fight && !(fight.id in before.fights) ? Object.values(fight.foes) : [];
  let isHurt = false;
  for (const is of Object.values(now.characters)) {
    const matters = is.gear.some((item) => item.mind ?? hasTag(item, 'turncoat'));
    if (!matters && !hasCondition(is, MASTERED) && !hasCondition(is, SEARED)) continue;
    const [was, draft] = [before.characters[is.id], campaign.characters[is.id]];
    if (!was || !draft || isDead(rules, is)) continue;
    const weapon = wornOf(is, 'weapon');
    const foes = newFoes.filter(({ friendly }) => !friendly).map((foe) => rules.derived.profile(foe).tags);
    const moment = { was, is, isTakenUp: weapon?.id !== wornOf(was, 'weapon')?.id, foes };
    turnAlignment(context, draft, moment);
    if (weapon && stirWeapon(context, draft, weapon, moment)) isHurt = true;
    const sears = fight?.seats[is.id] && mindRulesOf(rules.house.content)?.harmsEachRound;
    const eachRound = sears && weapon?.mind ? harmTo(rules, weapon.mind, is) : undefined;
    if (eachRound === undefined) removeCondition(draft, SEARED);
    else if (!hasCondition(is, SEARED)) setCondition(draft, { name: SEARED, rounds: null, eachRound });
    if (!weapon?.mind && hasCondition(is, MASTERED)) {
      removeCondition(draft, MASTERED);
      logConditionEnded(context, draft, MASTERED);
    }
  }
  return isHurt;
}
