export function loadYaml(): typeof import('yaml')
export function loadXml(): typeof import('@xmldom/xmldom')
