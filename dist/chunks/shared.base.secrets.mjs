import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/private-keys.ts
var HEADER = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g;
var FOOTER = /^-----END [A-Z0-9 ]{0,40}-----/;
var MAX_GAP = 200;
function isKeyMaterial(run) {
  const line = run.slice(0, 64);
  return line.replace(/[^A-Z]/g, "").length >= line.length / 5 && !/^x+$/i.test(line);
}
function materialLength(body) {
  let end = 0;
  for (const run of body.matchAll(/[A-Za-z0-9+/]{24}[A-Za-z0-9+/]*={0,2}/g)) {
    if (run.index - end > MAX_GAP) break;
    if (end > 0 || isKeyMaterial(run[0])) end = run.index + run[0].length;
  }
  return end;
}
function isOnlyBase64(body) {
  const joined = body.replace(/ {0,20}(?:[\r\n]|\\[rn]) {0,20}/g, "");
  return /^[A-Za-z0-9+/=]{16,}$/.test(joined) && !/x{12}/i.test(joined);
}
function findPrivateKeys(text) {
  return [...text.matchAll(HEADER)].flatMap((header) => {
    const start = header.index + header[0].length;
    const dashes = text.indexOf("-----", start);
    const body = text.slice(start, dashes < 0 ? void 0 : dashes);
    const material = materialLength(body);
    const footer = FOOTER.exec(text.slice(start + body.length, start + body.length + 60))?.[0];
    if (footer && body.length - material <= MAX_GAP) {
      if (material > 0 || isOnlyBase64(body)) return [[header.index, dashes + footer.length]];
    }
    return material > 0 ? [[header.index, start + material]] : [];
  });
}

