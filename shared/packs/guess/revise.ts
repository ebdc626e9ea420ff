import { type Attack, GUESSED_ATTACK_FIELDS, GUESSED_FIELDS, type Monster } from '../../model/content/monster';
import { areAlike } from '../compare';
import { guessAttack } from './attack';
import { withGuesses } from './monster';

// In the editor a guess follows the words that it is made from, until the referee sets the field.

type Guessable<Field extends string> = Partial<Record<Field, unknown>> & { tags?: string[]; guessed?: Field[] };

function without<Value extends object>(value: Value, fields: readonly string[]): Value {
  return { ...value, ...Object.fromEntries(fields.map((field) => [field, undefined])) };
}

/** Only the tags that the edit takes from the guess, or adds to it, are changed. */
function reviseTags(held: readonly string[], before: readonly string[] = [], after: readonly string[] = []): string[] {
  const kept = held.filter((tag) => after.includes(tag) || !before.includes(tag));
  return [...new Set([...kept, ...after.filter((tag) => !before.includes(tag))])];
}

function revise<Field extends string, Value extends Guessable<Field>>(
  before: Value,
  after: Value,
  fields: readonly Field[],
  guess: (value: Value) => Value,
): Value {
  const open = fields.filter(
    (field) => after[field] === undefined || (before.guessed?.includes(field) && after[field] === before[field]),
  );
  const fresh = guess(without(after, open));
  const earlier = guess(without(before, open));
  // A guess that this edit has no bearing on stays, even if it was made from a former name.
  const revised = (field: Field): unknown =>
    areAlike(earlier[field], fresh[field]) ? (after[field] ?? fresh[field]) : fresh[field];
  const guesses: Record<string, unknown> = Object.fromEntries(open.map((field) => [field, revised(field)]));
  if ('tags' in guesses && after.tags)
    guesses.tags = reviseTags(after.tags, guess(without(before, ['tags'])).tags, fresh.tags);
  const guessed = open.filter((field) => guesses[field] !== undefined);
  return { ...after, ...guesses, guessed: guessed.length > 0 ? guessed : undefined };
}

const guessFromName = (attack: Attack): Attack => guessAttack({ ...attack, tags: undefined });

export function reviseAttack(before: Attack, after: Attack): Attack {
  return revise(before, after, GUESSED_ATTACK_FIELDS, guessFromName);
}

export function reviseMonster(before: Monster, after: Monster): Monster {
  return withGuesses(revise(before, after, GUESSED_FIELDS, withGuesses));
}

/** Forgets what was set, and guesses it all afresh. */
export function guessAgain(monster: Monster): Monster {
  return withGuesses(without(monster, [...GUESSED_FIELDS, 'guessed']));
}

/** Lets the fields of a bundled monster's copy follow its words, wherever they agree with them now. */
export function asGuessed(monster: Monster): Monster {
  const fresh = guessAgain(monster);
  const loosen = (attack: Attack): Attack => {
    const guess = guessAttack(without(attack, GUESSED_ATTACK_FIELDS));
    return { ...attack, guessed: guess.guessed?.filter((key) => key === 'tags' || areAlike(attack[key], guess[key])) };
  };
  return {
    ...monster,
    routines: monster.routines.map((routine) => routine.map(loosen)),
    guessed: fresh.guessed?.filter((key) => key === 'tags' || areAlike(monster[key], fresh[key])),
  };
}
