import type { Campaign } from '@shared/campaign/campaign';
import type { Finding } from '../shell/finding';

export function partyFindings(campaign: Campaign): Finding[] {
  return [campaign].flatMap(() => []);
}
