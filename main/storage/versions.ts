import { copyOfHistory } from '@shared/model/campaign/history';
import {
  type Ancestry,
  continuesHistory,
  descends,
  including,
  isSameData,
  isUnstamped,
  isWithinSteps,
  lastNumber,
  unstamped,
} from './ancestry';
import { type Journal, spanOf } from './journal';
import { readFiles, readOn, type StoredCampaign } from './reading';
import type { ReadOptions, Snapshot } from './snapshot';
import type { FoundFile, Source } from './sources';
import { Upgrade } from './upgrade';

/** One state of a campaign that its folder holds. */
export interface Version extends Snapshot {
  ancestry: Ancestry;
  readonly upgrade: Upgrade | null;
  readonly problems: readonly string[];
  readonly journal?: Journal;
  /** When it was last changed, as nearly as can be told. */
  readonly at: number;
  /** The files that it was read from. */
  readonly files: readonly string[];
  /** The backup that it is, or that it goes on from. */
  readonly backup?: Source['backup'];
}

export function versionOf(
  reading: StoredCampaign,
  at: number,
  files: readonly string[],
  backup?: Source['backup'],
): Version {
  const ancestry = { ...reading.ancestry, at: reading.ancestry.at ?? Math.round(at) };
  return { ...reading, ancestry, at: ancestry.at, files, backup };
}

/** Gathers the versions that no other came from. A file is read in full only if it may hold something new. */
export class Versions {
  latest: Version[] = [];
  /** Files that may hold something new, and could not be read. */
  readonly unread = new Map<Source, unknown>();

  constructor(
    private readonly sources: readonly Source[],
    private readonly options?: ReadOptions,
  ) {}

  has(ancestry: Ancestry | undefined): boolean {
    return ancestry !== undefined && this.latest.some((version) => descends(version.ancestry, ancestry));
  }

  /** Of two that are the same, the one added first stays. */
  add(version: Version): void {
    const later = this.latest.find((other) => this.covers(other, version));
    if (later) {
      later.ancestry = including(later.ancestry, version.ancestry);
      return;
    }
    const earlier = this.latest.filter((other) => this.covers(version, other));
    for (const { ancestry } of earlier) version.ancestry = including(version.ancestry, ancestry);
    this.latest = [...this.latest.filter((other) => !earlier.includes(other)), version];
  }

  async addSource(source: Source): Promise<void> {
    const version = await this.read(source);
    if (version) this.add(version);
  }

  /** Resolves to false if the version that the journal began from is nowhere to be found. */
  async addJournal({ file, at, bytes }: FoundFile): Promise<boolean> {
    const span = spanOf(bytes);
    if (!span || this.has(span.end)) return true;
    const mayFit = ({ sequence = span.last }: { sequence?: number }): boolean =>
      sequence >= span.first - 1 && sequence <= span.last;
    const bases = [
      ...this.sources.filter(mayFit).map((source) => () => this.read(source)),
      ...this.latest.filter(mayFit).map((version) => () => ({ ...version, history: copyOfHistory(version.history) })),
    ];
    for (const read of bases) {
      const base = await read();
      if (!base) continue;
      const reading = readOn({ ...base, upgrade: base.upgrade ?? new Upgrade([]), isAltered: false }, bytes, file);
      const isFollowed = reading.journal.lines.length > 0;
      if (!isFollowed && !descends(base.ancestry, span.end)) continue;
      this.add(isFollowed ? versionOf(reading, at, [...base.files, file], base.backup) : base);
      return true;
    }
    return isUnstamped(span.end) && this.has(unstamped(span.last));
  }

  private async read(source: Source): Promise<Version | null> {
    try {
      return versionOf(readFiles(await source.read(), this.options), source.at, [source.file], source.backup);
    } catch (error) {
      this.unread.set(source, error);
      return null;
    }
  }

  /** Whether nothing is lost by having only the later. Without stamps, the undo histories are the evidence. */
  private covers(later: Version, earlier: Version): boolean {
    if (descends(later.ancestry, earlier.ancestry)) return true;
    if (descends(earlier.ancestry, later.ancestry)) return false;
    const [one, other] = [later.history, earlier.history];
    if (one.log.length === other.log.length && isSameData([one.campaign, one.log], [other.campaign, other.log]))
      return true;
    const from = lastNumber(earlier.ancestry);
    if (!isUnstamped(earlier.ancestry) || later.sequence <= from) return false;
    if (continuesHistory(one, other)) return true;
    const isRestoredSince = this.sources.some(
      ({ backup }) => backup?.reason === 'restore' && backup.sequence >= from && backup.sequence < later.sequence,
    );
    const isBackup = earlier.backup !== undefined && earlier.files.length === 1;
    return isBackup && (isRestoredSince || isWithinSteps(one, other, later.sequence - from));
  }
}
