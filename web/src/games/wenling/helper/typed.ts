/** A holding to and from the text that people type. The hall does the reading. */
import { tileName } from '../pieces/names';
import { api, ask } from '$lib/api';
import { i18n, t } from '$lib/i18n';
import {
  emptyHolding,
  groupOf,
  sorted,
  type Holding,
  type MeldShape,
} from '../scorer/tiles/holding';

export async function readTyped(text: string, indicator: string | null): Promise<Holding> {
  const { hand, melds } = await ask(api.POST('/api/wenling/hand', { body: { text, indicator } }));
  return {
    ...emptyHolding(),
    hand: [...hand],
    melds: melds.map(({ shape, tile }) => ({ shape: shape as MeldShape, tile })),
  };
}

/** Such as `123m 7z Pung 555p`, or 一万 二万 三万 红中 碰 五筒 五筒 五筒. */
export function typedOut({ hand, melds, aside }: Holding): string {
  const write = (tiles: string[]) =>
    i18n.language === 'en'
      ? tiles.join(' ').replace(/([a-z]) (?=\d\1)/g, '')
      : tiles.map((tile) => tileName(tile)).join(' ');
  const declared = melds.map(
    ({ shape, tile }) => `${t(`scorer.modes.${shape}`)} ${write(groupOf(shape, tile))}`,
  );
  return [write(sorted([...hand, ...aside], [])), ...declared].join(' ').trim();
}
