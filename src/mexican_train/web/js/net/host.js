// What these pages are served by. The installable app has another file in this one's place.

export const host = { isApp: false, hasServer: true };
