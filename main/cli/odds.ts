import { randomInt } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { InputError } from '@shared/base/errors';
import { parseJson, withoutFence } from '@shared/base/parse-json';
import { reportOn } from '@shared/simulator/report';
import { decode } from '../library/reading/decode';

const MOST_BYTES = 1 << 20;

export async function odds(path: string, fights: number, seed = randomInt(2 ** 32)): Promise<object> {
  if ((await stat(path)).size > MOST_BYTES)
    throw new InputError(`${basename(path)} is over 1 MB, too large for a scenario.`);
  // An attack calls many small functions, more than V8 inlines under its usual limits.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=4000');
  setFlagsFromString('--max-inlined-bytecode-size-absolute=8000');
  const { odds, warning } = reportOn(parseJson(withoutFence(decode(await readFile(path)))), fights, seed);
  if (warning) console.error(warning);
  return odds;
}
