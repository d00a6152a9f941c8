import { safeToShow } from '../base/one-line.js';
import type { GitHub } from './client.js';
import { download } from './download.js';

/** Far more than is shown, so that a credential which ends in the shown part is whole when it is redacted. */
const KEPT_BYTES = 512 * 1024;

const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/gm;
const GROUP_MARK = /^##\[(?:end)?group\]/gm;

async function readEnd(body: AsyncIterable<Uint8Array>): Promise<string> {
  let end = Buffer.alloc(0);
  for await (const chunk of body) end = Buffer.concat([end, chunk]).subarray(-KEPT_BYTES);
  return end.toString();
}

/**
 * The last lines of a job's log up to its last error, without credentials, colours or times. What follows that error is
 * the runner tidying up. Undefined when the log has expired.
 */
export async function endOfJobLog(github: GitHub, job: number, maxLength: number): Promise<string | undefined> {
  const raw = await download(github, 'jobLog', { job_id: job }, readEnd);
  if (raw === undefined) return undefined;

  const lines = safeToShow(raw.replace(TIMESTAMP, '').replace(GROUP_MARK, '')).split(/\r\n?|\n/);
  const lastError = lines.findLastIndex((line) => line.startsWith('##[error]'));
  const text = lines
    .slice(0, lastError < 0 ? undefined : lastError + 1)
    .filter((line) => line.trim() !== '')
    .join('\n');

  if (text.length <= maxLength) return text;
  return text.slice(-maxLength).replace(/^.*\n/, '');
}
