export { PageNotice as Message, Reconnecting } from "./notices.js";
