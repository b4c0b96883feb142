import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
import{a}from"./chunk-QLNALAQU.js";import"./chunk-HHSZXME7.js";import"./chunk-II4V26VE.js";import"./chunk-AFN4TYCC.js";import"./chunk-GNPB5DGV.js";import"./chunk-6WVZTEFJ.js";export{a as parseConfig};
