import { AGENT_CHOICES } from '../../agents/table.js';

/** The flags of every command that runs a loop of agents. */
export const LOOP_FLAGS: Record<string, string> = {
  '--agent <name>': `${AGENT_CHOICES} (default: the first on PATH)`,
  '--model <model>': "the agent's model",
  '--reviewer <name>': `${AGENT_CHOICES}, when another agent reviews`,
  '--reviewer-model <model>': "the reviewer's model",
  '--agent-command <cmd>': 'any other agent: a shell command that takes the prompt on stdin',
  '--agent-acp <cmd>': 'any other agent: a shell command that speaks the Agent Client Protocol',
  '--reviewer-command <cmd>': 'a shell command that reviews, and takes the prompt on stdin',
  '--max-cycles <n>': 'the same as MAX_CYCLES=n',
  '--pass-timeout <duration>': 'the longest that one pass may take (default: 30m)',
  '--timeout <duration>': 'the longest that the run may take (default: 3h)',
  '--max-cost <dollars>': 'the most that the run may cost, in US dollars, or none',
  '--max-tokens <n>': 'the most tokens that the run may use, or none',
  '--idle-timeout <duration>': 'how long an agent may be silent, or none (default: 10m; none for a command)',
  '--retries <n>': 'how often a pass is tried again after an overload or the like (default: 3)',
  '--wait-for-limit': 'sleep until a usage limit resets, if that is inside --timeout',
  '--note <text>': 'changes that you want made',
  '--answer <text>': 'your reply, together with what the last run asked',
  '--dry-run': 'show what the first pass would be told, and start no agent',
};
