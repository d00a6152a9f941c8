import { oneLine } from '../base/one-line.js';
import { redactSecrets } from '../base/secrets.js';
import { backticksAround } from '../base/text.js';

/**
 * A zero-width space breaks a construct and shows as nothing, in prose and in code alike. So nothing here depends on
 * agreeing with GitHub about where code starts and ends.
 */
const BREAK = '\u200B';

/** GitHub's limit is 65,536 characters, in a unit that it does not state. Bytes are safe in any unit. */
export const MAX_BODY_BYTES = 65_000;

const MAX_TITLE_LENGTH = 200;

/** No `@name` in the result notifies anyone. E-mail addresses and `package@1.2` are left alone. */
export function disarmMentions(text: string): string {
  return text.replace(/(?<![A-Za-z0-9])@(?!\s|\u200B|$)|&(?=#0{0,8}64;|#x0{0,8}40;|commat;)/gi, `$&${BREAK}`);
}

const ISSUE_REFERENCE = String.raw`#\d|GH-\d|[\w.-]{1,100}/[\w.-]{1,100}#\d|https?://\S{1,300}/(?:issues|pull)/\d`;

/**
 * Words that GitHub, git or Epicycle obey in a pull request's text or in a commit message. A squash makes a message of
 * the title and the body and wraps its lines anew, so a trailer is looked for in the middle of a line too.
 */
const INSTRUCTIONS = [
  String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[^a-z0-9]{0,20}?(?:${ISSUE_REFERENCE})`,
  String.raw`\b(?:Epicycle-[a-z-]{1,20}|[a-z]{1,20}(?:-[a-z]{1,20})?-by|on-behalf-of|skip-checks)[ \t]{0,100}:`,
  String.raw`(?<=\[)(?:skip ci|ci skip|no ci|skip actions|actions skip)\\?\]`,
];
const START_OF_INSTRUCTION = new RegExp(`(?=${INSTRUCTIONS.join('|')})[a-z]`, 'gi');

/** The result mentions nobody, closes no issue, skips no check and holds no trailer. */
export function disarmMessage(text: string): string {
  return disarmMentions(text).replace(START_OF_INSTRUCTION, `$&${BREAK}`);
}

/** Untrusted text as a pull request's title or a commit's subject. */
export function safeTitle(text: string): string {
  return disarmMessage(oneLine(text, MAX_TITLE_LENGTH));
}

/** The first character of HTML, of an image, and of a character reference, which could spell `fixes &#35;1`. */
const START_OF_MARKUP = /<(?=[a-z!/?])(?!br ?\/?>)|!(?=\[)|&(?=#[\dx]|num;)/gi;

function inert(text: string): string {
  return disarmMessage(text).replace(START_OF_MARKUP, `$&${BREAK}`);
}

/** Markdown from an agent or a file, made safe to post: no secret, mention, instruction, marker, HTML or image is left. */
export function disarm(markdown: string): string {
  return closeFence(inert(redactSecrets(markdown)));
}

/** One line of untrusted text as inline code, cut to `maxLength`. */
export function inlineCode(text: string, maxLength = 200): string {
  const line = redactSecrets(text).replace(/\s+/g, ' ').trim();
  const shown = inert(line.length > maxLength ? `${cutToBytes(line, maxLength)}…` : line) || ' ';
  const fence = backticksAround(shown, 1);
  return fence.length > 1 ? `${fence} ${shown} ${fence}` : `${fence}${shown}${fence}`;
}

/** Raw output as a fenced block that it cannot close. Post it at the start of a line, after a blank one. */
export function codeBlock(text: string, language = ''): string {
  const shown = disarmMentions(redactSecrets(text)).replaceAll('<!--', `<${BREAK}!--`).trimEnd();
  const fence = backticksAround(shown, 3);
  return `${fence}${language}\n${shown}\n${fence}`;
}

/** Ends a code fence that `markdown` leaves open, which would swallow whatever follows. */
function closeFence(markdown: string): string {
  let open: { indent: string; fence: string } | undefined;
  for (const [, indent = '', fence = '', rest = ''] of markdown.matchAll(/^( {0,3})(`{3,}|~{3,})(.*)/gm)) {
    if (open) {
      if (fence.startsWith(open.fence) && rest.trim() === '') open = undefined;
    } else if (fence[0] === '~' || !rest.includes('`')) open = { indent, fence };
  }
  return open ? `${markdown}\n${open.indent}${open.fence}` : markdown;
}

export function cutToBytes(text: string, bytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes))).read);
}

function closeBlocks(markdown: string): string {
  const open = markdown.split(/^<details/m).length - markdown.split(/^<\/details>/m).length;
  return closeFence(markdown) + '\n\n</details>'.repeat(Math.max(0, open));
}

export interface FitOptions {
  /** Kept whole, before the text that may be cut. */
  head?: string;
  /** Kept whole, after it. */
  tail?: string;
  /** Where the whole text can be read. */
  moreUrl?: string | undefined;
  maxBytes?: number;
}

/** `head`, `markdown` and `tail` as one body within the limit. A cut falls between lines, and is announced. */
export function fitText(markdown: string, options: FitOptions = {}): string {
  const { head = '', tail = '', moreUrl, maxBytes = MAX_BODY_BYTES } = options;
  const join = (...middle: string[]): string => [head, ...middle, tail].filter(Boolean).join('\n\n');
  if (Buffer.byteLength(join(markdown)) <= maxBytes) return join(markdown);

  const notice = `_Cut to fit GitHub's size limit._${moreUrl ? ` [Read all of it](${moreUrl}).` : ''}`;
  let room = maxBytes - Buffer.byteLength(join(notice)) - 2;
  if (room < 0) return head || tail ? fitText(join(markdown), { moreUrl, maxBytes }) : cutToBytes(notice, maxBytes);
  for (let slack = 16; ; slack *= 2) {
    const cut = cutToBytes(markdown, room);
    const lineEnd = cut.lastIndexOf('\n');
    const body = join(closeBlocks(lineEnd > cut.length / 2 ? cut.slice(0, lineEnd) : cut), notice);
    if (Buffer.byteLength(body) <= maxBytes) return body;
    room -= slack;
  }
}
