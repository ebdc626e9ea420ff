import type { Traits } from '../../../effects/schema';

const HARMS = Object.entries({
  fire: /\bfire\b/,
  cold: /\bcold\b(?! iron)/,
  electricity: /lightning|electric/,
  acid: /\bacid\b/,
  poison: /poison/,
  paralysis: /paraly/,
  sleep: /\bsleep\b/,
  charm: /\bcharm/,
  hold: /\bhold\b/,
  fear: /\bfear\b|frightened/,
  disease: /disease/,
});
const UNDEAD_IMMUNITIES = ['sleep', 'charm', 'hold'];
const NEEDS_MAGIC = [
  /\bonly\b[^.]{0,20}\b(?:hit|harm|hurt|damag|struck|affect|wound)[^.]{0,40}\b(?:magic|silver|enchanted)/,
  /\b(?:hit|harm|hurt|damag|struck)\w* only\b[^.]{0,30}(?:magic|silver|enchanted|\+\d)/,
  /\bonly (?:magic|silver|enchanted)[^.]{0,40}\b(?:hit|harm|hurt|damage)/,
  /(?:immune|immunity|unharmed|invulnerable)\b(?:(?!resist)[^.]){0,90}\b(?:normal|mundane|ordinary|non-? ?magic\w*) (?:weapon|attack|damage)/,
  /(?:\+\d|magic\w*|silver)(?: or better)?(?: \w+){0,3} weapons? (?:\w+ )?to (?:hit|harm)|weapons must be \+\d|magic ?to ?hit|silver ?to ?hit/,
];
/** An ability that holds only sometimes, or for someone else, is not plain. */
const QUALIFIED =
  /\b(?:while|when|unless|if|except|successful|succe\w+|for (?:the next )?24|victims?|targets?|rider|wearer)\b/;

function harmsIn(words: string | undefined): string[] {
  return words ? HARMS.filter(([, pattern]) => pattern.test(words)).map(([harm]) => harm) : [];
}

/** The lasting traits that a monster's abilities plainly state. */
export function traitsIn(abilities: readonly string[], kind: string | undefined): Traits | undefined {
  const traits: Traits = {};
  const isUndead = /\bundead\b/.test(kind ?? '') || abilities.some((one) => /^undead(?::| immun|$)/.test(one));
  const immune = new Set(isUndead ? UNDEAD_IMMUNITIES : []);
  const halves = new Set<string>();
  for (const sentence of abilities.flatMap((ability) => ability.split(/\. /))) {
    const resistance = /magic resistance\W{0,3}(\d{1,3}) ?%|(\d{1,3}) ?% magic resist|^mr:? (\d{1,3}) ?%/.exec(
      sentence,
    );
    const chance = Number(resistance?.[1] ?? resistance?.[2] ?? resistance?.[3]);
    if (chance > 0 && chance <= 100) traits.magicResistance = chance;
    if (QUALIFIED.test(sentence) || /\bnot immune/.test(sentence)) continue;
    if (NEEDS_MAGIC.some((pattern) => pattern.test(sentence))) {
      traits.hurtOnlyBy ??= [
        ...(sentence.includes('silver') ? ['silver'] : []),
        ...harmsIn(/\bonly\b.*/.exec(sentence)?.[0].split(/immun|, (?=\w+ \w+ \w+)/)[0]),
        'magic',
      ];
    }
    const [spared, halved] = sentence.split(/\bhalf damage from\b|\bresists\b/);
    const list =
      /(?:immune|immunity|unaffected|unharmed) (?:to|by) (.*?)(?:\b(?:but|only|normal fire|non-?magical fire)\b|$)/.exec(
        spared ?? '',
      );
    for (const harm of harmsIn(list?.[1])) immune.add(harm);
    for (const harm of harmsIn(halved?.split(/immun|\bbut\b|double/)[0])) halves.add(harm);
  }
  if (isUndead) traits.is = ['undead'];
  if (immune.size > 0) traits.immune = [...immune];
  if (halves.size > 0) traits.halves = [...halves];
  return Object.keys(traits).length > 0 ? traits : undefined;
}
