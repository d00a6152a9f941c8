import type { Epic, Story } from '../epic.js';
import { linkedStories } from '../graph/dependencies.js';
import type { StandingName } from '../standing/standing.js';
import type { Status } from '../statuses.js';
import type { StatusBoard } from './status-board.js';
import { titleText, withStanding } from './wording.js';

/** Each sets its own text colour, so that it reads on light and dark pages alike. */
const STYLES: Record<Status | 'APPROVED' | 'UNKNOWN', { name: string; fill: string; stroke: string }> = {
  TODO: { name: 'todo', fill: '#f6f8fa', stroke: '#8c959f' },
  'IN PROGRESS': { name: 'inProgress', fill: '#fff1b8', stroke: '#bf8700' },
  'IN REVIEW': { name: 'inReview', fill: '#ecd8ff', stroke: '#8250df' },
  'IN PR': { name: 'inPr', fill: '#cce8ff', stroke: '#0969da' },
  APPROVED: { name: 'approved', fill: '#ffffff', stroke: '#1a7f37' },
  DONE: { name: 'done', fill: '#c8f2d0', stroke: '#1a7f37' },
  BLOCKED: { name: 'blocked', fill: '#ffd3d0', stroke: '#cf222e' },
  UNKNOWN: { name: 'unknown', fill: '#d0d7de', stroke: '#24292f' },
};

const MAX_TITLE_LENGTH = 60;

/**
 * Every ASCII sign that Mermaid, its markdown or HTML could act on becomes an entity code.
 * Mermaid finds `$$` formulas, `fa:fa-` icons and `\n` after it has decoded those, so an invisible word joiner parts them.
 */
function escapeLabel(text: string): string {
  return text
    .replace(/\p{Cc}/gu, ' ')
    .replace(/\$(?=\$)|:(?=fa-)|\\(?=n)/g, '$&\u2060')
    .replace(/[^A-Za-z0-9 ,.'?!/\u0080-\uFFFF-]/g, (sign) => `#${sign.charCodeAt(0)};`);
}

function nodeLine(id: string, story: Story, prefix: string, standing: StandingName | null): string {
  const title = escapeLabel(`${prefix}${story.step} · ${titleText(story, MAX_TITLE_LENGTH)}`);
  const status = story.status ?? 'UNKNOWN';
  const style = STYLES[standing === 'approved' ? 'APPROVED' : status];
  return `${id}["${title}<br>${withStanding(status, standing)}"]:::${style.name}`;
}

/** The dependency graph, without a code fence. An arrow leads from a step to each step that waits for it. */
export function boardMermaid({ epics }: Pick<StatusBoard, 'epics'>): string {
  const lines = ['flowchart LR'];
  const ids = new Map<Story, string>();
  const standings = new Map(
    epics.flatMap(({ stories }) => stories).map(({ story, result }) => [story, result.standing]),
  );

  // A dependency that is not on the board gets a node too, with its epic's name before its step.
  const addNode = (story: Story, indent: string, outside?: Epic): string => {
    const id = `s${ids.size + 1}`;
    ids.set(story, id);
    lines.push(indent + nodeLine(id, story, outside ? `${outside.name} ` : '', standings.get(story) ?? null));
    return id;
  };

  const shown = epics.filter(({ stories }) => stories.length > 0);
  const isGrouped = shown.length > 1;
  for (const [index, { epic, stories }] of shown.entries()) {
    if (isGrouped) lines.push(`  subgraph e${index + 1}["${escapeLabel(epic.name)}"]`, '    direction LR');
    for (const { story } of stories) addNode(story, isGrouped ? '    ' : '  ');
    if (isGrouped) lines.push('  end');
  }

  for (const { story, dependencies } of shown.flatMap(({ stories }) => stories)) {
    for (const dependency of dependencies) {
      for (const needed of linkedStories(dependency)) {
        const from = ids.get(needed) ?? addNode(needed, '  ', dependency.epic);
        lines.push(`  ${from} --> ${ids.get(story)}`);
      }
    }
  }

  for (const { name, fill, stroke } of Object.values(STYLES)) {
    lines.push(`  classDef ${name} fill:${fill},stroke:${stroke},color:#1f2328`);
  }

  return lines.join('\n');
}
