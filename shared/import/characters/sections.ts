const LABELS = {
  book: String.raw`spell ?books?|spells known|known spells|book`,
  spells: String.raw`(?:(?:memori[sz]ed|prepared) )?spells?(?: (?:memori[sz]ed|prepared|per day|carried))?|memori[sz]ed|prepared`,
  gear: String.raw`equipment|gear|inventory|possessions|(?:magic(?:al)? )?items|magic|weapons?|arms|treasure|valuables|carrying|carried|carries|worn|kit|backpack|pack`,
  languages: String.raw`languages?|speaks`,
  notes: String.raw`notes?|background|description|appearance|personality|history|special(?: abilities)?`,
  player: String.raw`player(?: name)?|played by`,
  skills: String.raw`(?:secondary )?skills?`,
  deity: String.raw`deity|god|religion`,
  proficiencies: String.raw`(?:weapon )?proficienc(?:y|ies)`,
};

export type Section = keyof typeof LABELS;
/** What stands under each label, and under none. */
export type Sections = Record<Section | 'rest', string>;

const SECTIONS = Object.keys(LABELS) as Section[];
const ANY_LABEL = SECTIONS.map((section) => `(${LABELS[section]})`).join('|');
const LABELLED = new RegExp(String.raw`(?<![\p{L}-])(?:${ANY_LABEL})(?: ?\([^)]*\))? ?:`, 'giu');
/** With no colon, a label counts only as a heading, or where no item could be meant. */
const UNPUNCTUATED =
  /(?<=^|[,;.] )(spells|languages|speaks|played by|carrying|carries) (?=\p{L})(?!known|memori|prepared|per day)/giu;
const HEADING = new RegExp(`^(?!backpack$|spell ?book$)(?:${ANY_LABEL})$`, 'i');
/** Any other label at the start of a line, which ends a list. */
const OTHER_LABEL = /^(?!(?:level|lvl|l) ?\d|\d)[\p{L}\d ]{1,20}:|^(?:hp|ac|xp|thac0|str)\b/iu;
/** These hold a word or a short list, and end at a semicolon. */
const SHORT: readonly Section[] = ['languages', 'player', 'skills', 'deity', 'proficiencies'];

function punctuated(line: string): string {
  return HEADING.test(line) ? `${line}:` : line.replace(UNPUNCTUATED, '$1: ');
}

export function startsWithSection(line: string): boolean {
  return punctuated(line).search(LABELLED) === 0;
}

/** A label holds the rest of its line. It also holds the lines below, if it stands alone or its line ends in a comma. */
export function readSections(lines: readonly string[]): Sections {
  const found = Object.fromEntries([...SECTIONS, 'rest'].map((section) => [section, ''])) as Sections;
  let open: Section | 'rest' = 'rest';
  let runsOn = false;
  let isEmpty = false;
  const add = (text: string): void => {
    const [own = '', ...others] = open !== 'rest' && SHORT.includes(open) ? text.split(';') : [text];
    found[open] += `${own.trim()}\n`;
    if (others.length > 0) found.rest += `${others.join(';')}\n`;
    isEmpty &&= own.trim() === '';
  };
  for (const written of lines) {
    if (written === '' && isEmpty) continue;
    const isProse: boolean = open === 'notes' && runsOn && !startsWithSection(written);
    const line: string = isProse ? written : punctuated(written);
    const isSpellLevel =
      (open === 'spells' || open === 'book') &&
      /^(?:(?:level|lvl|l) ?)?\d(?:st|nd|rd|th)?(?: level)? ?[:)-]/i.test(line);
    if (!isSpellLevel && (!runsOn || line === '' || OTHER_LABEL.test(line))) [open, runsOn] = ['rest', false];
    let at = 0;
    const labels: RegExpExecArray[] = isProse ? [] : [...line.matchAll(LABELLED)];
    for (const label of labels) {
      add(line.slice(at, label.index));
      at = label.index + label[0].length;
      open = SECTIONS.find((_, index) => label[index + 1] !== undefined) ?? 'rest';
      runsOn = isEmpty = line.slice(at).trim() === '';
      if (open === 'notes' && !/; [\p{L} ]+: /u.test(line.slice(at))) break;
    }
    add(line.slice(at));
    runsOn ||= open !== 'rest' && line.endsWith(',');
  }
  return found;
}
