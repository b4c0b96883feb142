import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
var e=["public-access","wider-access","weaker-safeguard"];export{e as a};
