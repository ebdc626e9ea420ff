import { counted, signed } from '../../base/words';
import { type DiceExpression, formatDice, multiplied } from '../../dice/expression';
import { amountAt, effectsAt } from '../../model/content/amount';
import { type Area, areaAt, type Effect, type Power, type Wall } from '../../model/content/effect';
import { formatRange, formatSpan } from '../../model/content/measures';
import type { TimeRules } from '../../rules/api/ruleset';
import { DAY, HOUR } from '../time/clock';
import { inWords, joinParts } from './describe-traits';

export { describeTraits } from './describe-traits';

const SPANS = [
  [30 * DAY, 'month'],
  [DAY, 'day'],
  [HOUR, 'hour'],
  [60, 'minute'],
] as const;

/** Describes rounds in the largest unit that divides them evenly. Without `time`, it keeps to rounds. */
function describeSpan(
  { terms, constant }: DiceExpression,
  time?: Pick<TimeRules, 'roundSeconds'>,
  least = 'round',
): string {
  const parts = [constant, ...terms.map(({ factor }) => factor)];
  const { roundSeconds = Infinity } = time ?? {};
  const [seconds, unit = least] =
    SPANS.find(([span]) => span > roundSeconds && parts.every((part) => (part * roundSeconds) % span === 0)) ?? [];
  if (terms.length === 0 && constant === 0) return counted(0, least);
  const each = seconds ? seconds / roundSeconds : 1;
  if (terms.length === 0) return counted(constant / each, unit);
  return `${formatDice({ terms: terms.map((term) => ({ ...term, factor: term.factor / each })), constant: constant / each })} ${unit}s`;
}

function describeHitDiceRange([least, most]: readonly [number, number], level: number): string {
  if (least + level <= 0) return `up to ${most + level} hit dice`;
  return most >= 99 ? `${least + level} hit dice or more` : `${least + level} to ${most + level} hit dice`;
}

const percentOf = (share: number): string => `${Math.round(100 * share)}%`;

/** 4.3 is written "4+3". */
const asHitDice = (dice: number): string => String(dice).replace(/^([1-9]\d*)\./, '$1+');

function describeHitDiceBand({ fromHitDice: from, belowHitDice: below }: Effect): string | undefined {
  const bounds = [from && `${asHitDice(from)} or more`, below && `under ${asHitDice(below)}`];
  return (from ?? below) ? `hit dice ${joinParts(bounds, ' and ')}` : undefined;
}

function describeHitPoints([least, most]: readonly [number, number]): string {
  if (least <= 1) return `up to ${most} hit points`;
  return most >= 999 ? `${least} hit points or more` : `${least} to ${most} hit points`;
}

/** A limit on how long they have been dead says already that it is for the dead. */
function describeWhom({ onlyIf, andIf, deadWithin }: Effect): string | undefined {
  const [first, second] = [onlyIf, andIf]
    .flatMap((tags) => tags?.join(' or ') ?? [])
    .filter((words) => !deadWithin || words !== 'dead');
  return onlyIf && first && `${first}${second ? `, and also ${second},` : ''} only`;
}

