const KINDS = {
  undead: 'skeleton zombie ghoul ghast wight wraith mummy spectre specter vampire lich ghost banshee undead',
  lycanthrope: 'lycanthrope werebear wereboar wererat weretiger werewolf',
  construct: 'golem',
  elemental: 'elemental',
  dragon: 'dragon',
  ooze: 'ooze jelly pudding slime',
  humanoid: 'goblin hobgoblin kobold orc gnoll bugbear',
};

const KIND_BY_NOUN = new Map(
  Object.entries(KINDS).flatMap(([kind, nouns]) => nouns.split(' ').map((noun) => [noun, kind])),
);

/** Only a name's main noun counts: a bog wight and a "Wight, Bog" are undead, a ghost crab is not. */
export function guessKind(name: string): string | undefined {
  const [head = ''] = name.toLowerCase().split(/[,(]| of /);
  const noun = head.trim().split(' ').at(-1) ?? '';
  return KIND_BY_NOUN.get(noun) ?? KIND_BY_NOUN.get(noun.replace(/s$/, ''));
}
