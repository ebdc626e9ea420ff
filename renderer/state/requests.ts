import { create } from 'zustand';
import type { Command } from '@shared/commands';
import { parseFaces } from '@shared/dice/source';
import type { Answer } from '@shared/ipc/contract';
import type { Id } from '@shared/model/fields';
import { showError, showNotice } from './notices';
import { useView } from './view';

interface Saving {
  /** Changes sent to main and not yet on disk. */
  readonly writing: number;
  /** Whether a field holds words that have not been sent. */
  readonly typing: boolean;
}

export const SLOW_WRITE_MS = 100;

export const useSaving = create<Saving>(() => ({ writing: 0, typing: false }));

/** The reply, or undefined once the referee has been told why there is none. */
export async function request<Value>(reply: Promise<Answer<Value>>): Promise<Value | undefined> {
  const answer = await reply;
  if (answer.ok) return answer.value;
  showError(answer.message);
  return undefined;
}

/** Like `request`, for a request that writes to the campaign. */
export async function save<Value>(reply: Promise<Answer<Value>>): Promise<Value | undefined> {
  useSaving.setState(({ writing }) => ({ writing: writing + 1 }));
  try {
    return await request(reply);
  } finally {
    // Whoever waits for the reply acts on it first, so "Saved" never shows over a view that is about to change.
    setTimeout(() => useSaving.setState(({ writing }) => ({ writing: writing - 1 })));
  }
}

/** Resolves when the change has been made; to undefined if it was refused. */
export function run(command: Command, faces: readonly number[] = []): Promise<{ created: Id | null } | undefined> {
  return save(window.lanthorn.execute({ command, faces: [...faces] }));
}

export function send(command: Command): void {
  void run(command);
}

/** Runs a command that rolls, with any real dice that are waiting in the log's field. */
export async function runRoll(command: Command): ReturnType<typeof run> {
  const { tableDice } = useView.getState();
  const faces = parseFaces(tableDice);
  if (!faces) {
    showError('Type real dice as their faces, such as 17 6.');
    return undefined;
  }
  useView.setState({ tableDice: '' });
  return run(command, faces);
}

export function sendRoll(command: Command): void {
  void runRoll(command);
}

/** Like `request`, for one that asks where to save a file. Says where it went, and resolves to whether it was saved. */
export async function saveFile(reply: Promise<Answer<string | null>>): Promise<boolean> {
  const path = await request(reply);
  if (path) showNotice(`Saved ${path}`);
  return Boolean(path);
}
