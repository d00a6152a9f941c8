// The shapes of credentials. A repeat is unbounded only where nothing must follow it, so a scan is linear.

export interface SecretPattern {
  kind: string;
  /** The group `secret`, where there is one, is the part to hide. */
  pattern: RegExp;
  /** Tells a credential from documentation of the same shape. */
  isReal(secret: string, match: RegExpExecArray): boolean;
}

/**
 * Not in the middle of a word, though an escaped newline, a percent escape and a colour code each end like one.
 * Keep it one negative lookbehind: as alternatives, it stops V8 from skipping ahead to the prefix.
 */
const START = /(?<![A-Za-z0-9](?<!\\[nrt]|%[0-9A-F]{2}|\[[0-9;]{0,12}m))/.source;

const atStart = ({ source }: RegExp): RegExp => new RegExp(`${START}(?:${source})`, 'dg');

const STAND_IN = /example|placeholder|redacted|change_?me|your[-_]|[-_]here\b|x{12}/i;
const notStandIn = (secret: string): boolean => !STAND_IN.test(secret);

/** Letters and digits that change places as they do in no name or word. */
function looksRandom(secret: string): boolean {
  const isUuid = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(secret);
  return !isUuid && notStandIn(secret) && (secret.slice(0, 200).match(/\d[A-Za-z]/g)?.length ?? 0) >= 3;
}

/** For a name in any letter case, which code also gives to hashes and ids. Those lack capitals, or lack small letters. */
function looksLikeKey(secret: string): boolean {
  return /[A-Z]/.test(secret) && /[a-z]/.test(secret) && looksRandom(secret);
}

/** `user:password` in base64, held to the same test as a password in a URL. */
function isBasicLogin(secret: string): boolean {
  const [, user, password] = /^([!-9;-~]*):([ -~]+)$/.exec(Buffer.from(secret, 'base64').toString('latin1')) ?? [];
  return password !== undefined && isRealPassword(password, user);
}

const PROVIDER_KEYS: readonly [kind: string, pattern: RegExp][] = [
  ['GitHub token', /ghs_\d{1,20}_[\w.-]{29,}[\w-]|gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{40,}/],
  ['GitLab token', /gl(?:pat|ptt|rt|dt|cbt)-[\w-]{20,}(?:\.[\w-]{2,}){0,2}/],
  ['Anthropic key', /sk-ant-[\w-]{24,}/],
  ['OpenRouter key', /sk-or-v1-[A-Za-z0-9]{32,}/],
  ['OpenAI key', /sk-(?:(?:proj|svcacct|admin)-[\w-]{24,}|[A-Za-z0-9]{32,})/],
  ['Groq key', /gsk_[A-Za-z0-9]{48,}/],
  ['xAI key', /xai-[A-Za-z0-9]{60,}/],
  ['Hugging Face token', /hf_[A-Za-z0-9]{34,}/],
  ['AWS access key', /(?:AKIA|ASIA)[A-Z0-9]{16}\b/],
  ['Google API key', /AIza[\w-]{35,}/],
  ['Google OAuth credential', /GOCSPX-[\w-]{24,}|ya29\.(?:[a-z]\.)?[\w-]{40,}/],
  ['Slack token', /(?:xox[abeprs]|xapp)-\d[\w-]{10,}/],
  ['Slack webhook', /hooks\.slack\.com\/services\/T\w{6,14}\/B\w{6,14}\/(?<secret>[A-Za-z0-9]{20,})/],
  ['Discord webhook', /discord(?:app)?\.com\/api\/webhooks\/\d{15,22}\/(?<secret>[\w-]{50,})/],
  ['Telegram bot token', /(?:bot)?\d{8,10}:AA[\w-]{33,}/],
  ['Stripe key', /[sr]k_(?:live|test)_[A-Za-z0-9]{20,}|whsec_[A-Za-z0-9+/]{32,}/],
  ['SendGrid key', /SG\.[\w-]{22}\.[\w-]{43,}/],
  ['Twilio key', /SK[0-9a-f]{32}\b/],
  ['Shopify token', /shp(?:at|ca|pa|ss)_[0-9a-fA-F]{32,}/],
  ['npm token', /npm_[A-Za-z0-9]{36,}/],
  ['PyPI token', /pypi-AgE[\w-]{50,}/],
  ['Docker Hub token', /dckr_[po]at_[\w-]{24,}/],
  ['DigitalOcean token', /do[opr]_v1_[0-9a-f]{64,}/],
  ['Vault token', /hv[sbr]\.[\w-]{24,}/],
  ['Linear key', /lin_api_[A-Za-z0-9]{40,}/],
  ['age secret key', /AGE-SECRET-KEY-1[A-Z0-9]{58,}/],
  ['Azure storage key', /(?:Account|SharedAccess)Key=(?<secret>[A-Za-z0-9+/]{40,}={0,2})/],
];

/** A variable or a template, or a word that only names what goes there. */
const PASSWORD_STAND_IN = /^(?:[$<{*[(…]|%(?![0-9A-F]{2})|#\{|\.{3}|[A-Z]+(?:_[A-Z]+)+$|[xX]+$)|^\d{1,5}[?#,;|)\]]/;
const PASSWORD_WORD =
  /^(?:(?:my|your|the|db)[-_]?)?(?:pass(?:w(?:or)?d)?|pwd?|senha|token|api[-_]?key|x-oauth-basic)$/i;

function isRealPassword(password: string, user: string | undefined): boolean {
  // `postgres:postgres` and `guest:guest` are published defaults.
  if (password === user) return false;
  return !PASSWORD_STAND_IN.test(password) && !PASSWORD_WORD.test(password) && notStandIn(password);
}

/** Of two that start at the same place, the earlier one here names the kind. */
const PATTERNS: readonly SecretPattern[] = [
  ...PROVIDER_KEYS.map(([kind, shape]) => ({ kind, pattern: atStart(shape), isReal: notStandIn })),
  {
    kind: 'AWS secret key',
    pattern: /secret_?access_?key\\?["']? {0,4}[:=] {0,4}\\?["']?(?<secret>[A-Za-z0-9+/]{40,})/dgi,
    isReal: notStandIn,
  },
  {
    kind: 'JSON web token',
    // Its first part could hold `-eyJ` again and again, so only the first one starts a match.
    pattern: atStart(/(?<![\w-][-_])eyJ[\w-]{10,1000}\.eyJ[\w-]{10,8000}\.[\w-]{20,}/),
    isReal: notStandIn,
  },
  {
    kind: 'password in a URL',
    pattern: /:\/\/(?<user>[^\s/:"'`[]{0,100}):(?<secret>[^\s/"`]{1,200})@(?=[\w[$<{])/dg,
    isReal: (password, { groups }) => isRealPassword(password, groups?.user),
  },
  { kind: 'bearer token', pattern: /\bBearer (?<secret>[\w.~+/=-]{23,}[\w=])/dg, isReal: looksRandom },
  {
    kind: 'bearer token',
    pattern: /Authorization["']?: ?["']?(?:bearer|token) (?<secret>[\w.~+/=-]{23,}[\w=])/dgi,
    isReal: looksRandom,
  },
  {
    kind: 'password in a header',
    pattern: /Authorization["']?: ?["']?Basic (?<secret>[A-Za-z0-9+/]{24,}={0,2})/dgi,
    isReal: isBasicLogin,
  },
  {
    kind: 'secret in a variable',
    pattern: /(?:SECRET|TOKEN|PASSWORD|(?:API|SECRET|ACCESS)_?KEY)(?:=|: | = )\\?["']?(?<secret>[\w+/=-]{20,})/dg,
    isReal: looksRandom,
  },
  {
    kind: 'secret in a variable',
    // As JSON, YAML, a URL's query, a string in code and markdown write it.
    pattern:
      /(?:secret|password|(?:api|secret|access)[-_]?key|(?:access|auth|api|refresh)[-_]?token)[\\"'`*]{0,3}(?:[=:][ *]{0,3}| = (?=["']))[\\"'`]{0,2}(?<secret>[\w+/=-]{24,})/dgi,
    isReal: looksLikeKey,
  },
];

/** V8 keeps a backtrack entry for each turn of `[a]{9,}`, and overflows on a run of megabytes. For `[a]*` it keeps none. */
function withFlatRepeats({ source, flags }: RegExp): RegExp {
  return new RegExp(source.replace(/(\[[^[\]]+\])\{(\d+),\}/g, '$1{$2}$1*'), flags);
}

export const SECRET_PATTERNS: readonly SecretPattern[] = PATTERNS.map((entry) => ({
  ...entry,
  pattern: withFlatRepeats(entry.pattern),
}));
