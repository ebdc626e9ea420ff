import { type ComponentType, createContext } from 'react';
import type { Schema } from '@shared/base/schema-parts';
import type { Entry } from '@shared/model/content/content';
import type { ReferenceTarget } from '@shared/model/content/references';

export interface FieldProps<Value = unknown> {
  readonly label: string;
  readonly schema: Schema;
  readonly value: Value;
  readonly onValue: (value: Value) => void;
}

/** A better way to edit or to word one schema, wherever it occurs. */
export interface KnownPart {
  readonly schema: Schema;
  readonly Input?: ComponentType<FieldProps>;
  /** Its input takes half a line. */
  readonly isNarrow?: boolean;
  /** The optional fields that its generated form shows from the start. */
  readonly usual?: readonly string[];
  /** With no words, its fields are listed. */
  readonly describe?: (value: never) => string;
}

interface Surroundings {
  /** What a field that names something else can name, by id. */
  readonly choices: (target: ReferenceTarget) => ReadonlyMap<string, Entry>;
  readonly parts: readonly KnownPart[];
}

export const SchemaContext = createContext<Surroundings>({ choices: () => new Map(), parts: [] });
