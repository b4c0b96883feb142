import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
import{a}from"./chunk-KAPGC7RA.js";import"./chunk-PEZKBUSS.js";import"./chunk-KGVX64SX.js";import"./chunk-6WVZTEFJ.js";export{a as parseConfig};
