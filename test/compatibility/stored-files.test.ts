// The files that a release wrote open whole, and work goes on from them.
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { cleanEnv } from '../support/environment.js';
import { repository, workspace } from '../support/workspace.js';
import { cli, cliJson, loadLibrary } from './support/package.js';
import { releases } from './support/releases.js';
import { CONFIG, epicText } from './support/shop.js';

const INDEX = 'ai/memory/_index.yaml';

async function open(space) {
  const { openProject } = await loadLibrary();
  return openProject(space.root, cleanEnv());
}

describe.each(releases())('$name', (release) => {
  test('its summaries pass the audit, and their decisions and rejected alternatives are found', async () => {
    const project = await open(workspace(release.files('project')));
    const found = async (query: string) => (await project.search(query)).hits.map(({ epicId }) => epicId).sort();

    expect(await project.audit()).toEqual([]);
    expect(await found('integer cents')).toEqual(['EPIC-0001']);
    expect(await found('correcting afterwards')).toEqual(['EPIC-0001', 'EPIC-0002']);
  });

  test('a new epic joins its index, and the old summaries and entries stay as they are', async () => {
    const space = workspace(release.files('project'));
    space.write({ 'ai/epics/epic-0003-tax/epic-0003.md': epicText('0003', 'Tax', 'Round tax once.') });
    const { [INDEX]: index, ...before } = space.snapshot();

    await (await open(space)).retroSeed({ from: '3' });

    expect(space.snapshot()).toMatchObject(before);
    expect(parse(space.read(INDEX)).entries).toMatchObject([...parse(index).entries, { 'epic-id': 'EPIC-0003' }]);
  });

  test('its handoff is valid, and the next one inherits from it', async () => {
    const [[name, previous]] = Object.entries(release.files('handoff'));
    const space = repository({ ...release.files('project'), [name]: previous });
    const { validateHandoff } = await loadLibrary();

    const valid = await cli(space.root, ['handoff', 'validate', name]);
    const next = await cli(space.root, ['handoff', 'draft', 'shop', '02', '--previous', name]);

    expect([valid.exitCode, next.exitCode]).toEqual([0, 0]);
    expect(next.stdout).toContain('story-01.md');
    expect(validateHandoff(next.stdout, String(previous))).toEqual([]);
  });

  test('the config that its init wrote is read whole', async () => {
    const { config } = await open(workspace(release.files('project')));

    expect(config).toMatchObject(release.data(`project/${CONFIG}`));
  });

  test.each(['project', 'with-app'])('init takes over from its record, and keeps an edit: %s', async (folder) => {
    const [edited, untouched] = ['memory', 'converge'].map((name) => `.github/workflows/epicycle-${name}.yml`);
    const space = repository(release.files(folder));
    space.write({ [edited]: `${space.read(edited)}# Ours.\n` });
    const { bot, actionRef } = release.data(`${folder}/.github/epicycle-init.json`);

    // Another agent changes the converge workflow, which init may replace only if the record vouches for it.
    const result = await cliJson(space.root, ['init', '--agent', 'codex']);

    expect(result).toMatchObject({ bot, actionRef });
    expect(space.read(untouched)).toContain('CODEX_API_KEY');
    expect(space.read(edited)).toBe(`${release.read(`${folder}/${edited}`)}# Ours.\n`);
  });

  test('doctor fails nothing in a project that it set up', async () => {
    const space = repository({ ...release.files('project'), ...release.files('with-app') });
    space.git('rm', '--quiet', '.github/workflows/epicycle-commands.yml');

    const { checks } = JSON.parse((await cli(space.root, ['doctor', '--json'])).stdout);

    expect(checks.filter(({ status }) => !['ok', 'warning'].includes(status))).toEqual([]);
    expect(checks.map(({ check }) => check)).toEqual(expect.arrayContaining(['config', 'index', 'workflows']));
  });
});
