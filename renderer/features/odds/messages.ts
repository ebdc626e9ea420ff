import type { QuestionKind } from '@shared/simulator/questions';

/** A message with no question cancels that job. */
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
