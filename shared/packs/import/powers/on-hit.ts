import type { Effect } from '../../../effects/schema';
import type { Attack } from '../../monster';
import { leadingDice } from '../fields/dice';

const ROUNDS_IN = { round: 1, moment: 1, turn: 10 } as const;

function saveBonusIn(words: string): Pick<Effect, 'saveBonus'> {
  const bonus =
    /(?:sav\w+|poison)[^.]{0,25}?(?:at|with a|\() ?([+-]\d)\b|([+-]\d) (?:bonus )?(?:to|on) (?:the )?sav/.exec(words);
  return bonus ? { saveBonus: Number(bonus[1] ?? bonus[2]) } : {};
}

function poison(words: string): Effect {
  const effect: Effect = { name: 'poison', tags: ['poison'], save: 'negates', ...saveBonusIn(words) };
  const extra = /\bor (?:take|suffer|add) (\d.{0,12}) (?:\w+ )?(?:damage|hp|points)/.exec(words)?.[1];
  const damage = leadingDice(extra ?? '')?.dice;
  if (damage) return { ...effect, damage };
  if (/paraly/.test(words)) return { ...paralysis(words), name: 'poison', tags: ['poison', 'paralysis'] };
  const isDeadly =
    /\b(?:die|dies|death|deadly|fatal|lethal|kills?)\b/.test(words) &&
    !/non-?(?:fatal|lethal)|\b(?:in|after|within) \d/.test(words);
  // Where the source does not say what the poison does, the referee does.
  return isDeadly ? { ...effect, kills: true } : { ...effect, condition: { name: 'poisoned' } };
}

function paralysis(words: string): Effect {
  const [, amount = '', unit] = /(\d+(?:d\d+(?:\+\d+)?|-\d+)?) (round|moment|turn)/.exec(words) ?? [];
  const dice = leadingDice(amount)?.dice;
  const times = ROUNDS_IN[unit as keyof typeof ROUNDS_IN];
  return {
    name: 'paralysis',
    tags: ['paralysis'],
    ...(/\bel(?:f|ves)\b/.test(words) && { unless: ['elf'] }),
    save: 'negates',
    ...saveBonusIn(words),
    condition: { name: 'paralysed', ...(dice && { rounds: times === 1 ? dice : `(${dice})x${times}` }) },
  };
}

function drain(words: string): Effect {
  const twice = /\b(?:2|two) (?:\w+ ){0,2}levels|double|drain ?\(2\)/.test(words);
  return { name: 'level drain', tags: ['drain'], drainsLevels: twice ? 2 : 1 };
}

function petrification(words: string): Effect {
  const condition = { name: 'petrified', traits: { helpless: true } };
  return { name: 'petrification', tags: ['petrification'], save: 'negates', ...saveBonusIn(words), condition };
}

const RIDERS: readonly (readonly [RegExp, (words: string) => Effect])[] = [
  [/(?<!(?:vs\.?|versus|against) )poison|venom/, poison],
  [/(?<!(?:vs\.?|versus|against) )paraly/, paralysis],
  [/(?:energy|level) ?drain|drains? (?:\w+ ){0,3}levels?\b/, drain],
  [/(?<!(?:vs\.?|versus|against) )petrif|turn\w* to stone/, petrification],
];
/** Words that show an ability to be a defence, or to work in some other way than by a hit. */
const NOT_BY_HIT =
  /immun|unaffected|resist|breath|gaze|eye|cloud|\bgas\b|spit|spray|shriek|song|spore|aura|cure|neutrali|sight|%/;
const NAMES_ATTACK = /\b(bite|sting|claw|touch|tentacle|tail|beak)/;

/** The effects of a hit that an attack's own words, or the monster's abilities, plainly state. */
export function effectsOnHit(attack: Attack, all: readonly Attack[], abilities: readonly string[]): Effect[] {
  const own = `${attack.name} ${attack.effect ?? ''}`.toLowerCase();
  const effects = RIDERS.flatMap(([pattern, effectOf]) => {
    const told = abilities.filter((ability) => pattern.test(ability.split(':')[0] ?? ''));
    const byHit = told.filter((ability) => !NOT_BY_HIT.test(ability.replace(/el(?:f|ves)[^.]*/, '')));
    if (pattern.test(own))
      return NOT_BY_HIT.test(own.replace(/el(?:f|ves).*/, '')) ? [] : effectOf([own, ...byHit].join('. '));
    if (byHit.length === 0 || byHit.length < told.length || attack.ranged) return [];
    if (all.some(({ name, effect = '' }) => pattern.test(`${name} ${effect}`.toLowerCase()))) return [];
    // An ability goes to the attack that it names. Failing that, there must be no doubt which attack is meant.
    const words = byHit.join('. ');
    const named = NAMES_ATTACK.exec(words)?.[1];
    const fits = named && all.some(({ name }) => name.includes(named)) ? attack.name.includes(named) : undefined;
    const alike = all.every(({ name, damage }) => name === attack.name && damage === attack.damage);
    return (fits ?? (alike || effectOf === paralysis)) ? effectOf(words) : [];
  });
  const isVenom = effects.some(({ tags }) => tags?.length === 2);
  return effects.filter(({ name }) => !isVenom || name !== 'paralysis');
}
