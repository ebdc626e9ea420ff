import { expect, test } from 'vitest';
import { targetsAnotherMachine } from '../../scripts/packaging/package-app.mjs';

const host = { platform: 'linux', arch: 'x64' };

test.each(['--dir', '--linux zip', '-l --x64'])('"%s" is packaged with the local runtime', (args) => {
  expect(targetsAnotherMachine(args.split(' '), host)).toBe(false);
});

test.each(['--win', '-m zip', '--linux --arm64'])('"%s" is never given the local runtime', (args) => {
  expect(targetsAnotherMachine(args.split(' '), host)).toBe(true);
});
