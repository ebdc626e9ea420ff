import { splitOutsideBrackets, trimMarks } from '../tidy';
import { AND, type Blow, type DamageReading, OR, readDamage, spellOutPer } from './damage';
import { leadingDice } from './dice';

/** One item of an attacks line, such as `2 claws` or `1 x bite (1d8 + poison)`. */
export interface Listed {
  /** Null when the item states no number. */
  readonly count: number | null;
  /** Whether its number is written as a multiple, `2 x claw`, which also holds for a name after "or". */
  readonly isMultiple?: boolean;
  /** Empty when the item is only a number. */
  readonly name: string;
  readonly riders: readonly string[];
  readonly toHit?: number;
  /** The damage, when the item carries its own. */
  readonly blows?: readonly Blow[];
  readonly weaponUse?: DamageReading['weaponUse'];
}

const NUMBER_WORDS = 'one two three four five six seven eight nine ten'.split(' ');
const COUNT = /^(\d+)(?:( ?(?:-|to) ?\d+|d\d+(?:\+\d+)?))?(?: ?x(?!orn))? ?/i;
/** Three attacks in two rounds. In "3/2 claws" the 2 counts the claws. */
const RATE =
  /(?<![\w/+-])([357]) ?(?:\/|per|every) ?2(?: ?(?:rounds|rnds|rds)\b|(?![\w/+-]| (?:x |[a-z]+s\b(?<!attacks))))/gi;
