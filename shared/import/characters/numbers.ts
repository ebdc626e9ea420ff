import { AVERAGE_DICE } from '../../engine/items/variants';
import { readAmount } from '../../engine/parsing/sums';
import { ABILITIES, type Ability, type Character } from '../../model/campaign/creature';
import type { Remainder } from './remainder';

export const DICE = String.raw`(?:\d*d\d+|\d+-\d+)(?: ?[+-] ?\d+(?![\dd]| to hit))?`;

const IS = String.raw`\.? ?[:=]? ?`;
const ABILITY_WORDS = { str: 'ength', dex: 'terity', con: 'stitution', int: 'elligence', wis: 'dom', cha: 'risma' };
const INITIALS: Readonly<Record<string, Ability>> = {
  s: 'str',
  i: 'int',
  w: 'wis',
  d: 'dex',
  c: 'con',
  co: 'con',
  ch: 'cha',
};
const SCORE = String.raw`(\d\d?(?:/\d\d0?|\(\d\d\))?)(?: ?\([+-]?\d\)| [+-]\d(?= ?(?:[,;\n]|$|(?:str|dex|con|int|wis|cha)\b)))?`;
const INITIAL_SCORE = String.raw`(?:[siwdc]|c[oh])${IS}\d\d?(?:/\d\d0?)?`;
const POINTS = String.raw`-?\d+(?: ?(?:/|of) ?\d+| ?\((?:max(?:imum)?\.?:? ?|of )?\d+(?: max)?\))?`;
const SUIT = String.raw`(?:mail|armou?r|plate|chain|leather|scale|banded|splint|padded)(?: \+\d)?`;
const BRACERS = String.raw`bracers(?: of defen[cs]e)? \(?`;
const BIG = String.raw`(?:\d{1,3}(?:[,. ]\d{3})+|\d+(?:\.\d+)?k|\d+)`;

/** The numbers that a sheet states. */
export interface Stated {
  abilities: Character['abilities'];
  exceptionalStrength?: number;
  age?: number;
  level?: number;
  /** One figure, or one for each class, or the figure and the next level's. */
  xp: number[];
  /** Now, and then at most. */
  hitPoints: number[];
  /** As written, for the game to read: "AC 4", "armour d8+2". */
  armor?: string;
  /** The armour class in "chain (AC 5)", which may be the suit's own or the whole. */
  suitArmor?: number;
  thac0?: number;
  attackBonus?: number;
  save?: number;
  saves: number[];
  movement?: number;
  damage?: string;
}

export function numbersIn(text = ''): number[] {
  return text.match(/-?\d+/g)?.map(Number) ?? [];
}

function takeAbilities(rest: Remainder): Pick<Stated, 'abilities' | 'exceptionalStrength'> {
  const written = new Map<Ability, string>();
  const [run = ''] = rest.take(`(${INITIAL_SCORE}(?:[,; ]+${INITIAL_SCORE}){4,5})`);
  for (const [, initial = '', score = ''] of run.toLowerCase().matchAll(/([a-z]+)\W*([\d/]+)/g)) {
    const ability = INITIALS[initial];
    // Where both are a bare C, Constitution comes before Charisma.
    if (ability) written.set(ability === 'con' && written.has('con') ? 'cha' : ability, score);
  }
  const scoreFirst = /(?:^|[,;\n] ?)\d\d? (?:str|dex|con|int|wis|cha)\b(?![a-z]*\.? ?[:=]? ?\d+(?:[,;\n]|$))/i.test(
    rest.text,
  );
  for (const ability of ABILITIES) {
    const word = `(?:${ability}(?:${ABILITY_WORDS[ability]})?${ability === 'cha' ? '|chr' : ''})`;
    const [score] = rest.take(scoreFirst ? `${SCORE} ${word}` : `${word}${IS}${SCORE}`);
    if (score !== undefined) written.set(ability, score);
  }
  const [, percentile] = numbersIn(written.get('str'));
  return {
    abilities: Object.fromEntries([...written].map(([ability, score]) => [ability, parseInt(score, 10)])),
    ...(percentile !== undefined && { exceptionalStrength: percentile || 100 }),
  };
}

