// Reads the `development_status` of a sprint file, which says what stories there are and how far each is.

import { inputError } from '../../base/errors.js';
import { mergeConflict } from '../../markdown/conflict-markers.js';
import type { Problem } from '../../plan/problem.js';
import type { Source } from '../fields/source.js';
import { statusOfWord } from '../fields/status-words.js';
import { isBlankOrComment, parseYamlLine, scalarOf, type YamlLine } from '../fields/yaml-line.js';
import { refuseOver } from '../size-limits.js';
import { numbersOf, type StoryNumbers } from './story-numbers.js';

export interface SprintEntry extends StoryNumbers {
  key: string;
  /** The status as written, and the line that holds it. */
  value: string;
  line: number;
}

export interface SprintEpic {
  /** `2` for `epic-2`. */
  id: string;
  entries: SprintEntry[];
  problems: Problem[];
}

const OPENING = /^["']?development[_-]status["']?[ \t]*:/im;
const EPIC_KEY = /^epic[-_]([a-z\d.]{1,20})$/i;
const RETROSPECTIVE_KEY = /^epic[-_].*retro/i;
const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: |$)/;

/** Other tools also name a file `sprint-status.yaml`. An empty one counts, so that its loss is reported. */
export function isSprintFile({ text }: Source): boolean {
  return OPENING.test(text) || text.trim() === '';
}

/** The lines under `development_status`. A story's key that has lost its indent does not end them. */
function* statusLines(lines: readonly string[]): Generator<{ line: number; entry: YamlLine | undefined }> {
  let isInside = false;

  for (const [index, text] of lines.entries()) {
    if (isBlankOrComment(text) || /^(?:---|\.\.\.|```)/.test(text)) continue;

    const entry = parseYamlLine(text);
    const isTopLevelKey = entry?.indent === 0 && !numbersOf(entry.key) && !/^epic[-_]/i.test(entry.key);
    if (isTopLevelKey) isInside = OPENING.test(text);
    else if (isInside) yield { line: index + 1, entry };
  }
}

function refuseConflictMarkers(file: string, lines: readonly string[]): void {
  const index = lines.findIndex((line) => CONFLICT_MARKER.test(line));
  if (index >= 0) throw mergeConflict(file, index + 1);
}

function notAStory(file: string, line: number): Problem {
  const message = 'This line names no story by its two numbers, so it is not on the board';
  const fix = 'Write a story as `2-3-short-title: backlog`, or start the line with `#`.';
  return { severity: 'drift', code: 'NOT_A_STORY', message, fix, file, line };
}

/** The epics that have stories, in file order. */
export function readSprintEpics({ path, text }: Source): SprintEpic[] {
  const lines = text.split('\n');
  refuseConflictMarkers(path, lines);

  const epics = new Map<string, SprintEpic>();
  const strays: Problem[] = [];
  let lastEpic: SprintEpic | undefined;
  /** A story whose value is on the lines below it, as in `2-3-login:` and then `status: done`. */
  let open: { story: SprintEntry; indent: number } | undefined;
  let linesRead = 0;

  for (const { line, entry } of statusLines(lines)) {
    refuseOver('lines of statuses', ++linesRead, path, line);

    if (open && (!entry || entry.indent > open.indent)) {
      if (entry?.key === 'status') Object.assign(open.story, { value: scalarOf(entry.rest), line });
      continue;
    }
    open = undefined;

    const numbers = entry && numbersOf(entry.key);
    if (!entry || !numbers) {
      const isKnownKey = entry && (EPIC_KEY.test(entry.key) || RETROSPECTIVE_KEY.test(entry.key));
      const isRemark = entry && (entry.key === 'status' || !statusOfWord(scalarOf(entry.rest)));
      if (!isKnownKey && !isRemark) (lastEpic?.problems ?? strays).push(notAStory(path, line));
      continue;
    }

    const story = { ...numbers, key: entry.key, value: scalarOf(entry.rest), line };
    if (story.value === '') open = { story, indent: entry.indent };

    const id = numbers.epic;
    lastEpic = epics.get(id) ?? { id, entries: [], problems: strays.splice(0) };
    lastEpic.entries.push(story);
    epics.set(id, lastEpic);
  }

  if (epics.size > 0) return [...epics.values()];

  throw inputError({
    code: 'NO_STORIES',
    message: 'the sprint file lists no story under `development_status`',
    fix: "Give each story a line of its own, such as `1-1-short-title: backlog`, or run BMAD's sprint planning.",
    file: path,
  });
}
