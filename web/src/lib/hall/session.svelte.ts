import { api, ask, toastFailure } from '$lib/api';
import type { GameInfo, Me } from '$lib/api/schema';
import { GUEST } from '$lib/i18n/languages';
import { preferences } from '$lib/preferences.svelte';
import { Stored } from '$lib/stored.svelte';

/** The user name under which this browser expects to be signed in. */
const account = new Stored('account', '');

/** Who is visiting, and what the hall offers. No page is shown before `arrive` has filled it. */
class Session {
  #me = $state.raw() as Me;
  #arriving?: Promise<void>;
  games = $state.raw<GameInfo[]>([]);

  get me(): Me {
    return this.#me;
  }

  set me(me: Me) {
    this.#me = me;
    if (me.username) account.value = me.username;
  }

  /** Whether the door lets this visitor in. An open one does, for all but the banned. */
  get inside(): boolean {
    return this.#me?.access === 'inside';
  }

  /** Whether strangers meet here, in quick matches and at public tables, and are ranked. */
  get hallIsOpen(): boolean {
    return this.#me?.door === 'open';
  }

  /** The account that this browser was signed out of from elsewhere; empty if there is none. */
  get lostAccount(): string {
    return this.#me.username ? '' : account.value;
  }

  /** Stop offering to sign in again, as this browser's own user has chosen to be a guest. */
  forgetAccount(): void {
    account.value = '';
  }

  /** Keep this browser's session, or else become a guest. */
  arrive(): Promise<void> {
    return (this.#arriving ??= this.#introduce().finally(() => (this.#arriving = undefined)));
  }

  async #introduce(): Promise<void> {
    const nickname = GUEST[preferences.language.value] + Math.floor(1000 + Math.random() * 9000);
    [this.me, this.games] = await Promise.all([
      ask(api.POST('/api/session', { body: { nickname, bot: false } })),
      ask(api.GET('/api/games')),
    ]);
  }

  /** Whether the nickname is still one that `arrive` made up. */
  get unnamed(): boolean {
    return new RegExp(`^(${Object.values(GUEST).join('|')})\\d{4}$`).test(this.me.nickname);
  }

  game(name: string): GameInfo {
    return this.games.find((game) => game.name === name) ?? this.games[0];
  }
}

export const session = new Session();

api.use({
  onResponse({ response }) {
    // A 403 may mean that the host has just put this visitor out.
    if (response.status === 401 || (response.status === 403 && session.inside))
      session.arrive().catch(toastFailure);
  },
});
