// Stands in for a coding agent, so that the demo needs no key. Its edits are scripted; the tests that it runs are real.
// It is also a small example of the --agent-command protocol: prompt on stdin, progress on stderr, response on stdout.
import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

const EPIC = 'agent_coordination/epics/epic-0005-coupons';
const STORY = `${EPIC}/story-02-percentage.md`;
const TEST = 'test/percentage.test.js';
const PER_LINE = 'lines.reduce((sum, line) => sum + Math.round((line.cents * coupon.percent) / 100), 0)';
const PER_ORDER = 'Math.round((subtotal * coupon.percent) / 100)';

const prompt = await text(process.stdin);
const now = () => new Date().toISOString().replace(/\.\d+/, '');
const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });

function edit(path, from, to) {
  writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
}

function addTo(section, ...lines) {
  const heading = `\n## ${section}\n\n`;
  if (!readFileSync(STORY, 'utf8').includes(heading)) appendFileSync(STORY, heading);
  edit(STORY, new RegExp(`${heading}(?:.+\n)*`), (old) => `${old}${lines.join('\n')}\n`);
}

function setStatus(status) {
  edit(`${EPIC}/MASTER.md`, /^(\| 02 \|[^|]+\|)[^|]+/m, `$1 ${status} `);
  edit(STORY, /^Status: .*/m, `Status: \`${status}\``);
}

function runTests(after) {
  const entry = `${after}: \`node --test\` ${node('--test', TEST).status === 0 ? 'passes' : 'fails'}.`;
  console.error(entry);
  addTo('Progress Log', `- ${now()} ${entry}`);
}

function claim() {
  setStatus('🔄 IN PROGRESS');
  addTo('Active Claim', `- Claimed at: ${now()}`, '- Claimed by: the demo script', '- Scope: percentage coupons');
  writeFileSync(
    TEST,
    `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { priceOrder } from '../src/order.js';

test('SPRING10 takes a tenth off', () => {
  assert.equal(priceOrder({ maps: 1 }, 'SPRING10').discount, 300);
});
`,
  );
  runTests('Added a test for 10% off');
  edit('src/coupons.js', '500 }]', "500 }], ['SPRING10', { percent: 10 }]");
  edit('src/coupons.js', '  return Math.min', `  if (coupon.percent) return ${PER_LINE};\n$&`);
  runTests('Added SPRING10');
  addTo('Session Handoff', '- Status: in review', `- What changed: src/coupons.js, ${TEST}`, '- Remaining work: none');
  setStatus('🟣 IN REVIEW');
  return [
    'added: Every discount is worked out in one function. Source: src/coupons.js#discountCents Reuse: Start there.',
  ];
}

function resume() {
  appendFileSync(
    TEST,
    `
test('the discount is rounded once for the whole order', () => {
  assert.equal(priceOrder({ tides: 1, moss: 1 }, 'SPRING10').discount, 324);
});
`,
  );
  runTests('Added a test for the finding');
  edit('src/coupons.js', PER_LINE, PER_ORDER);
  runTests('Rounded once per order');
  addTo(
    'Locked Decisions',
    '- A percentage applies to the subtotal, because rounding each line gave away a cent on some orders.',
  );
  setStatus('🟣 IN REVIEW');
  return ['reused: R1 Source: src/coupons.js#discountCents'];
}

function review() {
  const probe =
    "import('./src/order.js').then((m) => console.log(m.priceOrder({ tides: 1, moss: 1 }, 'SPRING10').discount))";
  const discount = Number(node('-e', probe).stdout);
  const sound = discount === 324;
  const [, id, source] = /^- (M\d+): .*\n {2}- Source: (.*)/m.exec(prompt) ?? [];
  const finding = `10% of 3240 cents came to ${discount}, not 324: each line is rounded, against EPIC-0001`;
  console.error(sound ? '10% of 3240 cents is 324, so the finding is closed.' : `${finding}.`);
  addTo(
    'Review Log',
    `- ${now()} Review by the demo script`,
    `  - Decision: ${sound ? 'approve' : 'request_changes'}`,
    '  - Risk lenses reviewed: rounding of money',
    `  - Finding closure: ${sound ? `rounding is now once per order, and ${TEST} proves it` : 'none'}`,
    `  - Key findings: ${sound ? 'none' : `${finding}. Sources: \`src/coupons.js:8\``}`,
  );
  if (!sound) setStatus('🔄 IN PROGRESS');
  return id ? [`reused: ${id} Source: ${source}`] : ['None.'];
}

const events = { claim, resume, review }[process.env.EPICYCLE_PASS]();
console.log(['## Research Events', ...events.map((event) => `- ${event}`)].join('\n'));
