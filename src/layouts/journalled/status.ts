// Which of a story's sources decides its status: the tool's own files, the journal, or a run's record.

import { isFileFault } from '../../base/errors.js';
import { count } from '../../base/text.js';
import type { Journal } from '../../plan/epic.js';
import type { Drift, Place } from '../../plan/place.js';
import { readStatus, type Status } from '../../plan/statuses.js';
import type { StatusField, ToolStory } from '../reader.js';
import type { StoredJournal } from './journals.js';

export interface Sources {
  tool: ToolStory;
  isArchived: boolean;
  journalPath: string;
  journal: StoredJournal | undefined;
  hasUnapprovedRun: boolean;
}

export interface DecidedStatus {
  /** Undefined when the deciding source has an unknown word, or cannot be read. */
  status: Status | undefined;
  written: string;
  place: Place;
  closedBy: Journal['closedBy'];
  drift: Drift[];
}

/** Whether nothing but ticked boxes says that the story is DONE. */
export function isDoneByBoxes({ tool, isArchived }: Pick<Sources, 'tool' | 'isArchived'>): boolean {
  return tool.status === 'DONE' && !tool.field && !isArchived;
}

function closedBy({ tool, isArchived }: Sources): Journal['closedBy'] {
  if (isArchived) return 'archive';
  return tool.field && tool.status === 'DONE' ? 'field' : undefined;
}

function differs(field: StatusField, status: Status): boolean {
  try {
    return field.edits(status).length > 0;
  } catch (error) {
    // Only an edit can fail in this way, so the field does need one.
    if (isFileFault(error)) return true;
    throw error;
  }
}

function howToReopen(journalPath: string): string {
  return `If work remains, set the Status in ${journalPath} to IN PROGRESS, or delete that file if it is another story's`;
}

/** The tool's field should follow the journal, as far as the tool has a word for that status. */
function fieldDrift({ tool: { field }, journalPath }: Sources, status: Status | undefined): Drift[] {
  if (!field || !status || !differs(field, status)) return [];

  const message = `The journal says ${status}, but the tool's own status is "${field.written}"`;
  const advice = status === 'DONE' ? `. ${howToReopen(journalPath)}` : '';
  return [{ message: message + advice, ...field.place }];
}

/** Tasks may have been added since the story was accepted, or a new task list may have given its step to other work. */
function boxDrift({ tool, journalPath }: Sources, status: Status | undefined): Drift[] {
  const { done = 0, total = 0 } = tool.tasks ?? {};
  if (status !== 'DONE' || done === total || tool.isOptional) return [];

  const message = `The journal says DONE, but step ${tool.step} has only ${done} of ${count(total, 'box', 'boxes')} ticked`;
  return [{ message: `${message}. ${howToReopen(journalPath)}`, ...tool.place }];
}

function unacceptedBoxes({ tool, journal, journalPath }: Sources): Drift {
  const why = journal
    ? `${journalPath} has no Status line`
    : "its last run did not approve it, or another story's run ticked them";
  return { message: `Every box of step ${tool.step} is ticked, but ${why}`, ...tool.place };
}

export function decideStatus(sources: Sources): DecidedStatus {
  const { tool, journal, journalPath } = sources;
  const toolPlace = tool.field?.place ?? tool.place;
  const journalTop = { file: journalPath, line: 1 };

  const closed = closedBy(sources);
  if (closed) return { status: 'DONE', written: 'DONE', place: toolPlace, closedBy: closed, drift: [] };

  const open = { closedBy: undefined, drift: [] };
  if (journal?.fault && !journal.isLeftOver) return { ...open, status: undefined, written: '', place: journalTop };

  const line = journal?.file?.header.status;
  if (line) {
    const status = readStatus(line.text);
    const place = { file: journalPath, line: line.line };
    return {
      ...open,
      status,
      written: line.text,
      place,
      drift: tool.field ? fieldDrift(sources, status) : boxDrift(sources, status),
    };
  }

  const isBegunHere = journal !== undefined || sources.hasUnapprovedRun;
  if (isBegunHere && isDoneByBoxes(sources)) {
    const status = 'IN PROGRESS';
    return { ...open, status, written: status, place: journalTop, drift: [unacceptedBoxes(sources)] };
  }

  const written = tool.field?.written ?? tool.status ?? '';
  const place = journal && tool.status ? journalTop : toolPlace;
  return { ...open, status: tool.status, written, place };
}
