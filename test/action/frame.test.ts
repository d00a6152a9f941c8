import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fitSummary } from '../../src/action/job-summary.js';
import { createLog, inertText } from '../../src/action/log.js';
import { workflowCommands } from '../support/run-action.js';

function captureStdout() {
  let text = '';
  const spy = vi.spyOn(process.stdout, 'write').mockImplementation((chunk) => {
    text += chunk;
    return true;
  });
  onTestFinished(() => spy.mockRestore());
  return () => text;
}

test('no text becomes a workflow command', () => {
  const pieces = fc.constantFrom(
    ':',
    '::',
    'error',
    '#',
    '##',
    '[',
    ']',
    ' ',
    '\t',
    '\n',
    '\r',
    '\u200B',
    '\u00A0',
    '\u001B',
    '\u0085',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
      expect(inertText(parts.join(''))).not.toMatch(/^\s*::|##\[|[\r\u200B]/m);
    }),
    { numRuns: 2000 },
  );
});

test('ordinary text is logged as it is, and a credential is not', () => {
  expect(inertText('std::vector\n\t## Decisões')).toBe('std::vector\n\t## Decisões');
  expect(inertText(`key ${'ghp'}_${'a'.repeat(36)}`)).toBe('key [REDACTED GitHub token]');
});

test('while commands are stopped nothing is obeyed, and our own annotations follow, also after a failure', async () => {
  const stdout = captureStdout();
  const log = createLog('shop');
  const work = log.withCommandsStopped(async () => {
    log.warning('Ours', { file: 'a,b.md', line: 2 });
    process.stdout.write('::error::theirs\nno line ending');
    throw new Error('stopped');
  });
  await expect(work).rejects.toThrow('stopped');
  expect(workflowCommands(stdout())).toEqual([{ name: 'warning', file: 'shop/a,b.md', line: '2', message: 'Ours' }]);
});

test('a job summary over 1 MiB is cut between lines, and says so', () => {
  const fitted = fitSummary('ação\n'.repeat(200_000));
  expect(Buffer.byteLength(fitted)).toBeLessThanOrEqual(1024 * 1024);
  expect(fitted).toMatch(/^> The end of this summary is left out/);
  expect(fitted.endsWith('ação\n')).toBe(true);
});
