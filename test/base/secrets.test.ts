import { createHash, generateKeyPairSync } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findSecrets, redactSecrets } from '../../src/base/secrets.js';

const digest = (encoding) => [1, 2, 3].map((n) => createHash('sha512').update(`${n}`).digest(encoding)).join('');
const mixed = (length) => digest('base64').replace(/\W/g, '').slice(0, length);
const hex = (length) => digest('hex').slice(0, length);
const kinds = (text) => findSecrets(text).map(({ kind }) => kind);
const pem = (edge, type = 'RSA ') => `-----${edge} ${type}PRIVATE KEY-----`;

/** The kind, what comes before the random part, and the random part. */
const CREDENTIALS = [
  ['GitHub token', 'ghp_', mixed(36)],
  ['GitHub token', 'ghs_', mixed(36)],
  ['GitHub token', 'ghs_123456_', `eyJ${mixed(30)}.eyJ${mixed(200)}.${mixed(40)}-_${mixed(40)}`],
  ['GitHub token', 'github_pat_', `${mixed(22)}_${mixed(59)}`],
  ['GitLab token', 'glpat-', mixed(20)],
  ['Anthropic key', 'sk-ant-api03-', mixed(95)],
  ['OpenAI key', 'sk-', mixed(48)],
  ['OpenAI key', 'sk-proj-', `${mixed(20)}_${mixed(100)}`],
  ['OpenRouter key', 'sk-or-v1-', hex(64)],
  ['Groq key', 'gsk_', mixed(52)],
  ['xAI key', 'xai-', mixed(80)],
  ['Hugging Face token', 'hf_', mixed(34)],
  ['AWS access key', 'AKIA', mixed(16).toUpperCase()],
  ['AWS secret key', 'aws_secret_access_key = ', `${mixed(19)}/${mixed(20)}`],
  ['Google API key', 'AIza', mixed(35)],
  ['Google OAuth credential', 'GOCSPX-', mixed(28)],
  ['Slack token', 'xoxb-', `1234567890-${mixed(24)}`],
  ['Slack webhook', 'https://hooks.slack.com/services/T0123ABCD/B0123ABCD/', mixed(24)],
  ['Discord webhook', 'https://discord.com/api/webhooks/123456789012345678/', mixed(68)],
  ['Telegram bot token', '123456789:AA', mixed(33)],
  ['Stripe key', 'sk_live_', mixed(24)],
  ['Stripe key', 'whsec_', mixed(32)],
  ['SendGrid key', 'SG.', `${mixed(22)}.${mixed(43)}`],
  ['Twilio key', 'SK', hex(32)],
  ['Shopify token', 'shpat_', hex(32)],
  ['npm token', 'npm_', mixed(36)],
  ['PyPI token', 'pypi-AgE', mixed(90)],
  ['Docker Hub token', 'dckr_pat_', mixed(27)],
  ['DigitalOcean token', 'dop_v1_', hex(64)],
  ['Vault token', 'hvs.', mixed(90)],
  ['Linear key', 'lin_api_', mixed(40)],
  ['age secret key', 'AGE-SECRET-KEY-1', mixed(58).toUpperCase()],
  ['Azure storage key', 'AccountKey=', `${mixed(86)}==`],
  ['JSON web token', 'eyJ', `${mixed(30)}.eyJ${mixed(60)}.${mixed(43)}`],
  ['bearer token', 'Authorization: Bearer ', hex(40)],
  ['secret in a variable', 'BILLING_API_KEY=', hex(32)],
];

const SURROUNDINGS = [
  ['', ''],
  ['It was `', '`.'],
  ['See ', '. Then go on.'],
  ['-', '\n+gone'],
  ['{"out":"first\\n', '\\nlast"}'],
  ['\u001B[1;32m', '\u001B[0m'],
  ['?key%3D', '&page=2'],
];

describe.each(CREDENTIALS)('%s (%s…)', (kind, prefix, random) => {
  test('is found and hidden in prose, a diff, escaped JSON, coloured output and a URL', () => {
    for (const [before, after] of SURROUNDINGS) {
      const text = `${before}${prefix}${random}${after}`;
      expect(kinds(text), text).toEqual([kind]);
      expect(redactSecrets(text).endsWith(`[REDACTED ${kind}]${after}`), text).toBe(true);
      expect(redactSecrets(text)).not.toContain(random.slice(0, 8));
    }
  });
});

describe('private keys', () => {
  const encoded = (type, options, format) =>
    generateKeyPairSync(type, options)
      .privateKey.export({ format: 'pem', ...format })
      .trim();
  const rsa = encoded('rsa', { modulusLength: 1024 }, { type: 'pkcs1' });

  test.each([
    ['as it is', rsa],
    ['of one line', encoded('ed25519', {}, { type: 'pkcs8' })],
    ['encrypted', encoded('ec', { namedCurve: 'P-256' }, { type: 'sec1', cipher: 'aes-128-cbc', passphrase: 'open' })],
    ['escaped in JSON', JSON.stringify(rsa).slice(1, -1)],
    ['joined by spaces', rsa.replaceAll('\n', ' ')],
    ['quoted, with CRLF', rsa.replaceAll('\n', '\r\n> ')],
    ['with line numbers', rsa.replaceAll('\n', (_, offset) => `\n  ${offset}\t`)],
    ['as joined string literals', rsa.replaceAll('\n', '\\n" +\n  "')],
    ['cut short', rsa.split('\n').slice(0, 4).join('\n')],
  ])('one is hidden whole, and the text around it kept: %s', (_, key) => {
    expect(redactSecrets(`Before.\n${key}\nAfter it all.`)).toBe('Before.\n[REDACTED private key]\nAfter it all.');
  });
});

