/** "Ann, Bo and Cy". @param {string[]} names */
export const both = (names) => new Intl.ListFormat("en-GB").format(names);
