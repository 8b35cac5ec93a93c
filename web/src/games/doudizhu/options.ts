import { Stored } from '$lib/stored.svelte';
import type { Order } from './pieces/cards';

export const ORDERS = ['rank', 'count'] as const;

export const options = {
  counter: new Stored('doudizhu.counter', true),
  autoPass: new Stored('doudizhu.auto-pass', false),
  order: new Stored<Order>('doudizhu.order', 'rank', ORDERS),
};
