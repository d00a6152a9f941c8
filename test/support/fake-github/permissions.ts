export type Permissions = Record<string, 'read' | 'write' | 'none'> | 'read-all' | 'write-all';

/** Who is behind a token. */
export interface Caller {
  login: string;
  permissions: Permissions;
  /** The only repository that it reaches, if it is so limited. */
  repository?: string;
  /** May write to protected branches. */
  bypass?: boolean;
}

export const ACTIONS_BOT = 'github-actions[bot]';
export const APP_SLUG = 'epicycle';
export const APP_BOT = `${APP_SLUG}[bot]`;

/** `need` is such as `contents: write`. */
export function allows({ permissions }: Caller, need: string) {
  const [scope, level] = need.split(': ');
  if (scope === 'metadata') return true;
  // No workflow can grant itself this one.
  if (typeof permissions === 'string')
    return scope !== 'workflows' && (level === 'read' || permissions === 'write-all');
  const granted = permissions[scope] ?? permissions[scope.replace('-', '_')];
  return granted === 'write' || granted === level;
}

/** What a pull request from a fork gets. */
export function readOnly(permissions: Permissions): Permissions {
  if (typeof permissions === 'string') return 'read-all';
  return Object.fromEntries(
    Object.entries(permissions).map(([scope, level]) => [scope, level === 'none' ? level : 'read']),
  );
}
