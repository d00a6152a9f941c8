import { namedAgent } from '../../../src/agents/select-agent.js';
import { repository } from '../../support/workspace.js';
import { realAgents } from './real-agents.js';
import type { Script } from './script.js';

/** A session of a real CLI in a new repository. `env` adds variables, and the rest are the session's options. */
export async function openSession(name: string, script: Script, { env = {}, ...options } = {}) {
  const harness = await realAgents(script);
  const repo = repository({ 'README.md': '# Shop\n' });
  const agent = namedAgent(name, { ...harness.env, ...env });
  return { ...harness, repo, agent, session: agent.open({ pass: 'claim', cwd: repo.root, ...options }) };
}
