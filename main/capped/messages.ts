import type { ImportProgress } from '@shared/import/monsters/result';

export interface Limits {
  readonly megabytes: number;
  readonly seconds: number;
}

export interface ReaderRequest {
  readonly job: string;
  readonly args: readonly unknown[];
  readonly limits: Limits;
}

export type Reply = { progress: ImportProgress } | { result: unknown } | { refusal: string } | { failure: string };
