import type { Power } from '../../../effects/schema';
import type { Monster } from '../../monster';
import { leadingDice } from '../fields/dice';
import { abilitiesOf } from './abilities';
import { effectsOnHit } from './on-hit';
import { traitsIn } from './traits';

const BREATH = /\bbreath(?:es?)?\b(?! (?:under|water|air))/;
const ELEMENTS = {
  fire: /fire|flame/,
  cold: /cold|frost/,
  electricity: /lightning/,
  acid: /acid/,
  poison: /poison|gas/,
};

function breathIn(words: string): Power | null {
  // Dice that count targets or rounds are not its damage.
  const stated = /(?<![\w+])(\d+d\d+(?: ?\+ ?\d+)?)(?![\d+]| (?:round|turn|time|minute|hour|day|nearby|target))/.exec(
    words,
  );
  const damage = leadingDice(stated?.[1] ?? '')?.dice;
  if (!damage || /\bon \d+d\d/.test(words.slice(0, (stated?.index ?? 0) + 4))) return null;
  const element = Object.entries(ELEMENTS).find(([, pattern]) => pattern.test(words))?.[0];
  const shape = /cone|line/.exec(words)?.[0] as 'cone' | 'line' | undefined;
  const feet = Number(/([1-9]\d{0,2})(?:['′’]|[- ]?(?:foot|feet|ft))/.exec(words)?.[1]);
  const [, times = ''] = /\b([1-9]|three)(?: times|x)? ?(?:\/|per|a) ?day/.exec(words) ?? [];
  return {
    name: element ? `Breath (${element})` : 'Breath',
    ...(shape && feet > 0 && { area: { shape, feet } }),
    targets: 'many',
    effects: [{ tags: [...(element ? [element] : []), 'dodge'], save: 'half', damage }],
    ...(times && { perDay: Number(times) || 3 }),
  };
}

/** Gives a monster the powers that its special abilities plainly describe. Their words stay where they are. */
export function withPowers(monster: Monster): Monster {
  const abilities = abilitiesOf(monster);
  const attacks = monster.routines.flat();
  const traits = traitsIn(abilities, monster.kind);
  const breaths = [
    ...abilities.filter((ability) =>
      BREATH.test(ability.split(':')[0]?.replace(/(?:vs\.?|versus) (?:dragon )?breath/, '') ?? ''),
    ),
    ...attacks
      .filter(({ name }) => BREATH.test(name))
      .map(({ name, damage = '', effect = '' }) => `${name} ${damage} ${effect}`),
  ];
  const breath = breaths.map(breathIn).find(Boolean);
  const routines = monster.routines.map((routine) =>
    routine.map((attack) => {
      const onHit = effectsOnHit(attack, attacks, abilities);
      return onHit.length > 0 ? { ...attack, onHit } : attack;
    }),
  );
  return { ...monster, routines, ...(traits && { traits }), ...(breath && { powers: [breath] }) };
}
