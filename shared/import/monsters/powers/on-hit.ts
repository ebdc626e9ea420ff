import type { Effect } from '../../../model/content/effect';
import type { Attack, Routine } from '../../../model/content/monster';
import { singular } from '../fields/attack-list';
import type { StatedAbility } from './abilities';
import { type Affliction, DRAIN, PARALYSIS, PETRIFICATION, POISON } from './afflictions';
import { markFurther } from './further';
import type { AbilityContext } from './reading';

/** Words that show an ability to be a defence, or to work in some other way than by a hit. */
const NOT_BY_HIT =
  /immun|impervious|invulnerab|unaffected|resist|breath|gaze|\beyes?\b|cloud|\bgas\b|spit|spray|shriek|song|spore|aura|\bcure|neutrali|\bsight|%|\blooks?\b|seeing|terror|\beat(?:s|en|ing)\b/;
const BODY_PARTS = Object.entries({
  bite: /\bbit(?:e|ten|ing)|fang|mandible/,
  sting: /\bst[iu]ng/,
  claw: /\bclaw|talon/,
  tentacle: /tentacle/,
  tail: /\btail/,
  beak: /\bbeak/,
  kiss: /\bkiss/,
  spine: /\bsp(?:ine|ike)|quill/,
  horn: /\bhorn|\bgore/,
  arrow: /arrow|bow\b|\bdart|\bbolt/,
  blade: /dagger|sword|blade|spear/,
});
const POISON_OR_DIE = /sav\w+ (?:vs\.?|versus) poison[^.]{0,30} or die\b/;
const HELD = /weapon|sword|axe|mace|spear|dagger|club|whip|staff|hammer|flail/;

/** Who is spared, and what cures it, say nothing of how it is dealt. */
function isByHit({ words }: Pick<StatedAbility, 'words'>): boolean {
  const [dealt = ''] = words.replace(/\bel(?:f|ves)\b[^.]*/g, '').split(/(?<=.{30})(?<!\bvs)\. /);
  return !NOT_BY_HIT.test(dealt);
}

function partsIn(words: string): string[] {
  return BODY_PARTS.filter(([, pattern]) => pattern.test(words.replace('snakebite', 'bite'))).map(([part]) => part);
}

/** The attacks that carry an ability which no attack mentions. Empty when that cannot be told. */
function carriersOf(affliction: Affliction, words: string, { monster, doubts }: AbilityContext): Attack[] {
  const all = monster.routines.flat();
  const parts = partsIn(words);
  const named = all.filter(({ name }) => partsIn(name).some((part) => parts.includes(part)));
  if (named.length > 0) return named;
  const melee = all.filter(({ ranged, name }) => !ranged && !/breath|gaze/.test(name));
  const isAlike = melee.every(({ name, damage }) => name === melee[0]?.name && damage === melee[0].damage);
  if (parts.length > 0) {
    const unnamed = melee.filter(({ name }) => name === 'attack');
    const isBare = affliction !== POISON && /\b(?:touch|hit)/.test(words) && !parts.includes('kiss');
    if (isBare && !isAlike) return melee;
    return unnamed.length === 1 || (isAlike && parts[0] === 'tentacle') ? unnamed.filter(() => isAlike) : [];
  }
  if (isAlike) return melee;
  const natural = melee.filter(({ name }) => !HELD.test(name));
  if (affliction !== POISON) return natural.length > 0 ? natural : melee;
  const likely = ['sting', 'bite'].map((part) => melee.filter(({ name }) => partsIn(name).includes(part)));
  const venomous = likely.find((attacks) => attacks.length > 0) ?? [];
  if (venomous[0]) {
    doubts.push({
      field: 'routines',
      message: `The source does not say which attack is poisonous. It is taken to be the ${venomous[0].name}.`,
    });
  }
  return venomous;
}

/** An effect of a hit, and the words that it was read from. */
interface Dealt {
  readonly effect: Effect;
  readonly words: string;
}

function effectsOf(affliction: Affliction, reading: AbilityContext): Map<Attack, Dealt> {
  const { monster, abilities, applied } = reading;
  const { pattern, effectOf } = affliction;
  const ownWords = ({ name, effect = '' }: Attack): string => `${name} ${effect}`.toLowerCase();
  const attacks = monster.routines.flat();
  const isAnAttack = ({ head }: StatedAbility): boolean =>
    attacks.some(({ name }) => singular(name) === singular(head.replace(/ ?\(.*/, '')));
  const mentions = ({ head, prose }: StatedAbility): boolean =>
    pattern.test(head) || (prose !== undefined && /sav\w+ (?:vs\.?|versus) poison/.test(head) && affliction === POISON);
  const about = abilities.filter((ability) => mentions(ability) && !isAnAttack(ability));
  const told = about.filter(isByHit);
  const effects = new Map<Attack, Dealt>();
  const give = (attack: Attack, sources: readonly StatedAbility[]): void => {
    const told = sources.map(({ words }) => words);
    effects.set(attack, {
      effect: effectOf([ownWords(attack), ...told].join('. '), monster),
      words: [attack.effect?.toLowerCase() ?? '', ...told].join('. '),
    });
    for (const source of sources) applied.add(source);
  };
  for (const attack of attacks) {
    const described = abilities.filter(
      ({ head, words }) =>
        singular(head.replace(/ ?\(.*/, '')) === singular(attack.name) &&
        (pattern.test(words) || (affliction === POISON && POISON_OR_DIE.test(words))),
    );
    const isStated = pattern.test(ownWords(attack)) && isByHit({ words: ownWords(attack) });
    if (isStated || (!monster.convertedFrom && described.some(isByHit))) give(attack, [...described, ...told]);
  }
  // Description alone must say that a blow deals it, and a name alone is not enough where the rest shows otherwise.
  const isDealt = ({ prose, head }: StatedAbility): boolean =>
    !prose ||
    ((partsIn(head).length > 0 || /\b(?:touch|hit by|struck by)/.test(head)) &&
      (prose === 'own' || /\bsav/.test(head)));
  const isElsewhere = about.some((ability) => !isByHit(ability) && /breath|gaze|spit|cloud|\blook/.test(ability.words));
  const stating = told.filter(
    (ability) =>
      isDealt(ability) && !(isElsewhere && !/touch|\bhit/.test(ability.words) && partsIn(ability.words).length === 0),
  );
  if (effects.size > 0 || stating.length === 0 || monster.convertedFrom) return effects;
  const words = stating.map((ability) => (ability.prose ? ability.head : ability.words)).join('. ');
  for (const attack of carriersOf(affliction, words, reading)) give(attack, told);
  return effects;
}

/** The monster's routines, with poison and its like on the attacks that deal them. */
export function routinesWithEffects(reading: AbilityContext): Routine[] {
  const found = [POISON, PARALYSIS, DRAIN, PETRIFICATION].map((affliction) => effectsOf(affliction, reading));
  return reading.monster.routines.map((routine) =>
    routine.map((attack) => {
      const dealt = found.flatMap((byAttack) => byAttack.get(attack) ?? []);
      const effects = dealt.map(({ effect }) => effect);
      const isVenom = effects.some(({ tags }) => tags?.length === 2);
      const onHit = effects.filter(({ name }) => !isVenom || name !== 'paralysis');
      for (const { words } of dealt) markFurther(reading, attack.name, words, onHit);
      return onHit.length > 0 ? { ...attack, onHit } : attack;
    }),
  );
}
