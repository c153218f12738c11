import "cardrules/1.1";
import { load } from "cardrules";

export const cardrules = await load();
