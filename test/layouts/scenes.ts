// One small repository for each layout, with the edits that an agent could make to its story's plan.
import { repository, workspace } from '../support/workspace.js';
import {
  KIRO_SPEC,
  kiroRepository,
  OPENSPEC_CHANGE,
  openSpecRepository,
  SPEC_KIT_FEATURE,
  specKitRepository,
} from './fixtures-boxes.js';
import {
  BACKLOG_TASKS,
  BMAD_SPRINT,
  BMAD_STORIES,
  backlogRepository,
  backlogTaskPath,
  bmadRepository,
  bmadStory,
} from './fixtures-fields.js';

/** Replaces every match of the pattern `from` in a file. */
export type Edit = [path: string, from: string, to: string];

const BMAD_STORY = `${BMAD_STORIES}/1-2-remove-an-item.md`;
const BMAD_NEIGHBOUR = `${BMAD_STORIES}/1-3-share-the-list.md`;
const [, , BACKLOG_STORY, BACKLOG_NEIGHBOUR] = BACKLOG_TASKS.map(backlogTaskPath);

const NEXT_CHANGE = 'openspec/changes/share-wishlist';

export const SCENES = {
  openspec: {
    tree: { ...openSpecRepository(), ...openSpecRepository(NEXT_CHANGE) },
    epic: 'add-wishlist',
    step: '1',
    tickOwn: [`${OPENSPEC_CHANGE}/tasks.md`, '- \\[ \\]', '- [x]'],
    tickNeighbour: [`${NEXT_CHANGE}/tasks.md`, '- \\[ \\] 1\\.1', '- [x] 1.1'],
    dropRequirement: [`${OPENSPEC_CHANGE}/specs/wishlist/spec.md`, '#### Scenario: An unknown[^]*', ''],
  },
  'spec-kit': {
    tree: specKitRepository(),
    epic: '001-wishlist',
    step: '2',
    tickOwn: [`${SPEC_KIT_FEATURE}/tasks.md`, '- \\[ \\](?= T00[23])', '- [x]'],
    tickNeighbour: [`${SPEC_KIT_FEATURE}/tasks.md`, '- \\[ \\] T004', '- [x] T004'],
    dropRequirement: [`${SPEC_KIT_FEATURE}/spec.md`, '- \\*\\*FR-001.*\n', ''],
  },
  kiro: {
    tree: kiroRepository(),
    epic: 'wishlist',
    step: '2',
    tickOwn: [`${KIRO_SPEC}/tasks.md`, '- \\[ \\](?= [23])', '- [x]'],
    tickNeighbour: [`${KIRO_SPEC}/tasks.md`, '- \\[ \\] 4', '- [x] 4'],
    dropRequirement: [`${KIRO_SPEC}/requirements.md`, '3\\. WHEN.*\n', ''],
  },
  bmad: {
    tree: { ...bmadRepository(), [BMAD_NEIGHBOUR]: bmadStory({ step: '1.3', title: 'Share the list' }) },
    epic: 'epic-1',
    step: '1.2',
    tickOwn: [BMAD_STORY, '- \\[ \\]', '- [x]'],
    tickNeighbour: [BMAD_NEIGHBOUR, '- \\[ \\] Write', '- [x] Write'],
    dropRequirement: [BMAD_STORY, '2\\. An unknown item is refused\\.\n', ''],
    field: {
      path: BMAD_SPRINT,
      pattern: '(?<=1-2-remove-an-item: ).*',
      working: 'in-progress',
      review: 'review',
      done: 'done',
    },
  },
  backlog: {
    tree: backlogRepository(),
    epic: 'TASK-1',
    step: 'TASK-1.2',
    tickOwn: [BACKLOG_STORY, '- \\[ \\]', '- [x]'],
    tickNeighbour: [BACKLOG_NEIGHBOUR, '- \\[ \\] #1', '- [x] #1'],
    dropRequirement: [BACKLOG_STORY, '- \\[.\\] #2 .*\n', ''],
    field: {
      path: BACKLOG_STORY,
      pattern: '(?<=\nstatus: ).*',
      working: 'In Progress',
      review: 'In Progress',
      done: 'Done',
    },
  },
};

/** What the scripted agent does in one pass. */
export interface Move {
  edits?: Edit[];
  /** The content of `src/wishlist.js`. */
  code?: string;
  /** The journal's status. */
  status?: string;
  decision?: string;
  sh?: string;
}

export const build = (scene, more: Move = {}): Move => ({
  code: 'export const remove = () => {};\n',
  status: 'IN REVIEW',
  ...more,
  edits: [scene.tickOwn, ...(more.edits ?? [])],
});
export const REJECT: Move = { decision: 'request_changes', status: 'IN PROGRESS' };
export const MEND: Move = { code: 'export const remove = (id) => id;\n', status: 'IN REVIEW' };
export const APPROVE: Move = { decision: 'approve' };

const AGENT = new URL('./journal-agent.mjs', import.meta.url).pathname;

/** The scene in a git repository, with a `converge` whose agent plays the given moves. */
export function stage(scene, more = {}) {
  const space = repository({ ...scene.tree, ...more });
  const json = async (...args: string[]) => JSON.parse((await space.run([...args, '--json'])).stdout);

  async function converge(moves: Move[], ...flags: string[]) {
    const script = workspace({ 'moves.json': JSON.stringify(moves) });
    const command = `node '${AGENT}' '${script.root}'`;
    const report = await json('converge', scene.epic, scene.step, '--agent-command', command, ...flags);
    return { ...report, promptOf: (turn: number) => script.read(`prompt-${turn}.md`) };
  }

  return {
    ...space,
    json,
    converge,
    gate: () => json('gate', scene.epic, scene.step),
    journal: `.epicycle/stories/${scene.epic}/${scene.step}.md`,
    fieldValue: () => new RegExp(scene.field.pattern).exec(space.read(scene.field.path))?.[0],
  };
}
