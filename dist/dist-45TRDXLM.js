import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
import{b as a,c as b,d as c,e as d,f as e}from"./chunk-UX5MXCY3.js";import"./chunk-6WVZTEFJ.js";export{a as convertPathToPattern,b as escapePath,d as glob,e as globSync,c as isDynamicPattern};
