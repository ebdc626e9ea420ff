import type { Area, Effect, Power } from '../../../model/content/effect';
import type { Monster } from '../../../model/content/monster';
import { leadingDice } from '../fields/dice';

const NUMBERS = 'one two three four five six seven eight nine'.split(' ');
const TIMES = ['once', 'twice', 'thrice'];
export const NUMBER = `\\d{1,3}|${NUMBERS.join('|')}`;
export const PER_DAY = new RegExp(
  String.raw`\b(?:up to )?(${NUMBER}|${TIMES.join('|')})(?: times| ?x)? ?(?:(?:\/|per |a |each |in a ) ?day|daily)\b`,
);
const DICE = String.raw`\d+d\d+(?: ?[+-] ?\d+)?|\d+-\d+`;
const SPAN = new RegExp(String.raw`\b(${DICE}|${NUMBER}|an?) (round|moment|turn|minute|hour)s?\b`);
const MINUTES_IN: Readonly<Record<string, number>> = { minute: 1, turn: 10, hour: 60 };
/** A fifth edition round lasts six seconds, and a turn there is a part of one. */
const CONVERTED_ROUNDS_IN: Readonly<Record<string, number>> = { minute: 10, hour: 600 };
const ELEMENTS = Object.entries({
  fire: /\bfire|\bfiery|flame|steam/,
  cold: /\bcold|frost|\bic[ey]\b|freezing/,
  electricity: /lightning|electric/,
  acid: /\bacid/,
  poison: /poison|chlorine|\bgas\b/,
});

/** A number in figures or words; 0 for anything else. */
export function numberIn(word = ''): number {
  return Number(word) || NUMBERS.indexOf(word) + 1 || TIMES.indexOf(word) + 1;
}

/** The first kind of harm that the words name. */
export function elementIn(words: string): string | undefined {
  const found = ELEMENTS.map(([element, pattern]) => ({ element, at: words.search(pattern) }));
  return found.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.element;
}

