// Counts and times, in the page's language.

import { grouped, language, t } from "../shell/language";

/** For a message's `count`, which chooses its plural, and its `number`, which is exact. */
export const amount = (count: string): { count: number; number: string } => ({
  count: Number(count),
  number: grouped(count),
});

export const solutionsText = (total: string): string =>
  total === "0" ? t("web.explore.none") : t("web.explore.solutions", amount(total));

/** Writes counts in full if the largest has at most `digits`, and otherwise as in 1.2M. */
export function shortener(largest: number, digits: number): (count: string) => string {
  if (largest < 10 ** digits) return (count) => count;
  const { format } = new Intl.NumberFormat(language(), { notation: "compact" });
  return (count) => format(BigInt(count)).replace(/\s/g, "");
}

const UNITS = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60 };

export function duration(seconds: number): string {
  const [unit, length] = Object.entries(UNITS).find(([, each]) => seconds >= 1.5 * each) ?? [
    "second",
    1,
  ];
  return Math.max(1, Math.round(seconds / length)).toLocaleString(language(), {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumSignificantDigits: 2,
  });
}
