import { signed } from '../../base/words';
import type { TraitModifier } from '../../model/content/effect';
import type { ItemTemplate } from '../../model/content/item';
import type { ItemRules } from '../../rules/api/items';
import { countAs } from '../items/counting-as';

type LookUp = (name: string) => ItemTemplate | undefined;

interface FoundWeapon {
  readonly thing: ItemTemplate;
  readonly doubt?: string;
}

const AGAINST = /[ ,/(]*\+(\d) (?:vs\.?|versus|against) /i;

/** The words for foes that are not simply the plural of a tag. */
const FOES: readonly (readonly [RegExp, string])[] = [
  [/^undead/, 'undead'],
  [/^lycanthrope|^were-?creature/, 'lycanthrope'],
  [/^shape[ -]?changer/, 'shapechanger'],
  [/^regenerat/, 'regenerating'],
  [/^(?:magic|spell)[ -]?(?:us|cast)/, 'spell user'],
  [/^enchanted/, 'conjured'],
  [/^larger?\b/, 'large'],
  [/^cold/, 'cold-using'],
  [/^fire[ -]?(?:using|dwelling)/, 'fire-using'],
  [/^(?:dragon|giant|reptile|demon|devil|elemental|golem|troll|goblin|kobold|orc|ogre|gnoll|evil|good)s?$/, ''],
];

function singular(words: string): string {
  return words
    .replace(/ves$/, 'f')
    .replace(/(?<!zomb|pix|nix)ies$/, 'y')
    .replace(/(?<!s)s$/, '');
}

function foesIn(written: string): { tag: string; isSure: boolean }[] {
  const foes = written.toLowerCase().replace(/[,)]+$| (?:creatures|monsters)\b/g, '');
  return foes.split(/, ?| and | or | ?[&/] ?/).map((words) => {
    const tag = FOES.find(([pattern]) => pattern.test(words))?.[1];
    return { tag: tag?.length ? tag : singular(words), isSure: tag !== undefined };
  });
}

/** "+1 sword, +3 vs. undead". Where a foe answers to several bonuses, only the highest counts. */
export function findBane(lookUp: LookUp, name: string): FoundWeapon | undefined {
  const [plain = '', ...clauses] = name.split(AGAINST);
  const weapon = clauses.length > 0 ? lookUp(plain) : undefined;
  if (weapon?.kind !== 'weapon') return undefined;
  const banes = clauses
    .flatMap((each, at) => (at % 2 === 0 ? { plus: Number(each), foes: foesIn(clauses[at + 1] ?? '') } : []))
    .toSorted((a, b) => b.plus - a.plus);
  const modifiers = banes.flatMap(({ plus, foes }, at): TraitModifier[] => {
    const unless = banes.slice(0, at).flatMap((better) => better.foes.map(({ tag }) => tag));
    const terms = { value: plus - (weapon.bonus ?? 0), when: foes.map(({ tag }) => tag), ...(at > 0 && { unless }) };
    return [
      { on: 'attack', ...terms },
      { on: 'damage', ...terms },
    ];
  });
  const guessed = banes.flatMap(({ foes }) => foes).filter(({ isSure }) => !isSure);
  const words = guessed.map(({ tag }) => `"${tag}"`).join(' or ');
  return {
    thing: {
      ...weapon,
      name,
      tags: [...new Set([...(weapon.tags ?? []), 'magic'])],
      traits: { ...weapon.traits, modifiers: [...(weapon.traits?.modifiers ?? []), ...modifiers] },
    },
    doubt: words ? `The ${name} has its higher bonus against creatures with the tag ${words}.` : undefined,
  };
}

/** A listed magic weapon with its sort or bonus added: "frost brand +3", "short sword of sharpness". */
export function findNamedWeapon(items: ItemRules, lookUp: LookUp, name: string): FoundWeapon | undefined {
  if (AGAINST.test(name)) return undefined;
  const [written] = /[+-]\d(?!\d|d)/.exec(name) ?? [];
  const words = name
    .replace(/[+-]\d(?!\d|d)|[,()"“”]/g, ' ')
    .trim()
    .split(/ +/);
  const splits = words.flatMap((_word, at) => {
    const [head, tail] = [words.slice(0, at).join(' '), words.slice(at).join(' ')];
    return [
      [head, tail],
      [tail, head],
    ];
  });
  for (const [sort = '', title = ''] of splits) {
    const plain = sort && title ? lookUp(sort) : undefined;
    if (!title || (sort && (plain?.kind !== 'weapon' || plain.bonus !== undefined))) continue;
    const titles = plain?.tags?.includes('sword') ? [title, `sword ${title}`, `${title} sword`] : [title];
    const thing = titles.map(lookUp).find((each) => each?.kind === 'weapon' && each.bonus !== undefined && each.notes);
    if (!thing) continue;
    if (plain?.base !== undefined && plain.base !== thing.base) {
      countAs(thing, plain.base, items);
      Object.assign(thing, { name, weight: plain.weight, face: thing.face && plain.name });
    }
    const isAsListed = written === undefined || Number(written) === thing.bonus;
    return {
      thing,
      doubt: isAsListed
        ? undefined
        : `The ${thing.name} is listed as ${signed(thing.bonus ?? 0)}. ${thing.notes ?? ''}`,
    };
  }
  return undefined;
}
