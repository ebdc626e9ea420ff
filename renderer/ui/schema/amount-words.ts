const BY_LEVEL = /(?:(\w+|\([^()]*\))[x×*])?\{L(?:\/(\d)( down)?)?\}(d\d+)?(?:[x×*](\d+))?/g;

/** An amount as it is read: "{L}d8+2" is "1d8 per level + 2". */
export function amountInWords(amount: string): string {
  return amount
    .replace(/(?<=\S)[+-](?=\S)/g, (sign) => (sign === '+' ? ' + ' : ' − '))
    .replace(BY_LEVEL, (_, times?: string, by?: string, down?: string, die?: string, after?: string) => {
      const each = [times, die && `1${die}`, after].filter(Boolean).join(' × ') || '1';
      return by ? `${each} per ${by} levels (rounded ${down ? 'down' : 'up'})` : `${each} per level`;
    });
}
