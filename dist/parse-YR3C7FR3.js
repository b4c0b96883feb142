import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
import{b as a}from"./chunk-66H7IS5S.js";import"./chunk-2WZXUSH3.js";import"./chunk-Y5MVU2TD.js";import"./chunk-KDZLQHKH.js";import"./chunk-W5PDJGL7.js";import"./chunk-GNPB5DGV.js";import"./chunk-6WVZTEFJ.js";export{a as parseConfig};
