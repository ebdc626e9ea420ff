import type { Effect, Traits } from '../../../model/content/effect';
import type { Monster } from '../../../model/content/monster';
import { damageIn, saveBonusIn, spanIn } from './phrases';

/** Something that a hit or a power does to its victim, and the words that name it. */
export interface Affliction {
  readonly pattern: RegExp;
  readonly effectOf: (words: string, monster: Monster) => Effect;
}

/** In "save vs poison" the word names the save, and not what happens. */
const naming = (source: string): RegExp =>
  new RegExp(String.raw`(?<!(?:vs\.?|versus|against|immune to|non-) )(?:${source})`);
const DEADLY = /\b(?:die|dies|death(?! ray)|deadly|fatal|lethal|kills?|slain)\b/;

function saved(name: string, words: string, rest: Effect): Effect {
  return { name, tags: [name], save: 'negates', ...saveBonusIn(words), ...rest };
}

function lasting(words: string, monster: Monster): Partial<NonNullable<Effect['condition']>> {
  return { ...spanIn(words, monster), ...(/repeats? the sav/.test(words) && { savesEvery: '1' }) };
}

/** A state of mind with no stated length is over when the fight is. */
function mood(tag: string, name: string, source: string, traits: Traits = {}): Affliction {
  return {
    pattern: naming(source),
    effectOf: (words, monster) => {
      const time = lasting(words, monster);
      return saved(tag, words, { condition: { name, ...time, traits: { ...traits, endsWithFight: !time.rounds } } });
    },
  };
}

export const PARALYSIS: Affliction = {
  pattern: naming('paraly'),
  effectOf: (words, monster) =>
    saved('paralysis', words, {
      ...(/\bel(?:f|ves)\b/.test(words) && !/(?:even|including|affects) elves/.test(words) && { unless: ['elf'] }),
      condition: { name: 'paralysed', ...lasting(words, monster) },
    }),
};

export const POISON: Affliction = {
  pattern: naming('poison|venom'),
  effectOf: (words, monster) => {
    const harm =
      /\b(?:or (?:take|suffer|add)s?|taking|or (?=\d+d)|failure:|(?:extra|additional) (?=\d))[^.]*/.exec(words)?.[0] ??
      '';
    const damage = /damage|hp|points/.test(harm) ? damageIn(harm, monster) : undefined;
    if (damage) return saved('poison', words, { ...damage, ...(/\bhalf\b/.test(words) && { save: 'half' }) });
    if (PARALYSIS.pattern.test(words))
      return { ...PARALYSIS.effectOf(words, monster), name: 'poison', tags: ['poison', 'paralysis'] };
    if (/\b(?:falls?|puts?|causes?) (?:\w+ ){0,3}a?sleep\b|\(sleep\)|sleep (?:poison|venom)/.test(words))
      return { ...SLEEP.effectOf(words, monster), name: 'poison', tags: ['poison'] };
    const death =
      /non-?(?:fatal|lethal)|not (?:fatal|lethal|deadly)/.test(words) || monster.convertedFrom
        ? null
        : DEADLY.exec(words.replace(/(?:vs\.?|versus) death/g, ''));
    // Where the source does not say what the poison does, the referee does.
    if (!death) return saved('poison', words, { condition: { name: 'poisoned', ...lasting(words, monster) } });
    const delay = /\b(?:die|dies|death|kills?|fatal) (?:\w+ ){0,2}?(?:in|after|within) ([^.]*)/.exec(words)?.[1];
    if (!delay) return saved('poison', words, { kills: true });
    const span = spanIn(delay, monster);
    return saved('poison', words, { condition: { name: 'poisoned', ...(span && { ...span, fatal: true }) } });
  },
};

export const DRAIN: Affliction = {
  pattern: /(?:energy|level) ?drain|drains? (?:\w+ ){0,3}levels?\b/,
  effectOf: (words) => {
    const twice = /\b(?:2|two) (?:\w+ ){0,2}levels|double|drain ?\(2\)/.test(words);
    return { name: 'level drain', tags: ['drain'], drainsLevels: twice ? 2 : 1 };
  },
};

export const PETRIFICATION: Affliction = {
  pattern: naming(String.raw`petrif|turn\w* (?:\w+ ){0,2}(?:in)?to stone`),
  effectOf: (words) => saved('petrification', words, { condition: { name: 'petrified', traits: { helpless: true } } }),
};

export const DEATH: Affliction = {
  pattern: /\bor (?:die|be slain)\b(?! (?:in|after|within))|^death (?:gaze|ray)/,
  effectOf: (words) => saved('death', words, { kills: true }),
};

export const SLEEP = mood('sleep', 'asleep', String.raw`\b(?:a)?sleep\b|unconscious`);
export const FEAR = mood('fear', 'afraid', String.raw`\bfear\b|fright|\bflee\b|terror`);
export const CHARM = mood('charm', 'charmed', String.raw`\bcharm`, { cannotAttack: true, cannotCast: true });
