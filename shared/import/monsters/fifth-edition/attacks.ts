import { quote } from '../../../base/words';
import { singular } from '../fields/attack-list';
import { type AttackParts, attackWords, diceIn } from '../records/attack-line';
import type { Doubt } from '../result';
import type { FifthEditionAction } from './actions';

interface Strike extends AttackParts {
  readonly ranged: boolean;
  readonly melee: boolean;
}

const COUNTS = 'one two three four five six seven eight nine ten'.split(' ');
const COUNT = `(?:${COUNTS.join('|')}|once|twice|[1-9]|an?(?= (?:\\S+ ){1,2}attack))`;
const MOST_ALTERNATIVES = 4;
const RIDERS: readonly (readonly [RegExp, string])[] = [
  [/petrif/i, 'petrification'],
  [/saving throw(?:[^.]*|:.*)poison damage/i, 'poison'],
  [/poisoned.*paraly[sz]ed/i, 'poison'],
  [/paraly[sz]ed/i, 'paralysis'],
  [/hit point maximum (?:is reduced|decreases)/i, 'wasting'],
  [/disease/i, 'disease'],
  [/(?:be|become|has the) poisoned/i, 'poison'],
  [/grappled/i, 'grabs'],
  [/saving throw/i, 'a saving throw'],
];

export function isStrike({ name, words }: FifthEditionAction): boolean {
  return !/^multiattack/i.test(name) && /\battack(?: roll)?:|\d to hit\b/i.test(words) && /\bhit:|to hit/i.test(words);
}

function strikeOf({ name, words }: FifthEditionAction): Strike {
  const hit = /\bhit: ?(.*)/is.exec(words)?.[1] ?? /to hit(.*)/is.exec(words)?.[1] ?? '';
  // The ability bonus goes, and so do the extra dice of "plus 2d6 fire".
  const [first = ''] = hit.split(/\bdamage\b|\. [A-Z]|saving throw/);
  const dice = diceIn(first).replace(/ ?[+-].*/, '') || (/^\d+/.exec(first)?.[0] ?? '');
  const rider = RIDERS.find(([pattern]) => pattern.test(hit))?.[1];
  const ranged = /^\W*ranged/i.test(words);
  return {
    name,
    damage: [dice, rider].filter(Boolean).join(' + '),
    ranged: ranged || /^\W*melee or ranged/i.test(words),
    melee: !ranged,
  };
}

function countOf(word: string): number {
  return word === 'twice' ? 2 : Number(word) || Math.max(1, COUNTS.indexOf(word) + 1);
}

const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}+/gu) ?? []).map((word) => singular(word).replace(/(?<=...)(?:er|ing|e)$/, ''));

