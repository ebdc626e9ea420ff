import { capitalised } from '../../base/words';
import type { Traits } from '../../model/content/effect';
import { formatHitDice } from '../../model/content/hit-dice';
import type { Monster, MonsterChanges, Routine, Variant, VariantChoice } from '../../model/content/monster';
import type { CommandContext } from '../../rules/api/context';
import { describeRoutine } from '../combat/routines';

/** What a game works out from hit dice, when the stat block is silent. */
const FROM_HIT_DICE = ['hitPoints', 'thac0', 'attackBonus', 'save', 'saveAs', 'saveClasses', 'saves', 'xp', 'xpPerHp'];

function joinTraits(own: Traits = {}, added: Traits): Traits {
  const joined = Object.entries(added).map(([key, value]) => {
    const before: unknown = own[key as keyof Traits];
    return [key, Array.isArray(before) && Array.isArray(value) ? before.concat(value) : value] as const;
  });
  return { ...own, ...Object.fromEntries(joined) };
}

/** A routine whose first attack is made once by each head. */
export function withHeads(routine: Routine, heads: number): Routine {
  const [bite] = routine;
  return bite
    ? [...Array.from({ length: heads }, () => bite), ...routine.filter(({ name }) => name !== bite.name)]
    : [];
}

/** A monster as a variant or a leader differs from it. */
export function withChanges(monster: Monster, changes: MonsterChanges = {}): Monster {
  const { tags = [], withoutTags = [], withoutSpells, traits, powers, ...replaced } = changes;
  const { hitDice, hitPointsPerDie, armorClass, saveAs, saveClasses, heads } = changes;
  const stale = [
    ...(hitDice && formatHitDice(hitDice) !== formatHitDice(monster.hitDice) ? FROM_HIT_DICE : []),
    ...(hitPointsPerDie ? ['hitPoints'] : []),
    ...((saveAs ?? saveClasses) ? ['save', 'saves', 'saveAs', 'saveClasses'] : []),
    ...(withoutSpells ? ['spells'] : []),
    ...(changes.attacksAs ? ['thac0', 'attackBonus'] : []),
  ];
  const stated = (fields: object): [string, unknown][] =>
    Object.entries(fields).filter(([, part]) => part !== undefined);
  const changed = Object.fromEntries([
    ...stated(monster).filter(([field]) => !stale.includes(field)),
    ...stated(replaced),
  ]) as Monster;
  if (hitDice && monster.hitDice.stars) changed.hitDice = { stars: monster.hitDice.stars, ...hitDice };
  if (armorClass && monster.armorClass?.base) changed.armorClass = { base: monster.armorClass.base, ...armorClass };
  if (tags.length + withoutTags.length > 0)
    changed.tags = [...new Set([...(monster.tags ?? []), ...tags])].filter((tag) => !withoutTags.includes(tag));
  if (traits) changed.traits = joinTraits(monster.traits, traits);
  if (powers)
    changed.powers = [
      ...(monster.powers ?? []).filter((own) => !powers.some(({ name }) => name === own.name)),
      ...powers,
    ];
  const [usual, ...others] = changed.routines;
  if (heads && usual) changed.routines = [withHeads(usual, heads), ...others];
  return changed;
}

/** The monster with one of its variants settled, unless `choice` is none of its choices. */
function withChoice(monster: Monster, variantName: string, choice: string | undefined): Monster {
  const variants = monster.variants?.map((variant): Variant => {
    const chosen = variant.name === variantName && variant.choices.find(({ name }) => name === choice);
    return chosen ? { ...variant, choices: [chosen] } : variant;
  });
  return variants ? { ...monster, variants } : monster;
}

/** The monster with each variant settled by the choice at its place in `choices`. */
export function withChoices(monster: Monster, choices: readonly (string | undefined)[]): Monster {
  return (monster.variants ?? []).reduce((each, { name }, at) => withChoice(each, name, choices[at]), monster);
}

/** The monster with only these choices left, in each variant that has any of them. */
export function amongChoices(monster: Monster, allowed: readonly string[] = []): Monster {
  const variants = monster.variants?.map((variant): Variant => {
    const choices = variant.choices.filter((choice) => allowed.includes(choice.name));
    return choices.length > 0 ? { ...variant, choices } : variant;
  });
  return variants ? { ...monster, variants } : monster;
}

/** Applies each variant that has just one choice left. The others stay open. */
export function asChosen(monster: Monster): Monster {
  const { variants = [], aliases, ...rest } = monster;
  const made = variants.flatMap(({ choices }) => (choices.length === 1 ? choices : []));
  if (made.length === 0) return monster;
  const words = made.flatMap(({ name, unnamed }) => (unnamed ? [] : name));
  const name = capitalised([...words, monster.name.charAt(0).toLowerCase() + monster.name.slice(1)].join(' '));
  const open = variants.filter(({ choices }) => choices.length > 1);
  return {
    ...made.reduce<Monster>((form, { changes }) => withChanges(form, changes), rest),
    name: name.slice(0, 200),
    ...(open.length > 0
      ? { aliases, variants: open }
      : { variantOf: { name: monster.name, choices: made.map((choice) => choice.name) } }),
  };
}

/** Rolls each variant that is still open, and gives the monster that is met. */
export function rollVariants({ dice, log }: CommandContext, monster: Monster): Monster {
  if (!monster.variants?.length) return monster;
  const variants = monster.variants.map((variant): Variant => {
    if (variant.choices.length === 1) return variant;
    const faces = variant.choices.flatMap((choice) => Array<VariantChoice>(choice.share ?? 1).fill(choice));
    const face = dice.roll(faces.length);
    const choices = faces.slice(face - 1, face);
    const why = `d${faces.length} ${face}`;
    log({
      kind: 'roll',
      about: 'variant',
      who: `${monster.name}, ${variant.name.toLowerCase()}:`,
      did: choices[0]?.name ?? '',
      why,
    });
    return { ...variant, choices };
  });
  return asChosen({ ...monster, variants });
}

/** The main numbers that differ, for a card. */
export function describeChanges({
  hitDice,
  hitPoints,
  hitPointsPerDie,
  armorClass,
  routines,
  heads,
}: MonsterChanges): string {
  const parts = [
    hitDice && hitDice.count !== heads && `HD ${formatHitDice(hitDice)}`,
    hitPoints && `${hitPoints} hp`,
    hitPointsPerDie && `${hitPointsPerDie} hp a die`,
    armorClass?.descending !== undefined && `AC ${armorClass.descending}`,
    routines?.[0] && describeRoutine(routines[0]),
  ];
  return parts.filter(Boolean).join(', ');
}
