// Importing "cardrules/1.1" adds that release's games, colours, events and so on to the types.

import "./enums.js";

declare module "./enums.js" {
  interface Releases {
    "1.1": true;
  }
}
