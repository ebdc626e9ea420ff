import { ownRulesSchema } from '../../../model/campaign/own-rules';
import type { Monster } from '../../../model/content/monster';
import { RULESET_IDS } from '../../../model/ruleset-ids';
import { rulesOf } from '../../../rules/registry';
import { squash } from '../keys';
import { splitOutsideBrackets } from '../tidy';
import { sentencesOf, shortName, type StatedAbility } from './abilities';
import { numberIn, PER_DAY } from './phrases';
import type { AbilityContext } from './reading';

const AT_WILL = /\bat[- ]will\b|\bcantrips?\b/;
const OFTEN = new RegExp(`${AT_WILL.source}|${PER_DAY.source}(?: each)?`, 'g');
const LEVEL_HEADING = String.raw`(?:\d(?:st|nd|rd|th)(?:-\d\w\w)?(?:[- ]level)?|level \d)(?: spells)?(?: ?\([^()]{0,40}\))?`;
/** Where one list ends and another begins: before "3/day each:" or "2nd level (3 slots):". */
const HEADING = new RegExp(
  String.raw`(?<!\(|times |up to )(?=\b(?:cantrips?(?: \(at will\))?|at[- ]will|\d ?\/ ?day(?: each)?|${LEVEL_HEADING}) ?:)`,
);
const CASTER_LEVEL =
  /\b(\d\d?)(?:st|nd|rd|th)[- ]level (?:spell ?caster|caster|magic[- ]user|cleric|wizard|mage|druid|illusionist)(?! spell)|caster level (\d\d?)/;
const MOST_SPELLS = 200;

let everySpell: Map<string, string> | undefined;

/** The name by which some game knows a spell. */
function spellNamed(words: string): string | undefined {
  const ownRules = everySpell ? undefined : ownRulesSchema.parse({});
  if (ownRules) {
    const spells = RULESET_IDS.flatMap((rulesetId) => rulesOf({ rulesetId, options: [], ownRules }).spells);
    everySpell = new Map(spells.map(({ name }) => [squash(name), name.toLowerCase()]));
  }
  return everySpell?.get(squash(words));
}

/** Uses a day: Infinity for "at will", and 0 where the words do not say. */
function timesIn(words: string): number {
  return AT_WILL.test(words)
    ? Infinity
    : numberIn(PER_DAY.exec(words)?.[1] ?? /\bx ?(\d)\b|\((\d)\)/.exec(words)?.slice(1).join(''));
}

interface Listed {
  readonly written: string;
  readonly spell: string | undefined;
  readonly times: number;
}

/** Reads "at will: fly, web", "can cast sleep and web twice a day" or "web (3/day), sleep (x2)". */
function listIn(clause: string, isOfSpells: boolean): Listed[] {
  const [, heading = '', body = clause] = /^(.*(?::|\b(?:casts?|use)\b(?: the spells?)?)) (.+)$/.exec(clause) ?? [];
  const bare = body.replace(/\([^()]*\)/g, '');
  const closing = bare.match(OFTEN)?.length === 1 ? timesIn(bare) : 0;
  const shared = timesIn(heading) || closing || (isOfSpells && heading.endsWith(':') ? 1 : 0);
  const items = splitOutsideBrackets(body, /,/).flatMap((item) =>
    spellNamed(item) ? item : splitOutsideBrackets(item, /\b(?:and|or)\b/),
  );
  const listed = items.map((item): Listed => {
    const written = item
      .replace(/\([^()]*\)|\bx ?\d\b|\b(?:each|as the spell|spells?)\b|^an? /g, '')
      .replace(OFTEN, '')
      .replace(/[.\s]+(?:- *$)?/g, ' ')
      .trim();
    return { written, spell: spellNamed(written), times: timesIn(item) || shared };
  });
  // Fifth edition's slots are shared out among the spells that can be cast here.
  const slots = Number(/\((\d)[^()]*slots?\)/.exec(heading)?.[1]);
  const known = listed.filter(({ spell }) => spell);
  const shareOf = (item: Listed): number => Math.ceil((slots - known.indexOf(item)) / known.length);
  return listed
    .map((item) =>
      slots && item.spell
        ? { ...item, ...(shareOf(item) > 0 ? { times: shareOf(item) } : { spell: undefined }) }
        : item,
    )
    .filter(({ written, times }) => times > 0 && /^\p{L}/u.test(written));
}

function spellsIn({ head, words, prose }: StatedAbility): Listed[] {
  const isOfSpells = !prose && /spell|magic(?:al)? (?:abilit|power|use)/.test(head) && !/immun|resist/.test(head);
  if (prose === 'other' || (!isOfSpells && !words.match(OFTEN))) return [];
  // "Invisibility: At will." is named for its spell.
  const spell = spellNamed(head.replace(/ ?\(.*/, ''));
  if (spell && !/\bsav|\dd\d/.test(words)) return [{ written: spell, spell, times: timesIn(words) }];
  if (spell) return [];
  const clauses = sentencesOf(words).flatMap((sentence) =>
    splitOutsideBrackets(sentence, /;/).flatMap((part) => part.split(HEADING)),
  );
  const daily = head.includes('(') ? timesIn(head) : 0;
  return clauses.flatMap((clause) =>
    listIn(
      daily && !clause.match(OFTEN) && /\bcast/.test(clause) ? `${clause} ${daily}/day` : clause.trim(),
      isOfSpells,
    ),
  );
}

/** The spells that it has at will or so many times a day, of those that some game has. */
export function spellsOf({ monster, abilities, applied, leftOver }: AbilityContext): Monster['spells'] {
  const once: string[] = [];
  const atWill = new Set<string>();
  let level = Math.min(99, Math.ceil(monster.hitDice.count));
  for (const ability of abilities) {
    const listed = applied.has(ability) ? [] : spellsIn(ability);
    if (!listed.some(({ spell, times }) => spell && times > 0)) continue;
    applied.add(ability);
    level = Number(CASTER_LEVEL.exec(ability.words)?.slice(1).join('')) || level;
    for (const { spell, times } of listed) {
      if (spell && times === Infinity) atWill.add(spell);
      else if (spell) once.push(...Array.from({ length: Math.min(times, 9) }, () => spell));
    }
    const unknown = listed.filter(
      ({ spell, written }) => !spell && written.split(' ').length <= 5 && !/ is |[()]|^(?:good|water)$/.test(written),
    );
    if (unknown.length > 0) leftOver.push(shortName(`Spells: ${unknown.map(({ written }) => written).join(', ')}`));
  }
  if (once.length + atWill.size === 0) return undefined;
  return { level, once: once.slice(0, MOST_SPELLS), atWill: [...atWill].slice(0, MOST_SPELLS) };
}
