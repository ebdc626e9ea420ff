import { capitalised, plural } from '../../base/words';
import type { Leader, Monster } from '../../model/content/monster';
import { slugOf } from '../../packs/ids';
import { describeChanges, withChanges } from './variants';

/** One of the band's own kind has an id made from the band's, by which the two find each other. */
export function idOfLeader({ id }: Monster, { monsterId, name = 'leader' }: Leader): string {
  return monsterId ?? `${id.slice(0, 50)}--${slugOf(name)}`.slice(0, 120);
}

/** The stat block of one who comes with a band. */
export function leaderKind(band: Monster, leader: Leader, find: (id: string) => Monster): Monster {
  const { monsterId, name, changes } = leader;
  if (monsterId !== undefined) return { ...withChanges(find(monsterId), changes), ...(name && { name }) };
  const ofTheBand = [
    'leader',
    'leaders',
    'aliases',
    'variantOf',
    'numberAppearing',
    'lairChance',
    'lairTreasure',
    'treasure',
  ];
  const own = Object.fromEntries(Object.entries(band).filter(([field]) => !ofTheBand.includes(field))) as Monster;
  return {
    ...withChanges(own, changes),
    id: idOfLeader(band, leader),
    name: name ?? `${band.name.slice(0, 190)} leader`,
  };
}

export function leads(chief: Monster, band: Monster): boolean {
  const isChief = (leader: Leader): boolean => !leader.follows && idOfLeader(band, leader) === chief.id;
  return chief.id === band.leader?.monsterId || (band.leaders?.some(isChief) ?? false);
}

/** How many times over a band of this size has this leader. */
export function timesDue(
  { from, upTo = Infinity, per, chancePer = 0, where }: Leader,
  size: number,
  inLair: boolean,
): number {
  if (size > upTo || size < chancePer) return 0;
  if (size < (from ?? (inLair ? 1 : 2)) || where === (inLair ? 'wandering' : 'lair')) return 0;
  return per ? Math.floor(size / per) : 1;
}

/** The chance in percent that a leader who is due comes with a band of this size. */
export function chanceOfLeader({ chance = 100, chancePer }: Leader, size: number): number {
  return Math.min(100, chance * (chancePer ? Math.floor(size / chancePer) : 1));
}

export function describeWhen({ from, upTo, per, chance, chancePer, where }: Leader): string {
  const parts = [
    per && `for every ${per}`,
    upTo ? `with ${from ? `${from} to` : 'up to'} ${upTo}` : from && `with ${from} or more`,
    where && (where === 'lair' ? 'in the lair' : 'away from the lair'),
    chance && (chancePer ? `${chance}% likely for every ${chancePer}` : `${chance}% of the time`),
  ];
  return parts.filter(Boolean).join(', ');
}

export function describeLeaders({ leader, leaders = [] }: Monster): string {
  const all: Leader[] = [...(leader ? [leader] : []), ...leaders];
  const lines = all.map((each) => {
    const { name = each.monsterId?.replaceAll('-', ' ') ?? 'leader', count = '1', changes = {} } = each;
    const numbers = describeChanges(changes);
    const who = count === '1' ? name : `${count} ${plural(name)}`;
    return [capitalised(who.toLowerCase()), numbers && `(${numbers})`, describeWhen(each)].filter(Boolean).join(' ');
  });
  return lines.join(';\n');
}
