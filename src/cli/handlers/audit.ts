import { inPlace } from '../../base/errors.js';
import { count } from '../../base/text.js';
import { type AuditFinding, auditReport } from '../../memory/audit/audit.js';
import type { MemoryOverrides } from '../../memory/settings.js';
import type { Invocation } from '../command.js';
import { printable } from '../terminal.js';
import { openMemory } from './memory-folders.js';

function sentenceOf({ epicId, message, file, line, fix }: AuditFinding): string {
  return `${epicId}: ${message}${inPlace(file, line)}. ${fix}`.replace(/\s+/g, ' ');
}

export async function runAudit({ root, flags, print, warn, colors }: Invocation<MemoryOverrides>): Promise<number> {
  const { disk, settings } = await openMemory(root, flags);
  const { findings, remarks } = await auditReport(disk, settings);

  for (const remark of remarks) {
    const text = `${remark.code}: ${sentenceOf(remark)}`;
    if (remark.level === 'warning') warn(text);
    else process.stderr.write(`notice: ${printable(text)}\n`);
  }

  const lines = findings.map((finding) => `${colors.red(finding.code)}: ${printable(sentenceOf(finding))}`);
  const state = remarks.length > 0 ? `passes, with ${count(remarks.length, 'remark')}` : 'is complete and current';
  print(findings, () => lines.join('\n') || `${colors.green('OK')}: ${settings.outDir} ${state}`);
  return findings.length > 0 ? 1 : 0;
}
