// Whether the config lists the layouts that the repository has, and whether their files can reach GitHub.
import { CONFIG_PATH, type Config } from '../base/config.js';
import type { DiskFiles } from '../base/disk-files.js';
import { tryGit } from '../git/run-git.js';
import { listedLayouts, openPlans, readsOtherTools } from '../layouts/layouts.js';
import { type Diagnosis, orWell, warning } from './diagnosis.js';
import { findLayouts, layoutList } from './find-layouts.js';
import type { Setup } from './setup.js';

async function unlistedLayouts(files: DiskFiles, config: Config, present: readonly string[]): Promise<Diagnosis[]> {
  const listed = listedLayouts(config);
  const isDetected = !config.layouts && (await readsOtherTools(files, config));
  const effect = isDetected ? 'the Action marks none of their stories DONE' : 'they are not read';
  const all = new Set([...(config.layouts ?? []), ...present]);

  return present
    .filter((layout) => !listed.includes(layout))
    .map((layout) =>
      warning({
        message: `there are plans in the layout ${layout}, which \`layouts\` does not list, so ${effect}`,
        fix: `Set \`layouts: ${layoutList([...all])}\` in ${CONFIG_PATH}.`,
      }),
    );
}

/** Teams often ignore a planning tool's output, or every folder whose name starts with a dot. */
async function ignoredFiles(files: DiskFiles, config: Config): Promise<Diagnosis[]> {
  const { epics } = await openPlans(files, config).loadAll();
  const paths = epics.flatMap(({ path, stories: [story] }) => (story?.journal && story.path ? [path, story.path] : []));
  if (paths.length === 0) return [];

  const input = paths.map((path) => `${path}\0`).join('');
  const asked = await tryGit(files.root, ['check-ignore', '-z', '--stdin'], { input }).catch(() => undefined);
  const [ignored] = asked?.exitCode === 0 ? asked.stdout.toString().split('\0') : [];
  if (!ignored) return [];

  const message = `git ignores ${ignored}, so that plan or journal never reaches GitHub or a pull request`;
  return [warning({ message, fix: 'Remove the rule that `git check-ignore --verbose` names for that path.' })];
}

export async function checkLayouts(files: DiskFiles, { config }: Setup): Promise<Diagnosis[]> {
  const present = await findLayouts(files, config);
  const problems = [...(await unlistedLayouts(files, config, present)), ...(await ignoredFiles(files, config))];

  return orWell(problems, present.length > 0 ? `plans in ${present.join(', ')}` : 'no plans yet');
}
