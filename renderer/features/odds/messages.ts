import type { QuestionKind } from '@shared/simulator/questions';

/** With no question, it drops the one of that number. */
export interface ToWorker {
  readonly job: number;
  readonly question?: { readonly kind: QuestionKind; readonly json: string };
}

export interface FromWorker {
  readonly job: number;
  readonly answer?: unknown;
  readonly done: boolean;
  readonly error?: string;
}
