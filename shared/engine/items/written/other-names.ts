/** The name as written, and then each other order in which a game might list its words. */
export function otherNames(written: string): string[] {
  const name = written
    .trim()
    .replace(/\bsilver(?:ed|[ -]tipped|[ -]headed)\b/i, 'silver')
    .replace(/\bvs\.?(?= )|\bversus\b/i, 'against');
  return [
    name,
    name.replace(/^(.+) (potion|scroll|wand|ring)s?$/i, '$2 of $1'),
    name.replace(/^(potion|scroll|wand|ring)s?(?::| \(| -) ?(.+?)\)?$/i, '$1 of $2'),
    name.replace(/^(\d+) ?(?:['’′]|ft\.?|-? ?f(?:ee|oo)t)(?: of)? (.+)$/i, '$2, $1 ft'),
    name.replace(/^(.+?),? \(?(\d+) ?(?:['’′]|ft\.?|feet)\)?$/i, '$1, $2 ft'),
    name.replace(/^(\+\d) (.+)$/, '$2 $1'),
    name.replace(/^([^,]+), ([a-z]+)$/i, '$2 $1'),
    name.replace(/^(.+) \(([a-z]+)\)$/i, '$2 $1'),
  ].filter((each, at, all) => all.indexOf(each) === at);
}
