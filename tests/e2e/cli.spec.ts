import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT, test } from './app';
import { cli } from './cli';
import { readPdf } from './pdf';

test('roll repeats with a seed, and gives exact odds', () => {
  const { json } = cli('roll', '3d6+2', '--seed', '7');
  expect(json.total).toBe(json.faces[0] + json.faces[1] + json.faces[2] + 2);
  expect(cli('roll', '3d6', '+', '2', '--seed', '7').json).toEqual(json);
  expect(cli('roll', '2-8', '--odds').json).toMatchObject({ expression: '2d4', mean: 5, ways: '16' });
});

test('inspect lists the monsters and the problems', () => {
  const { status, json } = cli('inspect', join(ROOT, 'tests/fixtures/packs/fen-folk.json'));
  expect([status, json.monsters.length, json.problems.length]).toEqual([0, 1, 1]);
});

test('bad input exits 1 and wrong usage exits 2, each with its cause', () => {
  expect(cli('roll', '3d')).toMatchObject({
    status: 1,
    json: null,
    stderr: expect.stringContaining('Cannot roll "3d"'),
  });
  expect(cli('inspect', 'no-such-file')).toMatchObject({ status: 1, stderr: expect.stringContaining('no-such-file') });
  for (const args of [['juggle'], ['roll'], ['roll', 'd6', '--seed', 'x'], ['inspect', 'a', '--wat'], ['pdf', 'a']])
    expect(cli(...args).status).toBe(2);
});

test('pdf prints from a campaign that the app has open, on either paper', async ({ lanthorn }) => {
  await lanthorn.openSample();
  const { folder } = await lanthorn.state();
  const file = join(lanthorn.home, 'out.pdf');
  expect(cli('pdf', folder, '--encounter', 'nowhere', '-o', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The ossuary'),
  });
  expect(existsSync(file)).toBe(false);

  expect(cli('pdf', folder, '--encounter', 'the cistern', '--paper', 'letter', '-o', file)).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(await readPdf(file)).toMatchObject({ paper: 'Letter', text: expect.stringContaining('Ghoul 2, 11 hp') });
  expect(cli('pdf', folder, '-o', file).status).toBe(0);
  expect(await readPdf(file)).toMatchObject({
    paper: 'A4',
    text: expect.stringMatching(/The dipping room.*The ossuary.*The cistern/),
  });
});

test('odds fights a scenario saved by any editor, and says why it cannot run one', () => {
  const file = test.info().outputPath('scenario.json');
  const odds = (scenario: object, ...flags: string[]) => {
    writeFileSync(file, `\ufeff${JSON.stringify(scenario, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
    return cli('odds', file, ...flags);
  };
  const scenario = { ruleset: 'basic', party: [{ class: 'fighter', level: 2 }], monsters: [{ name: 'Orc' }] };
  const { json } = odds(scenario, '--fights', '500', '--seed', '7');
  expect(json).toMatchObject({ fights: 500, seed: 7 });
  expect(json.interval[0]).toBeLessThan(json.partyWins);
  expect(odds(scenario, '--fights', '500', '--seed', '7').json).toEqual(json);
  expect(odds({ ...scenario, party: [] })).toMatchObject({ status: 1, stderr: expect.stringContaining('no party') });
  expect(odds(scenario, '--fights', 'many').status).toBe(2);

  const stalemate = {
    ruleset: 'first-quest',
    party: [{ class: 'thief', ac: -30 }],
    monsters: [{ name: 'Orc', ac: -30 }],
  };
  expect(odds(stalemate, '--fights', '5')).toMatchObject({
    json: { undecided: 1 },
    stderr: expect.stringContaining('round limit'),
  });
});
