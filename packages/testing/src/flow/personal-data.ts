import type { Dice } from "../state/dice";

function digits(dice: Dice, count: number): string {
  return Array.from({ length: count }, (_, at) => dice.for(`${at}`).below(10)).join("");
}

function inFours(text: string): string {
  return text.replace(/.{4}(?=.)/g, "$& ");
}

function card(dice: Dice): string {
  const body = `4000${digits(dice, 11)}`;
  const doubled = [...body].map((digit, at) => Number(digit) * (2 - (at % 2)));
  const sum = doubled.reduce((total, each) => total + (each > 9 ? each - 9 : each), 0);
  return inFours(`${body}${(10 - (sum % 10)) % 10}`);
}

function iban(dice: Dice): string {
  const account = digits(dice, 18);
  // 1314 stands for DE.
  const check = 98n - (BigInt(`${account}131400`) % 97n);
  return inFours(`DE${`${check}`.padStart(2, "0")}${account}`);
}

function between(dice: Dice, least: number, most: number): number {
  return least + dice.for(`${most}`).below(most - least + 1);
}

/** By the name of each built-in detector, a made-up text in which it finds a value. */
export const PERSONAL_DATA: ReadonlyMap<string, (dice: Dice) => string> = new Map([
  ["pii.email", (dice: Dice) => `${dice.textCanary()}@example.com`],
  ["pii.phone", (dice) => `+44 7700 900${digits(dice, 3)}`],
  ["pii.card", card],
  ["pii.iban", iban],
  ["pii.ssn", (dice) => `${between(dice, 100, 665)}-${between(dice, 10, 99)}-${between(dice, 1000, 9999)}`],
  ["pii.ip", (dice) => `203.0.113.${between(dice, 100, 254)}`],
  ["pii.birthDate", (dice) => `born ${between(dice, 1930, 1999)}-0${between(dice, 1, 9)}-${between(dice, 13, 28)}`],
  ["pii.address", (dice) => `${between(dice, 1000, 9999)} Canary Street`],
]);
