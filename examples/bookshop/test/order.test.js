import assert from 'node:assert/strict';
import { test } from 'node:test';
import { priceOrder } from '../src/order.js';

test('an order costs the sum of its lines', () => {
  assert.equal(priceOrder({ tides: 2, maps: 1 }).total, 6990);
});

test('a fixed coupon takes its amount off, in any letter case', () => {
  assert.equal(priceOrder({ maps: 1 }, 'welcome5').total, 2500);
});

test('a coupon never makes the total negative', () => {
  assert.equal(priceOrder({}, 'WELCOME5').total, 0);
});

test('an unknown coupon is refused', () => {
  assert.throws(() => priceOrder({ maps: 1 }, 'FREE'), /No coupon/);
});