export function describeEffect(effect: Effect, level = 1, time?: TimeRules): string {
  const written = effect.condition?.roundSeconds;
  const span = (amount: string): string =>
    time && written && written !== time.roundSeconds
      ? describeSpan(multiplied(amountAt(amount, level), written), { roundSeconds: 1 }, 'second')
      : describeSpan(amountAt(amount, level), time);
  const dice = (amount: string): string => formatDice(amountAt(amount, level));
  const {
    condition: state,
    conditionIfSaved: ifSaved,
    changesScore: score,
    save,
    moves,
    transforms,
    summons,
    onRoll,
  } = effect;
  const outcome = joinParts([
    effect.damageEquals
      ? `damage equal to its ${effect.damageEquals}`
      : effect.damage && `${dice(effect.damage)}${effect.plusArmorClass ? ' + AC' : ''} damage`,
    effect.takesShare && `takes ${percentOf(effect.takesShare)} of its hit points`,
    effect.leaves && `leaves ${dice(effect.leaves)} hit points`,
    effect.repeatsBlow && `damage × ${effect.repeatsBlow + 1}`,
    effect.feeds && `its user regains ${percentOf(effect.feeds)} of the damage`,
    effect.heal && `heals ${dice(effect.heal)}`,
    effect.healsPercent && `heals ${dice(effect.healsPercent)} percent of its wounds`,
    effect.healsAllBut &&
      (effect.healsAllBut === '0' ? 'heals every wound' : `heals all but ${dice(effect.healsAllBut)}`),
    score &&
      `${score.loses ? 'loses' : 'gains'} ${dice(score.loses ?? score.gains ?? '0')} ${score.ability.toUpperCase()}`,
    moves &&
      `${moves.way === 'anywhere' ? 'moves up to' : 'is moved'} ${dice(moves.feet)} ft ${moves.way === 'anywhere' ? 'any way' : moves.way}`,
    effect.splits && 'splits in two',
    transforms && `${transforms.whole ? 'becomes' : 'takes the shape of'} a ${inWords(transforms.monsterId)}`,
    effect.kills && 'death',
    effect.restoresLevelWithin && `restores a level drained within ${span(effect.restoresLevelWithin)}`,
    effect.raises && 'returns to life',
    effect.drainsLevels && `drains ${effect.drainsLevels} level${effect.drainsLevels > 1 ? 's' : ''}`,
    effect.ages &&
      `${Number(effect.ages) < 0 ? 'sheds' : 'ages'} ${typeof effect.ages === 'number' ? counted(Math.abs(effect.ages), 'year') : `${dice(effect.ages)} years`}`,
    effect.corrodes && 'eats metal',
    state &&
      joinParts(
        [
          state.name,
          state.rounds && `for ${span(state.rounds)}`,
          state.forDuration && 'for its duration',
          state.fatal && 'and then death',
          state.saps && `(${state.saps} hp lost each turn, but not the last)`,
          state.wastes &&
            `(${state.wastes.points} ${state.wastes.ability.toUpperCase()} lost in each ${span(String(state.wastes.every)).replace(/^1 /, '')})`,
          state.savesEvery && `with a fresh save after each ${span(state.savesEvery).replace(/^1 /, '')}`,
          state.shortenedBy && `less ${state.shortenedBy.toUpperCase()}`,
          state.shared && 'between them',
          state.eachRound && `(${dice(state.eachRound)} a round)`,
          state.repeatsEachRound && '(the blow’s damage again each round)',
          state.breaksAt && `until its blows deal ${state.breaksAt}`,
          state.atEnd && `and then ${dice(state.atEnd)} damage`,
        ],
        ' ',
      ),
    effect.spendsCharge && 'for a charge',
    effect.removes && `removes ${effect.removes.join(', ')}`,
    effect.dispels && `${effect.dispels}% to end each spell${effect.dispelsByLevel ? ' of the caster’s level' : ''}`,
    effect.dispelsGear && `${effect.dispelsGear}% to destroy each potion`,
    effect.identifies && `${effect.identifies}% to learn each item`,
    effect.deciphers && 'reads the scrolls carried',
    effect.changesSide && 'changes sides',
    effect.becomes &&
      `rises as a ${effect.becomes}${effect.risesInDays ? ` after ${counted(effect.risesInDays, 'day')}` : ''}`,
    summons &&
      joinParts(
        [
          `brings ${dice(summons.count)}${summons.countsHitDice ? ' hit dice of' : ''} ${[...(summons.choices ?? []), inWords(summons.monsterId)].join(' ')}`,
          summons.hitPointShare && `with ${percentOf(summons.hitPointShare)} of its hit points`,
          summons.instead && `(each ${dice(summons.instead.chance)}% a ${inWords(summons.instead.monsterId)})`,
          summons.rounds && `for ${span(summons.rounds)}`,
          summons.controlledBy && `that obeys only while its caster is ${summons.controlledBy}`,
        ],
        ' ',
      ),
    effect.rolls && dice(effect.rolls),
    effect.note,
  ]);
  const adjusted = effect.saveBonus ? ` at ${signed(effect.saveBonus).replace('-', '−')}` : '';
  const terms = joinParts([
    effect.which === 'first' && 'the first target',
    effect.hitDiceOver && describeHitDiceRange(effect.hitDiceOver, level),
    describeHitDiceBand(effect),
    effect.hitPoints && describeHitPoints(effect.hitPoints),
    effect.most && `up to ${dice(effect.most)} creatures`,
    effect.onlyWhen && (effect.onlyWhen === 'surprised' ? 'on the surprised' : 'in the first round'),
    effect.deadWithin &&
      (dice(effect.deadWithin) === '0' ? 'if only just dead' : `if dead no more than ${span(effect.deadWithin)}`),
    effect.onFace && `on ${effect.onFace} or more`,
    effect.byMargin && `${effect.onFace ? 'or ' : ''}on a hit by ${effect.byMargin} or more`,
    effect.afterShare && `once such hits take ${percentOf(effect.afterShare)} of its hit points`,
    effect.afterHits && `after ${effect.afterHits} hits`,
    effect.chance && `${Math.max(0, effect.chance - amountAt(effect.chanceLess ?? '0', level).constant)}%`,
    effect.sparesFighters && 'not those already fighting',
    effect.attackRoll && 'on a hit',
    describeWhom(effect),
    effect.unless && `not ${effect.unless.join(' or ')}`,
    save &&
      (effect.damageIfSaved
        ? `${dice(effect.damageIfSaved)} on a save${adjusted}`
        : save === 'half'
          ? `half on a save${adjusted}`
          : `save${adjusted} negates`),
    ifSaved && `${ifSaved.name}${ifSaved.rounds ? ` for ${span(ifSaved.rounds)}` : ''} on a save`,
    effect.savesFromHitDice && `but no save under ${effect.savesFromHitDice} hit dice`,
  ]);
  const row =
    onRoll &&
    `on ${onRoll.from}${(onRoll.to ?? onRoll.from) > onRoll.from ? ` to ${onRoll.to}` : ''} of ${onRoll.dice},`;
  return joinParts([row, effect.name && `${effect.name}:`, outcome, terms && `(${terms})`], ' ');
}

