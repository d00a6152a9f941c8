import { type EpicycleError, inputError } from '../../base/errors.js';
import { git, tryGit } from '../../git/run-git.js';
import { pathOf, treeDifferences, treeOf, withEntries, withScratchIndex } from '../../git/trees.js';

/** A binary file is deflated inside the patch, so the artifact's cap does not bound it. */
const MAX_INFLATED_BYTES = 1024 ** 3;

/** In any letter case, which some file systems do not tell apart. */
export const NEVER_SAVED = /^\.github(\/|$)/i;

export function badArtifact(problem: string): EpicycleError {
  return inputError({
    code: 'BAD_ARTIFACT',
    message: `this run's changes were not saved, because ${problem}`,
    fix: "Earlier saved work is kept. Read the run's log before you start another.",
  });
}

function inflatedBytes(patch: Uint8Array): number {
  const text = Buffer.from(patch.buffer, patch.byteOffset, patch.length).toString('latin1');
  let total = 0;
  for (const [, size] of text.matchAll(/\nGIT binary patch\n(?:literal|delta) (\d+)/g)) total += Number(size);
  return total;
}

/** Git itself refuses a path that leaves the tree, passes through a link or lies in `.git`. */
async function applyPatch(repo: string, base: string, patch: Uint8Array): Promise<string> {
  if (patch.length === 0) return treeOf(repo, base);
  if (inflatedBytes(patch) > MAX_INFLATED_BYTES) throw badArtifact('its binary files are over 1 GiB');
  return withScratchIndex(async (options) => {
    await git(repo, ['read-tree', base], options);
    const args = ['apply', '--cached', '--whitespace=nowarn', '-'];
    const { exitCode, stderr } = await tryGit(repo, args, { ...options, input: patch });
    if (exitCode !== 0) throw badArtifact(`its patch does not apply (${stderr.trim().split('\n')[0]})`);
    return git(repo, ['write-tree'], options);
  });
}

/** The tree that an untrusted patch makes of `base`, with `.github/` as it is in `start`. `patched` has all of it. */
export async function patchedTree(
  repo: string,
  { base, start, patch }: { base: string; start: string; patch: Uint8Array },
): Promise<{ tree: string; patched: string; leftOut: string[] }> {
  const patched = await applyPatch(repo, base, patch);
  const kept = (await treeDifferences(repo, start, patched))
    .map(({ before }) => before)
    .filter(({ path }) => NEVER_SAVED.test(path));
  return { tree: await withEntries(repo, patched, kept), patched, leftOut: kept.map(pathOf) };
}
