// Notices, without starting git, when the rules for ignoring files in one working tree may have changed.
import { homedir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { bytePath, stampOf } from './index-entries.js';
import { askGit, type GitOptions } from './run-git.js';
import type { Repository } from './snapshot.js';

/** The folders that hold these paths, at any depth. The top is `.`. */
function foldersAbove(paths: readonly string[]): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    for (let folder = posix.dirname(path); !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
  }
  return folders;
}

export class IgnoreRules {
  #outsideFiles: string[] = [];
  #outsideStamp = '';
  /** The stamp of the `.gitignore` in each folder that has been asked about. */
  readonly #stamps = new Map<string, string>();

  constructor(private readonly repository: Repository) {}

  /** Finds the files outside the working tree that hold rules. */
  async locate(options: GitOptions): Promise<void> {
    const { top, commonDir } = this.repository;
    const configured = await askGit(top, ['config', '--path', 'core.excludesFile'], options);
    const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/ignore');

    this.#outsideFiles = [
      resolve(top, configured ?? usual),
      join(commonDir, 'info/exclude'),
      join(commonDir, 'config'),
    ];
  }

  remember(): void {
    this.#outsideStamp = this.#outsideFiles.map(stampOf).join();
  }

  changedOutsideTree(): boolean {
    return this.#outsideFiles.map(stampOf).join() !== this.#outsideStamp;
  }

  /**
   * Whether a `.gitignore` changed in a folder above one of these changed paths. The paths alone do not tell, since
   * such a file may ignore itself, as the one in a Python virtual environment does.
   */
  changedAround(paths: readonly string[]): boolean {
    let changed = paths.some((path) => posix.basename(path) === '.gitignore');

    for (const folder of foldersAbove(paths)) {
      const stamp = stampOf(bytePath(this.repository.top, `${folder}/.gitignore`));
      if (stamp !== (this.#stamps.get(folder) ?? '')) changed = true;
      this.#stamps.set(folder, stamp);
    }
    return changed;
  }
}
