// Reads one task's file.
import { type EpicycleError, inputError } from '../../base/errors.js';
import { refuseConflictMarkers } from '../../markdown/conflict-markers.js';
import { parseMarkdown } from '../../markdown/document.js';
import type { Source } from '../fields/source.js';
import { type BodyLine, readBody } from './task-body.js';
import { listOf, readYamlFields, textOf, type YamlFields } from './yaml-fields.js';

export interface Task {
  /** As written, such as `TASK-12.1`. */
  id: string;
  path: string;
  title: string;
  isInCompleted: boolean;
  parent: string | undefined;
  milestone: string | undefined;
  dependencies: string[];
  status: string;
  statusLine: number | undefined;
  body: BodyLine[];
  /** A task whose file cannot be read has an error in place of a source, and only what its file's name says. */
  source: Source | undefined;
  error: EpicycleError | undefined;
}

const ID = /^(?:([a-z][\w-]{0,40})-)?(\d{1,18}(?:\.\d{1,18}){0,9})$/i;

/** `task-12.1 - Add-a-button.md`. A sidecar such as `task-12.review.md` does not match. */
const FILE_NAME = /^(([a-z][\w-]{0,40}?)-\d{1,18}(?:\.\d{1,18}){0,9})(?:[ _-]+(.*))?\.md$/i;

export function parseFileName(name: string): { id: string; prefix: string; title: string } | undefined {
  const [, id, prefix = '', words = ''] = FILE_NAME.exec(name) ?? [];

  // Backlog.md writes an id in upper case, and its file's name in lower case.
  return id === undefined ? undefined : { id: id.toUpperCase(), prefix, title: words.replaceAll('-', ' ') };
}

function notATask(problem: string, file: string, line: number): EpicycleError {
  const fix = 'Start the file with `---`, lines such as `id: task-12` and `status: To Do`, and `---` again.';
  return inputError({ code: 'BAD_FRONT_MATTER', message: problem, fix, file, line });
}

/** The front matter's fields, and the index of the first line after it. */
export function readHead(lines: readonly string[], path: string): { fields: YamlFields; end: number } {
  const first = lines.findIndex((line) => line.trim() !== '');
  if (lines[first]?.trim() !== '---') throw notATask('the file has no front matter', path, 1);

  const last = lines.findIndex((line, index) => index > first && line.trimEnd() === '---');
  if (last < 0) throw notATask('the front matter is never closed', path, first + 1);

  return { fields: readYamlFields(lines.slice(first + 1, last), first + 2, path), end: last + 1 };
}

export function parseTask(source: Source, isInCompleted: boolean): Task {
  const { path, text } = source;

  // Only the markdown scan knows whether such a line is quoted in a code fence, and few files need it.
  if (text.includes('<<<<<<<')) refuseConflictMarkers(parseMarkdown(text, path));

  const lines = text.split('\n');
  const { fields, end } = readHead(lines, path);

  const idIn = (key: string): string => {
    const id = textOf(fields.get(key));
    if (ID.test(id) || (id === '' && key !== 'id')) return id;
    throw notATask(`\`${key}\` is not a task's id, such as task-12`, path, fields.get(key)?.line ?? 1);
  };

  return {
    id: idIn('id'),
    path,
    title: textOf(fields.get('title')),
    isInCompleted,
    parent: idIn('parent_task_id') || undefined,
    milestone: textOf(fields.get('milestone')) || undefined,
    dependencies: listOf(fields.get('dependencies')),
    status: textOf(fields.get('status')),
    statusLine: fields.get('status')?.line,
    body: readBody(lines, end, path),
    source,
    error: undefined,
  };
}

/** Stands in for a file that cannot be read, so that whatever depends on that task keeps waiting. */
export function unreadableTask(path: string, { id, title }: { id: string; title: string }, error: EpicycleError): Task {
  const lastDot = id.lastIndexOf('.');

  return {
    id,
    path,
    title,
    isInCompleted: false,
    parent: lastDot < 0 ? undefined : id.slice(0, lastDot),
    milestone: undefined,
    dependencies: [],
    status: '',
    statusLine: undefined,
    body: [],
    source: undefined,
    error,
  };
}