/** Takes every labelled number out of the words. */
export function takeNumbers(rest: Remainder): Stated {
  const saves = rest.take(
    String.raw`(?:(?:saves?|saving throws?|sv)${IS})?(d${IS}\d+\W+w${IS}\d+\W+p${IS}\d+\W+b${IS}\d+\W+s${IS}\d+)|(?:saves?|saving throws?|sv)${IS}(\d+(?:[/, ]+\d+){4})`,
  );
  const scores = takeAbilities(rest);
  const thac0 = rest.number(String.raw`thac[0oø]${IS}(-?\d+)(?: ?\[[+-]?\d+\])?`);
  const save = rest.number(String.raw`(?:saves?|saving throw|sv)${IS}(\d+)`);
  const attackBonus = rest.number(String.raw`([+-]\d+) to hit|(?:to hit|attack bonus|ab)${IS}([+-]?\d+)`);
  const age = rest.number(String.raw`aged?${IS}(\d+)|(\d+) years old`);
  // These follow from the class and level.
  rest.take(String.raw`(?:(?:xp )?(?:needed )?(?:for|to) )?next (?:level|lvl)${IS}${BIG}(?: ?xp)?`);
  rest.take(String.raw`(?:hd|hit di(?:c?e))${IS}\d*d\d+(?:[+-]\d+)?`);
  const level = rest.number(String.raw`(?:level|lvl|lv|l)${IS}(\d+)|(\d+)(?:st|nd|rd|th)(?:[ -]level)?`);
  const [xp] = rest.take(
    String.raw`(?:xp|exp|experience(?: points)?)${IS}(${BIG}(?: ?/ ?${BIG})*)(?! ?hp)|(${BIG}(?: ?/ ?${BIG})*) ?(?:xp|exp)`,
  );
  const [suitArmor] = numbersIn(
    new RegExp(String.raw`(?:${SUIT} \(|${BRACERS})(AC ?-?\d+)(?: ?\[\d+\])?(?:\)|(?<=${BRACERS}AC ?\d))`, 'i').exec(
      rest.text,
    )?.[1],
  );
  rest.text = rest.text.replace(new RegExp(String.raw`(?<=${SUIT}) \(AC ?-?\d+(?: ?\[\d+\])?\)`, 'gi'), '');
  // In "2 16 hp 4" the label belongs to the number before it; in "AC 2 hp 16", to the one after.
  const [armor] = rest.take(
    String.raw`(?<!${BRACERS})((?:a?ac|armou?r class|armou?r)${IS}-?\d+(?!d)(?: ?\[\d+\])?|armou?r${IS}1?d\d+(?:[+-]\d+)?|1?d\d+(?:[+-]\d+)? armou?r)`,
  );
  const most = rest.number(
    String.raw`max(?:imum)? (?:hp|hit points)${IS}(\d+)|(?<=(?:hp|hit points),? )\(?max(?:imum)?${IS}(\d+)\)?`,
  );
  const [points] = rest.take(
    String.raw`(${POINTS}) ?(?:hps?|hit points)(?!:)|(?:current )?(?:hps?|hit points)${IS}(${POINTS})`,
  );
  const [damage] = rest.take(String.raw`(?:damage|dmg|dam)${IS}(${DICE}|\d+)|(${DICE}) (?:damage|dmg)|d:? (${DICE})`);
  // Of "120' (40')", the second is for a round.
  const movement = numbersIn(
    rest.take(String.raw`(?:mv|move(?:ment)?)${IS}(\d+ ?(?:['’′"”]|ft\.?)?(?: ?\(\d+['’′]?\))?)`)[0],
  ).at(-1);
  rest.take(String.raw`#? ?att?(?:acks)?${IS}1(?: ?[x×](?= \p{L})|(?![/d]| ?[x×]))`);
  return {
    ...scores,
    ...{ suitArmor, age, level, thac0, save, attackBonus, damage, movement },
    xp: xp?.split('/').map((each) => readAmount(each.trim(), AVERAGE_DICE)) ?? [],
    hitPoints: [...numbersIn(points), ...(most === undefined ? [] : [most])],
    armor: armor
      ?.replace(/^(?:armou?r class|aac)/i, 'AC')
      .replace(/ ?[:=] ?/, ' ')
      .replace(/^(.+) (armou?r)$/i, '$2 $1'),
    saves: numbersIn(saves[0]),
  };
}