test.each([
  ['"apiKey": "', mixed(32), '",'],
  ['client_secret: ', mixed(32), ''],
  ["password = '", mixed(32), "'"],
  ['https://shop.test/feed?access_token=', mixed(32), '&page=2'],
  ['- **DB_PASSWORD**: `', mixed(32), '`'],
  ['authorization: token ', hex(40), ''],
  ['Authorization: Basic ', btoa(`deploy:${mixed(20)}`), ''],
])('a value with no known shape is found after %s', (before, secret, after) => {
  expect(findSecrets(before + secret + after)).toMatchObject([
    { start: before.length, end: before.length + secret.length },
  ]);
});

test.each([
  ['postgres://shop:', 'hunter2', '@db.internal/shop'],
  ['redis://:', 'p@ss#1?', '@cache:6379'],
  ['https://deploy:', '%40dm1n', '@[::1]/'],
  ['amqp://queue:', '48151623', '@10.0.0.1'],
])('only the password after %s is hidden', (before, password, after) => {
  expect(redactSecrets(before + password + after)).toBe(`${before}[REDACTED password in a URL]${after}`);
});

test.each([
  `Fixed in ${hex(40)} and ${hex(7)}, image sha256:${hex(64)}.`,
  `secret: ${hex(40)} nextPageToken: "${mixed(32)}" const apiKey = decodeBase64Url2Utf8Key3Value;`,
  `Authorization: Basic ${btoa('my-account-name:password')}`,
  'SESSION_TOKEN=3f2b8c1e-9a4d-4e7b-8c2a-5d6e7f8a9b0c',
  `"integrity": "sha512-${mixed(86)}=="`,
  'postgres://user:password@localhost/db and mysql://root:pass@db',
  'postgres://postgres:postgres@localhost:5432/test',
  'https://x-access-token:${TOKEN}@github.com/acme/shop https://ci:$CI_TOKEN@host https://u:<secret>@host',
  'https://u:{{ password }}@host https://u:****@host https://u:%s@host https://u:DB_PASSWORD@host',
  'http://localhost:3000?from=buyer@example.com and ssh://git@github.com:22/acme/shop',
  '["http://localhost:8080","buyer@example.com"] http://[::1]:80@x',
  `The file starts with ${pem('BEGIN')} and ends with ${pem('END')}.`,
  `Reject ${pem('BEGIN', 'OPENSSH ')} since ${hex(40)}, see src/main/java/com/acme/security/KeyLoader.`,
  `${pem('BEGIN')}\n...\n${pem('END')}`,
  `ghp_${'x'.repeat(36)} sk-ant-api03-your-key-goes-right-in-here AKIA${'IOSFODNN7'}EXAMPLE`,
  'Tokens start with ghp_, ghs_ or sk-ant-, and a risk-assessmentofthewholeplatformbeforerelease is due.',
  'Send Authorization: Bearer <token>, or Bearer authentication-scheme-for-the-public-api.',
  'ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }} JWT_SECRET=a-long-secret-for-local-tests-2026',
])('no alarm for %s', (text) => {
  expect(findSecrets(text)).toEqual([]);
});

test('a finding gives its line and kind, and never the value', () => {
  const text = `one\n\nhttps://bot:ghp_${mixed(36)}@github.com\nAIza${mixed(35)}`;
  expect(findSecrets(text)).toEqual([
    { kind: 'GitHub token', line: 3, start: 17, end: 57 },
    { kind: 'Google API key', line: 4, start: 69, end: 108 },
  ]);
});

test('redacted text holds no credential, and redacting it again changes nothing', () => {
  const credential = fc.constantFrom(...CREDENTIALS.map(([, prefix, random]) => prefix + random));
  const pieces = fc.array(fc.oneof(credential, fc.string(), fc.constant('https://shop:hunter2@db')));
  fc.assert(
    fc.property(pieces, fc.constantFrom(' ', '\n', '" "'), (parts, gap) => {
      const redacted = redactSecrets(parts.join(gap));
      expect(redacted).not.toMatch(new RegExp(`${mixed(12)}|${hex(12)}|hunter2`, 'i'));
      expect(redactSecrets(redacted)).toBe(redacted);
    }),
  );
});

test.each([
  '-eyJ',
  'secret=',
  'Authorization: token -',
  '://a:',
  'SG.',
  '1',
  'Bearer ',
  'Bearer -',
  pem('BEGIN'),
  'hooks.slack.com/services/T',
])('two megabytes of %j neither hang nor overflow the stack', (piece) => {
  expect(findSecrets(piece.repeat(2_000_000 / piece.length))).toEqual([]);
});

test.each(['ghp_', 'Bearer ', pem('BEGIN')])(
  '%s before an unbroken run of 20 MB does not overflow the stack',
  (prefix) => {
    const text = prefix + 'A1b2'.repeat(5_000_000);
    expect(findSecrets(text)).toMatchObject([{ end: text.length }]);
  },
);
