import { errorBlock, errorOf, settingsOf } from '../../automation/events/report.js';
import { diskFiles } from '../../base/disk-files.js';
import { count } from '../../base/text.js';
import { audit } from '../../memory/audit.js';
import { eventOptions } from '../project.js';
import type { ActionCommand } from '../step.js';

export const auditCommand: ActionCommand = async (step) => {
  const files = diskFiles(step.root);
  const findings = await audit(files, (await settingsOf(files, eventOptions(step))).memory);
  if (findings.length === 0)
    return { result: 'OK', exitCode: 0, summary: '## Audit\n\nThe memory is complete and current.' };
  const errors = findings.map((finding) => errorOf({ ...finding, message: `${finding.epicId}: ${finding.message}` }));
  const summary = [`## Audit: ${count(errors.length, 'finding')}`, ...errors.map(errorBlock)].join('\n\n');
  return { result: 'AUDIT_FAILED', exitCode: 1, summary, errors };
};
