// The slips that are easy to make when steps move from a workflow into a composite action. GitHub refuses each of
// them only once a job has started.
import { isMap, isSeq, type YAMLMap } from 'yaml';
import { type Files, readText } from '../base/files.js';
import { normalizeText } from '../base/text.js';
import { parseYaml, YamlFault } from '../base/yaml.js';
import { type Diagnosis, failure } from './diagnosis.js';
import { PROJECT_SETUP_PATH as file } from './setup.js';

const MAX_KIB = 256;

const ABSENT_CONTEXT = /\$\{\{[^}]*?(?<![\w.])(secrets|vars)\./;

function slipsIn(step: YAMLMap): { message: string; fix: string }[] {
  const slips = [];
  if (step.has('run') && !step.has('shell')) {
    slips.push({ message: 'a `run` step of a composite action must name its shell', fix: 'Add `shell: bash`.' });
  }
  if (step.has('timeout-minutes')) {
    const fix = 'Move it to the step "Set up the project" of the converge workflow.';
    slips.push({ message: 'a step of a composite action cannot have `timeout-minutes`', fix });
  }

  const [, context] = ABSENT_CONTEXT.exec(JSON.stringify(step)) ?? [];
  if (context) {
    const fix = 'Pass the value as `env` of the step "Set up the project", in both jobs of the converge workflow.';
    slips.push({ message: `a composite action cannot read \`${context}\``, fix });
  }
  return slips;
}

function checkSteps(text: string): Diagnosis[] {
  const { document, lineAt } = parseYaml(normalizeText(text), { maxKiB: MAX_KIB });
  const steps = document.getIn(['runs', 'steps']);
  if (!isSeq(steps)) {
    const fix = 'List them there, or delete the file and run `epicycle init`.';
    return [failure({ message: "the project's set-up has no steps under `runs.steps`", fix, file })];
  }

  return steps.items
    .filter(isMap)
    .flatMap((step) => slipsIn(step).map((slip) => failure({ ...slip, file, line: lineAt(step.range?.[0]) })));
}

export async function checkProjectSetup(files: Files): Promise<Diagnosis[]> {
  const text = await readText(files, file);
  if (text === undefined) {
    const message = `a workflow runs the project's set-up, but there is no ${file}`;
    return [failure({ message, fix: 'Run `epicycle init`, and commit the file.' })];
  }

  try {
    return checkSteps(text);
  } catch (error) {
    if (!(error instanceof YamlFault)) throw error;
    const message = `the project's set-up is not valid YAML (${error.message})`;
    return [failure({ message, fix: 'Correct it.', file, line: error.line })];
  }
}
