// What a change needs in order to pass `openspec validate --strict`, and to be built.
import { posix } from 'node:path';
import { type Files, filesBelow, readText } from '../../base/files.js';
import { type MarkdownDocument, readMarkdown } from '../../markdown/document.js';
import { templateProblems } from '../../plan/checks/template-text.js';
import type { Epic } from '../../plan/epic.js';
import { MOST_PROBLEMS, type Problem } from '../../plan/problem.js';
import { linesExcept } from '../../plan/story-file/plan-text.js';
import { deltaProblems, invalid } from './validate-deltas.js';

const TASK_ID = /^\s*[-*+] \[.\] (\d+)((?:\.\d+)+[a-z]?)(?= |$)/;
const GROUP = /^## (\d+)\.(?= |$)/;

function numberingProblems({ path, visible }: MarkdownDocument): Problem[] {
  const problems: Problem[] = [];
  const seen = new Set<string>();
  let group: string | undefined;

  for (const [index, line] of visible.entries()) {
    if (line.startsWith('## ')) group = GROUP.exec(line)?.[1];

    const [, ownGroup, rest] = TASK_ID.exec(line) ?? [];
    if (group === undefined || ownGroup === undefined) continue;

    const id = ownGroup + rest;
    const fix = 'Give it the next free number of its group.';
    if (Number(ownGroup) !== Number(group))
      problems.push(invalid(path, index + 1, `Task ${id} is in group ${group}`, fix));
    else if (seen.has(id)) problems.push(invalid(path, index + 1, `Two tasks have the number ${id}`, fix));
    seen.add(id);
  }
  return problems;
}

async function specProblems({ folder }: Epic, files: Files): Promise<Problem[]> {
  const specsFolder = `${folder}/specs`;
  const specs = (await filesBelow(files, specsFolder)).filter((path) => path.endsWith('.md'));

  const metadata = (await readText(files, `${folder}/.openspec.yaml`)) ?? '';
  const skipsSpecs = /^skip_specs: *true\b/m.test(metadata);
  const problems: Problem[] = [];
  let deltaSpecs = 0;

  for (const path of specs) {
    const document = await readMarkdown(files, path);
    if (!document) continue;

    const capability = posix.relative(specsFolder, posix.dirname(path));
    const isDeltaSpec = capability !== '' && posix.basename(path) === 'spec.md';
    if (isDeltaSpec) {
      const current = await readMarkdown(files, posix.join(folder, '../../specs', capability, 'spec.md'));
      problems.push(...deltaProblems(document, current));
      deltaSpecs++;
    } else if (document.sections.some(({ key }) => key.endsWith(' requirements'))) {
      problems.push(invalid(path, 1, 'OpenSpec does not read this file', 'Move it to `specs/<capability>/spec.md`.'));
    }
  }

  if (deltaSpecs === 0 && !skipsSpecs) {
    const fix = 'Write `specs/<capability>/spec.md`, with `## ADDED Requirements`.';
    problems.push(invalid(`${folder}/proposal.md`, 1, 'The change has no delta spec', fix));
  }
  if (specs.length > 0 && skipsSpecs) {
    problems.push(
      invalid(`${folder}/.openspec.yaml`, 1, 'The change skips specs, and has some', 'Remove `skip_specs`.'),
    );
  }
  return problems;
}

export async function changeProblems(epic: Epic, files: Files): Promise<Problem[]> {
  const { folder, stories } = epic;
  if (stories.every(({ status }) => status === 'DONE')) return [];

  const problems = await specProblems(epic, files);
  const proposal = `${folder}/proposal.md`;
  if (!(await files.kind(proposal))) {
    problems.push(invalid(proposal, 1, 'The change has no proposal', 'Write it, with `## Why` and `## What Changes`.'));
  }
  if (stories.every(({ tasks }) => !tasks?.total)) {
    problems.push(invalid(epic.path, 1, 'The change has no tasks', 'List them in `tasks.md`, as `- [ ] 1.1 …`.'));
  }

  for (const path of (await filesBelow(files, folder)).filter((name) => name.endsWith('.md'))) {
    const document = await readMarkdown(files, path);
    if (!document) continue;

    problems.push(...templateProblems(document, linesExcept(document)));
    if (path === epic.path) problems.push(...numberingProblems(document).slice(0, MOST_PROBLEMS));
  }
  return problems;
}
