import type { ImportProgress } from '@shared/packs/import-result';

export interface Limits {
  readonly megabytes: number;
  readonly seconds: number;
}

export interface Order {
  readonly job: string;
  readonly args: readonly unknown[];
  readonly limits: Limits;
}

export type Reply = { progress: ImportProgress } | { result: unknown } | { refusal: string } | { failure: string };
