import type { Traits } from '../../../model/content/effect';
import { sentencesOf, shortName, type StatedAbility } from './abilities';
import { NUMBER, numberIn } from './phrases';
import type { AbilityContext } from './reading';

const HARMS = Object.entries({
  fire: /\bfire\b(?! ?ball)/,
  cold: /\bcold\b(?! iron)/,
  electricity: /lightning|electric|\bvolt\b/,
  acid: /\bacid\b/,
  poison: /poison/,
  paralysis: /paraly/,
  petrification: /petrif/,
  sleep: /\bsleep\b|unconscious/,
  charm: /\bcharm/,
  hold: /\bhold\b/,
  fear: /\bfear\b|frightened/,
  disease: /disease/,
  slashing: /slashing|\bedged\b|cutting/,
  piercing: /piercing/,
  blunt: /\bblunt\b|bludgeoning/,
});
const UNDEAD_IMMUNITIES = ['sleep', 'charm', 'hold'];
const NEEDS_MAGIC = [
  /\bonly\b(?! (?:\w+ )?(?:one-)?half)[^.]{0,20}\b(?:hit|harm|hurt|damag|struck|affect|wound)[^.]{0,40}\b(?:magic|silver|enchanted)/,
  /\b(?:hit|harm|hurt|damag|struck)\w* only\b[^.]{0,30}(?:magic|silver|enchanted|\+\d)/,
  /\bonly (?:magic|silver|enchanted)[^.]{0,40}\b(?:hit|harm|hurt|damage)/,
  /(?:immune|immunity|unharmed|invulnerable)\b(?:(?!resist)[^.]){0,120}\b(?:normal|mundane|ordinary|non-? ?magic\w*)(?:, non\w+)? (?:weapon|attack|damage)/,
  /(?:\+\d|magic\w*|silver)(?: or better)?(?: \w+){0,3} weapons? (?:\w+ ){0,2}to (?:hit|harm)|weapons must be \+\d|magic ?to ?hit|silver ?to ?hit/,
];
/** An ability that holds only sometimes, or for someone else, is not plain. */
const QUALIFIED =
  /\b(?:while|when|unless|if|except|successful|succe\w+|for (?:the next )?24|victims?|targets?|rider|wearer|example|not immune|cannot attack)\b/;
const IMMUNE_TO =
  /\b(?:immune|immunit(?:y|ies)|unaffected|unharmed|impervious|invulnerable)(?: to| by|(?<=^immune)(?= \w+(?:\/|$))|:(?!.*\b(?:immune|un\w+ed) )) (.*?)(?:\b(?:but|only)\b|$)/;
const HALF_FROM = /\b(?:half damage from|resists|(?<!% )resistant to) (.*?)(?:\b(?:immun|but|double)|$)/;
const PLAIN_WEAPONS =
  /(?:bludgeoning|piercing|slashing)[a-z, ]{0,50} from non-?magical.*|(?:normal|mundane|ordinary|non-? ?magic\w*) (?:weapon|attack|damage)s?/;
/** Where a list of defences turns to some other way of taking harm. */
const OTHER_HARM =
  /\b(?:slowed|healed|heals|damaged|harmed|destroyed|vulnerab\w+|susceptible|weak(?:ness)?|suffers?|takes?|(?:double|triple|extra|full|normal|half|quarter|minimum|x ?2|2 ?x|\+\d) (?:damage|dmg) (?:from|by|vs))\b/;
const REGAINS = new RegExp(
  String.raw`(?:regenerat\w+|regain\w*|gains?|heal\w*|recover\w*)[^.\d]{0,40}?\b(${NUMBER}) ?(?:\)|$|(?:hp|hit points?|points?|\/|per)[^.]{0,30}?\b(round|rd|turn)|(?:hp|\/r)\b)`,
);
/** Fifth edition monsters have about three times the hit points. */
const CONVERTED_HIT_POINTS = 3;

function harmsIn(words: string): string[] {
  return HARMS.filter(([, pattern]) => pattern.test(words)).map(([harm]) => harm);
}

