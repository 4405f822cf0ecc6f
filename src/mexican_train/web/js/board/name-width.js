// How much room a name needs, so that a plate can be sized before it is drawn.

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** In ems, in the bold type of a plate. @param {string} name */
export function nameWidth(name) {
  pen.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
  return pen.measureText(name).width / 100;
}
