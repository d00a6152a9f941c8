import { unzipSync } from 'fflate';
import { type EpicycleError, inputError } from '../base/errors.js';
import type { GitHub } from './client.js';
import { download } from './download.js';
import { unlessMissing } from './errors.js';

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

function tooLarge({ name, maxBytes }: ArtifactRequest): EpicycleError {
  const message = `the artifact ${name} is over the limit of ${maxBytes / 1024 / 1024} MiB`;
  return inputError({ code: 'ARTIFACT_TOO_LARGE', message, fix: "Download it from the run's page." });
}

async function readWhole(body: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Uint8Array | 'too large'> {
  const chunks: Uint8Array[] = [];
  let size = 0;

  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) return 'too large';
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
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
  const zip = await download(github, 'downloadArtifact', parameters, (body) => readWhole(body, maxBytes));
  if (zip === 'too large') throw tooLarge(request);
  return zip && unzip(zip, request);
}
