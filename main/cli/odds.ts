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
  // A blow passes through many small procedures, more than the compiler's usual allowance joins into one.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=4000');
  setFlagsFromString('--max-inlined-bytecode-size-absolute=8000');
  const { odds, warning } = reportOn(parseJson(withoutFence(decode(await readFile(path)))), fights, seed);
  if (warning) console.error(warning);
  return odds;
}
