import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { summaryText, TOKEN } from '../handoff/summaries.js';
import { openSession } from './support/open-session.js';

test.each([
  ['claude', 'codex'],
  ['codex', 'claude'],
])('a session file of %s is summarised by %s, and its credentials go nowhere', async (writer, modeller) => {
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' });
  const keyLine = key.split('\n')[1];
  const work = [
    { write: 'notes.txt', content: `first\n${TOKEN}\n` },
    { run: 'cat deploy.pem README.md' },
    { say: 'Expiry is fixed.' },
  ];
  const script = ({ agent }) => (agent === writer ? work : [{ say: summaryText({ Notes: 'From the model' }) }]);
  const { session, repo, env, requests, filesHolding } = await openSession(writer, script);
  repo.write({ 'deploy.pem': key });
  await session.send('Please fix the expiry. The key is in @deploy.pem');
  const file = filesHolding('Expiry is fixed.').find((path) => path.endsWith('.jsonl'));
  expect([TOKEN, keyLine].map((secret) => readFileSync(file, 'utf8').includes(secret))).toEqual([true, true]);

  const { stdout, stderr } = await repo.run(['handoff', 'create', file, '--agent', modeller], { env });
  expect([stdout, stderr]).toEqual([summaryText({ Notes: 'From the model' }), '']);
  const [request, ...more] = requests.filter(({ agent }) => agent === modeller);
  expect(more).toEqual([]);
  expect(request.prompt).toMatch(
    /<transcript>\n\[User\]\nPlease fix the expiry.*REDACTED GitHub token.*cat deploy\.pem.*REDACTED private key.*# Shop.*\[Agent\]\nExpiry is fixed\.\n<\/transcript>/s,
  );
  expect([TOKEN, keyLine].filter((secret) => request.raw.includes(secret))).toEqual([]);
  expect(filesHolding('From the model').filter((path) => !path.includes('.sqlite'))).toEqual([]);
});
