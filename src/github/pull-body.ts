// Our part of a pull request's body. It lies between two comments, and people may write anywhere.
import { createHash } from 'node:crypto';
import { fitText, MAX_BODY_BYTES } from './safe-text.js';

const START = '<!-- epicycle:description -->';
const OUR_PART = /<!-- epicycle:description -->([\s\S]*?)<!-- epicycle:description-end ([\w.]*) -->/;

const PRINT_LENGTH = 5;

function printOf(line: string): string {
  return createHash('sha256').update(line.trim()).digest('hex').slice(0, PRINT_LENGTH);
}

function linesWithText(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() !== '');
}

/** The closing comment has a print of each line, by which a line that a person adds among them is known later. */
function enclosed(description: string): string {
  const prints = new Set(linesWithText(description).map(printOf));
  return `${START}\n\n${description}\n\n<!-- epicycle:description-end ${[...prints].join('.')} -->`;
}

export function hasDescription(body: string): boolean {
  return OUR_PART.test(body);
}

/** The rest of `text`, which keeps its paragraphs. */
function withoutLines(text: string, isOurs: (line: string) => boolean): string {
  const rest = text.split('\n').map((line) => (isOurs(line) ? '' : line));
  return rest
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** What people have written above our part, and within or below it. */
function peoplesText(body: string): { above: string; below: string } {
  const match = OUR_PART.exec(body);
  if (!match) return { above: body.trim(), below: '' };

  const [whole, inside = '', prints = ''] = match;
  const ours = new Set(prints.split('.'));
  const added = withoutLines(inside, (line) => ours.has(printOf(line)));
  const below = [added, body.slice(match.index + whole.length).trim()];
  return { above: body.slice(0, match.index).trim(), below: below.filter(Boolean).join('\n\n') };
}

/**
 * `body` with `description` in place of the last one, or after it if it has none. A line that a person wrote inside
 * the last one moves below the new one. Only the description is cut to fit, and it must have been disarmed.
 */
export function withDescription(body: string, description: string): string {
  const { above, below } = peoplesText(body.replaceAll('\r\n', '\n'));
  const join = (middle: string): string => [above, middle, below].filter(Boolean).join('\n\n');

  // Only lines that could be shown need room for their prints. Those of a long epic would leave none for its text.
  const most = fitText(description);
  const room = MAX_BODY_BYTES - Buffer.byteLength(join(enclosed(most))) + Buffer.byteLength(most);
  const leastUseful = 500;
  return room < leastUseful ? body : join(enclosed(fitText(description, { maxBytes: room })));
}
