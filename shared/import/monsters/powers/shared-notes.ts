import { isQualifier } from '../account/names';
import type { RawStatBlock } from '../entry';
import { nounsOf, sentencesOf } from './abilities';

const SHORTEST_PARAGRAPH = 20;
const LARGEST_FAMILY = 24;
const OPENING = /^(?:[-*•▶] )?[*_]*(?:only |the \w+(?: \w+)? of )?(the |an? )?((?:\p{L}+,? ){0,5}\p{L}+)[*_]*(:?)/iu;

/** The words of a monster's name. */
type Nouns = readonly string[];

/** The words with which a sentence opens by naming some of a family: "Cave bear:", "Weed eels" or "The queen". */
function subjectOf(sentence: string, family: readonly Nouns[]): string[] {
  const [, article, opening = '', colon] = OPENING.exec(sentence) ?? [];
  const words = nounsOf(opening).filter((word) => word !== 'and');
  const end = words.findIndex((word) => !family.some((nouns) => nouns.includes(word)));
  const subject = end < 0 ? words : words.slice(0, end);
  const namesFamily = subject.some((word) => !isQualifier(word) && family.every((nouns) => nouns.includes(word)));
  const isPlural = opening.toLowerCase().startsWith(`${subject.join(' ')}s `);
  const isWhole = subject.length === 1 && (isPlural || /^the/i.test(article ?? ''));
  return namesFamily || isWhole || (colon && end < 0) ? subject : [];
}

/** Drops each sentence that opens by naming a related monster, and those after it that name nobody. */
function ownPart(paragraph: string, own: Nouns, relatives: readonly Nouns[]): string {
  let isOwn = true;
  const sentences = sentencesOf(paragraph);
  const kept = sentences.filter((sentence) => {
    const subject = subjectOf(sentence, [own, ...relatives]);
    const singlesOut = (one: Nouns, other: Nouns): boolean =>
      subject.some((word) => one.includes(word) && !other.includes(word));
    if (subject.length > 0) isOwn = !relatives.some((other) => singlesOut(other, own) && !singlesOut(own, other));
    return isOwn;
  });
  return kept.length === sentences.length ? paragraph : kept.join('. ');
}

/** Where monsters of one family share a description, marks for each the part that is not about the others. */
export function withOwnNotes(entries: readonly RawStatBlock[]): RawStatBlock[] {
  const sharers = new Map<string, Nouns[]>();
  const described = entries.map((entry) => {
    const own = nounsOf(entry.name.replace(/\(\S+ HD\)$/, ''));
    const paragraphs = entry.convertedFrom ? [] : entry.notes.split('\n');
    for (const paragraph of paragraphs.filter(({ length }) => length >= SHORTEST_PARAGRAPH)) {
      const others = sharers.get(paragraph) ?? [];
      if (others.length < LARGEST_FAMILY) sharers.set(paragraph, [...others, own]);
    }
    return { entry, own, paragraphs };
  });
  return described.map(({ entry, own, paragraphs }) => {
    const isRelative = (other: Nouns): boolean =>
      other.some((word) => !own.includes(word)) && other.some((word) => own.includes(word) && !isQualifier(word));
    const parts = paragraphs.map((paragraph) => {
      const relatives = sharers.get(paragraph)?.filter(isRelative) ?? [];
      return relatives.length > 0 ? ownPart(paragraph, own, relatives) : paragraph;
    });
    return parts.some((part, i) => part !== paragraphs[i]) ? { ...entry, ownNotes: parts.join('\n') } : entry;
  });
}
