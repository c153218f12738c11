import { load } from "cardrules";

export const cardrules = await load();
