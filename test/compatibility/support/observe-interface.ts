// The package's interface as lists of facts, such as `--root <value>` or `.decision = "eligible"`.
// A release's lists are frozen, and every later package must still show each fact.
import ts from 'typescript';
import { parse } from 'yaml';
import { cleanEnv } from '../../support/environment.js';
import { commandsIn, flagsIn } from '../../support/help.js';
import { repository, workspace } from '../../support/workspace.js';
import { cli, loadLibrary, published, readPublished } from './package.js';
import { actionManifest, runAction } from './runner.js';
import { CONFIG, configText, shopFiles } from './shop.js';

/** Fields that programs branch on, so their values are promised too. Other text may be reworded. */
const CODES = /\.(code|exitCode|exit-code|decision|pass|reason|result|status|state|plan|kind|check|eligible|version)$/;

/** Each field with its type. A null says only that the field is there. */
function shapeOf(value: unknown, path = ''): string[] {
  if (value === null || value === undefined) return [path];
  if (Array.isArray(value)) return [path, `${path}: array`, ...value.flatMap((item) => shapeOf(item, `${path}[]`))];
  if (typeof value === 'object') {
    return [path, ...Object.entries(value).flatMap(([key, field]) => shapeOf(field, `${path}.${key}`))];
  }
  return [path, `${path}: ${typeof value}`, ...(CODES.test(path) ? [`${path} = ${JSON.stringify(value)}`] : [])];
}

/** A command's flags from its help, and then those of its subcommands. */
async function flags(cwd = workspace().root, command: string[] = []) {
  const { stdout } = await cli(cwd, [...command, '--help']);
  const facts = { [['epicycle', ...command].join(' ')]: flagsIn(stdout) };

  for (const name of commandsIn(stdout)) {
    Object.assign(facts, await flags(cwd, [...command, name]));
  }
  return facts;
}

const HANDOFF = `# Context Summary: Vouchers

## Entities
- **vouchers.txt**: lists the vouchers

## States
- **vouchers.txt**: failing - expiry is ignored

## Actions
### Pending
- Check the expiry date

## Constraints
- **Technical**: Amounts are whole cents
`;

const LONG_EPIC = `# EPIC-0004 — Rules\n\n**Status:** Done\n\n## Decisions\n\n${Array.from({ length: 250 }, (_, rule) => `- Follow rule ${rule}.\n`).join('')}`;

/** Command lines, run in this order in one repository. Each may have files to write first, and a stdin. */
const COMMAND_LINES = [
  ['init --agent claude --action-ref acme/epicycle@v1'],
  ['search cents'],
  ['audit'],
  ['summarize 1'],
  ['summarize 9'],
  ['retro-seed'],
  ['search cents --format full'],
  ['doctor'],
  ['summarize 3', { files: { 'ai/epics/epic-0003-tax/epic-0003.md': '# EPIC-0003 — Tax\n\n**Status:** Done\n' } }],
  ['summarize 4', { files: { 'ai/epics/epic-0004-rules/epic-0004.md': LONG_EPIC } }],
  ['retro-seed --from 4'],
  ['summarize 1 --dry-run', { files: { 'ai/memory/epic-0001-summary.md': '---\nsummary-version: "0.1"\n---\n' } }],
  ['summarize 2', { files: { 'ai/memory/epic-0002-summary.md': '<!-- manually-refined: 2026-03-01 -->\n' } }],
  ['status'],
  ['status nowhere'],
  ['gate shop 01'],
  ['gate shop 04'],
  ['gate shop 09'],
  ['done shop 01'],
  ['converge shop 01 --dry-run'],
  ['converge shop 01 MAX_CYCLES=2'],
  ['converge shop 04'],
  ['converge shop 09'],
  ['done shop 01 --force'],
  ['handoff validate', { input: HANDOFF }],
  ['handoff validate empty.md', { files: { 'empty.md': '# Context Summary: Nothing\n' } }],
  ['handoff save vouchers --dir .', { input: HANDOFF }],
  ['handoff save vouchers --dir nowhere', { input: HANDOFF }],
  ['handoff create --agent-command cat<reply.md', { input: 'We fixed it.', files: { 'reply.md': HANDOFF } }],
  ['handoff draft shop 02'],
  ['handoff draft shop 09'],
  ['bot'],
  ['gate'],
  ['handoff validate missing.md'],
  ['search tax', { files: { 'ai/memory/_index.yaml': 'entries: [' } }],
  ['status shop', { files: { [CONFIG]: 'no-such-key: 1\n' } }],
  ['doctor --root .'],
];

