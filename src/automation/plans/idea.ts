// An issue as the idea of an epic.

import { refusal } from '../../base/errors.js';
import { readIssueNow } from '../../github/issue-edits.js';
import type { Request } from '../comments/request.js';
import { visibleText, withoutInvisibles } from './visible-text.js';

/** The idea travels in the dispatch, whose inputs hold 65,535 characters in all, and then in one variable. */
const MAX_ISSUE_BYTES = 30_000;

/** A line that opens this many quotes or lists, as `>>>>…` does, is more than the parser's stack can take. */
const DEEP_NESTING = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t]|\[\^[^\]\n]+\]:)){200}/m;

const MAX_NAME_WORDS = 5;
const MAX_NAME_LENGTH = 40;

/** Such as `[Feature]` or `feat(cart):`, which issue forms and habits put before a title. */
const TITLE_LABEL = /^\s*(?:\[[^\]]{1,30}\]:?|(?:feat|feature|feature request|idea|epic|proposal)(?:\(.{0,30}?\))?:)/i;
const FILLER_WORDS = new Set('a an and at be by can for in is it of on or should the to we with'.split(' '));

/** Lower case and hyphens, and a letter first, which every layout allows. */
export function nameFromTitle(title: string, issue: number): string {
  const unaccented = withoutInvisibles(title)
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '');
  const words =
    unaccented
      .replace(TITLE_LABEL, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const telling = words.filter((word) => !FILLER_WORDS.has(word)).slice(0, MAX_NAME_WORDS);

  while (telling.join('-').length > MAX_NAME_LENGTH) telling.pop();
  const name = telling.join('-');
  return /^[a-z]/.test(name) ? name : [`issue-${issue}`, ...telling].join('-');
}

const withLineFeeds = (text: string): string => text.replaceAll('\r\n', '\n').trim();

/** The payload may have been made after an edit, and an edit may have been undone, so both text and time are asked. */
async function refuseEdited({ github, thread, issue }: Request, seenAt: string): Promise<void> {
  const now = await readIssueNow(github, thread);
  const isSameText = now.title === issue.title && withLineFeeds(now.body) === withLineFeeds(issue.body);

  // GitHub's times are in whole seconds, so an edit in the command's own second may have followed it.
  const isEditedSince = now.editedAt !== undefined && Date.parse(now.editedAt) >= Date.parse(seenAt);
  if (isSameText && !isEditedSince) return;

  throw refusal(
    'ISSUE_EDITED',
    "this issue's title or text was edited after `/epic plan` was given, so no run was started",
    'Read it as it is now. If that is what you want planned, comment `/epic plan` again, with any answer on the lines below.',
  );
}

/** The issue as it was seen at `seenAt`, followed by what the person who gave the command added. */
export async function ideaOf(request: Request, seenAt: string, added: string): Promise<string> {
  const { title, body } = request.issue;
  if (Buffer.byteLength(JSON.stringify(body)) > MAX_ISSUE_BYTES) {
    throw refusal(
      'IDEA_TOO_LARGE',
      `this issue's text is over the limit of ${MAX_ISSUE_BYTES.toLocaleString('en-US')} bytes`,
      'Put the details into a file of the repository, and name that file in a shorter text.',
    );
  }
  if (DEEP_NESTING.test(body)) {
    throw refusal('IDEA_UNREADABLE', "this issue's text has quotes or lists 200 levels deep", 'Edit that line out.');
  }
  await refuseEdited(request, seenAt);

  const parts = [`# ${withoutInvisibles(title)}`, visibleText(body), added && `The operator adds:\n\n${added}`];
  return parts.filter(Boolean).join('\n\n');
}
