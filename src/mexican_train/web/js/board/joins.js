// How the tiles of a train join each other. A tile is named by its position in the train.

/** @import { Train } from "../protocol.js" */

export const ENGINE = -1;

/** @param {Train} train @param {number} at */
export const joinedTo = (train, at) => train.joins.flatMap((joins, next) => (joins === at ? [next] : []));

/** @param {Train} train */
export const isBranched = (train) =>
  train.ends.length > 1 || train.joins.some((joins, at) => joins !== at - 1);
