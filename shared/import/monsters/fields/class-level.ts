/** Each class with the short forms that adventures use for it. */
const CLASSES = {
  Fighter: 'f ftr fgt ftg',
  Cleric: 'c cl clr cle priest pr',
  'Magic-user': 'm mu m-u mage wizard wiz w magicuser',
  Thief: 't th thf rogue',
  Druid: 'dr drd',
  Paladin: 'p pal',
  Ranger: 'r rgr rng',
  Illusionist: 'i ill',
  Assassin: 'a asn',
  Monk: 'mk mnk',
  Bard: 'b brd',
  Dwarf: 'd dw',
  Elf: 'e',
  Halfling: 'h hf',
};

const BY_WORD = new Map(
  Object.entries(CLASSES).flatMap(([name, short]) => [name.toLowerCase(), ...short.split(' ')].map((w) => [w, name])),
);
const WORD = String.raw`(magic[ -]?user|m-u|[a-z]+)`;
const CLASS_FIRST = new RegExp(
  String.raw`(?<![\w/-])${WORD}[ :.,-]{0,2}(?:(?:level|lvl|lv)\.? ?)?(\d{1,2})(?![\w'"%+-])`,
  'gi',
);
const LEVEL_FIRST = new RegExp(
  String.raw`(?:(\d{1,2})(?:st|nd|rd|th)?[ -](?:level|lvl)|\b(?:level|lvl|lv)\.? ?(\d{1,2})),? (?:[a-z]+ )??(magic[ -]?user|${[...BY_WORD.keys()].filter((word) => word.length > 3).join('|')})s?\b`,
  'gi',
);

const NO_LEVEL = /^(?:N[MH]|[Nn]ormal (?:man|human)|(?:0|[Zz]ero)(?:th)?[ -]level)$/;

export interface StatedClassLevel {
  readonly className: string;
  readonly level: number;
  /** As the text has it. */
  readonly written: string;
}

function classCalled(word: string): string | undefined {
  // One or two small letters before a number are a die or a page, as in "d6" and "p 12".
  if (word.length < 3 && !/^[A-Z]/.test(word)) return undefined;
  return BY_WORD.get(word.toLowerCase().replace(' ', '-'));
}

/** The classes and levels in a text: `F3`, `MU 6`, `Ftr2`, `Cleric 4`, `3rd-level thief` or `F4/MU3`. */
export function classLevelsIn(text: string): StatedClassLevel[] {
  const spaced = text.slice(0, 300).replace(/(?<=\d)\/(?=[A-Z])/g, ' ');
  if (NO_LEVEL.test(text)) return [{ className: 'Fighter', level: 0, written: text }];
  const found = [
    ...[...spaced.matchAll(LEVEL_FIRST)].map(([written, one, other, word]) => ({ written, word, level: one ?? other })),
    ...[...spaced.matchAll(CLASS_FIRST)].map(([written, word, level]) => ({ written, word, level })),
  ];
  return found.flatMap(({ written, word = '', level }) => {
    const className = classCalled(word);
    return className && Number(level) <= 36 ? { className, level: Number(level), written } : [];
  });
}

/** Whether a text is nothing but classes and levels. */
export function isClassLevel(text: string): boolean {
  const found = classLevelsIn(text);
  return found.length > 0 && /^[\s/(),.]*$/.test(found.reduce((rest, { written }) => rest.replace(written, ''), text));
}
