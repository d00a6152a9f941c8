import { play } from '../../converge/support/moves.mjs';
import { MASTER, research, STORY, shopTree } from '../../converge/support/scenario.js';
import { repository } from '../../support/workspace.js';
import { realAgents } from './real-agents.js';

/**
 * A repository, and a model that makes the real CLI carry out each move with its own tools.
 * A list is the model's own steps, and a function gives them when the turn comes. `converge` is the config.
 */
export async function shopWith(moves: (object | object[])[], converge = {}) {
  const config = Object.keys(converge).length > 0 ? { '.github/epicycle.yml': JSON.stringify({ converge }) } : {};
  const repo = repository({ ...shopTree(), ...config });
  let turn = 0;
  const agents = await realAgents(() => {
    const move = moves[turn++];
    if (typeof move === 'function') return move();
    if (Array.isArray(move)) return move;
    const written = new Map<string, string>();
    play(move, {
      read: (path) => written.get(path) ?? repo.read(path),
      write: (path, text) => written.set(path, text),
    });
    // Claude Code's Write tool refuses a file that it has not read, so the two that exist go through the shell.
    const edits = [...written].map(([path, content]) =>
      path === MASTER || path === STORY
        ? { run: `cat > ${path} <<'END'\n${content.trimEnd()}\nEND` }
        : { write: path, content },
    );
    const command = { run: `node -p '"private-" + ${turn} * 1001'` };
    return [...edits, command, { say: `Only pass ${turn} said this.\n\n${move.say ?? research('None.')}` }];
  });
  const start = (args: string[], options = {}) =>
    repo.run(['converge', 'shop', '01', '--json', ...args], { env: agents.env, ...options });
  return { repo, ...agents, start, converge: async (args: string[]) => JSON.parse((await start(args)).stdout) };
}
