import { applyPatches, enablePatches, setAutoFreeze } from 'immer';
import { create } from 'zustand';
import type { AppEvent, MenuAction, OpenCampaign, Preferences, Recent, ReplyOf } from '@shared/ipc/contract';
import type { Campaign } from '@shared/model/campaign/campaign';
import { headlineOf } from '@shared/model/campaign/log';
import { startOfEntry } from '@shared/model/campaign/log-entries';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { rulesOf } from '@shared/rules/registry';
import { clearNow } from './deferred-clear';
import { dismiss, showError, showNotice } from './notices';
import { request } from './requests';
import { useView } from './view';

enablePatches();
// Main's copy is frozen, which guards the rules. Freezing this one too would hold up the first change to a large
// campaign.
setAutoFreeze(false);

const LOG_PAGE = 100;

interface CampaignStoreState {
  readonly open: OpenCampaign | null;
  /** How many times another version of the campaign has been loaded under the view. */
  readonly arrivals: number;
  readonly recent: readonly Recent[];
  readonly preferences: Preferences;
}

/**
 * A copy of what main holds. Only main's events change it, so whatever it shows is on disk, unless the top bar says
 * otherwise.
 */
export const useCampaignStore = create<CampaignStoreState>(() => ({
  open: null,
  arrivals: 0,
  recent: [],
  preferences: { theme: 'dark', paper: 'A4' },
}));

/** Views are still mounted for an instant after their campaign closes, and see it as it last was. */
let lastOpen: OpenCampaign | null = null;

function openIn({ open }: CampaignStoreState): OpenCampaign {
  lastOpen = open ?? lastOpen;
  if (!lastOpen) throw new Error('No campaign is open');
  return lastOpen;
}

export function useOpen<Part>(pick: (open: OpenCampaign) => Part): Part {
  return useCampaignStore((store) => pick(openIn(store)));
}

export function useCampaign<Part>(pick: (campaign: Campaign) => Part): Part {
  return useOpen(({ campaign }) => pick(campaign));
}

export function useRules(): Ruleset {
  return useCampaign(rulesOf);
}

export function campaignNow(): Campaign {
  return openIn(useCampaignStore.getState()).campaign;
}

export function preferredPaper(): Preferences['paper'] {
  return useCampaignStore.getState().preferences.paper;
}

export async function readEarlierLog(): Promise<void> {
  const firstHeld = ({ logLength, log }: OpenCampaign): number => logLength - log.length;
  const asked = openIn(useCampaignStore.getState());
  const to = firstHeld(asked);
  const earlier = await request(window.lanthorn.readLog({ from: Math.max(0, to - LOG_PAGE), to }));
  const { open } = useCampaignStore.getState();
  if (earlier && open?.folder === asked.folder && firstHeld(open) === to) {
    useCampaignStore.setState({ open: { ...open, log: [...earlier, ...open.log] } });
  }
}

function applyChange(open: OpenCampaign, { diff, history }: Extract<AppEvent, { kind: 'changed' }>): void {
  const { patches, logAdded, logRemoved } = diff;
  const kept = open.log.slice(0, Math.max(0, open.log.length - logRemoved));
  const log = logAdded.length > 0 ? [...kept.slice(startOfEntry(kept, kept.length - LOG_PAGE)), ...logAdded] : kept;
  const logLength = open.logLength - logRemoved + logAdded.length;
  useCampaignStore.setState({
    open: { ...open, campaign: applyPatches(open.campaign, patches), log, logLength, history },
  });
  clearNow();
  dismiss();
  if (log.length < Math.min(logLength, LOG_PAGE / 2)) void readEarlierLog();

  // Where the log is not visible, new lines are shown as a notice.
  const { place, overlay, screenRaised } = useView.getState();
  if (logAdded.length > 0 && (!['Table', 'Adventure'].includes(place) || overlay || screenRaised)) {
    showNotice(
      logAdded
        .slice(-3)
        .map((line) => [headlineOf(line), line.why].filter(Boolean).join(' · '))
        .join('\n'),
    );
  }
}

export async function connect(perform: (action: MenuAction) => void): Promise<void> {
  window.lanthorn.listen((event) => {
    const { open } = useCampaignStore.getState();
    switch (event.kind) {
      case 'changed':
        if (open) applyChange(open, event);
        break;
      case 'pack-copies':
        if (open)
          useCampaignStore.setState({ open: { ...open, campaign: applyPatches(open.campaign, event.patches) } });
        break;
      case 'opened':
        if (!event.keepsView) useView.setState(useView.getInitialState());
        useCampaignStore.setState(({ arrivals }) => ({
          open: event.open,
          arrivals: arrivals + (event.keepsView ? 1 : 0),
        }));
        break;
      case 'recent':
        useCampaignStore.setState({ recent: event.recent });
        break;
      case 'preferences':
        useCampaignStore.setState({ preferences: event.preferences });
        break;
      case 'notice':
        showError(event.message);
        break;
      case 'menu':
        perform(event.action);
    }
  });
  const start = await request(window.lanthorn.startAsText(undefined));
  if (start) useCampaignStore.setState(JSON.parse(start) as ReplyOf<'start'>);
}
