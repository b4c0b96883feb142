import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
import{a}from"./chunk-FJGESL74.js";import"./chunk-II4V26VE.js";import"./chunk-XYVLNETQ.js";import"./chunk-6WVZTEFJ.js";export{a as parseConfig};
