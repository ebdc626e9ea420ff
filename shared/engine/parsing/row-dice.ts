import { plural } from '../../base/words';
import { splitAtDice } from '../../dice/find';

const BLOWS =
  'bites?|claws?|stings?|gores?|hugs?|tails?|horns?|hoo(?:f|ves)|beaks?|talons?|swords?|axes?|spears?|clubs?|maces?|daggers?|bows?|weapons?';
const AFTER_A_LABEL = new RegExp(
  String.raw`(?:\b(?:damage|dmg|dam|d|att?|attacks?|hd|hit dice|deals?|dealing|inflicts?|${BLOWS})\b[ .:(=]*(?:for |of )?|/ ?|\d ?[x×] ?)$`,
  'i',
);
const BEFORE_A_LABEL = /^ ?\/|^ ?(?:(?:hp|(?:hit )?points?) (?:of )?)?(?:\p{L}+ )?(?:damage|dmg)\b/iu;
const IN_A_STAT_BLOCK = /\b(?:AC|HD|THAC0)\b[^)\].]*$/;

/** Mends the "1 ghouls" that "1d6 ghouls" can come to. */
export function inTheSingular(text: string, name: string): string {
  const many = ` 1 ${plural(name)}`.toLowerCase();
  const at = ` ${text}`.toLowerCase().indexOf(many);
  return at < 0 ? text : `${text.slice(0, at + 3)}${name.slice(1)}${text.slice(at + many.length - 1)}`;
}

/** Rolls the dice in a table's row that count something. Damage and hit dice are for later, and stay as written. */
export function withCountsRolled(row: string, rollDice: (dice: string) => number): string {
  let at = 0;
  return splitAtDice(row)
    .map(({ text, isDice }) => {
      const before = row.slice(Math.max(0, at - 200), at);
      at += text.length;
      const after = row.slice(at, at + 40);
      const counts = /^ ?(?:[a-z]p|gems?|coins?)\b/i.test(after);
      const isForLater = AFTER_A_LABEL.test(before) || BEFORE_A_LABEL.test(after) || IN_A_STAT_BLOCK.test(before);
      return isDice && (counts || !isForLater) ? rollDice(text) : text;
    })
    .join('');
}
