import "@fontsource-variable/fraunces";
import "@fontsource-variable/outfit";
import "./styles/base.css";
import "./styles/cards.css";
import "./styles/lobby.css";
import "./styles/table.css";
import "./styles/centre.css";
import "./styles/seats.css";
import "./styles/dialogs.css";
import "./styles/picker.css";
import "./styles/small-screens.css";

import { render } from "preact";

import { App } from "./app";
import { ignoreEchoes } from "./echoes";

ignoreEchoes();
const root = document.getElementById("app");
if (root) render(<App />, root);
