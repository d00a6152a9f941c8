// How a plan's pull request names the issue that it came from, which the epic's pull request then closes.
// This is stored format.

/** A line for the body of a plan's pull request. It does not close the issue, since a plan builds nothing. */
export function ideaLine(issue: number): string {
  return `The idea is from #${issue}. <!-- epicycle:idea ${issue} -->`;
}

export function issueOfIdea(body: string): number | undefined {
  return Number(/<!-- epicycle:idea (\d{1,15}) -->/.exec(body)?.[1]) || undefined;
}
