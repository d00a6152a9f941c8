// BMAD keeps the decisions of a whole project in one architecture file. This finds the part that belongs to one epic.
import { keyOf } from '../../base/text.js';
import { type MarkdownDocument, parseMarkdown } from '../../markdown/document.js';
import type { Section } from '../../markdown/outline.js';
import { isSecret } from '../content/redaction.js';

/** As in `[Source: architecture.md#Decision 4]` and `architecture/data.md, Caching rules`. */
const CITATION = /architecture[\w/.-]{0,80}\.md[`#, ]{1,3}([^\]\n]{1,200})/gi;
const DECISION_NUMBER = /^(?:decision|adr?) \d+ /;

function isCited({ key }: Section, citations: readonly string[]): boolean {
  const name = DECISION_NUMBER.exec(`${key} `)?.[0] ?? `${key} `;

  // A heading such as `Decision` is the first word of many a citation that means another.
  const isOneWord = !key.includes(' ');
  return citations.some((citation) => (isOneWord ? citation === name : citation.startsWith(name)));
}

/** The sections that are headed with the epic's number, or that its own files cite. Undefined when there are none. */
export function architecturePart(
  architecture: MarkdownDocument,
  epicName: string,
  ownFiles: readonly MarkdownDocument[],
): MarkdownDocument | undefined {
  const heading = `epic ${/epic-(\w+)$/.exec(epicName)?.[1]} `;
  const citations = ownFiles.flatMap(({ visible }) =>
    [...visible.join('\n').matchAll(CITATION)].map(([, cited = '']) => `${keyOf(cited)} `),
  );

  const isOwn = (section: Section): boolean => `${section.key} `.startsWith(heading) || isCited(section, citations);
  const own = architecture.sections.filter((section) => section.level > 1 && isOwn(section));

  if (own.length === 0 || isSecret(architecture)) return undefined;

  // The headings above a section stay, since `Core Architectural Decisions` is what makes it a decision.
  const above = new Set<number>();
  for (const section of own) {
    for (let parent = section.parent; parent; parent = parent.parent) above.add(parent.line);
  }

  // Every line keeps its number.
  const isKept = (line: number): boolean => above.has(line) || own.some((each) => line >= each.line && line < each.end);
  const lines = architecture.lines.map((text, index) => (isKept(index + 1) ? text : ''));
  return parseMarkdown(lines.join('\n'), architecture.path);
}
