import { inputError } from '../../base/errors.js';
import { summaryName } from '../conventions.js';
import { storedId, toEpicId } from '../epic-id.js';

/** What people set by hand, and a summary mirrors. */
export interface EntryFlags {
  indexable: boolean;
  archived: boolean;
  supersededBy: string | null;
}

export const NEW_ENTRY_FLAGS: EntryFlags = { indexable: true, archived: false, supersededBy: null };

export interface IndexEntry extends EntryFlags {
  epicId: string;
  /** The summary's file name. */
  summaryPath: string;
  summaryVersion: string | null;
  created: string | null;
  lastUpdated: string | null;
  line: number;
}

const BOOLEANS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export function badIndex(message: string, file: string, line: number): Error {
  const fix = 'Repair that line, or restore the file from git. Epicycle never replaces an index that it cannot read.';
  return inputError({ code: 'BAD_INDEX', message, fix, file, line });
}

/** An entry from its values as text. `text` gives null for a key that is absent or empty. */
export function toEntry(text: (key: string) => string | null, file: string, line: number): IndexEntry {
  const flag = (key: string, absent: boolean): boolean => {
    const value = BOOLEANS.get(text(key)?.toLowerCase() ?? String(absent));
    if (value === undefined) throw badIndex(`\`${key}\` is neither true nor false`, file, line);
    return value;
  };
  const epicId = storedId(text('epic-id') ?? '');
  if (!epicId) throw badIndex('an entry has no `epic-id` such as EPIC-0061 or wishlist', file, line);
  const supersededBy = text('superseded-by');
  return {
    epicId,
    summaryPath: text('summary-path') ?? summaryName(epicId),
    summaryVersion: text('summary-version'),
    indexable: flag('indexable', true),
    archived: flag('archived', false),
    supersededBy: supersededBy && (toEpicId(supersededBy) ?? supersededBy),
    created: text('created'),
    lastUpdated: text('last-updated'),
    line,
  };
}
