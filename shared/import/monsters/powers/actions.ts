import type { Effect, Power } from '../../../model/content/effect';
import type { Monster } from '../../../model/content/monster';
import { HOW_OFTEN, shortName, type StatedAbility } from './abilities';
import { CHARM, DEATH, FEAR, PARALYSIS, PETRIFICATION, SLEEP } from './afflictions';
import { markFurther } from './further';
import { areaIn, damageIn, elementIn, hitPointDamage, limitIn } from './phrases';
import type { AbilityContext } from './reading';

export const BREATH =
  /(?<!(?:vs\.?|versus|against|holds?(?: its| their)?|water|air|not|n't|need to) (?:dragon(?:'s)? )?)\bbreath(?:es?)?\b(?! (?:under|water|air|only|both|in\b|normally))/;
export const GAZE = /\bgaze|\bstare\b/;
const SOUNDS_AND_SPRAYS =
  /\b(?:spit|spray|squirt|shriek|scream|screech|wail|groan|moan|howl|roar|song|aura|presence|visage|cloud|blast)s?\b/;
const DRAGONS: Readonly<Record<string, string>> = {
  red: 'fire',
  gold: 'fire',
  white: 'cold',
  silver: 'cold',
  blue: 'electricity',
  bronze: 'electricity',
  black: 'acid',
  copper: 'acid',
  green: 'poison',
};
/** The second of two breaths in one sentence: "a cone of fire or a cloud of gas". */
const OTHER_BREATH =
  /(?<=\b(?:cone|line|cloud)\b[^.;]{0,60}),? or ((?:an? )?(?:\d\S* (?:long )?)?(?:cone|line|cloud) of [a-z]+(?: gas)?(?: ?\([^()]*\))?)/;
const OUTCOMES = [PETRIFICATION, DEATH, PARALYSIS, SLEEP, CHARM, FEAR];
/** Effects that hang on something else having happened first, which no power can ask. */
const CONDITIONAL = /grappl|swallow|engulf|when (?:it|the \w+) dies|cursed|\bmelee\b.{0,30}attack:|following|random/;

function harmIn(words: string, monster: Monster, isBreath: boolean): Effect | undefined {
  const damage = damageIn(words, monster);
  if (!damage) return undefined;
  const element = elementIn(words);
  const isSaved = !/no sav/.test(words) && (isBreath || /\bsav/.test(words));
  const isHalved = /\bhalf|halve/.test(words) || (isBreath && !/negates|to avoid|\bor take/.test(words));
  return {
    tags: [...(element ? [element] : []), 'dodge'],
    ...(isSaved && { save: isHalved ? 'half' : 'negates' }),
    ...damage,
  };
}

/** What the words say is done to a victim, other than damage: whichever they name first. */
function afflictionIn(words: string, monster: Monster): Effect | undefined {
  const named = OUTCOMES.map((outcome) => ({
    outcome,
    at: (words.split(/\bimmun/)[0] ?? '').search(outcome.pattern),
  })).filter(({ at }) => at >= 0);
  const [first] = named.sort((a, b) => a.at - b.at);
  return first?.outcome.effectOf(words, monster);
}

function dragonColour({ name }: Monster): string | undefined {
  const words = name.toLowerCase().split(/\P{L}+/u);
  return words.includes('dragon') ? words.find((word) => Object.hasOwn(DRAGONS, word)) : undefined;
}

/** What stands before the breath is about something else, but for the "3d6 fire" of "3d6 fire breath". */
function fromBreath(words: string): string {
  const at = words.search(BREATH);
  const before = /(?:(\d+d\d+) )?(?:[a-z]+ ){0,2}$/.exec(words.slice(Math.max(0, at - 40), at));
  return `${before?.[1] ? `${before[1]} damage, ` : ''}${before?.[0] ?? ''}${words.slice(at)}`;
}

/** Leaves out a breath that is named for another kind than the first, as "Sleep breath" is after "Fire breath". */
function ofFirstBreath(about: readonly StatedAbility[]): StatedAbility[] {
  const kindOf = ({ head, prose }: StatedAbility): string | undefined =>
    prose ? undefined : /^(?!dragon|its|the)(\w+) breath\b/.exec(head)?.[1]?.slice(0, 3);
  const first = about.map(kindOf).find(Boolean);
  return about.filter((ability) => (kindOf(ability) ?? first) === first);
}

