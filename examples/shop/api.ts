import { Pool } from "pg";

const db = new Pool();

export async function pricesOf(skus: string[]) {
  const prices = [];
  const { rows } = await db.query("SELECT cents FROM items WHERE sku = ANY($1)", [skus]);
  prices.push(...rows);
  return prices;
}
