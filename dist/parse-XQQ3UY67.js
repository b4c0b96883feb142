import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
import{b as a}from"./chunk-WFCFQOES.js";import"./chunk-2WZXUSH3.js";import"./chunk-XGZRA6CR.js";import"./chunk-FIWVBVH7.js";import"./chunk-EH23MCNC.js";import"./chunk-GNPB5DGV.js";import"./chunk-6WVZTEFJ.js";export{a as parseConfig};
