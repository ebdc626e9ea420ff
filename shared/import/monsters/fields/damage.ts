import { splitOutsideBrackets, trimMarks } from '../tidy';
import { leadingDice } from './dice';

/** One item of a damage line, such as `1d6 + poison sting`. */
export interface Blow {
  readonly dice?: string;
  /** Whatever stands beside the dice: the attack's name, a rider, or both. */
  readonly words: string;
}

export interface DamageReading {
  /** The alternatives that "or" separates, each with its blows in order. */
  readonly choices: Blow[][];
  /** Present when the line says "by weapon", with the bonus that follows. */
  readonly weaponUse?: { damage?: number };
}

export const MOST_ATTACKS = 100;
/** The "or" between alternatives, as opposed to that of "save or die" or "18 or more". */
export const OR = /\bor\b(?! (?:more|less|better|higher|die|be)\b| \d+(?<=natural \d+ or \d+))/;
export const AND = /[,;/&]|\band\b/;

const BY_WEAPON = /^(?:(?:by|as|per) )?weapons?(?: type)?(?: ?([+-]) ?(\d{1,2})(?![\dd]))?(?: ?\(?each\)?)?$/i;
/** In "1 level", "2 claws" or "50% chance" the number is no damage. */
const COUNTED = /^(?:%|(?:level|round|turn)\b|(?!points|hps|plus|paralysis)[a-z]{2,}s\b)/i;
const TIMES_BEFORE = /^(\d{1,2}) ?x ?\(?(?=\d*d\d|\d+-\d)/i;
const TIMES_AFTER = /^\(?x ?(\d{1,2})\)?/i;

/** Keeps the slash of "1d6/round" from reading as a second attack. */
export function spellOutPer(text: string): string {
  return text.replace(
    / ?\/ ?(?=(?:round|rnd|rd|r|turn|day|hit|touch|level|hd|attack)\b)|(?<=\d)\/(?=head\b)/gi,
    ' per ',
  );
}

function readBlows(text: string): Blow[] {
  const before = TIMES_BEFORE.exec(text);
  const item = text.slice(before?.[0].length ?? 0);
  const leading = leadingDice(item);
  if (leading && (leading.dice.includes('d') || !COUNTED.test(leading.rest))) {
    const after = TIMES_AFTER.exec(leading.rest);
    const words = leading.rest
      .slice(after?.[0].length ?? 0)
      .replace(/^[*)]*(?: ?(?:hit )?points?\b| ?hp\b)?(?: ?(?:of )?damage\b)?/i, '')
      .replace(`(${leading.dice})`, '')
      .trim();
    const times = Math.min(MOST_ATTACKS, Math.max(1, Number(before?.[1] ?? after?.[1] ?? 1)));
    return Array.from({ length: times }, () => ({ dice: leading.dice, words }));
  }
  const named = /^([\p{L} -]{1,30}?):? ?(?:\((?=\d)(.*)\)| (\d*d\d.*|\d+-\d.*))$/u.exec(item);
  const trailing = leadingDice(named?.[2] ?? named?.[3] ?? '');
  if (!named || !trailing || (!trailing.dice.includes('d') && trailing.rest !== '')) return [{ words: item }];
  if (/\b(?:for|drains?|paraly\w+|stuns?|sleep)\b/i.test(named[1] ?? '')) return [{ words: item }];
  return [{ dice: trailing.dice, words: `${named[1] ?? ''} ${trailing.rest}`.trim() }];
}

/** Reads `1-3/1-3/2-8`, `1d4 claw, 1d6 + poison bite`, `1d4 (x2)` or `1d6+1 or by weapon +1`. */
export function readDamage(text: string): DamageReading {
  let weaponUse: DamageReading['weaponUse'];
  const choices = splitOutsideBrackets(spellOutPer(text).replace(/\((or [^()]*)\)/gi, '$1'), OR).map((choice) =>
    splitOutsideBrackets(choice, AND).flatMap((written) => {
      const item = trimMarks(written, ' .');
      const weapon = BY_WEAPON.exec(item);
      if (weapon?.[2]) weaponUse = { damage: Number(`${weapon[1] ?? ''}${weapon[2]}`) + 0 };
      else if (/\b(?:by|as|per) weapon/i.test(item) || weapon) weaponUse ??= {};
      if (weapon || /^(?:see (?:below|text)|none|nil|-*)$/i.test(item)) return [];
      return readBlows(item.replace(/\b(?:by|as|per) weapon(?: type)?/i, 'weapon'));
    }),
  );
  return { choices, ...(weaponUse && { weaponUse }) };
}
