// Reading a move as the server writes it: "5-2@M" is the 5-2, joined by its 5 to the Mexican train.

import { halves, isDouble, tileKey } from "../ui/tile.js";

/** Null for a draw or a pass. @param {string} move */
export const tileOf = (move) => (move.includes("@") ? tileKey(move.split("@")[0]) : null);

/** @param {string} move */
export const trainOf = (move) => move.split("@")[1];

/** The end that it joins, such as "5@M". @param {string} move */
export const placeOf = (move) => `${halves(move)[0]}@${trainOf(move)}`;

/** @param {string} move */
export const isDoubleMove = (move) => isDouble(move.split("@")[0]);
