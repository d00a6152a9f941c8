// Writes the names in the table of agents into the config's schema, so that a new agent is named in one place.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';

/** The list of allowed values under the keys `agent` and `reviewer`. */
const AGENT_LISTS = /("(?:agent|reviewer)": \{[^}]*"enum": )\[[^\]]*\]/g;

export async function writeAgentNames(root) {
  const { code } = transformSync(readFileSync(join(root, 'src/agents/table.ts'), 'utf8'), { loader: 'ts' });
  const { AGENT_NAMES } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

  const path = join(root, 'schemas/config.json');
  const names = AGENT_NAMES.map((name) => `"${name}"`).join(', ');
  writeFileSync(path, readFileSync(path, 'utf8').replace(AGENT_LISTS, `$1[${names}]`));
}
