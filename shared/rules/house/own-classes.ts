import { createLimitOf } from '../../engine/party/class-rules';
import { keyOf, ofKind, type OwnRule, type RuleOf } from '../../model/campaign/own-rules';
import type { ClassEntry } from '../../model/content/class';
import type { Content } from '../../model/content/content';
import { inheritClasses, inheritRaces } from '../../model/content/inherit';

type OwnClass = RuleOf<'class'>;

export function classIdOf({ name }: Pick<OwnClass, 'name'>): string {
  return name.toLowerCase();
}

function entryOf(own: OwnClass, like: ClassEntry, races: readonly string[]): ClassEntry {
  const { name, on, text, prime, hitDie, experience, features = [], powers, casting } = own;
  const likeName = like.name.toLowerCase();
  return {
    ...like,
    ...{ like: undefined, aliases: undefined, common: undefined, minimums: undefined, titles: undefined },
    ...{ alignments: undefined, secondHitDie: undefined, laterExperience: undefined, alsoCasting: undefined },
    ...{ id: classIdOf(own), name, hitDie, experience },
    is: like.is ?? [like.id],
    // No switch has this id, so a class whose rule is off is not offered, but its members fight as they did.
    houseRule: on ? undefined : keyOf(own),
    summary: text ?? `Fights and saves as a ${likeName}.`,
    races: Object.fromEntries(races.map((race) => [race, true])),
    primes: prime ? [prime] : like.primes,
    casting: casting && { ...casting, favourites: like.casting?.favourites },
    features: [
      ...features.map((words) => ({ text: words })),
      { text: `Fights and saves as a ${likeName}, with that class’s abilities.` },
      ...(like.features ?? []).map((feature) => ({ ...feature, text: '' })),
      ...(on && powers ? [{ powers }] : []),
    ],
  };
}

/** The referee's own classes as entries of a pack, whether they are switched on or not. */
export function ownClassEntries(rules: readonly OwnRule[], content: Content): ClassEntry[] {
  const [classes, races] = [inheritClasses(content.classes), inheritRaces(content.races)];
  const limitOf = createLimitOf(classes, races.find(({ common }) => common)?.id ?? '');
  return ofKind(rules, 'class').flatMap((own) => {
    const like = classes.find(({ id }) => id === own.like) ?? classes.find(({ common }) => common);
    if (!like) return [];
    const usual = races.filter((race) => limitOf(race, like) !== undefined).map(({ id }) => id);
    return entryOf(own, like, own.races?.length ? own.races : usual);
  });
}
