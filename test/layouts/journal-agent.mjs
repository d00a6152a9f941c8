// An --agent-command for a story with a journal. It plays the next move of <folder>/moves.json: see `Move` in scenes.ts.
const { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { dirname, join } = process.getBuiltinModule('node:path');

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const folder = process.argv[2];
const turn = readdirSync(folder).length;
write(join(folder, `prompt-${turn}.md`), readFileSync(0));

const { edits = [], code, status, decision, sh } = JSON.parse(readFileSync(join(folder, 'moves.json')))[turn - 1] ?? {};
for (const [path, from, to] of edits) write(path, readFileSync(path, 'utf8').replace(new RegExp(from, 'g'), to));
if (code) write('src/wishlist.js', code);

if (status || decision) {
  const path = process.env.EPICYCLE_STORY_FILE;
  let journal = existsSync(path) ? readFileSync(path, 'utf8') : '# A story\n\nStatus: IN REVIEW\n\n## Review Log\n';
  if (status) journal = journal.replace(/^Status: .*/m, `Status: ${status}`);
  if (decision) {
    journal += `- ${new Date().toISOString()} Review by agent\n  - Decision: ${decision}\n`;
    journal += '  - Risk lenses reviewed: bad input\n  - Finding closure: none\n';
  }
  write(path, journal);
}

if (sh) process.getBuiltinModule('node:child_process').execSync(sh, { stdio: ['ignore', 2, 2] });
console.log('## Research Events\n- None.');
