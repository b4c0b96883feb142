import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
import{a}from"./chunk-XR7I45GY.js";import"./chunk-KGCYNRVV.js";import"./chunk-II4V26VE.js";import"./chunk-ASNJ5DPV.js";import"./chunk-GNPB5DGV.js";import"./chunk-6WVZTEFJ.js";export{a as parseConfig};
