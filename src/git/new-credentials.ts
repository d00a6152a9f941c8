import { findSecrets } from '../base/secrets.js';
import { readBlobs } from './blobs.js';
import { isBlob, type TreeDifference } from './trees.js';

const FILES_AT_ONCE = 200;
const WINDOW_BYTES = 8 * 1024 * 1024;
/** Longer than any credential, so that one which a window cuts is whole in the next. */
const OVERLAP_BYTES = 64 * 1024;

function credentialsIn(bytes: Buffer = Buffer.alloc(0), known: readonly string[]): Set<string> {
  const found = new Set<string>();
  for (let at = 0; at < bytes.length; at += WINDOW_BYTES) {
    // Without its zero bytes, a credential in UTF-16 reads like any other.
    const text = bytes.toString('latin1', at, at + WINDOW_BYTES + OVERLAP_BYTES).replaceAll('\0', '');
    for (const { start, end } of findSecrets(text)) found.add(text.slice(start, end));
    for (const secret of known) if (text.includes(secret)) found.add(secret);
  }
  return found;
}

/** The changes that add a credential to a file. One that the file held before is in the repository already. */
export async function withNewCredentials(
  repo: string,
  changes: readonly TreeDifference[],
  known: readonly string[],
): Promise<TreeDifference[]> {
  const found: TreeDifference[] = [];
  const written = changes.filter(({ after }) => isBlob(after));
  for (let at = 0; at < written.length; at += FILES_AT_ONCE) {
    const batch = written.slice(at, at + FILES_AT_ONCE);
    const ids = batch.flatMap(({ before, after }) => [before, after].filter(isBlob).map(({ id }) => id));
    const blobs = await readBlobs(repo, ids);
    for (const change of batch) {
      const now = credentialsIn(blobs.get(change.after.id), known);
      if (now.size === 0) continue;
      const earlier = credentialsIn(blobs.get(change.before.id), known);
      if ([...now].some((secret) => !earlier.has(secret))) found.push(change);
    }
  }
  return found;
}
