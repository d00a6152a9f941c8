import { type Config, loadConfig } from '../../base/config.js';
import type { FileMerger } from '../../base/file-merge.js';
import { repositoryMerger } from '../../layouts/repository-merger.js';
import type { RemoteProject } from '../events/remote-project.js';
import { ProjectTrees } from './project-trees.js';
import type { Remote } from './remote.js';

/** A remote with the default branch fetched. A job that can write takes its settings from there, and nowhere else. */
export interface OpenedRemote {
  remote: Remote;
  trees: ProjectTrees;
  defaultTip: string;
  config: Config;
  mergeFile: FileMerger;
}

export async function openRemote(project: RemoteProject, remote: Remote, defaultBranch: string): Promise<OpenedRemote> {
  const trees = new ProjectTrees(remote.repo, project.prefix ?? '.');
  const defaultTip = await remote.fetch(`refs/heads/${defaultBranch}`);
  const config = await loadConfig(trees.files(defaultTip));

  return { remote, trees, defaultTip, config, mergeFile: repositoryMerger(project, config) };
}
