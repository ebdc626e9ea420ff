import { capitalised } from '../../../base/words';
import type { Monster } from '../../../model/content/monster';
import { singular } from '../fields/attack-list';
import { plainMeaning } from '../keys';
import { isNothing, splitOutsideBrackets, tidyValue, trimMarks } from '../tidy';

/** One thing that a monster's source says it can do. */
export interface StatedAbility {
  /** As the card lists it. */
  readonly name: string;
  /** What it is about, in lower case: its name, or its first sentence. */
  readonly head: string;
  /** All that is said of it, in lower case. */
  readonly words: string;
  /** Set for a passage of free description: whether it plainly speaks of this monster. */
  readonly prose?: 'own' | 'other';
}

const NAMED_ABILITY = /^(?:[-*•▶] )?[*_]{0,3}(\p{Lu}[^:.\n*_]{2,60})[*_]{0,3}:[*_]{0,3} (.{2,})$/u;
/** Lines of the notes that have the look of an ability, but speak of something else. */
const NO_ABILITY =
  /^(?:all sizes|source|srd|diet|habitat|lair|treasure|hoard|leader|chief\w*|queen|king|guard|mount|pet|variant|behaviou?r|language(?!s? and spells)|senses|skills|multiattack|not read|level and|\w+cending armou?r|tactics|ecology|appearance|society|equipment|(?:very )?(?:young|old)|immature|adult|aged?|ancient)s?\b|^(?:cloud|cone|line)$/i;
