/** A bill's lines in the reader's language. */
import type { WenlingLine } from '$lib/api/schema';
import { t } from '$lib/i18n';
import { tileName } from '../pieces/names';

export function lineName({ item, tile }: WenlingLine): string {
  return t(`wenling.items.${item}`, { tile: tile ? tileName(tile) : '' });
}

export function worth({ hu, tai, limit }: Pick<WenlingLine, 'hu' | 'tai' | 'limit'>): string {
  if (limit) return t('wenling.bill.limit');
  return [hu && t('wenling.hu', { hu }), tai && t('wenling.tai', { tai })]
    .filter(Boolean)
    .join(' ');
}