const TO_HIT = /^(?:([+-]\d{1,2})(?: (?:to hit|attack bonus|ab))?)$/i;
/** What follows a figure that is a distance or a number of uses. */
const NO_DAMAGE = /^(?:['’′"]|f(?:ee)?t\b|per (?:day|turn)|weapon)/i;
const IRREGULAR: Record<string, string> = { hooves: 'hoof', knives: 'knife', teeth: 'tooth', feet: 'foot' };

/** Words that open a remark about the attack before them, and not another attack. */
const RIDER =
  '(?:plus|per|each|for|to|if|on|in|when|with|vs|at|then|but|save|damage|dmg|points?|hp|poison|venom|paraly\\w+|disease|drain\\w*|fire|cold|acid|electric\\w*|rounds?|turns?|hug|rend|levels?)\\b';
const NEXT_ATTACK = String.raw`(?:\d+ ?(?:x ?)?)?(?!${RIDER})[a-z][a-z'-]+(?: (?!${RIDER})[a-z'-]+){0,2}(?: [+-]\d+| x ?\d+)?:? ?(?:(?:\([+-]\d+\) )?\((?:[+-]\d+, ?)?| )(?:\d*d\d|\d+-\d)`;
const BETWEEN_ATTACKS = new RegExp(
  [
    AND.source,
    String.raw`\+(?= ?\d+ ?(?:x ?| )(?!hug|level|point|to )[a-z]|[^(+]{2,30}\(\d+d\d)(?<=[a-z)] ?\+)`,
    String.raw`(?:\+ ?|plus |then )(?=${NEXT_ATTACK})(?<=[a-z\d)] ?(?:\+ ?|plus |then ))(?<!\d\+(?=\d))`,
    // Nothing but a space may part one attack's dice from the next attack's name.
    String.raw`(?<=\)|\dd\d+(?:[+-]\d+)?(?: each)?|[a-z] \d+-\d+(?: each)?) (?=${NEXT_ATTACK})`,
  ].join('|'),
);
/** A slash joins claws and a bite, but nothing throws a rock or breathes as well: "2 x claw (1d4)/rock (1d6)". */
const SLASH_FOR_OR =
  /(?<=\]) ?\/ ?|(?<=\)) ?\/ ?(?=(?:\d ?x? ?)?(?:thrown|rock|boulder|(?:long|short|cross)? ?bow|sling|breath|spell|weapon(?! ?\()))/gi;
/** Attacks that work without dice, and so take none from a neighbour. */
const WITHOUT_DICE = /gaze|breath|spell|magic|weapon|special|song|charm|shriek|wail|web|spit|spray|touch|swallow/;

export function singular(name: string): string {
  return name.replace(/\p{L}+$/u, (word) =>
    Object.hasOwn(IRREGULAR, word) ? (IRREGULAR[word] ?? word) : word.replace(/(?<=ch|sh|ss)es$|(?<![su])s$/, ''),
  );
}

function readItem(written: string): Listed {
  const [rate, inTwoRounds] = /^([357]) in two rounds/.exec(written) ?? [];
  if (rate) {
    const item = readItem(written.replace(rate, String(Math.floor(Number(inTwoRounds) / 2))));
    return { ...item, riders: [...item.riders, `${inTwoRounds ?? ''} attacks in 2 rounds`] };
  }
  const normalised = written
    .replace(/^(?:then )?(?:an? (?=[a-z]))?/i, '')
    .replace(/^[a-z]+(?= |$)/i, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || word));
  const counted = COUNT.exec(normalised);
  const riders = counted?.[2] ? [`${counted[1] ?? ''}${counted[2]} attacks`] : [];
  let count = counted ? Number(counted[1]) : null;
  let own: Pick<Listed, 'blows' | 'weaponUse' | 'toHit'> = {};

  const takeAside = (aside: string): void => {
    const times = /^x ?(\d+)$/i.exec(aside);
    const toHit = TO_HIT.exec(aside);
    const damage = readDamage(aside.replace(/^([+-]\d{1,2})(?: to hit)?, ?/, ''));
    const [first, ...others] = damage.choices.flat();
    if (damage.weaponUse) own = { ...own, weaponUse: damage.weaponUse };
    if (times) count = Number(times[1]);
    else if (toHit) own = { ...own, toHit: Number(toHit[1]) + 0 };
    else if (first?.dice && !own.blows && !NO_DAMAGE.test(first.words)) {
      const several =
        damage.choices.length === 1 &&
        others.length > 0 &&
        others.every((blow) => blow.dice && !NO_DAMAGE.test(blow.words));
      const more = others.map((blow) => `${blow.dice ?? ''} ${blow.words}`.trim());
      const joined = [first.words, ...more].filter(Boolean).join(damage.choices.length > 1 ? ' or ' : ', ');
      own = { ...own, blows: several ? [first, ...others] : [{ dice: first.dice, words: joined }] };
    } else if (!damage.weaponUse && !/^see (?:below|text)$/i.test(aside)) riders.push(aside);
  };

  const outside = normalised.slice(counted?.[0].length ?? 0).replace(/\(([^()]*)\)/g, (_, aside: string) => {
    takeAside(aside.trim());
    return '';
  });
  // Damage may also follow the name without brackets: "bite 1d6+1", "claws for 1-4".
  const [, before = outside, after] = /^(.*?)(?::| for)? (\d*d\d.*|\d+-\d.*|x ?\d+)$/i.exec(outside.trim()) ?? [];
  const bare = after !== undefined && !/[+]|plus/.test(before.replace(/\+\d+$/, ''));
  if (bare) takeAside(after);
  const [name = '', ...added] = (bare ? before : outside).split(/\+(?!\d+ *$)|\bplus\b/);
  const bonus = /^(.*) ([+-]\d{1,2})$/.exec(name.trim());
  if (bonus) own = { ...own, toHit: Number(bonus[2]) + 0 };
  const called = trimMarks(bonus?.[1] ?? name, ' .*:')
    .toLowerCase()
    .replace(/^(?:attacks?|per round)\b.*|^by /, '');
  return {
    count,
    isMultiple: /x ?$/i.test(counted?.[0] ?? ''),
    name: (count ?? 1) > 1 || counted?.[2] ? singular(called) : called,
    riders: [...riders, ...added.map((rider) => rider.trim())].filter(Boolean),
    ...own,
  };
}

