import type { GitHub } from './client.js';

export interface IssueNow {
  title: string;
  body: string;
  /** When the title or the text was last changed, in ISO 8601. Undefined if neither ever was. */
  editedAt: string | undefined;
}

interface Answer {
  repository: {
    issue: {
      title: string;
      body: string;
      lastEditedAt: string | null;
      timelineItems: { nodes: { createdAt: string }[] };
    };
  };
}

const ROUTE = { action: 'read when the issue was last edited', needs: 'issues: read', repeatable: true };

const QUERY = `query($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) {
      title
      body
      lastEditedAt
      timelineItems(itemTypes: [RENAMED_TITLE_EVENT], last: 1) { nodes { ... on RenamedTitleEvent { createdAt } } }
    }
  }
}`;

/** REST has no time of an edit: its `updated_at` moves with every comment. A new title is an event, and no edit. */
export async function readIssueNow(github: GitHub, number: number): Promise<IssueNow> {
  const [owner, name] = github.repository.split('/');
  const { repository } = await github.graphql<Answer>(ROUTE, QUERY, { owner, name, number });

  const { title, body, lastEditedAt, timelineItems } = repository.issue;
  const times = [lastEditedAt, timelineItems.nodes[0]?.createdAt].flatMap((time) => time ?? []);
  return { title, body, editedAt: times.sort().at(-1) };
}
