import type { Patch } from 'immer';

export type Json = Record<string, unknown>;

/** From one format to the next. The undo lists and the journal name fields by path, so their patches move too. */
export interface Migration {
  readonly campaign: (campaign: Json) => Json;
  /** Migrates the patches of one change. `campaign` holds their campaign's `rulesetId`, and its `characters` as last saved. */
  readonly patches: (patches: Patch[], campaign: Json) => Patch[];
}

export function isJson(value: unknown): value is Json {
  return typeof value === 'object' && value !== null;
}

export type Path = Patch['path'];

/**
 * Changes every stored value at the places that `isAt` picks, whether it lies in the campaign or within a patch.
 * A patch to a part of such a value is left as it is.
 */
export function changeEach(isAt: (path: Path) => boolean, change: (value: unknown, path: Path) => unknown): Migration {
  function visit(value: unknown, path: Path): unknown {
    const inner = Array.isArray(value)
      ? value.map((each, at) => visit(each, [...path, at]))
      : isJson(value)
        ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, visit(each, [...path, key])]))
        : value;
    return isAt(path) ? change(inner, path) : inner;
  }
  return {
    campaign: (campaign) => visit(campaign, []) as Json,
    patches: (patches) =>
      patches.map((patch) => (patch.op === 'remove' ? patch : { ...patch, value: visit(patch.value, patch.path) })),
  };
}

export function inSteps(steps: readonly Migration[]): Migration {
  return {
    campaign: (campaign) => steps.reduce((older, step) => step.campaign(older), campaign),
    patches: (patches, campaign) => steps.reduce((older, step) => step.patches(older, campaign), patches),
  };
}
