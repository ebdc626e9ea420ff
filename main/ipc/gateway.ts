import { ipcMain, type WebContents } from 'electron';
import type { z } from 'zod';
import { InputError } from '@shared/base/errors';
import { parseOrExplain } from '@shared/base/refusals';
import {
  type Answer,
  type ReplyOf,
  REQUEST_NAMES,
  type RequestName,
  type RequestOf,
  REQUESTS,
} from '@shared/ipc/contract';
import { causeOf } from '../storage/files';

export type Handlers = {
  readonly [Name in RequestName]: (request: RequestOf<Name>) => ReplyOf<Name> | Promise<ReplyOf<Name>>;
};

export type HandlersOf<Requests> = Pick<Handlers, keyof Requests & RequestName>;

async function answer<Name extends RequestName>(
  handlers: Handlers,
  name: Name,
  payload: unknown,
): Promise<Answer<ReplyOf<Name>>> {
  try {
    const request = parseOrExplain(REQUESTS[name] as z.ZodType, payload) as RequestOf<Name>;
    return { ok: true, value: await handlers[name](request) };
  } catch (error) {
    if (error instanceof InputError) return { ok: false, message: error.message };
    console.error(error);
    return { ok: false, message: `That could not be done: ${causeOf(error)}.` };
  }
}

/**
 * Handles each request that its page may ask, after checking it against its schema. All but the request for the first
 * screen wait until `whole` resolves, when main has finished starting.
 */
export function serve(
  handlers: Handlers,
  mayAsk: (sender: WebContents, name: RequestName) => boolean,
  whole: Promise<void>,
): void {
  for (const name of REQUEST_NAMES) {
    ipcMain.handle(name, async ({ sender, senderFrame }, payload: unknown) => {
      if (!mayAsk(sender, name) || senderFrame?.parent) throw new Error('This page may not ask that');
      if (name !== 'startAsText') await whole;
      return answer(handlers, name, payload);
    });
  }
}
