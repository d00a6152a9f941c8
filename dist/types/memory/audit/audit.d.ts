import type { Files } from '../../base/files.js';
import type { MemorySettings } from '../settings.js';
import { type Finding } from './audit-findings.js';
export interface AuditFinding extends Finding {
    epicId: string;
}
export interface AuditReport {
    /** Each of these fails the audit. */
    findings: AuditFinding[];
    /** These are worth a look, and fail nothing. */
    remarks: (AuditFinding & {
        level: 'warning' | 'notice';
    })[];
}
/** Everything that is missing, stale or inconsistent in the memory folder, in epic order. */
export declare function auditReport(files: Files, settings: MemorySettings): Promise<AuditReport>;
/** The findings that fail the audit. */
export declare function audit(files: Files, settings: MemorySettings): Promise<AuditFinding[]>;
