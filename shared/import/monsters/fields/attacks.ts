import type { Attack, Monster, Routine } from '../../../model/content/monster';
import { trimMarks } from '../tidy';
import { type Listed, readAttackList, singular } from './attack-list';
import { type Blow, MOST_ATTACKS, readDamage } from './damage';

export interface AttacksReading {
  readonly routines: Routine[];
  readonly weaponUse?: Monster['weaponUse'];
  /** Whether the attacks and the damage failed to pair up, so that a person should look. */
  readonly doubtful: boolean;
}

const MOST_ROUTINES = 50;
const UNNAMED = 'attack';
const BODILY = /^(?:claw|bite|beak|talon|fist|hoof|horn|tusk|kick|butt|gore|tail|sting|tentacle|pincer|slam)/;
const RANGED = /\b(?:(?:long|short|cross)?bow|arrow|dart|sling|thrown|boulder|rock|spit)s?\b/;
const EFFECT = /poison|paraly|drain|disease|special|petrif|below|save|\d/i;

export function isBodily(name: string): boolean {
  return BODILY.test(name);
}

function stemOf(word: string): string {
  return singular(word.toLowerCase()).replace(/^(sting)er$|^snake(bite)$/, '$1$2');
}

function stemsOf(text: string): string[] {
  return (text.match(/\p{L}{3,}/gu) ?? []).map(stemOf);
}

function describe({ dice, words }: Blow): string {
  return `${dice ?? ''} ${words}`.trim();
}

function toAttack(listed: Listed | undefined, blow: Blow | undefined): Attack {
  let name = listed?.name ?? '';
  let words = blow?.words ?? '';
  if (name === '') {
    const [all = '', label = ''] = /^(?:\(([^()]*)\)|([\p{L} -]*))/u.exec(words)?.filter(Boolean) ?? [];
    const isName = label.trim().split(' ').length <= 3 && !/^(?:plus|each|per|and)\b/i.test(label);
    if (blow?.dice && isName && !EFFECT.test(label.replace(/^\d-/, ''))) {
      [name, words] = [label.trim().toLowerCase(), words.slice(all.length)];
    }
  }
  const own = stemsOf(name);
  const rest = words
    .replace(/\p{L}+/gu, (word) => (own.includes(stemOf(word)) ? '' : word))
    .replace(/\(see below\)|\beach\b|\bper\s*$/gi, '')
    .replace(/\(\s*\)/g, '')
    .replace(/ +/g, ' ');
  const rider = trimMarks(rest, ' +,')
    .replace(/^plus /i, '')
    .replace(/^\(([^()]*)\)$/, '$1')
    .replace(/^ ?(?:or|by)\b|\bor ?$/gi, '')
    .trim();
  const said = stemsOf(rider);
  const riders = (listed?.riders ?? []).filter((other) => !stemsOf(other).some((stem) => said.includes(stem)));
  const effect = [rider, ...riders].filter(Boolean).join('; ');
  return {
    name: name || UNNAMED,
    ...(blow?.dice && { damage: blow.dice }),
    ...(listed?.toHit !== undefined && { toHit: listed.toHit }),
    ...(RANGED.test(name) && { ranged: true }),
    ...(effect && { effect }),
  };
}

function repeat(times: number, make: (index: number) => Attack): Routine {
  return Array.from({ length: Math.min(times, MOST_ATTACKS) }, (_, index) => make(index));
}

/** For `3 or 1` beside `1d2/1d2/1d6 or 1d8`: the damage line gives the shape. */
function pairByNumber(lists: Listed[][], choices: Blow[][]): Omit<AttacksReading, 'weaponUse'> {
  const routines: Routine[] = [];
  let doubtful = false;
  for (let i = 0; i < Math.max(lists.length, choices.length); i++) {
    const items = lists[i] ?? (choices[0]?.length === 1 ? lists[0] : undefined) ?? [];
    const [listed, ...others] = items;
    const blows = choices[i] ?? (listed?.name ? [] : (choices[0] ?? []));
    const count = listed ? (listed.count ?? 1) : blows.length;
    const attacks = blows.map((blow) => toAttack(listed, blow));
    const extras = others.filter(({ name }) => name).map((other) => toAttack(other, undefined));
    if (others.length > extras.length) doubtful = true;
    if (blows.length === 0 && !listed?.name) continue;
    if (blows.length <= 1) routines.push([...repeat(count, () => toAttack(listed, blows[0])), ...extras]);
    else if (count === 1 && others.length === 0 && blows.every(({ dice }) => dice))
      routines.push(...attacks.map((a) => [a]));
    else {
      routines.push([...attacks, ...extras.slice(Math.max(0, blows.length - count))]);
      doubtful ||= count > blows.length || count + others.length < blows.filter(({ dice }) => dice).length;
    }
  }
  return { routines, doubtful };
}

function blowNamed(listed: Listed, blows: Blow[], claimed: Set<Blow>): Blow | undefined {
  const stems = stemsOf(listed.name);
  let best: Blow | undefined;
  let bestScore = 0;
  for (const blow of blows) {
    const words = stemsOf(blow.words);
    // The last word is the noun: a "dragon bite" is a bite, and does not match "dragon breath".
    const shared = stems.reduce(
      (sum, stem, i) => sum + (words.includes(stem) ? (i === stems.length - 1 ? 4 : 2) : 0),
      0,
    );
    const score = shared === 0 ? 0 : shared + (claimed.has(blow) ? 0 : 1);
    if (score > bestScore) [best, bestScore] = [blow, score];
  }
  return best;
}

