import type { Files } from '../../base/files.js';
import type { MarkdownDocument } from '../../markdown/document.js';
import type { Section } from '../../markdown/outline.js';
import type { Contract, ContractPart } from '../../plan/contract.js';
import type { Box } from '../boxes/boxes.js';
import { inOneLine, wholeFile } from '../boxes/contract-parts.js';
import { readPlanFile } from '../boxes/plan-files.js';
import { matchingFiles } from './matching-files.js';
import type { Schema } from './schemas.js';

interface Change {
  folder: string;
  taskPaths: readonly string[];
  boxes: readonly Box[];
  schema: Schema;
}

const REQUIREMENT = /^requirement\s*:\s*/i;
const SCENARIO = /^scenario\s*:\s*/i;

function criteriaOf(document: MarkdownDocument, requirement: Section): string[] {
  const name = requirement.title.replace(REQUIREMENT, '');
  if (requirement.parent?.key.startsWith('removed')) return [`Removed: ${name}`];
  if (requirement.children.length === 0) return [`${name}: ${inOneLine(document, requirement)}`];

  return requirement.children.map(
    (scenario) => `${name}, ${scenario.title.replace(SCENARIO, '')}: ${inOneLine(document, scenario)}`,
  );
}

function scenariosOf(document: MarkdownDocument): string[] {
  const requirements = document.sections.filter(({ title }) => REQUIREMENT.test(title));
  return requirements.flatMap((requirement) => criteriaOf(document, requirement));
}

export async function changeContract(files: Files, { folder, taskPaths, boxes, schema }: Change): Promise<Contract> {
  const parts: ContractPart[] = [];
  const seen = new Set<string>();

  async function add(paths: readonly string[], what: string): Promise<MarkdownDocument[]> {
    const documents: MarkdownDocument[] = [];

    for (const path of paths) {
      const document = seen.has(path) ? undefined : await readPlanFile(files, path);
      seen.add(path);
      parts.push(...wholeFile(document, what));
      if (document) documents.push(document);
    }

    return documents;
  }

  await add(taskPaths, 'your tasks, which are all of those in the file');
  await add([`${folder}/proposal.md`], 'the proposal: why the change is made, and its scope');
  const deltas = await add(await matchingFiles(files, folder, 'specs/**/*.md'), 'requirements and scenarios to meet');
  await add([`${folder}/design.md`], 'the design');

  for (const pattern of schema.generated) {
    await add(await matchingFiles(files, folder, pattern), "a document that the change's schema asks for");
  }

  const scenarios = deltas.flatMap(scenariosOf);
  return { parts, acceptance: scenarios.length > 0 ? scenarios : boxes.map(({ text }) => text.trim()) };
}
