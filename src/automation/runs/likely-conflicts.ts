import { compare } from '../../github/changes.js';
import type { GitHub } from '../../github/client.js';

type Range = [first: number, last: number];

/** The lines of the common ancestor that each hunk covers, with its context. */
function rangesOf(patch: string): Range[] {
  return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? /gm)].map(([, start, length = '1']) => [
    Number(start),
    Number(start) + Number(length),
  ]);
}

/** GitHub says that a merge conflicts, but not where. This leaves out of `disputed` the files whose edits lie apart. */
export async function likelyConflicts(
  github: GitHub,
  ours: string,
  theirs: string,
  disputed: string[],
): Promise<string[]> {
  if (disputed.length <= 1) return disputed;
  const patchesOf = async (from: string, to: string): Promise<Map<string, string | undefined>> =>
    new Map((await compare(github, from, to)).files.map(({ path, patch }) => [path, patch]));
  const [mine, other] = await Promise.all([patchesOf(theirs, ours), patchesOf(ours, theirs)]);
  const likely = disputed.filter((path) => {
    const [a, b] = [mine.get(path), other.get(path)];
    if (!a || !b) return true;
    const ranges = rangesOf(b);
    return rangesOf(a).some(([first, last]) => ranges.some(([start, end]) => first <= end && start <= last));
  });
  return likely.length > 0 ? likely : disputed;
}
