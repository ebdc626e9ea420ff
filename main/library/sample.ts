import type { Campaign } from '@shared/model/campaign/campaign';
import type { Picture } from '@shared/model/campaign/map';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { buildSample, type SampleFiles } from './build-sample';
import basic from '../../assets/samples/basic.json';
import firstEdition from '../../assets/samples/first-edition.json';
import firstQuest from '../../assets/samples/first-quest.json';
import gannetBridge from '../../assets/samples/gannet-bridge-map.json';
import ratHack from '../../assets/samples/rat-hack.json';
import stoppedOrrery from '../../assets/samples/stopped-orrery-map.json';
import tallowUndercroft from '../../assets/samples/tallow-undercroft-map.json';

const SAMPLES: Record<RulesetId, SampleFiles> = {
  'first-quest': { adventure: firstQuest, map: tallowUndercroft },
  'rat-hack': { adventure: ratHack, map: tallowUndercroft },
  basic: { adventure: basic, map: gannetBridge },
  'first-edition': { adventure: firstEdition, map: stoppedOrrery },
};

export function sampleName(rulesetId: RulesetId): string {
  return SAMPLES[rulesetId].adventure.name;
}

export function sampleCampaign(rulesetId: RulesetId, picture: Picture, packIds: readonly string[]): Campaign {
  return buildSample(SAMPLES[rulesetId], rulesetId, picture, packIds);
}
