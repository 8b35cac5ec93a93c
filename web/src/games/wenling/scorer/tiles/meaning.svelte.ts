import type { HouseRules } from '$games/board';
import { api, ask } from '$lib/api';
import type { IndicatorMeaning } from '$lib/api/schema';
import { Query } from '$lib/scorer/query.svelte';

/** What the hall says is wild, and what is set aside, for each indicator and for none. */
export class Meanings extends Query<HouseRules, IndicatorMeaning[]> {
  constructor(rules: () => HouseRules) {
    super(rules, (body) => ask(api.POST('/api/wenling/indicators', { body })));
  }

  of(indicator: string | null): IndicatorMeaning | undefined {
    return this.value?.find((meaning) => meaning.indicator === indicator);
  }
}
