const COUPONS = new Map([['WELCOME5', { offCents: 500 }]]);

/** What the coupon takes off these order lines, in cents. */
export function discountCents(code, lines) {
  const coupon = COUPONS.get(code.toUpperCase());
  if (!coupon) throw new Error(`No coupon has the code ${code}.`);
  const subtotal = lines.reduce((sum, line) => sum + line.cents, 0);
  return Math.min(coupon.offCents, subtotal);
}
