const RANK =
  /^(?:chief(?:tain)?|leader|boss|king|queen|lord|captain|sergeant|lieutenant|champion|warrior|archer|(?:body)?guard|scout|shaman|priest(?:ess)?|elder|whelp|female|male|young)s?$/;

export function isRank(word: string): boolean {
  return RANK.test(word);
}

/** What a name says that its bearer is: a frost giant is a giant, an orc chief an orc, and a giant crab only a crab. */
export function mainNoun(name: string): string {
  const [head = ''] = name.toLowerCase().split(/[,(]| of /);
  const words = head.match(/[\p{L}-]+/gu) ?? [];
  return words.findLast((word) => !isRank(word)) ?? words.at(-1) ?? '';
}