/** For `2 claws, 1 bite` beside `1d4 claw, 1d8 bite` or `1d4/1d4/1d8`: by name first, then in order. */
function pairByName(lists: Listed[][], choices: Blow[][], weaponFirst: boolean): Omit<AttacksReading, 'weaponUse'> {
  const blows = choices.flat();
  const claimed = new Set<Blow>();
  const paired = new Map<Listed, readonly Blow[]>();
  const pair = (listed: Listed, own: readonly Blow[]): void => {
    paired.set(listed, own);
    for (const blow of own) claimed.add(blow);
  };
  for (const listed of lists.flat()) {
    const blow = listed.blows ? undefined : blowNamed(listed, blows, claimed);
    if (listed.blows) pair(listed, listed.blows);
    // In "by weapon, 1d8" the dice are those of the next attack.
    else if (!blow && weaponFirst && listed === lists[0]?.[0] && listed.name === 'weapon' && lists.flat().length > 1)
      pair(listed, []);
    if (!blow) continue;
    const twins = blows.filter(({ words }) => words === blow.words);
    pair(listed, twins.length === listed.count ? twins : [blow]);
    // "1d6 claw or bite" gives both the same dice.
    const dice =
      blow.dice ??
      (BODILY.test(blow.words) && !blow.words.includes(' ') ? blows[blows.indexOf(blow) - 1]?.dice : undefined);
    if (dice !== blow.dice) paired.set(listed, [{ dice, words: '' }]);
  }
  lists.forEach((items, i) => {
    const open = items.filter((listed) => !paired.has(listed));
    const free = (choices[i]?.length ? choices[i] : blows).filter((blow) => !claimed.has(blow));
    const oneEach = free.length >= open.reduce((sum, { count }) => sum + (count ?? 1), 0);
    for (const listed of open) {
      const own = free.splice(0, oneEach ? (listed.count ?? 1) : 1);
      pair(listed, own.length === 0 && blows.length === 1 && BODILY.test(listed.name) ? blows : own);
    }
  });

  const routines = lists.map((items) =>
    items.flatMap((listed) => {
      const own = paired.get(listed) ?? [];
      return repeat(Math.max(listed.count ?? 1, own.length), (i) => toAttack(listed, own[i] ?? own[0]));
    }),
  );
  let doubtful = routines.flat().some(({ name, damage, effect }) => BODILY.test(name) && !damage && !effect);
  for (const blow of blows.filter((left) => !claimed.has(left))) {
    const stems = stemsOf(blow.words);
    const namesIt = (rider = ''): boolean => stemsOf(rider).some((stem) => stems.includes(stem));
    const owners = routines.flat().filter(({ effect }) => namesIt(effect));
    for (const owner of owners) {
      owner.effect = [describe(blow), ...(owner.effect ?? '').split('; ').filter((rider) => !namesIt(rider))].join(
        '; ',
      );
    }
    if (owners.length > 0) continue;
    if (!choices[0]?.includes(blow)) routines.push([toAttack(undefined, blow)]);
    else {
      const everyHit = /^(?:all|each)\b/i.test(blow.words);
      const rider = describe(blow).replace(/^(?:(?:all|each) )?(?:\+ ?|plus )?/i, '');
      for (const attack of routines[0]?.slice(everyHit ? 0 : -1) ?? []) {
        attack.effect = attack.effect ? `${attack.effect}; ${rider}` : rider;
      }
      doubtful ||= blow.dice !== undefined && !/\bper\b/.test(blow.words);
    }
  }
  return { routines, doubtful };
}

/** Turns an attacks line and a damage line, either of which may be empty, into routines. */
export function readAttacks(attacks: string, damage: string): AttacksReading {
  const lists = readAttackList(attacks, damage !== '');
  const stated = readDamage(damage);
  const items = lists.flat();
  const first = lists[0]?.[0];
  const byNumber = !first || (first.name === '' && !first.blows);
  const { routines, doubtful } = byNumber
    ? pairByNumber(lists, stated.choices)
    : pairByName(lists, stated.choices, /^by weapon ?[,/]/i.test(damage));
  const weaponUse =
    stated.weaponUse ??
    items.find((listed) => listed.weaponUse)?.weaponUse ??
    (items.some(({ name }) => name === 'weapon') ? {} : undefined);
  // "By weapon" alone has no dice of its own: the referee hands it a weapon.
  const usable = routines.filter((routine) =>
    routine.some((one) => one.name !== 'weapon' || (one.damage ?? one.effect)),
  );
  const tooMany = usable.length > MOST_ROUTINES || items.some(({ count }) => (count ?? 0) > MOST_ATTACKS);
  const unread = !weaponUse && usable.length === 0 && items.some(({ count }) => count !== 0);
  const strayDice = usable[0]?.every((one) => !one.damage) && /^\d*d\d|^\d+-\d/i.test(damage);
  return {
    routines: usable.slice(0, MOST_ROUTINES).map((routine) => routine.slice(0, MOST_ATTACKS)),
    ...(weaponUse && { weaponUse }),
    doubtful: doubtful || tooMany || unread || strayDice === true,
  };
}
