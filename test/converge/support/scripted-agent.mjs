// An --agent-command that plays the next move of <folder>/moves.json, and records what it was sent.
import { play } from './moves.mjs';

// The tests start this script hundreds of times, and an `import` of Node's modules would load all their lazy parts too.
const { mkdirSync, readdirSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { dirname, join } = process.getBuiltinModule('node:path');

const folder = process.argv[2];
const turn = readdirSync(folder).filter((name) => name.startsWith('turn-')).length;
const record = { input: readFileSync(0, 'utf8'), env: process.env };
writeFileSync(join(folder, `turn-${String(turn).padStart(3, '0')}.json`), JSON.stringify(record));

const move = JSON.parse(readFileSync(join(folder, 'moves.json'), 'utf8'))[turn];
if (!move) throw new Error(`The script has no move for turn ${turn + 1}.`);
play(move, {
  read: (path) => readFileSync(path, 'utf8'),
  write(path, content) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  },
});
if (move.sh) process.getBuiltinModule('node:child_process').execSync(move.sh, { stdio: ['ignore', 2, 2] });
console.log(move.say ?? '## Research Events\n- None.');
process.exitCode = move.exit ?? 0;
