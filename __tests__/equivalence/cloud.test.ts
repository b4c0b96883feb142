import { check } from './harness.ts'

const GROUP = '/subscriptions/0b1f6471-1bf0-4dda-aec3-111122223333/resourceGroups'
const COSMOS = `${GROUP}/shop/providers/Microsoft.DocumentDB/databaseAccounts`
const NETWORK = 'projects/shop/global/networks/main'

check('azure-id', {
  same: [
    [`${GROUP}/Shop`, `${GROUP.toLowerCase()}/shop`],
    ['/providers/Microsoft.Management/managementGroups/Root', '/providers/microsoft.management/managementgroups/root'],
    [`${COSMOS}/Main/sqlDatabases/Orders`, `${COSMOS.toLowerCase()}/main/sqldatabases/Orders`],
    [`${COSMOS}/Main/dbs/a`, `${COSMOS}/main/DBS/a`],
  ],
  different: [
    [`${GROUP}/shop`, `${GROUP}/shop2`],
    [`${GROUP}/shop`, `${GROUP.replace('0b1f', '1b1f')}/shop`],
    [`${COSMOS}/main/sqlDatabases/Orders`, `${COSMOS}/main/sqlDatabases/orders`],
    [`${COSMOS}/main/dbs/shop/colls/Orders`, `${COSMOS}/main/dbs/shop/colls/orders`],
  ],
  unread: [
    'Shop',
    '/home/Shop',
    `${GROUP}/shop?sig=Ab`,
    'https://shop.blob.core.windows.net/files/A',
    `https://example.com/A${GROUP}/shop`,
    `${GROUP}/shop#Ab`,
  ],
})

check('azure-location', {
  same: [
    ['West Europe', 'westeurope'],
    ['East US 2', 'eastus2'],
  ],
  different: [['East US', 'eastus2']],
  unread: ['', 'us-east-1', 'key=West Europe'],
})

check('self-link', {
  same: [
    [`https://www.googleapis.com/compute/v1/${NETWORK}`, NETWORK],
    [`https://compute.googleapis.com/compute/beta/${NETWORK}`, `//compute.googleapis.com/${NETWORK}`],
    [`/${NETWORK}`, NETWORK],
    [
      'https://spanner.googleapis.com/v1/projects/shop/instances/main',
      '//spanner.googleapis.com/projects/shop/instances/main',
    ],
  ],
  different: [
    [`https://www.googleapis.com/compute/v1/${NETWORK}`, NETWORK.replace('shop', 'media')],
    ['projects/shop/regions/us-east1/subnetworks/a', 'projects/shop/regions/us-east4/subnetworks/a'],
    [
      '//spanner.googleapis.com/projects/shop/instances/main',
      '//bigtableadmin.googleapis.com/projects/shop/instances/main',
    ],
    [
      '//redis.googleapis.com/projects/shop/locations/l/clusters/c',
      '//container.googleapis.com/projects/shop/locations/l/clusters/c',
    ],
    ...['mysql', 'computeoptimizer'].map((service) => [`//${service}.googleapis.com/${NETWORK}`, NETWORK]),
  ],
  unread: ['main', `https://storage.googleapis.com/${NETWORK}`, `https://example.com/v1/${NETWORK}`, `${NETWORK} more`],
})
