import type { CircleFrame, CircleNews, CircleTable } from '$lib/api/schema';
import { followSocket } from '$lib/api/socket';
import type { Problem } from '$lib/i18n';

/** A circle as its socket has described it so far. */
export class Feed {
  /** Null until the hall has spoken, and for one who is not yet a member. */
  details = $state.raw<CircleFrame | null>(null);
  tables = $state.raw<CircleTable[]>([]);
  /** The members who have a page of the hall open. */
  here = $state.raw<string[]>([]);
  /** The circle's name, while this visitor waits for approval. */
  pendingIn = $state('');
  closed = $state.raw<Problem | null>(null);

  /** Returns what stops it. */
  follow(id: string): () => void {
    return followSocket(`/api/circles/${id}/socket`, (news: CircleNews) => this.#hear(news));
  }

  #hear(news: CircleNews): void {
    if (news.type === 'circle') [this.details, this.closed] = [news, null];
    else if (news.type === 'tables') this.tables = news.tables;
    else if (news.type === 'here') this.here = news.users;
    else if (news.type === 'pending') this.pendingIn = news.name;
    else this.closed = news.problem;
  }
}
