import type { HouseRules } from '$games/board';
import { api, ask } from '$lib/api';
import type { RuleSet } from '$lib/api/schema';

/** The visitor's own sets of rules. Each answer of the hall lists them all anew. */
export class SavedRules {
  #all = $state.raw<readonly RuleSet[]>([]);

  of(game: string): RuleSet[] {
    return this.#all.filter((set) => set.game === game);
  }

  async refresh(): Promise<void> {
    this.#all = await ask(api.GET('/api/me/rule-sets'));
  }

  /** The hall refuses a name that is taken, unless `replaces` is the id of the set that has it. */
  async save(game: string, name: string, rules: HouseRules, replaces?: string): Promise<void> {
    const body = { game, name, rules, replaces };
    this.#all = await ask(api.POST('/api/me/rule-sets', { body }));
  }

  async remove(id: string): Promise<void> {
    this.#all = await ask(api.DELETE('/api/me/rule-sets/{id}', { params: { path: { id } } }));
  }
}
