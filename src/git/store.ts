// Where snapshots are kept: a bare repository for each object format, apart from the user's repositories.
// It has no refs and no alternates, so nothing that happens to those repositories reaches it.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stampOf } from './index-entries.js';
import type { ObjectFormat } from './object-ids.js';
import { type GitOptions, git } from './run-git.js';
import type { Repository } from './snapshot.js';

/** A partial clone would fetch what it lacks, and with `git replace` one tree could stand in for another. */
export const OBJECTS_AS_THEY_ARE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '', GIT_NO_REPLACE_OBJECTS: '1' };

/** These attributes outrank a working tree's own, and `core.autocrlf` too. */
const NO_CONVERSION = '* -text -eol -ident -filter !working-tree-encoding\n';

/** The variables that let git read the objects of these repositories too. */
export function borrowing(lenders: readonly Repository[]): Record<string, string> {
  const folders = new Set(lenders.map(({ commonDir }) => join(commonDir, 'objects')));
  // The quotes keep a colon in a folder's name from ending it.
  const quoted = [...folders].filter(existsSync).map((folder) => `"${folder.replace(/["\\]/g, '\\$&')}"`);
  return { GIT_ALTERNATE_OBJECT_DIRECTORIES: quoted.join(process.platform === 'win32' ? ';' : ':') };
}

/** The place and the options for a git command that needs no working tree. */
export interface StoreAccess extends GitOptions {
  cwd: string;
}

export class Store {
  constructor(readonly folder: string) {}

  gitDir(format: ObjectFormat): string {
    return join(this.folder, format);
  }

  objects(format: ObjectFormat): string {
    return join(this.gitDir(format), 'objects');
  }

  exists(format: ObjectFormat): boolean {
    return existsSync(this.objects(format));
  }

  /** It changes when the repository for `format` is deleted or made again. */
  stamp(format: ObjectFormat): string {
    return stampOf(join(this.gitDir(format), 'HEAD'));
  }

  /** Makes the repository for `format` if there is none. It is renamed into place, since two runs may start at once. */
  async create(format: ObjectFormat): Promise<void> {
    if (this.exists(format)) return;

    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    // A root outside git may hold the store, which must not end up in its own snapshots.
    writeFileSync(join(this.folder, '.gitignore'), '*\n');

    const draft = mkdtempSync(join(this.folder, 'new-'));
    try {
      const env = { GIT_DIR: draft, GIT_WORK_TREE: undefined, GIT_DEFAULT_HASH: format };
      await git(draft, ['init', '--quiet', '--bare', '--template='], { env });
      mkdirSync(join(draft, 'info'), { recursive: true });
      writeFileSync(join(draft, 'info/attributes'), NO_CONVERSION);
      renameSync(draft, this.gitDir(format));
    } catch (error) {
      if (!this.exists(format)) throw error;
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }

  /** Access to the store's objects of one format, and to those of `lenders`. */
  async open(format: ObjectFormat, lenders: readonly Repository[] = []): Promise<StoreAccess> {
    await this.create(format);

    const cwd = this.gitDir(format);
    const borrowed = borrowing(lenders.filter((lender) => lender.format === format));
    const place = { GIT_DIR: cwd, GIT_WORK_TREE: undefined, GIT_OBJECT_DIRECTORY: undefined };
    return { cwd, env: { ...OBJECTS_AS_THEY_ARE, ...borrowed, ...place, GIT_LITERAL_PATHSPECS: '1' } };
  }

  /** The options under which git moves files between the store and `top` byte for byte, by way of `index`. */
  unconverted(format: ObjectFormat, top: string, index: string): GitOptions {
    const store = { GIT_DIR: this.gitDir(format), GIT_OBJECT_DIRECTORY: this.objects(format) };
    return { env: { ...OBJECTS_AS_THEY_ARE, ...store, GIT_WORK_TREE: top, GIT_INDEX_FILE: index } };
  }

  /** Copies from `lender` whatever the store lacks of these trees and files. What a partial clone never fetched stays missing. */
  async adopt(ids: readonly string[], lender: Repository): Promise<void> {
    if (ids.length === 0) return;

    const { format } = lender;
    const both = await this.open(format, [lender]);
    const needed = await objectsIn(ids, both);

    const lacking = await missingObjects(needed, await this.open(format));
    if (lacking.length > 0) await this.pack(lacking, both);
  }

  /** Writes the objects into one pack of the store, and returns the names of the packs that git wrote. */
  async pack(ids: readonly string[], access: StoreAccess): Promise<string[]> {
    // The search for deltas is slow, and finds little among the files of one moment.
    const args = ['pack-objects', '--quiet', '--window=0', join(access.cwd, 'objects/pack/pack')];
    const hashes = await git(access.cwd, args, { ...access, input: `${ids.join('\n')}\n` });
    return hashes.split('\n').map((hash) => `pack-${hash}`);
  }
}

/** These objects, and all that they hold. Objects that cannot be found are left out. */
export async function objectsIn(ids: readonly string[], access: StoreAccess): Promise<string[]> {
  const args = ['rev-list', '--objects', '--no-object-names', '--missing=allow-any', '--ignore-missing', '--stdin'];
  const listing = await git(access.cwd, args, { ...access, input: ids.map((id) => `${id}\n`).join('') });
  return listing.split('\n').filter(Boolean);
}

export async function missingObjects(ids: readonly string[], access: StoreAccess): Promise<string[]> {
  if (ids.length === 0) return [];

  const args = ['cat-file', '--buffer', '--batch-check=%(objectname)'];
  const answers = await git(access.cwd, args, { ...access, input: `${ids.join('\n')}\n` });
  return answers.match(/^\w+(?= missing$)/gm) ?? [];
}
