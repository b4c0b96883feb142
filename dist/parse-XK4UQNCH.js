import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
import{a}from"./chunk-EZCVNQJP.js";import"./chunk-7HAPXFSC.js";import"./chunk-4RD3GGYY.js";import"./chunk-MMBBSEMC.js";import"./chunk-GNPB5DGV.js";import"./chunk-6WVZTEFJ.js";export{a as parseConfig};
