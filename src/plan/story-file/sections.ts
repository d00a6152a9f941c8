// Finds a story's sections, and tells those with content from those that are still a template.
import { keyOf } from '../../base/text.js';
import { type LineRange, sourceText } from '../../markdown/document.js';
import { parseField, withoutMarkers } from '../../markdown/fields.js';
import { type Section, titleKey } from '../../markdown/outline.js';
import { LineKind } from '../../markdown/scan.js';
import type { StoryFile } from './story-file.js';

/** The sections that agents write while they work. */
export const RUNTIME_SECTIONS = [
  'Active Claim',
  'Progress Log',
  'Session Handoff',
  'Review Log',
  'PR Tracking',
] as const;

export const PROOF_MATRIX_TITLES = ['Acceptance Proof Matrix', 'Proof Matrix'] as const;

/** `start` and `end` cover the section's body, sub-sections included. */
export interface StorySection extends LineRange {
  title: string;
  /** The heading's line. */
  line: number;
  /** The body as written. */
  text: string;
}

/** What templates put in a section or field that has nothing to say yet. */
const PLACEHOLDER = new RegExp(
  `^(?:${[
    'none|nothing|n a|empty|tbd|unclaimed|nenhuma?|vazio|not (?:yet )?(?:started|claimed|reviewed|opened)',
    'no (?:entries|(?:active )?claim|(?:progress|(?:session )?handoff|reviews?|pr)(?: entries)?)(?: (?:recorded|logged|opened))?',
  ].join('|')})?(?: ?yet)?$`,
);

/** A slot to fill in, or a note in italics or brackets on who will fill the section. */
const SLOT =
  /^(?:<[^<>:]*>|\{\{[^{}]*\}\}|[_*(]{1,2}(?:to be )?(?:populated|filled(?: in)?|written) (?:by|when|during|once) .*[_*)]\.?)$/i;

export function isPlaceholder(text: string): boolean {
  return text.length < 200 && (PLACEHOLDER.test(keyOf(text)) || SLOT.test(text.trim()));
}

type Titled = Pick<Section, 'level' | 'title' | 'key'>;

/** Whether the section has that title, perhaps with a remark: `Review Log (newest first)`. */
export function hasTitle({ key, title }: Titled, wanted: string): boolean {
  if (key === wanted) return true;
  if (!key.startsWith(wanted)) return false;

  const [beforeRemark = ''] = title.split(/ \(| [-–—] /, 1);
  return titleKey(beforeRemark) === wanted;
}

/** Those of a story's headings that have that title, at the highest level that has one. */
export function headingsTitled<Heading extends Titled>(headings: readonly Heading[], title: string): Heading[] {
  const wanted = titleKey(title);
  const matches = headings.filter((heading, index) => {
    const isStoryTitle = index === 0 && heading.level === 1;
    return !isStoryTitle && hasTitle(heading, wanted);
  });
  if (matches.length < 2) return matches;

  const highestLevel = matches.reduce((highest, heading) => Math.min(highest, heading.level), 6);
  return matches.filter((heading) => heading.level === highestLevel);
}

/** Every section with that title. An agent may add a second instead of appending. */
export function sectionsTitled(story: StoryFile, title: string): Section[] {
  const isAbsent = story.skim && headingsTitled(story.skim.headings, title).length === 0;
  return isAbsent ? [] : headingsTitled(story.document.sections, title);
}

/** The sections with that title, in any case and at any level, in file order. */
export function findSections(story: StoryFile, title: string): StorySection[] {
  return sectionsTitled(story, title).map((section) => {
    const { line, start, end } = section;
    return { title: section.title, line, start, end, text: sourceText(story.document, section) };
  });
}

/** The first section that has one of the titles, which are tried in order. */
export function findSection(story: StoryFile, ...titles: string[]): StorySection | undefined {
  return titles.flatMap((title) => findSections(story, title))[0];
}

/** The Acceptance Proof Matrix: its own section, else all of Verification, which then holds it. */
export function findProofMatrix(story: StoryFile): StorySection | undefined {
  return findSection(story, ...PROOF_MATRIX_TITLES, 'Verification');
}

/** Headings, comments, a table's header, labels without values and `None yet.` are a template, not content. */
export function hasContent({ document }: StoryFile, range: LineRange): boolean {
  for (let index = range.start - 1; index < range.end - 1; index++) {
    const kind = document.kinds[index];
    if (kind === LineKind.code) return true;

    const isTableHeader = document.kinds[index + 1] === LineKind.tableDelimiter;
    if (kind !== LineKind.text || isTableHeader) continue;

    const line = document.visible[index] ?? '';
    const isDated = /^\W*\d{4}-/.test(line);
    const text = parseField(line)?.value ?? withoutMarkers(line);
    if (isDated || !isPlaceholder(text)) return true;
  }

  return false;
}

/** The runtime sections that have content, which shows that work has begun. */
export function startedSections(story: StoryFile): { title: string; line: number }[] {
  return RUNTIME_SECTIONS.flatMap((title) => {
    const section = sectionsTitled(story, title).find((candidate) => hasContent(story, candidate));
    return section ? [{ title, line: section.line }] : [];
  });
}