// src/base/secret-patterns.ts
var START = /(?<![A-Za-z0-9](?<!\\[nrt]|%[0-9A-F]{2}|\[[0-9;]{0,12}m))/.source;
var atStart = ({ source }) => new RegExp(`${START}(?:${source})`, "dg");
var STAND_IN = /example|placeholder|redacted|change_?me|your[-_]|[-_]here\b|x{12}/i;
var notStandIn = (secret) => !STAND_IN.test(secret);
function looksRandom(secret) {
  const isUuid = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(secret);
  return !isUuid && notStandIn(secret) && (secret.slice(0, 200).match(/\d[A-Za-z]/g)?.length ?? 0) >= 3;
}
function looksLikeKey(secret) {
  return /[A-Z]/.test(secret) && /[a-z]/.test(secret) && looksRandom(secret);
}
function isBasicLogin(secret) {
  const [, user, password] = /^([!-9;-~]*):([ -~]+)$/.exec(Buffer.from(secret, "base64").toString("latin1")) ?? [];
  return password !== void 0 && isRealPassword(password, user);
}
var PROVIDER_KEYS = [
  ["GitHub token", /ghs_\d{1,20}_[\w.-]{29,}[\w-]|gh[pousr]_[A-Za-z0-9]{36,}|github_pat_\w{40,}/],
  ["GitLab token", /gl(?:pat|ptt|rt|dt|cbt)-[\w-]{20,}(?:\.[\w-]{2,}){0,2}/],
  ["Anthropic key", /sk-ant-[\w-]{24,}/],
  ["OpenRouter key", /sk-or-v1-[A-Za-z0-9]{32,}/],
  ["OpenAI key", /sk-(?:(?:proj|svcacct|admin)-[\w-]{24,}|[A-Za-z0-9]{32,})/],
  ["Groq key", /gsk_[A-Za-z0-9]{48,}/],
  ["xAI key", /xai-[A-Za-z0-9]{60,}/],
  ["Hugging Face token", /hf_[A-Za-z0-9]{34,}/],
  ["AWS access key", /(?:AKIA|ASIA)[A-Z0-9]{16}\b/],
  ["Google API key", /AIza[\w-]{35,}/],
  ["Google OAuth credential", /GOCSPX-[\w-]{24,}|ya29\.(?:[a-z]\.)?[\w-]{40,}/],
  ["Slack token", /(?:xox[abeprs]|xapp)-\d[\w-]{10,}/],
  ["Slack webhook", /hooks\.slack\.com\/services\/T\w{6,14}\/B\w{6,14}\/(?<secret>[A-Za-z0-9]{20,})/],
  ["Discord webhook", /discord(?:app)?\.com\/api\/webhooks\/\d{15,22}\/(?<secret>[\w-]{50,})/],
  ["Telegram bot token", /(?:bot)?\d{8,10}:AA[\w-]{33,}/],
  ["Stripe key", /[sr]k_(?:live|test)_[A-Za-z0-9]{20,}|whsec_[A-Za-z0-9+/]{32,}/],
  ["SendGrid key", /SG\.[\w-]{22}\.[\w-]{43,}/],
  ["Twilio key", /SK[0-9a-f]{32}\b/],
  ["Shopify token", /shp(?:at|ca|pa|ss)_[0-9a-fA-F]{32,}/],
  ["npm token", /npm_[A-Za-z0-9]{36,}/],
  ["PyPI token", /pypi-AgE[\w-]{50,}/],
  ["Docker Hub token", /dckr_[po]at_[\w-]{24,}/],
  ["DigitalOcean token", /do[opr]_v1_[0-9a-f]{64,}/],
  ["Vault token", /hv[sbr]\.[\w-]{24,}/],
  ["Linear key", /lin_api_[A-Za-z0-9]{40,}/],
  ["age secret key", /AGE-SECRET-KEY-1[A-Z0-9]{58,}/],
  ["Azure storage key", /(?:Account|SharedAccess)Key=(?<secret>[A-Za-z0-9+/]{40,}={0,2})/]
];
var PASSWORD_STAND_IN = /^(?:[$<{*[(…]|%(?![0-9A-F]{2})|#\{|\.{3}|[A-Z]+(?:_[A-Z]+)+$|[xX]+$)|^\d{1,5}[?#,;|)\]]/;
var PASSWORD_WORD = /^(?:(?:my|your|the|db)[-_]?)?(?:pass(?:w(?:or)?d)?|pwd?|senha|token|api[-_]?key|x-oauth-basic)$/i;
function isRealPassword(password, user) {
  if (password === user) return false;
  return !PASSWORD_STAND_IN.test(password) && !PASSWORD_WORD.test(password) && notStandIn(password);
}
var PATTERNS = [
  ...PROVIDER_KEYS.map(([kind, shape]) => ({ kind, pattern: atStart(shape), isReal: notStandIn })),
  {
    kind: "AWS secret key",
    pattern: /secret_?access_?key\\?["']? {0,4}[:=] {0,4}\\?["']?(?<secret>[A-Za-z0-9+/]{40,})/dgi,
    isReal: notStandIn
  },
  {
    kind: "JSON web token",
    // Its first part could hold `-eyJ` again and again, so only the first one starts a match.
    pattern: atStart(/(?<![\w-][-_])eyJ[\w-]{10,1000}\.eyJ[\w-]{10,8000}\.[\w-]{20,}/),
    isReal: notStandIn
  },
  {
    kind: "password in a URL",
    pattern: /:\/\/(?<user>[^\s/:"'`[]{0,100}):(?<secret>[^\s/"`]{1,200})@(?=[\w[$<{])/dg,
    isReal: (password, { groups }) => isRealPassword(password, groups?.user)
  },
  { kind: "bearer token", pattern: /\bBearer (?<secret>[\w.~+/=-]{23,}[\w=])/dg, isReal: looksRandom },
  {
    kind: "bearer token",
    pattern: /Authorization["']?: ?["']?(?:bearer|token) (?<secret>[\w.~+/=-]{23,}[\w=])/dgi,
    isReal: looksRandom
  },
  {
    kind: "password in a header",
    pattern: /Authorization["']?: ?["']?Basic (?<secret>[A-Za-z0-9+/]{24,}={0,2})/dgi,
    isReal: isBasicLogin
  },
  {
    kind: "secret in a variable",
    pattern: /(?:SECRET|TOKEN|PASSWORD|(?:API|SECRET|ACCESS)_?KEY)(?:=|: | = )\\?["']?(?<secret>[\w+/=-]{20,})/dg,
    isReal: looksRandom
  },
  {
    kind: "secret in a variable",
    // As JSON, YAML, a URL's query, a string in code and markdown write it.
    pattern: /(?:secret|password|(?:api|secret|access)[-_]?key|(?:access|auth|api|refresh)[-_]?token)[\\"'`*]{0,3}(?:[=:][ *]{0,3}| = (?=["']))[\\"'`]{0,2}(?<secret>[\w+/=-]{24,})/dgi,
    isReal: looksLikeKey
  }
];
function withFlatRepeats({ source, flags }) {
  return new RegExp(source.replace(/(\[[^[\]]+\])\{(\d+),\}/g, "$1{$2}$1*"), flags);
}
var SECRET_PATTERNS = PATTERNS.map((entry) => ({
  ...entry,
  pattern: withFlatRepeats(entry.pattern)
}));

// src/base/secrets.ts
function findSpans(text) {
  const spans = findPrivateKeys(text).map(([start, end]) => ({ kind: "private key", start, end }));
  for (const { kind, pattern, isReal } of SECRET_PATTERNS) {
    if (text.search(pattern) === -1) continue;
    for (const match of text.matchAll(pattern)) {
      const [start, end] = match.indices?.groups?.secret ?? [match.index, match.index + match[0].length];
      if (isReal(text.slice(start, end), match)) spans.push({ kind, start, end });
    }
  }
  return spans.sort((a, b) => a.start - b.start);
}
function findSecrets(text) {
  const findings = [];
  let line = 1;
  let counted = 0;
  for (const span of findSpans(text)) {
    const previous = findings.at(-1);
    if (previous && span.start < previous.end) {
      previous.end = Math.max(previous.end, span.end);
      continue;
    }
    for (; counted < span.start; counted++) if (text[counted] === "\n") line++;
    findings.push({ ...span, line });
  }
  return findings;
}
function redactSecrets(text) {
  let redacted = "";
  let kept = 0;
  for (const { kind, start, end } of findSecrets(text)) {
    redacted += `${text.slice(kept, start)}[REDACTED ${kind}]`;
    kept = end;
  }
  return redacted + text.slice(kept);
}

export {
  findSecrets,
  redactSecrets
};