/** The attack that the words name first: by its whole name or, failing that, by its last word. */
function strikeIn(words: string, strikes: readonly Strike[]): Strike | undefined {
  const said = ` ${stemsOf(words).join(' ')} `;
  const firstBy = (part: (stems: string[]) => string[]): Strike | undefined =>
    strikes
      .map((strike) => ({
        strike,
        at: said.indexOf(` ${part(stemsOf(strike.name.replace(/ ?\(.*/, ''))).join(' ')} `),
      }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at || b.strike.name.length - a.strike.name.length)[0]?.strike;
  return firstBy((stems) => stems) ?? firstBy((stems) => stems.slice(-1)) ?? firstBy((stems) => stems.slice(0, 1));
}

/** The first way that Multiattack gives, and whether its words leave no doubt of that. */
function routineOf(
  multiattack: string,
  strikes: readonly Strike[],
  heads: number,
): { routine: Strike[]; isSure: boolean } {
  const sentences = multiattack.toLowerCase().slice(0, 1000).split(/\. ?/);
  const sentence =
    sentences.find((one) => /\bmakes? (?:.*attack|\w+ \w)|attacks (?:once|twice|\w+ times|with)/.test(one)) ?? '';
  // "Two claw attacks, two bolt attacks, or one of each" lists ways, and not the parts of one.
  const isChoice = /attacks, [^,:]*attacks?, or /.test(sentence) && !sentence.includes(' and ');
  const [way = ''] = (isChoice ? sentence.replace(/attacks, .*/, 'attacks') : sentence)
    .replace(/^.*?\b(?=makes?\b|attacks (?:once|twice|with|\w+ times))/, '')
    .split(
      new RegExp(
        String.raw`(?:,? |--|—)or (?:it |he |she |the |makes |uses |${COUNT} (?!of))|\bin place of\b|\binstead\b|, (?:only one of which|one of which|each)\b|\band (?:it )?(?:can )?uses\b`,
      ),
    );
  const usual =
    strikes.find((strike) => (/\branged\b/.test(way) && !/\bmelee\b/.test(way) ? strike.ranged : strike.melee)) ??
    strikes[0];
  if (/as many|number of/.test(way)) {
    const strike = strikeIn(way, strikes) ?? usual;
    return { routine: strike ? [{ ...strike, count: heads || 1 }] : [], isSure: heads > 0 && way.includes('heads') };
  }
  const parts = [...way.matchAll(new RegExp(`\\b(${COUNT})\\b(.*?)(?=\\b${COUNT}\\b|$)`, 'g'))].map(
    ([, count = '', words = '']) => ({
      count: countOf(count),
      strike: strikeIn(words, strikes),
    }),
  );
  const named = parts.flatMap(({ count, strike }) => (strike ? { ...strike, count } : []));
  const [total] = parts;
  if (!total) {
    const each = way.split(/\band\b/).flatMap((words) => strikeIn(words, strikes) ?? []);
    return { routine: each, isSure: each.length > 1 };
  }
  // "If it has a dagger drawn, it can also make a dagger attack."
  const extra = sentences.filter(
    (one) => one !== sentence && /^if .*can (?:also )?make (?:an?|one) /.test(one) && !/in place|instead/.test(one),
  );
  const more = extra.flatMap((one) => strikeIn(one.slice(one.indexOf('make ')), strikes) ?? []);
  if (named.length === 0) {
    // "Only one of which can be a bite" leaves the rest to some other attack.
    const limited = strikeIn(/one of which(.*)/.exec(sentence)?.[1] ?? '', strikes);
    const other = strikes.find((strike) => strike.melee && strike !== limited);
    if (limited && other) return { routine: [{ ...other, count: total.count - 1 }, limited], isSure: true };
    return { routine: usual ? [{ ...usual, count: total.count }] : [], isSure: parts.length === 1 };
  }
  const sum = named.reduce((all, { count }) => all + count, 0);
  const isWhole = total.strike ? named.length === parts.length : sum === total.count;
  return { routine: [...named, ...more], isSure: isWhole && !extra.some((one) => /\bhits?\b/.test(one)) };
}

/** An attacks line: the Multiattack first, then each attack that has no part in it. */
export function attacksIn(
  actions: readonly FifthEditionAction[],
  traits: readonly FifthEditionAction[],
  doubts: Doubt[],
): string {
  const strikes = actions.filter(isStrike).map(strikeOf);
  const multiattack = actions.find(({ name }) => /^multiattack/i.test(name))?.words;
  const heads = new RegExp(`has (${COUNT}) heads`).exec(traits.map(({ words }) => words).join(' '))?.[1];
  const { routine, isSure } = routineOf(multiattack ?? '', strikes, heads ? countOf(heads) : 0);
  if (multiattack !== undefined && !isSure) {
    doubts.push({
      field: 'routines',
      message: `Its Multiattack, ${quote(multiattack)}, was not wholly understood. Check its attacks.`,
    });
  }
  const others = strikes.filter(({ name }) => !routine.some((used) => used.name === name));
  if (others.length > MOST_ALTERNATIVES) {
    const names = others.slice(MOST_ALTERNATIVES).map(({ name }) => name);
    doubts.push({ field: 'routines', message: `These attacks are only in its notes: ${names.join(', ')}.` });
  }
  return [routine, ...others.slice(0, MOST_ALTERNATIVES).map((strike) => [strike])]
    .map((attacks) => attacks.map(attackWords).join(', '))
    .filter(Boolean)
    .join(' or ');
}
