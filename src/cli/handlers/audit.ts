import { inPlace } from '../../base/errors.js';
import { type AuditFinding, audit } from '../../memory/audit.js';
import type { MemoryOverrides } from '../../memory/settings.js';
import type { Invocation } from '../command.js';
import { printable } from '../terminal.js';
import { openMemory } from './memory-folders.js';

export async function runAudit({ root, flags, print, colors }: Invocation<MemoryOverrides>): Promise<number> {
  const { disk, settings } = await openMemory(root, flags);
  const findings = await audit(disk, settings);
  const lineOf = ({ code, epicId, message, file, line, fix }: AuditFinding): string =>
    `${colors.red(code)}: ${printable(`${epicId}: ${message}${inPlace(file, line)}. ${fix}`).replace(/\s+/g, ' ')}`;
  print(
    findings,
    () => findings.map(lineOf).join('\n') || `${colors.green('OK')}: ${settings.outDir} is complete and current`,
  );
  return findings.length > 0 ? 1 : 0;
}