/** A source may tell of one breath in several places: among its attacks, its abilities and its description. */
export function breathOf(reading: AbilityContext): Power | undefined {
  const { monster, abilities, applied, leftOver, doubts } = reading;
  const about = abilities.filter(({ head }) => BREATH.test(head) && !/^(?:hold|water|immun)/.test(head));
  const attacks = monster.routines.flat().flatMap(({ name, damage = '', effect = '' }) => {
    if (BREATH.test(name)) return `${name} (${damage}) ${effect}`.toLowerCase();
    return /\bbreath.*/i.exec(effect)?.[0].toLowerCase() ?? [];
  });
  const colour = dragonColour(monster);
  if (attacks.length === 0 && about.every(({ prose }) => prose === 'other')) {
    if (colour && !monster.convertedFrom)
      doubts.push({ field: 'powers', message: 'The source says nothing of a breath, so it has none.' });
    return undefined;
  }
  // Each of a fifth edition monster's breaths is a whole ability, and the first is the one that is applied.
  const sources = monster.convertedFrom ? about.slice(0, 1) : ofFirstBreath(about);
  const wordsOf = (isProse: boolean): string[] =>
    sources.filter(({ prose }) => isProse === (prose !== undefined)).map(({ words }) => fromBreath(words));
  const told = [...wordsOf(false), ...attacks, ...wordsOf(true)];
  const texts = told.map((text) => text.replace(OTHER_BREATH, ''));
  const words = texts.join('. ');
  const stated = texts.map((text) => harmIn(text, monster, true) ?? afflictionIn(text, monster)).find(Boolean);
  const isDragon = colour !== undefined || (/\bdragon\b/i.test(monster.name) && !monster.convertedFrom);
  if (!stated && !isDragon) return undefined;

  const element = elementIn(words) ?? DRAGONS[colour ?? ''];
  const effect: Effect = stated ?? { save: 'half', ...hitPointDamage(monster, 'current hit points') };
  const tags = effect.damage
    ? [...(element ? [element] : []), 'dodge']
    : [...new Set([...(effect.tags ?? []), ...(element === 'poison' && effect.kills ? [element] : [])])];
  const openings = sources.map(({ head }) => HOW_OFTEN.exec(head)?.[0] ?? '');
  const limit = limitIn(words, monster) ?? limitIn(openings.join(), monster);
  const isLimitGuessed = !limit && isDragon && !/(?:each|every|per|\/) ?round|at will/.test(words);
  const guesses = [!stated && 'to equal its current hit points', isLimitGuessed && 'to come three times a day'].filter(
    Boolean,
  );
  if (guesses.length > 0) {
    doubts.push({
      field: 'powers',
      message: `The source does not say so, but its breath is taken ${guesses.join(' and ')}.`,
    });
  }
  for (const source of sources) applied.add(source);
  const other = OTHER_BREATH.exec(told.join('. '))?.[1];
  if (other) leftOver.push(shortName(`Other breath: ${other}`));
  markFurther(reading, 'Breath', words, [effect]);
  const area = areaIn(words);
  return {
    name: element && effect.damage ? `Breath (${element})` : 'Breath',
    ...(area && { area }),
    targets: /\b(?:one|single) target/.test(words) ? 'one' : 'many',
    effects: [{ ...effect, tags }],
    ...(isLimitGuessed ? { perDay: 3 } : limit),
  };
}

function isGaze({ head, words }: StatedAbility): boolean {
  return (
    GAZE.test(head) || (PETRIFICATION.pattern.test(head) && /\b(?:looks?|looking|gaz\w+) (?:at|upon)\b/.test(words))
  );
}

/** A gaze that turns to stone or kills takes no effort, so the monster attacks as well. */
export function gazeOf(reading: AbilityContext): Power | undefined {
  const { monster, abilities, applied } = reading;
  const sources = abilities.filter(isGaze);
  const attacks = monster.routines.flat().filter(({ name }) => GAZE.test(name));
  if (attacks.length === 0 && sources.every(({ prose }) => prose === 'other')) return undefined;
  const words = [
    ...sources.map((source) => source.words),
    ...attacks.map(({ effect = '' }) => effect.toLowerCase()),
  ].join('. ');
  const effect = afflictionIn(words, monster);
  if (!effect) return undefined;
  for (const source of sources) applied.add(source);
  markFurther(reading, 'Gaze', words, [effect]);
  const isFree = effect.name === 'petrification' || effect.kills === true;
  return { name: 'Gaze', targets: 'one', effects: [effect], ...(isFree && { free: true }), ...limitIn(words, monster) };
}

/** Shrieks, sprays and whatever else is used so many times a day, where the words give both the save and what follows. */
export function otherActionsOf(reading: AbilityContext): Power[] {
  const { monster, abilities, applied } = reading;
  return abilities.flatMap((ability): Power[] => {
    const { name, head, words, prose } = ability;
    if (
      applied.has(ability) ||
      prose === 'other' ||
      BREATH.test(head) ||
      /powers|abilities|spells|actions|^immun/.test(head) ||
      CONDITIONAL.test(words)
    )
      return [];
    const limit = limitIn(words, monster);
    const kind = SOUNDS_AND_SPRAYS.exec(head)?.[0] ?? /hears? (?:the|its|their) (song)/.exec(words)?.[1];
    if ((!limit && !kind) || /\bhit:|heal|regain|summon|conjur|extra|immun\w+ to$/.test(words.split(/\bsav/)[0] ?? ''))
      return [];
    const isSaved = /\bsav/.test(words);
    const harm =
      isSaved || (limit && (kind !== undefined || /damage/.test(words))) ? harmIn(words, monster, false) : undefined;
    const effect = harm ?? (isSaved ? afflictionIn(words, monster) : undefined);
    if (!effect || (prose && !kind)) return [];
    applied.add(ability);
    const area = areaIn(words);
    const isMany =
      area !== undefined ||
      /\b(?:each|all|any|anyone|everyone)\b(?! of its| round)|shriek|scream|wail|groan|howl|roar|song/.test(
        words.split(/\bsav/)[0] ?? '',
      );
    const called = shortName(
      prose ? (kind ?? name) : name.replace(/ ?[(:,].*| \d.*| (?:once|twice|three)\b.*/i, '') || 'Power',
    );
    markFurther(reading, called, words, [effect]);
    return [
      {
        name: called,
        ...(area && { area }),
        targets: isMany ? 'many' : 'one',
        effects: [effect],
        ...(/aura|presence/.test(head) && { free: true, onceAFight: true }),
        ...limit,
      },
    ];
  });
}
