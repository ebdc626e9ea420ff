import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { InputError } from '@shared/base/errors';
import { IMPORT_LIMITS, LimitError, refuseTooBig, refuseTooDeep } from '@shared/base/limits';
import type { Problem } from '@shared/import/monsters/result';
import { causeOf, codeOf } from '../../storage/files';

export interface SourceFile {
  /** Its path from what was chosen, with forward slashes. */
  readonly name: string;
  readonly bytes: Buffer;
  readonly isWorkbook?: boolean;
}

/** What lies beside monsters in a vault or a module, and does not count towards the limit. */
const NEVER_MONSTERS =
  /(?:^|\/)(?:\.[^/]*|node_modules|__MACOSX)(?:\/|$)|\.(?:png|jpe?g|gif|webp|avif|svg|bmp|ico|mp[34]|ogg|wav|webm|flac|ttf|otf|woff2?|css|m?js|map|hbs)$/i;
const NOT_READ = /\.(?:pdf|docx?|odt|ods|xls|rtf|epub)$/i;
const PART_OF_DATABASE = /^(?:CURRENT|MANIFEST-\d+|\d{6}\.(?:ldb|log|sst))$/;
const DEEPEST_ZIP = 3;

/** Collects the files to read, refusing as soon as they add up to too much. */
export class Gathering {
  readonly files: SourceFile[] = [];
  readonly problems: Problem[] = [];
  private size = 0;
  private count = 0;

  constructor(private readonly title: string) {}

  /** Adds a file, a folder or a zip that the referee chose. */
  async addChosen(chosen: string, keepsFolderName: boolean): Promise<void> {
    const path = PART_OF_DATABASE.test(basename(chosen)) ? dirname(chosen) : chosen;
    const name = basename(path);
    try {
      const found = await stat(path);
      if (found.isDirectory()) await this.addFolder(path, keepsFolderName ? `${name}/` : '', 1);
      else if (found.isFile()) await this.addFromDisk(path, name, found.size);
      else throw new InputError(`${name} is not an ordinary file.`);
    } catch (error) {
      if (error instanceof InputError) throw error;
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) throw new InputError(`There is no file at ${path}.`);
      throw new InputError(`${name} could not be read: ${causeOf(error)}.`);
    }
  }

  private allow(bytes: number): void {
    refuseTooBig((this.size += bytes), this.count === 0 ? this.title : `${this.title}, unpacked,`);
    if (++this.count > IMPORT_LIMITS.files) throw new LimitError(`${this.title} holds over 100,000 files.`);
  }

  private isWanted(name: string): boolean {
    if (NEVER_MONSTERS.test(name)) return false;
    if (NOT_READ.test(name)) this.problems.push({ where: name, message: 'This kind of file is not read.' });
    return !NOT_READ.test(name);
  }

  private async addFolder(folder: string, prefix: string, depth: number): Promise<void> {
    refuseTooDeep(depth, 'The folder');
    const entries = await readdir(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const [path, name] = [join(folder, entry.name), prefix + entry.name];
      if (NEVER_MONSTERS.test(entry.name) || !this.isWanted(name.replace(/^\./, ''))) continue;
      try {
        // A link to a folder is not followed, since it may lead back here.
        if (entry.isDirectory()) await this.addFolder(path, `${name}/`, depth + 1);
        const found = await stat(path);
        if (found.isFile()) await this.addFromDisk(path, name, found.size);
      } catch (error) {
        if (error instanceof LimitError) throw error;
        const message = error instanceof InputError ? error.message : `It could not be read: ${causeOf(error)}.`;
        this.problems.push({ where: name, message });
      }
    }
  }

  private async addFromDisk(path: string, name: string, size: number): Promise<void> {
    this.allow(size);
    this.addFile(name, await readFile(path), 0);
  }

  private addFile(name: string, bytes: Buffer, zipDepth: number): void {
    if (bytes.toString('latin1', 0, 4) !== 'PK\x03\x04') {
      this.files.push({ name, bytes });
      return;
    }
    if (zipDepth >= DEEPEST_ZIP) throw new LimitError(`${name} is a zip within too many others. Unpack it first.`);
    const sizes = new Map<string, number>();
    unzip(name, bytes, ({ name: inner, originalSize }) => !sizes.set(inner, originalSize));
    const isWorkbook = sizes.has('xl/workbook.xml');
    if (!isWorkbook && (sizes.has('[Content_Types].xml') || sizes.has('mimetype'))) {
      this.files.push({ name, bytes });
      return;
    }
    const wanted = new Set([...sizes.keys()].filter((inner) => !inner.endsWith('/') && this.isWanted(inner)));
    this.size -= bytes.length;
    for (const inner of wanted) this.allow(sizes.get(inner) ?? 0);
    if (isWorkbook) this.files.push({ name, bytes, isWorkbook });
    else {
      for (const [inner, data] of Object.entries(unzip(name, bytes, (file) => wanted.has(file.name)))) {
        this.addFile(`${name}/${inner}`, Buffer.from(data.buffer, data.byteOffset, data.length), zipDepth + 1);
      }
    }
  }
}

function unzip(
  name: string,
  bytes: Buffer,
  filter: (file: { name: string; originalSize: number }) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch {
    throw new InputError(`${name} could not be unpacked: it is damaged, or locked with a password.`);
  }
}
