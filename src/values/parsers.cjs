// Most plans hold no YAML or XML, and only `require` can put off loading a parser without making its caller async.
exports.loadYaml = () => require('yaml')
exports.loadXml = () => require('@xmldom/xmldom')
