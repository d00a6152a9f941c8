import { scriptedAgent } from '../../converge/support/scenario.js';
import { repository } from '../../support/workspace.js';
import { CODE } from './moves.js';

/** A real repository whose config names an agent that plays `turns`. */
export function onDisk(turns: object[], tree: Record<string, string> = {}, makeSpace = repository) {
  const agent = scriptedAgent(turns);
  const config = JSON.stringify({ converge: { 'agent-command': agent.command } });
  const space = makeSpace({ ...CODE, '.github/epicycle.yml': config, ...tree });

  return {
    ...space,
    agent,
    passes: () => agent.turns().map(({ env }) => env.EPICYCLE_PASS),
    prompts: () => agent.turns().map(({ input }) => input),
    json: async (args: string[], options = {}) => JSON.parse((await space.run([...args, '--json'], options)).stdout),
  };
}
