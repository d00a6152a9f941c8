import type { FileEdit, Files } from '../base/files.js';
import { fingerprint, formatRecord, type InitRecord, RECORD_PATH } from './init-record.js';
import { ACTION_FOLDER, PROJECT_SETUP_PATH, type Setup, WORKFLOWS_FOLDER } from './setup.js';

/** `kept` is a file that someone edited, which only `--force` replaces or removes, and never the project's set-up. */
export type FileState = 'created' | 'updated' | 'unchanged' | 'kept' | 'removed';

export interface InitPlan {
  files: { path: string; state: FileState }[];
  edits: FileEdit[];
}

export interface InitRequest {
  setup: Setup;
  record: InitRecord;
  /** Path to content. */
  wanted: Record<string, string>;
  force: boolean;
}

/** Files that would go on running after a change of options, as a commands workflow would beside the app. */
function isRetirable(path: string): boolean {
  return !path.includes('..') && (path.startsWith(`${WORKFLOWS_FOLDER}/`) || path.startsWith(`${ACTION_FOLDER}/`));
}

export async function planInit(files: Files, { setup, record, wanted, force }: InitRequest): Promise<InitPlan> {
  const plan: InitPlan = { files: [], edits: [] };
  const written = new Map(record.files);
  const fingerprintOf = async (path: string): Promise<string | undefined> => {
    const bytes = await files.read(path);
    return bytes && fingerprint(bytes);
  };

  for (const [path, text] of Object.entries(wanted)) {
    const bytes = Buffer.from(text);
    const [current, next] = [await fingerprintOf(path), fingerprint(bytes)];
    // The project's set-up is there to be edited, and holds nothing that an upgrade would need to replace.
    const isForced = force && path !== PROJECT_SETUP_PATH;
    let state: FileState = isForced || current === record.files.get(path) ? 'updated' : 'kept';
    if (current === undefined) state = 'created';
    if (current === next) state = 'unchanged';
    plan.files.push({ path, state });
    if (state !== 'kept') written.set(path, next);
    if (state === 'created' || state === 'updated') plan.edits.push({ path, bytes });
  }

  for (const [path, recorded] of record.files) {
    if (Object.hasOwn(wanted, path) || !isRetirable(path)) continue;
    const current = await fingerprintOf(path);
    const state = current === undefined || current === recorded || force ? 'removed' : 'kept';
    if (current !== undefined) plan.files.push({ path, state });
    if (state === 'removed') written.delete(path);
  }

  const bytes = Buffer.from(formatRecord({ bot: setup.bot, actionRef: setup.actionRef, files: written }));
  if ((await fingerprintOf(RECORD_PATH)) !== fingerprint(bytes)) plan.edits.push({ path: RECORD_PATH, bytes });
  return plan;
}
