import { findBook } from './catalog.js';
import { discountCents } from './coupons.js';

/** Prices a cart, given as book ids and quantities. Every amount is in whole cents. */
export function priceOrder(cart, couponCode) {
  const lines = Object.entries(cart).map(([id, quantity]) => {
    const { title, priceCents } = findBook(id);
    return { title, quantity, cents: priceCents * quantity };
  });
  const subtotal = lines.reduce((sum, line) => sum + line.cents, 0);
  const discount = couponCode ? discountCents(couponCode, lines) : 0;
  return { lines, subtotal, discount, total: subtotal - discount };
}
