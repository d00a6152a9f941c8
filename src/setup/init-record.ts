import { createHash } from 'node:crypto';
import { configError } from '../base/errors.js';
import { type Files, readText } from '../base/files.js';

export const RECORD_PATH = '.github/epicycle-init.json';

/** What `init` last wrote, so that the next one can tell an old file from an edited one. */
export interface InitRecord {
  bot: boolean;
  actionRef: string | undefined;
  /** Path to fingerprint. */
  files: ReadonlyMap<string, string>;
}

const NO_RECORD: InitRecord = { bot: false, actionRef: undefined, files: new Map() };

/** The same whichever line endings git checked the file out with. */
export function fingerprint(bytes: Uint8Array): string {
  return createHash('sha256').update(Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n')).digest('hex');
}

function parseRecord(text: string): InitRecord | undefined {
  try {
    const { version, bot, actionRef, files } = JSON.parse(text);
    if (version !== 1 || typeof (actionRef ?? '') !== 'string') return undefined;
    return { bot: bot === true, actionRef: actionRef ?? undefined, files: new Map(Object.entries(files)) };
  } catch {
    return undefined;
  }
}

export async function readRecord(files: Files): Promise<InitRecord> {
  const text = await readText(files, RECORD_PATH);
  const record = text === undefined ? NO_RECORD : parseRecord(text);
  if (record) return record;
  throw configError({
    message: 'the record of what `init` wrote is damaged, or comes from a newer Epicycle',
    fix: 'Restore it from git, or delete it: `init` then treats every file that differs as edited.',
    file: RECORD_PATH,
  });
}

export function formatRecord({ bot, actionRef, files }: InitRecord): string {
  const sorted = Object.fromEntries([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${JSON.stringify({ version: 1, bot, actionRef: actionRef ?? null, files: sorted }, null, 2)}\n`;
}
