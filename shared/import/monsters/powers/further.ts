import type { Effect } from '../../../model/content/effect';
import { diceWritten } from '../fields/dice';
import { sentencesOf, shortName } from './abilities';
import { CHARM, DRAIN, FEAR, PARALYSIS, PETRIFICATION, SLEEP } from './afflictions';
import type { AbilityContext } from './reading';

/** Each outcome that a text may describe, with a pattern for the effect that would apply it. */
const OUTCOMES: readonly (readonly [said: RegExp, held: RegExp])[] = [
  [PARALYSIS.pattern, /paralysed/],
  [PETRIFICATION.pattern, /petrified/],
  [DRAIN.pattern, /drainsLevels/],
  [SLEEP.pattern, /asleep|paralysed/],
  [FEAR.pattern, /afraid/],
  [CHARM.pattern, /charmed/],
  [/(?<!hit )\bdie\b|\b(?:victim|target|creature) dies\b|\bslain\b|\bor death\b/, /kills|fatal/],
  [/\d (?:[a-z]+ ){0,3}damage\b/, /"damage"/],
];
/** What no imported effect does. */
const NEVER_APPLIED = new RegExp(
  [
    /\b(?:blind|deaf|stun(?:s|ned|ning)?\b|slow(?:s|ed)\b|confus|nause|sick|weaken|disease|rot(?:s|ting)?\b|curse)/,
    /\b(?:insan|madness|hallucinat|prone\b|knock|push|grappl|restrain|entangl|swallow|exhaust|suffocat)/,
    /\b(?:ignit|ablaze|(?:on|catch\w*) fire|corrod|dissolv|destroy|rust|melt|has disadvantage|ages? \d|rises? as|maximum is)/,
    /\b(?:los[et]\w*|drain\w*|reduc\w+|halve\w*)\b.{0,25}\b(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b/,
    /(?<!\w)-\d (?:penalty )?(?:to|on) (?:all )?(?:hit|attack|ac\b|armou?r|damage)/,
    /(?:damage|dmg|hp|\dd\d+) ?(?:per|each|every|a|\/) ?(?:round|turn|hour|day)/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** A clause on what does not happen, or on a remedy, adds no effect. */
const NO_EFFECT = /\b(?:no|not|never|immune|unaffected|cure[sd]?|neutrali\w+)\b|\bnon-/;
const SAVE_NAME = /\b(?:vs\.?|versus|against) \w+(?:(?:\/| or )(?:paraly|petrif|poison|death)\w*)?/g;

function clausesOf(words: string): string[] {
  return sentencesOf(words)
    .flatMap((sentence) =>
      sentence.split(/[;:]|, |\((?!\d+d\d[^a-z]*\))|(?<=[a-z'])\)| \+ (?=[a-z])|\b(?:and|but|plus)\b/),
    )
    .map((clause) => clause.trim())
    .filter(Boolean);
}

/** Names as not applied each clause of a power's words that tells of more than its effects do. */
export function markFurther(
  { monster, leftOver }: AbilityContext,
  name: string,
  words: string,
  effects: readonly Effect[],
): void {
  const held = JSON.stringify(effects);
  const blows = monster.routines.flat().map(({ damage = '' }) => damage);
  const rolled = new Set(diceWritten([held, ...blows].join(' ')).map(({ dice }) => dice));
  // Dice that were halved, or multiplied by the hit dice, no longer read as they were written.
  const isScaled = monster.convertedFrom !== undefined || /hit di|\bhd\b/.test(words);
  for (const clause of clausesOf(words)) {
    const said = clause.replace(SAVE_NAME, '');
    if (NO_EFFECT.test(said.replace(/\b(?:no sav\w+|if not \w+)/, ''))) continue;
    const dice = diceWritten(said);
    const isBlow = /\bhit\b/.test(words) && monster.convertedFrom !== undefined;
    const isKnown = isBlow || (dice.length > 0 && dice.every((one) => rolled.has(one.dice)));
    const outcomes = isKnown ? OUTCOMES.slice(0, -1) : OUTCOMES;
    if (
      NEVER_APPLIED.test(said) ||
      outcomes.some(([pattern, holds]) => pattern.test(said) && !holds.test(held)) ||
      (!isScaled && dice.some((one) => !rolled.has(one.dice)))
    )
      leftOver.push(shortName(`${name}: ${clause}`));
  }
}
