import { gitBytes } from './run-git.js';

/** The content of each of the ids, read by one git process. An id that is no blob of the repository is left out. */
export async function readBlobs(repo: string, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const output = await gitBytes(repo, ['cat-file', '--batch'], { input: ids.map((id) => `${id}\n`).join('') });
  const blobs = new Map<string, Buffer>();

  let at = 0;
  for (const id of ids) {
    const start = output.indexOf('\n', at) + 1;
    const [, type, size] = output.toString('latin1', at, start).split(' ');
    if (type === 'blob') blobs.set(id, output.subarray(start, start + Number(size)));

    // The answer for a missing object has no size, and no content follows it.
    at = size === undefined ? start : start + Number(size) + 1;
  }
  return blobs;
}
