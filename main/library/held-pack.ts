import type { Pack } from '@shared/model/content/pack';
import { packBytes, parsePack, parsePackAtOnce } from './pack-bytes';
import { headingOf, type PackHeading } from './pack-headings';

/** One version of a pack, in memory. One that has passed its check before is not parsed until it is needed. */
export class HeldPack {
  private constructor(
    readonly version: string,
    readonly heading: PackHeading,
    private source: Pack | Uint8Array | (() => Uint8Array),
  ) {}

  /** A pack whose file is not even read until it is needed. */
  static unread(version: string, heading: PackHeading, read: () => Uint8Array): HeldPack {
    return new HeldPack(version, heading, read);
  }

  static of(version: string, pack: Pack): HeldPack {
    return new HeldPack(version, headingOf(pack), pack);
  }

  /** `heading` is what an earlier check of the same bytes found. */
  static async from(version: string, bytes: Uint8Array, heading?: PackHeading): Promise<HeldPack> {
    return heading ? new HeldPack(version, heading, bytes) : HeldPack.of(version, await parsePack(bytes));
  }

  read(): Pack {
    const { content } = this;
    return (this.source = content instanceof Uint8Array ? parsePackAtOnce(content) : content);
  }

  /** Like `read`, but does not hold up the window over a long pack. */
  async prepare(): Promise<Pack> {
    const pack = this.content instanceof Uint8Array ? await parsePack(this.content) : this.content;
    if (this.content instanceof Uint8Array) this.source = pack;
    return this.read();
  }

  async bytes(): Promise<Uint8Array> {
    return this.content instanceof Uint8Array ? this.content : packBytes(this.content);
  }

  private get content(): Pack | Uint8Array {
    if (typeof this.source === 'function') this.source = this.source();
    return this.source;
  }
}
