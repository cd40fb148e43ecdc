import { expect } from "@playwright/test";
import axe from "axe-core";
import { MOST_BYTES, gzippedBytes } from "../tools/size.ts";
import { BEGINNER, PHONE, test } from "./harness.ts";

const SCREENS = {
  "a dark phone in Chinese": { ...PHONE, colorScheme: "dark", locale: "zh-CN" },
  "a light phone in English": { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: "light" },
  "a dark desktop in English": { viewport: { width: 1280, height: 800 }, colorScheme: "dark" },
  "a light desktop in Chinese": { viewport: { width: 1280, height: 800 }, colorScheme: "light", locale: "zh-CN" },
} as const;

for (const [name, options] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });

    // Each page's picture is left in the test's folder, for a person to look at.
    test("axe finds no fault on any page", async ({ player, page }, info) => {
      test.slow();
      const check = async (title: string, selector: string) => {
        await expect(page.locator(selector).first()).toBeVisible();
        await page.screenshot({ path: info.outputPath(`${title}.png`) });
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
        expect.soft(violations.map((it) => `${it.id}: ${it.nodes[0]?.html ?? ""}`), title).toEqual([]);
      };
      const command = (name: string) => page.locator(`[data-command=${name}]`).first().click();
      const close = async () => {
        await page.locator("dialog .close").click();
        await expect(page.locator("dialog")).toHaveCount(0);
      };
      const fromMenu = async (section: number, row: number) => {
        await command("menu");
        await page.locator(".tiles").nth(section).getByRole("button").nth(row).click();
      };

      await player.open();
      await expect(page.locator("html")).toHaveAttribute("lang", "locale" in options ? "zh" : "en");
      await expect(page.locator("html")).toHaveAttribute("data-theme", options.colorScheme);
      await check("first", ".cell");
      await command("tutorial");
      await player.cell(2, 2).click();
      await check("tutorial", ".evidence");
      await command("back");
      for (let games = 0; games < 3; games++) {
        await player.winAtOnce();
      }
      await check("won", ".figures");
      await command("records");
      await check("records", ".chart");
      await command("confirm");
      await check("games", "small + small");
      await close();
      await fromMenu(1, 2);
      await check("coach", "dialog select");
      await close();
      await command("new-game");
      await check("picker", "[type=number]");
      await close();

      await player.open("#level=expert&seed=3&reveal=9,16");
      await fromMenu(0, 3);
      await command("hint");
      await check("hint", ".evidence");
      await page.locator(".card .close").click();
      await fromMenu(0, 2);
      await check("odds", ".risk");
      await command("menu");
      await check("menu", ".tiles");
      await close();
      await fromMenu(1, 5);
      await check("settings", "select");
      await close();
      await fromMenu(1, 6);
      await check("rules", ".terms");
      await close();
      await page.locator(".clock").click();
      await check("paused", ".offers");

      await player.open(`${BEGINNER}&reveal=3,4`);
      await expect(page.locator(".cell")).toHaveCount(81);
      await player.cell(7, 8).click({ button: "right" });
      await player.cell(4, 8).click({ button: "right" });
      await player.cell(1, 3).click();
      await check("lost", ".hit");
      await command("hint");
      await check("playback", ".timeline");
      await command("back");
      await fromMenu(1, 3);
      await check("topics", "dialog .rows");
      await page.locator("dialog .row").nth(5).click();
      await check("practice", "[data-command=practice]");
      await player.open("#rows=200&cols=300&density=0.1&seed=1&reveal=100,100");
      await fromMenu(0, 7);
      await check("overview", ".map");
    });
  });
}

test("the settings change the theme and the language, for good", async ({ player, page }) => {
  await player.open();
  await player.choose("Settings");
  await page.getByLabel("Theme").selectOption("Colour-blind");
  await page.getByLabel("Language").selectOption("中文");
  await expect(page.getByRole("heading", { name: "设置" })).toBeVisible();
  await page.reload();
  await expect(page).toHaveTitle("扫雷");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "colour-blind");
});

test("nothing tells a covered mine from a covered safe cell", async ({ player }) => {
  await player.open(`${BEGINNER}&reveal=3,4`);
  const withoutPlace = (cell: Element) => cell.outerHTML.replace(/\d+/g, "");
  expect(await player.cell(4, 8).evaluate(withoutPlace)).toBe(await player.cell(4, 9).evaluate(withoutPlace));
});

test("all that loads before play is small enough", () => {
  expect(gzippedBytes()).toBeLessThanOrEqual(MOST_BYTES);
});
