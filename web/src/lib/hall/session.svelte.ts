import { api, ask } from '$lib/api';
import type { GameInfo, Me } from '$lib/api/schema';
import { t } from '$lib/i18n';

/** Who is visiting, and what the hall offers. No page is shown before `arrive` has filled it. */
class Session {
  me = $state.raw() as Me;
  games = $state.raw<GameInfo[]>([]);

  /** Keep this browser's session, or else become a guest. */
  async arrive(): Promise<void> {
    const nickname = t('common.guest', { number: String(1000 + Math.floor(Math.random() * 9000)) });
    [this.me, this.games] = await Promise.all([
      ask(api.POST('/api/session', { body: { nickname, bot: false } })),
      ask(api.GET('/api/games')),
    ]);
  }

  /** Whether the nickname is still one that `arrive` made up. */
  get unnamed(): boolean {
    const { nickname } = this.me;
    return nickname === t('common.guest', { number: nickname.slice(-4) });
  }

  game(name: string): GameInfo {
    return this.games.find((game) => game.name === name) ?? this.games[0];
  }
}

export const session = new Session();
