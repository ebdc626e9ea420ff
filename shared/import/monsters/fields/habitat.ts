import { FREQUENCIES, type Monster, type Terrain, TERRAINS } from '../../../model/content/monster';

const WORDS_FOR: Readonly<Record<Terrain, RegExp>> = {
  dungeon: /dungeon|subterranean|underground|underdark|\bcaves?\b|cavern|\bruins?\b/,
  town: /\btowns?\b|\bcit(?:y|ies)\b|urban/,
  farmland: /farm|settled|rural|inhabited/,
  plains: /plain|grass|steppe|savann|\bclear\b/,
  forest: /forest|wood/,
  jungle: /jungle/,
  hills: /hill/,
  mountains: /mountain/,
  desert: /desert/,
  arctic: /(?<!non-?|sub-?)arctic|tundra|glacier/,
  swamp: /swamp|marsh|\bbogs?\b|\bfens?\b/,
  'fresh water': /fresh ?water|river|\blakes?\b/,
  sea: /\bseas?\b|ocean|salt ?water|coast/,
  'other planes': /\bplanes?\b|astral|ethereal|abyss/,
};

/** Where a monster lives, from the labelled lines that its notes keep: "Terrain: Any forest", "% in lair: 35%". */
export function readHabitat(notes: string): Pick<Monster, 'terrain' | 'frequency' | 'lairChance' | 'lairTreasure'> {
  const after = (label: string): string | undefined =>
    new RegExp(String.raw`^(?:${label}): *(.{1,200})$`, 'im').exec(notes)?.[1]?.trim();
  const place = after('(?:climate ?/ ?)?terrain|habitat|environment')?.toLowerCase() ?? '';
  const terrain = TERRAINS.filter((each) => WORDS_FOR[each].test(place));
  const often = after('frequency')?.toLowerCase();
  const chance = /^(100|\d{1,2}) ?%?$/.exec(after('%? ?in lair|lair probability') ?? '')?.[1];
  return {
    terrain: terrain.length > 0 ? terrain : undefined,
    frequency: FREQUENCIES.find((each) => each === often),
    lairChance: chance === undefined ? undefined : Number(chance),
    lairTreasure: after('lair treasure'),
  };
}
