import { InputError } from '../../../base/errors';
import { refuseTooDeep } from '../../../base/limits';
import { isRecord } from '../../../base/is-record';
import { quote } from '../../../base/words';
import type { Problem } from '../result';

const SKIPPED = String.raw`(?:\s|\/\/[^\r\n]*|#[^\r\n]*|\/\*[^]*?\*\/)`;
const TOKEN = new RegExp(
  String.raw`(${SKIPPED})|"(?:[^"\\\r\n]|\\[^])*"|'(?:[^'\\\r\n]|\\[^])*'|\`(?:[^\`\\]|\\[^])*\`|\.\.\.|=>|[\p{L}\p{N}_$.]+|[^]`.replaceAll(
    '\\`',
    '`',
  ),
  'gu',
);
const OPENING =
  /^(?:import .*["']|export (?:default|const|let|var) |(?:const|let|var) [\w$]+\s*[:=]|["']use strict|(?:interface|type) \w+ ?[={]|[\w$.]{1,60} ?=\s*(?:\{|\[\s*[[{/#]))/;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '', '\n': '', '\r': '' };
const WORDS = new Map<string, unknown>(
  Object.entries({ true: true, True: true, false: false, False: false, null: null, None: null, undefined: null }),
);
const MOST_REPORTED = 50;

export function looksLikeScript(text: string): boolean {
  const start = text.slice(0, 20_000).replace(/^(?:\s|\/\/.*|\/\*[^]*?\*\/|#!.*)+/, '');
  return OPENING.test(start) || OPENING.test(start.replace(/^(?:#.*\s+)+(?=[\w.]+ ?=)/, ''));
}

function unquoted(token: string): string {
  return token
    .slice(1, -1)
    .replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|([^]))/gi, (_, wide?: string, narrow?: string, plain: string = '') => {
      const code = wide ?? narrow;
      return code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[plain] ?? plain);
    });
}

const isText = (token: string): boolean =>
  token.length > 1 && /^["'`]/.test(token) && !(token.startsWith('`') && token.includes('${'));

/** Reads a script's literals a token at a time. Nothing in it is run: a value that is code stays as its words. */
class ScriptReader {
  readonly values: { data: unknown; name?: string }[] = [];
  readonly problems: Problem[] = [];
  /** Numbers, texts, and objects that took nothing from another, so that no value can grow without bound. */
  private readonly constants = new Map<string, unknown>();
  private readonly tokens: Generator<RegExpExecArray>;
  private token = '';
  private offset = 0;
  private spreads = 0;

  constructor(private readonly text: string) {
    this.tokens = (function* () {
      for (const match of text.matchAll(TOKEN)) if (match[1] === undefined) yield match;
    })();
    this.advance();
  }

  read(): void {
    let name: string | undefined;
    while (this.token) {
      const token = this.advance();
      if (/^(?:const|let|var)$/.test(token)) name = this.token;
      const opens = token === '=' || token === 'default' || token === 'return' || token === '(';
      if (opens && (this.sees('[') || this.sees('{'))) {
        const spreads = this.spreads;
        const data = this.literal(1);
        this.values.push({ data, name });
        if (name && spreads === this.spreads && isRecord(data)) this.constants.set(name, data);
      } else if (token === '=' && name && (isText(this.token) || /^\d+$/.test(this.token))) {
        const value = this.advance();
        if (!/^[-+*/]$/.test(this.token)) this.constants.set(name, isText(value) ? unquoted(value) : value);
      }
      if (token === '=') name = undefined;
    }
  }

  private sees(token: string): boolean {
    return this.token === token;
  }

  private advance(): string {
    const { token } = this;
    const next = this.tokens.next();
    [this.token, this.offset] = next.done ? ['', this.text.length] : [next.value[0], next.value.index];
    return token;
  }

  private place(offset: number): string {
    return `line ${this.text.slice(0, offset).split('\n').length}`;
  }

  private literal(depth: number): unknown {
    refuseTooDeep(depth, 'The script');
    const start = this.offset;
    const closing = this.advance() === '[' ? ']' : '}';
    const entries: [string, unknown][] = [];
    while (!this.sees(closing)) {
      if (!this.token)
        throw new InputError(`The script is broken: what opens at ${this.place(start)} is never closed.`);
      if (/^[,\])}]$/.test(this.token)) this.advance();
      else if (this.sees('...')) entries.push(...this.spread());
      else if (closing === ']') entries.push(['', this.value(depth)]);
      else {
        const key = /^[[({]$/.test(this.token) ? '' : this.advance();
        if (this.sees(':') && this.advance()) entries.push([isText(key) ? unquoted(key) : key, this.value(depth)]);
        else this.words();
      }
    }
    this.advance();
    return closing === ']' ? entries.map(([, value]) => value) : Object.fromEntries(entries);
  }

  private spread(): [string, unknown][] {
    this.advance();
    this.spreads++;
    const start = this.offset;
    const name = this.words().join('');
    const known = this.constants.get(name);
    if (!isRecord(known)) this.report(start, `...${name}`);
    return isRecord(known) ? Object.entries(known) : [];
  }

  /** The tokens up to the end of a value. */
  private words(): string[] {
    const tokens: string[] = [];
    for (let open = 0; this.token && (open > 0 || !/^[,\])}]$/.test(this.token));) {
      if (/^[[({]$/.test(this.token)) open++;
      if (/^[\])}]$/.test(this.token)) open--;
      tokens.push(this.advance());
    }
    return tokens;
  }

  private value(depth: number): unknown {
    const start = this.offset;
    if (this.sees('new')) this.advance();
    const first = this.sees('[') || this.sees('{') || this.sees('(') ? '' : this.advance();
    // `new Monster({...})` is read as what it is given.
    const isCall = first !== '' && this.sees('(') && /^\(\s*\{/.test(this.text.slice(this.offset, this.offset + 100));
    if (isCall) this.advance();
    if (isCall || (!first && !this.sees('('))) {
      const data = this.literal(depth + 1);
      this.words();
      if (isCall && this.sees(')')) this.advance();
      return data;
    }
    const tokens = [first, ...this.words()].filter(Boolean);
    if (tokens.every((token, i) => (i % 2 === 0 ? isText(token) : token === '+')))
      return tokens.filter(isText).map(unquoted).join('');
    const code = tokens.join('');
    if (/^[+-]?[\d_]*\.?\d+$/.test(code)) return Number(code.replaceAll('_', ''));
    if (WORDS.has(code)) return WORDS.get(code);
    const constant = this.constants.get(code);
    if (typeof constant === 'string') return constant;
    // The last word of `Size.Large` says what it is.
    const member = /^[A-Z]\w*\.([A-Za-z]\w*)$/.exec(code)?.[1];
    if (!member && !/^1\/[248]$/.test(code)) this.report(start, code);
    return member ?? code;
  }

  private report(offset: number, code: string): void {
    if (this.problems.length > MOST_REPORTED) return;
    const message =
      this.problems.length < MOST_REPORTED
        ? `${quote(code)} is code, which is never run. Check the monster that has it.`
        : 'More code follows, which is not listed.';
    this.problems.push({ where: this.place(offset), message });
  }
}

/** The lists and objects that a JavaScript file spells out, each with the name that it is given. */
export function readScript(text: string): Pick<ScriptReader, 'values' | 'problems'> {
  const reader = new ScriptReader(text);
  reader.read();
  return reader;
}
