// REST gives one file for each call, and a plan can be a thousand small files. Once a reader has asked for several
// files of one kind, the others of that kind are fetched with it, a hundred in each GraphQL call.
import { posix } from 'node:path';
import type { GitHub } from './client.js';
import { isGitHubError } from './errors.js';
import { blobSha, getBlob, MODE, type TreeEntry } from './git-data.js';

const SINGLE_READS = 8;
const FILES_PER_CALL = 100;
const BYTES_PER_CALL = 2_000_000;
/** GraphQL cuts off the text of a large file. */
const MAX_FILE_BYTES = 200_000;

const ROUTE = { action: 'read files', needs: 'contents: read', repeatable: true };

/** A file is of a kind with those of its type in its folder, and with those of its name in the folders beside that. */
function kindsOf(path: string): string[] {
  const { dir, base, ext } = posix.parse(path);
  return [`${dir}/*${ext}`, `${posix.dirname(dir)}/*/${base}`];
}

/** GraphQL gives text and not bytes, so a file that is not UTF-8 does not match its hash, and is left out. */
async function getTextBlobs(github: GitHub, shas: readonly string[]): Promise<Map<string, Uint8Array>> {
  const fields = shas.map((sha, index) => `b${index}: object(oid: ${JSON.stringify(sha)}) { ... on Blob { text } }`);
  const query = `query ($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { ${fields.join(' ')} } }`;
  const [owner, name] = github.repository.split('/');

  type Result = { repository: Record<string, { text: string | null } | null> };
  const { repository } = await github.graphql<Result>(ROUTE, query, { owner, name });

  const blobs = Object.values(repository).map((blob) => Buffer.from(blob?.text ?? ''));
  return new Map(blobs.map((bytes) => [blobSha(bytes), bytes]));
}

/** One client's reading of files. */
export class ReadAhead {
  readonly #reads = new Map<string, number>();
  /** The call that has each blob, or will have. */
  readonly #batches = new Map<string, Promise<Map<string, Uint8Array>>>();
  #isRefused = false;

  /** `fetched` holds the blobs that have been asked for already. */
  constructor(
    private readonly github: GitHub,
    private readonly fetched: ReadonlyMap<string, unknown>,
  ) {}

  /** `listing` holds the other files of the commit. */
  async read(entry: TreeEntry, listing: readonly TreeEntry[]): Promise<Uint8Array> {
    if (!this.#batches.has(entry.sha)) this.#startBatch(entry, listing);

    const batch = await this.#batches.get(entry.sha);
    return batch?.get(entry.sha) ?? getBlob(this.github, entry.sha);
  }

  #startBatch(entry: TreeEntry, listing: readonly TreeEntry[]): void {
    const kinds = kindsOf(entry.path);
    for (const kind of kinds) this.#reads.set(kind, (this.#reads.get(kind) ?? 0) + 1);

    const kind = kinds.find((each) => (this.#reads.get(each) ?? 0) > SINGLE_READS);
    if (!kind || this.#isRefused || (entry.size ?? 0) > MAX_FILE_BYTES) return;

    const shas = new Set([entry.sha]);
    let bytes = 0;
    for (const { path, mode, sha, size = 0 } of listing) {
      const isWanted = mode === MODE.file && size <= MAX_FILE_BYTES && kindsOf(path).includes(kind);
      if (!isWanted || this.fetched.has(sha) || this.#batches.has(sha)) continue;

      shas.add(sha);
      bytes += size;
      if (shas.size === FILES_PER_CALL || bytes > BYTES_PER_CALL) break;
    }
    if (shas.size === 1) return;

    // GraphQL has a rate limit of its own. Where it refuses, REST still has every file.
    const batch = getTextBlobs(this.github, [...shas]).catch((error) => {
      if (!isGitHubError(error)) throw error;
      this.#isRefused = true;
      return new Map<string, Uint8Array>();
    });
    for (const sha of shas) this.#batches.set(sha, batch);
  }
}
