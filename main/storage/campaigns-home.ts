import { mkdtemp, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@shared/base/errors';
import type { CampaignsPlace } from '@shared/ipc/contract';
import { causeOf, makeSubfolder } from './files';
import type { Settings } from './settings';

/** Only a write shows whether a system that guards its folders will allow one. */
async function tryWriting(folder: string): Promise<void> {
  await makeSubfolder(folder);
  await rmdir(await mkdtemp(join(folder, '.lanthorn-')));
}

/** Where new campaigns are made: the folder that the referee chose, or the usual one, or failing that the spare. */
export class CampaignsHome {
  private problem: string | null;

  /** `usual` is null on a computer that has no Documents folder. `spare` lies in the app's own data. */
  constructor(
    private readonly settings: Settings,
    private readonly usual: string | null,
    private readonly spare: string,
  ) {
    this.problem = this.wanted === null ? 'This computer has no Documents folder.' : null;
  }

  get place(): CampaignsPlace {
    const { problem, wanted } = this;
    const isChosen = this.settings.values.campaignsFolder !== null;
    return { folder: problem === null && wanted !== null ? wanted : this.spare, isChosen, problem };
  }

  /** To be awaited before a campaign is made, since a drive or a permission may come and go. */
  async check(): Promise<CampaignsPlace> {
    const { wanted } = this;
    this.problem =
      wanted === null
        ? 'This computer has no Documents folder.'
        : await tryWriting(wanted).then(
            () => null,
            (error: unknown) => `${wanted} cannot be used: ${causeOf(error)}.`,
          );
    return this.place;
  }

  /** With null, goes back to the usual folder. */
  async choose(folder: string | null): Promise<CampaignsPlace> {
    if (folder !== null) {
      await tryWriting(folder).catch((error: unknown) => {
        throw new InputError(`Campaigns cannot be kept in ${folder}: ${causeOf(error)}.`);
      });
    }
    await this.settings.update({ campaignsFolder: folder });
    return this.check();
  }

  private get wanted(): string | null {
    return this.settings.values.campaignsFolder ?? this.usual;
  }
}
