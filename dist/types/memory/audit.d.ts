import type { Files } from '../base/files.js';
import type { MemorySettings } from './settings.js';
export interface AuditFinding {
    code: string;
    epicId: string;
    file: string;
    line: number | null;
    message: string;
    fix: string;
}
/** Everything that is missing, stale or inconsistent in the memory folder, in epic order. */
export declare function audit(files: Files, settings: MemorySettings): Promise<AuditFinding[]>;
