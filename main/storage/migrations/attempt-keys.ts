import { changeEach, isJson, type Json, type Migration } from './migration';

const KEY_BY_NAME = /^(Turning|Backstab) by (.+)$/;

function keyById(key: string, { characters }: Json): string {
  const [, attempt, name] = KEY_BY_NAME.exec(key) ?? [];
  if (attempt === undefined || !isJson(characters)) return key;
  const [id] = Object.entries(characters).find(([, each]) => isJson(each) && each.name === name) ?? [];
  return id === undefined ? key : `${attempt} by ${id}`;
}

function keysIn(campaign: Json): Migration {
  return changeEach(
    (path) => path.at(-1) === 'used',
    (used) =>
      isJson(used)
        ? Object.fromEntries(Object.entries(used).map(([key, record]) => [keyById(key, campaign), record]))
        : used,
  );
}

/** A foe remembers who has tried to turn or backstab it. Format 1 records that character's name, and format 2 its id. */
export const attemptKeys: Migration = {
  campaign: (campaign) => keysIn(campaign).campaign(campaign),
  patches: (patches, campaign) =>
    keysIn(campaign)
      .patches(patches, campaign)
      .map((patch) => ({
        ...patch,
        path: patch.path.map((step, at) => (patch.path[at - 1] === 'used' ? keyById(String(step), campaign) : step)),
      })),
};