export function describeArea({ shape, feet, widthFeet, perLevel }: Area): string {
  if (perLevel) return `${describeArea({ shape, feet, widthFeet })} a level`;
  if (shape === 'circle') return `${feet} ft radius`;
  return widthFeet ? `${feet} by ${widthFeet} ft ${shape}` : `${feet} ft ${shape}`;
}

/** Describes a power's casting time, range and duration. */
export function describeMeasures({ casting, range, duration }: Power): string[] {
  const phrases = [
    casting && `Casting: ${formatSpan(casting)}`,
    range && formatRange(range),
    duration && formatSpan(duration),
  ];
  return phrases.filter((phrase): phrase is string => Boolean(phrase));
}

function describeTrigger({ on, by, unless }: NonNullable<Power['trigger']>): string {
  const when = { struck: 'when struck', slain: 'when slain', round: 'each round' }[on];
  return joinParts([when, by && `by ${by.join(' or ')}`, unless && `(not by ${unless.join(' or ')})`], ' ');
}

function describeWall({ solid, opaque, barsBelowHitDice: below }: Wall): string {
  const bars = solid ? ' that nothing passes' : below ? ` that bars those under ${asHitDice(below)} hit dice` : '';
  return `${opaque ? 'an opaque' : 'a'} wall${bars}`;
}

/** Describes what a power does, in numbers. */
export function describePower(power: Power, usersLevel = 1, time?: TimeRules): string {
  const level = power.level ?? usersLevel;
  const dice = (amount: string): string => formatDice(amountAt(amount, level));
  return joinParts(
    [
      power.trigger && describeTrigger(power.trigger),
      power.area && describeArea(areaAt(power.area, level)),
      power.wall && describeWall(power.wall),
      power.lingers && 'stays, and works each round',
      power.concentration && 'needs concentration',
      power.hitPointLimit && `${power.hitPointLimit} hit points in all`,
      power.most && power.effects[0]?.which !== 'first' && `up to ${dice(power.most)} creatures`,
      power.hitDicePool && `${dice(power.hitDicePool)} ${power.hitDiceCosts ? 'points of creatures' : 'hit dice'}`,
      ...effectsAt(power, level).map((effect) => describeEffect(effect, level, time)),
      power.useChance && `used in ${power.useChance}% of rounds`,
      power.windUp && `after ${counted(power.windUp, 'round')}`,
      power.recharge && `once in ${describeSpan({ terms: [], constant: power.recharge }, time)}`,
      power.perDay && `${power.perDay} a day`,
    ],
    '; ',
  );
}
