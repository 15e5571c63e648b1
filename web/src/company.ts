/** The few facts of company.yml that the browser needs everywhere. */
export { default as company } from "compiled:company";
