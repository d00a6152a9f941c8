// The fake's refs, read and written without starting git.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { FakeRepository } from '../../support/fake-github/repository.js';

/** The refs below `folder`, by their names within it. */
export function refsOf({ git }: FakeRepository, folder = 'refs'): Record<string, string> {
  const names = readdirSync(join(git.dir, folder), { recursive: true, encoding: 'utf8' });
  const refs = names.sort().map((name) => [name, git.ref(`${folder}/${name}`)]);
  return Object.fromEntries(refs.filter(([, commit]) => commit));
}

export const branchesOf = (repo: FakeRepository) => refsOf(repo, 'refs/heads');

/** Objects that came since stay in the repository, as they do on GitHub. */
export function restoreRefs({ git }: FakeRepository, refs: Record<string, string>) {
  rmSync(join(git.dir, 'refs'), { recursive: true });
  for (const [name, commit] of Object.entries(refs)) {
    const path = join(git.dir, 'refs', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${commit}\n`);
  }
}

/** Meanwhile git reaches the fake's repository by its path. That takes half the time of HTTP, but the fake sees nothing. */
export async function withGitByPath({ git, url }: FakeRepository, work: () => Promise<void>) {
  process.env.GIT_CONFIG_PARAMETERS = `'url.${git.dir}.insteadOf=${url}.git'`;
  try {
    await work();
  } finally {
    delete process.env.GIT_CONFIG_PARAMETERS;
  }
}
