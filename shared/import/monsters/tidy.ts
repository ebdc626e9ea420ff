/** Undoes what PDFs, web pages and terminals do to text, without changing how it reads. */
export function tidyText(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[\u00ad\u200b\u2060\ufeff]|[^\P{Cc}\t\n](?:\[[\d;]{1,20}m)?/gu, '')
    .replace(/[^\S\t\n ]/g, ' ')
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (letter) => letter.normalize('NFKC'))
    .normalize('NFC');
}

/** One spelling for the marks in a field's value, so that each reader knows only that one. */
export function tidyValue(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212]|--/g, '-')
    .replace(/[¼½¾⅛]/g, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replace(/\u2044/g, '/')
    .replace(/[×✕]/g, 'x')
    .replace(/[∗＊]/g, '*')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether a value only says that there is nothing to say. */
export function isNothing(value: string): boolean {
  return /^(?:-*|n\/?a|nil|none|no|not applicable)\.?$/i.test(value);
}

/** Drops the given characters from both ends. A pattern anchored at the end would take quadratic time. */
export function trimMarks(text: string, marks: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && marks.includes(text.charAt(start))) start++;
  while (end > start && marks.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** Splits at a separator, except inside brackets. Empty parts are dropped. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const sticky = new RegExp(separator.source, 'iy');
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if ('(['.includes(character)) depth++;
    else if (')]'.includes(character)) depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      sticky.lastIndex = at;
      if (!sticky.test(text)) continue;
      parts.push(text.slice(start, at));
      start = sticky.lastIndex;
      at = start - 1;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}
