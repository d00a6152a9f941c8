import { expect, test } from 'vitest';
import schema from '../../schemas/config.json';
import { CONFIG_PATH, loadConfig, withDefaults } from '../../src/base/config.js';
import { formatError } from '../../src/base/errors.js';
import { memoryFiles } from '../../src/base/files.js';

const load = (text) => loadConfig(memoryFiles({ [CONFIG_PATH]: text }));

test.each(['', '# nothing\n', 'converge:\n  # verify: x\n'])('%j gives the defaults', async (text) => {
  expect(await load(text)).toEqual(withDefaults());
});

test('the defaults are those that the schema states', () => {
  const stated = ({ properties }) =>
    Object.fromEntries(
      Object.entries(properties).flatMap(([key, value]) =>
        value.properties ? [[key, stated(value)]] : 'default' in value ? [[key, value.default]] : [],
      ),
    );
  expect(withDefaults()).toMatchObject(stated(schema));
});

test('a file saved on Windows is read, and its paths are tidied', async () => {
  const config = await load('\uFEFFepics-dir: .\\docs\\plans\\\r\nconverge:\r\n  max-cycles: 2\r\n');
  expect(config).toMatchObject({ 'epics-dir': 'docs/plans', converge: { 'max-cycles': 2, timeout: '3h' } });
});

test.each([
  ['converge:\n  verfy: x', /`converge.verfy` is not a known key \(did you mean `verify`\?\), in .*yml:2/],
  ['verify: x', /`verify` belongs under `converge:`/],
  ['converge:\n  timeout: 30', /`converge.timeout` must be string, such as "30m"/],
  ['converge: {agent: other}', /must be one of claude, codex/],
  ['\nout-dir: ../x', /`out-dir` leaves the repository, in .*yml:2/],
  ['memory: {adr-dirs: [/etc]}', /leaves the repository/],
  ['a: 1\na: 2', /not valid YAML.*yml:2/],
  ['converge: &a\n  instructions: *a', /BAD_CONFIG/],
  ['- a', /the top level must be object/],
])('%j is refused with exit 78', async (text, message) => {
  const error = await load(text).catch((thrown) => thrown);
  expect(error.exitCode).toBe(78);
  expect(formatError(error)).toMatch(message);
});
