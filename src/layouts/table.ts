// The other tools whose plans Epicycle works in. A new layout is a folder with a reader, and a line here.
import type { PlanFormat } from './plan-format.js';
import type { LayoutReader } from './reader.js';

export interface ToolLayout {
  /** Its word in the config's `layouts`. */
  name: string;
  /** The tool's own name. */
  tool: string;
  /** Where its plans are by default, for a message that says none was found. */
  where: string;
  /** The path of a file in which several stories keep their boxes or statuses. It is merged line by line. */
  sharedFile?: RegExp;
  /** Where a story's dependencies are written, if the file's order does not decide them. */
  dependsField?: string;
  /** How that tool writes a new plan. It completes "Write the plan with …". */
  planCommand: string;
  /** Paths that show that the tool is set up, before it has any plan. */
  setUpAt: readonly string[];
  /** Set for a tool whose plans Epicycle drafts itself. */
  loadFormat?(): Promise<PlanFormat>;
  /** A reader is loaded on demand, so that a repository with trackers pays nothing for it. */
  load(): Promise<LayoutReader>;
}

export const TOOL_LAYOUTS: readonly ToolLayout[] = [
  {
    name: 'openspec',
    tool: 'OpenSpec',
    where: 'openspec/changes/',
    sharedFile: /^openspec\/changes\/.+\/tasks\.md$/,
    planCommand: '`/opsx:propose`',
    setUpAt: ['openspec/changes', 'openspec/specs', 'openspec/config.yaml', 'openspec/project.md'],
    loadFormat: async () => (await import('./openspec/format.js')).openSpecFormat,
    load: async () => (await import('./openspec/openspec.js')).readOpenSpec,
  },
  {
    name: 'spec-kit',
    tool: 'spec-kit',
    where: 'specs/',
    sharedFile: /(?:^|\/)specs\/[^/]+\/tasks\.md$/,
    planCommand: '`/speckit.specify`, `/speckit.plan` and `/speckit.tasks`',
    setUpAt: ['.specify'],
    load: async () => (await import('./spec-kit/spec-kit.js')).readSpecKit,
  },
  {
    name: 'kiro',
    tool: 'Kiro',
    where: '.kiro/specs/',
    sharedFile: /^[^/]+\/specs\/[^/]+\/tasks\.md$/,
    planCommand: "a new spec in Kiro, or cc-sdd's `/kiro:spec-init`",
    setUpAt: ['.kiro/specs'],
    load: async () => (await import('./kiro/kiro.js')).readKiro,
  },
  {
    name: 'bmad',
    tool: 'BMAD',
    where: '_bmad-output/',
    sharedFile: /sprint[-_]status[^/]*\.ya?ml$/i,
    planCommand: "BMAD's create-epics-and-stories workflow",
    setUpAt: ['_bmad'],
    load: async () => (await import('./bmad/bmad.js')).readBmad,
  },
  {
    name: 'backlog',
    tool: 'Backlog.md',
    where: 'backlog/',
    dependsField: '`dependencies`',
    planCommand: '`backlog task create`',
    setUpAt: ['backlog/config.yml'],
    load: async () => (await import('./backlog/backlog.js')).readBacklog,
  },
];
