// Numbers, lists and times as a language writes them. Each language's `counting.js` asks for its own.

/**
 * The shape of a file of English words, with any words in their place.
 * @template English
 * @typedef {English extends string ? string
 *   : English extends (...given: infer Given) => infer Said ? (...given: Given) => Translated<Said>
 *   : { [Key in keyof English]: Translated<English[Key]> }} Translated
 */

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60 };

/** @param {string} language */
export function formatsOf(language) {
  // Whether a clock has 12 hours or 24 is a matter of region.
  const asked = globalThis.navigator?.languages ?? [];
  const dated = asked.find((tag) => tag.startsWith(language.slice(0, 2))) ?? language;
  const cardinals = lazily(() => new Intl.PluralRules(language));
  const ordinals = lazily(() => new Intl.PluralRules(language, { type: "ordinal" }));
  /** @type {(options?: Intl.NumberFormatOptions) => (amount: number) => string} */
  const numbers = (options) => {
    const formatter = lazily(() => new Intl.NumberFormat(language, options));
    return (amount) => formatter().format(amount);
  };
  /** @type {(options?: Intl.ListFormatOptions) => (items: string[]) => string} */
  const lists = (options) => {
    const formatter = lazily(() => new Intl.ListFormat(language, options));
    return (items) => formatter().format(items);
  };
  /** @type {(options: Intl.DateTimeFormatOptions) => (at: number) => string} */
  const dates = (options) => (at) => new Date(at).toLocaleString(dated, options);
  /** @type {(digits: number) => Intl.NumberFormatOptions} */
  const exactly = (digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

  const number = numbers();
  /** @type {(count: number, one: string, many?: string) => string} */
  const plural = (count, one, many = `${one}s`) =>
    cardinals().select(count) === "one" ? one : many;

  return {
    number,
    plural,
    /** @type {typeof plural} */
    counted: (count, one, many) => `${number(count)} ${plural(count, one, many)}`,
    /** @type {(place: number, endings: { [Rule in Intl.LDMLPluralRule]?: string }) => string} */
    nth: (place, endings) => `${place}${endings[ordinals().select(place)] ?? endings.other}`,
    decimal: numbers(exactly(1)),
    dollars: numbers({
      style: "currency",
      currency: "USD",
      currencyDisplay: "narrowSymbol",
      ...exactly(0),
    }),
    listed: lists(),
    either: lists({ type: "disjunction" }),
    /** A list with as few words between its items as the language allows. */
    inRow: lists({ style: "narrow" }),
    when: dates({ day: "numeric", month: "short", hour: "numeric", minute: "2-digit" }),
    timeOfDay: dates({ timeStyle: "short" }),
    /** In the largest unit that divides it. @param {number} seconds */
    duration(seconds) {
      const units = Object.entries(SECONDS_IN);
      const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["second", 1];
      return numbers({ style: "unit", unit, unitDisplay: "long" })(seconds / size);
    },
    /** @param {string} code */
    languageName: (code) => new Intl.DisplayNames(language, { type: "language" }).of(code) ?? code,
  };
}

/**
 * A formatter is slow to make, and the join screen needs none.
 * @template Made
 * @param {() => Made} make
 */
function lazily(make) {
  /** @type {Made | undefined} */
  let made;
  return () => (made ??= make());
}
