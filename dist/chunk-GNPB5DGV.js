import{createRequire as bundledRequire}from'node:module';const require=bundledRequire(import.meta.url);
var e=class extends Error{name="InputError"};export{e as a};
