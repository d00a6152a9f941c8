// A server keeps running the bot of a release, while its repositories get today's workflows and Action.
import Ajv from 'ajv';
import { describe, expect, test, vi } from 'vitest';
import { fakeGitHub } from '../support/fake-github/for-test.js';
import { APP_BOT } from '../support/fake-github/permissions.js';
import { repository } from '../support/workspace.js';
import { cliJson } from './support/package.js';
import { filesOf, releases } from './support/releases.js';
import { runConverge } from './support/runner.js';
import { CONFIG, configText, QUESTION, shopFiles } from './support/shop.js';
import { markersIn } from './support/stored-github.js';

/** The bot downloads no larger result. */
const MAX_RESULT_BYTES = 2 * 1024 * 1024;

/** The only entries that it reads, with the schema that each must pass. It never looks at another entry. */
const ENTRIES = { 'manifest.json': 'run-manifest.json', 'report.json': 'converge-report.json' };

/** An approval is the ending of the test in which a job waits. */
const ENDINGS = [
  ['a question', { 'agent-command': 'sh agent.sh ask' }, { result: 'STOPPED', question: QUESTION }],
  ['a failing verify', { verify: 'false', 'max-cycles': 1 }, { result: expect.not.stringMatching(/APPROVED|DONE/) }],
  [
    'a verify that does not exist',
    { verify: 'no-such-command', 'max-cycles': 1 },
    { result: expect.not.stringMatching(/APPROVED|DONE/) },
  ],
];

describe.each(releases())('$name', (release) => {
  const ajv = new Ajv({ strict: false, allErrors: true });
  const validators = Object.entries(ENTRIES).map(([entry, schema]) => [
    entry,
    ajv.compile(release.data(`schemas/${schema}`)),
  ]);
  const [released] = release.data('github/state.json').runs;

  /** Today's `init --bot`, and then the very dispatch that the release made. */
  async function dispatched(converge: object) {
    const space = repository({ ...shopFiles(), [CONFIG]: configText(converge) });
    await cliJson(space.root, ['init', '--agent', 'claude', '--bot', '--action-ref', 'acme/epicycle@v1']);
    const { repo } = await fakeGitHub({ files: filesOf(space.root) });
    const thread = repo.openIssue().number;

    const inputs = { ...released.inputs, commit: repo.tip(), 'max-cycles': String(converge['max-cycles'] ?? 3) };
    return { repo, thread, run: repo.dispatch(released.workflow, inputs, { actor: APP_BOT }) };
  }

  /** The result as the release's bot reads it. */
  function accepted(run, artifacts) {
    expect(run.title).toBe(released.title);
    expect(run.artifacts.find(({ name }) => name === 'epicycle-result-1').size).toBeLessThanOrEqual(MAX_RESULT_BYTES);

    const [manifest, report] = validators.map(([entry, validate]) => {
      const data = JSON.parse(artifacts['epicycle-result-1'][entry]);
      validate(data);
      expect(validate.errors, entry).toBeNull();
      return data;
    });
    return { manifest, report };
  }

  test.each(ENDINGS)('it accepts what a run leaves after %s', async (_, converge, ending) => {
    const { repo, run } = await dispatched(converge);

    const { artifacts } = await runConverge(repo, run);

    const { manifest, report } = accepted(run, artifacts);
    expect(report).toMatchObject(ending);
    // The bot offers saved work only from this branch.
    expect(manifest).toMatchObject({ base: repo.tip(), saved: repo.tip('epicycle/wip/shop/story-01') });
  });

  test('a waiting job asks in the form that it reads, takes the answer that it relays, and is approved', async () => {
    const { repo, thread, run } = await dispatched({ 'agent-command': 'sh agent.sh ask', 'answer-timeout': '30s' });

    const ended = runConverge(repo, run);
    const asked = [{ run: run.id, open: true }];
    await vi.waitFor(() => expect(markersIn(repo, thread, 'question')).toMatchObject(asked), { timeout: 120_000 });
    const answer = { request: 1, question: repo.comments(thread).at(-1).id, text: 'After a year.' };
    repo.comment(thread, `<!-- epicycle:v1 answer ${JSON.stringify(answer)} -->\n\nPassed on.`, APP_BOT);

    const { manifest, report } = accepted(run, (await ended).artifacts);
    expect(report.result).toBe('APPROVED');
    expect(repo.read('vouchers.txt', manifest.saved)).toContain('01 ');
  });
});
