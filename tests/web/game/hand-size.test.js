import assert from "node:assert/strict";
import { test } from "node:test";
import { handSize } from "../../../src/mexican_train/web/js/game/hand-size.js";

const PHONE = [390, 844];
const TABLETS = [
  [768, 1024],
  [1024, 768],
  [820, 1180],
];

const sized = ([width, height], count, { most = count, scale = 1, zoom = 1 } = {}) =>
  handSize({
    count,
    most,
    scale,
    width: (0.99 * width) / zoom,
    window: { width: width / zoom, height: height / zoom },
  });

test("huge tiles are at least 132 pixels long on a tablet, however many there are", () => {
  for (const tablet of TABLETS)
    for (let count = 1; count <= 40; count++)
      assert.ok(2 * sized(tablet, count, { scale: 1.5 }).half >= 132, `${tablet}: ${count}`);
});

test("24 tiles show on a phone without scrolling, and each is a target of 44 pixels", () => {
  const { isScrolling, slot, columns } = sized(PHONE, 24);
  assert.equal(isScrolling, false);
  assert.ok(slot.height >= 44 && columns * slot.width <= 390);
});

test("the last few tiles grow into the rack, which keeps its height", () => {
  const [full, few] = [15, 3].map((count) => sized(TABLETS[0], count, { most: 15 }));
  assert.equal(few.height, full.height);
  assert.ok(few.half >= 1.5 * full.half);
});

test("zooming in makes no tile smaller on the glass", () => {
  for (const screen of [PHONE, ...TABLETS, [1440, 900], [1920, 1080]])
    for (const scale of [1, 1.25, 1.5])
      for (const count of [1, 3, 7, 12, 15, 24])
        for (const zoom of [1.1, 1.25, 1.5, 2]) {
          const [before, after] = [1, zoom].map((zoom) => sized(screen, count, { scale, zoom }).half);
          // Sizes are whole pixels, so up to one is lost in rounding.
          assert.ok((after + 1) * zoom > before, `${screen}, ${count} tiles at ${scale}, zoom ${zoom}`);
        }
});
