import { unzipSync } from 'fflate';
import { type EpicycleError, inputError } from '../base/errors.js';
import type { GitHub } from './client.js';
import { unlessMissing } from './errors.js';
import { type Attempt, withRetries } from './retry.js';

interface WireArtifact {
  id: number;
  name: string;
  size_in_bytes: number;
  expired: boolean;
}

export interface ArtifactRequest {
  runId: number;
  name: string;
  /** The entries to read. The others are never inflated. */
  entries: readonly string[];
  /** The cap on the download, and on all that is inflated from it. */
  maxBytes: number;
}

const DOWNLOAD = { action: 'download an artifact', needs: 'actions: read', repeatable: true };
const DOWNLOAD_TIMEOUT_MS = 120_000;

function tooLarge({ name, maxBytes }: ArtifactRequest): EpicycleError {
  const message = `the artifact ${name} is over the limit of ${maxBytes / 1024 / 1024} MiB`;
  return inputError({ code: 'ARTIFACT_TOO_LARGE', message, fix: "Download it from the run's page." });
}

/** The reply is undefined when the body is over `maxBytes`. No token is sent: the address is signed, and not GitHub's. */
async function download(github: GitHub, url: string, maxBytes: number): Promise<Attempt<Uint8Array | undefined>> {
  try {
    const { ok, status, statusText, body } = await github.fetch(url, {
      signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS),
    });
    if (!ok || !body) return { refusal: { status, words: statusText, headers: {} } };
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > maxBytes) return { reply: undefined };
      chunks.push(chunk);
    }
    return { reply: Buffer.concat(chunks) };
  } catch (error) {
    return { refusal: { status: 0, words: (error as Error).message, headers: {} } };
  }
}

function unzip(zip: Uint8Array, request: ArtifactRequest): Map<string, Uint8Array> {
  let claimed = 0;
  let entries: Record<string, Uint8Array>;
  try {
    // fflate inflates into a buffer of the size that the entry claims, so a false claim cannot take more memory.
    entries = unzipSync(zip, {
      filter: ({ name, size, originalSize }) => {
        if (!request.entries.includes(name)) return false;
        claimed += Math.max(size, originalSize);
        return claimed <= request.maxBytes;
      },
    });
  } catch (cause) {
    const message = `the artifact ${request.name} is not a readable zip archive`;
    throw inputError({ code: 'BAD_ARTIFACT', message, fix: "Look at the upload step in the run's log.", cause });
  }
  if (claimed > request.maxBytes) throw tooLarge(request);
  return new Map(Object.entries(entries));
}

/** Entries of a run's artifact, read in memory. Undefined when the artifact is missing or has expired. */
export async function readArtifact(
  github: GitHub,
  request: ArtifactRequest,
): Promise<Map<string, Uint8Array> | undefined> {
  const { runId, name, maxBytes } = request;
  const listed = await unlessMissing(
    github.request<{ artifacts: WireArtifact[] }>('artifacts', { run_id: runId, name }),
  );
  const artifact = listed?.data.artifacts.find((candidate) => candidate.name === name && !candidate.expired);
  if (!artifact) return undefined;
  if (artifact.size_in_bytes > maxBytes) throw tooLarge(request);

  const parameters = { artifact_id: artifact.id, archive_format: 'zip' };
  const url = (await unlessMissing(github.request('downloadArtifact', parameters, 'manual')))?.headers.location;
  if (!url) return undefined;
  const retry = { clock: github.clock, maxRateLimitWaitMs: 0, onWait: (): void => {} };
  const zip = await withRetries(DOWNLOAD, () => download(github, url, maxBytes), retry);
  if (!zip) throw tooLarge(request);
  return unzip(zip, request);
}
