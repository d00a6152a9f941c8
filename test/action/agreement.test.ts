// action.yml, the code, the workflows and the docs each list the inputs and outputs. These tests keep them one list.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { COMMANDS } from '../../src/action/command-table.js';
import { INPUTS } from '../../src/action/inputs.js';
import { OUTPUTS } from '../../src/action/outputs.js';
import { withDefaults } from '../../src/base/config.js';
import { readWorkflow } from '../../src/setup/workflow-steps.js';
import { WORKFLOWS } from '../../src/setup/workflows.js';
import { PROJECT } from '../support/built.js';

const read = (path: string) => readFileSync(join(PROJECT, path), 'utf8');
const manifest = parse(read('action.yml'));
const docs = readdirSync(join(PROJECT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

/** The names in the first column of the tables under one heading of the Action's page. */
function documented(heading: string) {
  const section = read('docs/action.md').split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  return [...section.matchAll(/^\| (`[^|]+)\|/gm)].flatMap(([, cell]) => cell.match(/[\w-]+/g)).sort();
}

const SETUPS = [false, true].flatMap((bot) =>
  [undefined, 'acme/epicycle@v1'].map((actionRef) => ({
    bot,
    actionRef,
    agent: 'claude',
    defaultBranch: 'main',
    config: withDefaults(),
  })),
);

const USES: [string, string][] = [
  ...SETUPS.flatMap((setup) => WORKFLOWS.map(({ file, render }) => [file, render(setup)])),
  ['our own workflow', read('.github/workflows/epicycle.yml').replaceAll('uses: ./\n', 'uses: ./epicycle\n')],
  ...docs.flatMap((path) =>
    [...read(path).matchAll(/^```ya?ml\n([\s\S]*?)^```/gm)]
      .filter(([, yaml]) => /uses: \S*\/epicycle\b/.test(yaml))
      .map(([, yaml]) => [path, yaml]),
  ),
];

test.each([
  ['Inputs', manifest.inputs, INPUTS],
  ['Outputs', manifest.outputs, OUTPUTS],
])('%s are the same in action.yml, the code and the docs', (heading, declared, coded) => {
  expect(Object.keys(coded)).toEqual(Object.keys(declared));
  expect(documented(heading)).toEqual(Object.keys(declared).sort());
});

test('only inputs that no config key stands behind have a default, which would override the config', () => {
  expect(Object.keys(manifest.inputs).filter((name) => 'default' in manifest.inputs[name])).toEqual([
    'command',
    'root',
    'token',
  ]);
});

test.each(USES)('%s uses only inputs, outputs and commands that exist', (name, text) => {
  const { steps } = readWorkflow(text, name);
  expect(steps).not.toEqual([]);
  for (const { inputs, outputs, command } of steps) {
    for (const input of inputs) expect(Object.keys(INPUTS)).toContain(input.name);
    for (const output of outputs) expect(Object.keys(OUTPUTS)).toContain(output.name);
    expect([...COMMANDS.keys()]).toContain(command?.name ?? 'auto');
  }
});

test('action.yml names every command, which is how `doctor` knows them', () => {
  const named = [...manifest.inputs.command.description.matchAll(/`([\w-]+)`/g)].map(([, name]) => name);
  expect(named.sort()).toEqual([...COMMANDS.keys()].sort());
});

test.each([...COMMANDS.keys()])('the command %s is documented', (command) => {
  const mention = new RegExp(`\`(command: )?${command}\``);
  expect(docs.filter((path) => mention.test(read(path)))).not.toEqual([]);
});
