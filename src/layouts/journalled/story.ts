// A story of another tool's plan, together with its journal.
import type { FileEdit } from '../../base/files.js';
import { once } from '../../base/once.js';
import type { Contract, TaskCount } from '../../plan/contract.js';
import type { Dependency, Journal, Story } from '../../plan/epic.js';
import { readPlanReview } from '../../plan/logs/plan-review.js';
import { type PlanStatus, readStatus, type Status } from '../../plan/statuses.js';
import { parseStoryFile, type StoryFile } from '../../plan/story-file/story-file.js';
import { journalEdits } from './journals.js';
import { decideStatus, type Sources } from './status.js';

function planOf({ tool, journal }: Sources): PlanStatus {
  if (tool.unplanned) return 'PLAN DRAFT';

  const hasOpenFinding = journal?.file !== undefined && readPlanReview(journal.file).openFinding !== undefined;
  return hasOpenFinding ? 'PLAN CHANGES REQUESTED' : 'PLAN APPROVED';
}

function fileOf({ journal, journalPath }: Sources): StoryFile {
  if (journal?.fault) throw journal.fault;
  return journal?.file ?? parseStoryFile('', journalPath);
}

export class JournalledStory implements Story {
  readonly step: string;
  readonly spec: string;
  readonly slug: string;
  readonly path: string;
  readonly line: number;
  readonly title: string;
  readonly deliverable: string;
  readonly depends: Dependency[];
  readonly status: Status | undefined;
  readonly plainStatus: string;
  readonly written: Story['written'];
  readonly plan: PlanStatus;
  readonly isApprovedInOwnFile = false;
  readonly isOptional: boolean | undefined;
  readonly tasks: TaskCount | undefined;
  readonly journal: Journal;
  readonly contract: () => Promise<Contract>;

  constructor(private readonly sources: Sources) {
    const { tool, journal, journalPath } = sources;
    const { status, written, place, closedBy, drift } = decideStatus(sources);

    this.step = tool.step;
    this.slug = tool.slug;
    this.spec = tool.place.file;
    this.line = tool.place.line;
    this.path = journalPath;
    this.title = tool.title;
    this.deliverable = tool.title;
    this.depends = tool.depends;
    this.tasks = tool.tasks;
    // A journal shows that work on it has begun, even when its status cannot be read.
    this.isOptional = tool.isOptional && !(journal && !status);
    this.contract = once(() => tool.contract());

    this.status = status;
    this.plainStatus = written;
    this.written = { status: written };
    this.plan = status === 'DONE' ? 'PLAN APPROVED' : planOf(sources);

    const followsJournal = status !== undefined && !closedBy && journal?.file?.header.status !== undefined;
    this.journal = {
      exists: journal !== undefined,
      file: () => fileOf(sources),
      listedAt: tool.place,
      statusAt: place,
      closedBy,
      unplanned: tool.unplanned,
      drift,
      copyEdits: () => (followsJournal ? (tool.field?.edits(status) ?? []) : []),
    };
  }

  /** A run's record is left out, so that the same files always give the same fingerprint. */
  get fingerprint(): string {
    const { tool, journal, isArchived } = this.sources;
    const line = journal?.file?.header.status?.text;
    const inJournal = journal && (readStatus(line ?? '') ?? line ?? '');
    const depends = tool.depends.map(({ text }) => text);
    const inTool = [tool.status ?? tool.field?.written, tool.boxes, Boolean(tool.unplanned), isArchived];
    return JSON.stringify([tool.step, depends, ...inTool, inJournal]);
  }

  get meaning(): string {
    return JSON.stringify([this.fingerprint, this.title]);
  }

  appearsIn(line: string): boolean {
    return line.includes(this.slug) || line.includes(this.title);
  }

  /** The tool's field comes last. Once it says done it overrules the journal, so the edits could not be repeated. */
  statusEdits(epic: string, status: Status): FileEdit[] {
    const inJournal = journalEdits(this.journal.file(), `${epic} ${this.step}: ${this.title}`, status);
    return [...inJournal, ...(this.sources.tool.field?.edits(status) ?? [])];
  }
}
