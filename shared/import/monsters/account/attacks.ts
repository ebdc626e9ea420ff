import { quote } from '../../../base/words';
import type { Attack, Monster } from '../../../model/content/monster';
import { diceWritten } from '../fields/dice';
import { isNothing } from '../tidy';
import type { EntryAccount } from './entry-account';

/** Dice that measure time, distance or a number of things are no damage. */
const NOT_DAMAGE =
  /^ ?(?:(?:round|rnd|rd|turn|hour|minute|segment|moment|day|week|year|attack|ft|feet|foot)s?\b|['’%])/i;

/** Words after an attack's dice that change the dice, or belong to another field. */
const NO_EFFECT = /^(?:x ?\d|['’"]|per (?!round|turn|hit|attack|touch))|(?:^| )[A-Z]\w*:? [+-]?\d+$|[a-z]{3}\d+d\d/;

function diceApplied({ routines, powers = [] }: Monster): Set<string> {
  const applied = JSON.stringify([powers, routines.flat().map(({ onHit }) => onHit)]);
  return new Set(diceWritten(applied).map(({ dice }) => dice));
}

/** Whether a number is how many attacks a routine has: in all, of one name, or of one damage. */
function isCount(number: number, { routines }: Monster): boolean {
  const many = (routine: Attack[], key: 'name' | 'damage'): boolean =>
    routine.some((attack) => routine.filter((other) => other[key] === attack[key]).length === number);
  return number === 1 || routines.some((one) => one.length === number || many(one, 'name') || many(one, 'damage'));
}

/** Whether a number is a bonus, flat damage, a part of a power, or among the words shown on a hit. */
function isStated(number: number, { routines, weaponUse, powers }: Monster): boolean {
  const stated = routines
    .flat()
    .map(({ damage = '', effect = '', ...rest }) => [
      damage.includes('d') ? '' : damage,
      /\p{L}{3}/u.test(effect) ? effect : '',
      rest,
    ]);
  const numbers = JSON.stringify([0, stated, weaponUse, powers]).match(/\d+/g) ?? [];
  return numbers.some((one) => Number(one) === number);
}

/** The dice and numbers of an attacks or damage line that no attack or power has. */
function leftOver(text: string, monster: Monster): string[] {
  const unmatched = monster.routines.flat().map(({ damage }) => damage);
  const left: string[] = [];
  let rest = text;
  let previous = '';
  for (const { dice, written, after } of diceWritten(text)) {
    rest = rest.replace(written, ' ');
    const at = unmatched.indexOf(dice);
    // "1d6 (1-6)" says one thing twice.
    const isEcho = dice === previous && text.includes(`(${written})`) && !written.includes('d');
    if (
      monster.routines.flat().some(({ effect }) => effect?.includes(`${written} attacks`)) &&
      /^(?:x )?\p{L}/u.test(after)
    )
      continue;
    if (at >= 0) unmatched.splice(at, 1);
    else if (!diceApplied(monster).has(dice) && !NOT_DAMAGE.test(after) && !isEcho) left.push(written);
    previous = dice;
  }
  const isHeld = (written: string): boolean => {
    const number = Math.abs(Number(written));
    return (/^\d/.test(written) && isCount(number, monster)) || isStated(number, monster);
  };
  return [...left, ...(rest.match(/(?:(?<=[ (])[+-])?\d+/g) ?? []).filter((written) => !isHeld(written))];
}

function doesNothing({ name, damage, onHit, effect = '' }: Attack, { powers = [], weaponUse }: Monster): boolean {
  if (damage ?? onHit) return false;
  const isPower = powers.some((power) => name.includes(power.name.toLowerCase().split(' ')[0] ?? ''));
  const saysNothing = name === 'attack' || /^(?:special|see \w+|varies|variable|)$/i.test(effect);
  return !isPower && !(weaponUse && name.includes('weapon')) && saysNothing;
}

/** Whether the usual routine has more attacks than the total that opens the attacks line, as in "1 (bite or spit)". */
function isMiscounted(attacks: string, { routines: [usual = []] }: Monster): boolean {
  const total = /^(\d+)(?: ?\([^()]*\))?$/.exec(attacks)?.[1];
  return total !== undefined && usual.length > Number(total);
}

/** Checks a monster's attacks against the words that they came from. `doubtful` is the attack reader's own verdict. */
export function accountForAttacks(account: EntryAccount, monster: Monster, doubtful: boolean): void {
  const stated = (['attacks', 'damage'] as const).flatMap((field) => {
    const text = account.entry.fields[field] ?? '';
    return isNothing(text) ? [] : { field, text };
  });
  const field = stated[0]?.field ?? 'attacks';
  const source = stated.map((one) => `${one.field} ${quote(one.text)}`).join(' and ');
  const report = (message: string): void => {
    account.doubt(field, message);
    for (const one of stated) account.keep(one.field);
  };
  const attacks = monster.routines.flat();
  const left = stated.flatMap((one) => leftOver(one.text, monster).map((text) => ({ text, within: one.field })));
  account.unread.push(...left);
  const idle = attacks.find((attack) => doesNothing(attack, monster));
  const varying = attacks
    .map(({ effect = '' }) => /[^;]*\d attacks\b(?: in 2 rounds)?/.exec(effect)?.[0])
    .find(Boolean);
  const misread = attacks.find(({ damage, effect = '' }) => damage && NO_EFFECT.test(effect));
  const misnamed = attacks.find(({ name }) =>
    /\d(?!-[a-z])|^-|[:()]|\b(?:number|varies|variable|per|(?:each|every) head)\b/.test(name),
  );

  if (left.length > 0) {
    const figures = [...new Set(left.map(({ text }) => text))].join(', ');
    report(`No attack uses the ${figures} of ${source}. The words are kept in the notes.`);
  } else if (attacks.length === 0 && !monster.weaponUse && !monster.powers?.length) {
    report(source ? `It has no attack: none could be read from ${source}.` : 'It has no attack.');
  } else if (doubtful || misnamed || misread || isMiscounted(account.entry.fields.attacks ?? '', monster)) {
    report(`Not every attack could be given its damage from ${source}. The words are kept in the notes.`);
  } else if (idle) report(`No damage is given for ${quote(idle.name)} in ${source}.`);
  if (attacks.some(({ damage, onHit }) => damage === '0' && !onHit)) report('An attack has damage 0.');
  if (/\b(?:or|and|plus)$|[+/]$/.test(stated.at(-1)?.text ?? ''))
    report(`Something is missing at the end of ${source}.`);
  if (varying) report(`It makes ${varying.trim()}, and is given the fewest.`);
}
