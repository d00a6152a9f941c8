// Follows the HEAD of one working tree: where it is, which branches it has been on, and which commits were made there.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isObjectId } from './object-ids.js';
import { askGit } from './run-git.js';
import type { Repository } from './snapshot.js';
import type { TreeState } from './tree-state.js';

const BRANCHES = 'refs/heads/';
const CHECKOUT = /^checkout: moving from (\S+) to (\S+)/;
const MADE_A_COMMIT = /^(?:commit|cherry-pick|revert|am)\b|\((?:pick|continue|squash|fixup|reword)\):|: Merge made by/;

/** What was done in a working tree. */
export interface Activity {
  branches: Set<string>;
  commits: Set<string>;
}

function textOf(file: string): string {
  try {
    return readFileSync(file, 'utf8').trim();
  } catch {
    return '';
  }
}

export class HeadWatch {
  /** The branch as of the latest look. Undefined when HEAD is detached. */
  branch: string | undefined;

  readonly #branches = new Set<string>();
  readonly #heads = new Set<string | null>();
  readonly #earlierMoves: Set<string>;

  constructor(private readonly repository: Repository) {
    this.#earlierMoves = new Set(this.#reflog());
  }

  async look(): Promise<Pick<TreeState, 'head' | 'merging'>> {
    const { ref, head } = this.#readFiles() ?? (await this.#askGit());
    this.branch = ref?.startsWith(BRANCHES) ? ref.slice(BRANCHES.length) : undefined;
    if (this.branch) this.#branches.add(this.branch);
    this.#heads.add(head);

    const [merging = ''] = textOf(join(this.repository.gitDir, 'MERGE_HEAD')).split('\n');
    return isObjectId(merging) ? { head, merging } : { head };
  }

  /** What was done in this run, or since HEAD first came to `head` if that was in an earlier run. */
  activitySince(head: string | null): Activity {
    const lines = this.#reflog();
    const arrival = this.#heads.has(head) ? -1 : lines.findIndex((line) => line.split(' ')[1] === head);
    const recent = lines.filter((line, place) => !this.#earlierMoves.has(line) || (arrival >= 0 && place > arrival));

    const activity = { branches: new Set(this.#branches), commits: new Set<string>() };
    for (const line of recent) {
      const [, commit = ''] = line.split(' ');
      const [, message = ''] = line.split('\t');
      for (const branch of CHECKOUT.exec(message)?.slice(1) ?? []) activity.branches.add(branch);
      if (MADE_A_COMMIT.test(message)) activity.commits.add(commit);
    }
    return activity;
  }

  #reflog(): string[] {
    return textOf(join(this.repository.gitDir, 'logs/HEAD')).split('\n');
  }

  /** This saves a process at each look. It finds nothing when the branch is packed, or has no commit yet. */
  #readFiles(): { ref: string | undefined; head: string } | undefined {
    const text = textOf(join(this.repository.gitDir, 'HEAD'));
    const ref = /^ref: (.+)/.exec(text)?.[1];
    const head = ref ? textOf(join(this.repository.commonDir, ref)) : text;
    return isObjectId(head) ? { ref, head } : undefined;
  }

  async #askGit(): Promise<{ ref: string | undefined; head: string | null }> {
    const { top, gitDir } = this.repository;
    const args = ['rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD', '--'];
    const [head = null, ref] = (await askGit(top, args, { env: { GIT_DIR: gitDir } }))?.split('\n') ?? [];
    return { ref, head };
  }
}
