import { InputError } from '../../base/errors';
import { parseOrExplain } from '../../base/refusals';
import { capitalised } from '../../base/words';
import type { Dice } from '../../dice/source';
import { bareHands, wornOf } from '../../engine/items/carrying';
import { AVERAGE_DICE } from '../../engine/items/variants';
import { splitList } from '../../engine/parsing/item-lists';
import { className, findRace, nameInSentence, titleOf, usualRaceOf } from '../../engine/party/classes';
import { rollLevels } from '../../engine/party/create';
import { type Character, characterSchema } from '../../model/campaign/creature';
import type { Spell } from '../../model/content/effect';
import { ANY_WEAPON } from '../../model/content/item';
import type { Ruleset } from '../../rules/api/ruleset';
import { Belongings } from './belongings';
import { DICE, numbersIn, type Stated, takeNumbers } from './numbers';
import { reconcile } from './reconcile';
import { Remainder, wordPattern } from './remainder';
import { readSections, type Sections } from './sections';
import { giveSpells, spellsCalled } from './spells';
import { splitParty, withoutNameLabel } from './split';
import { setLevels, takeAlignment, takeHireling } from './standing';
import { findWrittenClass, raceCalled, raceWords, type WrittenClass } from './written-class';

const MOST_CHARACTERS_AT_ONCE = 100;

export interface WrittenCharacter {
  /** Its id is yet to be given. */
  readonly character: Character;
  /** Whatever was guessed or not understood. Each is in its notes too. */
  readonly doubts: readonly string[];
}

