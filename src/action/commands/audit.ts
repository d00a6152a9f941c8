import { errorBlock, errorOf, settingsOf } from '../../automation/events/report.js';
import { diskFiles } from '../../base/disk-files.js';
import { count } from '../../base/text.js';
import { auditReport } from '../../memory/audit/audit.js';
import { eventOptions } from '../project.js';
import type { ActionCommand } from '../step.js';

export const auditCommand: ActionCommand = async (step) => {
  const files = diskFiles(step.root);
  const { findings, remarks } = await auditReport(files, (await settingsOf(files, eventOptions(step))).memory);
  for (const { level, epicId, message, fix } of remarks) step.log[level](`${epicId}: ${message}. ${fix}`);

  if (findings.length === 0) {
    const state = remarks.length > 0 ? `passes, with ${count(remarks.length, 'remark')}` : 'is complete and current';
    return { result: 'OK', exitCode: 0, summary: `## Audit\n\nThe memory ${state}.` };
  }

  const errors = findings.map((finding) => errorOf({ ...finding, message: `${finding.epicId}: ${finding.message}` }));
  const summary = [`## Audit: ${count(errors.length, 'finding')}`, ...errors.map(errorBlock)].join('\n\n');
  return { result: 'AUDIT_FAILED', exitCode: 1, summary, errors };
};
