const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const NAMED = /^(?:(\d{1,2})[-. ]+([a-zä]{3,9})\.?(?:[- ]\d{2,4})?|([a-z]{3,9})[-. ]+(\d{1,2}))$/i;
const NUMBERED = /^(?:(\d{1,2})[/.](\d{1,2})[/.](?:19|20)\d\d|(?:19|20)\d\d-(\d\d)-(\d\d)(?:[T ][\d:.Z]+)?)$/;

/**
 * What was typed before a spreadsheet took it for a date: `1-Jan` was 1-1, and `8-Feb` or `2-Aug` was 2-8.
 * Among hit dice, a 1 with a 2, 3, 4 or 8 was a fraction. Any other text comes back as it is.
 */
export function undoDate(text: string, isHitDice: boolean): string {
  const named = NAMED.exec(text);
  const numbered = NUMBERED.exec(text);
  const month = MONTHS.indexOf((named?.[2] ?? named?.[3] ?? '').slice(0, 3).toLowerCase()) + 1;
  const parts = named
    ? [named[1] ?? named[4], month]
    : [numbered?.[1] ?? numbered?.[3], numbered?.[2] ?? numbered?.[4]];
  const [low = 0, high = 0] = parts.map(Number).sort((a, b) => a - b);
  if (!low || !high) return text;
  return isHitDice && low === 1 && [2, 3, 4, 8].includes(high) ? `1/${high}` : `${low}-${high}`;
}
