/** A branch name or a file's path, as part of a web address. Parentheses are escaped too: they end a markdown link. */
export function urlPath(name: string): string {
  return encodeURIComponent(name).replaceAll('%2F', '/').replaceAll('(', '%28').replaceAll(')', '%29');
}

/** The path that a link's target stands for. A target that is not validly escaped, such as `100%.md`, is kept as it is. */
export function decodeUrlPath(target: string): string {
  try {
    return decodeURIComponent(target);
  } catch {
    return target;
  }
}