const shop = () => repository({ ...shopFiles(), [CONFIG]: configText() });

async function commands() {
  const space = shop();
  const facts = {};
  for (const [line, { files = {}, input } = {}] of COMMAND_LINES) {
    space.write(files);
    const { exitCode, stdout } = await cli(space.root, [...line.split(' '), '--json'], { input });
    facts[line] = [`exit ${exitCode}`, ...shapeOf(JSON.parse(stdout || 'null'))];
  }
  return facts;
}

async function library() {
  const exported = await loadLibrary();
  const space = shop();
  const project = await exported.openProject(space.root, cleanEnv());
  const kinds = (object: object) => Object.entries(object).map(([name, value]) => `${name}: ${typeof value}`);
  const failure = await project.gate('shop', '09').catch((error) => error);

  const facts = {
    exports: kinds(exported),
    Project: kinds(project),
    EpicycleError: [`instance: ${failure instanceof exported.EpicycleError}`, ...shapeOf({ ...failure })],
    validateHandoff: shapeOf(exported.validateHandoff('# Context Summary: Nothing\n', HANDOFF)),
    audit: shapeOf(await project.audit()),
    summarize: shapeOf(await project.summarize('1')),
    retroSeed: shapeOf(await project.retroSeed()),
    search: shapeOf(await project.search('cents')),
    gate: shapeOf(await project.gate('shop', '01')),
    status: shapeOf(await project.status()),
  };

  const events = [];
  const report = await project.converge('shop', '01', { onProgress: (event) => events.push(event) });
  return {
    ...facts,
    converge: shapeOf(report),
    onProgress: shapeOf(events),
    renderReport: shapeOf(exported.renderReport(report)),
    done: shapeOf(await project.done('shop', '01')),
  };
}

/** The exported types with their members. They are read from the committed `dist/`, which CI holds current. */
function types() {
  const { exports } = JSON.parse(readPublished('package.json'));
  const entry = published(exports['.'].types);
  const program = ts.createProgram([entry], {
    lib: ['lib.es5.d.ts'],
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();

  const membersOf = (type) => {
    if (type.isUnion()) return type.types.flatMap(membersOf);
    if (type.isStringLiteral()) return [JSON.stringify(type.value)];
    return type.flags & ts.TypeFlags.Object || type.isIntersection()
      ? type.getProperties().map(({ name }) => name)
      : [];
  };
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  return Object.fromEntries(
    symbols.map((symbol) => [symbol.name, ['exported', ...membersOf(checker.getDeclaredTypeOfSymbol(symbol))]]),
  );
}

async function config() {
  const { openProject } = await loadLibrary();
  const values = (value, path = '') =>
    value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, field]) => values(field, `${path}.${key}`))
      : [`${path} = ${JSON.stringify(value)}`];
  return { defaults: values((await openProject(workspace().root, cleanEnv())).config) };
}

/** The Action's named commands. The workflow tests run the others. */
const ACTION_STEPS = [
  { command: 'gate', epic: 'shop', story: '01' },
  { command: 'gate', epic: 'shop', story: '04', 'fail-on-reject': true },
  { command: 'status' },
  { command: 'audit' },
  { command: 'summarize', 'epic-id': 'EPIC-0001' },
  { command: 'retro-seed' },
  { command: 'converge', epic: 'shop', story: '01', 'dry-run': true },
];

async function action() {
  const { inputs, outputs } = actionManifest;
  const facts = {
    inputs: Object.entries(inputs).map(
      ([name, input]) => `${name} = ${input.default ?? ''}, required: ${!!input.required}`,
    ),
    outputs: Object.keys(outputs),
  };

  const space = shop();
  for (const step of ACTION_STEPS) {
    const { exitCode, outputs: set } = await runAction(space.root, step);
    const given = Object.entries(set).filter(([, value]) => value !== '');
    const values = { ...Object.fromEntries(given), ready: JSON.parse(set.ready ?? 'null') };
    facts[Object.values(step).join(' ')] = [`exit ${exitCode}`, ...shapeOf(values)];
  }
  return facts;
}

function entryPoints() {
  const { bin, exports } = JSON.parse(readPublished('package.json'));
  return { bin: Object.keys(bin), exports: Object.keys(exports) };
}

/** Each gives lists of facts, by topic. */
export const OBSERVERS = { flags, commands, library, types, config, action, entryPoints };

/** What an installed app was granted. Its owner has to approve anything more. */
export const appPermissions = () => parse(readPublished('app.yml')).default_permissions;
