import { newPage } from "./browser.js";
import { serve } from "./serve.js";

export const puzzle = (more = "") =>
  `<fewest-puzzle puzzle="tiles" start="123456078" ${more}></fewest-puzzle>`;

/** Two origins with this build on them: a `cdn`, and a site on which `host` opens a page of its own. */
export async function hostSite(dist) {
  const pages = {};
  const [cdn, site] = [await serve(dist), await serve(dist, pages)];
  async function host(html, { policy, ...options } = {}) {
    const page = await newPage(options);
    pages["/host"] = [`<!doctype html><html lang="en">${html}`, policy];
    await page.goto(`${site}/host`);
    return page;
  }
  return { cdn, host };
}
