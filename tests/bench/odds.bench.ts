import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { RULESET_IDS } from '@shared/model/ruleset-ids';

const FIGHTS = 100_000;
const SIDES = [
  { count: 6, hp: 14, ac: 4 },
  { count: 12, hp: 5, ac: 7 },
];

/** The least that such a fight can cost: a d20 and a d8 at a random enemy, on arrays of numbers. */
function bareMs() {
  let seed = 1;
  const die = (sides: number) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0;
    return ((seed >>> 16) * sides) >>> 16;
  };
  const points = SIDES.map(({ count }) => new Int32Array(count));
  const left = new Int32Array(2);
  const start = performance.now();
  for (let fight = 0; fight < FIGHTS; fight++) {
    for (const side of [0, 1]) left[side] = points[side].fill(SIDES[side].hp).length;
    while (left[0] > 0 && left[1] > 0) {
      for (let turn = 0, side = die(2); turn < 2; turn++, side ^= 1) {
        const foe = side ^ 1;
        for (let blows = left[side]; blows > 0 && left[foe] > 0; blows--) {
          const target = die(left[foe]);
          if (die(20) + 1 < 19 - SIDES[foe].ac) continue;
          points[foe][target] -= die(8) + 1;
          if (points[foe][target] <= 0) points[foe][target] = points[foe][--left[foe]];
        }
      }
    }
  }
  return performance.now() - start;
}

test('six fighters against twelve raiders, beside a bare loop', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lanthorn-odds-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'scenario.json');
  const commandMs = (fights: number) => {
    const start = performance.now();
    const { status } = spawnSync(process.execPath, ['out/main/cli.js', 'odds', file, '--fights', String(fights)]);
    expect(status).toBe(0);
    return performance.now() - start;
  };
  const [{ count, ...hero }, raider] = SIDES.map((side) => ({ ...side, thac0: 19, damage: '1d8' }));
  const party = Array.from({ length: count }, () => ({ ...hero, class: 'fighter', level: 2 }));
  const monsters = [{ ...raider, name: 'Raider', hitDice: '1' }];
  for (const ruleset of RULESET_IDS) {
    writeFileSync(file, JSON.stringify({ ruleset, morale: false, surprise: false, party, monsters }));
    const ratio = (commandMs(FIGHTS + 1000) - commandMs(1000)) / Math.min(bareMs(), bareMs());
    console.log(`Simulator, ${ruleset}: ${ratio.toFixed(1)} times a bare loop`);
  }
});