const FIELD_LABEL =
  /(?<=^|[\s,;(])(?<!armou?r )(?:race\/class|class(?: (?:and|&) level|\/level)?|race|abilities|ability scores|scores|stats|attributes|armou?r(?: worn)?|money|coins|cash|purse|wealth|sex|gender) ?:(?! ?1?d?\d+(?!,?\d| ?[gscep]p| ?[a-z]{4}))/giu;
const HARMLESS = /^(?:(?:fe)?male|[mf]|the|an?|and|with|none|-)$/i;

/** "Pip the halfling" is Pip. With a class after the first comma too, all before that comma is the name. */
function takeHeadline(rules: Ruleset, rest: Remainder): { name: string; writtenClass: WrittenClass } {
  const find = (text: string): WrittenClass | undefined =>
    findWrittenClass(text, rules.party, rules.party.careers !== undefined);
  const text = withoutNameLabel(rest.text.trim());
  // After "Name:", any word before a colon is the next label. Otherwise it may be a surname, as in "Brother Tuck: AC 5".
  const label = text === rest.text.trim() ? 'class|race|level|lvl|hp|ac|al|alignment|xp|str|sex' : String.raw`\p{L}+`;
  const end = text.search(new RegExp(String.raw`[,;(\n]|$|:| - | (?=(?:${label}):)`, 'iu'));
  const first = find(text.slice(0, end));
  const later = first?.levels.length ? undefined : find(text.slice(end));
  const isLater = later && (!first || later.role === undefined);
  const writtenClass = isLater ? later : first && find(text);
  if (!writtenClass) {
    const classes = rules.party.classes.map(nameInSentence).join(', ');
    throw new InputError(`Give a name, then a class (${classes}), as in: ${rules.sheet.example}`);
  }
  const [from, to] = isLater ? [end + writtenClass.from, end + writtenClass.to] : [writtenClass.from, writtenClass.to];
  const nameEnd = Math.min(end, from);
  rest.text = `${text.slice(nameEnd, from)};${text.slice(to)}`.replace(FIELD_LABEL, ';');
  const written = text.slice(0, nameEnd).replace(/(?:[ ,(:-]|\b(?:the|an?|is)\b)+$/i, '');
  const [, name = written, race] = new RegExp(`^(.+) the ${raceWords(rules.party)}$`, 'iu').exec(written) ?? [];
  return {
    name,
    writtenClass: { ...writtenClass, race: writtenClass.race ?? (race && raceCalled(rules.party, race)) },
  };
}

/** Numbers with no label are the level, hit points and armour, in that order. The last dice are the damage. */
function takeBareNumbers({ sheet }: Ruleset, rest: Remainder, writtenClass: WrittenClass, stated: Stated): void {
  const bare = (source: string): string | undefined =>
    rest.take(
      String.raw`(?<=(?:^|[,;\n]) *(?:(?:${DICE}|\d+) )*)(${source})(?=(?: (?:${DICE}|-?\d+))* *(?:[,;.\n]|$))`,
    )[0];
  const dice = [bare(DICE), bare(DICE)].filter((each) => each !== undefined);
  stated.damage ??= dice.pop();
  const [armorDie] = dice;
  if (armorDie && sheet.armorIsDice) stated.armor ??= armorDie;
  else rest.text += `;${dice.join(';')}`;
  if (writtenClass.levels.length === 0) stated.level ??= numbersIn(bare(String.raw`\d\d?`))[0];
  if (stated.hitPoints.length === 0) stated.hitPoints = numbersIn(bare(String.raw`-?\d+(?:/\d+)?`));
  stated.armor ??= bare(String.raw`-?\d\d?`);
}

function raceOf({ party }: Ruleset, rest: Remainder, { race, classIds }: WrittenClass, doubts: string[]): string {
  const [alone] = rest.take(String.raw`${raceWords(party)}(?= ?(?:[,;.)\n]|$|(?:fe)?male))`);
  const written = race ?? (alone && raceCalled(party, alone));
  if (written && findRace(party, written)) return written;
  const usual = usualRaceOf(party, classIds[0] ?? '');
  if (written) doubts.push(`This game has no ${written}, so the race is ${usual}.`);
  return usual;
}

function listIn(text: string): string[] {
  return text
    .split(/[,;\n]| and /)
    .map((each) => each.trim().replace(/\.$/, ''))
    .filter(Boolean);
}

/** Gear and spells. Returns the words that were neither, and the dice written beside weapons. */
function equip(
  rules: Ruleset,
  character: Character,
  sections: Sections,
  dice: Dice,
  doubts: string[],
): { unread: string[]; damage: Belongings['damage'] } {
  const belongings = new Belongings(rules, character, dice, doubts);
  const [prepared, book, unread]: [Spell[], Spell[], string[]] = [[], [], []];
  const addSpells = (entry: string, to: Spell[]): boolean => {
    const whole = spellsCalled(rules, character, entry);
    const halves = entry.split(/ and | & /).map((half) => spellsCalled(rules, character, half));
    const spells = whole.length > 0 ? whole : halves.every(({ length }) => length > 0) ? halves.flat() : [];
    to.push(...spells);
    return spells.length > 0;
  };
  for (const section of ['rest', 'gear', 'spells', 'book'] as const) {
    const text = sections[section].replace(/, (?=\d+(?:['’′]| ?ft) rad)/gi, ' ').replaceAll(' - ', ';');
    for (const entry of splitList(rules, section === 'rest' ? withoutLooseBrackets(text) : text)) {
      if (!/[\p{L}\d]/u.test(entry) || HARMLESS.test(entry) || entry === titleOf(rules.party, character)) continue;
      const isRead =
        section === 'spells' || section === 'book'
          ? addSpells(entry, section === 'book' ? book : prepared) || belongings.add(entry, false)
          : belongings.add(entry, section === 'gear') || addSpells(entry, prepared);
      if (!isRead) unread.push(entry);
    }
  }
  const spare = giveSpells(rules, character, prepared, book);
  if (spare.length > 0) doubts.push(`No slot is left for ${spare.map(({ name }) => name.toLowerCase()).join(', ')}.`);
  return { unread, damage: belongings.damage };
}

/** A bracket that followed a number which has been taken, as in "AC 4 (chain, shield)", holds a list of its own. */
function withoutLooseBrackets(text: string): string {
  return text.replace(/(?<=^|[;,\n])[ .:]*\(([^)]*)\)?|\(;([^)]*)\)?/g, ';$1$2;').replace(/(?<=^|;)[ ).:#]+/g, '');
}

/** One who names no weapon has a plain one, unless the class fights better without. */
function armByDefault({ sheet }: Ruleset, character: Character, words: string): void {
  if (wornOf(character, 'weapon')) return;
  const barehanded = { ...character, weapon: bareHands() };
  if (wordPattern('fists|unarmed').test(words) || sheet.attacksOf(barehanded)[0]?.name !== barehanded.weapon.name)
    character.weapon = barehanded.weapon;
}

function readCharacter(rules: Ruleset, lines: readonly string[], dice: Dice): WrittenCharacter {
  const sections = readSections(lines);
  const rest = new Remainder(sections.rest);
  const { name, writtenClass } = takeHeadline(rules, rest);
  const doubts = [...writtenClass.doubts];
  // Numbers may follow a list on the same line, so they are looked for there too.
  const lists = ['gear', 'spells', 'book'] as const;
  rest.text = [rest.text, ...lists.map((list) => sections[list])].join('\n§');
  rest.text = rest.text.replace(
    /(?<=§[^§]*)\b(?:level|lvl|l) ?\d ?:|(?<=§[^§]*)\b\d(?:st|nd|rd|th)(?: level)? ?[:)-]/gi,
    ';',
  );
  const stated = takeNumbers(rest);
  takeBareNumbers(rules, rest, writtenClass, stated);
  const classId = writtenClass.classIds.join('/');
  const race = raceOf(rules, rest, writtenClass, doubts);
  const [hp = 1, maxHp = hp] = stated.hitPoints;
  const languages = sections.languages ? listIn(sections.languages) : (findRace(rules.party, race)?.languages ?? []);
  const character = parseOrExplain(characterSchema, {
    ...{
      id: '0',
      name: name || capitalised(className(rules.party, classId)),
      classId,
      race,
      level: 1,
      xp: 0,
      hp,
      maxHp: Math.max(hp, maxHp),
    },
    ...{
      conditions: [],
      stats: {},
      weapon: { name: 'weapon', ranged: false, base: ANY_WEAPON },
      abilities: stated.abilities,
    },
    ...(stated.exceptionalStrength !== undefined && { exceptionalStrength: stated.exceptionalStrength }),
    ...(stated.age !== undefined && { age: stated.age }),
    ...(sections.deity && { deity: sections.deity.trim() }),
    ...(sections.proficiencies && { proficiencies: listIn(sections.proficiencies.toLowerCase()) }),
    alignment: takeAlignment(rules, rest, doubts),
    hireling: takeHireling(rules, rest, writtenClass.role),
    player: sections.player.trim(),
    skills: listIn(sections.skills),
    // Nothing is rolled for a character from elsewhere: it reads its languages until told otherwise.
    languages: languages.map((language) => ({ name: capitalised(language), literate: true })),
  });
  doubts.push(...setLevels(rules, character, writtenClass, stated));
  if (stated.hitPoints.length === 0) {
    const average = parseOrExplain(characterSchema, character);
    rollLevels({ rules, rollerDice: AVERAGE_DICE }, average);
    character.hp = character.maxHp = average.maxHp;
    doubts.push(`No hit points are given, so ${average.maxHp} is a guess.`);
  }
  const [words = '', gear = '', spells = '', book = ''] = rest.text.split('§');
  const { unread, damage } = equip(rules, character, { ...sections, rest: words, gear, spells, book }, dice, doubts);
  armByDefault(rules, character, words);
  doubts.push(...reconcile(rules, character, stated, damage));
  if (unread.length > 0) doubts.push(`Not understood: ${unread.join('; ')}.`);
  character.notes = [sections.notes.trim(), ...doubts].filter(Boolean).join('\n');
  return { character: parseOrExplain(characterSchema, character), doubts };
}

/** Reads characters as they stand on paper: a line each, a block each, or the rows of a table. */
export function readParty(rules: Ruleset, text: string, dice: Dice = AVERAGE_DICE): WrittenCharacter[] {
  const passages = splitParty(text.replaceAll('§', ' '), rules);
  if (passages.length > MOST_CHARACTERS_AT_ONCE)
    throw new InputError(`Add at most ${MOST_CHARACTERS_AT_ONCE} characters at a time.`);
  return (passages.length > 0 ? passages : [{ line: 1, lines: [''] }]).map(({ line, lines }) => {
    try {
      return readCharacter(rules, lines, dice);
    } catch (error) {
      throw error instanceof InputError && passages.length > 1
        ? new InputError(`Line ${line}: ${error.message}`)
        : error;
    }
  });
}