function readChoice(text: string): Listed[] {
  const choice = text.replace(/^\[(.*)\]$/, '$1');
  // Labyrinth Lord gives the total first: "3 (2 claws, bite)".
  const [, total, inner = ''] = /^(\d+) ?\(([^()]*)\)$/.exec(choice) ?? [];
  if (total && !/d\d|\d-\d/.test(inner)) {
    const items = readChoice(inner);
    const [only] = items;
    if (items.reduce((sum, { count }) => sum + (count ?? 1), 0) === Number(total) && !OR.test(inner)) return items;
    const named = only && items.length === 1 && !OR.test(inner);
    return [{ count: Number(total), name: named ? singular(only.name) : '', riders: [] }];
  }
  const items = splitOutsideBrackets(choice, BETWEEN_ATTACKS);
  return items
    .filter((item) => !/^(?:see (?:below|text)|none|nil|-+)\.?$/i.test(item))
    .map((item) => {
      const damageOnly = /^\d*d\d/i.test(item) && /^(?:$|[+(])/.test(leadingDice(item)?.rest ?? 'no');
      return readItem(damageOnly ? `1 (${item.replace(/[()]/g, '')})` : item);
    });
}

/** In `1 x wing or leg (1d3)` the dice are those of either. */
function withSharedDice(choices: Listed[][]): Listed[][] {
  for (let i = choices.length - 2; i >= 0; i--) {
    const [own = [], [next, ...after] = []] = [choices[i], choices[i + 1]];
    const last = own.at(-1);
    // In "2 or 4 x fist (1d6)" only the number differs.
    if (last?.name === '' && !last.blows && own.length === 1 && next?.blows && after.length === 0)
      choices[i] = [{ ...next, count: last.count }];
    if (!last?.name || last.blows || WITHOUT_DICE.test(last.name) || !next?.blows || next.count !== null) continue;
    choices[i] = [...own.slice(0, -1), { ...last, blows: next.blows }, ...after];
    choices[i + 1] = [...own.slice(0, -1), { ...next, count: last.isMultiple ? last.count : null }, ...after];
  }
  return choices;
}

/** Reads an attacks line into its alternatives: `3`, `2 claws, 1 bite or breath`, `2 x claw (1d3)`. */
export function readAttackList(text: string, hasDamageLine: boolean): Listed[][] {
  const normalised = spellOutPer(text)
    .replace(RATE, '$1 in two rounds')
    .replace(/(?<=[\d)\]])(or|and)(?=\d|\[|[a-z]{3})/g, ' $1 ')
    .replace(/\b(or|and)(?=\d)/g, '$1 ')
    .replace(/wpns?\b/gi, 'weapon')
    .replace(SLASH_FOR_OR, ' or ')
    .replace(/byweapon/gi, 'by weapon')
    .replace(/^(\d)\/1\b|^att:? (?=\d)/i, '$1')
    .replace(/\((or [^(),]*)[^()]*\)/gi, '$1')
    .replace(/, each\b/gi, '')
    .replace(/, (?=but\b)/gi, ' + ')
    .replace(/, ?(?=\()/g, ' ')
    .replace(/\)\.?(?=[a-z\d])|\)\. /gi, ') ')
    // The head that makes an attack: "goat: 1 x gore".
    .replace(/\b([a-z]+): (\d+ x) /gi, '$2 $1 ')
    // One attack with two names: "1 horn/butt". A weapon, a charm or a third name makes it a list.
    .replace(/(?<=\b1 (?:x )?)([a-z]{2,20})\/([a-z]+)\b(?!\/[a-z])/gi, (both, first: string, second: string) =>
      /^weapon/i.test(first) || WITHOUT_DICE.test(second.toLowerCase()) ? both : `${first} ${second}`,
    );
  if (/^(?:none|nil)\b/i.test(normalised)) return [];
  const choices: Listed[][] = [];
  for (const choice of splitOutsideBrackets(normalised, OR)) {
    const items = readChoice(choice);
    const [first, second] = items;
    const previous = choices.at(-1);
    // In "2 claws, 1 bite or breath, 1 tail" the breath stands in for the bite alone.
    if (previous && first?.count === null && !first.blows && second?.count) previous.push(...items.splice(1));
    if (items.length > 0) choices.push(items);
  }
  return hasDamageLine ? choices : withSharedDice(choices);
}
