// What OpenSpec's strict validation asks of one delta spec.
import { groupBy } from '../../base/group-by.js';
import { perObject } from '../../base/per-object.js';
import { type MarkdownDocument, sourceText, visibleLines } from '../../markdown/document.js';
import type { Section } from '../../markdown/outline.js';
import { MOST_PROBLEMS, type Problem } from '../../plan/problem.js';

const OPERATION = /^(added|modified|removed|renamed) requirements$/;
const REQUIREMENT = /^Requirement:\s*(.+)$/i;

export function invalid(file: string, line: number, message: string, fix: string): Problem {
  return { severity: 'error', code: 'INVALID_CHANGE', message, fix, file, line };
}

interface Requirement {
  name: string;
  /** Such as `added`. Undefined outside a delta section. */
  operation: string | undefined;
  section: Section;
}

function operationOf(section: Section | undefined): string | undefined {
  return section?.level === 2 ? OPERATION.exec(section.key)?.[1] : undefined;
}

function requirementsOf({ sections }: MarkdownDocument): Requirement[] {
  return sections.flatMap((section) => {
    const name = section.level === 3 && REQUIREMENT.exec(section.title)?.[1];
    return name ? [{ name, operation: operationOf(section.parent), section }] : [];
  });
}

const requirementsByName = perObject((spec: MarkdownDocument) => groupBy(requirementsOf(spec), ({ name }) => name));

function scenariosOf(document: MarkdownDocument, { section }: Requirement): string[] {
  const scenarios = section.children.filter((child) => child.level === 4 && sourceText(document, child) !== '');
  return scenarios.map(({ title }) => title.replace(/^Scenario:\s*/i, ''));
}

/** What is wrong with a requirement, and the fix. `current` is the capability's spec as it is now. */
function faultsOf(
  document: MarkdownDocument,
  requirement: Requirement,
  current: MarkdownDocument | undefined,
): [fault: string, fix: string][] {
  const { name, operation, section } = requirement;
  if (operation === undefined)
    return [['is in no delta section', 'Move it under `## ADDED Requirements`, or another.']];
  if (operation === 'removed' || operation === 'renamed') return [];

  const faults: [string, string][] = [];
  const text = visibleLines(document, { start: section.start, end: section.ownEnd }).join('\n');
  if (!/\b(?:SHALL|MUST)\b/.test(text))
    faults.push(['has no SHALL or MUST', 'Say below its heading what the system SHALL do.']);

  const scenarios = new Set(scenariosOf(document, requirement));
  if (scenarios.size === 0) faults.push(['has no scenario', 'Add a `#### Scenario:` with its WHEN and THEN.']);

  const before = current && requirementsByName(current).get(name)?.[0];
  const dropped = before && scenariosOf(current, before).filter((scenario) => !scenarios.has(scenario));
  if (operation === 'modified' && dropped?.length) {
    faults.push([`drops the scenario "${dropped[0]}"`, `Copy all of its scenarios from ${current?.path}.`]);
  }
  return faults;
}

function renameProblems(document: MarkdownDocument, section: Section): Problem[] {
  const sides = visibleLines(document, section).flatMap((line) => /^\W*(FROM|TO):/.exec(line)?.[1] ?? []);
  if (/^(?:FROMTO)*$/.test(sides.join(''))) return [];

  return [
    invalid(
      document.path,
      section.line,
      'A rename lacks its FROM or its TO',
      'Write each `FROM:` line directly above its `TO:` line.',
    ),
  ];
}

export function deltaProblems(document: MarkdownDocument, current: MarkdownDocument | undefined): Problem[] {
  const { path, sections } = document;
  const problems: Problem[] = [];

  // A removal or a rename may be a bullet that quotes the heading.
  const deltas = sections.filter((section) => operationOf(section));
  const hasEntry = deltas.some((section) =>
    visibleLines(document, section).some((line) => /### *Requirement:/i.test(line)),
  );
  if (!hasEntry) {
    problems.push(
      invalid(path, 1, 'The spec changes no requirement', 'Add a `### Requirement:` under `## ADDED Requirements`.'),
    );
  }

  const seen = new Set<string>();
  for (const requirement of requirementsOf(document)) {
    if (problems.length >= MOST_PROBLEMS) break;

    const { name, section } = requirement;
    const faults = faultsOf(document, requirement, current);
    if (seen.has(name)) faults.push(['is in this spec twice', 'Keep one.']);
    seen.add(name);

    problems.push(
      ...faults.map(([fault, fix]) => invalid(path, section.line, `The requirement "${name}" ${fault}`, fix)),
    );
  }

  const renames = deltas.filter((section) => operationOf(section) === 'renamed');
  return [...problems, ...renames.flatMap((section) => renameProblems(document, section))].slice(0, MOST_PROBLEMS);
}
