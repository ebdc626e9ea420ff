import { z } from 'zod';
import type { RulesChoice } from '../model/campaign/rules-choice';
import type { RuleSet } from '../rules/house/file';
import { nothing, paper, path, type Printable } from './fields';

export interface HouseRulesHandout extends Printable {
  readonly document: 'HouseRules';
  readonly campaignName: string;
  readonly playedBy: RulesChoice;
}

export const HOUSE_REQUESTS = {
  exportHouseRules: nothing,
  exportHandout: z.object({ paper }),
  readHouseRules: z.object({ path }),
};

/** Each is null when its dialog was cancelled. */
export interface HouseReplies {
  exportHouseRules: string | null;
  exportHandout: string | null;
  readHouseRules: RuleSet | null;
}
