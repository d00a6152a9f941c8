import { secretsIn } from '../../automation/jobs/job-secrets.js';
import { packWork } from '../../automation/jobs/pack-work.js';
import { workArtifact } from '../../automation/runs/protocol.js';
import { pathList } from '../../automation/text/markup.js';
import { count } from '../../base/text.js';
import type { ActionCommand } from '../step.js';
import { folderOf } from './job.js';

export const packWorkCommand: ActionCommand = async (step) => {
  const folder = folderOf(step);
  const { changed, withheld } = await folder.recordingFailure(() => packWork(step.root, folder, secretsIn(step.env)));
  for (const file of withheld) step.log.warning(`${file} holds a credential, so its changes are not saved.`);
  const lines = [
    `This run changed ${count(changed, 'file')}.`,
    withheld.length > 0 && `Withheld, for holding a credential: ${pathList(withheld)}.`,
  ];
  return {
    result: 'PACKED',
    exitCode: 0,
    summary: `## Changes\n\n${lines.filter(Boolean).join(' ')}`,
    outputs: { changed: changed > 0, 'artifact-name': workArtifact(step.run.attempt) },
  };
};
