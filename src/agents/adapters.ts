import { claude } from './claude/claude.js';
import { codex } from './codex/codex.js';
import type { CliAdapter } from './stream/cli-agent.js';

/** The agents with a stream format, and so a folder, of their own. An entry of the table names one as its `start`. */
export const OWN_ADAPTERS: Readonly<Record<'claude' | 'codex', CliAdapter>> = { claude, codex };
