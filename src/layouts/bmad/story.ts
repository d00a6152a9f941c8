// Makes one story from its line in the sprint file and its text, which is a file or a section of the epics file.

import { type EpicycleError, isFileFault } from '../../base/errors.js';
import type { FileEdit, Files } from '../../base/files.js';
import { refuseConflictMarkers } from '../../markdown/conflict-markers.js';
import { linesWhere, type MarkdownDocument, readMarkdown } from '../../markdown/document.js';
import { LineKind } from '../../markdown/scan.js';
import type { Place } from '../../plan/place.js';
import type { Status } from '../../plan/statuses.js';
import { type Source, valueEdit } from '../fields/source.js';
import { statusOfWord } from '../fields/status-words.js';
import { countMarks, marksOn } from '../fields/story-text.js';
import { parseYamlLine, scalarOf } from '../fields/yaml-line.js';
import type { StatusField, ToolStory } from '../reader.js';
import { type PlannedSection, parseStoryHeading } from './epics-file.js';
import type { SprintEntry } from './sprint-file.js';
import { contractOfFile, contractOfSection, protectedLines } from './story-contract.js';

/** All that a story takes from its text. */
export interface StoryText extends Pick<ToolStory, 'tasks' | 'boxes' | 'unplanned' | 'contract'> {
  title: string | undefined;
  error?: EpicycleError;
}

/** BMAD has no word for BLOCKED, and turns any other word into `backlog` when it writes the file again. */
const WORD_OF_STATUS: Partial<Record<Status, string>> = {
  'IN PROGRESS': 'in-progress',
  'IN REVIEW': 'review',
  'IN PR': 'review',
  DONE: 'done',
};

function titleOf(document: MarkdownDocument): string | undefined {
  const frontMatter = document.lines.slice(0, (document.frontMatter?.end ?? 1) - 1).map(parseYamlLine);
  const stated = frontMatter.find((entry) => entry?.key === 'title' && entry.indent === 0);
  const heading = document.sections.find(({ level }) => level === 1)?.title;

  const title = heading ?? (stated && scalarOf(stated.rest));
  return title && (parseStoryHeading(title)?.title ?? title);
}

/** Undefined when the file has no text beyond its headings and its status. */
function textOfFile(document: MarkdownDocument): StoryText | undefined {
  refuseConflictMarkers(document);

  const lines = protectedLines(document);
  const hasText = lines.some((line) => document.kinds[line - 1] === LineKind.text);
  if (!hasText) return undefined;

  return {
    title: titleOf(document),
    tasks: countMarks(marksOn(document, lines)),
    boxes: marksOn(document, linesWhere(document, document)),
    contract: async () => contractOfFile(document),
  };
}

export async function readStoryFile(files: Files, path: string): Promise<StoryText | undefined> {
  try {
    const document = await readMarkdown(files, path);
    return document && textOfFile(document);
  } catch (error) {
    if (!isFileFault(error)) throw error;

    const advice = `The story's file cannot be read: ${error.message}. ${error.fix}`;
    const unplanned = { advice, place: { file: path, line: error.line ?? 1 } };
    return { title: undefined, tasks: undefined, boxes: '', unplanned, error, contract: () => Promise.reject(error) };
  }
}

export function textOfSection(planned: PlannedSection, step: string): StoryText {
  const boxes = marksOn(planned.document, linesWhere(planned.document, planned.section));
  return {
    title: planned.title,
    tasks: countMarks(boxes),
    boxes,
    contract: async () => contractOfSection(planned, step),
  };
}

export function missingText(step: string, place: Place): StoryText {
  const advice = `Story ${step} has no text. Write it with BMAD's create-story workflow, or add "### Story ${step}: …" to the epics file.`;
  const contract: StoryText['contract'] = async () => ({ parts: [], acceptance: [] });
  return { title: undefined, tasks: undefined, boxes: '', unplanned: { advice, place }, contract };
}

/** `entries` are the lines that have the story's key. When they disagree, its status is not known. */
export function statusOfEntries(entries: readonly SprintEntry[]): Status | undefined {
  const [status, ...others] = entries.map(({ value }) => statusOfWord(value));
  return others.every((other) => other === status) ? status : undefined;
}

export function statusField(sprint: Source, entries: readonly SprintEntry[], hasFile: boolean): StatusField {
  const lines = entries.map(({ line }) => line);
  const wordForTodo = hasFile ? 'ready-for-dev' : 'backlog';

  return {
    written: [...new Set(entries.map(({ value }) => value))].join(', '),
    place: { file: sprint.path, line: lines[0] ?? 1 },
    edits(status): FileEdit[] {
      const word = status === 'TODO' ? wordForTodo : WORD_OF_STATUS[status];
      if (!word || statusOfWord(word) === statusOfEntries(entries)) return [];
      return [valueEdit(sprint, lines, word)];
    },
  };
}
