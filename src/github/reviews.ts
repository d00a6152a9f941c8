import { type GitHub, listAll } from './client.js';
import { type Author, authorOf, type WireUser } from './people.js';

export interface Review {
  id: number;
  author: Author;
  /** `APPROVED`, `CHANGES_REQUESTED`, `COMMENTED` or `DISMISSED`. */
  state: string;
  body: string;
  submittedAt: string;
}

export interface ReviewComment {
  id: number;
  reviewId: number | undefined;
  author: Author;
  body: string;
  path: string;
  line: number | undefined;
  createdAt: string;
}

export interface CheckRun {
  id: number;
  name: string;
  /** Undefined while it runs. */
  conclusion: string | undefined;
  completedAt: string | undefined;
  /** The title and summary that the check gave itself. */
  summary: string;
  url: string | undefined;
  /** A job of GitHub Actions has no summary. Its log has the check's id. */
  isActionsJob: boolean;
}

interface WireReview {
  id: number;
  user: WireUser;
  state: string;
  body: string;
  submitted_at?: string;
}

interface WireReviewComment {
  id: number;
  pull_request_review_id: number | null;
  user: WireUser;
  body: string;
  path: string;
  line?: number | null;
  original_line?: number | null;
  created_at: string;
}

interface WireCheckRun {
  id: number;
  name: string;
  conclusion: string | null;
  completed_at: string | null;
  html_url: string | null;
  app: { slug?: string } | null;
  output: { title: string | null; summary: string | null };
}

/** Submitted reviews, oldest first. */
export async function listReviews(github: GitHub, pull: number): Promise<Review[]> {
  const reviews = await listAll<WireReview>(github, 'reviews', { pull_number: pull });
  return reviews.flatMap(({ id, user, state, body, submitted_at }) =>
    submitted_at ? [{ id, author: authorOf(user), state, body, submittedAt: submitted_at }] : [],
  );
}

/** Comments on lines of the diff, oldest first. */
export async function listReviewComments(github: GitHub, pull: number): Promise<ReviewComment[]> {
  return (await listAll<WireReviewComment>(github, 'reviewComments', { pull_number: pull })).map((comment) => ({
    id: comment.id,
    reviewId: comment.pull_request_review_id ?? undefined,
    author: authorOf(comment.user),
    body: comment.body,
    path: comment.path,
    line: comment.line ?? comment.original_line ?? undefined,
    createdAt: comment.created_at,
  }));
}

/** The latest run of each check on a commit. */
export async function listCheckRuns(github: GitHub, sha: string): Promise<CheckRun[]> {
  const pages: WireCheckRun[][] = [];
  for await (const page of github.pages<{ check_runs: WireCheckRun[] }>('checkRuns', { ref: sha })) {
    pages.push(page.check_runs);
  }
  return pages.flat().map(({ id, name, conclusion, completed_at, html_url, app, output }) => ({
    id,
    name,
    conclusion: conclusion ?? undefined,
    completedAt: completed_at ?? undefined,
    summary: [output.title, output.summary].filter(Boolean).join('\n'),
    url: html_url ?? undefined,
    isActionsJob: app?.slug === 'github-actions',
  }));
}
