import { capitalised } from '../../base/words';
import { ARMS_LENGTH, type Attack, BY_HIT_DICE, type Monster } from '../../model/content/monster';

export interface RuleField {
  readonly label: string;
  readonly text: string;
  readonly isGuessed: boolean;
}

function describeSpeeds({ speeds }: Monster): string | undefined {
  if (!speeds) return undefined;
  const { usual, fly, swim, perRound } = speeds;
  const others = [fly && `fly ${fly} ft`, swim && `swim ${swim} ft`].filter(Boolean);
  return [`${usual} ft${perRound ? ' a round' : ''}`, ...others].join(', ');
}

export function describeSaveClasses({ saveClasses = [] }: Pick<Monster, 'saveClasses'>): string {
  return saveClasses.map(({ classId, level }) => `${capitalised(classId)} ${level}`).join(', ');
}

/** Where only some of an attack's fields are guesses, each of those is marked by itself. */
function attackFieldsOf(attack: Attack): RuleField {
  const { name, base, tags = [], ranged, ranges = [], reachFeet = ARMS_LENGTH, guessed = [] } = attack;
  const reach = ranged ? ranges.length > 0 && `range ${ranges.join('/')} ft` : `reach ${reachFeet} ft`;
  const parts = [
    { text: base && base !== name.toLowerCase() && `as a ${base}`, isGuess: guessed.includes('base') },
    { text: tags.filter((tag) => tag !== name.toLowerCase()).join(', '), isGuess: guessed.includes('tags') },
    { text: reach, isGuess: guessed.includes(ranged ? 'ranges' : 'reachFeet') },
  ].filter(({ text }) => text);
  const isGuessed = parts.every(({ isGuess }) => isGuess);
  const text = parts.map(({ text, isGuess }) => (isGuess && !isGuessed ? `${text} (guessed)` : text)).join(', ');
  return { label: capitalised(name), text, isGuessed };
}

/** The fields that the rules go by in place of a monster's name and words, for its card. */
export function ruleFieldsOf(monster: Monster): RuleField[] {
  const { tags, sizeClass, saves, turnedAs, routines, guessed = [] } = monster;
  const own = [
    ['Counts as', 'tags', tags?.join(', ')],
    ['Turned as', 'turnedAs', turnedAs === BY_HIT_DICE ? 'its hit dice' : turnedAs],
    ['Size', 'sizeClass', sizeClass],
    ['Speed', 'speeds', describeSpeeds(monster)],
    ['Saving class', 'saveClasses', describeSaveClasses(monster)],
    ['Five saves', 'saves', saves?.join(', ')],
  ] as const;
  const attacks = new Map(
    routines
      .flat()
      .map(attackFieldsOf)
      .map((line) => [`${line.label} ${line.text}`, line]),
  );
  return [
    ...own.map(([label, field, text = '']) => ({ label, text, isGuessed: guessed.includes(field) })),
    ...attacks.values(),
  ].filter(({ text }) => text !== '');
}
