import { type JSONVisitor, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from './errors';
import { IMPORT_LIMITS, LimitError } from './limits';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is neither a number nor text in straight double quotes',
  InvalidNumberFormat: 'a number is malformed',
  PropertyNameExpected: 'a key in double quotes is expected',
  ValueExpected: 'a value is expected',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'more follows the closing bracket',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a closing quote is missing',
  UnexpectedEndOfNumber: 'a number is cut short',
  InvalidCharacter: 'a tab or other control character stands inside quotes',
  InvalidEscapeCharacter: 'a backslash must be written twice',
};

/** Blanks the Markdown fence around data copied from a forum or a chat, leaving every line where it was. */
export function withoutFence(text: string): string {
  const body = text.trimEnd();
  const opening = /^\s*```(?:jsonc?|[jt]s|javascript|ya?ml|csv|tsv)?(?=[\r\n])/i.exec(body)?.[0];
  return opening && body.endsWith('```') ? opening.replace(/\S/g, '') + body.slice(opening.length, -3) : text;
}

export function looksLikeJson(text: string): boolean {
  const start = text
    .trimStart()
    .slice(0, 2000)
    .replace(/^(?:(?:\/\/[^\r\n]*[\r\n]|\/\*(?:[^*]|\*(?!\/))*\*\/)\s*)+/, '');
  return /^(?:\{(?![{\\%:#])|\[\s*(?:[{"\]]|\[(?!\p{L})|\/[/*]))/u.test(start);
}

function placeOf(text: string, offset: number): string {
  const before = text.slice(0, offset).split(/\r\n?|\n/);
  return `line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}`;
}

/** The closing bracket that was forgotten, where the parser only sees something else in its place. */
function unclosedBracket(fault: string, opening: string | undefined, found: string | undefined): string | undefined {
  if (!/^(?:Comma|Value|PropertyName|CloseBrace|CloseBracket)Expected$/.test(fault)) return undefined;
  if (opening === '[') return found === undefined || found === '}' || found === ':' ? ']' : undefined;
  const isLeft = found === undefined || found === ']' || (found === '{' && fault === 'PropertyNameExpected');
  return opening === '{' && isLeft && fault !== 'ValueExpected' ? '}' : undefined;
}

/** Reads JSON as people write it, with comments and trailing commas. Stops at the first fault. */
export function parseJson(text: string): unknown {
  const openedAt: number[] = [];
  const deeper = (offset: number): void => {
    if (openedAt.push(offset) <= IMPORT_LIMITS.depth) return;
    throw new LimitError(`The JSON is nested over ${IMPORT_LIMITS.depth} levels deep at ${placeOf(text, offset)}.`);
  };
  const shallower = (): void => {
    openedAt.pop();
  };
  const onError: JSONVisitor['onError'] = (error, offset) => {
    const [fault, opened = -1] = [printParseErrorCode(error), openedAt.at(-1)];
    const bracket = unclosedBracket(fault, text[opened], text[offset]);
    const cause = bracket
      ? `a closing ${bracket} is missing for the ${text[opened]} at ${placeOf(text, opened)}`
      : (CAUSES[fault] ?? 'a character is not understood');
    throw new InputError(`The JSON is broken at ${placeOf(text, offset)}: ${cause}.`);
  };
  const options = { allowTrailingComma: true };
  visit(
    text,
    { onObjectBegin: deeper, onArrayBegin: deeper, onObjectEnd: shallower, onArrayEnd: shallower, onError },
    options,
  );
  // Some systems store an accent as a separate character, which would make two words that look alike differ.
  const composed = text.replace(/\\.|[^\\]+/g, (part) => part.normalize('NFC'));
  return parse(composed, [], options);
}

/** Improved Initiative's export holds each creature as JSON within a string. Undefined for any other text. */
export function innerJson(text: string): unknown {
  try {
    return /^\[?\{"/.test(text) ? parseJson(text) : undefined;
  } catch (error) {
    if (error instanceof LimitError) throw error;
    return undefined;
  }
}