export function saveBonusIn(words: string): Pick<Effect, 'saveBonus'> {
  const bonus =
    /(?:sav\w+|poison)[^.]{0,25}?(?:at|with a|\() ?([+-]\d)\b(?!d| (?:to )?hit)|(?<!\w)([+-]\d) (?:bonus |penalty )?(?:to |on )?(?:the )?sav/.exec(
      words,
    );
  return bonus ? { saveBonus: Number(bonus[1] ?? bonus[2]) } : {};
}

/** The first length of time in the words. Turns, minutes and hours say how long their rounds are, to last as long in every game. */
export function spanIn(
  words: string,
  { convertedFrom }: Monster,
): { rounds: string; roundSeconds?: number } | undefined {
  const [, amount = '', unit = ''] =
    SPAN.exec(words.replace(/next 24 hours|(?:per|once an?|every) \w+( rounds)?/g, '')) ?? [];
  if (!unit) return /(?:end|start) of (?:its|the \w+'s) next turn/.test(words) ? { rounds: '1' } : undefined;
  const dice = /^\d/.test(amount) ? leadingDice(amount)?.dice : String(numberIn(amount) || 1);
  if (!dice) return undefined;
  const roundsIn = convertedFrom ? CONVERTED_ROUNDS_IN : MINUTES_IN;
  const times = roundsIn[unit] ?? 1;
  const rounds = times === 1 ? dice : dice.includes('d') ? `(${dice})x${times}` : String(Number(dice) * times);
  return { rounds, ...(unit in roundsIn && { roundSeconds: convertedFrom ? 6 : 60 }) };
}

/** Dice that count targets, time or chances are not damage. */
const DAMAGE_DICE = new RegExp(
  [
    String.raw`(?<![\w+-])(${DICE})(?=\)? (?:[a-z]+ ){0,3}(?:damage|dmg|points|hp)\b)`,
    String.raw`(?<=(?:\(|\bfor |\b(?:breath\w*|damage|fire|cold|acid|lightning|cone|line|cloud|day)\)?[:,]? |[:,] ))(${DICE})(?= ?(?:[),;.]|$)| (?:fire|cold|acid|lightning|in an? |to all|save))`,
  ].join('|'),
);
const FLAT_DAMAGE = /(?<![\w+-])(\d{1,3}) (?:(?:hp|hit points?|points?) (?:of )?)?(?:\w+ )?damage/;
const PER_HIT_DIE = /^[^.,;]{0,30}?(?:per|for each|\/) ?(?:each )?(?:hit di|hd\b)/;
const OWN_HIT_POINTS =
  /(?:equal(?:s| to)?|=|same as|as much damage as|as many points[^.]{0,15} as) [^.]{0,45}?\b(?:hit points|hit point total|hp)\b|\b(?:current|remaining) (?:hit points|hp) (?:in|as|of) damage/;

/** The damage that the words state. That of fifth edition is halved, being meant for far more hit points. */
export function damageIn(words: string, monster: Monster): Pick<Effect, 'damage' | 'damageEquals'> | undefined {
  const own = OWN_HIT_POINTS.exec(words);
  if (own && !monster.convertedFrom) {
    const isCurrent =
      /current|remaining|present/.test(own[0]) || /^ (?:left|remaining)/.test(words.slice(own.index + own[0].length));
    return hitPointDamage(monster, isCurrent ? 'current hit points' : 'full hit points');
  }
  const [dice, flat] = [DAMAGE_DICE.exec(words), FLAT_DAMAGE.exec(words)];
  const stated = dice && (!flat || dice.index < flat.index) ? dice : flat;
  const damage = leadingDice(stated?.slice(1).join('') ?? '')?.dice;
  if (!stated || !damage) return undefined;
  const isPerDie = PER_HIT_DIE.test(words.slice(stated.index + stated[0].length));
  const factor = monster.convertedFrom ? 0.5 : isPerDie ? Math.ceil(monster.hitDice.count) : 1;
  const scaled = damage.replace(/(?<![d\d])\d+/g, (count) => String(Math.ceil(Number(count) * factor)));
  return leadingDice(scaled) ? { damage: scaled } : undefined;
}

export function hitPointDamage(
  { hitDice, hitPoints }: Monster,
  damageEquals: Effect['damageEquals'],
): Pick<Effect, 'damage' | 'damageEquals'> {
  const usual = Number(hitPoints) || Math.max(1, Math.round(hitDice.count * 4.5 + hitDice.bonus));
  return { damage: String(usual), damageEquals };
}

const FEET = String.raw`([1-9]\d{0,2}) ?(?:'|-?(?:foot|feet|ft)\b\.?)`;

const SHAPES = String.raw`\b(cone|line|cloud|radius|emanation|sphere)\b`;
const SHAPE = new RegExp(String.raw`\d(?:'|[ -]?f)[^.\d]{0,25}${SHAPES}|${SHAPES}(?=[^.]{0,45}\d(?:'|[ -]?f))`);

export function areaIn(words: string): Area | undefined {
  const feet = (after: string): number => Number(new RegExp(`${FEET}[- ]?(?:${after})`).exec(words)?.[1]);
  const shape = SHAPE.exec(words)?.slice(1).join('');
  const length = feet(`long|${shape ?? 'long'}`) || feet('(?! ?wide)');
  if (!shape || !length) return undefined;
  if (shape === 'cone' || shape === 'line') return { shape, feet: length };
  if (shape === 'cloud' && !feet('radius')) return { shape: 'square', feet: length };
  return { shape: 'circle', feet: feet('radius') || length };
}

/** How often the words let a power be used. */
export function limitIn(words: string, { hitDice }: Monster): Pick<Power, 'perDay' | 'recharge'> | undefined {
  if (/times (?:per|a) day equal to its hit dice/.test(words)) return { perDay: Math.ceil(hitDice.count) };
  const perDay = numberIn(PER_DAY.exec(words)?.[1]);
  if (perDay > 0) return { perDay };
  if (/recharges? after|immune[^.]*24 hours/.test(words)) return { perDay: 1 };
  const [, low, chances] = /recharge (\d)|\b([1-5])-in-6 chance (?:per|each) round/.exec(words) ?? [];
  if (low ?? chances) return { recharge: Math.round(6 / Math.max(1, Number(chances ?? 7 - Number(low)))) };
  const every = new RegExp(String.raw`(?:every|once (?:in|per)) (other|${NUMBER}) rounds?`).exec(words)?.[1];
  if (every) return { recharge: numberIn(every) || 2 };
  if (/(?:once (?:a|per) |1 ?\/ ?)turn\b/.test(words)) return { recharge: 10 };
  return words.includes('recharge') ? { recharge: 3 } : undefined;
}
