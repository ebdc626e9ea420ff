import { formsOf } from '../../../engine/effects/spells';
import { bundledPack } from '../../../packs/bundled';
import { time } from './time';

export const spells = (bundledPack('rat-hack').spells ?? []).flatMap((entry) =>
  entry.houseRule ? [] : formsOf(entry, time),
);
