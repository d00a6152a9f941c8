// What the steps of the converge workflow read alike.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { settingsOf } from '../../automation/events/report.js';
import { JobFolder } from '../../automation/jobs/job-folder.js';
import { parseRequest, type RunRequest } from '../../automation/jobs/request.js';
import type { Config } from '../../base/config.js';
import { diskFiles } from '../../base/disk-files.js';
import { usageError } from '../../base/errors.js';
import { requireInput } from '../inputs.js';
import { eventOptions } from '../project.js';
import type { ActionStep } from '../step.js';

export function requestOf({ inputs }: ActionStep): RunRequest {
  return parseRequest(requireInput(inputs, 'request'));
}

export function folderOf({ inputs, workspace }: ActionStep): JobFolder {
  return new JobFolder(resolve(workspace, requireInput(inputs, 'artifact-dir')));
}

/** Where the config and the instructions are read. A request names any branch, so it cannot do without one. */
export function trustedRootOf({ inputs, workspace, root }: ActionStep): string {
  const given = inputs.request ? requireInput(inputs, 'trusted-root') : inputs['trusted-root'];
  const folder = given === undefined ? root : resolve(workspace, given);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw usageError(
    `the input \`trusted-root\` is ${JSON.stringify(given)}, which is not a folder`,
    'Check the default branch out there first.',
  );
}

export async function trustedConfigOf(step: ActionStep): Promise<Config> {
  return (await settingsOf(diskFiles(trustedRootOf(step)), eventOptions(step))).config;
}
