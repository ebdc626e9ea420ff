import { expect, test } from 'vitest';
import { importText } from '@shared/import/monsters';

const [FEW, MANY] = [1000, 10_000];
const ROUNDS = 2;

const numbers = (i: number) => ({
  name: `Newt ${i}`,
  ac: i % 10,
  hd: `${1 + (i % 9)}+1`,
  damage: '1d4/1d4/1d8',
  ml: 8,
});
type Numbers = ReturnType<typeof numbers>;
const each = (all: Numbers[], write: (one: Numbers) => string): string => all.map(write).join('\n');
const pairs = (one: Numbers, by: string): string =>
  Object.entries(one)
    .map((pair) => pair.join(': '))
    .join(by);

const FORMATS: Record<string, (all: Numbers[]) => string> = {
  'labelled blocks': (all) => each(all, (one) => `${pairs(one, '\n')}\n`),
  'one-line blocks': (all) =>
    each(all, ({ name, ac, hd, damage }) => `${name}: AC ${ac}; HD ${hd}; D ${damage}; SA poison.`),
  CSV: (all) => `Name,AC,HD,Damage,Morale\n${each(all, (one) => Object.values(one).join())}`,
  HTML: (all) =>
    `<table><tr><th>Name<th>AC<th>HD<th>Damage<th>ML${each(all, (one) => `<tr><td>${Object.values(one).join('<td>')}`)}</table>`,
  JSON: (all) => JSON.stringify(all),
  YAML: (all) => each(all, (one) => `- ${pairs(one, '\n  ')}`),
  Foundry: (all) =>
    each(all, ({ name, ...system }) => JSON.stringify({ _id: name, name, type: 'monster', system, items: [] })),
};

/** Processor time in milliseconds, which other programs disturb less than the clock's. */
function timed(text: string, count: number, times: number): number {
  const start = process.cpuUsage();
  for (let i = 0; i < times; i++) expect(importText(text, 'Bench').pack.monsters.length).toBe(count);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / times;
}

test.each(Object.entries(FORMATS))('ten times the monsters as %s', (format, write) => {
  const [few, many] = [FEW, MANY].map((count) => write(Array.from({ length: count }, (_, i) => numbers(i))));
  timed(few, FEW, 3);
  // The small file is read ten times over, so that both sides pay for collecting as much garbage.
  const rounds = Array.from({ length: ROUNDS }, () => [timed(few, FEW, MANY / FEW), timed(many, MANY, 1)]);
  const [small, large] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
  console.log(
    `${format}: 1,000 in ${small.toFixed(0)} ms, 10,000 in ${large.toFixed(0)} ms, ratio ${(large / small).toFixed(1)} (target: at most 12)`,
  );
});
