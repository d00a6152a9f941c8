// Sets the `Status:` or `Plan:` line at the top of a story's file.
import { editLine } from '../../base/encoding.js';
import type { FileEdit } from '../../base/files.js';
import { blankHidden } from '../../markdown/blank-hidden.js';
import { type PlanStatus, planLabel, readStatus, type Status, statusLabel } from '../statuses.js';
import type { StoryFile } from '../story-file/story-file.js';

/**
 * Matches what leads up to the value: the colon, perhaps an emoji, and the markup that opens the value. The emoji is
 * matched only where it stands outside that markup, as in `Status: 🟣 **IN REVIEW**`, and is then dropped.
 */
const BEFORE_VALUE = /(:(?:[*_]{1,3}(?=\s|$))?\s*)(?:[^\p{L}\p{N}*`_]{1,8}(?=[*`]))?([*`_]*)/u;

/** A value ends at its closing markup, or at the separator before another field on the same line. */
const AFTER_VALUE = /[`*]|(?<!_)_{1,3}(?:\s|$)| [|·] /;

/** Replaces the value alone, so that its backticks or bold stay, and so does whatever follows them. */
function withHeaderValue(line: string, value: string): string {
  const shown = blankHidden(line).trimEnd();
  const found = BEFORE_VALUE.exec(shown);
  if (!found) return line;

  const [lead, colon = '', openingMarkup = ''] = found;
  const valueStart = found.index + lead.length;
  const [oldValue = ''] = shown.slice(valueStart).split(AFTER_VALUE, 1);

  const label = line.slice(0, found.index + colon.length);
  const gap = oldValue === '' && openingMarkup === '' ? ' ' : '';
  const rest = line.slice(valueStart + oldValue.trimEnd().length);
  return label + gap + openingMarkup + value + rest;
}

/** There is no edit when the file has no such line, or when the line already agrees. */
export function headerEdits({ path, bytes, header }: StoryFile, status: Status): FileEdit[] {
  if (!header.status || readStatus(header.status.text) === status) return [];

  const edited = editLine(bytes, path, header.status.line, (line) => withHeaderValue(line, statusLabel(status)));
  return [{ path, bytes: edited }];
}

export function planHeaderEdits({ path, bytes, header }: StoryFile, status: PlanStatus): FileEdit[] {
  if (!header.plan) return [];
  return [{ path, bytes: editLine(bytes, path, header.plan.line, (line) => withHeaderValue(line, planLabel(status))) }];
}
