export interface Decision {
  /** The heading or id that names it. */
  subject: string;
  choice: string;
  why: string;
  consequence: string;
}

export interface Alternative {
  /** The heading or cell that names it. Empty when the text does. */
  name: string;
  /** What it is, and why it was rejected. */
  text: string;
  /** The subject of the decision that displaced it. */
  displacedBy: string;
  /** Set where the section's conclusion picks it. */
  chosen?: boolean;
}

export interface Choices {
  decisions: Decision[];
  alternatives: Alternative[];
}

export function mergeRecords(all: readonly Choices[]): Choices {
  return {
    decisions: all.flatMap((records) => records.decisions),
    alternatives: all.flatMap((records) => records.alternatives),
  };
}
