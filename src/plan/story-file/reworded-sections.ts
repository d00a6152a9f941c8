// Which planning sections lost some of their text between two versions of a story.

import { sameBytes } from '../../base/same-bytes.js';
import { lineNumbersIn } from '../../markdown/document.js';
import { withoutMarkers } from '../../markdown/fields.js';
import type { Section } from '../../markdown/outline.js';
import { acceptanceLines, acceptanceSections } from './acceptance.js';
import { splitId } from './acceptance-items.js';
import { findProofMatrix, findSections, isPlaceholder, PROOF_MATRIX_TITLES, RUNTIME_SECTIONS } from './sections.js';
import type { StoryFile } from './story-file.js';
import { passagesOf } from './wording.js';

const NOT_COMPARED = [...RUNTIME_SECTIONS, ...PROOF_MATRIX_TITLES, 'Plan Review Log'];

/** The lines that passes may rewrite, and those of the Acceptance, which has a stricter rule of its own. */
function exemptLines(story: StoryFile): Set<number> {
  const sections = NOT_COMPARED.flatMap((title) => findSections(story, title));
  const whole = sections.flatMap(({ line, end }) => lineNumbersIn({ start: line, end }));
  const acceptance = [...acceptanceSections(story).map(({ line }) => line), ...acceptanceLines(story)];

  // A matrix without a heading of its own is the table, or the list of items, in Verification.
  const matrix = findProofMatrix(story);
  const matrixRows = (matrix ? lineNumbersIn(matrix) : []).filter((line) => {
    const text = story.document.visible[line - 1] ?? '';
    return text.includes('|') || splitId(withoutMarkers(text)).id !== null;
  });

  return new Set([...whole, ...acceptance, ...matrixRows]);
}

/** The sentences, table cells and code fences on these lines. Adding a word to one of them rewords it. */
function statementsOf({ document }: StoryFile, lines: readonly number[]): string[] {
  return passagesOf(document, lines).flatMap(({ kind, text }) => {
    if (kind === 'comment') return [];
    if (kind === 'code') return [text];
    return text.split(/[.!?](?: |$)|[。|]/).filter((statement) => statement !== '' && !isPlaceholder(statement));
  });
}

/** The order counts, so that an item cannot move unseen from `In` to `Out`. */
function keepsAll(before: readonly string[], after: readonly string[]): boolean {
  let kept = 0;
  for (const statement of after) {
    if (statement === before[kept]) kept++;
  }
  return kept === before.length;
}

/** The sections directly under the story's title, grouped by their titles' keys. */
function mainSections({ document }: StoryFile): Map<string, Section[]> {
  const [first] = document.sections;
  const title = first?.level === 1 ? first : undefined;

  const byKey = new Map<string, Section[]>();
  for (const section of document.sections) {
    const isMain = section !== title && (section.parent === undefined || section.parent === title);
    if (!isMain) continue;

    const namesakes = byKey.get(section.key) ?? [];
    namesakes.push(section);
    byKey.set(section.key, namesakes);
  }
  return byKey;
}

/**
 * The titles of the planning sections whose text was removed or reworded. Additions and formatting are neither.
 * The Acceptance, the proof matrix, the Plan Review Log and the runtime sections are not compared.
 */
export function rewordedSections(before: StoryFile, after: StoryFile): string[] {
  if (sameBytes(before.bytes, after.bytes)) return [];

  const exempt = exemptLines(before);
  const sectionsAfter = mainSections(after);
  const titles: string[] = [];

  for (const [key, sections] of mainSections(before)) {
    const linesBefore = sections.flatMap(lineNumbersIn).filter((line) => !exempt.has(line));
    const said = statementsOf(before, linesBefore);
    if (said.length === 0) continue;

    const linesAfter = (sectionsAfter.get(key) ?? []).flatMap(lineNumbersIn);
    if (!keepsAll(said, statementsOf(after, linesAfter))) titles.push(sections[0]?.title ?? key);
  }

  return titles;
}