/** A sentence may hold a colon too. */
const NO_NAME = /^(?:the|an?|it|they|these|this|if|when) |^(?:[^ (]+ ){5}/i;
const DATA_KEY = /^\p{Ll}[^ ]*(?: › [^ ]+)*: /u;
const SAYS_NOTHING = /^(?:see (?:below|text|above|description)|special|standard|normal|varies|yes|npc|\d+|0 ?%)$/i;
const TOPICS = [
  /\bbreath/,
  /\bgaze/,
  /regenerat/,
  /\b(?:immune|impervious|invulnerable|unaffected|unharmed|magic resist)|\bonly\b.{0,50}\b(?:magic|silver)|half damage from/,
  /\bat will\b|(?:\/|per |a )day\b/,
  /paraly/,
  /poison|venom/,
  /drain/,
  /petrif|to stone/,
  /must (?:\w+ ){0,3}sav|\bsaves? (?:vs|versus|against|or)\b/,
];
const ANY_SAVE = TOPICS.length - 1;
const ANY_TOPIC = new RegExp(TOPICS.map(({ source }) => source).join('|'), 'i');
const OF_OTHERS =
  /\b(?:leaders?|chief(?:tain)?s?|shamans?|queens?|kings?|priests?|champions?|variants?|some|a few|one in|rare(?:ly)?|rumou?r\w*|said to|legends?|% (?:chance|of))\b/;
/** A limit at the head of a sentence: "Three times per day the dragon can...". */
export const HOW_OFTEN =
  /^(?:(?:up to )?(?:once|twice|thrice|\w+ times) (?:an?|per|each|every) (?:\w+ )??(?:day|turn|rounds?)|every \w+ rounds?),? /;
const MOST_ABILITIES = 60;
const LONGEST_WORDS = 2500;
const LONGEST_NAME = 80;
const LONGEST_PASSAGE = 3;

export function sentencesOf(text: string): string[] {
  return text.split(/(?<!\b(?:vs|e\.g|i\.e|ft|approx))[.!] /i);
}

export function shortName(text: string): string {
  const name = capitalised(trimMarks(text, ' .,;:'));
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1).replace(/ \S*$/, '')}…` : name;
}

/** The words of a name, in lower case and in the singular. */
export function nounsOf(name: string): string[] {
  return (name.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map(singular);
}

function lowered(text: string): string {
  return tidyValue(text.slice(0, LONGEST_WORDS))
    .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
    .replace(/[’′]/g, "'")
    .replace(/[*_]/g, '')
    .toLowerCase();
}

function isAbility(name: string, words: string): boolean {
  // A data file's other keys are in the notes too, spelt as a program would.
  if (/›|^\p{L}*\p{Ll}\p{Lu}\p{L}*$|^Stats$/u.test(name) && !ANY_TOPIC.test(`${name} ${words}`)) return false;
  if (NO_ABILITY.test(name) || isNothing(words) || SAYS_NOTHING.test(trimMarks(words, ' .'))) return false;
  return /^(?:magic resistance|mr|immunities|special.*)$/i.test(name) || !plainMeaning(name);
}

/** "Immune to sleep, charm and hold" and "poison, +4 save" are one ability each, however many commas they have. */
function phrasesOf(text: string): string[] {
  const phrases: string[] = [];
  for (const part of splitOutsideBrackets(text, /;|(?<!\b(?:vs|ft|e\.g))\. (?=\S)/)) {
    let isList = false;
    for (const [i, item] of splitOutsideBrackets(part, /,/).entries()) {
      const isDetail =
        /^(?:[+-]\d (?:to )?sav|save (?:or|for|vs|versus|at)\b|half on|\d+d\d|\d+ ?(?:'|ft)|\d ?\/ ?day$|every \w+ rounds?$|(?:once|twice|\w+ times) (?:a|per) day$)/i.test(
          item,
        );
      const standsAlone =
        /\b(?:regenerat|breath|gaze|to hit|magic resist|immun|surprise)|\w+ (?:bite|sting|drain)\b|^\w+ (?:by|when)\b|abilities/i.test(
          item,
        );
      const endsList = standsAlone || (item.includes('(') && /^immun/i.test(phrases.at(-1) ?? ''));
      const continues: boolean = i > 0 && (isDetail || (isList && !endsList));
      phrases.push(continues ? `${phrases.pop() ?? ''}, ${item}` : item);
      const opensList =
        /immun\w+ to|impervious|invulnerable|unaffected|only|resists|damage from|\bcasts?\b|(?:spells?|will|day|each)\)?:/i;
      isList = (continues && isList) || opensList.test(item);
    }
  }
  return phrases.filter((phrase) => !isNothing(phrase) && !SAYS_NOTHING.test(trimMarks(phrase, ' .')));
}

function speaksOf(sentence: string, name: string): boolean {
  const opening = sentence
    .replace(HOW_OFTEN, '')
    .replace(/^(?:like|in addition|as|however|also|finally|at will|once|twice|three|up to)\b[^,]{0,40}, /, '');
  if (/^(?:its?|they|their|he|she|his|her)\b/.test(opening)) return true;
  const owner = /^the (?:gaze|breath) of (.*)/.exec(opening)?.[1];
  if (owner) return speaksOf(owner, name);
  const nouns = [...nounsOf(name), 'creature', 'monster', 'beast'];
  const subject = /^(?:(?:the|an?|these|this|all|each) )?(\p{L}+)(?: (\p{L}+))?/u.exec(opening)?.slice(1) ?? [];
  const [first = '', second = ''] = subject.map((word: string | undefined) => singular(word ?? ''));
  if (/^(?:a )?creatures? (?:hit|struck|bitten|that|who|within|in)\b/.test(opening)) return false;
  return nouns.includes(first) || (nouns.includes(second) && /^(?:giant|huge|large|adult|\w+ous|\w+ful)$/.test(first));
}

/** Whether a label is the monster's own name, in any order: "Cave bear" for "Bear, Cave". */
function isCalled(label: string, { name, convertedFrom }: Monster): boolean {
  const [said, own] = [nounsOf(label), nounsOf(name.replace(/\(.*/, ''))];
  return !convertedFrom && said.length > 1 && said.every((word) => own.includes(word)) && !ANY_TOPIC.test(label);
}

/** A passage is a sentence on one topic, with the sentences after it that bring up no other. */
function passagesOf(paragraph: string, name: string): StatedAbility[] {
  const passages: { topic: number; sentences: string[] }[] = [];
  for (const sentence of sentencesOf(lowered(paragraph))) {
    // What follows the mention of a chieftain may well be about the chieftain.
    if (OF_OTHERS.test(sentence)) break;
    const topic = TOPICS.findIndex((pattern) => pattern.test(sentence));
    const last = passages.at(-1);
    const isOfGazeOrBreath = last !== undefined && last.topic <= 1 && !speaksOf(sentence, name);
    const continues = topic < 0 || topic === ANY_SAVE || topic === last?.topic || isOfGazeOrBreath;
    if (last && continues && last.sentences.length < LONGEST_PASSAGE) last.sentences.push(sentence);
    else if (topic >= 0) passages.push({ topic, sentences: [sentence] });
  }
  return passages.map(({ sentences: [head = '', ...rest] }) => ({
    name: shortName(head),
    head,
    words: [head, ...rest].join('. '),
    prose: speaksOf(head, name) ? 'own' : 'other',
  }));
}

/** A monster's special attacks and defences, then the "Name: words" lines of its notes, then passages of description. */
export function abilitiesOf(monster: Monster): StatedAbility[] {
  const { specialAttacks = '', specialDefenses = '', armorClass, notes = '' } = monster;
  const named = new Map<string, StatedAbility>();
  const passages: StatedAbility[] = [];
  const own: string[] = [];
  for (const line of notes.split('\n', 400)) {
    const [, name, text = ''] = NAMED_ABILITY.exec(line) ?? [];
    if (name === undefined || (NO_NAME.test(name) && !monster.convertedFrom)) {
      if (!monster.convertedFrom && !DATA_KEY.test(line) && ANY_TOPIC.test(line))
        passages.push(...passagesOf(line, monster.name));
    } else if (isCalled(name, monster)) {
      own.push(...sentencesOf(text).filter((sentence) => ANY_TOPIC.test(sentence) || /\dd\d/.test(sentence)));
    } else if (isAbility(name, text)) {
      const [head, words] = [lowered(name), lowered(text)];
      const earlier = named.get(head);
      if (!earlier) named.set(head, { name, head, words: `${head}: ${words}` });
      else if (!earlier.words.includes(words)) named.set(head, { ...earlier, words: `${earlier.words} ${words}` });
    }
  }
  const note = /magic|silver/i.test(armorClass?.note ?? '') ? (armorClass?.note ?? '') : '';
  const listed = [...[specialAttacks, specialDefenses, note].flatMap(phrasesOf), ...own]
    .map((phrase): StatedAbility => ({
      name: shortName(phrase.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`)),
      head: lowered(phrase).split(':')[0] ?? '',
      words: lowered(phrase),
    }))
    .filter(({ words }) => !named.has(words) && !NO_ABILITY.test(words));
  return [...listed, ...named.values(), ...passages].slice(0, MOST_ABILITIES);
}
