/**
 * Playwright scrolls to a control and presses it within one frame, before the page has heard of the
 * scroll. No finger can, so each click scrolls first, and then waits for the control to be still.
 */
export function scrollBeforeClicks(page) {
  const locators = Object.getPrototypeOf(page.locator("body"));
  if (locators.scrollsFirst) return;
  locators.scrollsFirst = true;
  for (const name of ["click", "check"]) {
    const press = locators[name];
    locators[name] = async function (options) {
      // The press itself reports a control that is missing.
      if (!options) await this.scrollIntoViewIfNeeded().catch(() => {});
      return press.call(this, options);
    };
  }
}
