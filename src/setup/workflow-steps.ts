import { isMap, isScalar, visit, type YAMLMap } from 'yaml';
import { configError } from '../base/errors.js';
import { normalizeText } from '../base/text.js';
import { namingYamlFault, parseYaml } from '../base/yaml.js';
import { ACTION_FOLDER } from './setup.js';

export interface Named {
  name: string;
  line: number;
}

/** What else is in the job of such a step. */
export interface JobAround {
  hasEnvironment: boolean;
  /** The secrets that the job, or the workflow's `env`, names. The job's own token is left out. */
  secrets: string[];
  services: string[];
  /** The `uses` of each of its steps that has one. */
  uses: string[];
}

/** A workflow's step that runs Epicycle. */
export interface EpicycleUse {
  /** Whether it runs the repository's own copy. */
  copied: boolean;
  line: number;
  inputs: Named[];
  /** Undefined when it is left out, or is an expression. */
  command: Named | undefined;
  /** Those of its outputs that the workflow reads. */
  outputs: Named[];
  /** The scopes that its job may write, or `write-all`. Undefined when the workflow sets no permissions for it. */
  writes: string[] | undefined;
  /** Its job's `runs-on`, where that is one label. */
  runner: string | undefined;
  /** The variables that the workflow, its job and the step itself set for it, as they are written. */
  env: Record<string, string>;
  /** Its input `token`, as it is written. */
  token: string | undefined;
  job: JobAround;
}

export interface WorkflowUse {
  steps: EpicycleUse[];
  dispatchInputs: string[];
  runName: Named | undefined;
}

function isOurs(uses: string, actionRef: string | undefined): boolean {
  const [name = ''] = uses.split('@');
  return name === actionRef?.split('@')[0] || /\/epicycle\/?$/i.test(name);
}

function outputsRead(lines: readonly string[], id: unknown): Named[] {
  return lines.flatMap((text, index) =>
    [...text.matchAll(/\bsteps\.([\w-]+)\.outputs\.([\w-]+)/g)]
      .filter(([, stepId]) => stepId === id)
      .map(([, , name = '']) => ({ name, line: index + 1 })),
  );
}

/** `maps` are those around a step, outermost first: a job's permissions replace the workflow's. */
function writesIn(maps: readonly YAMLMap[]): string[] | undefined {
  const permissions = maps.findLast((map) => map.has('permissions'))?.get('permissions');
  if (permissions === undefined) return undefined;
  if (!isMap(permissions)) return permissions === 'write-all' ? [permissions] : [];
  return Object.entries(permissions.toJSON()).flatMap(([scope, level]) => (level === 'write' ? scope : []));
}

function envIn(maps: readonly YAMLMap[]): Record<string, string> {
  const pairs = maps.map((map) => map.get('env')).flatMap((env) => (isMap(env) ? Object.entries(env.toJSON()) : []));
  return Object.fromEntries(pairs.map(([name, value]) => [name, String(value ?? '')]));
}

/** The longest workflow that `init` writes is a few per cent of this. */
const MAX_WORKFLOW_KIB = 512;

/** `maps` are those around a step, so the first is the workflow and the last is its job. */
function jobIn(maps: readonly YAMLMap[]): JobAround {
  const job = maps.at(-1)?.toJSON() ?? {};
  const text = JSON.stringify([envIn(maps), job]);
  const secrets = [...text.matchAll(/\$\{\{[^}]*?\bsecrets\.(\w+)/g)].map(([, name = '']) => name);

  return {
    hasEnvironment: Boolean(job.environment),
    secrets: [...new Set(secrets)].filter((name) => name !== 'GITHUB_TOKEN'),
    services: Object.keys(job.services ?? {}),
    uses: [job.steps ?? []].flat().flatMap((step) => (typeof step?.uses === 'string' ? step.uses : [])),
  };
}

/** How a workflow uses the Action. `actionRef` is the published one's name, if that does not end in `epicycle`. */
export function readWorkflow(raw: string, file: string, actionRef?: string): WorkflowUse {
  const text = normalizeText(raw);
  const fix = 'Correct it, or write it again with `epicycle init --force`.';
  const { document, lineAt } = namingYamlFault(
    () => parseYaml(text, { maxKiB: MAX_WORKFLOW_KIB, allowRepeatedKeys: true }),
    ({ message, line }) => configError({ message: `the workflow is not valid YAML (${message})`, fix, file, line }),
  );

  const keysOf = (map: unknown): Named[] =>
    (isMap(map) ? map.items : []).flatMap(({ key }) =>
      isScalar(key) ? { name: String(key.value), line: lineAt(key.range?.[0]) } : [],
    );
  const readStep = (step: YAMLMap, uses: string, around: readonly YAMLMap[]): EpicycleUse => {
    const inputs = keysOf(step.get('with'));
    const command = step.getIn(['with', 'command']);
    const place = inputs.find(({ name }) => name === 'command');
    return {
      copied: uses.startsWith('./') && uses.includes(ACTION_FOLDER),
      line: lineAt(step.range?.[0]),
      inputs,
      command:
        place && typeof command === 'string' && /^[^$]+$/.test(command) ? { ...place, name: command } : undefined,
      outputs: step.has('id') ? outputsRead(text.split('\n'), step.get('id')) : [],
      writes: writesIn(around),
      runner: around.map((map) => map.get('runs-on')).findLast((label) => typeof label === 'string'),
      env: envIn([...around, step]),
      token: step.getIn(['with', 'token'])?.toString(),
      job: jobIn(around),
    };
  };

  const steps: EpicycleUse[] = [];
  visit(document, {
    Map(_, step, path): void {
      const uses = step.get('uses');
      if (typeof uses === 'string' && isOurs(uses, actionRef)) steps.push(readStep(step, uses, path.filter(isMap)));
    },
  });
  const runName = keysOf(document.contents).find(({ name }) => name === 'run-name');
  return {
    steps,
    runName: runName && { ...runName, name: String(document.get('run-name')) },
    dispatchInputs: keysOf(document.getIn(['on', 'workflow_dispatch', 'inputs'])).map(({ name }) => name),
  };
}

/** The first step that runs this command of the Action. */
export function stepOf({ steps }: WorkflowUse, name: string): EpicycleUse | undefined {
  return steps.find(({ command }) => command?.name === name);
}

/** Such as "`issues: write` and `contents: write`". */
export function asWrites(scopes: readonly string[]): string {
  return scopes.map((scope) => `\`${scope}: write\``).join(' and ');
}

/** Those of the scopes that the step's job may not write. */
export function lackedWrites({ writes }: EpicycleUse, scopes: readonly string[]): string[] {
  return writes?.includes('write-all') ? [] : scopes.filter((scope) => !writes?.includes(scope));
}
