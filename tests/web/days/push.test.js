import assert from "node:assert/strict";
import { test } from "node:test";
import { obstacle } from "../../../src/mexican_train/web/js/days/push.js";

const ABLE = {
  isSecureContext: true,
  navigator: { serviceWorker: {} },
  PushManager: class {},
  Notification: { permission: "default" },
};

test("each reason why push cannot work is told apart", () => {
  const iPhone = { isSecureContext: true, navigator: { serviceWorker: {}, standalone: false } };
  assert.equal(obstacle(ABLE), "");
  assert.match(obstacle({ ...iPhone, isSecureContext: false }), /not https/);
  assert.match(obstacle(iPhone), /Add to Home Screen/);
  assert.match(obstacle({ ...iPhone, navigator: { standalone: true } }), /This browser cannot/);
  assert.match(obstacle({ ...ABLE, Notification: { permission: "denied" } }), /allow notifications/);
});
