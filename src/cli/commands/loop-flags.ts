// The flags of every command that runs a loop of agents, in the groups that `--help` shows.
import { AGENT_CHOICES } from '../../agents/table.js';
import { MOST_CYCLES } from '../../base/limits.js';
import type { FlagList } from '../command.js';

export const CYCLES_SETTING = 'MAX_CYCLES=n, the same as --max-cycles';

export const WORKER_FLAGS: FlagList = {
  '--agent <name>': `${AGENT_CHOICES} (default: the first on PATH)`,
  '--model <model>': "the agent's model",
  '--agent-command <cmd>': 'any other agent: a shell command that reads the prompt on stdin',
  '--agent-acp <cmd>': 'any other agent: a shell command that speaks the Agent Client Protocol',
};

export const AGENT_FLAGS: FlagList = {
  ...WORKER_FLAGS,
  '--reviewer <name>': 'the agent that reviews (default: the same, in a fresh session)',
  '--reviewer-model <model>': "the reviewer's model",
  '--reviewer-command <cmd>': 'any other reviewer: a shell command that reads the prompt on stdin',
};

export const RETRY_FLAGS: FlagList = {
  '--idle-timeout <duration>': 'how long an agent may be silent, or none (default: 10m; none for --agent-command)',
  '--retries <n>': 'how often to try again after an overload or a lost connection (default: 3)',
};

export const LIMIT_FLAGS: FlagList = {
  '--max-cycles <n>': `the most cycles of work and review, from 1 to ${MOST_CYCLES} (default: 5)`,
  '--max-cost <dollars>': 'the most that the run may cost, in US dollars, or none',
  '--max-tokens <n>': 'the most tokens that the run may use, or none',
  '--timeout <duration>': 'the longest that the run may take (default: 3h)',
  '--pass-timeout <duration>': "the longest that a pass, which is one agent's session, may take (default: 30m)",
  ...RETRY_FLAGS,
  '--wait-for-limit': "wait for the agent's usage limit to reset, if it does so within --timeout",
};

export const STEERING_FLAGS: FlagList = {
  '--note <text>': 'changes that you want made',
  '--answer <text>': 'your reply, together with the question that the last run asked',
  '--accept-changes': 'keep the forbidden edits that stopped the last run, and go on',
};
