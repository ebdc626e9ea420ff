import type { Services } from './services';

/** Runs a job that makes a campaign, and tells the referee if it had to go somewhere other than where they expect. */
export async function makeCampaign({ campaignsHome, publish }: Services, make: () => Promise<void>): Promise<void> {
  const { folder, problem } = await campaignsHome.check();
  await make();
  if (problem === null) return;
  const lines = [
    problem,
    `New campaigns are kept in ${folder} instead.`,
    'File › Where Campaigns Are Kept chooses another folder, and File › Save Elsewhere moves this campaign.',
  ];
  publish({ kind: 'report', report: { title: 'This campaign is kept in Lanthorn’s data folder', lines } });
}
