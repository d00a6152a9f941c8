import { expect, test } from 'vitest';
import { runAction } from '../support/run-action.js';
import { workspace } from '../support/workspace.js';

/** Runs the step on a commit whose own config would pass anything. */
async function verify(converge: object, { request = {}, env = {} } = {}) {
  const runner = workspace({
    'trusted/.github/epicycle.yml': JSON.stringify({ converge }),
    'work/.github/epicycle.yml': 'converge: { verify: "true" }',
    'work/cart.js': '',
  });
  runner.git('init', '--quiet', 'work');
  runner.git('-C', 'work', 'commit', '--quiet', '--allow-empty', '--message', 'Land');

  const given = { epic: 'shop', story: '01', commit: runner.git('-C', 'work', 'rev-parse', 'HEAD'), ...request };
  const inputs = { command: 'verify', root: 'work', 'trusted-root': 'trusted', request: JSON.stringify(given) };
  return runAction(runner.root, { inputs: { ...inputs, token: 'the-token' }, env });
}

test("the default branch's command runs in the checkout, without the step's token or its files", async () => {
  const step = await verify({ verify: 'test -f cart.js && test -z "$INPUT_TOKEN$GITHUB_OUTPUT"' });
  expect(step).toMatchObject({ exitCode: 0, outputs: { result: 'OK', failure: '' } });
});

test('a failure gives its code and last lines, with no secret and no workflow command', async () => {
  const env = { REGISTRY_TOKEN: 'a-value-of-no-known-shape' };
  const step = await verify(
    {
      verify:
        'node -e "for (let n = 1; n <= 100; n++) console.log(String(n))"; echo "::notice::$REGISTRY_TOKEN"; exit 3',
    },
    { env },
  );
  const { exitCode, lastLines } = JSON.parse(step.outputs.failure);

  expect([step.exitCode, step.outputs.result, exitCode]).toEqual([1, 'VERIFY_FAILED', 3]);
  expect([lastLines.length, ...lastLines.slice(-2)]).toEqual([20, '100', '::notice::[REDACTED]']);
  expect(step.log).not.toMatch(/^::notice::/m);
});

test('tests that hang fail, even if they exit with 0 when they are stopped', async () => {
  const step = await verify({ verify: 'trap "exit 0" TERM; echo begun; sleep 60 & wait', 'pass-timeout': '1s' });
  expect([step.exitCode, JSON.parse(step.outputs.failure).exitCode]).toEqual([1, null]);
});

test.each([
  ['another commit', { verify: 'true' }, { commit: 'a'.repeat(40) }, 'BAD_USAGE'],
  ['no commit', { verify: 'true' }, { commit: '' }, 'BAD_USAGE'],
  ['no test command', {}, {}, 'BAD_CONFIG'],
])('with %s the step fails, and blames no test', async (_, converge, request, result) => {
  const step = await verify(converge, { request });
  expect([step.exitCode === 0, step.outputs]).toMatchObject([false, { result, failure: '' }]);
});
