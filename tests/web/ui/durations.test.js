import assert from "node:assert/strict";
import { test } from "node:test";
import { duration, roughly } from "../../../src/mexican_train/web/js/ui/durations.js";

test("a timer is named in its largest exact unit, and what is left of one is rounded down", () => {
  assert.deepEqual([30, 90, 60, 5400, 14_400, 604_800].map(duration), [
    "30 seconds",
    "90 seconds",
    "1 minute",
    "90 minutes",
    "4 hours",
    "7 days",
  ]);
  assert.deepEqual([3601, 172_799, 604_799].map(roughly), ["1 hour", "47 hours", "6 days"]);
});
