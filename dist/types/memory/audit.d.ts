import type { Files } from '../base/files.js';
import { type Finding } from './audit-findings.js';
import type { MemorySettings } from './settings.js';
export interface AuditFinding extends Finding {
    epicId: string;
}
/** Everything that is missing, stale or inconsistent in the memory folder, in epic order. */
export declare function audit(files: Files, settings: MemorySettings): Promise<AuditFinding[]>;