/** The harms in a list that the app knows, and the other items. "Normal fire" is less than all fire. */
function sorted(list: string): { harms: string[]; others: string[] } {
  const [plain = ''] = list
    .replace(/\((?!e\.g)[^()]*\)?/g, '')
    .split(new RegExp(String.raw`${OTHER_HARM.source}|\beven against\b|; (?=[^;]*:)`));
  const items = plain
    .split(/, (?:and |or )?| and | or |\//)
    .map((item) => item.trim())
    .filter((item) => /\p{L}/u.test(item));
  const harmsOf = (item: string): string[] => (/\b(?:normal|non-?magical|mundane) \w/.test(item) ? [] : harmsIn(item));
  return { harms: items.flatMap(harmsOf), others: items.filter((item) => harmsOf(item).length === 0) };
}

function regenerationIn({ monster, abilities, applied, leftOver }: AbilityContext): Traits {
  const about = abilities.filter(({ head, prose }) => /regenerat/.test(head) && prose !== 'other');
  const words = about.map((ability) => ability.words).join('. ');
  const [, amount, unit] = REGAINS.exec(words) ?? [];
  const stated = numberIn(amount);
  if (stated === 0 || stated > 99) return {};
  const remarks = abilities.filter(
    (ability) =>
      /regenerat|fire\/acid/.test(ability.words) &&
      (about.includes(ability) || /\b(?:fire|acid)\b/.test(ability.words)),
  );
  for (const ability of remarks) applied.add(ability);
  for (const sentence of sentencesOf(words)) {
    const isBound = /\b(?:only (?:in|at|when)|while|unless|except|sunlight|(?:can)?not (?:be )?regenerat\w+)\b/.test(
      sentence,
    );
    if (isBound && !/\b(?:fire|acid)\b/.test(sentence)) leftOver.push(shortName(sentence));
  }
  if (unit === 'turn' && !monster.convertedFrom) return { healsEachTurn: stated };
  const unless = harmsIn(remarks.map((ability) => ability.words).join()).filter(
    (harm) => harm === 'fire' || harm === 'acid',
  );
  const afterRounds = numberIn(new RegExp(`\\b(${NUMBER}) (?:melee )?rounds after`).exec(words)?.[1]);
  const points = monster.convertedFrom ? Math.max(1, Math.round(stated / CONVERTED_HIT_POINTS)) : stated;
  return { regenerates: { points, ...(afterRounds > 0 && { afterRounds }), ...(unless.length > 0 && { unless }) } };
}

/** Adds what one sentence states to the traits, and says whether it stated any. */
function readSentence(sentence: string, traits: Traits, leftOver: string[]): boolean {
  const resistance = /magic resistance\D{0,6}(\d{1,3}) ?%|(\d{1,3}) ?% magic resist|^mr:? (\d{1,3}) ?%/.exec(sentence);
  const chance = Number(resistance?.slice(1).join(''));
  const resists = chance > 0 && chance <= 100;
  if (resists) traits.magicResistance = chance;
  if (QUALIFIED.test(sentence)) return resists;
  const needsMagic = NEEDS_MAGIC.some((pattern) => pattern.test(sentence));
  if (needsMagic) {
    const also = harmsIn(/\bonly\b.*/.exec(sentence)?.[0].split(/immun|, (?=\w+ \w+ \w+)/)[0] ?? '');
    traits.hurtOnlyBy ??= [...(sentence.includes('silver') ? ['silver'] : []), ...also, 'magic'];
    const plus = /\+[2-5]/.exec(sentence)?.[0];
    if (plus) leftOver.push(`Weapons must be ${plus} or better`);
  }
  const [, harm = '', how] = /^(\w+) (immunity|resistance)$/.exec(sentence.replace(/ immune$/, ' immunity')) ?? [];
  const lists = [
    ['immune', 'Immune to', how === 'immunity' ? harm : IMMUNE_TO.exec(sentence.split(HALF_FROM)[0] ?? '')?.[1]],
    ['halves', 'Half damage from', how === 'resistance' ? harm : HALF_FROM.exec(sentence)?.[1]],
  ] as const;
  let found = resists || needsMagic;
  for (const [trait, title, list = ''] of lists) {
    const { harms, others } = sorted(list.replace(PLAIN_WEAPONS, ''));
    if (trait === 'halves' && PLAIN_WEAPONS.test(list)) others.push('weapons that are not magical');
    const isOfWeapons = (item: string): boolean =>
      needsMagic && /weapon|magic|silver|attack|^all\b|^can$|\bform$/.test(item);
    const unknown = others.filter((item) => trait === 'halves' || !isOfWeapons(item));
    if (unknown.length > 0 && !sentence.includes('e.g')) leftOver.push(shortName(`${title} ${unknown.join(', ')}`));
    if (harms.length === 0) continue;
    found = true;
    traits[trait] = [...new Set([...(traits[trait] ?? []), ...harms])];
  }
  return found;
}

/** The weaknesses and exceptions in a sentence about defences. No trait holds these. */
function exceptionsIn(sentence: string): string[] {
  const turn = new RegExp(String.raw`(?:[;,]|\band\b|\() ?(?=(?:\w+:? ){0,3}?${OTHER_HARM.source})|\bbut\b`);
  const isRead = (part: string): boolean =>
    !QUALIFIED.test(sentence) && [IMMUNE_TO, HALF_FROM, ...NEEDS_MAGIC].some((pattern) => pattern.test(part));
  return sentence
    .split(turn)
    .filter((part, i) => (i > 0 || OTHER_HARM.test(part) || IMMUNE_TO.test(part)) && !isRead(part))
    .map((part) => shortName(part.includes('(') ? part : part.replace(')', '')))
    .filter(Boolean);
}

/** The lasting traits that a monster's abilities plainly state. */
export function traitsIn(reading: AbilityContext): Traits | undefined {
  const { monster, abilities, applied, leftOver } = reading;
  const undead = abilities.filter(({ head, prose }) => !prose && /^(?:standard )?undead(?: immun\w+)?$/.test(head));
  for (const ability of undead) applied.add(ability);
  const isUndead = /\bundead\b/.test(monster.kind ?? '') || undead.length > 0;
  const traits: Traits = {
    ...(isUndead && { is: ['undead'], immune: UNDEAD_IMMUNITIES }),
    ...regenerationIn(reading),
  };
  // A fifth edition block lists its defences, and elsewhere speaks of those of webs, victims and other shapes.
  const isOwn = ({ prose, head }: StatedAbility): boolean =>
    monster.convertedFrom ? /^(?:immune to|resists) /.test(head) : prose !== 'other';
  for (const ability of abilities.filter(isOwn)) {
    const sentences = ability.prose
      ? sentencesOf(ability.words).filter((one, i) => i === 0 || /^(?:it|they) /.test(one))
      : sentencesOf(ability.words);
    const rest: string[] = [];
    if (sentences.filter((sentence) => readSentence(sentence, traits, rest)).length === 0) continue;
    applied.add(ability);
    leftOver.push(...rest, ...sentences.flatMap(exceptionsIn));
  }
  return Object.keys(traits).length > 0 ? traits : undefined;
}
